"""From text to lines, from lines to rows, and from rows to fields.

line       a line of the text as it was typed, which a refusal names by its number
row        what may be a row of the board; one line can hold several
separator  what parts the rows of one line
delimiter  what parts the fields of one row
"""

from .marks import DELIMITERS, Marks, Row, normalised
from .wrapping import ROW_END

MOST_ROWS = 100_000
SEPARATORS = "/|;"  # the likeliest first


def split_lines(text: str) -> list[str]:
    lines = normalised(text).splitlines() or [""]
    if max(len(lines), text.count("/"), text.count("[")) > MOST_ROWS:
        raise ValueError(f"A board in text can have {MOST_ROWS:,} rows: for more, give an array.")
    if _has_spaces_for_squares(lines):
        raise ValueError("Spaces are not squares, so row 1 or row 2 is unclear: write . for dark.")
    return lines


def _has_spaces_for_squares(lines: list[str]) -> bool:
    """Whether lines of one length and one mark differ. They would be read as all lit.

    >>> _has_spaces_for_squares(["X ", " X"])
    True
    """
    different = set(filter(None, lines))
    lengths = set(map(len, different))
    marks = set("".join(different)) - {" "}
    return len(different) > 1 and len(lengths) == 1 and len(marks) == 1


def split_rows(lines: list[str], marks: Marks, unwrapped: list[str] | None = None) -> list[Row]:
    """A blank line is a row with no text. A line that held only wrapping is no row at all."""
    rows = []
    for number, (typed, line) in enumerate(zip(lines, unwrapped or lines, strict=True), 1):
        was_blank = not typed.strip(" ")  # a line of tabs is a dark row of a spreadsheet
        for text in line.split(ROW_END):
            if was_blank or text.strip(" "):
                rows.append(Row(number, text.rstrip(" "), _fields(text, marks)))
    return rows


def split_one_row(rows: list[Row], marks: Marks) -> list[Row]:
    """If there is just one row, and it is a whole board, then the rows of that board.

    >>> marks = Marks(2, None, [])
    >>> lines = ["X/.", "01|10", "01 10", "0|1"]
    >>> [len(split_one_row(split_rows([line], marks), marks)) for line in lines]
    [2, 2, 2, 1]
    """
    if len(rows) != 1:
        return rows
    [row] = rows
    separator = _first_in(SEPARATORS, row.text)
    if separator:
        parts = [part for part in row.text.split(separator) if part.strip()]
    elif all(len(field) > 1 and marks.are_marks(field) for field in row.fields):
        parts = row.fields  # runs, with spaces or commas between them
    else:
        return rows
    # Between single cells, all but a slash are delimiters.
    if separator != "/" and all(map(marks.is_cell, parts)):
        return rows
    return [Row(row.line, part, _fields(part, marks)) for part in parts] or rows


def _fields(text: str, marks: Marks) -> list[str]:
    """
    >>> [_fields(text, Marks(2, None, [])) for text in ("1 0;", "x,,", "| x |   |", '"1","0"')]
    [['1', '0'], ['x', '', ''], ['x', ''], ['1', '0']]
    """
    inner = text.strip().rstrip(",;")
    delimiter = _delimiter(text, inner, marks)
    if delimiter == "|":
        between_bars = text.strip().removeprefix("|").removesuffix("|").split("|")
        return [word for field in between_bars for word in field.split() or [""]]
    if delimiter is None:
        fields = inner.split()
    elif delimiter == ",":
        fields = text.rstrip("; ").split(",")
    else:
        fields = text.split(delimiter)
    return [_unquoted(field.strip(), inner) for field in fields]


def _delimiter(text: str, inner: str, marks: Marks) -> str | None:
    """None stands for spaces. `inner` is the text without the delimiters at its ends."""
    if delimiter := _first_in(DELIMITERS, inner):
        return delimiter
    # Beside a lone mark a delimiter parts empty squares. After several it only ends the row.
    has_several_marks = not marks.is_cell(inner) and all(map(marks.are_marks, inner.split()))
    return None if has_several_marks else _first_in(DELIMITERS, text)


def _unquoted(field: str, whole_row: str) -> str:
    """A quote may itself be a mark, if it stands alone or in a run that is the whole row."""
    if len(field) == 1 or field == whole_row:
        return field
    return field.strip("\"'")


def _first_in(candidates: str, text: str) -> str | None:
    return next((each for each in candidates if each in text), None)
