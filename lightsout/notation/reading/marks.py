"""What each cell means.

field    what stands between two delimiters of a line: a cell, a label or a run
cell     the text of one square
run      several cells with nothing between them, such as .X.X
mark     a text that a cell holds, such as X, 0 or "off"
meaning  a mark's number: 0 for dark, 1 for lit, and more for other colours
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from statistics import mode
from typing import NamedTuple

from ..names import column_name
from ..refusals import Refusal

LIT = {*"x*×✓✔✗✘💡🟨🟡ty", "on", "true", "yes", "lit"}
DARK = {*".-_·・–—−fn", "off", "false", "no", "dark", "unlit"}
EMPTY = {"", "nan"}
# Each of these is lit in one published source and dark in another. Beside a mark that is surely
# dark it must be the lit one; anywhere else we ask.
EITHER = set("#o@+●○•◯■□█▓░⬛⬜⚫⚪")
HOLE = "_"
DELIMITERS = "\t|&,;"
USE_X = "write X for lit and . for dark"

INVISIBLE = re.compile("[\ufeff\ufe0e\ufe0f\u200b\x1a]")
NUMBER = re.compile(r"-?(1?[0-9])(\.[0-9]*)?(e[-+]?0{1,2}[01])?")  # 1, -1, 1.0 or 1.000e+00
RUN_LIKE_A_NUMBER = re.compile(r"[-.\d]{2,}")  # alone on a line, 1.0 is three squares
SEVERAL_SQUARES = re.compile(r"[-.\dXx ]+")
MEANS = r" ?(?:=|:|means|is) ?(?:\w+ light is )?"
REVERSED_LEGEND = re.compile(
    rf"(?<!\w)([0.-]{MEANS}(on|lit)"  # "0 means lit"
    rf"|[1x*]{MEANS}(off|dark)"  # "X = off"
    r"|on ?= ?0|off ?= ?1)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False, slots=True)
class Row:
    """A line, or a part of one, that may be a row. Two with the same text are not equal."""

    line: int  # from 1
    text: str
    fields: list[str]

    def with_fields(self, fields: list[str]) -> "Row":
        return Row(self.line, self.text, fields)


def normalised(text: str) -> str:
    """With ordinary characters for their wide and fancy forms, and with no invisible ones."""
    return INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


class Marks:
    """The marks of one text, with the number of states and the lit mark if the user named it.

    >>> marks = Marks(2, None, [])
    >>> marks.cells([".X."]), marks.cells(["off"]), marks.cells(["1.0", "0.0"])
    (['.', 'X', '.'], ['off'], ['1.0', '0.0'])
    """

    def __init__(self, states: int, on: str | None, lines: list[str]) -> None:
        if on is not None and (not isinstance(on, str) or normalised(on).strip() in DELIMITERS):
            raise ValueError(f"The lit mark cannot be {on!r:.20}: {USE_X}, or use another mark.")
        self.states = states
        self.on = normalised(on).strip() if on else None
        self._known = LIT | DARK | EMPTY | EITHER
        text = "\n".join(lines)
        if self.on:
            self._known |= {self.on.lower(), *_likely_marks(text, self.on)}
        elif legend := REVERSED_LEGEND.search(text):
            raise Refusal(f"A note says {legend[0]!r}, against the usual marks", USE_X, "on")

    def is_cell(self, field: str) -> bool:
        """Whether a field is one square. 0110 is four, and 10 is two unless there are 11 states."""
        field = field.strip().lower()
        if field in self._known:
            return True
        is_run = field.isdigit() and len(field) > 1 and self.states <= 10
        return bool(NUMBER.fullmatch(field)) and not is_run

    def are_marks(self, word: str) -> bool:
        """Whether a word is one cell or a run."""
        is_run = all(mark in self._known or mark in "0123456789/" for mark in set(word.lower()))
        return is_run or self.is_cell(word)

    def is_valid(self, cell: str) -> bool:
        """Whether a square could hold this."""
        return cell.lower() in self._known or _number(cell) in range(self.states)

    def cells(self, fields: list[str]) -> list[str]:
        """The squares of a row, which is either one run or has a field for each square."""
        if len(fields) != 1:
            return fields
        [field] = fields
        if self.states > 10 and field.isdigit():
            return fields
        if self.is_cell(field) and not RUN_LIKE_A_NUMBER.fullmatch(field):
            return fields
        return list(field)

    def used(self, rows: list[Row]) -> set[str]:
        """The different marks in those rows."""
        return set[str]().union(*(self.cells(row.fields) for row in rows))

    def width(self, rows: list[Row]) -> int:
        """The commonest number of squares in a row."""
        return mode(len(self.cells(row.fields)) for row in rows)

    def spells_out_dark(self, rows: list[Row]) -> bool:
        """Whether dark squares have a mark, and are not just left empty."""
        # After an empty corner, the first row and column may be labels, in which 0 is no mark.
        has_empty_corner = bool(rows) and rows[0].fields[:1] == [""]
        start = 1 if has_empty_corner else 0
        cells = set[str]().union(*(self.cells(row.fields)[start:] for row in rows[start:]))
        return any(cell.lower() in DARK or _number(cell) == 0 for cell in cells)

    def could_be_colours(self, cells: set[str]) -> bool:
        """Whether these are what someone types who gives each colour a letter or a word.

        >>> marks = Marks(3, None, [])
        >>> [marks.could_be_colours(set(text)) for text in ("RGB", "Y.", "YN", "X.", "01")]
        [True, True, False, False, False]
        """
        lower_case = {cell.lower() for cell in cells}
        letters = {cell for cell in lower_case if cell.isalpha()}
        if self.on or not lower_case - letters <= DARK | {"0"}:
            return False
        if lower_case == {"y", "n"}:  # yes and no
            return False
        return letters.isdisjoint(LIT - {"y"})  # Y may be yellow

    def values(self, rows: list[Row]) -> list[list[int]]:
        """The meaning of each square. A refusal names the first square that has none."""
        rows = [row.with_fields(self.cells(row.fields)) for row in rows]
        counts = Counter(cell for row in rows for cell in row.fields)
        meanings = _named_meanings(counts, self.on) if self.on else _usual_meanings(set(counts))
        if len(meanings) < len(counts):
            raise self._refusal(meanings, rows)
        require_rectangle([len(row.fields) for row in rows], [row.line for row in rows])
        _require_one_mark_for_each_state(counts, meanings, rows)
        return [[meanings[cell] for cell in row.fields] for row in rows]

    def _refusal(self, meanings: dict[str, int], rows: list[Row]) -> ValueError:
        """The likeliest reason that some mark has no meaning."""
        used = self.used(rows)
        square, cell, on_line = _first_place(used - meanings.keys(), rows)
        found = f"{square} holds {cell!r:.20}{on_line}"

        lower_case = {mark.lower() for mark in used}
        has_three_colours = len(lower_case - {"on", "off"}) > 2
        if len(rows) > 1 and has_three_colours and all(map(str.isalpha, lower_case)):
            return ValueError(f"{found}, but colours cannot be letters: number them from 0.")
        if cell.lower() in EMPTY:
            dark_marks = {mark for mark, meaning in meanings.items() if meaning == 0}
            dark = _first_place(dark_marks, rows)
            return ValueError(
                f"{square} is empty, though dark is {dark.cell!r:.20}{dark.on_line}: mark every "
                "square, or remove a line that is no row."
            )
        if len(cell) > 1 and not self.is_cell(cell) and SEVERAL_SQUARES.fullmatch(cell):
            return ValueError(f"{found}, which is several squares: put just one row on each line.")
        if self.on or (len(cell) > 1 and meanings):
            return ValueError(f"{found}, which is neither lit nor dark: mend it, or remove a note.")
        return Refusal(f"{found}, which could be lit or dark", USE_X, "on")


def _likely_marks(text: str, on: str) -> set[str]:
    """The dark mark may be anything, but it is repeated, and is a word if the lit one is."""
    word_or_character = r"\w+" if len(on) > 1 else r"[^\s,;|&]"
    counts = Counter(re.findall(word_or_character, text.lower()))
    return {mark for mark, count in counts.most_common(3) if count > 2}


def _named_meanings(counts: Counter[str], on: str) -> dict[str, int]:
    """The mark `on` is lit, and the commonest other one is dark. So is a hole.

    >>> _named_meanings(Counter("RGGB_"), "r")
    {'R': 1, 'G': 0, '_': 0}
    """
    differ_only_in_case = len(counts) == 2 and set(counts) == {on.lower(), on.upper()}
    fold = str if differ_only_in_case else str.lower
    lit = fold(on)
    commonest_first = (fold(mark) for mark, _ in counts.most_common())
    dark = next((mark for mark in commonest_first if mark not in (lit, HOLE)), "")
    return {mark: int(fold(mark) == lit) for mark in counts if fold(mark) in (lit, dark, HOLE)}


def _usual_meanings(marks: set[str]) -> dict[str, int]:
    """The meanings that go without saying. A mark that has none is left out.

    >>> sorted(_usual_meanings({"#", "."}).items()), _usual_meanings({"#", "O"})
    ([('#', 1), ('.', 0)], {})
    """
    meanings = {}
    for mark in marks:
        if mark.lower() in LIT:
            meanings[mark] = 1
        elif mark.lower() in DARK:
            meanings[mark] = 0
        elif (number := _number(mark)) is not None:
            meanings[mark] = number
    if 0 not in meanings.values():
        meanings |= {mark: 0 for mark in marks if mark.lower() in EMPTY}

    either = {mark.lower() for mark in marks} & EITHER
    all_others_are_dark = set(meanings.values()) == {0}
    is_mistyped_zero = either == {"o"} and "0" in marks
    if len(either) == 1 and all_others_are_dark and not is_mistyped_zero:
        meanings |= {mark: 1 for mark in marks if mark.lower() in either}
    return meanings


def _require_one_mark_for_each_state(
    counts: Counter[str], meanings: dict[str, int], rows: list[Row]
) -> None:
    """Of two marks for one state, one is likely to be a tick, a bullet or a frame."""
    commonest_first = [mark for mark, _ in counts.most_common() if mark != HOLE]
    for meaning, state in enumerate(["dark", "lit"]):
        marks = [mark for mark in commonest_first if meanings[mark] == meaning]
        # 1 and 1.0 are one mark, and so are x and X.
        different = {mark.lower() if _number(mark) is None else meaning for mark in marks}
        if len(different) > 1:
            common, rare = marks[0], marks[-1]
            square, _, on_line = _first_place({rare}, rows)
            cause = f"Both {common!r} and {rare!r} (at {square}{on_line}) usually mean {state}"
            raise Refusal(cause, "use one mark for each state", "on")


class _Place(NamedTuple):
    square: str
    cell: str
    on_line: str  # " on line 3", or nothing if the board is all on line 1


def _first_place(marks: set[str], rows: list[Row]) -> _Place:
    """Where one of those marks first stands."""
    r, row = next((r, row) for r, row in enumerate(rows) if not marks.isdisjoint(row.fields))
    c, cell = next((c, cell) for c, cell in enumerate(row.fields) if cell in marks)
    on_line = f" on line {row.line}" if rows[-1].line > 1 else ""
    return _Place(f"{column_name(c)}{r + 1}", cell, on_line)


def require_rectangle(lengths: list[int], lines: list[int] | None = None) -> None:
    usual = mode(lengths)
    for r, length in enumerate(lengths):
        if length != usual:
            on_line = f" on line {lines[r]}" if lines and lines[-1] > 1 else ""
            raise ValueError(
                f"All rows must be equally long, but{on_line} row {r + 1} has {length} where row "
                f"{lengths.index(usual) + 1} has {usual}."
            )


def _number(cell: str) -> int | None:
    is_whole = NUMBER.fullmatch(cell.lower()) and float(cell).is_integer()
    return int(float(cell)) if is_whole else None
