from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

import numpy as np

from ...judging.answers import read_board
from ...judging.cases import Case, bits, by_size, small_boards
from ...judging.feedback import Feedback, slip, wrong
from ...judging.functions import FunctionExercise
from ...judging.kinds.asking import ask
from ...judging.questions import Question, unproved, witness_for
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.pressing import press
from ...puzzle.showing import draw, show
from ...solvers.null_spaces import quiet_patterns, smallest_first
from ...solvers.solving import solve

Q1, Q2, _ = smallest_first(quiet_patterns(grid(5)))
TO_JUDGE = {
    "first": Board("X...X/...../...../...../....."),
    "second": Board("XXXXX/...../...../...../....."),
    "third": Board("..X../..X../XXXXX/..X../..X.."),
    "fourth": Board("X..../.X.../..X../...X./....X"),
}
C1 = Board.at("C1", (5, 5))


def _recount(board: Board) -> Any:
    return show(draw(board, weights=Q1), draw(board, weights=Q2), captions=["q₁", "q₂"])


def _read_verdicts(answer: Any) -> Board:
    try:
        return read_board(answer, Board([0] * len(TO_JUDGE)))
    except (TypeError, ValueError):
        raise ValueError(
            "Give a list of four answers, each True or False with no quotes."
        ) from None


def _judge_verdicts(verdicts: Board) -> Feedback | None:
    for (name, board), verdict in zip(TO_JUDGE.items(), verdicts, strict=True):
        if verdict != solve(board).solvable:
            return wrong(f"Count the {name} board again, with the diamonds on it.", _recount(board))
    return None


judge_by_parity = Question(
    Board([solve(board).solvable for board in TO_JUDGE.values()]),
    read=_read_verdicts,
    judge=_judge_verdicts,
    slips={
        "The total number of lights does not matter. Count only under the diamonds.": [
            len(board.squares) % 2 == 0 for board in TO_JUDGE.values()
        ],
        "One even count is not enough. Both must be even.": [True] * 4,
    },
    praise="No elimination needed.",
)


def _judge_partner(partner: Board) -> Feedback | None:
    if partner["C1"]:
        return wrong("C1 is lit already. Name only the square that you add.")
    if len(partner.squares) != 1 or partner[:, 2].any():
        return wrong("Name exactly one square, and none of C2 to C5.")
    if solve(C1 + partner):
        return None
    if solve(partner):
        return slip(
            "That light is solvable alone, so it changes neither count.", _recount(C1 + partner)
        )
    return wrong("A count is odd.", _recount(C1 + partner))


rescue_a_light = Question(
    Board.at("A2", (5, 5)),
    judge=_judge_partner,
    praise="Two impossible boards can have a solvable sum.",
)


# They have from 0 to 8 independent checks.
_SHAPES = by_size((2, 3), (3, 3), (4, 4), (5, 5), (1, 1), (2, 1), (1, 5), (5, 3), (5, 7), (9, 9))


lights_to_add = witness_for(
    Board("X../..X"), grid(2, 3), praise="Add those lights' equations, and you get 0 = 1."
)


def _impossible_boards(random: Random) -> Iterator[Case]:
    """At random, and a solvable board but for one light, which fails as few checks as can be."""
    for shape in _SHAPES.values():
        if not solve(lights := bits(random, *shape, share=0.5)):
            yield (lights,)
    for rows, cols in [(3, 2), (3, 5), (4, 4), (5, 5), (8, 6)]:
        for square in product((0, rows - 1), range(cols)):
            board = press(Board.at([square], (rows, cols)), bits(random, rows, cols))
            if not solve(board):
                yield (np.array(board, int),)
    # Each of these lights fails only one check, of our basis or of the reduced one. So a search
    # that leaves any check out is caught.
    for shape, names in [
        ((9, 9), "A1 B1 C1 D1 E1 F1 G1 H1 I1 A3 D3 I3 C9"),
        ((11, 23), "A1 J1 A11"),
    ]:
        yield from ((np.array(Board.at(name, shape), int),) for name in names.split())


find_a_witness = FunctionExercise(
    lambda lights: solve(lights).witness,
    [(b,) for b in small_boards((1, 2), (1, 5), (2, 3), (4, 4), each=8) if not solve(b)],
    generate=_impossible_boards,
    judge=lambda weights, lights: unproved(Board(lights), weights, grid(*lights.shape)),
    praise="Each of those is a proof that its board is impossible.",
)


basis_of_checks = replace(
    ask("left_null_basis", "1 1 0; 0 1 1; 1 0 1; 1 1 1; 1 0 0", modulus=2),
    slips={
        "Those are the columns, which span the column space. A check meets each of them evenly: "
        "read the labels of the rows that vanish.": "10111 / 11010 / 01110",
        "Are those the labels that the vanishing rows began with? Whenever you add one row to "
        "another, add its label too.": "00100 / 00001",
    },
    praise="Five rows and rank 3 leave two independent checks.",
)
