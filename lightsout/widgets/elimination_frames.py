"""A system under elimination, and what to say and mark at each step of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..algebra.row_operations import contradictions, is_reduced, steps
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


class Frame(NamedTuple):
    matrix: Array
    sentence: str
    pivots: list[tuple[int, int]]
    row_bands: dict[int, str]


@dataclass(frozen=True)
class System:
    """`start` has a column for each of `names`, then perhaps b, then one for each of `identity`."""

    start: Array
    names: list[str]
    identity: list[str]
    modulus: int | None
    about: str
    is_board: bool = False

    @property
    def _attached(self) -> int:
        return int(self.start.shape[1] - len(self.names))

    def picture(self, frame: Frame) -> Picture:
        numbers = [str(row + 1) for row in range(len(self.start))]
        marks: dict[str, Any] = {"pivots": frame.pivots, "row_bands": frame.row_bands}
        return matrix_picture(frame.matrix, numbers, self.names, identity=self.identity, **marks)

    def frames(self) -> Iterator[Frame]:
        """Elimination from start to finish."""
        yield Frame(matrix := self.start, self.about, [], {})
        pivots: list[tuple[int, int]] = []
        for step in steps(self.start, self.modulus, self._attached):
            matrix, bands = step.matrix, {}
            if step.action != "free":
                pivots = sorted({*pivots, (step.row, step.col)})
                bands = {step.row: PRESS} | dict.fromkeys(step.others, WEIGHT)
            yield Frame(matrix, narrate(step, self.names[step.col]), pivots, bands)
        yield self.after(matrix, "Finished.", {})

    def after(self, matrix: Array, sentence: str, bands: dict[int, str]) -> Frame:
        """A frame that boxes each leading 1 that is alone in its column, and says when to stop."""
        unknowns, nonzero = len(self.names), matrix != 0
        leading = [
            (r, int(row.argmax())) for r, row in enumerate(nonzero[:, :unknowns]) if row.any()
        ]
        pivots = [(r, c) for r, c in leading if matrix[r, c] == 1 == nonzero[:, c].sum()]
        b = matrix[:, unknowns] if self._attached > len(self.identity) else None
        if b is not None and (impossible := contradictions(matrix[:, : unknowns + 1])):
            so = "the board is impossible" if self.is_board else "there is no solution"
            sentence += f" Row {impossible[0] + 1} says 0 = {written(b[impossible[0]])}, so {so}."
            bands = {impossible[0]: WEIGHT}
        elif is_reduced(matrix, self.modulus, self._attached):
            sentence += f" This is reduced form, with rank {len(pivots)}"
            sentence += "." if b is None else f" and {self._count(unknowns - len(pivots))}."
            if b is not None and self.is_board:
                sentence += (
                    f" Press {' '.join(self.names[c] for r, c in pivots if b[r]) or 'nothing'}."
                )
        return Frame(matrix, sentence, pivots, bands)

    def _count(self, free: int) -> str:
        if self.modulus is None and free:
            return "infinitely many solutions"
        return plural((self.modulus or 1) ** free, "solution")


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
