"""`ask`: a question about any matrix."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ...algebra.surds import is_real
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.arrays import prime_modulus
from ...notation.exact import written
from ...notation.words import plural
from ..deals import Deal
from .determinants import determinant
from .eigenvalues import eigenspace, eigenvalues
from .matrices import inverse, reduced_form
from .orthonormal import orthonormal_basis
from .projections import projection
from .subspaces import column_basis, left_null_basis, null_basis, row_basis
from .systems import least_squares, solutions
from .verdicts import basis, consistent, in_span, independent, one_to_one, onto


class Kind(NamedTuple):
    make: Callable[..., Deal]
    needs: str = ""  # besides the matrix
    is_square: bool = False
    longest_side: int = 12


KINDS = {
    "reduced_form": Kind(reduced_form),
    "solutions": Kind(solutions, "b"),
    "null_basis": Kind(null_basis),
    "column_basis": Kind(column_basis),
    "row_basis": Kind(row_basis),
    "left_null_basis": Kind(left_null_basis),
    "consistent": Kind(consistent, "b", longest_side=6),
    "in_span": Kind(in_span, "b", longest_side=6),
    "independent": Kind(independent, longest_side=6),
    "basis": Kind(basis, longest_side=6),
    "one_to_one": Kind(one_to_one, longest_side=6),
    "onto": Kind(onto, longest_side=6),
    "inverse": Kind(inverse, is_square=True),
    "determinant": Kind(determinant, is_square=True),
    "eigenvalues": Kind(eigenvalues, is_square=True, longest_side=6),
    "eigenspace": Kind(eigenspace, "value", is_square=True, longest_side=6),
    "least_squares": Kind(least_squares, "b"),
    "projection": Kind(projection, "b"),
    "orthonormal_basis": Kind(orthonormal_basis),
}


def ask(
    kind: str, matrix: Any, *, b: Any = None, value: Any = None, modulus: int | None = None
) -> Deal:
    """A question about your own numbers, which are real unless there is a prime `modulus`.

    >>> question = ask("inverse", "1 2; 3 4")
    >>> question.solution, question.check("-1/2 [4 -2; -3 1]").status
    ('−2 1; 3/2 −1/2', 'right')
    """
    if not isinstance(kind, str) or kind not in KINDS:
        raise ValueError(f"There is no kind {kind!r:.40}: choose from {', '.join(KINDS)}.")
    make, needs, is_square, longest_side = KINDS[kind]
    for name, given in {"b": b, "value": value}.items():
        if (given is None) == (name == needs):
            advice = "give it as" if given is None else "leave out"
            raise TypeError(
                f"{kind} {'needs' if given is None else 'has no'} {name}: {advice} {name}=."
            )
    modulus = prime_modulus(modulus)
    A = _real(read_matrix(matrix, modulus=modulus))
    rows, cols = A.shape
    if max(rows, cols) > longest_side:
        raise ValueError(
            f"That matrix is {rows}×{cols}: for {kind}, keep to {longest_side} a side."
        )
    if is_square and rows != cols:
        raise ValueError(f"That matrix is {rows}×{cols}: {kind} needs a square one.")
    others = [] if value is None else [value]
    if b is not None:
        others = [_real(read_vector(b, modulus=modulus, called="b"))]
        if len(others[0]) != rows:
            raise ValueError(f"The matrix has {plural(rows, 'row')}: give b one number for each.")
    question = make(A, *others, modulus)
    if question.unreadable(question.solution):
        raise ValueError("The answer would be too long to type: give smaller or simpler numbers.")
    return question


def _real(numbers: Array) -> Array:
    for number in numbers.flat:
        if not is_real(number):
            raise ValueError(
                f"{written(number)} is not real: give a matrix and a b of real numbers."
            )
    return numbers
