"""From a text to the one board that it holds."""

import ast
import re
from contextlib import suppress
from itertools import groupby
from typing import Any

from .margins import without_margins
from .marks import HOLE, Marks, Row
from .notes import find_notes, without_ruled_lines
from .rows import split_lines, split_one_row, split_rows
from .wrapping import ONE_AT_A_TIME, ROW_NUMBER, unwrap

SPACED_ROW = r"[^ |]( [^ |])+"  # X . X
SIDE_BY_SIDE = re.compile(rf" *{SPACED_ROW}( {{2,}}| +\| +){SPACED_ROW}")


def parse(text: str, states: int = 2, on: str | None = None) -> list[list[int]]:
    """The rows of a board typed as text.

    >>> parse(".X/X."), parse("Level 3\\n  A B\\n1 # O\\n2 O O", on="#")
    ([[0, 1], [1, 0]], [[1, 0], [0, 0]])
    """
    marks, grid = _find_grid(text, states, on)
    return marks.values(grid)


def find_holes(text: str, states: int = 2, on: str | None = None) -> list[int] | None:
    """The places of the underscores, counting row by row, or None if they are the dark mark.

    >>> find_holes("X./_X"), find_holes("X./.X"), find_holes("X_/_X")
    ([2], [], None)
    """
    if HOLE not in text or printed_board(text):
        return []
    marks, grid = _find_grid(text, states, on)
    cells = [cell for row in grid for cell in marks.cells(row.fields)]
    values = [value for row in marks.values(grid) for value in row]
    dark_marks = {cell for cell, value in zip(cells, values, strict=True) if value == 0}
    if states == 2 and dark_marks == {HOLE}:
        return None
    return [place for place, cell in enumerate(cells) if cell == HOLE]


def _find_grid(text: str, states: int, on: str | None) -> tuple[Marks, list[Row]]:
    lines = split_lines(text)
    marks = Marks(states, on, lines)
    rows = split_rows(lines, marks)
    is_plain = _is_plain(rows, marks)
    notes: set[Row] = set()
    if not is_plain:
        rows = split_rows(lines, marks, unwrap(lines))
        rows = without_ruled_lines(rows, marks)
        notes = find_notes(rows, marks)
        numbered = {row for row in rows if ROW_NUMBER.match(lines[row.line - 1])}
        if numbered - notes:  # "Row 1: empty" is no note, above "Row 2: 011"
            notes -= numbered
    rows = _between_notes(rows, notes)
    grid = [row for row in rows if row.text]
    grid = split_one_row(grid, marks) if is_plain else without_margins(grid, marks)
    _require_one_board(rows, notes, marks)
    return marks, grid


def _is_plain(rows: list[Row], marks: Marks) -> bool:
    """A rectangle of two marks is all board, whatever else those marks might mean."""
    rows = split_one_row([row for row in rows if row.text], marks)
    used = marks.used(rows)
    are_two_characters = len(used) <= 2 and set(map(len, used)) == {1}
    widths_and_bars = {(len(marks.cells(row.fields)), "|" in row.text) for row in rows}
    return are_two_characters and len(widths_and_bars) == 1


def _between_notes(rows: list[Row], notes: set[Row]) -> list[Row]:
    """From the last note above the board to the first one below it, without those two.

    So rows of empty cells stay, as dark rows, unless a note stands between them and the board.
    """
    filled = [r for r, row in enumerate(rows) if any(row.fields) and row not in notes]
    if not filled:
        raise ValueError("The board is empty: type its rows, X for lit, as in '.X./XXX/.X.'.")
    above = max((r for r in range(filled[0]) if rows[r] in notes), default=-1)
    below = min((r for r in range(filled[-1], len(rows)) if rows[r] in notes), default=len(rows))
    return rows[above + 1 : below]


def _require_one_board(rows: list[Row], notes: set[Row], marks: Marks) -> None:
    """A board is two rows or more between gaps, or a line with slashes."""
    empty = {row for row in rows if not any(row.fields)}
    if not marks.spells_out_dark(rows):  # then a line of delimiters is a dark row
        empty = {row for row in empty if not row.text}
    gaps = notes | empty

    blocks = [list(block) for is_gap, block in groupby(rows, gaps.__contains__) if not is_gap]
    first_lines = {block[0].line for block in blocks if len(block) > 1}
    if len(marks.used(rows)) > 2:  # or else a slash is one of the marks
        first_lines |= {row.line for row in rows if row not in gaps and _has_slashes(row, marks)}
    if len(first_lines) > 1:
        second = sorted(first_lines)[1]
        raise ValueError(f"Line {second} starts the second of two boards or more: {ONE_AT_A_TIME}.")
    if all(SIDE_BY_SIDE.fullmatch(row.text) for row in rows if row not in gaps):
        raise ValueError(
            f"A wide gap parts these rows into two boards: close it, or {ONE_AT_A_TIME}."
        )


def _has_slashes(row: Row, marks: Marks) -> bool:
    """Whether slashes part rows here. The one in "n/a" does not."""
    return any("/" in field and marks.are_marks(field) for field in row.fields)


def printed_board(text: str) -> tuple[Any, dict[str, Any]] | None:
    """The source and options in the `repr` of a board, if that is what `text` is."""
    if text.lstrip().removeprefix("lo.").startswith("Board("):
        with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            call = ast.parse(text.strip(), mode="eval").body
            if isinstance(call, ast.Call) and len(call.args) == 1:
                options = {str(k.arg): ast.literal_eval(k.value) for k in call.keywords}
                if options.keys() <= {"shape", "states", "on"}:
                    return ast.literal_eval(call.args[0]), options
    return None
