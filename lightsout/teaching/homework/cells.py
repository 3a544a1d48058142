"""Finding the answers in a homework's cells, for both the marker and the student's summary.

An answer is the plain text of a cell, below a magic line. So it is saved wherever a notebook is,
and is read without running anything. A stray is any other text that the student has added.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ...judging.deals import Deal
from ...judging.feedback import shorten
from .assignments import LONGEST_PROOF, Assignment, read_id, written_in

CALL = "lo.homework("
MOST_PARTS, MOST_STRAYS = 1000, 10
LONGEST_KEPT = 2000  # of an answer that is no proof, which is well past what a question reads
# The lines that we wrote. Each starts a part of a cell, since cells can be split and merged.
MARKER = re.compile(
    r"^[ \t]{0,20}(?:%%?(?P<magic>answer|student)(?![a-z])[ \t]*(?P<answer>[0-9]{1,3}\b)?"
    r"|homework\.question\((?P<question>[0-9]{1,3})\)"
    r"|(?P<end>homework\.summary\(\)|## Hand it in(\s{1,9}Run this cell.*)?)"
    r"|## Who you are(\s{1,9}Type the ID.*)?)",
    re.MULTILINE,
)
HEADING = re.compile(r"\A\s*+## ([0-9]{1,3})\. .*")
LABEL = re.compile(r"(?i)\s*+(answer|ans|proof|question|q) ?[0-9]{0,3} ?[:=]")


class Stray(NamedTuple):
    under: int | None  # the number of a question
    is_below: bool  # that question's answer cell
    text: str


@dataclass
class Work:
    """What a notebook holds. A cell can be copied, so there may be several of anything."""

    assignment: Assignment
    ids: list[str] = field(default_factory=list)
    answers: dict[int, list[str]] = field(default_factory=dict)  # of the cells that are there
    strays: list[Stray] = field(default_factory=list)

    def answer(self, number: int) -> str:
        """The last that is not blank."""
        return next(filter(None, reversed(self.answers.get(number, []))), "")

    @property
    def is_blank(self) -> bool:
        return not (self.strays or any(map(self.answer, self.answers)))


def read_cells(
    assignment: Assignment, sources: Iterable[str], posted: Collection[str] = ()
) -> Work:
    """`posted` are the strays of the teacher's copy, such as a hint that they added."""
    work, under, is_below, left = Work(assignment), None, False, LONGEST_PROOF * 50
    for count, (marker, text) in enumerate(_parts(assignment, sources)):
        if count > MOST_PARTS or (left := left - len(text)) < 0:
            raise ValueError(f"is over the limit of {MOST_PARTS:,} cells or a million characters")
        number = marker.get("answer") or marker.get("question")
        if number or marker.get("end"):
            is_new = under != int(number or 0)
            under = int(number) if number and int(number) in assignment.numbers else None
            is_below &= not is_new
        line, _, rest = text.partition("\n")
        if marker.get("magic") == "student":
            work.ids += filter(None, [read_id(line, rest)] if len(work.ids) < MOST_STRAYS else [])
        elif marker.get("magic") and under:
            most = LONGEST_PROOF if assignment.proof(under) else LONGEST_KEPT
            work.answers.setdefault(under, []).append(written_in(line, rest)[: most + 1])
            is_below = True
        elif not (under or work.ids) and re.match(r"(?i)\s*+ID ?:", text):
            work.ids += filter(None, [read_id("", text)])
        elif written_in("", text) and text.strip() not in posted:
            work.strays.append(Stray(under, is_below, text.strip()))
    return work


def _parts(assignment: Assignment, sources: Iterable[str]) -> Iterator[tuple[dict[str, str], str]]:
    """What each of our lines says, with the text from there to the next."""
    for place, source in enumerate(sources):
        source = source[: 2 * LONGEST_PROOF].replace("\r\n", "\n")
        marker: dict[str, str] = {}
        if CALL in source:
            source = source.partition(CALL)[2].partition("\n)")[2]
        elif place == 0 and source.lstrip().startswith("# "):
            continue  # the title, and how to start
        elif (heading := HEADING.match(source)) and _is_ours(heading, assignment):
            marker, source = {"question": heading[1]}, source[heading.end() :]
        done = 0
        for found in MARKER.finditer(source):
            if marker or found.start():
                yield marker, source[done : found.start()]
            marker, done = found.groupdict(), found.end()
        yield marker, source[done:]


