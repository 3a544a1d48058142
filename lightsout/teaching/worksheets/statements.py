"""What is to be proved, as lines of words and formulas that fit the page."""

from collections.abc import Iterator
from typing import NamedTuple

from reportlab.lib.units import mm

from ...notation.prose import words_and_formulas
from .formulas import Formula, read_formula
from .paper import PLAIN, WIDTH, Font, Paper

SIZE, LEADING, TALLEST = 9, 1.3, 180  # the tallest leaves a few lines to write on
EM = SIZE / mm


class Text(NamedTuple):
    words: str
    font: Font


Piece = Text | Formula


class Statement(NamedTuple):
    height: float
    placed: list[tuple[Piece, float, float]]  # each with its left end and its baseline

    def draw(self, paper: Paper, y: float) -> None:
        for piece, x, down in self.placed:
            if isinstance(piece, Formula):
                paper.outline(x, y + down, piece.outline, SIZE)
            else:  # words are written about their middle
                paper.write(x, y + down - 0.36 * EM, piece.words, SIZE, piece.font)


def read_statement(text: str, font: Font = PLAIN) -> Statement:
    """The font is for words that the built-in one cannot draw."""
    placed: list[tuple[Piece, float, float]] = []
    y = 0.0
    for line in _lines(_words(text, font)):
        formulas = [piece for piece, _ in line if isinstance(piece, Formula)]
        y += EM * max((formula.above for formula in formulas), default=0.75)
        placed += [(piece, x, y) for piece, x in line]
        y += EM * max((formula.below for formula in formulas), default=0.25) + LEADING
    if y > TALLEST:
        raise ValueError(f"The proof “{text:.30}…” leaves no room on its page: shorten it.")
    return Statement(y, placed)


def _words(text: str, font: Font) -> list[list[Piece]]:
    """A formula stays with the letters and punctuation that touch it."""
    words: list[list[Piece]] = [[]]
    for part in words_and_formulas(text):
        if isinstance(part, str):
            first, *rest = part.split(" ")
            words[-1].append(_text(first, font))
            words += [[_text(word, font)] for word in rest]
        elif part.source:
            words[-1].append(_formula(part.source))
    return words


def _text(word: str, font: Font) -> Text:
    if not PLAIN.lacks(word):
        return Text(word, PLAIN)
    if lacking := font.lacks(word):
        raise ValueError(
            f"The font cannot draw {lacking[0]} in a proof: change it, or give --font."
        )
    return Text(word, font)


def _formula(latex: str) -> Formula:
    try:
        formula = read_formula(latex)
        if formula.width * EM > WIDTH:
            raise ValueError("it is wider than the page")
    except ValueError as cause:
        quoted = latex if len(latex) <= 60 else f"{latex:.60}…"
        raise ValueError(
            f"Cannot print ${quoted}$ in a proof, since {cause}: rewrite that formula, or say it "
            "in words."
        ) from None
    return formula


def _width(piece: Piece) -> float:
    return piece.width * EM if isinstance(piece, Formula) else piece.font.width(piece.words, SIZE)


def _lines(words: list[list[Piece]]) -> Iterator[list[tuple[Piece, float]]]:
    line: list[tuple[Piece, float]] = []
    x = 0.0
    for word in words:
        # A word that is longer than a line, as in Chinese, is broken anywhere.
        for run in [word] if sum(map(_width, word)) <= WIDTH else _letters(word):
            if x + sum(map(_width, run)) > WIDTH:
                yield line
                line, x = [], 0
            for piece in run:
                line.append((piece, x))
                x += _width(piece)
        x += PLAIN.width(" ", SIZE)
    yield line


def _letters(word: list[Piece]) -> Iterator[list[Piece]]:
    for piece in word:
        if isinstance(piece, Formula):
            yield [piece]
        else:
            for letter in piece.words:
                yield [Text(letter, piece.font)]
