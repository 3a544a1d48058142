"""Each lesson's widget, and a check's feedback, operated in JupyterLab and the browser edition."""

import re

import pytest
from playwright.sync_api import expect

from ..strategies import EXAMPLE
from .edition import Lesson
from .jupyterlab import button, click, expect_marked, square, wait_until


def start(scratch, call):
    view = scratch.run(1, f"widget = lo.widgets.{call}; widget")
    status = view.get_by_role("status")
    expect(status).to_be_visible()
    return view, status


def step(view, status, label, words):
    button(view, label).click()
    expect(status).to_contain_text(words)


def expect_picture(view, words):
    expect(
        view.get_by_role("img", name=re.compile(re.escape(words).replace("/", "."))).first
    ).to_be_visible()


def test_chasing_with_a_fix_and_then_an_impossible_board(scratch):
    view, status = start(scratch, f"ChaseStepper({EXAMPLE!r})")
    expect_marked(view, "press", "B2 E2")
    step(view, status, "Next", "row 2: A3 E3")
    expect_marked(view, "done", "A1 B1 C1 D1 E1")
    step(view, status, "Back", "row 1: B2 E2")
    for words in ["row 2", "row 3", "row 4", "bottom row is 11100. The table gives 01000"]:
        step(view, status, "Next", words)
    expect_picture(view, "Line 8 is marked")
    for words in ["fix in the top row: B1", "row 1", "row 2", "row 3", "row 4"]:
        step(view, status, "Next", words)
    step(view, status, "Next", "All dark, after 17 presses, or 13 once repeats cancel")
    click(view, "A1")
    expect_marked(view, "press", "A2 B2 E2")
    for words in ["row 2", "row 3", "row 4", "not in the table. This board is impossible"]:
        step(view, status, "Next", words)


def test_columns_and_rows_of_the_matrix(scratch):
    view, status = start(scratch, "MatrixExplorer('X../.../...')")
    buttons, lights = (view.get_by_role("grid", name=name) for name in ("Buttons", "Lights"))
    click(buttons, "C2")
    expect_marked(lights, "lit", "C1 B2 C2 C3")
    expect_picture(view, "Columns marked: C2")
    click(lights, "B1")
    expect(status).to_contain_text("A1 + B1 + C1 + B2 = 0")
    expect_marked(buttons, "press", "A1 B1 C1 B2")
    expect_picture(view, "Rows marked: B1")


def test_watching_elimination(scratch):
    view, status = start(scratch, "EliminationStepper('X./..')")
    step(view, status, "Next", "pivot for A1; we added it to rows 2, 3")
    rows = ["1, 1, 1, 0, bar, 1", "0, 0, 1, 1, bar, 1", "0, 1, 0, 1, bar, 1", "0, 1, 1, 1, bar, 0"]
    expect_picture(view, ". ".join(f"Row {number}: {row}" for number, row in enumerate(rows, 1)))
    expect_picture(view, "Rows marked: 1, 2, 3")
    step(view, status, "Next", "swapped it with row 3")
    for words in ["pivot for B1", "pivot for A2", "pivot for B2", "rank 4 and 1 solution"]:
        step(view, status, "Next", words)
    expect(status).to_contain_text("Press A1 B1 A2.")


def test_eliminating_by_hand(scratch):
    def operate(label, first, second, words):
        view.get_by_label("From row").select_option(str(first))
        view.get_by_label("to row").select_option(str(second))
        step(view, status, label, words)

    view, status = start(scratch, "EliminationStepper('XX')")
    step(view, status, "Do it yourself", "Add or swap rows")
    operate("Add", 1, 1, "two different rows")
    operate("Add", 2, 1, "Added row 2 to row 1.")
    expect(status).not_to_contain_text("reduced")
    operate("Swap", 1, 2, "This is reduced form, with rank 1 and 2 solutions")
    step(view, status, "Undo", "Added row 2 to row 1.")
    assert scratch.evaluate("widget.matrix.tolist()") == "[[0, 0, 0], [1, 1, 1]]"

    view, status = start(scratch, "EliminationStepper('X.', by_hand=True)")
    operate("Add", 1, 2, "Row 2 says 0 = 1")


