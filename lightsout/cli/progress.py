"""`lightsout progress`."""

import argparse

from ..notation.words import plural
from ..teaching.rosters import read_roster
from .rosters import add_class_options, report_problems, report_roster

HELP = "show who has done which exercise, from the learners' own zips"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Write progress.html and progress.csv from the zips that Download my work makes. Each is "
        "the learner's own report, so it is no basis for a mark."
    )
    add_class_options(parser, "results")


def run(arguments: argparse.Namespace) -> int:
    from ..teaching.progress.pages import OWN_REPORT, PAGE, TABLE, write_progress

    roster, out = read_roster(arguments.roster, arguments.name_column), arguments.out
    found, kept = write_progress(
        arguments.submissions, roster, out, arguments.replace, [arguments.roster]
    )
    report_roster(roster, "row")
    report_problems(found.problems, kept)
    print(
        f"Read the records of {len(found.records):,} of {plural(len(roster.students), 'student')}. "
        f"See {out / PAGE} and {out / TABLE}. {OWN_REPORT}"
    )
    return 0
