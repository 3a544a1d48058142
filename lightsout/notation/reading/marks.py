"""What each cell means."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from statistics import mode

from ..names import column_name
from ..refusals import Refusal

LIT = {*"x*×✓✔✗✘💡🟨🟡ty", "on", "true", "yes", "lit"}
DARK = {*".-_·・–—−fn", "off", "false", "no", "dark", "unlit"}
EMPTY = {"", "nan"}
# Each of these is lit in one published source and dark in another. Beside a mark that is surely
# dark it must be the lit one; anywhere else we ask.
EITHER = set("#o@+●○•◯■□█▓░⬛⬜⚫⚪")
DELIMITERS = "\t|&,;"
NUMBER = re.compile(r"-?(1?[0-9])(\.[0-9]*)?(e[-+]?0{1,2}[01])?")
IS = r" ?(?:=|:|means|is) ?(?:\w+ light is )?"
LEGEND = re.compile(rf"(?<!\w)([0.-]{IS}(on|lit)|[1x*]{IS}(off|dark)|on ?= ?0|off ?= ?1)\b", re.I)
USE_X = "write X for lit and . for dark"


@dataclass(frozen=True, eq=False, slots=True)
class Row:
    line: int  # from 1
    text: str
    fields: list[str]

    def holding(self, fields: list[str]) -> "Row":
        return Row(self.line, self.text, fields)


def tidy(text: str) -> str:
    return re.sub("[\ufeff\ufe0e\ufe0f\u200b\x1a]", "", unicodedata.normalize("NFKC", text))


class Marks:
    """The marks of one text, with the number of states and the lit mark if the user named it."""

    def __init__(self, states: int, on: str | None, lines: list[str]) -> None:
        if on is not None and (not isinstance(on, str) or tidy(on).strip() in DELIMITERS):
            raise ValueError(f"The lit mark cannot be {on!r:.20}: {USE_X}, or use another mark.")
        self.states, self.on = states, on and tidy(on).strip()
        self._known, text = LIT | DARK | EMPTY | EITHER, "\n".join(lines)
        if self.on:
            # The dark mark may be anything, but it will be like the lit one, and repeated.
            seen = Counter(re.findall(r"\w+" if len(self.on) > 1 else r"[^\s,;|&]", text.lower()))
            self._known |= {self.on.lower(), *(m for m, count in seen.most_common(3) if count > 2)}
        elif legend := LEGEND.search(text):
            raise Refusal(f"A note says {legend[0]!r}, against the usual marks", USE_X, "on")

    def is_cell(self, field: str) -> bool:
        """Whether a field is one square. 0110 is four, and so is 10 unless there are 11 states."""
        field = field.strip().lower()
        is_run = field.isdigit() and len(field) > 1 and self.states <= 10
        return field in self._known or (bool(NUMBER.fullmatch(field)) and not is_run)

    def are_marks(self, word: str) -> bool:
        """Whether a word is one mark, or several written without spaces."""
        is_run = all(mark in self._known or mark in "0123456789/" for mark in set(word.lower()))
        return is_run or self.is_cell(word)

    def is_valid(self, cell: str) -> bool:
        return cell.lower() in self._known or _number(cell) in range(self.states)

    def cells(self, fields: list[str]) -> list[str]:
        """The squares of a row, which is either one run or has a field for each square."""
        if len(fields) != 1:
            return fields
        is_whole = self.is_cell(fields[0]) and not re.fullmatch(r"[-.\d]{2,}", fields[0])
        return fields if is_whole or (self.states > 10 and fields[0].isdigit()) else list(fields[0])

    def used(self, rows: list[Row]) -> set[str]:
        return set[str]().union(*(self.cells(row.fields) for row in rows))

    def width(self, rows: list[Row]) -> int:
        return mode(len(self.cells(row.fields)) for row in rows)

    def spells_out_dark(self, rows: list[Row]) -> bool:
        """Whether dark squares have a mark, judging by squares that cannot be labels."""
        skip = int(bool(rows) and rows[0].fields[:1] == [""])
        cells = set[str]().union(*(self.cells(row.fields)[skip:] for row in rows[skip:]))
        return any(cell.lower() in DARK or _number(cell) == 0 for cell in cells)

    def values(self, rows: list[Row]) -> list[list[int]]:
        rows = [row.holding(self.cells(row.fields)) for row in rows]
        counts = Counter(cell for row in rows for cell in row.fields)
        meanings = self._named(counts) if self.on else _usual(set(counts))
        if len(meanings) < len(counts):
            raise self._refusal(meanings, rows)
        require_rectangle([len(row.fields) for row in rows], [row.line for row in rows])
        for value, state in enumerate(["dark", "lit"]):
            # Of two marks for one state, one is a tick, a bullet or a frame. But _ may be a hole.
            marks = [m for m, _ in counts.most_common() if meanings[m] == value and m != "_"]
            if len({value if _number(m) is not None else m.lower() for m in marks}) > 1:
                line, square, rare = _find({marks[-1]}, rows)
                cause = f"Both {marks[0]!r} and {rare!r} (at {square}{line}) usually mean {state}"
                raise Refusal(cause, "use one mark for each state", "on")
        return [[meanings[cell] for cell in row.fields] for row in rows]

    def _named(self, counts: Counter[str]) -> dict[str, int]:
        """The named mark is lit, and the commonest other one is dark. So is _, a hole."""
        on = self.on or ""
        fold = str if len(counts) == 2 and set(counts) == {on.lower(), on.upper()} else str.lower
        dark = next(
            (fold(m) for m, _ in counts.most_common() if fold(m) not in (fold(on), "_")), ""
        )
        return {m: int(fold(m) == fold(on)) for m in counts if fold(m) in (fold(on), dark, "_")}

    def _refusal(self, meanings: dict[str, int], rows: list[Row]) -> ValueError:
        strangers = self.used(rows) - meanings.keys()
        line, square, cell = _find(strangers, rows)
        found, marks = f"{square} holds {cell!r:.20}{line}", set(map(str.lower, self.used(rows)))
        if rows[1:] and len(marks - {"on", "off"}) > 2 and all(map(str.isalpha, marks)):
            return ValueError(f"{found}, but colours cannot be letters: number them from 0.")
        if cell.lower() in EMPTY:
            line, _, dark = _find({mark for mark in meanings if not meanings[mark]}, rows)
            way = "mark every square, or remove a line that is no row"
            return ValueError(f"{square} is empty, though dark is {dark!r:.20}{line}: {way}.")
        if len(cell) > 1 and not self.is_cell(cell) and re.fullmatch(r"[-.\dXx ]+", cell):
            return ValueError(f"{found}, which is several squares: put just one row on each line.")
        if self.on or (len(cell) > 1 and meanings):
            return ValueError(f"{found}, which is neither lit nor dark: mend it, or remove a note.")
        return Refusal(f"{found}, which could be lit or dark", USE_X, "on")


def _usual(marks: set[str]) -> dict[str, int]:
    meanings = {mark: int(mark.lower() in LIT) for mark in marks if mark.lower() in LIT | DARK}
    meanings |= {mark: number for mark in marks if (number := _number(mark)) is not None}
    if 0 not in meanings.values():
        meanings |= {mark: 0 for mark in marks if mark.lower() in EMPTY}
    either = {mark.lower() for mark in marks} & EITHER
    is_mistyped_zero = either == {"o"} and "0" in marks
    if len(either) == 1 and set(meanings.values()) == {0} and not is_mistyped_zero:
        meanings |= {mark: 1 for mark in marks if mark.lower() in either}
    return meanings


def _find(marks: set[str], rows: list[Row]) -> tuple[str, str, str]:
    """The first of those marks: its line in words if the text has several, its square, and it."""
    r, row = next((r, row) for r, row in enumerate(rows) if not marks.isdisjoint(row.fields))
    c, cell = next((c, cell) for c, cell in enumerate(row.fields) if cell in marks)
    return f" on line {row.line}" if rows[-1].line > 1 else "", f"{column_name(c)}{r + 1}", cell


def require_rectangle(lengths: list[int], lines: list[int] | None = None) -> None:
    usual = mode(lengths)
    for r, length in enumerate(lengths):
        if length != usual:
            line = f" on line {lines[r]}" if lines and lines[-1] > 1 else ""
            raise ValueError(
                f"All rows must be equally long, but{line} row {r + 1} has {length} where row "
                f"{lengths.index(usual) + 1} has {usual}."
            )


def _number(cell: str) -> int | None:
    is_whole = NUMBER.fullmatch(cell.lower()) and float(cell).is_integer()
    return int(float(cell)) if is_whole else None
