"""Exact numbers with square roots and i in them.

A *surd* is a sum of terms c√d. Each c is a fraction, and each *radicand* d is a whole number with
no square factor; √−1 is i. Such roots are linearly independent over the fractions, so a number has
only one such form. A result with no root left in it is a plain `Fraction`.
"""

import cmath
import math
from collections.abc import Mapping
from fractions import Fraction
from numbers import Rational
from typing import Any, TypeAlias

LARGEST_RADICAND = 10**12


class Surd:
    def __init__(self, terms: Mapping[int, Fraction]) -> None:
        self.terms = dict(terms)  # from each radicand to its coefficient

    def __add__(self, other: Any) -> "Number":
        if not isinstance(other, Surd | Rational):
            return NotImplemented
        total = dict(self.terms)
        for radicand, coefficient in terms_of(other).items():
            total[radicand] = total.get(radicand, 0) + coefficient
        return _number(total)

    def __mul__(self, other: Any) -> "Number":
        if not isinstance(other, Surd | Rational):
            return NotImplemented
        total: dict[int, Fraction] = {}
        for one, left in self.terms.items():
            for two, right in terms_of(other).items():
                # √a √b is g √(ab/g²), where g is their gcd; and i times i is −1.
                common = math.gcd(one, two)
                radicand = one * two // common**2
                outside = -common if one < 0 and two < 0 else common
                total[radicand] = total.get(radicand, 0) + left * right * outside
        return _number(total)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Number":
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __truediv__(self, other: Any) -> Any:
        return self * (Fraction(1) / other)

    def __rtruediv__(self, other: Any) -> Any:
        """Multiplying above and below by a conjugate leaves one root fewer below."""
        conjugate = self._conjugate()
        return other * conjugate / (self * conjugate)

    def _conjugate(self) -> "Surd":
        """With the sign of i changed, or else that of one real root."""
        if any(radicand < 0 for radicand in self.terms):
            return Surd({d: -c if d < 0 else c for d, c in self.terms.items()})
        # A factor that each radicand has either whole or not at all does as well as a prime.
        factor = max(self.terms)
        for radicand in self.terms:
            if (common := math.gcd(factor, radicand)) > 1:
                factor = common
        return Surd({d: c if d % factor else -c for d, c in self.terms.items()})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Surd) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(frozenset(self.terms.items()))

    def __complex__(self) -> complex:
        return sum((float(c) * cmath.sqrt(d) for d, c in self.terms.items()), 0j)

    def __repr__(self) -> str:
        return f"Surd({self.terms})"


Number: TypeAlias = Fraction | Surd
IMAGINARY_UNIT = Surd({-1: Fraction(1)})


def terms_of(number: Any) -> dict[int, Fraction]:
    if isinstance(number, Surd):
        return number.terms
    return {1: Fraction(int(number.numerator), int(number.denominator))}


def is_real(number: Any) -> bool:
    return min(terms_of(number)) > 0


def _number(terms: Mapping[int, Fraction]) -> Number:
    terms = {radicand: coefficient for radicand, coefficient in terms.items() if coefficient}
    return Surd(terms) if set(terms) - {1} else terms.get(1, Fraction(0))


def square_root(number: Fraction) -> Number:
    """Raises OverflowError if that needs the factors of a very large number.

    >>> square_root(Fraction(9, 4)), square_root(Fraction(-8))
    (Fraction(3, 2), Surd({-2: Fraction(2, 1)}))
    """
    # √(p/q) is √(pq)/q.
    whole = abs(number.numerator) * number.denominator
    outside, radicand = _square_part(whole)
    return _number({-radicand if number < 0 else radicand: Fraction(outside, number.denominator)})


def _square_part(whole: int) -> tuple[int, int]:
    """The a and d for which the number is a²d, and d has no square factor."""
    if (root := math.isqrt(whole)) ** 2 == whole:
        return root, 1
    if whole > LARGEST_RADICAND:
        raise OverflowError
    outside, radicand, factor = 1, 1, 2
    while factor**3 <= whole:
        while whole % factor**2 == 0:
            whole, outside = whole // factor**2, outside * factor
        if whole % factor == 0:
            whole, radicand = whole // factor, radicand * factor
        factor += 1
    # What is left has at most two prime factors, so it is a square or has no square factor.
    root = math.isqrt(whole)
    return (outside * root, radicand) if root**2 == whole else (outside, radicand * whole)
