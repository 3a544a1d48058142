"""Arrays to text."""

import math

import numpy as np

from .aliases import Array


def state_marks(states: int) -> list[str]:
    return [".", "X"] if states == 2 else [str(value) for value in range(states)]


def as_text(cells: Array, states: int = 2, row_end: str = "/") -> str:
    """
    >>> as_text(np.eye(2, dtype=int)), as_text(np.array([[0, 11], [10, 1]]), 12)
    ('X./.X', '0 11/10 1')
    """
    cells, gap = np.atleast_2d(cells).astype(np.int8, copy=False), " " if states > 10 else ""
    inner, last = (
        np.array([m + end for m in state_marks(states)], bytes) for end in (gap, row_end)
    )
    marks = inner.astype(last.dtype)[cells]
    marks[:, -1] = last[cells[:, -1]]
    return marks.tobytes().replace(b"\0", b"").decode().removesuffix(row_end)


def could_be_square(length: int) -> bool:
    """Whether one line of this length might be a whole square board written flat."""
    return length > 1 and math.isqrt(length) ** 2 == length
