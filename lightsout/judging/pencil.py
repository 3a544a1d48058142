"""Questions in ordinary linear algebra, judged in exact fractions. Any valid answer passes."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ..algebra.row_operations import determinant, null_basis, rank
from ..notation import Array
from ..notation.parametric import read_parametric
from ..notation.rationals import read_matrix, read_vector, written
from ..notation.words import plural
from .feedback import Feedback, slip, wrong
from .questions import NotTried, Question

Judge = Callable[[Any], Feedback | None]
MOST_VECTORS = 20


def pencil(solution: Any, read: Callable[[Any], Any], judge: Judge, **options: Any) -> Question:
    """A question that asks, of a wrong answer with decimals in it, whether they were rounded."""

    def judge_exactly(numbers: Array) -> Feedback | None:
        fault = judge(numbers)
        denominators = [number.denominator for number in np.ravel(numbers)]
        if fault is not None and any(
            d > 10 and 10**40 % d == 0 and d % 5 == 0 for d in denominators
        ):
            advice = (
                'The check is exact. If you have rounded, give the fraction instead, as in "1/3".'
            )
            return replace(fault, details=(*fault.details, advice))
        return fault

    return Question(solution, read=read, judge=judge_exactly, **options)


def sized(*shape: int) -> Callable[[Any], Array]:
    """A reader of a vector of this length, or of a matrix of this shape."""

    def read(answer: Any) -> Array:
        numbers = read_matrix(answer) if len(shape) == 2 else read_vector(answer)
        if numbers.shape == shape:
            return numbers
        if len(shape) == 1:
            raise ValueError(f"Give {plural(shape[0], 'number')}. You have {numbers.size}.")
        raise ValueError(
            f"Give {shape[0]} rows of {shape[1]} numbers, with ; between the rows (here / makes "
            f"a fraction). You have {plural(len(numbers), 'row')} of {numbers.shape[1]}."
        )

    return read


def product_of(left: Any, right: Any, **options: Any) -> Question:
    """The product of two matrices. A wrong entry is told what it is made from."""
    A, B = read_matrix(left), read_matrix(right)

    def judge(answer: Array) -> Feedback | None:
        for i, j in np.argwhere(answer != A @ B):
            return wrong(
                f"Look again at row {i + 1}, column {j + 1}. It comes from the row "
                f"{written(A[i])} and the column {written(B[:, j])}."
            )
        return None

    return pencil(A @ B, sized(len(A), B.shape[1]), judge, **options)


def solution_of(matrix: Any, b: Any, **options: Any) -> Question:
    """All the solutions of a system that has some, in parametric form."""
    A, b = read_matrix(matrix), read_vector(b)
    *directions, last = null_basis(np.column_stack([A, -b]), None)
    terms = [f"{t}{written(v[:-1])}" for t, v in zip("stuvw", directions, strict=False)]

    def read(answer: Any) -> Array:
        point, directions = read_parametric(answer)
        if len(point) != A.shape[1]:
            raise ValueError(f"There are {A.shape[1]} unknowns, but you give {len(point)} entries.")
        return np.array([point, *directions])

    def judge(vectors: Array) -> Feedback | None:
        point, *given = vectors
        if len(failed := np.flatnonzero(A @ point - b)):
            return wrong(
                f"With your parameters at 0, x = {written(point)}. Then the left side of equation "
                f"{failed[0] + 1} is {written(A[failed[0]] @ point)}, not {written(b[failed[0]])}."
            )
        for direction in given:
            if len(failed := np.flatnonzero(A @ direction)):
                return wrong(
                    f"Your point is a solution, but moving along {written(direction)} changes the "
                    f"left side of equation {failed[0] + 1}. Check its signs, and the 1 in its "
                    "free variable's own place."
                )
        if (missed := _outside(given, null_basis(A, None))) is not None:
            example = written(point + missed)
            return wrong(
                f"Those are all solutions, but you miss {example}. Each free variable needs a "
                "vector and a letter of its own."
            )
        return None

    return pencil(" + ".join([written(last[:-1]), *terms]), read, judge, **options)


def basis_of(spanning: Any, name: str, **options: Any) -> Question:
    """A basis of the span of these vectors, which the messages call `name`."""
    basis: list[Array] = []
    while (missed := _outside(basis, list(read_matrix(spanning)))) is not None:
        basis.append(missed)

    def read(answer: Any) -> Array:
        vectors = read_matrix(answer)
        vectors = vectors.T if vectors.shape[1] == 1 else vectors
        if vectors.shape[1] != len(basis[0]):
            raise ValueError(
                f"A vector of {name} has {len(basis[0])} entries, and yours have "
                f"{vectors.shape[1]}. Are they from the right subspace, each in its own brackets?"
            )
        if len(vectors) > MOST_VECTORS:
            raise ValueError("That is far too many vectors to be independent.")
        return vectors

    def judge(vectors: Array) -> Feedback | None:
        if (stray := _outside(basis, list(vectors))) is not None:
            return wrong(f"{written(stray)} is not in {name}.")
        return not_a_basis(vectors, basis, name, None)

    return pencil(np.array(basis), read, judge, **options)


def not_a_basis(
    vectors: Array, basis: list[Array], name: str, modulus: int | None
) -> Feedback | None:
    """A judge of vectors that are known to lie in the span of `basis`."""
    if relations := null_basis(vectors.T, modulus):
        if modulus == 2:
            terms = " + ".join(map(written, vectors[relations[0] == 1]))
            return slip(f"They are not independent: {terms} is 0.")
        return slip(
            f"They are not independent: with the scalars {written(relations[0])}, their "
            "combination is 0."
        )
    if (missed := _outside(list(vectors), basis, modulus)) is not None:
        return wrong(f"There are too few to span {name}: they do not make {written(missed)}.")
    return None


def _outside(
    spanning: list[Array], candidates: list[Array], modulus: int | None = None
) -> Array | None:
    """The first candidate that is no combination of the spanning vectors."""
    known = rank(np.array(spanning), modulus) if spanning else 0
    return next((v for v in candidates if rank(np.array([*spanning, v]), modulus) > known), None)


def eigenvalues_of(matrix: Any, values: Any, **options: Any) -> Question:
    """The two eigenvalues of a 2×2 matrix, which differ."""
    A = read_matrix(matrix)

    def judge(answer: Array) -> Feedback | None:
        for value in answer:
            if left := determinant(A - value * np.eye(2, dtype=int)):
                return wrong(f"With λ = {written(value)}, det(A − λI) is {written(left)}, not 0.")
        is_twice = len(set(answer)) < 2
        return wrong("That is one of them, twice. There is another.") if is_twice else None

    return pencil(read_vector(values), lambda answer: np.sort(sized(2)(answer)), judge, **options)


def stepped(start: Array, read: Callable[[Any], Array]) -> Callable[[Any], Array]:
    """A reader of a matrix, or of the elimination stepper that holds it."""

    def read_matrix_or_stepper(answer: Any) -> Array:
        if np.array_equal(matrix := read(getattr(answer, "matrix", answer)), start):
            raise NotTried("Make your row operations above, then run this cell again.")
        return matrix

    return read_matrix_or_stepper
