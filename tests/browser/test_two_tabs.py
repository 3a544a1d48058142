"""One lesson in two tabs, in JupyterLab and in the browser edition."""

import json

import pytest
from playwright.sync_api import expect

from .edition import Lesson
from .jupyterlab import wait_until
from .visits import cell, type_in

pytestmark = pytest.mark.long
FIRST = "00_start_here.ipynb"


def stored(lesson):
    is_in_browser = isinstance(lesson, Lesson)
    return json.dumps(lesson.stored()) if is_in_browser else lesson.path.read_text("utf-8")


def answer(lesson, index, text):
    """Typed, with the space and the Enter that a dialog would take for "Overwrite", and saved."""
    lesson.page.bring_to_front()
    type_in(lesson.cells.nth(index), text)
    for key in ("ControlOrMeta+s", "Space", "Enter"):
        lesson.page.keyboard.press(key)
    wait_until(lambda: text in stored(lesson), f"{text} is saved")


def test_two_tabs_keep_each_others_answers(page, open_lesson):
    first, second = open_lesson(FIRST), open_lesson(FIRST, page.context.new_page())
    answer(first, 9, "#one")
    answer(second, 10, "#two")
    answer(first, 3, "#three")
    assert all(words in stored(first) for words in ("#one", "#two", "#three"))
    expect(first.cells.nth(10)).to_contain_text("#two")
    expect(first.panel.locator(".jp-RawCell")).to_have_count(0)

    # The second tab has not heard of the last, and changes the same cell.
    answer(second, 3, "#four")
    expect(second.page.locator(".lo-notice")).to_contain_text("Both versions are kept")
    answer(first, 4, "#five")
    for words in ("#one", "#two", "#three", "#four", "#five"):
        assert stored(first).count(words) == 1
        expect(cell(first, words)).to_have_count(1)

    second.page.evaluate("dispatchEvent(new Event('focus'))")  # every tab has it here, all along
    expect(cell(second, "#five")).to_have_count(1)
    for lesson in (first, second):
        expect(lesson.page.locator(".jp-Dialog")).to_have_count(0)
