from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from ...algebra.bits import coset, pack, unpack
from ...algebra.elimination import Span
from ...algebra.row_operations import null_vector, reduced
from ...judging.answers import kind, plain, read_board
from ...judging.cases import Case, bits, by_size, mixed, reduced_forms
from ...judging.feedback import Feedback, slip, wrong
from ...judging.functions import FunctionExercise
from ...judging.kinds.asking import ask
from ...judging.questions import NotTried, Question, leftover, presses_made
from ...notation import Array
from ...notation.words import plural
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.showing import draw_matrix, show
from ...solvers.null_spaces import nullity, quiet_basis
from ...solvers.scrambling import scramble
from ...solvers.solving import solve

FOUR = grid(4)
DARK = Board("..../..../..../....")


def _judge_quiet(presses: Board) -> Feedback | None:
    if not presses.squares:
        return slip("Your presses cancel in pairs, which leaves the empty pattern.")
    return leftover(DARK, presses)


quiet_by_hand = Question(
    quiet_basis(FOUR)[0],
    read=presses_made(DARK),
    judge=_judge_quiet,
    praise="That is one of 15 non-empty quiet patterns on this board.",
)


def _free_columns(random: Random) -> Iterator[Case]:
    for R, pivots in reduced_forms(random, 2, 50):
        yield from ((R, pivots, free) for free in range(R.shape[1]) if free not in pivots)


def _judge_stand_ins(q: Array, R: Array, pivots: list[int], free: int) -> Feedback | None:
    pressed = [col for col in np.flatnonzero(q).tolist() if col not in pivots]
    if free not in pressed:
        return slip(
            f"You return {q.tolist()}. The free button itself is pressed, so q[{free}] is 1. "
            "Row i decides only q[pivots[i]]."
        )
    if pressed != [free]:
        return wrong(f"You return {q.tolist()}. Leave the other free buttons at 0.")
    if len(failed := np.flatnonzero(R @ q % 2)):
        return wrong(f"You return {q.tolist()}, which fails the equation in R[{failed[0]}].")
    return None


read_quiet_pattern = FunctionExercise(
    lambda R, pivots, free: null_vector(R, pivots, free, 2),
    [
        (*reduced(np.array(Board(rows), int), 2), free)
        for rows, free in [("11/11", 1), ("101/011", 2), ("110/001", 1), ("1101/0011", 3)]
    ],
    generate=_free_columns,
    judge=_judge_stand_ins,
    modulus=2,
    draw=lambda R, pivots, free: draw_matrix(R, pivots=pivots, caption="R"),
)


LINE = Board("....", shape=(1, 4))
_LINES = [Board(unpack(packed, 4), shape=LINE.shape) for packed in range(16)]
_EVEN = [board for board in _LINES if len(board.squares) % 2 == 0]
_UNBROKEN = [board for board in _LINES if "." not in str(board).strip(".")]


def _read_evidence(answer: Any) -> list[list[Board]]:
    if not isinstance(answer, dict) or answer.keys() != {"span", "pair"}:
        raise TypeError('Keep the form {"span": [...], "pair": [...]}, with boards in each list.')
    if any(boards is Ellipsis for boards in answer.values()):
        raise NotTried("Put a list in place of each three dots, and run the cell again.")
    for name, boards in answer.items():
        is_list = isinstance(items := plain(boards), list | set)
        if not is_list or any(isinstance(item, int) for item in items):
            raise TypeError(f'For "{name}", give a list of boards, such as ["X...", "XXXX"].')
    if len(answer["pair"]) != 2:
        raise ValueError('For "pair", give just two boards. The check adds them up.')
    return [[read_board(board, LINE) for board in answer[name]] for name in ("span", "pair")]


def _judge_span(boards: list[Board]) -> Feedback | None:
    span = Span(map(pack, boards))
    made = [board for board in _LINES if span.solve(pack(board)) is not None]
    if made == _EVEN:
        return None
    for name, members in {"even": _EVEN, "unbroken": _UNBROKEN}.items():
        if set(made) <= set(members):
            missed = next(board for board in members if board not in made)
            return wrong(
                f"Your span holds only {name} boards, but it misses this one.", show(missed)
            )
    odd = next(board for board in made if board not in _EVEN)
    broken = next(board for board in made if board not in _UNBROKEN)
    return wrong(
        "Your span is neither set, since it holds these.",
        show(odd, broken, captions=["not even", "not unbroken"]),
    )


def _judge_pair(one: Board, other: Board) -> Feedback | None:
    picture = show(one, "+", other, "=", one + other, small=True)
    for name, members in {"unbroken": _UNBROKEN, "even": _EVEN}.items():
        if one in members and other in members:
            stays = wrong(f"Your pair are {name}, but so is their sum.", picture)
            return stays if one + other in members else None
    return wrong("Your pair must be members of one set: both even, or both unbroken.", picture)


def _judge_evidence(evidence: list[list[Board]]) -> Feedback | None:
    span, pair = evidence
    fault = _judge_span(span)
    return _judge_pair(*pair) if fault is None else fault


subspace_or_not = Question(
    {"span": ["XX..", ".XX.", "..XX"], "pair": ["X...", "..X."]},
    read=_read_evidence,
    judge=_judge_evidence,
    praise="The even boards are a span, and so a subspace. The unbroken ones fail test 2.",
)


