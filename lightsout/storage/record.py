"""What a learner has done, in one file beside their lessons.

The file only grows, a line at a time, so two kernels cannot overwrite each other and damage to
one line costs only that line. Each line is a JSON object that names its own format.
"""

import json
import os
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

NAME = "lightsout-progress.txt"
FORMAT = 1
FIRST_LINE = json.dumps({"format": FORMAT, "about": "Your progress in the Lights Out course"})
# "on" lets a folder of lessons start its own record, and "off" leaves even an existing one alone.
SWITCH = "LIGHTSOUT_RECORD"
HERE = Path()
SKILL = "skill:"  # before a skill's name, which an exercise may share


class Entry(NamedTuple):
    time: float
    name: str
    what: Literal["seen", "done", "moves"]
    value: Any


# What this kernel could not write, or had nowhere to write.
unsaved: list[Entry] = []
_writing = threading.Lock()  # a widget's clicks may be handled beside a running cell


def is_kept() -> bool:
    """Whether this is a learner's folder. A hub's settings may be too old to say so."""
    switch = os.environ.get(SWITCH, "on" if "JUPYTERHUB_USER" in os.environ else "")
    if switch == "off":
        return False
    return os.path.lexists(NAME) or (switch == "on" and any(HERE.glob("[0-9][0-9]_*.ipynb")))


def start(folder: Path) -> None:
    """Give a folder a record, unless it has one or cannot be written to."""
    with suppress(OSError), (folder / NAME).open("xb") as file:
        file.write(f"{FIRST_LINE}\n".encode())


def read(folder: Path) -> list[Entry]:
    """The whole entries in a folder's record, oldest first."""
    return sorted(_entries(_content(folder)), key=lambda entry: entry.time)


def entries() -> list[Entry]:
    return sorted([*(read(HERE) if is_kept() else []), *unsaved], key=lambda entry: entry.time)


def done() -> set[str]:
    latest = {entry.name: entry.value for entry in entries() if entry.what == "done"}
    return {name for name, value in latest.items() if value is True}


def mastered() -> set[str]:
    return {name.removeprefix(SKILL) for name in done() if name.startswith(SKILL)}


def master(skill: str) -> None:
    add(SKILL + skill, "done")


def add(name: str, what: Literal["seen", "done", "moves"], value: Any = True) -> None:
    with _writing:
        # Later than every other entry, even those made on a computer whose clock was ahead.
        now = max([time.time(), *(entry.time + 0.002 for entry in entries()[-1:])])
        unsaved.append(Entry(round(now, 3), name, what, value))
        if is_kept():
            with suppress(OSError):
                _append(unsaved)
                unsaved.clear()


def trouble() -> str:
    """A sentence for the learner if their record is not being written, and otherwise nothing."""
    if unsaved and is_kept():
        return f"{NAME} cannot be written, so this is not kept: make it writable, or rename it."
    return ""


def _append(new: list[Entry]) -> None:
    start(HERE)
    lines = [json.dumps({"format": FORMAT, **entry._asdict()}) + "\n" for entry in new]
    after_a_cut = "" if _content(HERE).endswith(b"\n") else "\n"
    with open(NAME, "ab") as file:
        file.write("".join([after_a_cut, *lines]).encode())


def _content(folder: Path) -> bytes:
    try:
        return (folder / NAME).read_bytes()
    except OSError:
        return b""


def _entries(content: bytes) -> Iterator[Entry]:
    # We write ASCII, which survives whatever encoding an editor saves it in.
    for line in content.replace(b"\0", b"").decode("ascii", "ignore").splitlines():
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            fields = json.loads(line)
            entry = Entry(*(fields[name] for name in Entry._fields))
            if fields["format"] == FORMAT and isinstance(entry.name, str) and 0 < entry.time < 1e11:
                yield entry
