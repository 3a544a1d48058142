"""True or false, and "give a matrix": the claims themselves, their reasons, and what is typed."""

import random
import re
from collections import Counter
from functools import cache

import numpy as np
import pytest

from lightsout.course.skills.claims import on_eigenvalues, on_maps, on_spaces, reasons
from lightsout.course.skills.claims.asking import deal_a_claim
from lightsout.dice import Dice
from lightsout.exercises import deal

from .oracles import claims as oracle

BANKS = [on_spaces.CLAIMS, on_maps.CLAIMS, on_eigenvalues.CLAIMS]
CLAIMS = [claim for bank in BANKS for claim in bank]


def asked(words):
    [claim] = (each for each in CLAIMS if words in each.statement)
    return deal_a_claim(Dice(0), [claim])


@cache
def wanted():
    return [deal("give_a_matrix", seed=seed) for seed in range(300)]


def wanting(words, *, exists):
    return next(q for q in wanted() if words in q.task and exists != q.solution.startswith("none"))


@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim.statement)
def test_a_search_refutes_just_the_false_claims_and_the_judge_agrees(claim):
    question, rng = asked(claim.statement), random.Random(0)
    assert question.check(question.solution) and question.worked()
    assert [not each.flaw for each in claim.reasons] == [bool(claim.proof), False, False, False]
    for answer, is_right in oracle.true_or_false(question, rng):
        assert question.check(answer).status == ("right" if is_right else "wrong"), answer
    if claim.proof:
        met = [each for each in oracle.examples(question, rng, 300) if each[1]]
        assert len(met) >= 5 and not any(refutes for *_, refutes in met)
        for example, *_ in met[:5]:
            assert "“then” holds" in question.check(f"false: {oracle.named(example)}").message


def test_the_form_never_shows_a_right_example():
    for question in [*(asked(claim.statement) for claim in CLAIMS), *wanted()]:
        [zeros] = (each for each in re.findall("“(.*?)”", question.form) if "0" in each)
        assert question.check(zeros).status == "wrong"


@pytest.mark.parametrize("bank", BANKS)
def test_about_half_are_true_and_no_reason_is_known_by_its_length_or_tone(bank):
    true = [[each.words for each in claim.reasons] for claim in bank if claim.proof]
    assert 0.45 <= len(true) / len(bank) <= 0.55
    places = Counter(sorted(four, key=len).index(four[0]) for four in true)
    assert max(places.values()) <= 0.4 * len(true)
    is_sweeping = [[bool(re.search("always|never", each)) for each in four] for four in true]
    right, *others = np.mean(is_sweeping, axis=0)
    assert abs(right - np.mean(others)) < 0.15


def true_options(question):
    """Those that are accepted, and those that are called true but no proof."""
    verdict = "none" if question.task.startswith("Give") else "true"
    told = {line: question.check(f"{verdict}: {line[1]}") for line in question.lines[1:]}
    right = [line for line, feedback in told.items() if feedback]
    return right, [line for line, feedback in told.items() if "is true, but" in feedback.message]


@pytest.mark.parametrize("bank", [*BANKS, None])
def test_two_options_are_true_whatever_the_verdict_and_length_does_not_choose_between_them(bank):
    questions = [asked(claim.statement) for claim in bank] if bank else wanted()
    options = list(map(true_options, questions))
    assert all(len(right + idle) == 2 and idle for right, idle in options)
    assert (
        0.35 <= np.mean([len(right[0]) > len(idle[0]) for right, idle in options if right]) <= 0.65
    )


def test_the_numbers_are_said_to_be_real_and_each_onto_names_its_space():
    for question in [*(asked(claim.statement) for claim in CLAIMS), *wanted()]:
        assert " real " in question.task and "real" not in " ".join(question.lines).split()
        assert not re.search("onto(?! ℝ)", question.task)


@pytest.mark.parametrize(
    ("myth", "ending"),
    [
        (reasons.ORTHOGONAL_CHAIN, "but not to each other."),
        (reasons.NULLITY_GAP, "as many columns as rows, but nullity 1."),
        (reasons.ENTRYWISE, "would leave it as it is."),
        (reasons.CANCELS, "would give A = 0."),
    ],
)
def test_a_refutation_goes_as_far_as_the_contradiction(myth, ending):
    assert myth.flaw.endswith(ending)


