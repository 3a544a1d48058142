"""The pages that a student gets. The four parts together fill exactly one."""

from functools import partial

from ...course.skills.dealing import checks
from ...judging.deals import ShownMatrix
from ...notation.narration import numbered
from ...notation.words import digits
from .marks import PART_MARKS, write_marks
from .matrices import bracketed
from .paper import BOLD, WIDTH, Block, Paper
from .puzzles import EMPTY, UNKNOWNS, Sheet, table
from .skill_blocks import question_block

HEADS = numbered("x", UNKNOWNS)
RULES = (
    "Shaded squares are lit. A press flips its square and those above, below, left and right. "
    "Mark a press with a ring."
)


def sheet_blocks(sheet: Sheet) -> list[Block]:
    parts = {1: (44, _par), 2: (84, _chase), 3: (55, _eliminate), 4: (47, _judge)}
    blocks = [Block(parts[n][0], partial(parts[n][1], sheet=sheet)) for n in sheet.parts]
    if {1, 2, 4} & set(sheet.parts) or any(each.deal.clicks for each in sheet.questions):
        blocks.insert(0, Block(6, lambda paper, y: paper.write(0, y - 1, RULES)))
    return [*blocks, *map(question_block, sheet.questions)]


def _task(paper: Paper, y: float, part: int, title: str, *lines: str) -> None:
    paper.write(0, y, f"{part}. {title}", 10, BOLD)
    write_marks(paper, y, PART_MARKS[part])
    for number, line in enumerate(lines):
        paper.write(28, y + 4.3 * number, line)


def _par(paper: Paper, y: float, sheet: Sheet) -> None:
    _task(paper, y, 1, "Par", "Put every light out with exactly the number of presses given.")
    for x, (par, board) in zip((4, 104), sheet.by_par.items(), strict=True):
        for offset, lights, caption in [(0, board, f"par {par}"), (38, EMPTY, "your presses")]:
            paper.board(x + offset, y + 6.5, 6, lights)
            paper.write(x + offset + 15, y + 39, caption, 8, centred=True)


def _chase(paper: Paper, y: float, sheet: Sheet) -> None:
    _task(
        paper,
        y,
        2,
        "Chase",
        "Chase down: ring the squares below the lit ones, and shade the result in the next grid.",
        "Look up the bottom row (1 is lit), press its fix in the top row, and chase again.",
    )
    after = [f"after row {row}" for row in range(2, 6)]
    for line, captions in enumerate([["the board", *after], ["after the fix", *after]]):
        for place, caption in enumerate(captions):
            x, top = 3 + 31.6 * place, y + 11 + 35.5 * line
            paper.board(x, top, 5.4, EMPTY if line or place else sheet.to_chase)
            paper.write(x + 13.5, top + 29.3, caption, 8, centred=True)
    lines = [[digits(bottom), digits(fix)] for bottom, fix in table().items()]
    for number, (bottom, fix) in enumerate([["bottom", "fix"], *lines[1:]]):
        for x, words in [(165.5, bottom), (173, "→"), (180.5, fix)]:
            paper.write(x, y + 12 + 4.6 * number, words, 8.5, centred=True)
    for down, words in [(55, "bottom row left"), (68, "its fix")]:
        paper.write(173, y + down, words, 8, centred=True)
        paper.rule(161, y + down + 8, 24)


def _eliminate(paper: Paper, y: float, sheet: Sheet) -> None:
    _task(
        paper,
        y,
        3,
        "Eliminate",
        "Bring this augmented matrix to reduced form, modulo 2. Use a frame for each pivot.",
    )
    for place in range(UNKNOWNS):
        frame = bracketed(ShownMatrix("", sheet.system, HEADS), 10, blank=place > 0)
        frame.draw(paper, (WIDTH - frame.width) * place / (UNKNOWNS - 1), y + 3.5)
    paper.write(0, y + 46, f"Rank ______   Every solution ({', '.join(HEADS)})")
    paper.rule(83, y + 47.5, WIDTH - 83)


def _judge(paper: Paper, y: float, sheet: Sheet) -> None:
    _task(
        paper,
        y,
        4,
        "Parity",
        "How many of each board's lit squares does q₁ cover, and q₂? Is the board solvable?",
    )
    for x, (name, check) in zip((3, 31), checks().items(), strict=True):
        paper.board(x, y + 7, 4.4, EMPTY, weights=check)
        paper.write(x + 11, y + 32, name, centred=True)
    for x, letter, board in zip((64, 96, 128, 160), "abcd", sheet.to_judge, strict=True):
        paper.board(x, y + 7, 5.2, board)
        paper.write(x, y + 39, "q₁ ____  q₂ ____")
        paper.write(x + 13, y + 45, f"({letter})  yes  /  no", centred=True)
