"""The kinds of question that a determinant answers: their forms of answer, slips and working."""

import re

import numpy as np
import pytest
import sympy

from lightsout.algebra.echelon import Replacement, Swap
from lightsout.exercises import ask, deal
from lightsout.judging.kinds import areas
from lightsout.judging.kinds.cofactors import by_cofactors
from lightsout.judging.kinds.determinant_rules import after_operations, of_a_product
from lightsout.notation.answers.numbers import read_matrix

OPERATIONS = [Swap(0, 2), Replacement(1, np.array([-1, 5, 0])), Replacement(0, np.array([1, 0, 3]))]
QUESTIONS = {
    "cofactors": by_cofactors(read_matrix("0 2 1; 3 3 6; 2 4 1")),
    "zero column": by_cofactors(read_matrix("1 0 2; 3 0 4; 5 0 7")),
    "product": of_a_product(3, {"A": 2, "B": 6}, -3, ["A²", "B⁻¹"]),
    "positive scalar": of_a_product(3, {"A": 5, "B": -4}, 2, ["Aᵀ", "B⁻¹"]),
    "forwards": after_operations(3, OPERATIONS, 2),
    "backwards": after_operations(3, OPERATIONS, 30, backwards=True),
    "parallelogram": areas.with_corners(read_matrix("1 1; 2 4; 6 5; 5 2")),
    "box": areas.spanned(read_matrix("1 2 0; 2 0 0; 0 1 3")),
    "image": areas.of_an_image(read_matrix("1 2; 2 1"), 2),
}
AS_PYTHON = str.maketrans({"−": "-", "×": "*", "²": "**2", "³": "**3", "λ": "x"})


@pytest.mark.parametrize(
    ("name", "answer", "status", "words"),
    [
        ("cofactors", "|A| = 18 + 6", "right", ""),
        ("cofactors", "-12", "known slip", "every sign +"),
        ("cofactors", "0", "wrong", "column 2 has the sign −"),
        ("zero column", "0", "right", ""),
        ("zero column", "1", "wrong", "column 2, which has only zeros"),
        ("product", "det(-3A^2 B^{-1}) = -18", "right", ""),
        ("product", "det A = -18", "wrong form", "not what this question asks"),
        ("product", "-2", "known slip", "each of the 3 rows"),
        ("positive scalar", "10", "known slip", "Only the sign"),
        ("product", "-648", "known slip", "1/det B"),
        ("product", "0.667", "wrong", "If you have rounded"),
        ("forwards", "det(B) = -10", "right", ""),
        ("forwards", "det A = -10", "wrong form", "not what this question asks"),
        ("forwards", "10", "known slip", "changes the sign"),
        ("forwards", "-2", "known slip", "its own row by 5"),
        ("forwards", "-30", "known slip", "keeps the determinant"),
        ("backwards", "det A = -6", "right", ""),
        ("backwards", "-150", "known slip", "divide by 5"),
        ("parallelogram", "The area is 11", "right", ""),
        ("parallelogram", "22/2 square units", "right", ""),
        ("parallelogram", "Area = 11 units²", "right", ""),
        ("parallelogram", "11 units", "right", ""),
        ("parallelogram", "11 cubic units", "wrong form", "has no place"),
        ("parallelogram", "√11", "wrong", "Check the determinant"),
        ("box", "12 cubic units.", "right", ""),
        ("cofactors", "24 square units", "wrong form", "has no place"),
        ("parallelogram", "11/2", "known slip", "triangle"),
        ("box", "volume of the parallelepiped = 12", "right", ""),
        ("box", "-12", "known slip", "No volume is negative"),
        ("image", "area of T(S) = 6", "right", ""),
        ("image", "3", "known slip", "That is the factor"),
        ("image", "6 or -6", "wrong form", ""),
    ],
)
def test_an_answer_gets_the_fitting_words(name, answer, status, words):
    feedback = QUESTIONS[name].check(answer)
    assert feedback.status == status and words in repr(feedback), feedback


def value_of(text):
    return sympy.sympify(re.sub(r"(\d)x", r"\1*x", text.translate(AS_PYTHON)))


@pytest.mark.parametrize("skill", ["cofactors", "area_or_volume", "eigenvalues_3x3"])
def test_each_sum_in_the_working_is_true(skill):
    for seed in range(12):
        text = "\n".join(step.sentence for step in deal(skill, seed=seed).steps())
        sums = re.findall(r"(?:is|has the minor) ([^a-zA-Z=\n]+) = (.*)\.", text)
        assert sums and all((value_of(a) - value_of(b)).expand() == 0 for a, b in sums), text


def test_the_expansion_in_the_working_is_the_characteristic_polynomial():
    for seed in range(12):
        question = deal("eigenvalues_3x3", seed=seed)
        [expansion] = re.findall(r"det\(A − λI\) = (.*)\.", repr(question.worked()))
        shifted = sympy.Matrix(question.given[0].cells.tolist()) - sympy.Symbol("x") * sympy.eye(3)
        assert (value_of(expansion) - shifted.det()).expand() == 0


def test_a_factor_in_sight_is_kept():
    working = repr(ask("eigenvalues", "1 0 2; 7 4 5; 3 0 0").worked())
    assert "(4 − λ)×(λ² − λ − 6)" in working and "λ³" not in working


def test_the_awkward_cases_are_dealt():
    expansions = [deal("cofactors", seed=seed) for seed in range(60)]
    kinds = {(len(each.given[0].cells), each.solution == "0") for each in expansions}
    assert kinds == {(3, True), (3, False), (4, True), (4, False)}
    roots = [deal("eigenvalues_3x3", seed=seed).expected() for seed in range(60)]
    assert {len(set(each)) for each in roots} == {2, 3}
    assert any(0 in each for each in roots) and any(min(each) < 0 for each in roots)
