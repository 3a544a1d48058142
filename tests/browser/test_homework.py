"""A homework on a phone, with nothing but a finger."""

import pytest
from playwright.sync_api import expect

from lightsout.teaching.homework.assignments import assign
from lightsout.teaching.homework.cells import answers_in
from lightsout.teaching.homework.notebook import read_notebook

from ..teaching.classes import filled, with_cell
from .edition import Lesson, host
from .jupyterlab import PATIENCE, Notebook, button, in_header, serve
from .visits import PHONE, cell

HOMEWORK = assign("Week 3", "determinant", ["Prove that $1 + 1 = 0$."])
PROOF = r"Since $\frac{2}{1}$ is even, <b>two flips</b> undo each other, " + "and so on, " * 6


@pytest.fixture(params=["lab", "edition"])
def homework(request, page, tmp_path):
    answer = HOMEWORK.question("41", 1).solution
    blank = filled("41", HOMEWORK, answer_1="%%answer 1\nAnswer: ")
    content = with_cell(blank, "heading-2", answer, "markdown")
    page.set_viewport_size(PHONE | {"height": 1100})
    if request.param == "lab":
        with serve(tmp_path) as server:
            (server.folder / "week3.ipynb").write_bytes(content)
            yield Notebook.open(page, server, "week3.ipynb")
    else:
        with host(request.getfixturevalue("site")) as hosted:
            hosted.publish("week3.ipynb", content)
            yield Lesson.open(page, hosted, "week3.ipynb")


@pytest.mark.long
def test_a_proof_wraps_and_is_typeset_and_the_summary_and_file_have_every_answer(homework):
    page = homework.page
    page.set_viewport_size(PHONE | {"height": 3000})

    def run(each):
        each.locator(".cm-content").tap()
        in_header(page, "Run").tap()
        return each.locator(".jp-OutputArea")

    proof = cell(homework, "%%answer 2")
    proof.locator(".cm-line").last.tap()
    page.keyboard.insert_text(PROOF)
    assert proof.locator(".cm-scroller").evaluate("e => e.scrollWidth <= e.clientWidth")
    # It has not been run, nor has the stray, which is Markdown.
    summary = run(cell(homework, "homework.summary()"))
    expect(summary).to_contain_text("Answer 1 is read with text", timeout=PATIENCE * 1000)
    expect(summary).to_contain_text("<b>two flips</b>")
    expect(summary.locator("math mfrac")).to_be_visible()

    with page.expect_download() as download:
        button(page, "Download to hand in").tap()
    with open(download.value.path(), "rb") as file:
        texts = answers_in(read_notebook(file.read()), "41").texts
    assert texts == {1: HOMEWORK.question("41", 1).solution, 2: PROOF.strip()}
