"""Sheets and keys to PDF files: both of them, or neither."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from .key_page import draw_key
from .paper import Font, Paper
from .puzzles import make_sheet
from .sheet_page import draw_sheet


def make_pdfs(
    names: Sequence[str], seed: str, size: str, font: Font, anonymous: bool
) -> dict[str, bytes]:
    # The seed is in the key's title, and on no page, so that a student can be shown their own.
    sheets, key = Paper(size, "Lights Out worksheets"), Paper(size, f"Lights Out key, seed: {seed}")
    for name in tqdm(names, "Making sheets", unit="sheet", delay=1, mininterval=1, leave=False):
        sheet = make_sheet(seed, name)
        draw_sheet(sheets, sheet, font, name_blank=anonymous or bool(font.lacks(name)))
        draw_key(key, sheet, font)
        sheets.end_page(name)
        key.end_page(name)
    return {"worksheets.pdf": sheets.content(), "key.pdf": key.content()}


def save(files: dict[str, bytes], folder: Path, replace: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file: name a folder for --out.")
    for name, content in files.items():
        if (path := folder / name).is_dir():
            raise ValueError(f"{path} is a folder: choose another --out.")
        if not replace and path.exists() and path.read_bytes() != content:
            raise ValueError(f"{path} holds other sheets: choose another --out, or add --replace.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        for name, content in files.items():
            Path(scratch, name).write_bytes(content)
        old = [(folder / n, Path(scratch, f"old {n}")) for n in files if (folder / n).exists()]
        _move_all(old + [(Path(scratch, name), folder / name) for name in files])


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """One move can fail after another, as when a viewer on Windows holds a file open."""
    done = []
    try:
        for source, target in moves:
            os.replace(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            os.replace(target, source)
        raise
