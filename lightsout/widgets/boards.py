"""The boards that the lessons' widgets take and show."""

import numpy as np

from ..notation.words import SUBSCRIPTS
from ..puzzle.board import Board, BoardLike
from ..puzzle.pressing import read_puzzle
from ..puzzle.rules import Rules
from ..solvers.null_spaces import smallest_first

MOST_PATTERNS = 16


def read_two_state_puzzle(board: BoardLike) -> tuple[Board, Rules]:
    board, rules = read_puzzle(board, None)
    if rules.states != 2:
        raise ValueError("This widget is for boards with two states: use play or solve for more.")
    return board, rules


def one_square(index: int, board: Board) -> Board:
    return Board(np.arange(board.vector.size) == index, shape=board.shape)


def name_quiet_patterns(basis: list[Board]) -> dict[str, Board]:
    """A basis as q₁, q₂, ... A basis of two gains its sum, in the order that the lessons use."""
    if len(basis) > MOST_PATTERNS:
        raise ValueError(
            f"This size has {len(basis)} independent quiet patterns, too many to show: choose one "
            f"with at most {MOST_PATTERNS}."
        )
    patterns = [*basis, basis[0] + basis[1]] if len(basis) == 2 else basis
    ordered = smallest_first(patterns)
    return {f"q{number}".translate(SUBSCRIPTS): q for number, q in enumerate(ordered, 1)}
