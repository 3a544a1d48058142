"""Reading a formula for the kth term of a sequence, or what the sequence tends to."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import Any

import numpy as np

from .. import Array
from ..exact import written
from ..typesetting import Verdict
from .characters import plain_text
from .context import SPACED_FACTORS
from .entries import assembled
from .evaluation import Evaluator
from .labels import labelled
from .nodes import Node, quoted
from .numbers import as_vector, give_rows, misfit, only_value, read_number, read_vector_or_zero
from .parsing import parse
from .verdicts import NO_LIMIT, NOTHING, has_verdict, read_verdict

# A sum of up to this many terms cλᵏ, if it is 0 for this many k in a row, is 0 for every k.
TERMS = 8
LIMIT = r"(lim(it)?(k->(∞|inf))?(of)?)?(a\^[kn][vx])?"
ONE_TO_BLAME = "Name one eigenvalue that is to blame, and no more, as in “no limit: λ = 7”."
FRACTION = r"-? ?\d+(?:[./]\d+)?"
# Why a part grows: "|-2| > 1", "|λ| = 2 > 1", or the end of "λ = 2 > 1" or of "λ = -2 < -1".
BOUND = (
    rf"(?:\(?\| ?(?:λ|lambda|(?P<value>{FRACTION})) ?\| ?(?:= ?(?P<size>{FRACTION}) ?)?> ?1\)?"
    r"|(?<=\d) ?(?P<side>> ?1|< ?- ?1))(?=[.,]?(?: |$))"
)


class Terms(tuple[Any, ...]):
    """The values of a formula, for k = 1, 2, …"""

    def parts(self) -> list[Any]:
        return ["a formula that gives ", self[0], " for k = 1, and ", self[1], " for k = 2"]


def read_terms(source: Any, shape: tuple[int, ...], called: str = "") -> Terms:
    """A number, a vector or a matrix, with k or n in it.

    >>> [int(term) for term in read_terms("a_n = 2^n - 1", ())[:4]]
    [1, 3, 7, 15]
    """
    text = str(source)
    try:
        return _terms(text, parse(text), shape, called)
    except ValueError:
        # A space that may part two entries or two factors does whichever gives the right shape.
        with suppress(ValueError):
            return _terms(text, parse(text, allowed=[SPACED_FACTORS]), shape, called)
        raise


def _terms(text: str, statements: list[Node], shape: tuple[int, ...], called: str) -> Terms:
    terms = []
    for k in range(1, TERMS + 1):
        evaluator = Evaluator(has_i=False, known=dict.fromkeys("kn", Fraction(k)))
        equations = labelled(statements, evaluator, None, called)
        if len(shape) == 1:
            terms.append(as_vector(text, assembled(equations, statements, None), shape[0]))
            continue
        if np.shape(value := only_value(equations, None)) != shape:
            raise misfit(text, value, give_rows(shape, None) if shape else "Give one formula")
        terms.append(value)
    return Terms(terms)


def read_limit(source: Any, length: int) -> Array | Verdict:
    """A vector, or that there is no limit, with an eigenvalue before or after as the reason.

    >>> read_limit("λ = -1, so it diverges", 2).evidence
    Fraction(-1, 1)
    """
    if not has_verdict(source):
        return read_vector_or_zero(source, length, called=LIMIT)
    text = plain_text(source)[0]
    bound = re.search(BOUND, text)
    # A bound is a clause of its own, in which only a number names the eigenvalue.
    rest = f"{text[: bound.start()]} . {text[bound.end() :]}" if bound else source
    if re.search(r"[|<≥≤]|(?<![-=])>", rest):
        raise ValueError(ONE_TO_BLAME)
    _, reason = read_verdict(rest, NO_LIMIT | NOTHING | {"no": False}, None, LIMIT)
    try:
        value = read_number(reason or (bound and bound["value"]) or "", called="eigenvalue")
    except ValueError:
        raise ValueError(ONE_TO_BLAME) from None
    if bound and not _holds(bound, value):
        raise ValueError(f"{quoted(bound[0].strip())} is not true of {written(value)}: mend one.")
    return Verdict(False, "no limit", value)


def _holds(bound: re.Match[str], value: Any) -> bool:
    if not isinstance(value, Fraction):
        return False
    if bound["side"]:
        return value > 1 if ">" in bound["side"] else value < -1
    said = [(bound["value"], value), (bound["size"], abs(value))]
    return abs(value) > 1 and all(read_number(text) == true for text, true in said if text)
