"""Whose work each file is. Whatever leaves a student with no mark is a problem, with their name."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...course.skills.assignments import LONGEST_PROOF, Assignment, same_id
from ..rosters import Student
from .notebook import Work


class HandedIn(NamedTuple):
    file: str
    id: str
    answers: dict[int, str]


@dataclass
class Matches:
    work: dict[int, HandedIn] = field(default_factory=dict)  # by the student's line in the roster
    problems: list[str] = field(default_factory=list)


def named(student: Student) -> str:
    """With an ID, since there may be a namesake."""
    shown = student.key or next(filter(None, student.ids.values()), f"line {student.line}")
    return f"{student.name} ({shown})"


def match(
    assignment: Assignment, students: list[Student], files: Iterable[tuple[str, Work | str]]
) -> Matches:
    owners, found, matches = _owners(students), defaultdict(list), Matches()
    for name, work in files:
        if isinstance(work, str):
            matches.problems.append(f"{name} {work}. Not marked.")
        elif fault := _fault(work, assignment, owners):
            matches.problems.append(f"{name} {fault}. Not marked.")
        else:
            answers = {n: work.answer(n)[:LONGEST_PROOF] for n in assignment.numbers}
            [student] = owners[same_id(work.ids[0])]
            found[student.line].append(HandedIn(name, work.ids[0], answers))
            matches.problems += [
                f"{named(student)}: {name} {d}." for d in _doubts(work, assignment)
            ]
    for student in students:
        files_of = found[student.line]
        versions = {(same_id(each.id), *each.answers.values()) for each in files_of}
        names = ", ".join(each.file for each in files_of)
        if len(versions) == 1:
            matches.work[student.line] = files_of[0]
        if not files_of:
            matches.problems.append(
                f"{named(student)} is missing: no file could be marked as theirs."
            )
        elif len(files_of) > 1:
            outcome = "They differ, so there is no mark: remove all but one, and mark again."
            outcome = "They agree, and are marked once." if len(versions) == 1 else outcome
            matches.problems.append(
                f"{named(student)} has {len(files_of)} files: {names}. {outcome}"
            )
    return matches


def _owners(students: list[Student]) -> dict[str, list[Student]]:
    """Any of a student's IDs will do, unless the teacher chose one. With none, their name will."""
    owners = defaultdict(list)
    for student in students:
        ids = [student.key] if student.key else list(filter(None, student.ids.values()))
        for each in set(map(same_id, ids or [student.name])):
            owners[each].append(student)
    return dict(owners)


def _fault(work: Work, assignment: Assignment, owners: dict[str, list[Student]]) -> str:
    whose = f", with the ID {work.ids[0]!r}" if work.ids else ""
    if work.assignment.title != assignment.title:
        return f"is the wrong homework, {work.assignment.title!r}{whose}"
    if work.assignment.skills != assignment.skills:
        return f"is the wrong homework: it has this title but other skills{whose}"
    if not work.ids:
        return "has no ID in it"
    if len(set(map(same_id, work.ids))) > 1:
        return f"has more than one ID in it: {', '.join(map(repr, work.ids[:3]))}"
    if not (students := owners.get(same_id(work.ids[0]), [])):
        return (
            f"has the unknown ID {work.ids[0]!r}: if you know whose it is, add it to their row of "
            "the roster, in a new column headed User ID"
        )
    if len(students) > 1:
        either = " or ".join(map(named, students[:3]))
        return f"has the ID {work.ids[0]!r}, which could be {either}: give --id-column"
    return ""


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
