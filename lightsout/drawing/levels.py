"""Boards of dimmers, whose lights and dials hold any real number."""

from typing import Any

import numpy as np

from ..notation.answers.numbers import read_matrix
from ..notation.exact import has_decimals, in_one_style, rational, rounded
from ..notation.names import column_name
from ..notation.speech import row_by_row
from .boards import BORDER, MARGIN
from .figures import Picture, text
from .palette import CARD, DARK, FAINT, INK, LIT, NEGATIVE, PRESS

LONGEST_SIDE = 20
MOST_SAID = 100  # levels that a screen reader hears one by one


def draw_levels(
    levels: Any, *, dials: bool = False, caption: str = "", small: bool = False
) -> Picture:
    """Rows of brightnesses as squares, or of `dials` as discs. Below zero is violet.

    A `small` picture leaves the numerals out.

    >>> draw_levels([1, "-3/7"], dials=True)
    <Picture: 1×2 dials 1 −3/7>
    """
    [values] = in_one_style(rational(read_matrix(levels)), decimals=has_decimals(levels))
    rows, cols = values.shape
    if max(rows, cols) > LONGEST_SIDE:
        raise ValueError(f"These dimmers are too many to read: keep to {LONGEST_SIDE} a side.")
    longest = max(len(rounded(value)) for value in values.flat)
    pitch = 16 if small else max(44, 8 * longest + 10)
    side, strongest = pitch - 2 - pitch // 20, max(1, abs(values).max())
    tiles, numerals = [], []
    for (row, col), value in np.ndenumerate(values):
        x, y = MARGIN + col * pitch, MARGIN + row * pitch
        tile = f'x="{x + 1}" y="{y + 1}" width="{side}" height="{side}"'
        tile += f' rx="{side / (2 if dials else 6):.3g}"'
        colour = NEGATIVE if value < 0 else PRESS if dials else LIT
        strength = float(abs(value) / strongest) ** 0.6  # so that a dim light still shows
        tiles.append(f'<rect {tile} fill="{DARK}"/>')
        tiles.append(f'<rect {tile} fill="{colour}" fill-opacity="{strength:.2f}"/>')
        numerals.append(text(x + 1 + side / 2, y + 1 + side / 2, rounded(value)))
    labels = [text(MARGIN + (c + 0.5) * pitch, 12, column_name(c)) for c in range(cols)]
    labels += [text(12, MARGIN + (r + 0.5) * pitch, r + 1) for r in range(rows)]
    drawing = f'{"".join(tiles)}<g fill="{FAINT}" font-size="11">{"".join(labels)}</g>'
    if not small:
        halo = f'stroke="{CARD}" stroke-width="3.5" stroke-linejoin="round" paint-order="stroke"'
        drawing += (
            f'<g fill="{INK}" font-size="14" font-weight="bold" {halo}>{"".join(numerals)}</g>'
        )
    size = (MARGIN + cols * pitch + BORDER, MARGIN + rows * pitch + BORDER)
    what = f"{rows}×{cols} {'dials' if dials else 'lights'}"
    said = row_by_row(map(rounded, row) for row in values)
    if values.size > MOST_SAID:
        said = f"They run from {rounded(values.min())} to {rounded(values.max())}"
    return Picture(drawing, size, f"{what} {rounded(values)}", str(caption), f"{what}. {said}")
