"""Pen and paper: words, boards and outlines in a PDF, in millimetres from the top left."""

import io
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import matplotlib
import numpy as np
from matplotlib.path import Path as Outline
from numpy.typing import ArrayLike
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ...drawing.palette import WORKSHEET_GREY
from ...drawing.positions import centres
from ...notation.names import Layout, column_name

SIZES = {"a4": A4, "letter": LETTER}
WIDTH, HEIGHT = 186, 256  # fits on both, with margins that any printer can manage
TOP, LINE = 20, 4.3  # below the heading; from one line of words to the next
FONTS = Path(matplotlib.get_data_path(), "fonts", "ttf")
MISSING, VIRAMA = "?", 9


class Font:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        try:
            self._font = TTFont(self.name, io.BytesIO(path.read_bytes()))
        except Exception:  # a damaged font can fail anywhere in the parser
            raise ValueError(f"Cannot use {path} as a font: name a TrueType (.ttf) file.") from None
        registerFont(self._font)

    def lacks(self, words: str) -> list[str]:
        """The characters that it has no shape for, or that need joining or reordering."""
        return [
            letter
            for letter in dict.fromkeys(words)
            if not self._font.face.charToGlyph.get(ord(letter))
            or unicodedata.bidirectional(letter) in ("R", "AL")
            or unicodedata.category(letter) == "Mc"
            or unicodedata.combining(letter) == VIRAMA
        ]

    def width(self, words: str, size: float) -> float:
        return float(self._font.stringWidth(words, size)) / mm


PLAIN, BOLD = Font(FONTS / "DejaVuSans.ttf"), Font(FONTS / "DejaVuSans-Bold.ttf")


def wrapped(words: str, room: float, size: float = 9, font: Font = PLAIN) -> list[str]:
    return list(simpleSplit(words, font.name, size, room * mm))


class Block(NamedTuple):
    """Something that stays on one page. It is drawn at a height that it is given."""

    height: float
    draw: Callable[["Paper", float], None]


