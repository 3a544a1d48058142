"""The buttons, switches and sliders of the lessons' widgets."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets

from ..notation.arrays import whole_number

# Options for a control that is no wider than its label and its value.
FIT_CONTENT: dict[str, Any] = {
    "layout": {"width": "auto"},
    "style": {"description_width": "initial"},
}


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
