from dataclasses import replace
from functools import partial

import numpy as np

from ...algebra import row_operations
from ...judging.cases import mixed
from ...judging.dragging import dragged
from ...judging.feedback import Feedback, wrong
from ...judging.functions import FunctionExercise
from ...judging.kinds.asking import ask
from ...judging.kinds.common import exactly
from ...judging.kinds.linear_maps import from_values
from ...judging.kinds.matrix_equations import MatrixEquation, solved
from ...judging.questions import Question
from ...notation import Array
from ...notation.answers.numbers import read_matrix
from ...notation.exact import written
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.showing import draw_matrix


def _inverse(A: Array) -> Array:
    return np.asarray(row_operations.inverse(A, 2))


inverse = FunctionExercise(
    lambda A: _inverse(A),
    [
        (np.array(Board(rows), int),)
        for rows in ["11/01", "01/11", "110/011/001", "110/111/011", "0110/1010/0011/1110"]
    ]
    + [(grid(3).matrix,)]
    + [(np.roll(np.eye(24, dtype=int), 1, axis=1),)],  # each pivot is in the bottom row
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

is_it_one_to_one = replace(
    ask("one_to_one", "1 2 1; 2 5 0; 0 1 -2; 1 1 3"),
    slips={
        "Those are the entries of the reduced form. Each changes its sign when it crosses the "
        "equals sign.": "no: (5, -2, 1)"
    },
    praise="So to have more rows than columns does not make a map one-to-one.",
)

# Two values that fix the mirror: along its line, and across it.
INPUTS, OUTPUTS = read_matrix("1 1; -1 1"), read_matrix("1 -1; -1 -1")

drag_a_mirror = Question(
    read_matrix("0 -1; -1 0"),
    read=dragged("a", "b"),
    judge=from_values(INPUTS, OUTPUTS).judge,
    slips={
        "That is the mirror in y = x. Ours slopes the other way.": "0 1; 1 0",
        "That is a half turn, which leaves the F readable. A mirror does not.": "-1 0; 0 -1",
    },
    praise="Two arrows decide where the whole plane goes.",
)

solve_for_a_matrix = replace(
    solved(
        MatrixEquation(
            right=read_matrix("3 1; 4 2"),
            added=read_matrix("1 0; 2 -1"),
            result=read_matrix("3 0; 3 0"),
        )
    ),
    praise="A stood on the right of X, so its inverse goes on the right too.",
)
