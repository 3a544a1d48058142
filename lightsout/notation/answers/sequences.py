"""Reading a formula for the kth term of a sequence, or what the sequence tends to."""

from contextlib import suppress
from fractions import Fraction
from typing import Any

import numpy as np

from .. import Array
from ..typesetting import Verdict
from .context import SPACED_FACTORS
from .entries import assembled
from .evaluation import Evaluator
from .labels import labelled
from .nodes import Node
from .numbers import as_vector, give_rows, misfit, only_value, read_number, read_vector_or_zero
from .parsing import parse
from .verdicts import NO_LIMIT, NOTHING, has_verdict, read_verdict

# A sum of up to this many terms cλᵏ, if it is 0 for this many k in a row, is 0 for every k.
TERMS = 8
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
    _, reason = read_verdict(source, NO_LIMIT | NOTHING | {"no": False}, None, LIMIT)
    with suppress(ValueError):
        return Verdict(False, "no limit", read_number(reason, called="eigenvalue"))
    raise ValueError("Name one eigenvalue that is to blame, and no more, as in “no limit: λ = 7”.")
