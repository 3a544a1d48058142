"""Which row of a roster holds the headings, and which columns hold the names and IDs."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .exports import EXPORTS, Export
from .tables import Row

# Headings in their bare form, in English and a few of its neighbours.
PARTS = {
    "whole": r"(full|display|legal|sortable)?(name)?|nom|nomcomplet|nombrecompleto|naam|etudiant"
    r"|alumno|estudiante|(name)?last(name)?first(name)?|(name)?first(name)?(and)?last(name)?",
    "first": r"(name)?(first|given|fore)(name)?|vorname|prenom|nombre|nome|voornaam",
    "middle": r"middle(name|initial)?|tussenvoegsel",
    "last": r"(name)?(last|family|sur)(name)?|nachname|familienname|nomdefamille|apellidos?"
    r"|cognome|sobrenome|achternaam",
}
STUDENT = r"(student|pupil|learner|participant)s?"
ID = re.compile(
    r"(student|user)?(id|idnumber|email|emailaddress)|student(number|no)|sid|username"
    r"|idnummer|matrikel(nummer|nr)|emailadresse"
)
# Each of these may be somebody's role or surname, so it takes a second heading to be sure.
ROLE = re.compile(f"{STUDENT}|etudiant|alumno|estudiante")
SURNAMES = {"first", "given", "middle", "last", "family"}
CODE = re.compile(r"[\d@]")  # in a number, an ID or an address, and seldom in a name


NO_HEADER = Row(0, [])


class Columns(NamedTuple):
    header: Row
    export: Export | None
    names: list[int]
    ids: list[int]
    keys: list[int]  # the IDs that the teacher chose


def find_columns(header: Row, body: list[Row], name: str | None, key: str | None) -> Columns:
    export = _export(header)
    table = header if len(header.filled) > 1 else NO_HEADER  # one cell may be a title
    if name is None:
        names = _name_columns(table, body, export)
    else:
        names = _given_columns(name, "--name-column", header, body)
    keys = [] if key is None else _given_columns(key, "--id-column", header, body)
    usual = [cell for cell in table.cells if ID.fullmatch(bare(cell))]
    ids = [*export.ids, *usual] if export else usual
    return Columns(table, export, names, columns_under(ids, table) + keys, keys)


@lru_cache(maxsize=1024)
def bare(heading: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", heading.lower())))


def part_of_name(heading: str) -> str | None:
    """
    >>> [part_of_name(heading) for heading in ["Student's name", "Prénom", "last_name", "Username"]]
    ['whole', 'first', 'last', None]
    """
    letters = re.sub(f"(of)?{STUDENT}|^preferred", "", bare(heading)).replace("names", "name")
    parts = (part for part, pattern in PARTS.items() if re.fullmatch(pattern, letters))
    return next(parts, None) if bare(heading) else None


def is_headings(row: Row, given: Iterable[str] = ()) -> bool:
    """Whether a row has a heading for the names, or one that the teacher gave, and no data."""
    if any("@" in cell or cell.isdecimal() for cell in row.cells):
        return False
    if len(row.filled) == 2 and row.filled[0].endswith(":") and not row.filled[1].endswith(":"):
        return False  # as in "Name:" and "Linear Algebra"
    names = [bare(cell) for cell in row.cells if part_of_name(cell)]
    has_second = len(names) > 1 or any(ID.fullmatch(bare(cell)) for cell in row.cells)

    def needs_a_second(name: str) -> bool:
        is_role_beside_others = bool(ROLE.fullmatch(name)) and len(row.filled) > 1
        return name in SURNAMES or is_role_beside_others

    has_given = any(cell.casefold() in given for cell in row.filled)
    is_known = has_given or _export(row) is not None
    return is_known or any(has_second or not needs_a_second(name) for name in names)


def columns_under(headings: Iterable[str], header: Row) -> list[int]:
    found = list(map(bare, header.cells))
    return [found.index(heading) for heading in map(bare, headings) if heading in found]


def _export(header: Row) -> Export | None:
    for export in EXPORTS:
        if all(columns_under(heading.split("|"), header) for heading in export.headings):
            return export
    return None


def _name_columns(header: Row, body: list[Row], export: Export | None) -> list[int]:
    """Those with a name's headings, or else the only column of words."""
    width = max(len(row.cells) for row in [header, *body])
    headed = columns_under(export.names, header) if export else range(len(header.cells))
    if export and not headed and (stand_ins := columns_under(export.stand_ins, header)):
        return stand_ins[:1]
    whole, first, middle, last = (
        [column for column in headed if part_of_name(header.cells[column]) == part]
        for part in PARTS
    )
    # With no headings, the first line may be a title, or headings that we do not know.
    sample = body[1:] if len(body) > 2 and not header.cells else body
    values = [[row.cell(column) for row in sample if row.cell(column)] for column in range(width)]
    wordy = [column for column in range(width) if mostly(map(_could_be_name, values[column]))]
    if len(whole) > 1 or first or last:
        whole = [column for column in whole if column in wordy]  # "Student" may head their numbers
    part = first + last
    if len(whole) == len(part) == 1:
        # Beside one part of a name, "Name" is the other part, unless it holds both.
        holds_both = mostly(row.cell(part[0]) in row.cell(whole[0]) for row in body)
        if holds_both:
            return whole
        return (first or whole) + middle + (last or whole)
    if len(whole) == 1:
        return whole
    if len(first) == len(last) == 1:
        return first + middle + last
    for columns in (wordy, [column for column in range(width) if values[column]]):
        if len(columns) == 1:
            return columns
    raise ValueError(
        f"The name column is unclear: choose from {_listing(header, body)} with --name-column, as "
        "in 2, or 2,1 to join two."
    )


def _could_be_name(cell: str) -> bool:
    return len(cell) > 1 and not CODE.search(cell)


def _given_columns(wanted: str, option: str, header: Row, body: list[Row]) -> list[int]:
    """Columns by their headings, or by their numbers from 1."""
    headings, columns = [cell.casefold() for cell in header.cells], []
    width = max(len(row.cells) for row in [header, *body])
    for part in [wanted] if wanted.casefold() in headings else map(str.strip, wanted.split(",")):
        if part and headings.count(part.casefold()) == 1:
            columns.append(headings.index(part.casefold()))
        elif part in map(str, range(1, width + 1)):
            columns.append(int(part) - 1)
        else:
            raise ValueError(
                f"No one column is called {part!r}: give {option} a number from "
                f"{_listing(header, body)}."
            )
    return columns


def mostly(truths: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if truth else -1 for truth in truths) > 0


def _listing(header: Row, body: list[Row]) -> str:
    cells = max([header, *body], key=lambda row: len(row.cells)).cells
    shown = [f"{number} ({cell[:24]!r})" for number, cell in enumerate(cells[:12], 1)]
    return ", ".join(shown) + (f", and on to {len(cells)}" if len(cells) > 12 else "")
