"""Vectors with two entries, as arrows, points, lines and shapes in the plane."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

from ..notation import Array
from ..notation.answers.numbers import read_vector
from ..notation.arrays import whole_number
from ..notation.exact import rational, rounding_for
from .figures import Picture
from .palette import FAINT, GREEN, LIT, PRESS, WEIGHT
from .shapes import Canvas, Shape, square_width

SIDE = 208
COLOURS = (PRESS, WEIGHT, LIT, GREEN)
USUAL_REACH, FURTHEST = 3, 50
MOST_CORNERS_SAID = 10
MARGIN = 0.3  # beyond the last line of the grid, in squares


def draw_plane(
    *,
    arrows: Mapping[str, Any] | None = None,
    lines: Mapping[str, tuple[Any, Any]] | None = None,
    points: Mapping[str, Any] | None = None,
    shape: Sequence[Any] = (),
    reach: int | None = None,
    caption: str = "",
) -> Picture:
    """Named arrows and points, named lines as (point, direction), and a shape by its corners.

    The grid fits them all. Given a `reach`, it goes that far each way from the origin, and the
    key says what is off it.

    >>> draw_plane(arrows={"b": [2, 0]}, lines={"null space": ([0, 0], [1, -1])})
    <Picture: plane with null space through (0, 0) along (1, −1); b = (2, 0)>
    >>> draw_plane(points={"A": (40, 10)})
    <Picture: plane with A = (40, 10); each square is 5 wide>
    """
    if reach is not None and whole_number(reach, "reach", 1) > FURTHEST:
        raise ValueError(f"The grid would be too fine to see: keep reach to {FURTHEST}.")
    parts: list[tuple[Shape, str, str]] = []  # each with its words in the key, and in the alt text
    colours = cycle(COLOURS)
    if corners := [read_pair(corner) for corner in shape]:
        said = "corners " + " ".join(map(_written, corners))
        parts.append((Shape("polygon", corners, LIT), "", said))
    for name, line in _named(lines, 'lines={"l": ((0, 0), (1, 2))}'):
        point, direction = _read_line(line)
        said = f"{name} through {_written(point)} along {_written(direction)}"
        parts.append((Shape("line", [point, direction], next(colours)), name, said))
    for name, tip in _named(arrows, 'arrows={"v": (1, 2)}'):
        said = f"{name} = {_written(tip := read_pair(tip))}"
        parts.append((Shape("arrow", [0 * tip, tip], next(colours)), said, said))
    for name, point in _named(points, 'points={"A": (1, 2)}'):
        said = f"{name} = {_written(point := read_pair(point))}"
        parts.append((Shape("point", [point], next(colours), name), said, said))

    shapes = [each for each, _, _ in parts]
    squares, square = (reach, 1.0) if reach else _fitted(max(map(_extent, shapes), default=0))
    canvas = Canvas(SIDE, squares * square, (squares + MARGIN) * square)
    notes = [f"each square is {square:g} wide"] if square != 1 else []
    for each, words, _ in parts:
        if _extent(each) > canvas.edge * (1 + 1e-9):
            notes.append(f"off the grid: {words or 'a corner'}")
    key = [(words, each.colour) for each, words, _ in parts if each.kind != "polygon"]
    key += [(note, FAINT) for note in notes]
    description = "plane with " + "; ".join([said for _, _, said in parts] + notes)
    drawn = canvas.grid(square) + canvas.draw(shapes)
    picture = canvas.picture(drawn, key, description, str(caption))
    if len(corners) > MOST_CORNERS_SAID:
        summary = f"a shape of {len(corners)} corners, starting at {_written(corners[0])}"
        return replace(picture, speech=description.replace(parts[0][2], summary))
    return picture


def read_pair(vector: Any) -> Array:
    if len(pair := rational(read_vector(vector))) != 2:
        raise ValueError(f"A vector in the plane has 2 entries, not {len(pair)}: give x and y.")
    return pair


def _named(things: Any, example: str) -> list[tuple[str, Any]]:
    if not isinstance(things, Mapping | None):
        raise TypeError(f"Give each one a name, as in {example}.")
    return [(str(name), thing) for name, thing in (things or {}).items()]


def _read_line(line: Any) -> tuple[Array, Array]:
    if isinstance(line, str) or not hasattr(line, "__len__") or len(line) != 2:
        raise ValueError("A line is a point and a direction, as in ((0, 0), (1, 2)).")
    point, direction = map(read_pair, line)
    return point, direction


def _written(pair: Array) -> str:
    """Two decimals would make a tiny number look like 0."""
    write = rounding_for(pair)
    entries = (
        f"{float(entry):.3g}".replace("-", "−") if write(entry) == "0.00" else write(entry)
        for entry in pair
    )
    return f"({', '.join(entries)})"


def _extent(shape: Shape) -> float:
    """How far the grid must go to show it. For a line, that is to its point nearest the origin."""
    points = shape.points
    if shape.kind == "line":
        point, direction = points
        points = [point - direction * (point @ direction) / (direction @ direction or 1)]
    return float(max(abs(entry) for point in points for entry in point))


def _fitted(extent: float) -> tuple[int, float]:
    """How many squares go each way from the origin, and their width."""
    if extent == 0 or 0.5 <= extent <= USUAL_REACH + MARGIN:
        return USUAL_REACH, 1.0
    square = 1.0 if 0.5 <= extent <= 10 else square_width(extent, 8)
    return math.ceil(extent / square - 1e-9), square
