"""Skills that show no matrix: true or false, give a matrix, and what follows from a rank."""

from .consequences import what_follows
from .examples import give_a_matrix
from .on_eigenvalues import true_or_false_eigenvalues
from .on_maps import true_or_false_maps
from .on_spaces import true_or_false

__all__ = [
    "give_a_matrix",
    "true_or_false",
    "true_or_false_eigenvalues",
    "true_or_false_maps",
    "what_follows",
]
