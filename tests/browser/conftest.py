import pytest
from playwright.sync_api import sync_playwright

from .jupyterlab import Notebook, find_chromium, serve


@pytest.fixture(scope="package")
def browser():
    if not (chromium := find_chromium()):
        pytest.skip("Browser tests need Chromium: install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 1100}, has_touch=True)
    yield context.new_page()
    context.close()


@pytest.fixture(scope="module")
def scratch(browser, server):
    """A notebook with `lo` imported, a cell (1) for a widget and a last cell for questions."""
    context = browser.new_context(viewport={"width": 1280, "height": 1400}, has_touch=True)
    notebook = Notebook.new(context.new_page(), server, "import lightsout as lo", "", "")
    notebook.run(0)
    yield notebook
    notebook.save_and_close()
    context.close()
