"""The solution of all-on, at any size."""

import ipywidgets
import numpy as np

from ..drawing import Figure
from ..solvers.null_spaces import nullity
from ..solvers.solving import solve
from .controls import size_slider
from .explorer import Explorer

LARGEST = 511
EFFORT = 2**20


class AllOnExplorer(Explorer):
    """Pick a size from 1 to 511, and see presses that clear the board with every light on."""

    def __init__(self, size: int = 31) -> None:
        super().__init__()
        self._slider = size_slider(size, LARGEST, self._update)
        self._view = ipywidgets.HTML()
        self.children = [self._slider, self._status, self._view]
        self._update()

    def _update(self) -> None:
        n = self._slider.value
        self.solution = solve(np.ones((n, n), bool), effort=EFFORT)
        self._view.value = self.picture().html
        self._say(f"{n}×{n} has nullity {nullity(self.solution.rules)}. {self.solution.summary}")

    def picture(self) -> Figure:
        assert self.solution.presses is not None  # all-on is solvable at every size
        return self.solution.presses.picture()
