"""Skills in applying a matrix again and again. Each matrix is rolled until its numbers are tidy."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from ...algebra.row_operations import determinant, null_basis
from ...dice import Dice
from ...judging.deals import Deal, skill
from ...judging.kinds import complex_eigenvalues as complex_kind
from ...judging.kinds import markov_chains, powers
from ...judging.kinds.powers import Eigenbasis
from ...notation import Array
from ...notation.answers.numbers import read_matrix
from .dealing import different, first, numbers, one_of

COORDINATES = (-2, -1, 1, 2, 3)
DYING = [Fraction(1, 2), Fraction(-1, 2), Fraction(1, 3), Fraction(-2, 3), Fraction(3, 4)]
RESTLESS = [Fraction(-1), Fraction(-1), Fraction(2), Fraction(-2), Fraction(3, 2)]
STORIES = (
    "Each day, bicycles move between the stations {}.",
    "Each month, customers move between the shops {}.",
    "Each year, people move between the towns {}.",
)


def _eigenbasis(dice: Dice, values: list[Any], is_given: bool) -> Eigenbasis:
    """P⁻¹ is whole. A matrix that is shown is small, and not triangular."""
    size = len(values)

    def roll() -> Eigenbasis:
        P = numbers(dice, (-2, -1, 1, 1, 2, 3) if size == 2 else (-1, 0, 1, 1), size, size)
        P *= np.where(P[(P != 0).argmax(axis=0), range(size)] < 0, -1, 1)  # each starts above 0
        return Eigenbasis(values, read_matrix(P), is_given)

    def is_fair(basis: Eigenbasis) -> bool:
        if abs(determinant(basis.P)) != 1:
            return False
        return is_given or all(abs(x.numerator) <= 15 for x in basis.power(1).flat)

    return first(roll, is_fair)


@skill("A power of a matrix")
def matrix_power(dice: Dice) -> Deal:
    has_vector, is_formula = dice.below(2), dice.below(2)
    k = None if is_formula else 4 + dice.below(3)
    pair = first(lambda: different(dice, 2, [-2, -1, 0, 1, 2, 3]), lambda xs: max(map(abs, xs)) > 1)
    values = sorted(map(Fraction, pair), reverse=True)
    if k and not k % 2 and not sum(values):
        k += 1  # an even power would be a multiple of I
    basis = _eigenbasis(dice, values, is_given=bool(has_vector and k))
    if has_vector:
        return powers.power_times(basis, basis.P @ numbers(dice, COORDINATES, 2), k)
    return powers.power(basis, k)


@skill("The long run")
def long_run(dice: Dice) -> Deal:
    size = 2 + dice.below(2)
    dying = different(dice, size, DYING[:2] if size == 2 else DYING)  # a matrix gets only halves
    restless, one = one_of(dice, RESTLESS), Fraction(1)
    case = one_of(dice, 4 * ["settles"] + 3 * ["restless"] + 2 * ["missed"] + ["dies"])
    values = {"settles": [one, *dying], "dies": dying}.get(case, [restless, one, *dying])[:size]
    coordinates = numbers(dice, COORDINATES, size)
    if case == "missed":
        coordinates[0] = 0  # the eigenvalue that would spoil the limit has no part of v
    order = dice.choose(size, size)
    basis = _eigenbasis(dice, [values[place] for place in order], is_given=size == 3)
    return powers.limit(basis, basis.P @ coordinates[order])


def _settles(counts: Array) -> bool:
    """Some state can be reached from every state in the same number of steps."""
    return bool(np.linalg.matrix_power(counts, 4).all(axis=1).any())


@skill("A steady state")
def steady_state(dice: Dice) -> Deal:
    size, is_in_words = 2 + dice.below(2), dice.below(2)
    absorbs = size == 3 and not dice.below(4)
    parts = one_of(dice, [5, 10, 10] if size == 2 else [4, 5, 10])

    def roll() -> Array:
        """Each column is cut into shares at random places."""
        cuts = np.sort(numbers(dice, range(parts + 1), size - 1, size), axis=0)
        counts = np.diff(cuts, axis=0, prepend=0, append=parts)
        if absorbs:
            state = dice.below(size)
            counts[:, state] = parts * np.eye(size, dtype=int)[state]
        return counts

    def is_fair(counts: Array) -> bool:
        if not _settles(counts) or (parts in counts.diagonal()) != absorbs:
            return False
        [q] = null_basis(read_matrix(counts - parts * np.eye(size, dtype=int)), None)
        total = math.lcm(*(Fraction(x, sum(q)).denominator for x in q))
        return total <= 20 and len(set(q)) > 1 and (absorbs or all(q))

    M = read_matrix(first(roll, is_fair)) / parts
    if not is_in_words:
        return markov_chains.steady_state(M)
    story = one_of(dice, STORIES).format("A and B" if size == 2 else "A, B and C")
    task = f"{story} Find the steady state: the share at each in the long run."
    return markov_chains.steady_state(M, task, markov_chains.moves_in_words(M))


@skill("Complex eigenvalues")
def complex_eigenvalues(dice: Dice) -> Deal:
    """With a ± bi as its eigenvalues, the entries off the diagonal multiply to −(b² + gap²)."""
    a, b, gap = dice.below(7) - 3, 1 + dice.below(3), dice.below(5) - 2
    product = b * b + gap * gap
    divisors = [each for each in range(-product, product + 1) if each and not product % each]
    below = one_of(dice, divisors)
    A = read_matrix([[a + gap, -product // below], [below, a - gap]])
    return complex_kind.complex_eigenvalues(A)
