"""The real eigenvectors of a press matrix, one standing wave at a time."""

from typing import Any

import ipywidgets
import numpy as np

from ..drawing import Gallery, draw_levels
from ..notation import Array
from ..notation.exact import in_one_style, rounded
from ..puzzle.grids import grid
from .controls import Slider
from .explorer import Explorer

LONGEST_SIDE = 9


class WaveExplorer(Explorer):
    """Choose how many humps the dials have down the board and across it."""

    def __init__(self, rows: int = 5, cols: int | None = None) -> None:
        super().__init__()
        self.rules = grid(rows, cols)
        if max(self.rules.shape) > LONGEST_SIDE:
            raise ValueError(f"These dials are too many to read: keep to {LONGEST_SIDE} a side.")
        self._sliders = [
            Slider(name, 1, side, self._update, 1)
            for side, name in zip(self.rules.shape, ["j, down", "k, across"], strict=True)
        ]
        self._view = ipywidgets.HTML()
        self.children = [*self._sliders, self._status, self._view]
        self._update()

    @property
    def wave(self) -> Array:
        down, across = (
            np.sin(np.arange(1, slider.max + 1) * slider.value * np.pi / (slider.max + 1))
            for slider in self._sliders
        )
        return np.outer(down, across)

    @property
    def _lights(self) -> Array:
        return np.reshape(self.rules.matrix @ self.wave.ravel(), self.rules.shape)

    @property
    def eigenvalue(self) -> float:
        """Measured, at the dial A1, which no wave leaves at 0."""
        return float(self._lights[0, 0] / self.wave[0, 0])

    def _shown(self) -> list[Any]:
        """Sines are measured, not typed, so even a half is a decimal."""
        return in_one_style(self.wave, self._lights, self.eigenvalue, decimals=True)

    def _update(self) -> None:
        self._view.value = self.picture().html
        j, k = (slider.value for slider in self._sliders)
        self._say(f"In wave {j}, {k}, each light is {rounded(self._shown()[-1])} times its dial.")

    def picture(self) -> Gallery:
        wave, lights, _ = self._shown()
        dials = draw_levels(wave, dials=True, caption="dials")
        return Gallery([dials, "→", draw_levels(lights, caption="light")])
