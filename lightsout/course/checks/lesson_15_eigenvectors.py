from dataclasses import replace

import numpy as np

from ...judging.dragging import dragged
from ...judging.feedback import Feedback, slip, wrong
from ...judging.kinds.asking import ask
from ...judging.kinds.eigenspaces import is_eigenvalue
from ...judging.kinds.eigenvalue_rules import entry_from_vector, stretch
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

TO_DRAG = read_matrix("1 1; 2 0")


def _judge_reversing(x: Array) -> Feedback | None:
    if not x.any():
        return slip("Every matrix sends 0 to 0, so it does not count as an eigenvector.")
    value = stretch(TO_DRAG, x)
    if value is None:
        return wrong(f"A sends {written(x)} to {written(TO_DRAG @ x)}, which is off its line.")
    if value > 0:
        return slip(f"That is an eigenvector, but for {written(value)}. Find the other line.")
    return None


reverse_a_vector = Question(
    read_vector("1 -2"),
    read=dragged("x"),
    judge=_judge_reversing,
    praise="Ax = −x, all along that line.",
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

is_three_an_eigenvalue = replace(
    is_eigenvalue(read_matrix("4 2 -1; 1 4 0; 3 4 2"), 3),
    praise="One free variable, so the eigenspace is a line.",
)

find_the_hidden_entry = replace(
    entry_from_vector(read_matrix("1 6; 3 4"), (1, 1), np.array([2, -1])),
    praise="One row gave λ, and the other gave h.",
)
