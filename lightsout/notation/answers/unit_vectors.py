"""Reading unit vectors. Each has a square root of its own, which Python may have made a float."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from ...algebra.surds import square_root
from ..exact import exact
from ..typesetting import Several
from .numbers import real
from .spans import read_vectors

LARGEST_SQUARE = 10**5  # the denominator of a float's square, if the float is to count as a root


def read_unit_vectors(source: Any, length: int, called: str = "") -> Several:
    """Whether they really have length 1 is left to the judge.

    >>> from ..exact import written
    >>> [written(v) for v in read_unit_vectors("u1 = 1/sqrt(2)(1, 1), u2 = (3, -4)/5", 2)]
    ['(√2/2, √2/2)', '(3/5, −4/5)']
    """
    vectors = read_vectors(with_roots(source), length, called=called, are_units=True)
    return Several(map(real, vectors))


def with_roots(source: Any, depth: int = 0) -> Any:
    """Python makes a float of 1/sqrt(2) with no quotes, so a float so near a root is that root."""
    if isinstance(source, np.ndarray):
        source = source.tolist()
    if isinstance(source, list | tuple) and depth <= 2:
        return [with_roots(each, depth + 1) for each in source]
    if not isinstance(source, float) or not abs(source) < 1:
        return source
    square = Fraction(source**2).limit_denominator(LARGEST_SQUARE)
    if not math.isclose(square, source**2, rel_tol=1e-13):
        return exact(source)
    return square_root(square) * (1 if source > 0 else -1)
