"""The exact judges, against SymPy and brute force, on answers that are right and nearly so."""

import re
from fractions import Fraction
from itertools import product
from random import Random

import numpy as np
import pytest
import sympy

import lightsout as lo
from lightsout.exercises import FunctionExercise, Question, ask


def matrix(random, rows, cols):
    return sympy.Matrix(rows, cols, lambda i, j: sympy.Rational(random.randint(-2, 2), 1 + j % 3))


def awkward(random, rows, cols):
    """Of any rank, 0 included."""
    rank = random.randint(0, min(rows, cols) + 2)
    return matrix(random, rows, rank) * matrix(random, rank, cols)


def nudged(random, vectors):
    """Combinations of the columns: perhaps too few or too many, perhaps with one entry changed."""
    count = max(1, vectors.cols + random.choice([-1, 0, 0, 0, 1]))
    answer = vectors * matrix(random, vectors.cols, count)
    answer[0, 0] += random.choice([0, 0, 0, sympy.Rational(1, 10**12)])
    return answer


def as_columns(length, vectors):
    return sympy.Matrix.hstack(sympy.zeros(length, 0), *vectors)


def bases(random, space):
    yield "none", not space.cols
    for _ in range(6):
        answer = nudged(random, space)
        is_basis = answer.cols == answer.rank() == space.cols == space.row_join(answer).rank()
        yield ", ".join(str(tuple(column)) for column in answer.T.tolist()), is_basis


def near(random, right):
    yield str(right.tolist()), True
    for other in [right.T.reshape(*right.shape), -right, right + matrix(random, *right.shape)]:
        yield str(other.tolist()), other == right


# An oracle gives a question, and answers with whether each is right.


def reduced_form(random):
    A = awkward(random, 3, 4)
    return ask("reduced_form", A), [*near(random, A.rref()[0]), (A, A.rref()[0] == A)]


def solutions(random):
    A, x = awkward(random, 3, 4), matrix(random, 4, 1)
    b = random.choice([A * x, matrix(random, 3, 1)])
    null, answers = as_columns(4, A.nullspace()), []
    for _ in range(6):
        point, directions = x + nudged(random, null)[:, 0], nudged(random, null)
        answer = point + directions * sympy.Matrix(sympy.symbols(f"t:{directions.cols}"))
        stays = A * point == b and (A * directions).is_zero_matrix
        answers.append((str(list(answer)), stays and directions.rank() == null.cols))
    return ask("solutions", A, b=b), [*answers, ("no solution", A.row_join(b).rank() > A.rank())]


def null_basis(random):
    A = awkward(random, 4, 3)
    return ask("null_basis", A), bases(random, as_columns(3, A.nullspace()))


def column_basis(random):
    A = awkward(random, 4, 3)
    return ask("column_basis", A), bases(random, as_columns(4, A.columnspace()))


def inverse(random):
    A = awkward(random, 3, 3)
    answers = near(random, A.inv()) if A.det() else [(sympy.eye(3), False)]
    return ask("inverse", A), [*answers, ("singular", not A.det())]


def determinant(random):
    A = awkward(random, *[random.randint(1, 4)] * 2)
    guesses = [A.det(), -A.det(), 0, A.det() / 2, A.det() + 1, sympy.prod(A.diagonal())]
    return ask("determinant", A), [(f"det A = {each}", each == A.det()) for each in guesses]


def with_a_rational_eigenvalue(random):
    P, B = sympy.Matrix([[1, 1, 0], [0, 1, 2], [1, 1, 1]]), matrix(random, 3, 3)
    B[1, 0] = B[2, 0] = 0
    return P * B * P.inv()


def eigenvalues(random):
    A = with_a_rational_eigenvalue(random)
    values = A.eigenvals(multiple=True)
    answers = [(str(values), True), (str(list(set(values))), True)]
    for other in [[-each for each in values], [values[0] + 1, *values[1:]], values[:1] * 3]:
        answers.append((str(other), sorted(map(str, other)) == sorted(map(str, values))))
    return ask("eigenvalues", A), answers


def eigenspace(random):
    A = with_a_rational_eigenvalue(random)
    value, _, vectors = random.choice(A.eigenvects())
    scale = 1 + sympy.I if not value.is_real else -3
    right = [tuple(sympy.simplify(scale * v)) for v in vectors]
    off = [(right[0][0] + 1, *right[0][1:]), *right[1:]]
    image = sympy.simplify((A - value * sympy.eye(3)) * sympy.Matrix(off).T)
    is_basis = image.is_zero_matrix and sympy.Matrix(off).rank() == len(off)
    answers = [(str(right), True), (str(off), is_basis), (str(right * 2), False)]
    return ask("eigenspace", A, value=value), answers


