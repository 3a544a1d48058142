"""The vector with the least sum in a coset, modulo any number.

weight  the sum of a vector's entries; the lighter of two has the smaller sum
order   how many multiples of a generator are used, from 0 times it
block   a run of generators, all of whose combinations are weighed at once

A small coset is searched exhaustively, in two halves. A large one is searched by coordinate
descent (Wikipedia, "Coordinate descent"), a block of generators at a time, with random restarts.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice, product
from random import Random

import numpy as np

from .aliases import Array
from .minimum_weight import Progress

Generators = Sequence[tuple[int, Array]]  # each vector with the number of its multiples to use

BLOCK = 2**18  # vectors weighed in one matrix product
SHORT = 1024  # a vector with more entries than this, times the modulus, costs extra effort


def combinations(start: Array, generators: Generators, modulus: int) -> Iterator[Array]:
    """`start` plus each combination of the generators, `start` first."""
    vectors = np.array([vector for _, vector in generators], np.int16).reshape(-1, len(start))
    for factors in product(*(range(order) for order, _ in generators)):
        used = np.flatnonzero(factors)
        yield (start + np.array(factors, int)[used] @ vectors[used]) % modulus


def lightest_modular(
    start: Array, generators: Generators, modulus: int, effort: int
) -> Iterator[Progress]:
    """Ever lighter members of `combinations(...)`, as far as `effort` goes."""
    yield Progress(start, not generators, 0.0)
    # A long vector costs more to weigh.
    effort = max(1, effort * SHORT // max(SHORT, len(start) * modulus))
    blocks = list(_split(generators, min(BLOCK, effort)))
    if generators and _size(generators) <= effort:
        others = generators[len(blocks[0]) :]
        yield from _weigh_all(start, blocks[0], others, modulus)
    else:
        rounds = min(effort // modulus, 1 + effort // BLOCK)
        yield from _descend(start, blocks, modulus, rounds)


def _weigh_all(
    start: Array, first: Generators, others: Generators, modulus: int
) -> Iterator[Progress]:
    """Weigh the first block once for each combination of the other generators."""
    block = _Block(first, len(start), modulus)
    rounds = _size(others)
    best = start
    for done, shifted in enumerate(combinations(start, others, modulus), 1):
        best = min(best, block.lightest(shifted), key=np.sum)
        yield Progress(best, done == rounds, done / rounds)


def _descend(
    start: Array, blocks: list[Generators], modulus: int, rounds: int
) -> Iterator[Progress]:
    """Improve by one block at a time, and start again elsewhere when none helps."""
    random = Random(0)
    best = current = start
    rounds_without_gain = 0
    for done, block in enumerate(islice(cycle(blocks), rounds), 1):
        better = _Block(block, len(start), modulus).lightest(current)
        has_gained = better.sum() < current.sum()
        rounds_without_gain = 0 if has_gained else rounds_without_gain + 1
        current = better
        best = min(best, better, key=np.sum)
        yield Progress(best, False, done / rounds)
        if rounds_without_gain == len(blocks):
            # Add a random multiple of every generator.
            for order, vector in chain.from_iterable(blocks):
                times = int(random.random() * order)
                current = (current + times * vector.astype(int)) % modulus
            rounds_without_gain = 0


def _size(generators: Generators) -> int:
    return math.prod(order for order, _ in generators)


def _split(generators: Generators, most: int) -> Iterator[Generators]:
    """Runs of generators that have at most `most` combinations each, or else one generator."""
    run: list[tuple[int, Array]] = []
    for generator in generators:
        if run and _size([*run, generator]) > most:
            yield run
            run = []
        run.append(generator)
    if run:
        yield run


class _Block:
    """Generators in two halves. One matrix product weighs every left sum plus every right sum."""

    def __init__(self, generators: Generators, length: int, modulus: int) -> None:
        half, zero = len(generators) // 2, np.zeros(length, int)
        self.modulus = modulus
        self.left = np.array(list(combinations(zero, generators[:half], modulus)), np.int8)
        self.right = np.array(list(combinations(zero, generators[half:], modulus)), np.int8)

    def lightest(self, start: Array) -> Array:
        left = (self.left + start.astype(np.int8)) % self.modulus
        weights = np.zeros((len(left), len(self.right)), np.float32)
        for value in range(self.modulus):
            # Where the left vector holds this value, the sum holds value + right.
            cost = ((value + self.right) % self.modulus).astype(np.float32)
            weights += (left == value).astype(np.float32) @ cost.T
        i, j = np.unravel_index(weights.argmin(), weights.shape)
        return np.asarray((left[i] + self.right[j]) % self.modulus)
