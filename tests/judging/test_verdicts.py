"""A verdict with its evidence, as people type it."""

from itertools import product

import numpy as np
import pytest

from lightsout.exercises import ask, deal
from lightsout.notation.answers.operations import read_operations

FREE = ask("independent", "1 2 3; 2 4 7")  # v2 = 2v1
FULL = ask("independent", "1 2; 2 5; 0 0")
INSIDE = ask("in_span", "1 0; 0 1; 1 1", b="2 -1 1")
OUTSIDE = ask("in_span", "1 0; 0 1; 1 1", b="2 -1 5")
SYSTEM = ask("consistent", "1 1; 2 2", b="1 2")
FLAT = ask("one_to_one", "1 2; 2 4")
TALL = ask("basis", "1 0; 0 1; 1 1")


@pytest.mark.parametrize(
    ("read", "texts"),
    [
        (
            "R2 = R2 − 2R1",
            [
                *["R2 = R2 - 2R1", "r2=r2-2r1", "R2 -> R2 - 2R1", "R₂ → R₂ − 2R₁", "R2 -2R1"],
                *["R2 ← R2 - 2*R1", "R2 <- -2R1 + R2", "-2R1 + R2 -> R2", "R2 - 2R1 = R2"],
                *["R2 := R2 + (-2)R1", "row 2 = row 2 - 2 row 1", "R_2 = R_2 - 2R_1.", "-2R1+R2"],
                *["add -2R1 to R2", "Subtract 2 row 1 from row 2"],
            ],
        ),
        (
            "swap R1 R3",
            [
                *["swap R1 R3", "R1 <-> R3", "R1 ↔ R3", "Swap rows 1 and 3", "swap R1, R3"],
                *["swap R1 with R3", "interchange row 1 and row 3", "swap 1 3"],
            ],
        ),
        ("R3 = R3/2", ["R3 = R3/2", "1/2 R3", "(1/2)R3 -> R3", "R3 = 0.5R3", "½R3"]),
        (
            "swap R1 R2, R3 = R3 + R1",
            ["swap R1 and R2 and then R3 + R1", "R1<->R2; R3=R3+R1", "swap R1 R2\nR3 + R1\n"],
        ),
    ],
)
def test_row_operations_are_read_in_any_textbooks_notation(read, texts):
    for text in texts:
        assert str(read_operations(text, 3, None)) == read, text
        assert str(FULL.reading(f"yes: {text}").evidence) == read, text


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        (FREE, ["no: v2 = 2v1", "No, they are linearly dependent: 2v₁ − v₂ = 0", "no: (2, -1, 0)"]),
        (FREE, ["dependent because v1 = v2/2", "no: 2v1 - v2 + 0v3 = (0, 0)", ("no", [2, -1, 0])]),
        (FREE, ["no: c1 = 2, c2 = -1, c3 = 0", "no: column 2 = 2 column 1"]),
        (FULL, ["yes: R2 - 2R1", "Linearly independent, since R2 → R2 − 2R1"]),
        (INSIDE, ["yes: 2v1 - v2", "yes: b = 2v1 - v2", "yes: 2v1 - v2 - b = 0", "yes: 2, -1"]),
        (INSIDE, ["b is in the span: 2v1 - v2 = (2, -1, 1)", "yes: 2b = 4v1 - 2v2"]),
        (OUTSIDE, ["no: R3 = R3 - R1 - R2", "b is not in the span: R3 - R1, R3 - R2"]),
        (OUTSIDE, ["no, R3 = R3 - R1 - R2, so 0 = 4", "inconsistent: R3 - R1, R3 - R2 gives 0=4"]),
        (FULL, ["yes: R2 - 2R1, so every column has a pivot", "A pivot in each column: R2 - 2R1"]),
        (FREE, ["no: column 2 has no pivot, and 2v1 - v2 = 0"]),
        (TALL, ["no: R3 - R1 - R2, a row of zeros", "no: R3 - R1 - R2 so row 3 has no pivot"]),
        (FLAT, ["no: T(2, -1) = (0, 0)", "no: A(2,-1) = 0", "no: (2, -1) -> 0"]),
        (FLAT, ["No, (2, -1) goes to 0.", "no: T sends (2, -1) to 0", "no: T(2, 0) = T(0, 1)"]),
        (SYSTEM, ["consistent: x1 = 3, x2 = -2", "yes: (1, 0) + t(-1, 1)"]),
        (FLAT, ["not one-to-one: (2, -1)", "no: (2, 0) and (0, 1)", "T is not injective: -2, 1"]),
        (TALL, ["no: R3 - R1 - R2", "They are not a basis: R3 - R1, R3 - R2"]),
        (ask("basis", "1 0 1; 0 1 1"), ["no: v1 + v2 = v3", "no: unchanged"]),
        (ask("onto", "1 0 1; 0 1 1"), ["yes: unchanged", "It is onto: swap R1 R2"]),
        (ask("independent", "110/011/101", modulus=2), ["no: v1 + v2 = v3", "no: columns 1, 2, 3"]),
    ],
)
def test_any_evidence_that_shows_the_verdict_passes(question, answers):
    for answer in answers:
        assert (feedback := question.check(answer)), (answer, feedback)


