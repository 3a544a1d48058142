"""Exercises whose answer is a value: a prediction, a board, or a game that has been played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

import numpy as np

from ..drawing import Drawable
from ..notation import Array
from ..notation.typesetting import Typeset, Words, typeset
from ..puzzle.board import Board
from ..puzzle.pressing import press
from ..puzzle.rules import Rules
from ..puzzle.showing import draw, show
from ..solvers.solving import solve
from .answers import KnownSlip, read_board, read_value, same
from .feedback import Feedback, shorten, slip, wrong


class NotTried(Exception):
    """A widget was handed in untouched."""


@dataclass(frozen=True)
class Question:
    """An exercise with a value for an answer.

    An answer is read as the same kind of thing as `solution`, or by `read`. It must equal
    `solution`, unless there is a `judge`, which returns `wrong(...)`, `slip(...)` or None.
    `slips` maps a hint to the wrong answer that earns it; any other gets `otherwise`.
    Its numbers are ordinary ones, unless it has a `modulus`.
    """

    solution: Any
    _: KW_ONLY
    slips: Mapping[str, Any] = field(default_factory=dict)
    otherwise: str = "That is not it. The hint below may help."
    praise: str = ""
    judge: Callable[[Any], Feedback | None] | None = None
    read: Callable[[Any], Any] | None = None
    picture: Drawable | None = None
    modulus: int | None = None

    def check(self, answer: object) -> Feedback:
        if answer is Ellipsis:
            message = "Put your answer in place of the three dots, and run the cell again."
            return Feedback("not tried", message, self.picture)
        if answer is None:
            return Feedback("nothing returned", "Your answer is None. Was it only printed?")
        try:
            value = self.reading(answer)
        except NotTried as reason:
            return Feedback("not tried", str(reason))
        except KnownSlip as error:
            return slip(str(error))
        except (TypeError, ValueError) as error:
            return Feedback("wrong form", shorten(str(error), 300))
        feedback = self._verdict(answer, value)
        is_typed = isinstance(answer, str) and answer.strip()
        return replace(feedback, reading=as_read(value)) if is_typed else feedback

    def _verdict(self, answer: object, value: Any) -> Feedback:
        if self.judge is not None:
            fault = self.judge(value)
        else:
            fault = None if same(value, self.expected()) else wrong(self.otherwise, self.picture)
        if fault is None:
            return Feedback("right", self.praise)
        if isinstance(answer, str | list | tuple | set | dict) and not answer:
            return wrong("Your answer is empty.", self.picture)
        for hint, mistake in self.slips.items():
            if same(value, self.reading(mistake)):
                return slip(hint, fault.picture)
        return fault

    def expected(self) -> Any:
        """What a right answer is read as."""
        return self.reading(self.solution) if self.modulus and not self.read else self.solution

    def reading(self, answer: object) -> Any:
        return self.read(answer) if self.read else read_value(self.solution, answer, self.modulus)


def as_read(value: Any) -> Typeset | None:
    """A board with two colours is shown by its squares' names, and a single row by its numbers."""
    if isinstance(value, Board):
        has_names = value.states == 2 and (len(value.shape) == 2 or value.layout.disc_names)
        if has_names:
            return typeset(Words(" ".join(value.squares) or "no squares"))
        return typeset(np.atleast_2d(np.asarray(value, int)))
    return typeset(value)


def presses_made(start: Board, *, once: bool = False) -> Callable[[Any], Board]:
    """A reader for presses on `start`: those of a game, or names, or a board."""

    def read(answer: Any) -> Board:
        if hasattr(answer, "moves"):
            if answer.start != start:
                raise ValueError("This game has a new board. Run its cell again to get ours back.")
            if not answer.moves:
                raise NotTried("Play the game above, then run this cell again.")
        elif isinstance(answer, Board) and answer.kind == "lights" and not answer.squares:
            raise TypeError("That is a dark board. Hand in the presses, or the game itself.")
        return read_board(getattr(answer, "presses", answer), start.as_presses(), once=once)

    return read


def leftover(board: Board, presses: Board, rules: Rules | None = None) -> Feedback | None:
    """A judge of presses that are meant to clear a board."""
    after = press(board, presses, rules)
    if not after.squares:
        return None
    captions = ["your presses", "what they leave"]
    picture = show(draw(board, rules, presses=presses), "→", after, captions=captions)
    return wrong("These presses leave some lights on.", picture)


def no_witness(
    A: Array, b: Array, weights: Array, names: Sequence[str], odd: str, even: str
) -> Feedback | None:
    """A judge of rows that are meant to add up to 0 = 1, modulo 2.

    `odd` is said of a column that does not cancel, with its name, and `even` if b does.
    """
    for col in np.flatnonzero(weights @ A % 2):
        return wrong(odd.format(names[int(col)]))
    return None if weights @ b % 2 else slip(even)


def unproved(board: Board, weights: Board, rules: Rules) -> Feedback | None:
    """A judge of squares that are meant to be a witness that a two-colour board is impossible."""
    odd = "Pressing {} flips an odd number of your squares."
    even = "That is a parity check, but this board passes it. Find one that it fails."
    fault = no_witness(rules.matrix, board.vector, weights.vector, rules.names, odd, even)
    if fault is None:
        return None
    if fault.status == "known slip":
        return replace(fault, picture=draw(board, weights=weights))
    name = rules.names[(weights.vector @ rules.matrix % 2).argmax()]
    pattern = press(board - board, name, rules)
    return replace(fault, picture=draw(pattern, weights=weights, caption=f"the pattern of {name}"))


def witness_for(board: Board, rules: Rules, **options: Any) -> Question:
    """Any set of lights that proves this board impossible."""
    witness = solve(board, rules).witness
    assert witness is not None
    return Question(
        witness,
        read=lambda answer: read_board(answer, witness, once=True),
        judge=lambda weights: unproved(board, weights, rules),
        **options,
    )
