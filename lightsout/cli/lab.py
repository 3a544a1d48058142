"""`lightsout lab`."""

import argparse
import os
from pathlib import Path

from ..classroom.lab import open_lab
from ..classroom.lessons import copy_lessons, is_cut_off, lessons
from ..classroom.versions import Standing, standing
from ..course.catalogue import installed_course
from ..course.checking import last_entry
from ..notation.words import plural
from ..storage import record
from .paths import user_path

HELP = "copy the lessons, and open the one where you stopped"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Copy the lessons to DIR, and carry on in JupyterLab. No file is ever overwritten."
    )
    parser.epilog = "Options after -- go to JupyterLab, as in: lightsout lab -- --port 8890"
    add = parser.add_argument
    add(
        "folder",
        metavar="DIR",
        nargs="?",
        type=user_path,
        default=Path("lightsout-lessons"),
        help="where your copy lives (default: %(default)s)",
    )
    add("--no-solutions", action="store_true", help="leave out the solution cells")
    add("--copy-only", action="store_true", help="do not start JupyterLab")


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.folder
    try:
        copied, kept = copy_lessons(folder, solutions=not arguments.no_solutions)
    except OSError as error:
        raise ValueError(
            f"Cannot use {folder} ({error.strerror}): choose another folder."
        ) from None
    if copied:
        noun = "lesson" if all(name.endswith(".ipynb") for name in copied) else "file"
        print(f"Copied {plural(len(copied), noun)} to {folder}.")
    own = {each.name: standing(folder / each.name, each) for each in lessons() if each.name in kept}
    _report(folder, own)
    if not arguments.copy_only:
        edited = [folder / name for name in own if not own[name].is_untouched]
        open_lab(_where_they_stopped(folder, edited), arguments.passed_on)
    return 0


def _report(folder: Path, kept: dict[str, Standing]) -> None:
    damaged = [name for name in kept if is_cut_off(folder / name)]
    edited = [name for name in kept if not kept[name].is_untouched and name not in damaged]
    if edited:
        print(f"Kept your own {', '.join(edited)} in {folder}.")
    if untouched := len(kept) - len(edited) - len(damaged):
        print(f"Found {plural(untouched, 'untouched lesson')} in {folder}.")
    for name in damaged:
        print(f"{folder / name} is cut off or damaged, so it will not open.")
    if outdated := [name for name in kept if kept[name].newer]:
        print(f"There is a newer version of {', '.join(outdated)}. Open yours to be offered it.")
    if edited or damaged:
        print("For a fresh copy of a lesson, rename yours and run this again.")


def _where_they_stopped(folder: Path, edited: list[Path]) -> Path:
    last = last_entry(record.read(folder), course := installed_course())
    recorded = [folder / course.exercises[last.name].path.name] if last else []
    latest_first = sorted(filter(Path.is_file, edited), key=os.path.getmtime, reverse=True)
    choices = (
        path for path in [*recorded, *latest_first] if path.is_file() and not is_cut_off(path)
    )
    return next(choices, folder / lessons()[0].name)