@pytest.mark.parametrize(
    ("question", "answer", "status", "words"),
    [
        (FREE, "no", "wrong form", "needs its evidence"),
        (FREE, "no: 0v1 = 0", "known slip", "trivial"),
        (FREE, "no: v1 = v1", "known slip", "trivial"),
        (FREE, "no: v2 = -2v1", "wrong", "is (4, 8), not 0"),
        (FREE, "no: R2 - 2R1", "wrong form", "needs a relation"),
        (FREE, "no: v1 = 2", "wrong form", "no combination"),
        (FREE, "no: v1 v2", "wrong form", "no combination"),
        (FREE, "no: v4 = v1", "wrong form", "not one of v1 to v3"),
        (FREE, "no: v2 = 2v1 or v3", "wrong form", "leaves the answer open"),
        (FREE, "yes: R2 - 2R1", "wrong", "column 2 has no pivot"),
        (FULL, "yes: 1 0; 0 1; 0 0", "wrong form", "your row operations"),
        (FULL, "yes: R2 + 2R1", "wrong", "row 2 is (4, 9), which starts in the same column"),
        (FULL, "yes: R2 = R3 + R1", "wrong form", "throws R2 away"),
        (FULL, "yes: R1 = 0R1", "wrong form", "throws R1 away"),
        (FULL, "yes: 2R1 - 3R2", "wrong form", "Which row"),
        (FULL, "yes: swap R1 R4", "wrong form", "no swap"),
        (FULL, "yes: R2 = R2 - 2R1 R3 = R3 - R1", "wrong form", "commas between"),
        (FULL, "yes: add R1 from R2", "wrong form", "as one row operation"),
        (INSIDE, "yes: 2v1 - v2 = 0", "wrong form", "has no b"),
        (INSIDE, "yes: 2(1, 0) - (0, 1)", "wrong form", "by their names"),
        (INSIDE, "no: R3 - R1 - R2", "wrong", "no row says"),
        (OUTSIDE, "no: R3 - R1 - R2, so 0 = 7", "wrong", "says 0 = 4, not 0 = 7"),
        (SYSTEM, "yes: x1 = 1, x2 free", "wrong", "set each free variable to 0"),
        (FULL, "yes: R2 - 2R1, column 2 has no pivot", "wrong form", "disagree"),
        (TALL, "no: 2 vectors can't span R^3", "wrong form", "cannot be checked"),
        (FREE, "no: v2 is 2 times v1", "wrong form", "cannot be checked"),
        (TALL, "no: too few vectors", "wrong form", "cannot be checked"),
        (FLAT, "no, column 2 has no pivot", "wrong form", "needs its evidence"),
        (FLAT, "no: T(2, -1) = (1, 0)", "wrong form", "not what this question asks for"),
        (FLAT, "no: (0, 0)", "known slip", "every linear map"),
        (FLAT, "no: (1, 1)", "wrong", "sends (1, 1) to (3, 6), not to 0"),
        (TALL, "yes: R3 - R1 - R2", "wrong", "row 3 is all 0"),
        (ask("onto", "1 2; 2 5"), "no: R2 - 2R1", "wrong", "every row has a pivot"),
    ],
)
def test_other_evidence_is_told_where_it_fails(question, answer, status, words):
    feedback = question.check(answer)
    assert feedback.status == status and words in feedback.message, feedback


@pytest.mark.parametrize("p", [2, 3])
def test_every_small_matrix_modulo_a_prime_gets_the_verdict_of_brute_force(p):
    for shape in [(1, 2), (2, 1), (2, 2)]:
        inputs = np.array(list(product(range(p), repeat=shape[1])))
        for entries in product(range(p), repeat=shape[0] * shape[1]):
            A, b = np.reshape(entries, shape), [1] * shape[0]
            image = {tuple(A @ x % p) for x in inputs}
            apart, all_made = len(image) == len(inputs), len(image) == p ** shape[0]
            truths = {"independent": apart, "one_to_one": apart, "onto": all_made}
            truths |= {"basis": apart and all_made}
            truths |= dict.fromkeys(["consistent", "in_span"], tuple(b) in image)
            for kind, truth in truths.items():
                question = ask(
                    kind, A, b=b if kind in ("consistent", "in_span") else None, modulus=p
                )
                assert question.solution.startswith("yes") == truth, (kind, A)
                assert question.check(question.solution) and question.worked().html


@pytest.mark.parametrize(
    "skill", ["consistent", "in_span", "linear_independence", "is_basis", "one_to_one", "onto"]
)
def test_a_skill_deals_both_verdicts_on_square_matrices_and_deals_tall_wide_and_a_swap(skill):
    questions = [deal(skill, seed=seed) for seed in range(80)]
    shapes = [(len(q.given[0].cells), len(q.given[0].heads)) for q in questions]
    verdicts = {q.solution[:2] for q, (m, n) in zip(questions, shapes, strict=True) if m == n}
    assert verdicts == {"ye", "no"} and any("swap" in repr(q.worked()) for q in questions)
    assert any(m > n for m, n in shapes) and (skill == "in_span" or any(m < n for m, n in shapes))
