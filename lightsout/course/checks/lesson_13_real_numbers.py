from dataclasses import replace
from typing import Any

import numpy as np

from ...judging.kinds.asking import ask
from ...judging.kinds.matrices import stepped
from ...notation.answers.characters import plain_text
from ...notation.answers.numbers import read_matrix
from ...notation.answers.polynomials import read_polynomial
from ...notation.answers.spans import read_parametric

reduce_with_fractions = stepped(
    read_matrix("0 2 1 1; 2 4 0 0; 1 1 1 0"), None, praise="The last column is the solution."
)

parametric_solution = replace(
    ask("solutions", "2 4 1 2; 2 4 3 0; 4 8 1 5", b="2 4 3"),
    praise="It is a plane, in four dimensions.",
)

column_space_basis = replace(
    ask("column_basis", "1 2 0 1; 2 4 1 1; 3 6 2 1"), praise="So the rank is 2."
)


def _read_line(answer: Any) -> Any:
    """Either c and m, or the line itself, as y = c + mx."""
    if isinstance(answer, str) and plain_text(answer)[0].strip().lower().startswith("y"):
        *higher, m, c = [0, *read_polynomial(answer, None).coefficients]
        if np.any(higher):
            raise ValueError("That is no straight line: give one of the form y = c + mx.")
        answer = [c, m]
    return read_parametric(answer, 2, unknowns="cm")


best_line = replace(
    ask("least_squares", "1 0; 1 1; 1 2", b="1 1 2"),
    read=_read_line,
    form="Give c and then m, like “1/3, 2”.",
    slips={"The right numbers, but swapped: give c first, and then m, the slope.": "1/2, 5/6"},
    praise="It passes through none of the three points, and no line comes nearer.",
)
