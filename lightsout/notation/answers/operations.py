"""Reading row operations, in the notations of the usual textbooks."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ...algebra.echelon import Operation, Replacement, Swap
from .. import Array
from ..exact import in_field, written_sum
from .characters import plain_text
from .combinations import scalars_in
from .nodes import SEPARATORS, Node, joined, spelling
from .numbers import read_number
from .parsing import parse, tokens_of

ROWS = ("R", "row", "equation", "eq")
ROW = r"(?:r|rows?|equations?|eq)"
A_SWAP = rf"(?:swap|interchange|exchange|switch){ROW}?(\d)(?:and|with|,|&)?{ROW}?(\d)"
SIGNS = {("add", "to"): 1, ("subtract", "from"): -1}
UNCHANGED, MOST_OPERATIONS = "unchanged", 40
HOW = "write each like R2 = R2 - 2R1, R2 = R2/3 or swap R1 R2, with commas between them"


class Operations(tuple[Operation, ...]):
    def __str__(self) -> str:
        return ", ".join(map(_written, self)) or UNCHANGED

    def parts(self) -> list[Any]:
        return [str(self)]


class Contradiction(NamedTuple):
    """Operations, and the number that the row which they reach is said to make 0 equal."""

    operations: Operations
    number: Any

    def parts(self) -> list[Any]:
        return [self.operations, ", so 0 = ", self.number]


def _written(operation: Operation) -> str:
    if isinstance(operation, Swap):
        return f"swap R{operation.row + 1} R{operation.other + 1}"
    row, scalars = operation
    order = sorted(range(len(scalars)), key=lambda each: each != row)
    return f"R{row + 1} = {written_sum((scalars[each], f'R{each + 1}') for each in order)}"


def has_operations(source: Any) -> bool:
    pattern = rf"(?<![a-z])({ROW} ?[_{{]*\d|swap|{UNCHANGED})"
    return isinstance(source, str) and bool(re.search(pattern, plain_text(source)[0].lower()))


def read_operations(source: Any, rows: int, modulus: int | None) -> Operations:
    """
    >>> print(read_operations("R1 ↔ R2; -2R1 + R2 -> R2, then R2/3", 2, None))
    swap R1 R2, R2 = R2 − 2R1, R2 = R2/3
    """
    if not has_operations(source):
        raise ValueError(f"The evidence for that is your row operations: {HOW}.")
    if spelling(source) == UNCHANGED:
        return Operations()
    pieces = list(_pieces(tokens_of(source)))
    if len(pieces) > MOST_OPERATIONS:
        raise ValueError(f"That is too many row operations: keep to {MOST_OPERATIONS}.")
    return Operations(_operation(piece, rows, modulus) for piece in pieces)


def read_contradiction(source: Any, rows: int, modulus: int | None) -> Operations | Contradiction:
    """Operations, which may end with the row that they reach, as in "R2 - 2R1 gives 0 = 4"."""
    *others, last = list(_pieces(tokens_of(source))) if has_operations(source) else [[]]
    if not (others and len(last) > 2 and [token.text for token in last[:2]] == ["0", "="]):
        return read_operations(source, rows, modulus)
    operations = read_operations(source[: others[-1][-1].end], rows, modulus)
    return Contradiction(operations, read_number(joined("", last[2:]).typed, modulus))


def _is_an_arrow(token: Node) -> bool:
    return token.text in ("->", "=>", "→", "⇒")


def _pieces(tokens: list[Node]) -> Iterator[list[Node]]:
    """The tokens of each operation. The "and" of "swap R1 and R2" parts nothing."""
    piece: list[Node] = []
    for token in tokens:
        is_half_a_swap = piece and re.fullmatch(rf"[a-z]{{4,}}{ROW}?\d", _spelt(piece))
        if token.kind not in SEPARATORS or _is_an_arrow(token) or is_half_a_swap:
            piece.append(token)
        elif piece:
            yield piece
            piece = []
    if piece:
        yield piece


def _spelt(tokens: list[Node]) -> str:
    return spelling("".join(token.text for token in tokens))


def _operation(piece: list[Node], rows: int, modulus: int | None) -> Operation:
    whole = joined("", piece)
    if found := re.fullmatch(A_SWAP, _spelt(piece)):
        return _swap(whole, [int(number) - 1 for number in found.groups()], rows)
    if joints := [place for place, token in enumerate(piece) if token.name in ("to", "from")]:
        return _in_words(piece, joints[0], rows, modulus)
    signs = [
        place
        for place, token in enumerate(piece)
        if token.kind in ("_EQUALS", "SWAP", "LEFT_ARROW") or _is_an_arrow(token)
    ]
    if len(signs) > 1 or {0, len(piece) - 1} & {*signs}:
        raise ValueError(f"Cannot read {whole.quoted} as one row operation: {HOW}.")
    if not signs:
        scalars = _scalars(piece, rows, modulus)
        return _replacement(whole, _changed_row(piece, scalars), scalars)
    [place] = signs
    sides = [_scalars(side, rows, modulus) for side in (piece[:place], piece[place + 1 :])]
    targets = [_single_row(side) for side in sides]
    if piece[place].kind == "SWAP":
        return _swap(whole, targets, rows)
    for target, scalars in zip(targets, sides[::-1], strict=True):
        if target is not None:
            return _replacement(whole, target, scalars)
    raise ValueError(f"Which row does {whole.quoted} change? Put its name alone before the =.")


def _in_words(piece: list[Node], joint: int, rows: int, modulus: int | None) -> Replacement:
    """As in "add 2R1 to R3"."""
    whole, sign = joined("", piece), SIGNS.get((piece[0].name, piece[joint].name))
    sides = piece[1:joint], piece[joint + 1 :]
    if sign and all(sides):
        added, target = (_scalars(side, rows, modulus) for side in sides)
        if (row := _single_row(target)) is not None:
            return _replacement(whole, row, in_field(target + sign * added, modulus))
    raise ValueError(f"Cannot read {whole.quoted} as one row operation: {HOW}.")


def _scalars(tokens: list[Node], rows: int, modulus: int | None) -> Array:
    side = joined("", tokens)
    if any(token.kind == "WORD" or token.kind in SEPARATORS for token in tokens):
        raise ValueError(f"Cannot read {side.quoted} as a row operation: {HOW}.")
    [statement] = parse(side.typed, modulus, has_rows=False)
    return np.asarray(in_field(scalars_in(statement.children[-1], ROWS, rows), modulus))


def _single_row(scalars: Array) -> int | None:
    used = np.flatnonzero(scalars)
    return int(used[0]) if len(used) == 1 and scalars[used[0]] == 1 else None


def _changed_row(piece: list[Node], scalars: Array) -> int:
    """With no row named as the one that changes, it is the first that is not multiplied."""
    named = [int(token.name[-1]) - 1 for token in piece if token.kind == "NAME"]
    plain = named if len(named) == 1 else [row for row in named if scalars[row] == 1]
    if not plain:
        where = joined("", piece).quoted
        raise ValueError(f"Which row does {where} change? Put its name and = in front.")
    return plain[0]


def _swap(whole: Node, pair: list[Any], rows: int) -> Swap:
    if not set(pair) <= set(range(rows)) or pair[0] == pair[1]:
        raise ValueError(f"{whole.quoted} is no swap: name two of the rows R1 to R{rows}.")
    return Swap(*pair)


def _replacement(whole: Node, row: int, scalars: Array) -> Replacement:
    if not scalars[row]:
        raise ValueError(
            f"{whole.quoted} throws R{row + 1} away, which no row operation does: keep a multiple "
            "of it that is not 0, or write swap."
        )
    return Replacement(row, scalars)
