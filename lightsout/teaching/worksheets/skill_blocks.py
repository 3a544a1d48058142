"""A practice skill on paper: its question, with room to work."""

from ...judging.deals import Shown, ShownBoard
from .marks import write_marks
from .matrices import bracketed
from .paper import BOLD, LINE, WIDTH, Block, Paper, wrapped
from .puzzles import Numbered
from .skill_answers import as_matrix

PITCH, GAP = 6.0, 6.5
ROOM, ROOM_BY_A_BOARD = 50.0, 40.0  # the least height for the figures and the working
SHORT_QUESTION, ROOM_A_MARK = 3, 8.0  # each mark above that brings more room
FRAME_SIZE = 15  # of type that is as large as handwriting


def question_block(question: Numbered) -> Block:
    deal = question.deal
    # Where the answer may be that there is none, a frame would tell that there is one.
    matrix = None if "“no" in deal.form else as_matrix(deal.expected())
    frame = bracketed(matrix, FRAME_SIZE, blank=True, room=WIDTH - 16) if matrix else None
    # The form says how to put an answer on one line, which a frame makes needless.
    texts = [deal.task, *deal.lines, *([] if frame else [deal.form])]
    paragraphs = texts if deal.lines else [" ".join(texts)]
    task = [line for paragraph in paragraphs for line in wrapped(paragraph, WIDTH)]
    top = 5 + LINE * len(task)
    room = ROOM_BY_A_BOARD if any(isinstance(s, ShownBoard) for s in deal.given) else ROOM
    room += ROOM_A_MARK * max(0, question.marks - SHORT_QUESTION)
    if frame:  # it stands lower than the given matrices, and takes some of the room
        given = (bracketed(s).height for s in deal.given if not isinstance(s, ShownBoard))
        room = max(room, max(given, default=room) + frame.height + 3)

    def draw(paper: Paper, y: float) -> None:
        paper.write(0, y, question.heading, 10, BOLD)
        write_marks(paper, y, question.marks)
        paper.paragraph(0, y + 5, task)
        x = 5.0
        for shown in deal.given:
            x += _draw(paper, x, y + top + 3, shown) + GAP
        while deal.clicks and (grid := _to_work_in(deal.given[0])) and x + 5 * PITCH < WIDTH:
            x += _draw(paper, x, y + top + 3, grid) + GAP
        bottom = y + top + room + 4.5
        if frame:
            paper.write(WIDTH - frame.width - 14, bottom - frame.height / 2, "Answer")
            frame.draw(paper, WIDTH - frame.width, bottom - frame.height)
        else:
            paper.write(0, bottom - 1.5, "Answer")
            paper.rule(14, bottom, WIDTH - 14)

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
        width, height, draw = bracketed(shown)
        y -= 3  # where a board has its letters
        draw(paper, x, y)
    paper.write(x + width / 2, y + height + 2.6, shown.caption, 8, centred=True)
    return width
