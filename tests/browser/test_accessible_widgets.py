"""Every widget, fresh and then in use, passes axe in both themes and is made for a finger."""

import inspect
import pkgutil
from contextlib import ExitStack
from importlib import import_module

import ipywidgets
import pytest
from playwright.sync_api import expect

import lightsout as lo

from .edition import Lesson, host
from .jupyterlab import Notebook, button, click, serve

CALLS = {
    "AllOnExplorer": "AllOnExplorer(7)",
    "ChaseStepper": "ChaseStepper('XX./X../...')",
    "Dimmers": "Dimmers([[1, 0], [0, 0]])",
    "EliminationStepper": "EliminationStepper(matrix='7 3 1 1; 2 1 0 5; 0 1 1 1', identity=True)",
    "Exam": "lo.exam({'Inverses': {'inverse': 3}, 'Products': {'product': 2}})",
    "Game": "Game('XX./X../...')",
    "MapComposer": "MapComposer({'turn': '0 -1; 1 0', 'shear': '1 1; 0 1'})",
    "MatrixExplorer": "MatrixExplorer('X.../..../..../....')",
    "ParityMeter": "ParityMeter('XX')",
    "Plane": "Plane('image', matrix='1 2; 2 1', x=(1, 0))",
    "Practice": "(practice := lo.practice('inverse'))",
    "QuietMixer": "QuietMixer('XX')",
    "SizeExplorer": "SizeExplorer(4)",
    "Solver": "Solver('XX./X../...')",
    "Space": "Space([(1, 1, 0), (0, 1, 1)], target=(1, 1, 0), normal=True)",
    "Tick": "Tick('prove_it')",
    "WaveExplorer": "WaveExplorer(5)",
}
PARTS = {"controls", "explorer", "geometry", "view", "zooming"}  # never displayed by themselves
CARDS = ".jp-OutputArea .lo-card:not(.lo-view)"
TOO_LONG = "; ".join([" ".join(["1000"] * 12)] * 2)
SMALL_CONTROLS = """(cards) => cards
    .flatMap((card) => [...card.querySelectorAll("button:not(.lo-square), select, input")])
    .map((control) => control.closest("label") ?? control)
    .filter((control) => control.offsetParent && control.offsetHeight < 36)
    .map((control) => control.outerHTML)"""
TOO_WIDE = """(cards) => cards
    .filter((card) => card.scrollWidth > card.clientWidth || card.offsetWidth > innerWidth)
    .map((card) => card.textContent)"""


def test_every_widget_is_covered():
    names = {each.name for each in pkgutil.iter_modules(lo.widgets.__path__)} - PARTS
    modules = [import_module(f"lightsout.widgets.{name}") for name in names]
    defined = {
        name
        for module in modules
        for name, kind in inspect.getmembers(module, inspect.isclass)
        if issubclass(kind, ipywidgets.Widget) and kind.__module__ == module.__name__
    }
    assert set(CALLS) == defined | set(lo.widgets.__all__) - {"zoom"}


@pytest.fixture(params=["lab", pytest.param("edition", marks=pytest.mark.long)])
def notebook(request, page, tmp_path):
    """In a new learner's folder, since stars and papers are recorded."""
    calls = ", ".join(CALLS.values())
    cells = f"import lightsout as lo\nfrom lightsout.widgets import *\ndisplay({calls})", ""
    with ExitStack() as stack:
        if request.param == "lab":
            yield Notebook.new(page, stack.enter_context(serve(tmp_path)), *cells)
        else:
            hosted = stack.enter_context(host(request.getfixturevalue("site")))
            yield Lesson.new(page, hosted, *cells)


def start_work(card):
    """Half-way, or wrong."""

    def expect_said(name, words):
        expect(card[name].get_by_role("status")).to_contain_text(words)

    click(card["Game"], "C3")
    button(card["Game"], "Solution").click()
    button(card["ChaseStepper"], "Next").click()
    button(card["EliminationStepper"], "Do it yourself").click()
    button(card["EliminationStepper"], "Swap").click()
    expect_said("EliminationStepper", "Swapped")
    card["Dimmers"].get_by_label("A1", exact=True).fill("a third")
    button(card["ParityMeter"], "Press buttons").click()
    expect_said("Dimmers", "has not moved")
    card["QuietMixer"].get_by_label("add q₁").check()
    button(card["Solver"], "Set holes").click()
    click(card["Solver"].get_by_role("grid").first, "C3")
    card["Practice"].get_by_label("Your answer").fill(TOO_LONG)
    button(card["Practice"], "Check").click()
    expect_said("Practice", "✗")
    button(card["Practice"], "Show a step").click()
    expect(card["Practice"].locator(".lo-steps li")).to_have_count(1)
    button(card["Exam"], "Deal a new paper").click()
    card["Exam"].get_by_label("Your answer to question 1").fill(TOO_LONG)
    button(card["Exam"], "Hand in").click()
    expect(card["Exam"].locator(".lo-reading").first).not_to_be_empty()


def finish_work(card, notebook):
    """Won, or marked."""
    button(card["Game"], "Restart").click()
    click(card["Game"], "A1")
    button(card["Space"], "More of a₁").click()
    card["Tick"].get_by_role("checkbox").check()
    button(card["Exam"], "Yes, mark it").click()
    card["Exam"].get_by_text("Worked solution").first.click()
    notebook.evaluate(
        "[practice.next() or practice.answer(practice.question.solution) for _ in 'abc']"
    )
    for name, look in [("Game", "starred"), ("Practice", "starred"), ("Space", "won")]:
        expect(card[name]).to_contain_class(f"lo-{look}")


def test_every_widget_passes_axe_in_each_state_and_theme(notebook, page, axe):
    def expect_accessible():
        for theme, width in [("dark", 390), ("light", 1280)]:
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size({"width": width, "height": 1100})
            is_light = str(theme == "light").lower()
            expect(page.locator("body")).to_have_attribute("data-jp-theme-light", is_light)
            expect(page.locator("#jupyterlab-splash")).to_have_count(0)
            assert axe(page, CARDS) == []
            assert cards.evaluate_all(SMALL_CONTROLS) == []
            assert cards.evaluate_all(TOO_WIDE) == []

    notebook.run(0)
    cards = page.locator(CARDS)
    expect(cards).to_have_count(len(CALLS))
    expect(page.locator(".lo-widget:not(:has(.lo-sentence))")).to_have_count(0)
    card = dict(zip(CALLS, cards.all(), strict=True))
    expect_accessible()
    start_work(card)
    expect_accessible()
    finish_work(card, notebook)
    expect_accessible()
