"""The block matrix with T on its diagonal and I beside it, solved modulo 2 without being built.

A vector is `blocks` blocks of n bits, each a Python integer. T = S + I, where S adds a block's
two shifts. Fixing the first block of x forces the rest, and leaves one block of equations:
f(blocks)(T) first = residue. As f(k)(S) takes the lowest bit to bit k, a block is a polynomial
modulo f(n), and those equations are one division in that ring.

This is chasing, with the nullity as a gcd of Fibonacci polynomials (Sutner; see W. Boyles,
"Resolution to Sutner's Conjecture", arXiv:2202.09878, and OEIS A159257).

A long chain of short blocks is cut into lanes that run side by side in one integer, as in a
parallel scan (G. Blelloch, "Prefix Sums and Their Applications", 1990). Bit j of lane k is bit
j × lanes + k, so a shift by `lanes` shifts every lane.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import isqrt

import numpy as np

from .aliases import Array
from .bits import coset, pack, unpack
from .minimum_weight import Follow, last, lightest
from .polynomials import X_PLUS_ONE, X, degree, divide, extended_gcd, fibonacci, gcd

WIDE = 250  # bits, past which more lanes cost more in moving them than they save


class TridiagonalSystem:
    """Solves as `BinarySystem` does, for vectors that are a rows × cols array, flattened."""

    def __init__(self, rows: int, cols: int) -> None:
        self.shape, self.width = (rows, cols), rows * cols
        self._turned = cols > rows  # blocks along the shorter side keep the polynomials small
        self._blocks, self._n = max(rows, cols), min(rows, cols)
        self._mask = (1 << self._n) - 1
        self._lanes = min(isqrt(self._blocks // self._n), 1 + WIDE // self._n)
        self._steps = -(-self._blocks // self._lanes)  # blocks in a lane
        self._modulus = fibonacci(self._n)
        self._factor = fibonacci(self._blocks, X_PLUS_ONE, self._modulus)
        self._gcd = gcd(self._factor, self._modulus)
        self.generator_count = degree(self._gcd)
        self.count: int = 2**self.generator_count

    def null_basis(self) -> Iterator[Array]:
        return map(self._quiet, self._null_blocks)

    def solve(self, b: Array) -> Array | None:
        rows = self._split(b)
        quotient, remainder = divide(self._polynomial(self._residue(rows)), self._gcd)
        if remainder:
            return None
        first = self._apply(self._inverse, self._apply(quotient, 1))
        return self._join(self._forced(first, rows)[:-1])

    def witness(self, b: Array) -> Array:
        # The matrix is symmetric, so a null vector will do: one whose last block meets the residue.
        residue = self._residue(self._split(b))
        end = next(block for block in self._null_blocks if (block & residue).bit_count() % 2)
        return np.flip(self._quiet(end).reshape(self.shape), int(self._turned)).ravel()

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
        return self._join(self._forced(first, [0] * self._steps)[:-1])

    def _residue(self, b: list[int]) -> int:
        """What is left unsatisfied in the last block of equations, if the first block is 0."""
        lane, step = divmod(self._blocks - 1, self._steps)
        return self._apart(self._forced(0, b)[step + 1])[lane]

    def _forced(self, first: int, b: list[int]) -> list[int]:
        """The blocks of x, lanes side by side, and one more."""
        starts = [(0, first)]
        if self._lanes > 1:
            # By linearity, a lane ends where it would from nothing, plus where its start leads.
            f = [fibonacci(self._steps - k, X_PLUS_ONE, self._modulus) for k in range(3)]
            ends = zip(*map(self._apart, self._run(0, 0, b)[-2:]), strict=True)
            for end_before, end_now in ends:
                before, now = starts[-1]
                end_before ^= self._apply(f[1], now) ^ self._apply(f[2], before)
                end_now ^= self._apply(f[0], now) ^ self._apply(f[1], before)
                starts.append((end_before, end_now))
        before, now = map(self._together, zip(*starts[: self._lanes], strict=True))
        return self._run(before, now, b)

    def _run(self, before: int, now: int, b: list[int]) -> list[int]:
        x, lanes, mask = [now], self._lanes, (1 << self._n * self._lanes) - 1
        for block in b:
            before, now = now, (now << lanes ^ now ^ now >> lanes) & mask ^ before ^ block
            x.append(now)
        return x

    def _apart(self, blocks: int) -> list[int]:
        return list(map(pack, unpack(blocks, self._n * self._lanes).reshape(self._n, -1).T))

    def _together(self, blocks: Iterable[int]) -> int:
        return pack(np.column_stack([unpack(block, self._n) for block in blocks]))

    def _apply(self, p: int, block: int) -> int:
        """p(S) applied to a block, by Horner's rule (NIST's Dictionary of Algorithms)."""
        total = 0
        for bit in f"{p:b}":
            total = (total << 1 ^ total >> 1) & self._mask
            if bit == "1":
                total ^= block
        return total

    @staticmethod
    def _polynomial(block: int) -> int:
        """The sum of f(k) over the bits k of a block, by Clenshaw's algorithm (see Wikipedia)."""
        before, now = 0, 0
        for bit in f"{block:b}":
            before, now = now, now << 1 ^ before ^ (bit == "1")
        return now

    def _split(self, vector: Array) -> list[int]:
        cells = vector.reshape(self.shape).T if self._turned else vector.reshape(self.shape)
        if spare := self._lanes * self._steps - self._blocks:
            cells = np.concatenate([cells, np.zeros((spare, self._n), cells.dtype)])
        cells = np.ascontiguousarray(cells.reshape(self._lanes, -1, self._n).transpose(1, 2, 0))
        packed = np.packbits(cells.reshape(self._steps, -1), axis=1, bitorder="little")
        size, data = packed.shape[1], packed.tobytes()
        return [int.from_bytes(data[i : i + size], "little") for i in range(0, len(data), size)]

    def _join(self, blocks: list[int]) -> Array:
        bits = self._n * self._lanes
        data = b"".join([block.to_bytes((bits + 7) // 8, "little") for block in blocks])
        packed = np.frombuffer(data, np.uint8).reshape(self._steps, -1)
        shape = (
            (self._n, self._lanes, self._steps)
            if self._turned
            else (self._lanes, self._steps, self._n)
        )
        cells = np.empty(shape, np.uint8)
        by_step = cells.transpose((2, 0, 1) if self._turned else (1, 2, 0))
        for start in range(0, self._steps, WIDE):  # a strip at a time stays in the cache
            strip = np.unpackbits(packed[start : start + WIDE], 1, bits, "little")
            by_step[start : start + WIDE] = strip.reshape(-1, self._n, self._lanes)
        cells = cells.reshape((self._n, -1) if self._turned else (-1, self._n))
        return cells[: self.shape[0], : self.shape[1]].ravel()
