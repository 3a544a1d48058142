"""Questions about a change of basis: of a vector, and of a map. A basis is a matrix's columns."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...algebra.row_operations import particular_solution, rank
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.answers.spans import read_vectors
from ...notation.answers.verdicts import IN_THE_SPAN, NOTHING, SOLVABLE
from ...notation.exact import written, written_sum
from ...notation.narration import numbered
from ...notation.typesetting import Verdict
from ..deals import Deal, ShownMatrix, Step
from ..feedback import Feedback, slip, wrong
from .common import elimination, exactly, factor, inverted, or_none, shown, shown_system
from .matrices import rows_form

COORDINATES = r"coord(inate)?s|coordinatevector|p\^-1[a-z]|\[?[vx]\]?[bc]"
MATRIX_OF_A_MAP = r"\[?[ta]\]?b{0,2}|b-?matrix|standardmatrix|p\^?-1ap|pmp\^?-1"
CHANGE = r"change-?of-?(basis|coordinates)(matrix)?|p[bc](<-|←|->|→|to)?[bc]"
OUTSIDE = "not in the span"


def named_columns(letter: str, P: Array) -> list[str]:
    return [
        f"{name} = {written(v)}" for name, v in zip(numbered(letter, P.shape[1]), P.T, strict=True)
    ]


def basis_line(letter: str, P: Array) -> str:
    """
    >>> basis_line("B", np.array([[1, 3], [2, 4]]))
    'B: b₁ = (1, 2), b₂ = (3, 4)'
    """
    return f"{letter}: {', '.join(named_columns(letter.lower(), P))}"


def combination(scalars: Array, letter: str) -> str:
    return written_sum(zip(scalars, numbered(letter, len(scalars)), strict=True))


def _vector_form(length: int) -> str:
    return f"Answer like “{written([10, *[0] * (length - 1)])}”"


def _read_scalars(answer: Any, count: int, letter: str) -> Array:
    """As a vector, or as a combination such as 2b₁ − b₂."""
    if isinstance(answer, str) and re.search(rf"{letter}_?\{{?[1-9₁-₉](?!.*=)", answer):
        units = np.eye(count, dtype=int)
        [scalars, *others] = read_vectors(answer, count, given=units, nouns=[letter])
        if others:
            raise ValueError("That is a list of vectors: give only the coordinates.")
        return np.asarray(scalars)
    return read_vector(answer, count, called=COORDINATES)


def _fault_in_scalars(P: Array, scalars: Array, v: Array) -> Feedback | None:
    if ((made := P @ scalars) == v).all():
        return None
    return wrong(f"With those scalars, the basis makes {written(made)}, not {written(v)}.")


def _solving(P: Array, v: Array, letter: str) -> Iterator[Step]:
    count = P.shape[1]
    start = shown_system("", np.column_stack([P, v]), count, None)
    terms = map("".join, zip(numbered("x", count), numbered(letter, count), strict=True))
    yield Step(f"Solve {' + '.join(terms)} = v, with the basis as columns and v beside it.", start)
    yield from elimination(start)
    if particular_solution(P, v, None) is None:
        yield Step("A row says that 0 is some other number, so no scalars make v.")
    else:
        yield Step("The last column holds the coordinates.")


def _making(P: Array, scalars: Array) -> Iterator[Step]:
    terms = " + ".join(factor(c) + written(b) for c, b in zip(scalars, P.T, strict=True))
    yield Step(f"The coordinates are the scalars that make v: v = {combination(scalars, 'b')}.")
    yield Step(f"That is {terms} = {written(P @ scalars)}.")


def coordinates(P: Array, v: Array) -> Deal:
    """If the basis is one of a subspace, v may be outside it."""
    (length, count), scalars = P.shape, particular_solution(P, v, None)
    if rank(P, None) < count:
        raise ValueError("Those columns are dependent: give a basis.")

    def judge(answer: Array | Verdict) -> Feedback | None:
        if isinstance(answer, Verdict):
            return None if scalars is None else wrong("v is in the span: its system is consistent.")
        fault = _fault_in_scalars(P, answer, v)
        if fault is not None and count == length:
            if (answer == P @ v).all():
                return slip(
                    "That is Pv. P turns coordinates into vectors, and you need the way back."
                )
            if (P.T @ answer == v).all():
                return slip("The basis vectors are the columns of P, not its rows.")
        return fault

    def read(answer: Any) -> Array:
        return _read_scalars(answer, count, "b")

    meanings = IN_THE_SPAN | SOLVABLE | NOTHING | {"no": False}
    is_whole = count == length
    subspace = "" if is_whole else " of the subspace that B spans, or say that v is not in it"
    return Deal(
        OUTSIDE if scalars is None else written(scalars),
        read=read if is_whole else or_none(read, meanings, OUTSIDE, None, COORDINATES),
        judge=exactly(judge),
        task=f"Find the coordinates of v = {written(v)} relative to the basis B{subspace}.",
        lines=[basis_line("B", P)],
        form=_vector_form(count) + ("." if is_whole else f", or say “{OUTSIDE}”."),
        working=lambda: _solving(P, v, "b"),
    )


def from_coordinates(P: Array, scalars: Array) -> Deal:
    def judge(answer: Array) -> Feedback | None:
        for place in np.flatnonzero(answer != P @ scalars):
            if len(P) == len(scalars) and (P @ answer == scalars).all():
                return slip("You went the other way. The coordinates are given: use them on B.")
            return wrong(f"Look again at entry {place + 1} of {combination(scalars, 'b')}.")
        return None

    return Deal(
        written(P @ scalars),
        read=lambda answer: read_vector(answer, len(P)),
        judge=exactly(judge),
        task=f"The coordinates of v relative to the basis B are {written(scalars)}. Find v.",
        lines=[basis_line("B", P)],
        form=f"{_vector_form(len(P))}, with the entries of v.",
        working=lambda: _making(P, scalars),
    )


def in_another_basis(P: Array, Q: Array, scalars: Array) -> Deal:
    """From coordinates in the columns of P to those in the columns of Q."""
    v = P @ scalars

    def judge(answer: Array) -> Feedback | None:
        fault = _fault_in_scalars(Q, answer, v)
        if fault is not None and (answer == v).all():
            return slip("That is v itself, which is halfway. Now find its coordinates in C.")
        return fault

    return Deal(
        written(inverted(Q) @ v),
        read=lambda answer: _read_scalars(answer, len(P), "c"),
        judge=exactly(judge),
        task=f"The coordinates of v relative to the basis B are {written(scalars)}. Find its "
        "coordinates relative to the basis C.",
        lines=[basis_line("B", P), basis_line("C", Q)],
        form=f"{_vector_form(len(P))}, with the coordinates in C.",
        working=lambda: [*_making(P, scalars), *_solving(Q, v, "c")],
    )


def _fault_in_columns(answer: Array, Q: Array, targets: Array, name: str) -> Feedback | None:
    """Each column should hold the coordinates of a target, whose `name` has {} for its b."""
    if (Q @ answer == targets).all():
        return None
    if (targets == Q @ answer.T).all():
        return slip("That is the transpose. Each list of coordinates is a column, not a row.")
    col = np.flatnonzero((Q @ answer != targets).any(axis=0))[0]
    target = f"{name.format(numbered('b', len(Q))[col])} = {written(targets[:, col])}"
    return wrong(
        f"Column {col + 1} should hold the coordinates of {target}. With yours, the basis makes "
        f"{written(Q @ answer[:, col])}."
    )


def _solving_together(Q: Array, targets: Array, sentence: str) -> Iterator[Step]:
    blank = [""] * len(Q)
    start = ShownMatrix("", np.hstack([Q, targets]), blank, identity=blank)
    yield Step(sentence, start)
    yield from elimination(start)
    yield Step("The left half is now I, so the columns of the right half are the coordinates.")


def change_of_basis(P: Array, Q: Array) -> Deal:
    """The matrix that turns coordinates in the columns of P into those in the columns of Q."""

    def judge(answer: Array) -> Feedback | None:
        fault = _fault_in_columns(answer, Q, P, "{}")
        if fault is not None and (answer == inverted(P) @ Q).all():
            return slip("That goes the other way, from C to B. You need its inverse.")
        return fault

    sentence = (
        "Its columns are the coordinates of B's vectors in C. Put C on the left, and B beside it."
    )
    return Deal(
        written(inverted(Q) @ P),
        read=lambda answer: read_matrix(answer, P.shape, called=CHANGE),
        judge=exactly(judge),
        task="Find the change-of-basis matrix from B to C: the one that turns coordinates "
        "relative to B into coordinates relative to C.",
        lines=[basis_line("B", P), basis_line("C", Q)],
        form=f"{rows_form(None, P.shape)}, for the change from B to C.",
        working=lambda: _solving_together(Q, P, sentence),
    )


def matrix_in_basis(A: Array, P: Array) -> Deal:
    def judge(answer: Array) -> Feedback | None:
        fault = _fault_in_columns(answer, P, A @ P, "T({})")
        if fault is not None and (answer == A @ P).all():
            return slip("Those are the images of the basis, AP. Now find their coordinates in B.")
        if fault is not None and (answer @ P == P @ A).all():
            return slip("That is PAP⁻¹. P acts first, so it stands on the right: P⁻¹AP.")
        return fault

    def working() -> Iterator[Step]:
        pairs = zip(numbered("b", len(P)), (A @ P).T, strict=True)
        images = ", ".join(f"T({name}) = {written(image)}" for name, image in pairs)
        yield Step(f"Apply T to the basis: {images}.")
        sentence = "We need their coordinates in B. Put B on the left, and the images beside it."
        yield from _solving_together(P, A @ P, sentence)

    return Deal(
        written(inverted(P) @ A @ P),
        read=lambda answer: read_matrix(answer, A.shape, called=MATRIX_OF_A_MAP),
        judge=exactly(judge),
        task="Find the matrix of the linear map T(x) = Ax relative to the basis B.",
        lines=[basis_line("B", P)],
        given=[shown("A", A, None)],
        form=f"{rows_form(None, A.shape)}.",
        working=working,
    )


def standard_matrix(M: Array, P: Array) -> Deal:
    """Of the map whose matrix in the columns of P is M."""
    images = P @ M

    def judge(answer: Array) -> Feedback | None:
        for col in np.flatnonzero((answer @ P != images).any(axis=0)):
            if (P @ answer == M @ P).all():
                return slip("That is P⁻¹MP. The way back to the standard basis is PMP⁻¹.")
            if (answer == images).all():
                return slip("Those are the images of the basis, PM. Now multiply by P⁻¹.")
            return wrong(
                f"Your matrix sends {numbered('b', len(P))[col]} to {written(answer @ P[:, col])}"
                f", but T sends it to {combination(M[:, col], 'b')} = {written(images[:, col])}."
            )
        return None

    def working() -> Iterator[Step]:
        yield Step(
            "The columns of M are the coordinates of the images of the basis.",
            shown("M", M, None),
        )
        yield Step("With the basis as the columns of P, the matrix is PMP⁻¹.", shown("P", P, None))
        yield Step("First find PM.", shown("PM", images, None))
        yield Step(
            "Then multiply on the right by P⁻¹, which is this.", shown("P⁻¹", inverted(P), None)
        )

    return Deal(
        written(images @ inverted(P)),
        read=lambda answer: read_matrix(answer, M.shape, called=MATRIX_OF_A_MAP),
        judge=exactly(judge),
        task="The linear map T has the matrix M relative to the basis B. Find its standard matrix.",
        lines=[basis_line("B", P)],
        given=[shown("M", M, None)],
        form=f"{rows_form(None, M.shape)}.",
        working=working,
    )
