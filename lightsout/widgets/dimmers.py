"""Lights Out over the real numbers: dials to set, and a brightness to aim for."""

from fractions import Fraction
from typing import Any

import ipywidgets
import numpy as np

from ..drawing import Gallery, draw_levels
from ..notation import Array
from ..notation.answers.numbers import read_matrix, read_number
from ..notation.exact import has_decimals, in_one_style, rational, rounded
from ..puzzle.grids import grid
from .controls import Button, TextBox, row
from .explorer import Explorer

LONGEST_SIDE = 5


class Dimmers(Explorer):
    """Type a number into each dial, to bring a dark board to the `target` brightnesses."""

    def __init__(self, target: Any) -> None:
        super().__init__()
        self.target = rational(read_matrix(target))
        if max(self.target.shape) > LONGEST_SIDE:
            raise ValueError(f"These dials are too many to set: keep to {LONGEST_SIDE} a side.")
        self.rules = grid(*self.target.shape)
        self.dials: Array = np.full(self.target.shape, Fraction(0))
        self._is_decimal = np.full(self.target.size, False)  # for each dial, as it was typed
        self._has_decimal_target = has_decimals(target)
        self._boxes = [
            TextBox(name, self._update, placeholder="0", width=5) for name in self.rules.names
        ]
        cols = self.target.shape[1]
        lines = (self._boxes[at : at + cols] for at in range(0, self.target.size, cols))
        panel = [row(*boxes, kind="dial") for boxes in lines]
        restart = row(Button("Restart", self._restart), kind="dial")
        self._view = ipywidgets.HTML()
        self.children = [*panel, restart, self._status, self._view]
        self._update()

    @property
    def lights(self) -> Array:
        return np.reshape(self.rules.matrix @ self.dials.ravel(), self.dials.shape)

    def _restart(self) -> None:
        for box in self._boxes:
            box.value = ""

    def _update(self) -> None:
        refusals = []
        for place, box in enumerate(self._boxes):
            try:
                self.dials.flat[place] = rational(read_number(box.value.strip() or 0))
                self._is_decimal[place] = has_decimals(box.value)
            except ValueError as error:
                refusals.append(f"Dial {box.description} has not moved. {error}")
        self._view.value = self.picture().html
        self._say(refusals[0] if refusals else self._verdict())

    def _shown(self) -> list[Any]:
        """The dials, lights, target, leftover and score, all in one style."""
        leftover = self.target - self.lights
        decimals = self._has_decimal_target or bool(self._is_decimal.any())
        numbers = self.dials, self.lights, self.target, leftover, (leftover**2).sum()
        return in_one_style(*numbers, decimals=decimals)

    def _verdict(self) -> str:
        if (self.lights == self.target).all():
            return "Every light is on target."
        score = rounded(self._shown()[-1])
        amount = score if Fraction(score) else "nearly 0, but not quite"
        return f"The leftover's numbers, squared, add up to {amount}."

    def picture(self) -> Gallery:
        dials, light, target, leftover, _ = self._shown()
        levels = {"light": light, "target": target, "leftover": leftover}
        lights = [draw_levels(each, caption=name) for name, each in levels.items()]
        return Gallery([draw_levels(dials, dials=True, caption="dials"), "→", *lights])
