"""The skill of Euclid's algorithm, on polynomials modulo 2 held as the bits of an integer."""

from collections.abc import Iterator

from ...algebra.polynomials import degree, divide
from ...dice import Dice
from ...judging.deals import Deal, Step, skill
from ...judging.feedback import Feedback, wrong
from ...notation.answers.polynomials import read_polynomial
from ...notation.exact import written_polynomial
from ...notation.typesetting import Polynomial
from ...notation.words import digits
from .dealing import first

GCD = "(gcd|hcf|greatestcommondivisor)(f,g|g,f)?"


def _written(p: int) -> str:
    return written_polynomial(map(int, f"{p:b}"), "x")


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

    def judge(answer: Polynomial) -> Feedback | None:
        if not (p := int(digits(answer.coefficients), 2)):
            return wrong("That is 0, modulo 2, and 0 divides neither.")
        for name, given in [("f", f), ("g", g)]:
            if left := divide(given, p)[1]:
                return wrong(f"Dividing {name} by {_written(p)} leaves {_written(left)}.")
        if p != common:
            return wrong(
                "That divides both, but so does one of higher degree: check each division."
            )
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
        read=lambda answer: read_polynomial(answer, 2, GCD),
        judge=judge,
        task=f"Find the greatest common divisor of f = {_written(f)} and g = {_written(g)}, "
        "modulo 2.",
        given=[],
        form="Answer like “x^6 + x + 1”.",
        working=working,
    )
