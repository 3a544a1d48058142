"""Questions whose answer is an orthonormal basis. Any such basis passes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np

from ...algebra import gram_schmidt
from ...algebra.eigenvalues import eigenvalues
from ...algebra.gram_schmidt import length_from, orthogonal_basis, tidied
from ...algebra.row_operations import null_basis, reduced
from ...notation import Array
from ...notation.answers.unit_vectors import Diagonalising, read_diagonalising, read_unit_vectors
from ...notation.answers.verdicts import NOTHING
from ...notation.exact import is_decimal, written
from ...notation.narration import numbered
from ...notation.typesetting import Several, Verdict
from ...notation.words import plural
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from ..questions import Question
from .common import factor, or_none, shown
from .subspaces import COLUMN_SPACE, listed, unspanned
from .systems import needs_real_numbers

BASIS = f"(orthonormal)?basis((of|for)(the)?({COLUMN_SPACE}|w|span))?|onb|{COLUMN_SPACE}"
ROUNDED = "The check is exact. If you have rounded, give the root instead, as in 1/sqrt(2)."
FEW_ENTRIES = 12


class _LongDeal(Deal):
    """With a root in every entry, a right answer can be many times as long as ours."""

    def reading(self, answer: object) -> Any:
        return Question.reading(self, answer)


def orthonormal_basis(A: Array, modulus: int | None) -> Deal:
    """Of the column space. The columns may be dependent, or 0."""
    needs_real_numbers("An orthonormal basis", modulus)
    start, basis = _straightened(A)

    def judge(answer: Several | Verdict) -> Feedback | None:
        vectors = [] if isinstance(answer, Verdict) else list(answer)
        if not all(map(np.count_nonzero, vectors)):
            advice = "Leave it out." if basis else "This subspace holds only 0, so say “none”."
            return slip(f"No basis holds 0. {advice}")
        for vector in vectors:
            if reason := unspanned(A.T, vector, None):
                return _fault(f"{written(vector)} is not in the subspace: {reason}.", vectors)
        if (fault := _not_orthonormal(vectors)) is not None:
            return fault
        # Orthonormal vectors are independent, so it is enough to count them.
        if len(vectors) < len(basis):
            return wrong(f"There are too few: a basis here has {plural(len(basis), 'vector')}.")
        return None

    def working() -> Iterator[Step]:
        if start is not A:
            yield Step(
                "These columns lead to awkward roots. The rows of the reduced form of Aᵀ have the "
                "same span, so start from those, as columns.",
                shown("", start, None),
            )
        yield from _straightening(list(start.T))
        yield _scaling(basis) if basis else Step("Nothing is left, so a basis has no vectors.")

    example = ", ".join(map(_unit, _examples(len(A)))).replace("√2", "sqrt(2)")
    return (Deal if len(A) * len(basis) <= FEW_ENTRIES else _LongDeal)(
        ", ".join(map(_unit, basis)) or "none",
        read=or_none(
            lambda answer: read_unit_vectors(answer, len(A), BASIS),
            NOTHING | {"trivial": False, "nobasis": False},
            "none",
            None,
            BASIS,
        ),
        judge=judge,
        task="Find an orthonormal basis of the column space of A.",
        given=[shown("A", A, None)],
        form=f"List the vectors exactly, like “{example}”, as many as you need, or say “none”.",
        working=working,
        others="or any other orthonormal basis of that subspace" if basis else "",
    )


def orthogonal_diagonalising(A: Array) -> Deal:
    """For a symmetric matrix of fractions, whose eigenvalues are fractions too."""
    identity = np.eye(len(A), dtype=int)
    spaces = {
        value: [tidied(v) for v in null_basis(A - identity * value, None)]
        for value in sorted(set(eigenvalues(A, None).exact), reverse=True)
    }
    basis = [v for space in spaces.values() for v in orthogonal_basis(space)]

    def judge(answer: Diagonalising) -> Feedback | None:
        Q, D = answer
        for column in (each for each in Q.T if not _is_eigenvector(A, each)):
            if all(_is_eigenvector(A, row) for row in Q):
                return slip("Your eigenvectors are the rows of that matrix. Make them its columns.")
            reason = f"A sends it to {written(A @ column)}" if column.any() else "it is 0"
            return _fault(f"The column {written(column)} is no eigenvector: {reason}.", list(Q))
        if (fault := _not_orthonormal(list(Q.T))) is not None:
            return fault
        if D is not None and not np.array_equal(A @ Q, Q @ D):
            return slip("Q is right. D must have its columns' eigenvalues, in the same order.")
        return None

    def working() -> Iterator[Step]:
        yield Step(f"The eigenvalues are the roots of det(A − λI): {written([*spaces])[1:-1]}.")
        for value, space in spaces.items():
            sentence = f"With λ = {written(value)}, this is A − λI. A basis of its null space is"
            yield Step(f"{sentence} {listed(space, None)}.", shown("", A - identity * value, None))
            if any(u @ v for u, v in combinations(space, 2)):
                yield Step("Those are not orthogonal, so use Gram–Schmidt on them.")
                yield from _straightening(space)
        yield Step("A is symmetric, so eigenvectors for different eigenvalues are orthogonal.")
        yield _scaling(basis)

    example = ", ".join(map(_unit, _examples(len(A), len(A)))).replace("√2", "sqrt(2)")
    return Deal(
        ", ".join(map(_unit, basis)),
        read=lambda answer: read_diagonalising(answer, len(A)),
        judge=judge,
        task="Find an orthogonal matrix Q for which QᵀAQ is diagonal.",
        given=[shown("A", A, None)],
        form=f"List its columns exactly, like “{example}”, or give its rows, like "
        f"“Q = {written(identity[::-1])}”.",
        working=working,
        others="as columns, in any order, or any other orthonormal eigenvectors",
    )


def _straightened(A: Array) -> tuple[Array, list[Array]]:
    """Columns with the span of A's, and an orthogonal basis from them whose lengths are surds."""
    for start in _spanning(A):
        basis = orthogonal_basis(start.T)
        with suppress(OverflowError):
            if all(isinstance(v @ v, Fraction) and length_from(v @ v) for v in basis):
                return start, basis
    raise ValueError(
        "The lengths would need very large roots, or roots of roots: give smaller or simpler "
        "numbers."
    )


