"""The site on a plain file server, and a way to work in its browser edition as a learner does."""

import gzip
import io
import json
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zipfile import ZipFile

import nbformat
from playwright.sync_api import expect

from .jupyterlab import PATIENCE, Notebook, find_chromium, more, notebook_of

ROOT = Path(__file__).parents[2]
DISTRIBUTION = "https://distribution.invalid/full"  # so that a network makes no difference
SUB_PATH = "/a school/maths"
# Chromium finds no host but this one. Routing the requests instead would turn off its cache.
_RULES = "MAP school.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
NO_OTHER_HOSTS = [f"--host-resolver-rules={_RULES}", "--no-proxy-server"]


def build_site(folder, *options, **settings):
    elsewhere = ["--pyodide-distribution", DISTRIBUTION]
    command = [sys.executable, "-m", "tools.build_site", folder, *elsewhere, *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, **settings)


class Host(ThreadingHTTPServer):
    """Serves a folder below SUB_PATH. `replaced` gives a path other bytes, as republishing does."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.replaced, self.sent, self.headers = folder, {}, [], {}

    def url(self, path=""):
        return f"http://127.0.0.1:{self.server_port}{SUB_PATH}/{path}".replace(" ", "%20")

    def publish(self, name, content):
        """Add a file to the browser edition, or replace one."""
        path = "run/api/contents/all.json"
        listing = json.loads(self.replaced.get(path) or (self.folder / path).read_bytes())
        others = [entry for entry in listing["content"] if entry["name"] != name]
        entry = {"name": name, "path": name, "size": len(content)}
        kind = {} if name.endswith(".ipynb") else {"type": "file", "mimetype": "text/plain"}
        listing["content"] = [*others, others[0] | entry | kind]
        self.replaced |= {path: json.dumps(listing).encode(), f"run/files/{name}": content}

    def compressed_bytes(self):
        """What the files sent so far would come to with gzip, as most hosts send them."""
        return sum(map(_gzipped_size, self.sent))

    def handle_error(self, request, address):
        pass  # a page that is closed drops its requests


@cache
def _gzipped_size(path):
    return len(gzip.compress(path.read_bytes(), 6))


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = {".mjs": "application/octet-stream"}  # noqa: RUF012  (as in many servers)

    def translate_path(self, path):
        self.directory, prefix = str(self.server.folder), SUB_PATH.replace(" ", "%20")
        return super().translate_path(path[len(prefix) :] if path.startswith(prefix) else "/none")

    def send_head(self):
        name = Path(self.translate_path(self.path)).relative_to(self.server.folder).as_posix()
        if name not in self.server.replaced:
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.end_headers()
        return io.BytesIO(self.server.replaced[name])

    def end_headers(self):
        for header in self.server.headers.items():
            self.send_header(*header)
        super().end_headers()

    def copyfile(self, source, output):
        if hasattr(source, "name"):
            self.server.sent.append(Path(source.name))
        super().copyfile(source, output)

    def log_message(self, *message):
        pass


@contextmanager
def host(folder):
    with Host(folder) as server:
        # It stops only when it next polls, which by default takes half a second.
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


def launch(chromium, profile, **options):
    """A browser whose storage and cache outlive it."""
    options = {"viewport": {"width": 1280, "height": 1100}, "has_touch": True} | options
    return chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=NO_OTHER_HOSTS, **options
    )


class Lesson(Notebook):
    """One notebook of the browser edition."""

    @classmethod
    def open(cls, page, server, name):
        page.goto(server.url(f"run/notebooks/index.html?path={name}"))
        return cls(page, server.folder / "run/files" / name)

    @classmethod
    def new(cls, page, server, *sources):
        server.publish("scratch.ipynb", nbformat.writes(notebook_of(*sources)).encode())
        return cls.open(page, server, "scratch.ipynb")

    def wait_for_idle(self):
        status = self.page.locator(".lo-bar-status")
        expect(status).to_contain_text("saved in this browser only", timeout=PATIENCE * 1000)

    def stored(self, name=None):
        """The notebook, or another file, as the browser's storage has it, or None."""
        return self.page.evaluate(
            """async (name) => {
                const done = (r) => new Promise((ok) => (r.onsuccess = () => ok(r.result)));
                const base = await done(indexedDB.open("lightsout-notebooks"));
                const file = await done(base.transaction("files").objectStore("files").get(name));
                base.close();
                return file?.content;
            }""",
            name or self.path.name,
        )


def download_work(page):
    with page.expect_download() as download:
        more(page, "Download my work").click()
    assert re.fullmatch(r"lightsout-work-\d{4}-\d\d-\d\d\.zip", download.value.suggested_filename)
    return Path(download.value.path()).read_bytes()


def restore_work(page, content, name="work.zip"):
    """Choose a file to restore, and return the dialog that answers."""
    with page.expect_file_chooser() as chooser:
        more(page, "Restore my work").click()
    chooser.value.set_files({"name": name, "mimeType": "application/zip", "buffer": content})
    return page.locator(".jp-Dialog")


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w", 8) as archive:
        for name, content in files.items():
            archive.writestr(name, json.dumps(content) if isinstance(content, dict) else content)
    return packed.getvalue()
