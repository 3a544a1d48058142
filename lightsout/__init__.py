"""Lights Out, and the linear algebra modulo 2 behind it.

>>> import lightsout as lo
>>> lo.solve(".X..X/.XXX./XX.X./....X/..XX.").presses.squares
('C1', 'D1', 'B3', 'C4', 'D4')
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .drawing import draw_levels, draw_plane
from .puzzle.board import Board
from .puzzle.grids import grid
from .puzzle.pressing import press
from .puzzle.rules import Rules
from .puzzle.showing import draw, draw_matrix, replay, show
from .puzzle.wirings import graph, wiring
from .solvers.censuses import census
from .solvers.chasing import Chase, ChaseTable, chase, chase_table
from .solvers.null_spaces import nullity, parity_checks, quiet_basis, quiet_patterns
from .solvers.scrambling import scramble
from .solvers.solving import Solution, solve

if TYPE_CHECKING:
    from .course import check, practice, progress
    from .teaching.homework.answering import homework
    from .widgets.game import play

__all__ = [
    "Board",
    "Chase",
    "ChaseTable",
    "Rules",
    "Solution",
    "census",
    "chase",
    "chase_table",
    "check",
    "draw",
    "draw_levels",
    "draw_matrix",
    "draw_plane",
    "graph",
    "grid",
    "homework",
    "nullity",
    "parity_checks",
    "play",
    "practice",
    "press",
    "progress",
    "quiet_basis",
    "quiet_patterns",
    "replay",
    "scramble",
    "show",
    "solve",
    "wiring",
]


# These bring in IPython, matplotlib and ipywidgets, so they wait until they are used.
_MODULES = ("exercises", "plots", "widgets")
_CALLS = {
    "check": "course",
    "homework": "teaching.homework.answering",
    "play": "widgets.game",
    "practice": "course",
    "progress": "course",
}


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    if name in _CALLS:
        return getattr(import_module(f"{__name__}.{_CALLS[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    """What Tab offers after `lo.`."""
    return [*__all__, *_MODULES]
