"""What a `Space` shows: the shapes that stand still, those that its dials move, and a view of both.

widgets/static/space_scene.js has `space_scene` for the browser, and a test keeps the two alike.
"""

import math
from itertools import combinations, product
from typing import Any

import numpy as np

from ..notation import Array
from .palette import DARK, FAINT, GREEN, INK, LIT, PRESS, WEIGHT, ZERO
from .plane_scenes import TINY, Scene, decimal, entries, is_zero
from .shapes import BLUE, VIOLET, Shape, square_width, unit_vector

NAMES, COLOURS = ("a₁", "a₂", "a₃"), (PRESS, WEIGHT, VIOLET)
ORIGIN, UP = np.zeros(3), np.array([0.0, 0, 1])
EDGE = 1.3  # of the picture, in radii
EYE = 7  # its distance, in radii


def stage(columns: Array, target: Any, *, normal: bool, shadow: bool, box: bool) -> dict[str, Any]:
    """All that the dials leave alone, as plain data. Each column is a row of `columns`."""
    rank = np.linalg.matrix_rank(columns)
    across = _normal(columns) if rank == 2 or box else None
    tips = [*columns] if target is None else [*columns, target]
    centre = columns.sum(axis=0) / 3 if box else ORIGIN
    if box:
        corners = np.array([*product((0, 1), repeat=3)]) @ columns
        radius = max(math.dist(corner, centre) for corner in corners) or 1
    else:
        radius = max(1.4 * math.hypot(*column) for column in columns)
        radius = max(radius, 1.25 * math.hypot(*tips[-1])) or 1

    shapes, foot = _axes(radius) + (_faces(columns) if box else []), None
    if shadow:
        foot = columns.T @ np.linalg.lstsq(columns.T, target, rcond=None)[0]
        shapes += [] if is_zero(target - foot) else _shadow(target, foot, radius)
    shapes += [shape for tip in tips if tip[2] for shape in _drop(tip)]
    for name, column, colour in zip(NAMES, columns, COLOURS, strict=False):
        shapes.append(Shape("arrow", [ORIGIN, column], colour, name))
    if normal and across is not None:
        shapes.append(Shape("arrow", [ORIGIN, 0.7 * radius * across], INK, "normal"))
        tips.append(across)
    if target is not None:
        shapes.append(Shape("diamond", [target], GREEN, "target"))
    sheet = [] if box else _span(columns, rank, across, radius)
    return {
        "columns": columns.tolist(),
        "target": None if target is None else target.tolist(),
        "foot": _plain(foot, 11),
        "across": _plain(across, 11),
        "hasDials": not box,
        "centre": _plain(centre, 6),
        "radius": round(radius, 6),
        "view": _clearest_view(tips, None if box else across),
        **{
            part: [each._replace(points=_plain(each.points, 6)) for each in group]
            for part, group in {"floor": _floor(radius), "sheet": sheet, "shapes": shapes}.items()
        },
    }


def _plain(points: Any, decimals: int) -> Any:
    """Rounded, so that it is the same on every machine."""
    return None if points is None else (np.round(points, decimals) + 0.0).tolist()


def _normals(vectors: Any) -> list[Array]:
    crosses = (np.cross(a, b) for a, b in combinations(vectors, 2))
    return [unit_vector(each) for each in crosses if not is_zero(each)]


def _normal(columns: Array) -> Array | None:
    """Of the plane of the first two that span one. It does not point down."""
    return next((-each if each[2] < -TINY else each for each in _normals(columns)), None)


def _floor(radius: float) -> list[Shape]:
    square = square_width(radius, 5)
    count = int(radius / square)
    rim = [radius * np.array([math.cos(a), math.sin(a), 0]) for a in np.arange(48) * math.tau / 48]
    shapes = [Shape("sheet", rim, ZERO)]
    for at in square * np.arange(-count, count + 1):
        half = math.sqrt(max(radius**2 - at**2, 0))
        shapes.append(Shape("thin", [(at, -half, 0), (at, half, 0)], DARK))
        shapes.append(Shape("thin", [(-half, at, 0), (half, at, 0)], DARK))
    return shapes


def _axes(radius: float) -> list[Shape]:
    ends = list(zip("xyz", radius * np.eye(3), strict=True))
    behind = [Shape("thin", [ORIGIN, -end], ZERO) for _, end in ends]
    return behind + [Shape("thin", [ORIGIN, 1.1 * end], FAINT, name) for name, end in ends]


def _span(columns: Array, rank: int, across: Any, radius: float) -> list[Shape]:
    """A plane is in two halves, and the one under the floor is fainter."""
    if rank == 1:
        end = 1.3 * radius * unit_vector(max(columns, key=lambda column: column @ column))
        return [Shape("segment", [-end, end], BLUE)]
    if rank != 2:
        return []
    level = np.cross(UP, across)
    lower = "pane" if is_zero(level) else "sheet"
    level = unit_vector((1, 0, 0) if is_zero(level) else level)
    side, slope = 0.9 * radius * level, 0.9 * radius * np.cross(across, level)
    return [
        Shape(lower, [-side, side, side - slope, -side - slope], BLUE),
        Shape("pane", [-side, side, side + slope, -side + slope], BLUE),
    ]


