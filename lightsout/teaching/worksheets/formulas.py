"""LaTeX to outlines, by matplotlib's mathtext. Lengths are in ems, up from the baseline."""

import logging
import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import MathTextParser
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

EM = 100  # mathtext rounds to whole points, so it sets large type
FONT = FontProperties(family="DejaVu Sans", size=EM, math_fontfamily="dejavusans")
DUMMY = ord("¤")  # what mathtext draws for a character that it lacks
AXIS, THICK = 0.31, 0.07  # the height of a minus sign; the weight of a bracket
NOTHING = r"\hspace{0}"  # for a power or an operator to follow
MATRIX = re.compile(r"\\begin\{([pbv]?)matrix\}(.*?)\\end\{\1matrix\}")
POWER = re.compile(r"\s*\^\s*(\{[^{}]*\}|\\[a-zA-Z]+|[^\s\\{])")
# Everyday LaTeX that mathtext knows only by another spelling.
SPELLINGS = {
    r"\\([lg]e)(?![a-zA-Z])": r"\\\1q",
    r"\\implies": r"\\Longrightarrow",
    r"\\iff": r"\\Longleftrightarrow",
    r"\\land": r"\\wedge",
    r"\\lor": r"\\vee",
    r"\\[lr]Vert": r"\\|",
    r"\\[lr]vert": "|",
    r"\\textbf": r"\\mathbf",
    r"\\tfrac": r"\\frac",
    r"\\displaystyle|\\[bB]igg?[lr]?(?![a-zA-Z])": "",
    r"\\pmod\s*(\{[^{}]*\}|\w)": r"\\ (\\mathrm{mod}\\ \1)",
    r"\\b?mod(?![a-zA-Z])": r"\\ \\mathrm{mod}\\ ",
    r"\\frac\s*(\d)\s*(\w)": r"\\frac{\1}{\2}",
    r"\\(math(?:bb|bf|cal|rm)|sqrt)(?:\s+|(?=\d))(\w)": r"\\\1{\2}",
    r"\\mathbb\{\w+\}": r"\\mathrm{\g<0>}",  # or it leans
}


class Formula(NamedTuple):
    outline: Path
    width: float

    @property
    def above(self) -> float:
        return float(np.asarray(self.outline.vertices)[:, 1].max(initial=0.75))

    @property
    def below(self) -> float:
        return -float(np.asarray(self.outline.vertices)[:, 1].min(initial=-0.25))


def read_formula(latex: str) -> Formula:
    """Raises a ValueError, which says why, if it cannot be set."""
    for old, new in SPELLINGS.items():
        latex = re.sub(old, new, latex)
    first, *rest = MATRIX.split(latex)
    pieces = [(_set(first), 0.0)]  # each with how far it is raised
    for kind, body, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        pieces.append((matrix := _matrix(kind, body), 0))
        if power := POWER.match(after):
            pieces.append((_set(NOTHING + power[0]), matrix.above - 1))
            after = after[power.end() :]
        pieces.append((_set(NOTHING + after), 0))
    placed, x = [], 0.0
    for piece, y in pieces:
        placed.append((piece, x, y))
        x += piece.width
    return _joined(placed, x)


def _joined(placed: Iterable[tuple[Formula, float, float]], width: float) -> Formula:
    moved = (each.outline.transformed(Affine2D().translate(x, y)) for each, x, y in placed)
    return Formula(Path.make_compound_path(*moved), width)


def _set(latex: str) -> Formula:
    if not latex.strip():
        return Formula(Path.make_compound_path(), 0)
    log = logging.getLogger("matplotlib.mathtext")
    log.disabled, was_disabled = True, log.disabled  # our refusal says what it would warn of
    try:
        parsed = MathTextParser("path").parse(f"${latex}$", 72, FONT)
    except (ValueError, RecursionError) as error:
        unknown = re.search(r"Unknown symbol: (\\\w+)", str(error))
        cause = f"{unknown[1]} is not known in this form" if unknown else "its LaTeX cannot be read"
        raise ValueError(cause) from None
    finally:
        log.disabled = was_disabled
    if any(glyph[2] == DUMMY for glyph in parsed.glyphs):
        raise ValueError("the font lacks one of its symbols")
    if not parsed.glyphs:
        return _joined([], parsed.width / EM)
    outline = TextPath((0, 0), f"${latex}$", 1, FONT)
    return Formula(Path(outline.vertices, outline.codes), parsed.width / EM)


def _matrix(kind: str, body: str) -> Formula:
    """Mathtext has no matrices, so it sets the entries and they are placed here."""
    lines = body.strip().removesuffix("\\\\").split("\\\\")
    rows = [[_set(entry) for entry in line.split("&")] for line in lines]
    columns = range(max(map(len, rows)))
    widths = [max(row[col].width for row in rows if col < len(row)) + 0.8 for col in columns]
    height = sum(max(e.above for e in row) + max(e.below for e in row) + 0.3 for row in rows)
    placed, y, width = [], AXIS + height / 2, sum(widths) + 0.6
    for row in rows:
        y -= max(entry.above for entry in row) + 0.15
        for col, entry in enumerate(row):
            placed.append((entry, 0.3 + sum(widths[:col]) + (widths[col] - entry.width) / 2, y))
        y -= max(entry.below for entry in row) + 0.15
    if kind:
        left = _bracket(kind, height / 2)
        right = left.transformed(Affine2D().scale(-1, 1))
        placed += [(Formula(left, 0), 0.15, AXIS), (Formula(right, 0), width - 0.15, AXIS)]
    return _joined(placed, width)


def _bracket(kind: str, half: float) -> Path:
    """An opening one, about the height 0."""
    if kind == "p":
        points = [(0.4, half), (-0.4, 0), (0.4, -half), (-0.22, 0), (0.4, half)]
        return Path(points, [Path.MOVETO, *[Path.CURVE3] * 4])
    end = 0.3 if kind == "b" else THICK
    upper = [(0, half), (end, half), (end, half - THICK), (THICK, half - THICK)]
    return Path([*upper, *((x, -y) for x, y in reversed(upper)), upper[0]], closed=True)
