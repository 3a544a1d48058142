import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from .edition import NO_OTHER_HOSTS, Lesson, build_site, host
from .jupyterlab import Notebook, find_chromium, serve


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
    """The folder that `make site` builds."""
    if not shutil.which("npm"):
        pytest.skip("The site's tests need npm: install Node.js.")
    nowhere = os.environ | {"GITHUB_REPOSITORY": ""}
    built = build_site(folder := tmp_path_factory.mktemp("site"), env=nowhere)
    assert built.returncode == 0, built.stderr
    return folder


@pytest.fixture
def hosted(site):
    with host(site) as running:
        yield running


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 1100}, has_touch=True)
    yield context.new_page()
    context.close()


@pytest.fixture(scope="module", params=["lab", pytest.param("edition", marks=pytest.mark.long)])
def scratch(request, browser):
    """A notebook with `lo` imported, a cell (1) for a widget and a last cell for questions."""
    context = browser.new_context(viewport={"width": 1280, "height": 1400}, has_touch=True)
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
