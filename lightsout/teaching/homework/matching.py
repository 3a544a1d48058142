"""Whose work each file is. Whatever leaves a student with no mark is a problem, with their name.

Work is its sender's, if a learning system says who that is. The ID that is typed in it then only
chooses the questions. With no sender, the ID decides.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ..downloads import Sender, Sent, Unreadable
from ..downloads.namings import SENDER_COLUMN
from ..ids import id_key, same_id
from ..rosters import Directory, Student, name_with_id
from ..rosters.directory import either_of, ids_of
from .assignments import Assignment
from .cells import Work
from .submissions import Notebook, read_submission

MOST_NAMED = 5  # of one sender's files that are not marked
OVERRIDE = "to give a mark, type an Override in scores.csv"


class HandedIn(NamedTuple):
    file: str
    id: str
    work: Work
    sender: Sender | None
    attempts: int
    attachments: tuple[str, ...]  # other files that they sent, one of which may be a proof


@dataclass
class Matches:
    work: dict[int, HandedIn] = field(default_factory=dict)  # by the student's line in the roster
    senders: dict[int, Sender] = field(default_factory=dict)  # of all who sent anything
    problems: list[str] = field(default_factory=list)


def match(posted: Work, directory: Directory, sendings: Iterable[Sent]) -> Matches:
    matcher = _Matcher(posted, directory)
    for sent in sendings:
        matcher.read(sent)
    return matcher.settle()


class _Matcher:
    def __init__(self, posted: Work, directory: Directory) -> None:
        self._assignment, self._directory = posted.assignment, directory
        self._posted = {stray.text for stray in posted.strays}
        self._found = defaultdict[int, list[HandedIn]](list)  # by line in the roster
        self._matches, self._unchecked = Matches(), set[str]()
        self._report = self._matches.problems.append

    def read(self, sent: Sent) -> None:
        if sent.sender and sent.students is None:
            self._unchecked.add(sent.sender.naming.system)
        known = sent.students[0] if sent.students and len(sent.students) == 1 else None
        whose = f"{name_with_id(known)}: " if known else ""
        if not sent.files:
            if known and sent.sender:
                self._report(
                    f"{whose}sent no file, but may have typed into {sent.sender.naming.system}."
                )
            return
        attempts = _attempts(sent)
        if known and (latest := attempts[0].files[0][0]):
            self._matches.senders[known.line] = latest
        faults: list[Unreadable] = []
        notebooks = self._latest_homeworks(attempts, faults)
        attachments = tuple(each.name for each in faults[:MOST_NAMED])
        for name, work in notebooks:
            sender = next(each for each, file in sent.files if name.startswith(file.name))
            try:
                student, typed = self._student(name, work, sent)
            except ValueError as fault:
                faults.append(Unreadable(name, str(fault)))
                continue
            handed_in = HandedIn(name, typed, work, sender, len(attempts), attachments)
            self._found[student.line].append(handed_in)
        for name, reason in faults[:MOST_NAMED]:
            self._report(f"{whose}{name} {reason}. This file is not marked.")
        if more := faults[MOST_NAMED:]:
            self._report(f"{whose}{more[-1].name} and {len(more) - 1:,} others are not marked.")

    def _latest_homeworks(self, attempts: list[Sent], faults: list[Unreadable]) -> list[Notebook]:
        """A blank copy is no rival to a finished one, whether it came with it or after it."""
        blanks: list[list[Notebook]] = []
        for attempt in attempts:
            notebooks = []
            for each in read_submission([file for _, file in attempt.files], self._posted):
                if isinstance(each, Unreadable):
                    faults.append(each)
                elif fault := _other_homework(each.work, self._assignment):
                    faults.append(Unreadable(each.name, fault))
                else:
                    notebooks.append(each)
            if finished := [each for each in notebooks if not each.work.is_blank]:
                faults += [
                    Unreadable(later[0].name, "is a later attempt, but blank") for later in blanks
                ]
                return finished
            blanks += [notebooks] if notebooks else []
        return next(iter(blanks), [])

    def _student(self, file: str, work: Work, sent: Sent) -> tuple[Student, str]:
        """With the ID that chooses their questions."""
        if len(set(map(same_id, work.ids))) > 1:
            raise ValueError(f"has more than one ID in it: {', '.join(map(repr, work.ids[:3]))}")
        typed = next(iter(work.ids), "")
        if sent.is_a_download(file, self._directory):
            raise ValueError("is in a whole class's zip: give that zip to the command itself")
        if sent.students is None:
            return self._by_typed_id(typed), typed
        owners = self._directory.with_id(typed) if typed else []
        students = [each for each in sent.students if each in owners] or sent.students
        if len(students) != 1:
            raise ValueError(sent.unclear(students))
        if owners and students[0] not in owners:
            raise ValueError(
                f"has the ID of a classmate, {name_with_id(owners[0])}, and so their questions: "
                f"ask why, and {OVERRIDE}"
            )
        return students[0], typed

    def _by_typed_id(self, typed: str) -> Student:
        if not typed:
            raise ValueError("has no ID in it")
        students = [
            student
            for student in self._directory.with_id(typed)
            if id_key(typed) in map(id_key, ids_of(student))
        ]
        if not students:
            raise ValueError(
                f"has the unknown ID {typed!r}: if you know whose it is, add that ID to their row "
                "of the roster, in a new column headed User ID"
            )
        if len(students) > 1:
            either = either_of(students)
            raise ValueError(f"has the ID {typed!r}, which could be {either}: give --id-column")
        return students[0]

    def settle(self) -> Matches:
        students, work = self._directory.roster.students, self._matches.work
        for student in students:
            if found := self._found[student.line]:
                self._choose(student, found)
        mistyped = defaultdict(list)
        for student in students:
            if (each := work.get(student.line)) and not self._directory.with_id(each.id):
                mistyped[same_id(each.id) if each.id else student.line].append(student)
        for sharers in mistyped.values():
            self._report_mistyped(sharers)
        for system in sorted(self._unchecked):
            self._report(
                f"The roster has none of the senders that {system} names, so work is credited by "
                f"the ID in it alone: export the roster from {system}, with names."
            )
        return self._matches

    def _choose(self, student: Student, found: list[HandedIn]) -> None:
        def standing(each: HandedIn) -> tuple[bool, bool]:
            return bool(each.sender), student in self._directory.with_id(each.id)

        who, best = name_with_id(student), max(map(standing, found))
        chosen = [each for each in found if standing(each) == best]
        for each in [each for each in found if standing(each) != best][:MOST_NAMED]:
            self._report(f"{who}: {chosen[0].file} counts, and {each.file} is not marked.")
        names = ", ".join(each.file for each in chosen[:MOST_NAMED])
        senders = {each.sender.id for each in chosen if each.sender}
        if len(senders) > 1:
            self._report(
                f"{who} has no mark, since {len(senders)} senders could be them: {names}. Put each "
                f"one's number ({', '.join(sorted(senders))}) in their row of the roster, in a "
                f"column headed {SENDER_COLUMN}."
            )
            return
        if any(_content(each) != _content(chosen[0]) for each in chosen):
            self._report(
                f"{who} has {len(chosen)} files: {names}. They differ, so there is no mark: remove "
                f"all but one and mark again, or {OVERRIDE}."
            )
            return
        if len(chosen) > 1:
            self._report(
                f"{who} has {len(chosen)} files: {names}. They agree, and are marked once."
            )
        self._matches.work[student.line] = chosen[0]
        if sender := chosen[0].sender:
            self._matches.senders[student.line] = sender

    def _report_mistyped(self, sharers: list[Student]) -> None:
        typed, names = self._matches.work[sharers[0].line].id, map(name_with_id, sharers)
        if len(sharers) > 1:
            for student in sharers:
                del self._matches.work[student.line]
            self._report(
                f"{' and '.join(names)} typed the same ID, {typed!r}, and so had the same "
                f"questions. They have no mark: ask why, and {OVERRIDE}."
            )
        elif typed:
            self._report(f"{next(names)} typed the ID {typed!r}, and is marked on its questions.")
        else:
            self._report(f"{next(names)} left no ID in the file, so the roster's is used.")


def _attempts(sent: Sent) -> list[Sent]:
    """The latest first. If a date cannot be read, no attempt can be called the latest."""
    if len({sender is None or sender.when is None for sender, _ in sent.files}) > 1:
        return [sent]
    files = sorted(sent.files, key=lambda pair: pair[0].order if pair[0] else (), reverse=True)
    grouped = groupby(files, key=lambda pair: pair[0] and pair[0].order)
    return [sent._replace(files=list(group)) for _, group in grouped]


def _other_homework(work: Work, assignment: Assignment) -> str:
    whose = f", with the ID {work.ids[0]!r}" if work.ids else ""
    if work.assignment.title != assignment.title:
        return f"is the wrong homework, {work.assignment.title!r}{whose}"
    if work.assignment.skills != assignment.skills:
        return f"is the wrong homework: it has this title but other skills{whose}"
    return ""


def _content(handed_in: HandedIn) -> Collection[object]:
    work = handed_in.work
    return same_id(handed_in.id), *map(work.answer, work.assignment.numbers), work.strays
