"""Exercises whose answer is a function, which is tried on the smallest cases first."""

import inspect
import io
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property, partial
from random import Random
from typing import Any

import numpy as np

from ..drawing import Drawable
from ..puzzle.board import Board
from ..puzzle.showing import draw_matrix, is_small_matrix, show
from .answers import KnownSlip, kind, read_like, same
from .cases import Case, bulk
from .feedback import Feedback, shorten, slip, wrong
from .line_limit import TooSlow, call_with_limit

MOST_PRINTED = 300
# Words from errors that baffle a beginner, and what to do about them.
TIPS = {
    "truth value of an array": (
        "Arrays are compared entry by entry. To test two, use np.array_equal(a, b); to choose "
        "among several, give min, max or sorted a key=."
    ),
    "requires both operands": (
        "This mixes a GF2 array with ordinary numbers. Put GF2(...) round arrays of 0s and 1s "
        "only, and leave out any % 2 on them."
    ),
    "must be an instance of <class 'galois": "Wrap both arrays in GF2(...), or neither.",
    "must both be instances of": "Wrap both arrays in GF2(...), or neither.",
    "ufunc 'bitwise": "XOR needs whole numbers. Give the array dtype=int, even if it is empty.",
}


@dataclass(frozen=True)
class FunctionExercise:
    """An exercise with a function for an answer.

    It is called with each tuple of arguments in `cases`, which go from small to large, and then
    with those that `generate(random)` makes from a fixed seed, the smallest first. Its result
    is read as the same kind of thing as that of `solution`, or by `read(expected, result)`. The two
    must be equal, unless there is a `judge(result, *arguments)`, which returns `wrong(...)`,
    `slip(...)` or None. `slips` maps a hint to a function that makes that mistake.
    `draw(*arguments)` gives the pictures of a case; by default, those of its 2-D arrays.
    A result is drawn as a board if `solution` returns a `Board`, and as a matrix if an array.
    A result of None is taken for a missing `return`, unless it `may_be_none`.
    With a `modulus`, an array must hold remainders, and is told if it does not.
    """

    solution: Callable[..., Any]
    cases: Sequence[Case]
    _: KW_ONLY
    generate: Callable[[Random], Iterable[Case]] | None = None
    slips: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    praise: str = ""
    judge: Callable[..., Feedback | None] | None = None
    read: Callable[[Any, Any], Any] | None = None
    draw: Callable[..., Drawable] | None = None
    may_be_none: bool = False
    modulus: int | None = None

    def check(self, answer: object) -> Feedback:
        if answer is Ellipsis:
            return _NOT_TRIED
        if not callable(answer) or not self._fits(answer):
            needed = f"A function of ({', '.join(self._parameters)}) is needed"
            advice = "keep its first line" if callable(answer) else f"this is {kind(answer)}"
            return Feedback("wrong form", f"{needed}: {advice}.")
        # Imported here, or every command would wait for IPython in order to reach the record.
        from IPython.utils.capture import capture_output

        printed = _FirstWords()
        with (
            redirect_stdout(printed),
            redirect_stderr(printed),
            capture_output(stdout=False, stderr=False),
        ):
            feedback = self._verdict(answer)
        if words := printed.getvalue().strip():
            note = f"Your function printed, starting with:\n{shorten(words, 120)}"
            return replace(feedback, details=(*feedback.details, "\n".join(note.split("\n")[:5])))
        return feedback

    @cached_property
    def _generated(self) -> list[Case]:
        return sorted(self.generate(Random(0)), key=bulk) if self.generate else []

    def _verdict(self, function: Callable[..., Any]) -> Feedback:
        changed, cases = None, [*self.cases, *self._generated]
        for number, case in enumerate(cases):
            before = repr(_plain(list(arguments := deepcopy(case))))
            is_generated = number >= len(self.cases)
            call = partial(call_with_limit, function) if is_generated else function
            try:
                result = call(*arguments)
            except TooSlow:
                return self._on(case, _TOO_SLOW)
            except (Exception, KeyboardInterrupt, SystemExit) as error:
                return self._on(case, _stopped(function, error))
            if result is Ellipsis:
                return self._on(case, _DOTS_LEFT) if number else _NOT_TRIED
            if (fault := self._fault(case, result)) is not None:
                tried = cases if is_generated else self.cases
                return self._on(case, self._diagnose(call, fault, tried))
            if changed is None and repr(_plain(list(arguments))) != before:
                changed = case
        if changed is not None:
            hint = "The results are right, but your function changes its argument. Work on a copy."
            return self._on(changed, slip(hint))
        return Feedback("right", f"It passes all {len(cases)} cases. {self.praise}".strip())

    def _fault(self, case: Case, result: Any) -> Feedback | None:
        if result is None and not self.may_be_none:
            return Feedback("nothing returned", "Does every path end with a return?")
        expected = self.solution(*deepcopy(case))
        try:
            is_none = self.may_be_none and (expected is None or result is None)
            read = self.read or partial(read_like, modulus=self.modulus)
            got = result if is_none else read(expected, result)
        except KnownSlip as error:
            return slip(str(error))
        except (TypeError, ValueError) as error:
            if not np.iterable(result):
                return Feedback("wrong form", shorten(str(error)))
            returned = f"Returned: {shorten(repr(_plain(result)), 80)}"
            return Feedback("wrong form", shorten(str(error)), None, (returned,))
        if self.judge is not None:
            return self.judge(got, *case)
        if same(got, expected):
            return None
        if not all(map(_is_drawable, (expected, got))):
            right, given = (shorten(str(_plain(x))) for x in (expected, got))
            return wrong(f"Here it should give {right}, but it gives {given}.")
        pair = [x if isinstance(x, Board) else draw_matrix(x) for x in (expected, got)]
        outcome = show(*pair, captions=["expected", "got"])
        return wrong("This is the smallest case that fails.", show(*self._pictures(case), outcome))

    def _diagnose(
        self, function: Callable[..., Any], fault: Feedback, cases: Sequence[Case]
    ) -> Feedback:
        """A slip is named only if it explains every case, since small cases agree by chance."""
        for hint, mistake in self.slips.items():
            if all(_agree(function, mistake, case) for case in cases):
                detail = () if fault.picture or fault.status != "wrong" else (fault.message,)
                return Feedback("known slip", hint, fault.picture, (*fault.details, *detail))
        return fault

    def _on(self, case: Case, feedback: Feedback) -> Feedback:
        """The feedback, with the input that it is about."""
        pairs = zip(self._parameters, case, strict=True)
        given = "Input: " + ", ".join(f"{name} = {_plain(value)}" for name, value in pairs)
        picture = feedback.picture
        if picture is None and (pictures := self._pictures(case)):
            picture = show(*pictures)
        return replace(feedback, picture=picture, details=(shorten(given, 300), *feedback.details))

    def _pictures(self, case: Case) -> list[Drawable]:
        if self.draw is not None:
            return [self.draw(*case)]
        return list(_boards(dict(zip(self._parameters, case, strict=True))))

    @property
    def _parameters(self) -> list[str]:
        return list(inspect.signature(self.solution).parameters)[: len(self.cases[0])]

    def _fits(self, function: Callable[..., Any]) -> bool:
        try:
            inspect.signature(function).bind(*self.cases[0])
        except TypeError:
            return False
        except ValueError:
            pass  # some built-in functions have no signature
        return True


