"""The skill of Euclid's algorithm, on polynomials modulo 2 held as the bits of an integer."""

import re
from collections.abc import Iterator
from typing import Any

from ...algebra.polynomials import degree, divide
from ...dice import Dice
from ...judging.deals import Deal, Step, skill
from ...judging.feedback import Feedback, wrong
from .dealing import first
from .reading import as_text, ignoring_label

RAISED, LEVEL = "⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789"


def _written(p: int) -> str:
    raised = str.maketrans(LEVEL, RAISED)
    terms = ["1", "x", *(f"x{k}".translate(raised) for k in range(2, degree(p) + 1))]
    return " + ".join(reversed([term for k, term in enumerate(terms) if p >> k & 1])) or "0"


def _read(answer: Any) -> int:
    p = 0
    for term in re.split("[-+]", as_text(answer).lower().translate(str.maketrans(RAISED, LEVEL))):
        if not (
            found := re.fullmatch(r"\s*(?:1|(x)\s*(?:\^|\*\*)?\s*\{?([0-9]{0,2})\}?)\s*", term)
        ):
            raise ValueError("Write it as a sum of powers with no brackets, like x^4 + x + 1.")
        p ^= 1 << (int(found[2] or 1) if found[1] else 0)
    if not p:
        raise ValueError("Those terms cancel, modulo 2: write each power just once.")
    return p


def _euclid(a: int, b: int) -> list[tuple[int, int, int, int]]:
    """Each division, as dividend, divisor, quotient and remainder."""
    divisions = []
    while b:
        divisions.append((a, b, *divide(a, b)))
        a, b = b, divisions[-1][-1]
    return divisions


@skill("A gcd of polynomials")
def gcd(dice: Dice) -> Deal:
    divisions = first(
        lambda: _euclid(128 + dice.below(128), 64 + dice.below(64)),
        lambda done: (
            len(done) == 3 and degree(common := done[-1][1]) >= 3 and common.bit_count() > 1
        ),
    )
    (f, g, *_), common = divisions[0], divisions[-1][1]

    def judge(p: int) -> Feedback | None:
        for name, given in [("f", f), ("g", g)]:
            if left := divide(given, p)[1]:
                return wrong(f"Dividing {name} by {_written(p)} leaves {_written(left)}.")
        if p != common:
            return wrong(f"That divides both, but so does {_written(common)}, of higher degree.")
        return None

    def working() -> Iterator[Step]:
        yield Step("Divide one by the other, and then each divisor by the remainder that it left.")
        for division in divisions:
            yield Step("{} = ({})({}) + {}.".format(*map(_written, division)))
        yield Step(
            "In each line, the dividend and divisor have the same common divisors as the divisor "
            "and remainder. The last remainder is 0, so the gcd is the last divisor."
        )

    return Deal(
        _written(common),
        read=ignoring_label(_read),
        judge=judge,
        task=f"Find the greatest common divisor of f = {_written(f)} and g = {_written(g)}, "
        "modulo 2.",
        given=[],
        form="Answer like “x^6 + x + 1”.",
        working=working,
    )
