"""What stands close round a grid: padding, its size and its labels.

padding    empty outer rows and columns, as from a spreadsheet
size line  a first line such as "3x4", or "5" for a square
labels     an outer row or column that counts, such as A B C or 1 2 3
corner     the field where a row of labels meets a column of them
body       the rows inside the labels
"""

import re
from typing import NamedTuple

from ..names import column_name
from .marks import Marks, Row
from .rows import split_one_row
from .wrapping import ONE_AT_A_TIME

SIZE_LINE = re.compile(
    r"\s*([1-9]\d{0,4})"  # the height
    r"(?:\s*(?:[x×*,;\s]|by)\s*([1-9]\d{0,4}))?"  # and perhaps the width
    r"[\s,;]*",
    re.IGNORECASE,
)
LABEL_PREFIX = re.compile(r"^[A-Z_ ]*(?=\d)")  # the C of C1, or the ROW of ROW 1


class Size(NamedTuple):
    height: int
    width: int


class End(NamedTuple):
    """The index of one end of a list, and the slice that is the rest of it."""

    edge: int
    rest: slice


ENDS = (End(0, slice(1, None)), End(-1, slice(None, -1)))


def without_margins(rows: list[Row], marks: Marks) -> list[Row]:
    """The grid alone, once it is seen to have the size that a size line gives.

    >>> from .rows import split_rows
    >>> marks = Marks(2, None, [])
    >>> rows = split_rows(["2x3", "  A B C", "1 X . .", "2 . X X"], marks)
    >>> [row.fields for row in without_margins(rows, marks)]
    [['X', '.', '.'], ['.', 'X', 'X']]
    """
    rows = _without_padding(rows, marks)
    first, *below = rows
    size = _stated_size(first, below, marks)
    if size is not None:
        rows = _without_padding(below, marks)
    rows = split_one_row(rows, marks)
    rows = _without_labels(rows, marks)
    if size is None:
        return rows

    height, width = size
    cells = marks.cells(rows[0].fields)
    if len(rows) == 1 and len(cells) == height * width:  # the whole board as one run
        return [rows[0].with_fields(cells[r * width : (r + 1) * width]) for r in range(height)]
    found = Size(len(rows), marks.width(rows))
    if found not in (Size(height, width), Size(width, height)):
        raise ValueError(
            f"Line {first.line} fits neither as row 1 nor as the size, {height}×{width}: "
            f"mend it or, if it is a count of cases or there are several boards, {ONE_AT_A_TIME}."
        )
    return rows


def _stated_size(first: Row, below: list[Row], marks: Marks) -> Size | None:
    """The size that the first line gives, unless that line could be a row."""
    match = SIZE_LINE.fullmatch(first.text)
    if not match or not below:
        return None
    size = Size(int(match[1]), int(match[2] or match[1]))
    cells = marks.cells(first.fields)
    if not "".join(cells).isdigit():  # such as 3x4
        return size

    width = marks.width(below)
    has_a_mark = any(map(marks.is_valid, cells))
    is_as_wide_as_a_row = len(cells) == width
    if has_a_mark and is_as_wide_as_a_row:
        return None
    if size == (len(below), width):
        return size
    is_row_of_wrong_length = has_a_mark and len(cells) >= max(2, width - 1)
    return None if is_as_wide_as_a_row or is_row_of_wrong_length else size


def _without_padding(rows: list[Row], marks: Marks) -> list[Row]:
    """Where dark squares have their own mark, empty outer rows and columns are only spacing."""
    if not marks.spells_out_dark(rows):
        return rows
    filled_rows = [r for r, row in enumerate(rows) if any(row.fields)]
    filled_columns = {c for row in rows for c, field in enumerate(row.fields) if field}
    rows = rows[filled_rows[0] : filled_rows[-1] + 1]
    columns = slice(min(filled_columns), max(filled_columns) + 1)
    return [row.with_fields(row.fields[columns]) for row in rows]


def _without_labels(rows: list[Row], marks: Marks) -> list[Row]:
    labelled_columns = 0
    for edge, rest in ENDS:  # the top, and then the bottom
        if count := _count_column_labels(rows[edge], rows[rest], marks):
            labelled_columns = count
            rows = rows[rest]
    for edge, rest in ENDS:  # the left, and then the right
        side = _side(rows, edge)
        if _is_counting(side):
            body = [row.with_fields(row.fields[rest]) for row in rows]
            if _are_row_labels(side, body, labelled_columns, marks):
                rows = body
    return rows


