"""A lesson runs from any cell, and no key or tap that it teaches takes work away."""

import json
import re

import pytest
from playwright.sync_api import expect

from lightsout.course.catalogue import installed_course

from .edition import Lesson
from .jupyterlab import PATIENCE, button, click, in_header, marked, more, wait_until
from .visits import LAPTOP, PHONE, cell, paragraph, prompt, run, scroll_to, type_in

pytestmark = pytest.mark.long
LIGHTS = len(installed_course().exercises)
RAN = re.compile(r"\[\d+\]")


def test_any_cell_runs_first_past_a_broken_answer_and_gives_no_prediction_away(page, open_lesson):
    lesson = open_lesson("04_elimination.ipynb")
    expect(lesson.panel.locator(".jp-InputPrompt", has_text=RAN)).to_have_count(0)
    impossible = paragraph(lesson, "The last row has no unknowns left")
    rank = paragraph(lesson, "The rank is 23")
    type_in(broken := cell(lesson, "def my_pivot"), "def my_pivot(R, row, col)\n    return (")

    expect(run(lesson, "Finish exercises")).to_contain_text("first: 4.2 4.3 4.5")
    expect(run(lesson, "easy = ").get_by_role("img")).to_be_visible()
    expect(lesson.panel.locator(".jp-InputPrompt", has_text=RAN)).to_have_count(2)
    expect(cell(lesson, "def reduced").get_by_role("img")).to_have_count(0)
    for answer in (impossible, rank, cell(lesson, "2 ** (25 - r)")):
        expect(answer).to_be_hidden()

    run(lesson, "def reduced")
    expect(impossible).to_be_visible()
    expect(rank).to_be_hidden()

    lesson.run_all()
    expect(broken).to_contain_text("SyntaxError")
    expect(rank).to_be_visible()
    expect(cell(lesson, "easy = ").get_by_role("img")).to_be_visible()

    # A proof that Shift+Enter reaches takes letters, and not commands.
    paragraph(lesson, "Exercise 4.7.").click()
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("add 1 mixed box")
    expect(cell(lesson, "My proof:")).to_contain_text("My proof:add 1 mixed box")


def test_shift_enter_leaves_a_game_and_a_streak_and_a_dead_widget_says_so(page, open_lesson):
    lesson = open_lesson("00_start_here.ipynb", size=LAPTOP)
    game = run(lesson, "game = ").locator(".lo-game")
    expect(button(game, "Edit")).to_be_visible()
    click(game, "B1 B2 C3")
    for _ in range(3):
        page.keyboard.press("Shift+Enter")
    expect(cell(lesson, "Your moves:")).to_contain_text("Your moves: B1 B2 C3")
    # Nor does walking through it again.
    paragraph(lesson, "Each square is both a light and a button").click()
    for _ in range(2):
        page.keyboard.press("Shift+Enter")
    expect(cell(lesson, "game = ")).not_to_have_class(re.compile("jp-mod-active"))
    lesson.cells.nth(2).locator(".cm-content").click()
    practice = lesson.run(2, 'drill = lo.practice("product")\ndrill')
    expect(game).to_contain_text("Solved in 3 presses")

    solution = lesson.run(3, "print(drill.question.solution)")
    expect(solution).to_contain_text(";")
    box = practice.get_by_role("textbox")
    box.click()
    page.keyboard.type("oops")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(solution.inner_text().strip())
    expect(lesson.panel.locator(".jp-mod-multiSelected")).to_have_count(0)
    page.keyboard.press("Shift+Enter")
    expect(practice).to_contain_text("1 of 3 right in a row")
    button(practice, "Next question").dblclick(delay=150)
    expect(box).to_have_value("")
    assert lesson.evaluate("drill.streak") == "1"

    more(page, "Restart Python").click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    dead = cell(lesson, "game = ")
    expect(dead).to_contain_text("this no longer works")
    expect(prompt(dead)).to_have_text("[ ]:")
    button(dead, "Run it again").click()
    expect(prompt(dead)).to_have_text(RAN, timeout=PATIENCE * 1000)
    click(game, "A1")
    expect(game.locator(".lo-counter")).to_have_text("1 press")
    expect(dead).not_to_contain_text("no longer works")


