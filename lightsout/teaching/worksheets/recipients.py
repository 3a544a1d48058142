"""Whose each sheet is: the name that it shows, and what fixes its puzzles."""

from collections import Counter
from typing import NamedTuple

from ..ids import same_id
from ..rosters import Student


class Recipient(NamedTuple):
    name: str
    key: str


def by_number(count: int) -> list[Recipient]:
    return [Recipient(f"Sheet {number}", f"Sheet {number}") for number in range(1, count + 1)]


def by_name(students: list[Student]) -> list[Recipient]:
    return [Recipient(name, name) for name in number_namesakes([each.name for each in students])]


def by_id(students: list[Student]) -> list[Recipient]:
    """Only namesakes have their ID printed."""
    names, lines, recipients = Counter(each.name for each in students), dict[str, int](), []
    for name, line, _, key in students:
        fixed = "ID\n" + same_id(str(key))  # no name holds a line end
        if lines.setdefault(fixed, line) != line:
            raise ValueError(
                f"Lines {lines[fixed]} and {line} have the same ID, {key!r:.40}: mend one, or "
                "choose another --id-column."
            )
        recipients.append(Recipient(f"{name} ({key})" if names[name] > 1 else name, fixed))
    return recipients


def number_namesakes(names: list[str]) -> list[str]:
    """
    >>> number_namesakes(["Sam", "Sam", "Sam (2)"])
    ['Sam', 'Sam (3)', 'Sam (2)']
    """
    listed, given = set(names), dict[str, None]()
    for name in names:
        numbered, number = name, 1
        while numbered in given or (number > 1 and numbered in listed):
            number += 1
            numbered = f"{name} ({number})"
        given[numbered] = None
    return list(given)
