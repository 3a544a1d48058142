"""The forms of answer, and the faults, of a map's matrix and of a matrix equation."""

import re

import pytest

from lightsout.exercises import deal
from lightsout.judging.kinds.linear_maps import Stage, composed, from_values
from lightsout.judging.kinds.matrix_equations import MatrixEquation, solved
from lightsout.notation.answers.numbers import read_matrix


def in_turn(*matrices):
    stages = [Stage("", name, read_matrix(M)) for name, M in zip("ST", matrices, strict=False)]
    return composed(stages, "", called="to?s")


def equation(shift=0, **matrices):
    parts = {part: read_matrix(M) for part, M in matrices.items()}
    return solved(MatrixEquation(shift=shift, **parts))


VALUES = from_values(read_matrix("1 1; 1 2"), read_matrix("3 4; 1 0"))
TURN = in_turn("sqrt(2)/2, -sqrt(2)/2; sqrt(2)/2, sqrt(2)/2")
TWO = in_turn("0 -1; 1 0", "1 1; 0 1")
SHIFTED = equation(left="3 1; 1 2", shift=-1, result="3 4; 2 1")
MANY = equation(left="1 2; 2 4", result="3 1; 6 2")
NONE = equation(left="1 2; 2 4", result="3 1; 7 2")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (VALUES, "A = [[2, 1], [2, -1]]"),
        (VALUES, "[T] = 2 1; 2 -1"),
        (VALUES, "The standard matrix is 2 1; 2 -1"),
        (VALUES, "columns: (2, 2), (1, -1)"),
        (VALUES, "T(e1) = (2, 2), T(e2) = (1, -1)"),
        (VALUES, "T(e₂) = [1; -1] and T(1, 0) = [2; 2], so A = 2 1; 2 -1"),
        (TWO, "(T∘S)(e_1) = (1, 1), (T∘S)(e_2) = (-1, 0)"),
        (SHIFTED, "X = (A - I)^-1 B = 1 3; 1 -2"),
        (equation(left="2 1; 1 1", result="3 4; 2 1"), "X = A^-1 B = 1 3; 1 -2"),
        (SHIFTED, "X = inv(A - I)*B = [1 3; 1 -2]"),
        (TURN, "1/sqrt(2) [1 -1; 1 1]"),
        (TURN, "√2/2 −√2/2; √2/2 √2/2"),
        (TWO, "TS = 1 -1; 1 0"),
        (SHIFTED, "X = [1 3; 1 -2]"),
        (SHIFTED, "X = (A - I)^-1B = [1 3; 1 -2]"),
        (SHIFTED, "X = (A − I)⁻¹B = 1 3; 1 -2"),
        (MANY, "3 1; 0 0"),
        (MANY, "1 0; 1 1/2"),
        (NONE, "No solution."),
        (NONE, "none"),
        (NONE, "inconsistent"),
    ],
)
def test_right_answers(question, answer):
    assert (feedback := question.check(answer)), feedback


@pytest.mark.parametrize(
    ("question", "answer", "words"),
    [
        (VALUES, "3 4; 1 0", "The columns are the values at (1, 0) and (0, 1)"),
        (VALUES, "2 2; 1 -1", "swapped rows and columns"),
        (VALUES, "3 0; 1 0", "sends (1, 2) to (3, 1), but it should go to (4, 0)"),
        (VALUES, "1 2 3", "Give 2 rows of 2"),
        (VALUES, "T(e2) = (2, 2), T(e1) = (1, -1)", "but it should go to"),
        (VALUES, "T(e1) = (2, 2)", "values at all 2"),
        (VALUES, "T(1, 1) = (3, 1), T(1, 2) = (4, 0)", "not what this question asks for"),
        (VALUES, "T(e1) = (2, 2), T(e2) = (1, -1), so A = 2 2; 1 -1", "give one answer"),
        (TWO, "T(e1) = (1, 1), T(e2) = (-1, 0)", "not what this question asks for"),
        (TURN, "0.707 -0.707; 0.707 0.707", "If you have rounded"),
        (TWO, "0 -1; 1 1", "the other order"),
        (TWO, "1 0; 0 1", "S sends it to (0, 1). Where does T send that?"),
        (TWO, "[1 1; 0 1][0 -1; 1 0]", "give just one"),
        (TWO, "ST = 1 -1; 1 0", "not what this question asks for"),
        (SHIFTED, "-1 5; 1 0", "on the side of X"),
        (SHIFTED, "1 3; 1 2", "AX − X has 8 in row 1, column 2, but B has 4"),
        (SHIFTED, "no solution", "There is a solution"),
        (SHIFTED, "A^-1 = 1 3; 1 -2", "not what this question asks for"),
        (MANY, "no solution", "singular factor need not"),
        (NONE, "3 1; 0 0", "AX has 6 in row 2, column 1, but B has 7"),
    ],
)
def test_wrong_answers_get_a_reason(question, answer, words):
    feedback = question.check(answer)
    assert not feedback and words in feedback._repr_mimebundle_()["text/plain"]


def test_every_form_of_equation_is_dealt():
    deals = [deal("matrix_equation", seed=seed) for seed in range(100)]
    forms = {re.sub(r"[+−] \d?X", "+ X", re.search("with (.*),", each.task)[1]) for each in deals}
    sides = {"AX", "XA", "AXB", "AX + B", "XA + B", "AX + X", "XA + X"}
    assert {form.split(" = ")[0] for form in forms} == sides
    assert sum(each.solution == "no solution" for each in deals) >= 5
    assert sum(bool(each.others) for each in deals) >= 5


def test_every_way_to_give_a_map_is_dealt():
    prompts = " ".join(deal("matrix_of_a_map", seed=seed).prompt for seed in range(100))
    words = ["Rotate", "Reflect", "Shear", "Stretch", "Project", "S ∘ T", "T ∘ S", "to ℝ³", "to ℝ²"]
    assert set(re.findall("|".join(words), prompts)) == set(words)
