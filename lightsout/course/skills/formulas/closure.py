"""Is this set a subspace? A yes needs vectors that span it, and a no needs a way out of it."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from ....algebra.row_operations import particular_solution
from ....judging.deals import Deal, Step
from ....judging.feedback import Feedback, slip, wrong
from ....judging.kinds.common import exactly, yes_or_no
from ....notation import Array
from ....notation.answers.members import Escape, read_escape, read_spanning_list, without_remarks
from ....notation.answers.unworked import Term, total
from ....notation.answers.verdicts import A_SUBSPACE
from ....notation.exact import written
from ....notation.typesetting import Verdict
from ....notation.words import space_name
from .sets import Form, Solutions, listed, small_vectors

Subset = Solutions | Form


def ask_if_subspace(description: str, length: int) -> Deal:
    """The set is given by conditions on x, y and z, joined by "and", or by a form in brackets.

    >>> sets = ["x = 2y", "xy = 0", "x ≥ 0 and y ≥ 0", "(t, t + 1)"]
    >>> [ask_if_subspace(each, 2).solution for each in sets]
    ['yes: (2, 1)', 'no: (1, 0) + (0, 1)', 'no: −1 * (1, 0)', 'no: 0']
    """
    H = Form(description, length) if "," in description else Solutions(description, length)
    escape = Escape([]) if H.spanning is not None else _way_out(H)
    read = yes_or_no(
        lambda text: read_spanning_list(text, length),
        lambda text: read_escape(text, length),
        A_SUBSPACE,
    )

    def judge(answer: Verdict) -> Feedback | None:
        if answer.claim:
            return _not_its_span(H, answer.evidence, escape)
        return _no_way_out(H, answer.evidence)

    if H.spanning is None:
        solution, others = f"no: {_typed(escape)}", "or any sum or multiple that leaves the set"
    else:
        solution = f"yes: {listed(H.spanning or small_vectors(length)[:1])}"
        others = "or any other vectors with the same span"
    u, v = (written(vector[:length]) for vector in ([7, 1, 0], [5, 8, 1]))
    space = space_name(length)
    return Deal(
        solution,
        read=lambda answer: read(without_remarks(answer)),
        judge=exactly(judge),
        task=f"H is the set of {H.words}. Is H a subspace of {space}? If so, give vectors whose "
        "span is H. If not, show that it lacks 0, or give two members whose sum is not in H, or "
        "a multiple of a member that is not in H.",
        form=f"Answer like “yes: {u}, {v}”, “no: 0”, “no: {u} + {v}” or “no: 3 * {u}”.",
        working=lambda: _why_not(H, escape) if H.spanning is None else H.why_spanned(),
        others=others,
    )


def _typed(escape: Escape) -> str:
    if len(escape.terms) != 1:
        return str(escape)
    return " * ".join(map(written, escape.terms[0]))


def _way_out(H: Subset) -> Escape:
    zero, *others = small_vectors(H.length)
    if not H.tried(zero)[0]:
        return Escape([])
    members: list[Array] = []
    for new in (vector for vector in others if H.tried(vector)[0]):
        sums = ([Term(1, old), Term(1, new)] for old in members)
        for terms in ([Term(-1, new)], [Term(2, new)], *sums):
            if not H.tried(total(terms))[0]:
                return Escape(terms)
        members.append(new)
    raise ValueError(f"Small numbers do not settle the set of {H.words}: choose a plainer one.")


def _said(H: Subset, vector: Array) -> str:
    is_member, reason = H.tried(vector)
    return f"{written(vector)} is {'in' if is_member else 'not in'} H: {reason}."


def _why_not(H: Subset, escape: Escape) -> Iterator[Step]:
    yield from H.about_zero()
    yield Step(_said(H, small_vectors(H.length)[0]))
    if not escape.terms:
        return
    yield Step(
        "That settles nothing. But H is not given by linear equations, so try some small members, "
        "with their sums and multiples."
    )
    yield from (Step(_said(H, vector)) for _, vector in escape.terms)
    noun, rule = ("Their sum", "addition")
    if len(escape.terms) == 1:
        noun, rule = "Its multiple", "scalar multiplication"
    outside = _said(H, total(escape.terms))
    yield Step(f"{noun} {_typed(escape)} = {outside} So H is not closed under {rule}.")


def _no_way_out(H: Subset, escape: Escape) -> Feedback | None:
    for _, vector in escape.terms:
        if not H.tried(vector)[0]:
            return slip(f"Start from members of H. {_said(H, vector)}")
    end = total(escape.terms) if escape.terms else small_vectors(H.length)[0]
    if H.tried(end)[0]:
        return wrong(f"That does not leave the set. {_said(H, end)}")
    return None


def _not_its_span(H: Subset, vectors: Sequence[Array], escape: Escape) -> Feedback | None:
    for vector in vectors:
        if not H.tried(vector)[0]:
            return wrong(f"Your vector {_said(H, vector)}")
    multiples = [scalar * vector for scalar in (0, -1, 2) for vector in vectors]
    for vector in [*multiples, *(u + v for u, v in combinations(vectors, 2))]:
        if not H.tried(vector)[0]:
            return wrong(f"Your vectors span too much. {_said(H, vector)}")
    for member in H.spanning or [vector for _, vector in escape.terms]:
        if particular_solution(np.column_stack(vectors), member, None) is None:
            return wrong(f"Your vectors span too little. {_said(H, member)} They cannot make it.")
    if escape.terms:
        return wrong(f"Your vectors span too much. {_said(H, total(escape.terms))}")
    return None
