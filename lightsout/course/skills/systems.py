"""Skills in solving equations modulo 2 and 3."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ...algebra.row_operations import null_basis, particular_solution, reduced
from ...dice import Dice
from ...judging.deals import Deal, ShownMatrix, Step, skill
from ...judging.feedback import Feedback, wrong
from ...judging.kinds.asking import ask
from ...judging.kinds.common import elimination, shown_system, yes_or_no
from ...judging.kinds.systems import failed_equation
from ...judging.questions import no_witness
from ...notation import Array
from ...notation.answers.choices import read_choice
from ...notation.answers.numbers import read_vector
from ...notation.answers.verdicts import SOLVABLE, read_count
from ...notation.narration import numbered
from ...notation.typesetting import Verdict
from ...notation.words import digits, plural
from .dealing import binary_matrix, chosen, first, numbers, ones, recorded, work

ROWS = ("r", "row", "equation", "eq")


@skill("Row reduction")
def row_reduction(dice: Dice) -> Deal:
    question = ask("reduced_form", binary_matrix(dice, 4, 6, 4, range(6, 8)), modulus=2)
    return replace(question, form="Give its rows, like “101101 / 011000 / 000011 / 000000”.")


def _right_side(dice: Dice, A: Array, solvable: bool) -> Array:
    """For a matrix whose rows have at most one relation, which an impossible b must break."""
    relations = null_basis(A.T, 2)
    return first(
        lambda: ones(dice, 2 + dice.below(2), len(A)),
        lambda b: all(w @ b % 2 == 0 for w in relations) == solvable,
    )


@skill("Counting solutions")
def counting(dice: Dice) -> Deal:
    unknowns, solvable = 5 + dice.below(2), dice.below(3) > 0
    rank = 3 + dice.below(2) if solvable else 3
    A = binary_matrix(dice, 4, unknowns, rank, range(5, 8))
    b, names = _right_side(dice, A, solvable), numbered("x", unknowns)
    shown = shown_system("[A | b]", np.column_stack([A, b]), unknowns, 2)
    count = 2 ** (unknowns - rank) if solvable else 0
    x = particular_solution(A, b, 2)
    evidence = digits(x) if x is not None else chosen("1234", null_basis(A.T, 2)[0])
    free = ", ".join(np.delete(names, reduced(A, 2)[1]))
    reason = f"Elimination leaves {free} free, and each free variable doubles the count."

    def read(answer: Any) -> Verdict:
        claimed, rest = read_count(answer, 2)
        if claimed is None or (isinstance(rest, str) and not rest):
            raise ValueError("Give the number of solutions, then a colon, and then your evidence.")
        if claimed:
            return Verdict(claimed, plural(claimed, "solution"), read_vector(rest, unknowns, 2))
        rows = [f"row {number}" for number in "1234"]
        return Verdict(0, "no solution", read_choice(rest, rows, ROWS, "0+=1"))

    def judge(answer: Verdict) -> Feedback | None:
        if not answer.claim:
            odd, even = "Those rows do not add up to 0 = 1: {} is left.", "They add up to 0 = 0."
            return no_witness(A, b, answer.evidence.vector, names, odd, even)
        fault = failed_equation(A, answer.evidence, b, 2)
        if fault is None and answer.claim != count:
            return wrong(f"That is a solution, but the count is not {answer.claim}. {reason}")
        return fault

    def working() -> Iterator[Step]:
        yield from elimination(shown) if solvable else recorded(shown)
        if solvable:
            yield Step(
                f"No row says 0 = 1. {reason} Set the free ones to 0, and read off the rest."
            )
        else:
            yield Step(f"The last row says 0 = 1, and its record says that it is rows {evidence}.")

    return Deal(
        f"{count}: {evidence}",
        read=read,
        judge=judge,
        task="How many solutions has this system, modulo 2? As evidence, give one solution or, if "
        "there is none, the rows that add up to 0 = 1.",
        given=[shown],
        form=f"Answer like “16: {'101101'[:unknowns]}” or “0: rows 1 + 3”.",
        working=working,
        others="or that count with any other solution" if solvable else "",
    )


@skill("A system modulo 3")
def three_colours(dice: Dice) -> Deal:
    A = first(lambda: numbers(dice, range(3), 3, 3), lambda A: work(A, 3) in [(3, 4), (3, 5)])
    x = first(lambda: numbers(dice, range(3), 3), np.any)
    return replace(
        ask("solutions", A, b=A @ x % 3, modulus=3),
        task="Solve this system modulo 3, where 2 + 1 = 0 and 2 × 2 = 1.",
        form="Give x₁, x₂ and x₃, like “(0, 0, 0)”.",
    )


@skill("A solution or a witness")
def witness(dice: Dice) -> Deal:
    buttons, lights = [f"B{n}" for n in "1234"], [f"L{n}" for n in "12345"]
    A, solvable = binary_matrix(dice, 5, 4, 4, range(7, 10)), bool(dice.below(2))
    b = _right_side(dice, A, solvable)
    shown = ShownMatrix("[A | b]", np.column_stack([A, b]), buttons, lights, modulus=2)
    x = particular_solution(A, b, 2)
    evidence = chosen(lights, null_basis(A.T, 2)[0]) if x is None else chosen(buttons, x)

    def judge(answer: Verdict) -> Feedback | None:
        vector = answer.evidence.vector
        if answer.claim:
            left = chosen(lights, (A @ vector + b) % 2, ", ")
            return wrong(f"Those presses leave {left} lit.") if left else None
        odd = "{} flips an odd number of your lights."
        even = "That is a parity check, but this board passes it."
        return no_witness(A, b, vector, buttons, odd, even)

    def working() -> Iterator[Step]:
        yield from recorded(shown)
        if solvable:
            yield Step("The last row says 0 = 0. The others say which buttons to press.")
        else:
            yield Step("The last row says 0 = 1, and its record names the lights of a witness.")

    return Deal(
        f"{'yes' if solvable else 'no'}: {evidence}",
        read=yes_or_no(
            partial(read_choice, names=buttons, nouns=("b", "button", "col", "column"), total="b"),
            partial(read_choice, names=lights, nouns=("l", "light", *ROWS), total="0+=1"),
            SOLVABLE,
            modulus=2,
        ),
        judge=judge,
        task="Each column shows which lights a button flips, and b shows which are on. Can they "
        "all be put out? If so, name the buttons. If not, name a witness: lights of which an odd "
        "number are on, but every button flips an even number.",
        given=[shown],
        form="Answer like “yes: B1 + B3” or “no: L2 + L5”.",
        working=working,
    )
