"""Building a proof from shuffled lines, some of which are faulty."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from ...dice import Dice
from ...notation.answers.orders import read_order
from ..deals import Deal
from ..feedback import Feedback, wrong
from .common import with_and


class Line(NamedTuple):
    """It `needs` the lines, counted from 1, that bring in its letters or the facts that it uses.

    Any order that respects those passes, so a line must read well wherever they allow it.
    """

    words: str
    needs: Sequence[int] = ()


class Fault(NamedTuple):
    """A line that no proof could use. Its `flaw` goes on from "Line (C)"."""

    words: str
    flaw: str


class Theorem(NamedTuple):
    statement: str
    proof: Sequence[Line]  # the last rests on all the others
    faults: Sequence[Fault]


def shuffled(theorem: Theorem, dice: Dice) -> Deal:
    lines: list[Line | Fault] = [*theorem.proof, *theorem.faults]
    alphabet = ascii_uppercase[: len(lines)]
    letters = [alphabet[place] for place in dice.choose(len(lines), len(lines))]
    lettered, proof = dict(zip(letters, lines, strict=True)), letters[: len(theorem.proof)]

    def judge(order: Sequence[str]) -> Feedback | None:
        for place, letter in enumerate(order):
            if isinstance(line := lettered[letter], Fault):
                return wrong(f"Line ({letter}) {line.flaw}")
            for need in (proof[number - 1] for number in line.needs):
                if need not in order[:place]:
                    where = "comes later" if need in order else "is left out"
                    return wrong(
                        f"Line ({letter}) needs line ({need}) first, but that {where}: "
                        f"“{lettered[need].words}”"
                    )
        if len(order) < len(proof):
            return wrong("Right so far, but unfinished: you have not reached the conclusion.")
        return None

    def working() -> Iterator[str]:
        yield from (f"({letter}) {lettered[letter].words}" for letter in proof)
        for letter, line in sorted(lettered.items()):
            if isinstance(line, Fault):
                yield f"Leave out line ({letter}). It {line.flaw}"

    return Deal(
        ", ".join(proof),
        read=lambda answer: read_order(answer, alphabet),
        judge=judge,
        task=f"{theorem.statement} Write your own proof on paper first. Then find the "
        f"{len(proof)} lines below that make a proof. Order them so that no symbol is used "
        "before it is introduced, and no fact before it is shown.",
        lines=[f"({letter}) {lettered[letter].words}" for letter in alphabet],
        form=f"Choose from A to {alphabet[-1]}, and list your letters like “C, A, F, B”.",
        working=working,
        others=_other_orders(theorem.proof, proof),
    )


def _other_orders(lines: Sequence[Line], letters: Sequence[str]) -> str:
    if all(number in line.needs for number, line in enumerate(lines[1:], 1)):
        return ""
    rules = (
        f"{letter} after {with_and(letters[number - 1] for number in line.needs)}"
        for letter, line in zip(letters, lines, strict=True)
        if line.needs
    )
    return f"or any order with {'; '.join(rules)}"
