"""Building a proof: which orders pass, how they may be typed, and what a wrong one is told."""

import re
from collections import Counter
from itertools import permutations

import pytest

from lightsout.dice import Dice
from lightsout.judging.kinds.proofs import Fault, Line, Theorem, shuffled

from ..course.oracles.proofs import THEOREMS, sound_orders

each_theorem = pytest.mark.parametrize("theorem", THEOREMS, ids=lambda each: each.statement[:40])


class InOrder(Dice):
    def below(self, bound):
        return 0


FORK = Theorem(
    "Prove it.",
    [Line("Take x."), Line("Left.", [1]), Line("Right.", [1]), Line("Done.", [2, 3])],
    [Fault("Divide.", "divides.")],
)
QUESTION = shuffled(FORK, InOrder(0))


@each_theorem
def test_a_theorem_has_no_spare_line_and_none_that_needs_a_later_one(theorem):
    lines = [*theorem.proof, *theorem.faults]
    assert len(theorem.proof) in (4, 5) and len({line.words for line in lines}) in (7, 8)
    assert all(0 < need <= n for n, line in enumerate(theorem.proof) for need in line.needs)
    needed = {need for line in theorem.proof for need in line.needs}
    assert needed == set(range(1, len(theorem.proof)))


def test_no_common_word_marks_a_line_as_faulty_or_as_sound():
    def words_of(lines):
        found = (set(re.findall("[a-z]{3,}", line.words.lower())) for line in lines)
        return Counter(word for words in found for word in words)

    sound = words_of(line for theorem in THEOREMS for line in theorem.proof)
    faulty = words_of(line for theorem in THEOREMS for line in theorem.faults)
    assert not [word for word, count in faulty.items() if count > 3 and not sound[word]]
    assert not [word for word, count in sound.items() if count > 5 and not faulty[word]]


@each_theorem
def test_exactly_the_orders_that_respect_the_needs_pass(theorem):
    question = shuffled(theorem, Dice(theorem.statement))
    letters = [line[1] for line in question.lines]
    orders = (o for size in range(1, len(theorem.proof) + 2) for o in permutations(letters, size))
    passing = {order for order in orders if question.judge(order) is None}
    assert passing == set(sound_orders(question))
    assert bool(question.others) == (len(passing) > 1)
    worked = question.worked().text
    assert all(line.words in worked for line in theorem.proof)
    assert all(fault.flaw in worked for fault in theorem.faults)


@pytest.mark.parametrize(
    "answer",
    [
        *["A, C, B, D", "acbd", "a c b d.", "(A) (C) (B) (D)", "A → C -> B => D", "A-C-B-D"],
        *["A, then C, B and D", "Order: A; C; B; D", "lines A\nC\nB\nD", "“A, C, B, D”"],
        *["1. A 2. C 3. B 4. D", ["A", "C", "B", "D"]],
    ],
)
def test_an_order_can_be_written_as_people_write_it(answer):
    assert QUESTION.check(answer) and QUESTION.reading(answer) == tuple("ACBD")


@pytest.mark.parametrize(
    "answer",
    [
        *["A, B or C, D", "A, B/C, D", "not A, B, C, D", "A, B, C, D?", "A, B, B, C, D", "A, F"],
        *["2. A 1. B 3. C 4. D", "1, 2, 3, 4", "A, BC, D", ",", set("ABCD"), 4],
    ],
)
def test_what_is_no_one_order_is_not_read(answer):
    assert QUESTION.check(answer).status == "wrong form"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("A, B, C, D, E", "Line (E) divides."),
        ("B, A, C, D", "Line (B) needs line (A) first, but that comes later: “Take x.”"),
        ("A, B, D", "Line (D) needs line (C) first, but that is left out: “Right.”"),
        ("A, C", "unfinished"),
    ],
)
def test_a_wrong_order_is_told_why(answer, words):
    assert not (feedback := QUESTION.check(answer)) and words in feedback.message


def test_the_key_gives_the_other_orders():
    assert QUESTION.others == "or any order with B after A; C after A; D after B and C"
