"""Questions about Ax = b: all its solutions, the nearest miss, and the line of best fit."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ...algebra.row_operations import null_basis, particular_solution, reduced, remainder
from ...notation import Array
from ...notation.answers.characters import plain_text
from ...notation.answers.polynomials import read_polynomial
from ...notation.answers.spans import read_parametric
from ...notation.answers.verdicts import NOTHING, SOLVABLE, says
from ...notation.exact import written
from ...notation.narration import numbered
from ...notation.typesetting import Parametric, Verdict
from ..deals import Deal, Step
from ..feedback import Feedback, wrong
from .common import elimination, exactly, in_words, or_none, shown_system, unless_it_has, with_and
from .subspaces import outside

LINE = r"[yŷf]|[^,;=]*x[^,;=]*$"  # as in y = 1 + 2x, or just 1 + 2x


def failed_equation(A: Array, x: Array, b: Any, modulus: int | None) -> Feedback | None:
    left, right = remainder(A @ x, modulus), np.broadcast_to(b, len(A))
    for row in np.flatnonzero(left != right):
        return wrong(
            f"With x = {written(x)}, the left side of equation {row + 1} is {written(left[row])}, "
            f"not {written(right[row])}."
        )
    return None


def solutions(A: Array, b: Array, modulus: int | None) -> Deal:
    point, directions = particular_solution(A, b, modulus), null_basis(A, modulus)
    unknowns = A.shape[1]
    given = shown_system("[A | b]", np.column_stack([A, b]), unknowns, modulus)
    count = len(directions)
    letters = "stuvw"[:count] if count <= 5 else numbered("t", count)

    def judge(answer: Parametric | Verdict) -> Feedback | None:
        if isinstance(answer, Verdict):
            reason = "There is a solution: no row reduces to 0 = a number other than 0."
            return None if point is None else wrong(reason)
        if (fault := failed_equation(A, answer.point, b, modulus)) is not None:
            start = "Set your parameters to 0. " if answer.directions else ""
            return wrong(start + fault.message)
        for direction in answer.directions.values():
            for row in np.flatnonzero(remainder(A @ direction, modulus)):
                return wrong(
                    f"Your point is a solution, but moving along {written(direction)} changes the "
                    f"left side of equation {row + 1}. Check its signs, and the 1 in its free "
                    "variable's own place."
                )
        if (missed := outside([*answer.directions.values()], directions, modulus)) is not None:
            example = written(remainder(answer.point + missed, modulus))
            return wrong(
                f"What you give solves it, but you miss the solution {example}. Each free variable "
                "needs a vector and a letter of its own."
            )
        return None

    def working() -> Iterator[Step]:
        yield from elimination(given)
        free = np.delete(given.heads, reduced(A, modulus)[1])
        if point is None:
            yield Step("A row says that 0 is some other number, which no x can make true.")
        elif directions:
            settings = ", ".join(f"{x} = {t}" for x, t in zip(free, letters, strict=True))
            terms = "its term" if count == 1 else "their terms"
            yield Step(
                f"Set {settings}. In each row, move {terms} to the right, with a change of sign."
            )
        else:
            yield Step("No variable is free, so the last column holds the only solution.")

    terms = [f"{letter}{written(v)}" for letter, v in zip(letters, directions, strict=True)]
    return Deal(
        "no solution" if point is None else " + ".join([written(point), *terms]),
        read=or_none(
            lambda answer: read_parametric(answer, unknowns, modulus),
            SOLVABLE | NOTHING,
            "no solution",
            modulus,
            "",
            reason=lambda evidence: bool(re.fullmatch(r"0 ?= ?[-−]?[1-9][\d/]*", evidence)),
        ),
        judge=exactly(judge),
        task=f"Find all the solutions of this system, {in_words(modulus)}.",
        given=[given],
        form=f"Answer like “{_example(unknowns)} + t{_example(unknowns, -1)}”, with as many "
        "parameters as you need, or say “no solution”.",
        working=working,
        others="or any other way to write that set" if directions else "",
        modulus=modulus,
    )


def _example(length: int, step: int = 1) -> str:
    return written([1, *[0] * (length - 1)][::step])


def slanted(A: Array, leftover: Array) -> str:
    """How the leftover fails to be at right angles to the columns, if it does."""
    for column in (each for each in A.T if each @ leftover):
        return (
            f"the leftover is {written(leftover)}. Its dot product with {written(column)} "
            f"is {written(column @ leftover)}"
        )
    return ""


def dot_products(A: Array, b: Array) -> str:
    """Where the entries of the normal equations come from."""
    first = A[:, 0]
    sums = (f"{written(first)}·{written(v)} = {written(first @ v)}" for v in [*A.T, b])
    return f"Each entry is a dot product. The first row has {with_and(sums)}."


def least_squares(A: Array, b: Array) -> Deal:
    """If the columns are dependent, any of the best will do, and so will a line of them."""
    normal = A.T @ np.column_stack([A, b])
    best = particular_solution(normal[:, :-1], normal[:, -1], None)
    is_unique = not null_basis(A, None)

    def judge(answer: Parametric) -> Feedback | None:
        for x in [answer.point, *(answer.point + v for v in answer.directions.values())]:
            if reason := slanted(A, b - A @ x):
                return wrong(f"With {written(x)}, {reason}, but for the best fit that is 0.")
        return None

    def working() -> Iterator[Step]:
        start = shown_system("", normal, A.shape[1], None)
        sentence = "The leftover b − Ax is shortest when it is at right angles to every column."
        yield Step(f"{sentence} That says AᵀAx = Aᵀb, which are these normal equations.", start)
        yield Step(dot_products(A, b))
        yield from elimination(start)
        if not is_unique:
            yield Step("Any value of a free variable is as good as any other. Take 0.")
        yield Step(f"The last column gives x, and its leftover is {written(b - A @ best)}.")

    def read(answer: Any) -> Parametric:
        if isinstance(answer, str) and says(answer, SOLVABLE | NOTHING):
            raise ValueError("Ax = b may have no solution, but AᵀAx = Aᵀb always has: give that x.")
        return read_parametric(answer, A.shape[1], None, "xhat|xls")

    advice = "That has an entry for each row, as Ax does. Give x, with one for each column."
    return Deal(
        written(best),
        read=unless_it_has(len(A), advice, read),
        judge=exactly(judge),
        task="Find a least-squares solution of this system: an x that brings Ax nearest to b.",
        given=[shown_system("[A | b]", np.column_stack([A, b]), A.shape[1], None)],
        form=f"Answer like “{_example(A.shape[1])}”, with exact fractions.",
        working=working,
        others="" if is_unique else "or that plus any vector of the null space",
    )


def line_of_best_fit(points: Array) -> Deal:
    """The points are rows, and have at least two different values of x."""
    A, b = np.column_stack([points[:, 0] ** 0, points[:, 0]]), points[:, 1]
    system = least_squares(A, b)
    c, m = system.expected().point

    def working() -> Iterator[Step]:
        yield Step("Each point gives an equation c + mx = y. Call c x₁, and m x₂.", system.given[0])
        yield from system.steps()[:-1]

    swapped = "The right numbers, but swapped: give c first, and then m, the slope."
    return replace(
        system,
        read=_read_line,
        task="Find the least-squares line y = c + mx for these points.",
        lines=[", ".join(map(written, points))],
        given=(),
        form="Give c and then m, like “1/3, 2”, or the line, like “y = 1/3 + 2x”.",
        slips={swapped: written([m, c])},
        working=working,
    )


def _read_line(answer: Any) -> Parametric:
    """Either c and m, or the line itself, as y = c + mx."""
    if isinstance(answer, str) and re.match(LINE, plain_text(answer)[0].strip().lower()):
        *higher, m, c = [0, *read_polynomial(answer, None, "[yf]x|yhat").coefficients]
        if np.any(higher):
            raise ValueError("That is no straight line: give one of the form y = c + mx.")
        answer = [c, m]
    return read_parametric(answer, 2, unknowns="cm")
