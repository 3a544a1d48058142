"""The teacher's report on a class."""

from collections import Counter
from collections.abc import Iterable, Mapping
from html import escape

from ...course.catalogue import current_course
from ..pages import chip, link, page, problem_list, table
from ..rosters import name_with_id
from .assignments import Assignment
from .gradebook import Gradebook
from .proofs_page import PROOFS
from .totals import Result, Scheme, points
from .verdicts import SIGNS


def by_skill(assignment: Assignment, results: Iterable[Result]) -> dict[str, Counter[str]]:
    """How often each skill had each outcome, the most missed first."""
    tallies = {skill: Counter[str]() for skill in assignment.skills}
    for result in results:
        for skill, outcome in zip(assignment.skills, result.outcomes, strict=False):
            tallies[skill][outcome] += 1
    return dict(sorted(tallies.items(), key=lambda pair: pair[1]["right"] / (pair[1].total() or 1)))


def report_page(
    scheme: Scheme,
    gradebook: Gradebook,
    results: list[Result],
    feedback: Mapping[int, str],
    about: list[str],
    problems: list[str],
    files: list[str],
) -> bytes:
    """`feedback` has the path of each page that there is, by line in the roster."""
    taught = current_course().skills.items()
    numbers = {skill: lesson.number for skill, lesson in taught if lesson.number is not None}
    skills = [
        [escape(skill), numbers.get(skill, ""), *(tally[outcome] for outcome in SIGNS)]
        for skill, tally in by_skill(scheme.assignment, results).items()
    ]
    signs = [chip(sign, outcome, outcome) for outcome, sign in SIGNS.items()]
    key = " ".join(f"{sign}&nbsp;{outcome}" for sign, outcome in zip(signs, SIGNS, strict=True))
    students = [_row(result, gradebook, feedback.get(result.student.line)) for result in results]
    parts = [
        f"<nav>{' '.join(link(name, name) for name in files)}</nav>",
        *(f"<p>{escape(sentence)}</p>" for sentence in about),
        problem_list(problems),
        f"<h2>Skills, the most missed first</h2><p>{key}</p>",
        table(["Skill", "Lesson", *signs], skills),
        "<h2>Students</h2><p>A name leads to that student's feedback.</p>",
        table(["Student", f"Mark, of {scheme.most}", "Questions", "Handed in"], students),
    ]
    return page(f"{scheme.assignment.title}: report", parts)


def _row(result: Result, gradebook: Gradebook, feedback: str | None) -> list[str]:
    name, assignment = name_with_id(result.student), result.scheme.assignment
    mark = "waiting" if result.is_waiting else "none"
    if result.total is not None:
        note = "" if result.scores.override is None else "<small>override</small>"
        if gradebook.out_of != result.scheme.most:
            note += f"<small>{gradebook.mark(result.total)}/{points(gradebook.out_of)}</small>"
        mark = f"<b>{points(result.total)}</b>{note}"
    questions = [
        chip(f"{number} {SIGNS[outcome]}", outcome, f"{assignment.skills[number - 1]}: {outcome}")
        for number, outcome in enumerate(result.outcomes, 1)
    ]
    for place, score in enumerate(result.scores.proofs if result.answers else (), 1):
        unscored = "to score" if place in result.unscored else "blank"
        words = f"Proof {place}: {unscored if score is None else points(score)}"
        questions.append(
            link(words.replace(" ", "\xa0"), PROOFS, f"#proof-{place}-{result.student.line}")
        )
    return [
        link(name, feedback) if feedback else escape(name),
        mark,
        " ".join(questions),
        _when(result),
    ]


def _when(result: Result) -> str:
    sender, handed_in = result.sender, result.handed_in
    parts = [chip("Late", "unreadable")] if result.is_late else []
    if sender and sender.when:
        parts.append(f"{sender.when:%Y-%m-%d %H:%M}")
    if handed_in and handed_in.attempts > 1:
        parts.append(f"({handed_in.attempts} attempts)")
    if handed_in:
        parts.append(f"<small>{escape(handed_in.file)}</small>")
    return " ".join(parts) or ("See the problems" if sender else "No file")
