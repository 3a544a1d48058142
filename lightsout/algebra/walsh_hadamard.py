"""Weighing every vector of a coset at once, with the Walsh-Hadamard transform.

The transform is the fast one, with n log n additions (Wikipedia, "Fast Walsh-Hadamard transform").
Piperkov, Bouyukliev and Bouyuklieva, arXiv:2202.12111, trace its use on codes to Karpovsky.
"""

from collections.abc import Sequence

import numpy as np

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
                self.labels.view(np.uint8)[k // 8 :: 4] |= unpack(vector, length) << k % 8
            self.labels = self.labels.view("<u4")

    def lightest(self, start: int) -> int:
        """The lightest of `start` plus a sum of the basis vectors; on a tie, `start`."""
        if len(self.basis) <= FEW:
            return min(coset(start, self.basis), key=int.bit_count)
        kind = np.int16 if self.length < 2**15 else np.int32
        balance, bits = np.zeros(2 ** len(self.basis), kind), unpack(start, self.length)
        for i in range(0, self.length, SLICE):
            np.add.at(balance, self.labels[i : i + SLICE], 1 - 2 * bits[i : i + SLICE].astype(kind))
        spare, half = np.empty_like(balance), len(balance) // 2
        for _ in self.basis:
            np.add(balance[0::2], balance[1::2], out=spare[:half])
            np.subtract(balance[0::2], balance[1::2], out=spare[half:])
            balance, spare = spare, balance
        choice = int(balance.argmax())
        for k, vector in enumerate(self.basis):
            if choice >> k & 1:
                start ^= vector
        return start
