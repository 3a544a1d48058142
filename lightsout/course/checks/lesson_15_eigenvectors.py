from dataclasses import replace
from functools import partial

import numpy as np

from ...algebra.row_operations import determinant, rank
from ...judging.feedback import Feedback, slip, wrong
from ...judging.kinds.asking import ask
from ...judging.kinds.common import exactly
from ...judging.questions import Question, presses_made
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.exact import written
from ...puzzle.board import Board
from ...puzzle.pressing import press
from ...puzzle.showing import draw, show

DARK = Board(".../.../...")


def _judge_self_lighting(presses: Board) -> Feedback | None:
    if not presses.squares:
        return slip("Your presses cancel in pairs. Find some that are not empty.")
    lights = press(DARK, presses)
    if odd := (lights + presses).squares:
        state = "lit but not pressed" if lights[odd[0]] else "pressed but dark"
        return wrong(f"{odd[0]} is {state}.", show(draw(lights, presses=presses)))
    return None


light_themselves = Question(
    Board("X../.X./..X").as_presses(),
    read=presses_made(DARK),
    judge=_judge_self_lighting,
    praise="Your presses are their own effect.",
)


find_eigenvalues = replace(
    ask("eigenvalues", "1 4; 2 3"),
    slips={
        "Those are the diagonal entries. The other two entries matter too.": "1 3",
        "The signs are reversed: the factor (λ − a) is 0 when λ is a.": "-5 1",
    },
    praise="Their product is the determinant.",
)

eigenspace_basis = replace(
    ask("eigenspace", "3 2 -1; 2 6 -2; 1 2 1", value=2),
    praise="The matrix doubles every vector in that plane.",
)

TO_DIAGONALISE = read_matrix("4 -2; 3 -1")


def _judge_diagonalising(P: Array) -> Feedback | None:
    def is_eigenvector(v: Array) -> bool:
        return rank(np.array([v, TO_DIAGONALISE @ v]), None) == 1

    for number, v in enumerate(P.T, 1):
        if not is_eigenvector(v):
            if all(map(is_eigenvector, P)):
                return slip("Your rows are eigenvectors. They should be the columns.")
            fault = f"A sends it to {written(TO_DIAGONALISE @ v)}" if any(v) else "none is 0"
            return wrong(f"Your column {number}, {written(v)}, is not an eigenvector: {fault}.")
    if not determinant(P):
        return wrong("Both columns lie on one line, so P has no inverse. Use each eigenvalue once.")
    return None


diagonalise = Question(
    read_matrix("2 1; 3 1"),
    judge=exactly(_judge_diagonalising),
    read=partial(read_matrix, shape=(2, 2)),
    slips={"That is the diagonal matrix D. The columns of P are eigenvectors.": "1 0; 0 2"},
    praise="P⁻¹AP has the eigenvalue of each of your columns on its diagonal.",
)

_U, _V = read_vector("1 1"), read_vector("1 -2")
_FIFTH = 3 * 2**5 * _U + (-1) ** 5 * _V


def _judge_power(vector: Array) -> Feedback | None:
    advice = "Write (4, 1) as a combination of the two. What does each step do to each part?"
    return None if (vector == _FIFTH).all() else wrong(advice)


fifth_power = Question(
    _FIFTH,
    read=partial(read_vector, length=2, called=r"a\^5(v|4,1)"),
    judge=exactly(_judge_power),
    slips={
        "Those are the coordinates of v. Now apply A five times to each part, and add.": "3 1",
        "Those are the coordinates of the result. Turn them back into a vector.": "96 -1",
        "What is the fifth power of −1?": 3 * 2**5 * _U + _V,
        "Doubling five times is multiplying by 2⁵, not by 10.": 3 * 10 * _U - 5 * _V,
        "The eigenvalues act on the parts along the eigenvectors, not on the entries.": "128 -1",
    },
    praise="And you never needed to know A.",
)
