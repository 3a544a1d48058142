"""Elimination as it is done on paper, one visible step at a time.

This is Gauss-Jordan elimination (cp-algorithms.com, "Gauss method for solving system of linear
equations"). A `modulus` is a prime, or None for an array of `Fraction`s and surds.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, Literal, NamedTuple

import numpy as np

from .aliases import Array


class Step(NamedTuple):
    """What was done in column `col`, with the pivot's `row` and the `others`, and the result.

    `factors` holds what the row was scaled by, or the multiple of it that each other row gained.
    """

    action: Literal["swap", "scale", "clear", "free"]
    col: int
    row: int
    others: list[int]
    factors: list[Any]
    matrix: Array


def remainder(values: Any, modulus: int | None) -> Any:
    return values % modulus if modulus else values


def reciprocal(value: Any, modulus: int | None) -> Any:
    return pow(int(value), -1, modulus) if modulus else Fraction(1) / value


def steps(
    matrix: Array, modulus: int | None = 2, attached: int = 1, *, echelon: bool = False
) -> Iterator[Step]:
    """Reduce every column but the last `attached`, which are right-hand sides.

    For `echelon` form, no row is scaled and nothing above a pivot is cleared.

    >>> [step.action for step in steps(np.array([[0, 0, 1], [2, 1, 0]]), 3)]
    ['swap', 'scale', 'clear', 'free']
    """
    matrix, row = matrix.copy(), 0
    for col in range(matrix.shape[1] - attached):
        nonzero = np.flatnonzero(matrix[:, col]).tolist()
        below = [each for each in nonzero if each >= row]
        if not below:
            yield Step("free", col, row, [], [], matrix.copy())
            continue
        if below[0] != row:
            matrix[[row, below[0]]] = matrix[[below[0], row]]
            yield Step("swap", col, row, below[:1], [], matrix.copy())
        if (pivot := matrix[row, col]) != 1 and not echelon:
            factor = reciprocal(pivot, modulus)
            matrix[row] = remainder(matrix[row] * factor, modulus)
            yield Step("scale", col, row, [], [factor], matrix.copy())
        others = below[1:] if echelon else [each for each in nonzero if each != below[0]]
        factors = remainder(-matrix[others, col], modulus)
        if echelon:
            factors = remainder(factors * reciprocal(pivot, modulus), modulus)
        matrix[others] = remainder(matrix[others] + np.outer(factors, matrix[row]), modulus)
        yield Step("clear", col, row, others, factors.tolist(), matrix.copy())
        row += 1


def is_reduced(
    matrix: Array, modulus: int | None = 2, attached: int = 1, *, echelon: bool = False
) -> bool:
    """Whether elimination has nothing left to do."""
    remaining = steps(matrix, modulus, attached, echelon=echelon)
    return not any(step.others or step.factors for step in remaining)


def contradictions(augmented: Array) -> list[int]:
    """The rows that say that 0 is some other number."""
    return [i for i, row in enumerate(augmented) if row[-1] and not np.count_nonzero(row[:-1])]


def reduced(matrix: Array, modulus: int | None) -> tuple[Array, list[int]]:
    """The reduced form, and its pivot columns."""
    done = list(steps(matrix, modulus, attached=0))
    return done[-1].matrix, [step.col for step in done if step.action == "clear"]


def rank(matrix: Array, modulus: int | None) -> int:
    return len(reduced(matrix, modulus)[1])


def null_vector(form: Array, pivots: list[int], free: int, modulus: int | None) -> Array:
    """The solution of Rx = 0 in which this free variable is 1 and the others are 0."""
    vector = np.zeros(form.shape[1], form.dtype)
    vector[free] = 1
    vector[pivots] = remainder(-form[: len(pivots), free], modulus)
    return vector


def null_basis(matrix: Array, modulus: int | None) -> list[Array]:
    form, pivots = reduced(matrix, modulus)
    free = [col for col in range(form.shape[1]) if col not in pivots]
    return [null_vector(form, pivots, col, modulus) for col in free]


def determinant(matrix: Array, modulus: int | None = None) -> Any:
    """Of a square array of exact numbers."""
    value = Fraction(1)
    for step in steps(matrix.astype(object), None, attached=0):
        if step.action == "free":
            return Fraction(0)
        if step.action != "clear":
            value /= step.factors[0] if step.action == "scale" else -1
    return remainder(value, modulus)


def inverse(matrix: Array, modulus: int | None) -> Array | None:
    """None if the matrix is singular."""
    size = len(matrix)
    form, pivots = reduced(np.column_stack([matrix, np.eye(size, dtype=int)]), modulus)
    return form[:, size:] if pivots[-1] < size else None


def particular_solution(matrix: Array, b: Array, modulus: int | None) -> Array | None:
    """The solution whose free variables are 0, or None if there is no solution."""
    form, pivots = reduced(np.column_stack([matrix, b]), modulus)
    if matrix.shape[1] in pivots:
        return None
    solution = np.zeros(matrix.shape[1], form.dtype)
    solution[pivots] = form[: len(pivots), -1]
    return solution
