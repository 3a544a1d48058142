"""Seeded random numbers that are the same on every machine, for ever."""

import os
from numbers import Integral

import numpy as np

from .algebra import Array


class Dice:
    """Random numbers from SHAKE-256, since NumPy and Python may change their own generators."""

    def __init__(self, seed: int | str | None) -> None:
        if seed is not None and not isinstance(seed, Integral | str):
            raise TypeError(f"A seed is a whole number or any text, not {seed!r}.")
        self._seed = os.urandom(16) if seed is None else str(seed).encode("utf-8", "surrogatepass")
        self._rolls = 0

    def _bytes(self, count: int) -> bytes:
        from hashlib import shake_256  # loads OpenSSL, which `import lightsout` need not wait for

        self._rolls += 1
        return shake_256(b"%d:%b" % (self._rolls, self._seed)).digest(count)

    def below(self, bound: int) -> int:
        return int.from_bytes(self._bytes(16)) % bound

    def array(self, count: int, bound: int) -> Array:
        if bound == 2:
            return np.unpackbits(np.frombuffer(self._bytes(count // 8 + 1), np.uint8), count=count)
        return np.asarray(np.frombuffer(self._bytes(8 * count), "<u8") % bound)

    def choose(self, count: int, bound: int) -> list[int]:
        """`count` different numbers below `bound`."""
        pool = list(range(bound))
        return [pool.pop(self.below(len(pool))) for _ in range(count)]
