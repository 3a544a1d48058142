"""The pages for people to read. Every word of a student's is escaped, and no page has a script."""

from collections import Counter
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from ...course.catalogue import current_course
from ...course.practising import title_of
from ...drawing.palette import ANSWER_BOX, TABLE_LINE
from ...judging import Feedback
from ...judging.deals import Deal
from ...judging.feedback import reading_html
from ..rosters import Student
from .assignments import Assignment
from .matching import HandedIn, name_with_id

OUTCOMES = ("right", "wrong", "unreadable", "blank")
STYLE = (
    "body{font:16px/1.45 system-ui,sans-serif;max-width:52em;margin:auto;padding:1em}"
    f"pre{{white-space:pre-wrap;overflow-wrap:anywhere;background:{ANSWER_BOX};padding:.6em}}"
    "table{border-collapse:collapse}"
    f"th,td{{border:1px solid {TABLE_LINE};padding:.2em .6em;text-align:left}}"
)


class Marked(NamedTuple):
    question: Deal
    answer: str
    feedback: Feedback

    @property
    def outcome(self) -> str:
        if not self.answer:
            return "blank"
        if self.feedback:
            return "right"
        return "unreadable" if self.question.unreadable(self.answer) else "wrong"


def _page(title: str, parts: Iterable[str]) -> bytes:
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>{escape(title)}</title><style>{STYLE}</style>"
    )
    body = "\n".join([f"<h1>{escape(title)}</h1>", *parts])
    return f'<!doctype html><html lang="en">{head}\n{body}\n</html>\n'.encode(errors="replace")


def _written(text: str) -> str:
    return f"<pre>{escape(text)}</pre>" if text else "<p><i>Left blank.</i></p>"


def _table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    lines = ["".join(f"<th>{escape(str(cell))}</th>" for cell in headings)]
    lines += ["".join(f"<td>{escape(str(cell))}</td>" for cell in row) for row in rows]
    return "<table>" + "\n".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def feedback_page(
    assignment: Assignment, student: Student, typed_id: str, marked: list[Marked]
) -> bytes:
    score = sum(bool(each.feedback) for each in marked)
    proofs = (
        " Your teacher reads the proofs, which are not counted here." if assignment.proofs else ""
    )
    parts = [f"<p><b>{score} of {len(marked)} right.</b>{proofs}</p>"]
    parts.append(f"<p>These are the questions of the ID {escape(typed_id)}.</p>")
    for number, (skill, each) in enumerate(zip(assignment.skills, marked, strict=True), 1):
        asked = f"<p>{escape(each.question.task)}</p>" if each.feedback else each.question.html
        parts += [f"<h2>{number}. {escape(title_of(skill))}</h2>", asked]
        parts.append(_written(each.answer))
        if each.answer:
            verdict, picture = each.outcome.capitalize(), each.feedback.picture
            parts.append(reading_html(each.feedback.reading) if each.feedback.reading else "")
            parts.append(f"<p><b>{verdict}.</b> {escape(each.feedback.message)}</p>")
            parts.append("" if picture is None else picture.picture().html)
        if not each.feedback:
            steps = "".join(step.html for step in each.question.steps())
            parts.append(
                f"<details><summary>Worked solution</summary><ol>{steps}</ol>"
                f'</details><p>For more like this, run <code>lo.practice("{skill}")</code>.</p>'
            )
    return _page(f"{assignment.title}: {student.name}", parts)


def proofs_page(assignment: Assignment, work: list[tuple[Student, HandedIn]]) -> bytes:
    parts = []
    for number in assignment.numbers[len(assignment.skills) :]:
        parts.append(f"<h2>Question {number}</h2><p>{escape(assignment.proof(number) or '')}</p>")
        for student, handed_in in work:
            parts.append(
                f"<h3>{escape(name_with_id(student))}</h3>{_written(handed_in.answers[number])}"
            )
    return _page(f"{assignment.title}: proofs", parts)


def by_skill(assignment: Assignment, outcomes: Iterable[list[str]]) -> dict[str, Counter[str]]:
    """How often each skill had each outcome, the most missed first."""
    tallies = {skill: Counter[str]() for skill in assignment.skills}
    for row in outcomes:
        for skill, outcome in zip(assignment.skills, row, strict=True):
            tallies[skill][outcome] += 1
    return dict(sorted(tallies.items(), key=lambda pair: pair[1]["right"] / (pair[1].total() or 1)))


def report_page(
    assignment: Assignment, rows: list[tuple[Student, HandedIn, list[str]]], problems: list[str]
) -> bytes:
    listed = "".join(f"<li>{escape(problem)}</li>" for problem in problems)
    taught = current_course().skills.items()
    numbers = {skill: lesson.number for skill, lesson in taught if lesson.number is not None}
    skills = [
        [skill, numbers.get(skill, ""), *(tally[outcome] for outcome in OUTCOMES)]
        for skill, tally in by_skill(assignment, (row for *_, row in rows)).items()
    ]
    students = [[name_with_id(s), row.count("right"), *row, w.id, w.file] for s, w, row in rows]
    questions = [f"{number}. {skill}" for number, skill in enumerate(assignment.skills, 1)]
    parts = [
        f"<h2>Problems</h2><ul>{listed}</ul>" if problems else "<p>There were no problems.</p>",
        "<h2>Skills, the most missed first</h2>" + _table(["skill", "lesson", *OUTCOMES], skills),
        "<h2>Students</h2>" + _table(["student", "mark", *questions, "ID typed", "file"], students),
    ]
    return _page(f"{assignment.title}: report", parts)
