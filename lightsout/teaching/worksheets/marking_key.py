"""One row for each student, with only the answers, to mark a pile of sheets from."""

from .key_page import short_answers
from .paper import BOLD, PLAIN, WIDTH, Block, Font, Paper, wrapped
from .puzzles import Sheet

NAMES, SIZE, LINE, GAP = 34, 7, 3.1, 2  # the width for a name; the text's size and spacing
MOST_COLUMNS = 4  # a longer row is folded


def marking_row(sheet: Sheet, font: Font) -> Block:
    answers = short_answers(sheet) + [(f"({q.number}) {q.answer}",) for q in sheet.questions]
    width = (WIDTH - NAMES) / min(len(answers), MOST_COLUMNS)
    cells = [[w for line in cell for w in wrapped(line, width - GAP, SIZE)] for cell in answers]
    folds = [cells[start : start + MOST_COLUMNS] for start in range(0, len(cells), MOST_COLUMNS)]
    heights = [LINE * max(2, *map(len, fold)) + 1 for fold in folds]

    def draw(paper: Paper, y: float) -> None:
        paper.write(0, y, sheet.name, 8, BOLD if font is PLAIN else font, room=NAMES - GAP)
        paper.write(0, y + LINE, sheet.code, SIZE)
        for fold, height in zip(folds, heights, strict=True):
            for place, lines in enumerate(fold):
                paper.paragraph(NAMES + width * place, y, lines, SIZE, spacing=LINE)
            y += height
        paper.rule(0, y - 1.5, WIDTH)

    return Block(sum(heights) + 1.5, draw)
