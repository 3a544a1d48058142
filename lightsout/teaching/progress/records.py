"""Each student's record of progress, from whatever they handed in."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from ...storage import record
from ..downloads import Sent, Submitted, Unreadable, unpacked
from ..downloads.files import LARGEST_ZIP
from ..rosters import Directory, Student, name_with_id
from ..rosters.directory import words_of

OUR_NAMES = re.compile(r"lightsout-(work-[\d-]+|progress)( ?\(\d+\))?|\.\w+$")
LONGEST_KIND = 300


@dataclass
class Record:
    done: set[str] = field(default_factory=set)
    # By exercise, how often each kind of wrong try was made. An older record has no kinds.
    tried: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    last_worked: float | None = None

    @property
    def open(self) -> list[str]:
        return [name for name in self.tried if name not in self.done]


@dataclass
class Found:
    records: dict[int, Record] = field(default_factory=dict)  # by line in the roster
    problems: list[str] = field(default_factory=list)


def read_records(sendings: Iterable[Sent], directory: Directory, names: Collection[str]) -> Found:
    """A student's records are joined, since each device has its own."""
    found, entries = Found(), defaultdict[int, set[record.Entry]](set)
    for sent in (each for each in sendings if each.files):
        files, faults, theirs = [file for _, file in sent.files], [], None
        for item in unpacked(files, _is_record, LARGEST_ZIP // 2):
            if isinstance(item, Unreadable):
                faults.append(f"{item.name} {item.fault}")
            elif sent.is_a_download(item[0].name, directory):
                faults, theirs = [f"{files[0].name} is a whole class's zip: name it itself"], None
                break
            elif item[1] is not None:
                theirs = (theirs or set()) | _about(names, item[1])
        students = _named(files[0].name, directory) if sent.students is None else sent.students
        if theirs is None:
            faults = faults or [
                f"{files[0].name} has no record: ask for a zip from Download my work"
            ]
        elif len(students) == 1:
            entries[students[0].line] |= theirs
        else:
            faults.append(f"{files[0].name} {sent.unclear(students)}")
        whose = f"{name_with_id(students[0])}: " if len(students) == 1 else ""
        found.problems += [f"{whose}{fault}." for fault in faults[:3]]
    found.records = {line: _summed(each) for line, each in entries.items()}
    return found


def _is_record(file: Submitted) -> bool:
    return (
        record.NAME.removesuffix(".txt") in file.name.rpartition("/")[2] and file.suffix == ".txt"
    )


def _about(names: Collection[str], content: bytes) -> set[record.Entry]:
    """The entries about these exercises. Their values are anyone's, and are made safe to keep."""

    def value(entry: record.Entry) -> object:
        return entry.value[:LONGEST_KIND] if isinstance(entry.value, str) else entry.value is True

    entries = (each for each in record.parse(content) if each.name in names and each.is_work)
    return {each._replace(what=str(each.what), value=value(each)) for each in entries}  # type: ignore[arg-type]


def _summed(entries: set[record.Entry]) -> Record:
    summed = Record()
    for entry in sorted(entries, key=lambda each: (each.time, each.what, str(each.value))):
        summed.last_worked = entry.time
        if entry.what == "done":
            (summed.done.add if entry.value is True else summed.done.discard)(entry.name)
        elif entry.what in ("wrong", "seen"):
            summed.tried[entry.name].update([str(entry.value)] if entry.what == "wrong" else [])
    return summed


def _named(path: str, directory: Directory) -> list[Student]:
    """A record has no name in it. With no learning system to say, the file's name must."""
    path = OUR_NAMES.sub(" ", path)
    words, codes = words_of(path), re.split(r"[\s_,/()]+", path)
    runs = (" ".join(words[i : i + n]) for i in range(len(words)) for n in range(1, 7))
    by_name = [student for run in runs for student in directory.with_name(run)]
    parts = [part for code in codes for part in [code, *code.split("-")] if part]
    by_id = [student for part in parts for student in directory.with_id(part)]
    students = [student for student in by_name if student in by_id] or by_name or by_id
    return list({student.line: student for student in students}.values())
