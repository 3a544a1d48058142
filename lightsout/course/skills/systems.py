"""Skills in solving equations modulo 2 and 3."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...algebra.row_operations import null_basis, reduced, steps
from ...dice import Dice
from ...judging.deals import Deal, ShownMatrix, Step, skill
from ...judging.feedback import Feedback, slip, wrong
from ...notation import Array
from ...notation.narration import numbered
from ...notation.rationals import written
from ...notation.words import digits
from .dealing import binary_matrix, chosen, elimination, first, numbers, ones, recorded, work
from .reading import first_word, rows_of, some_of, vector_of, verdict


def in_rows(matrix: Any) -> str:
    return " / ".join(map(digits, matrix))


def failed_equation(A: Array, x: Array, b: Any, modulus: int = 2) -> Feedback | None:
    left, right = A @ x % modulus, np.broadcast_to(b, len(A))
    for row in np.flatnonzero(left != right):
        return wrong(
            f"With x = {written(x)}, the left side of equation {row + 1} is {left[row]}, "
            f"not {right[row]}."
        )
    return None


def unreduced(given: Array, answer: Array) -> Feedback | None:
    """A judge of the reduced form. Its rows of zeros may be left out."""
    sides = [
        (given, "the given matrix", answer, "yours"),
        (answer, "yours", given, "the given one"),
    ]
    for one, this, other, that in sides:
        for x in null_basis(one, 2):
            for row in np.flatnonzero(other @ x % 2):
                return wrong(
                    f"x = {written(x)} gives 0 in every row of {this}, but not in row {row + 1} "
                    f"of {that}. Row operations never change that, so one of them went wrong."
                )
    for step in steps(answer, 2, attached=0):
        if step.others:
            fault = "is too low down" if step.action == "swap" else "is not alone in its column"
            return slip(
                f"Right so far, but unfinished: the pivot of column {step.col + 1} {fault}."
            )
    return None


@skill("Row reduction")
def row_reduction(dice: Dice) -> Deal:
    shown = ShownMatrix("", matrix := binary_matrix(dice, 4, 6, 4, range(6, 8)), numbered("x", 6))
    return Deal(
        in_rows(reduced(matrix, 2)[0]),
        read=rows_of(6, 4),
        judge=lambda answer: unreduced(matrix, answer),
        task="Bring this matrix to reduced form, modulo 2.",
        given=[shown],
        form="Give its rows, like “101101 / 011000 / 000011 / 000000”.",
        working=lambda: elimination(shown, 2),
    )


def _solution(A: Array, b: Array, modulus: int = 2) -> Array:
    """The one whose free variables are 0."""
    return np.asarray(null_basis(np.column_stack([A, -b % modulus]), modulus)[-1][:-1])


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
    shown = ShownMatrix("[A | b]", np.column_stack([A, b]), names, "1234")
    count = 2 ** (unknowns - rank) if solvable else 0
    evidence = digits(_solution(A, b)) if solvable else chosen("1234", null_basis(A.T, 2)[0])
    free = ", ".join(np.delete(names, reduced(A, 2)[1]))
    reason = f"Elimination leaves {free} free, and each free variable doubles the count."

    def read(answer: Any) -> tuple[int, Array]:
        word, rest = first_word(answer)
        word = {"none": "0", "no": "0", **{f"2^{k}": str(2**k) for k in range(7)}}.get(word, word)
        if not re.fullmatch("[0-9]{1,4}", word) or not rest:
            raise ValueError("Give the number of solutions, then a colon, and then your evidence.")
        rest = re.sub(r"^solutions?[\s:,;.]*", "", rest)
        return int(word), (vector_of(unknowns) if int(word) else some_of(4, "row", "r"))(rest)

    def judge(answer: tuple[int, Array]) -> Feedback | None:
        claimed, vector = answer
        if claimed:
            fault = failed_equation(A, vector, b)
            if fault is None and claimed != count:
                return wrong(f"That is a solution, but the count is not {claimed}. {reason}")
            return fault
        *left, right = vector @ shown.cells % 2
        if any(left) or not right:
            return wrong(f"Those rows add up to {chosen(names, left) or 0} = {right}, not 0 = 1.")
        return None

    def working() -> Iterator[Step]:
        yield from elimination(shown, 2) if solvable else recorded(shown)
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
    shown = ShownMatrix("[A | b]", np.column_stack([A, b := A @ x % 3]), numbered("x", 3), "123")
    return Deal(
        written(x),
        read=vector_of(3, 3),
        judge=lambda answer: failed_equation(A, answer, b, 3),
        task="Solve this system modulo 3, where 2 + 1 = 0 and 2 × 2 = 1.",
        given=[shown],
        form="Give x₁, x₂ and x₃, like “(0, 0, 0)”.",
        working=lambda: [*elimination(shown, 3), Step("The last column is the solution.")],
    )


@skill("A solution or a witness")
def witness(dice: Dice) -> Deal:
    buttons, lights = [f"B{n}" for n in "1234"], [f"L{n}" for n in "12345"]
    A, solvable = binary_matrix(dice, 5, 4, 4, range(7, 10)), bool(dice.below(2))
    b = _right_side(dice, A, solvable)
    shown = ShownMatrix("[A | b]", np.column_stack([A, b]), buttons, lights)
    evidence = (
        chosen(buttons, _solution(A, b)) if solvable else chosen(lights, null_basis(A.T, 2)[0])
    )

    def judge(answer: tuple[bool, Array]) -> Feedback | None:
        is_yes, vector = answer
        if is_yes:
            left = chosen(lights, (A @ vector + b) % 2, ", ")
            return wrong(f"Those presses leave {left} lit.") if left else None
        for col in np.flatnonzero(vector @ A % 2):
            return wrong(f"{buttons[col]} flips an odd number of your lights.")
        if vector @ b % 2 == 0:
            return slip("That is a parity check, but this board passes it.")
        return None

    def working() -> Iterator[Step]:
        yield from recorded(shown)
        if solvable:
            yield Step("The last row says 0 = 0. The others say which buttons to press.")
        else:
            yield Step("The last row says 0 = 1, and its record names the lights of a witness.")

    return Deal(
        f"{'yes' if solvable else 'no'}: {evidence}",
        read=verdict(
            some_of(4, "button", "b"),
            some_of(5, "light", "l"),
            {"solvable": "yes", "impossible": "no"},
        ),
        judge=judge,
        task="Each column shows which lights a button flips, and b shows which are on. Can they "
        "all be put out? If so, name the buttons. If not, name a witness: lights of which an odd "
        "number are on, but every button flips an even number.",
        given=[shown],
        form="Answer like “yes: B1 + B3” or “no: L2 + L5”.",
        working=working,
    )
