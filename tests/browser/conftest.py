import os
import shutil
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import sync_playwright

from .accessibility import fetch_axe, violations
from .edition import NO_OTHER_HOSTS, Lesson, build_site, host
from .jupyterlab import Notebook, find_chromium, serve
from .visits import TALL
from .windows import new_window


@pytest.fixture(scope="package")
def browser():
    if not (chromium := find_chromium()):
        pytest.skip("Browser tests need Chromium: install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=[*NO_OTHER_HOSTS, "--disable-gpu"]
        )


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture(scope="package")
def site(browser, tmp_path_factory):
    """The folder that `make site` builds, or the one that an earlier run left in TEST_SITE."""
    if not shutil.which("npm"):
        pytest.skip("The site's tests need npm: install Node.js.")
    folder = Path(os.environ.get("TEST_SITE") or tmp_path_factory.getbasetemp() / "site").resolve()
    if not folder.exists():
        # Built aside and then renamed, so that no other worker takes half a site for a whole one.
        with TemporaryDirectory(dir=folder.parent) as aside:
            built = build_site(Path(aside, "site"), env=os.environ | {"GITHUB_REPOSITORY": ""})
            assert built.returncode == 0, built.stderr
            with suppress(OSError):  # another worker was first
                Path(aside, "site").rename(folder)
    assert (folder / "run").is_dir(), f"{folder} holds no site: name a folder that does not exist."
    return folder


@pytest.fixture(scope="package")
def axe(tmp_path_factory):
    """`axe(page, selector)` lists what axe-core finds against WCAG 2.1 AA within `selector`."""
    if not shutil.which("npm"):
        pytest.skip("The tests of accessibility need npm: install Node.js.")
    return partial(violations, fetch_axe(tmp_path_factory.mktemp("axe")))


@pytest.fixture
def hosted(site):
    with host(site) as running:
        yield running


@pytest.fixture
def page(browser):
    context = new_window(browser)
    yield context.new_page()
    context.close()


@pytest.fixture(scope="package", params=["lab", pytest.param("edition", marks=pytest.mark.long)])
def scratch(request, browser):
    """A notebook with `lo` imported, a cell (1) for a widget and a last cell for questions."""
    context = new_window(browser, height=1400)
    page, cells = context.new_page(), ["import lightsout as lo", "", ""]
    if request.param == "lab":
        notebook = Notebook.new(page, request.getfixturevalue("server"), *cells)
        notebook.run(0)
        yield notebook
        notebook.save_and_close()
    else:
        with host(request.getfixturevalue("site")) as hosted:
            notebook = Lesson.new(page, hosted, *cells)
            notebook.run(0)
            yield notebook
    context.close()


@pytest.fixture(params=["lab", "edition"])
def open_lesson(request, page, tmp_path):
    """Opens a lesson in a new learner's folder. A second page is another tab."""
    with ExitStack() as stack:
        if request.param == "lab":
            kind, server = Notebook, stack.enter_context(serve(tmp_path))
        else:
            kind, server = Lesson, stack.enter_context(host(request.getfixturevalue("site")))

        def open_it(name, page=page, size=TALL):
            # It grows afterwards, since the animation of loading is slow to draw in a tall window.
            page.set_viewport_size(size | {"height": min(size["height"], 1100)})
            lesson = kind.open(page, server, name)
            page.set_viewport_size(size)
            return lesson

        yield open_it
