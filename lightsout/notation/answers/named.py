"""Reading the evidence for or against a claim: matrices with names, or the letter of a reason."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import numpy as np

from .. import Array
from ..exact import rational, written
from ..typesetting import Words
from ..words import plural, size_name
from .evaluation import Evaluator, size_of
from .gaps import doubt
from .labels import is_called, spelt
from .nodes import Node
from .numbers import read_matrix
from .parsing import parse

Shapes = Mapping[str, tuple[int, ...]]  # a vector's has one number, and a matrix's two
PREAMBLE = r"(?i)^\W*(counter-?example|take|try)\b:?"


class Named(dict[str, Array]):
    """Matrices and vectors, by name."""

    def parts(self) -> list[Any]:
        return [part for name, value in self.items() for part in (", ", f"{name} = ", value)][1:]

    def __str__(self) -> str:
        return ", ".join(f"{name} = {written(value)}" for name, value in self.items())


def read_named(source: Any, shapes: Shapes) -> Named:
    """One alone needs no name. A zero matrix may be typed as 0, the identity as I, and its columns
    as e1, e2, …

    >>> print(read_named("b = 0, A = 2I", {"A": (2, 2), "b": (2,)}))
    A = 2 0; 0 2, b = (0, 0)
    """
    if isinstance(source, Mapping):
        source = str(Named({name: read_matrix(value) for name, value in source.items()}))
    elif not isinstance(source, str):
        source = written(read_matrix(source))
    found = Named()
    for statement in parse(re.sub(PREAMBLE, "", source)):
        for name in _names(statement, shapes):
            if name in found:
                raise ValueError(f"{name} is given twice: give it once.")
            found[name] = _value(statement.children[-1], name, shapes[name])
    for name in shapes:
        if name not in found:
            raise ValueError(f"{name} is missing: give it too, after a comma and “{name} =”.")
    return Named({name: found[name] for name in shapes})


def _names(statement: Node, shapes: Shapes) -> list[str]:
    known = {name.lower(): name for name in shapes}
    labels = [side for side in statement.children[:-1] if side.kind != "HEADING"]
    if statement.kind == "equation":
        if labels and all(spelt(label) in known for label in labels):
            return [known[spelt(label)] for label in labels]
        if len(shapes) == 1 and all(is_called(label, "rows") for label in labels):
            return list(shapes)
    wanted = ", ".join(f"{name} = …" for name in shapes)
    raise ValueError(f"Cannot tell what {statement.quoted} gives: write “{wanted}”, and no more.")


def _value(side: Node, name: str, shape: tuple[int, ...]) -> Array:
    identity = np.eye(shape[0], dtype=int) * Fraction(1)
    known = {"i": identity} if shape == identity.shape else {}
    if len(shape) == 1:
        known = {f"e{place}": unit for place, unit in enumerate(identity, 1)}
    value = Evaluator(has_i=False, known=known).value(side)
    if not np.ndim(value) and value == 0:
        value = np.full(shape, value)
    if np.squeeze(value).shape != shape:
        wanted = f"be {size_name(shape)}, with ; between its rows"
        if len(shape) == 1:
            wanted = f"be a vector of {plural(shape[0], 'number')}"
        advice = doubt(side.typed) if np.size(value) > np.prod(shape) else ""
        raise ValueError(
            f"{name} must {wanted}. {side.quoted} is {size_of(value)}. {advice}".strip()
        )
    return rational(np.asarray(value, object).reshape(shape))


def read_letter(source: Any, letters: str) -> Words:
    """
    >>> read_letter("reason (b)", "ABCD").words
    'B'
    """
    [first, *others] = parse(str(source))
    letter = (
        re.sub(
            r"^(exists|suchmatrix(exists)?)?[:,]?(of)?(reason|option|letter)?:?", "", spelt(first)
        )
        .strip("[]")
        .upper()
    )
    if others or letter not in set(letters):
        raise ValueError(f"Give the letter of one reason, from {letters[0]} to {letters[-1]}.")
    return Words(letter)
