"""How many boards need how many presses."""

from functools import reduce

import numpy as np

from ..notation import Array
from ..puzzle.rules import Rules, require_rules
from .equations import eliminated

MOST_BOARDS, MOST_WORK, MOST_PRESSES = 2**26, 2**32, 2000


def census(rules: Rules) -> list[int]:
    """A list whose entry k is the number of boards whose shortest solution has k presses.

    >>> from lightsout import grid
    >>> census(grid(2)), census(grid(2, 3))
    ([1, 4, 6, 4, 1], [1, 6, 7, 2])
    """
    states = require_rules(rules).states
    if rules.buttons * (states - 1) <= MOST_PRESSES:
        system = eliminated(rules)
        if system.count == 1:  # every choice of presses is the shortest for its own board
            choices = [np.ones(states, object)] * system.width
            return [int(count) for count in reduce(np.convolve, choices)]
        boards = states ** len(system.places)
        if boards <= MOST_BOARDS and boards * system.width * (states - 1) <= MOST_WORK:
            return _count_by_distance(rules, system.places)
    raise ValueError(
        f"{rules} has too many boards or buttons to visit them all: choose smaller rules, or solve "
        "some boards from scramble."
    )


def _count_by_distance(rules: Rules, places: list[int]) -> list[int]:
    """Order does not matter, so let in one button at a time, and see which boards come nearer.

    A solvable board is known by its lights at `places`. Half of them pick a row of the table of
    distances and half a column, so a press only reorders the rows and the columns.
    """
    states, cut = rules.states, (len(places) + 1) // 2
    halves = places[:cut], places[cut:]  # so that many buttons leave one half alone
    far = 255 - states  # longer than any solution here, with room to add to it
    distance = np.full([states ** len(half) for half in halves], far, np.uint8)
    distance[0, 0] = 0
    for column in rules.columns():
        moves = [(axis, column[half]) for axis, half in enumerate(halves) if column[half].any()]
        pressed = distance
        for _ in range(states - 1):
            for axis, change in moves:
                # No index is out of range, but mode="clip" is twice as quick in a browser.
                pressed = pressed.take(_moved(change, states), axis, mode="clip")
            pressed = pressed + 1
            np.minimum(distance, pressed, out=distance)
    hardest = int(distance.max(where=distance < far, initial=0))
    return [int(np.count_nonzero(distance == presses)) for presses in range(hardest + 1)]


def _moved(change: Array, states: int) -> Array:
    """For each number, the one whose digits are its own plus `change`.

    >>> _moved(np.array([1, 0]), 2).tolist()
    [1, 0, 3, 2]
    """
    numbers = np.arange(states ** len(change))[:, None]
    powers = states ** np.arange(len(change))
    digits = (numbers // powers + change) % states
    return np.asarray(digits @ powers)
