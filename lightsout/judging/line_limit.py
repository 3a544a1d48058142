"""A limit on a learner's function that counts lines run, and so is the same on every computer."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

MOST_LINES = 2_000_000


class TooSlow(BaseException):
    """Not an Exception, so that the learner's own `except` lets it through."""


def call_with_limit(function: Callable[..., Any], *arguments: Any) -> Any:
    """Only the notebook's lines count, and not a library's."""
    notebook, left = getattr(function, "__globals__", None), MOST_LINES

    def count(frame: FrameType, event: str, value: Any) -> Any:
        nonlocal left
        if (left := left - 1) < 0:
            raise TooSlow
        return count

    before = sys.gettrace()
    sys.settrace(lambda frame, event, value: count if frame.f_globals is notebook else None)
    try:
        return function(*arguments)
    finally:
        sys.settrace(before)
