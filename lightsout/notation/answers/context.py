"""What a token means in the kind of answer that is asked for, and in its field."""

import re
from collections.abc import Collection, Iterator
from itertools import cycle, groupby

from ..words import runs_together
from .nodes import Node

ONE_ANSWER = "{} leaves the answer open: give one answer."
NO_EQUATION = "{} says what the answer is near, or is not: say what it is, with =."
NO_PLACE = "{} has no place in this answer: leave it out."
# Tokens that are refused, unless the kind of answer allows them.
UNUSUAL = {
    **dict.fromkeys(["HEDGE", "OR", "PLUS_MINUS"], ONE_ANSWER),
    **dict.fromkeys(["COMPARISON", "NEARLY", "NONZERO"], NO_EQUATION),
    **dict.fromkeys(["VERDICT", "_SOLUTIONS", "FREE", "FOR_ALL", "REPEATED"], NO_PLACE),
    **dict.fromkeys(["SWAP", "LEFT_ARROW"], NO_PLACE),
    **dict.fromkeys(["PERCENT", "UNITS", "SQUARE_UNITS", "CUBIC_UNITS"], NO_PLACE),
}
A_REMARK = (
    "{} adds a remark that cannot be checked: give only what is asked for, in the form shown."
)
PARAMETERS = ("FREE", "FOR_ALL")
SPACED_FACTORS = "SPACED_FACTORS"  # if this is allowed, a space beside a power multiplies
ABSOLUTE = "ABSOLUTE"  # and if this is, a pair of bars is an absolute value
LAMBDA = "LAMBDA"  # and if this is, "eigenvalue" is a name for λ


def in_context(
    tokens: list[Node], modulus: int | None, allowed: Collection[str], has_rows: bool
) -> Iterator[Node]:
    is_only_digits = all(token.kind in ("NUMBER", "OVER") for token in tokens)
    tokens = list(_with_lambda(tokens)) if LAMBDA in allowed else tokens
    bars = cycle(["_OPEN", "_CLOSE"])
    for place, token in enumerate(tokens):
        if token.kind in UNUSUAL and token.kind not in allowed:
            cause = A_REMARK if token.name == "but" else UNUSUAL[token.kind]
            raise ValueError(cause.format(token.quoted))
        _refuse_another_field(token, modulus)
        before, after = tokens[max(0, place - 1)], tokens[min(place + 1, len(tokens) - 1)]
        kind = token.kind
        if token.text == "/" and modulus and has_rows:
            is_before_a_row = (
                runs_together(modulus) and after.kind == "NUMBER" and len(after.text) > 1
            )
            if modulus == 2 or token.is_spaced or is_before_a_row or is_only_digits:
                kind = "_LINE"
        elif token.text == "x" and not has_rows and before.kind in ("NUMBER", "_CLOSE"):
            kind = (
                "TIMES" if token.is_spaced and after.is_spaced and after.kind != "_EQUALS" else kind
            )
        elif kind == "BAR" and ABSOLUTE in allowed:
            kind = next(bars)
        elif kind == "NEARLY":
            kind = "_EQUALS"
        elif kind in ("SWAP", "LEFT_ARROW"):
            kind = "_NEXT"  # while a verdict is parted from its row operations
        elif "PLUS_MINUS" in allowed and _are_both_signs(token, after):
            kind = "PLUS_MINUS"
        elif "PLUS_MINUS" in allowed and _are_both_signs(before, token):
            continue
        elif SPACED_FACTORS in allowed and _is_a_spaced_factor(before, token, after):
            yield token.mark("TIMES")
        yield token._replace(kind=kind)


def _with_lambda(tokens: list[Node]) -> Iterator[Node]:
    """Each of "eigenvalue", "the other eigenvalue is" and "eigenvalue λ =" is "λ =" to the rest."""
    runs = [list(run) for _, run in groupby(tokens, lambda t: t.kind == "WORD" or t.name == "λ")]
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        if not re.fullmatch("(the|its)?(other)?eigenvalueλ?", "".join(t.name for t in run)):
            yield from run
            continue
        yield run[0]._replace(kind="NAME", text="λ", end=run[-1].end)
        if following and following[0].kind != "_EQUALS":
            yield following[0].mark("_EQUALS")


def _are_both_signs(one: Node, other: Node) -> bool:
    return {one.kind, other.kind} == {"PLUS", "MINUS"} and not other.is_spaced


def _is_a_spaced_factor(before: Node, token: Node, after: Node) -> bool:
    """As the 2 is, in "(-1)^k 2^k" and in "3^k 2"."""
    if token.kind != "NUMBER" or not token.is_spaced or before is token:
        return False
    return before.kind in ("NAME", "_CLOSE") or (before.kind, after.kind) == ("NUMBER", "_POWER")


def _refuse_another_field(token: Node, modulus: int | None) -> None:
    """As "mod 2" or "t ∈ Z" would be, in a question about real numbers."""
    if token.kind not in ("MODULUS", "FREE"):
        return
    size = "2" if "," in token.text else re.sub(r"\D", "", token.text)
    is_not_real = token.kind == "FREE" and re.search(r"\b[FNQZ]$", token.text.upper())
    if (size and size != str(modulus)) or (is_not_real and not modulus):
        field = f"modulo {modulus}" if modulus else "in ordinary numbers"
        raise ValueError(f"You write {token.quoted}, but this question is {field}: leave it out.")
