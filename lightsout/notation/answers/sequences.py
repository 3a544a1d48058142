"""Reading a formula for the kth term of a sequence, or what the sequence tends to."""

import re
from fractions import Fraction
from typing import Any

import numpy as np

from .. import Array
from ..typesetting import Verdict
from .characters import plain_text
from .entries import assembled
from .evaluation import Evaluator
from .labels import labelled
from .numbers import as_vector, give_rows, misfit, only_value, read_number, read_vector
from .parsing import parse

# A sum of up to this many terms cλᵏ, if it is 0 for this many k in a row, is 0 for every k.
TERMS = 8
NO_LIMIT = (
    r"(there +is +|it +has +)?no +limit|none|dne|((the +)?limit +|it +)?does *(not|n't) +exist"
    r"|(it +)?(diverges|does *(not|n't) +converge)"
)
LINK = r"(?:[\s,;:.\"]|-\s|\b(?:because(?: +of)?|since|as|so)\b)*"
LIMIT = r"(lim(it)?(k->(∞|inf))?(of)?)?(a\^[kn][vx])?"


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
        return _terms(text, shape, called)
    except ValueError:
        if not (gap := re.search(r"[knᵏⁿ)] +\d", text)):
            raise
        raise ValueError(
            f"Does the space in “{gap[0]}” part two factors or two entries? Write * or a comma."
        ) from None


def _terms(text: str, shape: tuple[int, ...], called: str) -> Terms:
    statements, terms = parse(text), []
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
    text = plain_text(source)[0] if isinstance(source, str) else ""
    if not (found := re.search(rf"\b({NO_LIMIT})\b", text, re.IGNORECASE)):
        vector = read_vector(source, called=LIMIT)
        is_zero = len(vector) == 1 and not vector[0]
        return np.repeat(vector, length) if is_zero else as_vector(source, vector, length)
    sides = text[: found.start()], text[found.end() :]
    reasons = [reason for side in sides if (reason := _without_links(side))]
    if len(reasons) != 1:
        raise ValueError(
            "Name one eigenvalue that is to blame, and no more, as in “no limit: λ = 7”."
        )
    return Verdict(False, "no limit", read_number(reasons[0], called="eigenvalue"))


def _without_links(text: str) -> str:
    # A point before a digit is part of the number.
    return re.sub(rf"^{LINK}(?<!\.(?=\d))|{LINK}$", "", text, flags=re.IGNORECASE)
