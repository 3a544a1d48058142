from pathlib import Path

import pytest

import lightsout as lo
from lightsout.course.catalogue import installed_course
from lightsout.exercises import SKILLS
from lightsout.storage import record

pytestmark = pytest.mark.house
COURSE = installed_course()
MASTERED = (
    '{"format": 1, "time": 1790000000.0, "name": "skill:chase", "what": "done", "value": true}'
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(record, "unsaved", [])
    monkeypatch.delenv(record.SWITCH, raising=False)
    record.start(tmp_path)


def work(practice, moves):
    """Right, wrong, unreadable, explain and next, by their first letters."""
    for move in moves:
        answers = {"r": practice.question.solution, "w": "1000", "u": "what?"}
        practice.answer(answers[move]) if move in answers else None
        {"e": practice.explain, "n": practice.next}.get(move, list)()


@pytest.mark.parametrize(
    ("moves", "is_mastered"),
    [
        ("rnrnr", True),
        ("urnurenr", True),  # a typing slip is free, and so is reading the steps afterwards
        ("wnrnrnr", True),
        ("rnrn", False),
        ("rrr", False),
        ("rnrnwr", False),
        ("rnrner", False),
        ("rnrnnr", False),
        ("wrnrnr", False),
        ("ernrnr", False),
    ],
)
def test_three_right_in_a_row_unaided_master_a_skill(moves, is_mastered):
    work(lo.practice("determinant"), moves)
    assert lo.progress().mastered == ({"determinant"} if is_mastered else set())
    has_star = is_mastered and "determinant" in SKILLS
    assert (f"1 of {len(SKILLS)} stars won" in repr(lo.progress())) == has_star
    assert not lo.progress().done and not record.unsaved


def test_a_run_does_not_carry_over_to_another_skill():
    work(practice := lo.practice("determinant, inverse"), "rnrn")
    practice.switch("inverse")
    work(practice, "r")
    assert not lo.progress().mastered


def test_a_mastered_skill_in_a_stored_record_is_a_star():
    Path(record.NAME).write_text(MASTERED)
    assert lo.progress().mastered == {"chase"}
    assert 'title="A chase, mastered"' in lo.progress()._repr_mimebundle_()["text/html"]


REACHED = {
    "two_presses": [0],
    "count_solutions": range(5),
    "reciprocal": [*range(8), 10],
    "invert_by_hand": [*range(8), 13, 14],
}


@pytest.mark.parametrize("exercise", [name for name in REACHED if name in COURSE.exercises])
def test_with_no_skill_named_it_goes_through_those_that_are_reached(exercise):
    lo.check(exercise, ...)
    expected = [name for name, each in COURSE.skills.items() if each.number in REACHED[exercise]]
    assert list(lo.practice()._titles) == list(SKILLS)
    practice = lo.practice()
    for skill in expected:
        assert practice.skill == lo.practice().skill == skill
        work(practice, "rnrnrn")
    assert lo.progress().mastered == set(expected) and practice.skill == expected[-1]


def test_the_second_of_a_double_click_skips_nothing():
    work(practice := lo.practice("chase"), "r")
    click = {"action": "next", "values": [], "number": practice._dealt["number"]}
    practice._hear(practice, click, [])
    question = practice.question
    practice._hear(practice, click, [])
    assert practice.question is question and practice.streak == 1
