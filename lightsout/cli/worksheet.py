"""`lightsout worksheet`."""

import argparse
import re
import sys

from ..course.catalogue import current_course
from ..course.exams import Syllabus
from ..course.practising import read_skills
from ..notation.words import plural, tidy
from ..storage.papers import Item
from ..teaching.homework.assignments import MOST_QUESTIONS, PROOF_POINTS, read_proofs, read_title
from ..teaching.rosters import Roster, read_roster
from ..teaching.worksheets.recipients import Recipient, by_id, by_name, by_number
from .paths import user_path
from .rosters import add_name_column, report_roster

HELP = "make a sheet for each student, and the key"
MOST_SHEETS, MOST_PROOF_POINTS = 3000, 100
PARTS = {"1": 1, "2": 2, "3": 3, "4": 4, "par": 1, "chase": 2, "eliminate": 3, "parity": 4}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Write worksheets.pdf, with a different sheet for each student, key.pdf and marking.pdf. "
        "The same seed and name always give the same sheet."
    )
    parser.epilog = f"The skills, in the course's order: {', '.join(current_course().skills)}."
    add = parser.add_mutually_exclusive_group(required=True).add_argument
    add("--roster", type=user_path, metavar="FILE", help="the students, as CSV, .xlsx or a list")
    add("--count", type=int, metavar="N", help="or this many numbered sheets")
    add = parser.add_argument
    add("--seed", required=True, metavar="TEXT", help="any words; with a name, they fix its sheet")
    add("--out", required=True, type=user_path, metavar="DIR", help="the folder for the PDFs")
    add("--paper", type=str.lower, choices=["a4", "letter"], default="a4", help="a4 by default")
    add(
        "--parts",
        metavar="1,2",
        help="of 1 par, 2 chase, 3 eliminate, 4 parity; all, if no --skills, --exam or --proof",
    )
    add("--skills", metavar="A,B", help="a question for each; repeat one for more")
    add("--exam", action="store_true", help="a mock exam, in place of parts and skills")
    add("--up-to", type=int, metavar="LESSON", help="limit the exam to the lessons up to this one")
    add(
        "--proof",
        action="append",
        default=[],
        metavar="TEXT",
        help="ask for a written proof; may hold $LaTeX$; repeat it for more",
    )
    add(
        "--proof-points",
        type=int,
        metavar="N",
        help=f"each proof's marks; {PROOF_POINTS} by default",
    )
    add("--title", metavar="TEXT", help="the heading of each page")
    add_name_column(parser)
    add("--id-column", metavar="COLUMN", help="fix each sheet by this column, and not by the name")
    add("--font", type=user_path, metavar="FILE", help="a TrueType font for the names")
    add("--replace", action="store_true", help="replace other sheets that are in DIR")


def run(arguments: argparse.Namespace) -> int:
    # These load ReportLab and matplotlib, which the other commands need not wait for.
    from ..teaching.worksheets.paper import MISSING, PLAIN, Font
    from ..teaching.worksheets.printing import FILES, Order, save
    from ..teaching.worksheets.statements import read_statement

    if not (seed := tidy(arguments.seed)):
        raise ValueError("The seed is empty: give some words, as in --seed 'week 3'.")
    font = PLAIN if arguments.font is None else Font(arguments.font)
    exam, (parts, skills) = _exam(arguments, seed), _contents(arguments)
    usual_title = "Mock exam" if exam else "Lights Out"
    title = read_title(usual_title if arguments.title is None else arguments.title)
    if lacking := font.lacks(title):
        raise ValueError(
            f"The font cannot draw {lacking[0]} in the title: change it, or give --font."
        )
    proofs = [read_statement(text, font) for text in read_proofs(arguments.proof)]
    points = _proof_points(arguments)
    roster, recipients = _recipients(arguments)
    try:
        order = Order(
            recipients,
            seed,
            arguments.paper,
            font,
            roster is None,
            title,
            parts,
            skills,
            proofs,
            points,
            exam,
        )
        save(order, arguments.out, arguments.replace)
    except OSError as error:
        raise ValueError(
            f"Cannot write to {arguments.out} ({error.strerror}): close its PDFs if they are open, "
            "or choose another --out."
        ) from None
    if roster is not None:
        _report(roster, recipients)
    ends = " to ".join(map(repr, dict.fromkeys([recipients[0].name, recipients[-1].name])))
    written = f"{arguments.out / FILES[0]}, with {' and '.join(FILES[1:])}"
    print(f"Wrote {plural(len(recipients), 'sheet')}, {ends}, in {written}.")
    for page, (name, _) in enumerate(recipients, 1):
        if lacking := font.lacks(name):
            _warn(
                f"The font cannot draw {' '.join(lacking)} in {name!r}, so sheet {page} has "
                f"{MISSING} instead: write the name by hand, or give --font."
            )
    return 0


