"""What shortens the wait in the browser edition, each of which could fail with nothing to see."""

import json

import pytest
from playwright.sync_api import expect

from lightsout.classroom.lessons import lessons
from tools.browser_edition.loading import UNUSED_PLUGINS

from .edition import Lesson
from .test_edition import LOCK

pytestmark = pytest.mark.long
# Libraries that are linked only now, the files beside a module, and what Python knows of itself.
PYTHON = """\
import gc, importlib.metadata, sys, numpy as np, pyodide_js, lightsout as lo
print(np.random.default_rng(1).integers(1), np.fft.fft([1, 1]).real, np.linalg.det(np.eye(2)))
print(gc.isenabled(), importlib.metadata.version("numpy") == np.__version__)
print(hasattr(pyodide_js.loadedPackages, "numpy"), "prompt_toolkit" in sys.modules)
print(lo.nullity(lo.grid(5)))"""
PRINTED = "0 [2. 0.] 1.0 True True True False 2"


def test_a_lesson_fetches_no_more_than_it_needs_and_a_second_keeps_the_service_worker(page, hosted):
    replies, remarks = [], []
    page.context.on("response", lambda reply: replies.append(reply))
    page.on("console", lambda message: remarks.append(message.text))
    Lesson.open(page, hosted, lessons()[0].name).run(0)
    assert [path.name for path in hosted.sent if path.suffix == ".whl"] == []
    assert [path for path in hosted.sent if path.suffix == ".bin"]
    assert not [each.url for each in replies if each.from_service_worker and ".js" in each.url]

    # Once it is saved, its pictures come with their scripts, which are full of dollar signs.
    remarks.clear()
    expect(Lesson.open(page, hosted, lessons()[0].name).run(1)).to_contain_text("New board")
    expect(page.locator("style#MJX-CHTML-styles")).to_have_count(0)
    lesson = Lesson.open(page, hosted, lessons()[3].name)
    expect(page.locator("mjx-container").first).to_be_visible()
    expect(page.locator("style#MJX-CHTML-styles")).to_have_count(1)
    expect(lesson.run(0, PYTHON)).to_have_text(PRINTED)
    assert "JupyterLite ServiceWorker was already registered" in remarks
    assert not [text for text in remarks if "unregistering" in text or "failed to activate" in text]


def test_a_pack_that_is_cut_short_gives_way_to_its_wheel(page, hosted):
    packages = json.loads((hosted.folder / LOCK).read_bytes())["packages"]
    pack = f"run/pyodide/{packages['numpy']['pack']}"
    hosted.replaced[pack] = (hosted.folder / pack).read_bytes()[:100_000]
    expect(Lesson.new(page, hosted, PYTHON).run(0)).to_have_text(PRINTED)
    assert [path.name.split("-")[0] for path in hosted.sent if path.suffix == ".whl"] == ["numpy"]


def test_jupyterlite_still_has_each_plugin_that_is_turned_off(site):
    scripts = "".join(path.read_text("utf-8") for path in site.glob("run/build/*.js"))
    assert [name for name in UNUSED_PLUGINS if f'"{name}' not in scripts] == []
