"""The files that a learning system gives back: a folder or a zip, perhaps with zips inside it.

Nothing is unpacked to the disk, so the names in a zip can do no harm.
"""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from .notebook import CALL, Work, read_notebook

MOST_FILES, LARGEST_TOTAL = 10_000, 2 * 10**9
LARGEST_NOTEBOOK = 5 * 10**6
MOST_IN_A_BACKUP, LARGEST_BACKUP = 1000, 50 * 10**6  # as for Download my work
CLUTTER = ("__MACOSX", "Thumbs.db", "desktop.ini")


class Submitted(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes]]


@contextmanager
def submitted(path: Path, leaving_out: list[Path]) -> Iterator[list[Submitted]]:
    if path.is_dir():
        yield _require_few(list(_in_folder(path, [each.resolve() for each in leaving_out])), path)
        return
    try:
        archive = ZipFile(path)
    except Exception as error:  # a damaged zip can fail anywhere in the parser
        cause = getattr(error, "strerror", None) or "it is not a whole zip"
        raise ValueError(
            f"Cannot read {path} ({cause}): name the folder of submissions, or download the zip "
            "again."
        ) from None
    with archive:
        yield _require_few(_in_zip(archive), path)


def _is_clutter(name: str) -> bool:
    parts = name.replace("\\", "/").split("/")
    return any(part in CLUTTER or (part.startswith(".") and part.strip(".")) for part in parts)


def _in_folder(folder: Path, leaving_out: list[Path]) -> Iterator[Submitted]:
    for count, path in enumerate(folder.rglob("*")):
        if count > 10 * MOST_FILES:  # it may be a whole disk
            raise ValueError(f"{folder} holds too much: name the folder of the submissions alone.")
        name = path.relative_to(folder).as_posix()
        is_ours = any(map(path.resolve().is_relative_to, leaving_out))
        if path.is_file() and not _is_clutter(name) and not is_ours:
            shown = os.fsencode(name).decode(errors="replace")
            yield Submitted(shown, path.stat().st_size, partial(io.FileIO, path))


def _in_zip(archive: ZipFile) -> list[Submitted]:
    def unpack(member: ZipInfo) -> IO[bytes]:
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise NotImplementedError  # the others unpack all at once, whatever size they claim
        return archive.open(member)

    members = (m for m in archive.infolist() if not m.is_dir() and not _is_clutter(m.filename))
    return [Submitted(m.filename, m.file_size, partial(unpack, m)) for m in members]


def _require_few(files: list[Submitted], path: Path) -> list[Submitted]:
    if not files:
        raise ValueError(f"{path} has no files in it: name the folder or zip of the submissions.")
    # A file that is over its own limit is never read, so it need not stop the others.
    total = sum(file.size for file in files if file.size <= LARGEST_BACKUP)
    if len(files) > MOST_FILES or total > LARGEST_TOTAL:
        raise ValueError(
            f"{path} holds over {MOST_FILES:,} files or {LARGEST_TOTAL // 10**9} GB: mark one "
            "section of the class at a time."
        )
    return sorted(files, key=lambda file: file.name)


def read_submission(file: Submitted) -> Iterator[tuple[str, Work | str]]:
    """Each homework in a file, by name, or else the end of a sentence on what is wrong with it."""
    try:
        if file.name.lower().endswith(".zip"):
            yield from _read_backup(file)
        else:
            yield file.name, read_notebook(_content(file, LARGEST_NOTEBOOK))
    except ValueError as error:
        yield file.name, str(error)


def _read_backup(file: Submitted) -> Iterator[tuple[str, Work | str]]:
    """A student may hand in all that Download my work gave them."""
    content, has_homework = _content(file, LARGEST_BACKUP), False
    # Counted before the zip is opened, since its list of files alone could fill the memory.
    is_small = content.count(b"PK\x01\x02") <= MOST_IN_A_BACKUP
    try:
        members = _in_zip(ZipFile(io.BytesIO(content))) if is_small else []
    except Exception:
        raise ValueError("is a zip that is cut off or damaged") from None
    if not is_small or sum(member.size for member in members) > LARGEST_BACKUP:
        raise ValueError(f"holds over {MOST_IN_A_BACKUP:,} files or {LARGEST_BACKUP // 10**6} MB")
    for member in members:
        if member.name.endswith(".ipynb") and CALL.encode() in _content(member, LARGEST_BACKUP):
            has_homework = True
            yield from read_submission(member._replace(name=f"{file.name}/{member.name}"))
    if not has_homework:
        raise ValueError("is a zip with no homework notebook in it")


def _content(file: Submitted, most: int) -> bytes:
    if file.size > most:
        raise ValueError(f"is over the limit of {most // 10**6} MB")
    try:
        with file.open() as stream:
            return stream.read(most)
    except Exception:
        raise ValueError(
            "cannot be read: it is damaged, locked or packed in an unusual way"
        ) from None
