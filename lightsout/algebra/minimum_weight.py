"""The vector with the fewest 1s in a coset, modulo 2.

weight           how many 1s a vector has; the lighter of two has fewer
coset            all vectors that are `start` plus a sum of basis vectors; each is a member
information set  positions whose entries are enough to fix a member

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

from .bits import coset, lowest_bit
from .walsh_hadamard import Block

BLOCK = 24  # basis vectors in one transform, when the whole coset is weighed
ROUND_BLOCK = 16  # the same, in one round of a search
LEAST_BITS, MOST_BITS = 2**28, 2**32  # of basis to hold in memory, by the effort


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
    if start == 0:
        return
    # With too many basis vectors to hold, use only the first, and give up on a proof.
    bits = max(LEAST_BITS, min(16 * effort, MOST_BITS))
    affordable = min(dimension, bits // length)
    if 2**affordable <= effort:
        vectors = list(islice(basis, affordable))
        yield from _weigh_all(start, vectors, affordable == dimension, length)
        return
    while affordable and _round_cost(affordable, length, effort) > effort:
        affordable = affordable * 7 // 8
    if affordable:
        vectors = list(islice(basis, affordable))
        yield from _information_sets(start, vectors, affordable == dimension, length, effort)


def _weigh_all(start: int, basis: list[int], is_whole: bool, length: int) -> Iterator[Progress]:
    """One transform weighs all sums of a block, and is run for each sum of the other vectors."""
    block = Block(basis[:BLOCK], length)
    others = basis[BLOCK:]
    rounds = 2 ** len(others)
    best = start
    for done, shifted in enumerate(coset(start, others), 1):
        best = min(best, block.lightest(shifted), key=int.bit_count)
        yield Progress(best, is_whole and done == rounds, done / rounds)


def _round_cost(vectors: int, length: int, effort: int) -> int:
    transform = (1 << _round_block(vectors, effort)) + length
    elimination = vectors * vectors * (2 + length // 2000)
    return transform + elimination


def _round_block(vectors: int, effort: int) -> int:
    return min(vectors, ROUND_BLOCK, effort.bit_length() // 2 + 4)


def _information_sets(
    start: int, basis: list[int], is_whole: bool, length: int, effort: int
) -> Iterator[Progress]:
    """Pick an information set, and try the member that is 0 on all of it.

    A light member has few 1s, so it is likely to be that one. The first sets are disjoint, which
    can give a proof: a member with fewer 1s than there are sets is 0 on one, and has been tried.
    """
    random = Random(0)
    best = start
    disjoint_sets = 0
    unused = (1 << length) - 1  # the positions in no set so far, or 0 once two sets have met
    rounds = 2 * effort // _round_cost(len(basis), length, effort)
    for done in range(1, rounds + 1):
        member = best
        for i in range(len(basis)):
            # Give this basis vector a position of the set: an unused one, if it has any.
            pivot = basis[i]
            if pivot & unused:
                position = _random_bit(pivot & unused, random)
                unused &= ~position
            else:
                position = _random_bit(pivot, random)
                unused = 0
            # Clear that position in every other basis vector, and in the member.
            basis = [vector ^ pivot if vector & position else vector for vector in basis]
            basis[i] = pivot
            if member & position:
                member ^= pivot
        if is_whole and unused:
            disjoint_sets += 1

        # Allow for some 1s in the set as well: weigh all sums of the most promising vectors.
        basis.sort(key=lambda vector: (member ^ vector).bit_count())
        block = Block(basis[: _round_block(len(basis), effort)], length)
        best = min(best, block.lightest(member), key=int.bit_count)
        is_proved = best.bit_count() <= disjoint_sets
        yield Progress(best, is_proved, done / rounds)
        if is_proved:
            return


def _random_bit(vector: int, random: Random) -> int:
    """The first 1 of a vector at or above a random place."""
    place = int(random.random() * vector.bit_length())
    return lowest_bit(vector >> place) << place
