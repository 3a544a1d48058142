from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from ...judging.answers import KnownSlip, as_array, kind, names_in, plain, read_board
from ...judging.cases import Case, bits, small_boards, varied_boards
from ...judging.feedback import Feedback, slip, wrong
from ...judging.functions import FunctionExercise
from ...judging.questions import Question, leftover, presses_made
from ...notation import Array
from ...notation.names import is_names
from ...notation.words import digits
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.pressing import press
from ...puzzle.showing import draw
from ...solvers.chasing import chase, chase_table
from ...solvers.solving import solve

BY_HAND = Board("X../..X/.X.")
CHASED = chase(BY_HAND)
BY_TABLE = Board("XX..X/XXX../X...X/..XXX/X..XX")
SHORT = grid(3, 5)


def _stale_chase(lights: Array) -> Array:
    return np.vstack([0 * lights[:1], lights[:-1]])


def _read_bottom(answer: Any, board: Board) -> Board:
    """The bottom row by itself, or the whole board, or the names of the lights that are left."""
    row, is_text = Board(board[-1]), isinstance(answer, str)
    if isinstance(answer, int):
        raise TypeError("Put the row in quotes. Without them, Python reads it as a single number.")
    has_names = names_in(answer, board) is not None if is_text else is_names(answer)
    if not (has_names or (is_text and "/" in answer) or as_array(answer).shape == board.shape):
        return read_board(answer, row)
    if (left := read_board(answer, board))[:-1].any():
        raise KnownSlip(f"{left.squares[0]} is not in the bottom row, and a chase puts it out.")
    return Board(left[-1])


chase_by_hand = Question(
    CHASED.bottom,
    read=lambda answer: _read_bottom(answer, BY_HAND),
    slips={
        "Those are your presses in the bottom row. Which lights do they leave?": (
            CHASED.presses[-1]
        ),
        "That is the bottom row one step early: row 2 still has lights to put out.": (
            CHASED.steps[0].board[-1]
        ),
        "Pressing in row 2 changes row 2. Chase the lights as they are now.": (
            press(BY_HAND, _stale_chase(np.asarray(BY_HAND)))[-1]
        ),
    },
    otherwise="Remember that a press also flips the squares to its left and right.",
    praise="So one chase is not enough here either.",
)

mend_chase = FunctionExercise(
    lambda lights: chase(lights).presses,
    [(lights,) for lights in small_boards((2, 2), (3, 2), (3, 3), (4, 3))],
    generate=lambda random: [
        (lights,) for lights in [*varied_boards(random, 60, 12), bits(random, 40, 5, share=0.5)]
    ],
    slips={
        "The second row of presses is right, and the third is not.": _stale_chase,
        "You return the lights that are left. Return the presses.": lambda lights: (
            chase(lights).board
        ),
    },
)


def _judge_by_table(presses: Board) -> Feedback | None:
    fault, left = leftover(BY_TABLE, presses), press(BY_TABLE, presses)
    if fault is not None and not left[:-1].any():
        hint = "Only the bottom row is left. Press its fix in the top row, and chase again."
        return replace(fault, status="known slip", message=hint)
    return fault


win_by_table = Question(
    solve(BY_TABLE).presses,
    read=presses_made(BY_TABLE),
    judge=_judge_by_table,
    praise="The same method wins every solvable 5×5 board.",
)


def _lines(size: int) -> list[Array]:
    table = chase_table(grid(size))
    return [table[light].vector for light in np.eye(size, dtype=int)]


def _any_lines(random: Random) -> Iterator[Case]:
    for size in [*range(1, 13)] * 5 + [30]:
        yield bits(random, size), list(bits(random, size, size, share=0.5))
    yield bits(random, 30, share=1), list(bits(random, 30, 30, share=0.5))


combine_lines = FunctionExercise(
    lambda bottom, lines: Board(bottom @ lines % 2).as_presses(),
    [(bottom, lines) for lines in map(_lines, (3, 6)) for bottom in small_boards((len(lines),))],
    generate=_any_lines,
    draw=lambda bottom, lines: draw(bottom, caption="bottom"),
    slips={
        "That is 'or'. A button that is in two lines is pressed twice, and cancels.": (
            lambda bottom, lines: bottom @ lines > 0
        ),
        "You add the columns of lines. The fix for light i is the row lines[i].": (
            lambda bottom, lines: lines @ bottom % 2
        ),
        "You add every line. Add only those whose light is on.": (
            lambda bottom, lines: sum(lines) % 2
        ),
    },
)


Line = tuple[Board, Board]


def _read_line(bottom: Any, fix: Any) -> Line:
    bottom, fix = _read_bottom(bottom, Board("...../...../.....")), plain(fix)
    if fix is None:
        raise TypeError(f"{digits(bottom)} has None for its fix. Leave out a row that has no fix.")
    several = isinstance(fix, list | set) and all(np.iterable(each) for each in fix)
    if several and not is_names(fix) and any(len(each) > 1 for each in fix):
        if len(fix) > 1:
            raise TypeError(f"For {digits(bottom)} you list {len(fix)} fixes. Give just one.")
        [fix] = fix
    return bottom, read_board(fix, bottom.as_presses())


def _read_table(answer: Any) -> list[Line]:
    if not hasattr(answer, "keys"):
        raise TypeError(f"A dictionary from bottom row to fix is needed, not {kind(answer)}.")
    return [_read_line(bottom, fix) for bottom, fix in answer.items()]


def _judge_table(table: list[Line]) -> Feedback | None:
    real, bottoms = chase_table(SHORT), [bottom for bottom, _ in table]
    if any(bottom not in real for bottom in bottoms) and all(fix in real for _, fix in table):
        return slip("Is it the wrong way round? The bottom row comes first, and then its fix.")
    for bottom, fix in table:
        stuck = np.vstack([np.zeros((2, 5), int), np.asarray(bottom)])
        if not solve(stuck):
            return slip(
                f"No solvable 3×5 board leaves {digits(bottom)}, so it has no fix.", draw(stuck)
            )
        attempt = chase(stuck, top=fix)
        if attempt.board.squares:
            return wrong(f"Your fix for {digits(bottom)} leaves lights on.", attempt)
    if any(bottom.squares and bottom not in bottoms for bottom in real):
        return wrong("Your lines all work, but some bottom row that can turn up is missing.")
    return None


short_table = Question(
    chase_table(SHORT),
    read=_read_table,
    judge=_judge_table,
    praise="With that table you can win every solvable 3×5 board.",
)
