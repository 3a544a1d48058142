"""The course's settings on a hub that has settings and notebooks of its own."""

import io
import json
import re
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

from lightsout.classroom.lab import SETTINGS, WIDGET_VIEW
from lightsout.classroom.lessons import lessons

from .edition import download_work
from .jupyterlab import PATIENCE, Notebook, button, more, serve, wait_until
from .test_lab import open_from_the_list

pytestmark = pytest.mark.long
TESTS = Path(__file__).parents[1]
RELEASED = TESTS / "classroom/released"  # the copies that hubs hold
FIRST = lessons()[0].name
# What Jupyter warns of without the course's settings too.
JUPYTERS_OWN = ["is not trusted", "websocket_ping_timeout", "(sign) with a new one (sign)"]
OWN_SETTINGS = """
def sign(model, **kwargs):
    if model["type"] == "notebook":
        model["content"]["metadata"]["hub"] = "saved here"

c.ContentsManager.pre_save_hook = sign
c.LabApp.extra_labextensions_path = [{extensions!r}]
"""


def with_a_widget():
    """It has the course's tags, but does not import the package."""
    bundle = {"text/html": "<b>It will rain.</b>", "text/plain": "It will rain."}
    view = bundle | {"text/html": "<b>A slider</b>", WIDGET_VIEW: {"model_id": "1"}}
    cells = [
        nbformat.v4.new_code_cell(
            "progress()" if tags == ["progress"] else "forecast()",
            metadata={"tags": tags},
            outputs=[nbformat.v4.new_output("display_data", data)],
        )
        for tags, data in [(["prediction"], bundle), (["progress"], bundle), ([], view)]
    ]
    kernel = {"name": "python3", "display_name": "Python 3"}
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})


@contextmanager
def hub(home, *copied):
    """A server for a learner who has the course by git, a homework, and another subject."""
    for settings in copied:
        shutil.copytree(settings, home / "JUPYTER_CONFIG_DIR", dirs_exist_ok=True)
    folder = home / "learner"
    (folder / "course").mkdir(parents=True)
    shutil.copy(lessons()[0].with_name("course.toml"), folder / "course")
    shutil.copy(lessons()[0], folder / "course")
    shutil.copy(TESTS / "teaching/homework_format_1.json", folder / "homework.ipynb")
    for name in ("weather.ipynb", "course/teachers_own.ipynb"):
        nbformat.write(with_a_widget(), folder / name)
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}"]
    with serve(home, command, folder) as server:
        yield server


def complaints(home):
    lines = (home / "jupyter.log").read_text("utf-8").splitlines()
    warnings = [line for line in lines if re.search(r"^\[[WEC] |Warning|Traceback", line)]
    return [line for line in warnings if not any(words in line for words in JUPYTERS_OWN)]


def running(server):
    return {session["path"] for session in json.loads(server.get("api/sessions"))}


def test_only_the_courses_notebooks_are_changed(page, tmp_path):
    (settings := tmp_path / "JUPYTER_CONFIG_DIR").mkdir()
    own = OWN_SETTINGS.format(extensions=str(tmp_path / "extensions"))
    (settings / "jupyter_server_config.py").write_text(own, "utf-8")

    with hub(tmp_path, SETTINGS) as server:
        lesson = Notebook.open(page, server, "course/teachers_own.ipynb")
        expect(more(page, "Download my work")).to_be_visible()
        expect(lesson.panel).not_to_contain_text("It will rain.")
        expect(lesson.cells.nth(1)).to_contain_text("lights are out", timeout=PATIENCE * 1000)
        lesson.wait_for_idle()  # a kernel that is ended in the middle of a request complains
        lesson.save_and_close()
        wait_until(lambda: not running(server), "closing the lesson ends its kernel")
        saved = lesson.path.read_text("utf-8")
        assert "saved here" in saved and "A slider" in saved and WIDGET_VIEW not in saved

        with page.expect_response("**/lightsout/arrival?*") as asked:
            other = Notebook.open(page, server, "weather.ipynb")
        assert asked.value.json() == {"isOfTheCourse": False}
        expect(other.panel.get_by_text("It will rain.")).to_have_count(2)
        expect(button(other.panel, "Download my work")).to_have_count(0)
        expect(other.panel.locator(".lo-header")).to_have_count(0)
        expect(other.panel.locator(".jp-NotebookPanel-toolbar")).to_be_visible()
        expect(page.locator("link[href$='themes.css']")).to_have_count(0)
        other.save_and_close()
        saved = nbformat.read(other.path, 4)
        assert saved.metadata.hub == "saved here" and "lightsout" not in saved.metadata
        assert [c.outputs for c in saved.cells] == [c.outputs for c in with_a_widget().cells]

        homework = open_from_the_list(page, server.folder / "homework.ipynb")
        expect(more(page, "Download my work")).to_be_visible()
        homework.save_and_close()
        wait_until(lambda: "homework.ipynb" not in running(server), "the homework's kernel ends")
        assert running(server) == {"weather.ipynb"}
        assert complaints(tmp_path) == []


@pytest.mark.parametrize(
    "copied",
    [
        [RELEASED / "settings_fa3cff3"],
        [RELEASED / "settings_7a048f9"],
        [RELEASED / "settings_7a048f9", SETTINGS],
    ],
    ids=["first", "second", "second, with today's beside them"],
)
def test_settings_that_a_hub_copied_earlier_still_work(page, tmp_path, copied):
    with hub(tmp_path, *copied) as server:
        for name, keeps_its_view in [("weather.ipynb", True), ("course/teachers_own.ipynb", False)]:
            model = {"type": "notebook", "content": with_a_widget()}
            assert page.request.put(server.url(f"api/contents/{name}"), data=model).ok
            assert (WIDGET_VIEW in (server.folder / name).read_text("utf-8")) == keeps_its_view

        if (copied[0] / "jupyter_server_config.py").exists():  # which brought buttons and LaTeX
            lesson = Notebook.open(page, server, f"course/{FIRST}")
            assert FIRST in ZipFile(io.BytesIO(download_work(page))).namelist()
            exports = [
                page.request.get(server.url(f"nbconvert/{exporter}/course/{FIRST}"))
                for exporter in ("latex", "lightsout_latex")
            ]
            counts = [len(ZipFile(io.BytesIO(each.body())).namelist()) for each in exports]
            assert counts[0] == counts[1] > 3
            lesson.save_and_close()
            wait_until(lambda: not running(server), "closing the lesson ends its kernel")
        assert complaints(tmp_path) == []
