"""What an answer was read as, set out as in a book.

It is plain HTML with its styles in line, so that it looks the same in a notebook, in a widget and
on a page of feedback, with no script or font to load.
"""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import Any, NamedTuple

import numpy as np

from ..algebra.surds import Surd
from .aliases import Array
from .exact import above_and_below, in_order, root_name, written, written_polynomial
from .speech import row_by_row, spoken
from .words import SUBSCRIPTS

FRACTION = (
    "display:inline-block;vertical-align:middle;text-align:center;font-size:85%;line-height:1.15"
)
ABOVE_THE_LINE = "display:block;padding:0 .1em;border-bottom:1px solid"
LINE = "1.5px solid"


class Several(tuple[Any, ...]):
    """A list of numbers, or of vectors."""

    def parts(self) -> list[Any]:
        return [part for item in self for part in (", ", item)][1:] or ["none"]


class Parametric(NamedTuple):
    """A point, and the direction that each parameter multiplies."""

    point: Array
    directions: dict[str, Array]

    def parts(self) -> list[Any]:
        parts: list[Any] = [self.point]
        for letter, direction in self.directions.items():
            # The parameters of a span have only numbers.
            parts += [f" + {letter.replace('#', 'c').translate(SUBSCRIPTS)}", direction]
        return parts


class Polynomial(NamedTuple):
    coefficients: list[Any]  # from the highest power down
    letter: str

    def parts(self) -> list[Any]:
        return [written_polynomial(self.coefficients, self.letter)]


class Choice(NamedTuple):
    vector: Array  # with a 1 for each name that is chosen
    names: Sequence[str]

    def parts(self) -> list[Any]:
        chosen = [name for name, entry in zip(self.names, self.vector, strict=True) if entry]
        return [" + ".join(chosen) or "none"]


class Verdict(NamedTuple):
    claim: Any
    words: str
    evidence: Any = None

    def parts(self) -> list[Any]:
        return [self.words] if self.evidence is None else [f"{self.words}: ", self.evidence]


class Words(NamedTuple):
    words: str

    def parts(self) -> list[Any]:
        return [self.words]


class Typeset(NamedTuple):
    text: str
    html: str


def typeset(value: Any) -> Typeset | None:
    """None, for a value of a kind that has no notation. One of any kind may list its `parts`.

    >>> typeset(Verdict(True, "yes", np.array([[1, 2], [3, 4]]))).text
    'yes: [1 2; 3 4]'
    """
    if (parts := _parts(value)) is None:
        return None
    text = "".join(map(_text, parts))
    inside = "".join(map(_html, parts))
    style = "display:inline-block;max-width:100%;overflow-x:auto;vertical-align:middle"
    label = escape(spoken("".join(map(_speech, parts))))
    return Typeset(text, f'<span role="img" aria-label="{label}" style="{style}">{inside}</span>')


def _parts(value: Any) -> list[Any] | None:
    if hasattr(value, "parts"):
        inner = [[part] if isinstance(part, str) else _parts(part) for part in value.parts()]
        return None if None in inner else [part for parts in inner for part in parts or []]
    is_array = isinstance(value, np.ndarray) and value.ndim in (1, 2) and value.size
    entries = value.flat if is_array else [value]
    is_exact = all(isinstance(entry, Fraction | Surd | int | np.integer) for entry in entries)
    return [value] if is_exact and not isinstance(value, bool) else None


def _text(part: Any) -> str:
    if isinstance(part, str):
        return part
    return f"[{written(part)}]" if np.ndim(part) == 2 else written(part)


def _speech(part: Any) -> str:
    if np.ndim(part) < 2:
        return _text(part)
    rows, cols = part.shape
    return f"{rows}×{cols} matrix. {row_by_row(map(written, row) for row in part)}"


def _html(part: Any) -> str:
    if isinstance(part, str):
        return f'<span style="white-space:pre-wrap">{escape(part)}</span>'
    return _matrix(part.reshape(len(part), -1)) if np.ndim(part) else _number(part)


def _matrix(rows: Array) -> str:
    cell = "display:table-cell;padding:.2em .35em;vertical-align:middle;white-space:nowrap"
    lines = ("".join(f'<span style="{cell}">{_number(x)}</span>' for x in row) for row in rows)
    table = "".join(f'<span style="display:table-row">{line}</span>' for line in lines)
    bracket = f"width:.3em;border:{LINE};border-{{}}:0"
    left, right = (f'<span style="{bracket.format(side)}"></span>' for side in ("right", "left"))
    inside = f'{left}<span style="display:table;text-align:center">{table}</span>{right}'
    return f'<span style="display:inline-flex;vertical-align:middle;margin:.15em">{inside}</span>'


def _number(number: Any) -> str:
    if "/" not in (plain := written(number)) and "√" not in plain:
        return plain
    terms = []
    for radicand, coefficient in in_order(number):
        before, radical, under = root_name(radicand).partition("√")
        name = before + (f'√<span style="border-top:1px solid">{under}</span>' if radical else "")
        top, bottom = above_and_below(coefficient)
        term = name if top == "1" and name else f"{top}{name}"
        if bottom > 1:
            above = f'<span style="{ABOVE_THE_LINE}">{term}</span>'
            term = f'<span style="{FRACTION}">{above}{bottom}</span>'
        terms.append(("−" if coefficient < 0 else "") + term)
    return " + ".join(terms).replace("+ −", "− ")
