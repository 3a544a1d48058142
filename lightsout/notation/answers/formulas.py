"""Numbers with letters in them."""

from typing import Any, TypeAlias

import numpy as np

from ...algebra.surds import Number

Letters: TypeAlias = tuple[str, ...]  # those of one term, in order: ("s", "t", "t") is st²


class Formula:
    """A polynomial in any letters. A term that cancels stays, so that no letter is forgotten."""

    def __init__(self, terms: dict[Letters, Number]) -> None:
        self.terms = terms

    def __add__(self, other: Any) -> "Formula":
        total = dict(self.terms)
        for letters, coefficient in coefficients(other).items():
            total[letters] = total.get(letters, 0) + coefficient
        return Formula(total)

    def __mul__(self, other: Any) -> "Formula":
        if isinstance(other, np.ndarray):
            return NotImplemented  # NumPy then multiplies each entry
        total: dict[Letters, Number] = {}
        for one, left in self.terms.items():
            for two, right in coefficients(other).items():
                letters = tuple(sorted(one + two))
                total[letters] = total.get(letters, 0) + left * right
        return Formula(total)

    __radd__, __rmul__ = __add__, __mul__

    def __eq__(self, other: object) -> bool:
        return not any((self * -1 + other).terms.values())


def coefficients(value: Any) -> dict[Letters, Number]:
    return value.terms if isinstance(value, Formula) else {(): value}


def letters_in(values: Any) -> list[str]:
    """In the order that they first appear."""
    terms = (term for value in np.ravel(values) for term in coefficients(value))
    return list(dict.fromkeys(letter for term in terms for letter in term))
