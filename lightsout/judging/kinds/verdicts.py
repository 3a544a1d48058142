"""Questions whose answer is yes or no, with evidence: a vector that does it, or an elimination."""

from collections.abc import Iterator
from dataclasses import replace
from math import lcm
from typing import Any

import numpy as np

from ...algebra.row_operations import null_basis, particular_solution, rank, remainder
from ...notation import Array
from ...notation.answers import verdicts
from ...notation.answers.collisions import read_collision
from ...notation.answers.combinations import Combination, read_combination
from ...notation.answers.operations import Operations, has_operations
from ...notation.answers.spans import read_parametric
from ...notation.exact import written
from ...notation.narration import numbered
from ...notation.typesetting import Verdict
from ...notation.words import space_name
from ..deals import Deal, ShownMatrix, Step
from ..feedback import Feedback, slip, wrong
from .common import Reader, exactly, shown_system, yes_or_no
from .echelon import (
    Elimination,
    column_with_no_pivot,
    missing_pivot,
    no_missing_pivot,
    no_row_of_zeros,
    row_with_no_pivot,
)
from .systems import failed_equation

ANY_OPERATIONS = "or any operations that show it"
TRIED = "One solution is enough: set each free variable to 0. Yours must work for 0 and for 1. "
CONTRADICTION = "a row which says that 0 is some other number"


def consistent(A: Array, b: Array, modulus: int | None) -> Deal:
    x, count = particular_solution(A, b, modulus), A.shape[1]
    work = Elimination(shown_system("[A | b]", np.column_stack([A, b]), count, modulus))

    def judge(answer: Verdict) -> Feedback | None:
        if not answer.claim:
            return work.judge_contradiction(answer.evidence)
        point, directions = answer.evidence
        for x in [point, *(point + direction for direction in directions.values())]:
            if (fault := failed_equation(A, remainder(x, modulus), b, modulus)) is not None:
                return wrong((TRIED if directions else "") + fault.message)
        return None

    read = _short("yes", "a solution", lambda text: read_parametric(text, count, modulus))
    return Deal(
        f"no: {work.operations}" if x is None else f"yes: {written(x)}",
        read=yes_or_no(read, work.read_contradiction, verdicts.SOLVABLE, modulus),
        judge=exactly(judge),
        task=f"Is this system consistent{_modulo(modulus)}? If so, give a solution. If not, give "
        f"row operations that reach {CONTRADICTION}.",
        given=[work.start],
        form=f"Answer like “yes: {_some_vector(count)}” or “no: {work.example}”. {work.form}",
        working=lambda: _solving(work, x),
        others=ANY_OPERATIONS if x is None else "or any other solution",
        modulus=modulus,
    )


def in_span(A: Array, b: Array, modulus: int | None) -> Deal:
    x, count = particular_solution(A, b, modulus), A.shape[1]
    work = Elimination(_as_columns(np.column_stack([A, b]), count, modulus))

    def judge(answer: Verdict) -> Feedback | None:
        if not answer.claim:
            return work.judge_contradiction(answer.evidence)
        total = remainder(A @ answer.evidence.scalars, modulus)
        return wrong(f"That combination is {written(total)}, not b.") if any(total != b) else None

    def working() -> Iterator[Step]:
        yield Step(f"We want scalars with {_general(count)} = b. This is its augmented matrix.")
        yield from _solving(work, x)

    read = _short("yes", "a combination", lambda text: read_combination(text, count, modulus, b))
    return Deal(
        f"no: {work.operations}" if x is None else f"yes: {Combination(x, 'b')}",
        read=yes_or_no(
            read, work.read_contradiction, verdicts.IN_THE_SPAN | verdicts.SOLVABLE, modulus
        ),
        judge=exactly(judge),
        task=f"Is b in the span of {_vectors(count)}{_modulo(modulus)}? If so, give a linear "
        f"combination that makes it. If not, give row operations that reach {CONTRADICTION}.",
        given=[work.start],
        form=f"Answer like “yes: {_some_sum(count, modulus)} = b” or “no: {work.example}”. "
        f"{work.form}",
        working=working,
        others=ANY_OPERATIONS if x is None else "or any other combination that makes b",
        modulus=modulus,
    )


