"""Matrices of exact numbers, with named rows and columns."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..notation import Array
from ..notation.exact import rounded, rounding_for
from ..notation.words import digits
from .figures import Picture, text
from .palette import CARD, FAINT, INK, LIT, PRESS, ZERO

LEFT, TOP, BORDER = 34, 28, 12
LONGEST_MATRIX_SIDE = 101  # 10×10 lights, and b


def matrix_picture(
    cells: Array,
    row_names: Sequence[str],
    col_names: Sequence[str],
    caption: str = "",
    *,
    block: int | None = None,
    identity: Sequence[str] = (),
    pivots: Sequence[tuple[int, int]] = (),
    row_bands: Mapping[int, str] | None = None,
    col_bands: Mapping[int, str] | None = None,
) -> Picture:
    """A matrix, ruled every `block` lines, with pivots boxed and bands of colour behind lines.

    The last columns are named by `identity`, and one more before them is b. Both stand behind bars.
    """
    rows, cols = cells.shape
    if max(rows, cols) > LONGEST_MATRIX_SIDE:
        raise ValueError(f"A {rows}×{cols} matrix is too large to read: keep to 100 lights.")
    pitch = 28 if cols <= 10 else 24 if cols <= 17 else 21
    write = rounding_for(distinct := list(set(cells.flat)))
    words = {value: write(value) for value in distinct}
    longest = max(map(len, words.values()))
    across = max(pitch, 8 * longest + 10)
    width, height = cols * across, rows * pitch

    def box(row: int, col: int, tall: int, wide: int, inset: int, style: str) -> str:
        x, y = LEFT + col * across + inset, TOP + row * pitch + inset
        size = f'width="{wide * across - 2 * inset}" height="{tall * pitch - 2 * inset}"'
        return f'<rect x="{x}" y="{y}" {size} rx="4" {style}/>'

    def entries(where: Array, style: str) -> str:
        # One element a row, each digit with its own x, keeps a 25×25 matrix to a few kilobytes.
        lines = []
        for row in np.flatnonzero(where.any(axis=1)):
            xs = " ".join(f"{LEFT + (col + 0.5) * across:g}" for col in np.flatnonzero(where[row]))
            y, values = TOP + (row + 0.5) * pitch + 4.5, [words[v] for v in cells[row][where[row]]]
            runs = [(xs, digits(values))] if longest == 1 else zip(xs.split(), values, strict=True)
            lines += [f'<text x="{x}" y="{y:g}">{run}</text>' for x, run in runs]
        return f'<g font-size="13" {style}>{"".join(lines)}</g>'

    band = 'fill="{0}" fill-opacity=".24" stroke="{0}"'.format
    parts = [box(r, 0, 1, cols, 1, band(colour)) for r, colour in (row_bands or {}).items()]
    parts += [box(0, c, rows, 1, 1, band(colour)) for c, colour in (col_bands or {}).items()]
    if block and 1 < block < rows:
        rules = "".join(
            f"M{LEFT + k * across} {TOP}v{height}M{LEFT} {TOP + k * pitch}h{width}"
            for k in range(block, rows, block)
        )
        parts.append(f'<path d="{rules}" stroke="{FAINT}" stroke-opacity=".45"/>')
    is_b = np.zeros(cells.shape, bool)
    is_b[:, len(col_names) : cols - len(identity)] = True
    for bar in sorted({len(col_names), cols - len(identity)} - {cols}):
        parts.append(f'<path d="M{LEFT + bar * across} {TOP}v{height}" stroke="{INK}"/>')
    col_names = [*col_names, "b", *identity] if is_b.any() else [*col_names, *identity]
    is_pivot = np.zeros(cells.shape, bool)
    for row, col in pivots:
        is_pivot[row, col] = True
        parts.append(box(row, col, 1, 1, 3, f'fill="{PRESS}"'))
    ones = (cells != 0) & ~is_pivot
    parts += [
        entries((cells == 0) & ~is_pivot, f'fill="{ZERO}"'),
        entries(ones & ~is_b, f'fill="{INK}" font-weight="bold"'),
        entries(ones & is_b, f'fill="{LIT}" font-weight="bold"'),
        entries(is_pivot, f'fill="{CARD}" font-weight="bold"'),
    ]
    labels = [text(LEFT + (c + 0.5) * across, 16, name) for c, name in enumerate(col_names)]
    labels += [text(19, TOP + (r + 0.5) * pitch, name) for r, name in enumerate(row_names)]
    parts.append(f'<g fill="{FAINT}" font-size="11">{"".join(labels)}</g>')
    description = f"matrix {'/'.join(map(digits, cells)) if longest == 1 else rounded(cells)}"
    for noun, names, bands in [("rows", row_names, row_bands), ("columns", col_names, col_bands)]:
        if bands:
            description += f", {noun} marked: {' '.join(names[i] for i in bands)}"
    size = (LEFT + width + BORDER, TOP + height + BORDER)
    return Picture("".join(parts), size, description, caption)
