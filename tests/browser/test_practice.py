"""Practice and homework, as a student does them."""

import csv
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import lightsout as lo
from lightsout.cli import main
from lightsout.teaching.homework.assignments import assign

from .edition import Lesson, download_work
from .jupyterlab import button, expect_marked, square, wait_until


def test_practice_by_keyboard_alone_wins_the_star(scratch):
    view, keys = scratch.run(1, "p = lo.practice('inverse'); p"), scratch.page.keyboard
    box, tally = view.get_by_label("Your answer"), view.locator(".lo-tally")
    feedback, cells = view.locator(".lo-feedback"), scratch.cells.count()
    for text, words in [
        ("x dd", "Not the right kind"),
        ("1 0 0; 0 1 0; 0 0 1", "the identity has"),
    ]:
        box.fill("")
        keys.type(text)
        keys.press("Enter")
        expect(feedback).to_contain_text(words)
    keys.press("Tab")
    keys.press("Tab")
    for count in (1, 2):
        keys.press("Enter")
        expect(view.locator(".lo-steps li")).to_have_count(count)
    keys.press("Tab")
    for streak in ["1 of 3", "2 of 3", "Mastered"]:
        keys.press("Enter")
        expect(box).to_be_focused()
        expect(feedback).to_be_empty()
        solution = scratch.evaluate("p.question.solution")
        box.focus()
        keys.insert_text(solution)
        keys.press("Enter")
        expect(tally).to_contain_text(streak)
        expect(button(view, "Next question")).to_be_focused()
    assert scratch.evaluate("lo.progress().mastered") == "{'inverse'}"
    assert scratch.cells.count() == cells


def test_practice_shows_what_it_reads_while_an_answer_is_typed(scratch):
    view = scratch.run(1, "p = lo.practice('product'); p")
    box, reading = view.get_by_label("Your answer"), view.locator(".lo-reading")
    box.fill("1/2 [2 4; 6 <b>")
    expect(reading).to_contain_text("“[” is never closed")
    box.fill("1/2 [200 4; 6 1]^T")
    heard = "2 by 2 matrix. Row 1: 100, 3. Row 2: 2, 1 over 2"
    expect(reading.get_by_role("img")).to_have_accessible_name(heard)
    assert scratch.evaluate("p._counts")
    box.press("Enter")
    expect(view.locator(".lo-feedback").get_by_role("img")).to_have_accessible_name(heard)
    expect(reading).to_be_empty()


def test_practice_by_touch(scratch):
    view = scratch.run(1, "p = lo.practice(['span', 'chase', 'presses', 'graph']); p")
    for skill, mark in [("chase", "press"), ("presses", "lit"), ("graph", "press")]:
        task = view.locator(".lo-task").inner_text()
        view.get_by_label("Skill").select_option(skill)
        expect(view.locator(".lo-task")).not_to_have_text(task)
        names = scratch.evaluate("p.question.solution").split()
        for name in [names[0], names[0], *reversed(names)]:
            square(view, name).tap()
        expect_marked(view, mark, " ".join(names))
        button(view, "Check").tap()
        expect(view.locator(".lo-feedback")).to_contain_text("Right.")


@pytest.mark.long
def test_homework_done_in_the_browser_is_downloaded_and_marked(page, hosted, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    skills, proof = "chase,independence,parametric,determinant", "Prove that 1 + 1 = 0."
    options = ["--title", "Week 3", "--skills", skills, "--proof", proof]
    assert main(["homework", *options, "--out", "week3.ipynb"]) == 0
    questions = [assign("Week 3", skills).question("s0042", n) for n in (1, 2, 3)]

    page.set_viewport_size({"width": 1280, "height": 4000})
    page.goto(hosted.url("run/tree/index.html"))
    expect(page.locator(".jp-DirListing-item").first).to_be_visible()
    with page.expect_file_chooser() as chooser:
        page.get_by_title("Upload Files").first.click()
    chooser.value.set_files("week3.ipynb")
    expect(page.locator(".jp-DirListing-item", has_text="week3.ipynb")).to_be_visible()
    lesson = Lesson.open(page, hosted, "week3.ipynb")

    def type_into(index, text):
        lesson.cells.nth(index).locator(".cm-content").click()
        page.keyboard.press("ControlOrMeta+End")
        page.keyboard.type(text)
        return lesson.run(index)

    expect(type_into(1, "S0042")).to_contain_text("those of S0042")
    answers = [questions[0].solution, questions[1].solution, "(0, 0, 0) + t(1, 1, 1)"]
    for number, (question, answer) in enumerate(zip(questions, answers, strict=True), 1):
        expect(lesson.run(2 * number)).to_contain_text(question.task)
        expect(type_into(2 * number + 1, answer)).to_contain_text("Readable")
    expect(type_into(11, "Two flips undo each other.")).to_contain_text("Written")
    wait_until(lambda: "Written" in json.dumps(lesson.stored()["cells"]), "it is saved")

    lesson = Lesson.open(page, hosted, "week3.ipynb")
    expect(lesson.run(12)).to_contain_text(re.compile("3: . Readable.*4: . Blank.*5: . Written"))
    with page.expect_download() as download:
        button(page, "Download to hand in").tap()
    download.value.save_as("notebook/week3.ipynb")
    Path("backup").mkdir()
    Path("backup/work.zip").write_bytes(download_work(page))

    Path("class.csv").write_text("Name,Student ID\nAda Byron,s0042\nBo Lund,s0043\n")
    for source in ["notebook", "backup"]:
        out = Path(f"{source}-marks")
        assert (
            main(["mark", "week3.ipynb", source, "--roster", "class.csv", "--out", str(out)]) == 0
        )
        rows = csv.DictReader((out / "gradebook.csv").read_text().splitlines())
        assert [row["Week 3"] for row in rows] == ["2"]
        assert "Two flips undo each other." in (out / "proofs.html").read_text("utf-8")


def test_a_students_kernel_deals_what_the_marker_does(scratch):
    dealt = (
        "[(q.prompt, q.solution, bool(q.check(q.solution)), len(q.steps())) for q in "
        "[lo.exercises.deal(skill, seed=n) for skill in lo.exercises.SKILLS for n in range(5)]]"
    )
    checksum = f"__import__('zlib').crc32(repr({dealt}).encode())"
    assert scratch.evaluate(checksum) == str(eval(checksum, {"lo": lo}))
