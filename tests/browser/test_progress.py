"""A learner does the exercises with keys and clicks, leaves, and comes back."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from lightsout.classroom.lab import SETTINGS
from lightsout.classroom.lessons import lessons
from lightsout.course.catalogue import installed_course
from lightsout.storage import record

from ..cli.test_lab import edit, hand_out
from ..course.lessons import EXERCISES
from ..storage.test_record import SAMPLE
from .edition import restore_work
from .jupyterlab import Notebook, button, click, expect_marked, in_header, marked, serve, wait_until
from .visits import TALL, cell, run, save

pytestmark = pytest.mark.long
LIGHTS = len(installed_course().exercises)
BY_TABLE = "A2 B2 E2 A3 B3 D3 E3 B4 C1 B2 C2 D2 A3 E3 A4 C4 E4 C5"


def test_a_won_game_and_a_proof_outlast_shift_enter_run_all_and_a_night(page, open_lesson):
    lesson = open_lesson("02_chasing.ipynb")
    prediction = cell(lesson, "for n in [4, 5, 6, 7]")
    expect(prediction).to_be_visible()
    expect(prediction).not_to_contain_text("7×7: 127 lines")
    lesson.run(0)
    game = run(lesson, "by_table = ").locator(".lo-game")
    expect(button(game, "Edit")).to_have_count(0)
    click(game, BY_TABLE)
    page.keyboard.press("Shift+Enter")
    page.keyboard.press("Shift+Enter")
    check = cell(lesson, 'lo.check("win_by_table"')
    expect(check).to_contain_text("Right.")
    expect(game).to_contain_text("Solved in 18 presses")

    cell(lesson, "My proof:").locator(".cm-content").click()
    page.keyboard.type("a box, added and made bad by shortcuts")
    expect(cell(lesson, "My proof:")).to_contain_text("a box, added and made bad by shortcuts")
    run(lesson, "Tick(").get_by_role("checkbox").check()
    lesson.run_all()
    expect(check).to_contain_text("Right.")
    expect(prediction).to_contain_text("7×7: 127 lines")
    expect(cell(lesson, "lo.progress()")).to_contain_text(f"2 of {LIGHTS} lights are out.")
    button(game, "Undo").click()
    expect(game.locator(".lo-counter")).to_have_text("17 presses")
    # Not in the last cell, whose output the map would replace.
    expect(lesson.run(lesson.cells.count() - 2, "print(len(by_table.moves))")).to_have_text("17")
    save(lesson, "17 presses so far")

    lesson = open_lesson("02_chasing.ipynb")
    expect(cell(lesson, "by_table = ").get_by_role("img")).to_have_count(1)
    expect(cell(lesson, "by_table = ")).to_contain_text("17 presses so far")
    expect(cell(lesson, "My proof:")).to_contain_text("made bad by shortcuts")
    expect(cell(lesson, "Tick(")).to_contain_text("☑")
    expect(prediction).to_contain_text("7×7: 127 lines")
    lesson.run(0)
    expect(run(lesson, "Tick(").get_by_role("checkbox")).to_be_checked()
    game = run(lesson, "by_table = ").locator(".lo-game")
    expect_marked(game, "lit", "C4 B5 C5 D5")
    button(game, "Restart").click()
    page.keyboard.press("Shift+Enter")
    page.keyboard.press("Shift+Enter")
    expect(check).to_contain_text("Not tried yet.")


def test_two_open_lessons_share_a_map_which_a_backup_adds_to(page, open_lesson):
    fourth = open_lesson("04_elimination.ipynb")
    fourth.run(0)
    stepper = run(fourth, "by_hand = ")
    first = open_lesson("01_rules.ipynb", page.context.new_page())
    first.run(0)
    click(run(first, "uphill = "), "B2 A3 B3 C3")
    expect(run(first, 'lo.check("win_uphill"')).to_contain_text("Right.")

    page.bring_to_front()
    button(stepper, "Add").click()
    expect(stepper.get_by_role("status")).to_contain_text("Added row 1 to row 2.")
    expect(run(fourth, "by_hand = ").get_by_role("status")).to_contain_text("Added row 1 to row 2.")
    button(stepper, "Restart").click()
    expect(run(fourth, "by_hand = ").get_by_role("status")).to_contain_text("Add or swap rows")
    expect(run(fourth, "lo.progress()").get_by_title("1.6, done")).to_be_visible()

    dialog = restore_work(page, SAMPLE.replace("1798", "1698").encode(), record.NAME)
    expect(dialog).to_contain_text(f"Brought back {record.NAME}")
    button(dialog, "Ok").click()
    fourth.evaluate("lo.check('squares_to_adjust', lo.nullity(lo.grid(11))).status")
    course_map = run(fourth, "lo.progress()")
    expect(course_map).to_contain_text(f"4 of {LIGHTS} lights are out.")
    course_map.get_by_role("link", name="Carry on with exercise 7.2").click()
    expect(page.get_by_role("heading", name="7. Board size")).to_be_visible()


def test_the_keys_that_lesson_0_names_reach_the_board(page, open_lesson):
    lesson = open_lesson("00_start_here.ipynb")
    lesson.run(0)
    lesson.cells.nth(1).locator(".cm-content").click()
    page.keyboard.press("Shift+Enter")
    game = lesson.cells.nth(1).locator(".lo-game")
    expect(button(game, "Edit")).to_be_visible()
    for _ in range(10):
        if game.locator(".lo-square:focus").count():
            break
        page.keyboard.press("Shift+Tab")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert marked(game, "lit") == "B1 A2 B2 C3"


def test_on_a_phone_the_lesson_has_the_width_and_runs_by_touch(page, open_lesson):
    lesson = open_lesson("00_start_here.ipynb", size={"width": 390, "height": 800})
    wait_until(lambda: lesson.panel.bounding_box()["width"] > 300, "the lesson has room")
    for index, source in enumerate(
        ["import lightsout as lo", "lo.widgets.EliminationStepper('X../.../...')"]
    ):
        lesson.cells.nth(index).locator(".cm-content").tap()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(source)
        in_header(page, "Run").tap()
    matrix = lesson.cells.nth(1).get_by_role("img", name="matrix")
    sign = lesson.cells.nth(1).get_by_text("Scroll sideways")
    expect(matrix).to_be_visible()
    box, output = matrix.bounding_box(), lesson.cells.nth(1).bounding_box()
    assert box["x"] + box["width"] <= output["x"] + output["width"]
    expect(sign).to_be_hidden()
    for source in ["lo.widgets.EliminationStepper([[0] * 5] * 5)", "lo.play([[1] * 30])"]:
        lesson.run(1, source)
        expect(sign).to_be_visible()


def test_the_lab_reopens_an_older_folder_where_they_stopped_and_offers_news(page, tmp_path):
    (folder := tmp_path / "lessons").mkdir()
    hand_out(folder, name := "03_matrix.ipynb", "An older opening.", stamp=False)
    edit(folder / name)
    with serve(tmp_path) as server:
        page.goto(server.url())
        lesson = Notebook(page, folder / name)
        expect(lesson.panel).to_contain_text("An older opening.")
        button(page, "Switch to the new version").click()
        expect(page.get_by_text("Your answers are in 03_matrix (my earlier work)")).to_be_visible()
        expect(lesson.panel).not_to_contain_text("An older opening.")
    assert "# mine" in (folder / "03_matrix (my earlier work).ipynb").read_text("utf-8")
    assert (folder / record.NAME).exists()


def test_on_a_hub_a_lesson_from_git_hides_its_predictions_and_keeps_a_record(page, tmp_path):
    (folder := tmp_path / "learner").mkdir()
    shutil.copy(lessons()[2], folder)
    name = lessons()[2].name
    shutil.copytree(SETTINGS, tmp_path / "JUPYTER_CONFIG_DIR")
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}"]
    page.set_viewport_size(TALL)
    with serve(tmp_path, command, folder) as server:
        lesson = Notebook.open(page, server, name)
        prediction = cell(lesson, "for n in [4, 5, 6, 7]")
        expect(prediction.locator(".jp-InputPrompt")).to_have_text("[ ]:")
        expect(prediction).not_to_contain_text("127 lines")
        lesson.run_all()
        lesson.save_and_close()
        assert record.read(folder)[-1].what == "wrong"  # the code that is there to be mended
        Notebook.open(page, server, name).run(0)
        expect(prediction).to_contain_text("127 lines")


def test_the_learners_own_solver_clears_the_board_and_ours_stays_folded(page, open_lesson):
    lesson = open_lesson("04_elimination.ipynb")
    for name in ("find_pivot", "clear_column", "read_solution"):
        exercise = EXERCISES[name]
        cell(lesson, f"def {exercise.variable}(").locator(".cm-content").first.click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(exercise.solution)
    lesson.run_all()
    result = cell(lesson, "Finish exercises").get_by_role("img", name="result")
    expect(result).to_have_accessible_name("result. 5 by 5 board. None lit")
    ours = lesson.panel.get_by_role("button", name="Show the code of ", expanded=False)
    expect(ours).to_contain_text(["find_pivot and clear_column", "solve"])
