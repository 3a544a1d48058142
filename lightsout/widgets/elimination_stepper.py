"""Elimination on an augmented matrix: watched, or done by hand."""

from collections.abc import Iterator
from typing import NamedTuple

import ipywidgets
import numpy as np

from ..algebra.row_operations import contradictions, is_reduced, steps
from ..drawing import Picture, matrix_picture
from ..drawing.figures import PRESS, WEIGHT
from ..notation import Array
from ..notation.arrays import whole_number
from ..notation.words import digits, plural
from ..puzzle.board import BoardLike
from .keeping import Keeper, Snapshot
from .parts import SNUG, Explorer, Steps, button, classic, row, scrolling, switch

MOST_LIGHTS = 36
Move = tuple[str, int, int]


class Frame(NamedTuple):
    matrix: Array
    sentence: str
    pivots: list[tuple[int, int]]
    row_bands: dict[int, str]
    move: Move | None = None  # the learner's operation that led here


class EliminationStepper(Explorer):
    """Step through elimination, or with `by_hand` choose the row operations. Rows count from 1.

    With a name to `keep` them under, those operations come back when the cell is run again.
    """

    def __init__(self, board: BoardLike, *, by_hand: bool = False, keep: str | None = None) -> None:
        super().__init__()
        self.board, self.rules = classic(board)
        if self.rules.lights > MOST_LIGHTS:
            raise ValueError(f"This matrix is too large to follow: keep to {MOST_LIGHTS} lights.")
        start = np.column_stack([self.rules.matrix, self.board.vector])
        self._watched = list(self._frames(start))
        self._made = [self._after(start, "Add or swap rows until you reach reduced form.", {})]

        self._keeper: Keeper | None = None

        self._mode = switch(["Watch", "Do it yourself"], int(by_hand), self._update)
        self._steps = Steps(self._update)
        self._steps.restart(len(self._watched))
        numbers = range(1, len(start) + 1)
        first = ipywidgets.Dropdown(options=numbers, description="From row", **SNUG)
        second = ipywidgets.Dropdown(options=numbers, description="to row", **SNUG)
        second.index = min(1, len(start) - 1)
        self._choices = first, second
        self._operations = row(
            first,
            second,
            button("Add", lambda: self._click(swap=False)),
            button("Swap", lambda: self._click(swap=True)),
            button("Undo", self.undo),
            button("Restart", self.restart),
        )
        self._matrix_view = ipywidgets.HTML()
        self.children = [self._mode, self._steps, self._operations, self._status, self._matrix_view]
        self._update()
        if keep is not None:
            snapshot = Snapshot(self, lambda: self._still(self.picture()))
            self._keeper = Keeper(keep, digits(start.ravel()), self._replay, snapshot)
            self._keeper.restore()

    @property
    def matrix(self) -> Array:
        """The augmented matrix after your own row operations."""
        return self._made[-1].matrix.copy()

    def add(self, row: int, *, to: int) -> None:
        """Add one row to another."""
        source, target = self._two_rows(row, to)
        matrix = self.matrix
        matrix[target] ^= matrix[source]
        frame = self._after(
            matrix, f"Added row {row} to row {to}.", {source: PRESS, target: WEIGHT}
        )
        self._make(("add", int(row), int(to)), frame)

    def swap(self, row: int, other: int) -> None:
        rows = self._two_rows(row, other)
        matrix = self.matrix
        matrix[rows] = matrix[rows[::-1]]
        frame = self._after(matrix, f"Swapped rows {row} and {other}.", dict.fromkeys(rows, WEIGHT))
        self._make(("swap", int(row), int(other)), frame)

    def undo(self) -> None:
        self._set_made(self._made[:-1] or self._made)

    def restart(self) -> None:
        self._set_made(self._made[:1])

    def _set_made(self, frames: list[Frame]) -> None:
        self._made = frames
        self._update()
        if self._keeper is not None:
            self._keeper.save([frame.move for frame in frames[1:]])

    def _replay(self, moves: list[Move]) -> None:
        self.restart()
        for kind, first, second in moves:
            self.swap(first, second) if kind == "swap" else self.add(first, to=second)

    def _two_rows(self, *numbers: int) -> list[int]:
        if max(whole_number(number, "A row's number", 1) for number in numbers) > self.rules.lights:
            raise ValueError(f"The rows are numbered from 1 to {self.rules.lights}.")
        if numbers[0] == numbers[1]:
            raise ValueError("Choose two different rows: adding a row to itself would erase it.")
        return [number - 1 for number in numbers]

    def _click(self, swap: bool) -> None:
        first, second = (choice.value for choice in self._choices)
        try:
            self.swap(first, second) if swap else self.add(first, to=second)
        except ValueError as error:
            self._say(str(error))

    def _make(self, move: Move, frame: Frame) -> None:
        self._mode.index = 1
        self._set_made([*self._made, frame._replace(move=move)])

    def _after(self, matrix: Array, sentence: str, bands: dict[int, str]) -> Frame:
        """A frame that boxes each leading 1 that is alone in its column, and says when to stop."""
        leading = [(r, int(line.argmax())) for r, line in enumerate(matrix) if line[:-1].any()]
        pivots = [(r, col) for r, col in leading if matrix[:, col].sum() == 1]
        if impossible := contradictions(matrix):
            sentence += f" Row {impossible[0] + 1} says 0 = 1, so the board is impossible."
            bands = {impossible[0]: WEIGHT}
        elif is_reduced(matrix):
            free = self.rules.buttons - len(pivots)
            names = " ".join(self.rules.names[col] for r, col in pivots if matrix[r, -1])
            sentence += (
                f" This is reduced form, with rank {len(pivots)} and "
                f"{plural(2**free, 'solution')}. Press {names or 'nothing'}."
            )
        return Frame(matrix, sentence, pivots, bands)

    def _frames(self, matrix: Array) -> Iterator[Frame]:
        yield Frame(matrix, "Each row is one light's equation, and b is the board.", [], {})
        pivots: list[tuple[int, int]] = []
        for action, col, r, others, matrix in steps(matrix):  # noqa: B020
            name, listed = self.rules.names[col], ", ".join(str(other + 1) for other in others)
            bands = {r: PRESS} | dict.fromkeys(others, WEIGHT)
            if action == "free":
                sentence, bands = f"No unused row has a 1 under {name}, so {name} is free.", {}
            elif action == "swap":
                sentence = f"Row {r + 1} had a 0 under {name}, so we swapped it with row {listed}."
            elif others:
                rows = "rows" if len(others) > 1 else "row"
                sentence = f"Row {r + 1} has the pivot for {name}; we added it to {rows} {listed}."
            else:
                sentence = (
                    f"Row {r + 1} has the pivot for {name}, and that column is clear already."
                )
            if action != "free" and (r, col) not in pivots:
                pivots = [*pivots, (r, col)]
            yield Frame(matrix, sentence, pivots, bands)
        yield self._after(matrix, "Finished.", {})

    @property
    def _frame(self) -> Frame:
        return self._made[-1] if self._mode.index else self._watched[self._steps.frame]

    def _update(self) -> None:
        self._steps.layout.display = "none" if self._mode.index else None
        self._operations.layout.display = None if self._mode.index else "none"
        self._matrix_view.value = scrolling(self.picture())
        self._say(self._frame.sentence)

    def picture(self) -> Picture:
        matrix, _, pivots, bands, _ = self._frame
        numbers = [str(r + 1) for r in range(len(matrix))]
        return matrix_picture(matrix, numbers, self.rules.names, pivots=pivots, row_bands=bands)
