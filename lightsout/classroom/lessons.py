"""Giving a learner a copy of the lessons, without ever replacing a file."""

import json
import os
from pathlib import Path
from typing import Any

from ..storage import record
from ..storage.files import write_whole

PACKAGE = Path(__file__).parents[1]
# Outputs that a learner should first see when they run the cell.
NOT_HANDED_OUT = {"prediction", "progress"}


def lessons() -> list[Path]:
    """The course's notebooks in order: inside the package when installed, else in the checkout."""
    for folder in (PACKAGE / "lessons", PACKAGE.parent / "notebooks"):
        if found := sorted(folder.glob("*.ipynb")):
            return found
    raise ValueError("This installation has no lessons in it: install the project again.")


def copy_lessons(folder: Path, *, solutions: bool = True) -> tuple[list[str], list[str]]:
    """Copy the lessons that `folder` lacks. Return the names copied and the names kept."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file: name a folder for the lessons.")
    if not solutions:
        _refuse_solutions(folder)
    folder.mkdir(parents=True, exist_ok=True)
    copied, kept = [], []
    modules = sorted(lessons()[0].parent.glob("*.py"))  # a teacher's own exercises
    for lesson in lessons() + modules:
        if os.path.lexists(folder / lesson.name):
            kept.append(lesson.name)
        else:
            content = lesson.read_bytes() if lesson in modules else learner_copy(lesson, solutions)
            write_whole(folder / lesson.name, content)
            copied.append(lesson.name)
    if not is_source(folder):
        record.start(folder)
    return copied, kept


def is_source(folder: Path) -> bool:
    return folder.resolve() == lessons()[0].parent.resolve()


def learner_copy(lesson: Path, solutions: bool = True) -> bytes:
    """The lesson, stamped so that it can be told later whether anyone has worked in it."""
    notebook = json.loads(lesson.read_bytes())
    notebook["cells"] = [cell for cell in notebook["cells"] if solutions or not is_solution(cell)]
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code" and NOT_HANDED_OUT & set(_tags(cell)):
            cell |= {"outputs": [], "execution_count": None}
    notebook["metadata"]["lightsout"] = {"format": 1, "version": fingerprint(notebook)}
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def fingerprint(notebook: dict[str, Any]) -> str:
    """Of what was typed, and what the checks said. versions.js works out the same in the page.

    It is a remainder and not SHA-256, which browsers withhold from a page that is not on HTTPS.
    """
    texts = []
    for cell in notebook["cells"]:
        verdicts = cell.get("outputs", []) if "exercise" in _tags(cell) else []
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


def _tags(cell: dict[str, Any]) -> list[str]:
    return list(cell.get("metadata", {}).get("tags", []))


def is_solution(cell: dict[str, Any]) -> bool:
    return "solution" in _tags(cell)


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
