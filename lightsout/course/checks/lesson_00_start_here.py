from ...judging.cases import bits, small_boards, varied_boards
from ...judging.feedback import Feedback, wrong
from ...judging.functions import FunctionExercise
from ...judging.questions import Question, leftover, presses_made
from ...puzzle.board import Board
from ...solvers.solving import solve

TWO_AWAY = Board("XX../X..X/..XX/...X")


def _judge_two(presses: Board) -> Feedback | None:
    fault = leftover(TWO_AWAY, presses)
    if fault is None and len(presses.squares) != 2:
        return wrong("That clears the board, but it can be done in two presses.")
    return fault


two_presses = Question(
    solve(TWO_AWAY).presses,
    read=presses_made(TWO_AWAY, once=True),
    judge=_judge_two,
    slips={"The letter is the column and the number is the row, not the other way.": "A1 C4"},
    praise="Those two presses clear it.",
    picture=TWO_AWAY,
)

count_lit = FunctionExercise(
    lambda lights: int(lights.sum()),
    [(lights,) for lights in small_boards((1, 2), (2, 2), (2, 3), (3, 3))[1:]],
    generate=lambda random: [
        (b,) for b in [*varied_boards(random, 60, 24), bits(random, 1, 1, share=0)]
    ],
    slips={
        "That adds the rows together, as Python's sum does: it is a total for each column.": sum,
        "That counts every square, lit or not.": lambda lights: lights.size,
    },
)
