"""The lines that are no rows: titles, remarks and ruled lines.

wordy    a line that reads as words, and not as marks
note     a wordy line that could not be a row, and so may be skipped
grid     the lines that are not wordy, against which the wordy ones are judged
"""

import re
from itertools import groupby

from .marks import Marks, Row

WORD = re.compile(r"[^\s,;|&\"']+")
CAPTION = re.compile(r"==|[=:]\s*$|\S ?= ?\w|^[QP]\d+$")  # "== A ==", "b =", "1 = on", "Q1"
RULE = re.compile(r" *[-+=|:_][-+=|:_ ]*")  # such as +---+ or |:-:|


def without_ruled_lines(rows: list[Row], marks: Marks) -> list[Row]:
    """Dashes are squares, unless the rows have bars and the dashes are not cut up as rows are."""
    barred = [row for row in rows if "|" in row.text and not _is_wordy(row.text, marks)]
    bars = sum(row.text.count("|") for row in barred)
    if bars < 2:
        return rows
    widest = max((row.fields for row in barred), key=len)
    is_table = len(widest) > 1 and len(barred) > 1

    def is_ruled(row: Row) -> bool:
        if not RULE.fullmatch(row.text):
            return False
        if "|" in row.text:  # |---|---| is ruled, but |-|-| is a row
            return is_table and all(len(field) > 1 for field in row.fields)
        is_as_wide_as_a_row = len(marks.cells(row.fields)) == len(marks.cells(widest))
        return "_" in row.text or not is_as_wide_as_a_row

    return [row for row in rows if not is_ruled(row)]


def find_notes(rows: list[Row], marks: Marks) -> set[Row]:
    """
    >>> from .rows import split_rows
    >>> marks = Marks(2, None, [])
    >>> rows = split_rows(["Level 3", "101", "010", "110 is my guess"], marks)
    >>> [row.text for row in find_notes(rows, marks)]
    ['Level 3']
    """
    wordy = {row for row in rows if _is_wordy(row.text, marks)}
    others = [row for row in rows if row not in wordy and any(row.fields)]
    if not wordy or not others:
        return set()
    grid = _Grid(others, marks)
    return {row for row in wordy if not grid.could_have(row)}


def _is_wordy(text: str, marks: Marks) -> bool:
    """
    >>> [_is_wordy(text, Marks(2, None, [])) for text in ("Level 3", "b =", "on off", "ollo")]
    [True, True, False, False]
    """
    words = [word for word in WORD.findall(text) if not marks.are_marks(word)]
    if not words:
        return False
    if CAPTION.search(text):
        return True
    letters = set(filter(str.isalpha, "".join(words).lower())) - set("xo")
    has_letters_without_case = any(letter == letter.upper() for letter in letters)  # as in Chinese
    is_varied = len(letters) >= 3 or has_letters_without_case
    return is_varied and any(map(_is_mostly_letters, words))


def _is_mostly_letters(word: str) -> bool:
    letters = sum(map(str.isalpha, word))
    return letters >= 2 and 2 * letters >= len(word)


class _Grid:
    """What the rows that are not wordy are like."""

    def __init__(self, rows: list[Row], marks: Marks) -> None:
        self.marks = marks
        self.width = marks.width(rows)
        self.typed = marks.used(rows)
        self.used = set(self.typed)  # and every state's number, if the marks are numbers
        self.is_lettered = all(map(str.isalpha, self.used))
        if any(map(str.isdigit, self.used)):
            self.used |= set(map(str, range(marks.states)))

    def could_have(self, row: Row) -> bool:
        """Whether a wordy line could be one of the rows."""
        return (
            self._is_row_of_colours(row)
            or self._is_row_with_remark(row)
            or self._is_mistyped_row(row)
        )

    def _is_row_of_colours(self, row: Row) -> bool:
        """Whether it has a letter or a word for each square, as RGB has above YYY."""
        cells = self.marks.cells(row.fields)
        text = row.text.strip()
        is_title = text[:1].isupper() and text[1:].islower()
        if is_title or len(cells) != self.width:
            return False
        # Above nothing but 0s, words are a title or headings, unless they hold a 0 too.
        is_heading = self.typed == {"0"} and "0" not in cells
        are_colours = self.marks.could_be_colours
        return are_colours(self.typed) and are_colours(set(cells)) and not is_heading

    def _is_row_with_remark(self, row: Row) -> bool:
        """Whether about a row's worth of marks stand together, as in "101 first row"."""
        words = [self.marks.cells([word]) for word in WORD.findall(row.text)]
        stretches = groupby(words, self._are_our_marks)
        lengths = [sum(map(len, stretch)) for are_marks, stretch in stretches if are_marks]
        shortest_row = self.width - 1 if self.width > 3 else self.width
        return max(lengths, default=0) >= max(2, shortest_row)

    def _are_our_marks(self, cells: list[str]) -> bool:
        # A grid of one mark may have its second in the wordy line alone.
        brings_no_third_mark = len(self.used.union(cells)) <= max(2, len(self.used))
        return brings_no_third_mark and all(map(self.marks.is_valid, cells))

    def _is_mistyped_row(self, row: Row) -> bool:
        """Whether enough of its cells are the grid's marks, as in "on ofn off"."""
        cells = self.marks.cells(row.fields)
        if not any(cells[1:]):  # a title in the first cell of a spreadsheet
            return False
        shared = sum(cell in self.used for cell in cells)
        full_length = max(len(cells), self.width)
        if 2 * shared > full_length:
            return True
        if 2 * shared == full_length and len(row.text) == self.width:
            return True
        # Where the marks are letters or words, one in common is enough, unless it is a Title.
        is_title = cells != row.fields and row.text.istitle()
        is_about_as_wide = abs(len(cells) - self.width) <= 1
        return self.is_lettered and shared > 0 and is_about_as_wide and not is_title
