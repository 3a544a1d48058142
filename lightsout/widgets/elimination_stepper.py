"""Elimination on a board's equations or on any small matrix: watched, or done by hand."""

from collections.abc import Callable
from typing import Any

import ipywidgets

from ..algebra.row_operations import remainder
from ..drawing import Picture
from ..drawing.palette import PRESS, WEIGHT
from ..notation import Array
from ..notation.arrays import whole_number
from ..notation.exact import written
from ..notation.words import digits
from ..puzzle.board import BoardLike
from .boards import read_two_state_puzzle
from .controls import Button, Menu, Steps, Switch, TextBox, row
from .elimination_frames import Frame, board_system, matrix_system, scalar
from .explorer import Explorer
from .saved_moves import MoveRecorder
from .snapshots import Snapshot

LONGEST_ENTRY = 60  # in characters
SMALL_SIDE = 5  # of a matrix that has room to be enlarged
Move = tuple[Any, ...]  # the name of an operation, then its rows and any number as text


class EliminationStepper(Explorer):
    """Step through elimination, or with `by_hand` choose the row operations. Rows count from 1.

    Give a board, or else a `matrix`, with perhaps a right-hand side `b` and a prime `modulus`.
    `identity` attaches the identity matrix, which records the operations. `echelon` stops at
    echelon form, and `determinant` goes to a triangle and keeps track of the determinant. With a
    name to `keep` them under, the operations that you made come back when the cell is run again.
    """

    def __init__(
        self,
        board: BoardLike | None = None,
        *,
        matrix: Any = None,
        b: Any = None,
        modulus: int | None = None,
        identity: bool = False,
        echelon: bool = False,
        determinant: bool = False,
        by_hand: bool = False,
        keep: str | None = None,
    ) -> None:
        super().__init__()
        if board is None and matrix is not None:
            system = matrix_system(matrix, b, identity, modulus)
            name = f"{written(system.start)} modulo {modulus}"
        elif board is not None and matrix is None and b is None and modulus is None:
            system = board_system(board, identity)
            self.board, self.rules = read_two_state_puzzle(board)
            name = digits(system.start.ravel())
        else:
            raise TypeError("Give either a board alone, or matrix= with any b= and modulus=.")
        self._system = system = system.aimed(echelon, determinant)
        self._watched = list(system.frames())
        verbs = "Add or swap" if system.modulus == 2 else "Add, swap or multiply"
        task = f"{system.about} {verbs} rows until you reach {system.goal}."
        self._made: list[tuple[Move, Frame]] = [((), system.after(system.start, task, {}))]
        self._recorder: MoveRecorder | None = None

        self._mode = Switch("Mode", ["Watch", "Do it yourself"], self._update, int(by_hand))
        self._steps = Steps(self._update)
        self._steps.restart(len(self._watched))
        self._take_back = Button("Undo", self.undo), Button("Restart", self.restart)
        self._operations = self._controls()
        self._matrix_view = ipywidgets.HTML()
        if max(system.start.shape) <= SMALL_SIDE:
            self._matrix_view.add_class("lo-enlarged")
        self.children = [self._mode, self._steps, self._operations, self._status, self._matrix_view]
        self._update()
        if keep is not None:
            snapshot = Snapshot(self, lambda: self._still(self.picture()))
            self._recorder = MoveRecorder(keep, name, self._replay, snapshot)
            self._recorder.restore()

    def _controls(self) -> ipywidgets.Widget:
        numbers = range(1, len(self._system.start) + 1)
        source, scaled = Menu("From row", numbers), Menu("Multiply row", numbers)
        target = Menu("to row", numbers, index=min(1, len(numbers) - 1))
        times, by = TextBox("times", value="1"), TextBox("by", value="1")
        add = self._button(
            "Add", lambda: self.add(source.value, to=target.value, times=times.value)
        )
        swap = self._button("Swap", lambda: self.swap(source.value, target.value))
        multiply = self._button("Multiply", lambda: self.scale(scaled.value, by=by.value))
        if self._system.modulus == 2:  # where 1 is the only number to multiply by
            return row(source, target, add, swap, *self._take_back)
        lines = row(source, target, times, add, swap), row(scaled, by, multiply)
        return ipywidgets.VBox([*lines, row(*self._take_back)])

    def _button(self, label: str, operation: Callable[[], None]) -> Button:
        def attempt() -> None:
            try:
                operation()
            except ValueError as error:
                self._say(str(error))

        return Button(label, attempt)

    @property
    def matrix(self) -> Array:
        """The whole matrix after your own row operations."""
        return self._made[-1][1].matrix.copy()

    def add(self, row: int, *, to: int, times: Any = 1) -> None:
        """Add a multiple of one row to another."""
        (source, target), matrix = self._rows(row, to), self.matrix
        factor = scalar(times, self._system.modulus)
        matrix[target] += factor * matrix[source]
        multiple = "" if factor == 1 else f"{written(factor)} times "
        move = (
            ("add", int(row), int(to)) if factor == 1 else ("add", int(row), int(to), str(factor))
        )
        bands = {source: PRESS, target: WEIGHT}
        self._make(move, matrix, f"Added {multiple}row {row} to row {to}.", bands)

    def swap(self, row: int, other: int) -> None:
        rows, matrix = self._rows(row, other), self.matrix
        matrix[rows] = matrix[rows[::-1]]
        sentence = f"Swapped rows {row} and {other}."
        bands = dict.fromkeys(rows, WEIGHT)
        self._make(("swap", int(row), int(other)), matrix, sentence, bands, change=-1)

    def scale(self, row: int, *, by: Any) -> None:
        """Multiply a row by any number but 0."""
        [place], matrix = self._rows(row), self.matrix
        if not (factor := scalar(by, self._system.modulus)):
            raise ValueError("Choose a number other than 0, which would erase the row.")
        matrix[place] *= factor
        sentence = f"Multiplied row {row} by {written(factor)}."
        self._make(("scale", int(row), str(factor)), matrix, sentence, {place: WEIGHT}, factor)

    def undo(self) -> None:
        self._set_made(self._made[:-1] or self._made)

    def restart(self) -> None:
        self._set_made(self._made[:1])

    def _rows(self, *numbers: int) -> list[int]:
        last = len(self._system.start)
        if max(whole_number(number, "A row's number", 1) for number in numbers) > last:
            raise ValueError(f"The rows are numbered from 1 to {last}.")
        if len(set(numbers)) < len(numbers):
            raise ValueError("Choose two different rows: adding a row to itself could erase it.")
        return [number - 1 for number in numbers]

    def _make(
        self, move: Move, matrix: Array, sentence: str, bands: dict[int, str], change: Any = 1
    ) -> None:
        """`change` is what the operation multiplies the determinant by."""
        if max(len(str(entry)) for entry in matrix.flat) > LONGEST_ENTRY:
            raise ValueError("The numbers would grow too long to read: undo, and try another way.")
        matrix, gain = remainder(matrix, self._system.modulus), self._made[-1][1].gain * change
        frame = self._system.after(matrix, sentence, bands, change=change, gain=gain)
        self._mode.index = 1
        self._set_made([*self._made, (move, frame)])

    def _set_made(self, made: list[tuple[Move, Frame]]) -> None:
        self._made = made
        self._update()
        if self._recorder is not None:
            self._recorder.save([move for move, _ in made[1:]])

    def _replay(self, moves: list[Move]) -> None:
        self.restart()
        for kind, first, second, *times in moves:
            if kind == "swap":
                self.swap(first, second)
            elif kind == "scale":
                self.scale(first, by=second)
            else:
                self.add(first, to=second, times=times[0] if times else 1)

    @property
    def _frame(self) -> Frame:
        return self._made[-1][1] if self._mode.index else self._watched[self._steps.frame]

    def _update(self) -> None:
        self._steps.layout.display = "none" if self._mode.index else None
        self._operations.layout.display = None if self._mode.index else "none"
        for button in self._take_back:
            button.disabled = len(self._made) == 1
        self._matrix_view.value = self.picture().html
        self._say(self._frame.sentence)

    def picture(self) -> Picture:
        return self._system.picture(self._frame)