def _exam(arguments: argparse.Namespace, seed: str) -> list[Item]:
    """Everyone has the same skills, with numbers of their own."""
    if not arguments.exam:
        if arguments.up_to is not None:
            raise ValueError("--up-to is for an exam: leave it out, or give --exam.")
        return []
    if (arguments.parts, arguments.skills) != (None, None):
        raise ValueError("An exam chooses its own questions: leave out --parts and --skills.")
    return Syllabus().choose(seed, arguments.up_to)


def _contents(arguments: argparse.Namespace) -> tuple[list[int], list[str]]:
    skills = [] if arguments.skills is None else read_skills(arguments.skills)
    if len(skills) + len(arguments.proof) > MOST_QUESTIONS:
        raise ValueError(f"That is too many questions: ask up to {MOST_QUESTIONS} at a time.")
    if arguments.parts is None:
        return [] if skills or arguments.proof or arguments.exam else [1, 2, 3, 4], skills
    words = re.findall(r"[^\s,]+", arguments.parts.lower())
    if not words or not PARTS.keys() >= set(words):
        raise ValueError(f"Cannot read --parts {arguments.parts!r:.40}: give some of 1,2,3,4.")
    return sorted({PARTS[word] for word in words}), skills


def _proof_points(arguments: argparse.Namespace) -> int:
    points: int | None = arguments.proof_points
    if points is None:
        return PROOF_POINTS
    if not arguments.proof:
        raise ValueError("--proof-points is for a proof: leave it out, or give --proof.")
    if not 1 <= points <= MOST_PROOF_POINTS:
        raise ValueError(f"A proof is worth 1 to {MOST_PROOF_POINTS} marks: change --proof-points.")
    return points


def _recipients(arguments: argparse.Namespace) -> tuple[Roster | None, list[Recipient]]:
    columns = arguments.name_column, arguments.id_column
    if arguments.roster is None:
        if columns != (None, None):
            raise ValueError("A column is for a roster: leave that option out, or give --roster.")
        _require_count(arguments.count)
        return None, by_number(arguments.count)
    roster = read_roster(arguments.roster, *columns)
    _require_count(len(roster.students))
    return roster, (by_name if arguments.id_column is None else by_id)(roster.students)


def _require_count(count: int) -> None:
    if not 1 <= count <= MOST_SHEETS:
        raise ValueError(f"Cannot make {count:,} sheets: ask for 1 to {MOST_SHEETS:,} at a time.")


def _report(roster: Roster, recipients: list[Recipient]) -> None:
    report_roster(roster, "sheet")
    pairs = zip(roster.students, recipients, strict=True)
    namesakes = [
        (student, recipient) for student, recipient in pairs if student.name != recipient.name
    ]
    for student, recipient in namesakes:
        print(f"Line {student.line} is a namesake: {recipient.name}")
    if namesakes and namesakes[0][0].key is None:
        _warn(
            "Namesakes swap sheets if one leaves the roster or its order changes: to fix each "
            "sheet by an ID, give --id-column."
        )


def _warn(sentence: str) -> None:
    print(f"lightsout: {sentence}", file=sys.stderr)
