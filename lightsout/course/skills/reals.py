"""Skills in ordinary linear algebra. Each matrix is built from its answer, to keep numbers tidy."""

import re
from collections.abc import Iterator
from itertools import count
from math import isqrt
from typing import Any

import numpy as np

from ...dice import Dice
from ...judging.deals import Deal, ShownMatrix, Step, skill
from ...judging.feedback import Feedback, slip, wrong
from ...judging.pencil import eigenvalues_of, pencil, product_of, sized, solution_of
from ...notation import Array
from ...notation.narration import numbered
from ...notation.rationals import read_matrix, written
from .dealing import elimination, first, numbers
from .reading import ignoring_label

SMALL, MEDIUM = (-2, -1, 1, 2), (-3, -2, -1, 1, 2, 3, 4)


def _shown(name: str, cells: Array) -> ShownMatrix:
    return ShownMatrix(name, cells, [""] * cells.shape[1])


def _is_tidy(*matrices: Array) -> bool:
    return all(abs(matrix).max() <= 9 for matrix in matrices)


def _factor(number: int) -> str:
    return f"({written(number)})" if number < 0 else written(number)


def _triangles(dice: Dice) -> tuple[Array, Array]:
    """A lower and an upper triangle, with 1s on their diagonals."""
    entries, identity = numbers(dice, SMALL, 3, 3), np.eye(3, dtype=int)
    return np.tril(entries, -1) + identity, np.triu(entries, 1) + identity


@skill("A matrix product")
def product(dice: Dice) -> Deal:
    A, B = numbers(dice, (0, *MEDIUM), 2, 3), numbers(dice, MEDIUM, 3, 2)
    question = product_of(A, B)

    def working() -> Iterator[Step]:
        for (i, j), entry in np.ndenumerate(A @ B):
            terms = (f"{_factor(a)}×{_factor(b)}" for a, b in zip(A[i], B[:, j], strict=True))
            total = f"{' + '.join(terms)} = {written(entry)}"
            yield Step(f"Row {i + 1} of A with column {j + 1} of B: {total}.")

    return Deal(
        written(A @ B),
        read=ignoring_label(question.reading),
        judge=question.judge,
        task="Find the product AB, with ordinary numbers.",
        given=[_shown("A", A), _shown("B", B)],
        form="Give its rows, like “1 -2; 30 0”.",
        working=working,
    )


@skill("A parametric solution")
def parametric(dice: Dice) -> Deal:
    def roll() -> Array:
        """The second pivot is 2 or 3, and the third equation follows from the others."""
        top, second = numbers(dice, MEDIUM, 2, 4)
        top[0], second[:2] = 1, (0, 2 + dice.below(2))
        return np.asarray(_triangles(dice)[0][:, :2] @ [top, second])

    def is_fair(system: Array) -> bool:
        second = system[1] - system[1, 0] * system[0]
        return _is_tidy(system) and bool(second[2] % second[1])

    system = first(roll, is_fair)
    question = solution_of(system[:, :-1], system[:, -1])
    shown = ShownMatrix("[A | b]", read_matrix(system), numbered("x", 3), "123")
    last = Step("Set x₃ = s. In each row, move its term to the right, which changes its sign.")
    return Deal(
        question.solution,
        read=ignoring_label(question.reading),
        judge=question.judge,
        task="Find all the real solutions of this system, in parametric form.",
        given=[shown],
        form="Answer like “(1, 0, 2) + t(-1/5, 3, 1)” or “1 - t/5, 3t, 2 + t”.",
        working=lambda: [*elimination(shown, None), last],
        others="or any point of it, and any non-zero multiple of its direction",
    )


@skill("An inverse")
def inverse(dice: Dice) -> Deal:
    def roll() -> tuple[Array, Array]:
        """With a determinant of 1, the inverse is made of cross products of the rows."""
        A = np.matmul(*_triangles(dice))
        return A, np.cross(A[[1, 2, 0]], A[[2, 0, 1]]).T

    A, B = first(roll, lambda pair: _is_tidy(*pair))

    def judge(answer: Array) -> Feedback | None:
        for i, j in np.argwhere((result := A @ answer) != np.eye(3, dtype=int)):
            if (answer == B.T).all():
                return slip("That is the transpose of the inverse. Give it row by row.")
            return wrong(
                f"Row {i + 1} of A with your column {j + 1} gives {written(result[i, j])}, but "
                f"the identity has {int(i == j)} there."
            )
        return None

    def working() -> Iterator[Step]:
        cells = read_matrix(np.hstack([A, np.eye(3, dtype=int)]))
        start = ShownMatrix("", cells, [""] * 3, identity=[""] * 3)
        yield Step("Attach I. The row operations that turn A into I turn I into A⁻¹.", start)
        yield from elimination(start, None)

    return Deal(
        written(B),
        read=ignoring_label(sized(3, 3)),
        judge=judge,
        task="Find the inverse of A, with ordinary numbers.",
        given=[_shown("A", A)],
        form="Give its rows, like “1 0 -2; 0 3 1; 4 0 1”.",
        working=working,
    )


