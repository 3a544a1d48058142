from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

import numpy as np

from ...judging.answers import read_names
from ...judging.cases import Case, bits
from ...judging.feedback import Feedback, slip
from ...judging.functions import FunctionExercise
from ...judging.questions import Question, leftover, presses_made, witness_for
from ...notation import Array
from ...notation.names import is_names
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.pressing import press
from ...puzzle.rules import Rules
from ...puzzle.showing import draw_matrix, show
from ...puzzle.wirings import wiring
from ...solvers.lit_only import lit_only_route
from ...solvers.null_spaces import quiet_basis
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


def _rules(A: Array) -> Rules:
    return wiring(map(np.flatnonzero, A.T), lights=len(A))


_WIRINGS = [[[0, 1], [0, 1]], [[0], [0]], [[0, 1], [1, 2], [0, 2]], [[0, 1], [1], [0]]]


def _any_wirings(random: Random) -> Iterator[Case]:
    """Wide, tall and square, of any rank, each with a board at random and a solvable one."""
    for longest in [3] * 12 + [6] * 14 + [12] * 3 + [25]:
        lights, buttons = random.randint(1, longest), random.randint(1, longest)
        A = bits(random, lights, random.choice([lights, buttons]))
        yield A, bits(random, lights)
        yield A, A @ bits(random, A.shape[1], share=0.5) % 2
        yield (
            A,
            (A @ bits(random, A.shape[1]) + np.eye(lights, dtype=int)[random.randrange(lights)])
            % 2,
        )
    # Boards that fail only one check, early or late, or two that would cancel if they were added.
    for A in [grid(4).matrix, np.ones((12, 1), int), np.zeros((4, 2), int)]:
        for light in (singles := list(np.eye(len(A), dtype=int))):
            yield A, light
            yield A, light ^ random.choice(singles)


mend_can_clear = FunctionExercise(
    lambda A, b: solve(b, _rules(A)).solvable,
    [
        (wiring(buttons, lights=len(buttons)).matrix, np.array(b))
        for buttons in _WIRINGS
        for b in product([0, 1], repeat=len(buttons))
    ],
    generate=_any_wirings,
    draw=lambda A, b: show(draw_matrix(np.column_stack([A, b]), _rules(A))),
    slips={
        "This matrix is not symmetric, and your test relies on symmetry.": (
            lambda A, b: not any(q.vector @ b % 2 for q in quiet_basis(_rules(A)))
        ),
        "That is the opposite: a board is solvable when every check gives 0.": (
            lambda A, b: not solve(b, _rules(A))
        ),
    },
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
    if isinstance(answer, str | list | tuple) and is_names(answer):
        read_names(answer, DETOUR)  # refuses what is not a name
        return tuple(map(DETOUR.layout.name, DETOUR.layout.indices(answer)))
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
