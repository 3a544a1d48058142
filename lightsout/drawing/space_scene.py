"""What a `Space` shows: the shapes that stand still, those that its dials move, and a view of both.

widgets/static/space_scene.js has `space_scene` for the browser, and a test keeps the two alike.
"""

import math
from itertools import combinations, product
from typing import Any

import numpy as np

from ..notation import Array
from .palette import DARK, FAINT, GREEN, INK, LIT, NEGATIVE, PRESS, WEIGHT, ZERO
from .plane_scenes import TINY, Scene, decimal, entries, is_zero
from .shapes import Shape, square_width, unit_vector

NAMES, COLOURS = ("a₁", "a₂", "a₃"), (PRESS, WEIGHT, NEGATIVE)
ORIGIN, UP = np.zeros(3), np.array([0.0, 0, 1])
EDGE = 1.4  # of the picture, in radii
EYE = 7  # its distance, in radii


def stage(columns: Array, target: Any, *, normal: bool, shadow: bool, box: bool) -> dict[str, Any]:
    """All that the dials leave alone, as plain data. Each column is a row of `columns`."""
    rank = np.linalg.matrix_rank(columns)
    crosses = (np.cross(a, b) for a, b in combinations(columns, 2))
    across = next((unit_vector(each) for each in crosses if not is_zero(each)), None)
    if across is not None and (across[2] < -TINY or (across[2] < TINY and across.sum() < 0)):
        across = -across
    corners = [np.array(ones) @ columns for ones in product((0, 1), repeat=3)] if box else []
    tips = [*columns, *corners, *([] if target is None else [target])]
    longest = max(math.hypot(*tip) for tip in tips) or 1
    radius = longest * (0.9 if box else 1.1 if target is not None else 1.5)

    sheet = _span(columns, rank, across, radius) if not box else []
    shapes = _axes(radius) + (_faces(columns) if box else [])
    for name, column, colour in zip(NAMES, columns, COLOURS, strict=False):
        shapes += [*_drop(column, colour), Shape("arrow", [ORIGIN, column], colour, name)]
    if normal and across is not None:
        shapes.append(Shape("arrow", [ORIGIN, 0.7 * radius * across], INK, "normal"))
    foot = None
    if target is not None:
        shapes += [*_drop(target, GREEN), Shape("ring", [target], GREEN, "target")]
        foot = columns.T @ np.linalg.lstsq(columns.T, target, rcond=None)[0]
        if shadow and not is_zero(target - foot):
            shapes += _shadow(target, foot, radius)
    is_plane = across is not None and (rank == 2 or box)
    return {
        "columns": _plain(columns),
        "target": _plain(target),
        "foot": _plain(foot) if shadow else None,
        "across": _plain(across) if is_plane else None,
        "hasDials": not box,
        "radius": round(radius, 6),
        "view": _clearest_view(tips, across if is_plane and not box else None),
        **{
            part: [each._replace(points=_plain(each.points)) for each in group]
            for part, group in {"floor": _floor(radius), "sheet": sheet, "shapes": shapes}.items()
        },
    }


def _plain(points: Any) -> Any:
    """Rounded, so that it is the same on every machine."""
    return None if points is None else (np.round(points, 11) + 0.0).tolist()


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
        return [Shape("segment", [-end, end], ZERO)]
    if rank != 2:
        return []
    level = np.cross(UP, across)
    level = unit_vector((1, 0, 0) if is_zero(level) else level)
    side, slope = 0.9 * radius * level, 0.9 * radius * np.cross(across, level)
    return [
        Shape("sheet", [-side, side, side - slope, -side - slope], "#7fa8ff"),
        Shape("sheet", [-side, side, side + slope, -side + slope], "#7fa8ff"),
        Shape("sheet", [-side, side, side + slope, -side + slope], "#7fa8ff"),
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


def _drop(point: Array, colour: str) -> list[Shape]:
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
    """One in which no vector points at the eye, and a plane is neither edge-on nor face-on."""

    def clarity(view: list[float]) -> float:
        eye = _camera(view)[2]
        ways = [unit_vector(tip) for tip in tips]
        least = min(math.hypot(*np.cross(way, eye)) or 1 for way in ways)
        slant = 0 if across is None else abs(abs(across @ eye) - 0.55)
        return round(min(least, 0.6) - float(slant) - 0.08 * abs(view[0] - 0.5), 6)

    turns = (0.5, 0.3, 1.1, -0.4, -0.6, -1.1, 2.0, 2.6, -2.0, -2.6)
    return max(([turn, 0.4] for turn in turns), key=clarity)


def space_scene(setup: dict[str, Any], dials: Any, view: Any) -> Scene:
    """As the eye sees it, on a canvas whose edge is `EDGE`."""
    columns, target = np.array(setup["columns"]), setup["target"]
    shapes = [Shape(*each) for each in setup["shapes"]]
    key = [(f"{NAMES[k]} = {entries(column)}", COLOURS[k]) for k, column in enumerate(columns)]
    if target is not None:
        key.append((f"target = {entries(target)}", GREEN))
    radius, status, is_found = setup["radius"], "Turn the box, to see it from every side.", False
    if setup["hasDials"]:
        point = ORIGIN
        for dial, column, colour in zip(dials, columns, COLOURS, strict=False):
            shapes.append(Shape("dashed", [point, point := point + dial * column], colour))
            radius = max(radius, math.hypot(*point) / 1.1)
        shapes += [*_drop(point, LIT), Shape("point", [point], LIT)]
        key.append((f"the dials make {entries(point)}", LIT))
        status, is_found = _verdict(point, target, setup["foot"])

    camera = _camera(view)
    facing = np.array(setup["across"] or ORIGIN)
    facing = facing * (facing @ camera[2])
    behind = [each for each in shapes if np.mean(each.points, axis=0) @ facing < -TINY]
    in_front = [each for each in shapes if np.mean(each.points, axis=0) @ facing >= -TINY]
    flat = []
    for kind, points, colour, label in [*setup["floor"], *behind, *setup["sheet"], *in_front]:
        seen = np.array(points) @ camera.T / radius
        flat.append(Shape(kind, [*seen[:, :2] / (1 - seen[:, 2:] / EYE)], colour, label))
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
