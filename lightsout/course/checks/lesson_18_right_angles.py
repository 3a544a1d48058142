from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from ...algebra.gram_schmidt import orthogonal_basis, weight
from ...judging import FunctionExercise, Question
from ...judging.answers import as_array, read_like
from ...judging.cases import Case
from ...judging.dragging import dragged
from ...judging.feedback import Feedback, slip, wrong
from ...judging.kinds.asking import ask
from ...judging.kinds.orthonormal import orthogonal_diagonalising
from ...judging.kinds.systems import line_of_best_fit
from ...notation import Array
from ...notation.answers.numbers import read_matrix
from ...notation.exact import rounded, written

LINE, SHADOW = np.array([1, 2]), np.array([-1, -2])


def _judge_shadow(b: Array) -> Feedback | None:
    p = LINE * weight(b, LINE)
    if not np.array_equal(p, SHADOW):
        return wrong(f"The shadow of {written(b)} is {written(p)}, not {written(SHADOW)}.")
    if (squared := (b - p) @ (b - p)) != 5:
        return slip(
            f"The shadow is right, but the square of the distance is {written(squared)}, not 5. "
            "Move at right angles to the line."
        )
    return None


cast_a_shadow = Question(
    "(1, -3)",
    read=dragged("b"),
    judge=_judge_shadow,
    praise="Moving at right angles to the line never moves the shadow.",
)

project_on_a_plane = replace(
    ask("projection", "1 1; 1 2; 1 0", b="6 1 -1"),
    praise="Its leftover, (4, −2, −2), is orthogonal to both vectors.",
)


def _straightened(v: Array, kept: list[Array]) -> Array:
    return np.asarray(v - sum((v @ w) / (w @ w) * w for w in kept), float)


def _orthogonal_lists(random: Random) -> Iterator[Case]:
    for length in [2, 3, 4, 5] * 10:
        v, *others = np.reshape(random.choices(range(-2, 3), k=length * (length + 1)), (-1, length))
        kept = orthogonal_basis(np.array(others, object)[: random.randint(0, length)])
        yield v, [w.astype(int) for w in kept]


def _read_straightened(expected: Array, result: Any) -> Any:
    """A column will do."""
    is_column = as_array(result).shape == (len(expected), 1)
    return read_like(expected, as_array(result).ravel() if is_column else result)


def _judge_straightened(got: Array, v: Array, kept: list[Array]) -> Feedback | None:
    expected = _straightened(v, kept)
    if np.allclose(got.astype(complex), expected):
        return None
    given = np.round(got.astype(complex).real, 2) + 0
    return wrong(f"Here it should give {rounded(expected)}, but it gives {tuple(given.tolist())}.")


straighten = FunctionExercise(
    _straightened,
    [
        (np.array(v), list(np.array(kept)))
        for v, kept in [
            ([1, 3], [[2, 1]]),
            ([0, 1, 1], [[1, 1, 0]]),
            ([1, 0, 0], [[1, 1, 0], [-1, 1, 2]]),
            ([1, 2, 1], [[1, 1, 0], [-1, 1, 2]]),
            ([1, 2], []),
        ]
    ],
    generate=_orthogonal_lists,
    read=_read_straightened,
    judge=_judge_straightened,
    slips={
        "That is right only for unit vectors. Divide each v @ w by w @ w.": (
            lambda v, kept: v - sum((v @ w) * w for w in kept)
        ),
        "That is the projection. Return what is left when you take it from v.": (
            lambda v, kept: sum(((v @ w) / (w @ w) * w for w in kept), 0 * v)
        ),
        "That takes away only the projection on the last vector. Take away each in turn.": (
            lambda v, kept: _straightened(v, kept[-1:])
        ),
    },
)

best_line = replace(
    line_of_best_fit(read_matrix("0 1; 1 1; 2 2")),
    praise="It passes through none of the three points, and no line comes nearer.",
)

orthonormal_by_hand = replace(
    ask("orthonormal_basis", "1 2 1 2; 1 0 -1 2; 1 2 1 0; 1 0 -1 0"),
    praise="Four vectors gave only three, since one was a combination of those before it.",
)

diagonalise_symmetric = replace(
    orthogonal_diagonalising(read_matrix("2 1 -1; 1 2 -1; -1 -1 2")),
    praise="Any two orthonormal vectors of the plane for 1 will do.",
)
