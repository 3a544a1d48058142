"""Fitting a model to data by least squares. A model is a sum of unknown multiples of its terms."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ...notation import Array
from ...notation.answers.evaluation import Evaluator
from ...notation.answers.formulas import Formula, coefficients, letters_in
from ...notation.answers.labels import Labelled, labelled
from ...notation.answers.nodes import Node
from ...notation.answers.numbers import only_value, read_vector
from ...notation.answers.parsing import parse
from ...notation.exact import exact, written, written_sum
from ...notation.narration import numbered
from ...notation.typesetting import Parametric
from ..deals import Deal, Step
from .common import inverted, with_and
from .systems import least_squares

UNKNOWNS = "abc"


class Model(NamedTuple):
    shape: str  # as a question names it
    letters: str  # of a point's coordinates, of which the last is the one predicted
    terms: tuple[str, ...]  # each a product of letters: "" is 1, and "xx" is x²

    @property
    def unknowns(self) -> str:
        return UNKNOWNS[: len(self.terms)]

    @property
    def names(self) -> list[str]:
        return [term.replace("xx", "x²") for term in self.terms]

    def __str__(self) -> str:
        terms = map("".join, zip(self.unknowns, self.names, strict=True))
        return f"{self.letters[-1]} = {' + '.join(terms)}"

    def matrix(self, points: Array) -> Array:
        """A row for each point, and a column for each term."""
        places = ([self.letters.index(letter) for letter in term] for term in self.terms)
        return np.column_stack([points[:, each].prod(axis=1) for each in places])


def best_fit(model: Model, points: Array) -> Deal:
    """The points are rows, and give the model independent columns."""
    A = model.matrix(points) * exact(1)
    system = least_squares(A, points[:, -1])
    unknowns, example = with_and(model.unknowns), [exact(1) / 7, 8, 9][: len(model.terms)]
    formula = written_sum(zip(example, model.names, strict=True)).replace("²", "^2")

    best = inverted(A.T @ A) @ A.T @ points[:, -1]

    def working() -> Iterator[Step]:
        names = with_and(numbered("x", len(model.terms)))
        sentence = f"Putting each point into {model} gives an equation in {unknowns}."
        yield Step(f"{sentence} Call those {names}.", replace(system.given[0], caption=""))
        normal, *solving, _ = system.steps()
        yield normal._replace(
            sentence="The normal equations dot each column on the left with every column."
        )
        yield from solving

    return replace(
        system,
        read=lambda answer: Parametric(_read_fit(answer, model), {}),
        task=f"Find the least-squares {model.shape} {model} for these points "
        f"({', '.join(model.letters)}).",
        lines=[", ".join(map(written, points))],
        given=(),
        form=f"Give {unknowns}, like “{written(example)[1:-1]}”, or the equation, like "
        f"“{model.letters[-1]} = {formula}”.",
        working=working,
        slips={f"The right numbers, in reverse order. Match them to {model}.": best[::-1]},
    )


def _solved(statement: Node, evaluator: Evaluator, model: Model) -> list[Labelled]:
    """An equation such as 5x + 2z = 1 has the value that it gives the predicted letter."""
    output = model.letters[-1]
    names = {node.name for node in statement.walk() if node.kind in ("NAME", "WORD")}
    if len(statement.children) == 2 and names and names <= set(model.letters):
        left, right = map(evaluator.value, statement.children)
        if not np.ndim(left) and not np.ndim(right):
            terms = dict(coefficients(left + right * -1))
            if not (scalar := terms.pop((output,), 0)):
                raise ValueError(f"That does not give {output}: write it as {model}.")
            return [Labelled([], Formula(terms) * (-1 / scalar), statement)]
    return labelled([statement], evaluator, None, r"[fpyz]x(,y)?|[xyz]hat")


def _read_fit(answer: Any, model: Model) -> Array:
    """The unknowns, or the equation with them in it, or both."""
    formulas, rest = [], answer
    if isinstance(answer, str):
        evaluator = Evaluator(has_letters=True, has_i=False)
        equations = [each for s in parse(answer) for each in _solved(s, evaluator, model)]
        formulas = [each for each in equations if letters_in(each.value)]
        rest = ", ".join(each.statement.typed for each in equations if each not in formulas)
    if not formulas:
        return read_vector(answer, len(model.terms), called="xhat", unknowns=model.unknowns)
    formula = only_value(formulas, None)
    found = {} if np.ndim(formula) else {"".join(t): c for t, c in coefficients(formula).items()}
    if not found or any(c and term not in model.terms for term, c in found.items()):
        raise ValueError(f"That is not of the form {model}: give it so, with numbers in it.")
    vector = np.array([found.get(term, exact(0)) for term in model.terms], object)
    if rest and not np.array_equal(_read_fit(rest, model), vector):
        raise ValueError("Your numbers and your equation disagree: give one answer.")
    return vector
