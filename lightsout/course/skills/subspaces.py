"""Skills in span, independence and basis, modulo 2."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ...algebra import row_operations
from ...algebra.row_operations import reduced
from ...dice import Dice
from ...judging.deals import Deal, ShownMatrix, Step, skill
from ...judging.feedback import Feedback, slip, wrong
from ...judging.pencil import not_a_basis
from ...notation import Array
from ...notation.narration import numbered
from ...notation.rationals import written
from ...notation.words import digits
from .dealing import binary_matrix, chosen, elimination, first, numbers, ones, recorded
from .reading import ignoring_label, rows_of, some_of, vector_of, verdict
from .systems import failed_equation, in_rows, unreduced

LIST_VECTORS = "List the vectors, like “100000 / 010011”, as many as you need."


def _as_rows(vectors: Array) -> ShownMatrix:
    count, length = vectors.shape
    return ShownMatrix("one vector to a row", vectors, [""] * length, numbered("v", count))


def _outside_span(vectors: Array, vector: Array) -> Feedback | None:
    for check in row_operations.null_basis(vectors, 2):
        if check @ vector % 2:
            places = chosen(map(str, range(1, len(check) + 1)), check, ", ")
            return wrong(
                f"{digits(vector)} is not in the span. Its entries in the places {places} add up "
                "to 1, but in each given vector, and so in each sum of them, they add up to 0."
            )
    return None


@skill("Span")
def span(dice: Dice) -> Deal:
    """Each vector has its first 1 in a place of its own, so this needs no elimination."""
    stairs = first(
        lambda: np.triu(numbers(dice, (0, 1), 5, 6), 1) + np.eye(5, 6, dtype=int),
        lambda stairs: stairs.sum(axis=1).min() >= 2 and 13 <= stairs.sum() <= 15,
    )
    vectors, names = stairs[dice.choose(5, 5)], numbered("v", 5)
    b = (x := ones(dice, 2 + dice.below(2), 5)) @ vectors % 2

    def judge(answer: Array) -> Feedback | None:
        for place in np.flatnonzero((total := answer @ vectors % 2) != b):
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
        read=some_of(5, "column", "v"),
        judge=judge,
        task="Show that b is in the span of the columns v₁ to v₅, modulo 2: which of them add up "
        "to it?",
        given=[ShownMatrix("v₁ to v₅, and b", np.column_stack([*vectors, b]), names, "123456")],
        form="Answer like “v1 + v2 + v4 + v5”.",
        working=working,
    )


@skill("Independence")
def independence(dice: Dice) -> Deal:
    vectors = binary_matrix(dice, 4, 6, 3 + dice.below(2), range(5, 8))
    shown, relations = _as_rows(vectors), row_operations.null_basis(vectors.T, 2)
    relation = "".join(chosen(shown.sides, each) for each in relations)

    def judge(answer: tuple[bool, Array]) -> Feedback | None:
        is_yes, evidence = answer
        if is_yes:
            return wrong(f"But {relation} = 0.") if relation else unreduced(vectors, evidence)
        if not evidence.any():
            return slip("An empty sum is always 0. Choose at least one vector.")
        total = evidence @ vectors % 2
        return wrong(f"Those add up to {digits(total)}, not to 0.") if total.any() else None

    def working() -> Iterator[Step]:
        yield Step("Adding one row to another never changes whether the rows are independent.")
        yield from recorded(shown) if relation else elimination(shown, 2)
        if relation:
            yield Step(f"The last row has become 0, and its record says that it is {relation}.")
        else:
            yield Step("Each row has a 1 where no other does, so no sum of them is 0.")

    return Deal(
        f"no: {relation}" if relation else f"yes: {in_rows(reduced(vectors, 2)[0])}",
        read=verdict(
            rows_of(6, 4), some_of(4, "vector", "v"), {"independent": "yes", "dependent": "no"}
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
    shown, found = ShownMatrix("A", A, numbered("x", 6), "1234"), row_operations.null_basis(A, 2)

    def judge(vectors: Array) -> Feedback | None:
        for vector in vectors:
            if (fault := failed_equation(A, vector, 0)) is not None:
                return fault
        return not_a_basis(vectors, found, "the null space", 2)

    def working() -> Iterator[Step]:
        yield from elimination(shown, 2)
        for vector in found:
            free = shown.heads[np.flatnonzero(vector)[-1]]
            yield Step(f"With {free} = 1, and the other free ones 0, x is {written(vector)}.")

    return Deal(
        in_rows(found),
        read=rows_of(6, 8),
        judge=judge,
        task="Find a basis of the null space of A, modulo 2.",
        given=[shown],
        form=LIST_VECTORS,
        working=working,
        others=f"or any {len(found)} independent sums of these",
    )


@skill("A basis of a span")
def basis(dice: Dice) -> Deal:
    shown = _as_rows(vectors := binary_matrix(dice, 5, 6, rank := 3 + dice.below(2), range(6, 9)))
    found = list(reduced(vectors, 2)[0][:rank])

    def read(answer: object) -> Array:
        if isinstance(answer, str) and answer.lower().lstrip("{[(").startswith(("v", "row")):
            if "+" in answer:
                raise ValueError("Write each sum out as 0s and 1s, with / between the vectors.")
            if "=" not in answer:
                return np.asarray(vectors[some_of(5, "vector", "v")(answer.replace("/", ",")) == 1])
        return rows_of(6, 8)(answer)

    def judge(answer: Array) -> Feedback | None:
        for vector in answer:
            if (fault := _outside_span(vectors, vector)) is not None:
                return fault
        return not_a_basis(answer, found, "it all", 2)

    def working() -> Iterator[Step]:
        yield Step("Adding one row to another never changes the span of the rows.")
        yield from elimination(shown, 2)
        yield Step(f"The {rank} rows that are not 0 are independent, so the dimension is {rank}.")

    return Deal(
        in_rows(found),
        read=read,
        judge=judge,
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

    def read(answer: object) -> Array:
        if isinstance(answer, str) and answer.lower().lstrip().startswith("v"):
            return np.asarray(some_of(3, "vector", "v")(answer) @ vectors % 2)
        return vector_of(8)(answer)

    def judge(word: Array) -> Feedback | None:
        if not word.any():
            return slip("That is the codeword 0. Choose among the others.")
        if (fault := _outside_span(vectors, word)) is None and (word != words[lightest]).any():
            better = chosen(shown.sides, choices[lightest])
            return wrong(f"That is a codeword, but {better} has fewer 1s.")
        return fault

    def working() -> Iterator[Step]:
        for choice, word in zip(choices, words, strict=True):
            yield Step(f"{chosen(shown.sides, choice)} is {digits(word)}. Its 1s: {word.sum()}.")
        yield Step(f"The fewest is {words[lightest].sum()}, which is the code's least distance.")

    return Deal(
        digits(words[lightest]),
        read=ignoring_label(read),
        judge=judge,
        task="A code is the span of these three vectors, modulo 2. Which codeword, other than 0, "
        "has the fewest 1s?",
        given=[shown],
        form="Answer like “10000000”.",
        working=working,
    )
