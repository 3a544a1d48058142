"""Row operations as a student chooses them, and as far as echelon form.

This is Gaussian elimination with no scaling and no clearing upwards.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from .aliases import Array
from .row_operations import reciprocal, remainder


class Swap(NamedTuple):
    row: int
    other: int


class Replacement(NamedTuple):
    """The row becomes this combination of the rows, in which its own scalar is not 0."""

    row: int
    scalars: Array


Operation = Swap | Replacement


def applied(operations: Iterable[Operation], matrix: Array, modulus: int | None) -> Array:
    matrix = matrix.copy()
    for operation in operations:
        if isinstance(operation, Swap):
            matrix[[operation.row, operation.other]] = matrix[[operation.other, operation.row]]
        else:
            matrix[operation.row] = remainder(operation.scalars @ matrix, modulus)
    return matrix


def to_echelon(matrix: Array, unknowns: int, modulus: int | None) -> Iterator[list[Operation]]:
    """The operations for each of the first `unknowns` columns that needs any."""
    identity, row = np.eye(len(matrix), dtype=matrix.dtype), 0
    for col in range(unknowns):
        below = [each for each in range(row, len(matrix)) if matrix[each, col]]
        if not below:
            continue
        operations: list[Operation] = [Swap(row, below[0])] if below[0] != row else []
        over_pivot = reciprocal(matrix[below[0], col], modulus)
        for other in below[1:]:
            scalars = identity[other] - matrix[other, col] * over_pivot * identity[row]
            operations.append(Replacement(other, remainder(scalars, modulus)))
        if operations:
            yield operations
        matrix, row = applied(operations, matrix, modulus), row + 1


def leading_columns(matrix: Array) -> list[int]:
    """Where each row that is not 0 has its first entry that is not 0.

    >>> leading_columns(np.array([[0, 2], [0, 0], [3, 1]]))
    [1, 0]
    """
    return [int(np.flatnonzero(row)[0]) for row in matrix if np.count_nonzero(row)]
