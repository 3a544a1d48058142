"""Answers that come with a reason, or in an exam's shorthand. All that they say must be true."""

import pytest

from lightsout.course.checks.lesson_13_real_numbers import reduce_with_fractions, when_not_a_basis
from lightsout.course.checks.lesson_15_eigenvectors import find_the_hidden_entry
from lightsout.course.checks.lesson_17_waves import enough_eigenvectors
from lightsout.judging.kinds import areas, powers
from lightsout.judging.kinds.matrix_equations import MatrixEquation, solved
from lightsout.notation.answers.numbers import read_matrix, read_vector
from lightsout.notation.answers.verdicts import LINEAR, YES_OR_NO, read_verdict

IDENTITY = read_matrix("1 0; 0 1")
QUESTIONS = {
    "no X": solved(MatrixEquation(left=read_matrix("1 1; 1 1"), result=IDENTITY)),
    "an X": solved(MatrixEquation(left=IDENTITY, result=IDENTITY)),
    "limit": powers.limit(powers.Eigenbasis([-2, 1], IDENTITY), read_vector("1 1")),
    "area": areas.spanned(read_matrix("0 4; 7 0")),
    "short": enough_eigenvectors,
    "hidden": find_the_hidden_entry,
    "h": when_not_a_basis,
    "reduce": reduce_with_fractions,
}
RIGHT = {
    "no X": ["no such X", "There is no such matrix X.", "no X exists"],
    "limit": [
        "no limit, since |-2| > 1",
        "|−2| = 2 > 1, so it diverges",
        "no limit: λ = -2 (|λ| > 1)",
        "no limit: λ = -2 < -1",
    ],
    "area": ["|-28| = 28", "area = |det| = |0 - 28|"],
    "short": ["No, lambda=3 has algebraic multiplicity 2 but eigenspace is span{(1,1,0)}"],
    "hidden": ["h = 4, eigenvalue -2", "the eigenvalue is -2 and h = 4"],
    "h": ["only when h = -7", "if h=-7", "h = -7 only"],
}
NOT_RIGHT = [
    ("an X", "no such X", "There is a solution"),
    ("limit", "no limit: λ = -2 > 1", "is not true of −2"),
    ("limit", "no limit: λ = -2, |-3| > 1", "is not true of −2"),
    ("limit", "no limit: |λ| = 2 > 1", "Name one eigenvalue"),
    ("area", "|-28| = -28", "not the same"),
    ("area", "|0 4; 7 0|", "only a fraction between bars"),
    ("short", "no: λ = 3 has multiplicity 3, but basis (1, 1, 0)", "multiplicity is not 3"),
    ("short", "no: λ = 3 has multiplicity 2 but dimension 1", "Leave out multiplicities"),
    ("hidden", "eigenvalue 4, h = -2", "other way round"),
    ("hidden", "h = 4 but λ = 2", "cannot be checked"),
    ("h", "only when h ≠ -7", "“≠”"),
    ("reduce", "2 4 0 0; 0 2 1 1; 1 1 1 0", "Not yet. Right so far"),
]


@pytest.mark.parametrize(("name", "answer"), [(n, a) for n in RIGHT for a in RIGHT[n]])
def test_a_right_answer_is_read(name, answer):
    assert (feedback := QUESTIONS[name].check(answer)), feedback


@pytest.mark.parametrize(("name", "answer", "words"), NOT_RIGHT)
def test_any_other_is_told_its_true_fault(name, answer, words):
    feedback = QUESTIONS[name].check(answer)
    assert not feedback and words in str(feedback), feedback


def test_an_initial_is_true_or_false_unless_it_may_name_a_map():
    assert read_verdict("T, B", YES_OR_NO, None) == (True, "B")
    assert read_verdict("F: A = 0", YES_OR_NO, None) == (False, "A = 0")
    assert read_verdict("T: 1 0; 0 1", YES_OR_NO | LINEAR, None)[0] is None


def test_a_capital_i_among_entries_is_still_imaginary():
    assert (read_matrix("1, 1; I, -I", (2, 2)) == read_matrix("1, 1; i, -i")).all()
