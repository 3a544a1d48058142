from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

import numpy as np

from .. import Board, draw_matrix, grid, solve
from ..algebra.bits import pack, unpack
from ..algebra.elimination import Span
from ..algebra.row_operations import is_reduced, steps
from ..exercises.cases import Case, bits, mixed
from ..exercises.feedback import Feedback, wrong
from ..exercises.forms import read_like
from ..exercises.functions import FunctionExercise
from ..exercises.questions import NotTried, Question
from ..notation import Array

LINE = grid(1, 4)
SYSTEM = np.column_stack([LINE.matrix, [1, 0, 1, 0]])


def rank(vectors: Any) -> int:
    return Span(map(pack, vectors)).rank


def _read_system(answer: Any) -> Array:
    matrix = np.asarray(read_like(SYSTEM, getattr(answer, "matrix", answer)))
    if np.array_equal(matrix, SYSTEM):
        raise NotTried("Make your row operations above, then run this cell again.")
    return matrix


def _judge_reduced(matrix: Array) -> Feedback | None:
    picture = draw_matrix(matrix, LINE, pivots=[])
    if not rank(matrix) == rank([*matrix, *SYSTEM]) == rank(SYSTEM):
        return wrong("Row operations cannot turn our system into this one.", picture)
    if is_reduced(matrix):
        return None
    if not np.tril(matrix, -1).any():
        return wrong("It is clear below the pivots. Now clear above them too.", picture)
    if (matrix[:, :-1].sum(axis=0) == 1).all():
        return wrong("Each unknown has its own row. Now swap the rows into order.", picture)
    return wrong("These are the same equations, but not yet in reduced form.", picture)


reduce_by_hand = Question(
    list(steps(SYSTEM))[-1].matrix,
    read=_read_system,
    judge=_judge_reduced,
    praise="The last column is the solution.",
)

count_solutions = Question(
    solve("XX./X..").count,
    slips={
        "That is so for real numbers. How many values can a free variable take here?": float("inf"),
        "That is the number of free variables. Each of them doubles the solutions.": 2,
        "A row of zeros says 0 = 0, which is true. Only 0 = 1 rules solutions out.": 0,
    },
    otherwise="Look for the columns, other than b, that have no pivot.",
    praise="Two free variables, with two values each.",
)

_TRIPLES = [np.array(bits) for bits in product([0, 1], repeat=3)]


def _families(random: Random) -> Iterator[Case]:
    """Vectors at random, and the same with a sum of some of them slipped in among them."""
    for _ in range(90):
        count = random.randint(1, 8)
        length = random.choice([1, count, count, count + 1, count + 2, count + 5, 25, 70])
        vectors = bits(random, count, length, share=random.choice([0.3, 0.5, 0.5]))
        vectors[:, : random.choice([0, 0, 1, length // 2, max(0, length - count - 1)])] = 0
        yield (list(vectors),)
        yield (random.sample([*vectors, bits(random, count) @ vectors % 2], count + 1),)
    for length in [*range(1, 7)] * 2:  # too many, and the first is of no use
        yield ([np.zeros(length, int), *bits(random, length + 1, length, share=0.5)],)


independent = FunctionExercise(
    lambda vectors: rank(vectors) == len(vectors),
    [
        ([_TRIPLES[int(digit)] for digit in choice],)
        for choice in "4 0 42 66 63 50 421 642 635 764 731 356 4217 7531".split()  # noqa: SIM905
    ],
    generate=_families,
    draw=lambda vectors: draw_matrix(vectors, caption="one vector to a row"),
    slips={
        "That is independence over the real numbers. Here 1 + 1 = 0.": (
            lambda vectors: np.linalg.matrix_rank(vectors) == len(vectors)
        ),
        "Those are rows, so their pivots may be in any columns. Only the count matters.": (
            lambda vectors: rank(np.array(vectors)[:, : len(vectors)]) == len(vectors)
        ),
        "Compare the rank with the number of vectors, not with their length.": (
            lambda vectors: rank(vectors) == len(vectors[0])
        ),
    },
)


def _inverse(A: Array) -> Array:
    span = Span(map(pack, A.T))
    return np.column_stack([unpack(span.solve(1 << i) or 0, len(A)) for i in range(len(A))])


inverse = FunctionExercise(
    _inverse,
    [
        (np.array(Board(rows), int),)
        for rows in ["11/01", "01/11", "110/011/001", "110/111/011", "0110/1010/0011/1110"]
    ]
    + [(grid(3).matrix,)],
    generate=lambda random: [
        (np.array(mixed(random, list(np.eye(n, dtype=int)))),)
        for n in [*range(1, 10)] * 4 + [20, 52]  # the last is past what floating point can do
    ],
    draw=lambda A: draw_matrix(A, caption="A"),
    slips={
        "A itself becomes the identity. Attach more columns, and return what they become.": (
            lambda A: np.eye(len(A))
        ),
        "That is the inverse over the real numbers. Use row_reduce.": np.linalg.inv,
        "That is the real inverse, and % 2 cannot mend its fractions. Use row_reduce.": (
            lambda A: np.linalg.inv(A) % 2
        ),
        "That is the transpose. Each solution is a column.": lambda A: _inverse(A).T,
    },
)
