"""Reading the evidence that a map is not one-to-one: what it sends to 0, or to one place."""

import re
from typing import Any

from ..typesetting import Several
from .characters import plain_text
from .spans import read_vectors

VECTOR = r"[(\[][^=]*[)\]]"
ZERO = r"(0|zero|[(\[]0(,? ?0)*[)\]])"
SENTENCES = [
    rf"[TA] ?({VECTOR}) ?= ?{ZERO}",
    rf"(?:[TA] sends )?(?:[a-z] ?= ?)?({VECTOR}) ?(?:->|→|↦|(?:goes |is sent |maps )?to) ?{ZERO}",
]


def read_collision(source: Any, length: int, modulus: int | None) -> Several:
    """One vector, which is to go to 0, or two, which are to have one image.

    >>> texts = ["T(2, -1) = (0, 0)", "(2, -1) goes to 0", "T(2, 0) = T(0, 1)"]
    >>> [len(read_collision(text, 2, None)) for text in texts]
    [1, 1, 2]
    """
    text = plain_text(source)[0].strip(" .") if isinstance(source, str) else ""
    if found := re.fullmatch(rf"[TA] ?({VECTOR}) ?= ?[TA] ?({VECTOR})", text):
        source = ", ".join(found.groups())
    for found in filter(None, (re.fullmatch(sentence, text) for sentence in SENTENCES)):
        source = found[1]
    if len(vectors := read_vectors(source, length, modulus)) > 2:
        raise ValueError("That is many vectors: give one that goes to 0, and is not 0 itself.")
    return vectors
