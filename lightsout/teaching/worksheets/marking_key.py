"""One row for each student, with only the answers, to mark a pile of sheets from."""

from collections.abc import Sequence

from ...judging.deals import ShownMatrix
from .key_page import short_answers
from .marks import PART_MARKS, worth
from .matrices import Figure, bracketed
from .paper import BOLD, PLAIN, WIDTH, Block, Font, Paper, wrapped
from .proof_blocks import BY_HAND, Proof
from .puzzles import Sheet
from .skill_answers import split_answer

NAMES, SIZE, LINE, GAP = 34, 7, 3.1, 2  # the width for a name; the text's size and spacing
MOST_COLUMNS = 4  # a longer row is folded
MOST_CELLS = 24  # any more start another row, since a row must fit on a page


def marking_rows(sheet: Sheet, proofs: Sequence[Proof], total: int, font: Font) -> list[Block]:
    count = len(sheet.parts) + len(sheet.questions) + len(proofs)
    width = (WIDTH - NAMES) / min(count, MOST_COLUMNS)
    room = width - GAP
    parts = zip(sheet.parts, short_answers(sheet), strict=True)
    cells = [_cell(room, lines, PART_MARKS[part]) for part, lines in parts]
    for question in sheet.questions:
        words, matrix = split_answer(question)
        cells.append(_cell(room, [f"({question.number}) {words}"], question.marks, matrix))
    cells += [_cell(room, [f"({p.number}) Proof. {BY_HAND}"], p.marks) for p in proofs]
    groups = (cells[start : start + MOST_CELLS] for start in range(0, count, MOST_CELLS))
    return [_row(sheet, group, width, total, font) for group in groups]


def _row(sheet: Sheet, cells: list[Figure], width: float, total: int, font: Font) -> Block:
    folds = [cells[start : start + MOST_COLUMNS] for start in range(0, len(cells), MOST_COLUMNS)]
    heights = [max(3 * LINE, *(cell.height for cell in fold)) + 1 for fold in folds]

    def draw(paper: Paper, y: float) -> None:
        paper.write(0, y, sheet.name, 8, BOLD if font is PLAIN else font, room=NAMES - GAP)
        paper.write(0, y + LINE, sheet.code, SIZE)
        paper.write(0, y + 2 * LINE, f"Total ____ / {total}", SIZE)
        for fold, height in zip(folds, heights, strict=True):
            for place, cell in enumerate(fold):
                cell.draw(paper, NAMES + width * place, y)
            y += height
        paper.rule(0, y - 1.5, WIDTH)

    return Block(sum(heights) + 1.5, draw)


def _cell(
    room: float, answer: Sequence[str], marks: int, matrix: ShownMatrix | None = None
) -> Figure:
    texts = [" ".join([*answer, worth(marks)])] if matrix else [*answer, worth(marks)]
    lines = [line for words in texts for line in wrapped(words, room, SIZE)]
    figure = bracketed(matrix, SIZE - 1, room=room) if matrix else None

    def draw(paper: Paper, x: float, y: float) -> None:
        paper.paragraph(x, y, lines, SIZE, spacing=LINE)
        if figure:
            figure.draw(paper, x, y + LINE * len(lines) - 1)

    return Figure(room, LINE * len(lines) + (figure.height + 1 if figure else 0), draw)
