"""Finding the matrix of a linear map: from some of its values, or from the maps that make it up."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from ...notation import Array
from ...notation.answers.map_values import read_standard_matrix
from ...notation.exact import written, written_sum
from ...notation.words import space_name
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import Judge, exactly, inverted, shown

STANDARD_MATRIX = r"(its)?(standard)?matrix(oft)?|\[t\]"


class Stage(NamedTuple):
    """One of the maps that are done in turn."""

    line: str  # as the question describes it
    name: str  # as a sentence mentions it
    matrix: Array
    remark: str = ""  # a fact that its columns come from


def from_values(inputs: Array, outputs: Array) -> Deal:
    """The columns of `inputs` are a basis, and T sends them to those of `outputs`."""
    recipes = inverted(inputs)  # column j makes e_j from the inputs
    matrix, names = outputs @ recipes, [written(u) for u in inputs.T]

    def judge(answer: Array) -> Feedback | None:
        for u, value in zip(inputs.T, outputs.T, strict=True):
            if any(answer @ u != value):
                fault = f"Your matrix sends {written(u)} to {written(answer @ u)}, "
                fault += f"but it should go to {written(value)}."
                if np.array_equal(answer, outputs):
                    return slip(f"{fault} The columns are the values at {_units(len(inputs))}.")
                return wrong(fault)
        return None

    def working() -> Iterator[Step]:
        yield Step(f"The columns are the values of T at {_units(len(inputs))}.")
        for unit, scalars in zip(np.eye(len(inputs), dtype=int), recipes.T, strict=True):
            yield Step(
                f"Solve for the scalars that make {written(unit)} from the given inputs: it is "
                f"{_combination(scalars, inputs)}. T is linear, so T{written(unit)} = "
                f"{_combination(scalars, outputs)} = {written(outputs @ scalars)}."
            )
        yield Step("Stand these side by side.", shown("", matrix, None))

    return _deal(
        matrix,
        judge,
        task=f"The linear map T from {space_name(len(inputs))} to {space_name(len(outputs))} "
        "has these values. Find its standard matrix.",
        lines=[f"T{u} = {written(value)}" for u, value in zip(names, outputs.T, strict=True)],
        working=working,
    )


def composed(stages: Sequence[Stage], task: str, called: str = "") -> Deal:
    """The stages are in the order in which they act."""
    matrices = [stage.matrix for stage in stages]
    matrix = reduce(np.matmul, reversed(matrices))
    units = np.eye(matrix.shape[1], dtype=int)

    def judge(answer: Array) -> Feedback | None:
        for unit, column, right in zip(units, answer.T, matrix.T, strict=True):
            if all(column == right):
                continue
            if len(answer) == len(units) and np.array_equal(answer, reduce(np.matmul, matrices)):
                return slip("That is the other order. The map that acts first stands on the right.")
            fault, first = f"Your matrix sends {written(unit)} to {written(column)}.", stages[0]
            fault += f" But {first.name} sends it to {written(first.matrix @ unit)}."
            return wrong(fault + (f" Where does {stages[1].name} send that?" if stages[1:] else ""))
        return None

    def working() -> Iterator[Step]:
        yield Step("The columns of a map's matrix are its values at e₁, e₂ and so on.")
        yield from map(_columns, stages)
        if len(stages) > 1:
            sentence = f"Multiply, with the matrix of {stages[0].name} on the right: it acts first."
            yield Step(sentence, shown("", matrix, None))

    lines = [stage.line for stage in stages]
    return _deal(matrix, judge, called, task=task, lines=lines, working=working)


def _deal(matrix: Array, judge: Judge, called: str = "", **wording: Any) -> Deal:
    def judge_or_transposed(answer: Array) -> Feedback | None:
        fault = judge(answer)
        if fault is not None and fault.status == "wrong" and np.array_equal(answer.T, matrix):
            return slip(f"{fault.message} Have you swapped rows and columns?")
        return fault

    example = written(np.arange(1, matrix.size + 1).reshape(matrix.shape))
    labels = "|".join(filter(None, [STANDARD_MATRIX, called]))
    return Deal(
        written(matrix),
        read=lambda answer: read_standard_matrix(answer, matrix.shape, called or "t", labels),
        judge=exactly(judge_or_transposed),
        form=f"Give its rows, like “{example}”. Keep it exact: type a root as sqrt(5)/2.",
        **wording,
    )


def _columns(stage: Stage) -> Step:
    units = np.eye(stage.matrix.shape[1], dtype=int)
    moves = ", and ".join(f"{written(unit)} to {written(stage.matrix @ unit)}" for unit in units)
    sentence = f"{stage.name[0].upper()}{stage.name[1:]} sends {moves}."
    return Step(f"{stage.remark} {sentence}".strip(), shown("", stage.matrix, None))


def _units(length: int) -> str:
    return " and ".join(map(written, np.eye(length, dtype=int)))


def _combination(scalars: Array, columns: Array) -> str:
    return written_sum(zip(scalars, map(written, columns.T), strict=True))
