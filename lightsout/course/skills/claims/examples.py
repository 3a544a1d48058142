"""Give a matrix such that…, or say why none exists."""

from collections.abc import Iterator
from typing import Any

from ....dice import Dice
from ....judging.deals import Deal, skill
from ....judging.feedback import Feedback, wrong
from ....notation.answers.named import Named, read_letter, read_named
from ....notation.answers.numbers import read_matrix
from ....notation.answers.verdicts import NOTHING, YES_OR_NO, has_verdict, read_verdict
from ....notation.exact import written
from ....notation.typesetting import Verdict
from ....notation.words import size_name
from ..dealing import one_of
from .asking import LETTERS, Lettered, blank
from .example_families import FAMILIES

EXISTS = YES_OR_NO | NOTHING | {"possible": True, "impossible": False}


@skill("Give a matrix")
def give_a_matrix(dice: Dice) -> Deal:
    family, exists = one_of(dice, FAMILIES), dice.below(3) > 0
    wanted = family(dice, exists)
    fact, *others = wanted.reasons
    no_obstacle = f"{wanted.crux}. So that does not rule it out."
    reasons = Lettered(dice, [fact.but(no_obstacle) if exists else fact, *others])
    vectors = Named({name: read_matrix(vector)[0] for name, vector in wanted.vectors.items()})
    where = f", where {vectors}" if vectors else ""

    def judge(answer: Named | Verdict) -> Feedback | None:
        if isinstance(answer, Verdict):
            return reasons.fault_in(answer.evidence.words)
        for condition in wanted.conditions:
            holds, words = condition.find(vectors | answer)
            if not holds:
                return wrong(f"For your matrix, {words}.")
        return None

    def working() -> Iterator[str]:
        if not exists:
            yield from reasons.working(f"Here {wanted.crux}. So there is no such matrix.")
            return
        yield f"Could a rule forbid such a matrix? Try this one. {fact.words} Here {no_obstacle}"
        yield f"One exists, so build it. {wanted.recipe} That gives A = {written(wanted.example)}."
        values = vectors | {"A": read_matrix(wanted.example)}
        yield f"Check: {'; '.join(each.find(values).words for each in wanted.conditions)}."

    return Deal(
        written(wanted.example) if exists else f"none: {reasons.right}",
        task=f"Give a real {size_name(wanted.shape)} matrix A such that {wanted.words}{where}.",
        lines=["If there is none, which of these is the reason?", *reasons.lines],
        form=f"Put your own numbers in “{blank({'A': wanted.shape})}”, or answer like “none: B”.",
        read=lambda answer: _read(answer, wanted.shape),
        judge=judge,
        working=working,
        others="or any other such matrix" if exists else "",
    )


def _read(answer: Any, shape: tuple[int, int]) -> Named | Verdict:
    """A matrix keeps its name. A bare one would get a frame on paper, which would tell."""
    is_pair = isinstance(answer, tuple | list) and len(answer) == 2 and has_verdict(answer[0])
    if not (is_pair or has_verdict(answer)):
        return read_named(answer, {"A": shape})
    exists, evidence = read_verdict(answer, EXISTS, None)
    if isinstance(evidence, str) and not evidence:
        needed = "the matrix" if exists else "the letter of its reason"
        raise ValueError(f"That needs {needed}: put it after a colon.")
    if exists:
        return read_named(evidence, {"A": shape})
    return Verdict(False, "none", read_letter(evidence, LETTERS))
