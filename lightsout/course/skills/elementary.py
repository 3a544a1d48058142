"""The skill of turning row operations into matrices."""

from fractions import Fraction

import numpy as np

from ...algebra.echelon import Operation, Replacement, Swap
from ...dice import Dice
from ...judging.deals import Deal, skill
from ...judging.kinds.elementary import doing, matrix_of, relating, undoing
from .dealing import first, numbers, one_of, whole_determinant

MULTIPLES, SCALES = (-4, -3, -2, -1, 1, 2, 3, 5), (-2, 2, 3, 4, Fraction(1, 2), Fraction(-1, 3))


@skill("Elementary matrices")
def elementary_matrices(dice: Dice) -> Deal:
    style = dice.below(10)
    if style < 3:
        size = one_of(dice, (3, 3, 4))
        return (undoing if style else doing)([_operation(dice, size)], size)
    if style < 6:
        A = first(lambda: numbers(dice, range(-2, 5), 3, 3), whole_determinant)
        return relating(A.astype(object), _operation(dice, 3))
    if style == 6:
        return doing(_in_turn(dice, 2, only_swaps=True), 3)
    if style == 7:
        return undoing(_in_turn(dice, 2), 3)
    return doing(_in_turn(dice, one_of(dice, (2, 3))), 3)


def _operation(dice: Dice, size: int, only_swaps: bool = False) -> Operation:
    (row, other), kind = dice.choose(2, size), dice.below(4)
    if only_swaps or kind == 0:
        return Swap(*sorted((row, other)))
    scalars = np.eye(size, dtype=object)[row]
    scalars[row if kind == 1 else other] = one_of(dice, SCALES if kind == 1 else MULTIPLES)
    return Replacement(row, scalars)


def _in_turn(dice: Dice, count: int, only_swaps: bool = False) -> list[Operation]:
    """Their order matters."""
    return first(
        lambda: [_operation(dice, 3, only_swaps) for _ in range(count)],
        lambda operations: (matrix_of(operations, 3) != matrix_of(operations[::-1], 3)).any(),
    )
