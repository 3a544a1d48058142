"""Lights Out, and the linear algebra modulo 2 behind it.

>>> import lightsout as lo
>>> lo.solve(".X..X/.XXX./XX.X./....X/..XX.").presses.squares
('C1', 'D1', 'B3', 'C4', 'D4')
"""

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
from .storage import folders  # noqa: F401  (notes the folder now, in case a program changes it)

if TYPE_CHECKING:
    from .course.checking import check
    from .course.exams import exam
    from .course.map import progress
    from .course.practising import practice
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
    "exam",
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


def __getattr__(name: str) -> Any:
    """These bring in IPython, ipywidgets or the notebooks, so they wait until they are used."""
    found: Any
    match name:
        case "exercises":
            import lightsout.exercises as found
        case "plots":
            import lightsout.plots as found
        case "widgets":
            import lightsout.widgets as found
        case "check":
            from .course.checking import check as found
        case "practice":
            from .course.practising import practice as found
        case "exam":
            from .course.exams import exam as found
        case "progress":
            from .course.map import progress as found
        case "homework":
            from .teaching.homework.answering import homework as found
        case "play":
            from .widgets.game import play as found
        case _:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return found


def __dir__() -> list[str]:
    """What Tab offers after `lo.`."""
    return [*__all__, "exercises", "plots", "widgets"]