def _count_column_labels(row: Row, body: list[Row], marks: Marks) -> int:
    """How many columns an outer row labels, which is 0 if it could be a row of the board."""
    if not body:
        return 0
    is_letters = "".join(row.fields).isalpha()  # these may be written as a run, ABC
    labels = marks.cells(row.fields) if is_letters else row.fields
    has_corner = _starts_with_corner(labels, marks)
    if has_corner:
        labels = labels[1:]
    if not _is_counting(labels):
        return 0
    is_as_wide_as_a_row = len(marks.cells(row.fields)) == marks.width(body)
    if is_as_wide_as_a_row and _are_colours(labels, body, marks):
        return 0

    # Labels on two sides leave a corner, or a space for one. Otherwise "0 1" may be a short row.
    is_indented = row.text[0].isspace() and not body[-1].text[0].isspace()
    if (has_corner or is_indented) and _has_row_labels(body, len(labels), marks):
        # "n/a,0,1" above rows that start with 0 and 1 may be a row with a slip in its first square.
        all_labels = [*labels, *(each.fields[0] for each in body)]
        could_be_squares = all(label.isdigit() and marks.is_valid(label) for label in all_labels)
        if not (has_corner and row.fields[0] and could_be_squares):
            return len(labels)
    return len(labels) if _cannot_be_squares(labels, body, marks) else 0


def _starts_with_corner(labels: list[str], marks: Marks) -> bool:
    if not labels or _is_counting(labels):
        return False
    return labels[0] == "" or not marks.is_cell(labels[0])


def _has_row_labels(body: list[Row], width: int, marks: Marks) -> bool:
    """Whether the first fields count, and leave that many squares beside them."""
    if len(marks.cells(body[0].fields[1:])) != width:
        return False
    if width == 1 and len(body) == 1:  # one label on each side is too little to go by
        return False
    return _is_counting([row.fields[0] if row.fields else "" for row in body])


def _are_row_labels(side: list[str], body: list[Row], labelled_columns: int, marks: Marks) -> bool:
    """Whether an outer column that counts is no part of the board."""
    width = len(marks.cells(body[0].fields))
    if labelled_columns:
        return width >= labelled_columns
    is_beside_runs = width > len(body[0].fields) and len(body) > 1  # as in "1 X.." over "2 .XX"
    if is_beside_runs:
        return True
    return _cannot_be_squares(side, body, marks) and not _are_colours(side, body, marks)


def _are_colours(labels: list[str], body: list[Row], marks: Marks) -> bool:
    """Whether letters that count, such as A B C, are squares of a board with lettered colours."""
    for edge, rest in ENDS:  # the body may have labels of its own
        side = _side(body, edge)
        if len(body) > 1 and _is_counting(side):
            body = [row.with_fields(row.fields[rest]) for row in body]
    cells = marks.used(body)
    if not all(map(str.isalpha, labels)) or not marks.could_be_colours(cells):
        return False
    colours = {cell for cell in cells if not marks.is_valid(cell)}
    # Two other letters may be lit and dark, under true labels.
    return len(colours) > 2 or not colours.isdisjoint(labels)


def _side(rows: list[Row], edge: int) -> list[str]:
    """The first or last field of each row. A row of one field has none to spare."""
    return [row.fields[edge] if len(row.fields) > 1 else "" for row in rows]


def _is_counting(labels: list[str]) -> bool:
    """
    >>> [_is_counting(text.split()) for text in ("a b c", "0 1 2", "c1 c2 c3", "3 2 1", "0 1 1")]
    [True, True, True, True, False]
    """
    if not labels:
        return False
    bare = [LABEL_PREFIX.sub("", label.upper()) for label in labels]
    count = len(labels)
    sequences = (
        map(column_name, range(count)),
        map(str, range(count)),
        map(str, range(1, count + 1)),
        map(str, range(count, 0, -1)),
    )
    return any(all(map(str.__eq__, bare, sequence)) for sequence in sequences)


def _cannot_be_squares(labels: list[str], body: list[Row], marks: Marks) -> bool:
    """Whether too many of these are foreign to the body for them to be a mistyped row or column."""
    # The first field of each row is left out, as it may be a label too.
    cells = set[str]().union(*(marks.cells(row.fields[1:] or row.fields) for row in body))
    numbers = [cell for cell in cells if cell.isdigit()]

    def is_foreign(label: str) -> bool:
        is_number_among_signs = label.isdigit() and not numbers
        return is_number_among_signs or not marks.is_valid(label)

    foreign = list(filter(is_foreign, labels))
    if len(foreign) < 2:  # one may be a slip
        return False
    # If the body's numbers are too large as well, then it is the number of states that is wrong.
    needs_more_states = foreign[0].isdigit() and not all(map(marks.is_valid, numbers))
    return not needs_more_states
