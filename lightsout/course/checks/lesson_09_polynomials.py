from collections.abc import Callable
from functools import reduce
from math import comb
from operator import or_, xor
from typing import Any

from ...algebra.polynomials import fibonacci
from ...judging.answers import KnownSlip, plain
from ...judging.functions import FunctionExercise
from ...judging.questions import Question
from ...notation.answers.numbers import read_vector
from ...notation.answers.polynomials import read_polynomial
from ...notation.exact import rational
from ...puzzle.grids import grid
from ...solvers.null_spaces import nullity


def _read_powers(answer: Any) -> set[int]:
    if isinstance(answer, str) and "x" in answer.lower():
        coefficients = reversed(read_polynomial(answer, 2, r"f6x\+1").coefficients)
        return {power for power, coefficient in enumerate(coefficients) if coefficient}
    if isinstance(answer, str):
        answer = [int(n) if n == int(n) else n for n in rational(read_vector(answer))]
    if not isinstance(powers := plain([*answer] if isinstance(answer, set) else answer), list):
        raise TypeError("Give the powers as a list, such as [4, 2, 0].")
    if not all(type(power) is int for power in powers):
        raise TypeError("Each power is a whole number, as in [4, 2, 0].")
    if len(powers) > 2 and set(powers) <= {0, 1}:
        raise TypeError("Those look like coefficients. List the powers, as in [4, 2, 0].")
    if len(set(powers)) < len(powers):
        raise KnownSlip("You list a power twice. Two equal powers cancel, since 1 + 1 = 0.")
    return set(powers)


_SHIFTED = [sum(comb(k, power) for k in range(7) if fibonacci(6) >> k & 1) for power in range(7)]

shifted_polynomial = Question(
    {power for power in range(7) if _SHIFTED[power] % 2},
    read=_read_powers,
    slips={
        "Count the 1s again: each of the three terms of f₆ gives one.": [6, 2],
        "That is f₆(x) itself. Take care: (x + 1)⁶ is not x⁶ + 1, but (x + 1)⁴ (x + 1)².": (
            [6, 4, 0]
        ),
    },
    otherwise="Work out (x + 1)², square that, and multiply the two. Then add the terms of f₆.",
    praise="So a chase down six rows is S⁶ + S² + I.",
)

doubling_rule = FunctionExercise(
    lambda n, nullity: _square_nullity(2 * n + 1),
    [(n, nullity(grid(n))) for n in range(1, 60)],
    # Some are past the lesson's table, so that looking the answer up is not enough.
    generate=lambda random: [
        (n, _square_nullity(n)) for n in [*range(60, 130), *random.sample(range(130, 1200), 60)]
    ],
    slips={
        "Doubling is most of it, but some sizes gain a little more.": lambda n, nullity: (
            2 * nullity
        ),
        "Only some sizes gain the extra 2. Which?": lambda n, nullity: 2 * nullity + 2,
    },
)


def _square_nullity(size: int) -> int:
    return nullity(grid(size))


def _times(a: int, b: int, add: Callable[[int, int], int] = xor) -> int:
    return reduce(add, (a << k for k in range(b.bit_length()) if b >> k & 1), 0)


_LENGTHS = (0, 1, 2, 3, 4, 6, 9, 12, 17, 33, 70, 150)  # in bits

multiply_polynomials = FunctionExercise(
    _times,
    [(a, b) for a in (1, 2, 3, 7, 19, 0) for b in (1, 2, 3, 5, 7, 27)],
    generate=lambda random: [
        (random.getrandbits(a), random.getrandbits(b)) for a in _LENGTHS for b in _LENGTHS
    ],
    slips={
        "Ordinary addition carries from one power into the next. Use ^.": lambda a, b: a * b,
        "That is 'or'. Two equal powers must cancel.": lambda a, b: _times(a, b, or_),
    },
)
