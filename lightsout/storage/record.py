"""What a learner has done, in one file beside their lessons.

The file only grows, a line at a time, so two kernels cannot overwrite each other and damage to
one line costs little. Each line is a JSON object with `format`, `time`, `name`, `what` and `value`.
The latest time wins, and a damaged line or an unknown format is skipped and kept.

A line of moves with `after` `keeps` so many moves of the line with that time, and adds its own.
The value of a "wrong" line is the exercise's own hint, or else the feedback's status. `papers`
has the lines of a mock exam.
"""

import json
import os
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from .folders import working_folders

NAME = "lightsout-progress.txt"
FORMAT = 1
# Moves are written as changes from format 2 on. Format 1 has a game's whole list on each line.
MOVES_FORMAT = 2
FIRST_LINE = json.dumps({"format": FORMAT, "about": "Your progress in the Lights Out course"})
# "on" lets a folder of lessons start its own record, and "off" leaves even an existing one alone.
SWITCH = "LIGHTSOUT_RECORD"
SKILL = "skill:"  # before a skill's name, which an exercise may share
TRIED = "tried"  # the value of a "seen" exercise that got a wrong answer, in a record with no kinds
What = Literal["seen", "wrong", "done", "moves", "paper", "answer", "handed in"]


class Entry(NamedTuple):
    time: float
    name: str
    what: What
    value: Any

    @property
    def is_work(self) -> bool:
        """Or else the exercise's cell was only run."""
        return self.what != "seen" or self.value == TRIED


class _Reading(NamedTuple):
    """What a file held when it was last read."""

    stamp: tuple[Path, int, int] | None
    content: bytes
    entries: list[Entry]


# What this kernel could not write, or had nowhere to write.
unsaved: list[Entry] = []
_writing = threading.Lock()  # a widget's clicks may be handled beside a running cell
_latest = _Reading(None, b"", [])


def is_kept() -> bool:
    return _learners_folder() is not None


def start(folder: Path) -> None:
    """Give a folder a record, unless it has one or cannot be written to."""
    with suppress(OSError), (folder / NAME).open("xb") as file:
        file.write(f"{FIRST_LINE}\n".encode())


def read(folder: Path) -> list[Entry]:
    """The whole entries in a folder's record, oldest first."""
    return _read(folder / NAME).entries


def entries() -> list[Entry]:
    folder = _learners_folder()
    return _in_order(read(folder) if folder else [], unsaved)


def done() -> set[str]:
    latest = {entry.name: entry.value for entry in entries() if entry.what == "done"}
    return {name for name, value in latest.items() if value is True}


def mastered() -> set[str]:
    return {name.removeprefix(SKILL) for name in done() if name.startswith(SKILL)}


def master(skill: str) -> None:
    add(SKILL + skill, "done")


def add(name: str, what: What, value: Any = True) -> Entry:
    with _writing:
        # Later than every other entry, even those made on a computer whose clock was ahead.
        now = max([time.time(), *(entry.time + 0.002 for entry in entries()[-1:])])
        unsaved.append(entry := Entry(round(now, 3), name, what, value))
        if folder := _learners_folder():
            with suppress(OSError):
                _append(folder, unsaved)
                unsaved.clear()
    return entry


def trouble() -> str:
    """A sentence for the learner if their record is not being written, and otherwise nothing."""
    if unsaved and is_kept():
        return f"{NAME} cannot be written, so this is not kept: make it writable, or rename it."
    return ""


def _learners_folder() -> Path | None:
    """A hub's settings may be too old to say that it has learners."""
    switch = os.environ.get(SWITCH, "on" if "JUPYTERHUB_USER" in os.environ else "")
    for folder in [] if switch == "off" else working_folders():
        has_lessons = switch == "on" and any(folder.glob("[0-9][0-9]_*.ipynb"))
        if has_lessons or os.path.lexists(folder / NAME):
            return folder
    return None


def _append(folder: Path, new: list[Entry]) -> None:
    start(folder)
    after_a_cut = "" if _read(folder / NAME).content.endswith(b"\n") else "\n"
    with open(folder / NAME, "ab") as file:
        file.write("".join([after_a_cut, *map(_line, new)]).encode())


def _line(entry: Entry) -> str:
    form = MOVES_FORMAT if entry.what == "moves" else FORMAT
    return json.dumps({"format": form, **entry._asdict()}) + "\n"


def _read(path: Path) -> _Reading:
    """Every check asks, so only the lines that are new since last time are parsed."""
    global _latest
    before = _latest
    try:
        status = path.stat()
        if (stamp := (path, status.st_size, status.st_mtime_ns)) == before.stamp:
            return before
        content = path.read_bytes()
    except OSError:
        return _Reading(None, b"", [])
    if not (before.content.endswith(b"\n") and content.startswith(before.content)):
        before = _Reading(None, b"", [])
    added = list(parse(content[len(before.content) :]))
    _latest = now = _Reading(stamp, content, _in_order(before.entries, added))
    return now


def _in_order(some: list[Entry], more: list[Entry]) -> list[Entry]:
    return sorted([*some, *more], key=lambda entry: entry.time)


def parse(content: bytes) -> Iterator[Entry]:
    # We write ASCII, which survives whatever encoding an editor saves it in.
    for line in content.replace(b"\0", b"").decode("ascii", "ignore").splitlines():
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            fields = json.loads(line)
            entry = Entry(*(fields[name] for name in Entry._fields))
            is_known = fields["format"] in (FORMAT, MOVES_FORMAT)
            if is_known and isinstance(entry.name, str) and 0 < entry.time < 1e11:
                yield entry
