"""Questions whose answer is a matrix: a reduced form, an inverse, a product."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ...algebra import row_operations
from ...algebra.row_operations import null_basis, reduced, remainder, steps
from ...notation import Array
from ...notation.answers.characters import plain_text
from ...notation.answers.evaluation import as_rows
from ...notation.answers.nodes import spelling
from ...notation.answers.numbers import give_rows, misfit, read_matrix, unreduced_matrix
from ...notation.answers.verdicts import INVERTIBLE, NOTHING
from ...notation.exact import in_field, written
from ...notation.narration import numbered
from ...notation.typesetting import Verdict
from ..deals import Deal, ShownMatrix, Step
from ..feedback import Feedback, slip, wrong
from ..questions import NotTried
from .common import elimination, exactly, factor, in_rows, in_words, or_none, shown

REDUCED_FORM = "r?ref[a-z]?|reduced(row)?(echelon)?(form)?"
INVERSE = r"[a-z]?inv(erse)?(matrix)?[a-z]?|[a-z]\^?-1"


def rows_form(modulus: int | None, shape: tuple[int, ...]) -> str:
    example = np.triu(np.ones(shape, int))
    return f"Give its rows, like “{in_rows(example, modulus)}”"


def reduced_form(A: Array, modulus: int | None) -> Deal:
    """Its rows of zeros may be left out."""
    given = ShownMatrix("", A, numbered("x", A.shape[1]), modulus=modulus)

    def read(answer: Any) -> Array:
        rows = unreduced_matrix(answer, A.shape[1], modulus, REDUCED_FORM)
        rows = as_rows(rows).T if A.shape[1] == 1 else rows
        if rows.shape[1] != A.shape[1] or len(rows) > len(A):
            raise misfit(answer, rows, give_rows(A.shape, modulus), A.size)
        return np.asarray(in_field(rows, modulus))

    return Deal(
        in_rows(reduced(A, modulus)[0], modulus),
        read=read,
        judge=exactly(lambda answer: _unreduced(A, answer, modulus)),
        task=f"Bring this matrix to reduced form, {in_words(modulus)}.",
        given=[given],
        form=f"{rows_form(modulus, A.shape)}.",
        working=lambda: elimination(given),
        modulus=modulus,
    )


def _unreduced(given: Array, answer: Array, modulus: int | None) -> Feedback | None:
    sides = [
        (given, "the given matrix", answer, "yours"),
        (answer, "yours", given, "the given one"),
    ]
    for one, this, other, that in sides:
        for x in null_basis(one, modulus):
            for row in np.flatnonzero(remainder(other @ x, modulus)):
                where = f"Look again at your row {row + 1}. " if other is answer else ""
                return wrong(
                    f"{where}Row operations cannot turn the given matrix into yours: "
                    f"x = {written(x)} gives 0 in every row of {this}, but not in row {row + 1} "
                    f"of {that}."
                )
    for step in steps(answer, modulus, attached=0):
        if step.action == "swap":
            fault = "is too low down: swap the rows into order"
        elif step.action == "scale":
            fault = "is not 1: scale its row"
        elif step.others:
            side = "below" if max(step.others) > step.row else "above"
            fault = f"is not alone in its column: clear {side} it"
        else:
            continue
        return wrong(f"Right so far, but unfinished. The pivot of column {step.col + 1} {fault}.")
    return None


def stepped(A: Array, modulus: int | None, **options: Any) -> Deal:
    """The question of a reduced form, whose answer may be the elimination stepper that holds it."""
    question = reduced_form(A, modulus)

    def read(answer: Any) -> Any:
        if hasattr(answer, "matrix") and np.array_equal(answer.matrix, A):
            raise NotTried("Make your row operations above, then run this cell again.")
        return question.reading(getattr(answer, "matrix", answer))

    return replace(question, read=read, **options)


def inverse(A: Array, modulus: int | None) -> Deal:
    B, identity = row_operations.inverse(A, modulus), np.eye(len(A), dtype=int)

    def judge(answer: Array | Verdict) -> Feedback | None:
        if isinstance(answer, Verdict):
            return None if B is None else wrong("Every column gets a pivot, so it has an inverse.")
        if B is None:
            lost = written(null_basis(A, modulus)[0])
            return wrong(f"A sends {lost} to 0, and no matrix can send 0 back to that.")
        result = remainder(A @ answer, modulus)
        for i, j in np.argwhere(result != identity):
            if (answer == B.T).all():
                return slip("That is the transpose of the inverse. Give it row by row.")
            if (scale := result[0, 0]) and (result == identity * scale).all():
                return slip(f"A times yours is {factor(scale)}I, so divide by {written(scale)}.")
            return wrong(
                f"Row {i + 1} of A with your column {j + 1} gives {written(result[i, j])}, but "
                f"the identity has {int(i == j)} there."
            )
        return None

    def working() -> Iterator[Step]:
        blank = [""] * len(A)
        start = ShownMatrix("", np.hstack([A, identity]), blank, identity=blank, modulus=modulus)
        yield Step("Attach I. The row operations that turn A into I turn I into A⁻¹.", start)
        yield from elimination(start)
        if B is None:
            yield Step("A row of A has become 0, so A cannot be turned into I: it is singular.")

    def read(answer: Any) -> Array:
        return read_matrix(answer, A.shape, modulus, INVERSE)

    return Deal(
        "no inverse" if B is None else in_rows(B, modulus),
        read=or_none(read, INVERTIBLE | NOTHING, "no inverse", modulus, INVERSE, _det_is_0),
        judge=exactly(judge),
        task=f"Find the inverse of A, {in_words(modulus)}.",
        given=[shown("A", A, modulus)],
        form=f"{rows_form(modulus, A.shape)}, or say “no inverse”.",
        working=working,
        modulus=modulus,
    )


def _det_is_0(reason: str) -> bool:
    pattern = r"(its|the)?(det(erminant)?(of)?[a-z]?|\|[a-z]\|)(=|is)(0|zero)"
    return bool(re.fullmatch(pattern, spelling(plain_text(reason)[0])))


def product(A: Array, B: Array) -> Deal:
    """A wrong entry is told what it is made from."""

    def judge(answer: Array) -> Feedback | None:
        for i, j in np.argwhere(answer != A @ B):
            if np.array_equal(answer.T, A @ B):
                return slip("The numbers are right, but each result is a column, not a row.")
            return wrong(
                f"Look again at row {i + 1}, column {j + 1}. It comes from the row "
                f"{written(A[i])} and the column {written(B[:, j])}."
            )
        return None

    def working() -> Iterator[Step]:
        for (i, j), entry in np.ndenumerate(A @ B):
            terms = (f"{factor(a)}×{factor(b)}" for a, b in zip(A[i], B[:, j], strict=True))
            total = f"{' + '.join(terms)} = {written(entry)}"
            yield Step(f"Row {i + 1} of A with column {j + 1} of B: {total}.")

    return Deal(
        written(A @ B),
        read=lambda answer: read_matrix(answer, (len(A), B.shape[1]), called="product(ab)?|ax?b"),
        judge=exactly(judge),
        task="Find the product AB, with ordinary numbers.",
        given=[shown("A", A, None), shown("B", B, None)],
        form="Give its rows, like “1 -2; 30 0”.",
        working=working,
    )
