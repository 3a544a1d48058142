"""A learner's work in the browser edition: after a reload, a closed browser and a new site."""

import io
import json
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

from lightsout.classroom.lessons import learner_copy, lessons
from lightsout.storage import record

from ..course.lessons import EXERCISES
from .edition import Lesson, download_work, launch
from .jupyterlab import button, click, marked, more, wait_until
from .visits import cell

pytestmark = pytest.mark.long
FIRST = lessons()[0].name
EXERCISE = EXERCISES["two_presses"]
ANSWER = f'{EXERCISE.solution}lo.check("two_presses", my_presses)  # mine'


class Unstarted(Lesson):
    """A lesson that is read or typed in at once, without waiting for Python."""

    def wait_for_idle(self):
        expect(self.page.locator(".jp-CodeCell .cm-content").first).to_be_visible()


def answer(lesson):
    lesson.run(0)
    expect(lesson.run(EXERCISE.index, ANSWER)).to_contain_text("Right")
    wait_until(
        lambda: "# mine" in (text := json.dumps(lesson.stored())) and "Right." in text,
        "it is saved",
    )


def expect_answer(lesson):
    cell = lesson.cells.nth(EXERCISE.index)
    cell.scroll_into_view_if_needed()
    expect(cell).to_contain_text("# mine")
    expect(cell.locator(".jp-OutputArea")).to_contain_text("Right")


def is_all_run(notebook):
    return notebook and all(cell.get("execution_count", True) for cell in notebook["cells"])


def republish(hosted, tmp_path):
    notebook = nbformat.read(lessons()[0], 4)
    notebook.cells[0].source += "\n\nA new sentence."
    nbformat.write(notebook, tmp_path / FIRST)
    hosted.publish(FIRST, learner_copy(tmp_path / FIRST))


def test_a_learner_starts_plays_answers_and_finds_it_all_again(browser, hosted, tmp_path):
    with launch(browser.browser_type, tmp_path / "profile") as first_visit:
        (page := first_visit.new_page()).goto(hosted.url())
        page.get_by_role("link", name="Start the course").click()
        lesson = Lesson(page, lessons()[0])
        lesson.run(0)
        game = lesson.run(1).locator(".lo-game")
        expect(button(game, "Edit")).to_be_visible()
        button(game, "Solution").click()
        click(game, marked(game, "press"))
        expect(lesson.run(2)).to_contain_text("Your moves: B1 B2 C3")
        answer(lesson)

        more(page, "Lessons").click()
        expect(page.locator("#score")).to_contain_text("1 of ")
        expect(page.get_by_role("link", name="Exercise 0.1, done")).to_be_visible()
        page.get_by_role("link", name="Carry on with exercise 0.2").click()
        lesson = Lesson(page, lessons()[0])
        exercise = cell(lesson, "def count_lit")
        expect(exercise.locator(".cm-content")).to_be_focused()
        expect(exercise).to_be_in_viewport()
        page.keyboard.type("lights.sum()")
        page.keyboard.press("Shift+Enter")
        expect(exercise).to_contain_text("Right.")
        expect_answer(lesson)
        expect(lesson.panel).not_to_contain_text("model not found")
        expect(page.locator(".lo-notice")).to_have_count(0)

    republish(hosted, tmp_path)
    with launch(browser.browser_type, tmp_path / "profile") as next_day:
        (page := next_day.new_page()).goto(hosted.url())
        expect(page.get_by_role("link", name="Carry on with 1. The rules")).to_be_visible()
        expect_answer(lesson := Unstarted.open(page, hosted, FIRST))
        expect(page.locator(".lo-notice")).to_contain_text("This lesson has a newer version")
        button(page, "Switch to the new version").click()
        expect(lesson.panel).to_contain_text("A new sentence.")
        assert "# mine" not in json.dumps(lesson.stored())
        more(page, "Lessons").click()
        page.get_by_role("link", name="00_start_here (my earlier work)").click()
        expect_answer(Unstarted(page, lessons()[0]))


def test_work_is_kept_on_a_school_server_with_no_https(page, hosted):
    page.goto(hosted.url(f"run/notebooks/?path={FIRST}").replace("127.0.0.1", "school.test"))
    assert not page.evaluate("isSecureContext")
    answer(Lesson(page, lessons()[0]))
    page.reload()
    expect_answer(Unstarted(page, lessons()[0]))
    assert b"00_start_here.ipynb" in download_work(page)


