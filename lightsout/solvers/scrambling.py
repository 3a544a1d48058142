"""Random solvable boards that are the same on every machine, for ever."""

import numpy as np

from ..dice import Dice
from ..notation.arrays import whole_number
from ..notation.words import plural
from ..puzzle.board import Board
from ..puzzle.pressing import press, read_lights
from ..puzzle.rules import Rules, require_rules
from .equations import equations
from .solving import EFFORT, solve

MOST_TRIES = 5000


def scramble(rules: Rules, *, par: int | None = None, seed: int | str | None = None) -> Board:
    """A solvable board whose shortest solution has exactly `par` presses.

    With no par, each solvable board but the dark one is equally likely. A seed, a whole number
    or any text, always gives the same board.

    >>> from lightsout import grid
    >>> solve(scramble(grid(5), par=7, seed="Monday")).length
    7
    """
    require_rules(rules).require_solvable_size()
    dice, dark = Dice(seed), read_lights(None, rules)
    if par is not None:
        rules.require_eliminable()
        return _board_with_par(rules, whole_number(par, "par", 0), dice)
    if not rules.is_classic and not any(column.any() for column in rules.columns()):
        raise ValueError("No button changes any light, so there is nothing to scramble.")
    board = dark
    while not np.any(board):
        board = press(dark, dice.array(rules.buttons, rules.states), rules)
    return board


def _board_with_par(rules: Rules, par: int, dice: Dice) -> Board:
    """Start with `par` presses; if a shortcut exists, climb until there is none.

    A step adds at most 1 to the shortest length, so the climb cannot jump past `par`.
    It looks only at lengths, so a seed's board does not depend on how the solver breaks ties.
    """
    if par > (ceiling := _par_ceiling(rules)):
        raise ValueError(
            f"No board of {rules} needs more than {plural(ceiling, 'press')}: choose a lower par."
        )
    buttons = np.flatnonzero(rules.button_layout.present)

    def further(board: Board, picks: list[int]) -> tuple[Board, int]:
        """The board that those presses would turn into `board`, and its par."""
        counts = np.bincount(buttons[np.array(picks, int) % len(buttons)], minlength=rules.buttons)
        board = press(board, -counts % rules.states, rules)
        solution = solve(board, rules)
        if not solution.proved_shortest:
            raise ValueError("These rules have too many solutions to prove a par: leave out par.")
        return board, solution.length or 0

    picks = dice.choose(par, len(buttons) * (rules.states - 1))
    board, length = further(read_lights(None, rules), picks)
    hardest = length
    effort_of_a_try = min(EFFORT, equations(rules).count)
    tries_left = min(MOST_TRIES, 16 * EFFORT // effort_of_a_try)
    while length != par:
        if tries_left == 0:
            raise ValueError(
                f"A search found no board of {rules} that needs {par} presses: try par={hardest} "
                "or less."
            )
        tries_left -= 1
        neighbour, new_length = further(board, [dice.below(len(buttons))])
        # An occasional step down gets the climb out of a local maximum.
        if new_length >= length or dice.below(len(buttons)) == 0:
            board, length = neighbour, new_length
            hardest = max(hardest, length)
    return board


def _par_ceiling(rules: Rules) -> int:
    """The most that the mean length of a board's solutions can be.

    Across them, a button's count runs evenly through values that are `gap` apart.
    """
    gap = np.full(equations(rules).width, rules.states)
    for quiet in equations(rules).null_basis():
        gap = np.gcd(gap, quiet)
    # The mean is highest if they run from gap - 1 to states - 1.
    return int((rules.states + gap - 2).sum()) // 2
