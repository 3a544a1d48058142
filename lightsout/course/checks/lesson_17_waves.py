from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ...algebra.row_operations import determinant
from ...judging.dragging import dragged
from ...judging.feedback import Feedback, slip, wrong
from ...judging.kinds import diagonalising
from ...judging.kinds.common import exactly
from ...judging.kinds.coordinates import coordinates, matrix_in_basis
from ...judging.questions import Question
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.exact import written
from ...puzzle.grids import grid

POINT, WANTED = read_vector("1 3"), read_vector("2 -1")


def _judge_basis(P: Array) -> Feedback | None:
    if ((made := P @ WANTED) != POINT).any():
        return wrong(f"With your vectors, 2p − q is {written(made)}, not {written(POINT)}.")
    if not determinant(P):
        return slip("2p − q is v, but p and q lie on one line, so they are no basis.")
    return None


drag_a_basis = Question(
    read_matrix("1 1; 1 -1"),
    read=dragged("p", "q"),
    judge=_judge_basis,
    praise="The point never moved. Its coordinates belong to the basis as much as to the point.",
)

rewrite_a_map = replace(
    matrix_in_basis(read_matrix("1 1; -1 3"), read_matrix("1 1; 1 2")),
    praise="Its first column says that b₁ is an eigenvector.",
)

BOARD = grid(3, 5)


def _judge_quiet(dials: Array) -> Feedback | None:
    if not dials.any():
        return slip("Dials that are all 0 give no light on any board. Find some that are not.")
    lights = BOARD.matrix.astype(object) @ dials.ravel()
    for light in np.flatnonzero(lights):
        return wrong(f"With those dials, {BOARD.names[light]} is at {written(lights[light])}.")
    return None


quiet_wave = Question(
    read_matrix("1 -1 0 1 -1; 0 0 0 0 0; -1 1 0 -1 1"),
    read=partial(read_matrix, shape=BOARD.shape, called="dials"),
    judge=exactly(_judge_quiet),
    slips={
        "That is quiet modulo 2. With dimmers the signs matter: some of the sines are negative.": (
            "1 1 0 1 1; 0 0 0 0 0; 1 1 0 1 1"
        )
    },
    praise="No other wave of this board has the eigenvalue 0, so its real nullity is 1.",
)

BASIS, VECTOR = read_matrix("1 1 0; 0 1 1; 1 0 1").T, read_vector("2 3 4")


def _read_coordinates(answer: Any) -> Array:
    scalars: Array = coordinates(BASIS, VECTOR).reading(answer)
    if (scalars == VECTOR).all():
        raise ValueError(
            "That comes to the vector itself: give only the three scalars that make it."
        )
    return scalars


find_coordinates = replace(
    coordinates(BASIS, VECTOR),
    read=_read_coordinates,
    praise="No other scalars would do, since the three are independent.",
)

diagonalise = replace(
    diagonalising.diagonalise(read_matrix("4 -2; 3 -1"), needs_D=False),
    slips={"That is the diagonal matrix D. The columns of P are eigenvectors.": "1 0; 0 2"},
    praise="P⁻¹AP has the eigenvalue of each of your columns on its diagonal.",
)

enough_eigenvectors = replace(
    diagonalising.diagonalise(read_matrix("4 -1 1; 1 2 1; 0 0 1")),
    praise="It is invertible, though. Neither property tells you the other.",
)
