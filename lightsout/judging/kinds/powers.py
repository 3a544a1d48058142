"""Questions about applying a matrix again and again: Aᵏv, Aᵏ, and the limit of Aᵏv."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ...algebra.eigenvalues import characteristic_polynomial
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.answers.sequences import Terms, read_limit, read_terms
from ...notation.exact import written, written_polynomial
from ...notation.typesetting import Verdict
from ...notation.words import SUPERSCRIPTS
from ..deals import Deal, ShownMatrix, Step
from ..feedback import Feedback, slip, wrong
from .common import exactly, factor, inverted, shown
from .eigenvalues import shifted

POWER = r"a\^(\d+|[kn])"


@dataclass(frozen=True)
class Eigenbasis:
    """The matrix PDP⁻¹. A question gives either that, or these eigenvalues and eigenvectors."""

    values: Sequence[Any]
    P: Array
    is_given: bool = False

    @cached_property
    def P_inverse(self) -> Array:
        return inverted(self.P)

    def power(self, k: int) -> Array:
        return np.asarray(self.P * [value**k for value in self.values] @ self.P_inverse)

    def parts(self, v: Array) -> list[tuple[Any, Any, Array]]:
        """Each coordinate of v, with its eigenvalue and its eigenvector."""
        return list(zip(self.P_inverse @ v, self.values, self.P.T, strict=True))

    def lines(self, v: Array | None) -> list[str]:
        pairs = zip(self.P.T, self.values, strict=True)
        said = [f"{written(p)} is an eigenvector of A, for λ = {written(x)}." for p, x in pairs]
        return [*(said if self.is_given else []), *([] if v is None else [f"v = {written(v)}"])]

    def given(self) -> list[ShownMatrix]:
        return [] if self.is_given else [shown("A", self.power(1), None)]

    def finding(self) -> Iterator[Step]:
        if self.is_given:
            return
        A = self.power(1)
        polynomial = written_polynomial(characteristic_polynomial(A), "λ")
        roots = " and ".join(map(written, self.values))
        yield Step(f"The characteristic polynomial is {polynomial}, whose roots are {roots}.")
        for value, p in zip(self.values, self.P.T, strict=True):
            matrix = shown("A − λI", shifted(A, value), None)
            yield Step(f"With λ = {written(value)}, A − λI sends {written(p)} to 0.", matrix)

    def splitting(self, v: Array) -> Iterator[Step]:
        yield from self.finding()
        terms = _sum([(c, written(p)) for c, _, p in self.parts(v)])
        system = ShownMatrix("", np.column_stack([self.P, v]), [""] * len(v))
        yield Step(f"Solve for the coordinates of v in the eigenvectors: v = {terms}.", system)

    def formula(self, v: Array, k: int | None = None) -> str:
        parts = (part for part in self.parts(v) if part[0])
        return _sum([(c, _scaled(x, k, written(p))) for c, x, p in parts], "·")


def _exponent(k: int | None) -> str:
    return "ᵏ" if k is None else str(k).translate(SUPERSCRIPTS)


def _raised(value: Any, k: int | None) -> str:
    return factor(value) + _exponent(k)


def _scaled(value: Any, k: int | None, text: str) -> str:
    return text if value == 1 else f"{_raised(value, k)}·{text}"


def _sum(terms: list[tuple[Any, str]], times: str = "") -> str:
    """
    >>> _sum([(-1, "p"), (0, "q"), (-2, "r")])
    '−p + 0q − 2r'
    """
    parts = (
        ("−" if c < 0 else "") + ("" if abs(c) == 1 else factor(abs(c)) + times) + name
        for c, name in terms
    )
    return " + ".join(parts).replace("+ −", "− ")


def formula_judge(term: Callable[[int], Any], name: str) -> Callable[[Terms], Feedback | None]:
    def judge(terms: Terms) -> Feedback | None:
        true = [term(k) for k in range(1, len(terms) + 2)]
        misses = [k for k, yours in enumerate(terms, 1) if not np.array_equal(yours, true[k - 1])]
        if not misses:
            return None
        if all(map(np.array_equal, terms, true[1:])):
            return slip("Your formula is one step ahead: it gives the term for k + 1.")
        k = misses[0]
        message = (
            f"For k = {k} you get {written(terms[k - 1])}, but {name} is {written(true[k - 1])}."
        )
        if not any(miss % 2 for miss in misses):  # −2ᵏ and (−2)ᵏ agree when k is odd
            return slip(f"{message} Is each negative eigenvalue in brackets, as in (-2)^k?")
        return wrong(message)

    return judge


def power_times(basis: Eigenbasis, v: Array, k: int | None) -> Deal:
    """Aᵏv. With no k, the answer is a formula."""
    name, called = f"A{_exponent(k)}v", f"{POWER}[vx]"

    def working() -> Iterator[Step]:
        yield from basis.splitting(v)
        yield Step(f"Each step multiplies each part by its λ, so {name} = {basis.formula(v, k)}.")

    shared: dict[str, Any] = {"lines": basis.lines(v), "given": basis.given(), "working": working}
    if k is None:
        return Deal(
            basis.formula(v),
            read=lambda answer: read_terms(answer, v.shape, called),
            judge=formula_judge(lambda k: basis.power(k) @ v, name),
            task=f"Find a formula for {name}, for every whole number k ≥ 1.",
            form="Answer like “7^k (1, 0) - 3(-8)^k (2, 5)”, or entry by entry.",
            others="or the same formula in another form",
            **shared,
        )
    result = basis.power(k) @ v

    def judge(answer: Array) -> Feedback | None:
        if np.array_equal(answer, result):
            return None
        if np.array_equal(basis.P @ answer, result):
            return slip("Those are the coordinates of the result. Turn them back into a vector.")
        value = next(value for error, value, _ in basis.parts(answer - result) if error)
        return wrong(
            f"Look again at the part of v whose eigenvalue is {written(value)}. It should be "
            f"multiplied by {_raised(value, k)}."
        )

    return Deal(
        written(result),
        read=lambda answer: read_vector(answer, len(v), called=called),
        judge=exactly(judge),
        task=f"Use eigenvectors to find {name}.",
        form="Answer like “(70, -3)”.",
        **shared,
    )


def power(basis: Eigenbasis, k: int | None) -> Deal:
    """Aᵏ. With no k, the answer is a formula."""
    name, shape = f"A{_exponent(k)}", basis.P.shape
    pieces = zip(basis.values, basis.P.T, basis.P_inverse, strict=True)
    formula = " + ".join(_scaled(x, k, f"[{written(np.outer(p, q))}]") for x, p, q in pieces)

    def working() -> Iterator[Step]:
        yield from basis.finding()
        yield Step("Make the eigenvectors the columns of P.", shown("P", basis.P, None))
        yield Step("Invert it.", shown("P⁻¹", basis.P_inverse, None))
        diagonal = " and ".join(_raised(value, k) for value in basis.values)
        middle = f"D{_exponent(k)}"
        yield Step(f"{name} = P{middle}P⁻¹, where {middle} has {diagonal} on its diagonal.")
        yield Step(f"Multiply out, and collect the terms of each eigenvalue: {formula}.")
        if 0 in basis.values:
            yield Step(f"{_raised(0, k)} is 0, so its term can be left out.")

    shared: dict[str, Any] = {"lines": basis.lines(None), "given": basis.given()}
    if k is None:
        return Deal(
            formula,
            read=lambda answer: read_terms(answer, shape, POWER),
            judge=formula_judge(basis.power, name),
            task=f"Find a formula for {name}, for every whole number k ≥ 1.",
            form="Answer like “7^k [1 0; 2 0] + (-8)^k [0 0; -2 1]”, or entry by entry, like "
            "“7^k, 0; 2*7^k - 2(-8)^k, (-8)^k”.",
            others="or the same formula in another form",
            working=working,
            **shared,
        )
    result, A = basis.power(k), basis.power(1)

    def judge(answer: Array) -> Feedback | None:
        if np.array_equal(answer, result):
            return None
        if np.array_equal(answer, A**k):
            return slip("That is the power of each entry, which works only for a diagonal matrix.")
        diagonals = (np.diag([value**k for value in basis.values[::way]]) for way in (1, -1))
        if any(np.array_equal(answer, diagonal) for diagonal in diagonals):
            return slip("That is the power of D. Put P on its left, and P⁻¹ on its right.")
        pairs = zip(basis.values, basis.P.T, strict=True)
        value, p = next((value, p) for value, p in pairs if any(answer @ p != result @ p))
        return wrong(
            f"{name} multiplies the eigenvector {written(p)} by {_raised(value, k)}, but your "
            f"matrix sends it to {written(answer @ p)}."
        )

    return Deal(
        written(result),
        read=lambda answer: read_matrix(answer, shape, called=POWER),
        judge=exactly(judge),
        task=f"Diagonalise A, and so find {name}.",
        form="Give its rows, like “70 -3; 0 1”.",
        working=working,
        **shared,
    )


def _fate(coordinate: Any, value: Any) -> str:
    if not coordinate:
        return "is 0 from the start"
    if abs(value) < 1:
        return "dies away"
    return {1: "stays as it is", -1: "flips for ever"}.get(value, "grows without end")


def limit(basis: Eigenbasis, v: Array) -> Deal:
    """That there is none needs an eigenvalue whose part of v never settles."""
    parts = basis.parts(v)
    fates = {value: _fate(c, value) for c, value, _ in parts}
    restless = [value for c, value, _ in parts if c and (abs(value) > 1 or value == -1)]
    kept = sum((c * p for c, value, p in parts if value == 1), 0 * v)

    def said(value: Any) -> str:
        return f"The part of v with λ = {written(value)} {fates[value]}."

    def judge(answer: Array | Verdict) -> Feedback | None:
        if isinstance(answer, Verdict):
            if answer.evidence not in fates:
                return wrong(f"{written(answer.evidence)} is not an eigenvalue of A.")
            return None if answer.evidence in restless else wrong(said(answer.evidence))
        if restless:
            return wrong(said(restless[0]))
        if any((image := basis.power(1) @ answer) != answer):
            return wrong(f"A leaves a limit where it is, but it sends yours to {written(image)}.")
        if any(answer != kept):
            return slip(
                "A leaves that where it is, but v does not tend to it. What is the coordinate of "
                "v along the eigenvector for λ = 1?"
            )
        return None

    def working() -> Iterator[Step]:
        yield from basis.splitting(v)
        yield Step(f"So Aᵏv = {basis.formula(v)}.")
        yield Step(" ".join(map(said, fates)))

    example = written([7, -3, 0][: len(v)])
    return Deal(
        f"no limit: λ = {written(restless[0])}" if restless else written(kept),
        read=lambda answer: read_limit(answer, len(v)),
        judge=exactly(judge),
        task="Find the limit of Aᵏv as k grows, or show that there is none.",
        lines=basis.lines(v),
        given=basis.given(),
        form=f"Answer like “{example}”. If there is none, name an eigenvalue that is to blame, "
        "like “no limit: λ = 7”.",
        others=f"or λ = {written(restless[-1])}" if restless[1:] else "",
        working=working,
    )
