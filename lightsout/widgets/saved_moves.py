"""Widgets that come back as they were left.

An entry in the record holds only a change: it `keeps` so many of the moves of the entry whose time
it comes `after`, and adds its own `moves`. Since each names the one that it follows, the games of
two tabs, or of two computers, can share a record and not get mixed.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

from ..storage import record
from .snapshots import Snapshot

SHORT_GAME = 20  # moves, which take no more room than a line does anyway


class MoveRecorder:
    """Records a widget's moves under a name, for the next widget with that name and that start."""

    _newest: ClassVar[dict[tuple[str, str], "MoveRecorder"]] = {}

    def __init__(
        self, name: str, start: str, replay: Callable[[Any], None], snapshot: Snapshot
    ) -> None:
        if not isinstance(name, str) or not name:
            raise TypeError('keep takes a name in quotes, as in keep="my_game".')
        self._name, self._start, self._replay, self._snapshot = name, start, replay, snapshot
        self._is_replaying = False
        self._newest[name, start] = self
        self._saved: list[Any] = []
        self._saved_at, self._changes = 0.0, 0

    def restore(self) -> None:
        own = {
            entry.time: entry.value
            for entry in record.entries()
            if (entry.name, entry.what) == (self._name, "moves")
            and isinstance(entry.value, dict)
            and entry.value.get("start") == self._start
        }
        self._is_replaying = True
        for time in reversed(own):
            # If an entry is damaged, try the one before.
            with suppress(ValueError, TypeError, LookupError):
                self._replay(_moves_at(time, own))
                break
        self._is_replaying = False
        self._snapshot.update()

    def save(self, moves: list[Any]) -> None:
        if self._is_replaying:
            return
        value: dict[str, Any] = {"start": self._start, "moves": moves}
        self._changes += 1
        # The whole list is written each time it doubles, so that a damaged line costs less.
        if self._saved_at and len(moves) > max(SHORT_GAME, 2 * self._changes):
            kept = _shared_length(self._saved, moves)
            value |= {"after": self._saved_at, "keeps": kept, "moves": moves[kept:]}
        else:
            self._changes = 0
        self._saved, self._saved_at = moves, record.add(self._name, "moves", value).time
        self._snapshot.update()
        # The last click on a widget can arrive after its cell has run again.
        if (newest := self._newest[self._name, self._start]) is not self:
            newest.restore()


def _moves_at(time: float, values: dict[float, dict[str, Any]]) -> Any:
    changes = []
    while "after" in (value := values[time]):
        if not value["after"] < time:
            raise ValueError("An entry cannot follow a later one.")
        changes.append(value)
        time = value["after"]
    moves = value["moves"]
    for change in reversed(changes):
        moves = moves[: change["keeps"]] + change["moves"]
    return moves


def _shared_length(one: list[Any], other: list[Any]) -> int:
    differences = (i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
