"""The mock exam: its plan, a sitting of it, and its paper."""

import hashlib
import re
import shutil
from collections import Counter
from pathlib import Path

import nbformat
import pytest

import lightsout as lo
from lightsout.cli import main
from lightsout.course.catalogue import installed_course
from lightsout.course.exams import Syllabus, deal_paper
from lightsout.storage import papers, record

from ..pdfs import read_pages

pytestmark = pytest.mark.house
COURSE = installed_course()
SAMPLE = Path(__file__).parents[1] / "storage/record_exam_format_1.txt"
SMALL = {"Maps <i>": {"inverse": 5, "product": 2}, "Determinants": {"determinant": 3}}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(record, "unsaved", [])
    monkeypatch.delenv(record.SWITCH, raising=False)
    record.start(tmp_path)


def begun(plan=SMALL):
    (exam := lo.exam(plan)).new_paper()
    return exam


def texts(exam):
    return [each["text"] for each in exam._answers]


def asked(up_to=None):
    return {item.skill for seed in range(40) for item in Syllabus().choose(str(seed), up_to)}


def test_a_paper_is_worth_100_and_can_ask_every_skill_of_the_last_lessons():
    assert {sum(item.marks for item in Syllabus().choose(seed)) for seed in "abc"} == {100}
    assert asked() >= {skill for skill, home in COURSE.skills.items() if home.number >= 13}


@pytest.mark.parametrize("seed", "abcdef")
def test_a_paper_has_no_lights_and_its_solutions_earn_every_mark(seed):
    for question in deal_paper(Syllabus().choose(seed), seed):
        words = r"\b(light|lit|press|board|dial|dimmer|button|modulo|ordinary)"
        assert not re.search(words, f"{question.prompt} {question.worked()}", re.I)
        assert question.check(question.solution)


@pytest.mark.parametrize("limit", [4, 7, 10, 13, 16])
def test_a_paper_can_stop_at_a_lesson(limit):
    assert asked(limit) == {s for s in asked() if COURSE.skills[s].number <= limit}


def test_the_limit_offered_is_the_furthest_lesson_worked_in():
    assert Syllabus().reached() == 19
    lo.check("find_eigenvalues", ...)  # only run
    lo.check("multiply_matrices", "4 7; 6 3")
    assert Syllabus().reached() == 7
    record.master("inverse")
    assert Syllabus().reached() == 14


def test_each_skill_leads_to_a_section_of_its_lesson():
    for skill in asked():
        words, address = Syllabus().to_reread(skill)
        name, cell_id = address.split("#cell-id=")
        [cell] = (c for c in nbformat.read(COURSE.folder / name, 4).cells if c.id == cell_id)
        assert cell.source.lstrip("# ").startswith(words.partition(": ")[2]), skill
        assert int(name[:2]) <= COURSE.skills[skill].number


def test_nothing_tells_right_from_wrong_until_it_is_handed_in():
    exam = begun()
    exam.answer(1, exam.questions[0].solution)
    exam.answer(2, "<b>what")
    exam.answer(3, "1000")
    assert [each["state"] for each in exam._answers] == ["read", "unreadable", "read"]
    assert not exam._results and not re.search("✓|✗|<b>what", str(exam._answers[1]["reading"]))
    assert exam.questions[1].solution not in str(exam.get_state())
    exam.hand_in()
    rows = re.sub("<.*?>", " ", exam._results["summary"])
    assert re.search(r"is 5 of 10.*Maps &lt;i&gt; +5 of 7 +2 .*Determinants +0 of 3 +3", rows)
    for question, html in zip(exam.questions, exam._results["questions"], strict=True):
        assert question.worked().html in html and "#cell-id=" in html
    assert not record.done()


def test_a_paper_outlives_its_widget_and_a_new_paper_loses_nothing():
    (first := begun()).answer(2, "1 2; 3 4")
    again = lo.exam({"Another plan": {"onto": 1}})
    assert (again._paper, texts(again)) == (first._paper, ["", "1 2; 3 4", ""])
    again.new_paper()
    assert texts(again) == texts(lo.exam()) == [""]
    again.open_paper(first._seed)
    again.answer(1, "no inverse")
    assert texts(lo.exam()) == ["no inverse", "1 2; 3 4", ""]


