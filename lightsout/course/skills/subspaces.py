"""Skills in span, independence and basis, modulo 2."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from ...algebra import row_operations
from ...algebra.row_operations import reduced
from ...dice import Dice
from ...judging.deals import Deal, ShownMatrix, Step, skill
from ...judging.feedback import Feedback, slip, wrong
from ...judging.kinds.asking import ask
from ...judging.kinds.common import elimination, in_rows, yes_or_no
from ...judging.kinds.subspaces import basis_judge, basis_reader, unspanned
from ...notation import Array
from ...notation.answers.choices import read_choice
from ...notation.answers.spans import read_vectors
from ...notation.answers.verdicts import INDEPENDENT
from ...notation.exact import written
from ...notation.narration import numbered
from ...notation.typesetting import Choice, Verdict
from ...notation.words import digits
from .dealing import binary_matrix, chosen, first, numbers, ones, recorded

LIST_VECTORS = "List the vectors, like “100000 / 010011”, as many as you need."
ROWS, COLUMNS = ("v", "vector", "r", "row"), ("v", "vector", "c", "col", "column")


def _as_rows(vectors: Array) -> ShownMatrix:
    count, length = vectors.shape
    heads, sides = [""] * length, numbered("v", count)
    return ShownMatrix("one vector to a row", vectors, heads, sides, modulus=2)


@skill("Span")
def span(dice: Dice) -> Deal:
    """Each vector has its first 1 in a place of its own, so this needs no elimination."""
    stairs = first(
        lambda: np.triu(numbers(dice, (0, 1), 5, 6), 1) + np.eye(5, 6, dtype=int),
        lambda stairs: stairs.sum(axis=1).min() >= 2 and 13 <= stairs.sum() <= 15,
    )
    vectors, names = stairs[dice.choose(5, 5)], numbered("v", 5)
    b = (x := ones(dice, 2 + dice.below(2), 5)) @ vectors % 2
    system = np.column_stack([*vectors, b])

    def judge(answer: Choice) -> Feedback | None:
        for place in np.flatnonzero((total := answer.vector @ vectors % 2) != b):
            return wrong(f"Your sum is {written(total)}, which differs from b in row {place + 1}.")
        return None

    def working() -> Iterator[Step]:
        left = b
        for place, which in enumerate(np.argsort(vectors.argmax(axis=1))):
            only = f"Row {place + 1}: of the columns not yet settled, only {names[which]} has a 1."
            if left[place]:
                left = (left + vectors[which]) % 2
                yield Step(f"{only} We need a 1 there, so take it. That leaves {written(left)}.")
            else:
                yield Step(f"{only} We need a 0 there, so leave it out.")

    return Deal(
        chosen(names, x),
        read=partial(read_choice, names=names, nouns=COLUMNS, total=f"b|{digits(b)}"),
        judge=judge,
        task="Show that b is in the span of the columns v₁ to v₅, modulo 2: which of them add up "
        "to it?",
        given=[ShownMatrix("v₁ to v₅, and b", system, names, "123456", modulus=2)],
        form="Answer like “v1 + v2 + v4 + v5”.",
        working=working,
    )


@skill("Independence")
def independence(dice: Dice) -> Deal:
    vectors = binary_matrix(dice, 4, 6, 3 + dice.below(2), range(5, 8))
    shown, relations = _as_rows(vectors), row_operations.null_basis(vectors.T, 2)
    relation = "".join(chosen(shown.sides, each) for each in relations)

    reduction = ask("reduced_form", vectors, modulus=2)

    def judge(answer: Verdict) -> Feedback | None:
        if answer.claim:
            fault = wrong(f"But {relation} = 0.") if relation else reduction.check(answer.evidence)
            return None if fault else fault
        if not answer.evidence.vector.any():
            return slip("An empty sum is always 0. Choose at least one vector.")
        total = answer.evidence.vector @ vectors % 2
        return wrong(f"Those add up to {digits(total)}, not to 0.") if total.any() else None

    def working() -> Iterator[Step]:
        yield Step("Adding one row to another never changes whether the rows are independent.")
        yield from recorded(shown) if relation else elimination(shown)
        if relation:
            yield Step(f"The last row has become 0, and its record says that it is {relation}.")
        else:
            yield Step("Each row has a 1 where no other does, so no sum of them is 0.")

    return Deal(
        f"no: {relation}" if relation else f"yes: {reduction.solution}",
        read=yes_or_no(
            reduction.reading,
            partial(read_choice, names=shown.sides, nouns=ROWS, total="0+"),
            INDEPENDENT,
            modulus=2,
        ),
        judge=judge,
        task="Are these four vectors independent, modulo 2? If not, name some that add up to 0. If "
        "so, give the reduced form of the four rows, to show that none of them becomes 0.",
        given=[shown],
        form="Answer like “no: v1 + v2” or “yes: 100000 / 010000 / 001000 / 000110”.",
        working=working,
    )


@skill("A basis of the null space")
def null_basis(dice: Dice) -> Deal:
    A = binary_matrix(dice, 4, 6, 3 + dice.below(2), range(5, 8))
    return replace(ask("null_basis", A, modulus=2), form=LIST_VECTORS)


@skill("A basis of a span")
def basis(dice: Dice) -> Deal:
    shown = _as_rows(vectors := binary_matrix(dice, 5, 6, rank := 3 + dice.below(2), range(6, 9)))
    found = list(reduced(vectors, 2)[0][:rank])

    def working() -> Iterator[Step]:
        yield Step("Adding one row to another never changes the span of the rows.")
        yield from elimination(shown)
        yield Step(f"The {rank} rows that are not 0 are independent, so the dimension is {rank}.")

    return Deal(
        in_rows(found, 2),
        read=basis_reader(6, 2, "span|rowspace", given=vectors, nouns=ROWS),
        judge=basis_judge(found, "the span", partial(unspanned, vectors, modulus=2), 2),
        task="Find a basis of the span of these five vectors, modulo 2.",
        given=[shown],
        form=LIST_VECTORS,
        working=working,
        others=f"or any {rank} independent sums of these",
    )


@skill("A code's least distance")
def distance(dice: Dice) -> Deal:
    choices = np.array(list(product((0, 1), repeat=3)))[1:]

    def is_fair(vectors: Array) -> bool:
        least, second = sorted((choices @ vectors % 2).sum(axis=1))[:2]
        return bool(2 <= least < min(second, *vectors.sum(axis=1)))

    shown = _as_rows(vectors := first(lambda: numbers(dice, (0, 1), 3, 8), is_fair))
    words = choices @ vectors % 2
    lightest = words.sum(axis=1).argmin()

    def read(answer: Any) -> Array:
        word, *others = read_vectors(answer, 8, 2, "(code)?word", given=vectors, nouns=ROWS)
        if others:
            raise ValueError("That is more than one codeword: give just one.")
        return np.asarray(word)

    def judge(word: Array) -> Feedback | None:
        if not word.any():
            return slip("That is the codeword 0. Choose among the others.")
        if reason := unspanned(vectors, word, 2):
            return wrong(f"{digits(word)} is not in the span: {reason}.")
        if (word != words[lightest]).any():
            better = chosen(shown.sides, choices[lightest])
            return wrong(f"That is a codeword, but {better} has fewer 1s.")
        return None

    def working() -> Iterator[Step]:
        for choice, word in zip(choices, words, strict=True):
            yield Step(f"{chosen(shown.sides, choice)} is {digits(word)}. Its 1s: {word.sum()}.")
        yield Step(f"The fewest is {words[lightest].sum()}, which is the code's least distance.")

    return Deal(
        digits(words[lightest]),
        read=read,
        judge=judge,
        task="A code is the span of these three vectors, modulo 2. Which codeword, other than 0, "
        "has the fewest 1s?",
        given=[shown],
        form="Answer like “10000000”.",
        working=working,
    )
