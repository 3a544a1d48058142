"""What `Plane` and `Space` share: vectors that the browser moves, and Python reads and keeps."""

import json
from typing import Any

import anywidget
import numpy as np
import traitlets

from ..drawing import Picture, palette
from ..drawing.plane_scenes import Scene
from ..drawing.shapes import STYLES, VIOLET, Canvas
from ..notation import Array
from ..notation.answers.numbers import read_number, read_vector
from ..notation.exact import exact, rational, written
from ..notation.refusals import about
from .readout import as_saved
from .saved_moves import MoveRecorder
from .snapshots import Snapshot
from .view import script

SIDE = 320
LARGEST = 1000
COLOURS = ("DARK", "FAINT", "GREEN", "INK", "LIT", "PRESS", "WEIGHT", "ZERO")


def scene_script(*names: str) -> str:
    """Those files, after what every scene needs."""
    shared = {name: getattr(palette, name) for name in COLOURS}
    shared |= {"VIOLET": VIOLET, "STYLES": STYLES, "SIDE": SIDE}
    constants = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in shared.items())
    return constants + script("shapes.js", "geometry.js", *names)


def drawable(numbers: Array) -> Array:
    """The browser works in floats, so these must be fractions that a float can stand for."""
    for number in rational(numbers).flat:
        if abs(number) > LARGEST or exact(float(number)) != number or 0 < abs(number) < 1e-3:
            raise ValueError(
                f"{written(number)} cannot be drawn: keep to simple numbers, from 0.001 to "
                f"{LARGEST} in size."
            )
    return numbers


def read_entries(name: str, vector: Any, length: int) -> list[float]:
    with about(name):
        return [float(entry) for entry in drawable(read_vector(vector, length))]


def read_step(step: Any) -> float:
    with about("step"):
        [size] = drawable(np.array([read_number(step)]))
    if size <= 0:
        raise ValueError('step must be more than 0, as in step=1 or step="1/2".')
    return float(size)


class Geometry(anywidget.AnyWidget):
    """`_moved` holds the vectors that have been touched, and the rest are at their start."""

    _setup: Any = traitlets.Dict().tag(sync=True)
    _reach: Any = traitlets.Int().tag(sync=True)
    _moved: Any = traitlets.Dict().tag(sync=True, echo_update=False)

    def __init__(self, setup: dict[str, Any], reach: int, keep: str | None) -> None:
        super().__init__(_setup=setup, _reach=reach)
        self._start: dict[str, list[float]] = dict(setup["start"])
        self._first_reach = reach
        self.on_msg(lambda widget, state, buffers: self.set_state(state))
        if keep is not None:
            self._keep(keep)

    @property
    def touched(self) -> bool:
        """Whether anything has been moved since the start, even if it was then moved back."""
        return bool(self._moved)

    def __getitem__(self, name: str) -> Array:
        if name not in self._start:
            raise KeyError(self._unknown(name))
        return np.array([exact(entry) for entry in self._vectors()[name]], object)

    __iter__ = None  # or Python would try self[0], self[1], …

    def restart(self) -> None:
        with self.hold_sync():
            self._moved, self._reach = {}, self._first_reach

    def picture(self, caption: str = "") -> Picture:
        raise NotImplementedError

    def _vectors(self) -> dict[str, list[float]]:
        return {name: self._moved.get(name, start) for name, start in self._start.items()}

    def _unknown(self, name: object) -> str:
        known = ", ".join(self._start) or "nothing to move"
        return f"There is no {name!r:.40} here: this {type(self).__name__} has {known}."

    def _move(self, name: str, to: Any) -> None:
        if not isinstance(name, str) or name not in self._start:
            raise ValueError(self._unknown(name))
        vector = read_entries(name, to, len(self._start[name]))
        with self.hold_sync():
            self._reach = max(self._reach, int(np.ceil(np.abs(vector).max())))
            self._moved = self._moved | {name: vector}

    def _keep(self, name: str) -> None:
        def replay(moves: list[Any]) -> None:
            with self.hold_sync():
                self.restart()
                for moved, to in moves:
                    self._move(moved, to)

        def as_left() -> str:
            return f"<div>{self.picture('Run this cell to carry on.').html}</div>"

        recorder = MoveRecorder(name, self._question(), replay, Snapshot(self, as_left))
        recorder.restore()
        self.observe(lambda change: recorder.save([*map(list, self._moved.items())]), "_moved")

    def _question(self) -> str:
        """What is kept comes back only to a widget that gives the same text here."""
        raise NotImplementedError

    def _framed(self, canvas: Canvas, under: str, scene: Scene, caption: str) -> Picture:
        said = "; ".join(words for words, _ in scene.key)
        drawn = under + canvas.draw(scene.shapes)
        description = f"{type(self).__name__.lower()} with {said}"
        return canvas.picture(drawn, scene.key, description, f"{scene.status} {caption}".strip())

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        picture = self.picture("Run this cell to drag.")
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | as_saved(self, picture.html) | {"image/svg+xml": picture.svg}, metadata
