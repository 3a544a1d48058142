"""One solution, plus quiet patterns."""

import ipywidgets

from ..drawing import Figure, Gallery
from ..notation.words import plural
from ..puzzle.board import Board, BoardLike
from ..puzzle.pressing import press, read_presses
from ..puzzle.showing import draw, show
from ..solvers.null_spaces import quiet_basis
from ..solvers.solving import solve
from .boards import name_quiet_patterns, read_two_state_puzzle
from .controls import Checkbox, row
from .explorer import Explorer


class QuietMixer(Explorer):
    """Add quiet patterns to `presses`, which by default is a solution of the board."""

    def __init__(self, board: BoardLike, presses: BoardLike | None = None) -> None:
        super().__init__()
        self.board, self.rules = read_two_state_puzzle(board)
        presses = solve(self.board, shortest=False).presses if presses is None else presses
        if presses is None:
            raise ValueError("This board has no solution to add to: give another, or some presses.")
        self._first = read_presses(presses, self.rules)
        self._patterns = name_quiet_patterns(quiet_basis(self.rules))
        self._boxes = {name: Checkbox(f"add {name}", self._update) for name in self._patterns}
        choices = [
            ipywidgets.VBox([self._boxes[name], ipywidgets.HTML(pattern.picture(small=True).html)])
            for name, pattern in self._patterns.items()
        ]
        self._outcome_view = ipywidgets.HTML()
        self.children = [row(*choices, kind="picture"), self._status, self._outcome_view]
        self._update()

    @property
    def presses(self) -> Board:
        """The first presses, plus the patterns that are ticked."""
        return sum((self._patterns[name] for name in self._ticked), self._first)

    @property
    def _ticked(self) -> list[str]:
        return [name for name, box in self._boxes.items() if box.value]

    def _outcome(self) -> Gallery:
        before, after = draw(self.board, presses=self.presses), press(self.board, self.presses)
        return show(before, "→", after, captions=[" + ".join(["x", *self._ticked]), "result"])

    def _update(self) -> None:
        self._outcome_view.value = self._outcome().html
        count = plural(len(self.presses.squares), "press")
        lit = plural(len(press(self.board, self.presses).squares), "light")
        note = "" if self._patterns else " This size has no quiet patterns to add."
        self._say(f"{' + '.join(['x', *self._ticked])} has {count}, and leaves {lit} on.{note}")

    def picture(self) -> Figure:
        patterns = [q.picture(name, small=True) for name, q in self._patterns.items()]
        return Gallery([*patterns, self._outcome()])
