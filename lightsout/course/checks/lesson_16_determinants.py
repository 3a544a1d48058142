from dataclasses import replace

from ...judging.dragging import dragged
from ...judging.feedback import Feedback, slip, wrong
from ...judging.kinds import areas, determinant_rules
from ...judging.kinds.asking import ask
from ...judging.kinds.cofactors import by_cofactors
from ...judging.questions import Question
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.exact import written

FIXED_EDGE, WANTED_AREA = read_vector("3 2"), -1


def _judge_area(v: Array) -> Feedback | None:
    area = FIXED_EDGE[0] * v[1] - FIXED_EDGE[1] * v[0]
    if area == WANTED_AREA:
        return None
    if area == -WANTED_AREA:
        return slip("The size is right, but not the sign. Cross to the other side of u's line.")
    if not area:
        return wrong("Your v is on the line of u, so the area is 0. Step just off that line.")
    return wrong(f"With v = {written(v)}, the signed area is {written(area)}.")


drag_an_area = Question(
    read_vector("2 1"),
    read=dragged("v"),
    judge=_judge_area,
    praise="Add any multiple of u to your v, and the area stays the same.",
)

determinant_by_hand = replace(
    ask("determinant", "0 1 2 1; 2 4 0 2; 1 3 1 0; 1 2 3 3"),
    slips={
        "That is half of it. If you divided a row by 2, multiply the 2 back in.": -4,
        "If you made each pivot 1, multiply back in each number that you divided a row by.": -1,
    },
    praise="It is not 0, so the matrix is invertible.",
)

expand_by_cofactors = replace(
    by_cofactors(read_matrix("2 0 1 3; 4 0 0 -1; 1 3 5 2; -1 0 2 1")),
    slips={"That is a minor. Multiply it by its entry, and by its sign.": 25},
    praise="The zeros did most of the work.",
)

three_eigenvalues = replace(
    ask("eigenvalues", "1 2 0; 1 1 1; 0 2 1"),
    slips={
        "Those are the diagonal entries, and this is no triangle.": "1, 1, 1",
        "The signs are reversed: the factor (λ − a) is 0 when λ is a.": "-3, -1, 1",
    },
    praise="Their sum is the trace, and their product the determinant.",
)

combine_determinants = replace(
    determinant_rules.of_a_product(3, {"A": 5, "B": -4}, 2, ["Aᵀ", "B⁻¹"]),
    praise="And you never saw an entry.",
)

triangle_area = replace(
    areas.with_corners(read_matrix("-1 2; 2 6; 4 1")),
    praise="Starting from another vertex gives the same.",
)
