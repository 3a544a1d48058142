"""Questions of area and volume, which a determinant answers."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from ...algebra.row_operations import determinant
from ...notation import Array
from ...notation.answers.context import ABSOLUTE
from ...notation.answers.numbers import read_number
from ...notation.exact import written
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .cofactors import expansion
from .common import exactly, shown, with_and

SIZE = r"(area|vol(ume)?)(of(the)?(parallelogram|triangle|parallelepiped|image)|(of)?ts)?"


def spanned(edges: Array) -> Deal:
    """The parallelogram or the parallelepiped that has these rows as its edges."""
    shape = "area of the parallelogram" if len(edges) == 2 else "volume of the parallelepiped"
    return _question(
        f"Find the {shape} determined by the vectors {with_and(map(written, edges))}.",
        edges,
        "Make the vectors the rows of a matrix.",
    )


def with_corners(corners: Array) -> Deal:
    """A triangle, or a parallelogram whose corners are in order round it."""
    is_triangle = len(corners) == 3
    edges = corners[[1, -1]] - corners[0]
    slips = [
        (
            abs(determinant(edges)) * (1 if is_triangle else Fraction(1, 2)),
            "A triangle is half of the parallelogram that has the same two edges.",
        )
    ]
    return _question(
        f"Find the area of the {'triangle' if is_triangle else 'parallelogram'} with the vertices "
        f"{with_and(map(written, corners))}.",
        edges,
        f"Subtract {written(corners[0])} from its two neighbours. That gives the edges "
        f"{with_and(map(written, edges))}.",
        Fraction(1, 2) if is_triangle else 1,
        "A triangle is half of that parallelogram." if is_triangle else "",
        slips,
    )


def of_an_image(A: Array, size: int) -> Deal:
    """What becomes of a region of this area or volume."""
    measure = _measure(A)
    return _question(
        f"A region S has {measure} {size}. Find the {measure} of its image under T(x) = Ax.",
        A,
        f"T multiplies every {measure} by the absolute value of det A.",
        size,
        f"Multiply that by {size}, the {measure} of S.",
        [(abs(determinant(A)), f"That is the factor. Multiply the {measure} of S by it.")],
        is_given=True,
    )


def _measure(matrix: Array) -> str:
    return "area" if len(matrix) == 2 else "volume"


def _question(
    task: str,
    matrix: Array,
    first_step: str,
    times: Fraction | int = 1,
    last_step: str = "",
    slips: Sequence[tuple[Any, str]] = (),
    is_given: bool = False,
) -> Deal:
    """Its answer is so many `times` the absolute value of the determinant."""
    signed = determinant(matrix)
    value = abs(signed) * times
    units = ["UNITS", "SQUARE_UNITS" if len(matrix) == 2 else "CUBIC_UNITS"]
    called = SIZE + (r"|\|det[a-z]?\|" if times == 1 else "")

    def judge(yours: Any) -> Feedback | None:
        if yours == value:
            return None
        if complex(yours).real < 0:
            return slip(f"No {_measure(matrix)} is negative. Take the absolute value.")
        for mistake, hint in slips:
            if yours == mistake:
                return slip(hint)
        return wrong(f"{first_step} Check the determinant of this matrix.", shown("", matrix, None))

    def working() -> Iterator[Step]:
        yield Step(first_step, None if is_given else shown("", matrix, None))
        yield from expansion(matrix)
        yield Step(f"Its absolute value is {written(abs(signed))}. {last_step}".strip())

    return Deal(
        written(value),
        read=lambda answer: read_number(answer, called=called, allowed=[ABSOLUTE, *units]),
        judge=exactly(judge),
        task=task,
        given=[shown("A", matrix, None)] if is_given else [],
        form="Give one number, like “70” or “7/9”.",
        working=working,
    )
