"""These claims need a search of their own, among turns, mirrors and projections."""

import random

import numpy as np
import pytest

from lightsout.course.skills.claims.asking import deal_a_claim
from lightsout.course.skills.claims.on_right_angles import CLAIMS
from lightsout.dice import Dice

from . import test_claims
from .oracles import orthogonal_matrices as oracle
from .oracles.claims import named


@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim.statement)
def test_a_search_refutes_just_the_false_claims_and_the_judge_agrees(claim):
    question, rng = deal_a_claim(Dice(0), [claim]), random.Random(0)
    assert question.check(question.solution) and question.worked()
    assert question.check(question.form.split("“")[-1].rstrip("”.")).status == "wrong"
    assert [not each.flaw for each in claim.reasons] == [bool(claim.proof), False, False, False]
    found = list(oracle.examples(question, rng, 1500))
    met = [each for each in found if each[1]]
    assert len(met) >= 10 and any(refutes for *_, refutes in met) != bool(claim.proof)
    for example, is_met, refutes in [*found[:20], *met[:40]]:
        feedback = question.check(f"false: {named(example)}")
        assert feedback.status == ("right" if refutes else "wrong"), example
        assert refutes or ("“then” holds" in feedback.message) == is_met, example


def test_no_verdict_or_reason_is_known_by_its_look():
    test_claims.test_about_half_are_true_and_no_reason_is_known_by_its_length_or_tone(CLAIMS)
    options = [test_claims.true_options(deal_a_claim(Dice(0), [claim])) for claim in CLAIMS]
    assert all(len(right + idle) == 2 and idle for right, idle in options)
    is_longer = [len(right[0]) > len(idle[0]) for right, idle in options if right]
    assert 0.35 <= np.mean(is_longer) <= 0.65
