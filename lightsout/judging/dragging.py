"""Answers that are given by dragging, in a `Plane` or a `Space`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..notation import Array
from ..notation.answers.numbers import read_matrix, read_vector
from .questions import NotTried


def dragged(*names: str, length: int = 2) -> Callable[[Any], Array]:
    """A reader for a widget's vector of that name, or for the matrix with those columns.

    It also reads the same thing typed.

    >>> dragged("x")("x = (1, 2)").astype(int).tolist()
    [1, 2]
    """

    def read(answer: Any) -> Array:
        if hasattr(answer, "touched"):
            try:
                vectors = [answer[name] for name in names]
            except KeyError:
                raise ValueError("That is another picture. Hand in this exercise's own.") from None
            if not answer.touched:
                action = "Move the dials" if names == ("dials",) else "Drag in the picture"
                raise NotTried(f"{action} above, then run this cell again.")
            answer = vectors[0] if len(names) == 1 else np.column_stack(vectors)
        if len(names) == 1:
            return read_vector(answer, length, called=names[0])
        return read_matrix(answer, (length, len(names)))

    return read
