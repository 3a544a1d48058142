"""The files that a learning system gives back: a folder or a zip, perhaps with zips inside it.

Nothing is unpacked to the disk, so the names in a zip can do no harm.
"""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

MOST_LISTED, LONGEST_PATH = 200_000, 600
LARGEST_FILE = 5 * 10**6
MOST_IN_A_ZIP, LARGEST_ZIP = 1000, 50 * 10**6  # as for Download my work
MOST_FROM_ONE, LARGEST_FROM_ONE = 2000, 150 * 10**6  # all that is opened for one student
CLUTTER = ("__MACOSX", "Thumbs.db", "desktop.ini")


class Submitted(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes]]
    is_packed: bool = False  # in a student's own zip, among files that need not concern us

    @property
    def suffix(self) -> str:
        return os.path.splitext(self.name)[1].lower()


class Unreadable(NamedTuple):
    name: str
    fault: str  # the end of a sentence that starts with the name


@contextmanager
def downloaded(paths: list[Path], leaving_out: list[Path]) -> Iterator[list[list[Submitted]]]:
    """The files of each folder or zip. Any other file stands for itself."""
    ours = {each.resolve() for each in leaving_out}
    with ExitStack() as stack:
        downloads = []
        for path in paths:
            if path.is_dir():
                files = list(_in_folder(path, ours))
            elif path.is_file() and ".ipynb" in path.name.lower() and path.suffix != ".zip":
                files = [_on_disk(path, path.name)]
            else:
                files = _in_zip(stack.enter_context(_open_zip(path)))
            if not files:
                raise ValueError(
                    f"{path} has no files in it: name the folder or zip of the submissions."
                )
            downloads.append(sorted(files, key=lambda file: file.name))
        yield downloads


def _open_zip(path: Path) -> ZipFile:
    try:
        return ZipFile(path)
    except Exception as error:  # a damaged zip can fail anywhere in the parser
        cause = getattr(error, "strerror", None) or "it is not a whole zip"
        raise ValueError(
            f"Cannot read {path} ({cause}): name the folder of submissions, or download the zip "
            "again."
        ) from None


def _is_clutter(name: str) -> bool:
    parts = name.split("/")
    return any(part in CLUTTER or (part.startswith(".") and part.strip(".")) for part in parts)


def _on_disk(path: Path, name: str) -> Submitted:
    shown = os.fsencode(name).decode(errors="replace")
    return Submitted(shown, path.stat().st_size, partial(io.FileIO, path))


def _in_folder(folder: Path, leaving_out: set[Path]) -> Iterator[Submitted]:
    for count, path in enumerate(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if count > MOST_LISTED:  # it may be a whole disk
            raise ValueError(
                f"{folder} holds over {MOST_LISTED:,} files, such as {name}: name the folder of "
                "the submissions alone."
            )
        real = path.resolve()
        if (
            path.is_file()
            and not _is_clutter(name)
            and leaving_out.isdisjoint([real, *real.parents])
        ):
            yield _on_disk(path, name)


def _in_zip(archive: ZipFile) -> list[Submitted]:
    def unpack(member: ZipInfo) -> IO[bytes]:
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise NotImplementedError  # the others unpack all at once, whatever size they claim
        return archive.open(member)

    files = []
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        if len(name) > LONGEST_PATH:
            name = f"{name[: LONGEST_PATH - 50]}…{name[-49:]}"
        if not name.endswith("/") and not _is_clutter(name):
            files.append(Submitted(name, member.file_size, partial(unpack, member)))
    return files


def unpacked(
    files: Iterable[Submitted], is_wanted: Callable[[Submitted], bool], largest: int = LARGEST_FILE
) -> Iterator[tuple[Submitted, bytes | None] | Unreadable]:
    """One student's files, and those in their zips, with the content of each that is wanted.

    The limits are the student's own, so that bulky files cost nobody else a mark.
    """
    count = size = 0

    def visit(file: Submitted) -> Iterator[tuple[Submitted, bytes | None] | Unreadable]:
        nonlocal count, size
        is_zip = file.suffix == ".zip" and file.name.lower().count(".zip/") < 2
        is_opened, most = is_zip or is_wanted(file), LARGEST_ZIP if is_zip else largest
        count, size = count + 1, size + (file.size if is_opened and file.size <= most else 0)
        if count > MOST_FROM_ONE or size > LARGEST_FROM_ONE:
            raise OverflowError(file.name)
        if not is_opened:
            yield file, None
            return
        try:
            content = _content(file, most)
            members = _members(content) if is_zip else []
        except ValueError as error:
            yield Unreadable(file.name, str(error))
            return
        yield file, None if is_zip else content
        for member in _likeliest_first(members):
            yield from visit(member._replace(name=f"{file.name}/{member.name}", is_packed=True))

    try:
        for file in _likeliest_first(files):
            yield from visit(file)
    except OverflowError as last:
        limit = f"{MOST_FROM_ONE:,} files or {LARGEST_FROM_ONE // 10**6} MB"
        yield Unreadable(str(last), f"is past one student's limit of {limit}, as is the rest")


def _likeliest_first(files: Iterable[Submitted]) -> list[Submitted]:
    def unlikeliness(file: Submitted) -> tuple[bool, bool, int]:
        return ".ipynb" not in file.name.lower(), file.suffix != ".zip", file.size

    return sorted(files, key=unlikeliness)


def _members(content: bytes) -> list[Submitted]:
    # Counted before the zip is opened, since its list of files alone could fill the memory.
    if content.count(b"PK\x01\x02") > MOST_IN_A_ZIP:
        raise ValueError(f"holds over {MOST_IN_A_ZIP:,} files")
    try:
        return _in_zip(ZipFile(io.BytesIO(content)))
    except Exception:
        raise ValueError("is a zip that is cut off or damaged") from None


def _content(file: Submitted, most: int) -> bytes:
    if file.size > most:
        raise ValueError(f"is over the limit of {most // 10**6} MB")
    try:
        with file.open() as stream:
            return stream.read(file.size)
    except Exception:
        raise ValueError(
            "cannot be read: it is damaged, locked or packed in an unusual way"
        ) from None
