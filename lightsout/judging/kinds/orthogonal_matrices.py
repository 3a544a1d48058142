"""Questions about a matrix Q with orthonormal columns, and about the matrix of a projection."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ...algebra.gram_schmidt import orthogonal_basis, tidied
from ...algebra.row_operations import null_basis
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector, real
from ...notation.answers.unit_vectors import with_roots
from ...notation.answers.verdicts import YES_OR_NO, read_verdict
from ...notation.exact import written, written_sum
from ...notation.narration import numbered
from ...notation.typesetting import Verdict
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import exactly, inverted, shown, yes_or_no
from .lengths import norm, unit_form
from .matrices import INVERSE, rows_form
from .orthonormal import orthonormal_basis

GRAM = r"q\^?t\*?q"
ORTHOGONAL = r"(?i)\b(?:(?:Q|it)(?: is|['’]s) )?(not |isn['’]t )?(?:an )?orthogonal(?: matrix)?\b"
SQUARE = (
    r"(?i)\(?(?:\b(?:but|and) )?\b(?:(?:Q|it|the matrix)(?: is|['’]s)? )?(not |isn['’]t |non-?)?"
    r"(?:a )?square(?: matrix)?\)?(?: *[,.:;]| *$|(?= +(?:so|and)\b))"
)
PROJECTION = r"(orthogonal)?projection(matrix)?|standardmatrix"


def _unit_columns(vectors: list[Array]) -> list[str]:
    """Each as a whole vector over its length."""
    units = (orthonormal_basis(v.reshape(-1, 1)).solution for v in vectors)
    return [f"{q} = {unit}" for q, unit in zip(numbered("q", len(vectors)), units, strict=True)]


def is_orthogonal(Q: Array) -> Deal:
    """Q need not be square. The evidence is QᵀQ, either way."""
    gram, size = Q.T @ Q, Q.shape[1]
    identity = read_matrix(np.eye(size, dtype=int))
    is_orthonormal = np.array_equal(gram, identity)
    is_yes = is_orthonormal and len(Q) == size
    reason = "QᵀQ is not I, so the columns are not orthonormal."
    if is_orthonormal:
        reason = f"QᵀQ is I, {'and Q is' if is_yes else 'but an orthogonal matrix must be'} square."

    def read_gram(evidence: Any) -> Array:
        if isinstance(evidence, str):
            evidence = re.sub(r"(?<![A-Za-z])I(_?\d|[₂₃₄])?$", f"[{written(identity)}]", evidence)
        return read_matrix(evidence, gram.shape, called=GRAM)

    def read(answer: Any) -> Any:
        read_product = yes_or_no(read_gram, read_gram, {})
        if not isinstance(answer, str):
            return read_product(answer)
        # The grammar has no verdict "orthogonal".
        answer = re.sub(ORTHOGONAL, lambda found: "no" if found[1] else "yes", answer)
        if not (shape := re.search(SQUARE, answer)):
            return read_product(answer)
        rest = f"{answer[: shape.start()]}. {answer[shape.end() :]}"
        words = "not square" if shape[1] else "square"
        if shape[1] and (
            not rest.strip(". ") or read_verdict(rest, YES_OR_NO, None) == (False, "")
        ):
            return Verdict(False, f"no, {words}")  # which is proof enough
        claim, word, product = read_product(rest)
        return Verdict(claim, f"{word}, {words}", product)

    def judge(answer: Verdict) -> Feedback | None:
        if answer.words.endswith(", not square" if len(Q) == size else ", square"):
            return wrong(f"Q has {len(Q)} rows and {size} columns.")
        if answer.evidence is None:
            return None
        for i, j in np.argwhere(answer.evidence != gram):
            return wrong(
                f"In QᵀQ, row {i + 1} and column {j + 1} hold the dot product of {written(Q[:, i])}"
                f" and {written(Q[:, j])}. That is not {written(answer.evidence[i, j])}."
            )
        return None if answer.claim == is_yes else slip(f"Your product is right. {reason}")

    return Deal(
        f"{'yes' if is_yes else 'no'}: {written(gram)}",
        read=read,
        judge=exactly(judge),
        task="Is Q an orthogonal matrix? Give QᵀQ as your evidence.",
        given=[shown("Q", Q, None)],
        form=f"Answer yes or no, and then its rows, like “no: {written(identity + 1)}”.",
        working=[
            Step("Dot each column with each column to get QᵀQ.", shown("", gram, None)),
            reason,
        ],
    )


def inverse(Q: Array) -> Deal:
    """Of an orthogonal matrix."""

    def judge(answer: Array) -> Feedback | None:
        for i, j in np.argwhere((product := answer @ Q) != np.eye(len(Q), dtype=int)):
            return wrong(
                f"Your row {i + 1} with column {j + 1} of Q gives {written(product[i, j])}, not "
                f"{int(i == j)}. Which matrix does QᵀQ = I say is the inverse?"
            )
        return None

    return Deal(
        written(Q.T),
        read=lambda answer: read_matrix(answer, Q.shape, called=rf"{INVERSE}|q\^?t"),
        judge=exactly(judge),
        task="Q is an orthogonal matrix. Find its inverse, with no elimination.",
        given=[shown("Q", Q, None)],
        form=f"{rows_form(None, Q.shape)}.",
        working=[
            "The columns are orthonormal, so QᵀQ = I. As Q is square, its inverse is Qᵀ.",
            Step("Write each column of Q as a row.", shown("", Q.T, None)),
        ],
    )


def missing_column(vectors: list[Array]) -> Deal:
    """The vectors are orthogonal, and are one short of a basis."""
    [normal] = map(tidied, null_basis(np.array(vectors), None))
    size = len(normal)
    *names, last = numbered("q", size)

    def judge(answer: Array) -> Feedback | None:
        for name, v in zip(names, vectors, strict=True):
            if dot := answer @ v / norm(v):
                return wrong(f"Its dot product with {name} is {written(dot)}, not 0.")
        if (squared := answer @ answer) != 1:
            return wrong(f"The square of its length is {written(squared)}, not 1.")
        return None

    def read(answer: Any) -> Array:
        if isinstance(answer, str):
            answer = re.sub(r"^([^=(]*=)?\s*(±|\+/?-)", r"\1", answer)  # both signs are right
        return real(read_vector(with_roots(answer), size, called="(last|third|missing)?column"))

    return Deal(
        orthonormal_basis(normal.reshape(-1, 1)).solution,
        read=read,
        judge=exactly(judge),
        task=f"An orthogonal {size}×{size} matrix has these columns. Find a last one, {last}.",
        lines=_unit_columns(vectors),
        form=unit_form(size),
        working=[
            Step(
                "It is orthogonal to each given column, so it is in the null space of these rows.",
                shown("", np.array(vectors), None),
            ),
            f"Elimination gives the multiples of {written(normal)}. Divide that by its length, "
            f"whose square is {written(normal @ normal)}.",
        ],
        others="or its negative",
    )


def triangular_factor(A: Array) -> Deal:
    """R, in A = QR. The columns are independent."""
    basis = orthogonal_basis(A.T)
    Q = np.column_stack([w / norm(w) for w in basis])
    R, names = Q.T @ A, numbered("q", len(basis))

    def judge(answer: Array) -> Feedback | None:
        for i, j in np.argwhere(answer != R):
            if np.array_equal(answer, R.T):
                return slip("That is the transpose of R, which is upper triangular.")
            return wrong(
                f"In R = QᵀA, row {i + 1} and column {j + 1} hold the dot product of {names[i]} "
                f"and {written(A[:, j])}. That is not {written(answer[i, j])}."
            )
        return None

    def working() -> Iterator[Step]:
        yield Step("QᵀQ = I, so multiplying A = QR by Qᵀ gives R = QᵀA.")
        for name, row in zip(names, R, strict=True):
            yield Step(f"Dot {name} with each column of A. That gives the row {written(row)}.")

    return Deal(
        written(R),
        read=lambda answer: real(read_matrix(answer, R.shape, called=r"q\^?t\*?a")),
        judge=exactly(judge),
        task="Gram–Schmidt turns the columns of A into these columns of Q. Find R, where A = QR.",
        lines=_unit_columns(basis),
        given=[shown("A", A, None)],
        form=f"{rows_form(None, R.shape)}. Keep it exact: type a root as 3/sqrt(2).",
        working=working,
    )


def projection_matrix(A: Array, *, on_complement: bool = False) -> Deal:
    """On the span of some independent columns, or on its orthogonal complement."""
    identity, middle = np.eye(len(A), dtype=int), inverted(A.T @ A)
    on_span = A @ middle @ A.T
    P = identity - on_span if on_complement else on_span
    inside, across = list(A.T), [tidied(v) for v in null_basis(A.T, None)]
    if on_complement:
        inside, across = across, inside

    def judge(answer: Array) -> Feedback | None:
        if np.array_equal(answer, identity - P):
            return slip("That projects onto the complement of what is asked for. Take it from I.")
        if np.array_equal(answer, A @ A.T) and not np.array_equal(answer, P):
            return slip("That is AAᵀ, which is a projection only if the columns are orthonormal.")
        for vectors, keeps in [(inside, 1), (across, 0)]:
            for v in (v for v in vectors if any(answer @ v != keeps * v)):
                where, fate = ("in", "stay as it is") if keeps else ("orthogonal to", "go to 0")
                return wrong(
                    f"Your matrix sends {written(v)} to {written(answer @ v)}. But it is {where} "
                    f"the subspace that you project onto, so it should {fate}."
                )
        return None

    def working() -> Iterator[Step]:
        if A.shape[1] == 1:
            [u] = A.T
            sentence = f"For the line of u = {written(u)}, the matrix is uuᵀ/(u·u). Here is uuᵀ."
            yield Step(sentence, shown("", A @ A.T, None))
            yield Step(f"Divide by u·u, which is {written(u @ u)}.", shown("", on_span, None))
        else:
            sentence = "With the vectors as the columns of A, use A(AᵀA)⁻¹Aᵀ. Here is AᵀA."
            yield Step(sentence, shown("", A.T @ A, None))
            yield Step("Invert it.", shown("", middle, None))
            yield Step("Multiply by Aᵀ on the right.", shown("", middle @ A.T, None))
            yield Step("Multiply by A on the left.", shown("", on_span, None))
        if on_complement:
            sentence = (
                "The projection onto the complement is what is left over, so take that from I."
            )
            yield Step(sentence, shown("", P, None))

    called = PROJECTION + (r"|i-p" if on_complement else "")
    onto = "the orthogonal complement of " * on_complement
    return Deal(
        written(P),
        read=lambda answer: read_matrix(answer, P.shape, called=called),
        judge=exactly(judge),
        task=f"Find the matrix of the orthogonal projection onto {onto}the column space of A.",
        given=[shown("A", A, None)],
        form=f"{rows_form(None, P.shape)}, or “1/7 [{written(identity + 1)}]”.",
        working=working,
    )


def onto_a_plane(normal: Array) -> Deal:
    """The matrix of the projection on a plane of ℝ³, which is given by its equation."""
    equation = f"{written_sum(zip(normal, 'xyz', strict=True))} = 0"
    question = projection_matrix(normal.reshape(-1, 1), on_complement=True)
    first = f"The plane is the orthogonal complement of the line of its normal, {written(normal)}."
    return replace(
        question,
        task=f"Find the matrix of the orthogonal projection onto the plane {equation}.",
        given=(),
        working=lambda: [first, *question.steps()[:-1]],
    )
