import re
from dataclasses import replace
from typing import Any

import numpy as np

from ...algebra.row_operations import rank
from ...judging.answers import read_board, read_value
from ...judging.feedback import Feedback, slip, wrong
from ...judging.functions import FunctionExercise
from ...judging.kinds.matrices import product
from ...judging.questions import Question
from ...notation import Array
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...solvers.null_spaces import nullity

ELEVEN = nullity(grid(11))
SINGULAR = [n for n in range(1, 21) if nullity(grid(n))]

squares_to_adjust = Question(
    ELEVEN,
    slips={
        "That is how many outcomes the checks have. How many squares give that many?": 2**ELEVEN,
        "A whole row would do, but fewer squares are enough.": 11,
        "That is the rank: the number of squares that can be left to chance.": 121 - ELEVEN,
    },
    otherwise="How many independent parity checks must the board pass?",
    praise="One square for each independent check.",
)

_A, _B = np.array([[1, 2], [3, 0]]), np.array([[2, -1], [1, 4]])

multiply_matrices = replace(
    product(_A, _B),
    slips={
        "That is BA. Apply A to the columns of B.": _B @ _A,
        "That is entry by entry, as * does. Each entry needs a whole row and column.": _A * _B,
    },
    praise="BA is another matrix altogether, as you can check.",
)

MIRRORED = [size for size in range(21, 60) if any((size + 1) % (n + 1) == 0 for n in SINGULAR)]


def _judge_size(size: int) -> Feedback | None:
    if size in MIRRORED[1:]:
        return slip("That size does have one, but another family gets there first.")
    rule = "We want a size above 20, one less than a multiple of n + 1, where n has a spike."
    return None if size == MIRRORED[0] else wrong(rule)


def _read_size(answer: Any) -> Any:
    """The lesson writes a size as 5×5, which is no product."""
    square = isinstance(answer, str) and re.fullmatch(r"(\d+) ?(?:[x×X]|by) ?\1", answer.strip())
    return read_value(0, square[1] if square else answer, None)


next_by_mirrors = Question(
    MIRRORED[0],
    read=_read_size,
    judge=_judge_size,
    slips={"Copies need an empty line between them.": 22},
    praise="It is four copies of 5 across, with three gaps.",
)

line_nullity = FunctionExercise(
    lambda n: int(n % 3 == 2),
    [(n,) for n in range(1, 13)],
    # Nothing in between, where an answer that builds the matrix would take minutes to fail.
    generate=lambda random: [
        (n,) for n in [*range(13, 61), 100, 101, *random.sample(range(10**9, 2 * 10**9), 40), 10**9]
    ],
    slips={
        "The period is right, but the map's columns are numbered from 1.": lambda n: n % 3 == 1,
        "The period is right, but a quiet line ends on a pair of presses.": lambda n: n % 3 == 0,
    },
)


_TRIANGLE = np.array([[1, 1, 0], [0, 1, 1], [1, 0, 1]])


def _read_square(answer: Any) -> Array:
    try:
        return np.asarray(read_board(answer, Board(_TRIANGLE)), int)
    except (TypeError, ValueError):
        raise ValueError('Give 3 rows of three 0s and 1s, as in "100/010/001".') from None


def _judge_ranks(matrix: Array) -> Feedback | None:
    real, binary = np.linalg.matrix_rank(matrix), rank(matrix, 2)
    if (real, binary) == (3, 2):
        return None
    said = f"Its rank is {real} over the real numbers, and {binary} in GF(2)."
    if binary == 3:
        return wrong(f"{said} Make some of the columns add up to even numbers.")
    return wrong(f"{said} No real combination of the columns may cancel.")


two_ranks = Question(
    _TRIANGLE,
    read=_read_square,
    judge=_judge_ranks,
    praise="Its columns add up to (2, 2, 2), which only GF(2) calls 0.",
)
