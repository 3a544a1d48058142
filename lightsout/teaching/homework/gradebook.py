"""The marks, as a table that the roster's own system will import without harm."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from ..ids import whole_id
from ..rosters import Roster, name_with_id
from ..rosters.columns import columns_under
from ..rosters.tables import csv_text
from .importers import IMPORTERS, Importer
from .totals import points


class Gradebook:
    def __init__(self, roster: Roster, title: str, most: int, column: str | None) -> None:
        """The assignment is in the roster's `column`, or else in the one named for its title."""
        self._roster, self._title, self._most = roster, column or title, most
        self._importer = IMPORTERS.get(roster.system or "", Importer())
        self._column = self._find_column()
        if column and self._column is None:
            raise ValueError(f"The roster has no column {column!r}: give --column its heading.")
        self.stated_scale = next(filter(None, self._stated_scales()), None)
        self.out_of, self._reason = self._scale()

    @property
    def heading(self) -> str:
        if self._column is None:
            return self._importer.new_heading.format(self._title)
        return self._roster.columns.header.cells[self._column]

    @property
    def sets_the_scale(self) -> bool:
        """Whether the first import would fix what the assignment is out of, for all later ones."""
        return self._column is None and bool(self._importer.points_row or self._importer.last)

    def require_a_scale(self) -> None:
        """For an assignment that exists, in an export that has lost the row that says so."""
        if (
            self._column is not None
            and self._importer.points_row
            and not any(scale is not None for scale in self._stated_scales())
        ):
            raise ValueError(
                f"The roster does not say what {self.heading!r} is out of: export it again, or "
                "give --out-of."
            )

    def put_out_of(self, out_of: Fraction, reason: str) -> None:
        self.out_of, self._reason = out_of, reason

    def mark(self, total: Fraction) -> str:
        return points(total * self.out_of / self._most)

    def about(self) -> list[str]:
        """Which scale and column the marks are in, and what to do with them."""
        sentences = [f"The gradebook's marks are out of {points(self.out_of)}{self._reason}."]
        if self._column is not None and self._roster.system:
            sentences.append(f"They are under the roster's heading {self.heading!r}.")
        elif new_item := self._importer.new_item.format(most=points(self.out_of)):
            sentences.append(
                f"The roster has no column for {self._title!r}: {new_item}. If the assignment "
                "exists, export the roster again, or name its column with --column."
            )
        return [*sentences, *filter(None, [self._importer.how])]

    def content(self, totals: Mapping[int, Fraction]) -> bytes:
        """`totals` are by line in the roster. An empty cell would erase a mark, so none is."""
        importer, columns = self._importer, self._identity_columns()
        rows = [[*columns, self.heading, *importer.last[:1]]]
        if importer.points_row:
            rows.append([importer.points_row, *[""] * (len(columns) - 1), points(self.out_of)])
        for line, total in totals.items():
            cells = ["" if c is None else self._roster.rows[line].cell(c) for c in columns.values()]
            rows.append([*map(whole_id, cells), self.mark(total), *importer.last[1:]])
        return csv_text(rows).encode()  # with a byte-order mark, Canvas would miss a first LastName

    def problems(self, totals: Mapping[int, Fraction]) -> Iterator[str]:
        for student in [each for each in self._roster.students if each.line in totals]:
            old = "" if self._column is None else self._roster.rows[student.line].cell(self._column)
            new = self.mark(totals[student.line])
            is_mark = _number(old) is not None or old.upper() == "EX"
            if is_mark and _number(old) != _number(new):
                yield f"{name_with_id(student)} has {old} in the roster: an import makes it {new}."
        ignored = self._importer.ignored and re.search(self._importer.ignored, self.heading)
        if ignored:
            yield f"{self._roster.system} ignores a column with {ignored[0]!r} in it: rename it."

    def _matches(self, pattern: str) -> dict[int, re.Match[str]]:
        pattern = pattern.replace("{}", re.escape(_squeezed(self._title)))
        found = (re.fullmatch(pattern, _squeezed(c)) for c in self._roster.columns.header.cells)
        return {column: each for column, each in enumerate(found) if each}

    def _find_column(self) -> int | None:
        taken = {*self._roster.columns.names, *self._roster.columns.ids}
        found = list((self._matches(self._importer.heading) or self._matches("{}")).keys() - taken)
        if len(found) > 1:
            either = " and ".join(repr(self._roster.columns.header.cells[c]) for c in found[:3])
            raise ValueError(f"The roster has both {either}: give --column the right heading.")
        return next(iter(found), None)

    def _scale(self) -> tuple[Fraction, str]:
        if self.stated_scale:
            return self.stated_scale, ", as the roster says"
        system, default = self._roster.system, self._importer.default_most
        doubt = ": the roster does not say, so if the assignment is out of another, give --out-of"
        if default:
            return Fraction(default), f", which is {system}'s default{doubt}"
        return Fraction(self._most), doubt if self._column is not None and system else ""

    def _stated_scales(self) -> Iterator[Fraction | None]:
        roster, importer, column = self._roster, self._importer, self._column
        rows = [roster.rows[student.line] for student in roster.students]
        for stating in columns_under(importer.most_headings, roster.columns.header):
            yield _number(rows[0].cell(stating))
        if column is None:
            return
        heading = _squeezed(roster.columns.header.cells[column])
        if (
            found := re.fullmatch(importer.heading.replace("{}", ".*?"), heading)
        ) and found.groups():
            yield _number(found[1] or "")
        for row, _ in roster.skipped:
            if importer.points_row and importer.points_row.strip() in row.cells:
                yield _number(row.cell(column))
        for other in self._matches(importer.percentage) if importer.percentage else ():
            pairs = [(_number(row.cell(other)) or 0, _number(row.cell(column))) for row in rows]
            share, mark = max(pairs, key=lambda pair: pair[0])
            yield round(100 * mark / share, 1) if share and mark else None

    def _identity_columns(self) -> dict[str, int | None]:
        found, columns = self._roster.columns, dict[str, int | None]()
        for column in [] if self._importer.columns else sorted({*found.names, *found.ids}):
            heading = found.header.cell(column) or ("Name" if column in found.names else "ID")
            columns[f"{heading} {column + 1}" if heading in columns else heading] = column
        for names in (each.split("|") for each in self._importer.columns):
            under = columns_under(names, found.header)
            if under or names[0] in self._importer.required:
                columns[names[0]] = next(iter(under), None)
        return columns


def _squeezed(heading: str) -> str:
    return "".join(heading.casefold().split())


def _number(cell: str) -> Fraction | None:
    """No export has three decimal places after a comma, so those are thousands.

    >>> [str(_number(cell)) for cell in ["7,50", "1,000.00", "2,000", "80.00 %", "-"]]
    ['15/2', '1000', '2000', '80', 'None']
    """
    plain = re.sub(r",(?=\d{3}\b)", "", cell.rstrip(" %")).replace(",", ".")
    return Fraction(plain) if re.fullmatch(r"\d{1,9}(\.\d+)?", plain) else None
