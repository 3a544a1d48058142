"""From a CSV file or a workbook to rows of text, and back to CSV."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ...notation.files import LARGEST_FILE, ZIP, decode, read_bytes
from ...notation.words import tidy

MOST_LINES = 20_000
LARGEST_WORKBOOK = 10 * LARGEST_FILE  # once it is unpacked


class Row(NamedTuple):
    line: int
    cells: list[str]
    broken: frozenset[int] = frozenset()  # the cells that held several lines
    is_typed: bool = False  # whether its cells are parted as in prose, by a comma and a space
    raw: tuple[str, ...] = ()  # the cells with their line breaks

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def joined(self, columns: Iterable[int]) -> str:
        return " ".join(filter(None, map(self.cell, columns)))

    def __str__(self) -> str:
        return ", ".join(self.filled)[:80]


def read_table(path: Path, is_headings: Callable[[Row], bool]) -> list[Row]:
    """The rows that are not empty. A row of headings settles what parts the columns."""
    content = read_bytes(path)
    if content.startswith(ZIP):
        return _workbook_rows(content, path)
    text = decode(content, path)
    if bad := re.search("[\x00-\x08\x0e-\x1f\ufffd]", text):
        line = len(text[: bad.end()].splitlines())
        raise ValueError(f"Line {line} of {path} is not readable text: save it as UTF-8 CSV.")
    return _csv_rows(text, separator_of(text, is_headings), path)


def separator_of(text: str, is_headings: Callable[[Row], bool]) -> str:
    lines = [line[:10_000] for line in text.splitlines() if line.strip()][:100]
    parted = {}
    for separator in "\t;|,":  # a comma comes last, as the likeliest to be part of a name
        rows = [Row(0, next(csv.reader([line], delimiter=separator))) for line in lines]
        parted[separator] = [row for row in rows if len(row.cells) > 1]
        if any(map(is_headings, parted[separator])):
            return separator
    return next((each for each, rows in parted.items() if 2 * len(rows) >= len(lines)), ",")


def csv_text(rows: Iterable[Iterable[str]], separator: str = ",") -> str:
    # A spreadsheet would run a cell that starts like a formula.
    texts = [[re.sub(r"^(?=[-+=@])", "'", cell) for cell in row] for row in rows]
    csv.writer(file := io.StringIO(), delimiter=separator).writerows(texts)
    return file.getvalue()


def _row(line: int, cells: list[str], is_typed: bool = False) -> Row:
    broken = frozenset(column for column, cell in enumerate(cells) if "\n" in cell.strip())
    return Row(line, list(map(tidy, cells)), broken, is_typed, tuple(cells))


def _csv_rows(text: str, separator: str, path: Path) -> list[Row]:
    lines = io.StringIO(text, newline=None).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            is_typed = separator == "," and ", " in lines[line - 1]
            if not lines[line - 1].strip('" ').startswith(("sep=", "```")):
                rows.append(_row(line, cells, is_typed))
            line = reader.line_num + 1
    except csv.Error:
        raise ValueError(f"Line {line} of {path} has a stray quote: remove it.") from None
    return _require_few([row for row in rows if row.filled])


def _workbook_rows(content: bytes, path: Path) -> list[Row]:
    from openpyxl import load_workbook  # which no other command needs

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles
            if sum(part.file_size for part in archive.infolist()) > LARGEST_WORKBOOK:
                raise OverflowError
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = {sheet.title: rows for sheet in book.worksheets if (rows := _sheet(sheet))}
    except Exception:  # a damaged workbook can fail anywhere in the parser
        raise ValueError(
            f"{path} is not an .xlsx workbook of up to {LARGEST_WORKBOOK // 10**6} MB unpacked: "
            "save the list as CSV."
        ) from None
    if len(sheets) > 1:
        raise ValueError(
            f"{path} has the sheets {', '.join(map(repr, sheets)):.80}, and any may hold students: "
            "save one as CSV, or delete the others."
        )
    return _require_few(next(iter(sheets.values()), []))


def _sheet(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # some programs save a size that leaves rows out
    rows = (_row(line, _texts(cells)) for line, cells in enumerate(sheet.iter_rows(), 1))
    return list(islice((row for row in rows if row.filled), MOST_LINES + 1))


def _texts(cells: Iterable[Any]) -> list[str]:
    texts = []
    for cell in cells:
        text = "" if cell.value is None else str(cell.value)
        if isinstance(cell.value, int | float) and cell.value % 1 == 0:
            # An ID may be stored as a number, and shown with its zeros by a format such as 00000.
            zeros = re.fullmatch("0+", cell.number_format or "")
            text = str(int(cell.value)).zfill(len(zeros[0]) if zeros else 0)
        texts.append(text)
    while texts and not texts[-1].strip():
        texts.pop()
    return texts


def _require_few(rows: list[Row]) -> list[Row]:
    if len(rows) > MOST_LINES:
        raise ValueError(f"The roster has over {MOST_LINES:,} lines: split it into classes.")
    return rows
