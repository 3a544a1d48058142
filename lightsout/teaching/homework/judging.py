"""Judging each student's answers. The questions are dealt again, and never read from a file."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import NamedTuple

from ..ids import same_id
from ..rosters import Student, name_with_id
from ..rosters.directory import ids_of
from .assignments import Assignment
from .cells import Answers, answers_in, quoted
from .matching import HandedIn
from .verdicts import Marked, marked, questions_html

WORKERS = min(3, os.cpu_count() or 1)  # each takes about 50 MB
FEW_ANSWERS = 400  # which are judged in about the time that workers take to start


class Judged(NamedTuple):
    outcomes: tuple[str, ...]
    answers: Answers
    doubts: tuple[str, ...]
    html: str  # the questions, for the student's feedback


class _Marking(NamedTuple):
    score: int
    id: str  # whose questions they were
    answers: Answers
    verdicts: list[Marked]


@contextmanager
def judging(
    assignment: Assignment, work: list[tuple[Student, HandedIn]]
) -> Iterator[Iterator[Judged]]:
    judge = partial(_judge, assignment)
    if len(work) * len(assignment.skills) <= FEW_ANSWERS:
        yield map(judge, work)
        return
    pool = ProcessPoolExecutor(WORKERS, get_context("spawn"), _start_worker)
    try:
        yield pool.map(judge, work)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Ctrl-C is for the main process, which then stops the workers. If it is killed, it cannot."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


def _judge(assignment: Assignment, pair: tuple[Student, HandedIn]) -> Judged:
    student, handed_in = pair
    work = replace(handed_in.work, assignment=assignment)

    def marked_as(student_id: str) -> _Marking:
        answers, numbers = answers_in(work, student_id), assignment.skill_numbers
        verdicts = [marked(assignment.question(student_id, n), answers.texts[n]) for n in numbers]
        return _Marking(
            sum(bool(each.feedback) for each in verdicts), student_id, answers, verdicts
        )

    ids = [handed_in.id] if handed_in.id else ids_of(student)
    score, student_id, answers, verdicts = max(map(marked_as, ids), key=lambda each: each.score)
    outcomes, doubts = [each.outcome for each in verdicts], list(answers.notes)
    for number, each in enumerate(verdicts, 1):
        if each.outcome == "unreadable":
            doubts.append(
                f"Answer {number} cannot be read, and has no point: {quoted(each.answer)}"
            )
    if not any(answers.texts.values()):
        doubts.append(f"{handed_in.file} has no answers in it, and scores 0: was it saved?")
    if handed_in.work.assignment.instant and not assignment.instant:
        doubts.append("The first cell has been changed to say right or wrong at once.")
    tried = len(outcomes) - outcomes.count("blank")
    others = [each for each in ids_of(student) if same_id(each) != same_id(student_id)]
    for other in others if score < tried / 2 else ():
        if (better := marked_as(other).score) > tried / 2:
            doubts.append(
                f"The answers score {score} with the ID {student_id!r}, but {better} with "
                f"{other!r}: to give that mark, change the ID in {handed_in.file}."
            )
    problems = tuple(f"{name_with_id(student)}: {doubt}" for doubt in doubts)
    html = questions_html(assignment, student_id, verdicts, answers.notes)
    return Judged(tuple(outcomes), answers, problems, html)
