"""`lightsout mark`."""

import argparse
import re
from datetime import datetime

from ..notation.files import read_bytes
from ..notation.words import plural
from ..teaching.homework.assignments import PROOF_POINTS
from ..teaching.rosters import read_roster
from .paths import user_path
from .rosters import add_class_options, report_problems, report_roster

HELP = "mark the homework that a class has handed in"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Write gradebook.csv, report.html, the proofs, feedback for each student, and scores.csv "
        "for your own scores. No student's code is run."
    )
    parser.epilog = "The last four options are remembered in DIR, for later runs."
    add = parser.add_argument
    add("homework", type=user_path, metavar="HOMEWORK", help="the notebook that you posted")
    add_class_options(parser, "marks")
    add("--id-column", metavar="COLUMN", help="the only column whose IDs students may have typed")
    add("--proof-points", type=int, metavar="N", help=f"for each proof; {PROOF_POINTS} by default")
    add("--column", metavar="HEADING", help="the assignment's column, if not named for its title")
    add("--out-of", metavar="N", help="what the assignment is out of, if the roster does not say")
    add("--due", metavar="TIME", help="as '2026-10-05 23:59', to show who was late")


def run(arguments: argparse.Namespace) -> int:
    from ..teaching.homework.marking import GRADEBOOK, REPORT, Marking
    from ..teaching.homework.notebook import read_notebook

    content, out = read_bytes(arguments.homework), arguments.out
    try:
        posted = read_notebook(content)
    except ValueError as error:
        raise ValueError(f"{arguments.homework} {error}. Name the one that you posted.") from None
    roster = read_roster(arguments.roster, arguments.name_column, arguments.id_column)
    ours = [arguments.roster]
    if posted.ids:  # a key serves as the homework, and may be a submission too
        posted.strays.clear()
    else:
        ours.append(arguments.homework)
    marking = Marking(posted, roster, out, arguments.replace, _options(arguments))
    outcome = marking.run(arguments.submissions, ours)

    report_roster(roster, "row")
    report_problems(outcome.problems, outcome.kept)
    missed = {skill: t.total() - t["right"] for skill, t in outcome.skills.items()}
    if counts := [f"{s} {n} of {outcome.skills[s].total()}" for s, n in missed.items() if n]:
        print(f"Most missed: {', '.join(counts[:5])}.")
    students, problems = plural(len(roster.students), "student"), len(outcome.problems)
    print(
        f"Marked {outcome.marks:,} of {students}, in {out / GRADEBOOK}. "
        f"See {out / REPORT}, which lists {plural(problems, 'problem')}."
    )
    print(*outcome.about, sep="\n")
    return 0


def _options(arguments: argparse.Namespace) -> dict[str, object]:
    out_of, due = arguments.out_of, arguments.due
    if not 0 <= (arguments.proof_points or 0) <= 100:
        raise ValueError("A proof is worth 0 to 100 points: give --proof-points one of those.")
    if out_of is not None:
        out_of = out_of.strip().replace(",", ".")
        if not (re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,2})?", out_of) and float(out_of)):
            raise ValueError(f"Nothing is out of {out_of!r:.20}: give a number, as in --out-of 10.")
    return {
        "proof_points": arguments.proof_points,
        "column": arguments.column,
        "out_of": out_of,
        "due": None if due is None else _deadline(due.strip()),
    }


def _deadline(text: str) -> str:
    """In the system's own time, to the end of the minute, or of the day if it has no time."""
    try:
        due = datetime.fromisoformat(text if ":" in text else f"{text} 23:59")
    except ValueError:
        raise ValueError(
            f"Cannot read --due {text!r:.40}: write it as '2026-10-05 23:59'."
        ) from None
    return due.replace(second=59, tzinfo=None).isoformat()