@skill("A determinant")
def determinant(dice: Dice) -> Deal:
    swaps = dice.below(2)

    def roll() -> tuple[Array, Array]:
        lower, upper = _triangles(dice)
        lower[1, 0] *= 1 - swaps
        np.fill_diagonal(upper, [1 + dice.below(2), *numbers(dice, (-4, *MEDIUM, 5), 2)])
        return lower, upper

    lower, upper = first(roll, lambda pair: _is_tidy(np.matmul(*pair)))
    A = (lower @ upper)[[swaps, 1 - swaps, 2]]
    value = int(np.prod(np.diag(upper))) * (-1) ** swaps

    def judge(answer: Array) -> Feedback | None:
        if (yours := answer[0]) == value:
            return None
        if yours.denominator > 1:
            return wrong("A determinant is made by adding and multiplying, so this one is whole.")
        if yours == -value:
            return slip("The sign is wrong. Count the swaps of rows, and the negative pivots.")
        m = next(m for m in count(2) if (yours - value) % m)
        return wrong(
            f"Work it out modulo {m}, and the determinant is {value % m}. But {written(yours)} "
            f"is {yours % m} modulo {m}."
        )

    def working() -> Iterator[Step]:
        matrix = lower @ upper
        if swaps:
            yield Step("Swap rows 1 and 2, for a pivot. That changes the sign.", _shown("", matrix))
        for row, col in np.argwhere(np.tril(lower, -1)):
            matrix = matrix.copy()
            matrix[row] -= lower[row, col] * matrix[col]
            added = f"Add {written(-lower[row, col])} times row {col + 1} to row {row + 1}"
            yield Step(f"{added}, which keeps the determinant.", _shown("", matrix))
        pivots = " × ".join(map(_factor, np.diag(upper)))
        sign = ", and −1 for the swap" if swaps else ""
        yield Step(f"Now it is a triangle. Multiply its diagonal, {pivots}{sign}.")

    return Deal(
        written(value),
        read=ignoring_label(sized(1)),
        judge=judge,
        task="Find the determinant of A, by row operations.",
        given=[_shown("A", A)],
        form="Give one number, like “-70”.",
        working=working,
    )


@skill("Eigenvalues")
def eigenvalues(dice: Dice) -> Deal:
    def gap(A: Array) -> int:
        """How far apart they are, if they are whole numbers, and otherwise 0."""
        discriminant = max(0, int((A[0, 0] - A[1, 1]) ** 2 + 4 * A[0, 1] * A[1, 0]))
        return isqrt(discriminant) if isqrt(discriminant) ** 2 == discriminant else 0

    A = first(lambda: numbers(dice, (-4, *MEDIUM, 5), 2, 2), gap)
    (a, b), (c, d) = A.tolist()
    values = [(a + d + gap(A)) // 2, (a + d - gap(A)) // 2]
    question = eigenvalues_of(A, values)

    def working() -> Iterator[Step]:
        expanded = f"({written(a)} − λ)({written(d)} − λ) − {_factor(b)}×{_factor(c)}"
        yield Step(f"λ is an eigenvalue when det(A − λI) is 0, and that is {expanded}.")
        terms = f"{-a - d:+}λ {a * d - b * c:+}".replace("+", "+ ").replace("-", "− ")
        yield Step(f"Multiplied out, it is λ² {terms}.")
        total, times = written(a + d), written(a * d - b * c)
        yield Step(f"Its roots are two numbers whose sum is {total} and whose product is {times}.")

    return Deal(
        ", ".join(map(written, values)),
        read=ignoring_label(question.reading),
        judge=question.judge,
        task="Find both eigenvalues of A.",
        given=[_shown("A", A)],
        form="Answer like “3, -1/2”.",
        working=working,
        others="in either order",
    )


@skill("An eigenvector")
def eigenvector(dice: Dice) -> Deal:
    value, [v1, v2] = int(numbers(dice, MEDIUM, 1)[0]), numbers(dice, (-3, *SMALL, 3), 2)

    def roll() -> Array:
        lower, upper = _triangles(dice)
        left = lower[:, :2] @ upper[:2, :2]
        return np.column_stack([left, -left @ [v1, v2]])

    shifted = first(roll, lambda shifted: _is_tidy(shifted, shifted + value * np.eye(3)))
    A = shifted + value * np.eye(3, dtype=int)

    def judge(v: Array) -> Feedback | None:
        if not v.any():
            return slip("Every matrix sends 0 to 0, so 0 does not count as an eigenvector.")
        if (shifted @ v).any():
            return wrong(f"Av is {written(A @ v)}, but {written(value)}v is {written(value * v)}.")
        return None

    def working() -> Iterator[Step]:
        start = ShownMatrix("", read_matrix(shifted), numbered("x", 3))
        sentence = f"Av = λv says (A − λI)v = 0. Here is A − λI, with λ = {written(value)}."
        yield Step(sentence, start)
        yield from elimination(start, None)
        yield Step(f"Set x₃ = 1. The rows then say x₁ = {written(v1)} and x₂ = {written(v2)}.")

    def read(answer: Any) -> Array:
        """All the multiples, as in t(1, 2, 3), stand for one."""
        return sized(3)(
            re.sub(r"^\s*[a-z](?=[(\[])", "", answer) if isinstance(answer, str) else answer
        )

    question = pencil(written([v1, v2, 1]), read, judge)
    return Deal(
        question.solution,
        read=ignoring_label(question.reading),
        judge=question.judge,
        task=f"One eigenvalue of A is {written(value)}. Find an eigenvector for it.",
        given=[_shown("A", A)],
        form="Answer like “(1, -7, 3/7)”.",
        working=working,
        others="or any multiple of it but 0",
    )
