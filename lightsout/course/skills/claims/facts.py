"""Facts about a real matrix that is not shown. Each narrows down what its rank can be."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ....algebra.row_operations import rank as rank_of
from ....dice import Dice
from ....notation.exact import written
from ....notation.words import plural
from ..dealing import first, numbers, one_of

RANK, NULLITY, LEFT = "rank", "nullity", "dimension of the left null space"


@dataclass(frozen=True)
class Fact:
    rows: int
    cols: int
    words: str  # what the learner is told, beside the shape
    measure: str  # what that is a fact about
    values: range  # which it allows the measure
    reason: str  # why
    shape: str = ""  # in place of the usual words

    @property
    def told(self) -> str:
        shape = self.shape or f"A is a real {self.rows}×{self.cols} matrix."
        return f"{shape} {self.words}".strip()

    @property
    def ranks(self) -> list[int]:
        possible = range(min(self.rows, self.cols) + 1)
        return [rank for rank in possible if self.at(self.measure, rank) in self.values]

    def at(self, measure: str, rank: int) -> int:
        """Its value at this rank. Given its value, this also gives the rank."""
        return {RANK: rank, NULLITY: self.cols - rank, LEFT: self.rows - rank}[measure]

    def against(self, rank: int) -> str:
        """Why it cannot have this rank."""
        if not 0 <= rank <= min(self.rows, self.cols):
            return (
                f"With {self.rows} rows and {self.cols} columns, the rank is from 0 to "
                f"{min(self.rows, self.cols)}."
            )
        value = self.at(self.measure, rank)
        then = "" if self.measure == RANK else f"Then the {self.measure} would be {value}. "
        return then + self.reason


def exact_fact(dice: Dice) -> Fact:
    """One that fixes the rank, which is often as large as it can be, and sometimes 0."""
    if not dice.below(4):
        return _solution_set(dice)
    rows, cols = _shape(dice)
    most = min(rows, cols)
    rank = [0, most, most, most, *[1 + dice.below(most - 1)] * 4][dice.below(8)]
    facts = list(_fixing(rows, cols, rank))
    return one_of(dice, facts)


def loose_fact(dice: Dice) -> Fact:
    """One that leaves several ranks open."""
    rows, cols = _shape(dice)
    least = 1 + dice.below(min(rows, cols) - 1)
    nothing = Fact(rows, cols, "", RANK, range(rows + 1), "")
    facts = [
        nothing,
        nothing,
        replace(
            nothing,
            words=f"Its echelon form has at least {plural(least, 'pivot')}.",
            values=range(least, rows + 1),
            reason=f"The rank counts the pivots, so it is at least {least}.",
        ),
        replace(
            nothing,
            words="For some vector c, the system Ax = c is inconsistent.",
            values=range(rows),
            reason=f"Some c is not reached, so the rank is less than the number of rows, {rows}.",
        ),
        replace(
            nothing,
            words="The system Ax = 0 has a nontrivial solution.",
            measure=NULLITY,
            values=range(1, cols + 1),
            reason="The null space holds more than 0, so the nullity is at least 1.",
        ),
    ]
    return one_of(dice, facts)


def _shape(dice: Dice) -> tuple[int, int]:
    rows = 2 + dice.below(7)
    return rows, 2 + dice.below(7) if dice.below(6) else rows


def _fixing(rows: int, cols: int, rank: int) -> Iterator[Fact]:
    nullity, left = cols - rank, rows - rank

    def fact(words: str, measure: str, why: str) -> Fact:
        value = {RANK: rank, NULLITY: nullity, LEFT: left}[measure]
        reason = f"{why} the {measure} is {value}."
        return Fact(rows, cols, words, measure, range(value, value + 1), reason)

    yield fact(f"Its rank is {rank}.", RANK, "We are told that")
    yield fact(f"Its nullity is {nullity}.", NULLITY, "We are told that")
    yield fact(
        f"Its null space has dimension {nullity}.",
        NULLITY,
        "We are told the dimension of Nul A, so",
    )
    yield fact(f"Its left null space has dimension {left}.", LEFT, "We are told that")
    yield fact(
        f"Its echelon form has {plural(rank, 'pivot')}.", RANK, "The rank counts the pivots, so"
    )
    if nullity:
        words = f"The system Ax = 0 has {plural(nullity, 'free variable')}."
        yield fact(words, NULLITY, "Each free variable adds a dimension to Nul A, so")
    else:
        yield fact("Its columns are linearly independent.", NULLITY, "No column is free, so")
        yield fact(
            "The system Ax = 0 has only the trivial solution.", NULLITY, "Nul A is only 0, so"
        )
    if not left:
        words = "The system Ax = c is consistent for every c."
        yield from [fact(words, RANK, "Every c is reached, so every row has a pivot, and")] * 2


def _solution_set(dice: Dice) -> Fact:
    """A point, a line or a plane, whose vectors show how many columns there are."""
    nullity = dice.below(3)
    cols = max(2, nullity + 1) + dice.below(3)
    rows = max(2, cols - nullity + dice.below(3))
    point, *directions = first(
        lambda: numbers(dice, (-2, -1, 0, 0, 1, 1, 2, 3), 1 + nullity, cols),
        lambda vectors: rank_of(np.asarray(vectors, object), None) == len(vectors),
    )
    letters = ["", "t", "st"][nullity]
    terms = [letter + written(v) for letter, v in zip(letters, directions, strict=True)]
    name, has = [
        ("single point", "no direction to move in"),
        ("line", "one direction"),
        ("plane", "two independent directions"),
    ][nullity]
    return Fact(
        rows,
        cols,
        f"For a certain vector c, the solution set of Ax = c is the {name} "
        f"{' + '.join([written(point), *terms])}.",
        NULLITY,
        range(nullity, nullity + 1),
        f"A solution has {cols} entries, so A has {cols} columns. The solution set is Nul A, "
        f"shifted, and it has {has}. So the nullity is {nullity}.",
        shape=f"A is a real matrix with {rows} rows.",
    )
