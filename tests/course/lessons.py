"""This course's exercises, tried in this process: far quicker than a kernel, for many answers."""

from contextlib import chdir
from functools import cache
from typing import NamedTuple

import nbformat
from IPython.display import display

from lightsout.classroom.lessons import lessons
from lightsout.course.lesson import tags
from lightsout.storage import record
from tools.validation import solutions


class Exercise(NamedTuple):
    name: str
    lesson: object
    index: int  # among the lesson's code cells
    starter: str
    variable: str
    solution: str
    setting: list[str]
    check: str


def code_cells(lesson):
    return [cell for cell in nbformat.read(lesson, 4).cells if cell.cell_type == "code"]


def named_exercises(lesson):
    cells = nbformat.read(lesson, 4).cells
    for each in solutions.exercises(cells):
        if each.asked.startswith("'"):
            index = sum(above.cell_type == "code" for above in cells[: each.cell])
            own = each.starter, each.variable, each.solution, each.setting, each.check
            yield Exercise(each.asked.strip("'"), lesson, index, *own)


WITH_CODE = [lesson for lesson in lessons() if code_cells(lesson)]
EXERCISES = {each.name: each for lesson in lessons() for each in named_exercises(lesson)}


@cache
def namespaces(lesson):
    """The variables that exist before each code cell, and at the end. No learner's cell is run."""
    namespace, before = {"display": display}, []
    for cell in code_cells(lesson):
        before.append((cell.source, dict(namespace)))
        if not {"exercise", "own-code"} & set(tags(cell)):
            with chdir(lesson.parent):
                exec(cell.source, namespace)
    return [*before, ("", namespace)]


def attempt(exercise, source):
    """The feedback that a learner gets for `source`, at that point of the lesson."""
    namespace = dict(namespaces(exercise.lesson)[exercise.index][1])
    record.unsaved.clear()
    for each in [*exercise.setting, source]:
        exec(each, namespace)
    return eval(exercise.check, namespace)
