"""Vectors with two entries, as arrows, lines and shapes in the plane."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np

from ..notation import Array
from ..notation.answers.numbers import read_vector
from ..notation.arrays import whole_number
from ..notation.exact import rational, rounded
from .figures import Picture, text
from .palette import DARK, FAINT, GREEN, LIT, PRESS, WEIGHT

SIDE, BORDER, KEY_LINE = 208, 10, 17
COLOURS = (PRESS, WEIGHT, LIT, GREEN)
FURTHEST = 50


def draw_plane(
    *,
    arrows: Mapping[str, Any] | None = None,
    lines: Mapping[str, tuple[Any, Any]] | None = None,
    shape: Sequence[Any] = (),
    reach: int = 3,
    caption: str = "",
) -> Picture:
    """Named arrows, named lines as (point, direction), and a shape given by its corners.

    The grid's squares are 1 wide, and it goes `reach` each way from the origin.

    >>> draw_plane(arrows={"b": [2, 0]}, lines={"null space": ([0, 0], [1, -1])})
    <Picture: plane with null space through (0, 0) along (1, −1); b = (2, 0)>
    """
    if whole_number(reach, "reach", 1) > FURTHEST:
        raise ValueError(f"The grid would be too fine to see: keep reach to {FURTHEST}.")
    unit = SIDE / (2 * reach + 0.6)

    def path(points: Sequence[Array], style: str, close: str = "") -> str:
        spots = (SIDE / 2 + unit * np.array(point, float) * (1, -1) for point in points)
        return f'<path d="M{" ".join(f"{x:.1f} {y:.1f}" for x, y in spots)}{close}" {style}/>'

    drawn: list[str] = []
    key, said, colours = [], [], cycle(COLOURS)
    for k in range(-reach, reach + 1):
        ends = np.array([[k, -reach - 1], [k, reach + 1]])
        style = f'stroke="{DARK if k else FAINT}"'
        drawn.insert(0 if k else len(drawn), path([*ends], style) + path([*ends[:, ::-1]], style))
    if corners := [_pair(corner) for corner in shape]:
        drawn.append(path(corners, f'fill="{LIT}" fill-opacity=".4" stroke="{LIT}"', "z"))
        said.append("corners " + " ".join(map(rounded, corners)))
    for name, line in (lines or {}).items():
        point, direction = map(_pair, line)
        far, colour = _unit(direction) * (2 * reach + float(abs(point).sum())), next(colours)
        drawn.append(path([point - far, point + far], f'stroke="{colour}" stroke-width="2"'))
        key.append((name, colour))
        said.append(f"{name} through {rounded(point)} along {rounded(direction)}")
    for name, vector in (arrows or {}).items():
        tip, colour = _pair(vector), next(colours)
        back = _unit(tip) * 9 / unit
        barb = back[::-1] * (0.4, -0.4)
        style = f'stroke="{colour}" fill="{colour}" stroke-width="3" stroke-linecap="round"'
        drawn.append(path([0 * tip, tip - back], style))
        drawn.append(path([tip, tip - back + barb, tip - back - barb], f'fill="{colour}"', "z"))
        said.append(f"{name} = {rounded(tip)}")
        key.append((said[-1], colour))
    frame = f'x="{BORDER}" y="{BORDER}" width="{SIDE}" height="{SIDE}"'
    drawing = f'<svg {frame} fill="none" stroke-linejoin="round">{"".join(drawn)}</svg>'
    for place, (words, colour) in enumerate(key):
        label = text(BORDER + SIDE / 2, SIDE + BORDER + 12 + KEY_LINE * place, words)
        drawing += f'<g fill="{colour}" font-size="12.5">{label}</g>'
    size = (SIDE + 2 * BORDER, SIDE + 2 * BORDER + KEY_LINE * len(key) + 4)
    return Picture(drawing, size, "plane with " + "; ".join(said), str(caption))


def _pair(vector: Any) -> Array:
    if len(pair := rational(read_vector(vector))) != 2:
        raise ValueError(f"A vector in the plane has 2 entries, not {len(pair)}: give x and y.")
    return pair


def _unit(vector: Array) -> Array:
    floats = vector.astype(float)
    return np.asarray(floats / (np.hypot(*floats) or 1))
