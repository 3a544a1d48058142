"""A practice skill in the keys: its answer, and the steps that lead there."""

from collections.abc import Sequence

import numpy as np

from ...judging.deals import ShownMatrix
from .marks import MARGIN, write_marks
from .matrices import Figure, bracketed
from .paper import BOLD, LINE, WIDTH, Block, Paper, wrapped
from .puzzles import Numbered

SIZE, INDENT, ACROSS, GAP = 8.5, 4, 3, 5  # the steps stand three across
COLUMN = (WIDTH - INDENT + GAP) / ACROSS


def as_matrix(value: object) -> ShownMatrix | None:
    if isinstance(value, np.ndarray) and value.ndim == 2 and value.size:
        return ShownMatrix("", value, [""] * value.shape[1])
    return None


def split_answer(question: Numbered) -> tuple[str, ShownMatrix | None]:
    """Its words, and the matrix that follows them if it is one or has one for evidence."""
    expected = question.deal.expected()
    if matrix := as_matrix(getattr(expected, "evidence", expected)):
        words = getattr(expected, "words", ""), question.deal.others
        return ", ".join(filter(None, words)), matrix
    return question.answer, None


def answer_blocks(question: Numbered) -> list[Block]:
    if not question.deal.check(question.deal.solution):
        raise RuntimeError(f"The key failed its own check of {question.skill}: report this bug.")
    cards: list[tuple[list[str], Figure]] = []
    sentences = []
    for sentence, shown in question.deal.steps()[:-1]:
        sentences.append(sentence)
        if isinstance(shown, ShownMatrix):  # a board's step can be followed from its words
            cards.append(_card(f"Step {len(cards) + 1}. {' '.join(sentences)}", shown))
            sentences = []
    rest = [line for sentence in sentences for line in wrapped(sentence, WIDTH - INDENT, SIZE)]
    rows = [_row(cards[start : start + ACROSS]) for start in range(0, len(cards), ACROSS)]
    end = Block(LINE * len(rest) + 4, lambda paper, y: paper.paragraph(INDENT, y, rest, SIZE))
    # No page ends with an answer alone, or starts with only the last words.
    blocks = [*rows[:-1], _together(*rows[-1:], end)]
    return [_together(_answer(question), blocks[0]), *blocks[1:]]


def _together(*blocks: Block) -> Block:
    def draw(paper: Paper, y: float) -> None:
        for block in blocks:
            block.draw(paper, y)
            y += block.height

    return Block(sum(block.height for block in blocks), draw)


def _answer(question: Numbered) -> Block:
    words, matrix = split_answer(question)
    lines = wrapped(f"{question.heading}: {words}", WIDTH - MARGIN, 9.5, BOLD)
    figure = bracketed(matrix, room=WIDTH - INDENT) if matrix else None

    def draw(paper: Paper, y: float) -> None:
        paper.paragraph(0, y, lines, 9.5, BOLD)
        write_marks(paper, y, question.marks)
        if figure:
            figure.draw(paper, INDENT, y + LINE * len(lines) - 1)

    return Block(LINE * len(lines) + 1 + (figure.height + 2 if figure else 0), draw)


def _card(words: str, shown: ShownMatrix) -> tuple[list[str], Figure]:
    return wrapped(words, COLUMN - GAP, SIZE), bracketed(shown, 7.5, room=COLUMN - GAP)


def _row(cards: Sequence[tuple[list[str], Figure]]) -> Block:
    top = LINE * max(len(lines) for lines, _ in cards) - 1.5

    def draw(paper: Paper, y: float) -> None:
        for place, (lines, figure) in enumerate(cards):
            paper.paragraph(INDENT + COLUMN * place, y, lines, SIZE)
            figure.draw(paper, INDENT + COLUMN * place, y + top)

    return Block(top + max(figure.height for _, figure in cards) + 5, draw)
