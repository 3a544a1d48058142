"""The skill of saying what follows from a shape and one more fact, with no matrix to reduce."""

from collections.abc import Iterator

from ....dice import Dice
from ....judging.deals import Deal, skill
from ....judging.feedback import Feedback, slip, wrong
from ....notation.answers.dimensions import EXTREMES, FOUR_SUBSPACES, Dimensions, read_dimensions
from ....notation.answers.outcomes import IN_WORDS, MANY, NONE, ONE, OUTCOMES, read_outcomes
from ....notation.typesetting import Several
from .facts import LEFT, NULLITY, RANK, Fact, exact_fact, loose_fact

ZEROS = "Rank 0 is possible: the matrix of zeros has no pivots."


@skill("What follows from a shape and a rank")
def what_follows(dice: Dice) -> Deal:
    family = dice.below(10)
    if family < 4:
        return _four_dimensions(exact_fact(dice))
    if family < 7:
        return _how_many(loose_fact(dice) if family == 4 else exact_fact(dice))
    return _extremes(loose_fact(dice), (RANK, NULLITY, NULLITY, LEFT)[dice.below(4)])


def _finding_the_rank(fact: Fact) -> Iterator[str]:
    rows, cols, (low, *higher) = fact.rows, fact.cols, fact.ranks
    if not fact.shape:
        yield f"A has {rows} rows and {cols} columns."
    if higher:
        yield f"No row or column has two pivots, so the rank is at most {min(rows, cols)}."
    if fact.reason:
        yield fact.reason
    if fact.measure != RANK:
        count, lines = (cols, "columns") if fact.measure == NULLITY else (rows, "rows")
        rule = f"The rank and the {fact.measure} add up to the number of {lines}, {count}."
        yield rule if higher else f"{rule} So the rank is {count} − {count - low} = {low}."
    if higher:
        yield f"So the rank can be any whole number from {low} to {higher[-1]}."
    if not low:
        yield ZEROS


def _four_dimensions(fact: Fact) -> Deal:
    rows, cols, [rank] = fact.rows, fact.cols, fact.ranks

    def judge(answer: Dimensions) -> Feedback | None:
        col, null, row, left = answer.values()
        if col != row:
            return wrong(f"You give {col} for Col A and {row} for Row A, but both are the rank.")
        for name, number, count, lines in [
            ("Nul A", null, cols, "columns"),
            ("the left null space", left, rows, "rows"),
        ]:
            if col + number != count:
                return (slip if col + number == rows + cols - count else wrong)(
                    f"Your rank {col} and your {number} for {name} add up to {col + number}. They "
                    f"must add up to the number of {lines}, which is {count}."
                )
        return None if col == rank else wrong(f"You make the rank {col}. {fact.against(col)}")

    return Deal(
        f"{rank}, {cols - rank}, {rank}, {rows - rank}",
        read=lambda answer: read_dimensions(answer, FOUR_SUBSPACES),
        judge=judge,
        task=f"{fact.told} Find the dimensions of Col A, Nul A, Row A and the left null space.",
        form="Give four numbers in that order, like “9, 1, 9, 0”.",
        working=[
            *_finding_the_rank(fact),
            f"Col A and Row A each have the rank for their dimension: {rank}.",
            f"For Nul A, take the rank from the columns: {cols} − {rank} = {cols - rank}.",
            f"For the left null space, take it from the rows: {rows} − {rank} = {rows - rank}.",
        ],
    )


def _extremes(fact: Fact, measure: str) -> Deal:
    values = sorted(fact.at(measure, rank) for rank in fact.ranks)
    low, high = values[0], values[-1]

    def judge(answer: Dimensions) -> Feedback | None:
        smallest, largest = answer.values()
        if smallest > largest:
            return slip(
                f"Your smallest, {smallest}, is above your largest: give the smallest first."
            )
        for value in (smallest, largest):
            if value not in values:
                rank = fact.at(measure, value)
                needs = "" if measure == RANK else f", which needs rank {rank}".replace("-", "−")
                return wrong(f"The {measure} cannot be {value}{needs}. {fact.against(rank)}")
        for given, end, beyond in [(smallest, low, "smaller"), (largest, high, "larger")]:
            if given != end:
                why = "" if fact.at(measure, end) else f" {ZEROS}"
                return wrong(f"The {measure} can be {given}, but it can also be {beyond}.{why}")
        return None

    working = list(_finding_the_rank(fact))
    if measure != RANK:
        count, lines = (fact.cols, "columns") if measure == NULLITY else (fact.rows, "rows")
        working.append(
            f"The {measure} is the number of {lines} less the rank. So it runs from "
            f"{count} − {count - low} = {low} to {count} − {count - high} = {high}."
        )
    return Deal(
        f"{low}, {high}",
        read=lambda answer: read_dimensions(answer, EXTREMES),
        judge=judge,
        task=f"{fact.told} Find the smallest and the largest possible {measure}.",
        form="Give two numbers, the smallest first, like “1, 9”.",
        working=working,
    )


def _how_many(fact: Fact) -> Deal:
    rows, cols, ranks = fact.rows, fact.cols, fact.ranks
    low, high = ranks[0], ranks[-1]
    can_happen = {NONE: low < rows, ONE: high == cols, MANY: low < cols}
    rank_is = "The rank is" if low == high else "The rank can be"
    lowest = f"{rank_is} {low or '0 (for the matrix of zeros)'}"
    reasons = {
        NONE: f"{lowest}, less than the {rows} rows, and then some b has no solution."
        if can_happen[NONE]
        else f"The rank is {rows}, the number of rows, so every b has a solution.",
        ONE: f"{rank_is} {cols}, the number of columns. Then the nullity is 0, and b = 0 has just "
        "one solution."
        if can_happen[ONE]
        else f"The rank is less than the {cols} columns, so a variable is free, and no b has "
        "exactly one solution.",
        MANY: f"{lowest}, and then the nullity is {cols - low}, so b = 0 has "
        "infinitely many solutions."
        if can_happen[MANY]
        else f"With rank {cols} no variable is free, so no b has more than one solution.",
    }

    def judge(answer: Several) -> Feedback | None:
        for outcome in OUTCOMES:
            if (outcome in answer) != can_happen[outcome]:
                verb = "leave out" if can_happen[outcome] else "allow"
                return wrong(f"You {verb} “{IN_WORDS[outcome]}”. {reasons[outcome]}")
        return None

    which = "such A and some b" if low < high else "b"
    return Deal(
        ", ".join(outcome for outcome in OUTCOMES if can_happen[outcome]),
        read=read_outcomes,
        judge=judge,
        task=f"{fact.told} How many solutions can Ax = b have: none, one, or infinitely many? "
        f"List each that happens for some {which}.",
        form="Answer like “none” or “one, many”.",
        working=[*_finding_the_rank(fact), *reasons.values()],
        others="in any order" if sum(can_happen.values()) > 1 else "",
    )
