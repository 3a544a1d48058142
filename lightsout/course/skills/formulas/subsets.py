"""The skill of telling a subspace from a set that only looks like one."""

import numpy as np

from ....algebra.row_operations import rank
from ....dice import Dice
from ....judging.deals import Deal, skill
from ....notation import Array
from ....notation.exact import written
from ..dealing import first, numbers, one_of
from .closure import ask_if_subspace
from .sets import LETTERS, linear

SCALARS, ENTRIES = (-3, -2, -1, 1, 2, 3, 4), (-2, -1, 0, 1, 1, 2, 3)


def _scalar(dice: Dice) -> int:
    return one_of(dice, SCALARS)


def _rows(dice: Dice, count: int, length: int) -> Array:
    """Independent ones. Each starts with a positive number, and has another that is not 0."""

    def is_fair(rows: Array) -> bool:
        is_plain = all(np.count_nonzero(row) > 1 and row[row != 0][0] > 0 for row in rows)
        return is_plain and rank(rows.astype(object), None) == count

    return first(lambda: numbers(dice, ENTRIES, count, length), is_fair)


def _equation(dice: Dice, row: Array, constant: int = 0) -> str:
    """Plainly, or with its last term on the right, or with a number added to each side."""
    style, names = dice.below(3), [*LETTERS[: len(row)], ""]
    left, right = np.append(row, 0), np.append(0 * row, constant)
    if style:
        last = np.flatnonzero(row)[-1]
        left[last], right[last] = 0, -row[last]
    if style == 2:
        added = _scalar(dice)
        left[-1], right[-1] = added, constant + added
        if not dice.below(2) and abs(row[last]) > 1 and not right[-1] % row[last]:
            inside = linear([1, right[-1] // right[last]], [names[last], ""])
            return f"{linear(left, names)} = {written(right[last])}({inside})"
    return f"{linear(left, names)} = {linear(right, names)}"


def _homogeneous(dice: Dice, length: int) -> str:
    count = 1 + dice.below(length - 1)
    return " and ".join(_equation(dice, row) for row in _rows(dice, count, length))


def _with_a_constant(dice: Dice, length: int) -> str:
    *others, last = _rows(dice, 1 + dice.below(length - 1), length)
    equations = [*(_equation(dice, row) for row in others), _equation(dice, last, _scalar(dice))]
    return " and ".join(equations)


def _two_equations_or_squares(dice: Dice, length: int) -> str:
    """In the plane, either leaves only 0."""
    if dice.below(2):
        return " and ".join(_equation(dice, row) for row in _rows(dice, 2, length))
    return f"{linear(abs(_rows(dice, 1, length)[0]), _squares(length))} = 0"


def _squares(length: int) -> list[str]:
    return [f"{letter}²" for letter in LETTERS[:length]]


def _form(dice: Dice, directions: Array, point: Array) -> str:
    names = [*"st"[-len(directions) :], ""]
    return f"({', '.join(linear(row, names) for row in np.vstack([directions, point]).T)})"


def _directions(dice: Dice, length: int) -> Array:
    return _rows(dice, 2 if length == 3 and dice.below(4) else 1, length)


def _span(dice: Dice, length: int) -> str:
    return _form(dice, _directions(dice, length), np.zeros(length, int))


def _shifted_along_itself(dice: Dice, length: int) -> str:
    """It has constants, and holds 0 all the same."""
    directions = _directions(dice, length)
    return _form(dice, directions, numbers(dice, (-2, -1, 1), len(directions)) @ directions)


def _shifted_away(dice: Dice, length: int) -> str:
    directions = _directions(dice, length)
    point = first(
        lambda: numbers(dice, (0, 0, *SCALARS), length),
        lambda point: rank(np.vstack([directions, point]).astype(object), None) > len(directions),
    )
    return _form(dice, directions, point)


def _two_letters(dice: Dice, length: int) -> list[str]:
    return [LETTERS[place] for place in dice.choose(2, length)]


def _product(dice: Dice, length: int) -> str:
    one, other = _two_letters(dice, length)
    if not dice.below(3):
        return f"{min(one, other)}{max(one, other)} {'=≥≤'[dice.below(3)]} 0"
    return f"{one}({linear([1, _scalar(dice)], [other, one])}) = 0"


def _inequality(dice: Dice, length: int) -> str:
    style = dice.below(4)
    if style == 0:
        return " and ".join(f"{each} {'≥≤'[dice.below(2)]} 0" for each in LETTERS[:length])
    if style == 1:
        return f"{' + '.join(_squares(length))} ≤ {1 + dice.below(9)}"
    return _equation(dice, _rows(dice, 1, length)[0]).replace("=", "≥≤"[dice.below(2)])


def _equal_squares(dice: Dice, length: int) -> str:
    one, other = _two_letters(dice, length)
    return f"{one}² = {linear([(1, 1, 4, 9)[dice.below(4)]], [f'{other}²'])}"


def _parabola(dice: Dice, length: int) -> str:
    one, other = _two_letters(dice, length)
    scalars = [_scalar(dice), dice.below(2)]
    return f"{one} = {linear(scalars if scalars[0] < 4 else [1, 0], [f'{other}²', other])}"


SUBSPACES = [_homogeneous] * 3 + [_span, _shifted_along_itself, _two_equations_or_squares] * 2
LACKING_ZERO = [_with_a_constant, _with_a_constant, _shifted_away]
NOT_CLOSED = [_product, _product, _inequality, _inequality, _equal_squares, _parabola]


@skill("A subspace or not")
def is_subspace(dice: Dice) -> Deal:
    families, length = SUBSPACES + LACKING_ZERO + NOT_CLOSED, 2 + dice.below(2)
    return ask_if_subspace(one_of(dice, families)(dice, length), length)