def test_all_three_row_operations_with_fractions(scratch):
    view, status = start(scratch, "EliminationStepper(matrix='7 3; 2 1', b=[1, 0])")
    step(view, status, "Next", "Row 1 was multiplied by 1/7")
    step(view, status, "Next", "R2 = R2 − 2R1")
    expect_picture(view, "1: 1, 3 over 7, bar, 1 over 7. Row 2: 0, 1 over 7, bar, minus 2 over 7")
    step(view, status, "Do it yourself", "Add, swap or multiply")
    for typed, words in [("0", "other than 0"), ("1/", "missing after “/”"), ("1/7", "by 1/7")]:
        view.get_by_label("by", exact=True).fill(typed)
        step(view, status, "Multiply", words)
    view.get_by_label("times").fill("-2")
    step(view, status, "Add", "Added −2 times row 1 to row 2.")
    step(view, status, "Swap", "Swapped rows 1 and 2.")
    expect_picture(view, "1: 0, 1 over 7, bar, minus 2 over 7. Row 2: 1, 3 over 7, bar, 1 over 7")


def test_setting_dimmers(scratch):
    view, status = start(scratch, "Dimmers([[1, 0], [0, 0]])")
    for name, typed, words in [
        ("A1", "1/3", "add up to 2/3."),
        ("B1", "a third", "Dial B1 has not moved"),
        ("B1", "1/3", "add up to 7/9."),
        ("A2", " 1/3", "add up to 4/3."),
        ("B2", "-2/3", "Every light is on target."),
    ]:
        view.get_by_label(name, exact=True).fill(typed)
        scratch.page.keyboard.press("Enter")
        expect(status).to_contain_text(words)
    expect_picture(view, "dials. Row 1: 1 over 3, 1 over 3. Row 2: 1 over 3, minus 2 over 3")
    step(view, status, "Restart", "add up to 1.")

    cell, dial = scratch.cells.nth(1), view.get_by_label("A1", exact=True)
    dial.press_sequentially("1/3")
    scratch.page.keyboard.press("Shift+Enter")
    expect(status).to_contain_text("add up to 2/3.")
    expect(cell).to_have_class(re.compile("jp-mod-active"))
    scratch.page.keyboard.press("Shift+Enter")
    expect(cell).not_to_have_class(re.compile("jp-mod-active"))
    expect(dial).to_have_value("1/3")


def test_composing_maps_in_both_orders(scratch):
    maps = {"turn": "0 -1; 1 0", "shear": "1 1; 0 1", "<b>flip</b>": "-2 0; 0 1"}
    view, status = start(scratch, f"MapComposer({maps})")
    expect(status).to_contain_text("[1 −1; 1 0]")
    step(view, status, "Other order", "[0 −1; 1 1]")
    view.get_by_label("then", exact=True).select_option("<b>flip</b>")
    expect(status).to_contain_text("areas by 2 and makes a mirror image")
    expect_picture(view, "then <b>flip</b>")


def test_picking_a_wave(scratch):
    view, status = start(scratch, "WaveExplorer(1, 3)")
    view.get_by_role("slider").last.press("ArrowRight")
    expect(status).to_have_text("In wave 1, 2, each light is 1 times its dial.")
    expect_picture(view, "lights. Row 1: 1, 0, minus 1")


def test_the_plot_stays_by_the_slider_however_many_patterns_there_are(scratch):
    view, _ = start(scratch, "SizeExplorer(19)")
    plot = view.get_by_role("img", name="rank by size").or_(view.get_by_role("table"))
    expect(view.get_by_role("img", name="19 by 19 board")).to_have_count(16)
    assert plot.bounding_box()["y"] - view.get_by_role("slider").bounding_box()["y"] < 200


