"""No program here can judge a proof, so the learner does."""

from typing import Any

import anywidget
import traitlets

from ..storage import record
from .readout import as_saved
from .snapshots import Snapshot
from .view import script, style_sheet

CLAIM = "I have written my proof, and checked every step of it."


class Tick(anywidget.AnyWidget):
    """A box that puts out the light of the proof with this name, on the map of the course."""

    _esm = script("controls.js", "tick.js")
    _css = style_sheet("tick.css")

    value: Any = traitlets.Bool().tag(sync=True)
    description: Any = traitlets.Unicode(CLAIM).tag(sync=True)

    def __init__(self, name: str) -> None:
        if not isinstance(name, str) or not name:
            raise TypeError('A tick needs the name of its proof, as in Tick("prove_any_goal").')
        super().__init__(value=name in record.done())
        self._name, self._snapshot = name, Snapshot(self, self._html)
        self.observe(self._save, "value")

    def _save(self, change: object) -> None:
        record.add(self._name, "done", self.value)
        self._snapshot.update()

    def _html(self) -> str:
        return f"<div>{self!r} <i>Run this cell to change the tick.</i></div>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | as_saved(self, self._html()), metadata

    def __repr__(self) -> str:
        return f"{'☑' if self.value else '☐'} {CLAIM}"
