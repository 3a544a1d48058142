"""Reading a choice among things that have names: squares, or a question's numbered rows."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..typesetting import Choice
from ..words import digits
from .evaluation import LISTS
from .labels import is_called, sides_of, spelt
from .nodes import Node, quoted
from .parsing import content, parse

SQUARES = (
    r"(two|lit)?(press(es|ed)?|buttons?|squares?|lights?(on)?|nodes?)|on|lit|witness"
    r"|[a-z]\+q\d(\+q\d)?"
)


def _terms(node: Node, has_minus: bool = False) -> Iterator[Node]:
    """The things that are listed or added."""
    inside = content(node) if node.kind == "bracket" else None
    if inside or node.kind in (*LISTS, "sum"):
        for child in [inside] if inside else node.children:
            if child.kind != "PLUS" and not (child.kind == "MINUS" and has_minus):
                yield from _terms(child, has_minus)
    elif node.kind == "transposed":
        yield from _terms(node.children[0], has_minus)
    else:
        yield node


def read_names(text: str, known: Sequence[str] = ()) -> list[str]:
    """Squares such as B3, or the `known` names of a graph, in order and with any repeats.

    >>> read_names("presses: A1 and D3."), read_names("{P, rq}", "pqr")
    (['A1', 'D3'], ['p', 'r', 'q'])
    """
    names = []
    for statement in parse(text, 2):
        *labels, last = sides = [side for side in statement.children if side.kind != "HEADING"]
        if all(_is_a_title(label, known) for label in labels):
            sides = [last]
        elif not any(child.kind == "HEADING" for child in statement.children):
            raise ValueError(f"{statement.quoted} has more than names in it: give only those.")
        names += [name for side in sides for term in _terms(side) for name in _names(term, known)]
    return names


def _is_a_title(label: Node, known: Sequence[str]) -> bool:
    is_a_letter = label.kind == "NAME" and len(label.name) == 1 and label.name not in known
    return is_a_letter or is_called(label, SQUARES)


def _names(term: Node, known: Sequence[str]) -> list[str]:
    if term.kind not in ("NAME", "WORD"):
        raise ValueError(f"{term.quoted} is not a name: list the names, with spaces between.")
    if known and term.name not in known and set(term.name) <= set(known):
        return list(term.name)
    return [
        term.name if term.name in known else re.sub("^[xX]_(?=.?[a-zA-Z])|[_{}]", "", term.text)
    ]


def read_equation(text: str) -> tuple[list[str], int | None]:
    """The squares of an equation modulo 2, on either side, and its constant if it has one.

    >>> read_equation("1 + x_A1 = x_{B1} (mod 2)")
    (['A1', 'B1'], 1)
    """
    [equation, *others] = parse(text, 2)
    sides = sides_of(equation, "")
    if others or len(sides) > 2:
        raise ValueError(f"{quoted(text.strip())} is more than one equation: give just one.")
    names, constants = [], []
    for side in sides:
        terms = list(_terms(side, has_minus=len(sides) == 2))
        numbers = [term for term in terms if term.text.removesuffix(".") in ("0", "1")]
        if numbers and side.kind in LISTS:
            raise ValueError(f"{side.quoted} is a list: give one sum on each side of =.")
        constants += [int(number.text[0]) for number in numbers]
        names += [name for term in terms if term not in numbers for name in _names(term, ())]
    squares = [re.sub(r"(?i)^x(?=[a-z]\d)", "", name) for name in names]
    return squares, sum(constants) % 2 if constants and len(sides) == 2 else None


def read_choice(source: Any, names: Sequence[str], nouns: Sequence[str], total: str) -> Choice:
    """Some of the numbered things, by name, by number, or as a 0 or 1 for each.

    One of the `nouns` may stand before a number. `total` matches what their sum may be said to be.
    If that is 0, the terms may stand on both sides of an equation.

    >>> texts = ["v1 + v3 = v4", "1, 3, 4", "1011"]
    >>> [read_choice(text, "abcd", "v", "0").vector.tolist() for text in texts]
    [[1, 0, 1, 1], [1, 0, 1, 1], [1, 0, 1, 1]]
    """
    text = source if isinstance(source, str) else _listed(source)
    noun = "|".join(nouns)
    sides = _chosen_sides(text, noun, total)
    named = [node for side in sides for node in side.walk() if node.kind == "NAME"]
    # "row 1 + 3" is short for two rows, but "v1 + 3" or "v1 = 1" is something else.
    needs_noun = len(sides) > 1 or any(len(node.name) == 2 for node in named)
    pattern = rf"(?:([01])(?=\D))?(?:{noun}){'' if named and needs_noun else '?'}(?P<number>\d)"
    terms = [term for side in sides for term in _terms(side, has_minus=bool(named))]
    bits = digits(term.text.removesuffix(".") or "?" for term in terms)
    if re.fullmatch(f"[01]{{{len(names)}}}", bits) and len(terms) in (1, len(names)):
        return Choice(np.array(list(map(int, bits))), names)
    vector, seen = np.zeros(len(names), int), set()
    for term in terms:
        found = re.fullmatch(pattern, spelt(term))
        if not found or not 0 < (number := int(found["number"])) <= len(names):
            raise ValueError(
                f"{term.quoted} is not one of {names[0]} to {names[-1]}: give their numbers, as "
                "in 1 + 3."
            )
        if number in seen:
            raise ValueError(f"You name {term.quoted} twice: name each just once.")
        seen.add(number)
        vector[number - 1] = int(found[1] or 1)
    return Choice(vector, names)


def _listed(source: Any) -> str:
    items = source if isinstance(source, list | tuple | set) else np.ravel(source).tolist()
    return ", ".join(str(int(item) if isinstance(item, bool) else item) for item in items)


def _chosen_sides(text: str, nouns: str, total: str) -> list[Node]:
    called = f"({nouns})s|witness|sum|relation|combination"
    sides = [side for statement in parse(text, 2) for side in sides_of(statement, called)]
    while len(sides) > 1 and (is_called(sides[0], called) or spelt(sides[0]) in list("bcwx")):
        del sides[0]
    # The total may itself be an equation, as 0 = 1 is.
    for count in (2, 1):
        if len(sides) > count and re.fullmatch(total, "=".join(map(_bare, sides[-count:]))):
            return _one_sum(text, sides[:-count], 1)
    if len(sides) == 2 and re.fullmatch(total, _bare(sides[0])):
        return sides[1:]
    return _one_sum(text, sides, 2 if re.fullmatch(total, "0") and "=" in text else 1)


def _bare(side: Node) -> str:
    return re.sub(r"[][,;]", "", spelt(side)).replace("zero", "0")


def _one_sum(text: str, sides: list[Node], most: int) -> list[Node]:
    if not 0 < len(sides) <= most:
        raise ValueError(f"{quoted(text.strip())} says more than is asked: give only the one sum.")
    return sides
