"""What a `Plane` shows and says, wherever its vectors are.

widgets/static/plane_scenes.js is the same for the browser, and a test keeps the two alike.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ..notation import Array
from .palette import FAINT, GREEN, INK, LIT, PRESS, WEIGHT
from .shapes import VIOLET, Shape, unit_vector

Vectors: TypeAlias = dict[str, Array]
ORIGIN = np.zeros(2)
TINY = 1e-9  # less than this is rounding error
MARGIN = 1.125  # the picture's edge, as a multiple of the reach
LETTER_F = (
    np.array([[1, 1], [2, 1], [2, 4], [4, 4], [4, 5], [2, 5], [2, 7], [6, 7], [6, 8], [1, 8]]) / 4
)
ORBIT_STEPS, ORBIT_POWER = 20, "A²⁰"


class Scene(NamedTuple):
    shapes: list[Shape]
    key: list[tuple[str, str]]  # words, and their colour
    status: str
    is_found: bool = False
    matrix: Any = None


def number(value: float) -> str:
    """A fraction if it is one, but for rounding error, and otherwise two decimals."""
    near = Fraction(value).limit_denominator(9999)
    is_near = abs(value * near.denominator - near.numerator) < 1e-7
    return str(near).replace("-", "−") if is_near else decimal(value)


def decimal(value: float) -> str:
    hundredths = math.floor(value * 100 + 0.5 + 1e-7)
    return f"{hundredths / 100:.2f}".rstrip("0").rstrip(".").replace("-", "−")


def entries(vector: Any, write: Callable[[float], str] = number) -> str:
    return f"({', '.join(write(float(entry)) for entry in vector)})"


def times(factor: float, name: str) -> str:
    """As in 3x, −x and (1/2)x."""
    sign, size = "−" if factor < -TINY else "", number(abs(factor))
    return sign + ("" if size == "1" else f"({size})" if "/" in size else size) + name


def _plus(first: str, second: str) -> str:
    return f"{first} − {second[1:]}" if second.startswith("−") else f"{first} + {second}"


def _cross(a: Array, b: Array) -> float:
    area = float(a[0] * b[1] - a[1] * b[0])
    return area if abs(area) > TINY else 0


def is_zero(vector: Array) -> bool:
    return bool(abs(vector).max() < TINY)


def _arrows(vectors: Vectors, *colours: str) -> list[Shape]:
    named = zip(vectors.items(), colours, strict=True)
    return [Shape("arrow", [ORIGIN, tip], colour, name) for (name, tip), colour in named]


def _key(shapes: list[Shape]) -> list[tuple[str, str]]:
    return [(f"{each.label} = {entries(each.points[-1])}", each.colour) for each in shapes]


def _slanted_grid(a: Array, b: Array, reach: float) -> list[Shape]:
    """The lines through the whole multiples of each along the other, or the line that is left."""
    if not _cross(a, b):
        return [Shape("line", [ORIGIN, each], FAINT) for each in (a, b) if not is_zero(each)][:1]
    rules = []
    for along, across, colour in ((a, b, PRESS), (b, a, WEIGHT)):
        count = math.floor(MARGIN * reach * abs(along).sum() / abs(_cross(a, b)) + TINY)
        every = math.ceil(count / 30) or 1  # or they would merge into a wash
        for k in range(-(count // every), count // every + 1):
            rules.append(Shape("rule", [k * every * across, along], colour))
    return rules


def linear_map(vectors: Vectors, matrix: Any, reach: float) -> Scene:
    a, b = vectors.values()
    columns, arrows = np.column_stack([a, b]), _arrows(vectors, PRESS, WEIGHT)
    letters = [Shape("sheet", [*LETTER_F], FAINT), Shape("polygon", [*LETTER_F @ columns.T], LIT)]
    if area := _cross(a, b):
        status = "The F is the right way round." if area > 0 else "The F is mirrored."
    elif is_zero(columns):
        status = "The whole plane goes to the origin."
    else:
        status = "The whole plane is squashed on to one line."
    shapes = [*_slanted_grid(a, b, reach), *letters, *arrows]
    return Scene(shapes, _key(arrows), status, matrix=columns)


def image(vectors: Vectors, matrix: Any, reach: float) -> Scene:
    [(name, x)] = vectors.items()
    moved = matrix @ x
    arrows = _arrows({name: x, f"A{name}": moved}, PRESS, LIT)
    if is_zero(x):
        status = f"{name} is the zero vector, which has no line."
        return Scene(arrows, _key(arrows), status, matrix=matrix)
    is_lined_up = not _cross(x, moved)
    status = f"A{name} is off the line of {name}."
    if is_lined_up:
        status = f"They line up: A{name} = {times(x @ moved / (x @ x), name)}."
    kind, colour = ("line", GREEN) if is_lined_up else ("dashed line", PRESS)
    line = Shape(kind, [ORIGIN, x], colour)
    longest_first = arrows[::-1] if moved @ moved > x @ x - TINY else arrows
    return Scene([line, *longest_first], _key(arrows), status, is_lined_up, matrix)


def area(vectors: Vectors, matrix: Any, reach: float) -> Scene:
    (first, a), (second, b) = vectors.items()
    size, arrows = _cross(a, b), _arrows(vectors, PRESS, WEIGHT)
    way = f"{first} turns {'anticlockwise' if size > 0 else 'clockwise'} to {second}"
    status = f"Signed area {number(size)}: {way if size else 'the parallelogram is flat'}."
    colour = LIT if size > 0 else VIOLET if size else FAINT
    shapes = [Shape("polygon", [ORIGIN, a, a + b, b], colour), *arrows]
    return Scene(shapes, _key(arrows), status, matrix=np.column_stack([a, b]))


def coordinates(vectors: Vectors, matrix: Any, reach: float) -> Scene:
    (first, p), (second, q), (name, v) = vectors.items()
    shapes, arrows = _slanted_grid(p, q, reach), _arrows(vectors, PRESS, WEIGHT, LIT)
    status = f"{first} and {second} lie on one line, so they are no basis."
    if _cross(p, q):
        s, t = _cross(v, q) / _cross(p, q), _cross(p, v) / _cross(p, q)
        shapes += [Shape("dashed", [ORIGIN, s * p], PRESS), Shape("dashed", [s * p, v], WEIGHT)]
        total = _plus(times(s, first), times(t, second))
        status = f"{name} = {total}, so its coordinates are {entries([s, t])}."
    return Scene(shapes + arrows, _key(arrows), status)


def shadow(vectors: Vectors, matrix: Any, reach: float) -> Scene:
    (along, u), (name, b) = vectors.items()
    arrows = _arrows(vectors, PRESS, LIT)
    if is_zero(u):
        return Scene(arrows, _key(arrows), f"{along} is the zero vector, which has no line.")
    factor = u @ b / (u @ u)
    foot, leftover = factor * u, b - factor * u
    cast = Shape("point", [foot], GREEN, "shadow")
    shapes = [Shape("dashed line", [ORIGIN, u], PRESS), Shape("segment", [ORIGIN, foot], GREEN)]
    if is_zero(leftover):
        status = f"{name} is on the line, so it is its own shadow."
    else:
        back = unit_vector(-u if factor > TINY else u) * reach / 14
        up = unit_vector(leftover) * reach / 14
        corner = Shape("thin", [foot + back, foot + back + up, foot + up], INK)
        shapes += [corner, Shape("segment", [foot, b], WEIGHT)]
        status = (
            f"The shadow is {times(factor, along)}. The leftover is at right angles to {along}."
        )
    key = [*_key([*arrows, cast]), (f"leftover = {entries(leftover)}", WEIGHT)]
    return Scene([*shapes, *arrows, cast], key, status)


def fit(vectors: Vectors, matrix: Any, reach: float) -> Scene:
    points = [Shape("point", [point], PRESS, name) for name, point in vectors.items()]
    x, y = np.array([*vectors.values()]).T
    if is_zero(spread := x - x.mean()):
        status = "The points all have the same x, so no one line fits best."
        return Scene(points, _key(points), status)
    slope = spread @ y / (spread @ spread)
    height = y.mean() - slope * x.mean()
    fitted = height + slope * x
    misses = [
        Shape("segment", [(at, start), (at, end)], WEIGHT)
        for at, start, end in zip(x, y, fitted, strict=True)
    ]
    shapes = [Shape("line", [(0, height), (1, slope)], LIT), *misses, *points]
    key = [*_key(points), (f"y = {_plus(number(height), times(slope, 'x'))}", LIT)]
    status = f"The squares of the misses add up to {number((y - fitted) @ (y - fitted))}."
    return Scene(shapes, key, status)


def orbit(vectors: Vectors, matrix: Any, reach: float) -> Scene:
    [(name, x)] = vectors.items()
    path = [x]
    for _ in range(ORBIT_STEPS):
        path.append(matrix @ path[-1])
    status = f"{ORBIT_POWER}{name} is far off the grid."
    if abs(path[-1]).max() < 1000:
        status = f"{ORBIT_POWER}{name} is about {entries(path[-1], decimal)}."
    near = [point for point in path if abs(point).max() < 1000 * reach]
    named = [Shape("point", [path[1]], LIT, f"A{name}"), Shape("dot", [path[2]], LIT, f"A²{name}")]
    start = _arrows(vectors, PRESS)
    dots = [Shape("dot", [point], LIT) for point in near[3:]]
    shapes = [Shape("thin", near, FAINT), *dots, *start, *named]
    return Scene(shapes, _key(start + named), status, matrix=matrix)


class Kind(NamedTuple):
    scene: Callable[[Vectors, Any, float], Scene]
    usual_start: dict[str, tuple[int, int]]
    has_matrix: bool = False


SCENES = {
    "map": Kind(linear_map, {"a": (1, 0), "b": (0, 1)}),
    "image": Kind(image, {"x": (1, 0)}, has_matrix=True),
    "area": Kind(area, {"a": (2, 0), "b": (1, 2)}),
    "coordinates": Kind(coordinates, {"p": (2, 1), "q": (-1, 1), "v": (0, 3)}),
    "shadow": Kind(shadow, {"u": (2, 1), "b": (1, 3)}),
    "fit": Kind(fit, {"A": (0, 1), "B": (1, 1), "C": (2, 2)}),
    "orbit": Kind(orbit, {"x": (3, 0)}, has_matrix=True),
}
