"""One student's questions and answers, each with its verdict, as their feedback shows them."""

from html import escape
from typing import NamedTuple

from ...judging import Feedback
from ...judging.deals import Deal
from ...judging.feedback import reading_html
from ..pages import chip
from .assignments import Assignment

SIGNS = {"right": "✓", "wrong": "✗", "unreadable": "?", "blank": "–"}
BLANK = "<p><i>Left blank.</i></p>"


class Marked(NamedTuple):
    question: Deal
    answer: str
    feedback: Feedback
    outcome: str


def marked(question: Deal, answer: str) -> Marked:
    if feedback := question.check(answer):
        return Marked(question, answer, feedback, "right")
    if not answer:
        return Marked(question, answer, feedback, "blank")
    is_read = feedback.reading or not question.unreadable(answer)
    return Marked(question, answer, feedback, "wrong" if is_read else "unreadable")


def questions_html(
    assignment: Assignment, student_id: str, verdicts: list[Marked], notes: list[str]
) -> str:
    parts = [f"<p>Your ID, {escape(student_id)}, chose these questions.</p>"]
    parts += [f"<p>⚠ {escape(note)}</p>" for note in notes]
    for number, (skill, each) in enumerate(zip(assignment.skills, verdicts, strict=True), 1):
        verdict = chip(f"{SIGNS[each.outcome]} {each.outcome.capitalize()}", each.outcome)
        parts += [f"<h2>{number}. {escape(assignment.title_of(number))} {verdict}</h2>"]
        parts += [each.question.html, f"<pre>{escape(each.answer)}</pre>" if each.answer else BLANK]
        if each.answer:
            picture = each.feedback.picture
            parts.append(reading_html(each.feedback.reading) if each.feedback.reading else "")
            parts.append(f"<p>{escape(each.feedback.message)}</p>")
            parts.append("" if picture is None else picture.picture().html)
        if not each.feedback:
            steps = "".join(step.html for step in each.question.steps())
            parts.append(
                f"<details><summary>Worked solution</summary><ol>{steps}</ol>"
                f'</details><p>For more like this, run <code>lo.practice("{skill}")</code>.</p>'
            )
    return "\n".join(parts)
