"""From rules to a system of equations, by the quickest route, and from its vectors to boards."""

from functools import lru_cache
from itertools import chain, compress, islice

import numpy as np

from ..algebra.systems import System, linear_system
from ..algebra.tridiagonal import TridiagonalSystem
from ..notation import Array
from ..puzzle.board import Board
from ..puzzle.pressing import read_lights, read_presses
from ..puzzle.rules import Rules, require_rules

LONGEST_SIDE = 300_000  # for the nullity of the classic game, which makes no board


@lru_cache(maxsize=2)
def equations(rules: Rules) -> System | TridiagonalSystem:
    """The quickest route to the solutions under these rules."""
    if not rules.is_classic:
        return eliminated(rules)
    if min(rules.shape) > LONGEST_SIDE:
        raise ValueError(f"{rules} is too large: keep its shorter side to {LONGEST_SIDE:,}.")
    return TridiagonalSystem(*rules.shape)


def vector_equations(rules: Rules) -> System | TridiagonalSystem:
    """The same, for a caller that is about to make whole boards."""
    require_rules(rules).require_solvable_size()
    return equations(rules)


def eliminated(rules: Rules) -> System:
    """The press matrix, eliminated. Holes have no unknown."""
    rules.require_eliminable()
    present = rules.button_layout.present
    columns = compress(rules.columns(), present)
    return linear_system(columns, rules.lights, int(present.sum()), rules.states)


@lru_cache(maxsize=1)
def transposed(rules: Rules, summing_to_zero: bool) -> System:
    """The system whose null space is the parity checks."""
    rules.require_eliminable()
    present, height = rules.layout.present, rules.buttons + summing_to_zero
    # To make the weights sum to 0, add an imaginary button that advances every light.
    columns = islice(chain(rules.columns(), [present]), height)
    matrix = np.fromiter(columns, np.dtype((np.int8, (rules.lights,))), height)
    return linear_system(compress(matrix.T, present), height, int(present.sum()), rules.states)


def presses_board(unknowns: Array, rules: Rules) -> Board:
    layout = rules.button_layout
    return read_presses(_with_holes(unknowns, layout.present) if layout.holes else unknowns, rules)


def weights_board(unknowns: Array, rules: Rules) -> Board:
    return read_lights(_with_holes(unknowns, rules.layout.present), rules).as_weights()


def _with_holes(values: Array, present: Array) -> Array:
    vector = np.zeros(len(present), np.int8)
    vector[present] = values
    return vector
