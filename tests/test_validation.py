"""Validation itself is tested: each kind of untruth must fail it, and be named."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

import lightsout as lo
from lightsout.classroom.lessons import lessons
from lightsout.drawing import READOUT
from lightsout.plots import figures
from lightsout.widgets.practice import Practice

from .course.numbers import COMMENT, faults, stated

ROOT = Path(__file__).parents[1]


@pytest.fixture
def clone(tmp_path):
    for name in ("lightsout", "tools", "tests", "notebooks"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def validate(clone, lesson, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(clone))  # for the kernel
    command = [sys.executable, "-m", "tools.validate", "--lesson", lesson]
    return subprocess.run(command, cwd=clone, capture_output=True, encoding="utf-8")


def test_a_false_number_printout_chart_and_widget_are_each_named(clone, monkeypatch):
    for name, true, false in [
        ("notebooks/02_chasing.ipynb", "look 32 ways", "look 64 ways"),
        ("notebooks/02_chasing.ipynb", "7×7: 127 lines", "7×7: 128 lines"),
        ("lightsout/plots/figures.py", "list(counts.values())", "list(counts.values())[::-1]"),
        ("lightsout/widgets/chase_stepper.py", "lights=frame.board", "lights=[]"),
    ]:
        text = (clone / name).read_text("utf-8")
        assert true in text
        (clone / name).write_text(text.replace(true, false), "utf-8")
    run = validate(clone, "2", monkeypatch)
    assert run.returncode == 1 and "4 failed" in run.stdout
    for words in [
        "02_chasing.ipynb, cell 21, which starts “## What is left",
        *("The text says 64", "len(all_rows) is 32"),
        "saved: 7×7: 128 lines\n  now:   7×7: 127 lines",
        "02_chasing.ipynb, cell 23, which starts “all_rows =",
        *("saved: #27406b bars: 0 100, 1 0", "now:   #27406b bars: 0 0, 1 0"),
        *("saved: BoardView lights: [0,1,0,0,1,", "now:   BoardView lights: []"),
    ]:
        assert words in run.stdout


def write_lesson(clone, *cells):
    notebook = nbformat.v4.new_notebook(cells=list(cells))
    notebook.metadata = nbformat.read(lessons()[0], 4).metadata
    nbformat.write(notebook, clone / "notebooks/20_a.ipynb")


def test_a_teachers_own_lesson_need_tie_no_numbers(clone, monkeypatch):
    magic = new_code_cell("%xmode Plain", execution_count=1)
    magic.outputs = [nbformat.v4.new_output("stream", text="Exception reporting mode: Plain\n")]
    write_lesson(clone, new_markdown_cell("# 1. Mine\n\nDue on 25 March."), magic)
    assert validate(clone, "20_a.ipynb", monkeypatch).returncode == 0
    refused = validate(clone, "21", monkeypatch)
    assert refused.returncode == 2 and "has no lesson 21" in refused.stderr


def test_a_teachers_slips_are_named_and_their_own_files_are_found(clone, monkeypatch):
    (clone / "notebooks/mine.txt").write_text("X./..")
    question = "import lightsout as lo; four = lo.exercises.Question(4); lo.Board.read('mine.txt')"
    asked = "answer = ...\nlo.check(four, answer)  # run me"
    solution = {"source": "```python\nanswer = 5\n```", "metadata": {"tags": ["solution"]}}
    write_lesson(
        clone,
        new_code_cell(f"{question}; display()"),
        *(new_code_cell(asked, metadata={"tags": ["exercise"]}), new_markdown_cell("Hint")),
        new_markdown_cell(**solution),
        *(new_code_cell(asked), new_markdown_cell("Hint"), new_markdown_cell(**solution)),
    )
    printed = validate(clone, "20", monkeypatch).stdout
    for cell, words in [(1, "has not been run"), (2, "solution gets: ✗"), (7, "tagged exercise")]:
        assert re.search(f"20_a.ipynb, cell {cell}, .*\n.*{words}", printed), printed


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_our_own_lessons_tie_every_number(lesson):
    texts = (cell.source for cell in nbformat.read(lesson, 4).cells if cell.cell_type == "markdown")
    assert [text for text in texts if stated(text) and not COMMENT.search(text)] == []


@pytest.mark.parametrize(
    ("text", "listed", "words"),
    [
        ("19×19 has rank 345.", "ranks[19]", None),
        ("18×18 has rank 345.", "ranks[19]", "says 18"),
        ("Of $2^{10}$ = 1,024 boards", "2**10", None),
        ("Only eight, as lessons 10 and 11 say of B12.", "2**3", None),
        ("Only nine.", "2**3", "is 8, but the text's numbers are: nine"),
        ("Thirty-two rows, or $1{,}024$.", "2**5, 2**10", None),
        ("Sixty-four rows.", "2**5", "are: sixty-four"),
        ("Stuck with `01100`.", "'11100'", "says 01100"),
        ("Sizes 14 and 17.", "[14, 16, 17]", "is 14 16 17, but the text's numbers are: 14, 17"),
        ("It is $-17$, and 20-17 is 3.", "3 - 20, 17", None),
        ("It is 7.", "ranks[19] - 352", "is -7"),
        ("Of 128, 25%, or 0.33.", "512 / 4, 100 * 0.25, 1 / 3", None),
        ("About 0.34.", "1 / 3", "says 0.34"),
        ('One <img width="300"> at https://example.org/2024', "1", None),
        ("Rank 345.", "ranks[19] == 345", "list the number itself"),
        ("Rank 345.", "rank[19]", "NameError"),
        ("Rank 345.", "ranks[19] 2", "with commas between"),
        ("Rank 345.", "", "with commas between"),
        ("**Exercise 11.2.** One.", "1", "says 11, but this is lesson 12"),
        ("One, [14. Real numbers](13_real_numbers.ipynb)", "1", "leads to lesson 13"),
    ],
)
def test_the_text_is_held_to_its_comment(text, listed, words):
    found = list(faults(f"{text}\n\n<!-- numbers: {listed} -->", {"ranks": {19: 345}}, 12))
    assert words in found[0] if words else found == []


@pytest.mark.parametrize(
    "comment",
    [
        *("<!-- Numbers: 2**9 -->", "<!-- number: 2**9 -->", "<!--numbers 2**9-->"),
        *("<!--- numbers : 2**9, --->", "<!-- numbers: 999 ->"),
        "<!-- numbers: 999 --> <!-- numbers: 2**9 -->",
    ],
)
def test_a_mistyped_comment_does_not_turn_the_check_off(comment):
    assert list(faults(f"There are 999 boards. {comment}", {}, None))


def readout(thing):
    bundle = thing._repr_mimebundle_()
    return (bundle[0] if isinstance(bundle, tuple) else bundle)[READOUT]


def test_times_may_change_but_not_be_misdrawn(monkeypatch):
    first, second = (readout(lo.plots.timings({"a": {5: t, 9: 2 * t}})) for t in (0.1, 0.3))
    draw = figures.timings
    monkeypatch.setattr(figures, "timings", lambda seconds: draw({"a": {5: 0.2, 9: 0.1}}))
    assert first == second != readout(lo.plots.timings({"a": {5: 0.1, 9: 0.2}}))


def test_a_question_may_change_but_not_go_unsent(monkeypatch):
    practice = lo.practice("chase")
    assert (saved := readout(practice)) == readout(lo.practice("chase"))
    practice._dealt = practice._dealt | {"board": None}
    assert readout(practice) != saved
    sent = Practice._sent
    monkeypatch.setattr(Practice, "_sent", lambda *both: sent(*both) | {"board": None})
    assert readout(lo.practice("chase")) != saved


def test_a_plot_inside_a_widget_is_read_back_too(monkeypatch):
    saved, draw = readout(lo.widgets.SizeExplorer(4)), figures.rank_by_size
    monkeypatch.setattr(figures, "rank_by_size", lambda ranks, at: draw(ranks | {6: 35}, at))
    assert readout(lo.widgets.SizeExplorer(4)) != saved
