"""Reading eigenvalues and eigenvectors from a single answer."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from .. import Array
from ..typesetting import Several
from .context import PARAMETERS
from .evaluation import LISTS
from .labels import ARTICLES, OWNER, spelt
from .nodes import Node, joined
from .number_lists import EIGENVALUES, read_numbers
from .numbers import read_vector
from .parsing import content, parse

VECTOR = r"(eigenvectors?|basis|[uvwxy]\d?)"
HOW = "write “λ = …, v = (…, …)”"


class ValuesAndVector(NamedTuple):
    values: Several
    vector: Array

    def parts(self) -> list[Any]:
        return ["λ = ", self.values, " and v = ", self.vector]


def read_values_and_vector(source: Any, size: int) -> ValuesAndVector:
    """
    >>> [len(part) for part in read_values_and_vector("1 ± i; (2, i)", 2)]
    [2, 2]
    """
    if not isinstance(source, str):
        raise TypeError(f"Give the answer as text, in quotes: {HOW}.")
    values, vectors = values_and_vectors(source)
    if not values or not vectors:
        raise ValueError(f"Give the eigenvalues, and an eigenvector too: {HOW}.")
    numbers = read_numbers(values, size, None, EIGENVALUES)
    return ValuesAndVector(numbers, read_vector(vectors, size, called=VECTOR))


def values_and_vectors(source: str) -> tuple[str, str]:
    """The two parts, as they were typed. A vector is known by its name, or else by its brackets.

    >>> values_and_vectors("λ = 2, basis (1, 0), (0, 1)")
    ('λ = 2', 'basis (1, 0), (0, 1)')
    """
    parts: dict[bool, list[str]] = {False: [], True: []}
    for statement in parse(source, allowed=["OR", "PLUS_MINUS", "NONZERO", *PARAMETERS]):
        for is_vector, run in groupby(_sorted_items(statement), lambda pair: pair[0]):
            parts[is_vector].append(joined("", [item for _, item in run]).typed)
    return ", ".join(parts[False]), ", ".join(parts[True])


def _sorted_items(statement: Node) -> Iterator[tuple[bool, Node]]:
    """Each with whether it belongs to the vectors. After a word such as "basis", all do."""
    first, *others = sides = statement.children
    items = [item for side in sides for item in _items(side)]
    if others and re.fullmatch(f"{ARTICLES}({EIGENVALUES}|λ.*){OWNER}", spelt(first)):
        labels = len(list(_items(first))) + (others[0].kind == "HEADING")
        yield False, joined("", items[: labels + 1])
        items = items[labels + 1 :]
    elif others or statement.kind != "equation":
        is_vector = statement.kind != "equation" or bool(
            re.fullmatch(ARTICLES + VECTOR, spelt(first))
        )
        yield is_vector or _has_a_vector(sides[-1]), statement
        return
    is_after_a_word = False
    for item in items:
        is_after_a_word |= any(node.kind == "WORD" for node in item.walk())
        yield is_after_a_word or _has_a_vector(item), item


def _items(node: Node) -> Iterator[Node]:
    has_a_word = node.kind == "product" and any(each.kind == "WORD" for each in node.children)
    if node.kind not in LISTS and not has_a_word:
        yield node
        return
    for child in node.children:
        yield from _items(child)


def _has_a_vector(node: Node) -> bool:
    """A set in braces is a list of eigenvalues."""
    brackets = (each for each in node.walk() if each.kind == "bracket" and each.typed[0] != "{")
    return any((inside := content(each)) and inside.kind in LISTS for each in brackets)
