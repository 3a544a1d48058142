"""Skills with eigenvectors that need no characteristic polynomial beyond that of a 2×2 matrix."""

import numpy as np

from ...dice import Dice
from ...judging.deals import Deal, skill
from ...judging.kinds import eigenvalue_rules as rules
from ...judging.kinds.eigenspaces import is_eigenvalue
from ...notation import Array
from ...notation.answers.numbers import read_matrix
from .dealing import different, first, numbers, one_of

SMALL, VALUES = (-2, -1, 1, 2), (-4, -3, -2, -1, 1, 2, 3, 4, 5)
DIRECTIONS = [(1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1), (1, 3), (3, 1), (-1, 3), (2, 3)]
IDENTITY = np.eye(3, dtype=int)


def _disguised(dice: Dice, triangle: Array) -> Array:
    """A full matrix of whole numbers that has the same eigenvalues, with as many eigenvectors."""
    A = triangle.copy()
    for _ in range(3):
        (row, other), times = dice.choose(2, 3), one_of(dice, (-1, 1, *SMALL))
        A[row] += times * A[other]  # a row operation E, and then its inverse on the columns
        A[:, other] -= times * A[:, row]
    return A


def _is_tidy(A: Array) -> bool:
    return bool(abs(A).max() <= 9 and np.count_nonzero(A) >= A.size - 2 and (A != A.T).any())


@skill("An eigenspace")
def eigenspace(dice: Dice) -> Deal:
    case = one_of(dice, ("line", "line", "plane", "plane", "too few", "none"))
    value = one_of(dice, (-3, -2, -1, 0, 0, 1, 2, 3, 4))

    def roll() -> Array:
        """A − λI. With a 0 twice on the diagonal, a 1 between the two costs an eigenvector."""
        a, b, c = numbers(dice, (-3, *SMALL, 3), 3)
        diagonal = {"none": (a, b, c), "line": (0, b, c)}.get(case, (0, 0, c))
        triangle = np.diag(diagonal) + np.triu(numbers(dice, (0, *SMALL), 3, 3), 1)
        triangle[0, 1] = case != "plane"
        return _disguised(dice, triangle)

    def is_fair(shifted: Array) -> bool:
        # No column of zeros gives away an eigenvector, and the first is cleared with no fractions.
        is_plain = all(column.any() for column in shifted.T) and all(shifted[:, 0])
        is_easy = bool(abs(shifted[0, 0]) == 1 and abs(shifted).max() <= 6)
        return is_plain and is_easy and _is_tidy(shifted + value * IDENTITY)

    return is_eigenvalue(read_matrix(first(roll, is_fair) + value * IDENTITY), value)


def _of_another_matrix(dice: Dice) -> Deal:
    c, size = one_of(dice, (-3, *SMALL, 3, 4)), 2 + dice.below(2)
    choices = [{2: 1}, {3: 1}, {-1: 1}, {-1: 1, 0: c}, {1: 1, 0: c}, {1: 2, 0: c}, {2: 1, 1: c}]
    terms = one_of(dice, choices)

    def is_fair(values: list[int]) -> bool:
        results = {rules.new_eigenvalue(terms, value) for value in values}
        return len(results) == size and results != set(values)

    allowed = VALUES if -1 in terms else (0, *VALUES)
    return rules.of_another_matrix(first(lambda: different(dice, size, allowed), is_fair), terms)


def _of_a_combination(dice: Dice) -> Deal:
    vectors = np.array(different(dice, 2, DIRECTIONS))
    values, scalars = different(dice, 2, (-3, -2, -1, 2, 3)), different(dice, 2, (1, 2, 3))
    scalars[1] *= one_of(dice, (-1, 1))
    return rules.of_a_combination(vectors, values, scalars, one_of(dice, (1, 1, 2, 2, -1)))


def _with_eigenvector(dice: Dice, size: int) -> tuple[Array, Array, int]:
    """A, v and λ. The vector has a 1 in it, so that a column of A can be chosen to fit."""
    value = one_of(dice, (0, *VALUES))

    def roll() -> tuple[Array, Array]:
        A, v, col = numbers(dice, VALUES, size, size), numbers(dice, SMALL, size), dice.below(size)
        v[col] = 1
        A[:, col] += value * v - A @ v
        return A, v

    return *first(roll, lambda pair: _is_tidy(pair[0]) and pair[0].all()), value


def _among_vectors(dice: Dice) -> Deal:
    A, v, _ = _with_eigenvector(dice, 3)

    def roll() -> Array:
        others = numbers(dice, SMALL, 2, 3)
        others[[0, 1], dice.choose(2, 3)] = 1  # so that the eigenvector does not stand out
        return others

    def is_fair(others: Array) -> bool:
        are_turned = all(rules.stretch(A, each) is None for each in others)
        # Parallel vectors are both eigenvectors or neither, which would point to the third.
        return are_turned and bool(np.cross(*others).any())

    return rules.among_vectors(A, np.array([v, *first(roll, is_fair)])[dice.choose(3, 3)])


def _entry_from_vector(dice: Dice) -> Deal:
    A, v, _ = _with_eigenvector(dice, 2)
    return rules.entry_from_vector(A, divmod(dice.below(4), 2), v)


def _entry_from_value(dice: Dice) -> Deal:
    """No entry of A − λI is 0, since bc is not, so its determinant depends on each of them."""
    A, _, value = first(
        lambda: _with_eigenvector(dice, 2), lambda rolled: rolled[0].trace() != 2 * rolled[2]
    )
    return rules.entry_from_value(A, divmod(dice.below(4), 2), value)


@skill("Reasoning with eigenvalues")
def eigenvalue_rules(dice: Dice) -> Deal:
    kinds = [_of_another_matrix, _of_a_combination] * 2
    kinds += [_among_vectors, _entry_from_vector, _entry_from_value]
    return one_of(dice, kinds)(dice)
