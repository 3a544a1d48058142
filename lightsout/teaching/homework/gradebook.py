"""The marks, as a table that the roster's own system will import."""

import csv
import io
import re
from collections.abc import Mapping
from typing import NamedTuple

from ..rosters import Roster, Student
from ..rosters.columns import bare, columns_under


class ImportFormat(NamedTuple):
    """Each of `columns` is a heading, and then any other names that it has in a roster."""

    columns: list[str]
    required: tuple[str, ...] = ()  # written even if the roster lacks them
    mark: str = "{}"
    points_row: str = ""
    last: tuple[str, str] | None = None  # a heading, and what every row has under it


# Any other system, Moodle among them, gets the roster's own columns of names and IDs.
IMPORT_FORMATS = {
    # Its gradebook_importer.rb goes by position, and wants Section as the last of these.
    "Canvas": ImportFormat(
        [
            *("Student|Student Name|Full name", "LastName", "FirstName"),
            *("ID|Student ID|Canvas user id", "SIS User ID|Student SIS ID|SIS Id", "SIS Login ID"),
            *("Integration ID", "Root Account", "Section"),
        ],
        required=("ID", "SIS User ID", "SIS Login ID", "Section"),
        points_row="    Points Possible",
    ),
    "Brightspace": ImportFormat(
        ["OrgDefinedId", "Username"], mark="{} Points Grade", last=("End-of-Line Indicator", "#")
    ),
}


def gradebook(roster: Roster, title: str, most: int, marks: Mapping[int, int]) -> bytes:
    """`marks` are by line in the roster. Whoever has none gets an empty cell, which is not a 0."""
    importer, columns = IMPORT_FORMATS.get(roster.system or "", ImportFormat([])), _columns(roster)
    last = importer.last or ()

    def identity(student: Student) -> list[str]:
        row = roster.rows[student.line]
        return ["" if column is None else row.cell(column) for column in columns.values()]

    rows = [[*columns, importer.mark.format(title), *last[:1]]]
    if importer.points_row:
        rows.append([importer.points_row, *[""] * (len(columns) - 1), str(most)])
    rows += [[*identity(s), str(marks.get(s.line, "")), *last[1:]] for s in roster.students]
    # A spreadsheet would run a cell that starts like a formula.
    texts = [[re.sub(r"^(?=[-+=@])", "'", cell) for cell in row] for row in rows]
    csv.writer(file := io.StringIO()).writerows(texts)
    return file.getvalue().encode()  # with a byte-order mark, Canvas would miss a first LastName


def _columns(roster: Roster) -> dict[str, int | None]:
    header, columns = roster.columns.header, dict[str, int | None]()
    if (importer := IMPORT_FORMATS.get(roster.system or "")) is None:
        for column in sorted({*roster.columns.names, *roster.columns.ids}):
            unheaded = "Name" if column in roster.columns.names else "ID"
            heading = header.cell(column) or unheaded
            columns[f"{heading} {column + 1}" if heading in columns else heading] = column
        return columns
    for names in (each.split("|") for each in importer.columns):
        if (found := columns_under(names, header)) or names[0] in importer.required:
            columns[names[0]] = next(iter(found), None)
    return columns


def import_warnings(roster: Roster, title: str) -> list[str]:
    warnings, header = [], roster.columns.header
    for column, heading in enumerate(header.cells):
        # Canvas adds a number, Moodle the kind of item, and Blackboard the points.
        words = re.sub(r"^\w+: |(?: Points Grade)? ?(?:[(\[<].*)?$", "", heading)
        cells = {roster.rows[student.line].cell(column) for student in roster.students}
        if bare(title) in (bare(words), bare(heading)) and cells - {"", "-"}:
            warnings.append(
                f"The roster already has values under {heading!r}. Importing gradebook.csv will "
                "replace them, and an empty cell may clear one."
            )
    ignored = re.search("(Current|Final) (Score|Points|Grade)|Override (Score|Grade)", title)
    if roster.system == "Canvas" and ignored:
        warnings.append(f"Canvas ignores a column with {ignored[0]!r} in its name: rename it.")
    return warnings
