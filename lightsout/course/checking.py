"""Checking a learner's answer, and recording it."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from types import FrameType

from ..judging import Feedback, FunctionExercise, Question
from ..storage import record
from .catalogue import Course, current_course
from .lesson import Lesson
from .modules import Check, find_check


def check(exercise: str | Question | FunctionExercise, answer: object) -> Feedback:
    """Judge an answer to one of the course's exercises, given by name, or to one of your own.

    >>> check("count_lit", lambda lights: lights.sum()).status
    'right'
    """
    course = current_course()
    if isinstance(exercise, Check):
        name = _variable_holding(exercise, sys._getframe(1), course)  # noqa: SLF001
        feedback = exercise.check(answer)
    else:
        name = exercise if isinstance(exercise, str) else repr(exercise)
        feedback = find_check(name, course).check(answer)
    if name is None:
        return feedback
    if feedback and name not in record.done():
        record.add(name, "done")
    elif last_lesson(record.entries(), course) != course.exercises.get(name):
        record.add(name, "seen")
    if feedback and (warning := record.trouble()):
        return replace(feedback, details=(*feedback.details, warning))
    return feedback


def last_lesson(entries: Iterable[record.Entry], course: Course) -> Lesson | None:
    """The one that was worked in last."""
    lessons = (course.exercises.get(entry.name) for entry in reversed(list(entries)))
    return next(filter(None, lessons), None)


def _variable_holding(exercise: Check, caller: FrameType, course: Course) -> str | None:
    """The map knows a teacher's own exercise by the variable that their lesson hands in."""
    declared = (each for lesson in course.lessons for each in lesson.exercises)
    for name in (each.name for each in declared if each.kind == "variable"):
        with suppress(NameError, AttributeError, LookupError, TypeError):
            if eval(name, caller.f_globals) is exercise:
                return name
    return None
