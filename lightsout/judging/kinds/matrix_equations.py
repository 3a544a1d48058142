"""Equations whose unknown is a 2×2 matrix, such as AXB = C or XA − 2X = B."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...algebra.row_operations import determinant, particular_solution
from ...notation import Array
from ...notation.answers.numbers import read_matrix
from ...notation.answers.verdicts import NOTHING, SOLVABLE
from ...notation.exact import written, written_sum
from ...notation.typesetting import Verdict
from ..deals import Deal, ShownMatrix, Step
from ..feedback import Feedback, slip, wrong
from .cofactors import ad_minus_bc
from .common import elimination, exactly, inverted, or_none, shown

IDENTITY = np.eye(2, dtype=int)
# The working may come before the numbers, as in X = A⁻¹(C − B) = …
FORMULA = r"(?=.*(\^-1|inv))(?=.*[a-d].*[a-d])([a-di\d+-]|\^-1|inv)+"


@dataclass(frozen=True, kw_only=True, eq=False)
class MatrixEquation:
    """left·X·right + shift·X + added = result, without the parts that are not given.

    A shift needs X to have just one factor. Only a factor on the left may be singular, if alone.
    """

    left: Array | None = None
    right: Array | None = None
    shift: int = 0
    added: Array | None = None
    result: Array

    @property
    def letters(self) -> dict[str, str]:
        """For each matrix that is given, in the order in which they are written."""
        parts = ("left", "right", "added", "result")
        given = [part for part in parts if getattr(self, part) is not None]
        return dict(zip(given, "ABCD", strict=False))

    @property
    def left_side(self) -> str:
        letters = self.letters
        product = f"{letters.get('left', '')}X{letters.get('right', '')}"
        added = [(1, letters["added"])] if "added" in letters else []
        return written_sum([(1, product), (self.shift, "X"), *added])

    def value(self, X: Array) -> Array:
        """Of the left side."""
        product = X if self.left is None else self.left @ X
        product = product if self.right is None else product @ self.right
        return np.asarray(product + self.shift * X + (0 if self.added is None else self.added))

    @property
    def factors(self) -> dict[str, Array]:
        """What stands on each side of X, once its terms are gathered."""
        sides = {"left": self.left, "right": self.right}
        return {side: M + self.shift * IDENTITY for side, M in sides.items() if M is not None}

    @property
    def target(self) -> Array:
        """The right side, once all that has no X is moved there."""
        return self.result if self.added is None else self.result - self.added

    def solution(self) -> Array | None:
        left, right = (self.factors.get(side, IDENTITY) for side in ("left", "right"))
        target = self.target @ inverted(right)
        columns = [particular_solution(left.astype(object), column, None) for column in target.T]
        found = [column for column in columns if column is not None]
        return np.column_stack(found) if len(found) == len(columns) else None


def solved(equation: MatrixEquation) -> Deal:
    X, letters = equation.solution(), equation.letters
    is_singular = not all(map(determinant, equation.factors.values()))

    def judge(answer: Array | Verdict) -> Feedback | None:
        if isinstance(answer, Verdict):
            why = "A singular factor need not prevent one" if is_singular else "Find ad − bc again"
            return None if X is None else wrong(f"There is a solution. {why}.")
        value = equation.value(answer)
        for i, j in np.argwhere(value != equation.result):
            if not is_singular and np.array_equal(answer, _from_the_wrong_side(equation)):
                return slip("An inverse must go on the side of X where its matrix stands.")
            return wrong(
                f"With your X, {equation.left_side} has {written(value[i, j])} in row {i + 1}, "
                f"column {j + 1}, but {letters['result']} has {written(equation.result[i, j])}."
            )
        return None

    def read(answer: Any) -> Array:
        return read_matrix(answer, (2, 2), called=FORMULA)

    return Deal(
        "no solution" if X is None else written(X),
        read=or_none(read, SOLVABLE | NOTHING, "no solution", None, "x"),
        judge=exactly(judge),
        task=f"Find a matrix X with {equation.left_side} = {letters['result']}, if there is one.",
        given=[shown(letter, getattr(equation, part), None) for part, letter in letters.items()],
        form="Give its rows, like “1 -2; 3/7 0”, or say “no solution”.",
        working=lambda: _working(equation, is_singular),
        others="or any other matrix that fits" if is_singular and X is not None else "",
    )


def _from_the_wrong_side(equation: MatrixEquation) -> Array:
    left, right = (inverted(equation.factors.get(side, IDENTITY)) for side in ("left", "right"))
    return np.asarray(right @ equation.target @ left)


def _working(equation: MatrixEquation, is_singular: bool) -> Iterator[Step]:
    letters, known = equation.letters, equation.target
    if equation.added is not None:
        caption = f"{letters['result']} − {letters['added']}"
        yield Step(f"Subtract {letters['added']} from both sides.", shown(caption, known, None))
    for side, matrix in equation.factors.items():
        name = letters[side]
        if equation.shift:
            name = f"({written_sum([(1, name), (equation.shift, 'I')])})"
            gathered = f"{name}X" if side == "left" else f"X{name}"
            sentence = f"Take X out as a factor: the terms with X are {gathered}."
            yield Step(sentence, shown(name[1:-1], matrix, None))
        test = f"For {name}, ad − bc = {ad_minus_bc(matrix)}"
        if is_singular:
            yield Step(f"{test}, so it has no inverse.")
            yield from _by_elimination(equation)
            return
        undo = inverted(matrix)
        yield Step(
            f"{test}. To invert it, swap a and d, negate b and c, and divide by that.",
            shown(f"{name}⁻¹", undo, None),
        )
        known = undo @ known if side == "left" else known @ undo
        yield Step(f"Multiply both sides by {name}⁻¹ on the {side}.", shown("", known, None))


def _by_elimination(equation: MatrixEquation) -> Iterator[Step]:
    cells, blank = np.hstack([equation.factors["left"], equation.target]), ["", ""]
    start = ShownMatrix("", cells.astype(object), blank, identity=blank)
    yield Step("Each column of X solves a system. Attach both right-hand sides, and reduce.", start)
    yield from elimination(start)
    if equation.solution() is None:
        yield Step("The last row is 0 on the left, but not on the right. So no X will do.")
    else:
        yield Step("The last row says 0 = 0. Set each free variable to 0, and read off X.")
