"""From a text to the one board that it holds."""

import ast
import re
from contextlib import suppress
from itertools import groupby
from typing import Any

from .margins import find_notes, without_margins, without_ruled_lines
from .marks import Marks, Row
from .rows import HEADING, SEVERAL, cut, split_lines, split_one_row, unwrap

SIDE_BY_SIDE = re.compile(r" *[^ |]( [^ |])+( {2,}| +\| +)[^ |]( [^ |])+")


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
    if "_" not in text or printed_board(text):
        return []
    marks, grid = _find_grid(text, states, on)
    cells = [cell for row in grid for cell in marks.cells(row.fields)]
    values = [value for row in marks.values(grid) for value in row]
    if states == 2 and {c for c, value in zip(cells, values, strict=True) if not value} == {"_"}:
        return None
    return [place for place, cell in enumerate(cells) if cell == "_"]


def _find_grid(text: str, states: int, on: str | None) -> tuple[Marks, list[Row]]:
    lines = split_lines(text)
    marks = Marks(states, on, lines)
    rows, notes = cut(lines, marks), set[Row]()
    if not (is_plain := _is_plain(split_one_row([row for row in rows if row.text], marks), marks)):
        rows = without_ruled_lines(cut(lines, marks, unwrap(lines)), marks)
        notes = find_notes(rows, marks)
        numbered = {row for row in rows if HEADING.match(lines[row.line - 1])}
        notes -= numbered if numbered - notes else set()  # "Row 1: empty", above "Row 2: 011"
    filled = [r for r, row in enumerate(rows) if any(row.fields) and row not in notes]
    if not filled:
        raise ValueError("The board is empty: type its rows, X for lit, as in '.X./XXX/.X.'.")
    # Rows of empty cells are dark, unless a note stands between them and the board.
    start = max((r + 1 for r in range(filled[0]) if rows[r] in notes), default=0)
    end = next((r for r in range(filled[-1], len(rows)) if rows[r] in notes), len(rows))
    grid = [row for row in rows[start:end] if row.text]
    grid = split_one_row(grid, marks) if is_plain else without_margins(grid, marks)
    _require_one_board(rows[start:end], notes, marks)
    return marks, grid


def _is_plain(rows: list[Row], marks: Marks) -> bool:
    """A rectangle of two marks is all board, whatever else those marks might mean."""
    used = marks.used(rows)
    forms = {(len(marks.cells(row.fields)), "|" in row.text) for row in rows}
    return len(forms) == 1 and len(used) <= 2 and set(map(len, used)) == {1}


def _require_one_board(rows: list[Row], notes: set[Row], marks: Marks) -> None:
    has_dark = marks.spells_out_dark(rows)
    gaps = notes | {row for row in rows if not any(row.fields) and (has_dark or not row.text)}
    blocks = [list(block) for is_gap, block in groupby(rows, gaps.__contains__) if not is_gap]
    starts = [block[0].line for block in blocks if len(block) > 1]
    if len(marks.used(rows)) > 2:  # or else a slash is one of the marks
        starts += [row.line for row in rows if "/" in row.text and row not in gaps]
    if len(starts := sorted(set(starts))) > 1:
        raise ValueError(f"Line {starts[1]} starts the second of two boards or more: {SEVERAL}.")
    if all(SIDE_BY_SIDE.fullmatch(row.text) for row in rows if row not in gaps):
        raise ValueError(f"A wide gap parts these rows into two boards: close it, or {SEVERAL}.")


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
