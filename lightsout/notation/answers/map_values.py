"""Reading values of a map: "T(2, 2) = (4, 4) but 2T(1, 1) = (2, 4)"."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from .. import Array
from ..exact import written
from ..typesetting import Several
from .labels import agreed
from .nodes import Node
from .parsing import parse
from .unworked import Term, defines, terms_in, vector_of, written_terms

MOST_VALUES = 12
# What contrasts two values only parts them. The judge finds for itself whether they clash.
CONTRAST = (
    r"\b(but|while|whereas|yet)\b|≠|!=|=/=|\\neq?\b"
    r"|(\bwhich +)?(\bis +not|\bisn['’]t|\bdoes +not +equal|\bnot)( +equal +to)?(?= *[-−\d(\[T])"
    r"|(?<=\d\)) +(?=\d*T *\(.*=)"
)


class Value(NamedTuple):
    """A combination of values of T, and what that is said to be."""

    terms: list[Term]
    result: Array

    @property
    def name(self) -> str:
        return written_terms(self.terms, "T")

    def parts(self) -> list[Any]:
        return [f"{self.name} = {written(self.result)}"]


def without_contrasts(answer: Any) -> Any:
    return re.sub(CONTRAST, " so ", answer) if isinstance(answer, str) else answer


def read_values(source: Any, inputs: int, outputs: int) -> Several:
    """
    >>> [value.name for value in read_values("u = (1, 2), T(0) = 0, 2T(-u) = (1, 1)", 2, 2)]
    ['T(0, 0)', '2T(−1, −2)']
    """
    names: dict[str, Any] = {}
    values: list[Value] = []
    for statement in parse(str(source)):
        if defines(statement, names):
            continue
        sides = [side for side in statement.children if side.kind != "HEADING"]
        known = names | {"t": Fraction(1)}  # so that T multiplies the bracket that is kept
        found = [terms_in(side, inputs, known, _is_an_input) for side in sides]
        plain = [side for side, terms in zip(sides, found, strict=True) if not terms]
        if plain and any(found):
            result = agreed([vector_of(side, outputs, names) for side in plain], plain, None)
            values += [Value(terms, result) for terms in found if terms]
        elif len(sides) > 1 and any(found):
            raise ValueError(f"In {statement.quoted}, work out each side, and give its value.")
    if not values:
        raise ValueError("Give some values of T, worked out, each as “T(a vector) = a vector”.")
    if len(values) > MOST_VALUES:
        raise ValueError(f"That is too many values: keep to {MOST_VALUES}.")
    return Several(values)


def _is_an_input(node: Node) -> bool:
    return node.kind == "bracket" and node.whole[: node.start].rstrip().endswith(("T", "t"))
