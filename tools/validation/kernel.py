"""Validation's part inside a lesson's kernel, where the lesson's variables and figures are."""

import sys
from pathlib import Path
from typing import Any

import nbformat
from IPython.core.getipython import get_ipython

from lightsout.drawing import READOUT

from . import numbers, solutions

# The variables before each cell that has run, by its index.
remembered: dict[int, dict[str, Any]] = {}


def read_back_displays() -> None:
    """nbval ignores pictures and widgets, so give any that has no readout one.

    matplotlib drops all other formatters of a figure as it starts, so this wraps them instead.
    """
    formatter = get_ipython().display_formatter
    as_usual = formatter.format

    def with_readout(thing: object, *arguments: Any, **options: Any) -> tuple[Any, Any]:
        data, metadata = as_usual(thing, *arguments, **options)
        if data and READOUT not in data and (text := _readout(thing)):
            data[READOUT] = text
        return data, metadata

    formatter.format = with_readout


def _readout(thing: object) -> str:
    if _is_a(thing, "matplotlib.figure", "Figure"):
        from lightsout.plots.readout import readout

        return readout(thing)
    if _is_a(thing, "ipywidgets", "Widget"):
        from lightsout.widgets.readout import readout

        return readout(thing)
    return ""


def _is_a(thing: object, module: str, kind: str) -> bool:
    """Without loading a library that the lesson has not."""
    return isinstance(thing, getattr(sys.modules.get(module), kind, ()))


def remember(index: int) -> None:
    remembered[index] = dict(get_ipython().user_ns)


def judge(path: str) -> dict[str, list[tuple[int, str]]]:
    """Once every cell has run. The exercises come last, since they change the variables."""
    cells = nbformat.reads(Path(path).read_text("utf-8-sig"), 4).cells
    remember(len(cells))
    found = {"numbers": list(numbers.faults(cells, remembered))}
    found["solutions"] = list(solutions.faults(cells, _attempt))
    return {kind: list(map(tuple, faults)) for kind, faults in found.items()}


def _attempt(exercise: solutions.Exercise, answer: str) -> Any:
    """The feedback that a learner gets for `answer`, at that point of the lesson."""
    shell = get_ipython()
    shell.user_ns.clear()
    shell.user_ns.update(next(state for i, state in remembered.items() if i >= exercise.cell))
    for source in exercise.setting:
        shell.run_cell(source, silent=True)
    if answer:
        shell.run_cell(answer, silent=True).raise_error()
    return eval(exercise.check, shell.user_ns)
