"""The three kinds of page: a student's feedback, the class's proofs, and the report."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from html import escape

from ...course.catalogue import current_course
from ...notation.prose import prose_html
from ..pages import chip, link, page, problem_list, table
from ..rosters import name_with_id
from .assignments import Assignment
from .gradebook import Gradebook
from .scores import SCORES
from .totals import Result, Scheme, points
from .verdicts import BLANK, SIGNS

GRADEBOOK, REPORT, PROOFS = "gradebook.csv", "report.html", "proofs.html"
FEEDBACK, FEEDBACK_ZIP = "feedback", "feedback.zip"


def _written(text: str) -> str:
    return f'<div class="written">{prose_html(text)}</div>' if text else BLANK


def _out_of(score: Fraction, most: int | Fraction) -> str:
    return f"{points(score)} of {points(Fraction(most))}"


def feedback_page(result: Result, gradebook: Gradebook, questions: str) -> bytes:
    scheme, scores, assignment = result.scheme, result.scores, result.scheme.assignment
    summary = []
    if (total := result.total) is not None:
        summary.append(f"<b>Your mark is {_out_of(total, scheme.most)}.</b>")
        if gradebook.out_of != scheme.most:
            summary.append(
                f"That is {gradebook.mark(total)} of {points(gradebook.out_of)} in the gradebook."
            )
    if scores.override is not None:
        summary.append("Your teacher set this mark.")
    if result.handed_in:
        summary.append(
            f"You have {result.outcomes.count('right')} of {len(result.outcomes)} right."
        )
    if result.is_waiting or (assignment.proofs and not scheme.proof_points):
        summary.append("Your teacher reads the proofs, which are not counted here.")
    parts = [f"<p>{' '.join(summary)}</p>"]
    if scores.comment:
        parts.append(f"<h2>Your teacher's comment</h2>{_written(scores.comment)}")
    parts.append(questions)
    for number, score in zip(assignment.proof_numbers, scores.proofs, strict=True):
        if result.answers is None:
            break
        is_scored = scheme.proof_points and (
            score is not None or not result.answers.has_proof(number)
        )
        scored = f": {_out_of(score or Fraction(), scheme.proof_points)}" if is_scored else ""
        parts.append(f"<h2>{number}. A proof{scored}</h2>")
        parts.append(f"<p>{prose_html(assignment.proof(number) or '')}</p>")
        parts.append(_written(result.answers.texts[number]))
    return page(f"{assignment.title}: {result.student.name}", parts)


def proofs_page(assignment: Assignment, worth: int, results: list[Result]) -> bytes:
    parts = [f"<p>Type each score, out of {worth}, in {link(SCORES, SCORES)}, and mark again.</p>"]
    for place, number in enumerate(assignment.proof_numbers, 1):
        parts.append(f"<h2>Proof {place}, which is question {number}</h2>")
        parts.append(f"<p>{prose_html(assignment.proof(number) or '')}</p>")
        for result in results:
            if (answers := result.answers) is None:
                continue
            text, score = answers.texts[number], result.scores.proofs[place - 1]
            anchor = f"proof-{place}-{result.student.line}"
            parts.append(f'<h3 id="{anchor}">{escape(name_with_id(result.student))}</h3>')
            parts.append("" if score is None else f"<p>Scored {_out_of(score, worth)}.</p>")
            parts.append(typeset := _written(text))
            if "<math" in typeset:
                parts.append(
                    f"<details><summary>As typed</summary><pre>{escape(text)}</pre></details>"
                )
            if answers.unread:
                found = "".join(map(_written, answers.unread))
                parts.append(f"<p>Elsewhere in the notebook, in no answer cell:</p>{found}")
    return page(f"{assignment.title}: proofs", parts)


def by_skill(assignment: Assignment, results: Iterable[Result]) -> dict[str, Counter[str]]:
    """How often each skill had each outcome, the most missed first."""
    tallies = {skill: Counter[str]() for skill in assignment.skills}
    for result in results:
        for skill, outcome in zip(assignment.skills, result.outcomes, strict=False):
            tallies[skill][outcome] += 1
    return dict(sorted(tallies.items(), key=lambda pair: pair[1]["right"] / (pair[1].total() or 1)))


def report_page(
    scheme: Scheme,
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
    students = [_row(result, feedback.get(result.student.line)) for result in results]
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


def _row(result: Result, feedback: str | None) -> list[str]:
    name, assignment = name_with_id(result.student), result.scheme.assignment
    mark = "waiting" if result.is_waiting else "none"
    if result.total is not None:
        note = "" if result.scores.override is None else "<small>override</small>"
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
