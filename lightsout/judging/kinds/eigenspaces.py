"""Whether a number is an eigenvalue. The evidence is its eigenspace, or an elimination."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...algebra.row_operations import null_basis
from ...notation import Array
from ...notation.answers.operations import has_operations
from ...notation.answers.verdicts import AN_EIGENVALUE, COLUMN_PIVOTS, NOTHING, has_verdict
from ...notation.exact import written, written_sum
from ...notation.typesetting import Verdict
from ..deals import Deal, Step
from ..feedback import Feedback
from .common import Reader, shown, shown_system, yes_or_no
from .echelon import Elimination, column_with_no_pivot
from .eigenvalues import EIGENSPACE, eigenspace_judge, shifted
from .subspaces import basis_reader, listed, null_vectors, other_bases
from .verdicts import ANY_OPERATIONS

# A pivot in every column of A − λI is a no.
MEANINGS = AN_EIGENVALUE | NOTHING | {words: not holds for words, holds in COLUMN_PIVOTS.items()}


def is_eigenvalue(A: Array, value: Any) -> Deal:
    size, name = len(A), written_sum([(1, "A"), (-value, "I")])
    work = Elimination(shown_system("", shifted(A, value), size, None))
    basis = null_basis(work.start.cells, None)
    judge_basis = eigenspace_judge(A, value, basis)

    def judge(answer: Verdict) -> Feedback | None:
        if not answer.claim:
            return work.judge(answer.evidence, column_with_no_pivot)
        return judge_basis(answer.evidence)

    def working() -> Iterator[Step]:
        change = f"add {written(-value)} to" if value < 0 else f"subtract {written(value)} from"
        yield Step(
            f"Av = λv says (A − λI)v = 0. With λ = {written(value)}, {change} each entry on "
            "the diagonal.",
            work.start,
        )
        if basis:
            yield from null_vectors(work.start, basis)
            yield Step(
                f"So {written(value)} is an eigenvalue, and its eigenspace has dimension "
                f"{len(basis)}."
            )
        else:
            yield from work.steps()
            yield Step("Every column has a pivot, so v must be 0, which is no eigenvector.")

    example = listed(list(np.eye(size, dtype=int)[:2]), None)
    return Deal(
        f"yes: {listed(basis, None)}" if basis else f"no: {work.operations}",
        read=_reader(value, basis_reader(size, None, EIGENSPACE, eigenvalue=value), work.read),
        judge=judge,
        task=f"Is {written(value)} an eigenvalue of A? If so, find a basis of its eigenspace. If "
        f"not, give row operations on {name} that show a pivot in every column.",
        given=[shown("A", A, None)],
        form=f"Answer like “yes: {example}”, with as many vectors as you need, or “no: "
        f"{work.example}”. To swap, write swap R1 R2. If no operation is needed, say unchanged.",
        working=working,
        others=other_bases(len(basis)) if basis else ANY_OPERATIONS,
    )


def _reader(value: Any, read_basis: Reader, read_operations: Reader) -> Reader:
    """A basis by itself says yes."""

    def read_yes(evidence: Any) -> Any:
        if has_operations(evidence):
            raise ValueError("A yes needs a basis, not row operations: finish, and give that.")
        if has_verdict(evidence) or isinstance(basis := read_basis(evidence), Verdict):
            raise ValueError(
                f"Is {written(value)} an eigenvalue or not? Start with just yes or no."
            )
        return basis

    subject = rf"λ|(λ=)?{re.escape(written(value).replace('−', '-'))}"
    read_verdict = yes_or_no(read_yes, read_operations, MEANINGS, called=subject)

    def read(answer: Any) -> Any:
        first = answer[0] if isinstance(answer, list | tuple) and answer else answer
        if has_verdict(first) or has_operations(answer):
            return read_verdict(answer)
        return Verdict(True, "yes", read_yes(answer))

    return read
