"""What each question is worth, and how that is printed."""

from ...notation.words import plural
from .paper import PLAIN, WIDTH, Paper
from .puzzles import Sheet

PART_MARKS = {1: 2, 2: 3, 3: 3, 4: 4}  # key_page says what each is for
MARGIN = 21  # the width that a line leaves for its marks


def marks_of(sheet: Sheet) -> int:
    """Of its parts and skills."""
    parts = sum(PART_MARKS[part] for part in sheet.parts)
    return parts + sum(question.marks for question in sheet.questions)


def worth(marks: int) -> str:
    """
    >>> worth(1), worth(5)
    ('[1 mark]', '[5 marks]')
    """
    return f"[{plural(marks, 'mark')}]"


def write_marks(paper: Paper, y: float, marks: int) -> None:
    paper.write(WIDTH - PLAIN.width(worth(marks), 9), y, worth(marks))
