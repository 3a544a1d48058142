"""The teaching guide's route for a hub: an nbgitpuller link, here to a local repository."""

import shutil
import subprocess
import sys
from urllib.parse import urlencode

import nbformat
import pytest
from playwright.sync_api import expect

from lightsout.classroom.lab import SETTINGS
from lightsout.classroom.lessons import lessons

from .jupyterlab import Notebook, serve, wait_until

pytestmark = pytest.mark.long
FIRST = lessons()[0].name


def git(repository, *words):
    identity = ["-c", "user.name=Teacher", "-c", "user.email=teacher@example.org"]
    command = ["git", *identity, "-c", "commit.gpgsign=false", *words]
    subprocess.run(command, cwd=repository, check=True, capture_output=True)


def publish(repository):
    git(repository, "add", ".")
    git(repository, "commit", "-m", "Update the lessons")


def test_a_second_click_brings_the_teachers_changes_and_keeps_the_learners(page, tmp_path):
    course, home = tmp_path / "course", tmp_path / "learner"
    (course / "notebooks").mkdir(parents=True)
    home.mkdir()
    shutil.copy(lessons()[0], course / "notebooks")
    git(course, "init", "-b", "main")
    publish(course)
    shutil.copytree(SETTINGS, tmp_path / "JUPYTER_CONFIG_DIR")
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={home}"]
    link = {"repo": course, "branch": "main", "urlpath": f"lab/tree/course/notebooks/{FIRST}"}

    with serve(tmp_path, command, home / "course/notebooks") as server:

        def follow_the_link():
            page.goto(f"{server.url('git-pull')}&{urlencode(link)}")
            return Notebook(page, server.folder / FIRST)

        notebook = follow_the_link()
        notebook.run(0, "import lightsout as lo  # my own note")
        expect(notebook.run(1).locator(".lo-game")).to_contain_text("Edit")
        notebook.save_and_close()
        wait_until(lambda: server.get("api/kernels") == "[]", "closing the lesson ends its kernel")

        lesson = nbformat.read(course / "notebooks" / FIRST, 4)
        lesson.cells[0].source = lesson.cells[0].source.replace("Start here", "Welcome to class")
        nbformat.write(lesson, course / "notebooks" / FIRST)
        shutil.copy(lessons()[1], course / "notebooks")
        publish(course)

        notebook = follow_the_link()
        expect(notebook.panel.get_by_role("heading", name="0. Welcome to class")).to_be_visible()
        expect(notebook.cells.first).to_contain_text("my own note")
        assert (server.folder / lessons()[1].name).exists()
