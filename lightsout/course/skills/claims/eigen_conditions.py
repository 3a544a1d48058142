"""What a claim can say of the eigenvalues and eigenvectors of a 2×2 matrix."""

from typing import Any

import numpy as np

from ....algebra.eigenvalues import characteristic_polynomial
from ....algebra.row_operations import determinant, rank
from ....notation import Array
from ....notation.exact import written, written_polynomial
from .conditions import Condition, Finding
from .terms import Values, value_of


def _discriminant(matrix: Array) -> Any:
    """Above 0 for two different real eigenvalues, 0 for a repeated one, and below for none."""
    return np.trace(matrix) ** 2 - 4 * determinant(matrix)


def _is_scalar(matrix: Array) -> bool:
    (a, b), (c, d) = matrix
    return bool(a == d and b == c == 0)


def _polynomial(matrix: Array) -> str:
    return written_polynomial(characteristic_polynomial(matrix), "λ")


def _eigenvalues_in_words(term: str, matrix: Array) -> str:
    start = f"{term} = [{written(matrix)}] has"
    if discriminant := _discriminant(matrix):
        count = "two different real eigenvalues" if discriminant > 0 else "no real eigenvalue"
        return f"{start} {count}, as its polynomial is {_polynomial(matrix)}"
    space = "the whole plane" if _is_scalar(matrix) else "only a line"
    return (
        f"{start} the one eigenvalue {written(np.trace(matrix) / 2)}, whose eigenspace is {space}"
    )


def two_eigenvalues(term: str) -> Condition:
    def find(values: Values) -> Finding:
        matrix = value_of(term, values)
        return Finding(_discriminant(matrix) > 0, _eigenvalues_in_words(term, matrix))

    return Condition(find)


def diagonalisable(term: str) -> Condition:
    def find(values: Values) -> Finding:
        matrix = value_of(term, values)
        holds = _discriminant(matrix) > 0 or _is_scalar(matrix)
        verdict = f"so it is {'' if holds else 'not '}diagonalisable"
        return Finding(holds, f"{_eigenvalues_in_words(term, matrix)}, {verdict}")

    return Condition(find)


def has_eigenvalue(term: str, value: int) -> Condition:
    def find(values: Values) -> Finding:
        matrix = value_of(term, values)
        holds = not determinant(matrix - value * np.eye(2, dtype=int))
        root = f"{value} is {'a' if holds else 'no'} root"
        return Finding(holds, f"{term} has the polynomial {_polynomial(matrix)}, of which {root}")

    return Condition(find)


def has_eigenvector(term: str, vector: str) -> Condition:
    def find(values: Values) -> Finding:
        v = value_of(vector, values)
        if not any(v):
            return Finding(False, f"{vector} is 0, which is never an eigenvector")
        image = value_of(term, values) @ v
        holds = rank(np.array([v, image]), None) == 1
        sends = f"{term} sends {vector} = {written(v)} to {written(image)}"
        return Finding(holds, f"{sends}, which is {'a' if holds else 'no'} multiple of it")

    return Condition(find)


def same_polynomial(one: str, other: str) -> Condition:
    def find(values: Values) -> Finding:
        first, second = (_polynomial(value_of(term, values)) for term in (one, other))
        if first == second:
            return Finding(True, f"{one} and {other} both have the polynomial {first}")
        return Finding(False, f"{one} has the polynomial {first}, and {other} has {second}")

    return Condition(find)


def similar(one: str, other: str) -> Condition:
    """In a basis v, Av, a 2×2 matrix depends only on its polynomial. Only cI has no such basis."""

    def find(values: Values) -> Finding:
        if not (polynomials := same_polynomial(one, other).find(values)).holds:
            return Finding(False, f"{polynomials.words}, so they are not similar")
        scalar = [term for term in (one, other) if _is_scalar(value_of(term, values))]
        if len(scalar) == 1:
            return Finding(False, f"{scalar[0]} is a multiple of I, and so similar only to itself")
        return Finding(True, f"{one} and {other} are similar")

    return Condition(find)