def _is_ours(heading: re.Match[str], assignment: Assignment) -> bool:
    """A proof may have numbered headings of its own."""
    number = int(heading[1])
    return number in assignment.numbers and assignment.title_of(number) in heading[0]


class Answers(NamedTuple):
    texts: dict[int, str]  # by number, as they are marked
    unread: list[str]  # the strays that may be an answer, and are not marked
    notes: list[str]  # sentences for both student and teacher


def answers_in(work: Work, student_id: str) -> Answers:
    assignment, texts, has_a_gap = work.assignment, {}, False
    notes, used, rivals = list[str](), set[Stray](), set[Stray]()
    for number in assignment.numbers:
        own, strays = work.answer(number), [each for each in work.strays if each.under == number]
        text, taken = own, list[Stray]()
        if assignment.proof(number):
            text, taken = _proof(own, strays), strays
        elif work.strays:
            question = assignment.question(student_id, number)
            text, taken = _answer(own, strays, question)
            rivals.update(each for each in strays[:MOST_STRAYS] if _is_readable(each, question))
            has_a_gap |= bool(question.unreadable(text))
        texts[number], has_a_gap = text[:LONGEST_PROOF], has_a_gap or not text
        used.update(taken)
        notes += _notes(work, number, text, taken)
    unread = [
        each
        for each in work.strays
        if each not in used and (has_a_gap or each in rivals or LABEL.match(each.text))
    ]
    for under, _, text in unread[:MOST_STRAYS]:
        place = f"under question {under}" if under else "outside the questions"
        notes.append(f"Text {place} is in no %%answer cell, and is not marked: {quoted(text)}")
    if more := len(unread[MOST_STRAYS:]):
        notes.append(f"Nor are {more:,} more such cells marked.")
    return Answers(texts, [each.text[:LONGEST_PROOF] for each in unread[:MOST_STRAYS]], notes)


def _proof(own: str, strays: list[Stray]) -> str:
    above, below = ([s.text for s in strays if s.is_below == side] for side in (False, True))
    return written_in("", "\n\n".join(filter(None, [*above, own, *below])))


def _answer(own: str, strays: list[Stray], question: Deal) -> tuple[str, list[Stray]]:
    """A stray is marked only in place of no answer, or as the rest of one that was cut in two."""
    if not own:
        readable = [each for each in strays[:MOST_STRAYS] if _is_readable(each, question)]
        labelled = [each for each in readable if LABEL.match(each.text)] or readable
        return (written_in("", labelled[0].text), labelled) if len(labelled) == 1 else (own, [])
    below = [each for each in strays if each.is_below]
    whole = "\n".join([own, *(each.text for each in below)])
    is_cut = question.unreadable(own) and not question.unreadable(whole)
    return (whole, below) if is_cut else (own, [])


def _is_readable(stray: Stray, question: Deal) -> bool:
    return not question.unreadable(written_in("", stray.text))


def _notes(work: Work, number: int, text: str, taken: list[Stray]) -> Iterator[str]:
    if taken:
        start = quoted(taken[0].text)
        yield f"Answer {number} is read with text from outside its %%answer cell: {start}"
    elif number not in work.answers:
        yield f"Question {number} has lost its %%answer line, and counts as blank."
    if len(set(filter(None, work.answers.get(number, [])))) > 1:
        yield f"Question {number} has several answers, and only the last is marked."
    if len(text) > LONGEST_PROOF:
        yield f"Answer {number} is cut after {LONGEST_PROOF:,} characters."


def quoted(text: str) -> str:
    return f"“{shorten(' '.join(text[:200].split()), 80)}”"
