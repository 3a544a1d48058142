"""Check that the lessons are true: their outputs, the numbers in their text, their solutions."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
CHECKS = ["tests/course/test_numbers.py", "tests/course/test_solutions.py"]


def named(name: str) -> Path:
    """A lesson, from its number, its name or its path."""
    stem = Path(name).name.removesuffix(".ipynb")
    for lesson in sorted(ROOT.glob("notebooks/*.ipynb")):
        if stem == lesson.stem or stem.zfill(2) == lesson.stem.partition("_")[0]:
            return lesson
    raise argparse.ArgumentTypeError(
        f"notebooks/ has no lesson {name}: give a number such as 02, or a name such as solver."
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    parser.add_argument("--lesson", type=named, help="only this one, such as 02")
    options, for_pytest = parser.parse_known_args()
    os.chdir(ROOT)
    if lesson := options.lesson:
        os.environ["LIGHTSOUT_LESSON"] = lesson.name
    elif find_spec("xdist"):
        for_pytest = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", *for_pytest]
    # The other tests' settings need libraries that a learner's environment lacks.
    settings = ["--noconftest", "-q", "--show-capture=no", "-rN"]
    return pytest.main([str(lesson or "notebooks"), *CHECKS, *settings, *for_pytest])


if __name__ == "__main__":
    sys.exit(main())
