"""Sets of real vectors, read from the words that describe them, for asking which are subspaces."""

import math
import operator
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any

import numpy as np

from ....algebra.row_operations import null_basis, particular_solution
from ....judging.deals import ShownMatrix, Step
from ....judging.kinds.common import elimination
from ....notation import Array
from ....notation.answers.evaluation import Evaluator
from ....notation.answers.formulas import Letters, coefficients
from ....notation.answers.parsing import parse
from ....notation.answers.spans import read_parametric
from ....notation.exact import written, written_sum

LETTERS = "xyz"
SIGNS = {"=": operator.eq, "≥": operator.ge, "≤": operator.le, ">": operator.gt, "<": operator.lt}


class Condition:
    """A polynomial equation or inequality in x, y and z."""

    def __init__(self, text: str) -> None:
        self.text = text
        left, self.sign, right = re.split(f"([{''.join(SIGNS)}])", text)
        self.sides = [_polynomial(left), _polynomial(right)]
        difference = coefficients(self.sides[0] + self.sides[1] * -1)
        self.terms: dict[Letters, Any] = {
            term: scalar for term, scalar in difference.items() if scalar
        }

    def tried(self, vector: Array) -> tuple[bool, str]:
        left, right = (_at(side, vector) for side in self.sides)
        says = f"{self.text} becomes {written(left)} {self.sign} {written(right)}"
        return bool(SIGNS[self.sign](left, right)), says

    def rows(self, length: int) -> list[list[Any]] | None:
        """Those of homogeneous linear equations that say the same, if there plainly are some."""
        letters = LETTERS[:length]
        if self.sign == "=" and all(len(term) == 1 for term in self.terms):
            return [[self.terms.get((letter,), Fraction(0)) for letter in letters]]
        if self.is_a_sum_of_squares:
            return [[Fraction(letter == each) for each in letters] for letter, _ in self.terms]
        return None

    @property
    def is_a_sum_of_squares(self) -> bool:
        are_squares = all(len(term) == 2 and term[0] == term[1] for term in self.terms)
        return self.sign == "=" and are_squares and len({c > 0 for c in self.terms.values()}) == 1


class Solutions:
    """All the vectors that meet some conditions."""

    def __init__(self, text: str, length: int) -> None:
        self.length, self.conditions = length, [Condition(each) for each in text.split(" and ")]
        self.words = f"all vectors ({', '.join(LETTERS[:length])}) with {text}"
        rows = [condition.rows(length) for condition in self.conditions]
        self.matrix = np.array([row for each in rows for row in each or []], object)
        # Vectors that span it, if it is a subspace.
        self.spanning = None if None in rows else list(map(_whole, null_basis(self.matrix, None)))

    def tried(self, vector: Array) -> tuple[bool, str]:
        """Whether it is a member, and why."""
        trials = [condition.tried(vector) for condition in self.conditions]
        failures = [says for holds, says in trials if not holds]
        return not failures, ", and ".join(failures[:1] or [says for _, says in trials])

    def about_zero(self) -> Iterator[Step]:
        yield Step("A subspace must hold 0, so try that first.")

    def why_spanned(self) -> Iterator[Step]:
        letters = list(LETTERS[: self.length])
        equations = " and ".join(f"{linear(row, letters)} = 0" for row in self.matrix)
        reason = "Tidied, with 0 on the right, the set is given by"
        if any(condition.is_a_sum_of_squares for condition in self.conditions):
            reason = (
                "No square is negative, so each of these squares must be 0. The set is given by"
            )
        start = ShownMatrix("", self.matrix, letters)
        yield Step(f"{reason} {equations}. So H is a null space, which is a subspace.", start)
        yield from elimination(start)
        if self.spanning:
            yield Step(
                "Set each free variable to 1 in turn, with any other at 0, and clear any "
                f"fractions. That gives {listed(self.spanning)}, whose span is H."
            )
        else:
            yield Step("No variable is free, so H holds only 0. It is the span of the zero vector.")


class Form:
    """All the vectors of a form such as (s + t, 2s, t − 1)."""

    def __init__(self, text: str, length: int) -> None:
        self.length, (self.point, directions) = length, read_parametric(text, length)
        self.letters = sorted(directions)
        self.matrix = np.column_stack([directions[letter] for letter in self.letters])
        self.names = " and ".join(self.letters)
        self.words = f"all vectors of the form {text}, for real {self.names}"
        self.spanning = list(self.matrix.T) if self.tried(0 * self.point)[0] else None

    def tried(self, vector: Array) -> tuple[bool, str]:
        values = particular_solution(self.matrix, vector - self.point, None)
        if values is None:
            return False, f"no choice of {self.names} gives it"
        choice = (f"{k} = {written(v)}" for k, v in zip(self.letters, values, strict=True))
        return True, f"it comes from {' and '.join(choice)}"

    def about_zero(self) -> Iterator[Step]:
        start = ShownMatrix("", np.column_stack([self.matrix, -self.point]), self.letters)
        yield Step(
            f"A subspace must hold 0. Set each entry to 0, and solve for {self.names}.", start
        )
        yield from elimination(start)

    def why_spanned(self) -> Iterator[Step]:
        terms = [k + written(v) for k, v in zip(self.letters, self.matrix.T, strict=True)]
        constant = [written(self.point)] if self.point.any() else []
        yield Step(f"Take the form apart: it is {' + '.join(constant + terms)}.")
        if constant:
            yield from self.about_zero()
            shifts = particular_solution(self.matrix, -self.point, None)
            assert shifts is not None
            terms = [
                f"({linear([1, -shift], [term[0], ''])}){term[1:]}" if shift else term
                for term, shift in zip(terms, shifts, strict=True)
            ]
            yield Step(
                f"So 0 is in H: {self.tried(0 * self.point)[1]}. Subtract that choice from the "
                f"letters, and the constants cancel: the form is {' + '.join(terms)}."
            )
        yield Step(
            f"The scalars can be any numbers, so H is the span of {listed(list(self.matrix.T))}. "
            "Every span is a subspace."
        )


def linear(scalars: Sequence[Any] | Array, letters: Sequence[str]) -> str:
    return written_sum(zip(scalars, letters, strict=True))


def listed(vectors: Sequence[Array]) -> str:
    return ", ".join(map(written, vectors))


@cache
def small_vectors(length: int) -> list[Array]:
    """The simplest first, from 0."""
    entries = product([0, 1, -1, 2, -2, 3, -3, 4, -4], repeat=length)
    ordered = sorted(entries, key=lambda vector: sum(map(abs, vector)))
    return [np.array(vector[::-1], object) for vector in ordered]


def _polynomial(text: str) -> Any:
    [equation] = parse(re.sub(r"(?<=[xyz])(?=[xyz])", "*", text), has_rows=False)
    return Evaluator(has_letters=True).value(equation.children[0])


def _at(polynomial: Any, vector: Array) -> Any:
    return sum(
        scalar * math.prod(vector[LETTERS.index(letter)] for letter in term)
        for term, scalar in coefficients(polynomial).items()
    )


def _whole(vector: Array) -> Array:
    return np.asarray(vector * math.lcm(*(entry.denominator for entry in vector)))
