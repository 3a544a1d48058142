"""Determinants that follow from others, with no entries to see."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ...algebra.echelon import Operation, Swap
from ...notation.answers.characters import plain_text
from ...notation.answers.nodes import spelling
from ...notation.answers.numbers import read_number
from ...notation.exact import written, written_sum
from ...notation.words import SUBSCRIPTS
from ..deals import Deal
from ..feedback import Feedback, slip, wrong
from .common import exactly, factor

FORM = "Give one number, like “-70” or “7/9”."
MARKS = {"": 1, "ᵀ": 1, "²": 2, "³": 3, "⁻¹": -1}  # and the power that each gives a determinant


class Effect(NamedTuple):
    """What one part of a question multiplies the determinant by, and why."""

    times: Any
    reason: str
    mistakes: Sequence[Any] = ()  # what it is often taken to multiply by


def of_a_product(size: int, known: Mapping[str, int], scalar: int, factors: Sequence[str]) -> Deal:
    """Each factor is a letter whose determinant is `known`, and one of the `MARKS`.

    >>> of_a_product(3, {"A": 2, "B": 4}, -1, ["Aᵀ", "B⁻¹"]).solution
    '−1/2'
    """
    asked = f"det({written_sum([(scalar, ''.join(factors))])})"
    effects = [_of_a_factor(each, known[each[0]]) for each in factors]
    if scalar != 1:
        power = scalar**size
        reason = (
            f"The scalar {written(scalar)} multiplies each of the {size} rows, so it multiplies "
            f"the determinant by {' × '.join([factor(scalar)] * size)} = {written(power)}."
        )
        mistakes = [scalar, scalar * size, *([-power] if scalar < 0 else [])]
        effects.insert(0, Effect(power, reason, mistakes))
    facts = " and ".join(f"det {letter} = {written(value)}" for letter, value in known.items())
    are = f"are {size}×{size} matrices" if len(known) > 1 else f"is a {size}×{size} matrix"
    return _question(
        f"{' and '.join(known)} {are}, with {facts}. Find {asked}.",
        asked,
        effects,
        "The determinant of a product is the product of the determinants.",
    )


def _of_a_factor(name: str, value: int) -> Effect:
    letter, mark = name[0], name[1:]
    power = MARKS[mark]
    times = Fraction(value) ** power
    rule = {"": "", "ᵀ": f"det {letter} = ", "⁻¹": f"1/det {letter} = "}
    reason = f"det {name} = {rule.get(mark, f'(det {letter}){mark} = ')}{written(times)}."
    mistakes = [Fraction(1, value)] if mark == "ᵀ" else [value, value * power]
    return Effect(times, reason, mistakes if mark else [])


def after_operations(
    size: int, operations: Sequence[Operation], known: int, backwards: bool = False
) -> Deal:
    """They turn A into B. The `known` determinant is A's, or if `backwards` it is B's."""
    given, asked = ("det B", "det A") if backwards else ("det A", "det B")
    effects = [_of_an_operation(each) for each in operations]
    if backwards:
        effects = [_undone(each) for each in reversed(effects)]
    return _question(
        f"These row operations, in order, turn the {size}×{size} matrix A into B. Given that "
        f"{given} = {written(known)}, find {asked}.",
        asked,
        [Effect(known, f"Start from {given} = {written(known)}."), *effects],
        "Go back from B to A, and divide by what each operation multiplied by."
        if backwards
        else "A swap changes the sign, scaling a row scales it, and adding to a row keeps it.",
        [_operation(each) for each in operations],
    )


def _operation(operation: Operation) -> str:
    def row(place: int) -> str:
        return f"R{place + 1}".translate(SUBSCRIPTS)

    if isinstance(operation, Swap):
        return f"swap {row(operation.row)} and {row(operation.other)}"
    places = sorted(range(len(operation.scalars)), key=lambda place: place != operation.row)
    return f"{row(operation.row)} = {written_sum((operation.scalars[i], row(i)) for i in places)}"


def _of_an_operation(operation: Operation) -> Effect:
    name = f"“{_operation(operation)}”"
    if isinstance(operation, Swap):
        return Effect(-1, f"{name} changes the sign.", [1])
    own = int(operation.scalars[operation.row])
    others = [int(c) for place, c in enumerate(operation.scalars) if c and place != operation.row]
    if own == 1:
        reason = f"{name} adds a multiple of another row, which keeps the determinant."
        return Effect(1, reason, others)
    reason = f"{name} multiplies its own row by {written(own)}, and so the determinant too."
    reason += " Adding a multiple of another row then keeps it." if others else ""
    return Effect(own, reason, [1, Fraction(1, own)])


def _undone(effect: Effect) -> Effect:
    times, *mistakes = (Fraction(1) / each for each in (effect.times, *effect.mistakes))
    back = f" To go back, divide by {written(effect.times)}." if effect.times != 1 else ""
    return Effect(times, effect.reason + back, mistakes)


def _question(
    task: str, asked: str, effects: Sequence[Effect], rule: str, lines: Sequence[str] = ()
) -> Deal:
    """Its answer is the product of the effects, of which none is 0."""
    value = math.prod((each.times for each in effects), start=Fraction(1))
    called = rf"det(erminant)?|{re.escape(spelling(plain_text(asked)[0]))}"

    def judge(yours: Any) -> Feedback | None:
        if yours == value:
            return None
        for effect in effects:
            if yours in [value / effect.times * mistake for mistake in effect.mistakes]:
                return slip(f"Check this step. {effect.reason}")
        if yours == -value:
            return slip("Only the sign is wrong. Count the negative factors.")
        return wrong(f"Take one step at a time. {rule}")

    def working() -> Iterator[str]:
        yield rule
        yield from (each.reason for each in effects)
        product = " × ".join(factor(each.times) for each in effects)
        yield f"Together, {asked} = {product} = {written(value)}."

    return Deal(
        written(value),
        read=lambda answer: read_number(answer, called=called),
        judge=exactly(judge),
        task=task,
        lines=lines,
        form=FORM,
        working=working,
    )
