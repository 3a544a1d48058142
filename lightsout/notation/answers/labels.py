"""Equations: which of their sides name the answer, and whether the others agree.

A question says what its answer is `called`, as a regular expression for the label in small letters
with no spaces or brackets: "det(A)" is matched as "deta". Any answer may also be given a name of
the writer's own, such as P or v₁. Any other label is refused, since "Aᵀ = …" is another claim.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from ..exact import in_field
from .characters import plain_text
from .evaluation import LISTS, Evaluator
from .formulas import letters_in
from .nodes import Node, spelling
from .parsing import content

ARTICLES = "(the|this|my|an?|one|general|final)*"
ANY_ANSWER = "answer|ans|result|solutions?(set)?|matrix|vectors?|values?|it"
OWNER = "((of|for)(the)?([a-z]|matrix|system))?"


class Labelled(NamedTuple):
    labels: list[Node]
    value: Any
    statement: Node


def spelt(node: Node) -> str:
    return spelling(plain_text(node.typed)[0])


def is_called(node: Node, called: str) -> bool:
    pattern = f"{ARTICLES}({'|'.join(filter(None, [ANY_ANSWER, called]))}){OWNER}"
    return len(node.typed) < 80 and bool(re.fullmatch(pattern, spelt(node)))


def names_in(label: Node) -> list[str]:
    """Those of a label such as x₁ or (x, y, z); none, if it is anything else."""
    if label.kind == "NAME":
        return [label.name]
    if label.kind == "bracket" and (inside := content(label)):
        return names_in(inside)
    if label.kind == "transposed" and len(names := names_in(label.children[0])) > 1:
        return names
    if label.kind in ("line", "listing") or (label.kind == "row" and label.typed[0].islower()):
        are_names = all(child.kind == "NAME" for child in label.children)
        return [child.name for child in label.children] if are_names else []
    return []


def sides_of(equation: Node, called: str) -> list[Node]:
    """With no equals sign after it, a word must be a known one: "minus 3" is not 3."""
    for side, following in zip(equation.children, equation.children[1:], strict=False):
        if following.kind == "HEADING" and side.kind != "NAME" and not is_called(side, called):
            raise ValueError(f"Cannot read {side.quoted}: give the answer with no other words.")
    return [side for side in equation.children if side.kind != "HEADING"]


def _is_label(side: Node, called: str) -> bool:
    # Two letters together, as in BA or Av, are a product.
    is_own_word = side.kind == "WORD" and len(side.text) > 2 and not side.text.isupper()
    return is_own_word or bool(names_in(side)) or is_called(side, called)


def labelled(
    statements: Iterable[Node], evaluator: Evaluator, modulus: int | None, called: str
) -> list[Labelled]:
    """The value of each equation, not yet reduced by the modulus, and its labels."""
    result = []
    for statement in statements:
        if statement.kind not in ("equation", "title"):
            continue
        sides, labels = sides_of(statement, called), []
        if len(sides) > 1 and is_called(sides[-1], called) and not _is_label(sides[0], called):
            sides = [sides[-1], *sides[:-1]]  # 12 = det A
        while len(sides) > (statement.kind == "equation") and _is_label(sides[0], called):
            labels.append(sides.pop(0))
        if sides and (statement.kind == "title" or (len(sides) > 1 and not labels)):
            _refuse_another_label(sides[0], evaluator, statement)
        if sides:
            values = [evaluator.value(side) for side in sides]
            result.append(Labelled(labels, agreed(values, sides, modulus), statement))
    return result


def _refuse_another_label(side: Node, evaluator: Evaluator, statement: Node) -> None:
    names = {node.name for node in side.walk() if node.kind in ("NAME", "WORD")}
    if names - {"i", *evaluator.known} or statement.kind == "title":
        raise ValueError(
            f"{side.quoted} is not what this question asks for: give the answer by itself, or "
            "after its own name."
        )


def agreed(values: list[Any], nodes: list[Node], modulus: int | None) -> Any:
    """The one value that is given several times."""
    for value, node in zip(values[1:], nodes[1:], strict=True):
        one, other = np.squeeze(values[0]), np.squeeze(value)
        if modulus and not letters_in(one) + letters_in(other):
            one, other = in_field(one, modulus), in_field(other, modulus)
        if not np.array_equal(one, other):
            raise ValueError(
                f"{nodes[0].quoted} and {node.quoted} are not the same: give one answer, "
                "and only what is asked for."
            )
    return values[-1]


def in_order(names: Iterable[str], unknowns: str = "") -> list[str] | None:
    """Names of entries, if their order is beyond doubt: "m = 1, c = 2" is never read as (1, 2).

    >>> in_order(["x2", "x1"]), in_order("zxy"), in_order("mc"), in_order("mc", "cm")
    (['x1', 'x2'], ['x', 'y', 'z'], None, ['c', 'm'])
    """
    names = list(names)
    stem = re.sub(r"\d+$", "", names[0])
    orders = [[f"{stem}{place + first}" for place in range(len(names))] for first in (1, 0)]
    if unknowns:
        orders.append(list(unknowns))
    elif names == list("wxyz"):
        return names
    else:
        orders += [list(letters[: len(names)]) for letters in ("xyzw", "abcdefgh")]
    return next((order for order in orders if sorted(order) == sorted(names)), None)


def is_bare_list(equation: Node) -> bool:
    return equation.children[-1].kind in (*LISTS, "NUMBER")
