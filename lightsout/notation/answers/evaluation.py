"""The exact value of a tree: a number, a formula, or an array of them.

A row has the shape (n,), and a column (n, 1). There is no product or inverse of matrices, since
those are what a question asks for.
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np

from ...algebra.gram_schmidt import LARGEST_SQUARED_LENGTH, length_from
from ...algebra.surds import IMAGINARY_UNIT, LARGEST_RADICAND, square_root, terms_of
from .. import Array
from ..exact import LONGEST_NUMBER, exact
from .characters import plain_text
from .formulas import Formula, coefficients
from .gaps import doubt
from .nodes import Node
from .parsing import content

LARGEST = 10**100
MOST_RADICANDS, MOST_TERMS, MOST_STEPS = 4, 6, 5000
LISTS = ("listing", "line", "row")


@dataclass
class Evaluator:
    """The options are what the kind of answer says of the things in it."""

    has_letters: bool = False
    has_i: bool = True
    known: Mapping[str, Any] = field(default_factory=dict)  # the values of names
    joins_digits: bool = False  # 101 is (1, 0, 1)
    length: int | None = None  # of a vector, so that 101 000 can be one
    keeps_columns: bool = True  # columns side by side make a matrix, and not a list of vectors
    plus_minus: int = 1
    has_lengths: bool = False  # roots may be large and many, if no one number has many

    def __post_init__(self) -> None:
        self._steps, self._spans = 0, 0
        self._radicands: set[int] = set()

    def value(self, node: Node) -> Any:
        match node.kind, node.children:
            case "NUMBER", _:
                return self._number(node)
            case "NAME", _:
                return self._name(node)
            case "bracket", _ if inside := content(node):
                value = self.value(inside)
                return _absolute(node, value) if plain_text(node.typed[0])[0] == "|" else value
            case kind, _ if kind in LISTS:
                return self._list(node)
            case "sum", (first, *rest):
                return self._sum(node, first, rest)
            case "product", (first, *rest):
                return self._product(node, first, rest)
            case "signed", (sign, operand):
                return self._times(node, self._sign(sign), self.value(operand))
            case "fraction", (above, below):
                return self._times(node, self.value(above), self._reciprocal(node, below))
            case "power", (base, exponent):
                return self._power(node, self.value(base), self.value(exponent))
            case "root", (radicand,):
                return self._root(node, self.value(radicand))
            case "transposed", (operand,):
                return _transposed(node, self.value(operand))
            case "span", (vectors,) if self.has_letters:
                return self._span(node, vectors)
            case "diagonal", (entries,):
                return self._diagonal(node, self.value(entries))
            case "percentage", (number, _):
                return self._times(node, self.value(number), Fraction(1, 100))
            case "measured", (number, _):
                return self.value(number)
            case "repeated", _:
                return self._list(node._replace(kind="row", children=(node,)))
        raise ValueError(f"Cannot read {node.quoted} here: give only the value that is asked for.")

    def _number(self, node: Node) -> Any:
        text = node.text.lower()
        if self.joins_digits and len(digits := text.removesuffix(".")) > 1 and digits.isdigit():
            return np.array([Fraction(digit) for digit in digits])
        if len(text) > LONGEST_NUMBER or abs(int(text.partition("e")[2] or 0)) > LONGEST_NUMBER:
            raise ValueError(
                f"{node.quoted} is too long a number: keep to {LONGEST_NUMBER} digits."
            )
        if text[-1].isascii():
            return Fraction(text)
        return int(text[:-1] or 0) + exact(unicodedata.numeric(text[-1]))

    def _name(self, node: Node) -> Any:
        if node.name in self.known:
            return self.known[node.name]
        if self.has_i and node.name in ("i", "j"):
            return IMAGINARY_UNIT
        if self.has_letters and not node.name[1:].strip("0123456789") and node.name != "π":
            return Formula({(node.name,): Fraction(1)})
        raise ValueError(f"{node.quoted} has no value here: give only numbers, like -2 or 3/7.")

    def _sign(self, sign: Node) -> Fraction:
        return Fraction({"PLUS": 1, "MINUS": -1, "PLUS_MINUS": self.plus_minus}[sign.kind])

    def _list(self, node: Node) -> Array:
        entries = [entry for child in node.children for entry in _repeats(child)]
        items = [self.value(entry) for entry in entries]
        shapes = {np.shape(item) for item in items}
        if shapes == {()}:
            is_column = node.kind == "listing" or all(_is_boxed(each) for each in node.children)
            return np.array(items, object).reshape((-1, 1) if is_column else -1)
        if node.kind == "row" and self._are_groups_of_digits(node):
            return np.concatenate(items)
        # "1, 2 3" is one row, with a comma missing.
        pairs = zip(entries, items, strict=True)
        is_bare = all(np.ndim(item) == (entry.kind == "row") for entry, item in pairs)
        if node.kind == "line" and len(shapes) > 1 and is_bare:
            return np.concatenate([np.ravel(item) for item in items])
        has_one_scalar = {entry.kind for entry in entries[1:]} == {"bracket"}
        if self.keeps_columns and has_one_scalar and entries[0].kind in ("product", "signed"):
            raise ValueError(
                f"In {node.quoted}, does the number in front multiply every row? Put one pair of "
                "brackets round all that it multiplies."
            )
        has_digits = self.joins_digits and any(
            len(n.text) > 1 for n in node.walk() if n.kind == "NUMBER"
        )
        advice = (
            "Here each digit is an entry, so give remainders." if has_digits else doubt(node.typed)
        )
        return stacked(items, self.keeps_columns, node.quoted, advice)

    def _are_groups_of_digits(self, row: Node) -> bool:
        groups = [child.text for child in row.children]
        is_even = len(set(map(len, groups))) == 1 and all(map(str.isdigit, groups))
        return is_even and len("".join(groups)) == self.length

    def _sum(self, node: Node, first: Node, rest: list[Node]) -> Any:
        total = self.value(first)
        for sign, term in zip(rest[::2], rest[1::2], strict=True):
            value = self._times(node, self._sign(sign), self.value(term))
            if np.squeeze(value).shape != np.squeeze(total).shape:
                advice = doubt(node.typed) if np.ndim(value) and np.ndim(total) else ""
                raise ValueError(
                    f"{term.quoted} is {size_of(value)}, so it cannot be added to "
                    f"{size_of(total)}. {advice}".strip()
                )
            self._spend(_bulk(total))
            total = total + (np.reshape(value, total.shape) if np.ndim(total) else value)
        return self._checked(node, total)

    def _product(self, node: Node, first: Node, rest: list[Node]) -> Any:
        total, operator, last_operator = self.value(first), "", ""
        for before, factor in zip([first, *rest], rest, strict=False):
            if factor.kind in ("TIMES", "OVER"):
                operator = factor.kind
                continue
            if before.kind == factor.kind == "NUMBER":
                raise ValueError(f"Cannot read {node.quoted}: give a number only one point.")
            value = self._reciprocal(node, factor) if operator == "OVER" else self.value(factor)
            is_number = not isinstance(value, Formula | np.ndarray) and factor.kind != "NAME"
            if (last_operator, operator) == ("OVER", "") and is_number:
                raise ValueError(
                    f"In {node.quoted}, is {factor.quoted} above the line or below it? Use "
                    "brackets, as in (1/2)√3 or 1/(2√3)."
                )
            total = self._times(node, total, value)
            last_operator, operator = operator, ""
        return total

    def _times(self, node: Node, left: Any, right: Any) -> Any:
        if np.ndim(left) and np.ndim(right):
            raise ValueError(f"{node.quoted} multiplies two vectors or matrices: work that out.")
        self._spend(_bulk(left) * _bulk(right))
        return self._checked(node, left * right)

    def _reciprocal(self, node: Node, divisor: Node) -> Any:
        return self._power(node, self.value(divisor), Fraction(-1))

    def _power(self, node: Node, base: Any, exponent: Any) -> Any:
        if not isinstance(exponent, Fraction) or exponent.denominator > 2:
            raise ValueError(
                f"Cannot work out {node.quoted}: keep to whole powers and square roots."
            )
        if np.ndim(base):
            raise ValueError(f"{node.quoted} is a power of {size_of(base)}: work that out.")
        if exponent.denominator == 2:
            base = self._root(node, base)
        if exponent < 0:
            if isinstance(base, Formula):
                raise ValueError(f"{node.quoted} divides by a letter: divide only by numbers.")
            if not base:
                raise ValueError(f"{node.quoted} divides by 0: mend that fraction.")
            self._spend(_bulk(base) ** 3)
            base = self._checked(node, 1 / base)
        if abs(exponent.numerator) > LARGEST.bit_length():
            raise _too_large(node)
        self._spend(abs(exponent.numerator))
        total: Any = Fraction(1)
        for _ in range(abs(exponent.numerator)):
            total = self._times(node, total, base)
        return total

    def _root(self, node: Node, radicand: Any) -> Any:
        if not isinstance(radicand, Fraction):
            raise ValueError(f"Cannot work out {node.quoted}: put only a fraction under a root.")
        is_quick = abs(radicand.numerator) * radicand.denominator < 10**6
        is_length = self.has_lengths and radicand > 0
        self._spend(1 if is_quick else 25 if is_length else 100)
        try:
            root = length_from(radicand) if is_length else square_root(radicand)
        except OverflowError:
            largest = LARGEST_SQUARED_LENGTH if is_length else LARGEST_RADICAND
            raise ValueError(
                f"{node.quoted} is too large: keep below {largest:,} under a root."
            ) from None
        self._radicands |= {abs(each) for each in terms_of(root)} - {1}
        if len(self._radicands) > MOST_RADICANDS and not self.has_lengths:
            raise ValueError(f"{node.quoted} is one root too many: keep to {MOST_RADICANDS} kinds.")
        return root

    def _diagonal(self, node: Node, entries: Any) -> Array:
        if np.squeeze(entries).ndim > 1:
            raise ValueError(f"{node.quoted} holds a matrix: give diag only its diagonal.")
        self._spend(np.size(entries) ** 2)
        return np.asarray(np.diag(np.ravel(entries)) * Fraction(1))

    def _span(self, node: Node, vectors: Node) -> Any:
        """Each vector gets a parameter that nobody can have typed."""
        outside, self.keeps_columns = self.keeps_columns, False
        value = self.value(vectors)
        self.keeps_columns = outside
        if not np.ndim(value):
            raise ValueError(f"{node.quoted} has no vector in it: give each its own brackets.")
        total = 0
        for vector in as_rows(value):
            self._spans += 1
            total = total + self._times(node, Formula({(f"#{self._spans}",): Fraction(1)}), vector)
        return total

    def _checked(self, node: Node, value: Any) -> Any:
        if any(max(abs(each.numerator), each.denominator) > LARGEST for each in _fractions(value)):
            raise _too_large(node)
        if self.has_lengths and any(len(terms_of(x)) > MOST_TERMS for x in _numbers(value)):
            raise ValueError(f"{node.quoted} adds too many roots: keep to {MOST_TERMS} a number.")
        return value

    def _spend(self, steps: int) -> None:
        # One step at a time is no more work than reading the text was.
        self._steps += steps - 1
        if self._steps > MOST_STEPS:
            raise ValueError("That is too much arithmetic: work some of it out.")


def stacked(items: list[Any], keeps_columns: bool, where: str = "That", advice: str = "") -> Array:
    """Vectors, as a matrix."""
    if any(np.ndim(item) == 2 and 1 not in item.shape for item in items):
        way_out = f"give just one, with any product multiplied out. {advice}"
        raise ValueError(f"{where} is a list of matrices: {way_out}".strip())
    if len(set(lengths := [np.size(item) for item in items])) > 1:
        raise ValueError(
            f"These rows have {', '.join(map(str, lengths[:8]))} numbers: give each row as many "
            f"as the rest. {advice}".strip()
        )
    columns = {np.ndim(item) == 2 and len(item) > 1 for item in items}
    if keeps_columns and len(columns) > 1:
        raise ValueError(f"{where} has both rows and columns: keep to one or the other.")
    matrix = np.array([np.ravel(item) for item in items], object)
    return matrix.T if keeps_columns and columns == {True} else matrix


def as_rows(value: Any) -> Array:
    """The vectors of a list, in which one column by itself is one vector."""
    rows = np.atleast_2d(np.asarray(value, object))
    return rows.T if rows.shape[1] == 1 else rows


def size_of(value: Any) -> str:
    if np.size(value) == 1:
        return "a single number"
    if np.squeeze(value).ndim == 1:
        return f"a vector of {np.size(value)} entries"
    return f"a matrix of {len(value)} rows of {np.shape(value)[1]}"


def _repeats(node: Node) -> list[Node]:
    if node.kind != "repeated":
        return [node]
    entry, words = node.children
    is_triple = words.name.startswith(("thr", "tri"))
    return [entry] * (int(words.name[-1]) if words.name[-1].isdigit() else 2 + is_triple)


def _is_boxed(node: Node) -> bool:
    """As each entry of the column [[1], [2]] is."""
    return node.kind == "bracket" and node.typed[0] in "[{"


def _absolute(node: Node, value: Any) -> Fraction:
    if not isinstance(value, Fraction):
        raise ValueError(f"Cannot work out {node.quoted}: put only a fraction between bars.")
    return abs(value)


def _transposed(node: Node, value: Any) -> Any:
    if not np.ndim(value):
        raise ValueError(
            f"{node.quoted} transposes one number: put brackets round the whole vector."
        )
    matrix = np.atleast_2d(value).T
    return matrix[0] if len(matrix) == 1 else matrix


def _numbers(value: Any) -> list[Any]:
    return [number for entry in np.ravel(value) for number in coefficients(entry).values()]


def _fractions(value: Any) -> list[Fraction]:
    if isinstance(value, Fraction):
        return [value]
    return [fraction for number in _numbers(value) for fraction in terms_of(number).values()]


def _bulk(value: Any) -> int:
    return len(_fractions(value))


def _too_large(node: Node) -> ValueError:
    return ValueError(f"{node.quoted} is too large to work out: keep to 100 digits.")
