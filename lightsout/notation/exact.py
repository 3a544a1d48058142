"""Exact numbers: making them from Python's own, and writing them out."""

import math
import re
from collections.abc import Callable, Iterable
from decimal import Decimal, localcontext
from fractions import Fraction
from numbers import Complex, Rational, Real
from typing import Any, TypeVar

import numpy as np

from ..algebra.surds import IMAGINARY_UNIT, Number, Surd, is_real, terms_of
from .words import SUPERSCRIPTS

LONGEST_NUMBER = 30  # in characters
LONGEST_DECIMAL = 8  # places that a picture shows in full: four typed ones, squared
Exact = TypeVar("Exact", bound=Any)


class ShownAsDecimal(Fraction):
    """A fraction that `rounded` writes as a decimal, in whichever picture it is handed to."""


def exact(value: Any) -> Number:
    """Python makes a float of 3/7 with no quotes, so a float so near a fraction is that fraction.

    >>> exact(-3 / 7), exact(0.4286)
    (Fraction(-3, 7), Fraction(2143, 5000))
    """
    if isinstance(value, Surd | ShownAsDecimal):
        return value
    if isinstance(value, Complex) and not isinstance(value, Real):
        return exact(value.real) + exact(value.imag) * IMAGINARY_UNIT
    if not isinstance(value, Real | np.bool_):
        raise TypeError(f'A number such as -2 or "3/7" is needed, not {value!r:.40}.')
    if not -(10**LONGEST_NUMBER) < value < 10**LONGEST_NUMBER:
        raise ValueError(f"Keep to finite numbers of up to {LONGEST_NUMBER} digits.")
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    near = Fraction(decimal := float(value)).limit_denominator(10_000)
    is_near = math.isclose(near, decimal, rel_tol=1e-12, abs_tol=1e-12)
    return near if is_near else Fraction(str(decimal))


def rational(values: Exact) -> Exact:
    """The same number or array, for what works only in fractions."""
    for value in np.ravel(values):
        if isinstance(value, Surd):
            raise ValueError(f"{written(value)} is no fraction: give a fraction or a decimal here.")
    return values


def in_field(values: Any, modulus: int | None) -> Any:
    """A number or an array, as whole remainders if there is a modulus."""
    if modulus is None:
        return values
    if isinstance(values, np.ndarray):
        remainders = [in_field(value, modulus) for value in values.flat]
        return np.array(remainders, int).reshape(values.shape)
    if rational(values).denominator % modulus == 0:
        raise ValueError(f"Modulo {modulus}, {values} divides by 0: choose another number.")
    return int(values.numerator) * pow(int(values.denominator), -1, modulus) % modulus


def is_decimal(number: Any, finer_than: int) -> bool:
    """Whether it is a fraction that ends as a decimal, and has a denominator above this."""
    if not isinstance(number, Fraction):
        return False
    return number.denominator > finer_than and 10**40 % number.denominator == 0


def written(value: Any) -> str:
    """A number, a vector or a matrix, in a form that reads back as itself.

    >>> written([Fraction(-3, 7), 2.0, IMAGINARY_UNIT / 2 - 1])
    '(−3/7, 2, −1 + i/2)'
    """
    return _laid_out(value, _exactly)


def rounded(value: Any) -> str:
    """For a picture. If one number needs decimals, all get them: two, unless it soon ends.

    >>> rounded([Fraction(-3, 7), 2]), rounded([Fraction(-3, 7), 2**0.5, Fraction(1, 8)])
    ('(−3/7, 2)', '(−0.43, 1.41, 0.125)')
    """
    return rounding_for(value)(value)


def rounding_for(numbers: Any) -> Callable[[Any], str]:
    """Writes any one of these as `rounded` would among them all."""
    write = _in_decimals if any(map(_needs_decimals, _each(numbers))) else _as_it_is
    return lambda value: _laid_out(value, write)


def in_one_style(*values: Any, decimals: bool = False) -> list[Any]:
    """The numbers and arrays of one picture, ready for `rounded` to write them all alike.

    They become decimals if those are asked for, or if any is no tidy fraction.

    >>> [rounded(each) for each in in_one_style(Fraction(1, 4), [1, 3**0.5 / 4])]
    ['0.25', '(1, 0.43)']
    """
    if not decimals and all(_is_tidy(number) for value in values for number in _each(value)):
        return list(values)
    return [np.frompyfunc(_as_decimal, 1, 1)(np.asarray(value, object)) for value in values]


def has_decimals(source: Any) -> bool:
    """Whether text or Python's values were typed with a decimal point, as far as one can tell.

    >>> has_decimals("1 .5"), has_decimals([[0.45, 1]]), has_decimals([1 / 2, -3 / 7, 2.0])
    (True, True, False)
    """
    entries = np.asarray(source, object).ravel()
    floats = [exact(each) for each in entries if isinstance(each, float | np.floating) and each % 1]
    is_in_text = any(isinstance(each, str) and re.search(r"\.\d", each) for each in entries)
    return is_in_text or (bool(floats) and all(map(_soon_ends, floats)))


