"""From the submissions to a folder of marks."""

import os
import re
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ...storage.files import require_writable
from ..rosters import Roster, Student
from .assignments import Assignment
from .gradebook import gradebook, import_warnings
from .judging import judge_all
from .matching import match, name_with_id
from .pages import by_skill, proofs_page, report_page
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
        bar = tqdm(judge_all(assignment, work), "Marking", len(work), delay=1, leave=False)
        for judged, (student, _) in zip(bar, work, strict=True):
            outcomes[student.line] = judged.outcomes
            problems += judged.problems
            _feedback_path(aside / FEEDBACK, student).write_bytes(judged.feedback)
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


def _feedback_path(folder: Path, student: Student) -> Path:
    words = "-".join(re.findall(r"\w+", name_with_id(student)))[:50]
    stem = os.fsdecode(words.encode())  # so that even an ASCII locale can name the file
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
