"""An elimination as evidence. The learner gives its operations, since its end could be guessed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ...algebra.echelon import applied, leading_columns, to_echelon
from ...algebra.row_operations import contradictions, particular_solution
from ...notation import Array
from ...notation.answers.operations import (
    UNCHANGED,
    Contradiction,
    Operations,
    read_contradiction,
    read_operations,
)
from ...notation.exact import written, written_sum
from ..deals import ShownMatrix, Step
from ..feedback import Feedback, wrong

# What keeps a matrix from showing a claim, or nothing if it shows it.
Lack = Callable[[Array], str]


@dataclass(frozen=True)
class Elimination:
    start: ShownMatrix

    @cached_property
    def _stages(self) -> list[Operations]:
        start = self.start
        return list(map(Operations, to_echelon(start.cells, len(start.heads), start.modulus)))

    @property
    def operations(self) -> Operations:
        return Operations(operation for stage in self._stages for operation in stage)

    @property
    def echelon(self) -> Array:
        return self._after(self.operations).cells

    @property
    def form(self) -> str:
        rows = ", ".join(f"R{row + 1}" for row in range(len(self.start.cells)))
        other = (
            "To swap, write swap R1 R2" if self._stages else f"If none is needed, say {UNCHANGED}"
        )
        return f"Your operations on {rows} are done in turn. {other}."

    @property
    def example(self) -> str:
        """The same for every matrix of this height."""
        adding = "+ " if self.start.modulus == 2 else "- 5"
        rows = range(2, min(len(self.start.cells), 3) + 1)
        return ", ".join(f"R{row} = R{row} {adding}R{row - 1}" for row in rows) or UNCHANGED

    def read(self, evidence: Any) -> Operations:
        return read_operations(evidence, len(self.start.cells), self.start.modulus)

    def judge(self, operations: Operations, lack: Lack) -> Feedback | None:
        end = self._after(operations)
        if not (fault := lack(end.cells)):
            return None
        return wrong(f"After your operations, {fault}.", replace(end, caption="what they leave"))

    def read_contradiction(self, evidence: Any) -> Operations | Contradiction:
        return read_contradiction(evidence, len(self.start.cells), self.start.modulus)

    def judge_contradiction(self, evidence: Operations | Contradiction) -> Feedback | None:
        if isinstance(evidence, Operations):
            return self.judge(evidence, _no_contradiction)

        def lack(end: Array) -> str:
            found = [end[row, -1] for row in contradictions(end)]
            if not found or evidence.number in found:
                return _no_contradiction(end)
            return f"the row says 0 = {written(found[0])}, not 0 = {written(evidence.number)}"

        return self.judge(evidence.operations, lack)

    def reach(self, yes: str, no: str) -> Step:
        """Whether every b is a combination of the columns."""
        rank, identity = len(leading_columns(self.echelon)), np.eye(len(self.echelon), dtype=object)
        if rank == len(identity):
            return Step(
                f"Every row has a pivot, so no b can make a row that says 0 = 1, and {yes}."
            )
        modulus = self.start.modulus
        b = particular_solution(
            applied(self.operations, identity, modulus), identity[rank], modulus
        )
        return Step(
            f"Row {rank + 1} is all 0. Put a 1 beside it, and 0 beside the other rows, and undo "
            f"the operations. That gives b = {written(b)}, whose system ends in 0 = 1. So {no}."
        )

    def steps(self) -> Iterator[Step]:
        done = Operations()
        for stage in self._stages:
            done = Operations([*done, *stage])
            yield Step(f"Make 0s below the next pivot: {stage}.", self._after(done))
        if not done:
            yield Step("The matrix is in echelon form already.")

    def back_substitution(self, x: Array, names: list[str]) -> Iterator[Step]:
        """How the rows give this solution, once its free variables are chosen."""
        pivots = leading_columns(self.echelon)
        free = [f"{name} = {written(x[i])}" for i, name in enumerate(names) if i not in pivots]
        if free:
            yield Step(f"A column with no pivot has a free variable. Choose {', '.join(free)}.")
        for row, col in reversed(list(enumerate(pivots))):
            entries = self.echelon[row]
            left = written_sum(zip(entries[: len(names)], names, strict=True))
            right = written(entries[-1]) if len(entries) > len(names) else 0
            equation, value = f"{left} = {right}", f"{names[col]} = {written(x[col])}"
            yield Step(f"Row {row + 1} says {equation}{f', so {value}' * (value != equation)}.")

    def _after(self, operations: Operations) -> ShownMatrix:
        cells = applied(operations, self.start.cells, self.start.modulus)
        return replace(self.start, caption="", cells=cells)


def _no_contradiction(augmented: Array) -> str:
    if contradictions(augmented):
        return ""
    return _unfinished(augmented) or "no row says that 0 is some other number, and none ever will"


def column_with_no_pivot(matrix: Array) -> str:
    for col in sorted(set(range(matrix.shape[1])) - set(leading_columns(matrix))):
        return _unfinished(matrix) or f"column {col + 1} has no pivot"
    return ""


def row_with_no_pivot(matrix: Array) -> str:
    for row in (row for row, entries in enumerate(matrix) if not np.count_nonzero(entries)):
        return f"row {row + 1} is all 0, so it has no pivot"
    return _unfinished(matrix)


def missing_pivot(matrix: Array) -> str:
    return row_with_no_pivot(matrix) or column_with_no_pivot(matrix)


def no_row_of_zeros(matrix: Array) -> str:
    if len(leading_columns(matrix)) < len(matrix):
        return ""
    return _unfinished(matrix) or "every row has a pivot, so none can become 0"


def no_missing_pivot(matrix: Array) -> str:
    """For the claim that some row or some column has none."""
    if not no_row_of_zeros(matrix):
        return ""
    is_square = len(matrix) == matrix.shape[1]
    return _unfinished(matrix) or ("every row and column has a pivot" if is_square else "")


def _unfinished(matrix: Array) -> str:
    """The order of the rows does not matter, as swaps would mend it."""
    starts: dict[int, int] = {}
    for row, entries in enumerate(matrix, 1):
        for col in np.flatnonzero(entries)[:1]:
            if col in starts:
                return (
                    f"row {row} is {written(entries)}, which starts in the same column as row "
                    f"{starts[col]}. If your paper has that too, go on; if not, check your signs"
                )
            starts[col] = row
    return ""
