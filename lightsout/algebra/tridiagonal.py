"""The block matrix with T on its diagonal and I beside it, solved modulo 2 without being built.

A vector is `blocks` blocks of n bits, each a Python integer. T = S + I, where S adds a block's
two shifts. Fixing the first block of x forces the rest, and leaves one block of equations:
f(blocks)(T) first = residue. As f(k)(S) takes the lowest bit to bit k, a block is a polynomial
modulo f(n), and those equations are one division in that ring.

block    n bits of a vector: a row of the board, or a column if the board is wider than it is tall
residue  what is left unsatisfied in the last block of equations, if the first block of x is 0
lane     a stretch of consecutive blocks
step     one integer that holds the next block of every lane

This is chasing, with the nullity as a gcd of Fibonacci polynomials (Sutner; see W. Boyles,
"Resolution to Sutner's Conjecture", arXiv:2202.09878, and OEIS A159257).

A long chain of short blocks is cut into lanes that run side by side in one integer, as in a
parallel scan (G. Blelloch, "Prefix Sums and Their Applications", 1990). Bit j of lane k is bit
j × lanes + k, so a shift by `lanes` shifts every lane.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import ceil, isqrt

import numpy as np

from .aliases import Array
from .bits import coset, pack, unpack
from .minimum_weight import Follow, last, lightest
from .polynomials import X_PLUS_ONE, X, degree, divide, extended_gcd, fibonacci, gcd

STEP_BITS = 250  # past this, more lanes cost more in moving them than they save
STRIP = 250  # steps to unpack at a time, which then stay in the cache


class TridiagonalSystem:
    """Solves as `BinarySystem` does, for vectors that are a rows × cols array, flattened."""

    def __init__(self, rows: int, cols: int) -> None:
        self.shape, self.width = (rows, cols), rows * cols
        # Blocks along the shorter side keep the polynomials small.
        self._is_transposed = cols > rows
        self._blocks, self._n = max(rows, cols), min(rows, cols)
        self._mask = (1 << self._n) - 1
        self._lanes = min(isqrt(self._blocks // self._n), 1 + STEP_BITS // self._n)
        self._steps = ceil(self._blocks / self._lanes)

        # The last block of equations says: factor × first = residue, modulo `modulus`.
        self._modulus = fibonacci(self._n)
        self._factor = fibonacci(self._blocks, X_PLUS_ONE, self._modulus)
        self._gcd = gcd(self._factor, self._modulus)
        self.generator_count = degree(self._gcd)
        self.count: int = 2**self.generator_count

    def null_basis(self) -> Iterator[Array]:
        return map(self._null_vector, self._null_blocks)

    def solve(self, b: Array) -> Array | None:
        steps = self._to_steps(b)
        residue = self._polynomial(self._residue(steps))
        # There is a solution just if the gcd divides the residue.
        quotient, remainder = divide(residue, self._gcd)
        if remainder:
            return None
        # As inverse × factor = gcd, the first block is inverse × quotient.
        first = self._apply(self._inverse, self._apply(quotient, 1))
        return self._from_steps(self._forced(first, steps)[:-1])

    def witness(self, b: Array) -> Array:
        # The matrix is symmetric, so a null vector will do: one whose last block meets the residue.
        residue = self._residue(self._to_steps(b))
        end = next(block for block in self._null_blocks if (block & residue).bit_count() % 2)
        # The mirror image of the null vector that starts with this block ends with it.
        cells = self._null_vector(end).reshape(self.shape)
        return np.flip(cells, axis=1 if self._is_transposed else 0).ravel()

    def solutions(self, x: Array) -> Iterator[Array]:
        return (x ^ self._null_vector(first) for first in coset(0, self._null_blocks))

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
        cofactor, _ = divide(self._modulus, self._gcd)
        blocks = [self._apply(cofactor, 1)]
        while len(blocks) < self.generator_count:
            blocks.append(self._apply(X, blocks[-1]))
        return blocks[: self.generator_count]

    def _null_vector(self, first: int) -> Array:
        return self._from_steps(self._forced(first, [0] * self._steps)[:-1])

    def _residue(self, b: list[int]) -> int:
        """It is the block that would be forced after the last one."""
        lane, step = divmod(self._blocks - 1, self._steps)
        return self._blocks_of_step(self._forced(0, b)[step + 1])[lane]

    def _forced(self, first: int, b: list[int]) -> list[int]:
        """The steps of x that its first block forces, and one more."""
        befores, nows = zip(*self._lane_starts(first, b), strict=True)
        return self._run(self._step_of_blocks(befores), self._step_of_blocks(nows), b)

    def _lane_starts(self, first: int, b: list[int]) -> list[tuple[int, int]]:
        """For each lane, the block of x just before it, and its own first block."""
        starts = [(0, first)]
        if self._lanes == 1:
            return starts
        # By linearity, a lane ends where it would from a start of 0s, plus where its start leads.
        from_zeros = self._run(0, 0, b)
        lasts = self._blocks_of_step(from_zeros[-2])
        nexts = self._blocks_of_step(from_zeros[-1])
        # After k steps, a start has led to f(k)(T) now + f(k-1)(T) before.
        f = [fibonacci(self._steps - back, X_PLUS_ONE, self._modulus) for back in range(3)]
        for lane in range(self._lanes - 1):
            before, now = starts[lane]
            next_before = lasts[lane] ^ self._apply(f[1], now) ^ self._apply(f[2], before)
            next_now = nexts[lane] ^ self._apply(f[0], now) ^ self._apply(f[1], before)
            starts.append((next_before, next_now))
        return starts

    def _run(self, before: int, now: int, b: list[int]) -> list[int]:
        """Each equation, before + T now + after = b, gives the step after."""
        lanes = self._lanes
        mask = (1 << (self._n * lanes)) - 1
        x = [now]
        for step in b:
            t_now = ((now << lanes) ^ now ^ (now >> lanes)) & mask
            before, now = now, t_now ^ before ^ step
            x.append(now)
        return x

    def _blocks_of_step(self, step: int) -> list[int]:
        bits = unpack(step, self._n * self._lanes).reshape(self._n, self._lanes)
        return [pack(lane) for lane in bits.T]

    def _step_of_blocks(self, blocks: Iterable[int]) -> int:
        return pack(np.column_stack([unpack(block, self._n) for block in blocks]))

    def _apply(self, p: int, block: int) -> int:
        """p(S) applied to a block, by Horner's rule (NIST's Dictionary of Algorithms).

        Applied to the block 1, it turns a polynomial into its block.
        """
        total = 0
        for bit in f"{p:b}":
            total = ((total << 1) ^ (total >> 1)) & self._mask
            if bit == "1":
                total ^= block
        return total

    @staticmethod
    def _polynomial(block: int) -> int:
        """The sum of f(k) over the bits k of a block, by Clenshaw's algorithm (see Wikipedia)."""
        before, now = 0, 0
        for bit in f"{block:b}":
            before, now = now, (now << 1) ^ before ^ (bit == "1")
        return now

    def _to_steps(self, vector: Array) -> list[int]:
        cells = vector.reshape(self.shape)
        if self._is_transposed:
            cells = cells.T
        if spare := self._lanes * self._steps - self._blocks:  # fill the last lane with 0s
            cells = np.concatenate([cells, np.zeros((spare, self._n), cells.dtype)])
        by_lane = cells.reshape(self._lanes, self._steps, self._n)
        by_step = np.ascontiguousarray(by_lane.transpose(1, 2, 0))  # indexed by step, bit, lane
        packed = np.packbits(by_step.reshape(self._steps, -1), axis=1, bitorder="little")
        size, data = packed.shape[1], packed.tobytes()
        return [int.from_bytes(data[i : i + size], "little") for i in range(0, len(data), size)]

    def _from_steps(self, steps: list[int]) -> Array:
        bits = self._n * self._lanes
        data = b"".join([step.to_bytes((bits + 7) // 8, "little") for step in steps])
        packed = np.frombuffer(data, np.uint8).reshape(self._steps, -1)
        # Lay the cells out as the board has them, and fill them through a view: step, bit, lane.
        if self._is_transposed:
            cells = np.empty((self._n, self._lanes, self._steps), np.uint8)
            by_step = cells.transpose(2, 0, 1)
            board = cells.reshape(self._n, -1)
        else:
            cells = np.empty((self._lanes, self._steps, self._n), np.uint8)
            by_step = cells.transpose(1, 2, 0)
            board = cells.reshape(-1, self._n)
        for start in range(0, self._steps, STRIP):
            strip = np.unpackbits(packed[start : start + STRIP], 1, bits, "little")
            by_step[start : start + STRIP] = strip.reshape(-1, self._n, self._lanes)
        rows, cols = self.shape
        return board[:rows, :cols].ravel()  # without the 0s that filled the last lane
