"""The body of a lesson in a notebook: its blocks, folds and verdicts, on a laptop and a phone."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from .jupyterlab import button, in_header, more, wait_until
from .visits import PHONE, cell, paragraph, scroll_to, type_in

pytestmark = pytest.mark.long

OPENINGS = {
    "lo-exercise": r"^\*\*Exercise ",
    "lo-predict": r"^\*\*Predict\.",
    "lo-recipe": r"^> \*\*Recipe",
    "lo-theorem": r"^> \*\*(?!Recipe)",
    "lo-proof": r"^\*Proof",
    "lo-recap": r"^## Recap",
}
WIDE = ".lo-wide:not(.cm-scroller)"  # the editor within that one is Jupyter's own
TRACEBACK = ".jp-RenderedText[data-mime-type$=stderr]"
OURS = f".lo-block, .lo-proof, .lo-verdict, .lo-map, .lo-note-on-cell, .lo-fold, details, {WIDE}"
# All that sticks out of its cell, and is not within something that says that it scrolls.
CUT_OFF = """(notebook) => [...notebook.querySelectorAll("mjx-math, table, pre, .cm-content")]
    .filter((each) => each.checkVisibility() && !each.closest(".lo-wide"))
    .filter((each) => each.scrollWidth > each.closest(".jp-Cell").clientWidth)
    .map((each) => each.outerHTML.slice(0, 200))"""
LINES = """(element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
}"""


def expect_blocks(lesson):
    prose = [c.source for c in nbformat.read(lesson.path, 4).cells if c.cell_type == "markdown"]
    for name, opening in OPENINGS.items():
        count = len(re.findall(opening, "\n".join(prose), re.MULTILINE))
        assert count, name
        expect(lesson.panel.locator(f".jp-RenderedMarkdown > .{name}")).to_have_count(count)


def add_prose(lesson, words, markdown):
    paragraph(lesson, words).dblclick()
    lesson.panel.locator(".jp-MarkdownCell .cm-content:visible").click()
    lesson.page.keyboard.press("ControlOrMeta+End")
    lesson.page.keyboard.insert_text(f"\n\n{markdown}")
    button(lesson.panel, "Back to reading").click()


def test_a_lesson_has_its_blocks_and_folds_and_is_accessible_in_both_themes(page, open_lesson, axe):
    lesson = open_lesson("07_board_size.ipynb")
    expect_blocks(lesson)
    expect(lesson.panel.locator(".lo-theorem mjx-container").first).to_be_visible()
    expect(lesson.panel.locator(".jp-cell-toolbar:visible, .jp-Collapser:visible")).to_have_count(0)

    # Prose that has turned into its source comes back whole.
    paragraph(lesson, "Exercise 7.1.").dblclick()
    button(lesson.panel, "Back to reading").click()
    expect(button(lesson.panel, "Back to reading")).to_be_hidden()
    add_prose(lesson, "Exercise 7.1.", "A note of mine.")
    expect(lesson.panel.locator(".lo-exercise").first).to_contain_text("A note of mine.")
    expect_blocks(lesson)

    hint = lesson.panel.locator(".lo-tag-hint details").first
    hint.locator("summary").dblclick()
    hint.locator("summary").press("Enter")
    expect(hint.locator("p")).to_be_visible()

    lesson.panel.get_by_role("heading", name="7. Board size").click()
    page.keyboard.press("Shift+Enter")
    page.keyboard.press("Shift+Enter")
    fold = lesson.cells.first.locator(".lo-fold")
    expect(fold).to_have_text(re.compile("Show the set-up code.*has run"))
    fold.press("Enter")
    expect(lesson.cells.first.locator(".cm-content")).to_contain_text("import lightsout")
    fold.click()
    expect(lesson.cells.first.locator(".cm-content")).to_have_count(0)

    type_in(cell(lesson, "set_aside ="), 'lo.check("squares_to_adjust", 6)')
    page.keyboard.press("Shift+Enter")
    expect(lesson.panel.locator(".lo-answered")).to_contain_text("Exercise 7.1.")
    type_in(cell(lesson, "AB = ..."), 'lo.check("multiply_matrices", "1 2; 3 4")')
    page.keyboard.press("Shift+Enter")
    expect(lesson.panel.locator(".lo-verdict", has_text="✗")).to_be_visible()
    expect(lesson.panel.locator(".lo-answered")).to_have_count(1)
    expect(lesson.panel.locator(".lo-map")).to_contain_text("1 of")
    expect(lesson.panel.locator(".lo-curtain").first).to_be_visible()

    type_in(cell(lesson, "multiply_matrices"), "len(6 * 7)")
    page.keyboard.press("Shift+Enter")
    expect(lesson.panel.locator(TRACEBACK)).to_contain_text("TypeError")
    assert axe(page, TRACEBACK) == []
    type_in(cell(lesson, "len(6 * 7)"), 'lo.check("multiply_matrices", "1 2; 3 4")')
    page.keyboard.press("Shift+Enter")
    expect(lesson.panel.locator(".lo-verdict", has_text="✗")).to_be_visible()

    assert axe(page, OURS) == []
    more(page, "Dark theme").click()
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    assert axe(page, OURS) == []

    # A cell of the learner's own is no part of the exercise above it.
    units = lesson.panel.locator(".lo-exercise-end")
    lesson.panel.locator(".lo-tag-solution summary").first.click()
    more(page, "Add a cell").click()
    expect(lesson.panel.locator(".jp-CodeCell.jp-mod-active:not(.lo-in-exercise)")).to_be_visible()
    expect(units).to_have_count(lesson.panel.locator(".lo-exercise").count())


def test_on_a_phone_a_verdict_comes_into_view_and_what_is_wide_scrolls(page, open_lesson, axe):
    lesson = open_lesson("07_board_size.ipynb", size=PHONE)
    answer = cell(lesson, "set_aside")
    verdict = answer.locator(".lo-verdict")
    ways = {
        "5": lambda: page.keyboard.press("Control+Enter"),
        "7": lambda: page.keyboard.press("Shift+Enter"),
        "6": in_header(page, "Run").click,
    }
    for number, run in ways.items():
        scroll_to(answer)
        lines = [f"set_aside = {number}", *["#"] * 42, 'lo.check("squares_to_adjust", set_aside)']
        type_in(answer, "\n".join(lines))
        page.keyboard.press("ControlOrMeta+Home")
        expect(verdict).not_to_be_in_viewport()
        run()
        expect(answer.locator(".lo-just-run .lo-verdict")).to_be_in_viewport(ratio=1)
    expect(verdict).to_contain_text("Right")
    box = verdict.bounding_box()
    assert box["y"] + box["height"] < in_header(page, "Run").bounding_box()["y"]

    scroll_to(curtain := lesson.panel.locator(".lo-curtain").first)
    button(curtain, "I have predicted: run it").click()
    expect(paragraph(lesson, "Read it from the top")).to_be_visible()

    scroll_to(paragraph(lesson, "Exercise 7.2."))
    table = "|a|b|c|d|e|\n" + "|-" * 5 + "|\n" + "|1 in 65,536" * 5 + "|"
    add_prose(lesson, "Exercise 7.2.", f"{table}\n\n$${' + '.join('abcdefghijklmnop')}$$")
    statement = lesson.panel.locator(".lo-exercise", has_text="Exercise 7.2.")
    scroll_to(statement.locator("table"))
    assert statement.locator("td").first.evaluate(LINES) == 1
    for wide in (statement.locator("table"), statement.locator("mjx-container").last):
        expect(wide).to_have_class(re.compile("lo-more-after"))
        expect(wide).to_have_attribute("tabindex", "0")
        wide.press("ArrowRight")
        expect(wide).to_have_class(re.compile("lo-more-before"))
    assert axe(page, WIDE) == []

    more(page, "Run all cells").click()
    expect(cell(lesson, "two_faced").locator(".jp-InputPrompt")).to_have_text(re.compile(r"\d"))
    expect(lesson.panel.locator(".lo-just-run")).to_have_count(0)
    page.set_viewport_size(PHONE | {"height": 30000})
    printed = lesson.panel.locator(".jp-RenderedText pre", has_text="1 in 256")
    assert printed.evaluate(LINES) == len(printed.inner_text().strip().split("\n"))
    wait_until(lambda: not lesson.panel.evaluate(CUT_OFF), "nothing is cut off")
    wide = lesson.panel.locator(".lo-wide:visible")
    assert wide.evaluate_all("all => all.every((box) => box.scrollWidth > box.clientWidth)")
