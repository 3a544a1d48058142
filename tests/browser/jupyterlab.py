"""A real JupyterLab on this machine, and a way to work in it as a learner does."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import nbformat
from playwright.sync_api import expect

PATIENCE = 90  # seconds; a busy machine is slow to start a kernel
expect.set_options(timeout=PATIENCE * 1000 / 3)
LAB_COMMAND = (sys.executable, "-m", "lightsout", "lab")


def find_chromium():
    names = ["chromium", "chromium-browser", "google-chrome"]
    if chosen := os.environ.get("CHROMIUM"):
        names = [chosen]
    return next(filter(None, map(shutil.which, names)), None)


class Server:
    def __init__(self, process, folder, port, token):
        self.process, self.folder, self.port, self.token = process, folder, port, token

    def url(self, path=""):
        return f"http://127.0.0.1:{self.port}/{path}?token={self.token}"

    def get(self, path):
        with build_opener(ProxyHandler({})).open(self.url(path), timeout=PATIENCE) as reply:
            return reply.read().decode()

    def is_up(self):
        assert self.process.poll() is None, "JupyterLab stopped: see jupyter.log"
        try:
            return bool(self.get("api/status"))
        except URLError:
            return False


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.1)


@contextmanager
def serve(home, command=None, folder=None):
    """`lightsout lab`, or another command, with none of the user's own Jupyter settings."""
    folder = folder or home / "lessons"
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex()
    private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    env = os.environ | {name: str(home / name) for name in private} | {"JUPYTER_TOKEN": token}
    env.pop("LIGHTSOUT_RECORD", None)  # which the tests themselves have turned off
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    command = command or [*LAB_COMMAND, folder, "--"]
    with (home / "jupyter.log").open("w") as log:
        process = subprocess.Popen([*command, *options], env=env, stdout=log, stderr=log)
    try:
        server = Server(process, folder, port, token)
        wait_until(server.is_up, "JupyterLab answers")
        yield server
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:  # Jupyter hangs if it is stopped just as a kernel ends
            process.kill()
            process.wait()


def notebook_of(*sources):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    return notebook


class Notebook:
    """One notebook, open in a browser tab."""

    def __init__(self, page, path):
        self.page, self.path = page, path
        self.wait_for_idle()
        self.panel = page.locator(".jp-NotebookPanel:not(.lm-mod-hidden)")
        self.cells = self.panel.locator(".jp-CodeCell")

    @classmethod
    def open(cls, page, server, name):
        page.goto(server.url(f"lab/workspaces/w{secrets.token_hex(4)}/tree/{name}"))
        return cls(page, server.folder / name)

    @classmethod
    def new(cls, page, server, *sources):
        name = f"scratch_{secrets.token_hex(4)}.ipynb"
        nbformat.write(notebook_of(*sources), server.folder / name)
        return cls.open(page, server, name)

    def wait_for_idle(self):
        # Shift+Enter is dropped until the kernel has connected.
        status = self.page.locator("#jp-main-statusbar")
        expect(status).to_contain_text("| Idle", timeout=PATIENCE * 1000)

    def run(self, index, source=None):
        """Run a code cell, first typing `source` into it if given, and return its output area."""
        cell = self.cells.nth(index)
        prompt = cell.locator(".jp-InputPrompt")
        cell.scroll_into_view_if_needed()
        expect(prompt).to_be_attached()
        if cell.locator(".jp-InputPlaceholder").count():
            cell.locator(".lo-fold").click()
        prompt.evaluate("prompt => prompt.textContent = ''")  # it may get the same number again
        cell.locator(".cm-content").first.click()
        if source is not None:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(source)
        self.page.keyboard.press("Control+Enter")
        expect(prompt).to_have_text(re.compile(r"\[\d+\]"), timeout=PATIENCE * 1000)
        return cell.locator(".jp-OutputArea").first

    def evaluate(self, expression):
        """What Python prints for `expression`, using the last cell."""
        end = secrets.token_hex(4)  # output can arrive after the prompt says that the cell is done
        output = self.run(self.cells.count() - 1, f"print({expression}, '{end}')")
        expect(output).to_contain_text(end)
        return output.inner_text().replace(end, "").strip()

    def menu(self, *labels):
        if self.page.locator("#jp-MainMenu").is_hidden():
            more(self.page, "Show Jupyter's tools").click()
        self.page.locator(".lm-MenuBar-itemLabel").get_by_text(labels[0], exact=True).click()
        for label in labels[1:]:
            self.page.locator(".lm-Menu-itemLabel").get_by_text(label, exact=True).click()

    def run_all(self, count=None):
        """Run every cell. `count` is the number of code cells, if the file does not have them."""
        self.menu("Edit", "Clear Outputs of All Cells")
        self.menu("Run", "Run All Cells")
        count = count or sum(cell.cell_type == "code" for cell in nbformat.read(self.path, 4).cells)
        last = self.cells.nth(count - 1).locator(".jp-InputArea-prompt, .lo-fold small").last
        expect(last).to_have_text(re.compile(r"\[\d+\]|has run"), timeout=PATIENCE * 1000)
        self.wait_for_idle()

    def save_and_close(self):
        before = self.path.stat().st_mtime_ns
        self.menu("File", "Save Notebook")
        wait_until(lambda: self.path.stat().st_mtime_ns != before, "the notebook is saved")
        tab = self.page.locator("#jp-main-dock-panel .lm-TabBar-tab.jp-mod-current")
        expect(tab).not_to_have_class(re.compile("jp-mod-dirty"))
        tab.locator(".lm-TabBar-tabCloseIcon").click()
        expect(self.panel).to_have_count(0)


def square(view, name):
    return view.locator(f".lo-square[data-name={name}]")


def click(view, names):
    for name in names.split():
        square(view, name).click()


def marked(view, mark):
    """The names of the squares that show a mark: lit, press, diamond, reach, done or chosen."""
    squares = view.locator(f".lo-square.lo-{mark}")
    return " ".join(squares.evaluate_all("all => all.map(square => square.dataset.name)"))


def expect_marked(view, mark, names):
    wait_until(lambda: marked(view, mark) == names, f"{names!r} are {mark}")


def button(view, label):
    return view.get_by_role("button", name=label, exact=True)


def in_header(page, label):
    return button(page.locator(".lo-header:visible"), label)


def more(page, label):
    """Opens More, in the header, and returns one of its choices."""
    if (opener := in_header(page, "More")).get_attribute("aria-expanded") == "false":
        opener.click()
    return page.locator(".lo-menu:visible").get_by_text(label, exact=True)


def show_files(page):
    """The list starts closed on a touch screen, which the tests' windows have."""
    if page.locator("#filebrowser").is_hidden():
        page.get_by_role("tab", name="File Browser").click()
