"""Writing a file so that it is whole or absent, however the program ends."""

import os
from collections.abc import Iterable
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    part = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(part, path)
    finally:
        part.unlink(missing_ok=True)


def require_writable(folder: Path, names: Iterable[str]) -> None:
    nearest = next(path for path in [folder, *folder.absolute().parents] if os.path.lexists(path))
    if not nearest.is_dir():
        raise ValueError(f"Cannot write in {nearest}, which is a file: name a folder for --out.")
    if not os.access(nearest, os.W_OK):
        raise ValueError(f"Cannot write in {nearest}, which is read-only: choose another --out.")
    for name in names:
        if (folder / name).is_dir():
            raise ValueError(f"{folder / name} is a folder: choose another --out.")
