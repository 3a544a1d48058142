"""The question of a determinant, worked by row operations."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from ...algebra.row_operations import null_basis, remainder
from ...notation import Array
from ...notation.answers.numbers import read_number
from ...notation.exact import in_field, written, written_sum
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import exactly, factor, in_words, shown

DETERMINANT = r"det(erminant)?[a-z]?|\|[a-z]\|"


class Stage(NamedTuple):
    """A matrix on the way to a triangle."""

    sentence: str
    matrix: Array
    col: int
    swaps: int


def _stages(A: Array, modulus: int | None) -> Iterator[Stage]:
    """No row is scaled, so that only a swap changes the determinant."""
    matrix, swaps = A.copy(), 0
    for col in range(len(A) - 1):
        rows = [row for row in range(col, len(A)) if matrix[row, col]]
        if rows and rows[0] != col:
            matrix[[col, rows[0]]] = matrix[[rows[0], col]]
            swaps += 1
            sentence = f"Swap rows {col + 1} and {rows[0] + 1}, for a pivot. That changes the sign."
            yield Stage(sentence, matrix.copy(), col, swaps)
        for row in rows[1:]:
            times = in_field(Fraction(-1) * matrix[row, col] / matrix[col, col], modulus)
            matrix[row] = remainder(matrix[row] + matrix[col] * times, modulus)
            added = written_sum([(1, f"R{row + 1}"), (times, f"R{col + 1}")])
            yield Stage(f"R{row + 1} = {added} keeps the determinant.", matrix.copy(), col, swaps)


def determinant(A: Array, modulus: int | None) -> Deal:
    A = A.astype(object)
    stages = [Stage("", A, 0, 0), *_stages(A, modulus)]
    diagonal, swaps = stages[-1].matrix.diagonal(), stages[-1].swaps
    value = remainder(math.prod(diagonal) * (-1) ** swaps, modulus)

    def judge(yours: Any) -> Feedback | None:
        if yours == value:
            return None
        if not value:
            return wrong(f"A sends {written(null_basis(A, modulus)[0])} to 0. What does that say?")
        if yours == remainder(-value, modulus):
            return slip("Only the sign is wrong. A swap changes it, as does a negative pivot.")
        if not yours:
            return wrong(f"That would mean a column with no pivot, but all {len(A)} get one.")
        if yours == remainder(math.prod(A.diagonal()), modulus):
            return slip("That is the product of the diagonal, which works only for a triangle.")
        for pivot in () if modulus else diagonal:
            if value in (yours * pivot, -yours * pivot):
                return slip(
                    f"That is out by a factor of {written(value / yours)}. If you divided a row by "
                    "a number, multiply it back in."
                )
        return _checkpoint(stages, modulus)

    def working() -> Iterator[Step]:
        yield from (Step(each.sentence, shown("", each.matrix, modulus)) for each in stages[1:])
        sign = {0: "", 1: ", and −1 for the swap"}.get(swaps, f", and −1 for each of {swaps} swaps")
        pivots = " × ".join(map(factor, diagonal))
        it = "Now it" if stages[1:] else "It"
        yield Step(f"{it} is a triangle. Multiply its diagonal, {pivots}{sign}.")

    return Deal(
        written(value),
        read=lambda answer: read_number(answer, modulus, DETERMINANT),
        judge=exactly(judge),
        task=f"Find the determinant of A, {in_words(modulus)}.",
        given=[shown("A", A, modulus)],
        form=f"Give one number, like “{1 if modulus else -70}”.",
        working=working,
        modulus=modulus,
    )


def _checkpoint(stages: list[Stage], modulus: int | None) -> Feedback:
    """The matrix after the first column that has work in it, to set beside the learner's own."""
    if len(stages) == 1:
        return wrong("This is a triangle already, so multiply its diagonal.")
    halfway = [each for each in stages if each.col == stages[1].col][-1]
    sign = "the opposite determinant, after a swap" if halfway.swaps else "the same determinant"
    return wrong(
        f"Clearing below the pivot of column {halfway.col + 1} gives this matrix, which has "
        f"{sign}. If your working agrees with it, the slip comes later.",
        shown("", halfway.matrix, modulus),
    )
