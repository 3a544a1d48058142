from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from ...algebra.row_operations import null_vector, reduced
from ...judging.answers import KnownSlip, read_like
from ...judging.cases import Case, reduced_forms
from ...judging.feedback import Feedback, wrong
from ...judging.functions import FunctionExercise
from ...judging.questions import Question, leftover, presses_made
from ...notation import Array
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.pressing import press
from ...puzzle.showing import draw, draw_matrix, show
from ...solvers.solving import solve

MADE = press(Board("000/000/000", states=3), "A1 B2 B2")
ANY_COLOUR = Board("220/002/122", states=3)

undo_in_three = Question(
    solve(MADE).presses,
    judge=lambda presses: leftover(MADE, presses),
    slips={
        "With three colours, the same presses again do not undo them.": "A1 B2 B2",
        "One more press undoes two. But how many undo one?": "A1 B2",
    },
    praise="Those are the negatives of your friend's presses.",
)


def _judge_uniform(presses: Board) -> Feedback | None:
    after = press(ANY_COLOUR, presses)
    if len(set(after.vector)) == 1:
        return None
    picture = show(draw(ANY_COLOUR, presses=presses), "→", after)
    return wrong("These presses leave more than one colour.", picture)


win_any_colour = Question(
    solve(ANY_COLOUR, target="uniform").presses,
    read=presses_made(ANY_COLOUR),
    judge=_judge_uniform,
    praise="All one colour.",
)


def _free_columns(random: Random) -> Iterator[Case]:
    for p in (2, 3, 5, 7, 11):
        for R, pivots in reduced_forms(random, p, 8):
            yield from ((R, pivots, free, p) for free in range(R.shape[1]) if free not in pivots)


def _read_pattern(expected: Board, result: Any) -> Any:
    try:
        return read_like(expected, result)
    except KnownSlip:
        raise KnownSlip("Your answer has numbers outside 0 to p - 1. Is a % p missing?") from None


def _judge_quiet(q: Board, R: Array, pivots: list[int], free: int, p: int) -> Feedback | None:
    said = f"You return {q.vector.tolist()}"
    if len(failed := np.flatnonzero(left := R @ q.vector % p)):
        return wrong(
            f"{said}. Modulo p = {p}, the row R[{failed[0]}] makes that {left[failed[0]]}, not 0."
        )
    if [col for col in np.flatnonzero(q.vector) if col not in pivots] != [free]:
        return wrong(f"{said}. Press this free button, and no other free one.")
    return None


mend_quiet_pattern = FunctionExercise(
    lambda R, pivots, free, p: Board(null_vector(R, pivots, free, p), states=p),
    [
        (*reduced(np.array(rows), p), len(rows[0]) - 1, p)
        for rows, p in [([[1, 1]], 3), ([[1, 0, 2], [0, 1, 1]], 3), ([[1, 0, 2], [0, 1, 0]], 5)]
    ],
    generate=_free_columns,
    read=_read_pattern,
    judge=_judge_quiet,
    draw=lambda R, pivots, free, p: draw_matrix(R, pivots=pivots, caption="R"),
    slips={
        "That is the recipe for two colours, where 1 + 1 is 0.": (
            lambda R, pivots, free, p: null_vector(-R, pivots, free, p)
        ),
    },
    praise="Two colours were hiding a minus sign.",
)


def _reciprocal(a: int, m: int) -> int:
    return next((b for b in range(1, m) if a * b % m == 1), 0)


reciprocal = FunctionExercise(
    _reciprocal,
    [(a, m) for m in range(2, 13) for a in range(1, m)],
    generate=lambda random: [
        (a, m)
        for m in [2, *range(13, 40), *random.sample(range(40, 1500), 30)]
        for a in (0, 1, m - 1, *random.choices(range(m), k=4))
    ],
    slips={
        "That is the negative, which adds to 0. A reciprocal multiplies to 1.": lambda a, m: m - a,
        "That is division among real numbers. Stay with whole numbers.": lambda a, m: 1 / a,
        "Even when m is not prime, some numbers have a reciprocal.": (
            lambda a, m: _reciprocal(a, m) * all(m % factor for factor in range(2, m))
        ),
    },
)

_TWO, _THREE, _SIX = (solve([0] * 16, grid(4, states=m)).count for m in (2, 3, 6))

solutions_with_six = Question(
    _SIX,
    slips={
        "Any solution of one game goes with any of the other, so multiply.": _TWO + _THREE,
        "Six is not prime, so the answer need not be a power of 6.": 6**4,
        "That is the answer for 5×5.": solve([0] * 25, grid(5, states=6)).count,
    },
    otherwise="Count the solutions with two colours, and with three.",
    praise="Sixteen modulo 2, times nine modulo 3.",
)
