"""Reading how many solutions a real system can have: none, one, or infinitely many."""

import re
from typing import Any

from ..typesetting import Several
from .characters import plain_text
from .nodes import quoted

NONE, ONE, MANY = OUTCOMES = "none", "one", "many"
IN_WORDS = {NONE: "no solution", ONE: "one solution", MANY: "infinitely many solutions"}
SOLUTIONS = r" *sol(ution|n)?s?\b"
OUTCOME = (
    rf"(?P<none>none\b|inconsistent\b|(no|zero|0){SOLUTIONS})"
    rf"|(?P<one>((exactly|only|just|a) +)?((one +)?unique|one|single|1(?={SOLUTIONS}))\b"
    rf"({SOLUTIONS})?)"
    rf"|(?P<many>((infinite(ly)? +)?many\b|inf(inite(ly)?|inity)?\b|∞( *many)?)({SOLUTIONS})?)"
)
BETWEEN = r"[\s,;/.{}()\[\]\"']|(or|and|either|only|it|can|have|has|there|be|is|are|always)\b"


def plain_words(source: Any) -> str:
    if isinstance(source, list | tuple | set):
        source = ", ".join(map(str, source))
    return plain_text(str(source))[0].lower().strip()


def read_outcomes(source: Any) -> Several:
    """
    >>> read_outcomes("infinitely many, or no solution"), read_outcomes("0 or 1")
    (('none', 'many'), ('none', 'one'))
    """
    text, found = plain_words(source), set()
    text = re.sub(r"\bat +most +(one|1)\b", "none, one", text)
    text = re.sub(r"\bat +least +(one|1)\b", "many, one", text)
    pattern = rf"{OUTCOME}|(?P<zero>(0(?!\.\d)|zero|no)\b)|(?P<unit>1\b)|{BETWEEN}|(?P<other>\w+|.)"
    for match in re.finditer(pattern, text):
        if match["other"]:
            raise ValueError(
                f"Cannot read {quoted(match[0])}: list just those of none, one and many that can "
                "happen."
            )
        found.add({"zero": NONE, "unit": ONE}.get(match.lastgroup or "", match.lastgroup))
    if not found & set(OUTCOMES):
        raise ValueError(
            "There is no answer here: list those of none, one and many that can happen."
        )
    return Several(outcome for outcome in OUTCOMES if outcome in found)
