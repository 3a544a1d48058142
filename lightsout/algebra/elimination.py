"""Gaussian elimination modulo 2.

recipe  the columns that a vector is the sum of, as a bit for each column
vector  a sum of columns in the high bits of an integer, with its recipe in the low bits, so that
        one `^` adds both
pivot   a vector kept for cancelling its highest bit from others; no two have the same highest bit
top     the place of a vector's highest bit, counting from 1: its `bit_length()`

The vectors are bitsets (cp-algorithms.com, "Gauss method for solving system of linear equations").
Sums of pivots are shared a byte at a time, as in the Method of Four Russians (the M4RI library,
after G. Bard, 2006), though here the table is filled on demand.
"""

from collections import defaultdict
from collections.abc import Iterable


class Span:
    """The column space of a matrix, eliminated once so that each later question is quick.

    The third column here is the sum of the first two:

    >>> span = Span([0b011, 0b110, 0b101])
    >>> span.rank, [bin(x) for x in span.null_basis]
    (2, ['0b111'])
    >>> bin(span.solve(0b110)), span.solve(0b001)
    ('0b10', None)
    """

    def __init__(self, columns: Iterable[int]) -> None:
        columns = list(columns)
        recipe_bytes = len(columns) // 8 + 1
        self._recipe_bits = 8 * recipe_bytes
        self._pivots: dict[int, int] = {}  # by their top

        # At first each column is the sum of itself alone.
        by_highest_byte: dict[int, list[int]] = defaultdict(list)
        for index, column in enumerate(columns):
            vector = (column << self._recipe_bits) | (1 << index)
            by_highest_byte[(vector.bit_length() - 1) // 8].append(vector)

        # Clear the bytes from the highest down, and stop where the recipes start.
        highest = max(by_highest_byte, default=0)
        for place in reversed(range(recipe_bytes, highest + 1)):
            vectors = by_highest_byte.pop(place, [])
            self._clear_byte(vectors, 8 * place, by_highest_byte)

        # What is left is all recipe: sums of columns that are 0.
        self.null_basis = sorted(x for recipes in by_highest_byte.values() for x in recipes)

    def _clear_byte(
        self, vectors: list[int], floor: int, by_highest_byte: dict[int, list[int]]
    ) -> None:
        """Make each vector a pivot, or else cancel its byte above `floor` and file it again."""
        # Vectors that start with the same byte need the same sum of pivots.
        sum_for_byte: dict[int, int] = {}
        for vector in vectors:
            byte = vector >> floor
            if byte in sum_for_byte:
                rest = vector ^ sum_for_byte[byte]
            else:
                rest = self._reduce(vector, floor)
                if rest.bit_length() > floor:  # no pivot cancels its highest bit, so it is one
                    self._pivots[rest.bit_length()] = rest
                    continue
                sum_for_byte[byte] = vector ^ rest
            by_highest_byte[(rest.bit_length() - 1) // 8].append(rest)

    @property
    def rank(self) -> int:
        return len(self._pivots)

    @property
    def basis(self) -> list[int]:
        """Independent vectors with the same span as the columns."""
        return [pivot >> self._recipe_bits for pivot in self._pivots.values()]

    @property
    def places(self) -> list[int]:
        """The entries that have pivots. They are enough to tell members of the span apart."""
        return [top - 1 - self._recipe_bits for top in self._pivots]

    def solve(self, b: int) -> int | None:
        """One x with Ax = b, or None if there is none."""
        rest = self._reduce(b << self._recipe_bits, self._recipe_bits)
        # If pivots cancel all of b, then b is their sum, and x is the sum of their recipes.
        uncancelled = rest >> self._recipe_bits
        return None if uncancelled else rest

    def witness(self, b: int) -> int:
        """For a b outside the span, a w that is orthogonal to every column but not to b.

        >>> bin(Span([0b011, 0b110]).witness(0b001))
        '0b111'
        """
        # Start with the bit of b that no pivot cancels. Lower pivots have a 0 there.
        rest = self._reduce(b << self._recipe_bits, self._recipe_bits)
        stuck = rest.bit_length()
        w = 1 << (stuck - 1)
        # Going up, mend w·pivot with that pivot's highest bit, where all lower pivots have a 0.
        for top in sorted(self._pivots):
            if top > stuck and _dot(w, self._pivots[top]) == 1:
                w |= 1 << (top - 1)
        return w >> self._recipe_bits

    def _reduce(self, vector: int, floor: int) -> int:
        """Cancel the highest bit for as long as it is above `floor` and has a pivot."""
        pivots = self._pivots
        top = vector.bit_length()
        while top > floor and top in pivots:
            vector ^= pivots[top]
            top = vector.bit_length()
        return vector


def _dot(u: int, v: int) -> int:
    return (u & v).bit_count() % 2
