"""Giving a learner a copy of the lessons, without ever replacing a file."""

import json
import os
import re
from pathlib import Path
from typing import Any

from ..course.catalogue import installed_course
from ..course.lesson import tags
from ..course.next_links import link_onward
from ..storage import record
from ..storage.files import write_whole

# Outputs that a learner should first see when they run the cell.
NOT_HANDED_OUT = {"prediction", "progress"}


def lessons() -> list[Path]:
    """The course's notebooks, in order."""
    return [each.path for each in installed_course().notebooks]


def copy_lessons(folder: Path, *, solutions: bool = True) -> tuple[list[str], list[str]]:
    """Copy the lessons that `folder` lacks. Return the names copied and the names kept."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file: name a folder for the lessons.")
    if not solutions:
        _refuse_solutions(folder)
    folder.mkdir(parents=True, exist_ok=True)
    copied, kept = [], []
    for name, content in handed_out(solutions).items():
        if os.path.lexists(folder / name):
            kept.append(name)
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, content)
            copied.append(name)
    if not is_source(folder):
        record.start(folder)
    return copied, kept


def handed_out(solutions: bool = True) -> dict[str, bytes]:
    """What a learner gets: the lessons, a teacher's modules, and any file that a lesson names."""
    copies = {lesson.name: learner_copy(lesson, solutions) for lesson in lessons()}
    cells = (cell for copy in copies.values() for cell in json.loads(copy)["cells"])
    text = "\n".join("".join(cell["source"]) for cell in cells)
    source = installed_course().folder
    for path in sorted(filter(Path.is_file, source.rglob("[!.]*"))):
        name = path.relative_to(source).as_posix()
        is_module = path.suffix == ".py" and path.parent == source
        is_named = re.search(rf"""["'(](\./)?{re.escape(name)}["')]""", text)
        if is_module or (is_named and path.suffix != ".ipynb" and name != record.NAME):
            copies[name] = path.read_bytes()
    return copies


def is_source(folder: Path) -> bool:
    return folder.resolve() == lessons()[0].parent.resolve()


def learner_copy(lesson: Path, solutions: bool = True) -> bytes:
    """The lesson, stamped so that it can be told later whether anyone has worked in it."""
    try:
        notebook = json.loads(lesson.read_bytes())
    except ValueError:
        raise ValueError(f"{lesson} is not a whole notebook: mend it, or move it.") from None
    notebook["cells"] = [cell for cell in notebook["cells"] if solutions or not is_solution(cell)]
    link_onward(notebook, installed_course(), lesson.stem)
    for cell in notebook["cells"]:
        cell["metadata"]["deletable"] = False
        if NOT_HANDED_OUT & set(tags(cell)) and "outputs" in cell:
            cell["outputs"] = []
        # The learner's Python has run none of it.
        for numbered in (cell, *cell.get("outputs", [])):
            if "execution_count" in numbered:
                numbered["execution_count"] = None
    notebook["metadata"]["lightsout"] = {"format": 1, "version": fingerprint(notebook)}
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def fingerprint(notebook: dict[str, Any]) -> str:
    """Of what was typed, and what the checks said. versions.js works out the same in the page.

    It is a remainder and not SHA-256, which browsers withhold from a page that is not on HTTPS.
    """
    texts = []
    for cell in notebook["cells"]:
        verdicts = cell.get("outputs", []) if "exercise" in tags(cell) else []
        texts += [cell["source"], *(v.get("data", {}).get("text/plain", "") for v in verdicts)]
    number = int.from_bytes("\0".join(map("".join, texts)).encode())
    return f"{number % (2**64 - 59):x}"


def is_cut_off(path: Path) -> bool:
    """Whether a file starts as a notebook does, or is empty, but is not a whole one."""
    content = b""
    try:
        json.loads(content := path.read_bytes())
    except ValueError:
        return path.suffix == ".ipynb" and content[:1] in (b"", b"{")
    except OSError:
        pass
    return False


def is_solution(cell: dict[str, Any]) -> bool:
    return "solution" in tags(cell)


def _refuse_solutions(folder: Path) -> None:
    for path in sorted(folder.rglob("*.ipynb")):
        try:
            holds_solutions = any(map(is_solution, json.loads(path.read_bytes())["cells"]))
        except (ValueError, KeyError, TypeError, AttributeError):
            raise ValueError(
                f"{path} is not a readable notebook, so it may hold solutions: move it, or choose "
                "another folder."
            ) from None
        if holds_solutions:
            raise ValueError(f"{path} holds solutions: choose another folder for --no-solutions.")
