"""Skills with lengths and right angles. Most are built from their answers, to keep numbers tidy."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from ...algebra.gram_schmidt import orthogonal_basis, tidied
from ...algebra.row_operations import null_basis, particular_solution, rank
from ...dice import Dice
from ...judging.deals import Deal, skill
from ...judging.kinds import orthonormal, projections, systems
from ...judging.kinds.common import with_and
from ...judging.kinds.coordinates import named_columns
from ...notation import Array
from ...notation.answers.numbers import read_matrix
from ...notation.exact import written
from ...notation.narration import numbered
from .dealing import first, numbers, one_of

ENTRIES, SCALARS = (-2, -1, -1, 0, 1, 1, 1, 2, 2, 3), (-2, -1, 1, 2)
DIRECTIONS = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2)]


def _independent(dice: Dice, length: int, count: int) -> Array:
    """Columns, none of them along an axis."""

    def is_fair(A: Array) -> bool:
        return np.count_nonzero(A, axis=0).min() > 1 and rank(A.astype(object), None) == count

    return first(lambda: numbers(dice, ENTRIES, length, count), is_fair)


def _with_a_dependent(dice: Dice, A: Array) -> Array:
    return np.column_stack([A, A @ numbers(dice, (-1, 1, 2), A.shape[1])])


def _across(dice: Dice, A: Array) -> Array:
    """A whole vector that is orthogonal to the columns, and is not 0."""
    normals = np.array([tidied(v) for v in null_basis(read_matrix(A.T), None)])
    return tidied(numbers(dice, SCALARS, len(normals)) @ normals).astype(int)


def _about_a_span(question: Deal, A: Array, task: str, *lines: str) -> Deal:
    """The same question, with the columns of A as named vectors."""
    span = f"W is the span of {with_and(numbered('v', A.shape[1]))}."
    return replace(
        question, task=f"{span} {task}", lines=[*named_columns("v", A), *lines], given=()
    )


@skill("An orthogonal complement")
def orthogonal_complement(dice: Dice) -> Deal:
    length, count = [(3, 1), (3, 2), (3, 2), (4, 2), (4, 2), (4, 3)][dice.below(6)]
    twist = dice.below(4)

    def is_tidy(A: Array) -> bool:
        entries = np.ravel(null_basis(read_matrix(A.T), None))
        return all(abs(each.numerator) <= 9 and each.denominator <= 3 for each in entries)

    A = first(lambda: _independent(dice, length, count), is_tidy)
    A = read_matrix(_with_a_dependent(dice, A) if twist == 0 and count < 3 else A)
    return _about_a_span(projections.complement(A), A, "Find a basis of its orthogonal complement.")


@skill("A projection")
def projection(dice: Dice) -> Deal:
    length, count = [(2, 1), (3, 1), (3, 2), (3, 2), (3, 2), (4, 2)][dice.below(6)]
    twist = dice.below(10)

    def roll() -> tuple[Array, Array]:
        """One b in ten is inside the subspace, and one is orthogonal to it."""
        A = _independent(dice, length, count)
        inside, across = A @ numbers(dice, SCALARS, count), _across(dice, A)
        anywhere = numbers(dice, range(-4, 6), length) if count == 1 else inside + across
        return A, {0: inside, 1: across}.get(twist, anywhere)

    def is_fair(pair: tuple[Array, Array]) -> bool:
        return bool(0 < abs(pair[1]).max() <= 9)

    A, b = first(roll, is_fair)
    A, b = read_matrix(A), read_matrix(b)[0]
    question, wanted = projections.projection(A, b), "the orthogonal projection of b onto W"
    if dice.below(4) == 0:
        question, wanted = projections.distance(A, b), "the distance from b to W"
    return _about_a_span(question, A, f"Find {wanted}.", f"b = {written(b)}")


@skill("Gram–Schmidt")
def gram_schmidt(dice: Dice) -> Deal:
    length, count = [(3, 2), (3, 2), (4, 2), (4, 3)][dice.below(4)]
    has_a_dependent = count == 2 and dice.below(3) == 0

    def roll() -> Array:
        if count == 3:  # few triples are tidy, unless their entries are small
            return numbers(dice, (-1, 0, 1, 1, 1, 2), length, count)
        return _independent(dice, length, count)

    def is_fair(A: Array) -> bool:
        if not all(u @ v for u, v in combinations(A.T, 2)) or np.count_nonzero(A, axis=1).min() < 1:
            return False
        basis = orthogonal_basis(read_matrix(A.T))
        return len(basis) == count and all(1 < v @ v <= 45 for v in basis)

    A = first(roll, is_fair)
    A = read_matrix(_with_a_dependent(dice, A) if has_a_dependent else A)
    task = "Use the Gram–Schmidt process to find an orthonormal basis of W."
    return _about_a_span(orthonormal.orthonormal_basis(A), A, task)


@skill("Least squares")
def least_squares(dice: Dice) -> Deal:
    rows, twist = 3 + dice.below(2), dice.below(8)

    def roll_points() -> Array:
        xs = np.array(sorted(dice.choose(rows, 5))) - dice.below(3)
        return np.column_stack([xs**0, xs, numbers(dice, range(-2, 7), rows)])

    def roll_system() -> Array:
        """One in four has dependent columns, and so many solutions."""
        A = _independent(dice, rows, 1 if twist == 4 else 2)
        A = _with_a_dependent(dice, A) if twist == 4 else A
        return np.column_stack([A, numbers(dice, range(-4, 7), rows)])

    def is_fair(system: Array) -> bool:
        A, b = system[:, :2], system[:, 2]
        x = particular_solution((A.T @ A).astype(object), (A.T @ b).astype(object), None)
        assert x is not None  # the normal equations always have a solution
        return bool(x.any() and (A @ x - b).any()) and max(each.denominator for each in x) <= 6

    if twist < 4:
        return systems.line_of_best_fit(read_matrix(first(roll_points, is_fair)[:, 1:]))
    system = read_matrix(first(roll_system, is_fair))
    return systems.least_squares(system[:, :2], system[:, 2])


@skill("Diagonalising a symmetric matrix")
def orthogonal_diagonalising(dice: Dice) -> Deal:
    twist = dice.below(5)
    size, is_repeated = (2, False) if twist < 2 else (3, twist == 2)
    # Chosen once, or (1, 1) would be the commonest by far, as its matrices are the smallest.
    flat = np.array(one_of(dice, DIRECTIONS))

    def roll() -> tuple[Array, list[int]]:
        """Adding auuᵀ to cI moves the eigenvalue of u, and of no vector orthogonal to it."""
        u = flat if size == 2 else numbers(dice, SCALARS, 3)
        v = np.cross(u, numbers(dice, (-1, 0, 1), 3)) if size == 3 and not is_repeated else 0 * u
        u, v = (each // max(1, np.gcd.reduce(each)) for each in (u, v))
        (a, b), c = numbers(dice, SCALARS, 2), dice.below(9) - 4
        A = c * np.eye(size, dtype=int) + a * np.outer(u, u) + b * np.outer(v, v)
        return A, sorted({c, c + a * (u @ u), c + b * (v @ v)})

    def is_fair(pair: tuple[Array, list[int]]) -> bool:
        A, values = pair
        is_small = abs(A).max() <= 9 and max(map(abs, values)) <= 12
        return is_small and len(values) == size - is_repeated

    A, values = first(roll, is_fair)
    question = orthonormal.orthogonal_diagonalising(read_matrix(A))
    if size == 2:
        return question
    told = f"The eigenvalues of A are {with_and(map(written, values))}."
    return replace(question, task=f"{told} {question.task}")
