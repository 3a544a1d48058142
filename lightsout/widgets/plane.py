"""A plane in which vectors are dragged."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from ..drawing import Picture
from ..drawing.palette import FAINT, INK
from ..drawing.plane_scenes import MARGIN, SCENES, Scene, entries, number
from ..drawing.shapes import Canvas, square_width
from ..notation.answers.numbers import read_matrix
from ..notation.arrays import whole_number
from ..notation.refusals import about
from ..notation.words import plural
from .geometry import LARGEST, SIDE, Geometry, drawable, read_entries, read_step, scene_script
from .view import style_sheet

USUAL_REACH, MOST_POINTS = 4, 8


class Plane(Geometry):
    """Each named vector is a handle to drag, unless it is `fixed`, and snaps to the `step`.

    The scenes are "map", "image", "area", "coordinates", "shadow", "fit" and "orbit". One with a
    name to `keep` it under comes back as it was left.

    >>> plane = Plane("image", matrix="1 2; 2 1", x=(1, 0))
    >>> plane.move("x", (1, 1))
    >>> plane
    <Plane: x = (1, 1); Ax = (3, 3). They line up: Ax = 3x.>
    """

    _esm = scene_script("plane_scenes.js", "plane.js") + "\nexport default { render: mountPlane };"
    _css = style_sheet("game.css", "geometry.css")

    def __init__(
        self,
        scene: str,
        *,
        matrix: Any = None,
        keep: str | None = None,
        step: Any = None,
        reach: int | None = None,
        fixed: str | Iterable[str] = (),
        **vectors: Any,
    ) -> None:
        if not isinstance(scene, str) or scene not in SCENES:
            raise ValueError(f"There is no scene {scene!r:.40}: choose from {', '.join(SCENES)}.")
        start = _read_start(scene, vectors)
        setup = {
            "scene": scene,
            "start": [*start.items()],
            "matrix": _read_matrix(scene, matrix),
            "fixed": _read_fixed(fixed, start),
            "step": read_step(1 if step is None else step),
        }
        furthest = np.abs([*start.values()]).max()
        if reach is None:
            first = _scene(setup, start, USUAL_REACH).shapes
            shown = [each.points for each in first if each.label or each.kind == "polygon"]
            extent = min(np.abs(np.concatenate(shown)).max(), 3 * furthest)
            reach = max(USUAL_REACH, math.floor(furthest) + 1, math.ceil(extent - 1e-9))
        elif not furthest <= whole_number(reach, "reach", 1) <= LARGEST:
            raise ValueError(
                f"To show every vector, give a reach from {math.ceil(furthest)} to {LARGEST}."
            )
        if setup["step"] > reach:
            raise ValueError(f"That step would leave the grid: keep it to {reach}.")
        super().__init__(setup, int(reach), keep)

    def move(self, name: str, to: Any) -> None:
        """Put a vector somewhere, as a drag would. It need not be on the grid."""
        if name in self._setup["fixed"]:
            raise ValueError(f"{name} is fixed, so it cannot be moved.")
        self._move(name, to)

    def picture(self, caption: str = "") -> Picture:
        scene = _scene(self._setup, self._vectors(), self._reach)
        canvas = Canvas(SIDE, self._reach, MARGIN * self._reach)
        square = max(1, square_width(self._reach, 12))
        if scene.matrix is not None:
            rows = "; ".join(" ".join(map(number, row)) for row in scene.matrix)
            scene.key.insert(0, (f"{'A =' if self._setup['matrix'] else 'matrix'} [{rows}]", INK))
        if square != 1:
            scene.key.append((f"each square is {square:g} wide", FAINT))
        return self._framed(canvas, canvas.grid(square), scene, caption)

    def _question(self) -> str:
        vectors = [f"{name}={entries(start)}" for name, start in self._start.items()]
        rows = map(entries, self._setup["matrix"] or [])
        return " ".join([self._setup["scene"], *rows, *vectors, *self._setup["fixed"]])

    def __repr__(self) -> str:
        scene = _scene(self._setup, self._vectors(), self._reach)
        return f"<Plane: {'; '.join(words for words, _ in scene.key)}. {scene.status}>"


def _scene(setup: dict[str, Any], vectors: dict[str, list[float]], reach: int) -> Scene:
    arrays = {name: np.array(vector, float) for name, vector in vectors.items()}
    return SCENES[setup["scene"]].scene(arrays, np.array(setup["matrix"]), reach)


def _read_start(scene: str, vectors: dict[str, Any]) -> dict[str, list[float]]:
    """The usual names may come in any order. Other names take their parts in the order given."""
    usual = SCENES[scene].usual_start
    if not vectors or (scene != "fit" and vectors.keys() == usual.keys()):
        vectors = usual | vectors
    if scene == "fit" and not 2 <= len(vectors) <= MOST_POINTS:
        raise ValueError(f"A fit takes from 2 to {MOST_POINTS} points, as in A=(0, 1), B=(1, 1).")
    if scene != "fit" and len(vectors) != len(usual):
        example = ", ".join(f"{name}={start}" for name, start in usual.items())
        raise ValueError(
            f'The scene "{scene}" takes {plural(len(usual), "vector")}, as in {example}, but was '
            f"given {', '.join(vectors)}."
        )
    return {name: read_entries(name, vector, 2) for name, vector in vectors.items()}


def _read_matrix(scene: str, matrix: Any) -> Any:
    if not SCENES[scene].has_matrix:
        if matrix is not None:
            raise ValueError(f'The scene "{scene}" takes no matrix: give only its vectors.')
        return None
    if matrix is None:
        raise ValueError(f'The scene "{scene}" needs a matrix, as in matrix="1 2; 2 1".')
    with about("matrix"):
        return drawable(read_matrix(matrix, (2, 2))).astype(float).tolist()


def _read_fixed(fixed: Any, start: dict[str, Any]) -> list[str]:
    names = list(fixed) if isinstance(fixed, Iterable) and not isinstance(fixed, str) else [fixed]
    for name in names:
        if not isinstance(name, str) or name not in start:
            raise ValueError(f"{name!r:.40} cannot be fixed: choose from {', '.join(start)}.")
    return [name for name in start if name in names]
