"""The forms of answer, and the words for a wrong one, in questions about eigenvectors."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
import sympy

from lightsout.exercises import deal
from lightsout.judging.kinds import eigenvalue_rules as rules
from lightsout.judging.kinds.eigenspaces import is_eigenvalue
from lightsout.notation.answers.numbers import read_matrix

from ..course.oracles.eigenvectors import vectors_in

M, B = read_matrix("2 -1 1; 1 0 1; 2 -2 3"), np.array([[1, 3], [2, 2]])
PIVOTS = "swap R1 R2, R3 = R3 - 2R1, R3 = R3 + 2R2"
QUESTIONS = {
    "plane": is_eigenvalue(M, 1),
    "none": is_eigenvalue(M, 2),
    "line": is_eigenvalue(M, 3),
    "inverse": rules.of_another_matrix([2, -3], {-1: 1}),
    "combination": rules.of_a_combination(np.array([[4, 1], [1, -1]]), [2, -3], [1, 2], 2),
    "which": rules.among_vectors(M, np.array([[1, 1, 1], [1, 1, 2], [1, 2, 2]])),
    "vector": rules.entry_from_vector(B, (0, 1), np.array([1, 1])),
    "value": rules.entry_from_value(B, (0, 1), 4),
}


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("plane", "yes: (1, 1, 0), (0, 1, 1)"),
        ("plane", "{[1; 1; 0], [0; 1; 1]}"),
        ("plane", "Yes. E_1 = span{(1,1,0), (0,1,1)}"),
        ("plane", "yes, basis: s(1,1,0) + t(0,1,1)"),
        ("plane", [[1, 1, 0], [0, 1, 1]]),
        ("line", "λ = 3 is an eigenvalue: v = (1/2, 1/2, 1)^T"),
        ("line", "Yes, it is an eigenvalue of A. (-1, -1, -2)"),
        ("line", "lambda = 3, x = 1/sqrt(6)(1, 1, 2)"),
        ("line", ("yes", [1, 1, 2])),
        ("none", f"no: {PIVOTS}"),
        ("none", f"not an eigenvalue: {PIVOTS}"),
        ("none", f"No, 2 isn't an eigenvalue. {PIVOTS}"),
        ("none", f"{PIVOTS}, so there is a pivot in every column"),
        ("inverse", "λ = -1/3 and λ = 0.5"),
        ("inverse", [1 / 2, -1 / 3]),
        ("combination", "A²(u + 2v) = (34, -14)"),
        ("combination", "4(4, 1) + 18(1, -1)"),
        ("combination", "[34; -14]"),
        ("which", "λ = 3"),
        ("which", "eigenvalue 3"),
        ("vector", "lambda = 4, h = 3"),
        ("value", "h=3, λ=−1"),
        ("value", (3, -1)),
    ],
)
def test_a_right_answer_passes_as_people_write_it(name, answer):
    assert (feedback := QUESTIONS[name].check(answer)), feedback


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("plane", "yes: (1, 1, 0)", "too few"),
        ("line", "yes: (1, 1, 2), (2, 2, 4)", "not independent"),
        ("none", "yes: (1, 1, 2)", "A sends it to (3, 3, 6), but 2 times it is (2, 2, 4)"),
        ("none", "yes: (0, 0, 0)", "never 0"),
        ("none", "no: swap R1 R2", "go on"),
        ("inverse", "2, -3", "A's own"),
        ("inverse", "1/2", "as far as it goes"),
        ("inverse", "0.5, -0.33", "If you have rounded"),
        ("combination", "(6, -1)", "itself"),
        ("combination", "(2, 8)", "That is A(u + 2v)"),
        ("which", "2", "every entry"),
        ("vector", "4, 3", "other way round"),
        ("vector", "2, 4", "A sends v to (3, 4)"),
        ("value", "1, -1", "determinant of A − 4I is 4"),
        ("value", "3, 4", "the trace is 3"),
    ],
)
def test_a_wrong_answer_is_told_why(name, answer, words):
    feedback = QUESTIONS[name].check(answer)
    assert feedback.status in ("wrong", "known slip") and words in repr(feedback)


@pytest.mark.parametrize("name", ["none", "line"])
@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("no", "needs its evidence"),
        ("not an eigenvalue", "needs its evidence"),
        (PIVOTS, "Start with yes or no"),
        (f"yes: {PIVOTS}", "needs a basis"),
        ("no: (1, 1, 2)", "your row operations"),
        ("no, it is an eigenvalue: (1, 1, 2)", "disagree"),
        ([], "or not?"),
        ("7 is an eigenvalue: (1, 1, 2)", "or not?"),
    ],
)
def test_a_verdict_that_lacks_its_evidence_or_contradicts_itself_is_not_read(name, answer, words):
    assert words in QUESTIONS[name].unreadable(answer)


def test_a_hidden_entry_and_its_eigenvalue_are_both_asked_for_and_both_named():
    assert "each of h, λ" in QUESTIONS["vector"].unreadable("h = 3")
    assert QUESTIONS["vector"].check("3, 4").reading.text == "h = 3, λ = 4"


def test_the_awkward_eigenspaces_are_dealt():
    cases, values = Counter(), set()
    for seed in range(60):
        question = deal("eigenspace", seed=seed)
        A, value = question.given[0].cells, int(question.task.split()[1].replace("−", "-"))
        shifted = sympy.Matrix(A.tolist()) - value * sympy.eye(3)
        cases[3 - (shifted**3).rank(), 3 - shifted.rank()] += 1  # repeats, and dimension
        values.add(value)
    assert set(cases) == {(0, 0), (1, 1), (2, 1), (2, 2)} and min(cases.values()) >= 5
    assert 0 in values


def test_no_two_candidates_for_an_eigenvector_are_parallel():
    questions = [deal("eigenvalue_rules", seed=seed) for seed in range(600)]
    offered = [vectors_in(" ".join(each.lines)) for each in questions if each.lines]
    assert len(offered) > 50
    assert all(any(u.cross(v)) for three in offered for u, v in combinations(three, 2))