def _faces(columns: Array) -> list[Shape]:
    faces = []
    for k in range(3):
        a, b, c = np.roll(columns, k, axis=0)
        faces += [Shape("sheet", [at, at + a, at + a + b, at + b], LIT) for at in (ORIGIN, c)]
    return faces


def _shadow(target: Array, foot: Array, radius: float) -> list[Shape]:
    back, up = (unit_vector(way) * radius / 12 for way in (-foot, target - foot))
    return [
        Shape("thin", [ORIGIN, foot], GREEN),
        Shape("thin", [foot + back, foot + back + up, foot + up], INK),
        Shape("segment", [foot, target], GREEN),
        Shape("point", [foot], GREEN, "shadow"),
    ]


def _drop(point: Array) -> list[Shape]:
    """Straight down to the floor, which shows where in space it is."""
    below = point * (1, 1, 0)
    return [Shape("dashed", [below, point], ZERO), Shape("dot", [below], ZERO)]


def _camera(view: Any) -> Array:
    """The directions right, up and towards the eye, for a turn about the z-axis and a tilt."""
    turn, tilt = view
    right = np.array([-math.sin(turn), math.cos(turn), 0])
    eye = np.array([*math.cos(tilt) * np.array([math.cos(turn), math.sin(turn)]), math.sin(tilt)])
    return np.array([right, np.cross(eye, right), eye])


def _clearest_view(tips: list[Array], across: Any) -> list[float]:
    """No vector should hide another, and a plane should be neither edge-on nor face-on."""
    ways = [unit_vector(tip) for tip in tips if not is_zero(tip)]
    normals = _normals(ways)

    def clarity(view: list[float]) -> float:
        eye = _camera(view)[2]
        lengths = [math.sqrt(max(0, 1 - (way @ eye) ** 2)) for way in ways]
        gaps = [1.5 * abs(each @ eye) for each in normals]
        slant = 0 if across is None else abs(abs(across @ eye) - 0.55)
        oddness = 0.1 * abs(view[0] - 0.5) + 0.4 * abs(view[1] - 0.4)
        return round(float(min([0.6, *lengths, *gaps]) - slant - oddness), 6)

    turns = (0.5, 0.3, 0.9, 1.2, -0.3, -0.6, -1.1, 2.0, 2.6, -2.0, -2.6)
    return max(([turn, tilt] for turn in turns for tilt in (0.4, 0.25, 0.6)), key=clarity)


def space_scene(setup: dict[str, Any], dials: Any, view: Any) -> Scene:
    """As the eye sees it, on a canvas whose edge is `EDGE`."""
    columns, target = np.array(setup["columns"]), setup["target"]
    shapes = [Shape(*each) for each in setup["shapes"]]
    key = [(f"{NAMES[k]} = {entries(column)}", COLOURS[k]) for k, column in enumerate(columns)]
    if target is not None:
        key.append((f"target = {entries(target)}", GREEN))
    radius, status, is_found = setup["radius"], "Turn the box to see it from every side.", False
    if setup["hasDials"]:
        point = ORIGIN
        for dial, column, colour in zip(dials, columns, COLOURS, strict=False):
            shapes.append(Shape("dashed", [point, point := point + dial * column], colour))
            radius = max(radius, math.hypot(*point) / 1.1)
        shapes += [*_drop(point), Shape("point", [point], LIT)]
        key.append((f"the dials make {entries(point)}", LIT))
        status, is_found = _verdict(point, target, setup["foot"])

    camera = _camera(view)
    facing = np.array(setup["across"] or ORIGIN)
    facing = facing * (facing @ camera[2])
    behind: list[Shape] = []
    in_front: list[Shape] = []
    for each in shapes:
        is_behind = np.mean(each.points, axis=0) @ facing < -radius / 1000
        (behind if is_behind else in_front).append(each)

    def seen(points: Any) -> Array:
        turned = np.array(points) @ camera.T / radius
        return np.asarray(turned[:, :2] / (1 - turned[:, 2:] / EYE))

    middle = seen([setup["centre"]])
    far_first = [*setup["floor"], *behind, *setup["sheet"], *in_front]
    flat = [Shape(kind, [*seen(points) - middle], *rest) for kind, points, *rest in far_first]
    return Scene(flat, key, status, is_found)


def _verdict(point: Array, target: Any, foot: Any) -> tuple[str, bool]:
    if target is None:
        return "Move the dials, and see where the point can go.", False
    if is_zero(point - target):
        return "The dials reach the target.", True
    away = f"The point is {decimal(math.dist(point, target))} from the target."
    if foot is not None and is_zero(point - foot):
        return f"{away} No dials get nearer.", True
    return away, False
