"""From the submissions to a folder of marks. The questions are dealt again, and never read."""

import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ...course.skills.assignments import Assignment, same_id
from ..files import require_writable
from ..rosters import Roster, Student
from .gradebook import gradebook, import_warnings
from .matching import HandedIn, ids_of, match, named
from .pages import Marked, by_skill, feedback_page, proofs_page, report_page
from .submissions import Submitted, read_submission

GRADEBOOK, REPORT, PROOFS, FEEDBACK = "gradebook.csv", "report.html", "proofs.html", "feedback"


class Outcome(NamedTuple):
    marked: int
    skills: dict[str, Counter[str]]
    problems: list[str]


def mark(
    assignment: Assignment, files: list[Submitted], roster: Roster, folder: Path, overwrite: bool
) -> Outcome:
    """Everything is written aside and then moved in, so a run that fails changes nothing."""
    require_writable(folder, [GRADEBOOK, REPORT, PROOFS])
    _earlier_marks(folder, overwrite)
    reading = tqdm(files, "Reading", unit="file", delay=1, leave=False)
    matches = match(assignment, roster.students, (w for f in reading for w in read_submission(f)))
    work = [(s, matches.work[s.line]) for s in roster.students if s.line in matches.work]
    problems, outcomes = matches.problems, dict[int, list[str]]()

    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".marking-") as scratch:
        (aside := Path(scratch)).joinpath(FEEDBACK).mkdir()
        for student, handed_in in tqdm(work, "Marking", unit="student", delay=1, leave=False):
            marked = _judged(assignment, handed_in)
            outcomes[student.line] = [each.outcome for each in marked]
            doubts = _doubts(assignment, student, handed_in, outcomes[student.line])
            problems += [f"{named(student)} {doubt}." for doubt in doubts]
            page = feedback_page(assignment, student, handed_in.id, marked)
            _feedback_path(aside / FEEDBACK, student).write_bytes(page)
        problems += import_warnings(roster, assignment.title)
        if assignment.proofs:
            (aside / PROOFS).write_bytes(proofs_page(assignment, work))
        rows = [(student, handed_in, outcomes[student.line]) for student, handed_in in work]
        (aside / REPORT).write_bytes(report_page(assignment, rows, problems))
        marks = {line: row.count("right") for line, row in outcomes.items()}
        table = gradebook(roster, assignment.title, len(assignment.skills), marks)
        (aside / GRADEBOOK).write_bytes(table)
        _move_in(aside, folder, _earlier_marks(folder, overwrite))
    return Outcome(len(work), by_skill(assignment, outcomes.values()), problems)


def _judged(assignment: Assignment, handed_in: HandedIn) -> list[Marked]:
    marked = []
    for number in assignment.numbers[: len(assignment.skills)]:
        question, answer = assignment.question(handed_in.id, number), handed_in.answers[number]
        marked.append(Marked(question, answer, question.check(answer)))
    return marked


def _doubts(
    assignment: Assignment, student: Student, handed_in: HandedIn, outcomes: list[str]
) -> Iterator[str]:
    if unread := [str(n) for n, outcome in enumerate(outcomes, 1) if outcome == "unreadable"]:
        yield f"has unreadable answers: {', '.join(unread)}"
    score, tried = outcomes.count("right"), len(outcomes) - outcomes.count("blank")
    others = {same_id(each) for each in ids_of(student)} - {same_id(handed_in.id)}
    for other in sorted(others) if score < tried / 2 else ():
        marked = _judged(assignment, handed_in._replace(id=other))
        if (better := sum(bool(each.feedback) for each in marked)) > tried / 2:
            yield (
                f"scores {score} with the ID {handed_in.id!r}, but {better} with {other!r}: to "
                f"give that mark, change the ID in {handed_in.file}"
            )


def _feedback_path(folder: Path, student: Student) -> Path:
    stem = "-".join(re.findall(r"\w+", named(student)))[:50]
    path = folder / f"{stem}.html"
    return folder / f"{stem}-line-{student.line}.html" if path.exists() else path


def _earlier_marks(folder: Path, overwrite: bool) -> list[Path]:
    named_files = (folder / name for name in (GRADEBOOK, REPORT, PROOFS))
    earlier = [*filter(os.path.lexists, named_files), *sorted(folder.glob(f"{FEEDBACK}/*.html"))]
    if earlier and not overwrite:
        raise ValueError(f"{earlier[0]} is there already: choose another --out, or add --replace.")
    return earlier


def _move_in(aside: Path, folder: Path, earlier: list[Path]) -> None:
    """The gradebook goes first: if a spreadsheet holds it open, nothing else has changed."""
    (folder / FEEDBACK).mkdir(exist_ok=True)
    new = [Path(GRADEBOOK), *(path.relative_to(aside) for path in aside.rglob("*.html"))]
    for path in new:
        os.replace(aside / path, folder / path)
    for path in set(earlier) - {folder / path for path in new}:
        path.unlink()
