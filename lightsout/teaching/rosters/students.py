"""The students on a class list.

A learning system's export is read as its row of `exports.EXPORTS` says. For any list there is one
rule: each line is a student, unless it is headings or could not be a person. A spare sheet does
less harm than a student with none. Every line that is skipped is reported, with the reason.

header    the row of headings, which a list may lack
body      the rows below the header
preamble  titles and notes above the header
code      a cell with a digit or an @ in it, such as an ID or an address
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .columns import (
    CODE,
    NO_HEADER,
    Columns,
    columns_under,
    find_columns,
    is_headings,
    mostly,
    part_of_name,
)
from .exports import NOBODY
from .tables import Row, read_table

LONGEST_NAME = 120
NOT_IN_A_NAME = re.compile(r"[\d:]")  # but common in a title
LIST_MARKER = re.compile(r"^(\d+[.)]|[-*•]) ")  # such as "1. " or a bullet


class Student(NamedTuple):
    name: str
    line: int
    ids: dict[str, str]  # by heading, as they were exported
    key: str | None  # what is in the ID column, if the teacher chose one


@dataclass
class Roster:
    columns: Columns
    rows: dict[int, Row]  # by line
    students: list[Student] = field(default_factory=list)
    skipped: list[tuple[Row, str]] = field(default_factory=list)
    doubtful: list[Student] = field(default_factory=list)  # kept, though they may be titles

    @property
    def system(self) -> str | None:
        return self.columns.export.system if self.columns.export else None

    @property
    def has_names(self) -> bool:
        """Or else an ID stands in for each."""
        return not set(self.columns.names) <= set(self.columns.ids) - set(self.columns.keys)


def read_roster(path: Path, name_column: str | None = None, id_column: str | None = None) -> Roster:
    given = _given_headings(name_column, id_column)
    rows = read_table(path, lambda row: is_headings(row, given))
    header = _header(rows, given)
    may_be_one_column = len(header.filled) < 2
    if may_be_one_column and (name_column is None or str(header).casefold() in given):
        rows = _with_commas_in_names(rows, header)
    body = [row for row in rows if row.line > header.line]
    if not body:
        raise ValueError("The roster has no students below its headings: put one on each line.")
    columns = find_columns(header, body, name_column, id_column)
    above = [row for row in rows if row.line < header.line]
    has_preamble = not _has_students(above, body, columns)
    is_table = mostly(len(row.filled) > 1 for row in body)

    roster = Roster(columns, {row.line: row for row in rows})
    seen: dict[tuple[str, ...], int] = {}  # the first line with each name and IDs
    for row in rows:
        student = _student(row, columns)
        identity = (student.name, *student.ids.values())
        has_id = any(map(CODE.search, student.ids.values()))  # and not only "n/a"
        has_trusted_id = student.key or (roster.system and has_id)
        if row.line < header.line and has_preamble:
            roster.skipped.append((row, "above the headings"))
        elif row.filled == header.filled or _is_heading(student.name, row):
            roster.skipped.append((row, "headings"))
        elif reason := _why_no_student(student.name, row, columns):
            roster.skipped.append((row, reason))
        elif identity in seen and has_trusted_id:
            roster.skipped.append((row, f"the same student as line {seen[identity]}"))
        else:
            _require_student(student, row, columns)
            roster.students.append(student)
            seen.setdefault(identity, row.line)
            is_apart = row.line < header.line or (is_table and len(row.filled) == 1)
            if is_apart or NOT_IN_A_NAME.search(student.name):
                roster.doubtful.append(student)
    if not roster.students:
        raise ValueError("The roster has no students in it: put one on each line.")
    if len(roster.doubtful) == len(roster.students):
        roster.doubtful.clear()  # then that is what this list's names are like
    return roster


def _given_headings(*options: str | None) -> set[str]:
    """Each option may be one heading, or several with commas between."""
    given = set()
    for option in filter(None, options):
        given |= {part.strip().casefold() for part in [option, *option.split(",")]}
    return given


def _header(rows: list[Row], given: set[str]) -> Row:
    headings = [row for row in rows if is_headings(row, given)]
    wide = [row for row in headings if len(row.filled) > 1]  # one cell alone may be a title
    header = (wide or headings or [NO_HEADER])[0]
    for row in wide:
        if row.filled != header.filled and is_headings(row):
            raise ValueError(
                f"The roster has other headings on line {row.line} than on line {header.line}: "
                "keep one table in each file."
            )
    return header


def _with_commas_in_names(rows: list[Row], header: Row) -> list[Row]:
    """One name a line, if this is a typed list of names such as `Noether, Emmy`."""
    split = [row for row in rows if len(row.filled) > 1 and not CODE.search(str(row))]
    is_surname_first = mostly(len(row.filled) == 2 and " " not in row.filled[0] for row in split)
    is_rare = 2 * len(split) <= len(rows)  # a "Jr." here and there
    if all(row.is_typed for row in split) and (is_surname_first or is_rare or header.cells):
        joined = {row.line: Row(row.line, [", ".join(row.filled)]) for row in split}
        if not mostly(len(row.filled) > 1 and row.line not in joined for row in rows):
            return [joined.get(row.line, row) for row in rows]
    return rows


def _has_students(above: list[Row], body: list[Row], columns: Columns) -> bool:
    """Whether a line above the headings could be a student. Sorting can put them there."""
    width = len(columns.header.cells)
    coded = [c for c in range(width) if mostly(CODE.search(row.cell(c)) for row in body)]

    def could_be_student(row: Row) -> bool:
        has_name = row.cell(columns.names[0]) and row.cell(columns.names[-1])
        is_caption = row.filled[0].endswith(":") or NOT_IN_A_NAME.search(row.joined(columns.names))
        has_words_for_codes = any(row.cell(c) and not CODE.search(row.cell(c)) for c in coded)
        is_alone = coded and len(row.filled) == 1
        return bool(has_name) and not (is_caption or has_words_for_codes or is_alone)

    return any(map(could_be_student, above))


def _student(row: Row, columns: Columns) -> Student:
    name = row.joined(columns.names)
    if not name and len(row.filled) == 1 and any(map(str.isalpha, row.filled[0])):
        name = row.filled[0]  # someone who was added by hand, in the wrong column
    name = LIST_MARKER.sub("", name)  # it would change when the list did
    ids = {
        columns.header.cell(column) or str(column + 1): row.cell(column) for column in columns.ids
    }
    return Student(name, row.line, ids, row.joined(columns.keys) if columns.keys else None)


def _is_heading(name: str, row: Row) -> bool:
    return part_of_name(name) == "whole" and not CODE.search(" ".join(row.cells))


def _why_no_student(name: str, row: Row, columns: Columns) -> str | None:
    if not any(map(str.isalnum, "".join(row.cells))):
        return "no letters or digits"
    for pattern, reason in NOBODY.items():
        if re.fullmatch(pattern, name or row.filled[0], re.IGNORECASE):
            return reason
    if (export := columns.export) is None:
        return None

    def holds(pattern: str, headings: list[str]) -> bool:
        text = row.joined(columns_under(headings, columns.header))
        return bool(pattern and re.fullmatch(pattern, text, re.IGNORECASE))

    if holds(export.labels, export.names + export.ids):
        return "about the whole class"
    for heading, pattern, reason in export.people:
        if holds(pattern, [heading] if heading else export.names):
            return reason
    return None


def _require_student(student: Student, row: Row, columns: Columns) -> None:
    header, names = columns.header, columns.names
    extra = row.cells[len(header.cells) :] if header.cells else []
    # With "Lee, Ann" unquoted, the cell that is pushed past the headings may be an empty one.
    is_split = len(names) == 1 and not CODE.search(row.cell(names[0] + 1) or "0")
    if any(extra) or (extra and is_split):
        raise ValueError(
            f"The roster has more cells on line {row.line} than headings on line {header.line}: "
            "put quotes round a name with a comma in it, or give each column a heading."
        )
    if not student.name:
        raise ValueError(
            f"Line {row.line} of the roster has no name in column {names[0] + 1}: add one, delete "
            "the line, or give --name-column."
        )
    if not row.broken.isdisjoint(names):
        raise ValueError(
            f"Line {row.line} has a line break in its name, so it may be several students: give "
            "each a row, with the name on one line."
        )
    if len(student.name) > LONGEST_NAME:
        raise ValueError(f"Line {row.line} is too long for a name: keep to {LONGEST_NAME} letters.")
    if student.key == "":
        raise ValueError(f"Line {row.line} of the roster has no ID: add one, or delete the line.")
