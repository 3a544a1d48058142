"""The exercises as the notebooks hold them."""

import os
import re
import sys
from contextlib import chdir
from functools import cache
from typing import NamedTuple

import nbformat
import pytest
from IPython.display import display

from lightsout.classroom.lessons import lessons
from lightsout.course import RETIRED
from lightsout.storage import record
from tools.nbval_settings import where

# Every lesson, unless `make validate` has named one.
CHOSEN = [each for each in lessons() if os.environ.get("LIGHTSOUT_LESSON") in (None, each.name)]


class Exercise(NamedTuple):
    lesson: object
    index: int  # among the lesson's code cells
    starter: str
    check: str  # the name of one of ours, in quotes, or a teacher's variable
    variable: str
    solution: str
    place: int = 0  # among all its cells, from 1


def tags(cell):
    return cell.metadata.get("tags", [])


def code_cells(lesson):
    return [cell for cell in nbformat.read(lesson, 4).cells if cell.cell_type == "code"]


def read_exercise(lesson, cells, position):
    """None, unless the cell ends with a check and has a python block two cells below."""
    cell = cells[position]
    call = re.search(r"lo\.check\((.+), *(\w+)\)\s*(?:#.*\s*)?$", cell.source)
    folded = "".join(c.source for c in cells[position + 2 : position + 3])
    if call and (solution := re.search(r"```python\n(.*?)```", folded, re.S)):
        index = sum(above.cell_type == "code" for above in cells[:position])
        return Exercise(lesson, index, cell.source, *call.groups(), solution[1], position + 1)
    return None


def is_coded_exercise(cell):
    return "exercise" in tags(cell) and cell.cell_type == "code"


def find_exercises():
    for lesson in CHOSEN:
        cells = nbformat.read(lesson, 4).cells
        places = (position for position, cell in enumerate(cells) if is_coded_exercise(cell))
        yield from filter(None, (read_exercise(lesson, cells, position) for position in places))


WITH_CODE = [lesson for lesson in lessons() if code_cells(lesson)]
EVERY_EXERCISE = list(find_exercises())
EXERCISES = {each.check[1:-1]: each for each in EVERY_EXERCISE if each.check[0] in "\"'"}


def retired(name):
    """As a released copy asks it, with the variables of today's lesson."""
    [lesson] = (each for each in lessons() if each.stem == RETIRED[name])
    return Exercise(lesson, len(code_cells(lesson)) - 1, "answer = ...", repr(name), "answer", "")


EVERY_CHECK = EXERCISES | {name: retired(name) for name in RETIRED}


@cache
def namespaces(lesson):
    """The variables that exist before each code cell, and at the end. No learner's cell is run."""
    namespace, before = {"display": display}, []
    sys.path.append(str(lesson.parent))  # as a kernel does
    for place, cell in enumerate(nbformat.read(lesson, 4).cells, 1):
        if cell.cell_type == "code":
            before.append((cell.source, dict(namespace)))
            if not {"exercise", "own-code"} & set(tags(cell)):
                _run(lesson, place, cell.source, namespace)
    return [*before, ("", namespace)]


def _run(lesson, place, source, namespace):
    try:
        with chdir(lesson.parent):
            exec(source, namespace)
    except Exception as error:
        rule = "A lesson with exercises or tied numbers must run as plain Python, with no %."
        reason = f"{where(lesson, place, source)}\n{type(error).__name__}: {error}\n{rule}"
        raise pytest.fail.Exception(reason, pytrace=False) from None


def attempt(exercise, source):
    """The feedback that a learner gets for `source`, at that point of the lesson."""
    cells = namespaces(exercise.lesson)
    record.unsaved.clear()
    namespace, cell_above = dict(cells[exercise.index][1]), cells[exercise.index - 1][0]
    if cell_above.startswith(f"{exercise.variable} = "):
        exec(cell_above, namespace)  # a fresh game
    exec(exercise.starter, namespace)
    exec(source, namespace)
    return eval(f"lo.check({exercise.check}, {exercise.variable})", namespace)
