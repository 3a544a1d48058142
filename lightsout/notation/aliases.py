"""Short names for the types in annotations."""

from collections.abc import Sequence
from typing import TypeAlias

from ..algebra import Array as Array

Shape: TypeAlias = tuple[int, ...]
Square: TypeAlias = str | Sequence[int]  # a name such as "B3", or (row, col)
