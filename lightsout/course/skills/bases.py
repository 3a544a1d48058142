"""Skills in changing a basis. Each question is built from its answer, to keep numbers tidy."""

from dataclasses import replace

import numpy as np

from ...dice import Dice
from ...judging.deals import Deal, skill
from ...judging.kinds import coordinates as kinds
from ...judging.kinds.diagonalising import diagonalise
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.exact import written_sum
from ...notation.narration import numbered
from .dealing import different, first, numbers, whole_determinant, with_form

ENTRIES, SCALARS = (-2, -1, 0, 1, 1, 2, 3), (-3, -2, -1, 1, 2, 3, 4)
EIGENVALUES = (-3, -2, -1, 0, 1, 2, 3, 4, 5)


def _basis(dice: Dice, size: int, largest_determinant: int = 3) -> Array:
    """It has few 0s and is not symmetric, so that rows for columns is a mistake that shows."""

    def is_fair(P: Array) -> bool:
        is_general = int(np.sum(P == 0)) < size and not np.array_equal(P, P.T)
        return is_general and 0 < abs(whole_determinant(P)) <= largest_determinant

    return first(lambda: numbers(dice, ENTRIES, size, size), is_fair)


def _in_a_plane(dice: Dice) -> Deal:
    """One time in three, v is just outside it."""
    P, scalars = _basis(dice, 3)[:, :2], numbers(dice, SCALARS, 2)
    miss = np.zeros(3, int)
    if not dice.below(3):
        miss[np.flatnonzero(np.cross(*P.T))[-1]] = numbers(dice, (-2, -1, 1, 2), 1)[0]
    return kinds.coordinates(read_matrix(P), read_vector(P @ scalars + miss))


def _two_bases(dice: Dice) -> tuple[Array, Array]:
    def roll() -> tuple[Array, Array]:
        Q = _basis(dice, 2)
        return Q @ _basis(dice, 2), Q

    P, Q = first(roll, lambda pair: abs(pair[0]).max() <= 7)
    return read_matrix(P), read_matrix(Q)


@skill("Coordinates")
def coordinates(dice: Dice) -> Deal:
    way = dice.below(8)
    if way < 2:
        return _in_a_plane(dice)
    if way == 2:
        return kinds.change_of_basis(*_two_bases(dice))
    if way == 3:
        return kinds.in_another_basis(*_two_bases(dice), read_vector(numbers(dice, SCALARS, 2)))
    size = 2 + dice.below(2)
    P, scalars = read_matrix(_basis(dice, size)), read_vector(numbers(dice, SCALARS, size))
    return kinds.from_coordinates(P, scalars) if way == 4 else kinds.coordinates(P, P @ scalars)


def _disguised(dice: Dice, M: Array, largest_determinant: int) -> tuple[Array, Array] | None:
    """A = PMP⁻¹ and P, if a new basis makes A of small whole numbers, and not triangular."""
    P = _basis(dice, len(M), largest_determinant)
    if (A := with_form(M, P)) is None:
        return None
    is_mixed = np.triu(A, 1).any() and np.tril(A, -1).any() and (A != M).any()
    return (A, P) if is_mixed and abs(A).max() <= 9 else None


@skill("The matrix of a map in a basis")
def matrix_in_a_basis(dice: Dice) -> Deal:
    way, is_diagonal = dice.below(6), not dice.below(5)
    found = None
    while found is None:
        M = np.diag(numbers(dice, SCALARS, 2)) if is_diagonal else numbers(dice, ENTRIES, 2, 2)
        found = _disguised(dice, M, 3)
    A, P, M = map(read_matrix, (*found, M))
    if way < 2:
        return kinds.matrix_in_basis(A, P)
    if way < 4:
        formula = ", ".join(written_sum(zip(row, "xy", strict=True)) for row in A)
        task = f"Find the matrix of the linear map T(x, y) = ({formula}) relative to the basis B."
        return replace(kinds.matrix_in_basis(A, P), task=task, given=[])
    if way == 4:
        return kinds.standard_matrix(M, P)
    pairs = zip(numbered("b", 2), M.T, strict=True)
    images = " and ".join(f"T({b}) = {kinds.combination(column, 'b')}" for b, column in pairs)
    task = f"B is a basis, and the linear map T has {images}. Find the standard matrix of T."
    return replace(kinds.standard_matrix(M, P), task=task, given=[])


def _simplest_forms(a: int, b: int, c: int) -> list[list[list[int]]]:
    """Each case, as often as it is dealt. A 1 above the diagonal costs an eigenvector."""
    return [
        *3 * [[[a, 0], [0, b]]],
        *2 * [[[a, 1], [0, a]]],
        [[a, -1], [1, a]],  # no real eigenvalue
        [[a, 0, 0], [0, b, 0], [0, 0, c]],
        *4 * [[[a, 0, 0], [0, a, 0], [0, 0, b]]],
        *2 * [[[a, 1, 0], [0, a, 0], [0, 0, b]]],
        [[a, 1, 0], [0, a, 0], [0, 0, a]],
    ]


@skill("Diagonalise, or show that you cannot")
def diagonalisable(dice: Dice) -> Deal:
    case, found = dice.below(len(_simplest_forms(0, 0, 0))), None
    while found is None:
        values = different(dice, 3, EIGENVALUES)
        found = _disguised(dice, np.array(_simplest_forms(*values)[case]), 2)
    A, _ = found
    return diagonalise(read_matrix(A), tells_polynomial=len(A) == 3)
