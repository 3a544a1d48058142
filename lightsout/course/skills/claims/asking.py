"""True or false: a true claim needs its reason, and a false one a counterexample."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ....dice import Dice
from ....judging.deals import Deal
from ....judging.feedback import Feedback, wrong
from ....notation.answers.named import Named, Shapes, read_letter, read_named
from ....notation.answers.verdicts import YES_OR_NO, read_verdict
from ....notation.typesetting import Verdict
from ..dealing import one_of
from .conditions import Condition
from .reasons import Reason

LETTERS = "ABCD"


@dataclass(frozen=True)
class Claim:
    """It is true if it has a `proof`, and then its first reason is the right one."""

    statement: str
    sizes: str  # of what a counterexample consists of, as in "A 2×3, b 2"
    hypotheses: Sequence[Condition]
    conclusion: Condition
    reasons: Sequence[Reason]
    proof: str = ""
    counterexample: str = ""

    @property
    def shapes(self) -> Shapes:
        pairs = (each.split() for each in self.sizes.split(", "))
        return {name: tuple(map(int, size.split("×"))) for name, size in pairs}

    def fault_in(self, example: Named) -> Feedback | None:
        """Why this is no counterexample."""
        for hypothesis in self.hypotheses:
            holds, words = hypothesis.find(example)
            if not holds:
                return wrong(f"A counterexample must meet the claim's “if”, but in yours {words}.")
        holds, words = self.conclusion.find(example)
        return wrong(f"The claim's “then” holds for your example: {words}.") if holds else None


class Lettered(dict[str, Reason]):
    """Reasons, shuffled. The one that has no flaw, if any, is right."""

    def __init__(self, dice: Dice, reasons: Sequence[Reason]) -> None:
        order = dice.choose(len(LETTERS), len(LETTERS))
        super().__init__(zip(LETTERS, [reasons[place] for place in order], strict=True))

    @property
    def lines(self) -> list[str]:
        return [f"({letter}) {reason.words}" for letter, reason in self.items()]

    @property
    def right(self) -> str:
        return next(letter for letter, reason in self.items() if not reason.flaw)

    def fault_in(self, letter: str) -> Feedback | None:
        flaw = self[letter].flaw
        return wrong(f"Reason ({letter}) {flaw}") if flaw else None

    def working(self, proof: str) -> Iterator[str]:
        yield f"Reason ({self.right}) is right. {self[self.right].words}"
        yield proof
        yield from (f"Reason ({letter}) {each.flaw}" for letter, each in self.items() if each.flaw)


def blank(shapes: Shapes) -> Named:
    """For the form to show. It is never a right answer."""
    return Named({name: np.zeros(shape, int) for name, shape in shapes.items()})


def deal_a_claim(dice: Dice, bank: Sequence[Claim]) -> Deal:
    claim = one_of(dice, bank)
    reasons = Lettered(dice, claim.reasons)

    def judge(answer: Verdict) -> Feedback | None:
        if answer.claim:
            return reasons.fault_in(answer.evidence.words)
        return claim.fault_in(answer.evidence)

    return Deal(
        f"true: {reasons.right}" if claim.proof else f"false: {claim.counterexample}",
        task=f"True or false, for real numbers? {claim.statement}",
        lines=["If it is true, which of these is the reason?", *reasons.lines],
        form=(
            "Answer like “true: B”. Or give a counterexample, with your own numbers in "
            f"“false: {blank(claim.shapes)}”."
        ),
        read=lambda answer: _read(answer, claim.shapes),
        judge=judge,
        working=lambda: reasons.working(claim.proof) if claim.proof else _refutation(claim),
        others="" if claim.proof else "or any other counterexample",
    )


def _read(answer: Any, shapes: Shapes) -> Verdict:
    is_true, evidence = read_verdict(answer, YES_OR_NO, None)
    if is_true is None:
        raise ValueError("Start with true or false, then a colon, and then your evidence.")
    if isinstance(evidence, str) and not evidence:
        needed = "the letter of its reason" if is_true else "a counterexample"
        raise ValueError(f"That needs {needed}: put it after a colon.")
    if is_true:
        return Verdict(True, "true", read_letter(evidence, LETTERS))
    return Verdict(False, "false", read_named(evidence, shapes))


def _refutation(claim: Claim) -> Iterator[str]:
    example = read_named(claim.counterexample, claim.shapes)
    yield f"The tempting reason is: “{claim.reasons[0].words}” It {claim.reasons[0].flaw}"
    yield f"Look for small numbers that meet the “if” and break the “then”. Try {example}."
    if found := [each.find(example).words for each in claim.hypotheses]:
        yield f"The “if” is met: {'; '.join(found)}."
    yield f"But the “then” fails: {claim.conclusion.find(example).words}."
