"""Plausible answers to each exercise: words that its hint must have, or RIGHT.

An answer is assigned to the exercise's variable, unless it starts with a dot, for a widget.
"""

from . import lesson_13, lesson_14, lesson_15, lesson_16, lesson_17, lesson_18, lesson_19, puzzle
from .verdicts import RIGHT

__all__ = ["ANSWERS", "RIGHT", "as_code"]

MODULES = [puzzle, lesson_13, lesson_14, lesson_15, lesson_16, lesson_17, lesson_18, lesson_19]
ANSWERS = {name: answers for each in MODULES for name, answers in each.ANSWERS.items()}


def as_code(variable, answer):
    return variable + answer if answer.startswith(".") else f"{variable} = {answer}"
