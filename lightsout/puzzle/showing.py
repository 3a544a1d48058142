"""Pictures to order: boards in layers, side by side, and matrices."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..drawing import SIGNS, Drawable, Figure, Gallery, Picture, board_picture, matrix_picture
from ..drawing.matrices import LONGEST_MATRIX_SIDE
from ..notation import Array
from ..notation.answers.numbers import read_matrix
from ..notation.arrays import MOST_STATES
from .board import Board, BoardLike
from .pressing import press, read_lights, read_presses, read_puzzle
from .rules import Rules, require_rules

MOST_SHOWN = 1024


def draw(
    lights: BoardLike | None = None,
    rules: Rules | None = None,
    *,
    presses: BoardLike | None = None,
    weights: BoardLike | None = None,
    caption: str = "",
    small: bool = False,
) -> Picture:
    """One board in up to three layers: lit squares, rings for presses and diamonds for weights.

    Rules supply its states, and its holes, hexagons or edges.

    >>> draw("XX/X.", presses="A1", caption="one press")
    <Picture: one press. 2×2 board, lights XX/X., presses X./..>
    """
    is_layered = presses is not None and (lights is not None or weights is not None)
    if is_layered and rules is not None and require_rules(rules).button_layout != rules.layout:
        raise ValueError(
            "These buttons are not lights: draw the presses in a picture of their own."
        )
    offered = {"lights": lights, "presses": presses, "weights": weights}
    given = [(kind, layer) for kind, layer in offered.items() if layer is not None]
    if not given:
        raise ValueError("There is nothing to draw: give lights, presses= or weights=.")
    (kind, layer), *others = given
    first = Board(layer) if rules is None else _fit(layer, kind, rules)
    layers = {kind: first}
    for kind, layer in others:
        if first.layout.is_names(layer):
            layer = first.layout.tally(layer) % first.states  # type: ignore[arg-type]
        layers[kind] = Board(layer, shape=first.shape, states=first.states)
    return board_picture(layers, first.layout, first.states, str(caption), small)


def _fit(layer: BoardLike, kind: str, rules: Rules) -> Board:
    return (read_presses if kind == "presses" else read_lights)(layer, require_rules(rules))


def show(
    *items: BoardLike | Drawable, captions: Iterable[object] | None = None, small: bool = False
) -> Gallery:
    """Boards and pictures side by side, with a caption each and any of + = → between them.

    >>> show("X./..", "+", ".X/..", captions=["a", "b"])
    <Gallery: a. 2×2 board, lights X./.. | + | b. 2×2 board, lights .X/..>
    """
    count = sum(not _is_sign(item) for item in items)
    labels = [""] * count if captions is None else [str(caption) for caption in captions]
    if count == 0:
        raise ValueError("There is nothing to show: give at least one board.")
    if count > MOST_SHOWN:
        raise ValueError(f"That is {count:,} pictures: show up to {MOST_SHOWN:,} at a time.")
    if len(labels) != count:
        raise ValueError(f"There are {count} pictures but {len(labels)} captions: give one each.")
    parts: list[Figure | str] = []
    for item in items:
        if _is_sign(item):
            parts.append(str(item))
        else:
            drawable = item if isinstance(item, Drawable) else Board(item)
            parts.append(drawable.picture(labels.pop(0), small))
    return Gallery(parts)


def replay(board: BoardLike, presses: BoardLike, rules: Rules | None = None) -> Gallery:
    """The presses made one square at a time, in reading order, and the board that they leave.

    >>> replay("XX", "B1")
    <Gallery: press B1. 1×2 board, lights XX, presses .X | result. 1×2 board, lights ..>
    """
    board, rules = read_puzzle(board, rules)
    plan, frames = read_presses(presses, rules), []
    if np.count_nonzero(plan.vector) >= MOST_SHOWN:
        raise ValueError(f"That is too many pictures: replay fewer than {MOST_SHOWN:,} squares.")
    for name in plan.squares:
        step = [name] * plan[name]
        frames.append(draw(board, rules, presses=step, caption=f"press {name}", small=True))
        board = press(board, step, rules)
    return Gallery([*frames, draw(board, rules, caption="result", small=True)])


def _is_sign(item: object) -> bool:
    return isinstance(item, str) and item in SIGNS


def draw_matrix(
    matrix: ArrayLike,
    rules: Rules | None = None,
    *,
    pivots: Sequence[int] | None = None,
    caption: str = "",
) -> Picture:
    """A matrix of numbers or fractions. Rules name its rows and columns, and any b or I attached.

    After elimination a row is no longer one light's equation. Give `pivots`, the pivot column of
    each row in turn, to have the pivots boxed and the rows numbered.

    >>> draw_matrix([[1, 1], [0, 1]])
    <Picture: matrix 11/01>
    """
    if max(getattr(matrix, "shape", ()), default=0) > LONGEST_MATRIX_SIDE:
        raise ValueError(
            f"Cannot draw this matrix: keep to {LONGEST_MATRIX_SIDE} rows and columns, or print it."
        )
    cells = read_matrix(matrix)
    rows, cols = cells.shape
    row_names, col_names = [str(r + 1) for r in range(rows)], [str(c + 1) for c in range(cols)]
    block, identity = None, []
    if rules is not None:
        attached = cols - require_rules(rules).buttons
        if rows != rules.lights or attached not in (0, 1, rows, rows + 1):
            raise ValueError(
                f"The matrix of {rules} is {rules.lights}×{rules.buttons}, with one more column if "
                f"b is attached, but this one is {rows}×{cols}."
            )
        col_names, identity = rules.button_names, rules.names if attached > 1 else []
        if pivots is None:
            row_names, block = rules.names, rules.shape[-1]
    boxed = list(enumerate(pivots if pivots is not None else []))
    if any(row >= rows or col not in range(cols) for row, col in boxed):
        raise ValueError(f"pivots takes a column from 0 to {cols - 1} for each of the first rows.")
    return matrix_picture(
        cells, row_names, col_names, str(caption), block=block, identity=identity, pivots=boxed
    )


def is_small_matrix(entries: Array) -> bool:
    fits = (
        entries.ndim in (1, 2)
        and 0 < min(entries.shape) <= max(entries.shape) <= LONGEST_MATRIX_SIDE
    )
    return fits and bool(np.isin(entries, range(MOST_STATES)).all())
