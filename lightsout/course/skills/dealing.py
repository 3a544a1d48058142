"""What the skills share: rolling a puzzle until it is fair, and asking for evidence."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import TypeVar

import numpy as np

from ...algebra.row_operations import steps
from ...dice import Dice
from ...judging.deals import ShownMatrix, Step
from ...judging.kinds.common import elimination
from ...notation import Array
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...solvers.null_spaces import quiet_patterns, smallest_first

Puzzle = TypeVar("Puzzle")
Item = TypeVar("Item")


def first(roll: Callable[[], Puzzle], is_fair: Callable[[Puzzle], object]) -> Puzzle:
    while not is_fair(puzzle := roll()):
        pass
    return puzzle


def one_of(dice: Dice, choices: Sequence[Item]) -> Item:
    return choices[dice.below(len(choices))]


def different(dice: Dice, count: int, choices: Sequence[Item]) -> list[Item]:
    return [choices[place] for place in dice.choose(count, len(choices))]


def numbers(dice: Dice, choices: Sequence[int], *shape: int) -> Array:
    picks = dice.array(math.prod(shape), len(choices)).astype(int)
    return np.asarray(np.array(choices)[picks].reshape(shape))


def adjugate(P: Array) -> Array:
    """The inverse times the determinant, for a 2×2 or a 3×3 matrix of whole numbers."""
    if len(P) == 2:
        return np.asarray(np.trace(P) * np.eye(2, dtype=int) - P)
    return np.asarray(np.cross(P[[1, 2, 0]], P[[2, 0, 1]]).T)


def whole_determinant(P: Array) -> int:
    """Much quicker than elimination, for a roll that may be thrown away."""
    return int(P[0] @ adjugate(P)[:, 0])


def with_form(M: Array, P: Array) -> Array | None:
    """PMP⁻¹, which acts as M does in the basis P, if its entries are whole."""
    A, rest = np.divmod(P @ M @ adjugate(P), whole_determinant(P))
    return None if rest.any() else np.asarray(A)


def ones(dice: Dice, count: int, length: int) -> Array:
    """A vector with that many 1s."""
    return np.bincount(dice.choose(count, length), minlength=length)


def squares(dice: Dice, count: int, side: int) -> Board:
    return Board(ones(dice, count, side**2).reshape(side, side))


@cache
def checks() -> dict[str, Board]:
    """The two parity checks of 5×5, named as in the lessons."""
    q1, q2, _ = smallest_first(quiet_patterns(grid(5)))
    return {"q₁": q1, "q₂": q2}


def binary_matrix(dice: Dice, rows: int, cols: int, rank: int, additions: range) -> Array:
    """No row is trivial or repeated, no column is empty, and elimination has that much to do."""

    def roll() -> Array:
        free = numbers(dice, (0, 1), rank, cols)
        sums = numbers(dice, (0, 1), rows - rank, rank) @ free % 2 if rows > rank else []
        return np.array([*free, *sums])[dice.choose(rows, rows)]

    def is_fair(matrix: Array) -> bool:
        is_plain = matrix.sum(axis=1).min() >= 2 and matrix.any(axis=0).all()
        if not is_plain or len(set(map(bytes, matrix))) < rows:
            return False
        found, added = work(matrix, 2)
        return found == rank and added in additions

    return first(roll, is_fair)


def work(matrix: Array, modulus: int) -> tuple[int, int]:
    """The rank, and the number of row additions that it takes to find."""
    clearings = [step for step in steps(matrix, modulus, 0) if step.action == "clear"]
    return len(clearings), sum(len(step.others) for step in clearings)


def recorded(given: ShownMatrix) -> Iterator[Step]:
    """Elimination modulo 2, with I attached to show what each row is the sum of."""
    cells = np.hstack([given.cells, np.eye(len(given.cells), dtype=int)])
    start = replace(given, caption="", cells=cells, identity=given.sides)
    yield Step("Beside each row, keep a record with a 1 for each given row that is in it.", start)
    yield from elimination(start)


def chosen(names: Iterable[str], vector: Iterable[int], between: str = " + ") -> str:
    """
    >>> chosen("abc", [1, 0, 1])
    'a + c'
    """
    return between.join(name for name, entry in zip(names, vector, strict=True) if entry)
