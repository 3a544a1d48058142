"""Boards: a light is a filled square, a press is a ring, and a weight is a diamond."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..notation import Array
from ..notation.names import Layout, column_name
from ..notation.speech import listed
from ..notation.words import plural, size_name
from ..notation.writing import as_text
from .figures import Picture, moved, text
from .gif import shaded
from .palette import CARD, DARK, FAINT, INK, LIT, PRESS, STATE_COLOURS, WEIGHT
from .positions import centres, is_drawable, labels

MARGIN, BORDER = 22, 9  # room for the labels, and round the other two sides
IMAGE_SIDE = 512
# A screen reader hears each mark on a board of up to so many places, or with only so many marks.
LARGEST_SAID, MOST_SAID = 64, 16
PARTICIPLES = {"lights": "lit", "presses": "pressed", "weights": "weighted"}

# Each tile's outline from its centre, 20 units wide once a round stroke of this width is added.
TILES = {
    "square": ("m-6-6h12v12h-12z", 5.6),
    "hexagon": ("m0-9.2 8 4.6v9.2l-8 4.6-8-4.6v-9.2z", 2),
    "disc": ("h.01", 19),
}


def board_picture(
    layers: Mapping[str, ArrayLike | None],
    layout: Layout,
    states: int = 2,
    caption: str = "",
    small: bool = False,
) -> Picture:
    """A labelled board. `layers` holds any of "lights", "presses" and "weights"."""
    arrays = {kind: np.asarray(cells) for kind, cells in layers.items() if cells is not None}
    description = f"{size_name((1, *layout.shape)[-2:])} board"
    if layout.tile == "disc":
        description = f"{plural(layout.size, 'node')} and {plural(len(layout.edges), 'edge')}"
    if not is_drawable(layout):
        return _image(arrays, description, caption, IMAGE_SIDE // 2 if small else IMAGE_SIDE)

    extent = centres(layout).max(axis=0) + 0.5
    pitch = _pitch(layout, states, small)
    is_crowded = layout.tile != "disc" and (pitch < 12 or layout.shape[-1] > 26)
    longest = max(map(len, layout.disc_names), default=0)
    left = max(MARGIN + 4 * bool(layout.edges), 3.5 * longest - pitch / 2 + 4)
    texts = []
    for place, direction, name in labels(layout):
        x, y = centres(layout)[place] * pitch + (left, MARGIN) + direction * (pitch / 2 + 10)
        row, col = divmod(place, layout.shape[-1])
        if not is_crowded or (row + col) % 2 == 0:  # a crowded board has every other label
            texts.append(text(x, y, name))
    drawing = moved(_tiles(arrays, layout, pitch, states), left, MARGIN)
    halo = f' stroke="{CARD}" stroke-width="3" paint-order="stroke"' if layout.edges else ""
    drawing += f'<g fill="{FAINT}" font-size="11"{halo}>{"".join(texts)}</g>'
    speech = ". ".join([description, *_sentences(arrays, layout, states)])
    description += "".join(f", {k} {as_text(a, states)}" for k, a in arrays.items())
    if layout.holes:
        description += f", holes {' '.join(map(layout.name, sorted(layout.holes)))}"
    bottom = MARGIN if layout.edges else BORDER
    width, height = extent * pitch + (left + (left if longest else BORDER), MARGIN + bottom)
    return Picture(drawing, (round(width), round(height)), description, caption, speech)


def _sentences(layers: Mapping[str, Array], layout: Layout, states: int) -> Iterator[str]:
    """What a screen reader says of a board, after its size."""
    if layout.tile == "hexagon":
        yield "Its tiles are hexagons"
    if 0 < len(layout.edges) <= LARGEST_SAID:
        yield "Edges: " + listed(" to ".join(layout.names(edge)) for edge in layout.edges)
    if holes := sorted(layout.holes):
        yield f"Holes: {listed(layout.names(holes)) if len(holes) <= MOST_SAID else len(holes)}"
    for kind, cells in layers.items():
        marked, word = np.flatnonzero(cells).tolist(), PARTICIPLES[kind]
        if not marked:
            yield f"None {word}"
        elif states == 2 and len(marked) == layout.present.sum():
            yield f"All {word}"
        elif layout.size > LARGEST_SAID and len(marked) > MOST_SAID:
            yield f"{len(marked):,} {word}"
        elif states == 2:
            yield f"{word.title()}: {listed(layout.names(marked))}"
        else:
            yield f"{kind.title()}: " + listed(
                f"{layout.name(i)} is {cells.flat[i]}" for i in marked
            )


def _pitch(layout: Layout, states: int, small: bool) -> int:
    """The pixels from one tile to the next: as many as there is room for, within limits."""
    if small:
        least, most, room = 9, 17, 150
    else:
        least, most, room = 12, 29, 400 if layout.tile == "disc" else 270
    for_numerals = 10 if states > 2 else 0
    tiles_across = centres(layout).max() + 0.5
    return int(np.clip(room // tiles_across, least + for_numerals, most + for_numerals))


def table_picture(
    lines: Sequence[tuple[Array, Array]], states: int, caption: str = "", chosen: int | None = None
) -> Picture:
    """A chase table: bottom rows of lights, each beside a top row of presses, one boxed."""
    cols = len(lines[0][0])
    row = Layout((cols,))
    pitch = max(2, min(24 if states == 2 else 30, 330 // cols))
    half = max(cols * pitch, 100)
    left, right = 14 + (half - cols * pitch) / 2, 54 + half + (half - cols * pitch) / 2
    headings = text(14 + half / 2, 17, "bottom row left") + text(
        54 + 1.5 * half, 17, "press on top"
    )
    drawing = f'<g fill="{INK}" font-size="12.5">{headings}</g><g fill="{FAINT}" font-size="11">'
    if pitch >= 14:
        for x in (left, right):
            drawing += "".join(text(x + (c + 0.5) * pitch, 37, column_name(c)) for c in range(cols))
    for number, (bottom, top) in enumerate(lines):
        y = 46 + number * (pitch + 6)
        if number == chosen:
            frame = f'x="7" y="{y - 3}" width="{54 + 2 * half}" height="{pitch + 6}" rx="6"'
            drawing += f'<rect {frame} fill="{PRESS}" fill-opacity=".24" stroke="{PRESS}"/>'
        drawing += moved(_tiles({"lights": bottom}, row, pitch, states), left, y)
        drawing += text(34 + half, y + pitch / 2, "→")
        drawing += moved(_tiles({"presses": top}, row, pitch, states), right, y)
    description = ", ".join(as_text(np.array(line), states, " to ") for line in lines)
    speech = f"chase table of {plural(len(lines), 'line')}"
    for number, line in enumerate(lines if len(lines) <= 2 * MOST_SAID else [], 1):
        bottom_row, top_row = (_columns(cells, states) for cells in line)
        speech += f". Line {number}: bottom row {bottom_row}; press on top {top_row}"
    if chosen is not None:
        description += f"; line {chosen + 1} is marked"
        speech += f". Line {chosen + 1} is marked"
    size = (68 + 2 * half, 52 + len(lines) * (pitch + 6))
    return Picture(drawing + "</g>", size, f"chase table: {description}", caption, speech)


def _columns(row: Array, states: int) -> str:
    """The marked squares of one row, by their letters."""
    names = (column_name(c) + f" is {row[c]}" * (states > 2) for c in np.flatnonzero(row).tolist())
    return listed(names) or "none"


def _tiles(layers: Mapping[str, Array], layout: Layout, pitch: float, states: int) -> str:
    """The tiles and their marks, drawn 20 units apart and then scaled."""
    blank, spots = np.zeros(layout.size, int), centres(layout) * 20
    lights, presses, weights = (
        np.ravel(layers.get(k, blank)) for k in ("lights", "presses", "weights")
    )

    def stamp(where: Array, outline: str, fill: str, stroke: str, width: float) -> str:
        path = "".join(f"M{x:.4g} {y:.4g}{outline}" for x, y in spots[where != 0])
        return path and f'<path d="{path}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'

    def numerals(values: Array, size: float, fill: str, shift: float = 0) -> str:
        texts = "".join(
            text(x, y, value) for (x, y), value in zip(spots + shift, values, strict=True) if value
        )
        return texts and f'<g font-size="{size}" font-weight="bold" fill="{fill}">{texts}</g>'

    lines = "".join(
        "M{:.4g} {:.4g} {:.4g} {:.4g}".format(*spots[a], *spots[b]) for a, b in layout.edges
    )
    shapes = [lines and f'<path d="{lines}" stroke="{FAINT}" stroke-width="1.2"/>']
    outline, edge = TILES[layout.tile]
    for value, colour in enumerate(STATE_COLOURS[:states]):
        shapes.append(stamp((lights == value) & layout.present, outline, colour, colour, edge))
    dot, marked = "h.01", (presses != 0) | (weights != 0)
    if states == 2:
        ring = 11.6 if "lights" in layers else 15  # bolder where there is no light round it
        shapes += [
            stamp(presses * lights, dot, "none", CARD, ring + 2.4),
            stamp(presses, dot, "none", PRESS, ring),
            stamp(presses, dot, "none", CARD, 6),
            stamp(weights, "m0-5.5 5.5 5.5-5.5 5.5-5.5-5.5z", WEIGHT, CARD, 1.2),
        ]
    else:
        # A mark holds its own number, so it shares the tile with the light's.
        shift = 2.2 if "lights" in layers else 0
        aside = f"m{shift} {shift}"
        shapes += [
            numerals(lights * ~marked, 10, CARD),
            numerals(lights * marked, 6.5, CARD, -4.8),
            stamp(presses, aside + dot, "none", PRESS, 12),
            stamp(presses, aside + dot, "none", CARD, 9.4),
            stamp(weights, aside + "m0-7 7 7-7 7-7-7z", WEIGHT, CARD, 0.8),
            numerals(presses, 7, INK, shift),
            numerals(weights, 7, CARD, shift),
        ]
    style = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'<g transform="scale({pitch / 20:g})" {style}>{"".join(shapes)}</g>'


def _image(layers: Mapping[str, Array], description: str, caption: str, side: int) -> Picture:
    """The top layer alone, as a small image, since marks this size could not be told apart."""
    kind, cells = list(layers.items())[-1]
    cells = np.atleast_2d(cells)
    rows, cols = cells.shape
    scale = side / max(rows, cols)
    if scale >= 1:
        scale = int(scale)  # a whole number of pixels for each square
    width, height = max(1, round(cols * scale)), max(1, round(rows * scale))
    share = cells != 0  # of each pixel's squares that are set
    for axis in np.argsort(cells.shape)[::-1]:  # the longer first, to keep the copies small
        if cells.shape[axis] > (pixels := (height, width)[axis]):
            share = np.stack(
                [part.mean(axis) for part in np.array_split(share, pixels, axis)], axis
            )
    colour = {"lights": LIT, "presses": PRESS, "weights": WEIGHT}[kind]
    source = "data:image/gif;base64," + b64encode(shaded(share, DARK, colour)).decode()
    place = (
        f'x="{BORDER}" y="{BORDER}" width="{width}" height="{height}" preserveAspectRatio="none"'
    )
    drawing = f'<image {place} style="image-rendering:pixelated" href="{source}"/>'
    speech = f"{description}. {np.count_nonzero(cells):,} {PARTICIPLES[kind]}"
    description += f" of {kind}, {np.count_nonzero(cells):,} set"
    size = (width + 2 * BORDER, height + 2 * BORDER + 4)
    return Picture(drawing, size, description, caption or description, speech)
