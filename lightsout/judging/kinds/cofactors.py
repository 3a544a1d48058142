"""The question of a determinant, worked by cofactors."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ...algebra.row_operations import determinant as det
from ...notation import Array
from ...notation.exact import written
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import exactly, factor, shown
from .determinants import determinant

Place = tuple[int, int]


class Line(NamedTuple):
    """A row or a column, and the places of its entries that are not 0."""

    name: str
    places: list[Place]


def emptiest_line(entries: Array) -> Line:
    """
    >>> emptiest_line(np.array([[1, 0], [2, 3]]))
    Line(name='row 1', places=[(0, 0)])
    """
    span = range(len(entries))
    rows = [Line(f"row {i + 1}", [(i, j) for j in span if entries[i, j]]) for i in span]
    cols = [Line(f"column {j + 1}", [(i, j) for i in span if entries[i, j]]) for j in span]
    return min(rows + cols, key=lambda line: len(line.places))


def struck_out(matrix: Array, place: Place) -> Array:
    """Without the row and the column of that place."""
    return np.delete(np.delete(matrix, place[0], axis=0), place[1], axis=1)


def sign(place: Place) -> int:
    return -1 if sum(place) % 2 else 1


def with_signs(terms: dict[Place, str]) -> str:
    """Their sum, each with the chessboard's sign for its place.

    >>> with_signs({(0, 1): "a", (0, 2): "b"})
    '−a + b'
    """
    signed = (f"{'+' if sign(place) > 0 else '−'} {term}" for place, term in terms.items())
    return re.sub("^− ", "−", " ".join(signed).removeprefix("+ "))


def ad_minus_bc(matrix: Array) -> str:
    a, b, c, d = map(factor, matrix.flat)
    return f"{a}×{d} − {b}×{c} = {written(det(matrix))}"


def expansion(A: Array, name: str = "the determinant") -> Iterator[Step]:
    """Along the line with most zeros, down to 2×2 matrices."""
    if len(A) == 2:
        yield Step(f"By ad − bc, {name} is {ad_minus_bc(A)}.")
        return
    line = emptiest_line(A)
    if not line.places:
        yield Step(f"There are only zeros in {line.name}, so {name} is 0.")
        return
    why = ", which has the most zeros" if len(line.places) < len(A) else ""
    yield Step(f"For {name}, expand along {line.name}{why}.")
    for row, col in line.places:
        rest = struck_out(A, (row, col))
        struck = f"For the entry {written(A[row, col])}, strike out row {row + 1}"
        struck += f" and column {col + 1}."
        if len(rest) == 2:
            yield Step(f"{struck} The minor is {ad_minus_bc(rest)}.", shown("", rest, None))
        else:
            yield Step(struck, shown("", rest, None))
            yield from expansion(rest, f"this {len(rest)}×{len(rest)} minor")
    terms = {at: f"{factor(A[at])}×{factor(det(struck_out(A, at)))}" for at in line.places}
    yield Step(f"With the chessboard's signs, {name} is {with_signs(terms)} = {written(det(A))}.")


def by_cofactors(A: Array) -> Deal:
    """Of a real matrix that is 3×3 or larger."""
    value, line = det(A), emptiest_line(A)

    def judge(yours: Any) -> Feedback | None:
        if yours == value:
            return None
        if yours == -value:
            return slip("Only the sign is wrong. The chessboard has + at its top left corner.")
        minors = {place: det(struck_out(A, place)) for place in np.ndindex(A.shape)}
        unsigned = A * np.array([*minors.values()]).reshape(A.shape)
        if yours and yours in [*unsigned.sum(axis=0), *unsigned.sum(axis=1)]:
            return slip("That is what an expansion gives with every sign +. The signs alternate.")
        if not line.places:
            return wrong(f"Expand along {line.name}, which has only zeros.")
        if yours == sum(sign(place) * minors[place] for place in line.places):
            return slip(f"That has only the cofactors of {line.name}. Multiply each by its entry.")
        row, col = place = line.places[0]
        return wrong(
            f"Try along {line.name}. The entry in row {row + 1} and column {col + 1} has the sign "
            f"{'+' if sign(place) > 0 else '−'}, and its minor, the determinant of this matrix, "
            f"is {written(minors[row, col])}. Does your working agree?",
            shown("", struck_out(A, place), None),
        )

    return replace(
        determinant(A, None),
        judge=exactly(judge),
        task="Find the determinant of A, by a cofactor expansion.",
        working=lambda: expansion(A),
    )
