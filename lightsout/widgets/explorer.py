"""The base of the lessons' widgets."""

from html import escape
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ..drawing import Figure
from .readout import as_saved
from .view import script, style_sheet

RUN_ME = "Run this cell to use the controls."


class _Status(anywidget.AnyWidget):
    _esm = script("status.js")
    _css = style_sheet("explorer.css")  # for the whole widget
    value: Any = traitlets.Unicode().tag(sync=True)


class Explorer(ipywidgets.VBox):
    """A widget with a sentence on what it shows, and a picture for readers with no kernel."""

    def __init__(self) -> None:
        super().__init__()
        self._status = _Status()
        self.add_class("lo-card").add_class("lo-widget")

    @property
    def sentence(self) -> str:
        return str(self._status.value)

    def picture(self) -> Figure:
        raise NotImplementedError

    def _say(self, sentence: str) -> None:
        self._status.value = sentence

    def _still(self, picture: Figure) -> str:
        return f"<div>{picture.html}<div>{escape(self.sentence)} <i>{RUN_ME}</i></div></div>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        picture = self.picture()
        saved = as_saved(self, self._still(picture))
        return {**super()._repr_mimebundle_(**kwargs), **saved, "image/svg+xml": picture.svg}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.sentence}>"
