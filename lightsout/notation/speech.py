"""Notation as words that a screen reader can say. Left alone, it hears 011/101 as two numbers."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from .words import SUBSCRIPTS, SUPERSCRIPTS

LOWERED, RAISED = ("0123456789".translate(style) for style in (SUBSCRIPTS, SUPERSCRIPTS))
LEVEL = str.maketrans(f"{LOWERED}{RAISED}⁻", "01234567890123456789−")
POWERS = {"2": "squared", "3": "cubed", "T": "transposed", "−1": "inverse"}
SYMBOLS = {"−": "minus", "×": "times", "√": "root", "→": "gives", "|": "beside"}
MATRIX = re.compile(r"\[([^\[\]a-zA-Z,|]+)\]")  # as in [1 2; 3 4]
# A row of lights, such as 01100. A shorter one that starts with 1 is more likely a number.
BITS = re.compile(r"(?<![\w.,/])(0[01]+|1[01]{4,})(?![\w/]|[.,]\d)")


def spoken(text: str) -> str:
    """
    >>> spoken("a 2×3 board, and x₁ = −1/2")
    'a 2 by 3 board, and x 1 = minus 1 over 2'
    >>> spoken("A² = [1 2; 3 4]")
    'A squared = 2 by 2 matrix. Row 1: 1, 2. Row 2: 3, 4'
    """
    text = re.sub(r"[\[\]]", "", MATRIX.sub(_matrix, text))
    text = re.sub(f"[{LOWERED}]+", lambda found: f" {found[0].translate(LEVEL)} ", text)
    text = re.sub(rf"⁻?[{RAISED}]+|ᵀ|\^\d+", _power, text)
    text = re.sub(r"(?<=\d)×(?=\d)", " by ", text)
    text = re.sub(r"(?<=[\d)])/(?=\d)", " over ", text)
    text = re.sub(r"(?<![\w)])-(?=[\d ])", "−", text)
    for symbol, word in SYMBOLS.items():
        text = text.replace(symbol, f" {word} ")
    return re.sub(r"(?<=\() | (?=[,.:;)](?!\w))", "", " ".join(text.split()))


def bit_by_bit(text: str) -> str:
    """
    >>> bit_by_bit("top row 01100 takes 110 presses")
    'top row 0 1 1 0 0 takes 110 presses'
    """
    return BITS.sub(lambda found: " ".join(found[0]), text)


def row_by_row(rows: Iterable[Iterable[Any]], names: Sequence[str] = ()) -> str:
    """A row with no name has its number.

    >>> row_by_row([[1, 0], [2, 5]])
    'Row 1: 1, 0. Row 2: 2, 5'
    """
    return ". ".join(
        f"Row {(names and names[place]) or place + 1}: {listed(row)}"
        for place, row in enumerate(rows)
    )


def listed(things: Iterable[Any]) -> str:
    return ", ".join(map(str, things))


def _matrix(found: re.Match[str]) -> str:
    rows = [row.split() for row in found[1].split(";")]
    return f"{len(rows)}×{len(rows[0])} matrix. {row_by_row(rows)}"


def _power(found: re.Match[str]) -> str:
    exponent = found[0].translate(LEVEL).replace("ᵀ", "T").lstrip("^")
    return f" {POWERS.get(exponent, f'to the power {exponent}')} "