def test_adding_quiet_patterns(scratch):
    view, status = start(
        scratch, f"QuietMixer({EXAMPLE!r}, lo.chase({EXAMPLE!r}, top='B1').presses)"
    )
    expect(status).to_have_text("x has 13 presses, and leaves 0 lights on.")
    view.get_by_label("add q₃").check()
    expect(status).to_have_text("x + q₃ has 5 presses, and leaves 0 lights on.")
    expect_picture(view, "Pressed: C1, D1, B3, C4, D4")
    view.get_by_label("add q₁").check()
    view.get_by_label("add q₂").check()
    expect(status).to_contain_text("x + q₁ + q₂ + q₃ has 13 presses")


def test_editing_moves_the_parities_and_pressing_does_not(scratch):
    view, status = start(scratch, f"ParityMeter({EXAMPLE!r})")
    first, second = (view.get_by_role("grid", name=name) for name in ("q₁", "q₂"))
    expect(status).to_have_text("q₁ counts 4: even; q₂ counts 6: even. The board is solvable.")
    click(first, "C1")
    expect(status).to_have_text("q₁ counts 5: odd; q₂ counts 6: even. The board is impossible.")
    expect(square(second, "C1")).to_have_accessible_name("C1, lit")
    button(view, "Press buttons").click()
    click(second, "A5")
    expect(status).to_have_text("q₁ counts 7: odd; q₂ counts 8: even. The board is impossible.")


def test_picking_a_size(scratch):
    view, status = start(scratch, "SizeExplorer(5)")
    plot = view.get_by_role("img", name="rank by size")
    before = plot.evaluate("plot => plot.src")
    view.get_by_role("slider").press("ArrowLeft")
    expect(status).to_have_text("4×4 has rank 12 and nullity 4, so one board in 16 is solvable.")
    expect(view.get_by_role("img", name="4 by 4 board")).to_have_count(4)
    expect(plot).not_to_have_attribute("src", before)


def test_all_on_at_any_size(scratch):
    view, status = start(scratch, "AllOnExplorer(31)")
    view.get_by_role("slider").press("ArrowLeft")
    expect(status).to_contain_text("30×30 has nullity 20. 376 presses, the fewest possible.")
    heard = re.compile(r"30 by 30 board\. \d+ pressed")
    expect(view.get_by_role("img", name=heard)).to_be_visible()


def test_zoom_enlarges_what_is_shown_and_clicks_and_drags_still_land(scratch):
    def expect_width(thing, width):
        wait_until(lambda: abs(thing.bounding_box()["width"] - width) < 1, f"it is {width} wide")

    page, usual = scratch.page, scratch.page.viewport_size
    page.set_viewport_size({"width": 1920, "height": 1080})
    try:
        view, status = start(scratch, f"QuietMixer({EXAMPLE!r})")
        expect_width(pattern := view.get_by_role("img").first, 116)
        scratch.evaluate("lo.widgets.zoom(3), lo.widgets.zoom(2)")
        expect_width(pattern, 232)
        view.get_by_label("add q₃").check()
        expect(status).to_contain_text("x + q₃ has")

        view, status = start(scratch, "AllOnExplorer(1)")
        (slider := view.get_by_role("slider")).scroll_into_view_if_needed()
        track, knob = slider.bounding_box(), 2 * 24
        left, level = track["x"] + knob / 2, track["y"] + track["height"] / 2
        page.mouse.move(left, level)
        page.mouse.down()
        pitch = (track["width"] - knob) / (int(slider.get_attribute("max")) - 1)
        page.mouse.move(left + 8 * pitch, level, steps=4)
        page.mouse.up()
        expect(status).to_contain_text("9×9 has nullity 8")

        game = scratch.run(1, "lo.play('X../.../...')")
        click(game, "C3")
        expect_marked(game, "lit", "A1 C2 B3 C3")
        width = game.get_by_role("grid").bounding_box()["width"]
    finally:
        scratch.evaluate("lo.widgets.zoom(1)")
        page.set_viewport_size(usual)
    expect_width(game.get_by_role("grid"), width / 2)


def test_a_picture_saves_as_svg_and_as_pdf_or_says_why_not(scratch):
    saved = "lo.Board('X.').save('b.svg') or open('b.svg').read()"
    assert scratch.evaluate(f"'#ffffff' in ({saved})") == "True"
    output = scratch.run(1, "lo.Board('X.').save('b.pdf'); open('b.pdf', 'rb').read(4)")
    expect(output).to_contain_text(
        "lacks: save as .svg" if isinstance(scratch, Lesson) else "b'%PDF'"
    )


