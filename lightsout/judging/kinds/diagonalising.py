"""Diagonalise a matrix over the real numbers, or show that it cannot be done."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...algebra.eigenvalues import eigenvalues as roots_of
from ...algebra.gram_schmidt import tidied
from ...algebra.row_operations import null_basis, rank
from ...algebra.surds import is_real
from ...notation import Array
from ...notation.answers.diagonal_forms import NONE_REAL, Shortage, read_diagonalisable
from ...notation.answers.named import Named
from ...notation.answers.number_lists import largest_first
from ...notation.exact import written, written_sum
from ...notation.typesetting import Verdict
from ...notation.words import SUPERSCRIPTS, plural
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import exactly, shown, shown_system
from .eigenvalue_rules import stretch
from .eigenvalues import EIGENSPACE, eigenspace_judge, eigenvalues, shifted
from .subspaces import basis_reader, listed, null_vectors


def diagonalise(A: Array, *, tells_polynomial: bool = False, needs_D: bool = True) -> Deal:
    size, roots = len(A), roots_of(A, None)
    real = [root for root in roots.exact if is_real(root)]
    if roots.approximate:
        raise ValueError("Square roots do not give its eigenvalues: give a simpler matrix.")
    if 0 < len(real) < size:
        raise ValueError("Give a matrix whose eigenvalues are all real, or none of them real.")
    times = Counter(largest_first(real)[::-1])
    # The eigenvalue that repeats comes first, since only it can be short of eigenvectors.
    bases = {value: eigenvectors(A, value) for value, _ in times.most_common()}
    short = next((value for value in bases if len(bases[value]) < times[value]), None)

    if not times:
        solution, others = f"no: {NONE_REAL}", ""
    elif short is not None:
        solution = f"no: λ = {written(short)}, basis {listed(bases[short], None)}"
        others = "or any other basis of that eigenspace"
    else:
        P = np.column_stack([v for basis in bases.values() for v in basis])
        D = np.diag([value for value in bases for _ in bases[value]])
        solution = f"yes: {Named(P=P, D=D)}"
        others = "or any basis of eigenvectors, with D in the same order"

    def judge(answer: Verdict) -> Feedback | None:
        if answer.claim:
            return _fault_in_matrices(A, answer.evidence["P"], answer.evidence.get("D"))
        if answer.evidence is not None:
            return _fault_in_shortage(A, answer.evidence, times)
        return wrong("A does have a real eigenvalue: det(A − λI) has a root.") if times else None

    def working() -> Iterator[Step]:
        if tells_polynomial:
            yield Step("Each factor of the polynomial is 0 at one eigenvalue.")
        else:
            yield from eigenvalues(A, None).steps()[:-1]
        if not times:
            yield Step("No root is real, so there is no real eigenvector to put in P.")
            return
        for value, basis in bases.items():
            yield from _finding_eigenvectors(A, value, times[value], basis)
            if value == short:
                yield Step("That is too few, so no basis is made of eigenvectors.")
                return
        yield Step(
            f"These {size} eigenvectors are the columns of P. Their eigenvalues go down the "
            "diagonal of D, in the same order."
        )

    told = f" Its characteristic polynomial is {_factored(times)}." if tells_polynomial else ""
    identity, unit = np.eye(size, dtype=int), written(np.eye(size, dtype=int)[0])
    read_basis = basis_reader(size, None, EIGENSPACE)
    return Deal(
        solution,
        read=lambda answer: read_diagonalisable(answer, size, read_basis, needs_D),
        judge=exactly(judge),
        task=f"Is A diagonalisable over the real numbers?{told} If so, give an invertible P and a "
        "diagonal D with A = PDP⁻¹. If not, give an eigenvalue whose eigenspace is too small, and "
        "a basis of that eigenspace, or say that no eigenvalue is real.",
        given=[shown("A", A, None)],
        form=f"Answer like “yes: P = {written(identity)}, D = diag{written(range(10, 10 + size))}”"
        f", “no: λ = 10, basis {unit}” or “no: {NONE_REAL}”.",
        working=working,
        others=others,
    )


def eigenvectors(A: Array, value: Any) -> list[Array]:
    """A basis of the eigenspace, with its fractions cleared."""
    return [tidied(v) for v in null_basis(shifted(A, value), None)]


def _factored(times: Counter[Any]) -> str:
    """det(A − λI)."""
    return "".join(
        f"({written_sum([(value, ''), (-1, 'λ')])})"
        + (str(count).translate(SUPERSCRIPTS) if count > 1 else "")
        for value, count in times.items()
    )


def _finding_eigenvectors(A: Array, value: Any, times: int, basis: list[Array]) -> Iterator[Step]:
    start = shown_system("", shifted(A, value), len(A), None)
    yield Step(f"λ = {written(value)} has algebraic multiplicity {times}. Reduce A − λI.", start)
    yield from null_vectors(start, null_basis(start.cells, None))
    yield Step(
        f"So its geometric multiplicity is {len(basis)}. In whole numbers, a basis of its "
        f"eigenspace is {listed(basis, None)}."
    )


def fault_in_columns(A: Array, P: Array) -> Feedback | None:
    """Each should be an eigenvector."""
    for number, v in enumerate(P.T, 1):
        if stretch(A, v) is None:
            if all(stretch(A, row) is not None for row in P):
                return slip("Your rows are eigenvectors. They should be the columns.")
            fault = f"A sends it to {written(A @ v)}" if any(v) else "no eigenvector is 0"
            return wrong(f"Your column {number}, {written(v)}, is not an eigenvector: {fault}.")
    return None


def _fault_in_matrices(A: Array, P: Array, D: Array | None) -> Feedback | None:
    if (fault := fault_in_columns(A, P)) is not None:
        return fault
    values = [stretch(A, v) for v in P.T]
    if not all(map(is_real, values)):
        return wrong("That uses complex eigenvalues, but the question is over the real numbers.")
    if rank(P, None) < len(P):
        reason = "Both columns lie on one line" if len(P) == 2 else "Your columns are dependent"
        return wrong(f"{reason}, so P has no inverse. It needs {len(P)} independent eigenvectors.")
    return None if D is None else fault_in_diagonal(D, values, "P")


def fault_in_diagonal(D: Array, values: list[Any], name: str) -> Feedback | None:
    """The matrix of this `name` has right columns, whose eigenvalues are these."""
    if np.count_nonzero(D - np.diag(D.diagonal())):
        return wrong(f"{name} is right, but D must have only 0s off its diagonal.")
    for number, (given, value) in enumerate(zip(D.diagonal(), values, strict=True), 1):
        if given != value:
            if Counter(D.diagonal()) == Counter(values):
                return slip(
                    f"D has the eigenvalues, but not in the order of the columns of {name}."
                )
            return wrong(
                f"{name} is right. But A multiplies its column {number} by {written(value)}, and D "
                f"has {written(given)} in that place."
            )
    return None


def _fault_in_shortage(A: Array, shortage: Shortage, times: Counter[Any]) -> Feedback | None:
    value, basis, claimed = shortage
    if value not in times:
        return wrong(f"{written(value)} is not an eigenvalue: A − λI has a pivot in every column.")
    if (fault := eigenspace_judge(A, value, eigenvectors(A, value))(basis)) is not None:
        return Feedback(fault.status, fault.message)
    if claimed not in (None, times[value]):
        return wrong(f"That basis is right, but the algebraic multiplicity is not {claimed}.")
    if len(basis) == times[value]:
        return wrong(
            f"That basis is right, but it is not too small: it has {plural(len(basis), 'vector')}, "
            f"and the algebraic multiplicity of {written(value)} is {times[value]}."
        )
    return None
