"""Questions whose answer is an orthonormal basis. Any such basis passes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np

from ...algebra import gram_schmidt
from ...algebra.eigenvalues import characteristic_polynomial, eigenvalues
from ...algebra.gram_schmidt import length_from, orthogonal_basis
from ...algebra.row_operations import reduced
from ...notation import Array
from ...notation.answers.diagonal_forms import read_diagonal_form
from ...notation.answers.named import Named
from ...notation.answers.number_lists import largest_first
from ...notation.answers.numbers import real
from ...notation.answers.parsing import LONGEST_TEXT
from ...notation.answers.unit_vectors import read_unit_vectors
from ...notation.answers.verdicts import NOTHING
from ...notation.exact import written, written_polynomial
from ...notation.narration import numbered
from ...notation.typesetting import Several, Verdict
from ...notation.words import plural
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import exactly, factor, or_none, shown, with_and
from .diagonalising import eigenvectors, fault_in_columns, fault_in_diagonal
from .eigenvalues import shifted
from .subspaces import COLUMN_SPACE, listed, unspanned

BASIS = f"(orthonormal)?basis((of|for)(the)?({COLUMN_SPACE}|w|span))?|onb|{COLUMN_SPACE}"
AWKWARD = "The lengths would need very large roots, or roots of roots: give simpler numbers."
ONE_EIGENSPACE = " They share an eigenvalue, so use Gram–Schmidt on a basis of its eigenspace."
FEW_ENTRIES = 12


def orthonormal_basis(A: Array) -> Deal:
    """Of the column space. The columns may be dependent, or 0."""
    start, basis = _straightened(A)

    def judge(answer: Several | Verdict) -> Feedback | None:
        vectors = [] if isinstance(answer, Verdict) else list(answer)
        if not all(map(np.count_nonzero, vectors)):
            advice = "Leave it out." if basis else "This subspace holds only 0, so say “none”."
            return slip(f"No basis holds 0. {advice}")
        for vector in vectors:
            if reason := unspanned(A.T, vector, None):
                return wrong(f"{written(vector)} is not in the subspace: {reason}.")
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
    return Deal(
        ", ".join(map(_unit, basis)) or "none",
        read=or_none(
            lambda answer: read_unit_vectors(answer, len(A), BASIS),
            NOTHING | {"trivial": False, "nobasis": False},
            "none",
            None,
            BASIS,
        ),
        judge=exactly(judge),
        task="Find an orthonormal basis of the column space of A.",
        given=[shown("A", A, None)],
        form=f"List the vectors exactly, like “{example}”, as many as you need, or say “none”.",
        working=working,
        others="or any other orthonormal basis of that subspace" if basis else "",
        longest=_longest(len(A) * len(basis)),
    )


def orthogonal_diagonalising(A: Array) -> Deal:
    roots, identity = eigenvalues(A, None), np.eye(len(A), dtype=int)
    if not np.array_equal(A, A.T):
        raise ValueError("No orthogonal matrix diagonalises that: give a symmetric matrix.")
    if roots.approximate:
        raise ValueError("Square roots do not give its eigenvalues: give a simpler matrix.")
    spaces = {value: eigenvectors(A, value) for value in largest_first([*set(roots.exact)])}
    basis = [v for space in spaces.values() for v in orthogonal_basis(space)]
    if not _have_exact_lengths(basis):
        raise ValueError(AWKWARD)

    def read(answer: Any) -> Named:
        matrices = read_diagonal_form(answer, len(A), "Q")
        real(matrices["Q"])
        return matrices

    def judge(answer: Named) -> Feedback | None:
        Q, D = answer["Q"], answer.get("D")
        for fault in (fault_in_columns(A, Q), _not_orthonormal(list(Q.T), ONE_EIGENSPACE)):
            if fault is not None:
                return fault
        return None if D is None else fault_in_diagonal(D, [q @ A @ q for q in Q.T], "Q")

    def working() -> Iterator[Step]:
        polynomial = written_polynomial(characteristic_polynomial(A), "λ")
        values = with_and(map(written, spaces))
        yield Step(f"The eigenvalues are the roots of {polynomial}, from det(A − λI): {values}.")
        for value, space in spaces.items():
            sentence = f"With λ = {written(value)}, this is A − λI. A basis of its null space is"
            yield Step(f"{sentence} {listed(space, None)}.", shown("", shifted(A, value), None))
            if any(u @ v for u, v in combinations(space, 2)):
                yield Step("Those are not orthogonal, so use Gram–Schmidt on them.")
                yield from _straightening(space)
        yield Step("A is symmetric, so eigenvectors for different eigenvalues are orthogonal.")
        yield _scaling(basis)

    example = ", ".join(map(_unit, _examples(len(A), len(A)))).replace("√2", "sqrt(2)")
    return Deal(
        ", ".join(map(_unit, basis)),
        read=read,
        judge=exactly(judge),
        task="Find an orthogonal matrix Q for which QᵀAQ is diagonal.",
        given=[shown("A", A, None)],
        form=f"List its columns exactly, like “{example}”, or give its rows, like "
        f"“Q = {written(identity[::-1])}”.",
        working=working,
        others="as columns, in any order, or any other orthonormal eigenvectors",
        longest=_longest(A.size),
    )


def _longest(entries: int) -> int:
    """With a root in every entry, a right answer can be many times as long as ours."""
    return Deal.longest if entries <= FEW_ENTRIES else LONGEST_TEXT


def _straightened(A: Array) -> tuple[Array, list[Array]]:
    """Columns with the span of A's, and an orthogonal basis from them whose lengths are surds."""
    for start in _spanning(A):
        if _have_exact_lengths(basis := orthogonal_basis(start.T)):
            return start, basis
    raise ValueError(AWKWARD)


def _have_exact_lengths(vectors: list[Array]) -> bool:
    with suppress(OverflowError):
        return all(isinstance(v @ v, Fraction) and length_from(v @ v) for v in vectors)
    return False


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


def _not_orthonormal(vectors: Sequence[Array], advice: str = "") -> Feedback | None:
    for u, v in combinations(vectors, 2):
        if u @ v:
            pair, product = f"{written(u)} and {written(v)}", written(u @ v)
            return wrong(f"{pair} are not orthogonal: their dot product is {product}.{advice}")
    for v in vectors:
        if v @ v != 1:
            return wrong(
                f"{written(v)} is no unit vector: the square of its length is {written(v @ v)}. "
                "Divide each vector by its length."
            )
    return None


def _straightening(vectors: Sequence[Array]) -> Iterator[Step]:
    names, kept = numbered("w", len(vectors)), orthogonal_basis(vectors)
    for vector, (weights, leftover, tidy) in zip(vectors, gram_schmidt.steps(vectors), strict=True):
        sentence = f"Start with {written(vector)}."
        if weights:
            shadows = " + ".join(f"{factor(c)}{w}" for c, w in zip(weights, names, strict=False))
            products = with_and(
                f"v·{name} = {written(vector @ w)}, {name}·{name} = {written(w @ w)}"
                for name, w in zip(names, kept[: len(weights)], strict=False)
            )
            sentence = (
                f"For v = {written(vector)}: {products}. Each (v·w)/(w·w) gives the projection "
                f"{shadows}. Taking that from v leaves {written(leftover)}."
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
