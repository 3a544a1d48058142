"""What a board's squares are called, and which of them are holes."""

import math
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal

import numpy as np

from .aliases import Array, Shape, Square

NAME = re.compile(r"([A-Za-z]{1,4})([0-9]{1,9})")
MOST_DISCS = 150
LARGEST_BOARD = 150_000_000
MOST_NAMES = 10**7  # which take 700 MB


def column_name(col: int) -> str:
    """
    >>> [column_name(col) for col in (0, 25, 26)]
    ['A', 'Z', 'AA']
    """
    before, letter = divmod(col, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def square_name(index: int, shape: Shape) -> str:
    """The name of the square at place `index`, counting row by row from 0."""
    row, col = divmod(int(index), shape[-1])
    return f"{column_name(col)}{row + 1}"


def square_index(square: Square, shape: Shape) -> int:
    """The place, counting row by row from 0, of a name such as "B3" or a pair (row, col)."""
    rows, cols = math.prod(shape[:-1]), shape[-1]
    if isinstance(square, str):
        if not (match := NAME.fullmatch(square.strip())):
            raise ValueError(
                f"{square!r} is not a square's name: write the column letter and then the row "
                "number, as in 'B3'."
            )
        col = -1
        for letter in match[1].upper():
            col = 26 * (col + 1) + ord(letter) - ord("A")
        row, extent = int(match[2]) - 1, f"A1 to {square_name(rows * cols - 1, shape)}"
    else:
        pair = list(square) if np.iterable(square) else []
        if len(pair) != 2 or not all(isinstance(number, Integral) for number in pair):
            raise TypeError(
                f"A square is a name such as 'B3' or a pair (row, col), not {square!r}."
            )
        row, col, extent = int(pair[0]), int(pair[1]), f"(0, 0) to ({rows - 1}, {cols - 1})"
    if not (0 <= row < rows and 0 <= col < cols):
        raise ValueError(f"There is no square {square} on this board, which runs from {extent}.")
    return row * cols + col


def split_names(text: str, known: Iterable[str] = ()) -> list[str]:
    """The names between spaces, commas and plus signs. A known name may have those inside it.

    >>> split_names("York+New York, C++", known=["New York", "York", "C++"])
    ['York', 'New York', 'C++']
    """
    longest_first = sorted((n for n in known if re.search(r"[\s,+]", n)), key=len, reverse=True)
    whole = [rf"{re.escape(name)}(?![^\s,+])" for name in longest_first]
    return re.findall("|".join([*whole, r"[^\s,+]+"]), text)


def is_names(source: Any) -> bool:
    """Whether `source` is meant as names of squares ("B1 B2", or none), and not as a board."""
    words = split_names(source) if isinstance(source, str) else source
    if not isinstance(words, list | tuple | set | frozenset):
        return False
    return not words or any(isinstance(word, str) and NAME.fullmatch(word) for word in words)


@dataclass(frozen=True)
class Layout:
    """The places of a board and their names: a grid, perhaps with holes, or named discs."""

    shape: Shape
    tile: Literal["square", "hexagon", "disc"] = "square"
    holes: frozenset[int] = frozenset()
    disc_names: tuple[str, ...] = ()
    edges: tuple[tuple[int, int], ...] = ()  # listed for up to MOST_DISCS discs

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def present(self) -> Array:
        """True at each place in the vector that is not a hole."""
        present = np.ones(self.size, bool)
        present[list(self.holes)] = False
        return present

    def name(self, index: int) -> str:
        return self.disc_names[index] if self.disc_names else square_name(index, self.shape)

    def names(self, places: Collection[int]) -> list[str]:
        if len(places) > MOST_NAMES:
            raise ValueError(
                f"That would be {len(places):,} names, and the limit is {MOST_NAMES:,}: use "
                "np.argwhere, or (row, col) pairs."
            )
        return list(map(self.name, places))

    def index(self, square: Square) -> int:
        if not self.disc_names:
            return square_index(square, self.shape)
        if not isinstance(square, str) or square not in self.disc_names:
            first, last = self.disc_names[0], self.disc_names[-1]
            raise ValueError(f"There is no {square!r:.40} here: the names run {first} to {last}.")
        return self.disc_names.index(square)

    def is_names(self, source: Any) -> bool:
        words = split_names(source, self.disc_names) if isinstance(source, str) else source
        if self.disc_names and isinstance(words, list | tuple | set):
            named = any(isinstance(word, str) and word in self.disc_names for word in words)
            return named or is_names(source)
        return is_names(source)

    def indices(self, squares: str | Iterable[Square]) -> list[int]:
        """The places of those squares, none of which may be a hole."""
        if isinstance(squares, str):
            squares = split_names(squares, self.disc_names)
        if not isinstance(squares, Iterable):
            raise TypeError(f"Give the squares by name, as in 'A1 B3', not as {squares!r:.40}.")
        places = [self.index(square) for square in squares]
        if missing := self.holes.intersection(places):
            raise ValueError(f"{self.name(min(missing))} is a hole: choose another square.")
        return places

    def tally(self, squares: str | Iterable[Square]) -> Array:
        """How many times each square is named."""
        if self.size > LARGEST_BOARD:
            raise ValueError(f"This board is too large: keep to {LARGEST_BOARD:,} lights.")
        places = np.array(self.indices(squares), int)
        return np.bincount(places, minlength=self.size).reshape(self.shape)
