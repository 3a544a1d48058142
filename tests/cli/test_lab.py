import subprocess
import sys

import nbformat
import pytest

from lightsout.classroom import lessons as course
from lightsout.cli import main

FIRST = "00_start_here.ipynb"


def test_copying_again_keeps_edits_and_restores_what_is_missing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["lab", "--copy-only"]) == 0
    folder = tmp_path / "lightsout-lessons"
    (folder / FIRST).write_text("my work")
    (folder / "01_rules.ipynb").unlink()
    assert main(["lab", "--copy-only"]) == 0
    assert (folder / FIRST).read_text() == "my work"
    assert (folder / "01_rules.ipynb").read_bytes() == course.learner_copy(course.lessons()[1])
    assert (
        f"Copied 1 lesson to lightsout-lessons.\nKept your own {FIRST}" in capsys.readouterr().out
    )


def test_no_solutions(tmp_path, monkeypatch, capsys):
    lesson = tmp_path / FIRST
    cells = [nbformat.v4.new_markdown_cell(t, metadata={"tags": [t]}) for t in ("hint", "solution")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), lesson)
    monkeypatch.setattr(course, "lessons", lambda: [lesson])
    (tmp_path / "my_checks.py").write_text("mine = 1")

    for _ in range(2):
        assert main(["lab", str(tmp_path / "class"), "--copy-only", "--no-solutions"]) == 0
    assert [cell.source for cell in nbformat.read(tmp_path / "class" / FIRST, 4).cells] == ["hint"]
    assert (tmp_path / "class/my_checks.py").read_text() == "mine = 1"
    assert main(["lab", str(tmp_path), "--copy-only", "--no-solutions"]) == 2
    assert "holds solutions" in capsys.readouterr().err


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_an_unusable_folder_gets_one_sentence(tmp_path, capsys, folder):
    (tmp_path / "file").write_text("mine")
    assert main(["lab", str(tmp_path / folder), "--copy-only"]) == 2
    message = capsys.readouterr().err
    assert message.count("\n") == 1 and "folder" in message
    assert (tmp_path / "file").read_text() == "mine"


def test_a_tilde_that_names_no_home_is_part_of_the_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["lab", "~week3", "--copy-only"]) == 0
    assert (tmp_path / "~week3" / FIRST).exists()


@pytest.mark.parametrize("survivors", [0, 2])
def test_a_run_that_is_killed_while_copying_leaves_only_whole_lessons(tmp_path, survivors):
    script = f"""
import os, sys
from lightsout.cli import main
calls = iter(range(99))
def die(file):
    if next(calls) == {survivors}:
        os.ftruncate(file, 100)
        os._exit(9)
os.fsync = die
main(["lab", sys.argv[1], "--copy-only"])
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path]).returncode == 9
    assert len(list(tmp_path.glob("*.ipynb"))) == survivors
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    for lesson in course.lessons():
        assert (tmp_path / lesson.name).read_bytes() == course.learner_copy(lesson)


@pytest.mark.parametrize("lesson", course.lessons(), ids=lambda path: path.stem)
def test_a_copy_is_the_lesson_and_a_stamp(lesson):
    copy = nbformat.reads(course.learner_copy(lesson).decode(), 4)
    assert copy.metadata.pop("lightsout") == {"format": 1, "version": course.fingerprint(copy)}
    assert copy == nbformat.read(lesson, 4)


def test_a_lesson_that_is_cut_off_is_kept_but_not_called_the_learners_own(tmp_path, capsys):
    (tmp_path / FIRST).write_bytes(half := course.lessons()[0].read_bytes()[:5000])
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    out = capsys.readouterr().out
    assert "cut off" in out and "your own" not in out and (tmp_path / FIRST).read_bytes() == half
