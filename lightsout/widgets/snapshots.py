"""The picture of a widget that a learner's notebook saves."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets
from IPython.display import display

from ..storage import record
from ..storage.outputs import WIDGET_VIEW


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


def _view(widget: Any) -> dict[str, Any]:
    return {"model_id": widget.model_id, "version_major": 2, "version_minor": 0}
