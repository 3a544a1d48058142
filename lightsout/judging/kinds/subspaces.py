"""Questions whose answer is a basis. Any basis passes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from ...algebra import row_operations
from ...algebra.row_operations import rank, reduced, remainder
from ...notation import Array
from ...notation.answers.spans import read_vectors
from ...notation.answers.verdicts import NOTHING
from ...notation.exact import written
from ...notation.typesetting import Several, Verdict
from ...notation.words import runs_together
from ..answers import same
from ..deals import Deal, ShownMatrix, Step
from ..feedback import Feedback, slip, wrong
from .common import (
    Judge,
    Reader,
    elimination,
    exactly,
    in_rows,
    in_words,
    or_none,
    shown,
    shown_system,
)

NULL_SPACE = "(n|null?(space)?|ker(nel)?)(of)?[a-z]?"
COLUMN_SPACE = "(c|col(umn)?(space)?|im(age)?|range)(of)?[a-z]?"
ROW_SPACE = "row(space)?(of)?[a-z]?"
LEFT_NULL_SPACE = rf"left{NULL_SPACE}|{NULL_SPACE}\^t"


def outside(
    spanning: Sequence[Array], candidates: Sequence[Array], modulus: int | None
) -> Array | None:
    """The first candidate that is no combination of the spanning vectors."""
    known = rank(np.array(spanning), modulus) if len(spanning) else 0
    return next((v for v in candidates if rank(np.array([*spanning, v]), modulus) > known), None)


def basis_reader(length: int, modulus: int | None, space: str, **options: Any) -> Reader:
    called = f"basis((of|for)(the)?({space}))?|{space}"

    def read(answer: Any) -> Several:
        return read_vectors(answer, length, modulus, called, **options)

    return or_none(read, NOTHING | {"trivial": False, "nobasis": False}, "none", modulus, called)


def basis_judge(
    basis: Sequence[Array], name: str, stray: Callable[[Array], str], modulus: int | None
) -> Judge:
    """`stray` says why a vector is not in the subspace, or nothing if it is."""

    def judge(answer: Several | Verdict) -> Feedback | None:
        vectors = [] if isinstance(answer, Verdict) else list(answer)
        for vector in vectors:
            if reason := stray(vector):
                return wrong(f"{written(vector)} is not in {name}: {reason}.")
        if vectors and not basis:
            return slip(f"0 is all that {name} holds, but no basis holds 0. So there is “none”.")
        if not all(vector.any() for vector in vectors):
            return slip(
                "Every subspace holds 0, and no basis does: a list with 0 in it is not "
                "independent. Give vectors that are not 0."
            )
        if vectors and (relations := row_operations.null_basis(np.array(vectors).T, modulus)):
            if modulus == 2:
                terms = " + ".join(map(written, np.array(vectors)[relations[0] == 1]))
                return slip(f"They are not independent: {terms} is 0.")
            return slip(
                f"They are not independent: with the scalars {written(relations[0])}, their "
                "combination is 0."
            )
        if (missed := outside(vectors, basis, modulus)) is not None:
            return wrong(
                f"There are too few: {written(missed)} is in {name}, and they do not make it."
            )
        return None

    return exactly(judge)


def listed(vectors: Sequence[Array], modulus: int | None) -> str:
    if runs_together(modulus):
        return in_rows(vectors, modulus) or "none"
    return ", ".join(map(written, vectors)) or "none"


def list_form(length: int, modulus: int | None) -> str:
    example = listed(list(np.eye(length, dtype=int)[:2]), modulus)
    return f"List the vectors, like “{example}”, as many as you need, or say “none”."


def other_bases(count: int) -> str:
    if count == 1:
        return "or any multiple of it but 0"
    return f"or any {count} independent combinations of these" if count else ""


def null_vectors(start: ShownMatrix, basis: Sequence[Array]) -> Iterator[Step]:
    yield from elimination(start)
    for vector in basis:
        free = start.heads[np.flatnonzero(vector)[-1]]
        others = ", and the other free ones 0" if len(basis) > 1 else ""
        yield Step(f"With {free} = 1{others}, {free[0]} is {written(vector)}.")
    if not basis:
        yield Step("No variable is free, so the only solution is 0, and a basis has no vectors.")


def null_basis(A: Array, modulus: int | None) -> Deal:
    basis, given = row_operations.null_basis(A, modulus), shown_system("A", A, A.shape[1], modulus)

    def stray(vector: Array) -> str:
        image = remainder(A @ vector, modulus)
        return f"A sends it to {written(image)}" if image.any() else ""

    return Deal(
        listed(basis, modulus),
        read=basis_reader(A.shape[1], modulus, NULL_SPACE),
        judge=basis_judge(basis, "the null space", stray, modulus),
        task=f"Find a basis of the null space of A, {in_words(modulus)}.",
        given=[given],
        form=list_form(A.shape[1], modulus),
        working=lambda: null_vectors(given, basis),
        others=other_bases(len(basis)),
        modulus=modulus,
    )


def unspanned(vectors: Array, vector: Array, modulus: int | None) -> str:
    """Why a vector is not in the span of these rows, or nothing if it is."""
    for check in row_operations.null_basis(vectors, modulus):
        if not (total := remainder(check @ vector, modulus)):
            continue
        if modulus != 2:
            return (
                f"its dot product with {written(check)} is {written(total)}, but that of each "
                "given vector, and so of each combination, is 0"
            )
        places = ", ".join(str(place + 1) for place in np.flatnonzero(check))
        return (
            f"its entries in the places {places} add up to 1, but in each given vector, and so in "
            "each sum of them, they add up to 0"
        )
    return ""


def column_basis(A: Array, modulus: int | None) -> Deal:
    form, pivots = reduced(A, modulus)
    basis, given = list(A.T[pivots]), shown("A", A, modulus)
    stray = partial(unspanned, A.T, modulus=modulus)
    judge_basis = basis_judge(basis, "the column space", stray, modulus)

    def judge(answer: Several | Verdict) -> Feedback | None:
        fault = judge_basis(answer)
        if fault is not None and pivots and same(answer, list(form.T[pivots])):
            return slip(
                "Those are columns of the reduced form. Row operations change the column space: "
                "take the columns of the original matrix that stand in the same places."
            )
        return fault

    def working() -> Iterator[Step]:
        yield Step("Row operations never change which combinations of the columns are 0.")
        yield from elimination(given)
        places = " and ".join(f"column {col + 1}" for col in pivots)
        taken = f"There is a pivot in {places}. Take the same from A itself, as it was at first."
        yield Step(taken if pivots else "There is no pivot, so a basis has no vectors.")

    return Deal(
        listed(basis, modulus),
        read=basis_reader(len(A), modulus, COLUMN_SPACE, given=A.T, nouns=("col", "column")),
        judge=judge,
        task=f"Find a basis of the column space of A, {in_words(modulus)}.",
        given=[given],
        form=list_form(len(A), modulus),
        working=working,
        others=other_bases(len(basis)),
        modulus=modulus,
    )


def row_basis(A: Array, modulus: int | None) -> Deal:
    form, pivots = reduced(A, modulus)
    basis, given = list(form[: len(pivots)]), shown("A", A, modulus)

    def working() -> Iterator[Step]:
        yield Step("Row operations never change the span of the rows.")
        yield from elimination(given)
        taken = "The rows that are not 0 are independent, since each has a pivot of its own."
        yield Step(taken if pivots else "Every row is 0, so a basis has no vectors.")

    return Deal(
        listed(basis, modulus),
        read=basis_reader(A.shape[1], modulus, ROW_SPACE, given=A, nouns=("r", "row")),
        judge=basis_judge(basis, "the row space", partial(unspanned, A, modulus=modulus), modulus),
        task=f"Find a basis of the row space of A, {in_words(modulus)}.",
        given=[given],
        form=list_form(A.shape[1], modulus),
        working=working,
        others=other_bases(len(basis)),
        modulus=modulus,
    )


def left_null_basis(A: Array, modulus: int | None) -> Deal:
    basis, transpose = (
        row_operations.null_basis(A.T, modulus),
        shown_system("", A.T, len(A), modulus, "w"),
    )

    def stray(vector: Array) -> str:
        for col in np.flatnonzero(products := remainder(vector @ A, modulus)):
            return f"its dot product with column {col + 1} is {written(products[col])}, not 0"
        return ""

    def working() -> Iterator[Step]:
        yield Step("It is the null space of Aᵀ, whose rows are the columns of A.", transpose)
        yield from null_vectors(transpose, basis)

    return Deal(
        listed(basis, modulus),
        read=basis_reader(len(A), modulus, LEFT_NULL_SPACE),
        judge=basis_judge(basis, "the left null space", stray, modulus),
        task=f"Find a basis of the left null space of A, {in_words(modulus)}.",
        given=[shown("A", A, modulus)],
        form=list_form(len(A), modulus),
        working=working,
        others=other_bases(len(basis)),
        modulus=modulus,
    )
