"""Whose work each file is. Whatever leaves a student with no mark is a problem, with their name."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rosters import Student
from ..rosters.columns import bare
from .assignments import LONGEST_PROOF, Assignment, same_id
from .notebook import Work


class HandedIn(NamedTuple):
    file: str
    id: str
    answers: dict[int, str]


@dataclass
class Matches:
    work: dict[int, HandedIn] = field(default_factory=dict)  # by the student's line in the roster
    problems: list[str] = field(default_factory=list)


def name_with_id(student: Student) -> str:
    """With an ID, since there may be a namesake."""
    shown = student.key or next(filter(None, student.ids.values()), f"line {student.line}")
    return f"{student.name} ({shown})"


def match(
    assignment: Assignment, students: list[Student], files: Iterable[tuple[str, Work | str]]
) -> Matches:
    finder = _StudentFinder(students)
    found: dict[int, list[HandedIn]] = defaultdict(list)  # by line in the roster
    matches = Matches()
    for name, work in files:
        try:
            student = finder.find(_id_in(work, assignment), name)
        except ValueError as fault:
            matches.problems.append(f"{name} {fault}. Not marked.")
            continue
        assert isinstance(work, Work)
        answers = {n: work.answer(n)[:LONGEST_PROOF] for n in assignment.numbers}
        found[student.line].append(HandedIn(name, work.ids[0], answers))
        matches.problems += [
            f"{name_with_id(student)}: {name} {d}." for d in _doubts(work, assignment)
        ]
    for student in students:
        files_of = found[student.line]
        versions = {(same_id(each.id), *each.answers.values()) for each in files_of}
        names = ", ".join(each.file for each in files_of)
        if len(versions) == 1:
            matches.work[student.line] = files_of[0]
        if not files_of:
            matches.problems.append(
                f"{name_with_id(student)} is missing: no file could be marked as theirs."
            )
        elif len(files_of) > 1:
            outcome = "They differ, so there is no mark: remove all but one, and mark again."
            outcome = "They agree, and are marked once." if len(versions) == 1 else outcome
            matches.problems.append(
                f"{name_with_id(student)} has {len(files_of)} files: {names}. {outcome}"
            )
    return matches


def ids_of(student: Student) -> list[str]:
    """Any of a student's IDs will do, unless the teacher chose one. With none, their name will."""
    if student.key:
        return [student.key]
    return [each for each in student.ids.values() if each] or [student.name]


class _StudentFinder:
    """The ID decides. But a learning system names each file for its sender, and that must agree."""

    def __init__(self, students: list[Student]) -> None:
        self._by_id, self._by_name = defaultdict(list), defaultdict(list)
        for student in students:
            for each in set(map(same_id, ids_of(student))):
                self._by_id[each].append(student)
            words = _words(student.name)
            if len(words) < 2:  # one word could be in a file's name by chance
                continue
            for start in range(len(words)):  # the family name may come first or last
                rotated = words[start:] + words[:start]
                self._by_name["".join(rotated)].append(student)

    def find(self, typed: str, file: str) -> Student:
        mend = "add that ID to their row of the roster, in a new column headed User ID"
        if not (students := self._by_id.get(same_id(typed), [])):
            raise ValueError(f"has the unknown ID {typed!r}: if you know whose it is, {mend}")
        senders = self._named_in(file)
        agreed = [student for student in students if student in senders]
        if senders and not agreed:
            raise ValueError(
                f"has the ID of {name_with_id(students[0])}, but is named for "
                f"{name_with_id(senders[0])}: if its name is right, {mend}, and if not, rename it"
            )
        students = agreed or students
        if len(students) > 1:
            either = " or ".join(map(name_with_id, students[:3]))
            raise ValueError(f"has the ID {typed!r}, which could be {either}: give --id-column")
        return students[0]

    def _named_in(self, file: str) -> list[Student]:
        """The students whose whole name is a run of up to six words in a file's name."""
        words = _words(file)
        runs = ("".join(words[i : i + n]) for i in range(len(words)) for n in range(1, 7))
        return [student for run in runs for student in self._by_name.get(run, [])]


def _words(text: str) -> list[str]:
    return [*filter(None, map(bare, re.split(r"[\s_,./\\-]", text)))]


def _id_in(work: Work | str, assignment: Assignment) -> str:
    if isinstance(work, str):
        raise ValueError(work)
    whose = f", with the ID {work.ids[0]!r}" if work.ids else ""
    if work.assignment.title != assignment.title:
        raise ValueError(f"is the wrong homework, {work.assignment.title!r}{whose}")
    if work.assignment.skills != assignment.skills:
        raise ValueError(f"is the wrong homework: it has this title but other skills{whose}")
    if not work.ids:
        raise ValueError("has no ID in it")
    if len(set(map(same_id, work.ids))) > 1:
        raise ValueError(f"has more than one ID in it: {', '.join(map(repr, work.ids[:3]))}")
    return work.ids[0]


def _doubts(work: Work, assignment: Assignment) -> list[str]:
    """Reasons to look at a file that has been marked."""
    doubts = []
    for number in assignment.numbers:
        if number not in work.answers:
            doubts.append(f"has lost the %%answer line of question {number}, which counts as blank")
        elif len(set(filter(None, work.answers[number]))) > 1:
            doubts.append(f"has several answers to question {number}, and the last is marked")
        elif len(work.answer(number)) > LONGEST_PROOF:
            doubts.append(f"has over {LONGEST_PROOF:,} characters in answer {number}, which is cut")
    if not any(map(work.answer, assignment.numbers)):
        doubts.append("has no answers in it, and scores 0: was it saved?")
    return doubts
