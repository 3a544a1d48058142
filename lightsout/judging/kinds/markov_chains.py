"""The steady state of a Markov chain, whose columns add up to 1."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from ...notation import Array
from ...notation.answers.numbers import read_vector
from ...notation.exact import written
from ..deals import Deal, Step
from ..feedback import Feedback, slip, wrong
from .common import elimination, exactly, shown, shown_system
from .diagonalising import eigenvectors
from .eigenvalues import shifted

STEADY_STATE = "(steady-?(state)?|stationary|equilibrium)(vector|distribution)?"
STATES = "ABC"


def steady_state(M: Array, task: str = "", moves: Sequence[str] = ()) -> Deal:
    """If its `moves` are told in words, M is not shown."""
    size = len(M)
    if M.min() < 0 or any(M.sum(axis=0) != 1):
        raise ValueError(
            "Give a stochastic matrix: no entry is negative, and each column adds up to 1. If its "
            "rows do, put ^T after it."
        )
    cleared = shifted(M, 1) * math.lcm(*(x.denominator for x in M.flat))
    whole, *others = eigenvectors(M, 1)
    if others:
        raise ValueError("That chain has many steady states: give one that has only one.")
    steady = whole / sum(whole)

    def judge(q: Array) -> Feedback | None:
        if not any(q):
            return wrong("Every matrix leaves 0 where it is. A steady state adds up to 1.")
        if any(M @ q != q):
            if len(set(q)) == 1:
                return slip(
                    f"One step turns that into {written(M @ q)}. Equal shares solve Mᵀq = q: what "
                    "leaves a state goes down its column of M, not along its row."
                )
            return wrong(f"That is not steady: one step turns it into {written(M @ q)}.")
        if sum(q) != 1:
            return slip(f"That is steady, but it adds up to {written(sum(q))}. Divide by that.")
        return None

    def working() -> Iterator[Step]:
        if moves:
            sentence = "Each column says where one state's share goes. What does not move stays."
            yield Step(sentence, shown("M", M, None))
        start = shown_system("", cleared, size, None)
        yield Step("Mq = q says (M − I)q = 0. Here is M − I, scaled to clear the fractions.", start)
        yield from elimination(start)
        free = max(place for place, share in enumerate(whole) if share)
        yield Step(
            f"Take {start.heads[free]} = {written(whole[free])}, for whole numbers. That gives "
            f"{written(whole)}. Divide by its total, {written(sum(whole))}."
        )

    order = f", in the order {', '.join(STATES[:size])}" if moves else ""
    example = written([Fraction(1, 13), *[0] * (size - 2), Fraction(12, 13)][:size])
    return Deal(
        written(steady),
        read=lambda answer: read_vector(answer, size, called=STEADY_STATE, allowed=["PERCENT"]),
        judge=exactly(judge),
        task=task or "Find the steady state of the Markov chain with this stochastic matrix.",
        lines=moves,
        given=[] if moves else [shown("M", M, None)],
        form=f"Give fractions that add up to 1{order}, like “{example}”.",
        working=working,
    )


def moves_in_words(M: Array) -> list[str]:
    """A sentence for each column. Its entries must be whole percentages.

    >>> from ...notation.answers.numbers import read_matrix
    >>> moves_in_words(read_matrix("1 1/4; 0 3/4"))
    ['Of those at A, none move.', 'Of those at B, 25% move to A, and the rest stay.']
    """
    lines = []
    for state, column in zip(STATES, M.T, strict=False):
        shares = dict(zip(STATES, column, strict=False))
        moves = [f"{100 * x}% move to {to}" for to, x in shares.items() if x and to != state]
        rest = ", and the rest stay" if moves and shares[state] else ""
        lines.append(f"Of those at {state}, {' and '.join(moves) or 'none move'}{rest}.")
    return lines
