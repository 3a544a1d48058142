"""Skills in reading the pivots of a real matrix. Each deals any shape and rank that it can."""

from collections.abc import Sequence

import numpy as np

from ...algebra.echelon import Replacement, to_echelon
from ...algebra.row_operations import particular_solution, reduced
from ...dice import Dice
from ...judging.deals import Deal, skill
from ...judging.kinds.asking import ask
from ...notation import Array
from .dealing import first, numbers, one_of

ENTRIES, MULTIPLES, PIVOTS = (-2, -1, 0, 1, 2, 3), (-2, -1, 1, 2, 3), (1, 1, -1, 2)
Case = tuple[int, int, int]  # rows, columns and rank


def _matrix(dice: Dice, rows: int, cols: int, rank: int) -> Array:
    """An echelon form, with its elimination run backwards. It may need a swap."""

    def roll() -> Array:
        echelon = numbers(dice, ENTRIES, rank, cols)
        pivots = [0, *sorted(col + 1 for col in dice.choose(rank - 1, cols - 1))]
        for row, col in enumerate(pivots):
            echelon[row, : col + 1] = [*[0] * col, numbers(dice, PIVOTS, 1)[0] if row else 1]
        mixing = np.tril(numbers(dice, MULTIPLES, rows, rank), -1) + np.eye(rows, rank, dtype=int)
        if rank > 1 and not dice.below(4):
            mixing[1, 0] = 0
            mixing[[0, 1]] = mixing[[1, 0]]
        return np.asarray(mixing @ echelon)

    return first(roll, _is_for_a_pencil)


def _is_for_a_pencil(A: Array) -> bool:
    """Elimination has something to do, and no fraction but a half."""
    exact = A.astype(object)
    operations = [each for stage in to_echelon(exact, A.shape[1], None) for each in stage]
    has_work = any(isinstance(each, Replacement) for each in operations)
    form = reduced(exact, None)[0]
    is_tidy = all(entry.denominator <= 2 and abs(entry) <= 9 for entry in form.flat)
    return bool(has_work and is_tidy and abs(A).max() <= 9 and A.any(axis=1).all())


def _system(dice: Dice, cases: Sequence[Case]) -> tuple[Array, Array]:
    """Half are inconsistent. Those look like the rest, and differ in one entry of b."""
    is_consistent = dice.below(2)
    possible = [case for case in cases if is_consistent or case[2] < case[0]]
    rows, cols, rank = one_of(dice, possible)

    def roll() -> tuple[Array, Array]:
        A = _matrix(dice, rows, cols, rank)
        pivots = reduced(A.astype(object), None)[1]
        b = A[:, pivots] @ numbers(dice, MULTIPLES, rank)
        b[dice.below(rows)] += 0 if is_consistent else numbers(dice, MULTIPLES, 1)[0]
        return A, b

    def is_fair(system: tuple[Array, Array]) -> bool:
        A, b = system
        has_solution = particular_solution(A.astype(object), b, None) is not None
        return bool(has_solution == is_consistent and abs(b).max() <= 12)

    return first(roll, is_fair)


@skill("Consistent or not")
def consistent(dice: Dice) -> Deal:
    A, b = _system(dice, [(3, 2, 2), (3, 3, 2), (3, 3, 2), (3, 3, 3), (3, 4, 2), (2, 3, 1)])
    return ask("consistent", A, b=b)


@skill("In the span or not")
def in_span(dice: Dice) -> Deal:
    A, b = _system(dice, [(3, 2, 2), (3, 2, 2), (3, 3, 2), (3, 3, 3), (4, 2, 2), (3, 2, 1)])
    return ask("in_span", A, b=b)


FULL_COLUMN_RANK = [(3, 3, 3), (3, 3, 3), (3, 3, 3), (3, 2, 2), (4, 3, 3), (4, 3, 3)]
A_FREE_COLUMN = [(3, 3, 2), (3, 3, 2), (4, 3, 2), (2, 3, 2), (3, 4, 3), (3, 2, 1)]


@skill("Linearly independent or not")
def linear_independence(dice: Dice) -> Deal:
    return ask("independent", _matrix(dice, *one_of(dice, FULL_COLUMN_RANK + A_FREE_COLUMN)))


@skill("A basis or not")
def is_basis(dice: Dice) -> Deal:
    bases = [(3, 3, 3)] * 4 + [(2, 2, 2)]
    others = [(3, 3, 2), (3, 3, 2), (3, 2, 2), (4, 3, 3), (2, 3, 2), (3, 4, 3)]
    return ask("basis", _matrix(dice, *one_of(dice, bases + others)))


@skill("One-to-one or not")
def one_to_one(dice: Dice) -> Deal:
    return ask("one_to_one", _matrix(dice, *one_of(dice, FULL_COLUMN_RANK + A_FREE_COLUMN)))


@skill("Onto or not")
def onto(dice: Dice) -> Deal:
    cols, rows, rank = one_of(dice, FULL_COLUMN_RANK + A_FREE_COLUMN)  # of the transpose
    return ask("onto", _matrix(dice, rows, cols, rank))


@skill("A basis of one of the four subspaces")
def four_subspaces(dice: Dice) -> Deal:
    kind = ["column_basis", "null_basis", "row_basis", "left_null_basis"][dice.below(4)]
    cases = [(3, 4, 2), (3, 4, 2), (4, 3, 2), (3, 3, 2), (3, 3, 1)]
    # With full rank one null space is only 0, and the given vectors would do for a basis.
    cases += [(3, 4, 3), (3, 2, 2)] if "null" in kind else []
    case = one_of(dice, cases)
    return ask(kind, _matrix(dice, *case))
