"""Reading unit vectors, as a list or as the columns of Q. Each has a square root of its own."""

import math
import re
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from ...algebra.gram_schmidt import LARGEST_SQUARED_LENGTH, length_from
from ...algebra.surds import is_real, square_root, terms_of
from .. import Array
from ..exact import exact, written
from ..typesetting import Several
from ..words import plural
from .entries import assembled
from .evaluation import LISTS, Evaluator, as_rows
from .labels import labelled, spelt
from .nodes import Node
from .numbers import TRANSPOSED_VECTOR, from_python, read_matrix
from .parsing import content, parse
from .spans import MOST_VECTORS

MOST_TERMS = 6  # in one number
LARGEST_SQUARE = 10**5  # the denominator of a float's square, if the float is to count as a root
MATRIX_NAMES, DIAGONAL_NAME = {"q", "p", "u"}, r"d|λ_?\d?"


class _ManyRoots(Evaluator):
    """Limits the roots in each number, and not those in the whole answer. They may be large."""

    def value(self, node: Node) -> Any:
        value = super().value(node.children[0] if node.kind == "span" else node)
        if any(len(terms_of(number)) > MOST_TERMS for number in np.ravel(value)):
            raise ValueError(f"{node.quoted} adds too many roots: keep to {MOST_TERMS} a number.")
        return value

    def _root(self, node: Node, radicand: Any) -> Any:
        if not isinstance(radicand, Fraction):
            return super()._root(node, radicand)
        self._spend(1 if abs(radicand.numerator) * radicand.denominator < 10**9 else 50)
        try:
            return length_from(radicand)
        except OverflowError:
            raise ValueError(
                f"{node.quoted} is too large: keep from 0 to {LARGEST_SQUARED_LENGTH:,} under a "
                "root."
            ) from None


class Diagonalising(NamedTuple):
    Q: Array
    D: Array | None  # which need not be given

    def parts(self) -> list[Any]:
        return ["Q = ", self.Q, *([] if self.D is None else [", D = ", self.D])]


def read_unit_vectors(source: Any, length: int, called: str = "") -> Several:
    """Whether they really have length 1 is left to the judge. A tall Q stands for its columns.

    >>> [written(v) for v in read_unit_vectors("u1 = 1/sqrt(2)(1, 1), u2 = (3, -4)/5", 2)]
    ['(√2/2, √2/2)', '(3/5, −4/5)']
    """
    evaluator, names = _ManyRoots(has_i=False, keeps_columns=False), set()
    if isinstance(source, str):
        statements = parse(source)
        equations = labelled(statements, evaluator, None, f"{TRANSPOSED_VECTOR}|{called}")
        values = [each.value for each in equations]
        names = {spelt(label) for each in equations for label in each.labels}
        if not values or not all(map(np.ndim, values)):
            values = [assembled(equations, statements, None)]
    else:
        values = [from_python(_with_roots(source), evaluator, None)]
    vectors = [v for value in values for v in _vectors(value, length, bool(names & MATRIX_NAMES))]
    if len(vectors) > MOST_VECTORS:
        raise ValueError(f"That is too many vectors: keep to {MOST_VECTORS}.")
    return Several(map(_real, vectors))


def read_diagonalising(source: Any, size: int) -> Diagonalising:
    """Q by its rows, or a list of its columns; and perhaps D.

    >>> written(read_diagonalising("(3, 4)/5, (-4, 3)/5", 2).Q)
    '3/5 −4/5; 4/5 3/5'
    """
    if not isinstance(source, str):
        return Diagonalising(_real(read_matrix(_with_roots(source), (size, size))), None)
    statements = parse(source)
    diagonals = [each for each in statements if re.fullmatch(DIAGONAL_NAME, _first_label(each))]
    others = [each for each in statements if each not in diagonals]
    if not others:
        raise ValueError("Give Q after “Q =”, or list its columns with no eigenvalues among them.")
    D = _diagonal(diagonals, size) if diagonals else None
    text = ", ".join(each.typed for each in others)
    if not _are_columns(others):
        return Diagonalising(_real(read_matrix(text, (size, size))), D)
    columns = read_unit_vectors(text, size, "(orthonormal)?(basis|eigenvectors)|columns")
    if len(columns) != size:
        raise ValueError(f"Q has {size} columns, and you give {len(columns)}: give them all.")
    return Diagonalising(np.array(columns).T, D)


def _first_label(statement: Node) -> str:
    return spelt(statement.children[0]) if len(statement.children) > 1 else ""


def _diagonal(statements: list[Node], size: int) -> Array:
    """D in full, or only its diagonal."""
    D = read_matrix(re.sub(r"= *diag\b", "=", ", ".join(each.typed for each in statements)))
    if D.size == size:
        return np.diag(D.ravel())
    if D.shape != (size, size):
        raise ValueError(f"Give D as {size} rows of {size} numbers, or leave it out.")
    return D


def _are_columns(statements: list[Node]) -> bool:
    """Vectors with names or brackets of their own are, unless they are said to be rows."""
    if any(re.match(r"row|r\d", _first_label(each)) for each in statements):
        return False
    if len(statements) > 1:
        return True
    node = statements[0].children[-1]
    may_be_rows = _first_label(statements[0]) in MATRIX_NAMES
    if node.kind == "bracket":
        node, may_be_rows = content(node) or node, may_be_rows or not node.typed.startswith("{")
    # Of what may be a matrix, only [(a, b), (c, d)] is taken for a list of columns.
    if may_be_rows and (node.kind == "listing" or re.search(r"[\[{]", node.typed)):
        return False
    return node.kind in LISTS and all(
        each.kind not in LISTS and any(inner.kind in LISTS for inner in each.walk())
        for each in node.children
    )


def _vectors(value: Any, length: int, is_matrix: bool) -> Array:
    rows = as_rows(value)
    if rows.shape[1] == length:
        return rows
    if len(rows) == length and is_matrix:
        return rows.T
    advice = "Give each in full, in its own brackets."
    if len(rows) == length:
        advice = "If they are the columns of that matrix, put ^T after it."
    raise ValueError(
        f"A vector here has {plural(length, 'number')}, and yours have {rows.shape[1]}. {advice}"
    )


def _real(numbers: Array) -> Array:
    for number in numbers.flat:
        if not is_real(number):
            raise ValueError(f"{written(number)} is not real: give only real numbers here.")
    return numbers


def _with_roots(source: Any, depth: int = 0) -> Any:
    """Python makes a float of 1/sqrt(2) with no quotes, so a float so near a root is that root."""
    if isinstance(source, np.ndarray):
        source = source.tolist()
    if isinstance(source, list | tuple) and depth <= 2:
        return [_with_roots(each, depth + 1) for each in source]
    if not isinstance(source, float) or not abs(source) < 1:
        return source
    square = Fraction(source**2).limit_denominator(LARGEST_SQUARE)
    if not math.isclose(square, source**2, rel_tol=1e-13):
        return exact(source)
    return square_root(square) * (1 if source > 0 else -1)
