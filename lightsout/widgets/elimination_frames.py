"""A system under elimination, and what to say and mark at each step of it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

import numpy as np

from ..algebra.row_operations import contradictions, is_reduced, reciprocal, remainder, steps
from ..drawing import Picture, matrix_picture
from ..drawing.palette import PRESS, WEIGHT
from ..notation import Array
from ..notation.answers.numbers import read_matrix, read_number, read_vector
from ..notation.arrays import prime_modulus
from ..notation.exact import in_field, rational, written
from ..notation.narration import narrate, numbered
from ..notation.words import plural, size_name
from ..puzzle.board import BoardLike
from .boards import read_two_state_puzzle

MOST_LIGHTS, LONGEST_SIDE = 36, 12
Goal = Literal["reduced form", "echelon form", "a triangle"]  # a triangle, for its determinant


class Frame(NamedTuple):
    matrix: Array
    sentence: str
    pivots: list[tuple[int, int]]
    row_bands: dict[int, str]
    gain: Any = 1  # what your own operations have multiplied the determinant by


@dataclass(frozen=True)
class System:
    """`start` has a column for each of `names`, then perhaps b, then one for each of `identity`."""

    start: Array
    names: list[str]
    identity: list[str]
    modulus: int | None
    about: str
    is_board: bool = False
    goal: Goal = "reduced form"

    @property
    def _attached(self) -> int:
        return int(self.start.shape[1] - len(self.names))

    def aimed(self, echelon: bool, determinant: bool) -> "System":
        """The same system, if need be with a goal short of reduced form."""
        if not determinant:
            return replace(self, goal="echelon form") if echelon else self
        if len(self.start) != len(self.names):
            raise ValueError(
                "Only a square matrix has a determinant: give as many rows as columns."
            )
        # With no right-hand side there are no unknowns to name the columns after.
        is_bare = not self.is_board and self._attached == len(self.identity)
        names = [str(col + 1) for col in range(len(self.names))] if is_bare else self.names
        about = f"{self.about} Call this matrix A."
        return replace(self, goal="a triangle", names=names, about=about)

    def picture(self, frame: Frame) -> Picture:
        numbers = [str(row + 1) for row in range(len(self.start))]
        marks: dict[str, Any] = {"pivots": frame.pivots, "row_bands": frame.row_bands}
        return matrix_picture(frame.matrix, numbers, self.names, identity=self.identity, **marks)

    def frames(self) -> Iterator[Frame]:
        """Elimination from start to finish."""
        yield Frame(matrix := self.start, self.about, [], {})
        pivots: list[tuple[int, int]] = []
        gain, echelon = 1, self.goal != "reduced form"
        for step in steps(self.start, self.modulus, self._attached, echelon=echelon):
            matrix, bands = step.matrix, {}
            if step.action != "free":
                pivots = sorted({*pivots, (step.row, step.col)})
                bands = {step.row: PRESS} | dict.fromkeys(step.others, WEIGHT)
            name = self.names[step.col]
            sentence = narrate(step, f"column {name}" if name.isdecimal() else name, echelon)
            change = -1 if step.action == "swap" else 1
            gain *= change
            if self.goal == "a triangle":
                sentence += self._tracked(change if step.others else None, gain)
            yield Frame(matrix, sentence, pivots, bands)
        yield self.after(matrix, "Finished.", {}, gain=gain)

    def after(
        self,
        matrix: Array,
        sentence: str,
        bands: dict[int, str],
        *,
        change: Any = None,
        gain: Any = 1,
    ) -> Frame:
        """A frame that boxes the pivots that are finished with, and says when to stop.

        The last operation multiplied the determinant by `change`, and all of them by `gain`.
        """
        unknowns, pivots = len(self.names), self._pivots(matrix)
        if self.goal == "a triangle":
            ending = self._triangle(matrix[:, :unknowns], gain)
            if change is not None:
                sentence += self._tracked(change, None if ending else gain)
            return Frame(matrix, sentence + ending, pivots, bands, gain)
        b = matrix[:, unknowns] if self._attached > len(self.identity) else None
        is_done = is_reduced(
            matrix, self.modulus, self._attached, echelon=self.goal == "echelon form"
        )
        if b is not None and (impossible := contradictions(matrix[:, : unknowns + 1])):
            so = "the board is impossible" if self.is_board else "there is no solution"
            sentence += f" Row {impossible[0] + 1} says 0 = {written(b[impossible[0]])}, so {so}."
            bands = {impossible[0]: WEIGHT}
        elif is_done:
            sentence += f" This is {self.goal}, with rank {len(pivots)}"
            sentence += "." if b is None else f" and {self._count(unknowns - len(pivots))}."
            if b is not None and self.is_board and self.goal == "reduced form":
                sentence += (
                    f" Press {' '.join(self.names[c] for r, c in pivots if b[r]) or 'nothing'}."
                )
        if is_done and self.identity and not self.is_board:
            sentence += self._invertibility(len(pivots))
        return Frame(matrix, sentence, pivots, bands, gain)

    def _pivots(self, matrix: Array) -> list[tuple[int, int]]:
        """In reduced form, each leading 1 alone in its column. Otherwise, the stairs so far."""
        nonzero = matrix[:, : len(self.names)] != 0
        leading = [(r, int(row.argmax())) for r, row in enumerate(nonzero) if row.any()]
        if self.goal == "reduced form":
            return [(r, c) for r, c in leading if matrix[r, c] == 1 == nonzero[:, c].sum()]
        stairs: list[tuple[int, int]] = []
        for row, col in leading:
            if row != len(stairs) or nonzero[row + 1 :, : col + 1].any():
                break
            stairs.append((row, col))
        return stairs

    def _invertibility(self, rank: int) -> str:
        if len(self.start) != len(self.names):
            return " The matrix is not square, so it is not invertible."
        if rank < len(self.names):
            return " A column has no pivot, so the matrix is not invertible."
        if self.goal != "reduced form":
            return " Every column has a pivot, so the matrix is invertible."
        return " The matrix is invertible, and its inverse stands where the identity stood."

    def _tracked(self, change: Any, gain: Any) -> str:
        """What an operation did to the determinant, and how to get back to that of the start."""
        words = ""
        if change is not None:
            effects = {1: "leaves the determinant alone", -1: "changes the determinant's sign"}
            effect = effects.get(change, f"multiplies the determinant by {written(change)}")
            words += f" That {effect}."
        if gain is not None:
            words += f" So far, det A = {self._times(gain)}det(this matrix)."
        return words

    def _triangle(self, square: Array, gain: Any) -> str:
        """The determinant and its verdict, or nothing if the matrix is not yet a triangle."""
        if np.tril(square != 0, -1).any() and np.triu(square != 0, 1).any():
            return ""
        diagonal = square.diagonal().tolist()
        value = remainder(math.prod(diagonal) * reciprocal(gain, self.modulus), self.modulus)
        product = self._times(gain) + " × ".join(map(_factor, diagonal))
        verdict = "That is not 0, so A is invertible" if value else "So A is not invertible"
        return (
            f" This is a triangle, so multiply down its diagonal: det A = {product} = "
            f"{written(value)}. {verdict}."
        )

    def _times(self, gain: Any) -> str:
        """The factor that undoes this gain, as it is written before a product."""
        factor = reciprocal(gain, self.modulus)
        return "" if factor == 1 else f"{_factor(factor)} × "

    def _count(self, free: int) -> str:
        if self.modulus is None and free:
            return "infinitely many solutions"
        return plural((self.modulus or 1) ** free, "solution")


def _factor(number: Any) -> str:
    text = written(number)
    return text if text.isdecimal() else f"({text})"


def board_system(board: BoardLike, identity: bool) -> System:
    try:
        board, rules = read_two_state_puzzle(board)
    except ValueError as error:
        raise ValueError(
            f"{str(error).rstrip('.')} (or, if this is a matrix, pass it as matrix=)."
        ) from None
    if rules.lights > MOST_LIGHTS:
        raise ValueError(f"This matrix is too large to follow: keep to {MOST_LIGHTS} lights.")
    tracked = list(rules.names) if identity else []
    start = np.column_stack([rules.matrix, board.vector, np.eye(rules.lights, len(tracked))])
    about = (
        f"This is a {size_name(board.shape)} board: a row for each light, and b for which are on."
    )
    return System(start.astype(int), list(rules.names), tracked, 2, about, is_board=True)


def matrix_system(matrix: Any, b: Any, identity: bool, modulus: int | None) -> System:
    modulus = prime_modulus(modulus)
    start = read_matrix(matrix)
    rows, cols = start.shape
    if max(rows, cols) > LONGEST_SIDE:
        raise ValueError(f"This matrix is too large to follow: keep to {LONGEST_SIDE} a side.")
    if b is not None:
        if len(b := read_vector(b)) != rows:
            raise ValueError(f"The matrix has {plural(rows, 'row')}: give b one number for each.")
        start = np.column_stack([start, b])
    tracked = [""] * rows if identity else []
    start = np.column_stack([start, np.eye(rows, len(tracked), dtype=int)])
    start = np.array([[scalar(entry, modulus) for entry in row] for row in start])
    about = f"The arithmetic is {f'modulo {modulus}' if modulus else 'in exact fractions'}."
    return System(start, numbered("x", cols), tracked, modulus, about)


def scalar(value: Any, modulus: int | None) -> Any:
    return in_field(rational(read_number(value)), modulus)
