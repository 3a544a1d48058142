"""`lo.exercises`: what a teacher writes exercises with, and the course's skills."""

from .course.skills import SKILLS, deal
from .judging import Feedback, FunctionExercise, Question, slip, small_boards, wrong

__all__ = [
    "SKILLS",
    "Feedback",
    "FunctionExercise",
    "Question",
    "deal",
    "slip",
    "small_boards",
    "wrong",
]


def __dir__() -> list[str]:
    return __all__