def test_shift_enter_leaves_the_top_of_a_new_board_on_the_screen(page, open_lesson):
    lesson = open_lesson("00_start_here.ipynb", size=LAPTOP)
    lesson.cells.first.locator(".cm-content").click()
    for _ in range(3):
        page.keyboard.press("Shift+Enter")
    game = cell(lesson, "game = ").locator(".lo-game")
    expect(button(game, "Edit")).to_be_visible(timeout=PATIENCE * 1000)
    expect(game).to_be_in_viewport(ratio=0.99)


def test_on_a_phone_taps_lose_nothing_and_the_map_keeps_up(page, open_lesson):
    lesson = open_lesson("05_quiet_patterns.ipynb", size=PHONE)
    onward = in_header(page, "Run")
    exercise = cell(lesson, "hush = ")
    exercise.locator(".cm-content").tap()
    onward.tap()
    game = exercise.locator(".lo-game")
    expect(game).to_contain_text("Get back to dark")
    for name in ["B1", "C1", "A2", "D2", "A3", "D3", "B4", "C4"]:
        game.locator(f"[data-name={name}]").tap()
    expect(game).not_to_contain_text("Par")
    expect(button(game, "Hint")).to_be_hidden()
    button(game, "My presses").tap()
    assert marked(game, "press") == "B1 C1 A2 D2 A3 D3 B4 C4"
    onward.tap()
    expect(game).to_contain_text("Back after 8 presses")

    check = cell(lesson, 'lo.check("quiet_by_hand"')
    count = lesson.panel.locator(".jp-Cell").count()
    more(page, "Remove this cell").tap()
    expect(page.locator(".lo-notice")).to_contain_text("it stays")
    more(page, "Add a cell").tap()
    type_in(lesson.panel.locator(".jp-Cell.jp-mod-active"), "# my own note")
    more(page, "Remove this cell").tap()
    expect(lesson.panel.locator(".jp-Cell")).to_have_count(count)
    button(page, "Put it back").tap()
    expect(cell(lesson, "# my own note")).to_have_count(1)

    course_map = cell(lesson, "lo.progress()")
    scroll_to(course_map)
    expect(course_map).to_contain_text(f"0 of {LIGHTS} lights are out.")
    check.locator(".cm-content").tap()
    onward.tap()
    expect(check).to_contain_text("Right.")
    scroll_to(course_map)
    course_map.get_by_role("link", name="Carry on with exercise 5.2").tap()
    expect(cell(lesson, "def my_quiet").locator(".cm-content")).to_be_focused()
    expect(cell(lesson, "def my_quiet")).to_be_in_viewport()
    assert len(page.context.pages) == 1


def test_a_loop_that_was_stopped_is_not_started_again_and_does_not_fill_the_page(page, open_lesson):
    lesson = open_lesson("00_start_here.ipynb")
    expect(lesson.run(9, 'my_presses = "A1 C2"  # mine')).to_have_text("")
    loop = lesson.cells.nth(3)
    type_in(loop, "turns = 0\nwhile True:\n    turns += 1\n    print(turns); display(game.board)")
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".lo-notice")).to_contain_text("A cell shows too much")
    in_header(page, "Stop").click()
    expect(prompt(loop)).not_to_contain_text("*", timeout=PATIENCE * 1000)
    if isinstance(lesson, Lesson):
        expect(page.get_by_text("Stopped. What you typed")).to_be_visible(timeout=PATIENCE * 1000)
        wait_until(lambda: "200\\n" in json.dumps(lesson.stored()), "it is saved")
        assert len(json.dumps(lesson.stored())) < 3e6
    else:
        lesson.run(0, "del turns; import lightsout as lo")
    assert loop.get_by_role("img").count() <= 200

    expect(lesson.run(10, "print(my_presses, lo.nullity(lo.grid(5)))")).to_have_text("A1 C2 2")
    expect(lesson.run(10, "turns")).to_contain_text("NameError")
    expect(page.get_by_text("This cell needs turns")).to_be_visible()
