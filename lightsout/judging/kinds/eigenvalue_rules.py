"""Questions that need only Av = λv, and no elimination."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from ...algebra.row_operations import determinant
from ...notation import Array
from ...notation.answers.context import LAMBDA
from ...notation.answers.named import Named
from ...notation.answers.number_lists import EIGENVALUES, read_numbers
from ...notation.answers.numbers import read_number, read_vector
from ...notation.exact import exact, written, written_sum
from ...notation.typesetting import Several
from ..deals import Deal
from ..feedback import Feedback, slip, wrong
from .common import exactly, factor, shown, with_and
from .eigenvalues import shifted

Terms = Mapping[int, int]  # each power of A, with its scalar: {2: 1, 0: -3} is A² − 3I
Place = tuple[int, int]
POWERS = {-1: "⁻¹", 1: "", 2: "²", 3: "³"}


def matrix_name(terms: Terms) -> str:
    """
    >>> matrix_name({-1: 2, 0: -3})
    '2A⁻¹ − 3I'
    """
    return written_sum((c, f"A{POWERS[k]}" if k else "I") for k, c in terms.items())


def new_eigenvalue(terms: Terms, value: Any) -> Fraction:
    return sum((c * Fraction(value) ** k for k, c in terms.items()), Fraction(0))


def of_another_matrix(values: Sequence[int], terms: Terms) -> Deal:
    """The new eigenvalues must all differ: then there are too many to leave room for another."""
    size, name = len(values), matrix_name(terms)
    rule = written_sum((c, f"λ{POWERS[k]}" if k else "") for k, c in terms.items())
    results = [new_eigenvalue(terms, value) for value in values]
    grouped = f"({name})" if len(terms) > 1 else name
    advice = f"If Av = λv, what is {grouped}v?"

    def judge(answer: Several) -> Feedback | None:
        if set(answer) == set(values) != set(results):
            return slip(f"Those are A's own. The eigenvectors stay, but not the values. {advice}")
        for number in answer:
            if number not in results:
                return wrong(f"{written(number)} is not an eigenvalue of {name}. {advice}")
        if len(set(answer)) < size:
            return wrong(f"Right as far as it goes, but each of A's {size} eigenvalues gives one.")
        return None

    return Deal(
        ", ".join(map(written, results)),
        read=partial(read_numbers, count=size, modulus=None, called=EIGENVALUES),
        judge=exactly(judge),
        task=f"A {size}×{size} matrix A has the eigenvalues {with_and(map(written, values))}. "
        f"Find the eigenvalues of {name}.",
        form=f"List them, like “{', '.join(['7', '-1/5', '0'][:size])}”.",
        working=[
            f"If Av = λv, then {name} multiplies the same v by {rule}.",
            *(
                f"λ = {written(a)} gives {written(b)}."
                for a, b in zip(values, results, strict=True)
            ),
            f"A {size}×{size} matrix has at most {size} eigenvalues, so there are no others.",
        ],
        others="in any order",
    )


def of_a_combination(
    vectors: Array, values: Sequence[int], scalars: Sequence[int], power: int
) -> Deal:
    """A power of A times a combination of two eigenvectors, which are the rows of `vectors`."""
    name, start = matrix_name({power: 1}), written_sum(zip(scalars, "uv", strict=True))
    factors = np.array([new_eigenvalue({power: 1}, value) for value in values])
    weights = factors * scalars
    result, (u, v) = weights @ vectors, map(written, vectors)
    known = dict(zip("uv", vectors * Fraction(1), strict=True))

    def judge(answer: Array) -> Feedback | None:
        if all(answer == result):
            return None
        if all(answer == np.array(scalars) @ vectors):
            return slip(f"That is {start} itself. Now let {name} act on each of its parts.")
        if all(answer == (np.array(values) * scalars) @ vectors):
            return slip(f"That is A({start}). What does {name} do to an eigenvector?")
        return wrong(f"Find {name}u and {name}v first, each from its own eigenvalue. Then combine.")

    return Deal(
        written(result),
        read=partial(
            read_vector, length=vectors.shape[1], called=r"a(\^-?\d)?[-+\duv]+", known=known
        ),
        judge=exactly(judge),
        task=f"A {len(result)}×{len(result)} matrix A has the eigenvector u = {u} with the "
        f"eigenvalue {written(values[0])}, and v = {v} with the eigenvalue {written(values[1])}. "
        f"Find {name}({start}).",
        form="Give its entries, like “(7, -1/5)”.",
        working=[
            f"{name} multiplies u by {written(factors[0])}, and v by {written(factors[1])}.",
            f"It is linear, so it sends {start} to {written_sum(zip(weights, 'uv', strict=True))}.",
            f"That is {' + '.join(map(written, weights[:, None] * vectors))}.",
        ],
    )


def among_vectors(A: Array, vectors: Array) -> Deal:
    """Just one of the three rows of `vectors` is an eigenvector."""
    named = dict(zip("uvw", vectors, strict=True))
    factors = {name: stretch(A, v) for name, v in named.items()}
    [value] = (each for each in factors.values() if each is not None)

    def judge(answer: Any) -> Feedback | None:
        if answer == value:
            return None
        return wrong(
            f"A multiplies none of the three by {written(answer)}. Work out Au, Av and Aw: one "
            "factor must serve for every entry."
        )

    def read(answer: Any) -> Any:
        if isinstance(answer, str) and answer.strip() in named:
            raise ValueError("Give the eigenvalue of that vector, which is a number.")
        return read_number(answer, called=EIGENVALUES)

    def tested(name: str) -> str:
        times = "no multiple of" if factors[name] is None else f"{written(value)} times"
        return f"A{name} = {written(A @ named[name])}, which is {times} {name}."

    return Deal(
        written(value),
        read=read,
        judge=judge,
        task="Just one of these vectors is an eigenvector of A. Find its eigenvalue.",
        lines=[f"{name} = {written(v)}" for name, v in named.items()],
        given=[shown("A", A, None)],
        form="Give only the number, like “-7”.",
        working=list(map(tested, named)),
    )


def stretch(A: Array, v: Array) -> Any:
    """The eigenvalue of a vector, or None if it is no eigenvector."""
    # Av is a multiple of v when their 2×2 determinants are 0, and that needs no division.
    products = np.outer(image := A @ v, v)
    if not np.count_nonzero(v) or not np.array_equal(products, products.T):
        return None
    place = np.flatnonzero(v)[0]
    return exact(image[place]) / exact(v[place])


def entry_from_vector(A: Array, place: Place, v: Array) -> Deal:
    """An entry of a 2×2 matrix is hidden. Its eigenvector v has no 0 in it."""
    value, row = stretch(A, v), place[0]
    known = (A @ v)[1 - row]
    left = written_sum([(v[place[1]], "h"), (_with(A, place, 0)[row] @ v, "")])

    def fault(B: Array, claimed: Any) -> str:
        image, multiple = written(B @ v), written(claimed * v)
        return f"A sends v to {image}, but {factor(claimed)} times v is {multiple}"

    return _missing_entry(
        A,
        place,
        value,
        fault,
        f"Find h so that v = {written(v)} is an eigenvector of A, and find its eigenvalue λ.",
        [
            f"Row {2 - row} has no h. There, Av = λv says {written(known)} = "
            f"{written_sum([(v[1 - row], 'λ')])}, so λ = {written(value)}.",
            f"Row {row + 1} then says {left} = {written((A @ v)[row])}, so h = "
            f"{written(A[place])}.",
        ],
    )


def entry_from_value(A: Array, place: Place, value: int) -> Deal:
    """An entry of a 2×2 matrix is hidden, and one eigenvalue must be enough to find it."""

    def cross(B: Array) -> Any:
        return determinant(shifted(B, value))

    name, trace = written_sum([(1, "A"), (-value, "I")]), A.trace()
    constant = cross(_with(A, place, 0))
    left = written_sum([(cross(_with(A, place, 1)) - constant, "h"), (constant, "")])

    def fault(B: Array, claimed: Any) -> str:
        if cross(B):
            return f"the determinant of {name} is {written(cross(B))}, not 0"
        return f"the trace is {written(trace)}, and the two eigenvalues must add up to that"

    return _missing_entry(
        A,
        place,
        trace - value,
        fault,
        f"Find h so that {written(value)} is an eigenvalue of A, and find the other eigenvalue λ.",
        [
            f"The determinant of {name} must be 0. By ad − bc it is {left}, so h = "
            f"{written(A[place])}.",
            f"The eigenvalues add up to the trace, {written(trace)}, so the other is "
            f"{written(trace)} − {factor(value)} = {written(trace - value)}.",
        ],
    )


def _missing_entry(
    A: Array,
    place: Place,
    value: Any,
    fault: Callable[[Array, Any], str],
    task: str,
    working: Sequence[str],
) -> Deal:
    """`fault` says what is wrong with the matrix and the eigenvalue that a wrong answer gives."""
    entries = np.array([[written(entry) for entry in row] for row in A], object)
    top, bottom = (f"({', '.join(row)})" for row in _with(entries, place, "h"))

    def read(answer: Any) -> Named:
        both = read_vector(answer, 2, unknowns="hλ", allowed=[LAMBDA])
        return Named(zip("hλ", both, strict=True))

    def judge(answer: Named) -> Feedback | None:
        h, claimed = answer.values()
        if (h, claimed) == (A[place], value):
            return None
        if (claimed, h) == (A[place], value):
            return slip("You have h and λ the other way round.")
        return wrong(f"With h = {written(h)}, {fault(_with(A, place, h), claimed)}.")

    return Deal(
        f"h = {written(A[place])}, λ = {written(value)}",
        read=read,
        judge=judge,
        task=f"The matrix A has the rows {top} and {bottom}. {task}",
        form="Give h and then λ, like “h = 7, lambda = -8” or “7, -8”.",
        working=working,
    )


def _with(A: Array, place: Place, entry: Any) -> Array:
    changed = A.astype(object)
    changed[place] = entry
    return changed
