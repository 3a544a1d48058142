"""Two maps of the plane, one after the other."""

import math
from collections.abc import Mapping
from typing import Any

import ipywidgets
import numpy as np

from ..algebra.row_operations import determinant
from ..algebra.surds import is_real
from ..drawing import Gallery, draw_plane
from ..drawing.planes import FURTHEST
from ..notation import Array
from ..notation.answers.numbers import read_matrix
from ..notation.exact import has_decimals, in_one_style, rounded
from .controls import Button, Menu, row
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
        self._maps = {str(name): read_matrix(matrix) for name, matrix in maps.items()}
        self._in_decimals = {str(name) for name, matrix in maps.items() if has_decimals(matrix)}
        for name, matrix in self._maps.items():
            if matrix.shape != (2, 2):
                raise ValueError(f"{name!r} is not a map of the plane: give 2 rows of 2 numbers.")
            if not all(map(is_real, matrix.flat)):
                raise ValueError(f"{name!r} is not a map of the plane: give real numbers.")
        self._first = Menu("First", self._maps, self._update)
        self._then = Menu("then", self._maps, self._update, min(1, len(self._maps) - 1))
        self._view = ipywidgets.HTML()
        controls = row(self._first, self._then, Button("Other order", self._exchange))
        self.children = [controls, self._status, self._view]
        self._update()

    @property
    def product(self) -> Array:
        """The one matrix that does both."""
        return np.asarray(self._maps[self._then.value] @ self._maps[self._first.value])

    def _exchange(self) -> None:
        self._first.value, self._then.value = self._then.value, self._first.value

    def _shown(self) -> list[Any]:
        """The first matrix, the product and its determinant, all in one style."""
        first, then = self._first.value, self._then.value
        numbers = self._maps[first], self.product, determinant(self.product)
        return in_one_style(*numbers, decimals=bool({first, then} & self._in_decimals))

    def _update(self) -> None:
        self._view.value = self.picture().html
        _, product, factor = self._shown()
        area = rounded(factor).removeprefix("−")
        self._say(
            f"Together they have the matrix [{rounded(product)}], which multiplies areas by "
            f"{area}{' and makes a mirror image' if factor < 0 else ''}."
        )

    def picture(self) -> Gallery:
        first, product, _ = self._shown()
        stages = {
            "start": np.eye(2, dtype=int),
            f"after {self._first.value}": first,
            f"then {self._then.value}": product,
        }
        furthest = max(abs(LETTER_F @ matrix.T).max() for matrix in stages.values())
        return Gallery(
            [
                draw_plane(
                    arrows={"column 1": matrix[:, 0], "column 2": matrix[:, 1]},
                    shape=list(in_one_style(LETTER_F @ matrix.T, decimals=True)[0]),
                    reach=min(FURTHEST, math.ceil(furthest)),
                    caption=caption,
                )
                for caption, matrix in stages.items()
            ]
        )
