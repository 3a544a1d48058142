"""Exact numbers, vectors and matrices, as people type them and as they are shown."""

import math
import re
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

import numpy as np

from .aliases import Array

LONGEST_NUMBER = 30  # in characters
UNSIGNED = r"(?:\d+/\d+|\d*\.\d+|\d+\.?)"
DASHES = str.maketrans("−–", "--")
_NEW_ROW = r"[;\n]|\)[\s,]*\("
_LABEL = re.compile(r"([^\W\d_]+)_?(\d?)\s*=")
_PLAIN = DASHES | str.maketrans("₁₂₃₄₅₆₇₈₉[]<>⟨⟩·", "123456789()()()*", "{}")


def read_number(value: Any) -> Fraction:
    """Python makes a float of 3/7 with no quotes, so a float so near a fraction is that fraction.

    >>> read_number("−3/7") == read_number(-3 / 7), read_number(0.4286)
    (True, Fraction(2143, 5000))
    """
    if isinstance(value, str):
        typed = value.strip().translate(DASHES)
        if len(typed) > LONGEST_NUMBER or not re.fullmatch(f"[-+]?{UNSIGNED}", typed):
            raise ValueError(
                f"Cannot read {value[:LONGEST_NUMBER]!r} as a number: give only numbers, like -2 "
                "or 3/7, with no spaces inside one."
            )
        if re.search("/0+$", typed):
            raise ValueError(f"{typed} divides by 0: mend that fraction.")
        return Fraction(typed)
    if not isinstance(value, Real | np.bool_):
        raise TypeError(f'A number such as -2 or "3/7" is needed, not {value!r:.40}.')
    if not -(10**LONGEST_NUMBER) < value < 10**LONGEST_NUMBER:
        raise ValueError(f"Keep to finite numbers of up to {LONGEST_NUMBER} digits.")
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    near = Fraction(decimal := float(value)).limit_denominator(10_000)
    is_near = math.isclose(near, decimal, rel_tol=1e-12, abs_tol=1e-12)
    return near if is_near else Fraction(str(decimal))


def read_matrix(source: Any) -> Array:
    """Rows of `Fraction`s, from text, lists or an array. A flat list is one row.

    >>> written(read_matrix("(1, -1/2), (0, 3)")), read_matrix([1, "2/3"]).shape
    ('1 −1/2; 0 3', (1, 2))
    """
    if isinstance(source, str):
        source = list(filter(None, map(entries, re.split(_NEW_ROW, unlabelled(source)))))
    rows = [entries(row) for row in entries(source)]
    if all(len(row) == 1 for row in rows) and not any(map(_is_list, entries(source))):
        rows = [[entry for [entry] in rows]]
    if not rows or not rows[0]:
        raise ValueError("There are no numbers here: give at least one.")
    numbers = [[read_number(entry) for entry in row] for row in rows]
    if len(set(map(len, rows))) > 1:
        lengths = ", ".join(str(len(row)) for row in rows[:8])
        raise ValueError(f"These rows have {lengths} numbers: give each row as many as the rest.")
    return np.array(numbers, dtype=object)


def read_vector(source: Any) -> Array:
    """One row, or one column."""
    matrix = read_matrix(source)
    if 1 not in matrix.shape:
        raise ValueError(f'That is {len(matrix)} rows: give one vector, as in "1, -2, 3/7".')
    return matrix.ravel()


def unlabelled(text: str) -> str:
    """Without the words round a written answer: "P =", "and", braces, a full stop.

    Names go only if their order is beyond doubt, so that "m = 1, c = 2" is never read as (1, 2).
    """
    text = re.sub(r",?\s*\band\b", ",", text.translate(_PLAIN)).strip().removesuffix(".")
    labels = _LABEL.findall(text)
    in_order = [(labels[0][0], str(place)) for place, _ in enumerate(labels, 1)]
    if len(set(labels)) > 1 and labels != in_order:
        raise ValueError("Leave out the names, and give only the values, in the order asked for.")
    return _LABEL.sub("", text)


def _is_list(value: Any) -> bool:
    return np.iterable(value) and not isinstance(value, str)


def entries(value: Any) -> list[Any]:
    if isinstance(value, str):
        return value.translate(_PLAIN).strip("(), \t\r\n").replace(",", " ").split()
    if hasattr(value, "__array__"):
        value = np.asarray(value).tolist()
    return list(value) if isinstance(value, list | tuple | set) else [value]


def written(value: Any) -> str:
    """A number, a vector or a matrix. A number that is no tidy fraction gets two decimals.

    >>> written([Fraction(-3, 7), 2**0.5, 2.0])
    '(−3/7, 1.41, 2)'
    """
    if isinstance(value, np.integer) or (isinstance(value, Fraction) and value.denominator == 1):
        return str(value).replace("-", "−")  # the usual case, and much the quickest
    if np.ndim(value) == 2:
        return "; ".join(" ".join(map(written, row)) for row in value)
    if np.ndim(value) == 1:
        return f"({', '.join(map(written, value))})"
    exact = value if isinstance(value, Fraction) else read_number(value)
    is_decimal = exact.denominator > 10**9 and 10**40 % exact.denominator == 0
    return (f"{float(exact):.2f}" if is_decimal else str(exact)).replace("-", "−")