def least_squares(random):
    A, b = awkward(random, 4, 2), matrix(random, 4, 1)
    best = A.pinv() * b
    tries = [best, best + matrix(random, 2, 1), *(best + v for v in A.nullspace())]
    least = (A * best - b).norm()
    return ask("least_squares", A, b=b), [(list(x), (A * x - b).norm() == least) for x in tries]


def projection(random):
    A, b = awkward(random, 4, 3), matrix(random, 4, 1)
    p = A * A.pinv() * b
    tries = [p, b, b - p, p + A[:, 0], p + matrix(random, 4, 1)]
    return ask("projection", A, b=b), [(str(list(each)), each == p) for each in tries]


def orthonormal_basis(random):
    A = awkward(random, 4, 3)
    answers = [("none", A.is_zero_matrix)]
    for vectors in [A.columnspace(), A[:, ::-1].columnspace(), matrix(random, 4, 2).columnspace()]:
        Q = as_columns(4, sympy.GramSchmidt(vectors, orthonormal=True))
        for M in [Q, -Q, 2 * Q, Q.row_join(Q[:, :1])] if vectors else []:
            is_basis = (sympy.eye(M.cols), A * A.pinv()) == (M.T * M, M * M.T)
            answers.append((", ".join(str(tuple(column)) for column in M.T.tolist()), is_basis))
    return ask("orthonormal_basis", A), answers


def orthogonal_complement(random):
    A = awkward(random, 4, 3)
    return ask("orthogonal_complement", A), bases(random, as_columns(4, A.T.nullspace()))


def distance(random):
    A, b = awkward(random, 3, 2), matrix(random, 3, 1)
    gap = (b - A * A.pinv() * b).norm()
    return ask("distance", A, b=b), [(each, each == gap) for each in (gap, gap**2, b.norm(), -gap)]


def coordinates(random):
    A, x = matrix(random, 3, random.randint(1, 3)), matrix(random, 3, 1)
    if A.rank() < A.cols:
        return coordinates(random)
    x = x[: A.cols, :]
    b = random.choice([A * x, matrix(random, 3, 1)])
    answers = [(str(list(each)), A * each == b) for each in (x, -x, A.pinv() * b)]
    outside = [("not in the span", A.row_join(b).rank() > A.cols)] if A.cols < 3 else []
    return ask("coordinates", A, b=b), answers + outside


def is_eigenvalue(random):
    A, value = awkward(random, 3, 3) + sympy.eye(3) / 2, sympy.Rational(random.choice([1, 1, 3]), 2)
    space = as_columns(3, (A - value * sympy.eye(3)).nullspace())
    question = ask("is_eigenvalue", A, value=value)
    assert question.solution.startswith("yes") == bool(space.cols)
    _, *answers = bases(random, space)
    return question, [(f"{value} is an eigenvalue: {text}", holds) for text, holds in answers]


def diagonalise(random):
    size = random.randint(1, 4)
    P, M = matrix(random, size, size), matrix(random, size, size)
    if size > 2:  # repeated eigenvalues, and perhaps a pair of surds
        M = sympy.diag(M[:2, :2] * M[:2, :2].T, M[2:, 2:].upper_triangular())
        M[-1, -1] = M[-2, -2]
    A = P * M * P.inv() if P.det() else M
    pairs = A.eigenvects()
    if 0 < sum(times for value, times, _ in pairs if value.is_real) < size:
        return diagonalise(random)
    answers = [("no real eigenvalues", not pairs[0][0].is_real)]
    for value, times, vectors in pairs if pairs[0][0].is_real else []:
        basis = [tuple(v.applyfunc(sympy.radsimp)) for v in vectors]
        answers.append((f"no: λ = {value}, basis {basis}".replace(",)", ")"), len(basis) < times))
    if A.is_diagonalizable(reals_only=True):
        P, D = (each.applyfunc(sympy.radsimp) for each in A.diagonalize())
        for each in (D, D[::-1, ::-1], D + sympy.eye(size)):
            answers.append(({"P": P, "D": each}, each == D))
    question = ask("diagonalise", A)
    assert question.solution.startswith("yes") == A.is_diagonalizable(reals_only=True)
    return question, answers


