import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from ...algebra.row_operations import rank, reduced
from ...drawing import Picture, matrix_picture
from ...judging.answers import plain, read_value
from ...judging.cases import Case, bits, reduced_forms
from ...judging.feedback import Feedback, shorten, slip, wrong
from ...judging.functions import FunctionExercise
from ...judging.kinds.asking import ask
from ...judging.kinds.matrices import stepped
from ...judging.questions import Question
from ...notation import Array
from ...notation.typesetting import Verdict
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...solvers.solving import solve

LINE = grid(1, 4)
SYSTEM = np.column_stack([LINE.matrix, [1, 0, 1, 0]])

reduce_by_hand = stepped(SYSTEM, 2, praise="The last column is the solution.")


def _matrices(random: Random) -> Iterator[Array]:
    for _ in range(40):
        yield bits(random, random.randint(1, 7), random.randint(1, 7))
    yield from (bits(random, 25, 26, share=share) for share in (0.06, 0.5))


def _searches(random: Random) -> Iterator[Case]:
    for R in _matrices(random):
        for _ in range(3 if len(R) < 25 else 20):
            yield R, random.randint(0, len(R)), random.randrange(R.shape[1])
    yield from ((np.eye(25, dtype=int), 0, col) for col in range(25))


def _judge_pivot(found: Any, R: Array, row: int, col: int) -> Feedback | None:
    unused = [each for each in range(row, len(R)) if R[each, col]]
    if found is None:
        return wrong(f"You return None, but R[{unused[0]}, {col}] is 1.") if unused else None
    if isinstance(found := plain(found), bool) or not isinstance(found, int) or abs(found) > 999:
        return wrong(f"Return the number of one row, or None. This is {shorten(repr(found), 40)}.")
    if found in unused:
        return None
    if found in range(row):
        return wrong(f"You return {found}, but the rows before {row} already have their pivots.")
    instead = f"Row {unused[0]} would do" if unused else "There is no pivot here, so return None"
    return wrong(f"You return {found}, but there is no 1 at R[{found}, {col}]. {instead}.")


def _first_one(R: Array, row: int, col: int) -> int | None:
    return next((each for each in range(row, len(R)) if R[each, col]), None)


def _numbered(R: Array, *others: Any) -> Picture:
    """With rows and columns numbered as Python does."""
    rows, cols = ([str(number) for number in range(side)] for side in R.shape)
    return matrix_picture(R, rows, cols, "R")


_SMALL = [np.array(Board(rows), int) for rows in ["10/11", "01/11", "110/011/111", "011/010/101"]]

find_pivot = FunctionExercise(
    _first_one,
    [(R, row, col) for R in _SMALL for row, col in np.ndindex(len(R) + 1, len(R))],
    generate=_searches,
    judge=_judge_pivot,
    read=lambda expected, result: result,
    draw=_numbered,
    may_be_none=True,
    slips={
        "You search from the top. The rows above `row` are taken.": (
            lambda R, row, col: _first_one(R, 0, col)
        ),
        "You skip `row` itself, which may hold the 1.": (
            lambda R, row, col: _first_one(R, row + 1, col)
        ),
        "You look only at `row` itself. Does the loop test each row, and go on after a 0?": (
            lambda R, row, col: _first_one(R[: row + 1], row, col)
        ),
        "You count from `row`. Return the row's number in the whole matrix.": (
            lambda R, row, col: _first_one(R[row:], 0, col)
        ),
    },
)


def _cleared(R: Array, row: int, col: int, rows: Any = None) -> Array:
    """After adding the pivot's row to those of `rows` that have a 1 in its column."""
    numbers = np.arange(len(R))
    chosen = numbers != row if rows is None else rows(numbers)
    return np.asarray(R ^ np.outer(R[:, col] * chosen, R[row]))


def _pivots_to_use(random: Random) -> Iterator[Case]:
    for R in _matrices(random):
        ones = np.argwhere(R).tolist()
        yield from ((R, *one) for one in random.sample(ones, min(3, len(ones))))


