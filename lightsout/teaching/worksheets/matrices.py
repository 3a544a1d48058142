"""Matrices as a book prints them: in square brackets, with a bar before what is attached."""

from collections.abc import Callable
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np

from ...judging.deals import ShownMatrix
from ...notation.exact import written
from .paper import PLAIN, WIDTH, Paper

SERIF, FAINT = 1.3, 0.75  # the length of a bracket's ends; the grey of a guide


class Figure(NamedTuple):
    """It is drawn from its top left corner, and its size includes its labels."""

    width: float
    height: float
    draw: Callable[[Paper, float, float], None]


def bracketed(
    shown: ShownMatrix, size: float = 9, *, blank: bool = False, room: float = WIDTH
) -> Figure:
    """A matrix, or an empty frame of its size. The type shrinks if it has too little room."""
    rows, cols = shown.cells.shape
    entries = [[written(value) for value in row] for row in shown.cells]
    has_b = cols > len(shown.heads) + len(shown.identity)
    heads = [*shown.heads, *["b"] * has_b, *shown.identity][:cols]
    bars = {len(shown.heads), cols - len(shown.identity)} & set(range(1, cols))
    label, tall, gap = 0.78 * size, 0.62 * size, 0.3 * size
    # Each column is as wide as its widest entry, so no fraction or sign meets its neighbour.
    widths = [max(PLAIN.width(row[col], size) for row in entries) for col in range(cols)]
    if blank:  # or the frame would hint at the answer
        widths = [PLAIN.width("0", size)] * cols
    elif max(map(len, chain(*entries))) > 1:  # or 1 −2 looks like a subtraction
        gap *= 1.4
    pitches = [
        max(width + gap, PLAIN.width(head, label) + gap / 2)
        for width, head in zip(widths, heads, strict=True)
    ]
    left = max((PLAIN.width(side, label) + gap / 2 for side in shown.sides), default=0)
    top = 0.42 * size if any(heads) else 0
    edges = list(accumulate(pitches, initial=left + gap / 3))
    right = edges[-1] + gap / 3
    if right > room:
        return bracketed(shown, 0.99 * size * room / right, blank=blank, room=room)

    def draw(paper: Paper, x: float, y: float) -> None:
        y += top
        for row in range(1, rows) if blank else ():
            paper.rule(x + edges[0], y + row * tall, edges[-1] - edges[0], grey=FAINT)
        for col in range(1, cols) if blank else ():
            paper.rule(x + edges[col], y + 0.5, 0, rows * tall - 1, grey=FAINT)
        for col in sorted(bars):
            paper.rule(x + edges[col], y + 0.5, 0, rows * tall - 1, weight=0.6)
        for side, serif in [(left, SERIF), (right, -SERIF)]:
            paper.rule(x + side, y, 0, rows * tall, weight=0.8)
            for end in (y, y + rows * tall):
                paper.rule(x + side, end, serif, weight=0.8)
        middles = [x + edge + pitch / 2 for edge, pitch in zip(edges, pitches, strict=False)]
        for middle, head in zip(middles, heads, strict=True):
            paper.write(middle, y - top / 2, head, label, centred=True)
        for row, name in enumerate(shown.sides):
            paper.write(x, y + (row + 0.5) * tall, name, label)
        for row, col in () if blank else np.ndindex(rows, cols):
            # Flush right, so that the digits line up whatever the signs.
            start = middles[col] + widths[col] / 2 - PLAIN.width(entries[row][col], size)
            paper.write(start, y + (row + 0.5) * tall, entries[row][col], size)

    return Figure(right, top + rows * tall, draw)
