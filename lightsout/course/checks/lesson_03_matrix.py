import numpy as np

from ...judging.answers import read_board
from ...judging.feedback import Feedback, wrong
from ...judging.functions import FunctionExercise
from ...judging.questions import Question
from ...notation import Array
from ...notation.answers.choices import read_equation
from ...notation.answers.combinations import Combination, read_combination
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.answers.parsing import tokens_of
from ...notation.exact import written
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.pressing import press
from ...puzzle.showing import draw, show
from ...solvers.solving import solve

E2 = Board.at("E2", (5, 5))
IN_EQUATION = press(E2 - E2, E2).as_presses()


def _read_unknowns(answer: object) -> Board:
    """The whole equation will do, too."""
    is_equation = isinstance(answer, str) and any(t.kind == "_EQUALS" for t in tokens_of(answer))
    if is_equation and (equation := read_equation(str(answer)))[1] is not None:
        answer = equation[0]
    return read_board(answer, IN_EQUATION, once=True)


def _judge_equation(buttons: Board) -> Feedback | None:
    if buttons == IN_EQUATION:
        return None
    if strays := [name for name in buttons.squares if not IN_EQUATION[name]]:
        effect = draw(press(E2 - E2, strays[0]), presses=strays[0], caption=f"{strays[0]} alone")
        return wrong(f"Pressing {strays[0]} does not flip E2.", effect)
    return wrong(
        "Each of those flips E2, but they are not the only ones.", draw(E2, presses=buttons)
    )


one_equation = Question(
    IN_EQUATION,
    read=_read_unknowns,
    judge=_judge_equation,
    slips={
        "A light is flipped by its own button too.": "E1 D2 E3",
        "The board does not wrap round: E2 has no neighbour on its right.": "E1 A2 D2 E2 E3",
    },
    praise="Its equation is E1 + D2 + E2 + E3 = 1 if it is lit, and = 0 if it is dark.",
)


_ONES = int(grid(10).matrix.sum())

count_the_ones = Question(
    _ONES,
    slips={
        "Not every button flips five lights. What about the edges?": 5 * 100,
        "A button flips its own light too.": _ONES - 100,
        "That is the number of entries. Most of them are 0.": 100 * 100,
    },
    otherwise="Count the corners, the other edge squares and the inner squares separately.",
    praise="That is fewer than one entry in twenty.",
)

one_way_matrix = FunctionExercise(
    lambda n: np.eye(n, dtype=int) + np.eye(n, k=-1, dtype=int),
    [(n,) for n in range(2, 8)],
    generate=lambda random: [(n,) for n in [1, *range(8, 24), *random.sample(range(24, 70), 4)]],
    slips={
        "Rows and columns are swapped. A button is a column, and a light is a row.": (
            lambda n: np.eye(n) + np.eye(n, k=1)
        ),
        "The last button wraps round to the first light.": (
            lambda n: np.eye(n) + np.roll(np.eye(n), 1, axis=0)
        ),
    },
    modulus=2,
    praise="A column says what a button flips, and a row says what flips a light.",
)

WORKING = Board(".X./XXX/.X.")
TO_MAKE = press(WORKING - WORKING, "B1 A2 B2")


def _judge_combination(buttons: Board) -> Feedback | None:
    if broken := [name for name in buttons.squares if not WORKING[name]]:
        return wrong(f"{broken[0]} is a corner, and the corner buttons are broken.")
    if (made := press(WORKING - WORKING, buttons)) == TO_MAKE:
        return None
    picture = show(made, TO_MAKE, captions=["the sum of your columns", "wanted"])
    return wrong(
        f"Those columns add up to another board: look at {(made + TO_MAKE).squares[0]}.", picture
    )


in_the_span = Question(
    solve(TO_MAKE).presses,
    judge=_judge_combination,
    praise="To show that a vector is in a span is to find the combination.",
)

A, X = read_matrix("1 -2 3; 4 0 -1"), read_vector("1 2 -2")


def _judge_product(answer: Array) -> Feedback | None:
    for row in np.flatnonzero(answer != A @ X):
        return wrong(
            f"Entry {row + 1} is not {written(answer[row])}. Multiply the row {written(A[row])} "
            f"by {written(X)}, entry by entry, and add up."
        )
    return None


matrix_times_vector = Question(
    written(A @ X),
    read=lambda answer: read_vector(answer, len(A), called="ax|b"),
    judge=_judge_product,
    slips={
        "Check the signs in row 2: −1 times −2 is +2.": "-9 2",
        "That is Ax modulo 2. These are ordinary numbers, so keep the whole of each sum.": "1 0",
        "Those are the sums of the rows. First multiply each entry by its partner in x.": "2 3",
    },
    praise="A 2×3 matrix takes a vector with three entries to one with two.",
)

COLUMNS, B = read_matrix("1 2; 2 1; -1 3"), read_vector("1 5 -6")


def _judge_scalars(answer: Combination) -> Feedback | None:
    for place in np.flatnonzero((total := COLUMNS @ answer.scalars) != B):
        return wrong(
            f"That combination is {written(total)}, which differs from b in entry {place + 1}."
        )
    return None


find_the_scalars = Question(
    "3v1 - v2",
    read=lambda answer: read_combination(answer, 2, None, B),
    judge=_judge_scalars,
    slips={
        "The right scalars, but each is with the other's vector.": "-v1 + 3v2",
        "That makes (5, 7, 0). Check the sign of the scalar with v₂.": "3v1 + v2",
    },
    praise="So b is in Span{v₁, v₂}.",
)
