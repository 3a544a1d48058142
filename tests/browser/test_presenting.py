"""A lesson on a projector: one idea at a time, by a clicker, with nothing given away or lost."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from lightsout.storage import record

from .jupyterlab import PATIENCE, Notebook, click, in_header, notebook_of, wait_until
from .test_geometry import drag
from .visits import LAPTOP, paragraph, type_in

pytestmark = pytest.mark.long
PROJECTOR = {"width": 1280, "height": 720}
SLOW = PATIENCE * 1000
SPARE_HEIGHT = "view => view.scrollHeight - view.clientHeight"


class Talk:
    def __init__(self, page):
        self.page, self.press = page, page.keyboard.press
        self.stage, self.bar = page.locator(".lo-stage"), page.locator(".lo-talk-bar")
        self.view = self.stage.locator(".jp-WindowedPanel-outer")
        in_header(page, "Present").click()
        expect(self.bar).to_be_visible()

    def place(self):
        return int(self.bar.locator(".lo-talk-count").inner_text().split()[0])

    def text(self):
        return self.stage.inner_text()

    def moves(self, key):
        before = self.place()
        self.press(key)
        return self.place() - before

    def go_on_to(self, words):
        for _ in range(200):
            if words in self.text():
                return
            self.press("PageDown")
        pytest.fail(f"No step says {words!r}.")

    def shown(self, selector):
        return self.stage.locator(selector).filter(visible=True)


def test_a_lesson_is_presented_from_first_to_last(page, open_lesson, axe):
    lesson = open_lesson("04_elimination.ipynb", size=PROJECTOR)
    cells, progress = lesson.panel.locator(".jp-Cell"), lesson.path.parent / record.NAME
    recorded = progress.read_bytes() if type(lesson) is Notebook else None
    talk = Talk(page)
    size = cells.count()
    assert page.evaluate("document.fullscreenElement !== null")
    expect(in_header(page, "Present")).to_have_count(0)
    assert axe(page, ".lo-talk-bar") == []

    # Every step has something to show and fits, with no plumbing and no answer.
    steps = int(talk.bar.locator("progress").get_attribute("max"))
    for place in range(1, steps + 1):
        expect(talk.bar).not_to_contain_text("working", timeout=SLOW)
        wait_until(lambda: talk.view.evaluate(SPARE_HEIGHT) <= 8, f"step {place} fits")
        assert talk.place() == place
        assert talk.text().strip() and not re.search(r"^(assert|import) ", talk.text(), re.M)
        assert talk.shown("details[open], [data-mime-type$=stderr]").count() == 0
        talk.press("PageDown")
    if recorded is not None:
        assert progress.read_bytes() == recorded

    # The prediction has been run by now, and is held back all the same.
    talk.press("Home")
    talk.go_on_to("One of the boards")
    expect(page.locator(".lo-talk-heading")).to_contain_text("When a column has no pivot")
    expect(talk.shown("img, svg")).to_have_count(0)
    assert "def reduced" not in talk.text() and talk.moves("Space") == 1
    expect(talk.stage.get_by_role("img").first).to_be_visible()
    talk.press("c")
    expect(talk.shown(".cm-content")).to_contain_text("def reduced")

    page.evaluate("window.isSamePage = true")
    for key in ["x", "d", "d", "m", "a", "Shift+M", "Enter", "Shift+Enter", "F5"]:
        assert talk.moves(key) == 0
    talk.press("b")
    expect(page.locator(".lo-talk-blank")).to_be_visible()
    assert talk.moves("PageDown") == 0
    expect(page.locator(".lo-talk-blank")).to_be_hidden()
    assert [talk.moves(key) for key in ["ArrowRight", "ArrowLeft", "PageUp"]] == [1, -1, -1]
    talk.bar.get_by_role("button", name="Next").tap()
    expect(talk.stage.get_by_role("img").first).to_be_visible()

    talk.go_on_to("Exercise 4.4")
    place, answer = talk.place(), talk.shown(".lo-tag-exercise")
    type_in(answer, "")
    page.keyboard.type("b = 2 ** 2")
    for key in ["ArrowUp", "ArrowDown", "Home", "End", "PageDown", "Enter"]:
        talk.press(key)
    page.keyboard.insert_text('lo.check("count_solutions", b)')
    talk.press("Shift+Enter")
    expect(answer.locator(".jp-OutputArea")).to_contain_text("✓", use_inner_text=True, timeout=SLOW)
    assert talk.place() == place

    talk.go_on_to("The columns are independent exactly when")
    assert "Proof." not in talk.text() and talk.moves("PageDown") == 1
    assert "Proof." in talk.text() and "Theorem." in talk.text()
    place = talk.place()
    talk.press("Escape")
    expect(talk.bar).to_have_count(0)
    expect(paragraph(lesson, "A selection of columns with sum zero")).to_be_in_viewport()
    expect(in_header(page, "Present")).to_be_visible()
    expect(cells).to_have_count(size)
    expect(lesson.panel.locator(".jp-MarkdownCell:not(.jp-mod-rendered)")).to_have_count(0)
    talk.press("F5")
    wait_until(lambda: talk.place() == place, "the talk goes on where it stopped")
    assert page.evaluate("window.isSamePage")


@pytest.mark.parametrize("open_lesson", ["lab"], indirect=True)
def test_widgets_are_live_and_keep_their_work_and_their_keys(page, open_lesson):
    lesson = open_lesson("02_chasing.ipynb", size=LAPTOP)
    talk = Talk(page)
    talk.press("PageDown")
    expect(talk.bar).not_to_contain_text("working", timeout=SLOW)
    game = talk.shown(".lo-step-picture")
    click(game, "A1")
    expect(game).to_contain_text("1 press")
    assert talk.moves("ArrowRight") == 0
    expect(game.locator(".lo-square[data-name=B1]")).to_be_focused()
    assert (talk.moves("PageDown"), talk.moves("PageUp")) == (1, -1)
    click(game, "B1")
    assert (talk.moves("Space"), talk.moves("Shift+Space")) == (1, -1)
    expect(game).to_contain_text("2 presses")

    talk.bar.get_by_role("button", name="Exit").click()
    expect(lesson.panel.get_by_text("2 presses").first).to_be_attached()

    talk = Talk(page)
    talk.press("End")
    talk.stage.get_by_role("link", name="3. ").click()
    expect(talk.bar).to_have_count(0)
    expect(page.locator(".lo-title:visible")).to_contain_text("3. ")


def test_a_drag_lands_whatever_zoom_says_and_a_tall_step_scrolls(page, server):
    notebook = notebook_of(
        "import lightsout as lo\nlo.widgets.zoom(3)",
        'lo.widgets.Plane("image", matrix="1 2; 2 1", x=(1, 0), reach=4)',
        'print(*range(60), sep="\\n")',
    )
    notebook.cells.append(nbformat.v4.new_markdown_cell("## The end\n\nThat is all."))
    nbformat.write(notebook, server.folder / "talk.ipynb")
    page.set_viewport_size({"width": 1920, "height": 1080})
    Notebook.open(page, server, "talk.ipynb").run(0)
    expect(page.locator("#lo-zoom")).to_be_attached()
    talk = Talk(page)
    card = talk.stage.locator(".lo-geometry")
    expect(card.get_by_role("status")).to_be_visible(timeout=SLOW)
    wait_until(lambda: 800 < card.bounding_box()["height"] < 1000, "it fills the screen")
    drag(card, (1, 0), (-3, 3))
    expect(card.get_by_role("status")).to_contain_text("x = (−3, 3)")

    assert talk.moves("PageDown") == 1
    wait_until(lambda: talk.view.evaluate(SPARE_HEIGHT) > 100, "the numbers are printed")
    assert talk.moves("PageDown") == 0 and talk.view.evaluate("view => view.scrollTop") > 100
    talk.go_on_to("That is all.")
