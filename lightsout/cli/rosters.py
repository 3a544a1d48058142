"""What the commands that read a roster have in common."""

import argparse
from pathlib import Path

from ..teaching.rosters import Roster
from .paths import user_path


def add_name_column(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--name-column",
        metavar="COLUMN",
        help="its heading, or its number from 1; for several, as in 'First,Last' or 3,2",
    )


def add_class_options(parser: argparse.ArgumentParser, results: str) -> None:
    add = parser.add_argument
    add("submissions", nargs="+", type=user_path, metavar="SUBMISSIONS", help="folders, or zips")
    add("--roster", required=True, type=user_path, metavar="FILE", help="as CSV, .xlsx or a list")
    add("--out", required=True, type=user_path, metavar="DIR", help=f"the folder for the {results}")
    add_name_column(parser)
    add(
        "--replace",
        action="store_true",
        help=f"replace the {results} in DIR, but not your own work",
    )


def report_problems(problems: list[str], kept: list[Path]) -> None:
    for problem in problems:
        # A file's name could hold codes that a terminal would obey.
        print("".join(letter if letter.isprintable() else "?" for letter in problem))
    if kept:
        more = f", with {len(kept) - 1:,} more" if kept[1:] else ""
        print(f"A file that may hold your own work was in the way: it is now {kept[0]}{more}.")


def report_roster(roster: Roster, each_has: str) -> None:
    if roster.system:
        print(f"Read the roster as an export from {roster.system}.")
    for row, reason in roster.skipped:
        print(f"Skipped line {row.line} ({reason}): {row}")
    for student in roster.doubtful:
        print(f"Line {student.line} has a {each_has}, but may not be a student: {student.name}")
