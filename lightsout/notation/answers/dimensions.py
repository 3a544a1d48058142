"""Reading a few dimensions: in the order that is asked for, or in any order after their names."""

import re
from collections.abc import Mapping
from typing import Any

from ..exact import written
from .nodes import quoted
from .numbers import read_number, read_vector
from .outcomes import plain_words

OF_A, OF_ITS_TRANSPOSE = r"( *(of +)?\(? *a\b *\)*)?", r" *(of +)?\(? *a(\^\{?t\}?|t|') *\)*"
NULL = r"(nullity|null?( *space)?|ker(nel)?|n(?= *\())"
FOUR_SUBSPACES = {
    "Col A": rf"(col(umn)?( *space)?|c(?= *\()){OF_A}",
    "Nul A": rf"{NULL}(?!( *space|l|lity)?{OF_ITS_TRANSPOSE}){OF_A}",
    "Row A": rf"row( *space)?{OF_A}",
    "left null space": rf"left( *{NULL})?{OF_A}|{NULL}{OF_ITS_TRANSPOSE}",
}
OF_WHAT = r"( +possible)?( +(rank|nullity|dimension|value))?"
EXTREMES = {
    "smallest": rf"(smallest|least|lowest|min(imum)?|at +least){OF_WHAT}",
    "largest": rf"(largest|greatest|biggest|highest|max(imum)?|at +most){OF_WHAT}",
}
BEFORE_A_NAME = r"\b(the +)?(dim(ension)?( +of)?( +the)? *\(? *)?"
ROUND_A_NUMBER = r"^([\s:=]|is\b|has( +dimension)?\b)+|([\s,;.]|\band)+$"


class Dimensions(dict[str, int]):
    def parts(self) -> list[Any]:
        return [", ".join(f"{name}: {number}" for name, number in self.items())]


def read_dimensions(source: Any, names: Mapping[str, str]) -> Dimensions:
    """`names` has a regular expression for each, in small letters.

    >>> read_dimensions("2, 5", EXTREMES) == read_dimensions("max = 5, min = 2", EXTREMES)
    True
    """
    if isinstance(source, str):
        source = re.sub(r"^ *(between|from) ", "", source).replace(" to ", ", ")
    named = _named(plain_words(source), names) if isinstance(source, str) else {}
    if named and (missing := [name for name in names if name not in named]):
        raise ValueError(f"There is no number for “{missing[0]}”: give all {len(names)}.")
    values = [named[name] for name in names] if named else read_vector(source, len(names))
    for value in values:
        if getattr(value, "denominator", 0) != 1 or value < 0:
            raise ValueError(f"{written(value)} is no dimension: give whole numbers from 0.")
    return Dimensions(zip(names, map(int, values), strict=True))


def _named(text: str, names: Mapping[str, str]) -> dict[str, Any]:
    groups = {f"name{place}": name for place, name in enumerate(names)}
    choices = "|".join(f"(?P<{group}>{names[name]})" for group, name in reversed(groups.items()))
    found: dict[str, Any] = {}
    end, value = len(text), None
    for match in reversed(list(re.finditer(f"{BEFORE_A_NAME}({choices})", text))):
        [name] = (name for group, name in groups.items() if match[group])
        after = text[match.end() : end]
        if after.strip() != "=" or value is None:  # "Col A = Row A = 2" gives both
            value = read_number(re.sub(ROUND_A_NUMBER, "", after))
        if found.setdefault(name, value) != value:
            raise ValueError(f"There are two numbers for “{name}”: give one.")
        end = match.start()
    if found and text[:end].strip():
        raise ValueError(
            f"Cannot read {quoted(text[:end].strip())}: put each name before its number."
        )
    return found
