from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any

import numpy as np

from ...judging.answers import kind, names_in, read_board, tally
from ...judging.cases import Case, bits, small_boards, varied_boards
from ...judging.feedback import Feedback, slip, wrong
from ...judging.functions import FunctionExercise
from ...judging.questions import Question, leftover, presses_made
from ...notation import Array
from ...notation.names import is_names
from ...puzzle.board import Board
from ...puzzle.pressing import press
from ...puzzle.showing import draw, show
from ...solvers.solving import solve

DARK = Board(".../.../...")
RESTLESS = "A1 B2 A1 C3 B2 A1 C1 C3 B2 B2 C3"
UPHILL = Board(".X./.../...")


def _wrapping_press(lights: Array, row: int, col: int) -> Array:
    for r, c in [(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if r < lights.shape[0] and c < lights.shape[1]:
            lights[r, c] ^= 1
    return lights


def _press_one(lights: Array, row: int, col: int) -> Board:
    return press(lights, Board.at([(row, col)], lights.shape))


def _presses_anywhere(random: Random) -> Iterator[Case]:
    for lights in varied_boards(random, 16, 12):
        rows, cols = lights.shape
        for row, col in product({0, random.randrange(rows), rows - 1}, {0, cols // 2, cols - 1}):
            yield lights, row, col


mend_press = FunctionExercise(
    _press_one,
    [
        (lights, row, col)
        for lights in small_boards((3, 3), (3, 4), (4, 3), each=4)
        for row, col in np.ndindex(lights.shape)
    ],
    generate=_presses_anywhere,
    draw=lambda lights, row, col: draw(
        lights, presses=Board.at([(row, col)], lights.shape), caption="the press"
    ),
    slips={
        "The press wraps round the edge, and comes out on the far side.": _wrapping_press,
        "Your press turns lights on, but never off.": lambda lights, row, col: (
            lights | np.asarray(_press_one(0 * lights, row, col))
        ),
    },
)


@dataclass(frozen=True)
class _Buttons:
    """Names in reading order, with their repeats, which a board would cancel."""

    names: list[str]

    def parts(self) -> list[str]:
        return [" ".join(self.names) or "no squares"]


def _read_buttons(answer: Any) -> _Buttons:
    names = names_in(answer, DARK) if isinstance(answer, str) else answer
    counts = tally(names, DARK) if is_names(names) else np.array(read_board(answer, DARK))
    places = np.repeat(np.arange(counts.size), counts.ravel())
    return _Buttons([DARK.layout.name(int(place)) for place in places])


def _judge_cancelled(buttons: _Buttons) -> Feedback | None:
    counts = tally(buttons.names, DARK)
    if counts.max() > 1:
        return slip("You name a button more than once, so there is still something to cancel.")
    expected, got = press(DARK, RESTLESS), press(DARK, counts)
    if got == expected:
        return None
    picture = show(expected, got, captions=["the player's effect", "yours"])
    return wrong("On a dark board, your presses do something else.", picture)


cancel_repeats = Question(
    solve(press(DARK, RESTLESS)).presses,
    read=_read_buttons,
    judge=_judge_cancelled,
    slips={
        "Repeats cancel in pairs. They do not count as one press.": "A1 B2 C1 C3",
        "Two presses cancel, but a third one counts again.": "C1",
    },
    praise="Eleven presses come down to three.",
)

still_to_press = FunctionExercise(
    lambda solution, done: Board(solution ^ done).as_presses(),
    [
        (solution, done)
        for shape in [(1, 2), (2, 3)]
        for solution in small_boards(shape, each=6)
        for done in small_boards(shape, each=6)
    ],
    generate=lambda random: [(x, bits(random, *x.shape)) for x in varied_boards(random, 60, 12)],
    draw=lambda solution, done: show(
        draw(presses=solution), draw(presses=done), captions=["solution", "done"]
    ),
    slips={
        "That is 'or'. A button that is needed and already pressed must be left alone.": np.maximum,
        "A press that was made by mistake has to be undone.": np.greater,
    },
)


win_uphill = Question(
    solve(UPHILL).presses,
    read=presses_made(UPHILL),
    judge=lambda presses: leftover(UPHILL, presses),
    slips={"Pressing the lit square itself only lights its neighbours.": "B1"},
    praise="It had to get brighter before it could get dark.",
)


def _judge_attempt(answer: Board | None, lights: Array) -> Feedback | None:
    if not solve(lights):
        verdict = wrong('No presses clear this board, so return "impossible".')
        return None if answer is None else verdict
    if answer is None:
        return wrong("This board has a solution, but you call it impossible.", solve(lights))
    return leftover(Board(lights), answer)


class _Impossible(str):
    """The word, with the board that it is said of, whose shape any presses should have."""

    board: Board


def _presses_or_impossible(lights: Array) -> Board | _Impossible:
    verdict = _Impossible("impossible")
    verdict.board = Board(lights)
    return solve(lights).presses or verdict


def _read_presses_or_impossible(expected: Board | _Impossible, answer: Any) -> Board | None:
    if isinstance(answer, str) and answer.strip().lower() == "impossible":
        return None
    try:
        return read_board(answer, expected if isinstance(expected, Board) else expected.board)
    except (TypeError, ValueError):
        if np.iterable(answer) and not isinstance(answer, str):
            raise
    given = repr(answer[:40]) if isinstance(answer, str) else kind(answer)
    raise TypeError(f'Return an array of presses, or exactly the word "impossible", not {given}.')


def _boards_to_try(random: Random) -> Iterator[Case]:
    """Small, since the answer tries every set of presses. Half are made to be solvable."""
    shapes = [(1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (1, 4), (1, 5), (5, 1), (2, 3), (3, 2)]
    for shape in [*shapes * 3, (1, 7), (2, 4), (4, 2), (8, 1), (3, 3)]:
        yield (lights := bits(random, *shape),)
        yield (np.array(press(0 * lights, bits(random, *shape)), int),)
    yield (np.array(press(DARK, "A1 B1 C1 A2 B2 C2 A3 B3 C3"), int),)


try_everything = FunctionExercise(
    _presses_or_impossible,
    [(lights,) for lights in small_boards((1, 1), (2, 2), (1, 2), (2, 3), (3, 2), each=12)],
    generate=_boards_to_try,
    read=_read_presses_or_impossible,
    judge=_judge_attempt,
    slips={
        "You solve only the dark board. Do you give up after the first try, or forget a % 2?": (
            lambda lights: "impossible" if lights.any() else lights
        ),
        "You return the lights. Return the presses that make them.": (
            lambda lights: lights if solve(lights) else "impossible"
        ),
    },
)
