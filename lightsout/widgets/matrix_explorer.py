"""The press matrix, read by columns and by rows."""

import ipywidgets
import numpy as np

from ..drawing import Figure, Gallery, Picture, matrix_picture
from ..drawing.palette import LIT, PRESS
from ..puzzle.board import Board, BoardLike
from ..puzzle.pressing import press
from ..puzzle.showing import draw
from .boards import one_square, read_two_state_puzzle
from .controls import row
from .explorer import Explorer
from .view import BoardView


class MatrixExplorer(Explorer):
    """Click a button to see its column, or a light to see its row and its equation."""

    def __init__(self, board: BoardLike) -> None:
        super().__init__()
        self.board, self.rules = read_two_state_puzzle(board)
        self._buttons = BoardView(self.rules, "Buttons", self._show_column)
        self._lights = BoardView(self.rules, "Lights", self._show_row)
        self._matrix_view = ipywidgets.HTML()
        pictures = row(self._buttons, self._lights, self._matrix_view, kind="picture")
        self.children = [self._status, pictures]
        self._show_column(0)

    def _show_column(self, index: int) -> None:
        name, chosen = self.rules.names[index], one_square(index, self.board)
        flipped = press(chosen - chosen, chosen)
        self._buttons.paint("Click a button.", presses=chosen, chosen=chosen)
        self._lights.paint("What it flips. Click a light.", lights=flipped)
        self._show(chosen, flipped, self._matrix(columns={index: PRESS}))
        self._say(f"Column {name}: the button {name} flips the lights {' '.join(flipped.squares)}.")

    def _show_row(self, index: int) -> None:
        name, chosen = self.rules.names[index], one_square(index, self.board)
        buttons = Board(self.rules.matrix[index], shape=self.rules.shape)
        self._buttons.paint("Click a button.", presses=buttons)
        self._lights.paint("The puzzle. Click a light.", lights=self.board, chosen=chosen)
        self._show(buttons, self.board, self._matrix(rows={index: LIT}))
        equation = f"{' + '.join(buttons.squares)} = {self.board[name]}"
        state = "on" if self.board[name] else "off"
        self._say(f"Row {name}: the light {name} is {state}, so its equation is {equation}.")

    def _matrix(
        self, rows: dict[int, str] | None = None, columns: dict[int, str] | None = None
    ) -> Picture:
        names, cells = self.rules.names, np.column_stack([self.rules.matrix, self.board.vector])
        block = self.rules.shape[1]
        return matrix_picture(cells, names, names, block=block, row_bands=rows, col_bands=columns)

    def _show(self, buttons: Board, lights: Board, matrix: Picture) -> None:
        self._matrix_view.value = matrix.html
        boards = [draw(presses=buttons, caption="buttons"), draw(lights, caption="lights")]
        self._picture = Gallery([*boards, matrix])

    def picture(self) -> Figure:
        return self._picture
