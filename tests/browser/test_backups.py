"""Download my work and Restore my work, with a server and in the browser edition."""

import io
import json
from contextlib import ExitStack
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

from lightsout.classroom.lessons import learner_copy, lessons

from .edition import Lesson, download_work, host, restore_work, zipped
from .jupyterlab import Notebook, more, serve

pytestmark = pytest.mark.long
FIRST = lessons()[0].name
FORMAT_1 = Path(__file__).with_name("backup_format_1.zip")


@pytest.fixture(scope="module")
def places(browser, site, tmp_path_factory):
    with ExitStack() as stack:
        server = stack.enter_context(serve(tmp_path_factory.mktemp("lab")))
        hosted = stack.enter_context(host(site))
        context = stack.enter_context(browser.new_context(viewport={"width": 1280, "height": 1100}))
        yield {
            "lab": Notebook.open(context.new_page(), server, FIRST),
            "edition": Lesson.open(context.new_page(), hosted, FIRST),
        }


@pytest.fixture(params=["lab", "edition"])
def place(places, request):
    places[request.param].page.bring_to_front()
    return places[request.param]


def work(place):
    with ZipFile(io.BytesIO(download_work(place.page))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def typed(content):
    return nbformat.reads(content.decode(), 4).cells[0].source


def notebook(source):
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])


def choose(dialog, words, label="OK"):
    expect(dialog).to_contain_text(words)
    dialog.get_by_role("button", name=label).click()
    expect(dialog.filter(has_text=words)).to_have_count(0)


def test_work_goes_from_the_website_to_a_laptop_and_back(places):
    for here, there in [("edition", "lab"), ("lab", "edition")]:
        places[here].page.bring_to_front()
        places[here].run(0, f"'typed in the {here}, über'")
        backup = download_work(places[here].page)
        with ZipFile(io.BytesIO(backup)) as archive:
            assert {lesson.name for lesson in lessons()} < set(archive.namelist())
            nbformat.validate(nbformat.reads(archive.read(FIRST).decode(), 4))

        places[there].page.bring_to_front()
        dialog = restore_work(places[there].page, backup)
        if there == "edition":  # which has work of its own by now
            choose(dialog, f"other work in {FIRST}", "Replace")
        choose(dialog, f"Brought back {FIRST}.")
        expect(places[there].cells.first).to_contain_text(f"typed in the {here}, über")
        choose(restore_work(places[there].page, backup), "Nothing to restore")


def test_different_work_is_replaced_only_when_asked(place):
    mine, theirs = (zipped({"notes.ipynb": notebook(text)}) for text in ("mine", "theirs"))
    choose(restore_work(place.page, mine), "Brought back notes.ipynb")
    choose(restore_work(place.page, theirs), "other work in notes.ipynb", "Cancel")
    assert typed(work(place)["notes.ipynb"]) == "mine"

    choose(dialog := restore_work(place.page, theirs), "other work", "Keep both")
    choose(dialog, "Brought back notes (restored).ipynb")
    files = work(place)
    assert [typed(files[f"notes{end}.ipynb"]) for end in ("", " (restored)")] == ["mine", "theirs"]

    choose(dialog := restore_work(place.page, theirs), "other work", "Replace")
    choose(dialog, "Brought back notes.ipynb")
    assert typed(work(place)["notes.ipynb"]) == "theirs"


def test_an_untouched_lesson_makes_way_for_work_and_never_replaces_it(place):
    name, fresh = lessons()[3].name, learner_copy(lessons()[3])
    edited = json.loads(fresh)
    edited["cells"][0]["source"] = "Mine"
    choose(restore_work(place.page, json.dumps(edited).encode(), name), f"Brought back {name}")
    choose(restore_work(place.page, fresh, name), "Nothing to restore")
    assert typed(work(place)[name]) == "Mine"


def test_a_backup_of_format_1_opens_whole(place):
    choose(restore_work(place.page, FORMAT_1.read_bytes()), "Your work is back")
    files = work(place)
    assert typed(files["week 1/étude.ipynb"]) == 'my_presses = "A1 D4"  # ×'
    assert files["mine.py"] == "name = 'Zoë'\r\n".encode()
    assert files["bytes.bin"] == bytes(range(256))
    choose(restore_work(place.page, FORMAT_1.read_bytes()), "Nothing to restore")


@pytest.mark.parametrize("form", ["folder", "backslashes", "mark", "clutter"])
def test_a_backup_that_was_unpacked_and_zipped_again(place, form):
    content = json.dumps(notebook(form), indent=1).replace("\n", "\r\n")
    files = {
        "folder": {"work/": "", "work/folder.ipynb": content},
        "backslashes": {"work\\backslashes.ipynb": content},
        "mark": {"mark.ipynb": "\ufeff" + content},
        "clutter": {
            "a/clutter.ipynb": content,
            "__MACOSX/a/._clutter.ipynb": "x",
            "a/.DS_Store": "x",
        },
    }[form]
    choose(restore_work(place.page, zipped(files), "WORK (1).ZIP"), f"Brought back {form}.ipynb.")
    assert typed(work(place)[f"{form}.ipynb"]) == form


def test_a_damaged_notebook_is_named_and_the_rest_come_back(place):
    before = work(place)[FIRST]
    backup = zipped({FIRST: before[:5000], "<b>whole.ipynb": notebook("whole")})
    choose(restore_work(place.page, backup), f"Brought back <b>whole.ipynb. Left out {FIRST}")
    assert work(place)[FIRST] == before


def test_a_bad_zip_gets_one_sentence_and_changes_nothing(place):
    good, before = {"new.ipynb": notebook("new")}, work(place)
    for content, words in [
        (zipped(good)[:-30], "cut off, damaged or locked"),
        (b"", "cut off, damaged or locked"),
        (zipped({"photo.jpg": "x"}), "no whole notebook"),
        (zipped(good | {"../out.ipynb": notebook("out")}), "outside the course's folder"),
        (zipped(good | {"lightsout-backup.json": {"format": 2}}), "newer version of the course"),
        (zipped(good | {"zeros": bytes(50_000_001)}), "over 50 MB or 1000 files"),
        (zipped(good | dict.fromkeys(map(str, range(1000)), "")), "over 50 MB or 1000 files"),
    ]:
        choose(restore_work(place.page, content), words)
    assert work(place) == before


def test_a_browser_that_cannot_zip_does_not_blame_the_zip(places):
    (page := places["lab"].page).bring_to_front()
    page.evaluate("window.kept = CompressionStream; window.CompressionStream = undefined")
    try:
        choose(restore_work(page, FORMAT_1.read_bytes()), "This browser is too old")
        more(page, "Download my work").click()
        choose(page.locator(".jp-Dialog"), "This browser is too old")
    finally:
        page.evaluate("() => { window.CompressionStream = kept; }")
