"""What stands around a lesson: its header, the theme and the loading screen."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

from lightsout.course.catalogue import installed_course
from lightsout.drawing.palette import THEMED

from .edition import Lesson
from .jupyterlab import PATIENCE, Notebook, in_header, more, notebook_of, serve, wait_until
from .visits import LAPTOP, PHONE, prompt

COURSE = installed_course()
FIRST, SECOND = COURSE.lessons[:2]
LIGHT, DARK = ("rgb({}, {}, {})".format(*bytes.fromhex(each[1:])) for each in THEMED["lo-page"])
# The colour in the corner of the page, at every frame.
WATCH_COLOURS = """window.seen = new Set();
(function look() {
    let node = document.body && document.elementFromPoint(2, innerHeight - 2);
    const colour = () => getComputedStyle(node).backgroundColor;
    while (node && colour() === "rgba(0, 0, 0, 0)") node = node.parentElement;
    if (node) seen.add(colour());
    requestAnimationFrame(look);
})();"""


def expect_theme(page, theme, colour):
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
    expect(page.locator(".lo-bar")).to_have_css("background-color", colour)


def test_the_header_runs_stops_and_leads_on_by_keyboard_and_by_thumb(page, open_lesson, axe):
    page.emulate_media(color_scheme="dark")
    lesson = open_lesson(FIRST.path.name, size=LAPTOP)
    expect(page.locator(".lo-names")).to_have_text(COURSE.title + FIRST.title)
    expect(page.locator(".jp-NotebookPanel-toolbar")).to_be_hidden()
    expect_theme(page, "Dark", DARK)
    run, stop = in_header(page, "Run"), in_header(page, "Stop")
    assert run.bounding_box()["height"] >= 44

    run.focus()
    for label in ["Save"] * (not isinstance(lesson, Lesson)) + ["Present", "Next lesson", "More"]:
        page.keyboard.press("Tab")
        expect(in_header(page, label)).to_be_focused()
    for key in ["Enter", "ArrowDown", "Escape"]:
        page.keyboard.press(key)
    expect(in_header(page, "More")).to_be_focused()
    expect(page.locator(".lo-menu")).to_be_hidden()
    for key in ["Enter", "Tab", *["ArrowDown"] * 3, "Enter"]:  # Add a cell
        page.keyboard.press(key)
    loop = lesson.cells.first
    expect(loop.locator(".cm-content")).to_be_focused()
    page.keyboard.insert_text("while True: print('on and on')")
    expect(stop).to_be_hidden()
    run.press("Enter")
    expect(stop).to_be_visible()
    stop.press("Enter")
    expect(prompt(loop)).not_to_contain_text("*", timeout=PATIENCE * 1000)
    expect(stop).to_be_hidden()

    loop.locator(".cm-content").click()
    more(page, "Remove this cell").click()
    expect(page.get_by_text("You have removed a cell.")).to_be_visible()
    switch = more(page, "Light theme")
    assert axe(page, ".lo-bar") == []
    switch.click()
    expect_theme(page, "Light", LIGHT)
    more(page, "Show Jupyter's tools").click()
    expect(page.locator(".jp-NotebookPanel-toolbar")).to_be_visible()
    expect(page.locator("#jp-MainMenu")).to_be_visible()
    expect(page.locator(".jp-NotebookKernelStatus")).to_have_count(0)
    more(page, "Hide Jupyter's tools").click()

    page.set_viewport_size(PHONE)
    wait_until(lambda: run.bounding_box()["y"] > PHONE["height"] * 0.8, "Run is at the foot")
    expect(run).to_be_in_viewport(ratio=1)
    assert page.locator(".lo-header").bounding_box()["height"] < 80
    expect(more(page, "Dark theme")).to_be_in_viewport(ratio=1)
    assert axe(page, ".lo-bar") == []
    in_header(page, "Next lesson").tap()
    expect(page.locator(".lo-title:visible")).to_have_text(SECOND.title)
    assert len(page.context.pages) == 1


@pytest.mark.long
def test_the_edition_is_dark_and_the_courses_and_can_be_read_before_python(page, hosted):
    page.goto(hosted.url())
    page.evaluate("localStorage.theme = 'dark'")
    page.add_init_script(WATCH_COLOURS)
    page.add_init_script(
        """const { postMessage } = Worker.prototype, held = [];
        Worker.prototype.postMessage = function (...given) { held.push([this, given]); };
        window.letPythonStart = () => {
            Worker.prototype.postMessage = postMessage;
            for (const [worker, given] of held) worker.postMessage(...given);
        };"""
    )
    address = hosted.url(f"run/notebooks/index.html?path={FIRST.path.name}")
    first_paint = page.request.get(address).text()
    assert f"<title>{COURSE.title}</title>" in first_paint and "JupyterLite" not in first_paint

    page.goto(address)
    expect(page.locator("#lo-loading")).to_have_count(0, timeout=PATIENCE * 1000)
    expect(page.get_by_role("heading", name=FIRST.title)).to_be_in_viewport()
    picture = page.locator(".jp-OutputArea img").first
    wait_until(lambda: picture.evaluate("image => image.naturalWidth"), "a picture is drawn")
    expect(page.locator("#jp-MainMenu")).to_be_hidden()
    expect_theme(page, "Dark", DARK)
    assert page.evaluate("[...seen]") == [DARK]
    assert page.request.get(page.locator("link[rel=icon]").evaluate("link => link.href")).ok

    first = page.locator(".jp-CodeCell").first
    prompt(first).click()
    in_header(page, "Run").click()
    expect(page.locator(".lo-bar-status")).to_contain_text("Starting Python")
    page.evaluate("letPythonStart()")
    expect(prompt(first)).to_have_text(re.compile(r"\[\d+\]"), timeout=PATIENCE * 1000)
    expect(page).to_have_title(f"{FIRST.title} - {COURSE.title}")

    more(page, "Light theme").click()
    expect_theme(page, "Light", LIGHT)
    page.get_by_role("link", name=COURSE.title).click()
    expect(page.locator("body")).to_have_attribute("data-theme", "light")
    expect(page).to_have_url(hosted.url("index.html"))


def test_the_lab_keeps_a_chosen_theme_and_closes_its_list_only_on_a_tablet(browser, tmp_path):
    chosen = tmp_path / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/apputils-extension"
    chosen.mkdir(parents=True)
    (chosen / "themes.jupyterlab-settings").write_text(json.dumps({"theme": "JupyterLab Dark"}))
    own = notebook_of("")
    own.cells.insert(0, nbformat.v4.new_markdown_cell("# <span>Sums &amp; &lt;b&gt;</span>"))
    with serve(tmp_path) as server, browser.new_context(viewport=LAPTOP) as context:
        nbformat.write(own, server.folder / "own.ipynb")
        Notebook.open(page := context.new_page(), server, "own.ipynb")
        expect_theme(page, "Dark", DARK)
        expect(page.locator(".lo-title")).to_have_text("Sums & <b>")
        expect(page.locator(".lo-next")).to_be_hidden()
        expect(page.locator("#filebrowser")).to_be_visible()

        page.set_viewport_size({"width": 1180, "height": 820})
        Notebook.open(page, server, "own.ipynb")
        expect(page.locator("#filebrowser")).to_be_hidden()
