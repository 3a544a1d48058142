"""One size of board: its place on the plot, and its quiet patterns."""

import ipywidgets
import numpy as np

from ..drawing import Figure
from ..plots import Plot, rank_by_size
from ..puzzle.grids import grid
from ..puzzle.showing import draw, show
from ..solvers.null_spaces import nullity, quiet_basis
from .controls import size_slider
from .explorer import Explorer

LARGEST = 20


class SizeExplorer(Explorer):
    """Pick a size from 1 to 20."""

    def __init__(self, size: int = 5) -> None:
        super().__init__()
        self._ranks = {n: n * n - nullity(grid(n)) for n in range(1, LARGEST + 1)}
        self._slider = size_slider(size, LARGEST, self._update)
        self._plot_view, self._patterns_view = ipywidgets.HTML(), ipywidgets.HTML()
        self.children = [self._slider, self._status, self._plot_view, self._patterns_view]
        self._update()

    @property
    def size(self) -> int:
        return int(self._slider.value)

    def plot(self, size: int) -> Plot:
        return rank_by_size(self._ranks, highlight=size)

    def _update(self) -> None:
        n, rank = self.size, self._ranks[self.size]
        self._plot_view.value = self.plot(n).html
        self._patterns_view.value = self.picture().html
        share = "every board" if rank == n * n else f"one board in {2 ** (n * n - rank):,}"
        self._say(f"{n}×{n} has rank {rank} and nullity {n * n - rank}, so {share} is solvable.")

    def picture(self) -> Figure:
        if basis := quiet_basis(grid(self.size)):
            return show(*basis, small=len(basis) > 4)
        empty = np.zeros((self.size, self.size), int)
        return draw(presses=empty, caption="only the empty pattern is quiet", small=True)
