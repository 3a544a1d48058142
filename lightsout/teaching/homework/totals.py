"""Each student's total, from the judged answers and what the teacher has typed."""

from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from ..downloads import Sender
from ..rosters import Student
from .assignments import Assignment
from .cells import Answers
from .matching import HandedIn
from .scores import Scores


class Scheme(NamedTuple):
    assignment: Assignment
    proof_points: int  # 0 while the proofs do not count
    due: datetime | None

    @property
    def most(self) -> int:
        return len(self.assignment.skills) + self.proof_points * len(self.assignment.proofs)


class Result(NamedTuple):
    scheme: Scheme
    student: Student
    scores: Scores
    sender: Sender | None
    handed_in: HandedIn | None = None
    outcomes: tuple[str, ...] = ()
    answers: Answers | None = None
    doubts: tuple[str, ...] = ()  # reasons to look at the work
    is_rewritten: bool = False  # whether a proof that has a score is not the one in the last run

    def has_proof(self, number: int) -> bool:
        """Or something that may be one."""
        answers, handed_in = self.answers, self.handed_in
        return bool(
            answers
            and handed_in
            and (answers.texts[number] or answers.unread or handed_in.attachments)
        )

    @property
    def unscored(self) -> list[int]:
        """The proofs, from 1, that are waiting for the teacher. A blank one scores 0 by itself."""
        scores = zip(self.scheme.assignment.proof_numbers, self.scores.proofs, strict=True)
        return [
            place
            for place, (number, score) in enumerate(scores, 1)
            if score is None and self.has_proof(number)
        ]

    @property
    def is_waiting(self) -> bool:
        needs_reading = self.unscored or self.is_rewritten
        return bool(self.scheme.proof_points and needs_reading) and self.scores.override is None

    @property
    def total(self) -> Fraction | None:
        if self.scores.override is not None:
            return self.scores.override
        if self.handed_in is None or self.is_waiting:
            return None
        return sum(filter(None, self.scores.proofs), Fraction(self.outcomes.count("right")))

    @property
    def is_late(self) -> bool:
        sender, due = self.sender, self.scheme.due
        return bool(sender and (sender.is_late or (sender.when and due and sender.when > due)))


def points(number: Fraction) -> str:
    """To the two places that a gradebook keeps.

    >>> points(Fraction(20, 3)), points(Fraction(10)), points(Fraction(25, 8))
    ('6.67', '10', '3.13')
    """
    return f"{int(100 * number + Fraction(1, 2)) / 100:.2f}".rstrip("0").rstrip(".")


def out_of(score: Fraction, most: int) -> str:
    return f"{points(score)} of {most}"
