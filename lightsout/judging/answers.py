"""Reading an answer, in whatever form it comes, as the kind of thing that the solution is.

Each refusal here speaks of the answer. What `Board` would say speaks of options that an exercise
does not have, so none of that is passed on.
"""

import cmath
import inspect
import math
import re
from contextlib import suppress
from numbers import Complex, Integral, Rational, Real
from typing import Any, SupportsFloat

import numpy as np

from ..algebra.surds import Surd
from ..notation import Array, Shape
from ..notation.answers.characters import plain_text
from ..notation.answers.choices import read_names
from ..notation.answers.nodes import quoted
from ..notation.answers.numbers import read_matrix, read_number, read_vector, unreduced_matrix
from ..notation.answers.verdicts import has_count, read_count
from ..notation.exact import rational
from ..notation.names import is_names, split_names
from ..notation.words import plural
from ..puzzle.board import Board

SQUARE_NAME = r"(?<![^\W_])(?!mod|x_\{?\d)[a-z]{1,4}(_\{?)?\d+(?![^\W_])"
# A board's own reader would pass over a title or a quote, which in an answer may mean something.
NO_PICTURE = r"[][(){}=^']|[a-np-wyz]{2}"


class KnownSlip(ValueError):
    """The form of an answer shows which mistake was made."""


def read_like(solution: Any, answer: Any, modulus: int | None = None) -> Any:
    """`answer` as a truth value, a number, a board or an array, whichever `solution` is.

    Raises ValueError or TypeError, with a sentence for the learner, if it cannot be one.
    """
    if isinstance(solution, Board):
        if not solution.squares and _is_empty_sum(plain(answer)):
            return solution
        return read_board(answer, solution)
    if isinstance(solution, np.ndarray):
        if modulus:
            return _remainders(answer, solution.shape, modulus)
        numbers = as_array(answer)
        if numbers.shape != solution.shape or not are_numbers(numbers):
            raise TypeError(f"Numbers of shape {solution.shape} are needed, not {kind(answer)}.")
        return numbers
    if isinstance(solution, bool | np.bool_):
        if (value := _scalar(answer, "True or False")) not in (0, 1):
            raise ValueError(f"True or False is needed, not the number {value}.")
        return bool(value)
    if isinstance(solution, Real):
        return _scalar(answer, "A single number")
    return answer


def read_value(solution: Any, answer: Any, modulus: int | None) -> Any:
    """As `read_like`, but numbers may also be typed as text, and are reduced by a modulus."""
    is_exact = isinstance(answer, str) or modulus
    if not is_exact or isinstance(solution, Board | bool | np.bool_) or not are_numbers(solution):
        return read_like(solution, answer)
    match np.shape(solution):
        case () if has_count(answer):
            count, rest = read_count(answer, modulus)
            if rest:
                raise ValueError(f"{quoted(rest)} is more than is asked for: give only the number.")
            return count
        case ():
            return read_number(answer, modulus)
        case (length,):
            return read_vector(answer, length, modulus)
        case shape:
            return read_matrix(answer, shape, modulus)


def are_numbers(value: Any) -> bool:
    entries = np.array(value, object).flat
    return all(isinstance(entry, Complex | np.bool_) for entry in entries)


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
    if isinstance(given, list) and len(given) == 1 and is_names(given[0]):
        [given] = given
    if isinstance(given, str) and (names := names_in(given, like)) is not None:
        given = names
    if like.layout.is_names(given):
        counts = tally(given, like)
        if counts.max() >= like.states and (once or like.kind != "presses"):
            name = like.layout.name(int(counts.argmax()))
            raise KnownSlip(f"You name {name} more than once. Name each square just once.")
        return blank + counts % like.states
    if isinstance(given, list) and given and all(isinstance(row, str) for row in given):
        given = ("" if len(like.shape) == 1 else "\n").join(given)
    return blank + (_from_text(given, like) if isinstance(given, str) else _cells(answer, like))


def names_in(text: str, like: Board) -> list[str] | None:
    """The squares that a text names, in order, or None if it is not meant as names."""
    known = like.layout.disc_names
    # A graph's nodes may have names that are no mathematics, such as "New York".
    if set(words := split_names(text, known)) <= set(known):
        return words
    simple = plain_text(text)[0].lower()
    if known:
        words = re.findall(r"[^\W_]+", simple)
        is_meant = any(word in known or set(word) <= set(known) for word in words)
    else:
        is_meant = bool(re.search(SQUARE_NAME, simple))
    return read_names(text, known) if is_meant else None


def tally(names: Any, like: Board) -> Array:
    """How often each square is named."""
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f"Some of those are names and some are not. Give {_forms(like)}.")
    return like.layout.tally(names)


def _from_text(text: str, like: Board) -> Any:
    """Numbers, or else a picture such as "X../.X."."""
    simple = plain_text(text)[0].strip()
    if re.search(r"[A-W]\d[A-W]|\d[A-W]\b", simple, re.IGNORECASE):
        raise ValueError("Write each square as a letter and then a number, with spaces between.")
    refusal = ValueError(f"{text[:40]!r} does not fit. Give {_forms(like)}.")
    try:
        numbers = rational(unreduced_matrix(text, like.shape[-1], like.states, ""))
    except ValueError as error:
        has_numbers = re.search(r"\d", simple) and re.search(NO_PICTURE, simple)
        refusal = error if has_numbers else refusal
    else:
        if numbers.shape == like.shape or (1 in numbers.shape and numbers.size == like.vector.size):
            return _cells(numbers.astype(float).ravel(), like)
    picture = simple.strip("\"'")
    if not (re.search(r"\d", picture) and re.search(NO_PICTURE, picture)):
        with suppress(TypeError, ValueError):
            return Board(picture, shape=like.shape, states=like.states)
    raise refusal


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
    return _remainders(answer, like.shape, like.states, _array_or_names(like))


def _remainders(answer: Any, shape: Shape, modulus: int, wanted: str = "") -> Array:
    """An array from a learner's code, which should have reduced it."""
    cells, size = as_array(answer), math.prod(shape)
    wanted = wanted or f"an array of shape {shape}"
    if not cells.shape:
        raise TypeError(f"That is {kind(answer)}. Give {wanted}.")
    is_flat = cells.size in cells.shape and (cells.ndim == 1 or cells.shape[1:] == (1,))
    if cells.shape != shape and not (cells.size == size and (is_flat or len(shape) == 1)):
        flat = f"a flat array of {size}, or " if cells.ndim < len(shape) else ""
        raise ValueError(f"Your answer has shape {cells.shape}. Give {flat}{wanted}.")
    if cells.dtype.kind not in "biuf" or not np.isfinite(cells).all() or (cells % 1).any():
        raise ValueError(f"Your answer should hold only whole numbers, 0 to {modulus - 1}.")
    if (cells != cells % modulus).any():
        raise KnownSlip(
            f"Your answer has numbers outside 0 to {modulus - 1} in it. Is a "
            f"% {modulus} missing, or the brackets in (a + b) % {modulus}?"
        )
    return cells.reshape(shape).astype(int)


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
    if isinstance(one, Complex | Surd) and isinstance(other, Complex | Surd):
        is_exact = isinstance(one, Rational | Surd) and isinstance(other, Rational | Surd)
        return one == other if is_exact else cmath.isclose(complex(one), complex(other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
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