_NOT_TRIED = Feedback(
    "not tried", "Put your code in place of the three dots, and run the cell again."
)
_DOTS_LEFT = wrong("On this input it still reaches the three dots. What should it return there?")
_TOO_SLOW = wrong(
    "It is right on the smaller cases, but was stopped on this one after millions of steps. "
    "Find a way that does less work."
)


class _FirstWords(io.StringIO):
    """A stream that keeps only the start of what is written to it."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


def _agree(function: Callable[..., Any], mistake: Callable[..., Any], case: Case) -> bool:
    try:
        theirs, known = function(*deepcopy(case)), mistake(*deepcopy(case))
        return same(np.ravel(theirs), np.ravel(known))
    except (Exception, TooSlow):
        return False


def _stopped(function: Callable[..., Any], error: BaseException) -> Feedback:
    file = getattr(getattr(function, "__code__", None), "co_filename", None)
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    where = [f"Line {frame.lineno}: {shorten(frame.line or '')}" for frame in own[-1:]]
    if isinstance(error, KeyboardInterrupt):
        message = "It was interrupted. Does a loop never end, or is it too slow for this input?"
        return Feedback("exception", message, None, (*where,))
    message = shorten(f"{type(error).__name__}: {error}")
    for words, tip in TIPS.items():
        if words in str(error):
            return Feedback("exception", tip, None, (*where, message))
    return Feedback("exception", message, None, (*where,))


def _boards(arguments: Mapping[str, Any]) -> Iterator[Drawable]:
    for name, value in arguments.items():
        if isinstance(value, np.ndarray) and value.ndim == 2 and np.isin(value, (0, 1)).all():
            yield Board(value).picture(name)


def _is_drawable(value: Any) -> bool:
    return isinstance(value, Board) or (isinstance(value, np.ndarray) and is_small_matrix(value))


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.tolist() if isinstance(value, np.ndarray) else value
