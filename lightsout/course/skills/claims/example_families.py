"""What a matrix can be asked to do. Each family is worded alike, whether or not one exists."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ....dice import Dice
from ....notation import Array
from ....notation.exact import written, written_sum
from ....notation.words import plural
from ..dealing import first, numbers, one_of
from . import reasons as r
from .conditions import MANY, NONE, ONE, Condition, consistent, equal, has, inside, same_space

Shape = tuple[int, int]
WIDE, SQUARE, TALL = [(2, 3), (2, 4), (3, 4)], [(2, 2), (3, 3)], [(3, 2), (4, 2), (4, 3)]


@dataclass(frozen=True)
class Wanted:
    """If no such matrix exists, the first reason is why, and the example is not used."""

    shape: Shape
    words: str
    conditions: Sequence[Condition]
    reasons: Sequence[r.Reason]
    crux: str  # what the first reason comes to, with these numbers
    example: Array
    recipe: str
    vectors: Mapping[str, Array] = field(default_factory=dict)


def _vector(dice: Dice, length: int) -> Array:
    return numbers(dice, (-2, -1, 1, 2, 3), length)


def _pair(dice: Dice, length: int, are_parallel: bool) -> tuple[Array, Array]:
    """The second is a multiple of the first, or differs from one in its last entry."""
    u = _vector(dice, length)
    v = one_of(dice, (-2, -1, 2, 3)) * u
    v[-1] += 0 if are_parallel else one_of(dice, (-1, 1))
    return u, v


def _rank_below(dice: Dice, limit: int, shape: Shape) -> int:
    return 1 + dice.below(min(limit - 1, *shape))


def _with_rows(shape: Shape, rows: Iterable[Array]) -> Array:
    """And then rows of 0s."""
    matrix = np.zeros(shape, int)
    for place, row in zip(range(shape[0]), rows, strict=False):
        matrix[place] = row
    return matrix


def _with_columns(shape: Shape, columns: Iterable[Array]) -> Array:
    return _with_rows(shape[::-1], columns).T


def _starting_with(vector: Array, count: int) -> list[Array]:
    """That many independent vectors."""
    return [vector, *np.eye(len(vector), dtype=int)[1:count]]


def _orthogonal_to(v: Array) -> Array:
    """A basis of all such vectors, as rows."""
    rows = np.column_stack([-v[1:], v[0] * np.eye(len(v) - 1, dtype=int)])
    return np.asarray(rows // np.gcd.reduce(rows, axis=1, keepdims=True))


def _solving_for_rows(v: Array, count: int) -> str:
    letters = "pqrs"[: len(v)]
    equation = written_sum(zip(v, letters, strict=True))
    rows = ", ".join(map(written, _orthogonal_to(v)[:count]))
    return (
        f"A row ({', '.join(letters)}) is orthogonal to v when {equation} = 0. Solve that for "
        f"{'one non-zero row' if count == 1 else f'{count} independent rows'}, such as {rows}."
    )


def _filled(start: str, count: int, noun: str) -> str:
    copies = (f" Copy {noun} {place} from the identity matrix." for place in range(2, count + 1))
    return f"Make {start} the first {noun}.{''.join(copies)} Let any other {noun}s be 0."


def given_rank(dice: Dice, exists: bool) -> Wanted:
    shape = m, n = one_of(dice, WIDE + TALL)
    rank, v = min(shape) + (-dice.below(2) if exists else 1), _vector(dice, n)
    return Wanted(
        shape,
        f"A has rank {rank} and v is in Row A",
        [equal("rank A", rank), inside("v", "Row A")],
        [
            r.PIVOT_LIMIT,
            r.RANK_BELOW,
            r.FULL_RANK,
            r.SPAN_CLOSED.but("it sets no limit on the rank."),
        ],
        f"{m} rows and {n} columns have room for {min(shape)} pivots, and we need {rank}",
        _with_rows(shape, _starting_with(v, rank)),
        _filled("v", rank, "row"),
        {"v": v},
    )


def rank_and_nullity(dice: Dice, exists: bool) -> Wanted:
    shape = m, n = one_of(dice, WIDE + TALL)
    rank, b = 1 + dice.below(min(shape)), _vector(dice, m)
    nullity = (n if exists else m) - rank
    return Wanted(
        shape,
        f"A has rank {rank} and nullity {nullity}, and b is in Col A",
        [equal("rank A", rank), equal("nullity A", nullity), inside("b", "Col A")],
        [
            r.RANK_NULLITY,
            r.NULLITY_ROWS,
            r.NULLITY_GAP,
            r.SPAN_CLOSED.but("it says nothing of dimensions."),
        ],
        f"{rank} + {nullity} = {rank + nullity}, and there are {n} columns",
        _with_columns(shape, _starting_with(b, rank)),
        _filled("b", rank, "column"),
        {"b": b},
    )


def left_nullity(dice: Dice, exists: bool) -> Wanted:
    shape = m, n = one_of(dice, WIDE + TALL)
    rank, v = 1 + dice.below(min(shape)), _vector(dice, n)
    left = (m if exists else n) - rank
    return Wanted(
        shape,
        f"Row A has dimension {rank} and holds v, and Nul Aᵀ has dimension {left}",
        [equal("dim Row A", rank), inside("v", "Row A"), equal("dim Nul Aᵀ", left)],
        [
            r.LEFT_NULLITY,
            r.SAME_NULLITY,
            r.LEFT_IS_NUL,
            r.SPAN_CLOSED.but("it says nothing of dimensions."),
        ],
        f"{rank} + {left} = {rank + left}, and there are {m} rows",
        _with_rows(shape, _starting_with(v, rank)),
        _filled("v", rank, "row"),
        {"v": v},
    )


def null_space_holds(dice: Dice, exists: bool) -> Wanted:
    shape = _, n = one_of(dice, [(2, 3), *SQUARE, *TALL] if exists else SQUARE + TALL)
    rank, v = _rank_below(dice, n, shape) if exists else n, _vector(dice, n)
    return Wanted(
        shape,
        f"A has rank {rank} and v is in Nul A",
        [equal("rank A", rank), inside("v", "Nul A")],
        [
            r.RANK_NULLITY,
            r.TALL_INDEPENDENT,
            r.NULL_NEEDS_ZERO,
            r.SPAN_CLOSED.but("it does not tie the null space to the rank."),
        ],
        f"the nullity is {n} − {rank} = {n - rank}, and v needs it to be at least 1",
        _with_rows(shape, _orthogonal_to(v)[:rank]),
        f"{_solving_for_rows(v, rank)} Start A with that, and let any other rows be 0.",
        {"v": v},
    )


def null_space_is(dice: Dice, exists: bool) -> Wanted:
    shape = m, n = one_of(dice, [(2, 3), (3, 3), (3, 4), (3, 2)] if exists else [(2, 4)])
    v = _vector(dice, n)
    return Wanted(
        shape,
        "Nul A = Span{v}",
        [same_space("Nul A", "Span{v}")],
        [
            r.RANK_NULLITY,
            r.NULLITY_ROWS,
            r.NULL_NEEDS_ZERO,
            r.PIVOT_ROWS.but("it says when there is a solution, and not how large Nul A is."),
        ],
        f"a nullity of 1 needs a rank of {n - 1}, and {m} rows allow a rank of at most {m}",
        _with_rows(shape, _orthogonal_to(v)),
        f"{_solving_for_rows(v, n - 1)} Start A with that, and let any other rows be 0.",
        {"v": v},
    )


def column_space_holds(dice: Dice, exists: bool) -> Wanted:
    shape = one_of(dice, [(3, 2), (3, 3), (2, 3)])
    rank, are_parallel = one_of(dice, [(1, True), (1, True), (2, False)]) if exists else (1, False)
    u, v = _pair(dice, shape[0], are_parallel)
    kind = "multiples of each other" if are_parallel else "independent"
    return Wanted(
        shape,
        f"A has rank {rank}, and both u and v are in Col A",
        [equal("rank A", rank), inside("u", "Col A"), inside("v", "Col A")],
        [
            r.DIMENSION_LIMIT,
            r.SPAN_COUNTS,
            r.FEW_INDEPENDENT,
            r.RANK_NULLITY.but("nothing is asked of the null space."),
        ],
        f"u and v are {kind}, and Col A is to have dimension {rank}",
        _with_columns(shape, [u, v]),
        "Make u and v the first two columns. Let any other columns be 0.",
        {"u": u, "v": v},
    )


def _at_an_angle(dice: Dice, length: int, is_right_angle: bool) -> tuple[Array, Array]:
    u = _vector(dice, length)
    if not is_right_angle and not dice.below(3):
        return u, u
    return u, first(
        lambda: numbers(dice, range(-3, 4), length),
        lambda v: v.any() and (u @ v == 0) == is_right_angle,
    )


def row_and_null(dice: Dice, exists: bool) -> Wanted:
    shape = one_of(dice, [(2, 3), (3, 3)])
    u, v = _at_an_angle(dice, 3, exists)
    return Wanted(
        shape,
        "u is in Row A and v is in Nul A",
        [inside("u", "Row A"), inside("v", "Nul A")],
        [
            r.ROWS_DOT,
            r.NUL_PERP_COL,
            r.NULL_NEEDS_ZERO,
            r.RANK_NULLITY.but("the dimensions leave room for both u and v."),
        ],
        f"v must be orthogonal to each row, and so to u, and u · v = {written(u @ v)}",
        _with_rows(shape, [u]),
        _filled("u", 1, "row"),
        {"u": u, "v": v},
    )


def column_and_left_null(dice: Dice, exists: bool) -> Wanted:
    shape = one_of(dice, [(3, 2), (3, 3)])
    u, v = _at_an_angle(dice, 3, exists)
    return Wanted(
        shape,
        "u is in Col A and v is in Nul Aᵀ",
        [inside("u", "Col A"), inside("v", "Nul Aᵀ")],
        [
            r.COLUMNS_DOT,
            r.LEFT_IS_NUL,
            r.ROW_IS_COL,
            r.LEFT_NULLITY.but("the dimensions leave room for both u and v."),
        ],
        f"v must be orthogonal to each column, and so to u, and u · v = {written(u @ v)}",
        _with_columns(shape, [u]),
        _filled("u", 1, "column"),
        {"u": u, "v": v},
    )


def column_and_null(dice: Dice, exists: bool) -> Wanted:
    m = 2 + dice.below(3)
    shape = _, n = m, 2 if exists else 3
    u, v = _vector(dice, m), _vector(dice, n)
    return Wanted(
        shape,
        "Col A = Span{u} and Nul A = Span{v}",
        [same_space("Col A", "Span{u}"), same_space("Nul A", "Span{v}")],
        [
            r.RANK_NULLITY,
            r.NULLITY_ROWS,
            r.NUL_PERP_COL,
            r.PIVOT_LIMIT.but("a rank of 1 is within that limit."),
        ],
        f"the rank and the nullity are both to be 1, and there are {n} columns",
        np.outer(u, _orthogonal_to(v)[0]),
        f"{_solving_for_rows(v, 1)} Multiply it by each entry of u, to make the rows of A.",
        {"u": u, "v": v},
    )


def one_solution(dice: Dice, exists: bool) -> Wanted:
    shape = m, n = one_of(dice, [(3, 3), *TALL] if exists else WIDE)
    b = _vector(dice, m)
    wide = "that column gives a free variable, so Ax = b has either no solution or infinitely many"
    return Wanted(
        shape,
        "Ax = b has exactly one solution",
        [has("b", ONE)],
        [
            r.WIDE_FREE,
            r.UNIQUE_SQUARE,
            r.MANY_EQUATIONS,
            r.PIVOT_ROWS.but("it says when there is a solution, and not how many there are."),
        ],
        "there are no more columns than rows, so each can have a pivot" if exists else wide,
        _with_columns(shape, _starting_with(b, n)),
        _filled("b", n, "column"),
        {"b": b},
    )


def no_solution(dice: Dice, exists: bool) -> Wanted:
    shape = m, _ = one_of(dice, [*WIDE, *SQUARE, (3, 2)] if exists else WIDE + SQUARE)
    rank, b = _rank_below(dice, m, shape) if exists else m, _vector(dice, m)
    return Wanted(
        shape,
        f"A has rank {rank} and Ax = b has no solution",
        [equal("rank A", rank), has("b", NONE)],
        [
            r.PIVOT_ROWS,
            r.FEW_EQUATIONS,
            r.FREE_MEANS_MANY,
            r.SHIFT.but("it describes only systems that are consistent."),
        ],
        f"a rank of {rank} puts a pivot in {rank} of the {m} rows",
        _with_rows(shape, np.eye(shape[1], dtype=int)[:rank]),
        f"Put {plural(rank, 'pivot')} on the diagonal, and 0s elsewhere. The last equation "
        f"then says 0 = {written(b[-1])}.",
        {"b": b},
    )


def many_solutions(dice: Dice, exists: bool) -> Wanted:
    shape = m, n = one_of(dice, [(2, 3), *SQUARE, *TALL] if exists else SQUARE + TALL)
    rank, b = _rank_below(dice, n, shape) if exists else n, _vector(dice, m)
    return Wanted(
        shape,
        f"A has rank {rank} and Ax = b has infinitely many solutions",
        [equal("rank A", rank), has("b", MANY)],
        [
            r.RANK_NULLITY,
            r.MANY_NEEDS_ZERO,
            r.MANY_EQUATIONS,
            r.TALL_ZERO_ROW.but("a row of zeros does not tell whether a variable is free."),
        ],
        f"the nullity is {n} − {rank} = {n - rank}, and many solutions need it to be at least 1",
        _with_columns(shape, _starting_with(b, rank)),
        _filled("b", rank, "column"),
        {"b": b},
    )


def one_side_only(dice: Dice, exists: bool) -> Wanted:
    shape = one_of(dice, [(2, 2), (2, 3), (3, 2), (3, 3)])
    b, c = _pair(dice, shape[0], not exists)
    multiple = f"c = {written_sum([(int(c[0] // b[0]), 'b')])}, so c is in Col A whenever b is"
    return Wanted(
        shape,
        "Ax = b is consistent and Ax = c is not",
        [consistent("b"), has("c", NONE)],
        [
            r.SPAN_CLOSED,
            r.ANY_SIDE,
            r.SPAN_HOLDS_ALL,
            r.SHIFT.but("it compares solutions for one right side, and here there are two."),
        ],
        "c is no multiple of b, so Col A can hold b without c" if exists else multiple,
        _with_columns(shape, [b]),
        _filled("b", 1, "column"),
        {"b": b, "c": c},
    )


def two_products(dice: Dice, exists: bool) -> Wanted:
    shape = m, _ = one_of(dice, [(2, 2), (3, 2)])
    u, b, times = (
        np.array([1, one_of(dice, (-2, -1, 1, 2))]),
        _vector(dice, m),
        one_of(dice, (-2, 2, 3)),
    )
    is_multiple = not exists or bool(dice.below(2))
    second = np.zeros(m, int)
    second[-1] = 0 if exists and is_multiple else one_of(dice, (-1, 1))
    v, c = times * u + [0, not is_multiple], times * b + second
    of_u, of_b = (written_sum([(times, name)]) for name in "ub")
    crux = f"v = {of_u}, so Av must be {of_b}, which is {'c' if exists else 'not c'}"
    choice = "Let the second column be 0."
    if not is_multiple:
        crux = "v is no multiple of u, so Au puts no limit on Av"
        rest = written_sum([(1, "c"), (-times, "b")])
        choice = (
            f"As v = {of_u} + (0, 1), we need A(0, 1) = {rest} = {written(second)}. And A(0, 1) "
            "is the second column."
        )
    return Wanted(
        shape,
        "Au = b and Av = c",
        [equal("Au", "b"), equal("Av", "c")],
        [
            r.LINEAR,
            r.ONE_INPUT,
            r.MANY_EQUATIONS,
            r.RANK_NULLITY.but("nothing is asked of the rank or the nullity."),
        ],
        crux,
        np.column_stack([b - u[1] * second, second]),
        f"{choice} Then Au = b gives the first.",
        {"u": u, "v": v, "b": b, "c": c},
    )


# A seed picks a family by its place, so the list may never grow, shrink or change its order.
FAMILIES = [
    *(given_rank, rank_and_nullity, left_nullity, null_space_holds, null_space_is),
    *(column_space_holds, row_and_null, column_and_left_null, column_and_null),
    *(one_solution, no_solution, many_solutions, one_side_only, two_products),
]
