"""`lo.exercises`: what exercises and skills are written with, and the course's skills."""

from .course.catalogue import current_course
from .course.practising import deal
from .dice import Dice
from .judging import Feedback, FunctionExercise, Question, slip, small_boards, wrong
from .judging.deals import Deal, Step, given_board, given_matrix, skill
from .judging.kinds.asking import ask
from .notation.answers.numbers import read_matrix, read_number, read_vector

SKILLS = tuple(current_course().skills)

__all__ = [
    "SKILLS",
    "Deal",
    "Dice",
    "Feedback",
    "FunctionExercise",
    "Question",
    "Step",
    "ask",
    "deal",
    "given_board",
    "given_matrix",
    "read_matrix",
    "read_number",
    "read_vector",
    "skill",
    "slip",
    "small_boards",
    "wrong",
]


def __dir__() -> list[str]:
    return __all__
