"""A set of solutions in parametric form, written with vectors or entry by entry."""

import re
from typing import Any

import numpy as np

from .aliases import Array
from .rationals import UNSIGNED, entries, read_number, read_vector, unlabelled

LETTER = r"[^\W\d_]_?\d?"
TERM = re.compile(rf"([-+])({UNSIGNED})?\*?({LETTER})?(?:/(\d+))?")
VECTOR_TERM = re.compile(rf"([-+])(?:({LETTER})\*?)?\(([^()]+)\)(?:\*?({LETTER}))?")
UNREADABLE = (
    'Cannot read that: write it like "(1, 0) + t(-1/2, 1)", or entry by entry like "1 - t/2, t".'
)


def read_parametric(source: Any) -> tuple[Array, list[Array]]:
    """A point, and the direction that each parameter multiplies.

    >>> point, [direction] = read_parametric("2 - t/2, t")
    >>> print(*point, "and", *direction)
    2 0 and -1/2 1
    """
    text = source if isinstance(source, str) else ",".join(map(str, entries(source)))
    text = re.sub(r"\s*([+*(),])\s*", r"\1", unlabelled(text).lower().strip())
    text = re.sub(rf"\((-?{UNSIGNED})\)", r"\1", text)  # (3/2)t
    has_vectors = "(" in text and not re.search(rf"\([^()]*{LETTER}", text)
    by_letter = _with_vectors(text) if has_vectors else _entry_by_entry(text)
    point = by_letter.pop("", None)
    directions = list(by_letter.values())
    return 0 * directions[0] if point is None else point, directions


def _with_vectors(text: str) -> dict[str, Array]:
    by_letter: dict[str, Any] = {}
    for sign, before, numbers, after in _terms(VECTOR_TERM, re.sub(r"\s*-\s+", "-", text)):
        vector, letter = read_vector(numbers) * int(f"{sign}1"), before + after
        if any(len(each) != len(vector) for each in by_letter.values()):
            raise ValueError("These vectors differ in length: give each one every entry.")
        by_letter[letter] = by_letter.get(letter, 0) + vector
    return by_letter


def _entry_by_entry(text: str) -> dict[str, Array]:
    by_letter: dict[str, Array] = {}
    formulas = text.removeprefix("(").removesuffix(")").split(",")
    for place, formula in enumerate(formulas):
        # A space before a digit stays, so that "1 2" is not read as 12, nor "t 2" as t2.
        closed_up = re.sub(r"\s+(?!\d)|(?<=-)\s+", "", formula)
        for sign, number, letter, divisor in _terms(TERM, closed_up):
            if not number and not letter:
                raise ValueError(UNREADABLE)
            scalar = read_number(sign + (number or "1")) * read_number(f"1/{divisor or 1}")
            by_letter.setdefault(letter, np.zeros(len(formulas), object))[place] += scalar
    return by_letter


def _terms(term: re.Pattern[str], text: str) -> list[tuple[str, ...]]:
    signed = text if text.startswith(("+", "-")) else f"+{text}"
    if term.sub("", signed):
        raise ValueError(UNREADABLE)
    return term.findall(signed)
