"""Elimination modulo any number, prime or not: the Howell form.

Modulo 4 the entry 2 has no inverse, so a pivot cannot always be made 1. Worse, twice a row that
starts with 2 starts with 0, and may say something new. So each pivot is the greatest common
divisor of its column, and the multiple of its row that makes it 0 goes back among the other rows.

See Wikipedia, "Howell normal form", after J. Howell, 1986. Entries above the pivots are left as
they are, since nothing here needs the form to be unique.
"""

from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

import numpy as np

from .aliases import Array

BATCH = 96  # row operations saved up for one matrix product, which is many times faster


class Pivot(NamedTuple):
    """A `row` whose first entry that is not 0 is at `place`, and is modulus / `order`."""

    place: int
    order: int
    row: Array


def howell_form(rows: Array, modulus: int) -> Iterator[Pivot]:
    """Pivots such that each vector in the rows' span is one sum of c·row, with 0 <= c < order.

    >>> [(p.order, p.row.tolist()) for p in howell_form(np.array([[2, 1]]), 4)]
    [(2, [2, 1]), (2, [0, 2])]
    """
    pool = _Rows(rows, modulus)
    for place in range(rows.shape[1]):
        column = pool.column(place)
        divisor = int(np.gcd.reduce(column, initial=modulus))
        if divisor == modulus:  # the column is all 0
            continue
        # Find a row that has the divisor here, starting from the one that is nearest to it.
        chosen = int(np.gcd(column, modulus).argmin())
        row = pool.row(chosen, place)
        while (current := gcd(int(row[place]), modulus)) != divisor:
            # Modulo 6, entries 2 and 3 must be combined to get their divisor, 1.
            other = int(np.flatnonzero(column % current)[0])
            row = _best_mix(row, pool.row(other, place), place, modulus)
        row = row * _unit_between(int(row[place]), divisor, modulus) % modulus

        # Clear the column. Then put back the multiple of the row that is 0 here.
        order = modulus // divisor
        pool.subtract(column // divisor, row, place)
        pool.replace(chosen, order * row % modulus)
        yield Pivot(place, order, row.astype(np.int8))


def _best_mix(row: Array, other: Array, place: int, modulus: int) -> Array:
    """`row` plus the multiple of `other` that brings its gcd at `place` lowest."""
    mixes = ((row + times * other) % modulus for times in range(1, modulus))
    return np.asarray(min(mixes, key=lambda mix: gcd(int(mix[place]), modulus)))


def _unit_between(entry: int, divisor: int, modulus: int) -> int:
    """A number with an inverse, which takes an entry to its gcd with the modulus.

    >>> _unit_between(4, 2, 6)
    5
    """
    units = (unit for unit in range(1, modulus) if gcd(unit, modulus) == 1)
    return next(unit for unit in units if unit * entry % modulus == divisor)


class _Rows:
    """The matrix `settled - factors @ pending`, read modulo a number.

    float32 is exact below 2**24, and entries stay under 121 times the number of pivots.
    """

    def __init__(self, rows: Array, modulus: int) -> None:
        self.modulus, self.count = modulus, 0
        self.settled = rows.astype(np.float32)
        self.factors = np.zeros((len(rows), BATCH), np.float32)
        self.pending = np.zeros((BATCH, rows.shape[1]), np.float32)

    def column(self, place: int) -> Array:
        owed = self.factors[:, : self.count] @ self.pending[: self.count, place]
        return np.asarray(self.settled[:, place] - owed, np.int32) % self.modulus

    def row(self, index: int, start: int) -> Array:
        owed = self.factors[index, : self.count] @ self.pending[: self.count]
        row = np.asarray(self.settled[index] - owed, np.int32) % self.modulus
        row[:start] = 0  # finished columns are not kept up to date
        return row

    def subtract(self, factors: Array, row: Array, start: int) -> None:
        if self.count == BATCH:
            self.settled[:, start:] -= self.factors @ self.pending[:, start:]
            self.count = 0
        self.factors[:, self.count], self.pending[self.count] = factors, row
        self.count += 1

    def replace(self, index: int, row: Array) -> None:
        self.settled[index], self.factors[index] = row, 0
