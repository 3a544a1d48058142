"""`ask`: a question about any matrix."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from ...notation.answers.number_lists import EIGENVALUES
from ...notation.answers.numbers import read_matrix, read_number, read_vector, real
from ...notation.arrays import prime_modulus
from ...notation.exact import rational
from ...notation.words import plural
from ..deals import Deal
from .coordinates import coordinates
from .determinants import determinant
from .diagonalising import diagonalise
from .eigenspaces import is_eigenvalue
from .eigenvalues import eigenspace, eigenvalues
from .markov_chains import steady_state
from .matrices import inverse, reduced_form
from .orthonormal import orthogonal_diagonalising, orthonormal_basis
from .projections import complement, distance, projection
from .subspaces import column_basis, left_null_basis, null_basis, row_basis
from .systems import least_squares, solutions
from .verdicts import basis, consistent, in_span, independent, one_to_one, onto


class Kind(NamedTuple):
    make: Callable[..., Deal]
    needs: str = ""  # besides the matrix
    is_square: bool = False
    longest_side: int = 12
    numbers: Literal["any", "real", "fractions"] = "any"  # only "any" takes a modulus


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
    "is_eigenvalue": Kind(
        is_eigenvalue, "value", is_square=True, longest_side=6, numbers="fractions"
    ),
    "coordinates": Kind(coordinates, "b", longest_side=9, numbers="real"),
    "diagonalise": Kind(diagonalise, is_square=True, longest_side=6, numbers="fractions"),
    "orthogonal_complement": Kind(complement, numbers="real"),
    "least_squares": Kind(least_squares, "b", numbers="real"),
    "projection": Kind(projection, "b", numbers="real"),
    "distance": Kind(distance, "b", numbers="fractions"),
    "orthonormal_basis": Kind(orthonormal_basis, numbers="real"),
    "orthogonal_diagonalise": Kind(
        orthogonal_diagonalising, is_square=True, longest_side=6, numbers="fractions"
    ),
    "steady_state": Kind(steady_state, is_square=True, numbers="fractions"),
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
    make, needs, is_square, longest_side, numbers = KINDS[kind]
    for name, given in {"b": b, "value": value}.items():
        if (given is None) == (name == needs):
            advice = "give it as" if given is None else "leave out"
            raise TypeError(
                f"{kind} {'needs' if given is None else 'has no'} {name}: {advice} {name}=."
            )
    modulus = prime_modulus(modulus)
    if modulus and numbers != "any":
        raise ValueError(f"{kind} is asked only in real numbers: leave out the modulus.")
    A = real(read_matrix(matrix, modulus=modulus))
    rows, cols = A.shape
    if max(rows, cols) > longest_side:
        raise ValueError(
            f"That matrix is {rows}×{cols}: for {kind}, keep to {longest_side} a side."
        )
    if is_square and rows != cols:
        raise ValueError(f"That matrix is {rows}×{cols}: {kind} needs a square one.")
    others = [] if value is None else [read_number(value, modulus, EIGENVALUES)]
    if b is not None:
        others = [real(read_vector(b, modulus=modulus, called="b"))]
        if len(others[0]) != rows:
            raise ValueError(f"The matrix has {plural(rows, 'row')}: give b one number for each.")
    if numbers == "fractions":
        A, *others = map(rational, [A, *others])
    question = make(A, *others, modulus) if numbers == "any" else make(A, *others)
    if question.unreadable(question.solution):
        raise ValueError("The answer would be too long to type: give smaller or simpler numbers.")
    return question
