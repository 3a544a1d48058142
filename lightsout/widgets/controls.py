"""The buttons, switches, menus, boxes and sliders of the lessons' widgets.

They are the game's own. Those of ipywidgets give a screen reader no name for a slider and no state
for a switch, and a button that is disabled drops the keyboard's focus.
"""

from collections.abc import Callable, Iterable
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ..notation.arrays import whole_number
from .view import script

Action = Callable[[], None]


def _view(name: str) -> str:
    return f"{script('controls.js')}\nexport default {{ render: {name} }};"


class _Control(anywidget.AnyWidget):
    description: Any = traitlets.Unicode().tag(sync=True)

    def _on_change(self, trait: str, action: Action | None) -> None:
        if action is not None:
            self.observe(lambda change: action(), trait)


class Button(_Control):
    _esm = _view("showButton")
    disabled: Any = traitlets.Bool().tag(sync=True)

    def __init__(self, description: str, action: Action) -> None:
        super().__init__(description=description)
        self._action = action
        self.on_msg(lambda widget, message, buffers: self.click())

    def click(self) -> None:
        if not self.disabled:
            self._action()


class Menu(_Control):
    _esm = _view("showMenu")
    labels: Any = traitlets.List().tag(sync=True)
    index: Any = traitlets.Int().tag(sync=True)

    def __init__(
        self, description: str, options: Iterable[Any], action: Action | None = None, index: int = 0
    ) -> None:
        options = list(options)
        super().__init__(description=description, labels=[*map(str, options)], index=index)
        self._options = options
        self._on_change("index", action)

    @property
    def value(self) -> Any:
        return self._options[self.index]

    @value.setter
    def value(self, option: Any) -> None:
        self.index = self._options.index(option)


class Switch(Menu):
    """A menu with all its options in view. Only a screen reader gives its description."""

    _esm = _view("showSwitch")


class Checkbox(_Control):
    _esm = _view("showCheckbox")
    value: Any = traitlets.Bool().tag(sync=True)

    def __init__(self, description: str, action: Action) -> None:
        super().__init__(description=description)
        self._on_change("value", action)


class TextBox(_Control):
    """`width` is in ems. An `action` waits for Enter, or "3/" would be refused before "3/7"."""

    _esm = _view("showTextBox")
    value: Any = traitlets.Unicode().tag(sync=True)
    _setup: Any = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        description: str,
        action: Action | None = None,
        *,
        value: str = "",
        placeholder: str = "",
        width: int = 4,
        lines: int = 1,
    ) -> None:
        setup = {"placeholder": placeholder, "width": width, "lines": lines, "isLive": not action}
        super().__init__(description=description, value=value, _setup=setup)
        self._on_change("value", action)


class Slider(_Control):
    """One that is not `live` acts only when it is let go, and has a box to type its number in."""

    _esm = _view("showSlider")
    value: Any = traitlets.Int().tag(sync=True)
    min: Any = traitlets.Int().tag(sync=True)
    max: Any = traitlets.Int().tag(sync=True)
    _is_live: Any = traitlets.Bool().tag(sync=True)

    def __init__(
        self, description: str, least: int, most: int, action: Action, value: int, live: bool = True
    ) -> None:
        super().__init__(description=description, min=least, max=most, value=value, _is_live=live)
        self._on_change("value", action)

    @traitlets.validate("value")
    def _within_range(self, proposal: Any) -> int:
        return int(min(max(proposal.value, self.min), self.max))


class Steps(ipywidgets.HBox):
    """Back, Next and a slider, over a number of frames."""

    def __init__(self, on_change: Action) -> None:
        self._slider = Slider("Step", 0, 0, on_change, 0)
        self._slider.observe(self._mark_ends, ["value", "max"])
        self._back = Button("Back", lambda: self._move(-1))
        self._next = Button("Next", lambda: self._move(1))
        super().__init__([self._back, self._next, self._slider])
        self.add_class("lo-row")
        self._mark_ends()

    @property
    def frame(self) -> int:
        return int(self._slider.value)

    def restart(self, frames: int) -> None:
        self._slider.value = 0
        self._slider.max = frames - 1

    def _move(self, by: int) -> None:
        self._slider.value += by

    def _mark_ends(self, change: object = None) -> None:
        self._back.disabled = self.frame == 0
        self._next.disabled = self.frame == self._slider.max


def size_slider(size: int, largest: int, action: Action) -> Slider:
    if (size := whole_number(size, "The size", 1)) > largest:
        raise ValueError(f"This widget stops at {largest}: choose a size from 1 to {largest}.")
    return Slider("Size", 1, largest, action, size, live=False)  # each size takes a moment to draw


def row(*children: ipywidgets.Widget, kind: str = "") -> ipywidgets.HBox:
    """Side by side where there is room. explorer.css has a class for each `kind`."""
    made = ipywidgets.HBox(children).add_class("lo-row")
    return made.add_class(f"lo-{kind}-row") if kind else made
