"""Exercises that answer a mistake with the board on which it shows."""

from importlib import import_module
from typing import Any

from .cases import small_boards
from .feedback import Feedback, slip, wrong
from .functions import FunctionExercise
from .questions import Question

_FROM_THE_COURSE = ("SKILLS", "deal")  # which is a higher layer, so it waits until it is used
__all__ = ["Feedback", "FunctionExercise", "Question", "slip", "small_boards", "wrong"]
__all__ += _FROM_THE_COURSE


def __getattr__(name: str) -> Any:
    if name in _FROM_THE_COURSE:
        return getattr(import_module("..course.skills", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
