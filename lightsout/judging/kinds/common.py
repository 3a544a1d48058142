"""What the kinds share: their wording, exactness, and the steps of an elimination."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...algebra.row_operations import inverse, steps
from ...notation import Array
from ...notation.answers.numbers import read_vector
from ...notation.answers.verdicts import (
    YES_OR_NO,
    has_prose,
    has_verdict,
    read_verdict,
    says_no_such,
)
from ...notation.exact import written
from ...notation.narration import narrate, numbered
from ...notation.typesetting import Verdict
from ...notation.words import digits, runs_together
from ..deals import ShownMatrix, Step
from ..feedback import Feedback
from ..rounding import ROUNDED, may_be_rounded

Judge = Callable[[Any], Feedback | None]
Reader = Callable[[Any], Any]
IN_WORDS = (
    "A reason in words may be right, but cannot be checked: after yes or no, give only the "
    "evidence that is asked for, in the form shown."
)


def in_words(modulus: int | None) -> str:
    return f"modulo {modulus}" if modulus else "with ordinary numbers"


def in_rows(matrix: Any, modulus: int | None) -> str:
    """As a learner would type it."""
    return " / ".join(map(digits, matrix)) if runs_together(modulus) else written(matrix)


def factor(number: Any) -> str:
    """In brackets, if it would otherwise be misread in a product."""
    text = written(number)
    return text if text.isalnum() else f"({text})"


def with_and(items: Iterable[str]) -> str:
    """
    >>> with_and("a"), with_and("abc")
    ('a', 'a, b and c')
    """
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def inverted(P: Array) -> Array:
    """Of a real matrix whose columns are meant to be a basis."""
    if (result := inverse(P.astype(object), None)) is None:
        raise ValueError("Those vectors are dependent: give a basis.")
    return result


def shown(caption: str, cells: Array, modulus: int | None) -> ShownMatrix:
    return ShownMatrix(caption, cells, [""] * cells.shape[1], modulus=modulus)


def shown_system(
    caption: str, cells: Array, unknowns: int, modulus: int | None, letter: str = "x"
) -> ShownMatrix:
    return ShownMatrix(caption, cells, numbered(letter, unknowns), _numbers(cells), modulus=modulus)


def _numbers(cells: Array) -> list[str]:
    return [str(row + 1) for row in range(len(cells))]


def elimination(start: ShownMatrix) -> Iterator[Step]:
    """Each step that reduces the columns that have heads."""
    names = [head or f"column {place}" for place, head in enumerate(start.heads, 1)]
    for step in steps(start.cells, start.modulus, start.cells.shape[1] - len(names)):
        if step.action == "free" and not start.heads[step.col]:
            continue  # these columns are no variables
        after = replace(start, cells=step.matrix, caption="", sides=_numbers(step.matrix))
        yield Step(narrate(step, names[step.col]), after if step.others or step.factors else None)


def exactly(judge: Judge) -> Judge:
    """The same judge, which asks of a wrong answer with decimals whether they were rounded."""

    def judge_exactly(value: Any) -> Feedback | None:
        fault = judge(value)
        if fault is not None and may_be_rounded(value):
            return replace(fault, details=(*fault.details, ROUNDED))
        return fault

    return judge_exactly


def unless_it_has(length: int, advice: str, read: Reader) -> Reader:
    """The same reader, with advice for a vector whose length shows that it is something else."""

    def fits(answer: Any) -> bool:
        with suppress(ValueError):
            return len(read_vector(answer)) == length
        return False

    def read_or_advise(answer: Any) -> Any:
        try:
            return read(answer)
        except ValueError:
            if not fits(answer):
                raise
            raise ValueError(advice) from None

    return read_or_advise


def or_none(
    read: Reader,
    meanings: Mapping[str, bool],
    words: str,
    modulus: int | None,
    called: str,
    reason: Callable[[str], bool] = lambda evidence: False,
) -> Reader:
    """The same reader, for a question whose answer may be that there is none, for a `reason`."""

    def read_or_none(answer: Any) -> Any:
        if isinstance(answer, list | tuple | set | dict) and not answer:
            return Verdict(False, words)
        if says_no_such(answer, called):
            return Verdict(False, words)
        if not has_verdict(answer):
            return read(answer)
        exists, evidence = read_verdict(answer, meanings, modulus, called)
        if exists and not evidence:
            raise ValueError("That says that there is an answer: give it too, after a colon.")
        if exists or exists is None:
            return read(evidence)
        if evidence and not reason(evidence):
            raise ValueError(
                f"That says “{words}”, and more besides: give one answer, with no reason."
            )
        return Verdict(False, words)

    return read_or_none


def yes_or_no(
    yes: Reader,
    no: Reader,
    meanings: Mapping[str, bool],
    modulus: int | None = None,
    called: str = "",
) -> Reader:
    """A reader of yes or no, and then of the evidence that each needs."""

    def read(answer: Any) -> Verdict:
        claim, evidence = read_verdict(answer, {**YES_OR_NO, **meanings}, modulus, called)
        if claim is None:
            raise ValueError("Start with yes or no, then a colon, and then your evidence.")
        word = "yes" if claim else "no"
        if isinstance(evidence, str) and not evidence:
            raise ValueError(f"A {word} needs its evidence: put that after a colon.")
        return Verdict(claim, word, (yes if claim else no)(evidence))

    def read_without_prose(answer: Any) -> Verdict:
        try:
            return read(answer)
        except ValueError:
            if not has_prose(answer):
                raise
            raise ValueError(IN_WORDS) from None

    return read_without_prose
