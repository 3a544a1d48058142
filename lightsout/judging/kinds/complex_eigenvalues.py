"""The two complex eigenvalues of a real 2×2 matrix, with an eigenvector."""

from collections.abc import Iterator

import numpy as np

from ...algebra import eigenvalues as algebra
from ...notation import Array
from ...notation.answers.eigenpairs import ValuesAndVector, read_values_and_vector
from ...notation.answers.number_lists import largest_first
from ...notation.exact import written
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import exactly, factor
from .eigenvalues import eigenvalues


def complex_eigenvalues(A: Array) -> Deal:
    value, conjugate = largest_first(algebra.eigenvalues(A, None).exact)
    only_values = eigenvalues(A, None)
    row = np.array([A[0, 0] - value, A[0, 1]])
    vector = np.array([-row[1], row[0]])

    def judge(answer: ValuesAndVector) -> Feedback | None:
        assert only_values.judge is not None
        if (fault := only_values.judge(answer.values)) is not None:
            return fault
        v = answer.vector
        if not any(v):
            return wrong("The eigenvalues are right, but 0 is never an eigenvector.")
        if all(A @ v == v * conjugate):
            return slip(
                f"That eigenvector belongs to {written(conjugate)}. Change the sign of each i."
            )
        if any(A @ v != v * value):
            return wrong(
                f"The eigenvalues are right. But A sends your vector to {written(A @ v)}, and "
                f"{factor(value)} times it is {written(v * value)}."
            )
        return None

    def working() -> Iterator[Step]:
        yield from only_values.steps()[:-1]
        yield Step(f"That is {written(value)} and {written(conjugate)}.")
        yield Step(f"With λ = {written(value)}, the first row of A − λI is {written(row)}.")
        yield Step(
            "The second row is a multiple of it. A row (p, q) sends (−q, p) to 0, so take "
            f"v = {written(vector)}."
        )

    return Deal(
        f"λ = {written(value)}, {written(conjugate)}; v = {written(vector)}",
        read=lambda answer: read_values_and_vector(answer, 2),
        judge=exactly(judge),
        task="Find the complex eigenvalues of A, and an eigenvector for the one whose imaginary "
        "part is positive.",
        given=only_values.given,
        form="Answer like “λ = 7 + 8i, 7 - 8i; v = (9, 1 - 6i)”.",
        others="or any non-zero complex multiple of v",
        working=working,
    )