def _each(value: Any) -> list[Number]:
    return [_as_number(each) for each in np.asarray(value, object).flat]


def _as_number(value: Any) -> Number:
    """As `exact`, but a result that is already exact may be of any length."""
    if type(value) is int:
        return Fraction(value)
    return value if isinstance(value, Fraction) else exact(value)


def _soon_ends(number: Number) -> bool:
    return isinstance(number, Fraction) and 10**LONGEST_DECIMAL % number.denominator == 0


def _is_tidy(number: Number) -> bool:
    return type(number) is Fraction and number.denominator < 1000


def _needs_decimals(number: Number) -> bool:
    """A pencil question needs its fractions, so one is rounded only if it surely was a float."""
    if isinstance(number, Surd) or _is_tidy(number):
        return False
    return isinstance(number, ShownAsDecimal) or _soon_ends(number) or number.denominator > 10**9


def _as_decimal(value: Any) -> Number:
    number = _as_number(value)
    if isinstance(number, Surd) and not is_real(number):
        return number
    fraction = Fraction(complex(number).real) if isinstance(number, Surd) else number
    return ShownAsDecimal(round(fraction, 12))  # beyond that is the noise of floating point


def _laid_out(value: Any, write: Callable[[Any], str]) -> str:
    is_whole = type(value) is int or isinstance(value, np.integer)
    if is_whole or (isinstance(value, Fraction) and value.denominator == 1):
        return str(value).replace("-", "−")  # the usual case, and much the quickest
    if np.ndim(value) == 2:
        rows = [[_laid_out(entry, write) for entry in row] for row in value]
        between = ", " if any(" " in entry for row in rows for entry in row) else " "
        return "; ".join(map(between.join, rows))
    if np.ndim(value) == 1:
        return f"({', '.join(_laid_out(entry, write) for entry in value)})"
    return write(_as_number(value)).replace("-", "−")


def _exactly(number: Number) -> str:
    return written_sum((c, root_name(d)) for d, c in in_order(number))


def _as_it_is(number: Number) -> str:
    return _exactly(number) if isinstance(number, Surd) else str(number)


def _in_decimals(number: Number) -> str:
    if isinstance(near := _as_decimal(number), Surd):
        return _exactly(near)
    with localcontext(prec=200):
        decimal = Decimal(near.numerator) / near.denominator
        # The format's own z would do this, but it needs a module that the browser's Python lacks.
        return f"{decimal:f}" if _soon_ends(near) else f"{round(decimal, 2) + 0:f}"


def in_order(number: Any) -> list[tuple[int, Fraction]]:
    """Its radicands and coefficients: the fraction, then real roots, then imaginary ones."""
    return sorted(terms_of(number).items(), key=lambda term: (term[0] < 0, abs(term[0])))


def root_name(radicand: int) -> str:
    return ("i" if radicand < 0 else "") + (f"√{abs(radicand)}" if abs(radicand) > 1 else "")


def written_sum(terms: Iterable[tuple[Any, str]]) -> str:
    """Of coefficients times names, with no term of 0 and no coefficient of 1.

    >>> written_sum([(-1, "s"), (0, "t"), (Fraction(3, 2), "u"), (-1, "")])
    '−s + 3u/2 − 1'
    """
    parts = [_term(coefficient, name) for coefficient, name in terms if coefficient]
    return " + ".join(parts).replace("+ −", "− ") or "0"


def _term(coefficient: Any, name: str) -> str:
    if isinstance(coefficient, Surd):
        return f"({written(coefficient)}){name}"
    top, bottom = above_and_below(coefficient)
    above = name if top == "1" and name else f"{top}{name}"
    return ("−" if coefficient < 0 else "") + above + (f"/{bottom}" if bottom > 1 else "")


def above_and_below(number: Any) -> tuple[str, int]:
    """Without its sign. What was surely typed as a decimal, such as 1.26, stays one."""
    top, bottom = abs(number.numerator), number.denominator
    if is_decimal(number, 40) and bottom % 5 == 0:
        with localcontext(prec=200):
            return f"{Decimal(top) / bottom:f}", 1
    return str(top), bottom


def written_polynomial(coefficients: Iterable[Any], letter: str) -> str:
    """From the highest power down.

    >>> written_polynomial([1, -1, 0], "λ")
    'λ² − λ'
    """
    *higher, _ = coefficients = list(coefficients)
    powers = [f"{letter}{power}".translate(SUPERSCRIPTS) for power in range(2, len(higher) + 1)]
    names = ["", letter, *powers][: len(coefficients)]
    return written_sum(zip(coefficients, reversed(names), strict=True))
