"""Making what the cells show large enough for a lecture hall."""

from numbers import Real
from typing import Any

import anywidget
import traitlets

from .view import source

LEAST, MOST = 0.5, 4


class _Zoom(anywidget.AnyWidget):
    """It acts on the page when it is made, and is never shown, so a notebook saves none of it."""

    _esm = source("zoom.js")
    factor: Any = traitlets.Float().tag(sync=True)


_latest: list[_Zoom] = []


def zoom(factor: float = 2) -> None:
    """Enlarge every widget, game, picture and printed output in this browser tab.

    `zoom(1)` is the way back.
    """
    if (
        isinstance(factor, bool)
        or not isinstance(factor, Real)
        or not LEAST <= float(factor) <= MOST
    ):
        raise ValueError(
            f"Cannot zoom by {factor!r}: give a number from {LEAST} to {MOST}, where 1 is the "
            "usual size."
        )
    if _latest:
        _latest.pop().close()  # or a reloaded page would obey them all, in any order
    _latest.append(_Zoom(factor=float(factor)))
