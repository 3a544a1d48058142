"""The equations Ax = b modulo m, with one interface over the two kinds of elimination.

Modulo 2 it is Gaussian elimination, and otherwise the Howell form. The modules `elimination` and
`howell` give the sources.
"""

import math
from collections.abc import Iterable, Iterator
from typing import TypeAlias

import numpy as np

from .aliases import Array
from .bits import coset, pack, unpack
from .elimination import Span
from .howell import howell_form
from .minimum_weight import Follow, last, lightest
from .minimum_weight_modular import combinations, lightest_modular


class BinarySystem:
    """A matrix modulo 2, given by its columns."""

    def __init__(self, columns: Iterable[Array], height: int, width: int) -> None:
        self.height, self.width = height, width
        self._span = Span(pack(column % 2) for column in columns)
        self.generator_count = len(self._span.null_basis)
        self.count: int = 2**self.generator_count  # of the solutions of a solvable system
        self.image_size: int = 2**self._span.rank
        self.places = self._span.places

    def null_basis(self) -> Iterator[Array]:
        return (unpack(q, self.width) for q in self._span.null_basis)

    def solve(self, b: Array) -> Array | None:
        x = self._span.solve(pack(b))
        return None if x is None else unpack(x, self.width)

    def witness(self, b: Array) -> Array:
        return unpack(self._span.witness(pack(b)), self.height)

    def solutions(self, x: Array) -> Iterator[Array]:
        """`x` first, and then every other vector with the same Ax."""
        return (unpack(y, self.width) for y in coset(pack(x), self._span.null_basis))

    def lightest(self, x: Array, effort: int, follow: Follow = last) -> tuple[Array, bool]:
        """The one of `solutions(x)` with the least sum that was found, and whether it is proved."""
        search = lightest(pack(x), self._span.null_basis, self.generator_count, self.width, effort)
        best, proved, _ = follow(search)
        return unpack(best, self.width), proved

    def image(self) -> Iterator[Array]:
        return (unpack(b, self.height) for b in coset(0, self._span.basis))


class ModularSystem:
    """A matrix modulo any number, with the methods of `BinarySystem` but `witness`."""

    def __init__(self, columns: Iterable[Array], height: int, width: int, modulus: int) -> None:
        self.height, self.width, self.modulus = height, width, modulus
        # Each row is a column of A, followed by its recipe: which columns it is the sum of.
        rows = np.eye(width, height + width, height, dtype=np.int8)
        for row, column in zip(rows, columns, strict=True):
            row[:height] = column % modulus
        pivots = list(howell_form(rows, modulus))
        self._pivots = [pivot for pivot in pivots if pivot.place < height]
        # A pivot that starts in the recipe is a sum of columns that is 0.
        self._null = [(p.order, p.row[height:]) for p in pivots if p.place >= height]
        self.generator_count = len(self._null)
        self.count = math.prod(order for order, _ in self._null)
        self.places = [pivot.place for pivot in self._pivots]
        self.image_size = math.prod(pivot.order for pivot in self._pivots)

    def null_basis(self) -> Iterator[Array]:
        return (q for _, q in self._null)

    def solve(self, b: Array) -> Array | None:
        # Subtract from b the multiple of each pivot row that clears its place.
        rest = np.concatenate([b, np.zeros(self.width)]).astype(np.int32)
        for place, order, row in self._pivots:
            pivot_entry = self.modulus // order
            times = rest[place] % self.modulus // pivot_entry
            rest -= times * row.astype(np.int32)
        # If nothing is left of b, then the recipes that were subtracted add up to x.
        uncancelled, recipe = rest[: self.height], rest[self.height :]
        if (uncancelled % self.modulus).any():
            return None
        return -recipe % self.modulus

    def solutions(self, x: Array) -> Iterator[Array]:
        return combinations(x, self._null, self.modulus)

    def lightest(self, x: Array, effort: int, follow: Follow = last) -> tuple[Array, bool]:
        return follow(lightest_modular(x, self._null, self.modulus, effort))[:2]

    def image(self) -> Iterator[Array]:
        generators = [(pivot.order, pivot.row[: self.height]) for pivot in self._pivots]
        return combinations(np.zeros(self.height, int), generators, self.modulus)


System: TypeAlias = BinarySystem | ModularSystem


def linear_system(columns: Iterable[Array], height: int, width: int, modulus: int) -> System:
    """
    >>> system = linear_system([np.array([2])], height=1, width=1, modulus=4)
    >>> [x.tolist() for x in system.solutions(system.solve(np.array([2])))]
    [[1], [3]]
    """
    if modulus == 2:
        return BinarySystem(columns, height, width)
    return ModularSystem(columns, height, width, modulus)
