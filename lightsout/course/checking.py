"""Checking a learner's answer, and recording it."""

import sys
from contextlib import suppress
from dataclasses import replace
from types import FrameType

from ..judging import Feedback, FunctionExercise, Question
from ..storage import record
from .catalogue import Course, current_course
from .modules import Check, find_check


def check(exercise: str | Question | FunctionExercise, answer: object) -> Feedback:
    """Judge an answer to one of the course's exercises, given by name, or to one of your own.

    >>> check("count_lit", lambda lights: lights.sum()).status
    'right'
    """
    course = current_course()
    if isinstance(exercise, Check):
        name = _variable_holding(exercise, sys._getframe(1), course)  # noqa: SLF001
    else:
        name = exercise if isinstance(exercise, str) else repr(exercise)
        exercise = find_check(name, course)
    feedback = exercise.check(answer)
    if name is None:
        return feedback
    _record(name, exercise, feedback, course)
    if feedback and (warning := record.trouble()):
        return replace(feedback, details=(*feedback.details, warning))
    return feedback


def last_entry(entries: list[record.Entry], course: Course) -> record.Entry | None:
    """The latest that is about one of the course's exercises."""
    return next((entry for entry in reversed(entries) if entry.name in course.exercises), None)


def _record(name: str, exercise: Check, feedback: Feedback, course: Course) -> None:
    """Only news is written: each try until the first right one, or that the learner has moved."""
    last, is_open = last_entry(record.entries(), course), name not in record.done()
    if feedback and is_open:
        record.add(name, "done")
    elif is_open and feedback.status != "not tried" and name in course.exercises:
        # Only its kind, since any message but the exercise's own hint may quote the answer.
        is_hint = feedback.message in exercise.slips
        record.add(name, "wrong", feedback.message if is_hint else feedback.status)
    elif (last and course.exercises[last.name]) != course.exercises.get(name):
        record.add(name, "seen")


def _variable_holding(exercise: Check, caller: FrameType, course: Course) -> str | None:
    """The map knows a teacher's own exercise by the variable that their lesson hands in."""
    declared = (each for lesson in course.lessons for each in lesson.exercises)
    for name in (each.name for each in declared if each.kind == "variable"):
        with suppress(NameError, AttributeError, LookupError, TypeError):
            if eval(name, caller.f_globals) is exercise:
                return name
    return None
