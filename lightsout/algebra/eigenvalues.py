"""The eigenvalues of a small matrix of exact numbers.

A polynomial here is the list of its coefficients, from the highest power down, and starts with 1.
Floating point only suggests roots. One counts as exact when dividing by it leaves no remainder.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from .aliases import Array
from .row_operations import remainder
from .surds import Number, square_root, terms_of


class Roots(NamedTuple):
    """Each is listed as often as it repeats."""

    exact: list[Any]
    approximate: list[complex]  # those that square roots do not give


def characteristic_polynomial(matrix: Array) -> list[Any]:
    """det(λI − A), by the Faddeev–LeVerrier recurrence."""
    identity = np.eye(len(matrix), dtype=int).astype(object)
    coefficients, partial = [Fraction(1)], identity
    for step in range(1, len(matrix) + 1):
        product = matrix @ partial
        coefficients.append(np.trace(product) * Fraction(-1, step))
        partial = product + identity * coefficients[-1]
    return coefficients


def divided(polynomial: list[Any], root: Any, modulus: int | None = None) -> tuple[list[Any], Any]:
    """The quotient by λ − root, and the remainder, which is the polynomial's value there."""
    running = [polynomial[0]]
    for coefficient in polynomial[1:]:
        running.append(remainder(running[-1] * root + coefficient, modulus))
    return running[:-1], running[-1]


def eigenvalues(matrix: Array, modulus: int | None) -> Roots:
    """
    >>> eigenvalues(np.array([[2, 1], [0, 2]]), 5)
    Roots(exact=[2, 2], approximate=[])
    """
    polynomial, exact = characteristic_polynomial(matrix), []
    likely = list(range(modulus) if modulus else _guesses(polynomial, matrix))
    while len(polynomial) > 1:
        guesses = likely if modulus else [*_by_formula(polynomial), *likely]
        root = next((g for g in guesses if not divided(polynomial, g, modulus)[1]), None)
        if root is None:
            break
        exact.append(root)
        polynomial, _ = divided(polynomial, root, modulus)
    return Roots(exact, [] if modulus else _approximate_roots(polynomial))


def _approximate_roots(polynomial: list[Any]) -> list[complex]:
    return list(map(complex, np.roots([complex(coefficient) for coefficient in polynomial])))


def _by_formula(polynomial: list[Any]) -> Iterator[Number]:
    if len(polynomial) == 2:
        yield -polynomial[1]
    if len(polynomial) == 3:
        yield from _quadratic_roots(-polynomial[1], polynomial[2])


def _guesses(polynomial: list[Any], matrix: Array) -> Iterator[Number]:
    if len(polynomial) <= 3 and list(_by_formula(polynomial)):
        return  # which is the usual case, and much quicker
    yield from matrix.diagonal()
    # A repeated root is found inexactly, but the mean of its copies is not.
    roots = _approximate_roots(polynomial)
    clusters = [[r for r in roots if abs(r - root) <= abs(root) / 50] for root in roots]
    roots += [sum(cluster) / len(cluster) for cluster in clusters]
    # By Gauss's lemma, this multiple of a rational root, or of a conjugate pair's sum, is whole.
    scale = math.lcm(*(c.denominator for entry in matrix.flat for c in terms_of(entry).values()))

    def nearest(number: complex, denominator: int) -> Fraction:
        return Fraction(round(Fraction(number.real) * denominator), denominator)

    yield from (nearest(root, scale) for root in roots)
    for one, other in combinations(roots, 2):
        yield from _quadratic_roots(nearest(one + other, scale), nearest(one * other, scale**2))


def _quadratic_roots(total: Any, product: Any) -> Iterator[Number]:
    """The two numbers with this sum and this product, if one square root gives them."""
    if isinstance(discriminant := total * total - 4 * product, Fraction):
        with suppress(OverflowError):
            root = square_root(discriminant)
            yield from ((total + root) / 2, (total - root) / 2)
