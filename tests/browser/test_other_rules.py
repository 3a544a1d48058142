"""Playing and solving beyond the classic game."""

import re

import pytest
from playwright.sync_api import expect

import lightsout as lo

from .jupyterlab import button, click, expect_marked, marked, square
from .test_game import WON, start


@pytest.mark.parametrize(
    "rules",
    [
        "lo.grid(4, pattern='hex', holes='A1 D4')",
        "lo.grid(3, states=4, wrap=True)",
        "lo.graph('ab bc cd da ae'.split(), states=3)",
        "lo.wiring([[0, 0, 1], [1, 2], [2, 3]], states=5)",
    ],
)
def test_hints_win_under_any_rules(scratch, rules):
    view = start(scratch, f"lo.scramble(rules := {rules}, par=4, seed=1), rules")
    for _ in range(4):
        button(view, "Hint").click()
        click(view, marked(view, "press"))
    expect(view).to_have_class(WON)
    assert scratch.evaluate("game.won, len(game.moves)") == "True 4"


def test_any_colour_wins_and_colours_have_numerals(scratch):
    view = start(scratch, "'102/211/022', lo.grid(3, states=3), target='uniform'")
    expect(button(view, "C1, lit 2")).to_have_text("2")
    button(view, "Solution").click()
    expect(button(view, "C2, lit 1, press 2")).to_be_visible()
    click(view, "B2 C2 C2 A3")
    expect(view).to_have_class(WON)


def test_arrow_keys_jump_a_hole(scratch):
    view = start(scratch, "'X../.../...', lo.grid(3, holes='B2')")
    expect(square(view, "B2")).to_have_count(0)
    square(view, "A2").press("ArrowRight")
    expect(square(view, "C2")).to_be_focused()


def test_only_lit_squares_can_be_pressed(scratch):
    view = start(scratch, "'..X/XX./...', lit_only=True")
    expect(view.locator(".lo-par")).to_have_text("Par 4")
    click(view, "A1")
    expect(view.get_by_role("status")).to_contain_text("A1 is dark")
    click(view, "B2")
    button(view, "Solution").click()
    for count in range(2, 12):
        expect(view.locator(".lo-press.lo-lit")).to_have_count(1)
        click(view, marked(view, "press"))
        expect(view.locator(".lo-counter")).to_have_text(f"{count} presses")
        if not marked(view, "lit"):
            break
    expect(view).to_have_class(WON)


def open_solver(scratch):
    view = scratch.run(1, "solver = lo.widgets.Solver('.../.../...'); solver")
    boards = (view.get_by_role("grid", name=name) for name in ("Your puzzle", "The answer"))
    return view, view.get_by_role("status"), *boards


def test_the_solver_with_holes(scratch):
    view, status, puzzle, answer = open_solver(scratch)
    click(puzzle, "A1")
    expect_marked(answer, "press", "A1 C1 C2 A3 B3")
    button(view, "Set holes").click()
    click(puzzle, "B2")
    expect_marked(
        answer, "press", " ".join(lo.solve("X../.../...", lo.grid(3, holes="B2")).presses.squares)
    )
    click(puzzle, "C3")
    expect_marked(answer, "hole", "B2 C3")
    click(answer, marked(answer, "press"))
    expect(status).to_contain_text("Still to press: nothing.")
    assert marked(answer, "lit") == "" and marked(puzzle, "lit") == "A1"
    expect(square(puzzle, "B2")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    view.get_by_label("Paste").fill("X.../..../..../....")
    button(view, "Read").click()
    expect(square(puzzle, "D4")).to_be_visible()
    expect_marked(puzzle, "hole", "")


def test_the_solver_with_three_colours_pasted(scratch):
    view, status, _, answer = open_solver(scratch)
    view.get_by_label("Paste").fill("1 0 2\n2 1 1\n0 2 2")
    button(view, "Read").click()
    expect(status).to_contain_text("C1 holds 2")
    view.get_by_label("Colours").select_option("3")
    view.get_by_label("Goal").select_option("any one colour")
    button(view, "Read").click()
    expect(status).to_contain_text("It ends all at colour 1. Still to press: B2, C2 twice, A3.")
    click(answer, "C2")
    expect(status).to_contain_text("Still to press: B2, C2, A3.")


def test_the_solver_explains_an_impossible_board(scratch):
    view, status, puzzle, answer = open_solver(scratch)
    click(puzzle, "A1")
    view.get_by_label("Rows").select_option("1")
    view.get_by_label("Columns").select_option("5")
    expect(status).to_have_text(re.compile("Impossible. The diamonds cover 1 lit square. No press"))
    expect_marked(answer, "diamond", "A1 B1 D1 E1")
    view.get_by_label("Wrap").check()
    expect(status).to_contain_text("3 presses")


def paste(view, text):
    view.get_by_label("Paste").fill(text)
    button(view, "Read").click()


def test_the_solver_solves_what_was_pasted_and_nothing_from_before(scratch):
    view, status, puzzle, answer = open_solver(scratch)
    view.get_by_label("Lit mark").fill("#")
    paste(view, "OOOO/OOOO/OOOO/OOO#")
    expect_marked(puzzle, "lit", "D4")
    expect(view.get_by_label("Lit mark")).to_have_value("")

    view.get_by_label("Colours").select_option("3")
    view.get_by_label("Goal").select_option("any one colour")
    paste(view, "120/2_1/012")
    expect(status).to_contain_text("6 presses")
    assert marked(puzzle, "hole") == "B2" and "B2" not in marked(answer, "press")
    paste(view, "100/000/000")
    expect_marked(puzzle, "hole", "")
    view.get_by_label("Rows").select_option("4")
    view.get_by_label("Columns").select_option("4")
    expect(square(puzzle, "D4")).to_be_visible()
    assert marked(puzzle, "lit") == "A1"

    paste(view, "120/2_1/012")
    expect_marked(puzzle, "hole", "B2")
    button(view, "Clear").click()
    expect_marked(puzzle, "hole", "")
    expect(view.get_by_label("Paste")).to_have_value("")
    assert marked(puzzle, "lit") == ""
