"""A view of space that turns, with a dial for each column."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from ..drawing import Picture
from ..drawing.plane_scenes import Scene, entries
from ..drawing.shapes import Canvas
from ..drawing.space_scene import EDGE, NAMES, space_scene, stage
from ..notation import Array
from .geometry import LARGEST, SIDE, Geometry, read_entries, read_step, scene_script
from .view import style_sheet

USUAL_REACH, FINEST_DIAL = 3, 30


class Space(Geometry):
    """One to three vectors of three entries, their span, and the point that their dials make.

    `normal` adds a plane's normal, and `shadow` the projection of the `target`. `box` shows the
    box of three vectors, with no dials. Unless there is a `step`, the dials get one that lets
    them come as near as can be to the target.

    >>> space = Space([(1, 1, 0), (0, 1, 1)], target=(1, -1, -2))
    >>> space.set((1, -2))
    >>> space
    <Space: dials (1, −2). The dials reach the target.>
    """

    _esm = scene_script("space_scene.js", "space.js") + "\nexport default { render: mountSpace };"
    _css = style_sheet("game.css", "geometry.css")

    def __init__(
        self,
        columns: Any,
        *,
        target: Any = None,
        normal: bool = False,
        shadow: bool = False,
        box: bool = False,
        keep: str | None = None,
        step: Any = None,
    ) -> None:
        vectors = _read_columns(columns)
        goal = None if target is None else np.array(read_entries("target", target, 3))
        if box and (len(vectors) != 3 or goal is not None):
            raise ValueError("A box takes three vectors, and no target.")
        if shadow and goal is None:
            raise ValueError("A shadow needs a target to cast it, as in target=(1, 0, 0).")
        if normal and np.linalg.matrix_rank(vectors) != 2:
            raise ValueError("Only a plane has a normal, and these vectors do not span one.")
        best = _best_dials(vectors, goal)
        parts = math.lcm(*(dial.denominator for dial in best))
        usual_step = 1 / 2 if goal is None else 1 / parts if parts <= FINEST_DIAL else 1 / 10
        step = usual_step if step is None else read_step(step)
        setup = stage(vectors, goal, normal=bool(normal), shadow=bool(shadow), box=bool(box)) | {
            "start": [] if box else [("dials", [0.0] * len(vectors))],
            "step": step,
        }
        reach = max(USUAL_REACH, math.floor(max(map(abs, best))) + 1, math.ceil(step))
        super().__init__(setup, min(reach, LARGEST), keep)

    @property
    def dials(self) -> Array:
        """Exact numbers, one for each column. A box has none."""
        return self["dials"] if self._start else np.array([], object)

    def set(self, dials: Any) -> None:
        """Turn the dials to these numbers, one for each column."""
        if not self._start:
            raise ValueError("A box has no dials to set.")
        self._move("dials", dials)

    def picture(self, caption: str = "") -> Picture:
        return self._framed(Canvas(SIDE, 1, EDGE), "", self._scene(), caption)

    def _scene(self) -> Scene:
        return space_scene(self._setup, self._vectors().get("dials"), self._setup["view"])

    def _question(self) -> str:
        return " ".join(map(entries, [*self._setup["columns"], self._setup["target"] or []]))

    def __repr__(self) -> str:
        if not self._start:
            return f"<Space: the box of {', '.join(map(entries, self._setup['columns']))}>"
        return f"<Space: dials {entries(self.dials)}. {self._scene().status}>"


def _read_columns(columns: Any) -> Array:
    """An array is refused, since its rows would be taken for the columns."""
    is_list = isinstance(columns, list | tuple) and 1 <= len(columns) <= len(NAMES)
    if not is_list or any(np.isscalar(each) and not isinstance(each, str) for each in columns):
        raise ValueError(
            "Give a list of one to three vectors, as in [(1, 1, 0), (0, 1, 1)], or list(A.T) for "
            "the columns of A."
        )
    return np.array([read_entries(NAMES[k], column, 3) for k, column in enumerate(columns)])


def _best_dials(columns: Array, target: Any) -> list[Fraction]:
    """A column that adds nothing to the span is left at 0."""
    if target is None:
        return [Fraction(0)]
    ranks = [0, *(np.linalg.matrix_rank(columns[: k + 1]) for k in range(len(columns)))]
    needed = columns * np.diff(ranks)[:, None]
    best = np.linalg.lstsq(needed.T, target, rcond=None)[0]
    return [Fraction(dial).limit_denominator(10_000) for dial in best]
