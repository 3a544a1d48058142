"""From the submissions to a folder of marks."""

import os
import re
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tqdm import tqdm

from ...notation.words import plural
from ..downloads import by_sender, downloaded
from ..results import Results
from ..rosters import Directory, Roster, Student, name_with_id
from .assignments import PROOF_POINTS, Assignment
from .cells import Work
from .feedback_page import feedback_page
from .gradebook import Gradebook
from .history import History
from .judging import judging
from .matching import Matches, match
from .proofs_page import PROOFS, proofs_page
from .report_page import by_skill, report_page
from .scores import SCORES, WORKBOOK, ScoreSheet, discard_if_blank
from .totals import Result, Scheme

GRADEBOOK, REPORT = "gradebook.csv", "report.html"
FEEDBACK, FEEDBACK_ZIP = "feedback", "feedback.zip"


class Outcome(NamedTuple):
    marks: int
    skills: dict[str, Counter[str]]
    about: list[str]
    problems: list[str]
    kept: list[Path]


class Marking:
    """Whatever can be refused is refused here, before any submission is read."""

    def __init__(
        self, posted: Work, roster: Roster, folder: Path, overwrite: bool, options: dict[str, Any]
    ) -> None:
        """An option that is None is as in the last run, so that a mark never changes by neglect."""
        self._posted, self._directory, assignment = posted, Directory(roster), posted.assignment
        self._pages = _feedback_paths(roster.students)
        names = [GRADEBOOK, REPORT, PROOFS, FEEDBACK_ZIP, *self._pages.values()]
        self._results = Results(folder, "marks", names, overwrite)
        earlier = self._results.settings
        settings = dict(earlier) if earlier.get("title") == assignment.title else {}
        settings |= {name: value for name, value in options.items() if value is not None}
        self._results.settings = settings
        self._history = History(settings.setdefault("marked", {}))

        self._worth = settings.get("proof_points", PROOF_POINTS)
        due = datetime.fromisoformat(settings["due"]) if "due" in settings else None
        scheme = Scheme(assignment, self._worth, due)
        proofs = len(assignment.proofs)
        if earlier.get("title", assignment.title) != assignment.title:
            discard_if_blank(folder, earlier["title"])
        self._sheet = ScoreSheet(folder, self._directory, proofs, self._worth, scheme.most)
        has_begun = any(scores.has_numbers for scores in self._sheet.typed.values())
        self._scheme = scheme if has_begun else scheme._replace(proof_points=0)

        self._gradebook = Gradebook(
            roster, assignment.title, self._scheme.most, settings, options["out_of"]
        )
        settings["title"] = assignment.title

    def run(self, submissions: list[Path], leaving_out: list[Path]) -> Outcome:
        folder = self._results.folder
        ours = [*self._results.paths, folder / FEEDBACK, folder / SCORES, folder / WORKBOOK]
        with downloaded(submissions, [*leaving_out, *ours]) as downloads:
            sendings = by_sender(downloads, self._directory)
            reading = tqdm(sendings, "Reading", unit="student", delay=1, leave=False, disable=None)
            matches = match(self._posted, self._directory, reading)
        assignment, problems = self._scheme.assignment, matches.problems
        with self._results.writing() as new:
            results, feedback = self._write_feedback(matches, new)
            totals = {r.student.line: r.total for r in results if r.total is not None}
            # Whoever has no mark comes first.
            problems += [*_absences(results, self._history), *self._sheet.problems]
            problems += [*self._gradebook.problems(totals), *(d for r in results for d in r.doubts)]
            (new / GRADEBOOK).write_bytes(self._gradebook.content(totals))
            if assignment.proofs:
                (new / PROOFS).write_bytes(proofs_page(assignment, self._worth, results))
            about = [*self._about(assignment, results), *self._gradebook.about()]
            files = [SCORES, *(n for n in (PROOFS, GRADEBOOK, FEEDBACK_ZIP) if (new / n).exists())]
            report = report_page(
                self._scheme, self._gradebook, results, feedback, about, problems, files
            )
            (new / REPORT).write_bytes(report)
            self._sheet.add_missing_rows()
        skills = by_skill(assignment, results)
        return Outcome(len(totals), skills, about, problems, self._results.kept)

    def _write_feedback(self, matches: Matches, new: Path) -> tuple[list[Result], dict[int, str]]:
        """Each page is written as it is judged, since together they are large."""
        results, written = [], {}
        (new / FEEDBACK).mkdir()
        with ZipFile(new / FEEDBACK_ZIP, "w") as archive, closing(self._judged(matches)) as judged:
            for result, questions in judged:
                results.append(result)
                if not (questions or result.scores.comment or result.total is not None):
                    continue
                page = feedback_page(result, self._gradebook, questions)
                written[result.student.line] = path = self._pages[result.student.line]
                (new / path).write_bytes(page)
                name = result.sender and result.sender.feedback_name
                # A bare ZipInfo has no date, so that the same marks make the same zip.
                archive.writestr(ZipInfo(name or os.fsencode(path).decode()), page, ZIP_DEFLATED)
        return results, written

    def _judged(self, matches: Matches) -> Generator[tuple[Result, str], None, None]:
        """Each student's result, with their questions as HTML if they handed any in."""
        students = self._directory.roster.students
        work = [(each, matches.work[each.line]) for each in students if each.line in matches.work]
        with judging(self._scheme.assignment, work) as judged:
            for student in tqdm(students, "Marking", delay=1, leave=False, disable=None):
                scores = self._sheet.typed.get(student.line, self._sheet.blank)
                known = self._scheme, student, scores, matches.senders.get(student.line)
                if handed_in := matches.work.get(student.line):
                    outcomes, answers, doubts, questions = next(judged)
                    result = Result(*known, handed_in, outcomes, answers, doubts)
                    yield self._history.compared(result), questions
                else:
                    yield Result(*known), ""

    def _about(self, assignment: Assignment, results: list[Result]) -> Iterator[str]:
        if late := [name_with_id(result.student) for result in results if result.is_late]:
            yield f"Handed in late: {'; '.join(late)}."
        if any(result.sender and result.sender.feedback_name for result in results):
            unsent = [r for r in results if r.total is not None and not r.sender]
            if names := "; ".join(name_with_id(result.student) for result in unsent):
                yield f"The system has no file from these, so hand back their pages: {names}."
        if assignment.proofs and self._worth and not self._scheme.proof_points:
            yield (
                f"The proofs are not in the marks yet. Before you import, score each out of "
                f"{self._worth} in {SCORES}, and mark again with --replace."
            )
        elif assignment.proofs:
            questions, proofs = len(assignment.skills), len(assignment.proofs)
            yield (
                f"A total is out of {self._scheme.most}: {plural(questions, 'question')} of 1 "
                f"point, and {plural(proofs, 'proof')} of {self._worth}."
            )


def _absences(results: list[Result], history: History) -> Iterator[str]:
    for result in results:
        who = name_with_id(result.student)
        if result.is_waiting and result.unscored:
            yield f"{who} has no mark until you score Proof {result.unscored[0]} in {SCORES}."
        elif result.is_waiting:
            yield f"{who} has a new proof, and no mark: read it, check its score, and mark again."
        elif result.is_rewritten:
            yield f"{who} has a new proof: check their mark."
        elif result.total is None and not result.sender:
            advice = ""
            if file := history.file_of(result):
                advice = f" An earlier run had {file}: give the command all the submissions."
            elif result.scores.has_numbers:
                advice = " For work on paper, type their total under Override."
            yield f"{who} is missing: no file could be marked as theirs.{advice}"


def _feedback_paths(students: list[Student]) -> dict[int, str]:
    paths, taken = {}, set()
    for student in students:
        words = "-".join(re.findall(r"\w+", name_with_id(student)))[:50]
        stem = os.fsdecode(words.encode())  # so that even an ASCII locale can name the file
        ending = f"-line-{student.line}" if stem.casefold() in taken else ""
        paths[student.line] = f"{FEEDBACK}/{stem}{ending}.html"
        taken.add(stem.casefold())
    return paths
