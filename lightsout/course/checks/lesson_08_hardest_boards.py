from collections.abc import Callable, Iterator
from math import comb
from random import Random
from typing import Any

from ...algebra.bits import coset, pack
from ...algebra.elimination import Span
from ...judging.cases import Case, bits, mixed
from ...judging.feedback import Feedback, slip
from ...judging.functions import FunctionExercise
from ...judging.questions import Question, leftover, presses_made
from ...notation import Array
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.showing import draw, draw_matrix
from ...solvers.null_spaces import quiet_patterns
from ...solvers.solving import solve

IN_PAR = Board(".X.X./XX.XX/.XXX./.XXXX/..XXX")
BEST = solve(IN_PAR)


def _read_par(answer: Any) -> tuple[Board, int]:
    """The presses as a set, and how many were made before repeats cancel."""
    presses = presses_made(IN_PAR)(answer)
    return presses, len(getattr(answer, "moves", presses.squares))


def _judge_par(attempt: tuple[Board, int]) -> Feedback | None:
    presses, made = attempt
    fault, length = leftover(IN_PAR, presses), len(presses.squares)
    if fault is None and length != BEST.length:
        cancelled = f", or {length} once repeats cancel" if made > length else ""
        hint = (
            f"That clears it in {made} presses{cancelled}. Which quiet pattern overlaps them most?"
        )
        return slip(hint, draw(IN_PAR, presses=presses))
    return fault


win_in_par = Question(
    BEST.presses,
    read=_read_par,
    judge=_judge_par,
    praise="Once any repeats cancel, that is four presses, and no solution is shorter.",
)

_LEAST = min(len(q.squares) for q in quiet_patterns(grid(4)))

errors_corrected = Question(
    (_LEAST - 1) // 2,
    slips={
        "That many errors can lie exactly halfway between two codewords.": _LEAST // 2,
        "That many can be noticed. To be corrected, they must be nearest to the truth.": _LEAST - 1,
    },
    otherwise="Use the theorem, with d = 8.",
    praise="Any three errors leave the message nearer to its codeword than to any other.",
)


def _least_distance(basis: list[Array], length: Callable[[int], int] = int.bit_count) -> int:
    return min(length(v) for v in coset(0, [pack(v) for v in basis]) if v)


def _codes(random: Random) -> Iterator[Case]:
    """One short vector among long ones, hidden as the sum of any number of basis vectors."""
    for count in [1, 2, 3, 4, 5] * 12 + [6] * 8 + [7, 7, 8]:
        length = random.choice([count, count + 2, 3 * count, 4 * count + 6, 70])
        basis = list(bits(random, count, length, share=0.5))
        basis[0] = bits(random, length, share=random.choice([0.1, 0.25, 1]))
        if Span(map(pack, basis)).rank == count:
            yield (mixed(random, basis),)
            yield (random.sample([sum(basis, 0 * basis[0]) % 2, *basis[1:]], count),)


least_distance = FunctionExercise(
    _least_distance,
    [
        (list(Board(rows, shape=(rows.count("/") + 1, 5)).vector.reshape(-1, 5)),)
        for rows in ["XXX..", "XX.../..XXX", "XXXX./XXX.X", "XXX../..XXX/XX.X."]
    ],
    generate=_codes,
    draw=lambda basis: draw_matrix(basis, caption="one vector to a row"),
    slips={
        "A sum of basis vectors, modulo 2, can be shorter than any of them.": lambda basis: min(
            map(sum, basis)
        ),
        "Leave out the zero vector: the two vectors must be different.": lambda basis: 0,
        "A sum in GF(2) is only 0 or 1. Count the ones as ordinary integers.": lambda basis: (
            _least_distance(basis, lambda v: v.bit_count() % 2)
        ),
    },
)

# Not from census, which this lesson's first check would then wait for.
_HARDEST = comb(8, 4) * comb(8, 4) * comb(4, 2) // 4

count_the_hardest = Question(
    4 * _HARDEST,
    slips={
        "That is the number of boards. How many such sets has each?": _HARDEST,
        "The choices in the groups are independent, so multiply them.": 70 + 70 + 6,
        "The sets must have 15 presses. How many of the last group does that take?": 40 * _HARDEST,
        "The last group is not free: only some of those sets have 15 presses.": 128 * _HARDEST,
    },
    otherwise="The set must have 15 presses, and so must its sum with each quiet pattern.",
    praise="Four to a board, that is 7,350 boards.",
)
