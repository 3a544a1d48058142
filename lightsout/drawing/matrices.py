"""Matrices of exact numbers, with named rows and columns."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..notation import Array
from ..notation.exact import rounded, rounding_for
from ..notation.speech import listed, row_by_row
from ..notation.words import digits, plural
from .figures import Picture, text
from .palette import CARD, FAINT, INK, LIT, PRESS, ZERO

BORDER, BRACKET_GAP, BRACKET_ARM = 12, 4, 6
MOST_SAID = 200  # entries that a screen reader hears one by one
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
    """A matrix in brackets, ruled every `block` lines, with pivots boxed and bands behind lines.

    The last columns are named by `identity`, and one more before them is b. Both stand behind bars.
    """
    rows, cols = cells.shape
    if max(rows, cols) > LONGEST_MATRIX_SIDE:
        raise ValueError(f"A {rows}×{cols} matrix is too large to read: keep to 100 lights.")
    pitch = 28 if cols <= 8 else 24 if cols <= 17 else 21
    write = rounding_for(distinct := list(set(cells.flat)))
    words = {value: write(value) for value in distinct}
    longest = max(map(len, words.values()))
    across = max(pitch, 8 * longest + 10)
    width, height = cols * across, rows * pitch
    bars = sorted({len(col_names), cols - len(identity)} - {cols})
    is_b = np.zeros(cells.shape, bool)
    is_b[:, len(col_names) : cols - len(identity)] = True
    col_names = [*col_names, "b", *identity] if is_b.any() else [*col_names, *identity]
    names_width = max(7 * len(name) + 2 if name else 0 for name in row_names)
    left, top = BORDER + names_width + BRACKET_GAP, BORDER + (18 if any(col_names) else 2)

    def box(row: int, col: int, tall: int, wide: int, inset: int, style: str) -> str:
        x, y = left + col * across + inset, top + row * pitch + inset
        size = f'width="{wide * across - 2 * inset}" height="{tall * pitch - 2 * inset}"'
        return f'<rect x="{x}" y="{y}" {size} rx="4" {style}/>'

    def entries(where: Array, style: str) -> str:
        # One element a row, each digit with its own x, keeps a 25×25 matrix to a few kilobytes.
        lines = []
        for row in np.flatnonzero(where.any(axis=1)):
            xs = " ".join(f"{left + (col + 0.5) * across:g}" for col in np.flatnonzero(where[row]))
            y, values = top + (row + 0.5) * pitch + 4.5, [words[v] for v in cells[row][where[row]]]
            runs = [(xs, digits(values))] if longest == 1 else zip(xs.split(), values, strict=True)
            lines += [f'<text x="{x}" y="{y:g}">{run}</text>' for x, run in runs]
        return f'<g font-size="13" {style}>{"".join(lines)}</g>'

    band = 'fill="{0}" fill-opacity=".24" stroke="{0}"'.format
    parts = [box(r, 0, 1, cols, 1, band(colour)) for r, colour in (row_bands or {}).items()]
    parts += [box(0, c, rows, 1, 1, band(colour)) for c, colour in (col_bands or {}).items()]
    if block and 1 < block < rows:
        rules = "".join(
            f"M{left + k * across} {top}v{height}M{left} {top + k * pitch}h{width}"
            for k in range(block, rows, block)
        )
        parts.append(f'<path d="{rules}" stroke="{FAINT}" stroke-opacity=".45"/>')
    parts.append(_brackets(left, top, width, height))
    for bar in bars:
        parts.append(f'<path d="M{left + bar * across} {top}v{height}" stroke="{INK}"/>')
    is_pivot = np.zeros(cells.shape, bool)
    for row, col in pivots:
        is_pivot[row, col] = True
        parts.append(box(row, col, 1, 1, 3, f'fill="{PRESS}"'))
    is_banded = np.zeros(cells.shape, bool)
    is_banded[list(row_bands or {})] = is_banded[:, list(col_bands or {})] = True
    zeros, ones = (cells == 0) & ~is_pivot, (cells != 0) & ~is_pivot
    parts += [
        entries(zeros & ~is_banded, f'fill="{ZERO}"'),
        entries(zeros & is_banded, f'fill="{INK}" fill-opacity=".8"'),  # grey would be lost there
        entries(ones & ~is_b, f'fill="{INK}" font-weight="bold"'),
        entries(ones & is_b, f'fill="{LIT}" font-weight="bold"'),
        entries(is_pivot, f'fill="{CARD}" font-weight="bold"'),
    ]
    labels = [text(left + (c + 0.5) * across, 16, name) for c, name in enumerate(col_names)]
    names_x = BORDER - 4 + names_width / 2
    labels += [text(names_x, top + (r + 0.5) * pitch, name) for r, name in enumerate(row_names)]
    parts.append(f'<g fill="{FAINT}" font-size="11">{"".join(labels)}</g>')
    description = f"matrix {'/'.join(map(digits, cells)) if longest == 1 else rounded(cells)}"
    speech = _speech([[words[v] for v in row] for row in cells], row_names, col_names, bars, pivots)
    for noun, names, bands in [("rows", row_names, row_bands), ("columns", col_names, col_bands)]:
        if bands:
            description += f", {noun} marked: {' '.join(names[i] for i in bands)}"
            speech += f". {noun.title()} marked: {listed(names[i] for i in bands)}"
    size = (left + width + BRACKET_GAP + BORDER, top + height + BORDER + 4)
    return Picture("".join(parts), size, description, caption, speech)


def _brackets(left: int, top: int, width: int, height: int) -> str:
    arm, reach = BRACKET_ARM, BRACKET_ARM - BRACKET_GAP
    opening = f"M{left + reach} {top - 2}h{-arm}v{height + 4}h{arm}"
    closing = f"M{left + width - reach} {top - 2}h{arm}v{height + 4}h{-arm}"
    return f'<path d="{opening}{closing}" fill="none" stroke="{INK}" stroke-width="1.6"/>'


def _speech(
    entries: list[list[str]],
    row_names: Sequence[str],
    col_names: Sequence[str],
    bars: Sequence[int],
    pivots: Sequence[tuple[int, int]],
) -> str:
    rows, cols = len(entries), len(entries[0])
    sentences = [f"{rows}×{cols} {'augmented ' if bars else ''}matrix"]
    if rows * cols > MOST_SAID:
        sentences.append(f"{sum(row.count('0') for row in entries):,} of its entries are 0")
        return ". ".join(sentences + [plural(len(pivots), "pivot")] * bool(pivots))
    if all(col_names) and list(col_names) != [str(col + 1) for col in range(cols)]:
        sentences.append(f"Columns: {listed(col_names)}")
    barred = ([f"bar, {x}" if col in bars else x for col, x in enumerate(row)] for row in entries)
    sentences.append(row_by_row(barred, row_names))
    if pivots:
        places = (f"row {row + 1} column {col_names[col] or col + 1}" for row, col in pivots)
        sentences.append(f"Pivots: {listed(places)}")
    return ". ".join(sentences)
