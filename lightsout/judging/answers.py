"""Reading an answer, in whatever form it comes, as the kind of thing that the solution is.

Each refusal here speaks of the answer. What `Board` would say speaks of options that an exercise
does not have, so none of that is passed on.
"""

import inspect
import math
import re
from numbers import Integral, Rational, Real
from typing import Any, SupportsFloat

import numpy as np

from ..notation import Array
from ..notation.names import is_names
from ..notation.words import plural
from ..puzzle.board import Board


class KnownSlip(ValueError):
    """The form of an answer shows which mistake was made."""


def read_like(solution: Any, answer: Any) -> Any:
    """`answer` as a truth value, a number, a board or a matrix, whichever `solution` is.

    Raises ValueError or TypeError, with a sentence for the learner, if it cannot be one.
    """
    if isinstance(solution, Board):
        if not solution.squares and _is_empty_sum(plain(answer)):
            return solution
        return read_board(answer, solution)
    if isinstance(solution, np.ndarray):
        if solution.ndim in (1, 2) and solution.size and np.isin(solution, (0, 1)).all():
            return np.asarray(read_like(Board(solution), answer))
        numbers = as_array(answer)
        if numbers.shape != solution.shape or numbers.dtype.kind not in "biuf":
            raise TypeError(f"Numbers of shape {solution.shape} are needed, not {kind(answer)}.")
        return numbers
    if isinstance(solution, bool | np.bool_):
        if (value := _scalar(answer, "True or False")) not in (0, 1):
            raise ValueError(f"True or False is needed, not the number {value}.")
        return bool(value)
    if isinstance(solution, Real):
        return _scalar(answer, "A single number")
    return answer


def plain(value: Any) -> Any:
    """A value from NumPy, SymPy, pandas or galois, as lists and ordinary numbers."""
    if isinstance(value, str | Board | type):
        return value
    if hasattr(value, "__array__"):
        array = np.asarray(value)
        return plain(array.tolist()) if array.dtype == object else array.tolist()
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, set) and all(getattr(item, "is_Symbol", False) for item in value):
        return sorted(map(str, value))
    if getattr(value, "is_Symbol", False):
        return str(value)
    if getattr(value, "is_Boolean", False) and value in (True, False):
        return bool(value)
    if isinstance(value, SupportsFloat) and not isinstance(value, Real):
        return float(value) if getattr(value, "is_comparable", True) else value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def read_board(answer: Any, like: Board, *, once: bool = False) -> Board:
    """A board shaped and drawn as `like` is, from names, text or numbers.

    Repeated presses cancel, unless each is to be named `once`, as lights always are.
    """
    blank, given = like - like, plain(answer)  # a sum is drawn as its first term is
    if like.layout.disc_names and isinstance(given, str) and not like.layout.is_names(given):
        given = given.lower()
    elif isinstance(given, list) and len(given) == 1 and is_names(given[0]):
        [given] = given
    if like.layout.is_names(given):
        counts = read_names(given, like)
        if counts.max() >= like.states and (once or like.kind != "presses"):
            name = like.layout.name(int(counts.argmax()))
            raise KnownSlip(f"You name {name} more than once. Name each square just once.")
        return blank + counts % like.states
    if isinstance(given, list) and given and all(isinstance(row, str) for row in given):
        given = ("" if len(like.shape) == 1 else "\n").join(given)
    return blank + (_from_text(given, like) if isinstance(given, str) else _cells(answer, like))


def read_names(names: Any, like: Board) -> Array:
    """How often each square is named."""
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f"Some of those are names and some are not. Give {_forms(like)}.")
    return like.layout.tally(names)


def _from_text(text: str, like: Board) -> Board:
    if re.search(r"[A-W]\d|\d[A-W]", text, re.IGNORECASE):
        raise ValueError("Write each square as a letter and then a number, with spaces between.")
    try:
        return Board(text, shape=like.shape, states=like.states)
    except (TypeError, ValueError):
        raise ValueError(f"{text[:40]!r} does not fit. Give {_forms(like)}.") from None


def _forms(like: Board) -> str:
    *rows, cols = like.shape
    marks = "0s and 1s" if like.states == 2 else f"numbers from 0 to {like.states - 1}"
    if rows in ([], [1]) and like.layout.tile != "disc":
        return f"one row of {marks}, {cols} long"
    names = f'names such as "{" ".join(like.layout.names(range(min(2, like.vector.size))))}"'
    return f"{names}, or {plural(rows[0], 'row')} of {cols} with / between" if rows else names


def _array_or_names(like: Board) -> str:
    array = f"an array of shape {like.shape}"
    has_names = like.kind == "presses" and len(like.shape) == 2
    return f'{array}, or names of squares such as "A1"' if has_names else array


def _cells(answer: Any, like: Board) -> Array:
    cells = as_array(answer)
    if not cells.shape:
        raise TypeError(f"That is {kind(answer)}. Give {_array_or_names(like)}.")
    is_flat = cells.size in cells.shape and (cells.ndim == 1 or cells.shape[1:] == (1,))
    fits = cells.size == like.vector.size and (is_flat or len(like.shape) == 1)
    if cells.shape != like.shape and not fits:
        flat = f"a flat array of {like.vector.size}, or " if cells.ndim < len(like.shape) else ""
        raise ValueError(
            f"Your answer has shape {cells.shape}. Give {flat}{_array_or_names(like)}."
        )
    if cells.dtype.kind not in "biuf" or not np.isfinite(cells).all() or (cells % 1).any():
        raise ValueError(f"Your answer should hold only whole numbers, 0 to {like.states - 1}.")
    if (cells != cells % like.states).any():
        raise KnownSlip(
            f"Your answer has numbers outside 0 to {like.states - 1} in it. Is a "
            f"% {like.states} missing, or the brackets in (a + b) % {like.states}?"
        )
    return cells.reshape(like.shape)


def as_array(answer: Any) -> Array:
    try:
        return np.asarray(plain(answer))
    except ValueError:
        if isinstance(answer, tuple):
            raise ValueError(f"That is {len(answer)} results together. Give only one.") from None
        raise ValueError("The rows of your answer are not all the same length.") from None


def _is_empty_sum(value: Any) -> bool:
    """The sum of no arrays is 0, or from NumPy 0.0."""
    return type(value) in (int, float) and value == 0


def same(one: Any, other: Any) -> bool:
    one, other = (x.tolist() if isinstance(x, np.ndarray | np.generic) else x for x in (one, other))
    if isinstance(one, Real) and isinstance(other, Real):
        is_exact = isinstance(one, Rational) and isinstance(other, Rational)
        return one == other if is_exact else math.isclose(one, other)
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(same, one, other))
    return bool(one == other)


def kind(value: Any) -> str:
    """What a value is, in a learner's words."""
    if isinstance(value, np.ndarray | Board) and value.shape:
        return f"an array of shape {value.shape}"
    if isinstance(value, str):
        return "text in quotes"
    if isinstance(value, bool | np.bool_):
        return str(value)
    if isinstance(value, Real | np.ndarray):
        return "a single number"
    if isinstance(value, list | tuple | set):
        return f"a {type(value).__name__} of {plural(len(value), 'item')}"
    return "a function" if inspect.isroutine(value) else f"a value of type {type(value).__name__}"


def _scalar(answer: Any, needed: str) -> Any:
    if not isinstance(value := plain(answer), Real):
        raise TypeError(f"{needed} is needed, not {kind(answer)}.")
    if isinstance(value, int) and value.bit_length() > 1000:
        raise ValueError("That number has hundreds of digits, which is far too many.")
    return value
