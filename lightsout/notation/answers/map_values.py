"""Reading values of a map: "T(2, 2) = (4, 4) but 2T(1, 1) = (2, 4)", or its matrix."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from .. import Array
from ..exact import written
from ..typesetting import Several
from .labels import agreed, spelt
from .nodes import Node
from .numbers import read_matrix, read_vector
from .parsing import parse
from .unworked import Term, defines, terms_in, vector_of, written_terms

MOST_VALUES = 12
# What contrasts two values only parts them. The judge finds for itself whether they clash.
CONTRAST = (
    r"\b(but|while|whereas|yet)\b|≠|!=|=/=|\\neq?\b"
    r"|(\bwhich +)?(\bis +not|\bisn['’]t|\bdoes +not +equal|\bnot)( +equal +to)?(?= *[-−\d(\[T])"
    r"|(?<=\d\)) +(?=\d*T *\(.*=)"
)


class Value(NamedTuple):
    """A combination of values of T, and what that is said to be."""

    terms: list[Term]
    result: Array

    @property
    def name(self) -> str:
        return written_terms(self.terms, "T")

    def parts(self) -> list[Any]:
        return [f"{self.name} = {written(self.result)}"]


def without_contrasts(answer: Any) -> Any:
    return re.sub(CONTRAST, " so ", answer) if isinstance(answer, str) else answer


def read_values(source: Any, inputs: int, outputs: int) -> Several:
    """
    >>> [value.name for value in read_values("u = (1, 2), T(0) = 0, 2T(-u) = (1, 1)", 2, 2)]
    ['T(0, 0)', '2T(−1, −2)']
    """
    names: dict[str, Any] = {}
    values: list[Value] = []
    for statement in parse(str(source)):
        if defines(statement, names):
            continue
        sides = [side for side in statement.children if side.kind != "HEADING"]
        known = names | {"t": Fraction(1)}  # so that T multiplies the bracket that is kept
        found = [terms_in(side, inputs, known, _is_an_input) for side in sides]
        plain = [side for side, terms in zip(sides, found, strict=True) if not terms]
        if plain and any(found):
            result = agreed([vector_of(side, outputs, names) for side in plain], plain, None)
            values += [Value(terms, result) for terms in found if terms]
        elif len(sides) > 1 and any(found):
            raise ValueError(f"In {statement.quoted}, work out each side, and give its value.")
    if not values:
        raise ValueError("Give some values of T, worked out, each as “T(a vector) = a vector”.")
    if len(values) > MOST_VALUES:
        raise ValueError(f"That is too many values: keep to {MOST_VALUES}.")
    return Several(values)


def _is_an_input(node: Node) -> bool:
    return node.kind == "bracket" and node.whole[: node.start].rstrip().endswith(("T", "t"))


def read_standard_matrix(source: Any, shape: tuple[int, ...], name: str, called: str) -> Array:
    """The matrix, or its columns as the values at e₁, e₂, … of the map whose `name` is this.

    >>> written(read_standard_matrix("T(e2) = (3, 4), T(1, 0) = (1, 2)", (2, 2), "t", ""))
    '1 3; 2 4'
    """
    statements = parse(source) if isinstance(source, str) else []
    columns = []
    for place, unit in enumerate(np.eye(shape[1], dtype=int), 1):
        label = rf"({name}|a)\[?(e{place}|{'[,;]?'.join(map(str, unit))})\]?"
        found = [each for each in statements if re.fullmatch(label, spelt(each.children[0]))]
        statements = [each for each in statements if each not in found]
        if found:
            text = ", ".join(each.typed for each in found)
            columns.append(read_vector(text, shape[0], called=label))
    if not columns:
        return read_matrix(source, shape, called=called)
    if len(columns) < shape[1]:
        raise ValueError(f"Give the values at all {shape[1]} of e₁, e₂, …, or the matrix itself.")
    matrix = np.column_stack(columns)
    rest = ", ".join(each.typed for each in statements)
    if rest and not np.array_equal(read_matrix(rest, shape, called=called), matrix):
        raise ValueError("Your values are not the columns of your matrix: give one answer.")
    return matrix
