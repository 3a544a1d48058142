"""Counts, sizes and names, written out for people."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from .aliases import Shape

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def tidy(text: str) -> str:
    """One spelling for what looks the same, so that a fresh export gives the same questions."""
    text = re.sub("[\ufeff\u200b\u200e\u200f\u00ad]", "", text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def plural(count: int, noun: str) -> str:
    """
    >>> plural(1, "press"), plural(2, "press"), plural(4096, "solution")
    ('1 press', '2 presses', '4,096 solutions')
    """
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{count:,} {noun}{ending}"


def count_name(count: int, noun: str) -> str:
    """A count of solutions, whose prime factors are all small, as powers if it is huge.

    >>> count_name(108, "solution"), count_name(6**20 * 3, "solution")
    ('108 solutions', '2^20 × 3^21 solutions')
    """
    if count < 10**7:
        return plural(count, noun)
    powers = []
    for prime in (2, 3, 5, 7, 11):
        exponent = 0
        while count % prime == 0:
            count, exponent = count // prime, exponent + 1
        if exponent:
            powers.append(f"{prime}^{exponent}")
    if count > 1:
        powers.append(str(count))
    return f"{' × '.join(powers)} {noun}s"


def size_name(shape: Shape) -> str:
    return "×".join(map(str, shape)) if len(shape) > 1 else f"a flat list of {shape[0]}"


def space_name(dimension: int) -> str:
    return f"ℝ{dimension}".translate(SUPERSCRIPTS)


def runs_together(modulus: int | None) -> bool:
    """Whether each remainder is one digit, so that (1, 0, 1) can be written as 101."""
    return modulus is not None and modulus < 10


def digits(row: Iterable[Any]) -> str:
    return "".join(map(str, row))