def orthogonal_diagonalise(random):
    size = random.randint(1, 4)
    u = matrix(random, size, 1)
    A = u * u.T + random.randint(-2, 2) * sympy.eye(size)
    vectors = [v for _, _, space in A.eigenvects() for v in sympy.GramSchmidt(space, True)]
    Q = as_columns(size, vectors)
    tries = [Q, Q.T, -Q[:, ::-1], 2 * Q, sympy.eye(size)]
    return ask("orthogonal_diagonalise", A), [
        (M, sympy.eye(size) == M.T * M and (M.T * A * M).expand().is_diagonal()) for M in tries
    ]


def steady_state(random):
    size = random.randint(1, 5)
    counts = sympy.Matrix(size, size, lambda i, j: random.choice([0, 0, 1, 2]) + (i == 0) * j % 2)
    counts += sympy.diag(*[int(not any(counts[:, j])) for j in range(size)])
    M = counts * sympy.diag(*[1 / sum(counts[:, j]) for j in range(size)])
    q, *others = (M - sympy.eye(size)).nullspace()
    if others:
        return steady_state(random)
    tries = [q / sum(q), q, sympy.ones(size, 1) / size, 0 * q]
    return ask("steady_state", M), [(str(list(x)), M * x == x and sum(x) == 1) for x in tries]


ORACLES = [reduced_form, solutions, null_basis, column_basis, inverse, determinant]
ORACLES += [eigenvalues, eigenspace, least_squares, projection, orthonormal_basis]
ORACLES += [orthogonal_complement, distance, coordinates, is_eigenvalue, diagonalise]
ORACLES += [orthogonal_diagonalise, steady_state]


@pytest.mark.parametrize("oracle", ORACLES)
def test_each_kind_agrees_with_sympy(oracle):
    random, verdicts = Random(0), set()
    for _ in range(8 if oracle is eigenspace else 25):
        question, answers = oracle(random)
        for answer, is_right in [(question.solution, True), *answers]:
            feedback = lo.check(question, answer)
            assert bool(feedback) == bool(is_right), (question, answer, feedback)
            assert feedback.status != "wrong form" and (feedback or feedback.message), answer
            verdicts.add(bool(feedback))
        assert question.solution in repr(question.worked()) and question.html
        assert not any(map(question.unreadable, re.findall("“(.*?)”", question.form)))
    assert verdicts == {True, False}


@pytest.mark.parametrize("p", [2, 3, 5, 13])
def test_a_modulus_agrees_with_brute_force(p):
    random = Random(p)
    vectors = np.array(list(product(range(p), repeat=2)))
    for _ in range(12):
        A, b = vectors[random.choices(range(p * p), k=2)], random.choice(vectors)
        det = int(A[0, 0] * A[1, 1] - A[0, 1] * A[1, 0]) % p
        found = [x for x in vectors if not ((A @ x - b) % p).any()]
        values = {k for k in range(p) for v in vectors[1:] if not ((A @ v - k * v) % p).any()}
        system = ask("solutions", A, b=b, modulus=p)
        for x in [*found[:1], *vectors[:3]]:
            assert bool(system.check(x)) == (len(found) == 1 and (x == found[0]).all())
        assert bool(system.check("no solution")) == (not found)
        assert ask("determinant", A, modulus=p).solution == str(det)
        assert ask("eigenvalues", A, modulus=p).check(list(values))
        B = (
            pow(det, -1, p) * np.array([[A[1, 1], -A[0, 1]], [-A[1, 0], A[0, 0]]])
            if det
            else "none"
        )
        assert ask("inverse", A, modulus=p).check(B)
        kinds = ["reduced_form", "null_basis", "column_basis", "inverse", "determinant"]
        questions = [system, *(ask(kind, A, modulus=p) for kind in [*kinds, "eigenvalues"])]
        for question in [*questions, *(ask("eigenspace", A, value=k, modulus=p) for k in values)]:
            assert question.check(question.solution) and question.worked().html


@pytest.mark.parametrize("size", [3, 4, 6])
def test_eigenvalues_that_square_roots_do_not_give_are_asked_for_in_decimals(size):
    random, asked = Random(size), 0
    for _ in range(10):
        A = np.array(matrix(random, size, size).tolist(), float)
        question, values = ask("eigenvalues", A), np.linalg.eigvals(A)
        assert question.check(question.solution) and question.worked().html
        assert not question.check(values + 0.02)
        assert question.check([x.round(2) if is_rounded(x, question) else x for x in values])
        asked += "decimals" in question.task
    assert asked


def is_rounded(value, question):
    """Whether the solution has this eigenvalue to three decimals, and so not exactly."""
    return re.search(rf"(^|, |−){abs(value.real):.3f}(?!\d)", question.solution)