def test_feedback_shows_a_learners_text_as_text_and_only_once(scratch):
    source = (
        "def count(lights):\n"
        "    display(lo.Board(lights))\n"
        "    if lights.size > 2: raise ValueError('<h1>$x^2$</h1>')\n"
        "    return lights.sum()\n"
        "lo.check('count_lit', count)"
    )
    output = scratch.run(1, source)
    expect(output).to_contain_text("Your code stopped. ValueError: <h1>$x^2$</h1>")
    expect(output).to_contain_text("Line 3: if lights.size > 2")
    assert scratch.evaluate("1 + 1") == "2"  # gives MathJax its turn
    expect(output.locator("h1, mjx-container")).to_have_count(0)
    expect(output.get_by_role("img")).to_have_count(1)


def test_none_in_python_is_null_on_the_page(scratch):
    game = scratch.run(1, "lo.play(lo.Board.at('A1', (5, 5)))").locator(".lo-game")
    expect(game).to_contain_text("No solution")
    view = scratch.run(
        1,
        "import ipywidgets\n"
        "menu = ipywidgets.Dropdown(options='ab', layout={'display': 'none'}); menu",
    )
    expect(view.locator("select")).to_be_attached()
    scratch.evaluate("setattr(menu.layout, 'display', None)")
    expect(view.locator("select")).to_be_visible()
    view.locator("select").select_option([])
    assert scratch.evaluate("menu.value") == "None"


@pytest.mark.parametrize(
    "call",
    [
        *("Solver()", "ChaseStepper('X../...')", "EliminationStepper('X..', by_hand=True)"),
        *("QuietMixer('XX')", "ParityMeter('XX')", "AllOnExplorer(3)", "Tick('prove_it')"),
        *("Dimmers([1, 0])", "MapComposer({'a': '1 0; 0 1'})", "WaveExplorer(2)"),
        "EliminationStepper(matrix='1 2; 3 4', by_hand=True)",
    ],
)
def test_no_control_passes_keys_to_the_notebook(scratch, call):
    view = scratch.run(1, f"lo.widgets.{call}")
    controls = view.locator(":is(button:not(.lo-square), select, input, .lo-card):visible")
    expect(view.locator("button, input").first).to_be_visible()
    expect(view.locator(".lo-widget:not([tabindex])")).to_have_count(0)
    for place in range(controls.count()):
        controls.nth(place).focus()
        scratch.page.keyboard.type("xbm")  # cut the cell, add one, make it text
    assert scratch.evaluate("1 + 1") == "2"
    expect(scratch.panel.locator(".jp-Cell")).to_have_count(3)
    expect(scratch.cells.nth(1)).to_contain_text(call)


def test_x_after_a_click_on_a_button_cuts_nothing_but_shift_enter_moves_on(scratch):
    view, _ = start(scratch, "Solver()")
    button(view, "Set holes").click()
    scratch.page.keyboard.press("x")
    scratch.page.keyboard.press("Shift+Enter")
    expect(scratch.cells.nth(2)).to_have_class(re.compile("jp-mod-active"))
    expect(scratch.cells).to_have_count(3)


def test_edits_are_undone_one_by_one_and_an_impossible_one_says_so(scratch):
    game = scratch.run(1, "lo.play('XX...', hide_par=True)").locator(".lo-game")
    expect(game.locator(".lo-par")).to_have_text("")
    click(game, "E1")
    button(game, "Edit").click()
    click(game, "C1 A1")
    expect(game.locator(".lo-par")).to_have_text("No solution")
    button(game, "Solution").click()
    expect(game.get_by_role("status")).to_contain_text("3, always odd. A win needs 0.")
    for lit in ["A1 B1 C1 D1 E1", "A1 B1 D1 E1", "A1 B1"]:
        button(game, "Undo").click()
        expect_marked(game, "lit", lit)
    expect(button(game, "Undo")).to_have_attribute("aria-disabled", "true")
