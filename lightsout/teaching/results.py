"""A folder of results, which is all old or all new, and in which the teacher's own work is kept.

A hidden list has the checksum of each file that the last run wrote. Such a file is ours to
replace. One that has been edited, or that is in the way, is moved to kept/. Others are left alone.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from ..storage.files import require_writable

FORMAT, KEPT = 1, "kept"


class Results:
    def __init__(self, folder: Path, kind: str, names: list[str], overwrite: bool) -> None:
        """`names` are all that a run may write. The first is absent while the others change."""
        self.folder, self._names = folder, names
        self._list, self._scratch = f".lightsout-{kind}.json", folder / f".lightsout-{kind}-new"
        require_writable(folder, names)
        for name in [] if overwrite else names:
            if os.path.lexists(folder / name):
                raise ValueError(
                    f"{folder / name} is there already: choose another --out, or add --replace."
                )
        self._checksums, self.settings = self._last_run()
        self.kept: list[Path] = []

    @property
    def paths(self) -> list[Path]:
        """Of all that is no input, if the folder is among the submissions."""
        return [self.folder / name for name in [*self._names, *self._checksums, KEPT]]

    @contextmanager
    def writing(self) -> Iterator[Path]:
        """Gives a folder to write in. If all goes well, its files are moved in."""
        shutil.rmtree(self._scratch, ignore_errors=True)  # which a killed run leaves
        try:
            (new := self._scratch / "new").mkdir(parents=True)
            yield new
            self._move_in(new)
        except OSError as error:
            raise ValueError(
                f"Cannot write to {self.folder} ({error.strerror}): close its files if they are "
                "open, or choose another --out."
            ) from None
        finally:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _last_run(self) -> tuple[dict[str, str], dict[str, Any]]:
        with suppress(OSError, ValueError, LookupError, TypeError):
            listed = json.loads((self.folder / self._list).read_bytes())
            if listed["format"] == FORMAT:
                checksums = dict(listed["files"]).items()
                inside = {name: each for name, each in checksums if _is_inside(name)}
                return inside, dict(listed["settings"])
        return {}, {}

    def _move_in(self, new: Path) -> None:
        written = {name: _checksum(new / name) for name in self._names if (new / name).exists()}
        listed = {"format": FORMAT, "settings": self.settings, "files": written}
        (new / self._list).write_text(json.dumps(listed, indent=1), "utf-8")
        moves = []
        for place, name in enumerate(dict.fromkeys([*self._names, *self._checksums, self._list])):
            if not os.path.lexists(old := self.folder / name):
                continue
            if name == self._list or _checksum(old) in (
                self._checksums.get(name),
                written.get(name),
            ):
                moves.append((old, self._scratch / str(place)))
            else:
                self.kept.append(_free_path(self.folder / KEPT / name))
                moves.append((old, self.kept[-1]))
        moves += [(new / name, self.folder / name) for name in [self._list, *reversed(written)]]
        _move_all(moves)


def _is_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


def _free_path(path: Path) -> Path:
    names = (path if n == 1 else path.with_stem(f"{path.stem} ({n})") for n in count(1))
    return next(each for each in names if not os.path.lexists(each))


def _move_all(moves: Iterable[tuple[Path, Path]]) -> None:
    """Or none, as when a spreadsheet holds one of the files open."""
    begun = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, target))
            os.replace(source, target)
    except BaseException:
        for source, target in reversed(begun):
            if not os.path.lexists(source):
                os.rename(target, source)
        raise
