"""Projections and orthonormal bases: the forms of answer, awkward matrices, and the feedback."""

from fractions import Fraction

import numpy as np
import pytest
import sympy

from lightsout.algebra.gram_schmidt import length_from
from lightsout.algebra.surds import terms_of
from lightsout.exercises import ask
from lightsout.judging.kinds.orthonormal import orthogonal_diagonalising
from lightsout.judging.kinds.projections import complement, distance
from lightsout.judging.kinds.systems import line_of_best_fit
from lightsout.notation.answers.numbers import read_matrix, read_vector

PLANE = read_matrix("1 0; 1 1; 0 1")
QUESTIONS = {
    "basis": ask("orthonormal_basis", PLANE),
    "shadow": ask("projection", PLANE, b="3 0 0"),
    "distance": distance(PLANE, read_vector("3 0 0")),
    "complement": complement(PLANE),
    "line": line_of_best_fit(read_matrix("0 1; 1 1; 2 2")),
    "Q": orthogonal_diagonalising(read_matrix("1 2; 2 -2")),
}
RIGHT = {
    "basis": [
        "1/sqrt(2)(1,1,0), 1/sqrt(6)(-1,1,2)",
        "span{(0,1,1)/√2, (2,1,-1)/√6}",
        "q1 = [1;1;0]/sqrt2\nq2 = [-1;1;2]/sqrt6",
        "Q = [1/√2 -1/√6; 1/√2 1/√6; 0 2/√6]",
        "(1/√2, 1/√2, 0), (-1/√6, 1/√6, sqrt(2/3))",
        r"\frac{1}{\sqrt{2}}(1,1,0), \frac{1}{\sqrt{6}}(-1,1,2)",
        "(1,1,0)/2 + (-1,1,2)/√12, (1,1,0)/2 - (-1,1,2)/√12",
        np.linalg.qr(PLANE.astype(float))[0].T,
    ],
    "shadow": ["proj_W b = (2,1,-1)", "The projection of b onto W is 2 1 -1", "b̂ = [2; 1; -1]"],
    "distance": ["dist(b, W) = sqrt(3)", "||b - p|| = 3/√3"],
    "complement": ["W⊥ = span{(1,-1,1)}", "W^perp = t(-2,2,-2)"],
    "line": ["5/6 + x/2", "f(x) = x/2 + 5/6", "ŷ = 5/6 + 0.5x", "x = (5/6, 1/2)"],
    "Q": [
        "1/√5 [2 -1; 1 2]",
        "Q = [2/√5, -1/√5]; [1/√5, 2/√5]",
        "P = [[2, -1], [1, 2]]/sqrt(5)",
        "Q = [(2,1)/√5, (-1,2)/√5]",
        "q1 = (-1,2)/√5, q2 = (2,1)/√5",
        "(2,1)/√5\n(-1,2)/√5",
        "Q = 2/√5 -1/√5; 1/√5 2/√5, D = 2 0; 0 -3",
        "D = diag(2, -3), Q = 1/√5 [2 -1; 1 2]",
        "λ1 = 2, λ2 = -3, Q = 1/√5 [2 -1; 1 2]",
    ],
}


@pytest.mark.parametrize(("name", "answer"), [(k, each) for k in RIGHT for each in RIGHT[k]])
def test_an_answer_can_be_written_as_people_write_it(name, answer):
    assert (feedback := QUESTIONS[name].check(answer)), feedback


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("basis", "(.707, .707, 0), (-.408, .408, .816)", "If you have rounded"),
        ("basis", "(1,1,0)/√2, (0,1,1)/√2", "their dot product is 1/2"),
        ("basis", "(1,0,0), (0,1,0)", "not in the subspace"),
        ("basis", "none", "too few"),
        ("basis", "[1/√2 -1/√6; 1/√2 1/√6; 0 2/√6]", "put ^T after it"),
        ("basis", "(1,1,0)/√-2", "is not real"),
        ("basis", "(1,1,0)/(√2+√3+√5+√7+√11+√13+√17)", "too many roots"),
        ("basis", "(1,1,0)/√(10^19+1)", "too large"),
        ("basis", [[0.7071, 0.7071, 0], [-0.4082, 0.4082, 0.8164]], "If you have rounded"),
        ("shadow", "(3/2, 3/2, 0)", "only if they are orthogonal"),
        ("shadow", "0", "the leftover is (3, 0, 0)"),
        ("shadow", "proj_W b ≠ (2, 1, -1)", "say what it is"),
        ("distance", "3", "Take its root"),
        ("distance", "√6", "length of the projection"),
        ("complement", "(1, 1, 0)", "its dot product with (1, 1, 0) is 2"),
        ("Q", "1/√5 [2 1; -1 2]", "should be the columns"),
        ("Q", "Q = 1/√5 [2 -1; 1 2], D = -3, 2", "not in the order"),
        ("Q", "(2,1)/√5, (2,1)/√5", "not orthogonal"),
        ("Q", "(2,1)/√5, (0,0)", "no eigenvector is 0"),
        ("Q", "D = 2 0; 0 -3", "Q is missing"),
    ],
)
def test_feedback_names_the_fault(name, answer, words):
    feedback = QUESTIONS[name].check(answer)
    assert not feedback and words in repr(feedback)


@pytest.mark.parametrize(
    "rows",
    [
        [[-3]],
        [[0, 1, 2], [0, 1, 2], [0, 0, 0]],
        [[sympy.sqrt(2), 1], [sympy.sqrt(2), 0], [0, sympy.sqrt(3)]],
        np.tril(np.ones((9, 8), int)),  # a different root in each vector
        np.random.RandomState(0).randint(-9, 10, (6, 4)),  # roots of 15 digits
    ],
)
def test_sympys_basis_of_an_awkward_matrix_passes(rows):
    A = sympy.Matrix(rows)
    question = ask("orthonormal_basis", A)
    basis = sympy.GramSchmidt(A[:, ::-1].columnspace(), orthonormal=True)
    assert question.check(", ".join(str(list(v)) for v in basis)) and question.check(basis)
    assert not question.check([2 * basis[0], *basis[1:]])
    assert question.check(question.solution) and question.worked().html


def test_a_zero_matrix_has_no_basis_and_projects_to_zero():
    assert ask("orthonormal_basis", "0 0; 0 0").solution == "none"
    assert "say “none”" in ask("orthonormal_basis", "0 0; 0 0").check("(0, 0)").message
    assert ask("projection", "0 0; 0 0", b="1 2").check("0")


def test_columns_with_huge_roots_are_first_reduced():
    question = ask("orthonormal_basis", np.random.RandomState(0).randint(-9, 10, (12, 12)))
    assert question.check(np.eye(12)) and "awkward roots" in repr(question.worked())


@pytest.mark.parametrize(
    "squared", [12 * 1_000_003**2, 10_000_019 * 10_000_079, 2**59, Fraction(10**13 + 1, 28)]
)
def test_a_large_root_has_its_one_form(squared):
    [(radicand, outside)] = terms_of(length_from(Fraction(squared))).items()
    assert outside > 0 and outside**2 * radicand == squared
    assert set(sympy.factorint(radicand).values()) == {1}
