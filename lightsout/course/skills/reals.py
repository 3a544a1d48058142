"""Skills in ordinary linear algebra. Each matrix is built from its answer, to keep numbers tidy."""

from dataclasses import replace
from math import isqrt

import numpy as np

from ...dice import Dice
from ...judging.deals import Deal, skill
from ...judging.kinds import matrices
from ...judging.kinds.asking import ask
from ...notation import Array
from ...notation.exact import written
from .dealing import adjugate, first, numbers

SMALL, MEDIUM = (-2, -1, 1, 2), (-3, -2, -1, 1, 2, 3, 4)


def _is_tidy(*matrices: Array) -> bool:
    return all(abs(matrix).max() <= 9 for matrix in matrices)


def _triangles(dice: Dice) -> tuple[Array, Array]:
    """A lower and an upper triangle, with 1s on their diagonals."""
    entries, identity = numbers(dice, SMALL, 3, 3), np.eye(3, dtype=int)
    return np.tril(entries, -1) + identity, np.triu(entries, 1) + identity


@skill("A matrix product")
def product(dice: Dice) -> Deal:
    A, B = numbers(dice, (0, *MEDIUM), 2, 3), numbers(dice, MEDIUM, 3, 2)
    return matrices.product(A, B)


@skill("A parametric solution")
def parametric(dice: Dice) -> Deal:
    def roll() -> Array:
        """The second pivot is 2 or 3, and the third equation follows from the others."""
        top, second = numbers(dice, MEDIUM, 2, 4)
        top[0], second[:2] = 1, (0, 2 + dice.below(2))
        return np.asarray(_triangles(dice)[0][:, :2] @ [top, second])

    def is_fair(system: Array) -> bool:
        second = system[1] - system[1, 0] * system[0]
        return _is_tidy(system) and bool(second[2] % second[1])

    system = first(roll, is_fair)
    return replace(
        ask("solutions", system[:, :-1], b=system[:, -1]),
        task="Find all the real solutions of this system, in parametric form.",
        form="Answer like “(1, 0, 2) + t(-1/5, 3, 1)” or “1 - t/5, 3t, 2 + t”.",
        others="or any point of it, and any non-zero multiple of its direction",
    )


@skill("An inverse")
def inverse(dice: Dice) -> Deal:
    def roll() -> tuple[Array, Array]:
        """With a determinant of 1, the inverse is the adjugate."""
        A = np.matmul(*_triangles(dice))
        return A, adjugate(A)

    A, _ = first(roll, lambda pair: _is_tidy(*pair))
    return replace(ask("inverse", A), form="Give its rows, like “1 0 -2; 0 3 1; 4 0 1”.")


@skill("A determinant")
def determinant(dice: Dice) -> Deal:
    swaps = dice.below(2)

    def roll() -> tuple[Array, Array]:
        lower, upper = _triangles(dice)
        lower[1, 0] *= 1 - swaps
        np.fill_diagonal(upper, [1 + dice.below(2), *numbers(dice, (-4, *MEDIUM, 5), 2)])
        return lower, upper

    lower, upper = first(roll, lambda pair: _is_tidy(np.matmul(*pair)))
    A = (lower @ upper)[[swaps, 1 - swaps, 2]]
    return replace(ask("determinant", A), task="Find the determinant of A, by row operations.")


@skill("Eigenvalues")
def eigenvalues(dice: Dice) -> Deal:
    def gap(A: Array) -> int:
        """How far apart they are, if they are whole numbers, and otherwise 0."""
        discriminant = max(0, int((A[0, 0] - A[1, 1]) ** 2 + 4 * A[0, 1] * A[1, 0]))
        return isqrt(discriminant) if isqrt(discriminant) ** 2 == discriminant else 0

    A = first(lambda: numbers(dice, (-4, *MEDIUM, 5), 2, 2), gap)
    return replace(
        ask("eigenvalues", A),
        task="Find both eigenvalues of A.",
        form="Answer like “3, -1/2”.",
        others="in either order",
    )


@skill("An eigenvector")
def eigenvector(dice: Dice) -> Deal:
    value, [v1, v2] = int(numbers(dice, MEDIUM, 1)[0]), numbers(dice, (-3, *SMALL, 3), 2)

    def roll() -> Array:
        lower, upper = _triangles(dice)
        left = lower[:, :2] @ upper[:2, :2]
        return np.column_stack([left, -left @ [v1, v2]])

    shifted = first(roll, lambda shifted: _is_tidy(shifted, shifted + value * np.eye(3)))
    return replace(
        ask("eigenspace", shifted + value * np.eye(3, dtype=int), value=value),
        task=f"One eigenvalue of A is {written(value)}. Find an eigenvector for it.",
        form="Answer like “(1, -7, 3/7)”.",
    )
