from dataclasses import replace

import numpy as np

from ...judging.dragging import dragged
from ...judging.feedback import Feedback, wrong
from ...judging.kinds.asking import ask
from ...judging.kinds.matrices import stepped
from ...judging.questions import Question
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_number, read_vector
from ...notation.exact import written

reduce_with_fractions = stepped(
    read_matrix("0 2 1 1; 2 4 0 0; 1 1 1 0"), None, praise="The last column is the solution."
)


def _missed_target(dials: Array) -> Feedback | None:
    light, target = np.array([[1, 1], [1, 1], [0, 1]]) @ dials, np.array([1, 1, -2])
    for place in np.flatnonzero(light != target):
        return wrong(
            f"Your dials make {written(light)}, so light {place + 1} is at "
            f"{written(light[place])}, not {written(target[place])}."
        )
    return None


reach_with_two_dials = Question(
    (3, -2),
    read=dragged("dials", length=2),
    judge=_missed_target,
    slips={"The right numbers, but each is on the other's dial.": (-2, 3)},
    praise="The target is 3a₁ − 2a₂, so it lies in their plane.",
)


when_not_a_basis = Question(
    -7,
    read=lambda answer: read_number(answer, called="h"),
    slips={
        "Mind the sign: you want the h that makes the last entry 0.": 7,
        "That makes h + 1 zero, but the entry to its left has still to be cleared.": -1,
    },
    otherwise="With that h every column gets a pivot, so they are a basis.",
    praise="Then the third vector is 5 times the first, less twice the second.",
)


def _no_normal(normal: Array) -> Feedback | None:
    if not normal.any():
        return wrong("Every b satisfies 0 = 0, so that is no plane. Give a vector other than 0.")
    for vector in np.array([[1, 2, 1], [1, 3, -1]]):
        if vector @ normal:
            return wrong(
                f"Its dot product with {written(vector)} is {written(vector @ normal)}, not 0."
            )
    return None


normal_of_a_span = Question(
    (-5, 2, 1),
    read=lambda answer: read_vector(answer, 3, called="n|w|normal"),
    judge=_no_normal,
    praise="The span is the plane −5b₁ + 2b₂ + b₃ = 0.",
)

parametric_solution = replace(
    ask("solutions", "2 4 1 2; 2 4 3 0; 4 8 1 5", b="2 4 3"),
    praise="It is a plane, in four dimensions.",
)

column_space_basis = replace(
    ask("column_basis", "1 2 0 1; 2 4 1 1; 3 6 2 1"), praise="So the rank is 2."
)
