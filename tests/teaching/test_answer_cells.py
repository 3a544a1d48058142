"""Wherever an answer is typed, it is read or reported, and the student is told first."""

import json
import re
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from lightsout.teaching.homework.notebook import write_notebook

from .classes import WEEK_3, WRONG, filled, hand_in, marks, page, problems, with_cell

INVERSE = WEEK_3.question("41", 3).solution
BLANK = filled("41", answer_3="%%answer 3\nAnswer: ")
TOP, _, REST = INVERSE.partition(";")


def own_problems():
    return [each for each in problems() if each.startswith("Ada")]


def said(content):
    notebook = nbformat.reads(content.decode(), 4)
    NotebookClient(notebook, allow_errors=True).execute()
    outputs = {cell.id: cell.outputs[0] for cell in notebook.cells if cell.get("outputs")}
    return {name: output.get("data", {}).get("text/plain") for name, output in outputs.items()}


@pytest.mark.parametrize(
    "content",
    [
        with_cell(BLANK, "heading-4", INVERSE),
        with_cell(BLANK, "answer-3", INVERSE, "markdown"),
        with_cell(filled("41", answer_3="%%answer 3"), "heading-4", f"Answer: {INVERSE}"),
        with_cell(filled("41", answer_3=f"%%answer 3\n{TOP};"), "heading-4", REST),
        with_cell(with_cell(BLANK, "heading-4", "import numpy"), "heading-4", INVERSE),
        filled("41", answer_3=f"Answer: {INVERSE}"),
        filled("41", answer_3=f"{INVERSE}\n%%answer 3\nAnswer: "),
        filled("41", answer_3="%%answer 3", question_3=f"homework.question(3)\n{INVERSE}"),
    ],
    ids=[
        "below",
        "above",
        "split",
        "cut",
        "scratch",
        "no line",
        "over the line",
        "in the question",
    ],
)
def test_an_answer_near_its_cell_is_read(mark, content):
    hand_in(ada=content)
    mark()
    note = own_problems()[0]
    assert marks() == {"0041": "3"} and "Answer 3 is read with text from outside" in note


@pytest.mark.parametrize(
    "changes",
    [
        {"answer_3": f"%answer3\n{INVERSE}"},
        {"answer_3": f"%%answer\n{INVERSE}"},
        {
            "question_3": f"homework.question(3)\n\n%%answer 3\n{INVERSE}\n\nhomework.question(4)",
            "answer_3": "",
        },
        {"student": "ID: 41"},
        {"question_2": "homework.question(2)\nimport numpy as np"},
    ],
)
def test_a_mangled_line_merged_cells_or_scratch_work_change_nothing(mark, changes):
    hand_in(ada=filled("41", answer_4="%%answer 4\nBy cases.", **changes))
    mark()
    assert marks() == {"0041": "3"} and own_problems() == []


@pytest.mark.parametrize(
    "content",
    [
        with_cell(BLANK, "heading-4", f"I think that it is {INVERSE}, maybe"),
        with_cell(with_cell(BLANK, "heading-4", INVERSE), "heading-4", "1 0 0; 0 1 0; 0 0 1"),
        with_cell(filled("41", answer_3=WRONG, answer_4="%%answer 4\nSo."), "heading-4", INVERSE),
        with_cell(BLANK, "heading-1", INVERSE),
        filled("41", answer_3="%%answer 3", summary=f"homework.summary()\n{INVERSE}"),
    ],
    ids=["in words", "one of two", "a rival", "at the top", "at the end"],
)
def test_any_other_is_reported_to_teacher_and_student(mark, content):
    hand_in(ada=content)
    mark()
    assert marks() == {"0041": "2"} and INVERSE in own_problems()[0]
    assert INVERSE in page("feedback/Ada-Byron-0041.html").find(string=re.compile("not marked"))


@pytest.mark.parametrize("before", ["heading-4", "question-4", "answer-4", "end", "summary"])
def test_a_proof_reaches_the_teacher_from_any_cell(mark, before):
    hand_in(ada=with_cell(filled("41"), before, "## 1. Case one\nTwo flips undo.", "markdown"))
    mark()
    assert "## 1. Case one\nTwo flips undo." in page("proofs.html").text and own_problems()


def test_a_hint_that_the_teacher_added_is_no_answer(mark):
    Path("posted.ipynb").write_bytes(with_cell(write_notebook(WEEK_3), "answer-4", "Hint: count."))
    hand_in(ada=with_cell(filled("41"), "answer-4", "Hint: count."))
    mark()
    assert "Hint" not in page("proofs.html").text and own_problems() == []


def test_the_notebook_says_what_is_readable_or_blank_and_never_what_is_right(desk):
    blank = said(write_notebook(WEEK_3))
    assert "Type your ID" in blank["question-1"] and "Type your ID" in blank["summary"]
    changes = {"answer_2": "%%answer 2 {1 + 3} $x\n", "answer_3": f"# mine\n{WRONG}"}
    done = said(filled("007", **changes, answer_4="%%answer 4\nAnswer: "))
    assert done["question-1"] == WEEK_3.question("7", 1).prompt
    # A right answer and a wrong one are told the same, besides what each was read as.
    (right, _), (wrong, reading) = (done[f"answer-{n}"].split("\n") for n in (1, 3))
    assert right == wrong and "Readable" in wrong
    assert reading == "Read as: [1 0 0; 0 1 0; 0 0 1]" and reading in done["summary"]
    states = re.findall(r"Question \d: . (\w+)", done["summary"])
    assert states == ["Readable", "Cannot", "Readable", "Blank"] and "⚠" not in done["summary"]


@pytest.mark.parametrize("is_saved", [True, False])
def test_the_summary_finds_strays_that_were_run_or_saved(desk, is_saved):
    Path("posted.ipynb").unlink()
    content = with_cell(BLANK, "heading-4", f"Answer: {INVERSE}")
    content = with_cell(content, "answer-4", "Two flips undo.", "markdown")
    if is_saved:
        Path("mine.ipynb").write_bytes(content)
    summary = said(content)["summary"]
    assert "Question 3: ● Readable" in summary and "⚠ Answer 3 is read with text" in summary
    assert ("Two flips undo." in summary) == is_saved != ("Save, and run this again" in summary)


def test_an_instant_homework_says_right_or_wrong_and_marks_the_same(lightsout, mark):
    options = ["--title", "Week 3", "--skills", ",".join(WEEK_3.skills), "--proof", *WEEK_3.proofs]
    lightsout("homework", *options, "--instant", "--out", "now.ipynb")
    instant = replace(WEEK_3, instant=True)
    assert Path("now.ipynb").read_bytes() == write_notebook(instant)
    content = json.loads(filled("41", instant, answer_3=WRONG))
    content["cells"].insert(4, nbformat.v4.new_code_cell("%%student\nID: 041", id="again"))
    done = said(json.dumps(content).encode())
    assert done["answer-1"].startswith("✓ Right") and done["answer-3"].startswith("✗ Wrong")
    assert "other questions" not in done["again"] and "⚠" not in done["summary"]
    hand_in(ada=json.dumps(content).encode())
    assert "changed to say right or wrong" in mark()[1] and marks() == {"0041": "2"}


def test_only_an_id_with_other_questions_is_said_to_have_them(desk):
    content = filled("ab1", question_1="%%student\nAB1", question_2="%%student\nab2")
    done = said(content)
    assert "those of AB1" in done["question-1"] and "other questions" in done["question-2"]