def independent(A: Array, modulus: int | None) -> Deal:
    x, count = _null_vector(A, modulus), A.shape[1]
    work = Elimination(_as_columns(A, count, modulus))

    def judge(answer: Verdict) -> Feedback | None:
        if answer.claim:
            return work.judge(answer.evidence, column_with_no_pivot)
        return _no_relation(A, answer.evidence.scalars, modulus)

    def working() -> Iterator[Step]:
        yield Step(f"We look for scalars, not all 0, with {_general(count)} = 0.")
        yield from work.steps()
        if x is None:
            yield Step("Every column has a pivot, so no scalar is free, and all must be 0.")
        else:
            yield from work.back_substitution(x, numbered("x", count))

    read = _short("no", "a relation", lambda text: read_combination(text, count, modulus))
    return Deal(
        f"yes: {work.operations}" if x is None else f"no: {Combination(x, '0')}",
        read=yes_or_no(work.read, read, verdicts.INDEPENDENT | verdicts.COLUMN_PIVOTS, modulus),
        judge=exactly(judge),
        task=f"Are the columns {_vectors(count)} linearly independent{_modulo(modulus)}? If so, "
        "give row operations that show a pivot in every column. If not, give a dependence "
        "relation: a combination of them that is 0, with not every scalar 0.",
        given=[work.start],
        form=f"Answer like “yes: {work.example}” or “no: {_some_sum(count, modulus)} = 0”. "
        f"{work.form}",
        working=working,
        others=ANY_OPERATIONS if x is None else "or any other relation",
        modulus=modulus,
    )


def basis(A: Array, modulus: int | None) -> Deal:
    independence, (length, count) = independent(A, modulus), A.shape
    work, is_independent = Elimination(_as_columns(A, count, modulus)), not null_basis(A, modulus)

    def read_no(evidence: Any) -> Any:
        if has_operations(evidence):
            return work.read(evidence)
        return read_combination(evidence, count, modulus)

    def judge(answer: Verdict) -> Feedback | None:
        if answer.claim:
            return work.judge(answer.evidence, missing_pivot)
        if isinstance(answer.evidence, Operations):
            return work.judge(answer.evidence, no_missing_pivot)
        return _no_relation(A, answer.evidence.scalars, modulus)

    def working() -> Iterator[Step]:
        yield Step("A basis must be independent, and must span. Try independence first.")
        yield from independence.steps()[:-1]
        if is_independent:
            yield work.reach("the vectors span", "the vectors do not span")

    space = f"all vectors of {length} entries, modulo {modulus}" if modulus else space_name(length)
    are_too_few = is_independent and count < length
    return replace(
        independence,
        solution=f"no: {work.operations}" if are_too_few else independence.solution,
        read=yes_or_no(work.read, read_no, verdicts.A_BASIS | verdicts.ALL_PIVOTS, modulus),
        judge=exactly(judge),
        task=f"Are the columns {_vectors(count)} a basis of {space}? If so, give row operations "
        "that show a pivot in every row and column. If not, give a dependence relation, or row "
        "operations that show a row or a column with no pivot.",
        working=working,
        others="or any other evidence",
    )


def one_to_one(A: Array, modulus: int | None) -> Deal:
    x, count = _null_vector(A, modulus), A.shape[1]
    work = Elimination(shown_system("A", A, count, modulus))

    def judge(answer: Verdict) -> Feedback | None:
        if answer.claim:
            return work.judge(answer.evidence, column_with_no_pivot)
        one, other = [*answer.evidence, np.zeros(count, int)][:2]
        images = [written(remainder(A @ v, modulus)) for v in (one, other)]
        if all(one == other):
            return slip("That holds for every linear map. Find a vector, not 0, that goes to 0.")
        if images[0] != images[1]:
            second = f"but {written(other)} to {images[1]}" if other.any() else "not to 0"
            return wrong(f"T sends {written(one)} to {images[0]}, {second}.")
        return None

    def working() -> Iterator[Step]:
        yield Step("T is one-to-one exactly when Ax = 0 has no solution but 0.")
        yield from work.steps()
        if x is None:
            yield Step("Every column has a pivot, so no variable is free, and x must be 0.")
        else:
            yield from work.back_substitution(x, numbered("x", count))

    read = _short("no", "a vector", lambda text: read_collision(text, count, modulus))
    return Deal(
        f"yes: {work.operations}" if x is None else f"no: {written(x)}",
        read=yes_or_no(work.read, read, verdicts.ONE_TO_ONE | verdicts.COLUMN_PIVOTS, modulus),
        judge=exactly(judge),
        task=f"Is the map T(x) = Ax{_between(A, modulus)} one-to-one? If so, give row operations "
        "that show a pivot in every column. If not, give a vector other than 0 that T sends to 0.",
        given=[work.start],
        form=f"Answer like “yes: {work.example}” or “no: {_some_vector(count)}”. {work.form}",
        working=working,
        others=ANY_OPERATIONS if x is None else "or any other vector of the null space but 0",
        modulus=modulus,
    )


