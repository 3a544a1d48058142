"""Reading what a system does for every h: "none: h = 2; many: h = -2; one: otherwise"."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from ..exact import rational, written
from .nodes import quoted
from .numbers import read_number
from .outcomes import IN_WORDS, NONE, OUTCOME, OUTCOMES, SOLUTIONS, plain_words

BOTH_SIGNS = r"±|\+/?-|\\pm"
VALUE = rf"(({BOTH_SIGNS}|[-+]) *)?(\d*\.\d+|\d+)(/\d+)?(?!\d|{SOLUTIONS})"
VALUES = rf"([{{(] *)?{VALUE}(( *,| +or| +and| *&)+ *{VALUE})*"
ALL = r"(all|any|every)( +real)?( +(values?|numbers?|reals))?( +of)?( +h\b)?( *(∈|in) *r\b)?"
UNEQUAL = r"h *(≠|!=|=/=|/=|<>|\\neq?|∉|is +not|isn't|not)( +(equal +to|in)| *=)?"
EXCEPT = rf"({ALL},? *)?(except|unless|but|other +than)( +(for|when|if|at))?( +h *(=|is))?"
PIECES = {
    "outcome": OUTCOME,
    "unless": rf"({ALL},? *((with|such that) +)?)?{UNEQUAL} *{VALUES}|{EXCEPT} *{VALUES}",
    "when": rf"(h *(==?|is|equals|∈|in) *)?{VALUES}",
    "otherwise": r"(otherwise|(every(where|thing) +)?else(where)?|the +rest"
    r"|((all|any|every) +)?others?( +real)?( +(values?|numbers?|cases?))?( +of)?( +h)?)\b",
    "never": r"(never|impossible|no +(such +)?(values?( +of +h)?|h))\b|∅|\{ *\}",
    "always": rf"always\b|{ALL}|h *(∈|in) *r\b",
    "stop": r"[;\n]|(if|when(ever)?)\b",
    "filler": r"[\s,.:()}\"'→⇒]|[-=]>?|(and|or|for|at|in|then|there('s)?|is|are|it|has|the|system"
    r"|gives?|exists?|only|exactly)\b",
    "unknown": r"\w+|.",
}
PIECE = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in PIECES.items())


class Piece(NamedTuple):
    kind: str  # an outcome, or one of the kinds of condition
    text: str
    values: frozenset[Fraction]


class Cases(NamedTuple):
    special: dict[Fraction, str]
    otherwise: str

    def __str__(self) -> str:
        cases = []
        for outcome in OUTCOMES:
            if values := sorted(h for h, each in self.special.items() if each == outcome):
                cases.append(f"{outcome}: {' or '.join(f'h = {written(h)}' for h in values)}")
        return "; ".join([*cases, f"{self.otherwise}: {'otherwise' if cases else 'always'}"])

    def parts(self) -> list[Any]:
        return [str(self)]

    def at(self, h: Fraction) -> str:
        return self.special.get(h, self.otherwise)


def read_cases(source: Any) -> Cases:
    """
    >>> print(read_cases("unique if h ≠ ±2, no solution for h = 2, h = -2; many: never"))
    none: h = −2 or h = 2; one: otherwise
    """
    cases = list(_paired(_pieces(plain_words(source))))
    named = sorted({h for _, condition in cases for h in condition.values})
    found = {h: _outcome(cases, h) for h in [*named, None]}
    for outcome, condition in cases:
        if condition.kind == "never" and outcome in found.values():
            raise ValueError(
                f"You give “{IN_WORDS[outcome]}” both as never and as a case: mend one."
            )
    return Cases({h: found[h] for h in named if found[h] != found[None]}, found[None])


def _pieces(text: str) -> list[Piece]:
    """In "h = 2 or h = 3" the two conditions are one piece."""
    pieces: list[Piece] = []
    may_join = False
    for match in re.finditer(PIECE, text):
        kind = next(kind for kind in (*OUTCOMES, *PIECES) if match[kind])
        if kind == "unknown":
            raise ValueError(
                f"Cannot read {quoted(match[0])}: give each case as none, one or many, then a "
                "colon, and then its values of h."
            )
        if kind == "filler":
            continue
        piece = Piece(kind, match[0].strip(), frozenset())
        if kind in ("when", "unless"):
            piece = piece._replace(values=frozenset(_values(match[0])))
            if may_join and pieces[-1].kind == kind and piece.text.startswith("h"):
                piece = piece._replace(values=piece.values | pieces.pop().values)
        may_join = kind != "stop"
        pieces += [piece] if may_join else []
    return pieces


def _values(text: str) -> Iterator[Fraction]:
    for match in re.finditer(VALUE, text):
        number, signs = re.subn(BOTH_SIGNS, "", match[0])
        value = rational(read_number(number))
        yield from [value, -value] if signs else [value]


def _paired(pieces: list[Piece]) -> Iterator[tuple[str, Piece]]:
    """An outcome may come before its condition, or after it."""
    for place in range(0, len(pieces), 2):
        pair = pieces[place : place + 2]
        if len(pair) == 2 and pair[0].kind in OUTCOMES and pair[1].text == NONE:
            pair[1] = pair[1]._replace(kind="never")  # "many: none"
        outcomes = [piece for piece in pair if piece.kind in OUTCOMES]
        if len(pair) < 2 or len(outcomes) != 1:
            wanted = "for which h" if outcomes else "whether it gives none, one or many"
            raise ValueError(f"With {quoted(pair[0].text)}, say {wanted}. Put ; between the cases.")
        yield outcomes[0].kind, pair[pair[0] is outcomes[0]]


def _outcome(cases: list[tuple[str, Piece]], h: Fraction | None) -> str:
    """None stands for every h that is not named."""

    def covers(condition: Piece) -> bool:
        if condition.kind in ("unless", "always"):
            return h not in condition.values
        return h in condition.values

    said = {outcome for outcome, condition in cases if covers(condition)}
    said = said or {outcome for outcome, condition in cases if condition.kind == "otherwise"}
    where = "the values of h that you do not name" if h is None else f"h = {written(h)}"
    if len(said) > 1:
        both = " and ".join(f"“{outcome}”" for outcome in OUTCOMES if outcome in said)
        raise ValueError(f"You give {both} for {where}: give each h just one case.")
    if not said:
        raise ValueError(f"You give no case for {where}: say what happens for every h.")
    return said.pop()
