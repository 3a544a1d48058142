"""A system of real equations, which may have no solution, or a point, line or plane of them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...algebra.row_operations import steps
from ...dice import Dice
from ...judging.deals import Deal, Step, skill
from ...judging.kinds.asking import ask
from ...notation import Array
from ...notation.exact import written, written_sum
from ...notation.narration import numbered
from .dealing import first, numbers, one_of

ENTRIES, MULTIPLES = (-3, -2, -1, 0, 1, 2, 3), (-2, -1, 0, 1, 2, 3)
# Equations, unknowns and rank. Each shape comes with several ranks, so it gives nothing away.
POINTS, LINES = [(3, 3, 3), (3, 3, 3), (4, 3, 3)], [(3, 3, 2), (3, 3, 2), (3, 4, 3), (4, 3, 2)]
PLANES = [(3, 4, 2), (3, 4, 2), (3, 4, 2), (3, 3, 1)]
INCONSISTENT = [(3, 3, 2), (3, 3, 2), (3, 4, 2), (4, 3, 3)]
OUTCOMES = [INCONSISTENT, *[POINTS, LINES, PLANES] * 2]


def _system(dice: Dice, rows: int, cols: int, pivot_count: int, is_consistent: bool) -> Array:
    """First a reduced form, and then row operations that hide it."""
    pivots = [0, *sorted(1 + col for col in dice.choose(pivot_count - 1, cols - 1))]
    form = numbers(dice, ENTRIES, rows, cols + 1)
    form[pivot_count:] = 0
    for row, col in enumerate(pivots):
        form[row, :col], form[:, col] = 0, np.arange(rows) == row
    if not is_consistent:
        form[pivot_count, -1] = numbers(dice, (-2, -1, 1, 2, 3), 1)[0]
    mixing = numbers(dice, MULTIPLES, rows, rows)
    lower = np.tril(mixing, -1) + np.eye(rows, dtype=int)
    upper = np.triu(mixing, 1) + np.diag([1, *numbers(dice, (-1, 1, 1, 2), rows - 1)])
    return np.asarray((lower @ upper @ form)[dice.choose(rows, rows)])


def _is_fit_for_a_pencil(system: Array) -> bool:
    used = system[:, :-1] != 0
    if abs(system).max() > 9 or used.sum(axis=1).min() < 2 or not used.any(axis=0).all():
        return False
    if len({tuple(row) for row in system[:, :-1]}) < len(system) or not system[:, -1].any():
        return False
    stages = (step.matrix for step in steps(system.astype(object), None))
    return all(each.denominator == 1 and abs(each) <= 20 for stage in stages for each in stage.flat)


@skill("Solve a system")
def solve_a_system(dice: Dice) -> Deal:
    sizes = one_of(dice, OUTCOMES)
    rows, cols, pivot_count = one_of(dice, sizes)
    system = first(
        lambda: _system(dice, rows, cols, pivot_count, sizes is not INCONSISTENT),
        _is_fit_for_a_pencil,
    )
    question, names = ask("solutions", system[:, :-1], b=system[:, -1]), numbered("x", cols)

    def working() -> Iterator[Step]:
        yield Step("Write the augmented matrix, with 0 for a missing unknown.", question.given[0])
        yield from question.steps()[:-1]

    return replace(
        question,
        task="Find the general solution of this system, or say that it is inconsistent.",
        lines=[
            f"{written_sum(zip(row[:-1], names, strict=True))} = {written(row[-1])}"
            for row in system
        ],
        given=(),
        working=working,
    )
