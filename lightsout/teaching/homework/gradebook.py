"""The marks, as a table that the roster's own system will import without harm."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from ..ids import whole_id
from ..rosters import Roster, name_with_id
from ..rosters.columns import columns_under
from ..rosters.tables import csv_text
from .importers import IMPORTERS, Importer
from .totals import points


class Gradebook:
    def __init__(
        self, roster: Roster, title: str, most: int, settings: dict[str, Any], asked: str | None
    ) -> None:
        """`settings` are the folder's, and may gain one. `asked` is this run's own --out-of."""
        column = settings.get("column")
        self._roster, self._title, self._most = roster, column or title, most
        self._importer = IMPORTERS.get(roster.system or "", Importer())
        self._column = self._find_column()
        if column and self._column is None:
            raise ValueError(f"The roster has no column {column!r}: give --column its heading.")
        self.out_of, self._reason = self._scale(settings, asked)

    @property
    def heading(self) -> str:
        if self._column is None:
            return self._importer.new_heading.format(self._title)
        return self._roster.columns.header.cells[self._column]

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

    def _columns_like(self, pattern: str) -> list[int]:
        pattern = pattern.replace("{}", re.escape(_squeezed(self._title)))
        headings = enumerate(self._roster.columns.header.cells)
        return [column for column, cell in headings if re.fullmatch(pattern, _squeezed(cell))]

    def _find_column(self) -> int | None:
        taken = {*self._roster.columns.names, *self._roster.columns.ids}
        named = self._columns_like(self._importer.heading) or self._columns_like("{}")
        found = [column for column in named if column not in taken]
        if len(found) > 1:
            either = " and ".join(repr(self._roster.columns.header.cells[c]) for c in found[:3])
            raise ValueError(f"The roster has both {either}: give --column the right heading.")
        return next(iter(found), None)

    def _scale(self, settings: dict[str, Any], asked: str | None) -> tuple[Fraction, str]:
        """What the marks are out of, and why."""
        importer, system, most = self._importer, self._roster.system, Fraction(self._most)
        scales = [scale for scale in self._stated_scales() if scale is not None]
        if stated := next(filter(None, scales), None):
            if Fraction(asked or stated) != stated:
                raise ValueError(
                    f"The roster says that the assignment is out of {points(stated)}: leave out "
                    "--out-of, or change the assignment and export the roster again."
                )
            return stated, ", as the roster says"
        if "out_of" in settings:
            return Fraction(settings["out_of"]), ", as --out-of said"
        if self._column is None and importer.takes_our_points:
            # An import may have made the assignment since then, and a second cannot change it.
            first = Fraction(settings.setdefault("first_out_of", str(most)))
            reason = ", as in the first run: to change that, give --out-of"
            return first, reason if first != most else ""
        if importer.points_row and not scales:  # the export has lost that row
            raise ValueError(
                f"The roster does not say what {self.heading!r} is out of: export it again, or "
                "give --out-of."
            )
        doubt = ": the roster does not say, so if the assignment is out of another, give --out-of"
        if importer.default_most:
            return Fraction(importer.default_most), f", which is {system}'s default{doubt}"
        return most, doubt if self._column is not None and system else ""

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
        for other in self._columns_like(importer.percentage) if importer.percentage else ():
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
