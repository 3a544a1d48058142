"""Lengths, orthogonal and projection matrices and models: the forms of answer, and the feedback."""

import numpy as np
import pytest

from lightsout.judging.kinds import lengths
from lightsout.judging.kinds import orthogonal_matrices as matrices
from lightsout.judging.kinds.models import Model, best_fit
from lightsout.notation.answers.numbers import read_matrix

U, V = read_matrix("1 2 2; 1 1 0")
PLANE, TURN = read_matrix("1 0; 1 1; 0 1"), read_matrix("3/5 -4/5; 4/5 3/5")
QUESTIONS = {
    "length": lengths.length(U),
    "distance": lengths.distance(U, V),
    "unit": lengths.unit_vector(V),
    "cosine": lengths.cosine(U, V),
    "h": lengths.right_angle(*read_matrix("0 1 1; 1 2 2; 1 0 0; 0 0 0")),
    "parts": lengths.parts(*read_matrix("1 3; 2 1")),
    "turn": matrices.is_orthogonal(TURN),
    "long": matrices.is_orthogonal(5 * TURN),
    "tall": matrices.is_orthogonal(read_matrix("1 0; 0 1; 0 0")),
    "inverse": matrices.inverse(TURN),
    "column": matrices.missing_column(list(read_matrix("1 1 0; -1 1 2"))),
    "R": matrices.triangular_factor(PLANE),
    "line": matrices.projection_matrix(read_matrix("2; 1")),
    "across": matrices.projection_matrix(read_matrix("2; 1"), on_complement=True),
    "parabola": best_fit(
        Model("parabola", "xy", ("", "x", "xx")), read_matrix("-1 2; 0 -3; 1 4; 2 3")
    ),
    "plane": best_fit(
        Model("plane", "xyz", ("x", "y", "")), read_matrix("0 0 0; 1 0 1; 0 1 2; 1 1 5")
    ),
}
RIGHT = {
    "length": ["‖u‖ = 3", "||u|| = sqrt(9) = 3", "|u| = 3", "The length of u is 3", "3 units", 3],
    "distance": ["‖u − v‖ = √5", "|v-u| = sqrt 5", "dist(u, v) = 5/√5", "d = sqrt(5)"],
    "unit": [
        "1/sqrt(2)(1,1,0)",
        "u/||u|| = [1;1;0]/√2",
        "û = (√2/2, √2/2, 0)",
        [0.5**0.5] * 2 + [0],
    ],
    "cosine": ["cos θ = 3/(3√2)", "cos(theta) = 1/sqrt(2)", r"\cos\theta = \frac{1}{\sqrt{2}}"],
    "h": ["h = -4", "−4"],
    "parts": [
        "r = (-1, 2), p = (2, 1)",
        "b = (2,1) + (-1,2)",
        "b = p + r = [2; 1] - [1; -2]",
        "(2, 1) and (-1, 2)",
        "p = [2, 1]^T\nr = [-1, 2]^T",
        [(2, 1), (-1, 2)],
    ],
    "turn": ["yes: I", "Yes, QᵀQ = I₂", "Q is orthogonal, since Q^T Q = [1 0; 0 1] = I."],
    "long": ["no: 25I", "not orthogonal: Q^TQ = 25 0; 0 25", "No, it isn't orthogonal: 25 I"],
    "tall": [
        "no: I",
        ("no", np.eye(2)),
        "no: 1 0; 0 1, not square",
        "no: not square",
        "not square",
        "no: I (not square)",
        "No, it isn't square: QᵀQ = I",
    ],
    "inverse": ["Q^-1 = Q^T = 1/5 [3 4; -4 3]", "Q⁻¹ = [[0.6, 0.8], [-0.8, 0.6]]"],
    "column": ["q3 = (-1,1,-1)/√3", "±(1,-1,1)/sqrt(3)", "q₃ = ±1/√3 [1; -1; 1]"],
    "R": ["R = QᵀA = 2/√2 1/√2; 0 3/√6", "[[sqrt(2), 1/sqrt(2)], [0, sqrt(3/2)]]"],
    "line": ["P = 1/5 [4 2; 2 1]", "The projection matrix is [[4, 2], [2, 1]]/5"],
    "across": ["I - P = 0.2 -0.4; -0.4 0.8", "I - 1/5[4 2; 2 1]", "P = I₂ − (1/5) [4 2; 2 1]"],
    "parabola": [
        "y = x^2 + 0x",
        "p(x) = x²",
        "c = 1, a = 0, b = 0",
        "x̂ = (0, 0, 1)",
        "a = 0, b = 0, c = 1, so y = x^2",
    ],
    "plane": ["z = 2x + 3y - 1/2", "f(x, y) = (6y + 4x - 1)/2", [2, 3, -0.5], "4x + 6y - 2z = 1"],
}
WRONG = [
    ("length", "9", "square of the length"),
    ("distance", "√17", "u + v"),
    ("unit", "(-1,-1,0)/√2", "opposite"),
    ("unit", "(1, 0, 0)", "no multiple"),
    ("unit", "(0.707, 0.707, 0)", "rounded"),
    ("cosine", "1/6", "squares of the lengths"),
    ("h", "4", "u·v is 8"),
    ("parts", "(-1, 2), (2, 1)", "swapped"),
    ("parts", "(2, 1), (1, 2)", "add up to (3, 3)"),
    ("parts", "(0, 0), (1, 3)", "r·u is 5"),
    ("parts", "(1, 3), (0, 0)", "no multiple"),
    ("long", "yes: I", "row 1 and column 1"),
    ("long", "yes: 25I", "not orthonormal"),
    ("tall", "yes: I", "must be square"),
    ("inverse", "3/5 -4/5; 4/5 3/5", "gives −7/25"),
    ("column", "(1, -1, 1)", "length is 3"),
    ("column", "(0, 0, 1)", "with q₂"),
    ("R", "√2 0; 1/√2 3/√6", "transpose"),
    ("line", "4 2; 2 1", "AAᵀ"),
    ("line", "1 0; 0 1", "should go to 0"),
    ("across", "1/5 [4 2; 2 1]", "Take it from I"),
    ("parabola", "1, 0, 0", "reverse order"),
    ("parabola", "0, 1, 0", "leftover"),
    ("plane", "4x + 6y - 2z = -1", "leftover"),
    ("turn", "no: not square", "2 rows and 2 columns"),
    ("tall", "no: I, and Q is square", "3 rows and 2 columns"),
    ("tall", "no: 2I, not square", "row 1 and column 1"),
]
UNREADABLE = [
    ("cosine", "θ = 1/√2"),
    ("cosine", "the angle is 1/√2"),
    ("across", "i - 1/5[4 2; 2 1]"),
    ("plane", "y = 2x + 3y - 1/2"),
    ("parabola", "x = x^2"),
    ("length", "‖u‖² = 9"),
    ("distance", "||u + v|| = √5"),
    ("parts", "(2, 1)"),
    ("parts", "p = (2, 1), p = (-1, 2)"),
    ("turn", "orthogonal"),
    ("turn", "no, Q is orthogonal: I"),
    ("turn", "yes: QQ^T = I"),
    ("line", "I - P = 1/5 [4 2; 2 1]"),
    ("parabola", "y = x^2 + x^3"),
    ("parabola", "y = a + bx + cx^2"),
    ("parabola", "a = 1, b = 0, c = 1, y = x^2"),
    ("plane", "z = 2x + 3y - 1/2 + xy"),
    ("plane", "(x, y, 1)"),
]


@pytest.mark.parametrize(("name", "answer"), [(n, a) for n in RIGHT for a in RIGHT[n]], ids=str)
def test_an_answer_can_be_written_as_people_write_it(name, answer):
    assert (feedback := QUESTIONS[name].check(answer)), feedback


@pytest.mark.parametrize(("name", "answer", "words"), WRONG)
def test_a_wrong_answer_is_told_why(name, answer, words):
    feedback = QUESTIONS[name].check(answer)
    assert feedback.status in ("wrong", "known slip") and words in str(feedback), feedback


@pytest.mark.parametrize(("name", "answer"), UNREADABLE)
def test_another_claim_or_half_an_answer_is_not_read(name, answer):
    assert QUESTIONS[name].check(answer).status == "wrong form"
