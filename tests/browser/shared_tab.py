"""One tab of the browser edition for many notebooks: its page is slower to start than Python."""

import secrets
from copy import deepcopy

import nbformat
from playwright.sync_api import expect

from .edition import Lesson

NAME = "shared.ipynb"
FORGET_FILES = """async () => {
    const done = (r) => new Promise((ok) => (r.onsuccess = () => ok(r.result)));
    const base = await done(indexedDB.open("lightsout-notebooks"));
    await done(base.transaction("files", "readwrite").objectStore("files").clear());
    base.close();
}"""


class SharedTab:
    """Each notebook gets a new Python, and none of the files or progress of the one before."""

    def __init__(self, context, hosted):
        self.hosted, self.page, self.lesson = hosted, context.new_page(), None
        self.requests = []  # the addresses asked for since the latest notebook was opened
        context.on("request", lambda request: self.requests.append(request.url))

    def open(self, notebook):
        notebook, label = deepcopy(notebook), secrets.token_hex(8)
        notebook.cells.insert(0, nbformat.v4.new_raw_cell(label))  # shows when it has arrived
        self.hosted.publish(NAME, nbformat.writes(notebook).encode())
        self.requests.clear()
        if self.lesson is None:
            self.lesson = Lesson.open(self.page, self.hosted, NAME)
        else:
            self._restart_python()
            self.page.evaluate(FORGET_FILES)  # or the saved copy would hide the published one
            self._reload_notebook(label)
        return self.lesson

    def _restart_python(self):
        self.lesson.menu("Kernel", "Restart Kernel…")
        self.page.locator(".jp-Dialog .jp-mod-accept").click()
        expect(self.page.locator(".lo-bar-status")).to_contain_text("Starting Python")
        self.lesson.wait_for_idle()

    def _reload_notebook(self, label):
        self.lesson.menu("File", "Reload Notebook from Disk")
        arrived = self.lesson.panel.locator(".jp-RawCell", has_text=label)
        confirm = self.page.locator(".jp-Dialog .jp-mod-accept")
        expect(arrived.or_(confirm)).to_be_attached()
        if confirm.count():  # it asks only if the restart's changes are still unsaved
            confirm.click()
        expect(arrived).to_be_attached()
