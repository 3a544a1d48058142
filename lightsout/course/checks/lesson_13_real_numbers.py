import numpy as np

from ...algebra.row_operations import reduced
from ...judging.feedback import Feedback, wrong
from ...judging.pencil import basis_of, pencil, sized, solution_of, stepped
from ...notation import Array
from ...notation.rationals import read_matrix, read_vector, written

SYSTEM = read_matrix("0 2 1 1; 2 4 0 0; 1 1 1 0")
REDUCED, _ = reduced(SYSTEM, None)


def _judge_reduced(matrix: Array) -> Feedback | None:
    if not np.array_equal(reduced(matrix, None)[0], REDUCED):
        return wrong("Row operations cannot turn our system into this one.")
    for col in np.flatnonzero((matrix != REDUCED).any(axis=0)):
        goal = f"a 1 in row {col + 1}, and 0 in the other rows"
        return wrong(f"The equations still hold. Next, column {col + 1} needs {goal}.")
    return None


reduce_with_fractions = pencil(
    REDUCED,
    stepped(SYSTEM, sized(3, 4)),
    _judge_reduced,
    praise="The last column is the solution.",
)

parametric_solution = solution_of(
    "2 4 1 2; 2 4 3 0; 4 8 1 5", "2 4 3", praise="It is a plane, in four dimensions."
)

column_space_basis = basis_of(
    read_matrix("1 2 0 1; 2 4 1 1; 3 6 2 1").T,
    "the column space",
    slips={
        "Those are columns of the reduced form. Row operations change the column space: take "
        "the columns of the original matrix that stand in the same places.": "1 0 0; 0 1 0",
    },
    praise="So the rank is 2.",
)

POINTS, HEIGHTS = read_matrix("1 0; 1 1; 1 2"), read_vector("1 1 2")
BEST = reduced(POINTS.T @ np.column_stack([POINTS, HEIGHTS]), None)[0][:, -1]


def _judge_line(line: Array) -> Feedback | None:
    leftover = HEIGHTS - POINTS @ line
    for column in POINTS.T:
        if column @ leftover:
            return wrong(
                f"That line leaves {written(leftover)}, whose dot product with the column "
                f"{written(column)} is {written(column @ leftover)}. For the best line it is 0."
            )
    return None


best_line = pencil(
    BEST,
    sized(2),
    _judge_line,
    slips={"The right numbers, but give c first, and then m.": BEST[::-1]},
    praise="It passes through none of the three points, and no line comes nearer.",
)
