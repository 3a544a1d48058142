"""Finding, running and saving the cells of a real lesson, in JupyterLab or the browser edition."""

import json

import nbformat

from .edition import Lesson
from .jupyterlab import wait_until

TALL = {"width": 1280, "height": 20000}  # so that every cell is drawn
LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 800}


def cell(lesson, words):
    return lesson.panel.locator(".jp-CodeCell, .jp-RawCell").filter(
        has=lesson.page.locator(".cm-content", has_text=words)
    )


def paragraph(lesson, words):
    return lesson.panel.locator(".jp-RenderedMarkdown p", has_text=words)


def scroll_to(cell):
    """The cells above grow as they are drawn, so one jump may fall short."""

    def stays_in_view():
        cell.scroll_into_view_if_needed()
        cell.page.wait_for_timeout(300)
        return cell.bounding_box()["y"] < cell.page.viewport_size["height"]

    wait_until(stays_in_view, "the cell is in view")


def run(lesson, words):
    codes = [
        cell.source for cell in nbformat.read(lesson.path, 4).cells if cell.cell_type == "code"
    ]
    return lesson.run(next(i for i, code in enumerate(codes) if words in code))


def save(lesson, words):
    """Waits until the stored notebook holds `words`."""
    if isinstance(lesson, Lesson):
        wait_until(lambda: words in json.dumps(lesson.stored()), "it is saved")
    else:
        lesson.save_and_close()
        assert words in lesson.path.read_text("utf-8")


def type_in(cell, text):
    """In place of what the cell holds."""
    cell.locator(".cm-content").first.click()
    cell.page.keyboard.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(text)


def prompt(cell):
    return cell.locator(".jp-InputPrompt")
