"""scores.csv, where the teacher types. We only ever add rows to it."""

import filecmp
import json
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from ...notation.files import ZIP, decode, read_bytes
from ...storage.files import write_whole
from ..ids import ROUNDED
from ..rosters import Directory, Student
from ..rosters.columns import NO_HEADER, bare
from ..rosters.directory import shown_id
from ..rosters.tables import Row, csv_text, read_table, separator_of

SCORES, WORKBOOK = "scores.csv", "scores.xlsx"
NAME, ID, OVERRIDE, COMMENT = "Name", "ID", "Override", "Comment"
NUMBER = re.compile(r"(\d{1,6}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?: ?(?:/|of|out of) ?(\d{1,6}))?")


class Scores(NamedTuple):
    proofs: tuple[Fraction | None, ...]
    override: Fraction | None = None
    comment: str = ""

    @property
    def has_numbers(self) -> bool:
        return any(each is not None for each in [*self.proofs, self.override])


class ScoreSheet:
    def __init__(
        self, folder: Path, directory: Directory, proofs: int, worth: int, most: int
    ) -> None:
        """Each of the `proofs` is out of `worth`, and an override is out of `most`."""
        self._path, self._directory = folder / SCORES, directory
        self._proofs = [f"Proof {number}" for number in range(1, proofs + 1)]
        self._headings = [NAME, ID, *self._proofs, OVERRIDE, COMMENT]
        self._worth, self._most = worth, most
        self.blank = Scores((None,) * proofs)
        self.problems: list[str] = []
        self.typed = self._read_all()  # by the student's line in the roster

    def add_missing_rows(self) -> None:
        """The file is read afresh, since it may have been saved while the class was marked."""
        encoding, separator, text = "utf-8-sig", ",", csv_text([self._headings])
        headings, listed = list(map(bare, self._headings)), set()
        if self._path.exists():
            if (content := read_bytes(self._path)).startswith(ZIP):
                return
            text = decode(content, self._path).rstrip("\r\n") + "\r\n"
            encoding = "utf-16" if json.detect_encoding(content) == "utf-16" else encoding
            separator = separator_of(text, _is_headings)
            headings, rows = self._table(self._path)
            listed = {student.line for _, students in self._whose(rows) for student in students}
        students = self._directory.roster.students
        names, added = Counter(student.name for student in students), []
        for student in [each for each in students if each.line not in listed]:
            needs_id = any(student.ids.values()) or names[student.name] > 1
            cells = {bare(NAME): student.name, bare(ID): shown_id(student) if needs_id else ""}
            added.append([cells.get(heading, "") for heading in headings])
        if added:
            write_whole(self._path, (text + csv_text(added, separator)).encode(encoding))

    def _read_all(self) -> dict[int, Scores]:
        """A spreadsheet may have saved it under a name of its own."""
        path, workbook = self._path, self._path.with_name(WORKBOOK)
        saved_at = max((p.stat().st_mtime for p in (path, workbook) if p.exists()), default=0)
        for other in set(path.parent.glob(f"{path.stem}*")) - {path, workbook}:
            is_newer = other.is_file() and other.stat().st_mtime >= saved_at
            if is_newer and not (path.exists() and filecmp.cmp(path, other, shallow=False)):
                raise ValueError(
                    f"{other} is newer than {SCORES}, and is not read: save it as {SCORES} if it "
                    "has your scores, and move it away."
                )
        ours, theirs = (self._read(each) if each.exists() else {} for each in (path, workbook))
        if ours and theirs and ours != theirs:
            raise ValueError(f"{path} and {WORKBOOK} differ: delete the one that is out of date.")
        return ours or theirs

    def _read(self, path: Path) -> dict[int, Scores]:
        typed: dict[int, Scores] = {}
        for (line, cells), students in self._whose(self._table(path)[1]):
            where = f"Line {line} of {path} ({cells[NAME]:.60})"
            if not any(cells[heading] for heading in [*self._proofs, OVERRIDE, COMMENT]):
                continue
            if not students:
                self.problems.append(f"{where} is for nobody on the roster, and is not used.")
                continue
            proofs = tuple(self._number(cells, each, self._worth, where) for each in self._proofs)
            override = self._number(cells, OVERRIDE, self._most, where)
            scores = Scores(proofs, override, cells[COMMENT])
            if len(students) > 1:
                either = " or ".join(f"{each.name}, {shown_id(each)}" for each in students[:3])
                raise ValueError(f"{where} could be for {either}: type the name and ID again.")
            if typed.setdefault(students[0].line, scores) != scores:
                raise ValueError(f"{where} is that student's second row: keep only one.")
        return typed

    def _table(self, path: Path) -> tuple[list[str], list[tuple[int, dict[str, str]]]]:
        """The bare headings, and each row's line with its cells under ours."""
        rows = read_table(path, _is_headings)
        header = next(filter(_is_headings, rows), NO_HEADER)
        headings = list(map(_heading, header.cells))
        for heading in self._headings:
            if headings.count(bare(heading)) != 1:
                raise ValueError(f"{path} needs one column headed {heading}: put that back.")
        columns = {heading: headings.index(bare(heading)) for heading in self._headings}
        is_text, table = not read_bytes(path).startswith(ZIP), []
        for row in rows:
            if is_text and len(row.cells) > len(headings):
                raise ValueError(
                    f"Line {row.line} of {path} has more cells than headings: put quotes round a "
                    "comment or a number with a comma in it."
                )
            if row is not header and (row.line > header.line or len(row.filled) > 2):
                cells = {heading: row.cell(column) for heading, column in columns.items()}
                cells[COMMENT] = cells[COMMENT] and row.raw[columns[COMMENT]].strip()
                table.append((row.line, cells))
        return headings, table

    def _whose(
        self, rows: list[tuple[int, dict[str, str]]]
    ) -> list[tuple[tuple[int, dict[str, str]], list[Student]]]:
        """A spreadsheet may have garbled a name, or rounded an ID, so either will do."""
        directory, found = self._directory, []
        by_ids = [directory.with_id(cells[ID]) if cells[ID] else [] for _, cells in rows]
        claimed = {student.line for students in by_ids for student in students}
        for row, by_id in zip(rows, by_ids, strict=True):
            by_name = directory.with_name(row[1][NAME])
            has_other_id = row[1][ID] and not (by_id or ROUNDED.fullmatch(row[1][ID]))
            if has_other_id:  # a namesake who has left
                by_name = [student for student in by_name if student.line not in claimed]
            agreed = [student for student in by_id if student in by_name]
            found.append((row, agreed or [*by_id, *by_name]))
        return found

    def _number(
        self, cells: dict[str, str], heading: str, most: int, where: str
    ) -> Fraction | None:
        if (text := cells[heading].removeprefix("'")) in ("", "-"):
            return None
        found = NUMBER.fullmatch(text)
        if not found or int(found[2] or most) != most:
            raise ValueError(
                f"{where} has {text!r:.40} under {heading}: type a number up to {most}."
            )
        if (number := Fraction(found[1].replace(",", "."))) > most:
            is_proof = heading in self._proofs
            way = (
                "mend it, or give --proof-points"
                if is_proof
                else "give it in the homework's points"
            )
            raise ValueError(f"{where} has {text} under {heading}, which is out of {most}: {way}.")
        return number


def discard_if_blank(folder: Path, title: str) -> None:
    """Another homework's scores must neither count nor be lost."""
    rows = read_table(folder / SCORES, _is_headings) if (folder / SCORES).exists() else []
    if (folder / WORKBOOK).exists() or any(any(row.cells[2:]) for row in rows[1:]):
        raise ValueError(f"{folder} has your scores for {title!r}: choose another --out.")
    (folder / SCORES).unlink(missing_ok=True)


def _heading(cell: str) -> str:
    return bare(cell.partition("(")[0])  # as in "Proof 1 (of 5)"


def _is_headings(row: Row) -> bool:
    return (
        len({bare(each) for each in (NAME, ID, OVERRIDE, COMMENT)} & {*map(_heading, row.cells)})
        > 2
    )
