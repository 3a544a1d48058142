"""Vectors of 0s and 1s, packed into Python integers.

A coset is listed in binary reflected Gray code (cp-algorithms.com, "Gray code").
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from .aliases import Array


def pack(entries: ArrayLike) -> int:
    """The integer whose bit i is entry i, reading row by row.

    >>> bin(pack([1, 1, 0, 1]))
    '0b1011'
    """
    return int.from_bytes(np.packbits(np.ravel(entries), bitorder="little").tobytes(), "little")


def unpack(vector: int, length: int) -> Array:
    """The first `length` bits of `vector`, as an array."""
    packed = np.frombuffer(vector.to_bytes((length + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=length, bitorder="little")


def lowest_bit(vector: int) -> int:
    """
    >>> bin(lowest_bit(0b1100))
    '0b100'
    """
    return vector & -vector


def coset(start: int, basis: Sequence[int]) -> Iterator[int]:
    """`start` plus each sum of basis vectors, `start` first, with one addition apiece (Gray code).

    >>> list(coset(0b100, [0b01, 0b10]))
    [4, 5, 7, 6]
    """
    yield start
    for step in range(1, 2 ** len(basis)):
        # From one step to the next, the Gray code changes at the step's lowest bit.
        start ^= basis[lowest_bit(step).bit_length() - 1]
        yield start