def onto(A: Array, modulus: int | None) -> Deal:
    work = Elimination(shown_system("A", A, A.shape[1], modulus))

    def judge(answer: Verdict) -> Feedback | None:
        return work.judge(answer.evidence, row_with_no_pivot if answer.claim else no_row_of_zeros)

    def working() -> Iterator[Step]:
        yield Step("T is onto exactly when Ax = b has a solution for every b.")
        yield from work.steps()
        yield work.reach("T is onto", "T is not onto")

    return Deal(
        f"{'yes' if rank(A, modulus) == len(A) else 'no'}: {work.operations}",
        read=yes_or_no(work.read, work.read, verdicts.ONTO | verdicts.ROW_PIVOTS, modulus),
        judge=judge,
        task=f"Is the map T(x) = Ax{_between(A, modulus)} onto? Give row operations that show a "
        "pivot in every row if it is, or that reach a row of zeros if it is not.",
        given=[work.start],
        form=f"Answer like “yes: {work.example}”, or the same with no. {work.form}",
        working=working,
        others=ANY_OPERATIONS,
        modulus=modulus,
    )


def _short(word: str, wanted: str, read: Reader) -> Reader:
    """The reader of evidence that is no elimination."""

    def read_short(evidence: Any) -> Any:
        if has_operations(evidence):
            raise ValueError(f"A {word} needs {wanted}, not row operations: finish, and give that.")
        return read(evidence)

    return read_short


def _solving(work: Elimination, x: Array | None) -> Iterator[Step]:
    yield from work.steps()
    if x is None:
        yield Step("A row says that 0 is some other number, which no choice can make true.")
    else:
        yield Step("No row says that 0 is some other number, so solve from the bottom row up.")
        yield from work.back_substitution(x, numbered("x", len(x)))


def _no_relation(A: Array, scalars: Array, modulus: int | None) -> Feedback | None:
    if not np.count_nonzero(scalars):
        return slip(
            "That is the trivial combination, which is always 0. Some scalar must not be 0."
        )
    total = remainder(A @ scalars, modulus)
    return wrong(f"That combination is {written(total)}, not 0.") if any(total) else None


def _null_vector(A: Array, modulus: int | None) -> Array | None:
    """With its fractions cleared."""
    for x in null_basis(A, modulus):
        return np.asarray(x * lcm(*(getattr(entry, "denominator", 1) for entry in x)))
    return None


def _as_columns(cells: Array, count: int, modulus: int | None) -> ShownMatrix:
    return replace(shown_system("", cells, count, modulus), heads=numbered("v", count))


def _vectors(count: int) -> str:
    return " and ".join(", ".join(numbered("v", count)).rsplit(", ", 1))


def _general(count: int) -> str:
    return " + ".join(
        c + v for c, v in zip(numbered("x", count), numbered("v", count), strict=True)
    )


def _some_vector(length: int) -> str:
    return written([7, *[0] * (length - 1)])


def _some_sum(count: int, modulus: int | None) -> str:
    first, sign = ("v1", "+") if modulus == 2 else ("7v1", "-")
    return f"{first} {sign} v{count}" if count > 1 else first


def _modulo(modulus: int | None) -> str:
    return f", modulo {modulus}" if modulus else ""


def _between(A: Array, modulus: int | None) -> str:
    if modulus:
        return f", modulo {modulus},"
    return f", from {space_name(A.shape[1])} to {space_name(len(A))},"