def test_two_tabs_share_a_paper_and_neither_can_change_it_once_it_is_in():
    one, other = begun(), lo.exam()
    one.answer(1, "no inverse")
    other.answer(3, "7")
    one.hand_in()
    other.answer(3, other.questions[2].solution)
    papers.write(one._seed, 3, "8")  # as from a backup made elsewhere
    assert texts(other) == texts(lo.exam()) == ["no inverse", "", "7"]
    assert other._results == one._results != {}


def test_each_paper_shows_its_own_mark_or_none():
    first = (exam := begun())._seed
    exam.answer(1, exam.questions[0].solution)
    exam.hand_in()
    exam.new_paper()
    assert not exam._results
    exam.hand_in()
    assert "is 0 of 10" in exam._results["summary"]
    exam.open_paper(first)
    assert "is 5 of 10" in exam._results["summary"]


def test_a_message_about_a_paper_that_has_gone_is_dropped():
    exam = lo.exam(SMALL)
    for _ in range(2):
        exam._hear(exam, {"action": "new", "values": [19], "seed": ""}, [])
    assert len(papers.sittings()) == 1


def test_a_stored_paper_opens_with_its_mark_whatever_else_is_damaged():
    shutil.copy(SAMPLE, record.NAME)
    for what, value in [("paper", 7), ("answer", [1, "x"]), ("paper", [["a", "b"]])]:
        record.add("exam:damaged", what, value)
    exam = lo.exam()
    assert texts(exam)[::2] == ["", "λ = 70"] and "is 3 of 10" in exam._results["summary"]


def test_a_stored_paper_with_an_unknown_skill_stops_no_other():
    papers.begin("other", [papers.Item("Traces", "trace", 1)])
    exam = lo.exam(SMALL)
    assert "deal a new one" in exam._menus["warning"]
    exam.new_paper()
    assert len(exam.questions) == 3 and not exam._menus["warning"]


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (["inverse"], "each topic's skills and marks"),
        ({"A": "inverse"}, "each topic's skills and marks"),
        ({"A": {"inverses": 1}}, "no skill 'inverses'"),
        ({"A": {"inverse": "5"}}, "has '5' marks"),
        ({}, "0 questions"),
    ],
)
def test_a_faulty_plan_is_refused(plan, words):
    with pytest.raises((TypeError, ValueError), match=words):
        lo.exam(plan)


def worksheet(*options):
    return main(["worksheet", "--count", "2", "--seed", "s", "--out", "out", *options])


def marks(name):
    text = " ".join(page.text for page in read_pages(f"out/{name}.pdf"))
    return [int(found) for found in re.findall(r"\[(\d+)\s+marks?\]", text)]


def test_it_prints_with_its_marks_and_keys():
    assert worksheet("--exam", "--proof", "Prove it.", "--proof-points", "9") == 0
    worth = [*(item.marks for item in Syllabus().choose("s")), 9] * 2
    assert marks("worksheets") == marks("key") == worth
    assert Counter(marks("marking")) == Counter(worth)
    first = read_pages("out/worksheets.pdf")[0].text
    assert "Mock exam" in first and "/ 109" in first and "Shaded" not in first
    assert worksheet("--exam", "--up-to", "7", "--replace") == 0
    assert marks("worksheets") == [item.marks for item in Syllabus().choose("s", 7)] * 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--exam --skills inverse", "chooses its own"),
        ("--exam --up-to 2", "nothing before lesson 4"),
        ("--up-to 7", "give --exam"),
    ],
)
def test_options_that_do_not_fit_an_exam_are_refused(options, words, capsys):
    assert worksheet(*options.split()) == 2 and words in capsys.readouterr().err


def test_a_seed_gives_the_same_paper_for_ever():
    """A key may be printed long after its sheets. For another plan, add another notebook."""
    chosen = [(item.skill, item.marks) for seed in "abcde" for item in Syllabus().choose(seed)]
    assert hashlib.sha256(repr(chosen).encode()).hexdigest()[:6] == "e55245"