@pytest.mark.parametrize(
    ("rows", "solution"),
    [
        ("0 0 0 -6; 1 0 0 0; 0 1 0 5; 0 0 1 0", "√3, √2, −√2, −√3"),
        ("0 0 0 -1; 1 0 0 0; 0 1 0 -2; 0 0 1 0", "i, i, −i, −i"),
        ("0 0 343; 1 0 -147; 0 1 21", "7, 7, 7"),
        (".5 .25 .25; .5 0 .5; .25 .25 .5", "1, 1/4, −1/4"),
        ("√2/2 -√2/2; √2/2 √2/2", "√2/2 + i√2/2, √2/2 − i√2/2"),
        ("0 1 0; 0 0 1; 2 0 0", "1.260, −0.630 + 1.091i, −0.630 − 1.091i"),
    ],
)
def test_eigenvalues_are_exact_where_they_can_be(rows, solution):
    assert ask("eigenvalues", rows).solution == solution


@pytest.mark.parametrize(
    ("kind", "rows", "answer", "words"),
    [
        ("determinant", "2 4 1; 1 3 5; 3 1 1", "-44", "Only the sign"),
        ("determinant", "2 4 1; 1 3 5; 3 1 1", "22", "out by a factor of 2"),
        ("determinant", "2 4 1; 1 3 5; 3 1 1", "6", "product of the diagonal"),
        ("determinant", "2 4 1; 1 3 5; 3 1 1", "41", "below the pivot of column 1"),
        ("inverse", "1 2; 3 4", "4 -2; -3 1", "divide by −2"),
        ("inverse", "1 2; 3 4", "[-2 1; 3/2 -1/2]^T", "transpose"),
        ("inverse", "1 2; 2 4", "A is singular, since det A = 0", "✓ Right"),
        ("inverse", "1 2; 2 4", "singular: 1 0; 0 1", "give one answer"),
        ("inverse", "1 2; 2 4", "invertible", "give it too"),
        ("null_basis", "1 0; 0 1", "basis = ∅", "✓ Right"),
        ("null_basis", "1 0; 0 1", "{0}", "Is 0 your basis, or the whole subspace?"),
        ("null_basis", "1 0; 0 1", "(0, 0)", "no basis holds 0"),
        ("column_basis", "1 2; 2 4; 3 7", "(1, 2), (2, 4), (3, 7)", "has 3 entries"),
        ("eigenvalues", "2 0 0; 0 3 1; 0 0 3", "2, 2, 3", "do not repeat in that way"),
        ("eigenvalues", "1 1; 1 0", "1.618, -0.618", "If you have rounded"),
        ("eigenvalues", "1 1; 1 0", [(1 + 5**0.5) / 2, (1 - 5**0.5) / 2], "✓ Right"),
        ("eigenvalues", "1 4; 2 3", "5 or -1 or 1", "no more than 2"),
        ("eigenvalues", "1 4; 2 3", "λ1 = 5, λ1 = -1", "not the same"),
        ("eigenvalues", "2 1; 0 2", "2 (multiplicity 1)", "add up to 1: they must make 2"),
        ("eigenvalues", "0 0 2; 1 0 0; 0 1 0", "λ ≈ 1.26, -0.63 ± 1.09i", "✓ Right"),
        ("eigenvalues", "1 4; 2 3", "5 – 1", "one number or two?"),
        ("eigenvalues", "1 4; 2 3", "λ ≈ 5, -1", "say what it is"),
        ("inverse", "1 1; 0 1", "v1 = (1, -1), v2 = (0, 1)", "a row or a column?"),
        ("column_basis", "1 2 0; 2 4 1", "columns 1 and 3", "✓ Right"),
        ("column_basis", "1 2; 2 4", "columns 1 and 2", "not independent"),
    ],
)
def test_feedback_helps_to_find_the_slip(kind, rows, answer, words):
    assert words in repr(lo.check(ask(kind, rows), answer))


def test_an_eigenvalue_may_be_said_again_beside_its_vector():
    question = ask("eigenspace", "1 4; 2 3", value=5)
    assert question.check("λ = 5, v = (1, 1)") and question.check("(2, 2) for λ = 5")
    assert "but λ is 5" in question.check("λ = -1, v = (1, 1)").message


def test_an_odd_modulus_has_fractions_as_well_as_rows():
    question = ask("inverse", "1 2; 3 4", modulus=5)
    assert all(map(question.check, ["31/42", "3 1 / 4 2", "-1/2 [4 -2; -3 1]", "-2 1; 3/2 -1/2"]))
    assert not ask("eigenvalues", "0 4; 1 0", modulus=5).check("2/3")


