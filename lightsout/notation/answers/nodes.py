"""The tokens and the trees of an answer. Each knows how it was typed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

GREEK = {"alpha": "α", "beta": "β", "gamma": "γ", "lambda": "λ", "mu": "μ"}  # noqa: RUF001
LONGEST_QUOTE = 40

# Kinds of token. STARTS and ENDS are those that can start and end a value.
SEPARATORS = ("_NEXT", "_LINE", "_COMMA", "AND", "OR", "BAR")  # the strongest first
CLAUSES = {"VERDICT", "MODULUS", "FREE", "NONZERO", "FOR_ALL", "_SOLUTIONS"}
SIGNS = {"PLUS", "MINUS", "PLUS_MINUS"}
OPERATORS = {*SIGNS, "TIMES", "OVER", "_POWER", "_EQUALS"}
VALUES = {"NUMBER", "NAME", "WORD", "BRACKET", "VECTOR"}
STARTS = {*VALUES, "_ROOT", "_SPAN", "_DIAG", "_FRAC"}
ENDS = {*VALUES, "_TRANSPOSE", "REPEATED", "PERCENT"}


class Node(NamedTuple):
    """A token, whose `kind` is in capitals, or a rule of the grammar with its children."""

    kind: str
    text: str  # in plain characters; a rule has none
    whole: str  # the answer, as typed
    start: int
    end: int
    children: tuple["Node", ...] = ()
    is_spaced: bool = False  # from the token before it

    @property
    def typed(self) -> str:
        return self.whole[self.start : self.end]

    @property
    def quoted(self) -> str:
        return quoted(self.typed)

    @property
    def name(self) -> str:
        """One spelling for x₁, X1 and x_{1}, and one for λ and lambda."""
        return spelling(self.text)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def mark(self, kind: str) -> "Node":
        """A token that takes no room, just before this one."""
        return Node(kind, "", self.whole, self.start, self.start)


def joined(kind: str, nodes: list[Node]) -> Node:
    first, last = nodes[0], nodes[-1]
    return Node(kind, "", first.whole, first.start, last.end, tuple(nodes), first.is_spaced)


def spelling(text: str) -> str:
    text = re.sub(r"\\(vec|hat|mathbf)|[\s_{}()\\.*\u0302\u20d7]", "", text.lower())
    return re.sub(f"^({'|'.join(GREEK)})(?![a-z])", lambda word: GREEK[word[0]], text)


def quoted(typed: str) -> str:
    shown = "".join(mark if mark.isprintable() else " " for mark in typed[: LONGEST_QUOTE + 1])
    return f"“{shown[:LONGEST_QUOTE]}…”" if len(shown) > LONGEST_QUOTE else f"“{shown}”"
