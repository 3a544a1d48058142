"""The exact judges, against SymPy, on answers that are right and that are nearly so."""

from random import Random

import pytest
import sympy

from lightsout.judging.pencil import basis_of, solution_of


def matrix(random, rows, cols):
    return sympy.Matrix(rows, cols, lambda i, j: sympy.Rational(random.randint(-2, 2), 1 + j % 3))


def nudged(random, vectors):
    """Combinations of the columns: perhaps too few or too many, perhaps with one entry changed."""
    count = max(1, vectors.cols + random.choice([-1, 0, 0, 0, 1]))
    answer = vectors * matrix(random, vectors.cols, count)
    answer[0, 0] += random.choice([0, 0, 0, sympy.Rational(1, 10**12)])
    return answer


@pytest.mark.parametrize("seed", range(8))
def test_a_basis_passes_exactly_when_it_is_one(seed):
    random, verdicts = Random(seed), set()
    space = sympy.Matrix.hstack(*matrix(random, 4, 2 + seed % 2).columnspace())
    question = basis_of(space.T, "the space")
    for _ in range(30):
        answer = nudged(random, space)
        is_basis = answer.cols == answer.rank() == space.cols == space.row_join(answer).rank()
        assert bool(question.check(answer.T)) == is_basis
        verdicts.add(is_basis)
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", range(8))
def test_a_parametric_form_passes_exactly_when_it_gives_every_solution(seed):
    random, verdicts = Random(seed), set()
    A, x = matrix(random, 2, 4), matrix(random, 4, 1)
    question, null = solution_of(A, A * x), sympy.Matrix.hstack(*A.nullspace())
    assert question.check(question.solution)
    for _ in range(30):
        point, directions = x + nudged(random, null)[:, 0], nudged(random, null)
        answer = point + directions * sympy.Matrix(sympy.symbols(f"t:{directions.cols}"))
        stays = A * point == A * x and (A * directions).is_zero_matrix
        is_right = stays and directions.rank() == null.cols
        assert bool(question.check(list(answer))) == is_right
        verdicts.add(is_right)
    assert verdicts == {True, False}
