"""What the lessons' widgets have in common."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import anywidget
import ipywidgets
import numpy as np
import traitlets

from ..drawing import Figure, Picture
from ..notation.arrays import whole_number
from ..notation.words import SUBSCRIPTS
from ..puzzle.board import Board, BoardLike
from ..puzzle.pressing import read_puzzle
from ..puzzle.rules import Rules
from ..solvers.null_spaces import smallest_first
from .readout import as_saved
from .view import source

MOST_PATTERNS = 16
# Options for a control that is no wider than its label and its value.
SNUG: dict[str, Any] = {"layout": {"width": "auto"}, "style": {"description_width": "initial"}}
RUN_ME = "Run this cell to use the controls."


class _Status(anywidget.AnyWidget):
    _esm = source("keys.js", "status.js")
    value: Any = traitlets.Unicode().tag(sync=True)


class Explorer(ipywidgets.VBox):
    """A widget with a sentence on what it shows, and a picture for readers with no kernel."""

    def __init__(self) -> None:
        super().__init__()
        self._status = _Status()
        self.add_class("lo-widget")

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


class Steps(ipywidgets.HBox):
    """Back, Next and a slider, over a number of frames."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._slider = ipywidgets.IntSlider(description="Step", style={"description_width": "3em"})
        self._slider.observe(lambda change: on_change(), "value")
        back, forward = (
            button("Back", lambda: self._move(-1)),
            button("Next", lambda: self._move(1)),
        )
        super().__init__([back, forward, self._slider], layout={"flex_flow": "row wrap"})

    @property
    def frame(self) -> int:
        return int(self._slider.value)

    def restart(self, frames: int) -> None:
        self._slider.value = 0
        self._slider.max = frames - 1

    def _move(self, by: int) -> None:
        self._slider.value += by  # a slider keeps itself within its range


def button(label: str, action: Callable[[], None]) -> ipywidgets.Button:
    made = ipywidgets.Button(description=label, layout={"width": "auto", "min_width": "6em"})
    made.on_click(lambda clicked: action())
    return made


def switch(
    labels: Sequence[str], index: int, action: Callable[[], None]
) -> ipywidgets.ToggleButtons:
    made = ipywidgets.ToggleButtons(options=labels, index=index, style={"button_width": "9em"})
    made.observe(lambda change: action(), "index")
    return made


def size_slider(size: int, largest: int, action: Callable[[], None]) -> ipywidgets.IntSlider:
    if whole_number(size, "The size", 1) > largest:
        raise ValueError(f"This widget stops at {largest}: choose a size from 1 to {largest}.")
    made = ipywidgets.IntSlider(size, 1, largest, description="Size")
    made.continuous_update = False  # each size takes a moment to draw
    made.layout.width = "min(100%, 600px)"
    made.observe(lambda change: action(), "value")
    return made


def row(*children: ipywidgets.Widget) -> ipywidgets.HBox:
    """Side by side where there is room."""
    return ipywidgets.HBox(children, layout={"flex_flow": "row wrap", "align_items": "flex-start"})


def scrolling(picture: Picture) -> str:
    """On a narrow page a picture shrinks as far as it can be read, and then scrolls and says so."""
    least = round(0.75 * picture.width)
    shown = f"overflow:hidden;max-height:clamp(0px,({least}px - 100cqw)*99,2em);font-size:12px"
    return (
        f'<div style="display:grid;grid-template-columns:minmax(0,{picture.width + 6}px)">'
        '<div style="container-type:inline-size">'
        f'<div aria-hidden="true" style="{shown}">Scroll sideways for the rest →</div>'
        f'<div style="overflow-x:auto"><div style="min-width:{least}px">{picture.html}</div></div>'
        "</div></div>"
    )


def classic(board: BoardLike) -> tuple[Board, Rules]:
    board, rules = read_puzzle(board, None)
    if rules.states != 2:
        raise ValueError("This widget is for boards with two states: use play or solve for more.")
    return board, rules


def one_square(index: int, board: Board) -> Board:
    return Board(np.arange(board.vector.size) == index, shape=board.shape)


def named(basis: list[Board]) -> dict[str, Board]:
    """A basis as q₁, q₂, ... A basis of two gains its sum, in the order that the lessons use."""
    if len(basis) > MOST_PATTERNS:
        raise ValueError(
            f"This size has {len(basis)} independent quiet patterns, too many to show: choose one "
            f"with at most {MOST_PATTERNS}."
        )
    patterns = [*basis, basis[0] + basis[1]] if len(basis) == 2 else basis
    ordered = smallest_first(patterns)
    return {f"q{number}".translate(SUBSCRIPTS): q for number, q in enumerate(ordered, 1)}
