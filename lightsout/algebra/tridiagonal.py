"""The block matrix with T on its diagonal and I beside it, solved modulo 2 without being built.

A vector is `blocks` blocks of n bits, each a Python integer. T = S + I, where S adds a block's
two shifts. Fixing the first block of x forces the rest, and leaves one block of equations:
f(blocks)(T) first = residue. As f(k)(S) takes the lowest bit to bit k, a block is a polynomial
modulo f(n), and those equations are one division in that ring.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import repeat

import numpy as np

from . import Array
from .bits import coset, pack, unpack
from .lightest import Follow, last, lightest
from .polynomials import X_PLUS_ONE, X, degree, divide, extended_gcd, fibonacci, gcd


class TridiagonalSystem:
    """Solves as `BinarySystem` does, for vectors that are a rows × cols array, flattened."""

    def __init__(self, rows: int, cols: int) -> None:
        self.shape, self.width = (rows, cols), rows * cols
        self._turned = cols > rows  # blocks along the shorter side keep the polynomials small
        self._blocks, self._n = max(rows, cols), min(rows, cols)
        self._mask = (1 << self._n) - 1
        self._modulus = fibonacci(self._n)
        self._factor = fibonacci(self._blocks, X_PLUS_ONE, self._modulus)
        self._gcd = gcd(self._factor, self._modulus)
        self.generator_count = degree(self._gcd)
        self.count: int = 2**self.generator_count

    def null_basis(self) -> Iterator[Array]:
        return map(self._quiet, self._null_blocks)

    def solve(self, b: Array) -> Array | None:
        blocks = self._split(b)
        quotient, remainder = divide(self._polynomial(self._residue(blocks)), self._gcd)
        if remainder:
            return None
        first = self._apply(self._inverse, self._apply(quotient, 1))
        return self._join(self._forced(first, blocks)[:-1])

    def witness(self, b: Array) -> Array:
        # The matrix is symmetric, so a null vector will do: one whose last block meets the residue.
        residue = self._residue(self._split(b))
        end = next(block for block in self._null_blocks if (block & residue).bit_count() % 2)
        return self._join(self._forced(end, repeat(0, self._blocks))[-2::-1])

    def solutions(self, x: Array) -> Iterator[Array]:
        return (x ^ self._quiet(first) for first in coset(0, self._null_blocks))

    def lightest(self, x: Array, effort: int, follow: Follow = last) -> tuple[Array, bool]:
        if effort == 1 or self.count == 1:
            return x, self.count == 1
        basis = map(pack, self.null_basis())
        best, proved, _ = follow(lightest(pack(x), basis, self.generator_count, self.width, effort))
        return unpack(best, self.width), proved

    @cached_property
    def _inverse(self) -> int:
        return extended_gcd(self._factor, self._modulus)[1]

    @cached_property
    def _null_blocks(self) -> list[int]:
        """First blocks for a basis of the null space: the multiples of modulus / gcd."""
        blocks = [self._apply(divide(self._modulus, self._gcd)[0], 1)]
        while len(blocks) < self.generator_count:
            blocks.append(self._apply(X, blocks[-1]))
        return blocks[: self.generator_count]

    def _quiet(self, first: int) -> Array:
        return self._join(self._forced(first, repeat(0, self._blocks))[:-1])

    def _residue(self, b: list[int]) -> int:
        return self._forced(0, b)[-1]

    def _forced(self, first: int, b: Iterable[int]) -> list[int]:
        """The blocks of x, and then what is left unsatisfied in the last block of equations."""
        before, now, x, mask = 0, first, [first], self._mask
        for block in b:
            before, now = now, (now << 1 ^ now ^ now >> 1) & mask ^ before ^ block
            x.append(now)
        return x

    def _apply(self, p: int, block: int) -> int:
        """p(S) applied to a block, by Horner's rule."""
        total = 0
        for bit in f"{p:b}":
            total = (total << 1 ^ total >> 1) & self._mask
            if bit == "1":
                total ^= block
        return total

    @staticmethod
    def _polynomial(block: int) -> int:
        """The sum of f(k) over the bits k of a block, by Clenshaw's rule."""
        before, now = 0, 0
        for bit in f"{block:b}":
            before, now = now, now << 1 ^ before ^ (bit == "1")
        return now

    def _split(self, vector: Array) -> list[int]:
        cells = vector.reshape(self.shape)
        cells = np.ascontiguousarray(cells.T) if self._turned else cells
        packed = np.packbits(cells, axis=1, bitorder="little")
        size, data = packed.shape[1], packed.tobytes()
        return [int.from_bytes(data[i : i + size], "little") for i in range(0, len(data), size)]

    def _join(self, blocks: list[int]) -> Array:
        size = (self._n + 7) // 8
        data = np.frombuffer(
            b"".join([block.to_bytes(size, "little") for block in blocks]), np.uint8
        )
        cells = np.unpackbits(data.reshape(-1, size), axis=1, count=self._n, bitorder="little")
        return (cells.T if self._turned else cells).ravel()