def test_the_working_says_that_a_matrix_exists_and_how_to_find_its_rows():
    for question in wanted()[:100]:
        if not question.solution.startswith("none"):
            text = " ".join(question.worked().text.split())
            assert "So that does not rule it out." in text and "One exists" in text
            told = [question.check(f"none: {letter}").message for letter in "ABCD"]
            assert sum("So that does not rule it out." in each for each in told) == 1
    for words in ["and v is in Nul A, where v", "that Nul A = Span", "Col A = Span"]:
        assert "= 0. Solve that" in " ".join(wanting(words, exists=True).worked().text.split())


def test_each_family_of_wanted_matrices_is_sometimes_impossible():
    kinds = {
        (re.sub(r"\d|, where.*", "", question.task), question.solution.startswith("none"))
        for question in wanted()
    }
    assert len(kinds) == 2 * len(oracle.WANTED)
    assert 0.28 < np.mean([each.solution.startswith("none") for each in wanted()]) < 0.4


def test_a_wanted_matrix_is_never_a_bare_array_which_would_get_a_frame_on_paper():
    assert not any(isinstance(question.expected(), np.ndarray) for question in wanted())


@pytest.mark.parametrize(
    "answer",
    [
        "false: A = 1 0; 0 0, b = (0, 1)",
        "False. b = [0, 1]^T and A = [[1, 0], [0, 0]]",
        "no: take a = 1/2 0; 0 0; b = 0 −1",
        "false, counterexample: A = 0, b = (1, 1)",
        "false\nA = 1 0\n0 0\nb = 0 1",
        ("false", {"A": np.diag([1, 0]), "b": [0, 1]}),
    ],
)
def test_a_counterexample_can_be_written_as_people_write_it(answer):
    feedback = asked("Ax = 0 has infinitely many").check(answer)
    assert feedback, feedback


def test_short_ways_to_give_a_matrix():
    assert asked("invertible, then so is A + B").check("false: A = I, B = -I")
    assert asked("Row A = Col A").check("false: 0 1; 0 0")
    question = wanting("exactly one solution", exists=True)
    matrix = question.expected()["A"]
    for answer in [
        matrix,
        matrix.tolist(),
        f"A = [{question.solution}]",
        f"yes: {question.solution}",
    ]:
        assert question.check(answer), answer


def test_a_letter_can_be_written_as_people_write_it():
    question = asked("det(2A)")
    for form in ["True, because ({})", "true {}.", "yes: reason {}", "TRUE - {}"]:
        assert question.check(form.format(question.solution[-1].lower())), form
    question = wanting("Row A", exists=False)
    for form in ["None exists: {}", "impossible, ({})", "no such matrix: {}", "none {}"]:
        assert question.check(form.format(question.solution[-1])), form


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        ("true", "letter of its reason"),
        ("false", "needs a counterexample"),
        ("B", "Start with true or false"),
        ("true: E", "from A to D"),
        ("true: A, B", "one reason"),
        ("true: A or B", "one answer"),
        ("false: A = 1 0; 0 0", "b is missing"),
        ("false: 1 0; 0 0, (0, 1)", "write “A = …, b = …”"),
        ("false: A = 1 0 0 0, b = (0, 1)", "A must be 2×2"),
        ("false: A = I, b = (0, 1, 0)", "b must be a vector of 2 numbers"),
        ("false: A = I, A = 0, b = (0, 1)", "A is given twice"),
        ("false: A = 0, b = (i, 1)", "has no value"),
        ("false: A = 0, b = (√2, 1)", "is no fraction"),
    ],
)
def test_what_cannot_be_read_is_told_the_way_out(answer, advice):
    assert advice in asked("Ax = 0 has infinitely many").unreadable(answer)


def test_a_wrong_answer_is_told_where_it_fails():
    question = asked("none is a multiple")
    assert (
        "u, v are dependent, as −2u + v = 0"
        in question.check("false: u = 1 0 0, v = 2 0 0, w = 0 0 1").message
    )
    assert (
        "holds for your example: u, v, w are independent"
        in question.check("false: u = 1 0 0, v = 0 1 0, w = 0 0 1").message
    )
    assert (
        wanting("has rank", exists=True)
        .check("0")
        .message.startswith("For your matrix, rank A = 0, which differs from")
    )
