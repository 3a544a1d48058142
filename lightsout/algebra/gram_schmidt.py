"""The Gram–Schmidt process, in exact real numbers, with fractions cleared as on paper."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from .aliases import Array
from .surds import LARGEST_RADICAND, Number, Surd, square_root

LARGEST_SQUARED_LENGTH = 10**18  # which NumPy's whole numbers can hold


class Straightened(NamedTuple):
    """What became of one vector."""

    weights: list[Any]  # of the vectors kept so far, in its projection on their span
    leftover: Array
    tidy: Array  # a multiple of the leftover, which is kept unless it is 0


def weight(vector: Array, line: Array) -> Any:
    """The multiple of `line` that is the projection of `vector` on it."""
    return Fraction(1) * (vector @ line) / (line @ line)


@lru_cache(maxsize=64)
def length_from(squared: Fraction) -> Number:
    """A square root that may be large: four columns of single digits can need one of 10¹⁵.

    Raises OverflowError beyond `LARGEST_SQUARED_LENGTH`.
    """
    whole = squared.numerator * squared.denominator
    if whole <= LARGEST_RADICAND or math.isqrt(whole) ** 2 == whole:
        return square_root(squared)
    if whole > LARGEST_SQUARED_LENGTH:
        raise OverflowError
    candidates = np.arange(2, round(whole ** (1 / 3)) + 2, dtype=np.int64)
    if not (divisors := candidates[np.int64(whole) % candidates == 0]).size:
        # It has at most two prime factors, and is no square, so it has no square factor.
        return Surd({whole: Fraction(1, squared.denominator)})
    divisor = Fraction(int(divisors[-1]))
    root: Number = square_root(divisor) * length_from(whole / divisor) / squared.denominator
    return root


def tidied(vector: Array) -> Array:
    """The multiple with the smallest whole entries, if any multiple has whole entries.

    >>> tidied(np.array([Fraction(-2, 3), 0, 4])).astype(int).tolist()
    [-1, 0, 6]
    """
    if not np.count_nonzero(vector):
        return vector
    ratios = vector
    if any(isinstance(entry, Surd) for entry in vector):
        ratios = vector / vector[np.flatnonzero(vector)[0]]
    if any(isinstance(entry, Surd) for entry in ratios):
        return vector
    above = math.lcm(*(entry.denominator for entry in ratios))
    below = math.gcd(*(entry.numerator for entry in ratios))
    return np.asarray(ratios * Fraction(above, below))


def steps(vectors: Iterable[Array]) -> Iterator[Straightened]:
    kept: list[Array] = []
    for vector in vectors:
        weights = [weight(vector, each) for each in kept]
        leftover = vector - sum(each * c for each, c in zip(kept, weights, strict=True))
        yield Straightened(weights, leftover, tidy := tidied(leftover))
        if np.count_nonzero(tidy):
            kept.append(tidy)


def orthogonal_basis(vectors: Iterable[Array]) -> list[Array]:
    """Of their span. The vectors may be dependent, or 0."""
    return [step.tidy for step in steps(vectors) if np.count_nonzero(step.tidy)]