class Paper:
    def __init__(self, size: str, title: str) -> None:
        # With no date in it, the same sheets make the same file.
        self._file = io.BytesIO()
        self._pdf = Canvas(self._file, SIZES[size], invariant=True)
        self._pdf.setTitle(title)
        width, height = SIZES[size]
        self._left, self._top = (width - WIDTH * mm) / 2, (height + HEIGHT * mm) / 2

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self._left + x * mm, self._top - y * mm

    def pages(
        self, bookmark: str, heading: Callable[["Paper"], None], blocks: Iterable[Block]
    ) -> None:
        """The blocks, on as many new pages as they need."""
        first, y = self._pdf.getPageNumber(), float(TOP)
        self._pdf.bookmarkPage(str(first))
        self._pdf.addOutlineEntry(bookmark, str(first))
        heading(self)
        for block in blocks:
            if y + block.height > HEIGHT:
                self._pdf.showPage()
                heading(self)
                self.write(WIDTH - 30, 7.5, f"Page {self._pdf.getPageNumber() - first + 1}", 8)
                y = TOP
            block.draw(self, y)
            y += block.height
        self._pdf.showPage()

    def content(self) -> bytes:
        self._pdf.save()
        return self._file.getvalue()

    def write(
        self,
        x: float,
        y: float,
        words: str,
        size: float = 9,
        font: Font = PLAIN,
        *,
        centred: bool = False,
        room: float | None = None,
    ) -> None:
        """One line of plain text about the height y, made smaller if it has too little room."""
        words = words.translate(dict.fromkeys(map(ord, font.lacks(words)), MISSING))
        room = room or (WIDTH - x) * (2 if centred else 1)
        size *= min(1, room / (font.width(words, size) or 1))
        left, middle = self._at(x - centred * font.width(words, size) / 2, y)
        self._pdf.setFont(font.name, size)
        self._pdf.drawString(left, middle - 0.36 * size, words)

    def paragraph(
        self,
        x: float,
        y: float,
        lines: Sequence[str],
        size: float = 9,
        font: Font = PLAIN,
        *,
        spacing: float = LINE,
    ) -> None:
        for number, line in enumerate(lines):
            self.write(x, y + spacing * number, line, size, font)

    def rule(
        self,
        x: float,
        y: float,
        across: float,
        down: float = 0,
        weight: float = 0.4,
        grey: float = 0,
    ) -> None:
        if grey:
            self._pdf.setStrokeGray(grey)
        self._pdf.setLineWidth(weight)
        self._pdf.setLineCap(2)  # square ends, so that corners meet
        self._pdf.line(*self._at(x, y), *self._at(x + across, y + down))
        if grey:
            self._pdf.setStrokeGray(0)

    def _grid(self, x: float, y: float, shape: Sequence[int], wide: float, tall: float) -> None:
        rows, cols = shape
        for row in range(rows + 1):
            self.rule(x, y + row * tall, cols * wide, weight=0.3 if row % rows else 0.7)
        for col in range(cols + 1):
            self.rule(x + col * wide, y, 0, rows * tall, weight=0.3 if col % cols else 0.7)

    def board(
        self,
        x: float,
        y: float,
        pitch: float,
        lights: ArrayLike,
        presses: ArrayLike = (),
        weights: ArrayLike = (),
    ) -> None:
        """A light is a shaded square, a press is a ring, and a weight is a diamond."""

        def middles(layer: ArrayLike) -> list[tuple[float, float]]:
            squares = np.argwhere(np.atleast_2d(layer))
            return [self._at(x + (c + 0.5) * pitch, y + (r + 0.5) * pitch) for r, c in squares]

        pdf, side, (rows, cols) = self._pdf, pitch * mm, np.shape(lights)
        pdf.setFillGray(WORKSHEET_GREY)
        for left, up in middles(lights):
            pdf.rect(left - side / 2, up - side / 2, side, side, stroke=0, fill=1)
        pdf.setFillGray(0)
        self._grid(x, y, (rows, cols), pitch, pitch)
        pdf.setLineWidth(1.1)
        for centre in middles(presses):
            pdf.circle(*centre, 0.28 * side)
        for row, col in np.argwhere(np.atleast_2d(weights)):
            self.write(x + (col + 0.5) * pitch, y + (row + 0.5) * pitch, "◆", 10, centred=True)
        for col in range(cols):
            self.write(x + (col + 0.5) * pitch, y - 1.8, column_name(col), 6, centred=True)
        for row in range(rows):
            self.write(x - 1.7, y + (row + 0.5) * pitch, str(row + 1), 6, centred=True)

    def graph(self, x: float, y: float, side: float, layout: Layout) -> None:
        """Named nodes, all lit."""
        spots = centres(layout) * side / centres(layout).max() + (x, y - 2)
        for one, other in layout.edges:
            (left, down), (across, further) = spots[one], spots[other] - spots[one]
            self.rule(left, down, across, further, weight=0.8)
        for name, (left, down) in zip(layout.disc_names, spots, strict=True):
            self._pdf.setFillGray(WORKSHEET_GREY)
            self._pdf.circle(*self._at(left, down), 2.4 * mm, fill=1)
            self._pdf.setFillGray(0)
            self.write(left, down, name, centred=True)

    def outline(self, x: float, y: float, shape: Outline, size: float) -> None:
        """A filled shape that is measured in ems, from a point on the baseline."""
        path, start = self._pdf.beginPath(), np.zeros(2)
        for vertices, code in shape.iter_segments(simplify=False):
            points = np.reshape(vertices, (-1, 2)) * size + self._at(x, y)
            if code == Outline.MOVETO:
                path.moveTo(*points[0])
            elif code == Outline.LINETO:
                path.lineTo(*points[0])
            elif code == Outline.CURVE3:  # a PDF has only cubic curves
                pull, end = points
                path.curveTo(*(start + 2 * pull) / 3, *(end + 2 * pull) / 3, *end)
            elif code == Outline.CURVE4:
                path.curveTo(*points.flat)
            start = points[-1]
        self._pdf.drawPath(path, stroke=0, fill=1, fillMode=1)  # where two shapes overlap, fill
