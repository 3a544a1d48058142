"""Check that the lessons are true: their outputs, the numbers in their text, their solutions."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from lightsout.course.catalogue import Course
from lightsout.course.lesson import read_lesson

ROOT = Path(__file__).parents[1]
NOTEBOOKS = ROOT / "notebooks"


def lesson_path(name: str) -> Path:
    """A lesson, from its number, its name or its path."""
    stem = Path(name).name.removesuffix(".ipynb")
    lessons = list(map(read_lesson, sorted(NOTEBOOKS.glob("*.ipynb"))))
    by_name = [each for each in lessons if each.name == stem]
    by_number = [each for each in lessons if stem.isdecimal() and each.number == int(stem)]
    if not (found := by_name or by_number):
        raise argparse.ArgumentTypeError(
            f"notebooks/ has no lesson {name}: give a number such as 02, or a name such as solver."
        )
    if len(found) > 1:
        names = " or ".join(each.name for each in found)
        raise argparse.ArgumentTypeError(f"Several lessons have that number: give {names}.")
    return found[0].path


def require_settings() -> None:
    """A slip in course.toml would otherwise show as an error in every lesson's map."""
    try:
        Course(NOTEBOOKS).parts  # noqa: B018
    except ValueError as error:
        sys.exit(str(error))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    parser.add_argument("--lesson", type=lesson_path, help="only this one, such as 02")
    options, for_pytest = parser.parse_known_args()
    require_settings()
    os.chdir(ROOT)
    if not options.lesson and find_spec("xdist"):
        for_pytest = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", *for_pytest]
    everything = [*NOTEBOOKS.glob("*.toml"), *sorted(NOTEBOOKS.glob("[!.]*.ipynb"))]
    chosen = [options.lesson] if options.lesson else everything
    # The other tests' settings need libraries that a learner's environment lacks.
    settings = ["--noconftest", "-q", "--show-capture=no", "-rN"]
    return pytest.main([*map(str, chosen), *settings, *for_pytest])


if __name__ == "__main__":
    sys.exit(main())
