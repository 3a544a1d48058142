"""Reading a sum such as "2(1, 0) + (0, 1)" without working it out, since its terms are evidence."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from .. import Array
from ..exact import rational, written, written_sum
from .evaluation import Evaluator
from .formulas import Formula, coefficients
from .nodes import Node
from .numbers import as_vector


class Term(NamedTuple):
    scalar: Any
    vector: Array


class _Keeper(Evaluator):
    """It puts a letter in place of each part that it keeps."""

    def __init__(self, known: Mapping[str, Any], keeps: Callable[[Node], bool]) -> None:
        super().__init__(has_i=False, known=known)
        self.keeps = keeps
        self.kept: list[Node] = []

    def value(self, node: Node) -> Any:
        if not self.keeps(node):
            return super().value(node)
        self.kept.append(node)
        return Formula({(str(len(self.kept) - 1),): Fraction(1)})


def terms_in(
    side: Node, length: int, known: Mapping[str, Any], keeps: Callable[[Node], bool]
) -> list[Term]:
    """One for each part that is a vector to keep."""
    keeper = _Keeper(known, keeps)
    value = keeper.value(side)
    if not keeper.kept:
        return []
    scalars = coefficients(value)
    if any(len(letters) != 1 for letters in scalars):
        raise ValueError(f"Cannot read {side.quoted}: let each term be a number times one vector.")
    return [
        Term(rational(scalar), vector_of(keeper.kept[int(place)], length, known))
        for (place,), scalar in scalars.items()
    ]


def value_of(node: Node, known: Mapping[str, Any]) -> Any:
    return rational(Evaluator(has_i=False, known=known).value(node))


def vector_of(node: Node, length: int, known: Mapping[str, Any]) -> Array:
    """A bare 0 is the zero vector."""
    value = value_of(node, known)
    if not np.ndim(value) and not value:
        return np.full(length, Fraction(0))
    return as_vector(node.typed, value, length)


def defines(statement: Node, known: dict[str, Any]) -> bool:
    """Whether it only gives a name its value, as "u = (1, 0)" does. If so, that becomes known."""
    if statement.kind != "equation" or len(statement.children) != 2:
        return False
    name, side = statement.children
    if name.kind != "NAME" or name.name in known:
        return False
    known[name.name] = value_of(side, known)
    return True


def total(terms: list[Term]) -> Array:
    return np.asarray(sum(scalar * vector for scalar, vector in terms))


def written_terms(terms: list[Term], before: str = "") -> str:
    """
    >>> written_terms([Term(2, np.array([1, 0])), Term(Fraction(-1, 2), np.array([0, 1]))], "T")
    '2T(1, 0) − (1/2)T(0, 1)'
    """
    parts = []
    for scalar, vector in terms:
        name, size = before + written(vector), abs(scalar)
        is_plain = size and size.denominator == 1
        text = written_sum([(size, name)]) if is_plain else f"({written(size)}){name}"
        parts.append(f"−{text}" if scalar < 0 else text)
    return " + ".join(parts).replace("+ −", "− ")
