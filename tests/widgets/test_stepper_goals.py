"""The stepper's goals short of reduced form, and what it says of inverses."""

import re

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from lightsout.widgets import EliminationStepper as Stepper
from lightsout.widgets.elimination_frames import matrix_system

entries, sides = st.integers(-2, 2), st.integers(1, 4)


def shaped(rows, cols):
    return st.lists(st.lists(entries, min_size=cols, max_size=cols), min_size=rows, max_size=rows)


def watched(matrix, *, b=None, identity=False, echelon=False, determinant=False, modulus=None):
    return list(matrix_system(matrix, b, identity, modulus).aimed(echelon, determinant).frames())


def stated_determinant(sentence):
    working = re.search(r"diagonal: det A = (.*) = (\S+)\. ", sentence.replace("−", "-"))
    return sympy.sympify(working[1].replace("×", "*")), sympy.Rational(working[2])


@given(st.tuples(sides, sides).flatmap(lambda shape: shaped(*shape)))
def test_echelon_form_keeps_the_reduced_form_and_boxes_its_pivots(rows):
    last = watched(rows, echelon=True)[-1]
    form, pivots = sympy.Matrix(rows).rref()
    assert sympy.Matrix(last.matrix).is_echelon and sympy.Matrix(last.matrix).rref()[0] == form
    assert last.pivots == list(enumerate(pivots))
    assert last.sentence == f"Finished. This is echelon form, with rank {len(pivots)}."


def test_echelon_form_neither_scales_nor_clears_upwards():
    *_, last = frames = watched("2 4; 1 5", b=[2, 4], echelon=True)
    assert last.matrix.tolist() == [[2, 4, 2], [0, 3, 3]] and "1 solution" in last.sentence
    assert "cleared below it with R2 = R2 − R1/2" in frames[1].sentence


@pytest.mark.parametrize(
    ("matrix", "boxed"),
    [("0 1; 2 4; 1 1", []), ("0 0; 0 1", []), ("2 1 1; 0 1 1; 0 3 1", [(0, 0)])],
)
def test_a_pivot_is_boxed_only_once_the_stairs_reach_it(matrix, boxed):
    system = matrix_system(matrix, None, False, None).aimed(echelon=True, determinant=False)
    assert system.after(system.start, "", {}).pivots == boxed


def test_echelon_form_by_hand():
    stepper = Stepper(matrix="0 2; 3 1; 3 3", b=[1, 1, 5], echelon=True, by_hand=True)
    assert stepper.sentence.endswith("until you reach echelon form.")
    stepper.swap(1, 2)
    stepper.add(1, to=3, times=-1)
    assert stepper.sentence == "Added −1 times row 1 to row 3."
    stepper.add(2, to=3, times=-1)
    assert stepper.sentence.endswith("Row 3 says 0 = 3, so there is no solution.")


@given(sides.flatmap(lambda side: shaped(side, side)), st.sampled_from([None, 2, 5]))
def test_the_determinant_and_the_verdicts_agree_with_sympy(rows, modulus):
    expected = sympy.Matrix(rows).det() % modulus if modulus else sympy.Matrix(rows).det()
    sentence = watched(rows, determinant=True, modulus=modulus)[-1].sentence
    product, value = stated_determinant(sentence)
    assert value == expected == (product % modulus if modulus else product)
    for said in sentence, watched(rows, identity=True, modulus=modulus)[-1].sentence:
        assert ("is invertible" if expected else "is not invertible") in said


def test_the_determinant_is_tracked_by_hand_and_through_undo():
    stepper = Stepper(matrix="0 1 2; 2 4 0; 1 1 1", determinant=True, by_hand=True)
    stepper.swap(1, 2)
    assert stepper.sentence.endswith("sign. So far, det A = (−1) × det(this matrix).")
    stepper.scale(1, by=7)
    stepper.undo()
    stepper.scale(1, by="1/2")
    assert stepper.sentence.endswith("by 1/2. So far, det A = (−2) × det(this matrix).")
    stepper.add(1, to=3, times=-1)
    stepper.add(2, to=3)
    assert stated_determinant(stepper.sentence) == (-6, -6)


def test_a_lower_triangle_needs_no_work():
    assert stated_determinant(
        Stepper(matrix="2 0; 5 3", determinant=True, by_hand=True).sentence
    ) == (6, 6)


def test_only_a_square_matrix_has_a_determinant_or_an_inverse():
    with pytest.raises(ValueError, match="square"):
        Stepper(matrix="1 2 3; 4 5 6", determinant=True)
    assert "not square" in watched(np.eye(3, 2), identity=True)[-1].sentence


def test_a_board_in_echelon_form_names_no_presses():
    stepper = Stepper("X..", echelon=True, by_hand=True)
    stepper.add(1, to=2)
    stepper.swap(2, 3)
    assert stepper.sentence.endswith("This is echelon form, with rank 3 and 1 solution.")


def test_a_determinant_has_columns_and_no_unknowns():
    stepper = Stepper(matrix="0 1; 2 3", determinant=True)
    said = " ".join(frame.sentence for frame in watched("0 1; 2 3", determinant=True))
    assert "a 0 under column 1" in said and "x₁" not in said + stepper.picture().svg
    assert "x₁" in Stepper(matrix="0 1; 2 3", b=[1, 1], determinant=True).picture().svg
