"""Each exercise is failed by its starter, and passed by its folded solution."""

import ast
import re
from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from lightsout.course.lesson import check_in, tags

from .faults import Fault

FENCED_CODE = re.compile(r"```(?:python|py)[ \t]*\r?\n(.*?)```", re.DOTALL | re.IGNORECASE)


class Exercise(NamedTuple):
    cell: int
    starter: str
    asked: str  # the first argument of its check, and `variable` the second
    variable: str
    game: str  # the cell above, if the answer is a game that it starts
    solution: str

    @property
    def setting(self) -> list[str]:
        """What to run before an answer."""
        return [source for source in (self.game, self.starter) if source]

    @property
    def check(self) -> str:
        return f"__import__('lightsout').check({self.asked}, {self.variable})"


def exercises(cells: list[Any]) -> Iterator[Exercise]:
    """Those that have both a check and a solution."""
    for index, cell in enumerate(cells):
        if (call := check_in(cell)) and (solution := _solution(cells[index + 1 :])):
            asked, variable = map(ast.unparse, call.args)
            above = ["", *(each.source for each in cells[:index] if each.cell_type == "code")][-1]
            game = above if above.startswith(f"{variable} = ") else ""
            yield Exercise(index, cell.source, asked, variable, game, solution)


def _solution(below: list[Any]) -> str:
    own = takewhile(lambda cell: "exercise" not in tags(cell), below)
    folded = next((cell.source for cell in own if "solution" in tags(cell)), "")
    return code[1] if (code := FENCED_CODE.search(folded)) else ""


def faults(cells: list[Any], attempt: Callable[[Exercise, str], Any]) -> Iterator[Fault]:
    for exercise in exercises(cells):
        is_right, _ = _verdict(attempt, exercise, "")
        if is_right:
            yield Fault(exercise.cell, "It is right already: put ... in place of the answer.")
        is_right, words = _verdict(attempt, exercise, exercise.solution)
        if not is_right:
            yield Fault(exercise.cell, f"Its folded solution gets: {words}")


def _verdict(attempt: Callable[..., Any], exercise: Exercise, answer: str) -> tuple[bool, str]:
    try:
        feedback = attempt(exercise, answer)
    except Exception as error:
        return False, f"{type(error).__name__}: {error}"
    return bool(feedback), repr(feedback)


def unchecked(cells: list[Any]) -> Iterator[Fault]:
    """The exercises and solutions that would otherwise be passed over in silence."""
    checked, is_asked = {exercise.cell for exercise in exercises(cells)}, False
    for index, cell in enumerate(cells):
        if "exercise" in tags(cell):
            is_asked = True
            if cell.cell_type == "code" and not check_in(cell):
                yield Fault(
                    index, "End this exercise with lo.check(…, answer), or take away its tag."
                )
            elif cell.cell_type == "code" and index not in checked:
                yield Fault(index, "Below it, add a cell tagged solution, with a python block.")
        elif "solution" in tags(cell):
            if not is_asked:
                yield Fault(index, "A solution needs a cell tagged exercise above it.")
            is_asked = False
