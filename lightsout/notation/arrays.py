"""From whatever a board is given as to an array of the right shape and values."""

import math
from collections.abc import Iterable, Sized
from numbers import Integral
from typing import Any

import numpy as np

from .aliases import Array, Shape
from .names import square_name
from .reading import parse
from .reading.marks import require_rectangle
from .refusals import Refusal
from .words import size_name
from .writing import could_be_square

MOST_STATES = 12
LARGEST_MODULUS = 997


def whole_number(value: Any, what: str, least: int) -> int:
    """`value` as an int, or a refusal that says what it was meant to be."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{what} must be a whole number, such as {least + 4}, not {value!r}.")
    if int(value) < least:
        raise ValueError(f"{what} must be {least} or more, not {value}.")
    return int(value)


def prime_modulus(modulus: Any) -> int | None:
    """None stands for ordinary numbers."""
    if modulus is None:
        return None
    prime = whole_number(modulus, "modulus", 2)
    if prime > LARGEST_MODULUS or any(prime % k == 0 for k in range(2, prime)):
        raise ValueError(
            f"Elimination needs a field: give a prime modulus up to {LARGEST_MODULUS}, or leave it "
            "out for fractions."
        )
    return prime


def read_states(states: int | None, inherited: int | None = None) -> int:
    if states is None:
        return inherited or 2
    if whole_number(states, "states", 2) > MOST_STATES:
        raise ValueError(f"states must be from 2 to {MOST_STATES}, not {states}.")
    if inherited not in (None, states):
        raise ValueError(f"This board has {inherited} states, but one with {states} is needed.")
    return int(states)


def read_shape(shape: Shape | int) -> Shape:
    sides = tuple(shape) if isinstance(shape, tuple | list) else (shape, shape)
    if len(sides) not in (1, 2):
        raise ValueError(f"A shape is (rows, columns), as in (5, 5), not {shape!r}.")
    return tuple(whole_number(side, "Each side of a board", 1) for side in sides)


def read_cells(source: Any, shape: Shape | None, states: int, on: str | None) -> Array:
    if isinstance(source, list | tuple) and source and all(isinstance(r, str) for r in source):
        source = "\n".join(map(str, source))
    if isinstance(source, str):
        cells = np.array(parse(source, states, on))
        if shape is None and len(cells) == 1 and could_be_square(cells.size):
            side = math.isqrt(cells.size)
            cause = f"One line of {cells.size} marks could be a row or a square"
            raise Refusal(cause, "put / between the rows", "shape", [(1, cells.size), (side, side)])
    elif on is not None:
        raise TypeError("on= names a mark in text, so leave it out for a list or an array.")
    else:
        cells = _rectangle(source)
    if shape is None or cells.shape == shape:
        return cells
    is_flat = cells.ndim == 1 or (len(cells) == 1 and (isinstance(source, str) or len(shape) == 1))
    if is_flat and cells.size == math.prod(shape):
        return cells.reshape(shape)
    raise ValueError(f"This board is {size_name(cells.shape)}, but {size_name(shape)} is needed.")


def _rectangle(source: Any) -> Array:
    try:
        cells = np.asarray(source)
    except ValueError:
        require_rectangle([len(row) if isinstance(row, Sized) else 1 for row in source])
        raise ValueError("A board is rows of numbers, but this one mixes in other lists.") from None
    if cells.ndim == 0:
        raise TypeError(
            f"A board is text such as '.X/XX', a list of rows or an array, not {source!r:.40}."
        )
    if cells.size == 0:
        raise ValueError("The board is empty: give it at least one square.")
    if cells.ndim > 2:
        raise ValueError(f"A board has rows and columns, but this has {cells.ndim} dimensions.")
    return cells


def check_values(cells: Array, states: int) -> None:
    if cells.dtype.kind == "b":
        return
    suspects: Iterable[int] = range(cells.size)
    if cells.dtype.kind in "iuf":
        fits = (cells.dtype.kind == "u" or cells.min() >= 0) and cells.max() < states
        if fits and (cells.dtype.kind != "f" or (cells == np.floor(cells)).all()):
            return
        suspects = [int(((cells >= 0) & (cells < states) & (cells == np.floor(cells))).argmin())]
    for index in suspects:
        value = cells.item(index)
        if value not in range(states):
            allowed = "0 or 1" if states == 2 else f"a whole number from 0 to {states - 1}"
            square = square_name(index, cells.shape)
            cause = f"{square} holds {value!r:.40}, but with {states} colours a square is {allowed}"
            if not isinstance(value, int) or cells.dtype.kind not in "iu":
                raise ValueError(f"{cause}.")
            least, most = int(cells.min()), int(cells.max())
            edit = "count from 0 by subtracting 1" if least == 1 else f"reduce it modulo {states}"
            raise Refusal(
                cause, edit, "states", [most + 1] if least >= 0 and most < MOST_STATES else []
            )
