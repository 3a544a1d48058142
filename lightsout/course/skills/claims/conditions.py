"""What a claim can say of matrices and vectors. Each condition also says what it finds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ....algebra.row_operations import null_basis, particular_solution, rank
from ....notation import Array
from ....notation.exact import written, written_sum
from ....notation.words import size_name
from .terms import Values, columns, spanning, value_of

NONE, ONE, MANY = "no solution", "exactly one solution", "infinitely many solutions"


class Finding(NamedTuple):
    holds: bool
    words: str  # what is so of these numbers, whether or not the condition holds


@dataclass(frozen=True)
class Condition:
    find: Callable[[Values], Finding]

    def __invert__(self) -> "Condition":
        def find(values: Values) -> Finding:
            holds, words = self.find(values)
            return Finding(not holds, words)

        return Condition(find)

    def __or__(self, other: "Condition") -> "Condition":
        def find(values: Values) -> Finding:
            both = self.find(values), other.find(values)
            neither = Finding(False, ", and ".join(each.words for each in both))
            return next((each for each in both if each.holds), neither)

        return Condition(find)


def _stated(term: str, values: Values) -> str:
    if term.isdigit() or term in ("I", "−I"):
        return term
    value = value_of(term, values)
    return f"{term} = [{written(value)}]" if np.ndim(value) == 2 else f"{term} = {written(value)}"


def equal(left: str, right: str | int) -> Condition:
    def find(values: Values) -> Finding:
        other = _stated(str(right), values)
        if np.count_nonzero(value_of(left, values) - value_of(str(right), values)):
            return Finding(False, f"{_stated(left, values)}, which differs from {other}")
        return Finding(True, f"{left} = {other}")

    return Condition(find)


def nonzero(term: str) -> Condition:
    return ~equal(term, 0)


def at_most(left: str, right: str) -> Condition:
    def find(values: Values) -> Finding:
        holds = value_of(left, values) <= value_of(right, values)
        return Finding(holds, f"{_stated(left, values)} and {_stated(right, values)}")

    return Condition(find)


def independent(terms: str) -> Condition:
    def find(values: Values) -> Finding:
        for scalars in null_basis(columns(terms, values), None):
            names = [f"({term})" if " " in term else term for term in terms.split(", ")]
            relation = written_sum(zip(scalars, names, strict=True))
            return Finding(False, f"{terms} are dependent, as {relation} = 0")
        return Finding(True, f"{terms} are independent")

    return Condition(find)


def _is_in(vector: Array, spanned: Array) -> bool:
    return particular_solution(spanned, vector, None) is not None


def inside(term: str, space: str) -> Condition:
    def find(values: Values) -> Finding:
        vector = value_of(term, values)
        holds = _is_in(vector, spanning(space, values))
        words = f"{term} = {written(vector)} is {'in' if holds else 'not in'} {space}"
        if space.startswith("Nul "):
            words += f", as {_stated(space.removeprefix('Nul ') + term, values)}"
        return Finding(holds, words)

    return Condition(find)


def same_space(one: str, other: str) -> Condition:
    def find(values: Values) -> Finding:
        for here, there in [(one, other), (other, one)]:
            for vector in spanning(here, values).T:
                if not _is_in(vector, spanning(there, values)):
                    return Finding(False, f"{written(vector)} is in {here} but not in {there}")
        return Finding(True, f"{one} = {other}")

    return Condition(find)


def row_equivalent(one: str, other: str) -> Condition:
    def find(values: Values) -> Finding:
        holds = same_space(f"Row {one}", f"Row {other}").find(values).holds
        forms = "the same reduced form" if holds else "different reduced forms"
        return Finding(holds, f"{one} and {other} have {forms}")

    return Condition(find)


def has(side: str, *counts: str) -> Condition:
    """Ax = `side` has one of these numbers of solutions."""

    def find(values: Values) -> Finding:
        A = values["A"]
        x = particular_solution(A, 0 * A[:, 0] + value_of(side, values), None)
        count = NONE if x is None else MANY if null_basis(A, None) else ONE
        example = {NONE: "", ONE: ", namely ", MANY: ", among them "}[count]
        words = f"Ax = {side} has {count}{example}{'' if x is None else written(x)}"
        return Finding(count in counts, words)

    return Condition(find)


def consistent(side: str) -> Condition:
    return has(side, ONE, MANY)


def _by_rank(term: str, axis: int, yes: str, no: str) -> Condition:
    """There is a pivot in every row, for axis 0, or in every column."""

    def find(values: Values) -> Finding:
        matrix = value_of(term, values)
        holds = (found := rank(matrix, None)) == matrix.shape[axis]
        words = f"{term} is {size_name(matrix.shape)} with rank {found}, so {yes if holds else no}"
        return Finding(holds, words)

    return Condition(find)


def independent_columns(term: str) -> Condition:
    return _by_rank(term, 1, "its columns are independent", "its columns are dependent")


def independent_rows(term: str) -> Condition:
    return _by_rank(term, 0, "its rows are independent", "its rows are dependent")


def reaches_every_b(term: str) -> Condition:
    return _by_rank(term, 0, "every b has a solution", "some b has no solution")


def invertible(term: str) -> Condition:
    return _by_rank(term, 0, "it is invertible", "it is not invertible")


def one_to_one_map(term: str) -> Condition:
    return _by_rank(term, 1, "its map is one-to-one", "its map is not one-to-one")


def onto_map(term: str) -> Condition:
    return _by_rank(term, 0, "its map is onto", "its map is not onto")
