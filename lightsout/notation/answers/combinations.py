"""Reading a linear combination of things that have numbers: "2v1 - v2 = b", or "R3 + R1/2"."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from .. import Array
from ..exact import in_field, written_sum
from ..narration import numbered
from .choices import read_choice
from .evaluation import LISTS, Evaluator
from .formulas import Formula, coefficients
from .labels import is_called, sides_of
from .nodes import Node, quoted
from .numbers import read_vector
from .parsing import parse, tokens_of

VECTORS = ("v", "vector", "col", "column")
TITLES = "(dependence)?relation|(linear)?combination|scalars|weights|coefficients"


class Combination(NamedTuple):
    """Of v₁, v₂, …, which is said to be the `total`: b or 0."""

    scalars: Array
    total: str

    def __str__(self) -> str:
        terms = zip(self.scalars, numbered("v", len(self.scalars)), strict=True)
        return f"{written_sum(terms)} = {self.total}"

    def parts(self) -> list[Any]:
        return [str(self)]


def names_one(source: Any, nouns: Sequence[str]) -> bool:
    """Whether the answer has a name such as v2, or "row 2"."""
    tokens = tokens_of(source) if isinstance(source, str) else []
    return any(re.fullmatch(rf"({'|'.join(nouns)})\d+", token.name) for token in tokens)


def scalars_in(side: Node, nouns: Sequence[str], count: int, others: Sequence[str] = ()) -> Array:
    """One for each numbered thing, and then one for each of the `others`."""
    names = [f"{nouns[0]}{place + 1}" for place in range(count)]
    letters = {name.lower(): Formula({(name,): Fraction(1)}) for name in [*names, *others]}
    known = letters | {
        f"{noun}{place}": letters[name.lower()]
        for noun in nouns[1:]
        for place, name in enumerate(names, 1)
    }
    for node in side.walk():
        if node.kind in ("NAME", "WORD") and node.name not in known:
            raise ValueError(f"{node.quoted} is not one of {names[0]} to {names[-1]}: use those.")
    value = Evaluator(known=known).value(side)
    terms = {} if np.ndim(value) else coefficients(value)
    has_constant = value.any() if np.ndim(value) else terms.get(())
    if has_constant or any(len(term) > 1 for term in terms):
        raise ValueError(
            f"{side.quoted} is no combination of {names[0]} to {names[-1]}: let each term be a "
            "number times one of those names."
        )
    return np.array([terms.get((name,), Fraction(0)) for name in [*names, *others]], object)


def read_combination(
    source: Any, count: int, modulus: int | None, b: Array | None = None
) -> Combination:
    """One that makes b, or 0 if there is no b. The scalars alone will do.

    >>> [str(read_combination(text, 3, None)) for text in ["v3 = 2v1 + v2", "(-2, -1, 1)"]]
    ['−2v₁ − v₂ + v₃ = 0', '−2v₁ − v₂ + v₃ = 0']
    """
    total = "0" if b is None else "b"
    if modulus == 2:
        choice = read_choice(source, numbered("v", count), VECTORS, "0+" if b is None else "b")
        return Combination(choice.vector, total)
    if not names_one(source, VECTORS):
        _refuse_vectors_in_full(source, modulus)
        return Combination(read_vector(source, count, modulus, TITLES), total)
    [equation, *others] = parse(source, modulus)
    sides = [side for side in sides_of(equation, TITLES) if not is_called(side, TITLES)]
    if others or not 0 < len(sides) <= 2:
        raise ValueError(f"{quoted(source.strip())} says more than is asked: give one equation.")
    left, *right = (_side(side, count, modulus, b) for side in sides)
    *scalars, of_b = in_field(left - sum(right), modulus)
    if b is not None and right and not of_b:
        raise ValueError(f"{equation.quoted} has no b in it: give a combination that makes b.")
    divisor = -Fraction(1) * of_b if of_b else Fraction(1)
    return Combination(in_field(np.array(scalars, object) / divisor, modulus), total)


def _side(side: Node, count: int, modulus: int | None, b: Array | None) -> Array:
    """The scalars of the vectors, and then that of b, which may be written out."""
    if b is None:
        return np.array([*scalars_in(side, VECTORS, count), Fraction(0)])
    has_names = any(node.kind in ("NAME", "WORD") for node in side.walk())
    if not has_names and np.array_equal(np.ravel(in_field(Evaluator().value(side), modulus)), b):
        return np.array([*[Fraction(0)] * count, Fraction(1)])
    return scalars_in(side, VECTORS, count, ["b"])


def _refuse_vectors_in_full(source: Any, modulus: int | None) -> None:
    """Worked out, "2(1, 0) + (0, 1)" would pass for the scalars (2, 1)."""
    statements = parse(source, modulus) if isinstance(source, str) else []
    for node in (node for each in statements for node in each.walk()):
        if node.kind == "sum" and any(part.kind in LISTS for part in node.walk()):
            raise ValueError(f"In {node.quoted}, call the vectors by their names, as in 2v1 - v2.")
