from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ...algebra import row_operations
from ...judging.cases import mixed
from ...judging.feedback import Feedback, wrong
from ...judging.functions import FunctionExercise
from ...judging.kinds.asking import ask
from ...judging.kinds.common import exactly
from ...judging.questions import Question
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.exact import written
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.showing import draw_matrix


def _inverse(A: Array, modulus: int | None = 2) -> Array:
    return np.asarray(row_operations.inverse(A, modulus))


inverse = FunctionExercise(
    lambda A: _inverse(A),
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
    modulus=2,
)

F, G = read_matrix("0 1; 1 0"), read_matrix("2 -1; 1 3")


def _judge_composition(matrix: Array) -> Feedback | None:
    for unit, column, right in zip(np.eye(2, dtype=int), matrix.T, (G @ F).T, strict=True):
        if (column != right).any():
            return wrong(
                f"Your matrix sends {written(unit)} to {written(column)}. But f sends it to "
                f"{written(F @ unit)}. Where does g send that?"
            )
    return None


compose_maps = Question(
    G @ F,
    read=partial(read_matrix, shape=(2, 2), called="go?f"),
    judge=exactly(_judge_composition),
    slips={
        "That is g first, and then f. The map that acts first stands on the right.": F @ G,
        "Where a vector is sent goes into a column, not a row.": (G @ F).T,
    },
    praise="The map that acts first stands on the right of the product.",
)

invert_by_hand = replace(
    ask("inverse", "1 2 0; 0 2 1; 1 2 1"), praise="The product is I, in either order."
)

BASIS, VECTOR = read_matrix("1 1 0; 0 1 1; 1 0 1").T, read_vector("2 3 4")


def _read_coordinates(answer: Any) -> Array:
    scalars = read_vector(answer, 3, called=r"coordinates|p\^-1[a-z]")
    if (scalars == VECTOR).all():
        raise ValueError(
            "That comes to the vector itself: give only the three scalars that make it."
        )
    return scalars


def _judge_coordinates(scalars: Array) -> Feedback | None:
    if ((made := BASIS @ scalars) == VECTOR).all():
        return None
    return wrong(f"With those scalars, the basis makes {written(made)}, not {written(VECTOR)}.")


find_coordinates = Question(
    _inverse(BASIS, None) @ VECTOR,
    read=_read_coordinates,
    judge=exactly(_judge_coordinates),
    slips={
        "That is Pv. P turns coordinates into vectors, and you need the way back.": BASIS @ VECTOR,
        "The basis vectors are the columns of P, not its rows.": _inverse(BASIS.T, None) @ VECTOR,
    },
    praise="No other scalars would do, since the three are independent.",
)

determinant_by_hand = replace(
    ask("determinant", "0 1 2 1; 2 4 0 2; 1 3 1 0; 1 2 3 3"),
    slips={
        "That is half of it. If you divided a row by 2, multiply the 2 back in.": -4,
        "If you made each pivot 1, multiply back in each number that you divided a row by.": -1,
    },
    praise="It is not 0, so the matrix is invertible.",
)

is_it_one_to_one = replace(
    ask("one_to_one", "1 2 1; 2 5 0; 0 1 -2; 1 1 3"),
    slips={
        "Those are the entries of the reduced form. Each changes its sign when it crosses the "
        "equals sign.": "no: (5, -2, 1)"
    },
    praise="So to have more rows than columns does not make a map one-to-one.",
)
