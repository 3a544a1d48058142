"""The value of a term in a claim, written as an exam writes it: “det(AB)”, “u + v”, “Nul A”."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

import numpy as np

from ....algebra.row_operations import determinant, inverse, null_basis, rank
from ....notation import Array

Values = Mapping[str, Array]

FUNCTIONS: dict[str, Callable[[Any], Any]] = {
    "": lambda value: value,
    "ᵀ": np.transpose,
    "²": lambda value: np.dot(value, value),
    "⁻¹": lambda matrix: inverse(matrix, None),
    "det": determinant,
    "rank": lambda matrix: rank(matrix, None),
    "nullity": lambda matrix: len(null_basis(matrix, None)),
}
FACTOR = re.compile(r"(?:(det|rank|nullity) ?)?(\d+|[A-Za-z]|\(.*?\))(ᵀ|²|⁻¹)?")
SIGN_OUTSIDE_BRACKETS = re.compile(r" (?=[+−] )(?![^(]*\))")


def value_of(term: str, values: Values) -> Any:
    """A sum of products, with brackets one deep. I is the size of A.

    >>> value_of("det(2A) − 3 rank A", {"A": np.array([[1, 2], [0, 1]], object)})
    Fraction(-2, 1)
    """
    if term.startswith("dim "):
        return rank(spanning(term.removeprefix("dim "), values), None)
    return sum(_product(each, values) for each in SIGN_OUTSIDE_BRACKETS.split(term))


def _product(term: str, values: Values) -> Any:
    product: Any = Fraction(-1 if term.startswith("−") else 1)
    for function, base, mark in FACTOR.findall(term):
        product = np.dot(product, FUNCTIONS[function](FUNCTIONS[mark](_base(base, values))))
    return product


def _base(base: str, values: Values) -> Any:
    if base.startswith("("):
        return value_of(base[1:-1], values)
    if base == "I":
        return np.eye(len(values["A"]), dtype=object)
    return Fraction(base) if base.isdigit() else values[base]


def columns(terms: str, values: Values) -> Array:
    """The matrix whose columns are a list such as “u, u + v”."""
    return np.column_stack([value_of(term, values) for term in terms.split(", ")])


def spanning(space: str, values: Values) -> Array:
    """Columns that span “Span{u, v}”, “Col A”, “Row A” or “Nul A”."""
    if space.startswith("Span"):
        return columns(space.removeprefix("Span").strip("{}"), values)
    kind, term = space.split(" ", 1)
    matrix: Array = value_of(term, values)
    if kind == "Nul":
        return np.column_stack([0 * matrix[0], *null_basis(matrix, None)])
    return matrix.T if kind == "Row" else matrix
