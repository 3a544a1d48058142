"""A practice skill on paper: its question with room to work, and its worked answer."""

from ...judging.deals import Shown, ShownBoard, ShownMatrix
from .paper import BOLD, CELL, LINE, WIDTH, Block, Paper, wrapped
from .puzzles import Numbered

PITCH, GAP = 6, 6.5
ROOM, ROOM_BY_A_BOARD = 50, 40  # the least height for the figures and the working


def question_block(question: Numbered) -> Block:
    deal = question.deal
    task = wrapped(f"{deal.task} {deal.form}", WIDTH)
    top = 5 + LINE * len(task)
    room = ROOM_BY_A_BOARD if any(isinstance(s, ShownBoard) for s in deal.given) else ROOM

    def draw(paper: Paper, y: float) -> None:
        paper.write(0, y, question.heading, 10, BOLD)
        paper.paragraph(0, y + 5, task)
        x = 5.0
        for shown in deal.given:
            x += _draw(paper, x, y + top + 3, shown) + GAP
        while deal.clicks and (grid := _to_work_in(deal.given[0])) and x + 5 * PITCH < WIDTH:
            x += _draw(paper, x, y + top + 3, grid) + GAP
        paper.write(0, y + top + room + 3, "Answer")
        paper.rule(14, y + top + room + 4.5, WIDTH - 14)

    return Block(top + room + 12, draw)


def _to_work_in(shown: Shown) -> ShownBoard | None:
    if isinstance(shown, ShownBoard) and (board := shown.layers[0]).layout.tile == "square":
        return ShownBoard("", [board - board])
    return None


def _draw(paper: Paper, x: float, y: float, shown: Shown) -> float:
    """Returns its width."""
    if isinstance(shown, ShownBoard):
        [board] = shown.layers
        if board.layout.tile == "disc":
            paper.graph(x, y, 32, board.layout)
            return 32
        layers = {"lights": board - board, board.kind: board}
        paper.board(x, y, PITCH, **layers)
        height, width = (PITCH * side for side in board.shape)
    else:
        heads = [*shown.heads, "b"][: shown.cells.shape[1]]
        paper.matrix(x, y, shown.cells, heads, sides=shown.sides)
        height, width = (size * side for size, side in zip(CELL, shown.cells.shape, strict=True))
    paper.write(x + width / 2, y + height + 2.6, shown.caption, 8, centred=True)
    return width


def answer_block(question: Numbered) -> Block:
    if not question.deal.check(question.deal.solution):
        raise RuntimeError(f"The key failed its own check of {question.skill}: report this bug.")
    answer = wrapped(f"{question.heading}: {question.answer}", WIDTH, 9.5, BOLD)
    moves = []
    for sentence, shown in question.deal.steps()[:-1]:
        moves += wrapped(sentence, WIDTH - 4, 8.5)
        if isinstance(shown, ShownMatrix):  # which can be followed as text, as a board cannot
            moves.append(" " * 8 + shown.brief())

    def draw(paper: Paper, y: float) -> None:
        paper.paragraph(0, y, answer, 9.5, BOLD)
        paper.paragraph(4, y + LINE * len(answer) + 1, moves, 8.5)

    return Block(LINE * (len(answer) + len(moves)) + 5, draw)
