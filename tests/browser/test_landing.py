"""A lesson opens where the learner stopped, but never takes over from one who is quicker."""

import re

import pytest
from playwright.sync_api import expect

from lightsout.storage import record

from .jupyterlab import Notebook, serve, wait_until

pytestmark = pytest.mark.long
LESSON = "02_chasing.ipynb"


def open_slowly(page, server, address, meanwhile):
    """Holds back the answer from `address` while the learner acts. Returns the active cell."""
    held = []
    page.route(re.compile(re.escape(address)), lambda route: held.append(route))
    lesson = Notebook.open(page, server, LESSON)
    wait_until(lambda: page.title() and held, "it is asked for")  # any call lets routes be handled
    meanwhile(lesson)
    with page.expect_request_finished(lambda request: record.NAME in request.url):
        page.unroute_all()  # which lets it through
    page.evaluate("new Promise(requestIdleCallback)")
    return lesson.panel.locator(".jp-Cell.jp-mod-active")


def click_into_a_cell(lesson):
    lesson.cells.nth(1).locator(".cm-content").click()


def scroll(lesson):
    lesson.panel.locator("h1").hover()
    lesson.page.mouse.wheel(0, 50)


@pytest.mark.parametrize("address", ["lightsout/arrival", record.NAME])
def test_a_slow_landing_gives_way_to_a_learner_who_has_begun(page, tmp_path, address):
    with serve(tmp_path) as server:
        lesson = Notebook.open(page, server, LESSON)
        lesson.run_all()
        lesson.save_and_close()

        expect(open_slowly(page, server, address, lambda _: None)).to_contain_text("my_chase")
        expect(open_slowly(page, server, address, click_into_a_cell)).to_contain_text("board = ")
        expect(open_slowly(page, server, address, scroll).locator("h1")).to_have_count(1)
