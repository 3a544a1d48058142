"""`lightsout mark`."""

import argparse

from ..notation.files import read_bytes
from ..notation.words import plural
from ..teaching.rosters import read_roster
from .paths import user_path
from .rosters import add_name_column, report_roster

HELP = "mark the homework that a class has handed in"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Write gradebook.csv, report.html, the proofs, and feedback for each student. "
        "No student's code is run."
    )
    add = parser.add_argument
    add("homework", type=user_path, metavar="HOMEWORK", help="the notebook that you posted")
    add("submissions", type=user_path, metavar="SUBMISSIONS", help="a folder, or a zip")
    add("--roster", required=True, type=user_path, metavar="FILE", help="as CSV, .xlsx or a list")
    add("--out", required=True, type=user_path, metavar="DIR", help="the folder for the marks")
    add_name_column(parser)
    add("--id-column", metavar="COLUMN", help="the only column whose IDs students may have typed")
    add("--replace", action="store_true", help="replace the marks that are in DIR")


def run(arguments: argparse.Namespace) -> int:
    from ..teaching.homework.marking import FEEDBACK, GRADEBOOK, PROOFS, REPORT, mark
    from ..teaching.homework.notebook import read_notebook
    from ..teaching.homework.submissions import submitted

    content, out = read_bytes(arguments.homework), arguments.out
    try:
        posted = read_notebook(content)
    except ValueError as error:
        raise ValueError(f"{arguments.homework} {error}. Name the one that you posted.") from None
    roster = read_roster(arguments.roster, arguments.name_column, arguments.id_column)
    ours = [arguments.roster, *(out / name for name in (GRADEBOOK, REPORT, PROOFS, FEEDBACK))]
    if not posted.ids:  # a key serves as the homework, and may be a submission too
        ours.append(arguments.homework)
    with submitted(arguments.submissions, ours) as files:
        try:
            outcome = mark(posted.assignment, files, roster, out, arguments.replace)
        except OSError as error:
            raise ValueError(
                f"Cannot write to {out} ({error.strerror}): close its files if they are open, or "
                "choose another --out."
            ) from None

    report_roster(roster, "row")
    for problem in outcome.problems:
        # A file's name could hold codes that a terminal would obey.
        print("".join(letter if letter.isprintable() else "?" for letter in problem))
    missed = {skill: t.total() - t["right"] for skill, t in outcome.skills.items()}
    if counts := [f"{s} {n} of {outcome.skills[s].total()}" for s, n in missed.items() if n]:
        print(f"Most missed: {', '.join(counts[:5])}.")
    students, problems = plural(len(roster.students), "student"), len(outcome.problems)
    print(
        f"Marked {outcome.marked:,} of {students}, in {out / GRADEBOOK}. "
        f"See {out / REPORT}, which lists {plural(problems, 'problem')}."
    )
    return 0
