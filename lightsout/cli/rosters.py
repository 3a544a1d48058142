"""What the commands that read a roster have in common."""

import argparse

from ..teaching.rosters import Roster


def add_name_column(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--name-column",
        metavar="COLUMN",
        help="its heading, or its number from 1; for several, as in 'First,Last' or 3,2",
    )


def report_roster(roster: Roster, each_has: str) -> None:
    if roster.system:
        print(f"Read the roster as an export from {roster.system}.")
    for row, reason in roster.skipped:
        print(f"Skipped line {row.line} ({reason}): {row}")
    for student in roster.doubtful:
        print(f"Line {student.line} has a {each_has}, but may not be a student: {student.name}")
