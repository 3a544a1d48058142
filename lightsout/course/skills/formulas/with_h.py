"""Systems with a number h in them, and their elimination, which never divides by h.

An entry is a polynomial: the array of its coefficients of 1, h and h². So a system has three axes.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import isqrt
from typing import NamedTuple

import numpy as np

from ....algebra.row_operations import rank
from ....notation import Array
from ....notation.answers.outcomes import MANY, NONE, ONE
from ....notation.exact import written, written_polynomial, written_sum

REASONS = {
    NONE: "The last row says that 0 is some other number, so there is no solution.",
    ONE: "No row is impossible, and every unknown has a pivot, so there is one solution.",
    MANY: "No row is impossible, and there are fewer pivots than unknowns. So one is free, and "
    "there are infinitely many solutions.",
}


class Echelon(NamedTuple):
    """Each row but the last has a pivot with no h. The last says: factor · unknown = right."""

    system: Array
    operations: list[str]
    factor: Array
    right: Array

    @property
    def critical(self) -> Array:
        """Wherever this is not 0, the system does the same thing."""
        return self.factor if self.factor.any() else self.right


def written_entry(entry: Array) -> str:
    if entry[0] > 0 and np.count_nonzero(entry) == 2 and entry[1:].sum() < 0:
        return f"{entry[0]} − {written_entry(-entry * [0, 1, 1])}"
    return written_polynomial(entry[::-1], "h")


def written_equation(row: Array) -> str:
    """
    >>> written_equation(np.array([[0, -1, 0], [4, 0, -1], [-2, 1, 0]]))
    '−hx + (4 − h²)y = h − 2'
    """
    terms = [_times(entry, letter) for entry, letter in zip(row[:-1], "xyz", strict=False)]
    left = " + ".join(filter(None, terms)).replace("+ −", "− ")
    return f"{left or 0} = {written_entry(row[-1])}"


def _times(entry: Array, name: str) -> str:
    text = written_entry(entry)
    if np.count_nonzero(entry) > 1:
        return f"({text}){name}"
    return {"0": "", "1": name, "−1": f"−{name}"}.get(text, text + name)


def echelon(system: Array) -> Echelon | None:
    """None, unless it needs only whole numbers and h², and leaves one unknown in the last row."""
    system, operations = system.copy(), []
    for place in range(len(system) - 1):
        column = system[place:, place]
        usable = [
            row
            for row, entry in enumerate(column, place)
            if entry[0] and not entry[1:].any() and not (column % entry[0]).any()
        ]
        if not usable:
            return None
        if (chosen := usable[0]) != place:
            system[[place, chosen]] = system[[chosen, place]]
            operations.append(f"Swap R{place + 1} and R{chosen + 1}, for a pivot with no h in it.")
        for row in range(place + 1, len(system)):
            multiple = -system[row, place] // system[place, place, 0]
            added = np.array([np.convolve(multiple, entry) for entry in system[place]])
            if added[:, 3:].any():
                return None
            if multiple.any():
                system[row] += added[:, :3]
                operations.append(_replacement(row, multiple, place, system[row]))
    *factors, right = system[-1]
    factors = [factor for factor in factors if factor.any()] or [0 * right]
    return Echelon(system, operations, factors[0], right) if len(factors) == 1 else None


def _replacement(row: int, multiple: Array, pivot: int, result: Array) -> str:
    is_negative = multiple[multiple != 0][-1] < 0
    term = _times(-multiple if is_negative else multiple, f"R{pivot + 1}")
    sign = "−" if is_negative else "+"
    return f"R{row + 1} = R{row + 1} {sign} {term} gives {written_equation(result)}."


def roots(entry: Array) -> list[Fraction] | None:
    """The real ones, or None if they are not fractions."""
    c, b, a = map(int, entry)
    if not a:
        return [Fraction(-c, b)] if b else []
    if (discriminant := b * b - 4 * a * c) < 0:
        return []
    if (root := isqrt(discriminant)) ** 2 != discriminant:
        return None
    return sorted({Fraction(-b + sign * root, 2 * a) for sign in (1, -1)})


def at(entries: Array, h: Fraction) -> Array:
    return np.asarray(entries.astype(object) @ np.array([Fraction(1), h, h * h]))


def outcome_at(system: Array, h: Fraction) -> str:
    augmented = at(system, h)
    pivots = rank(augmented[:, :-1], None)
    if pivots < rank(augmented, None):
        return NONE
    return ONE if pivots == augmented.shape[1] - 1 else MANY


def what_happens(form: Echelon, h: Fraction) -> str:
    """What the last row says at this h, and what follows from that."""
    *factors, right = at(form.system[-1], h)
    says = f"{written_sum(zip(factors, 'xyz', strict=False))} = {written(right)}"
    return f"elimination ends with {says}. {REASONS[outcome_at(form.system, h)]}"


def working(form: Echelon, usual: Fraction) -> Iterator[str]:
    """`usual` is any h that is not special."""
    yield "Eliminate as usual, but divide by nothing with h in it, since that may be 0."
    yield from form.operations
    critical, special = written_entry(form.critical), roots(form.critical) or []
    yield (
        "Above the last row, the pivots have no h in them. So all depends on the last row, "
        f"{written_equation(form.system[-1])}."
    )
    if not special:
        reason = "is not 0 for any real h" if form.critical[1:].any() else "has no h, and is not 0"
        yield f"In that row, {critical} {reason}. {REASONS[outcome_at(form.system, usual)]}"
        return
    values = " or ".join(f"h = {written(h)}" for h in special)
    yield f"Now {critical}{_factorised(form.critical, special)} is 0 just when {values}."
    yield from (f"If h = {written(h)}, {what_happens(form, h)}" for h in special)
    yield f"For every other h, {critical} is not 0. {REASONS[outcome_at(form.system, usual)]}"


def _factorised(entry: Array, zeros: list[Fraction]) -> str:
    if not entry[2] or np.count_nonzero(entry) == 1:
        return ""
    factors = (f"({written_sum([(1, 'h'), (-h, '')])})" if h else "h" for h in (zeros * 2)[:2])
    return f" = {written_sum([(entry[2], ''.join(sorted(factors, key=len)))])}"
