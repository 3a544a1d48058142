"""The course follows from a folder of notebooks and its course.toml."""

import json
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

import lightsout as lo
from lightsout.course.catalogue import Course, current_course, installed_course
from lightsout.course.lesson import outline, read_lesson
from lightsout.course.next_links import link_onward
from lightsout.storage import record
from tools.validation import references

SETTINGS = """title = "Mine"
[[parts]]
title = "First <b>"
starts_at = 0
[[parts]]
title = "Empty"
starts_at = 3
[[parts]]
title = "Last"
starts_at = 9
needs = ["First <b>"]
"""
MODULE = """from lightsout.exercises import Deal, Question, read_number, skill
inverse = Question(5)
@skill("Doubling")
def double(dice):
    n = dice.below(50)
    return Deal(str(2 * n), read=read_number, task=f"Double {n}.", form="", working=["Add."])
"""


def exercise(source):
    return new_code_cell(source, metadata={"tags": ["exercise"]})


def write(name, text, *cells):
    nbformat.write(nbformat.v4.new_notebook(cells=[new_markdown_cell(text), *cells]), name)


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    """As a kernel on a hub sees a teacher's own folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, ""])
    monkeypatch.setattr(record, "unsaved", [])
    Path("course.toml").write_text(SETTINGS)
    Path("lesson_9_b.py").write_text(MODULE)
    write(
        "01_a.ipynb",
        "# 1. One & <i>\n\nIt is *short*. Very.",
        exercise("%%time\nx = (\nlo.check(\n  'count_lit', f(x))  # lo.check('no', 1)"),
        new_code_cell("lo.check('untagged', 1)\nlo.widgets.Tick('any_name')"),
        new_code_cell("lo.practice(skill='Span, chase')"),
    )
    write(
        "9_b.ipynb",
        "# Nine",
        exercise("lo.check('inverse', x)"),
        new_code_cell("lo.practice('double')"),
    )
    write("10_c.ipynb", "No heading.", exercise("lo.check(mine.six, x)"))
    write(
        "extra.ipynb",
        "# Extra",
        exercise("lo.check(Question(1), x)"),
        exercise("lo.check(q[0], x)"),
    )
    write("glossary.ipynb", "# Glossary")
    return Course(tmp_path)


def drawn():
    return lo.progress()._repr_mimebundle_()["text/html"]


def test_a_notebook_declares_its_title_card_exercises_and_skills(course):
    first = course.lessons[0]
    assert (first.number, first.title, first.card) == (1, "1. One & <i>", ("It is short.",))
    assert first.exercises == (("count_lit", "named"), ("any_name", "proof"))
    assert list(course.skills) == ["span", "chase", "double"]
    parts = {part.title: [each.name for each in part.lessons] for part in course.parts}
    assert parts == {"First <b>": ["01_a"], "Last": ["9_b", "10_c", "extra"]}
    assert [each.name for each in course.built_on(course.lessons[2])] == ["01_a", "9_b"]
    assert "<i>" not in drawn() and "First &lt;b&gt;" in drawn() and "Glossary" not in drawn()


@pytest.mark.parametrize("lesson", installed_course().notebooks, ids=lambda each: each.name)
def test_an_outline_declares_the_same_with_no_prose(lesson, tmp_path):
    (path := tmp_path / lesson.path.name).write_bytes(outline(lesson.path))
    assert vars(read_lesson(path)) == vars(lesson) | {"path": path}
    cells = json.loads(path.read_bytes())["cells"]
    texts = {cell["source"] for cell in cells if cell["cell_type"] == "markdown"}
    assert texts == {f"# {lesson.title}", *(f"## {each.heading}" for each in lesson.sections)}


def test_a_teachers_own_exercises_and_skills_go_on_the_map():
    names = {"lo": lo, "mine": type("module", (), {"six": lo.exercises.Question(6)})}
    assert not eval("lo.check(mine.six, 5)", names)
    assert repr(lo.progress()) == "0 of 5 lights are out. Carry on with exercise 10.1."
    assert eval("lo.check(mine.six, 6)", names) and lo.check(lo.exercises.Question(1), 1)
    assert lo.check("inverse", 5) and lo.progress().done == {"mine.six", "inverse"}
    assert repr(lo.progress()).endswith("Carry on with Extra.") and 'title="Doubling"' in drawn()
    question = lo.exercises.deal("double", seed=1)
    assert lo.check(question, f" {question.solution}.0") and not lo.check(question, "-1")
    assert "hint" not in lo.check(question, "-1").message
    assert question.worked().text.startswith("1. Add.") and question.unreadable("two")
    assert list(lo.practice()._titles) == ["span", "chase", "double"]


def test_the_checks_and_skills_of_a_lesson_that_is_gone_still_work():
    assert lo.check("count_solutions", 4) and lo.exercises.deal("gcd", seed=1).solution
    assert repr(lo.progress()).startswith("0 of 5 lights")


def test_a_slip_in_a_name_leads_the_teacher_to_the_module():
    write("11_d.ipynb", "# D", exercise("lo.check('right_angel', x)"))
    with pytest.raises(ValueError, match=r"11_d.ipynb checks 'right_angel'.*lesson_11_d\.py"):
        lo.check("right_angel", 1)


def test_a_spare_copy_or_a_damaged_notebook_changes_no_count():
    for name in ("01_a (restored).ipynb", "01_a-Copy1.ipynb"):
        Path(name).write_bytes(Path("01_a.ipynb").read_bytes())
    Path("02_cut.ipynb").write_text('{"cells": [')
    assert drawn().count("1. One") == 1 and "0 of 5 lights" in drawn()


def test_a_command_takes_no_course_from_the_folder_that_it_is_run_in(monkeypatch):
    assert current_course().title == "Mine"
    monkeypatch.setattr(sys, "path", list(filter(None, sys.path)))
    assert current_course() is installed_course()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('title = "Mine"', "title = Mine", "line 1"),
        ('title = "Mine"', "", "the course has no title"),
        ('title = "Mine"', 'title = "Mine"\nautor = "Me"', "has autor, but may have only"),
        ("starts_at = 9", "start_at = 9", "part 3 has start_at, but may have only"),
        ("starts_at = 9", 'starts_at = "09"', "starts_at, for part 3, must be a lesson's number"),
        ('needs = ["First <b>"]', 'needs = ["Core"]', "needs 'Core', which is no part's title"),
    ],
)
def test_a_slip_in_the_settings_is_named_and_stops_no_check(course, old, new, words):
    Path("course.toml").write_text(SETTINGS.replace(old, new))
    with pytest.raises(ValueError, match=f"Mend .*course.toml: .*{words}"):
        lo.progress()
    assert lo.check("inverse", 5)


def test_settings_from_notepad_are_read(course):
    Path("course.toml").write_text(SETTINGS.replace("Mine", "Été"), "utf-8-sig", newline="\r\n")
    assert course.title == "Été"


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("01_a", "So.\n\n**Next:** [8. Gone](08_gone.ipynb), soon", "[Nine](9_b.ipynb), soon"),
        ("9_b", "The end.", "**Next:** [10_c](10_c.ipynb)"),
        ("extra", "The end.", "(01_a.ipynb)"),
        ("glossary", "The end.", "The end."),
    ],
)
def test_next_leads_to_the_next_lesson_that_there_is(course, name, source, expected):
    notebook = nbformat.v4.new_notebook(cells=[new_markdown_cell(source)])
    for _ in range(2):
        link_onward(notebook, course, name)
    nbformat.validate(notebook)
    assert notebook.cells[-1]["source"].endswith(expected) and len(notebook.cells) <= 2


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("See [this](08_gone.ipynb#top).", "leads to 08_gone.ipynb, which is not there"),
        ('<a href="08_gone.ipynb">this</a>', "leads to 08_gone.ipynb"),
        ("See [this][1].\n\n[1]: 08_gone.ipynb", "leads to 08_gone.ipynb"),
        ("![a plot](plot.png)", "leads to plot.png"),
        ("Lesson 8 explains.", "“Lesson 8”, but there is no lesson 8"),
        ("In lessons 1, 9 and 12.", "no lesson 12"),
        ("As in exercise 8.2. <!-- numbers: 1 -->", "no lesson 8"),
        ("**Exercise 11.2.** One. <!-- numbers: 1 -->", "says 11, but this is lesson 1"),
        ("[14. Nine](9_b.ipynb)", "says 14, but leads to lesson 9"),
        ("[Lesson 10](9_b.ipynb)", "says 10, but leads to lesson 9"),
        ("**Next:** [10_c](10_c.ipynb)", "should be [Nine](9_b.ipynb): run make notebooks"),
        ("Lessons 1 to 10, [9](./9_b.ipynb), and exercise 8.2 of the book.", None),
        (
            "`f[0](x)`, $[A](v)$, [a](https://example.org/x.ipynb), [b](#top), ![c](attachment:c)",
            None,
        ),
    ],
)
def test_a_link_or_mention_of_what_is_gone_is_named(course, source, words):
    found = list(references.faults([new_markdown_cell(source)], course.lessons[0], course))
    assert words in found[0].sentence and len(found) == 1 if words else not found
