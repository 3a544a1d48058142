"""Skills about what a formula gives: a set, a map, or a system with h in it."""

from .linearity import is_linear
from .parameters import for_which_h
from .subsets import is_subspace

__all__ = ["for_which_h", "is_linear", "is_subspace"]
