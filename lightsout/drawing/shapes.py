"""The shapes that every picture of the plane or of space is made of, and their SVG.

widgets/static/shapes.js draws the same shapes in the browser, and a test keeps the two alike.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..notation import Array
from .figures import LETTER_WIDTH, Picture, text
from .palette import DARK, FAINT, STATE_COLOURS

BORDER, KEY_LINE = 10, 17
VIOLET, BLUE = STATE_COLOURS[4], STATE_COLOURS[6]
# print_style.py dashes a pink stroke, unless a fill comes straight after it.
STYLES = {
    "line": 'stroke="{}" stroke-width="2"',
    "dashed line": 'stroke="{}" fill="none" stroke-opacity=".7" stroke-dasharray="5 4"',
    "rule": 'stroke="{}" stroke-opacity=".35"',
    "segment": 'stroke="{}" fill="none" stroke-width="2"',
    "thin": 'stroke="{}"',
    "dashed": 'stroke="{}" fill="none" stroke-width="1.5" stroke-dasharray="4 3"',
    "arrow": 'stroke="{0}" fill="{0}" stroke-width="3" stroke-linecap="round"',
    "polygon": 'fill="{0}" fill-opacity=".4" stroke="{0}"',
    "pane": 'fill="{0}" fill-opacity=".3" stroke="{0}"',
    "sheet": 'fill="{0}" fill-opacity=".12" stroke="{0}" stroke-opacity=".45"',
    "point": 'stroke="{}" fill="none" stroke-width="9" stroke-linecap="round"',
    "dot": 'stroke="{}" fill="none" stroke-width="5" stroke-linecap="round"',
    "diamond": 'stroke="{}" fill="none" stroke-width="2.5"',
}


class Shape(NamedTuple):
    """A line or a rule has a point and a direction. Any other kind joins its points up.

    The label goes beside the last point.
    """

    kind: str
    points: Sequence[Any]
    colour: str
    label: str = ""


@dataclass(frozen=True)
class Canvas:
    """A square, `side` pixels wide, that shows `reach` each way and a margin, out to `edge`."""

    side: int
    reach: float
    edge: float

    @property
    def unit(self) -> float:
        return self.side / (2 * self.edge)

    def grid(self, square: float) -> str:
        squares = int(self.edge / square)
        drawn: list[str] = []
        for k in range(-squares, squares + 1):
            ends = square * np.array([[k, -squares - 1], [k, squares + 1]])
            style = f'stroke="{DARK if k else FAINT}"'
            both = self._path(ends, style) + self._path(ends[:, ::-1], style)
            drawn.insert(0 if k else len(drawn), both)
        return "".join(drawn)

    def draw(self, shapes: Sequence[Shape]) -> str:
        return "".join(map(self._shape, shapes)) + "".join(self._labels(shapes))

    def picture(
        self, drawn: str, key: Sequence[tuple[str, str]], description: str, caption: str
    ) -> Picture:
        """Under the drawing goes the key, a line for each (words, colour)."""
        longest = max((len(words) for words, _ in key), default=0)
        width = max(self.side + 2 * BORDER, round(0.9 * LETTER_WIDTH * longest))
        frame = (
            f'x="{(width - self.side) // 2}" y="{BORDER}" width="{self.side}" height="{self.side}"'
        )
        drawing = f'<svg {frame} fill="none" stroke-linejoin="round">{drawn}</svg>'
        for place, (words, colour) in enumerate(key):
            label = text(width / 2, self.side + BORDER + 12 + KEY_LINE * place, words)
            drawing += f'<g fill="{colour}" font-size="12.5">{label}</g>'
        size = (width, self.side + 2 * BORDER + KEY_LINE * len(key) + 4)
        return Picture(drawing, size, description, caption)

    def _spot(self, point: Any) -> Array:
        return np.asarray(self.side / 2 + self.unit * np.array(point, float) * (1, -1))

    def _path(self, points: Iterable[Any], style: str, close: str = "") -> str:
        spots = " ".join(f"{x:.1f} {y:.1f}" for x, y in map(self._spot, points))
        return f'<path d="M{spots}{close}" {style}/>'

    def _shape(self, shape: Shape) -> str:
        style, points = STYLES[shape.kind].format(shape.colour), np.array(shape.points, float)
        match shape.kind:
            case "line" | "dashed line" | "rule":
                point, direction = points
                far = unit_vector(direction) * (2 * self.reach + abs(point).sum())
                return self._path([point - far, point + far], style)
            case "arrow":
                tail, tip = points
                back = unit_vector(tip - tail) * 9 / self.unit
                barb = back[::-1] * (0.4, -0.4)
                head = [tip, tip - back + barb, tip - back - barb]
                shaft = self._path([tail, tip - back], style)
                return shaft + self._path(head, f'fill="{shape.colour}"', "z")
            case "point" | "dot":  # a stroke of next to no length, with round ends
                return self._path(points, style, "h.01")
            case "diamond":
                corners = np.array([(10, 0), (0, 10), (-10, 0), (0, -10)]) / self.unit
                return self._path(points + corners, style, "z")
        return self._path(points, style, "z" if "fill-opacity" in style else "")

    def _labels(self, shapes: Sequence[Shape]) -> Iterable[str]:
        """Each goes on the far side of its point, or as near to that as there is room."""
        named = [shape for shape in shapes if shape.label]
        tips = [np.array(shape.points[-1], float) for shape in named]
        spots = [self._spot(tip / max(1, abs(tip).max() / self.edge)) for tip in tips]
        taken = [(x, y, 6.0) for x, y in spots]
        for shape, tip, spot in zip(named, tips, spots, strict=True):
            half = 4.2 * len(shape.label) + 2
            outward = math.atan2(tip[1], tip[0]) if abs(tip).max() > 1e-9 * self.edge else -2.4
            outward += 0.7 * (shape.kind == "arrow")  # clear of the arrow's own line
            turns = (0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, 3.1)
            places = [self._beside(spot, outward + t, half, gap) for gap in (15, 30) for t in turns]
            x, y = next((each for each in places if _is_clear(each, half, taken)), places[0])
            taken.append((x, y, half))
            yield f'<g fill="{shape.colour}" font-size="13">{text(x, y, shape.label)}</g>'

    def _beside(self, spot: Array, angle: float, half: float, gap: int) -> tuple[float, float]:
        x, y = spot[0] + (half + gap) * math.cos(angle), spot[1] - (6 + gap) * math.sin(angle)
        return min(max(x, half), self.side - half), min(max(y, 8), self.side - 8)


def _is_clear(
    place: tuple[float, float], half: float, taken: list[tuple[float, float, float]]
) -> bool:
    return all(abs(place[0] - x) > half + room or abs(place[1] - y) > 13 for x, y, room in taken)


def unit_vector(vector: Any) -> Array:
    floats = np.array(vector, float)
    return np.asarray(floats / (math.hypot(*floats) or 1))


def square_width(extent: float, most: int) -> float:
    """The least of 1, 2, 5, 10, … or 0.5, 0.2, … that covers `extent` in `most` squares."""
    power = math.floor(math.log10(extent / most))
    widths = (float(f"{digit}e{power}") for digit in (1, 2, 5, 10))
    return next(width for width in widths if width * most >= extent * (1 - 1e-9))
