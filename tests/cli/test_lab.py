import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from lightsout.classroom import lessons as course
from lightsout.classroom.versions import standing
from lightsout.cli import lab, main
from lightsout.course.catalogue import Course
from lightsout.storage import record

pytestmark = pytest.mark.house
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
    cells[0].source, cells[1].source = "![hint](pictures/hint.png)", "![](answer.png)"
    (tmp_path / "pictures").mkdir()
    for name in ("pictures/hint.png", "answer.png", "marks.csv"):
        (tmp_path / name).touch()
    nbformat.write(nbformat.v4.new_notebook(cells=cells), lesson)
    monkeypatch.setattr(course, "installed_course", lambda: Course(tmp_path))
    (tmp_path / "my_checks.py").write_text("mine = 1")

    for _ in range(2):
        assert main(["lab", str(tmp_path / "class"), "--copy-only", "--no-solutions"]) == 0
    cells[0].metadata.deletable = False
    assert nbformat.read(tmp_path / "class" / FIRST, 4).cells == cells[:1]
    handed_out = {path.name for path in tmp_path.glob("class/**/*.*")}
    assert handed_out == {FIRST, "my_checks.py", "hint.png", record.NAME}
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
def test_a_copy_is_the_lesson_and_a_stamp_without_the_answers_to_its_predictions(lesson):
    copy = nbformat.reads(course.learner_copy(lesson).decode(), 4)
    assert copy.metadata.pop("lightsout") == {"format": 1, "version": course.fingerprint(copy)}
    for own, cell in zip(copy.cells, nbformat.read(lesson, 4).cells, strict=True):
        if {"prediction", "progress"} & set(cell.metadata.get("tags", [])):
            assert bool(cell.outputs) == ("prediction" in cell.metadata.tags)
            cell.outputs = []
        cell.metadata.deletable = False
        for numbered in [cell, *cell.get("outputs", [])]:
            if "execution_count" in numbered:
                numbered.execution_count = None
        assert own == cell


def test_a_lesson_that_is_cut_off_is_kept_but_not_called_the_learners_own(tmp_path, capsys):
    (tmp_path / FIRST).write_bytes(half := course.lessons()[0].read_bytes()[:5000])
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    out = capsys.readouterr().out
    assert "cut off" in out and "your own" not in out and (tmp_path / FIRST).read_bytes() == half


def hand_out(folder, name, change, *, stamp=True, solutions=True):
    """A copy of a version of a lesson whose title differs by `change`."""
    notebook = json.loads(course.learner_copy(course.lessons()[0].with_name(name), solutions))
    notebook["cells"][0]["source"][0] += change
    notebook["metadata"]["lightsout"]["version"] = course.fingerprint(notebook)
    if not stamp:
        del notebook["metadata"]["lightsout"]
    (folder / name).write_text(json.dumps(notebook))


def edit(path):
    notebook = nbformat.read(path, 4)
    notebook.cells[1].source += "  # mine"
    nbformat.write(notebook, path)


def test_untouched_edited_and_outdated_lessons_are_told_apart(tmp_path, capsys):
    names = [path.name for path in course.lessons()]
    main(["lab", str(tmp_path), "--copy-only"])
    hand_out(tmp_path, names[1], "older")
    hand_out(tmp_path, names[2], "older")
    hand_out(tmp_path, names[4], "", solutions=False)
    hand_out(tmp_path, names[5], "", stamp=False)
    shutil.copy(Path(__file__).with_name("solver_format_1.json"), tmp_path / "solver.ipynb")
    for name in names[2:4]:
        edit(tmp_path / name)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    capsys.readouterr()
    main(["lab", str(tmp_path), "--copy-only"])
    out = capsys.readouterr().out
    assert f"Kept your own {names[2]}, {names[3]}, solver.ipynb in" in out
    assert f"Found {len(names) - 3} untouched lessons" in out
    assert f"newer version of {names[1]}, {names[2]}, solver.ipynb." in out
    assert all(name not in out for name in (names[0], names[4], names[5]))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_older_copy_with_no_stamp_counts_as_edited_and_is_kept(tmp_path, capsys):
    hand_out(tmp_path, FIRST, "older", stamp=False)
    before = (tmp_path / FIRST).read_bytes()
    main(["lab", str(tmp_path), "--copy-only"])
    out = capsys.readouterr().out
    assert f"Kept your own {FIRST}" in out and f"newer version of {FIRST}" in out
    assert (tmp_path / FIRST).read_bytes() == before


def test_a_copy_without_solutions_is_offered_a_version_without_them(tmp_path):
    hand_out(tmp_path, FIRST, "older", solutions=False)
    newer = standing(tmp_path / FIRST, course.lessons()[0]).newer
    assert newer == json.loads(course.learner_copy(course.lessons()[0], solutions=False))


def test_the_lab_reopens_where_the_learner_stopped(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(lab, "open_lab", lambda lesson, options: opened.append(lesson.name[:2]))
    main(["lab", str(tmp_path)])
    for name in ("03_matrix.ipynb", "01_rules.ipynb"):
        edit(tmp_path / name)
    os.utime(tmp_path / "01_rules.ipynb", (0, 0))
    (tmp_path / record.NAME).unlink()  # as in a folder from before there were records
    main(["lab", str(tmp_path)])
    script = "import lightsout as lo; lo.check('count_solutions', 3)"
    env = {name: value for name, value in os.environ.items() if name != record.SWITCH}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=env, check=True)
    main(["lab", str(tmp_path)])
    assert opened == ["00", "03", "04"]
