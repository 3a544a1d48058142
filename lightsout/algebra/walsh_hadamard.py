"""Weighing every vector of a coset at once, with the Walsh-Hadamard transform.

The transform is the fast one, with n log n additions (Wikipedia, "Fast Walsh-Hadamard transform").
Piperkov, Bouyukliev and Bouyuklieva, arXiv:2202.12111, trace its use on codes to Karpovsky.
"""

from collections.abc import Sequence

import numpy as np

from .aliases import Array
from .bits import coset, unpack

SLICE = 2**20  # positions at a time, so that long vectors need little extra memory
FEW = 4  # with no more basis vectors than this, adding them up is quicker


class Block:
    """Up to 24 basis vectors, all of whose sums are weighed by one transform.

    Give position i the label whose bit k says whether basis vector k has a 1 there. Adding the
    sum chosen by c flips position i when c and the label overlap oddly. So the transform of
    the signed count of labels is, at c, the number of 0s minus the number of 1s in the result.
    """

    def __init__(self, basis: Sequence[int], length: int) -> None:
        self.basis, self.length = basis, length
        if len(basis) > FEW:
            self.labels = np.zeros(length, np.uint32)
            for k, vector in enumerate(basis):
                # Set bit k of each label. To touch only its byte needs no wider copy of the vector.
                byte, bit = divmod(k, 8)
                self.labels.view(np.uint8)[byte::4] |= unpack(vector, length) << bit
            self.labels = self.labels.view("<u4")

    def lightest(self, start: int) -> int:
        """The lightest of `start` plus a sum of the basis vectors; on a tie, `start`."""
        if len(self.basis) <= FEW:
            return min(coset(start, self.basis), key=int.bit_count)
        balance = _transform(self._signed_counts(start))
        choice = int(balance.argmax())  # the most 0s
        for k, vector in enumerate(self.basis):
            if (choice >> k) & 1:
                start ^= vector
        return start

    def _signed_counts(self, start: int) -> Array:
        """For each label, how many of its positions hold 0 in `start`, less how many hold 1."""
        dtype = np.int16 if self.length < 2**15 else np.int32
        counts = np.zeros(2 ** len(self.basis), dtype)
        bits = unpack(start, self.length)
        for i in range(0, self.length, SLICE):
            signs = 1 - 2 * bits[i : i + SLICE].astype(dtype)
            np.add.at(counts, self.labels[i : i + SLICE], signs)
        return counts


def _transform(values: Array) -> Array:
    """The Walsh-Hadamard transform of 2**n values, which it overwrites.

    >>> _transform(np.array([1, 0, 0, 1])).tolist()
    [2, 0, 0, 2]
    """
    spare = np.empty_like(values)
    half = len(values) // 2
    for _ in range(half.bit_length()):  # once for each bit of an index
        np.add(values[0::2], values[1::2], out=spare[:half])
        np.subtract(values[0::2], values[1::2], out=spare[half:])
        values, spare = spare, values
    return values
