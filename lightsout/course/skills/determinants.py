"""Skills with determinants: by cofactors, by their rules, as areas, and for eigenvalues."""

from dataclasses import replace

import numpy as np

from ...algebra.echelon import Operation, Replacement, Swap
from ...algebra.row_operations import determinant
from ...dice import Dice
from ...judging.deals import Deal, skill
from ...judging.kinds import areas
from ...judging.kinds import determinant_rules as rules
from ...judging.kinds.asking import ask
from ...judging.kinds.cofactors import by_cofactors
from ...notation import Array
from ...notation.answers.numbers import read_matrix
from .dealing import adjugate, different, first, numbers, one_of, whole_determinant, with_form

SMALL, MEDIUM = (-2, -1, 1, 2, 3), (-4, -3, -2, -1, 1, 2, 3, 4, 5)
FACTORS = (-3, -2, 2, 3)  # none is 1 or −1, so that a forgotten or a misused one shows
PRODUCTS = [
    *("A", "A⁻¹", "Aᵀ", "A²", "Aᵀ A", "A B", "Aᵀ B", "A B⁻¹", "A⁻¹ Bᵀ", "A² B⁻¹"),
    *("A² Bᵀ", "A³ B⁻¹", "B⁻¹ A B", "A B Aᵀ"),
]


def _one(dice: Dice, choices: tuple[int, ...]) -> int:
    return int(numbers(dice, choices, 1)[0])


def _small_matrix(dice: Dice, is_singular: bool) -> Array:
    """3×3, with at most two zeros, and no row or column that is a multiple of another."""

    def roll() -> Array:
        A = numbers(dice, (0, 0, *MEDIUM), 3, 3)
        if is_singular:
            A[2] = numbers(dice, SMALL, 2) @ A[:2]
        return A

    def is_fair(A: Array) -> bool:
        if abs(A).max() > 7 or np.count_nonzero(A) < 7:
            return False
        minors, value = adjugate(A), abs(whole_determinant(A))
        has_no_multiple = minors.any(axis=0).all() and minors.any(axis=1).all()
        return bool(has_no_multiple and value <= 60 and (value == 0) == is_singular)

    return first(roll, is_fair)


@skill("A cofactor expansion")
def cofactors(dice: Dice) -> Deal:
    A = _small_matrix(dice, is_singular=dice.below(8) == 0)
    if dice.below(2):
        # One line has a single entry, whose minor is the small matrix.
        row, col = divmod(dice.below(16), 4)
        A = np.insert(A, row, 0, axis=0)
        column = numbers(dice, (0, *MEDIUM), 4)
        column[row] = _one(dice, FACTORS)
        A = np.insert(A, col, column, axis=1)
        A = A.T if dice.below(2) else A
    return by_cofactors(read_matrix(A))


def _of_a_product(dice: Dice) -> Deal:
    size, factors = 2 + dice.below(3), one_of(dice, PRODUCTS).split()
    values = (*FACTORS, 4, 5)
    dealt = dict(zip("AB", different(dice, 2, values), strict=True))
    known = {letter: value for letter, value in dealt.items() if letter in "".join(factors)}
    scalars = (-2, -1, 2, 3) if size < 4 else (-2, -1, 2)
    scalar = _one(dice, scalars if len(factors) == 1 else (1, 1, -1, 2))
    return rules.of_a_product(size, known, scalar, factors)


def _after_operations(dice: Dice) -> Deal:
    size = 3 + dice.below(2)

    def operation(kind: int) -> Operation:
        """A swap, a scaling, an addition, or a scaling and an addition in one."""
        (row, other), scalars = dice.choose(2, size), np.zeros(size, int)
        scalars[row] = 1 if kind == 2 else _one(dice, FACTORS)
        scalars[other] = 0 if kind == 1 else _one(dice, (*FACTORS, -1, 1))
        return Replacement(row, scalars) if kind else Swap(*sorted([row, other]))

    operations = [operation(kind) for kind in dice.choose(3, 4)]
    known, backwards = _one(dice, (*FACTORS, -5, 4, 5, 6, 7)), dice.below(4) == 0
    return rules.after_operations(size, operations, known * (6 if backwards else 1), backwards)


@skill("Rules of determinants")
def determinant_rules(dice: Dice) -> Deal:
    return (_of_a_product if dice.below(5) < 3 else _after_operations)(dice)


@skill("An area or a volume")
def area_or_volume(dice: Dice) -> Deal:
    edges = first(lambda: numbers(dice, MEDIUM, 2, 2), lambda M: abs(determinant(M)) > 1)
    start, (u, v) = numbers(dice, SMALL, 2), edges
    match dice.below(6):
        case 0:
            return areas.spanned(edges)
        case 1:
            return areas.with_corners(np.array([start, start + u, start + u + v, start + v]))
        case 2:
            return areas.with_corners(np.array([start, start + u, start + v]))
        case 3:
            return areas.of_an_image(edges, 2 + dice.below(6))
    return areas.spanned(_small_matrix(dice, is_singular=False))


@skill("Eigenvalues of a 3×3 matrix")
def eigenvalues_3x3(dice: Dice) -> Deal:
    values = different(dice, 3, (-3, -2, -1, 0, 1, 2, 3, 4))
    if dice.below(3) == 0:
        values[2] = values[0]
    # A line with only its diagonal entry hands over a factor. Otherwise a root must be found.
    has_factor, identity = bool(dice.below(2)), np.eye(3, dtype=int)

    def roll() -> Array:
        """A triangle T, in the basis I + N, whose determinant is 1."""
        entries, order = numbers(dice, (-2, -1, -1, 0, 1, 1, 2), 3, 3), dice.choose(3, 3)
        N, T = np.sign(np.tril(entries, -1)), np.triu(entries, 1) + np.diag(values)
        N[2, :2] *= not has_factor
        return np.asarray(with_form(T, identity + N))[np.ix_(order, order)]

    def is_fair(A: Array) -> bool:
        beside = (A != 0) & (identity == 0)
        is_full = beside.any(axis=0).all() and beside.any(axis=1).all()
        is_hidden = set(A.diagonal()) != set(values)
        return bool(is_hidden and is_full != has_factor and abs(A).max() <= 8)

    A = first(roll, is_fair)
    return replace(
        ask("eigenvalues", A.T if dice.below(2) else A),
        task="Find all the eigenvalues of A, from its characteristic polynomial.",
        form="List them, like “7, 7, -1/2”.",
    )