def test_worked_steps_are_written_as_on_paper():
    assert "it is λ² − λ." in repr(ask("eigenvalues", "1 1; 0 0").worked())
    assert "A: 1 2; 1 2" in ask("inverse", "1 2; 1 2").prompt
    assert "A: 12 / 12" in ask("inverse", "1 2; 1 2", modulus=3).prompt


@pytest.mark.parametrize(
    ("kind", "rows", "options", "cause"),
    [
        ("rank", "1", {}, "no kind 'rank': choose from reduced_form"),
        ("inverse", "1 2 3", {}, "1×3: inverse needs a square one"),
        ("inverse", np.eye(13), {}, "keep to 12 a side"),
        ("eigenvalues", np.eye(7), {}, "keep to 6 a side"),
        ("inverse", "1", {"b": "1"}, "leave out b="),
        ("inverse", "1", {"modulus": 4}, "give a prime modulus"),
        ("inverse", "i", {}, "is not real"),
        ("inverse", np.random.default_rng(0).random((4, 4)), {}, "too long to type"),
        ("solutions", "1 2", {}, "needs b"),
        ("solutions", "1 2", {"b": "1 2"}, "give b one number for each"),
        ("least_squares", "1; 1", {"b": "1 0", "modulus": 2}, "leave out the modulus"),
        ("projection", "1; 1", {"b": "1 0", "modulus": 2}, "leave out the modulus"),
        ("orthonormal_basis", "1; 1", {"modulus": 3}, "leave out the modulus"),
        ("orthonormal_basis", "1; 1 + √2", {}, "roots of roots"),
        ("diagonalise", "1 0; 0 1", {"modulus": 3}, "leave out the modulus"),
        ("diagonalise", "0 1 0; 0 0 1; 2 0 0", {}, "Square roots do not give"),
        ("diagonalise", "0 1 0; 0 0 1; 1 0 0", {}, "all real, or none"),
        ("orthogonal_diagonalise", "1 2; 3 4", {}, "give a symmetric matrix"),
        ("orthogonal_diagonalise", "1 1; 1 0", {}, "roots of roots"),
        ("steady_state", "1/2 1/2; 1/4 3/4", {}, "put ^T after it"),
        ("steady_state", "2 1; -1 0", {}, "no entry is negative"),
        ("steady_state", "1 0; 0 1", {}, "many steady states"),
        ("coordinates", "1 2; 2 4", {"b": "1 2"}, "dependent"),
        ("distance", "1; √2", {"b": "1 2"}, "is no fraction"),
        ("is_eigenvalue", "0 -1; 1 0", {"value": "i"}, "is no fraction"),
        ("eigenspace", "1 4; 2 3", {"value": 2}, "They are 5, −1"),
    ],
)
def test_a_question_that_cannot_be_asked_is_told_why(kind, rows, options, cause):
    with pytest.raises((TypeError, ValueError)) as refusal:
        ask(kind, rows, **options)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (Question(np.array([1.0, 1.0])), ["1, 1", [1, 1]], ["3, 1", [3, 1], [0.5, 1], "-1, 1"]),
        (Question([1 / 5, 2 / 5]), ["1/5, 2/5", "(1/5)(1, 2)", [0.2, 0.4]], ["2/5, 1/5", [1, 2]]),
        (
            Question(np.array([Fraction(1, 3)] * 2)),
            ["1/3 1/3", [Fraction(1, 3)] * 2],
            ["0.33 0.33"],
        ),
        (Question(2**0.5), ["√2", 2**0.5], ["1.41"]),
        (Question([[1, 2], [3, 4]]), ["[1 3; 2 4]^T"], ["1 3; 2 4"]),
        (Question([1, 2], modulus=3), ["12", "1, -1", [4, 2]], ["21", [1, 1]]),
    ],
)
def test_a_question_is_in_ordinary_numbers_unless_it_has_a_modulus(question, right, wrong):
    assert [lo.check(question, answer).status for answer in right] == ["right"] * len(right)
    assert [lo.check(question, answer).status for answer in wrong] == ["wrong"] * len(wrong)


def test_a_function_is_told_of_a_missing_remainder_only_if_it_has_a_modulus():
    real, binary = (FunctionExercise(lambda: np.ones(2), [()], modulus=m) for m in (None, 2))
    assert lo.check(real, lambda: [3, 1]).status == "wrong"
    assert "% 2 missing" in lo.check(binary, lambda: [3, 1]).message


def test_feedback_shows_what_was_read():
    feedback = lo.check(ask("inverse", "2 0; 0 1"), "1/2 [1 0; 2 0]^T")
    assert "Read as: [1/2 1; 0 0]" in repr(feedback) and feedback.reading.html in feedback.html
