"""Running, out of sight, whatever a cell needs from the cells above it.

The course's JupyterLab extension calls `get_ready` before each cell. A cell needs the names that it
reads and that Python lacks. Those need the cells that define them, and so on up.
"""

import ast
import builtins
import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display

from .names import EVERY_NAME, Names

# The page hears of each cell, so that it can point to one that was stopped, or left a name missing.
REPORT = "application/vnd.lightsout.readiness+json"
# A homework's ID and answers are text, which the variable of this name hears and keeps.
HOMEWORK = "homework"
HOMEWORK_TEXT = re.compile(r"(\s*+#.*+)*+\s*+%%(answer|student)\b")
DEFINITION = re.compile(r"^(?:def +(\w+)|(\w+) *=)", re.MULTILINE)


class Cell(NamedTuple):
    source: str
    is_exercise: bool = False
    was_stopped: bool = False  # by the learner, so it may be an endless loop


class Step(NamedTuple):
    """Statements of one cell that are run together, or not at all."""

    place: int
    statements: list[ast.stmt]
    names: Names


def get_ready(message: str) -> None:
    """Make ready for the last of some cells. No answer is checked, and no error gets out."""
    cells, shell = read_cells(message), InteractiveShell.instance()
    for place, statements, names in plan(cells, shell.user_ns):
        source, is_exercise, was_stopped = cells[place]
        _report(place, "running", [])
        with suppress(Exception, SystemExit):
            if HOMEWORK_TEXT.match(source):
                exec(shell.transform_cell(source), shell.user_ns)
            elif not was_stopped:
                file = shell.compile.cache(source, place)  # for a later traceback to quote
                exec(compile(ast.Module(statements, []), file, "exec"), shell.user_ns)
        missing = names.binds - shell.user_ns.keys() - {EVERY_NAME}
        if is_exercise:
            shell.user_ns.update(dict.fromkeys(missing, ...))  # a broken answer counts as none
        _report(place, "done", sorted(missing))


def read_cells(message: str) -> list[Cell]:
    return [Cell(*fields) for fields in json.loads(message)]


def plan(cells: list[Cell], variables: dict[str, Any]) -> list[Step]:
    """The steps that the last cell needs, in order."""
    steps = [step for place, cell in enumerate(cells[:-1]) for step in _steps(place, cell)]
    modules = {name for step in steps for name in step.names.imports}
    known = {name for name, value in variables.items() if value is not ...}
    reads = _reads(cells[-1].source)
    wanted = reads - known

    def is_needed(step: Step) -> bool:
        if HOMEWORK_TEXT.match(cells[step.place].source):
            return HOMEWORK in reads  # always, since it may have been edited
        if EVERY_NAME in step.names.binds and wanted - vars(builtins).keys():
            return True
        return bool(wanted & (step.names.binds | (step.names.changes - modules)))

    # A function may use a name that a later cell defines, so one pass upwards is not enough.
    while True:
        needed = list(filter(is_needed, steps))
        more = {name for step in needed for name in step.names.reads} - known - wanted
        if not more:
            return needed
        wanted |= more


@lru_cache(512)
def _steps(place: int, cell: Cell) -> list[Step]:
    """What an exercise prints, tries out or checks is left alone: it may never finish."""
    statements = _parse(cell.source)
    if statements is None:
        names = Names()
        names.binds = {one or other for one, other in DEFINITION.findall(cell.source)}
        return [Step(place, [], names)]
    if cell.is_exercise:
        return [Step(place, [each], Names([each])) for each in statements]
    kept = [each for each in statements if not isinstance(each, ast.Assert)]
    # What a cell displays is its last line, which gives the cells below nothing.
    last = [kept.pop()] if kept and isinstance(kept[-1], ast.Expr) else []
    return [Step(place, part, Names(part)) for part in (kept, last) if part]


def _reads(source: str) -> set[str]:
    if HOMEWORK_TEXT.match(source):
        return {HOMEWORK}
    try:
        return Names(ast.parse(source).body).reads
    except (SyntaxError, ValueError):  # a magic, such as %timeit, may use any of its words
        return set(re.findall(r"\w+", source)) if _parse(source) else set()


def _parse(source: str) -> list[ast.stmt] | None:
    with suppress(SyntaxError, ValueError):
        return ast.parse(source).body
    with suppress(SyntaxError, ValueError):
        python: str = InteractiveShell.instance().transform_cell(source)
        return ast.parse(python).body
    return None


def _report(place: int, state: str, missing: list[str]) -> None:
    display({REPORT: {"place": place, "state": state, "missing": missing}}, raw=True)
