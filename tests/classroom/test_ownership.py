"""Which notebooks on a server are the course's, and what the page is told about them."""

import json
from pathlib import Path

import nbformat
import pytest

from lightsout.classroom.arrivals import arrival
from lightsout.classroom.lab import FOLDER_HOLDS
from lightsout.classroom.lessons import learner_copy, lessons
from lightsout.classroom.ownership import is_of_the_course
from lightsout.storage import record

HOMEWORK = Path(__file__).parents[1] / "teaching/homework_format_1.json"


def notebook(source):
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import lightsout as lo", True),
        ("import numpy as np, lightsout", True),
        ("x = 1\nif x:\n    from lightsout.exercises import right", True),
        ("import lightsout_solver", False),
        ("# import lightsout", False),
        ("from games import lightsout", False),
    ],
)
def test_a_notebook_that_imports_the_package_is_the_courses(tmp_path, source, expected):
    assert is_of_the_course(notebook(source), tmp_path) == expected


def test_a_homework_and_every_copy_are_the_courses_in_any_folder(tmp_path):
    for content in [HOMEWORK.read_bytes(), *map(learner_copy, lessons())]:
        assert is_of_the_course(json.loads(content), tmp_path)


@pytest.mark.parametrize("mark", [record.NAME, "course.toml"])
def test_any_notebook_in_a_folder_of_the_course_is_the_courses(tmp_path, mark):
    (tmp_path / mark).touch()
    assert is_of_the_course(notebook("1 + 1"), tmp_path)
    assert not is_of_the_course(notebook("1 + 1"), tmp_path / "chemistry")


@pytest.mark.parametrize("text", ["# %%\nx = 1", "", "[]", '{"cells": [1]}', '{"metadata": 1}'])
def test_what_is_no_notebook_is_not_the_courses(tmp_path, text):
    assert arrival(tmp_path, "a.ipynb", text) == {"isOfTheCourse": False}


def test_the_lessons_themselves_keep_their_outputs(monkeypatch):
    monkeypatch.setenv(FOLDER_HOLDS, "source")
    lesson = lessons()[0]
    reply = arrival(lesson.parent, lesson.name, lesson.read_text("utf-8"))
    assert reply["isOfTheCourse"] and not reply["isForLearners"] and not reply["newer"]