def _read_patterns(answer: Any) -> list[Board]:
    if isinstance(answer, str | Board) or not np.iterable(answer):
        raise TypeError(f"A list of patterns is needed, not {kind(answer)}.")
    patterns = plain(answer) if hasattr(answer, "__array__") else list(answer)
    if any(isinstance(plain(pattern), int) for pattern in patterns):
        raise TypeError("List the patterns themselves, as in patterns[0], not their numbers.")
    return [read_board(pattern, DARK.as_presses()) for pattern in patterns]


def _judge_basis(patterns: list[Board]) -> Feedback | None:
    for pattern in patterns:
        if (fault := leftover(DARK, pattern)) is not None:
            return wrong("This pattern is not quiet.", fault.picture)
    span = Span(map(pack, patterns))
    if span.null_basis:
        chosen = unpack(span.null_basis[0], len(patterns))
        terms = [part for i in np.flatnonzero(chosen) for part in ("+", patterns[i])][1:]
        hint = "Some of your patterns add up to nothing, so they are not independent."
        return slip(hint, show(*terms, "=", DARK, small=True))
    for pattern in quiet_basis(FOUR):
        if span.solve(pack(pattern)) is None:
            return wrong("They are independent, but no sum of them makes this one.", show(pattern))
    return None


choose_a_basis = Question(
    quiet_basis(FOUR),
    read=_read_patterns,
    judge=_judge_basis,
    praise="They are independent, and their sums make all 16.",
)


def _solutions(x: Array, basis: list[Array]) -> list[Array]:
    return [unpack(v, len(x)) for v in coset(pack(x), [pack(q) for q in basis])]


# Their nullities run from 0 to 8.
_SHAPES = by_size(
    (1, 1), (1, 2), (1, 5), (2, 3), (3, 3), (3, 5), (4, 4), (5, 5), (5, 7), (7, 11), (9, 9)
)


def _long_ways(random: Random) -> Iterator[Case]:
    """A short solution, hidden by adding quiet patterns: some of the basis, or all of it."""
    for shape in _SHAPES.values():
        quiet = [q.vector for q in quiet_basis(grid(*shape))]
        for turn in range(16 if 0 < len(quiet) < 5 else 4):
            basis, short = (
                mixed(random, quiet),
                bits(random, shape[0] * shape[1], share=turn % 3 / 4),
            )
            added = [q for q in basis if turn % 4 == 0 or random.random() < 0.5]
            yield sum(added, short) % 2, basis


def _cases() -> Iterator[Case]:
    for shape in [(1, 2), (3, 3), (2, 3), (4, 4)]:
        rules = grid(*shape)
        for x in solve(scramble(rules, seed=0)):
            yield x.vector, [q.vector for q in quiet_basis(rules)]


def _square(vector: Any) -> Board:
    return Board(vector, shape=_SHAPES[len(vector)]).as_presses()


def _judge_shortest(got: Board, x: Array, basis: list[Array]) -> Feedback | None:
    solutions = _solutions(x, basis)
    best = min(solutions, key=np.count_nonzero)
    captions = ["x", "one right answer", "got"]
    picture = show(_square(x), _square(best), _square(got), captions=captions)
    if got not in solutions:
        return wrong("Your result is not x plus a quiet pattern.", picture)
    if got.vector.sum() > best.sum():
        return wrong(
            f"Yours has {plural(len(got.squares), 'press')}; {best.sum()} would do.", picture
        )
    return None


shortest = FunctionExercise(
    lambda x, basis: Board(min(_solutions(x, basis), key=np.count_nonzero)),
    list(_cases()),
    generate=_long_ways,
    judge=_judge_shortest,
    draw=lambda x, basis: _square(x).picture("x"),
    slips={
        "You always return x. Print the lengths that you compare. Is a % 2 missing, say, or are "
        "you counting with len?": (lambda x, basis: x),
        "That is the number of presses. Return the solution itself.": (
            lambda x, basis: min(map(np.count_nonzero, _solutions(x, basis)))
        ),
        "You try each basis vector alone. Their sums are quiet patterns too.": (
            lambda x, basis: min([x, *(x ^ q for q in basis)], key=np.count_nonzero)
        ),
    },
)

_NINE = nullity(grid(9))

solutions_on_nine = Question(
    2**_NINE,
    slips={
        "That is the nullity, a dimension. How many vectors are in such a space?": _NINE,
        "Adding the empty pattern gives a solution too: the one you started with.": 2**_NINE - 1,
        "If you typed 2^8: in Python ^ is XOR, and a power is **.": 2 ^ _NINE,
        "That is the number of solvable boards.": 2 ** (81 - _NINE),
    },
    otherwise="Rank plus nullity is the number of buttons. Start there.",
    praise="And one 9×9 board in 256 is solvable.",
)

real_null_basis = replace(
    ask("null_basis", "1 3 0 -1; 2 6 1 2"),
    slips={
        "You copy the free columns as they are. In ordinary numbers their signs change.": (
            "(3, 1, 0, 0), (-1, 0, 4, 1)"
        ),
        "One of those fails row 2. Did you read it off before reducing the matrix?": (
            "(-3, 1, 0, 0), (1, 0, -2, 1)"
        ),
        "Those are the reduced rows. You need vectors x that solve Ax = 0.": (
            "(1, 3, 0, -1), (0, 0, 1, 4)"
        ),
    },
    praise="So the nullity is 2, and rank plus nullity is 4, the number of columns.",
)
