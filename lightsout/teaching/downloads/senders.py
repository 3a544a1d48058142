"""Who sent each file. Only what the learning system wrote in its name is believed."""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import NamedTuple

from ...notation.words import tidy
from ..ids import id_key
from ..rosters import Directory, Student
from ..rosters.columns import columns_under
from ..rosters.directory import either_of, words_of
from .files import Submitted
from .namings import INDEX, MOODLE_COLUMNS, NAMINGS, PARTICIPANT, SENDER_COLUMN, Naming


class Sender(NamedTuple):
    """What a learning system wrote of one attempt."""

    naming: Naming
    written: str
    id: str
    name: str
    when: datetime | None
    is_late: bool

    @property
    def order(self) -> tuple[datetime, bool]:
        """Canvas gives no date, but a late attempt is the later one."""
        return self.when or datetime.min, self.is_late

    @property
    def feedback_name(self) -> str | None:
        return self.naming.feedback and self.written + self.naming.feedback


class Sent(NamedTuple):
    """All the files of one sender, or one file that has no sender."""

    sender: Sender | None
    files: list[tuple[Sender | None, Submitted]]  # each with its attempt; none, if they only typed
    # Who that is on the roster: nobody, or several namesakes, or None if the roster cannot tell.
    students: list[Student] | None

    def unclear(self, students: list[Student]) -> str:
        """The end of a sentence on a file that could be from several, or none, with the way out."""
        who = f"could be from {either_of(students)}" if students else "is from nobody on the roster"
        if self.sender is None:
            return f"{who}: put the student's name and ID in the file's name"
        number = self.sender.id.rpartition("_")[2]
        place = f"the sender's row of the roster, in a column headed {SENDER_COLUMN}"
        return f"{who}: put {number} in {place}"

    def is_a_download(self, member: str, directory: Directory) -> bool:
        """Whether this is a whole class's zip, to judge by the name of one file in it."""
        name = "" if self.sender else member.partition(".zip/")[2]
        found = filter(None, (_sender(name, naming) for naming in NAMINGS))
        return any(_Finder(directory).find(sender) for sender, _ in found)


def by_sender(downloads: list[list[Submitted]], directory: Directory) -> list[Sent]:
    finder, sent, loose = _Finder(directory), dict[tuple[str, str], Sent](), []
    for files in downloads:
        namings = _namings_of(files, finder)
        for file in files:
            found = next(filter(None, (_sender(file.name, each) for each in namings)), None)
            if found is None:
                if file.name.rpartition("/")[2] != INDEX:
                    loose.append(Sent(None, [(None, file)], None))
                continue
            sender, rest = found
            students = finder.find(sender) or ([] if namings[sender.naming] else None)
            theirs = sent.setdefault((sender.naming.system, sender.id), Sent(sender, [], students))
            if not re.fullmatch(sender.naming.own_files, rest):
                theirs.files.append((sender, file))
    return [*sent.values(), *loose]


def _namings_of(files: list[Submitted], finder: "_Finder") -> dict[Naming, bool]:
    """The likeliest first, each with whether the roster should have all its senders.

    A student's own part of a name can imitate another system. But the real one fits every file,
    and comes first in the name.
    """
    ranks, trusted = {}, {}
    for naming in NAMINGS:
        found = [each for file in files if (each := _sender(file.name, naming))]
        senders = {sender for sender, _ in found}
        ranks[naming] = len(found), sum(len(rest) for _, rest in found)
        trusted[naming] = any(finder.find(each) or finder.expects(each) for each in senders)
    # Canvas's is so plain that a name such as week_3_2026_final has it by chance.
    in_use = [each for each in NAMINGS if trusted[each] or each.system != "Canvas"]
    return {each: trusted[each] for each in sorted(in_use, key=ranks.__getitem__, reverse=True)}


def _sender(path: str, naming: Naming) -> tuple[Sender, str] | None:
    """From the outermost part of the path that fits, with the rest of the path."""
    if not (found := re.search(rf"(?<![^/])(?:{naming.pattern})", path)):
        return None
    parts = found.groupdict()
    name, when = tidy(parts.get("name", "")), _date(parts.get("date", ""), naming)
    sender = Sender(naming, found[0], parts["id"], name, when, bool(parts.get("late")))
    return sender, path[found.end() :]


@cache
def _date(text: str, naming: Naming) -> datetime | None:
    # A file's name cannot hold the colon of 2:03 PM.
    text = re.sub(r"(\d{4} \d\d?)[ _.]?(\d\d)\b", r"\1:\2", tidy(text))
    for form in naming.date_formats:
        with suppress(ValueError):
            return datetime.strptime(text, form)
    return None


class _Finder:
    def __init__(self, directory: Directory) -> None:
        self._directory, self._roster = directory, directory.roster
        self._under, self.find = cache(self._index), cache(self._find)

    def expects(self, sender: Sender) -> bool:
        """Whether this is the same system's roster, with a column to know the sender by."""
        has_name = self._roster.has_names and len(words_of(sender.name)) > 1  # not "Participant"
        is_same_system = self._roster.system == sender.naming.system
        return is_same_system and (has_name or bool(self._under(sender.naming.id_headings)))

    def _find(self, sender: Sender) -> list[Student]:
        # The longest first. Only in Blackboard's is there more than one.
        parts = sender.id.split("_")
        ids = [id_key("_".join(parts[start:])) for start in range(len(parts))]
        stated = self._under((SENDER_COLUMN, *MOODLE_COLUMNS))
        is_same_system = self._roster.system == sender.naming.system
        exported = self._under(sender.naming.id_headings) if is_same_system else {}
        for each in ids:
            if found := stated.get(each) or exported.get(each):
                return found
        if exported:
            return []
        # A username means the same in any roster, as a system's number does not.
        if not sender.name:
            return next(filter(None, map(self._directory.with_id, ids)), [])
        # Some sites put a username or a number before the name.
        codes = [word for word in sender.name.split() if not word.istitle()]
        by_code = next(filter(None, map(self._directory.with_id, codes)), [])
        named = self._directory.with_name(sender.name) or by_code
        named = named or self._directory.with_name_like(sender.name)
        taken = [student for students in stated.values() for student in students]
        return [student for student in named if student not in taken] or named

    def _index(self, headings: tuple[str, ...]) -> dict[str, list[Student]]:
        index = defaultdict(list)
        for column in columns_under(headings, self._roster.columns.header)[:1]:
            for student in self._roster.students:
                if cell := self._roster.rows[student.line].cell(column):
                    index[id_key(re.sub(PARTICIPANT, "", cell))].append(student)
        return dict(index)