def _spanning(A: Array) -> Iterator[Array]:
    yield A
    form, pivots = reduced(A.T, None)
    yield form[: len(pivots)].T


def _examples(length: int, count: int = 2) -> list[Array]:
    vectors = np.eye(length, dtype=int) * Fraction(1)
    if length > 1:
        vectors[:2, :2] = [[1, 1], [1, -1]]
    return list(vectors[:count])


def _unit(vector: Array) -> str:
    """Divided by its length, as on paper."""
    squared: Any = vector @ vector
    if squared == 1:
        return written(vector)
    length = length_from(squared)
    is_root = squared.denominator == 1 and not isinstance(length, Fraction)
    return f"{written(vector)}/{f'√{squared}' if is_root else factor(length)}"


def _is_eigenvector(A: Array, v: Array) -> bool:
    """Av is a multiple of v when their 2×2 determinants are 0, and that needs no division."""
    products = np.outer(A @ v, v)
    return bool(np.count_nonzero(v)) and np.array_equal(products, products.T)


def _not_orthonormal(vectors: Sequence[Array]) -> Feedback | None:
    for u, v in combinations(vectors, 2):
        if u @ v:
            pair = f"{written(u)} and {written(v)}"
            return _fault(
                f"{pair} are not orthogonal: their dot product is {written(u @ v)}.", vectors
            )
    for v in vectors:
        if v @ v != 1:
            return _fault(
                f"{written(v)} is no unit vector: the square of its length is {written(v @ v)}. "
                "Divide each vector by its length.",
                vectors,
            )
    return None


def _fault(message: str, vectors: Sequence[Array]) -> Feedback:
    is_rounded = any(is_decimal(x, 5) and x.denominator % 5 == 0 for v in vectors for x in v)
    return Feedback("wrong", message, details=(ROUNDED,) if is_rounded else ())


def _straightening(vectors: Sequence[Array]) -> Iterator[Step]:
    names = numbered("w", len(vectors))
    for vector, (weights, leftover, tidy) in zip(vectors, gram_schmidt.steps(vectors), strict=True):
        sentence = f"Start with {written(vector)}."
        if weights:
            shadows = " + ".join(f"{factor(c)}{w}" for c, w in zip(weights, names, strict=False))
            sentence = (
                f"For v = {written(vector)}, each (v·w)/(w·w) gives the projection {shadows}. "
                f"Taking that from v leaves {written(leftover)}."
            )
        name = names[len(weights)]
        if not np.count_nonzero(tidy):
            yield Step(f"{sentence} That is 0, so this vector adds nothing to the span: drop it.")
        elif np.array_equal(tidy, leftover):
            yield Step(f"{sentence} Call that {name}.")
        else:
            yield Step(f"{sentence} Any multiple will do, so take {name} = {written(tidy)}.")


def _scaling(basis: Sequence[Array]) -> Step:
    squares = ", ".join(written(v @ v) for v in basis)
    return Step(f"Divide each vector by its length. The squares of the lengths are: {squares}.")
