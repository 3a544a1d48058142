"""Elementary matrices: doing row operations, or undoing them, by multiplying on the left."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...algebra.echelon import Operation, Replacement, Swap, applied
from ...notation import Array
from ...notation.answers.numbers import read_matrix
from ...notation.answers.operations import Operations
from ...notation.exact import written, written_sum
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import exactly, inverted, shown
from .matrices import INVERSE, rows_form

PRODUCT = r"(e\d){2,3}|(elementary|permutation)matrix[a-z]?"
INVERSE_PRODUCT = rf"{INVERSE}|(e\d){{2,3}}\^-1|(e\d\^-1){{1,3}}"
TRANSPOSED = "That is the transpose. Do each operation to the rows of I, and not to its columns."


def matrix_of(operations: Sequence[Operation], size: int) -> Array:
    return applied(operations, np.eye(size, dtype=object), None)


def doing(operations: Sequence[Operation], size: int) -> Deal:
    E, backwards = matrix_of(operations, size), matrix_of(operations[::-1], size)
    task = f"Find the one {size}×{size} matrix E that does these row operations, from the left."
    if len(operations) == 1:
        task = f"Find the {size}×{size} elementary matrix of this row operation."
    slips = {
        "That is the wrong order. In a product, the first to act is on the right.": backwards,
        "That is the inverse: it undoes what it should do.": inverted(E),
    }
    start = "The matrix of any row operations is what they make of I."
    return _deal(task, operations, operations, size, slips, start, PRODUCT)


def undoing(operations: Sequence[Operation], size: int) -> Deal:
    opposites = [_opposite(operation, size) for operation in operations]
    what, start = "elementary matrix of this row operation", "Do the opposite operation to I."
    if len(operations) > 1:
        what = "matrix that does these row operations"
        start = "Do the opposite operations to I, undoing the last one first."
    slips = {
        "That is E itself. Its inverse must undo it.": matrix_of(operations, size),
        "That is the wrong order. Undo the last operation first.": matrix_of(opposites, size),
    }
    task = f"E is the {size}×{size} {what}. Find E⁻¹."
    return _deal(task, operations, opposites[::-1], size, slips, start, INVERSE_PRODUCT)


def _opposite(operation: Operation, size: int) -> Operation:
    if isinstance(operation, Swap):
        return operation
    return Replacement(operation.row, inverted(matrix_of([operation], size))[operation.row])


def _deal(
    task: str,
    asked: Sequence[Operation],
    done: Sequence[Operation],
    size: int,
    slips: dict[str, Array],
    start: str,
    called: str,
) -> Deal:
    """Its answer is what the operations that are `done` make of I."""
    E = matrix_of(done, size)

    def judge(answer: Array) -> Feedback | None:
        for i in np.flatnonzero((answer != E).any(axis=1)):
            made = written_sum((entry, f"R{j}") for j, entry in enumerate(answer[i], 1))
            return wrong(
                f"Your matrix puts {made} in row {i + 1}. Do “{Operations(done)}” to I, and "
                "follow that row."
            )
        return None

    lines = [str(Operations([operation])) for operation in asked]
    if len(lines) > 1:
        lines = [f"{'Then' if place else 'First'}: {line}" for place, line in enumerate(lines)]
    return Deal(
        written(E),
        read=lambda answer: read_matrix(answer, E.shape, called=called),
        judge=exactly(judge),
        slips={**slips, TRANSPOSED: E.T},
        task=task,
        lines=lines,
        form=f"{rows_form(None, E.shape)}.",
        working=lambda: [start, *_from_the_identity(done, size)],
    )


def _from_the_identity(operations: Sequence[Operation], size: int) -> Iterator[Step]:
    yield Step("Start from I.", shown("I", matrix_of([], size), None))
    for count, operation in enumerate(operations, 1):
        after = shown("", matrix_of(operations[:count], size), None)
        yield Step(f"Do “{Operations([operation])}”.", after)


def relating(A: Array, operation: Operation) -> Deal:
    """The rows of A are independent, so only one matrix will do."""
    E = matrix_of([operation], len(A))
    B = E @ A

    def judge(answer: Array) -> Feedback | None:
        for i in np.flatnonzero((answer @ A != B).any(axis=1)):
            if np.array_equal(answer @ B, A):
                return slip("That takes B to A. Find the operation that takes A to B.")
            if np.array_equal(answer.T, E):
                return slip(TRANSPOSED)
            return wrong(
                f"With your E, row {i + 1} of EA is {written(answer[i] @ A)}, but B has "
                f"{written(B[i])}."
            )
        return None

    return Deal(
        written(E),
        read=lambda answer: read_matrix(answer, E.shape, called=rf"{PRODUCT}|ba\^-1"),
        judge=exactly(judge),
        task="Find the elementary matrix E with EA = B.",
        given=[shown("A", A, None), shown("B", B, None)],
        form=f"{rows_form(None, E.shape)}.",
        working=lambda: [_spotting(A, B, operation), *_from_the_identity([operation], len(A))],
    )


def _spotting(A: Array, B: Array, operation: Operation) -> str:
    if isinstance(operation, Swap):
        return f"Rows {operation.row + 1} and {operation.other + 1} have changed places."
    row, scalars = operation
    start = f"Only row {row + 1} has changed."
    for other in set(np.flatnonzero(scalars)) - {row}:
        gain = written(B[row] - A[row])
        return (
            f"{start} It has gained {gain}, which is {written(scalars[other])} × row {other + 1}."
        )
    return f"{start} It has been multiplied by {written(scalars[row])}."
