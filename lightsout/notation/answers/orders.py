"""Reading the letters of some lines, in an order."""

import re
from typing import Any

from ..typesetting import Several
from .characters import plain_text
from .nodes import quoted

HEADING = r"^\W*(the |my )?(answer|order|proof)( is)?\b"
JOINTS = r"\b(and|then|lines?)\b|[-=]?>|[-→⇒,;:.()\[\]\"']"
NUMBERING = r"\b(\d)[.):]"


def read_order(source: Any, letters: str) -> Several:
    """
    >>> read_order("(c) → A, then d", "ABCD"), read_order("CAD", "ABCD")
    (('C', 'A', 'D'), ('C', 'A', 'D'))
    """
    how = f"give letters from {letters[0]} to {letters[-1]}, in order, with commas between them"
    if not isinstance(source, str | list | tuple):
        raise TypeError(f"That is no list of lines: {how}.")
    typed = source if isinstance(source, str) else ", ".join(map(str, source))
    text = re.sub(HEADING, "", plain_text(typed)[0], flags=re.I)
    numbers = list(map(int, re.findall(NUMBERING, text)))
    if numbers == list(range(1, len(numbers) + 1)):
        text = re.sub(NUMBERING, " ", text)
    words = re.sub(JOINTS, " ", text, flags=re.I).split()
    if not words:
        raise ValueError(f"There are no letters here: {how}.")
    for word in words:
        # Letters may run together only if all do: among others, "bad" is a word.
        if not set(word.upper()) <= set(letters) or (len(word) > 1 and len(words) > 1):
            raise ValueError(f"{quoted(word)} is not the letter of a line: {how}.")
    order = Several("".join(words).upper())
    for letter in order:
        if order.count(letter) > 1:
            raise ValueError(f"You give {letter} twice: use each line just once.")
    return order
