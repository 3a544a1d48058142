"""A chase, row by row."""

from collections.abc import Iterator
from typing import NamedTuple

import ipywidgets
import numpy as np

from ..drawing import Figure, Gallery, Picture, table_picture
from ..notation.words import digits, plural
from ..puzzle.board import Board, BoardLike
from ..puzzle.showing import draw
from ..solvers.chasing import Chase, ChaseTable, chase, chase_table
from .boards import one_square, read_two_state_puzzle
from .controls import Steps, row
from .explorer import Explorer
from .view import BoardView

LONGEST_TABLE = 8


class Frame(NamedTuple):
    board: Board
    presses: Board
    rows_done: int
    sentence: str
    line: Board | None = None  # the bottom row that has been looked up


class ChaseStepper(Explorer):
    """Step through chase, look-up, fix and second chase. A click edits the first board."""

    def __init__(self, board: BoardLike) -> None:
        super().__init__()
        board, self.rules = read_two_state_puzzle(board)
        self._view = BoardView(self.rules, "Board being chased", self._flip)
        self._table, self._table_view = chase_table(self.rules), ipywidgets.HTML()
        self._steps = Steps(self._update)
        pictures = row(self._view, self._table_view, kind="picture")
        self.children = [self._steps, self._status, pictures]
        self._start(board)

    @property
    def board(self) -> Board:
        """The lights at the current step."""
        return self._frame.board

    @property
    def _frame(self) -> Frame:
        return self._frames[self._steps.frame]

    def _start(self, board: Board) -> None:
        self._frames = list(_frames(board, self._table))
        self._steps.restart(len(self._frames))
        self._update()

    def _flip(self, square: int) -> None:
        start = self._frames[0].board
        self._start(start + one_square(square, start))

    def _update(self) -> None:
        frame = self._frame
        done = np.indices(frame.board.shape)[0] < frame.rows_done
        self._view.paint(
            "Click to change the puzzle.", lights=frame.board, presses=frame.presses, done=done
        )
        self._table_view.value = self._table_picture().html
        self._say(frame.sentence)

    def _table_picture(self) -> Picture:
        table, line = self._table, self._frame.line
        bottoms = sorted(table, key=str) if len(table) <= LONGEST_TABLE else [next(iter(table))]
        if line is not None and line not in bottoms:
            bottoms = [line]
        caption = f"1 of {len(table):,} lines" if len(table) > LONGEST_TABLE else ""
        lines = [(bottom.vector, table[bottom].vector) for bottom in bottoms]
        return table_picture(lines, 2, caption, None if line is None else bottoms.index(line))

    def picture(self) -> Figure:
        return Gallery([draw(self.board, presses=self._frame.presses), self._table_picture()])


def _frames(board: Board, table: ChaseTable) -> Iterator[Frame]:
    first, nothing, rows = chase(board), board - board, len(board)
    yield from _pass(first, None)
    bottom, count = first.bottom, len(first.presses.squares)
    left = digits(bottom)
    if not bottom.squares:
        yield Frame(first.board, nothing, rows, f"All dark, after {plural(count, 'press')}.")
    elif (fix := table.get(bottom)) is None:
        verdict = f"The bottom row is {left}, which is not in the table. This board is impossible."
        yield Frame(first.board, nothing, rows - 1, verdict)
    else:
        found = f"The bottom row is {left}. The table gives {digits(fix)}."
        yield Frame(first.board, nothing, rows - 1, found, bottom)
        second = chase(first.board, top=fix)
        yield from _pass(second, bottom)
        total = plural(count + len(second.presses.squares), "press")
        net = len((first.presses + second.presses).squares)
        verdict = f"All dark, after {total}, or {net} once repeats cancel."
        yield Frame(second.board, nothing, rows, verdict, bottom)


def _pass(one: Chase, line: Board | None) -> Iterator[Frame]:
    for step in one.steps:
        names = " ".join(step.presses.squares)
        if step.row == 0:
            sentence = f"Press the fix in the top row: {names}."
        elif names:
            sentence = f"Press below each light of row {step.row}: {names}."
        else:
            sentence = f"Row {step.row} is dark already, so press nothing in row {step.row + 1}."
        yield Frame(step.before, step.presses, step.row - 1, sentence, line)
