"""Skills with maps and inverses: finding a map's matrix, and solving for an unknown matrix."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from ...algebra.row_operations import determinant
from ...algebra.surds import square_root
from ...dice import Dice
from ...judging.deals import Deal, skill
from ...judging.kinds.linear_maps import Stage, composed, from_values
from ...judging.kinds.matrix_equations import IDENTITY, MatrixEquation, solved
from ...notation import Array
from ...notation.exact import written, written_sum
from .dealing import different, first, numbers, one_of

SMALL, ENTRIES = (-2, -1, 1, 2, 3), (-3, -2, -1, 0, 1, 2, 3, 4)
MIRRORS = {
    "the x-axis": [[1, 0], [0, -1]],
    "the y-axis": [[-1, 0], [0, 1]],
    "the line y = x": [[0, 1], [1, 0]],
    "the line y = −x": [[0, -1], [-1, 0]],
}
SQUARED_COSINES = {0: 4, 30: 3, 45: 2, 60: 1, 90: 0}  # in quarters


@skill("The matrix of a map")
def matrix_of_a_map(dice: Dice) -> Deal:
    styles = [_one_turn, _two_formulas, *[_two_moves] * 3, *[_two_values] * 3]
    return one_of(dice, styles)(dice)


def _turn(dice: Dice, angles: tuple[int, ...] = (90, 90, 90, 45)) -> Stage:
    degrees, sense = one_of(dice, angles), one_of(dice, (1, -1))
    quarters = SQUARED_COSINES[min(degrees, 180 - degrees)]
    cos = square_root(Fraction(quarters, 4)) * (-1 if degrees > 90 else 1)
    sin = square_root(Fraction(4 - quarters, 4)) * sense
    direction = "anticlockwise" if sense > 0 else "clockwise"
    angle = f"{written(sense * degrees)}°"
    return Stage(
        f"Rotate {degrees}° {direction} about the origin.",
        "the rotation",
        np.array([[cos, -sin], [sin, cos]]),
        f"The angle is {angle}, whose cosine is {written(cos)} and whose sine is {written(sin)}.",
    )


def _mirror(dice: Dice) -> Stage:
    line, matrix = one_of(dice, list(MIRRORS.items()))
    return Stage(f"Reflect in {line}.", "the reflection", np.array(matrix))


def _shear(dice: Dice) -> Stage:
    axis, matrix = dice.below(2), IDENTITY.copy()
    matrix[axis, 1 - axis] = one_of(dice, SMALL)
    kept, moved = written(IDENTITY[axis]), written(IDENTITY[1 - axis])
    line = f"Shear, so that {kept} stays and {moved} goes to {written(matrix[:, 1 - axis])}."
    return Stage(line, "the shear", matrix)


def _stretch(dice: Dice) -> Stage:
    axis, scale, matrix = dice.below(2), one_of(dice, (2, 3, 4)), IDENTITY.copy()
    matrix[axis, axis] = scale
    line = f"Stretch by a factor of {scale} in the {'xy'[axis]}-direction."
    return Stage(line, "the stretch", matrix)


def _projection(dice: Dice) -> Stage:
    axis = dice.below(2)
    return Stage(f"Project onto the {'xy'[axis]}-axis.", "the projection", np.diag(IDENTITY[axis]))


def _one_turn(dice: Dice) -> Deal:
    turn = _turn(dice, (30, 45, 60, 120, 135, 150))
    return composed([turn], "Find the standard matrix of this linear map of the plane.")


def _two_moves(dice: Dice) -> Deal:
    moves = [_turn, _mirror, _shear, _stretch, _projection]

    def order_matters(pair: list[Stage]) -> bool:
        A, B = (stage.matrix for stage in pair)
        return not np.array_equal(A @ B, B @ A)

    pair = first(lambda: [move(dice) for move in different(dice, 2, moves)], order_matters)
    task = (
        "The linear map T of the plane does these two things, in order. Find its standard matrix."
    )
    return replace(composed(pair, task), lines=[f"First: {pair[0].line}", f"Then: {pair[1].line}"])


def _formula(dice: Dice, name: str, inputs: int, outputs: int) -> Stage:
    matrix = first(
        lambda: numbers(dice, (0, 0, *SMALL), outputs, inputs),
        lambda M: M.any(axis=0).all() and M.any(axis=1).all(),
    )
    letters = "xyz"[:inputs]
    entries = ", ".join(written_sum(zip(row, letters, strict=True)) for row in matrix.tolist())
    return Stage(f"{name}({', '.join(letters)}) = ({entries})", name, matrix)


def _two_formulas(dice: Dice) -> Deal:
    """The lines are in the order of their letters, so they do not tell which acts first."""
    inner, outer = different(dice, 2, "ST")
    middle = one_of(dice, (2, 3))
    stages = [_formula(dice, inner, 2, middle), _formula(dice, outer, middle, 2)]
    task = f"Find the standard matrix of the composition {outer} ∘ {inner}, on ℝ²."
    deal = composed(stages, task, called=f"{outer}o?{inner}".lower())
    return replace(deal, lines=sorted(deal.lines))


def _invertible(dice: Dice, largest: int) -> Array:
    """With no 0 in it, and a small determinant."""
    return first(lambda: numbers(dice, SMALL, 2, 2), lambda M: 0 < abs(determinant(M)) <= largest)


def _two_values(dice: Dice) -> Deal:
    inputs, length = _invertible(dice, 2), one_of(dice, (2, 2, 3))
    matrix = first(
        lambda: numbers(dice, ENTRIES, length, 2),
        lambda M: M.any(axis=0).all() and abs(M @ inputs).max() <= 9,
    )
    return from_values(inputs.astype(object), matrix @ inputs)


@skill("A matrix equation")
def matrix_equation(dice: Dice) -> Deal:
    """One in five has a singular factor, and then either many solutions or none."""
    form = dice.below(10)
    is_inconsistent = form == 9

    def roll() -> MatrixEquation:
        blank, X = _left_side(dice, form), numbers(dice, ENTRIES, 2, 2)
        nudge = numbers(dice, (0, 1), 2, 2) if is_inconsistent else 0
        return replace(blank, result=blank.value(X) + nudge)

    def is_fair(equation: MatrixEquation) -> bool:
        if abs(equation.result).max() > 12 or not equation.target.any(axis=0).all():
            return False
        if (X := equation.solution()) is None:
            return True
        sides_matter = all((M @ X != X @ M).any() for M in equation.factors.values())
        return sides_matter and not is_inconsistent

    return solved(first(roll, is_fair))


def _left_side(dice: Dice, form: int) -> MatrixEquation:
    A, B, shift = _invertible(dice, 3), numbers(dice, ENTRIES, 2, 2), one_of(dice, (-2, -1, 1, 2))
    singular = np.outer([1, one_of(dice, SMALL)], [one_of(dice, (1, -1)), one_of(dice, SMALL)])
    both = {"left": A, "right": _invertible(dice, 1)}
    forms: list[dict[str, Any]] = [
        {"left": A},
        {"right": A},
        both,
        both,
        {"left": A, "added": B},
        {"right": A, "added": B},
        {"left": A - shift * IDENTITY, "shift": shift},
        {"right": A - shift * IDENTITY, "shift": shift},
        {"left": singular},
        {"left": singular},
    ]
    return MatrixEquation(**forms[form], result=0 * IDENTITY)
