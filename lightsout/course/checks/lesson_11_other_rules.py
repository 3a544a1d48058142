from typing import Any

from ...judging.answers import names_in, tally
from ...judging.feedback import Feedback, slip
from ...judging.questions import Question, leftover, presses_made, witness_for
from ...notation.names import is_names
from ...notation.typesetting import Several
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.pressing import press
from ...solvers.lit_only import lit_only_route
from ...solvers.solving import solve

RING = grid(3, holes="B2")
ROUND_A_HOLE = press("X../.../...", "", RING)
DETOUR = Board("..X/XX./...")


one_way_witness = witness_for(
    Board("../X."),
    grid(2, pattern=[(0, 0), (1, 0), (0, 1), (0, -1)]),
    slips={"That is a quiet pattern: it works as buttons, but not as lights.": "A2 B2"},
    praise="Every press flips an even number of these, and just one of them is lit.",
)


win_round_a_hole = Question(
    solve(ROUND_A_HOLE, RING).presses,
    read=presses_made(ROUND_A_HOLE),
    judge=lambda presses: leftover(ROUND_A_HOLE, presses, RING),
    praise="On this ring, every board can be won.",
)

seven_lights = Question(
    2 ** (5 - 1),
    slips={
        "Rank plus nullity is the number of buttons, not of lights.": 2 ** (7 - 1),
        "That is the number of sets of presses. Some have the same effect.": 2**5,
        "That is the rank. How many boards does it make?": 5 - 1,
        "That counts the checks and their sums. Each independent check halves the boards.": 2**3,
    },
    otherwise="Find the nullity, and from it the rank.",
    praise="The 32 sets of presses come two to a board.",
)


def _read_moves(answer: Any) -> tuple[str, ...]:
    names = names_in(answer, DETOUR) if isinstance(answer, str) else answer
    if isinstance(names, list | tuple) and is_names(names):
        tally(names, DETOUR)  # refuses what is not a name
        return Several(map(DETOUR.layout.name, DETOUR.layout.indices(names)))
    if not hasattr(answer, "moves"):
        raise TypeError("Order matters here, so hand in the game, or the presses' names in order.")
    presses_made(DETOUR)(answer)  # refuses an untouched game
    return tuple(answer.moves)


def _judge_lit_only(moves: tuple[str, ...]) -> Feedback | None:
    board = DETOUR
    for move in moves:
        if not board[move]:
            return slip(f"{move} is dark when you come to press it.", board)
        board = press(board, move)
    return leftover(DETOUR, presses_made(DETOUR)(moves))


win_lit_only = Question(
    " ".join(map(DETOUR.layout.name, lit_only_route(solve(DETOUR)).buttons or [])),
    read=_read_moves,
    judge=_judge_lit_only,
    praise="The presses that you did not need cancelled in pairs.",
)
