"""The board view, for widgets whose logic is in Python."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import numpy as np
import traitlets
from numpy.typing import ArrayLike

from ..drawing.palette import CSS_VARIABLES, STATE_COLOURS, THEMED, css_variables
from ..drawing.positions import LONGEST_SIDE, centres, is_drawable, labels
from ..notation.names import MOST_DISCS, Layout
from ..puzzle.rules import Rules

STATIC = Path(__file__).with_name("static")


def source(*names: str) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


def script(*names: str) -> str:
    """Those scripts, after what every widget needs."""
    return source("keys.js", "elements.js", *names)


def style_sheet(*names: str) -> str:
    """Those CSS files, after the card's and its controls'. On a card, the theme is always dark."""
    colours = CSS_VARIABLES | {name: dark for name, (_, dark) in THEMED.items()}
    return css_variables(".lo-card", colours) + source("board.css", "controls.css", *names)


def board_layout(layout: Layout, states: int, label: str) -> dict[str, Any]:
    """What the board view needs to lay out its squares, in tile widths."""
    if not is_drawable(layout):
        raise ValueError(
            f"This board is too large to click: keep to {LONGEST_SIDE} squares a side or "
            f"{MOST_DISCS} nodes, or use solve."
        )
    room = 0.9 if max(layout.shape) > 12 and layout.tile != "disc" else 0.45  # for the labels
    spots = centres(layout) + room
    width, height = (
        (spots.max(axis=0) + 0.5 + (0.45, 0.45 if layout.edges else 0.15)).round(2).tolist()
    )
    places = zip(spots.round(2).tolist(), layout.present, strict=True)
    return {
        "label": label,
        "tile": layout.tile,
        "width": width,
        "height": height,
        "spots": [spot if present else None for spot, present in places],
        "names": layout.names(range(layout.size)),
        "labels": [
            [text, *(spots[i] + side * (0.5 + room / 2)).round(2).tolist()]
            for i, side, text in labels(layout)
        ],
        "edges": "".join(
            "M{:g} {:g} {:g} {:g}".format(*spots[a], *spots[b]) for a, b in layout.edges
        ),
        "colours": STATE_COLOURS[:states],
    }


class BoardView(anywidget.AnyWidget):
    """Squares that show marks, and call `on_click` with a square's place in the vector."""

    _esm = script("board.js", "view.js") + (
        "\nexport default { render: ({ el, model }) => mountView(el, model) };"
    )
    _css = style_sheet("view.css")

    _setup: Any = traitlets.Dict().tag(sync=True)
    _marks: Any = traitlets.Dict().tag(sync=True)
    _reach: Any = traitlets.List().tag(sync=True)

    def __init__(self, rules: Rules, label: str, on_click: Callable[[int], None]) -> None:
        setup = board_layout(rules.layout, rules.states, label)
        super().__init__(_setup=setup, layout={"max_width": "100%"})
        self._rules = rules
        self.on_msg(lambda widget, square, buffers: on_click(square))

    def paint(self, caption: str, **marks: ArrayLike) -> None:
        """Show any of the arrays `lights`, `presses`, `weights`, `done`, `chosen` and `holes`."""
        lists = {name: np.ravel(cells).tolist() for name, cells in marks.items()}
        self._marks = {"text": caption, **lists}

    def preview_presses(self, pressing: bool) -> None:
        """Whether hovering outlines all that a press would change, or only the square."""
        self._reach = list(self._rules.wiring) if pressing else []
