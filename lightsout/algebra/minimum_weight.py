"""The vector with the fewest 1s in a coset, modulo 2.

Work is counted, never timed, and the random choices are seeded, so an answer is the same on
every run. One unit of effort is about the work of weighing one short vector.

A small coset is weighed whole. A large one is searched by information-set decoding (after E.
Prange, 1962; see SageMath's `sage.coding.information_set_decoder`). Its proof from disjoint sets
is the simplest case of the Brouwer-Zimmermann bound (Bouyuklieva and Bouyukliev, 2021,
doi:10.3390/math9192354).
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple, TypeAlias

from .bits import coset
from .walsh_hadamard import Block

BLOCK, ROUND_BLOCK = 24, 16  # basis vectors in a transform: for a proof, and in a random round
LEAST_BITS = 2**28  # of basis that any effort may handle


class Progress(NamedTuple):
    best: Any
    proved: bool
    done: float  # from 0 to 1


# Runs a search as far as it sees fit, and returns the last progress that it saw.
Follow: TypeAlias = Callable[[Iterator[Progress]], Progress]


def last(search: Iterator[Progress]) -> Progress:
    return deque(search, maxlen=1)[0]


def lightest(
    start: int, basis: Iterable[int], dimension: int, length: int, effort: int
) -> Iterator[Progress]:
    """Ever lighter vectors of the form `start` plus a sum of independent basis vectors.

    >>> last(lightest(0b0111, [0b1111], dimension=1, length=4, effort=2))
    Progress(best=8, proved=True, done=1.0)
    """
    yield Progress(start, dimension == 0, 0.0)
    affordable = min(dimension, max(LEAST_BITS, min(16 * effort, 2**32)) // length)
    if start and 2**affordable <= effort:
        vectors = list(islice(basis, affordable))
        block, rounds = Block(vectors[:BLOCK], length), 2 ** len(vectors[BLOCK:])
        best = start
        for done, shifted in enumerate(coset(start, vectors[BLOCK:]), 1):
            best = min(best, block.lightest(shifted), key=int.bit_count)
            yield Progress(best, done == rounds and affordable == dimension, done / rounds)
    elif start:
        while affordable and _round_cost(affordable, length, effort) > effort:
            affordable = affordable * 7 // 8
        if affordable:
            vectors = list(islice(basis, affordable))
            yield from _information_sets(start, vectors, affordable == dimension, length, effort)


def _round_cost(vectors: int, length: int, effort: int) -> int:
    return (1 << _round_block(vectors, effort)) + length + vectors * vectors * (2 + length // 2000)


def _round_block(vectors: int, effort: int) -> int:
    return min(vectors, ROUND_BLOCK, effort.bit_length() // 2 + 4)


def _information_sets(
    start: int, basis: list[int], complete: bool, length: int, effort: int
) -> Iterator[Progress]:
    """Pick positions that fix a member of the coset, and try the member that is 0 on them all.

    A light member has few 1s, so it is likely to be that one. The first sets are disjoint, which
    can give a proof: a member with fewer 1s than there are sets is 0 on one, and has been tried.
    """
    random, best, disjoint, unused = Random(0), start, 0, (1 << length) - 1
    rounds = 2 * effort // _round_cost(len(basis), length, effort)
    for done in range(1, rounds + 1):
        member = best
        for i in range(len(basis)):
            pivot = basis[i]
            if not pivot & unused:
                unused = 0
            choices = pivot & unused or pivot
            skip = int(random.random() * choices.bit_length())
            position = (choices >> skip & -(choices >> skip)) << skip
            unused &= ~position
            basis = [vector ^ pivot if vector & position else vector for vector in basis]
            basis[i] = pivot
            member ^= pivot if member & position else 0
        disjoint += complete and unused != 0
        # Allow for some 1s in the set as well: weigh all sums of the most promising vectors.
        basis.sort(key=lambda vector: (member ^ vector).bit_count())
        block = Block(basis[: _round_block(len(basis), effort)], length)
        best = min(best, block.lightest(member), key=int.bit_count)
        yield Progress(best, best.bit_count() <= disjoint, done / rounds)
        if best.bit_count() <= disjoint:
            return