clear_column = FunctionExercise(
    lambda R, row, col: _cleared(R, row, col),
    [(R, *one) for R in _SMALL for one in np.argwhere(R).tolist()],
    generate=_pivots_to_use,
    modulus=2,
    draw=_numbered,
    slips={
        "You clear below the pivot. Clear above it too.": (
            lambda R, row, col: _cleared(R, row, col, lambda numbers: numbers > row)
        ),
        "You add the pivot's row to itself, which wipes it out.": (
            lambda R, row, col: _cleared(R, row, col, lambda numbers: numbers <= row)
        ),
        "You add it to every other row. Leave alone those with a 0 in the column.": (
            lambda R, row, col: R ^ np.outer(np.arange(len(R)) != row, R[row])
        ),
        "You change only that column. An equation has to be added whole.": (
            lambda R, row, col: np.where(np.arange(R.shape[1]) == col, _cleared(R, row, col), R)
        ),
    },
)


def _read_off(R: Array, pivots: list[int]) -> Array | None:
    if R.shape[1] - 1 in pivots:
        return None
    x = np.zeros(R.shape[1] - 1, int)
    x[pivots] = R[: len(pivots), -1]
    return x


def _judge_solution(x: Array | None, R: Array, pivots: list[int]) -> Feedback | None:
    if _read_off(R, pivots) is None:
        said = f"R[{len(pivots) - 1}] says 0 = 1, so return None."
        return None if x is None else slip(said)
    if x is None:
        return wrong("You return None, but no row says 0 = 1, so there is a solution.")
    if len(failed := np.flatnonzero((R[:, :-1] @ x + R[:, -1]) % 2)):
        return wrong(f"You return {x.tolist()}, which fails the equation in R[{failed[0]}].")
    return None


read_solution = FunctionExercise(
    _read_off,
    [
        reduced(np.array(Board(rows), int), 2)
        for rows in ["101/010", "100/011", "110/001", "111/000", "1101/0011", "0101/0011/0000"]
    ],
    generate=lambda random: [*reduced_forms(random, 2, 60), *reduced_forms(random, 2, 60)],
    judge=_judge_solution,
    modulus=2,
    draw=_numbered,
    may_be_none=True,
    slips={
        "The last column has an entry for each row. Row i decides the unknown pivots[i].": (
            lambda R, pivots: None if R.shape[1] - 1 in pivots else R[:, -1]
        ),
    },
)


def _read_count(answer: Any) -> Any:
    is_endless = isinstance(answer, str) and re.search("inf|∞", answer, re.IGNORECASE)
    return read_value(0, float("inf") if is_endless else answer, None)


count_solutions = Question(
    solve("XX./X..").count,
    read=_read_count,
    slips={
        "That is so for real numbers. How many values can a free variable take here?": float("inf"),
        "That is the number of free variables. Each of them doubles the solutions.": 2,
        "A row of zeros says 0 = 0, which is true. Only 0 = 1 rules solutions out.": 0,
    },
    otherwise="Look for the columns, other than b, that have no pivot.",
    praise="Two free variables, with two values each.",
)

COLUMNS = np.array(Board("11011/10110/01101/11100"), int)
_RANK_SLIPS = {
    2: "That is the number of columns with no pivot. The rank counts those that have one.",
    4: "There are 4 rows, but does each keep a pivot? Eliminate to the end, and then count.",
    5: "That is the number of columns. The rank counts only those that get a pivot.",
    8: "That is the number of vectors in the span. The rank is the number of pivots.",
}


def _independence() -> Question:
    return ask("independent", COLUMNS, modulus=2)


def _read_rank_and_relation(answer: Any) -> Verdict:
    pattern = r"(?:(?:the |its )?rank(?: is)?[\s=:]*)?(\d{1,3})[\s:,;]+(?:and )?([\w(\[].*)"
    found = isinstance(answer, str) and re.fullmatch(pattern, answer.strip(), re.IGNORECASE)
    if not found:
        raise ValueError('Give the rank and then the columns, in quotes, like "rank 1: v2 + v5".')
    relation = _independence().reading(f"no: {found[2]}").evidence
    return Verdict(int(found[1]), f"rank {found[1]}", relation)


def _judge_rank_and_relation(answer: Verdict) -> Feedback | None:
    if answer.claim in _RANK_SLIPS:
        return slip(_RANK_SLIPS[answer.claim])
    if answer.claim != rank(COLUMNS, 2):
        return wrong(f"The rank is not {answer.claim}. Reduce the matrix, and count its pivots.")
    feedback = _independence().check(f"no: {answer.evidence}")
    return None if feedback else replace(feedback, message=f"The rank is right. {feedback.message}")


rank_and_relation = Question(
    "rank 3: v2 + v3 + v4",
    read=_read_rank_and_relation,
    judge=_judge_rank_and_relation,
    praise="Three of the columns are enough to make the other two.",
)
