"""Changes of basis and diagonalising: the forms of an answer, and what a wrong one is told."""

from collections import Counter

import pytest

from lightsout.exercises import deal
from lightsout.judging.kinds import coordinates as kinds
from lightsout.judging.kinds.diagonalising import diagonalise
from lightsout.notation.answers.numbers import read_matrix, read_vector

B, C, A = map(read_matrix, ["2 -1; 1 1", "1 1; 0 1", "1 2; 1 0"])
PLANE = read_matrix("1 0; 1 1; 0 1")
QUESTIONS = {
    "scalars": kinds.coordinates(B, read_vector("5 1")),
    "inside": kinds.coordinates(PLANE, read_vector("2 5 3")),
    "outside": kinds.coordinates(PLANE, read_vector("2 5 4")),
    "vector": kinds.from_coordinates(B, read_vector("0 3")),
    "convert": kinds.in_another_basis(B, C, read_vector("2 -1")),
    "change": kinds.change_of_basis(B, C),
    "map": kinds.matrix_in_basis(A, C),
    "back": kinds.standard_matrix(read_matrix("0 2; 1 1"), C),
    "two": diagonalise(A),
    "shear": diagonalise(read_matrix("-2 1; 0 -2")),
    "turn": diagonalise(read_matrix("0 -1; 1 0")),
    "triple": diagonalise(read_matrix("2 1 0; 0 2 0; 0 0 2")),
}


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("scalars", "[v]_B = (2, -1)"),
        ("scalars", "[v]B = [2; -1]"),
        ("scalars", "v_B = (2, −1)^T"),
        ("scalars", "c1 = 2, c2 = -1"),
        ("scalars", "b1 = 2, b2 = -1"),
        ("scalars", "v = 2b1 - b2"),
        ("scalars", "2b₁ − b₂"),
        ("inside", "coordinates: 2, 3"),
        ("outside", "v is not in the span"),
        ("outside", "v is outside it"),
        ("outside", "not in the subspace"),
        ("outside", "no solution"),
        ("vector", "v = (-3, 3)"),
        ("convert", "[v]_C = (4, 1)"),
        ("convert", "4c1 + c2"),
        ("convert", "c1 = 4, c2 = 1"),
        ("change", "P = [[1, -2], [1, 1]]"),
        ("map", "[T]_B = 0 2; 1 1"),
        ("map", "P^-1AP = 0 2; 1 1"),
        ("back", "A = 1 2; 1 0"),
        ("two", "P = 2 -1; 1 1, D = 2 0; 0 -1"),
        ("two", "Yes. D = diag(-1, 2) and P = [[1, 2], [-1, 1]]"),
        ("two", "A is diagonalizable, with P = [2 -1; 1 1], D = [2 0; 0 -1]"),
        ("two", "yes\nP = 2 -1\n1 1\nD = 2 0\n0 -1"),
        ("two", "S = 2 -1; 1 1; Λ = diag(2, -1)"),
        ("two", "P = [2/sqrt(5) -1/sqrt(2); 1/sqrt(5) 1/sqrt(2)], D = diag(2, -1)"),
        ("two", "P = [(2, 1)^T, (-1, 1)^T], D = diag(2, -1)"),
        ("two", {"P": [[2, -1], [1, 1]], "D": [[2, 0], [0, -1]]}),
        ("shear", "no: λ = −2, basis (1, 0)"),
        ("shear", "No, A is not diagonalisable: lambda = -2, eigenvector (3, 0)"),
        ("shear", "A isn't diagonalisable because λ=-2 has only the eigenvector [1; 0]"),
        ("shear", "no: eigenvalue -2, eigenspace = span{(1, 0)}"),
        ("shear", "no: -2, (1, 0)"),
        ("shear", "no: λ = -2 basis (1, 0)"),
        ("shear", "defective: (1, 0) for λ = -2"),
        ("two", "A = PDP^-1 with P = 2 -1; 1 1 D = 2, -1"),
        ("two", "λ1 = 2, λ2 = -1, v2 = (-1, 1), v1 = (2, 1)"),
        ("outside", "not in span"),
        ("outside", "No, v isn't in span(B)"),
        ("triple", "no: λ = 2, basis {(1, 0, 1), (1, 0, -1)}"),
        ("turn", "no real eigenvalues"),
        ("turn", "No, it has no real eigenvalues."),
        ("turn", "not diagonalisable: the eigenvalues are complex"),
        ("turn", "no: no eigenvalue is real"),
    ],
)
def test_an_answer_can_be_written_as_people_write_it(name, answer):
    feedback = QUESTIONS[name].check(answer)
    assert feedback, feedback


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("scalars", "9, 6", "That is Pv"),
        ("inside", "not in the span", "v is in the span"),
        ("outside", "2, 3", "makes (2, 5, 3), not (2, 5, 4)"),
        ("vector", "1, 2", "the other way"),
        ("vector", "-3, 4", "entry 2 of 3b₂"),
        ("convert", "5, 1", "halfway"),
        ("change", "1/3 2/3; -1/3 1/3", "from C to B"),
        ("change", "1 1; -2 1", "transpose"),
        ("change", "1 -2; 1 0", "coordinates of b₂ = (−1, 1)"),
        ("back", "1 3; 1 1", "Now multiply by P⁻¹"),
        ("back", "-1 0; 1 2", "That is P⁻¹MP"),
        ("back", "1 2; 1 1", "T sends it to 2b₁ + b₂ = (3, 1)"),
        ("two", "P = 2 -1; 1 1, D = 2 1; 0 -1", "only 0s off its diagonal"),
        ("two", "P = 2 -1; 1 1, D = diag(2, 1)", "column 2 by −1, and D has 1"),
        ("two", "λ1 = -1, λ2 = 2, v2 = (-1, 1), v1 = (2, 1)", "not in the order"),
        ("two", "no: λ = 2, basis (2, 1)", "not too small"),
        ("two", "no real eigenvalues", "does have a real eigenvalue"),
        ("shear", "P = 1 2; 0 0, D = diag(-2, -2)", "no inverse"),
        ("triple", "no: λ = 2, basis (1, 0, 0)", "too few"),
        ("turn", "P = 1 1; -i i, D = diag(i, -i)", "over the real numbers"),
    ],
)
def test_a_wrong_answer_is_told_why(name, answer, words):
    feedback = QUESTIONS[name].check(answer)
    assert feedback.status in ("wrong", "known slip") and words in feedback.message


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        ("yes", "needs its evidence"),
        ("2 -1; 1 1", "D is missing"),
        ("D = diag(2, -1)", "P is missing"),
        ("P = 2 -1; 1 1, D = diag(2, -1), D = diag(-1, 2)", "not the same"),
        ("P = 2 -1; 1 1, D = diag(2, -1), R = 1 0; 0 1", "and no more"),
        ("P = 2 -1; 1 1, D = diag(2, -1, 0)", "diag(…) with 2"),
        ("P = (2, 1), (-1, 1), D = diag(2, -1)", "rows or columns?"),
        ("no", "After no, give an eigenvalue"),
        ("no: λ = 2", "After no, give an eigenvalue"),
        ("no: λ = 2 has geometric multiplicity 1", "After no, give an eigenvalue"),
        ("no real eigenvalues: λ = 2, basis (2, 1)", "After no, give an eigenvalue"),
        ("yes, not diagonalisable: λ = 2, basis (2, 1)", "disagree"),
        ("maybe P = 2 -1; 1 1, D = diag(2, -1)", "one answer"),
    ],
)
def test_what_cannot_be_read_is_told_the_way_out(answer, advice):
    assert advice in QUESTIONS["two"].unreadable(answer)


def test_numbers_that_a_kind_cannot_ask_about_are_refused():
    with pytest.raises(ValueError, match="all real"):
        diagonalise(read_matrix("0 -1 0; 1 0 0; 0 0 1"))
    with pytest.raises(ValueError, match="dependent"):
        kinds.matrix_in_basis(A, read_matrix("1 2; 2 4"))


def test_a_repeated_eigenvalue_does_not_tell_the_verdict():
    questions = [deal("diagonalisable", seed=seed) for seed in range(200)]
    verdicts = Counter(each.solution.split(":")[0] for each in questions if "²" in each.task)
    assert min(verdicts["yes"], verdicts["no"]) >= verdicts.total() / 4
    assert any("no real" in each.solution for each in questions)
