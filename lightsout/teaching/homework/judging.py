"""Judging each student's answers. The questions are dealt again, and never read from a file."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

from ..rosters import Student
from .assignments import Assignment, same_id
from .matching import HandedIn, ids_of, name_with_id
from .pages import Marked, feedback_page

WORKERS = min(3, os.cpu_count() or 1)  # each takes about 50 MB
FEW_ANSWERS = 400  # which are judged in about the time that workers take to start


class Judged(NamedTuple):
    outcomes: list[str]
    problems: list[str]
    feedback: bytes


def judge_all(assignment: Assignment, work: list[tuple[Student, HandedIn]]) -> Iterator[Judged]:
    judge = partial(_judge, assignment)
    if len(work) * len(assignment.skills) <= FEW_ANSWERS:
        yield from map(judge, work)
        return
    # Ctrl-C is for this process, which then stops the workers.
    deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(WORKERS, get_context("spawn"), deaf) as pool:
        yield from pool.map(judge, work)


def _judge(assignment: Assignment, pair: tuple[Student, HandedIn]) -> Judged:
    student, handed_in = pair
    marked = _marked(assignment, handed_in)
    outcomes = [each.outcome for each in marked]
    doubts = _doubts(assignment, student, handed_in, outcomes)
    page = feedback_page(assignment, student, handed_in.id, marked)
    return Judged(outcomes, [f"{name_with_id(student)} {doubt}." for doubt in doubts], page)


def _marked(assignment: Assignment, handed_in: HandedIn) -> list[Marked]:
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
        marked = _marked(assignment, handed_in._replace(id=other))
        if (better := sum(bool(each.feedback) for each in marked)) > tried / 2:
            yield (
                f"scores {score} with the ID {handed_in.id!r}, but {better} with {other!r}: to "
                f"give that mark, change the ID in {handed_in.file}"
            )
