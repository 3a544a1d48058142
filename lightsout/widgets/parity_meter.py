"""A board, and its overlap with each parity check."""

from itertools import islice

from ..drawing import Figure, Gallery
from ..puzzle.board import BoardLike
from ..puzzle.pressing import press
from ..puzzle.showing import draw
from ..solvers.null_spaces import parity_checks
from .boards import name_quiet_patterns, one_square, read_two_state_puzzle
from .controls import Switch, row
from .explorer import Explorer
from .view import BoardView


class ParityMeter(Explorer):
    """Edit or press a board, shown once under each check of a basis, and watch the counts."""

    def __init__(self, board: BoardLike) -> None:
        super().__init__()
        self.board, self.rules = read_two_state_puzzle(board)
        basis = parity_checks(self.rules)
        if not basis:
            raise ValueError(f"{self.rules} has no parity checks to watch: try a 5×5 board.")
        self._checks = dict(islice(name_quiet_patterns(basis).items(), len(basis)))
        self._views = [BoardView(self.rules, f"Board under {q}", self._click) for q in self._checks]
        self._mode = Switch("What a click does", ["Edit lights", "Press buttons"], self._update)
        self.children = [self._mode, self._status, row(*self._views, kind="picture")]
        self._update()

    def _click(self, index: int) -> None:
        square = one_square(index, self.board)
        self.board = press(self.board, square) if self._mode.index else self.board + square
        self._update()

    def _counts(self) -> dict[str, int]:
        return {name: int(w.vector @ self.board.vector) for name, w in self._checks.items()}

    def _captions(self) -> list[str]:
        return [f"{q} counts {n}: {'odd' if n % 2 else 'even'}" for q, n in self._counts().items()]

    def _update(self) -> None:
        for view, w, caption in zip(
            self._views, self._checks.values(), self._captions(), strict=True
        ):
            view.paint(caption, lights=self.board, weights=w)
            view.preview_presses(bool(self._mode.index))
        failed = any(count % 2 for count in self._counts().values())
        verdict = "impossible" if failed else "solvable"
        self._say(f"{'; '.join(self._captions())}. The board is {verdict}.")

    def picture(self) -> Figure:
        pairs = zip(self._checks.values(), self._captions(), strict=True)
        return Gallery([draw(self.board, weights=w, caption=caption) for w, caption in pairs])
