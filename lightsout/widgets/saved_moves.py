"""Widgets that come back as they were left."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

from ..storage import record
from .snapshots import Snapshot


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

    def restore(self) -> None:
        values = (e.value for e in record.entries() if (e.name, e.what) == (self._name, "moves"))
        own = [v for v in values if isinstance(v, dict) and v.get("start") == self._start]
        self._is_replaying = True
        for value in reversed(own):
            # If an entry is damaged, try the one before.
            with suppress(ValueError, TypeError, LookupError):
                self._replay(value["moves"])
                break
        self._is_replaying = False
        self._snapshot.update()

    def save(self, moves: list[Any]) -> None:
        if self._is_replaying:
            return
        record.add(self._name, "moves", {"start": self._start, "moves": moves})
        self._snapshot.update()
        # The last click on a widget can arrive after its cell has run again.
        if (newest := self._newest[self._name, self._start]) is not self:
            newest.restore()
