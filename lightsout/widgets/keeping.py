"""Widgets that come back as they were left."""

from collections.abc import Callable
from contextlib import suppress
from html import escape
from typing import Any, ClassVar

import ipywidgets
from IPython.display import display

from ..storage import record

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class Snapshot:
    """Keeps up to date the picture that a learner's notebook saves of a widget.

    To update the widget's own output would redraw it, and drop the keyboard's focus. So the
    picture is a second output, hidden behind an empty widget until saving takes the widgets away.
    """

    def __init__(self, widget: Any, html: Callable[[], str]) -> None:
        self._widget, self._html = widget, html
        self._output: Any = None
        if record.is_kept():
            widget._ipython_display_ = self._display

    def update(self) -> None:
        if self._output is not None:
            self._output.update(self._bundle(), raw=True)

    def _display(self) -> None:
        self._cover = ipywidgets.Box()
        display({WIDGET_VIEW: _view(self._widget), "text/html": "<div></div>"}, raw=True)
        self._output = display(self._bundle(), raw=True, display_id=True)

    def _bundle(self) -> dict[str, Any]:
        saved = {"text/html": self._html(), "text/plain": repr(self._widget)}
        if warning := record.trouble():
            self._cover.children = [ipywidgets.HTML(escape(warning))]
        return {WIDGET_VIEW: _view(self._cover), **saved}


class Keeper:
    """Records a widget's moves under a name, for the next widget with that name and that start."""

    _newest: ClassVar[dict[tuple[str, str], "Keeper"]] = {}

    def __init__(
        self, name: str, start: str, replay: Callable[[Any], None], snapshot: Snapshot
    ) -> None:
        if not isinstance(name, str) or not name:
            raise TypeError('keep takes a name in quotes, as in keep="my_game".')
        self._name, self._start, self._replay, self._snapshot = name, start, replay, snapshot
        self._is_replaying = False
        self._newest[name, start] = self

    def restore(self) -> None:
        values = (e.value for e in record.entries() if (e.name, e.what) == (self._name, "moves"))
        own = [v for v in values if isinstance(v, dict) and v.get("start") == self._start]
        self._is_replaying = True
        for value in reversed(own):
            # If an entry is damaged, try the one before.
            with suppress(ValueError, TypeError, LookupError):
                self._replay(value["moves"])
                break
        self._is_replaying = False
        self._snapshot.update()

    def save(self, moves: list[Any]) -> None:
        if self._is_replaying:
            return
        record.add(self._name, "moves", {"start": self._start, "moves": moves})
        self._snapshot.update()
        # The last click on a widget can arrive after its cell has run again.
        if (newest := self._newest[self._name, self._start]) is not self:
            newest.restore()


def _view(widget: Any) -> dict[str, Any]:
    return {"model_id": widget.model_id, "version_major": 2, "version_minor": 0}
