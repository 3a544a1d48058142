"""The mock exam, as a learner sits it."""

import re

import pytest
from playwright.sync_api import expect

from .jupyterlab import button
from .visits import LAPTOP

pytestmark = pytest.mark.long


def run_exam(open_lesson):
    lesson = open_lesson("exam.ipynb", size=LAPTOP)
    return lesson.run(1).locator(".lo-exam")


def test_a_paper_survives_a_reload_and_is_marked_with_links(page, open_lesson):
    exam = run_exam(open_lesson)
    exam.get_by_label("Lessons up to").select_option("7. Board size")
    button(exam, "Deal a new paper").dblclick()
    boxes = exam.get_by_placeholder("Your answer")
    expect(boxes).to_have_count(5)
    expect(exam.get_by_label("Your papers").locator("option")).to_have_count(1)
    boxes.nth(3).fill("x dd")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.keyboard.type("1000 2; 3 4")
    expect(exam.locator(".lo-reading").last.get_by_role("img")).to_have_accessible_name(
        "2 by 2 matrix. Row 1: 1000, 2. Row 2: 3, 4"
    )
    expect(exam).not_to_contain_text(re.compile("✓|✗|Worked"))
    tasks = exam.locator(".lo-task").all_inner_texts()

    exam = run_exam(open_lesson)
    expect(exam.get_by_placeholder("Your answer").last).to_have_value("1000 2; 3 4")
    assert exam.locator(".lo-task").all_inner_texts() == tasks
    button(exam, "Hand in").click()
    expect(exam).to_contain_text("No answer: 1, 2, 3. Cannot be read: 4.")
    button(exam, "Yes, mark it").click()
    expect(exam.get_by_text("Your mark is 0 of 17.")).to_be_in_viewport()
    expect(exam.get_by_placeholder("Your answer").last).not_to_be_editable()
    exam.get_by_text("Worked solution").last.click()
    expect(exam.get_by_text("So an answer is").last).to_be_visible()
    exam.get_by_role("link", name="7. Board size: Multiplying matrices").click()
    expect(page.get_by_role("heading", name="Multiplying matrices")).to_be_in_viewport()
