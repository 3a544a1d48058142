"""Arguments to try a learner's function on."""

from collections.abc import Iterator
from itertools import combinations, islice
from numbers import Real
from random import Random
from typing import Any

import numpy as np

from ..algebra.row_operations import reduced
from ..notation import Array, Shape

Case = tuple[Any, ...]


def small_boards(*shapes: Shape, each: int = 24) -> list[Array]:
    """Arrays of lights to try a function on: each shape in turn, the fewest lights first.

    Half of a shape's boards are its darkest, and half its brightest.
    """
    boards = []
    for shape in shapes or [(1, 1), (1, 2), (2, 2), (2, 3), (3, 2), (3, 3)]:
        size = int(np.prod(shape))
        choices = (lit for count in range(size + 1) for lit in combinations(range(size), count))
        dim = [np.isin(range(size), lit).astype(int) for lit in islice(choices, each // 2)]
        vectors = {tuple(v): None for v in [*dim, *(1 - v for v in reversed(dim))]}
        boards += [np.reshape(vector, shape) for vector in vectors]
    return boards


def by_size(*shapes: Shape) -> dict[int, Shape]:
    """For drawing a flat vector, whose length is all that tells its shape."""
    return {int(np.prod(shape)): shape for shape in shapes}


def bits(random: Random, *shape: int, share: float | None = None) -> Array:
    """0s and 1s. Unless their `share` is given, the 1s may be none, few, half, most or all."""
    if share is None:
        share = random.choice([0, 0.15, 0.15, 0.5, 0.5, 0.5, 0.5, 0.85, 0.85, 1])
    return np.reshape([int(random.random() < share) for _ in np.ndindex(shape)], shape)


def varied_boards(random: Random, count: int, longest: int) -> list[Array]:
    """Every shape up to 4×4, then `count` larger ones, the last with the `longest` side twice."""
    shapes = [(rows + 1, cols + 1) for rows, cols in np.ndindex(4, 4)]
    shapes += [(random.randint(1, longest), random.randint(1, longest)) for _ in range(count - 1)]
    return [*(bits(random, *shape) for shape in shapes), bits(random, longest, longest, share=0.8)]


def mixed(random: Random, basis: list[Array]) -> list[Array]:
    """Another basis of the same span, modulo 2."""
    basis = random.sample(basis, len(basis))
    for _ in range(len(basis) * (len(basis) - 1)):
        source, target = random.sample(range(len(basis)), 2)
        basis[target] = basis[target] ^ basis[source]
    return basis


def reduced_forms(random: Random, modulus: int, count: int) -> Iterator[tuple[Array, list[int]]]:
    """Reduced matrices with their pivot columns: wide and tall, of any rank, the last two large."""
    shapes = [(random.randint(1, 6), random.randint(2, 7)) for _ in range(count - 2)]
    for rows, cols in [*shapes, (20, 26), (25, 24)]:
        matrix = np.reshape(random.choices(range(modulus), k=rows * cols), (rows, cols))
        for col in random.sample(range(cols), random.randint(0, min(3, cols))):
            matrix[:, col] = matrix[:, :col] @ bits(random, col).astype(int) % modulus
        yield reduced(matrix, modulus)


def bulk(value: Any) -> tuple[int, float]:
    """How many numbers a case holds, and how large they are: the less, the easier to read."""
    if isinstance(value, list | tuple):
        parts = [bulk(item) for item in value]
        return sum(count for count, _ in parts), sum(total for _, total in parts)
    if isinstance(value, np.ndarray):
        return value.size, int(np.count_nonzero(value))
    return 1, abs(float(value)) if isinstance(value, Real) else 0
