"""Two maps of the plane, one after the other."""

import math
from collections.abc import Mapping
from typing import Any

import ipywidgets
import numpy as np

from ..algebra.row_operations import determinant
from ..drawing import Gallery, draw_plane
from ..drawing.planes import FURTHEST
from ..notation import Array
from ..notation.answers.numbers import read_matrix
from ..notation.exact import rational, rounded
from .controls import FIT_CONTENT, button, row
from .explorer import Explorer

# No turn or reflection leaves this letter as it was.
CORNERS = [(0, 0), (1, 0), (1, 2), (2, 2), (2, 3), (1, 3), (1, 4), (3, 4), (3, 5), (0, 5)]
LETTER_F = read_matrix(CORNERS) / 3


class MapComposer(Explorer):
    """Choose two of `maps`, which names some 2×2 matrices, and see what they do in turn."""

    def __init__(self, maps: Mapping[str, Any]) -> None:
        super().__init__()
        if not isinstance(maps, Mapping) or not maps:
            raise TypeError('Give each map a name, as in {"turn": [[0, -1], [1, 0]]}.')
        self._maps = {str(name): rational(read_matrix(matrix)) for name, matrix in maps.items()}
        for name, matrix in self._maps.items():
            if matrix.shape != (2, 2):
                raise ValueError(f"{name!r} is not a map of the plane: give 2 rows of 2 numbers.")
        self._first = ipywidgets.Dropdown(
            options=list(self._maps), description="First", **FIT_CONTENT
        )
        self._then = ipywidgets.Dropdown(
            options=list(self._maps), description="then", **FIT_CONTENT
        )
        self._then.index = min(1, len(self._maps) - 1)
        for menu in (self._first, self._then):
            menu.observe(lambda change: self._update(), "value")
        self._view = ipywidgets.HTML()
        controls = row(self._first, self._then, button("Other order", self._exchange))
        self.children = [controls, self._status, self._view]
        self._update()

    @property
    def product(self) -> Array:
        """The one matrix that does both."""
        return np.asarray(self._maps[self._then.value] @ self._maps[self._first.value])

    def _exchange(self) -> None:
        self._first.value, self._then.value = self._then.value, self._first.value

    def _update(self) -> None:
        self._view.value = self.picture().html
        factor = determinant(self.product)
        self._say(
            f"Together they have the matrix [{rounded(self.product)}], which multiplies areas by "
            f"{rounded(abs(factor))}{' and makes a mirror image' if factor < 0 else ''}."
        )

    def picture(self) -> Gallery:
        stages = {
            "start": np.eye(2, dtype=int),
            f"after {self._first.value}": self._maps[self._first.value],
            f"then {self._then.value}": self.product,
        }
        furthest = max(abs(LETTER_F @ matrix.T).max() for matrix in stages.values())
        return Gallery(
            [
                draw_plane(
                    arrows={"column 1": matrix[:, 0], "column 2": matrix[:, 1]},
                    shape=list(LETTER_F @ matrix.T),
                    reach=min(FURTHEST, math.ceil(furthest)),
                    caption=caption,
                )
                for caption, matrix in stages.items()
            ]
        )
