"""The game in which only lit squares may be pressed. Order matters, so it needs a search."""

from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..notation import Array
from .solving import Solution

MOST_SOLUTIONS = 256
MOST_BOARDS = 200_000  # divided by the number of buttons, for each of two searches


class Route(NamedTuple):
    """The buttons to press in order, or None. If `proved`, nothing is shorter, or nothing works."""

    buttons: list[int] | None
    proved: bool


def lit_only_route(solution: Solution) -> Route:
    """A way to finish a puzzle by pressing lit squares only, given its ordinary solution.

    >>> from lightsout import solve
    >>> lit_only_route(solve("X.."))  # B1 and C1 would do, but both are dark
    Route(buttons=[0, 1, 0, 2], proved=True)
    """
    if not solution:
        return Route(None, True)
    exact = _search(solution, greed=1)
    if exact.buttons is None and not exact.proved:
        return Route(_search(solution, greed=3).buttons, False)
    return Route(exact.buttons, exact.proved and solution.count <= MOST_SOLUTIONS)


def _search(solution: Solution, greed: int) -> Route:
    """A*, guided by the fewest presses that would remain if any square could be pressed.

    That estimate counts `greed` times. Above 1 the search is quicker, but may miss the shortest.
    """
    rules, states = solution.rules, solution.rules.states
    columns = np.array(list(rules.columns()))
    plans = np.array([x.vector for x in islice(solution, MOST_SOLUTIONS)])
    start = solution.board.vector
    seen: set[bytes] = set()
    # Each entry holds its priority, the estimate of the presses that remain, and those made.
    fewest = int(plans.sum(axis=1).min())
    queue: list[tuple[int, int, tuple[int, ...]]] = [(0, fewest, ())]
    while queue and len(seen) < MOST_BOARDS // rules.buttons:
        _, remaining, route = heappop(queue)
        if remaining == 0:
            return Route(list(route), True)
        change = columns[list(route)].sum(axis=0)
        lights = ((start + change) % states).astype(np.int8)
        if lights.tobytes() in seen:
            continue
        seen.add(lights.tobytes())
        made = np.bincount(np.array(route, int), minlength=rules.buttons)
        estimates = _estimates((plans - made) % states, states)
        for button in np.flatnonzero(lights).tolist():
            estimate = int(estimates[button])
            priority = len(route) + 1 + greed * estimate
            heappush(queue, (priority, estimate, (*route, button)))
    return Route(None, not queue)


def _estimates(plans: Array, states: int) -> Array:
    """For each button, the length of the shortest plan once that button is pressed.

    >>> _estimates(np.array([[1, 1, 0]]), 2).tolist()
    [1, 1, 3]
    """
    lengths = plans.sum(axis=1, keepdims=True)
    # A press that is in a plan shortens it. Any other takes states - 1 more to undo.
    changes = np.where(plans, -1, states - 1)
    return np.asarray((lengths + changes).min(axis=0))