def test_a_lesson_that_was_only_run_is_brought_up_to_date(page, hosted, tmp_path):
    lesson = Lesson.open(page, hosted, FIRST)
    lesson.run_all()
    wait_until(lambda: is_all_run(lesson.stored()), "the whole run is saved")
    republish(hosted, tmp_path)
    lesson = Unstarted.open(page, hosted, FIRST)
    expect(lesson.panel).to_contain_text("A new sentence.")
    expect(page.locator(".lo-notice")).to_have_count(0)


def test_with_the_storage_full_the_learner_is_told_and_can_still_download(page, hosted):
    lesson = Lesson.open(page, hosted, FIRST)
    page.evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
            throw new DOMException("Full", "QuotaExceededError");
        }; }"""
    )
    expect(lesson.run(EXERCISE.index, ANSWER)).to_contain_text("Right")
    expect(page.locator(".lo-notice")).to_contain_text("not saved")
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    backup = ZipFile(io.BytesIO(download_work(page)))
    assert b"# mine" in backup.read(FIRST) and b"two_presses" in backup.read(record.NAME)
    with page.expect_download() as download:
        lesson.menu("File", "Download")
    assert "# mine" in download.value.path().read_text("utf-8")


def test_the_second_lesson_ever_opened_keeps_a_record(page, hosted):
    Lesson.open(page, hosted, "08_hardest_boards.ipynb")
    page.add_init_script(
        """const { register } = ServiceWorkerContainer.prototype;
        ServiceWorkerContainer.prototype.register = function (...given) {
            const slowly = new Promise((ok) => setTimeout(ok, 5000));
            return slowly.then(() => register.apply(this, given));
        };"""
    )
    answer(lesson := Lesson.open(page, hosted, FIRST))
    assert len(page.workers) == 1
    assert "two_presses" in (lesson.stored(record.NAME) or "")


def test_a_saved_printout_has_no_stray_commas(page, hosted):
    lesson = Unstarted.open(page, hosted, "05_quiet_patterns.ipynb")
    table = cell(lesson, "both work:").locator(".jp-OutputArea")
    expect(table).to_contain_text("11100")
    assert "," not in table.inner_text()

    lesson = Unstarted.open(page, hosted, "01_rules.ipynb")
    array = cell(lesson, "pattern(2, 1, (3, 3))").locator(".jp-OutputArea-output").first
    expect(array).to_contain_text("array([[")
    assert "\n," not in array.inner_text() and "\n" in array.inner_text()


def test_a_download_in_the_middle_of_a_save_is_no_conflict(page, hosted):
    lesson = Unstarted.open(page, hosted, FIRST)
    more(page, "Download my work").evaluate(
        """(download) => {
            const put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function (file, name) {
                if (JSON.stringify(file).includes("§")) {
                    IDBObjectStore.prototype.put = put;
                    download.click();
                }
                return put.call(this, file, name);
            };
        }"""
    )
    lesson.cells.first.locator(".cm-content").click()
    with page.expect_download() as download:
        page.keyboard.insert_text("# §")
    with ZipFile(download.value.path()) as archive:
        assert "# §" in archive.read(FIRST).decode()
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_a_reading_page_leads_to_its_exercise_and_on_to_the_next_lesson(page, hosted):
    page.goto(hosted.url("notebooks/00_start_here.html"))
    page.locator(".way-on", has_text="your answer checked").first.get_by_role("link").click()
    lesson = Lesson(page, lessons()[0])
    expect(lesson.cells.nth(EXERCISE.index)).to_be_in_viewport()
    expect(lesson.run(EXERCISE.index, ANSWER)).to_contain_text("Right")
    page.locator(".jp-MarkdownCell").last.scroll_into_view_if_needed()
    page.locator(".jp-MarkdownCell").last.get_by_role("link", name="1. The rules").last.click()
    expect(page.get_by_role("heading", name="1. The rules")).to_be_visible()
    assert len(page.context.pages) == 1
    expect_answer(Unstarted.open(page, hosted, FIRST))
