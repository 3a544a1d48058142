"""Reading the eigenvalues of a matrix and one eigenvector, from a single answer."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .. import Array
from ..typesetting import Several
from .evaluation import LISTS
from .labels import is_called, spelt
from .nodes import Node
from .number_lists import read_numbers
from .numbers import read_vector
from .parsing import content, parse

VECTOR = r"eigenvectors?|[uvwxy]\d?"
HOW = "write “λ = …, v = (…, …)”"


class ValuesAndVector(NamedTuple):
    values: Several
    vector: Array

    def parts(self) -> list[Any]:
        return ["λ = ", self.values, " and v = ", self.vector]


def read_values_and_vector(source: Any, size: int, called: str) -> ValuesAndVector:
    """The vector is known by its name, or else by its brackets.

    >>> [len(part) for part in read_values_and_vector("1 ± i; (2, i)", 2, "")]
    [2, 2]
    """
    if not isinstance(source, str):
        raise TypeError(f"Give the answer as text, in quotes: {HOW}.")
    values, vectors = [], []
    for statement in parse(source, allowed=["OR", "PLUS_MINUS"]):
        *labels, last = statement.children
        if any(is_called(label, called) or re.match("λ", spelt(label)) for label in labels):
            values.append(statement.typed)
        elif any(is_called(label, VECTOR) for label in labels):
            vectors.append(statement.typed)
        elif labels:
            (vectors if _has_a_vector(last) else values).append(statement.typed)
        else:
            for item in _items(last):
                (vectors if _has_a_vector(item) else values).append(item.typed)
    if not values or not vectors:
        raise ValueError(f"Give the eigenvalues, and an eigenvector too: {HOW}.")
    if len(vectors) > 1:
        raise ValueError(f"Give just the one eigenvector that is asked for: {HOW}.")
    numbers = read_numbers(", ".join(values), size, None, called)
    return ValuesAndVector(numbers, read_vector(vectors[0], size, called=VECTOR))


def _items(node: Node) -> Iterator[Node]:
    if node.kind not in LISTS:
        yield node
        return
    for child in node.children:
        yield from _items(child)


def _has_a_vector(node: Node) -> bool:
    """A set in braces is a list of eigenvalues."""
    brackets = (each for each in node.walk() if each.kind == "bracket" and each.typed[0] != "{")
    return any((inside := content(each)) and inside.kind in LISTS for each in brackets)
