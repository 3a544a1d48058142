"""What a learner meets on arriving, on opening a lesson, and on coming back to it."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

from lightsout.classroom.lessons import learner_copy, lessons

from ..course.lessons import WITH_CODE
from .jupyterlab import PATIENCE, Notebook, button, click, marked, serve, show_files, wait_until
from .windows import new_window


def check_arrival(page, server, path):
    page.goto(server.url(path))
    notebook = Notebook(page, server.folder / "00_start_here.ipynb")
    expect(notebook.panel.get_by_role("heading", name="0. Start here")).to_be_visible()
    notebook.run(0)
    game = notebook.run(1).locator(".lo-game")
    expect(button(game, "Edit")).to_be_visible()
    button(game, "Solution").click()
    click(game, marked(game, "press"))
    expect(game.get_by_role("status")).to_contain_text("Solved in 3 presses")
    expect(notebook.run(2)).to_contain_text("Your moves: B1 B2 C3")

    notebook.save_and_close()
    wait_until(lambda: server.get("api/kernels") == "[]", "closing the lesson ends its kernel")
    assert "widget-view" not in notebook.path.read_text(encoding="utf-8")


def open_from_the_list(page, path):
    show_files(page)
    page.locator(".jp-DirListing-item", has_text=path.name).dblclick()
    expect(page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) h1").first).to_be_visible()
    return Notebook(page, path)


def test_the_lab_lands_on_the_first_lesson_which_reopens_after_saving(page, tmp_path):
    with serve(tmp_path) as server:
        check_arrival(page, server, "")
        again = Notebook.open(page, server, "00_start_here.ipynb")
        saved = again.cells.nth(1).locator(".jp-OutputArea")
        expect(saved.locator("img, .lo-game")).to_be_visible()
        expect(again.panel).not_to_contain_text("model not found")


@pytest.fixture(scope="module")
def tall_lab(browser, server):
    """One JupyterLab for all the lessons, since it takes longer to load than any of them."""
    with new_window(browser) as context:
        Notebook.new(page := context.new_page(), server, "").save_and_close()
        page.set_viewport_size({"width": 1280, "height": 16000})
        yield page


@pytest.mark.parametrize("lesson", WITH_CODE, ids=lambda path: path.stem)
@pytest.mark.long
def test_an_unrun_lesson_shows_every_picture(tall_lab, server, lesson):
    cells = nbformat.read(server.folder / lesson.name, 4).cells
    shown = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    pictures = sum(data.get("text/html", "").count("<img") or "image/png" in data for data in shown)
    assert pictures >= sum("image/svg+xml" in data for data in shown)
    assert pictures >= 6 or lesson != lessons()[0]  # a teacher's own lesson may have none

    notebook = open_from_the_list(tall_lab, server.folder / lesson.name)
    images = notebook.panel.locator(".jp-OutputArea img")
    expect(images).to_have_count(pictures)
    wait_until(lambda: images.evaluate_all("all => all.every(i => i.naturalWidth)"), "images load")
    expect(notebook.panel.locator("mjx-merror, [data-mime-type$=stderr]")).to_have_count(0)
    expect(notebook.panel).not_to_contain_text("Error displaying widget")
    notebook.save_and_close()


@pytest.mark.long
def test_every_game_of_a_trusted_lesson_plays_before_it_is_run(tall_lab, server):
    lesson = nbformat.reads(learner_copy(lessons()[0]).decode(), 4)
    lesson.metadata.title = "Trusted"  # or the server's own copy would be trusted with it
    nbformat.write(lesson, path := server.folder / "trusted.ipynb")
    env = os.environ | {"JUPYTER_DATA_DIR": str(server.folder.with_name("JUPYTER_DATA_DIR"))}
    subprocess.run([sys.executable, "-m", "jupyter", "trust", path], env=env, check=True)
    show_files(tall_lab)
    tall_lab.get_by_role("button", name="Refresh the file browser").click()
    notebook = open_from_the_list(tall_lab, path)
    games = notebook.panel.locator(".lo-game")
    expect(games).to_have_count(3)
    click(games.last, "A1")
    expect(games.last.locator(".lo-counter")).to_have_text("1 press")
    notebook.save_and_close()


@pytest.mark.skipif(not shutil.which("pandoc"), reason="LaTeX needs pandoc: install it.")
def test_the_file_menu_exports_latex_with_the_pictures(server, page):
    # JupyterLab closes the menu when the list of formats arrives.
    with page.expect_request_finished(
        lambda sent: "/api/nbconvert" in sent.url, timeout=PATIENCE * 1000
    ):
        notebook = Notebook.open(page, server, "00_start_here.ipynb")
    notebook.menu("File", "Save and Export Notebook As")
    expect(page.get_by_role("menuitem", name="Lightsout_pdf")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="Lightsout_latex").click()
    assert sum(name.endswith(".pdf") for name in ZipFile(download.value.path()).namelist()) > 3
    notebook.save_and_close()
