"""One tab of the browser edition for many notebooks, since it is slower to start than they run."""

import json
import secrets
from copy import deepcopy

import nbformat
from playwright.sync_api import expect

from .edition import Lesson
from .jupyterlab import wait_until
from .visits import prompt

NAME = "shared.ipynb"
FORGET_VARIABLES = """\
import numpy, lightsout.storage.record
lightsout.storage.record.unsaved.clear()
numpy.set_printoptions(precision=8, suppress=False, linewidth=75, threshold=1000, legacy=False)
get_ipython().reset(new_session=False)"""
REPLACE_FILES = """async ([name, text]) => {
    const done = (r) => new Promise((ok) => (r.onsuccess = () => ok(r.result)));
    const base = await done(indexedDB.open("lightsout-notebooks"));
    const files = base.transaction("files", "readwrite").objectStore("files");
    const file = await done(files.get(name));
    files.clear();
    await done(files.put({ ...file, content: JSON.parse(text) }, name));
    base.close();
}"""


class SharedTab:
    """Each notebook starts with none of the variables, files or progress of the one before."""

    def __init__(self, context, hosted):
        self.hosted, self.page, self.lesson = hosted, context.new_page(), None
        self.has_galois = False
        self.requests = []  # the addresses asked for since the latest notebook was opened
        context.on("request", lambda request: self.requests.append(request.url))

    def open(self, notebook):
        notebook, label = deepcopy(notebook), secrets.token_hex(8)
        notebook.cells.insert(0, nbformat.v4.new_raw_cell(label))  # shows when it has arrived
        for cell in notebook.cells:
            if "progress" in cell.metadata.get("tags", []):
                cell.metadata.tags.remove("progress")  # or the map would redraw, and save, any time
        code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
        imports_galois = any("import galois" in source for source in code)
        self.requests.clear()
        if self.lesson is None:
            self.hosted.publish(NAME, nbformat.writes(notebook).encode())
            self.lesson = Lesson.open(self.page, self.hosted, NAME)
        else:
            self._forget_variables()
            # Pyodide fetches galois only for a cell that imports it, so no other may find it there.
            if self.has_galois and not imports_galois:
                self._restart_python()
            wait_until(lambda: self._replace_notebook(notebook, label), "the notebook has arrived")
        self.has_galois = imports_galois
        return self.lesson

    def _forget_variables(self):
        output = self.lesson.run(self.lesson.cells.count() - 1, FORGET_VARIABLES)
        # The cell may also be saved as it is typed, with the number of its last run.
        number = int(prompt(self.lesson.cells.last).inner_text().strip("[]:"))

        def is_saved():
            cells = (self.lesson.stored() or {"cells": []})["cells"]
            runs = [(cell.get("execution_count"), cell["source"]) for cell in cells]
            return (number, FORGET_VARIABLES) in runs

        wait_until(is_saved, "no save is left that could replace the next notebook")
        expect(output).to_have_text("")

    def _restart_python(self):
        self.lesson.menu("Kernel", "Restart Kernel…")
        self.page.locator(".jp-Dialog .jp-mod-accept").click()
        expect(self.page.locator(".lo-bar-status")).to_contain_text("Starting Python")
        self.lesson.wait_for_idle()

    def _replace_notebook(self, notebook, label):
        """Fails if a late save of the one before came between, as it may on a busy machine."""
        arrived = self.lesson.panel.locator(".jp-RawCell", has_text=label)
        confirm = self.page.locator(".jp-Dialog .jp-mod-accept")

        def is_decided():
            if confirm.count():  # it asks only if it has not yet heard that all is saved
                confirm.click()
                return False
            return arrived.count() or label not in json.dumps(self.lesson.stored())

        self.page.evaluate(REPLACE_FILES, [NAME, json.dumps(notebook)])
        self.lesson.menu("File", "Reload Notebook from Disk")
        wait_until(is_decided, "the notebook is reloaded or overwritten")
        return arrived.count()
