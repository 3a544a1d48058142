"""Questions about the span of some real columns: what is at right angles to it, and nearest."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from ...algebra.gram_schmidt import weight
from ...algebra.row_operations import null_basis, particular_solution
from ...algebra.surds import square_root
from ...notation import Array
from ...notation.answers.numbers import read_number, read_vector_or_zero
from ...notation.exact import written
from ...notation.narration import numbered
from ...notation.words import plural
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import elimination, exactly, factor, shown, shown_system, unless_it_has
from .subspaces import basis_judge, basis_reader, left_null_basis, null_vectors, unspanned
from .systems import dot_products, slanted

PROJECTED = r"(orthogonal)?proj[a-z]{0,20}|shadow|(near|clos)estpoint|[bpy]-?hat|pb|ax"
DISTANCE = r"d(ist(ance)?)?(b,w|frombtow)?"
COMPLEMENT = r"(orthogonal)?complement|w\^?(⊥|ᗮ|perp)"


def complement(A: Array) -> Deal:
    """Of W, which is the span of the columns."""
    basis = null_basis(A.T, None)

    def stray(vector: Array) -> str:
        for column in (each for each in A.T if each @ vector):
            return f"its dot product with {written(column)} is {written(column @ vector)}, not 0"
        return ""

    def working() -> Iterator[Step]:
        rows = shown_system("", A.T, len(A), None)
        yield Step("It is the null space of the matrix whose rows are the given vectors.", rows)
        yield from null_vectors(rows, basis)

    return replace(
        left_null_basis(A, None),
        read=basis_reader(len(A), None, COMPLEMENT),
        judge=basis_judge(basis, "the orthogonal complement", stray, None),
        task="Find a basis of the orthogonal complement of the column space of A.",
        working=working,
    )


def projected(A: Array, b: Array) -> Array:
    return np.asarray(A @ particular_solution(A.T @ A, A.T @ b, None))


def projection(A: Array, b: Array) -> Deal:
    """The columns may be dependent, or 0."""
    p = projected(A, b)
    added = sum(column * weight(b, column) for column in _not_zero(A))

    def read(answer: Any) -> Array:
        known = {"b": b} | {f"v{place}": column for place, column in enumerate(A.T, 1)}
        return read_vector_or_zero(answer, len(A), called=PROJECTED, known=known)

    def judge(answer: Array) -> Feedback | None:
        if np.array_equal(answer, p):
            return None
        if np.array_equal(answer, b - p) and np.count_nonzero(answer):
            return slip("That is the part of b at right angles to the subspace. Take it from b.")
        if np.array_equal(answer, added):
            return slip(
                "That is the sum of the projections on the separate vectors, which is safe only "
                "if they are orthogonal. Solve the normal equations."
            )
        if reason := unspanned(A.T, answer, None):
            return wrong(f"{written(answer)} is not in the subspace: {reason}.")
        return wrong(f"With {written(answer)}, {slanted(A, b - answer)}, not 0.")

    advice = (
        "That has one scalar for each vector, as x does. Now work out the projection, Ax, which "
        f"has {plural(len(A), 'number')}."
    )
    return Deal(
        written(p),
        read=unless_it_has(A.shape[1], advice, read),
        judge=exactly(judge),
        task="Find the orthogonal projection of b onto the column space of A.",
        given=[shown("A", A, None), shown("b", b.reshape(-1, 1), None)],
        form=f"Answer like “{written(np.arange(1, len(A) + 1) / 2)}”, with exact fractions.",
        working=lambda: _projecting(A, b),
    )


def distance(A: Array, b: Array) -> Deal:
    """From b to the span of the columns, all in fractions."""
    p = projected(A, b)
    squared: Any = (b - p) @ (b - p)
    try:
        length = square_root(squared)
    except OverflowError:
        raise ValueError(
            "The distance would need a very large root: give simpler numbers."
        ) from None

    def judge(answer: Any) -> Feedback | None:
        if answer == length:
            return None
        if answer == squared:
            return slip("That is the square of the distance. Take its root.")
        if answer * answer == p @ p:
            return slip("That is the length of the projection p. The distance is that of b − p.")
        return wrong(
            f"The nearest point is {written(p)}, and {written(answer)} is not its distance from b."
        )

    def working() -> Iterator[Step]:
        yield from _projecting(A, b)
        yield Step(f"The distance is the length of b − p, whose square is {written(squared)}.")

    return Deal(
        written(length),
        read=lambda answer: read_number(answer, called=DISTANCE, allowed=["UNITS"]),
        judge=exactly(judge),
        task="Find the distance from b to the column space of A.",
        given=[shown("A", A, None), shown("b", b.reshape(-1, 1), None)],
        form="Give one exact number, like “3” or “2sqrt(5)/3”.",
        working=working,
    )


def _not_zero(A: Array) -> list[Array]:
    return [column for column in A.T if np.count_nonzero(column)]


def _projecting(A: Array, b: Array) -> Iterator[Step]:
    columns, p = _not_zero(A), projected(A, b)
    if not columns:
        yield Step("Every column is 0, so their span holds only 0.")
    elif any(u @ v for u, v in combinations(columns, 2)):
        yield from _by_normal_equations(A, b)
    else:
        if len(columns) > 1:
            yield Step("The vectors are orthogonal, so the projections on them can be added.")
        for u in columns:
            yield Step(
                f"With u = {written(u)}, b·u is {written(b @ u)} and u·u is {written(u @ u)}. So "
                f"the projection on its line is {factor(weight(b, u))}u = "
                f"{written(u * weight(b, u))}."
            )
    yield Step(
        f"So p = {written(p)}. As a check, b − p = {written(b - p)} is orthogonal to each vector."
    )


def _by_normal_equations(A: Array, b: Array) -> Iterator[Step]:
    start = shown_system("", A.T @ np.column_stack([A, b]), A.shape[1], None)
    yield Step(
        "The vectors are not orthogonal. With them as the columns of A, the projection is Ax, "
        "where AᵀAx = Aᵀb. Here are those normal equations.",
        start,
    )
    yield Step(dot_products(A, b))
    yield from elimination(start)
    x = particular_solution(A.T @ A, A.T @ b, None)
    free = "Take 0 for each free variable. " if null_basis(A, None) else ""
    names = ", ".join(numbered("x", A.shape[1]))
    yield Step(f"{free}Then ({names}) = {written(x)}. Combine the vectors with those scalars.")
