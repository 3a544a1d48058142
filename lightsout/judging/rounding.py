"""Noticing that an answer which should be exact has been rounded."""

from typing import Any

import numpy as np

from ..notation.exact import is_decimal

ROUNDED = (
    "The check is exact. If you have rounded, give the fraction or the root instead, as in 1/3 or "
    "sqrt(2)/2."
)
TWO_PLACES = 0.01


def may_be_rounded(value: Any) -> bool:
    return any(is_decimal(each, 5) and each.denominator % 5 == 0 for each in _numbers_in(value))


def is_near(value: Any, other: Any) -> bool:
    ours, theirs = (np.array([*map(complex, _numbers_in(each))]) for each in (value, other))
    return len(ours) == len(theirs) and bool(np.all(abs(ours - theirs) < TWO_PLACES))


def _numbers_in(value: Any) -> list[Any]:
    if hasattr(value, "parts"):
        return [number for part in value.parts() for number in _numbers_in(part)]
    return [] if isinstance(value, str) else list(np.ravel(value))
