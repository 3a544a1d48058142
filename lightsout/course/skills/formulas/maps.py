"""Maps that are given by a formula. Some are linear, and some have one term that spoils it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ....dice import Dice
from ....notation import Array
from ..dealing import first, numbers, one_of
from .sets import LETTERS, linear

ENTRIES, SCALARS = (-3, -2, -1, 0, 0, 1, 1, 2, 3, 4), (-2, -1, 1, 1, 2, 3)


class Entry(NamedTuple):
    """One entry of T(x, y, z): a linear part, and perhaps one term more."""

    row: Array
    text: str
    tidied: str
    spoiler: str = ""  # that term, in words
    extra: Callable[[Array], Any] = lambda vector: 0


def image(entries: list[Entry], vector: Array) -> Array:
    return np.array([entry.row @ vector + entry.extra(vector) for entry in entries], object)


def dealt_map(dice: Dice) -> list[Entry]:
    inputs, outputs = 2 + dice.below(2), 2 + dice.below(2)
    A = first(lambda: numbers(dice, ENTRIES, outputs, inputs), lambda A: A.any(axis=1).all())
    changed, other = dice.choose(2, outputs)
    gap = dice.below(5)
    if gap == 0:
        A[other] = 0
    elif gap == 1:
        A[:, dice.below(inputs)] = 0
    entries = [_plain(dice, row) for row in A.astype(object)]
    if np.count_nonzero(A) < 2 or not A[changed].any():
        return dealt_map(dice)
    entries[changed] = one_of(dice, STYLES)(dice, entries[changed].row)
    return entries


def _scalar(dice: Dice) -> int:
    return one_of(dice, SCALARS)


def _written(row: Array, scalar: int = 0, term: str = "") -> str:
    """A constant comes last, and any other term first."""
    letters = LETTERS[: len(row)]
    return (
        linear([scalar, *row], [term, *letters]) if term else linear([*row, scalar], [*letters, ""])
    )


def _plain(dice: Dice, row: Array) -> Entry:
    return Entry(row, _written(row), _written(row))


def _constant(dice: Dice, row: Array) -> Entry:
    constant = _scalar(dice)
    text = _written(row, constant)
    return Entry(row, text, text, "a constant term", lambda vector: constant)


def _bracketed(dice: Dice, row: Array, constant: int = 0) -> Entry:
    """As "(x + 1) − (y + 1)" or "2(x + 1) − 2" is. Its constants add up to this one."""
    names, total = list(LETTERS[: len(row)]), 0
    for place in np.flatnonzero(row)[:2]:
        shift = _scalar(dice)
        names[place], total = (
            f"({linear([1, shift], [names[place], ''])})",
            total + row[place] * shift,
        )
    text = linear([*row, constant - total], [*names, ""])
    spoiler = "a constant term" if constant else ""
    return Entry(row, text, _written(row, constant), spoiler, lambda vector: constant)


def _bracketed_constant(dice: Dice, row: Array) -> Entry:
    return _bracketed(dice, row, _scalar(dice))


def _cancelling(dice: Dice, row: Array) -> Entry:
    """As "x(y + 2) − xy" is."""
    place, rest = np.flatnonzero(row)[0], row.copy()
    one, other, rest[place] = LETTERS[place], LETTERS[dice.below(len(row))], 0
    product = f"{one}²" if one == other else "".join(sorted(one + other))
    names = [f"{one}({linear([1, row[place]], [other, ''])})", product, *LETTERS[: len(row)]]
    return Entry(row, linear([1, -1, *rest], names), _written(row))


def _spoilt(
    dice: Dice, row: Array, term: str, spoiler: str, value: Callable[[Array], Any]
) -> Entry:
    """The term takes the place of one of the others."""
    scalar, row = _scalar(dice), row.copy()
    row[np.flatnonzero(row)[0]] = 0
    text = _written(row, scalar, term)
    return Entry(row, text, text, f"{spoiler}, {term}", lambda vector: scalar * value(vector))


def _square(dice: Dice, row: Array) -> Entry:
    place = dice.below(len(row))
    return _spoilt(dice, row, f"{LETTERS[place]}²", "a square", lambda v: v[place] ** 2)


def _product(dice: Dice, row: Array) -> Entry:
    i, j = sorted(dice.choose(2, len(row)))
    return _spoilt(dice, row, LETTERS[i] + LETTERS[j], "a product", lambda v: v[i] * v[j])


def _absolute(dice: Dice, row: Array) -> Entry:
    place = dice.below(len(row))
    return _spoilt(dice, row, f"|{LETTERS[place]}|", "an absolute value", lambda v: abs(v[place]))


LINEAR = [_plain, _plain, _plain, _plain, _bracketed, _bracketed, _cancelling]
STYLES = [*LINEAR, _constant, _bracketed_constant, *[_square, _product, _absolute] * 2]
