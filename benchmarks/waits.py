"""What a learner waits for: the first live board, the bytes fetched, and the slowest cells.

Usage: waits.py SITE
"""

import json
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from datetime import datetime
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from playwright.sync_api import BrowserContext, BrowserType, sync_playwright

from lightsout.classroom.lessons import lessons
from tests.browser.edition import Host, Lesson, host, launch
from tests.course.lessons import WITH_CODE
from tools.browser_edition.runtime import run

VISITS = 5
FIRST, EMPTY = lessons()[0].name, "empty.ipynb"
KINDS = ("first visit", "return visit")
SETTINGS, CONFIG = "run/jupyter-lite.json", "jupyter-config-data"
LOCK = "run/pyodide/pyodide-lock.json"
# In a cell that has run: on a return visit, the output that was saved has the sign from the start.
SHOWS = """(sign) => [...document.querySelectorAll(".jp-CodeCell")].some((cell) =>
    /[0-9]/.test(cell.querySelector(".jp-InputPrompt")?.textContent)
    && cell.querySelector(".jp-OutputArea-child")?.textContent.includes(sign))"""
TIMED = {"@jupyterlab/notebook-extension:tracker": {"recordTiming": True}}


def arrive(browser: BrowserContext, site: Host, name: str, sign: str) -> tuple[float, float]:
    """Seconds and MB from the link to the sign, pressing Shift+Enter as soon as it is heard."""
    page = browser.new_page()
    site.sent.clear()
    start = time.perf_counter()
    page.goto(site.url(f"run/notebooks/index.html?path={name}"))
    page.locator(".jp-KernelName", has_text="Pyodide").wait_for(state="attached")
    page.locator(".jp-CodeCell .cm-content").first.click()
    for _ in range(3 if name == FIRST else 1):
        page.keyboard.press("Shift+Enter")
    page.wait_for_function(SHOWS, arg=sign, polling=50, timeout=120_000)
    seconds = time.perf_counter() - start
    page.wait_for_timeout(500)
    page.close()
    return seconds, site.compressed_bytes() / 1e6


def build_bare(site: Path, scratch: Path) -> Path:
    """JupyterLite as it comes, with one short notebook and nothing of the course.

    Its Python is this site's, in wheels that Pyodide installs. They are trimmed and precompiled,
    so it starts sooner than one from Pyodide's own host would.
    """
    source, bare = scratch / "lite", scratch / "bare"
    (source / "files").mkdir(parents=True)
    cell = nbformat.v4.new_code_cell("import numpy; print(6 * 7, 'done')")
    empty = nbformat.v4.new_notebook(cells=[cell], metadata=nbformat.read(lessons()[0], 4).metadata)
    nbformat.write(empty, source / "files" / EMPTY)

    plugins = json.loads((site / SETTINGS).read_bytes())[CONFIG]["litePluginSettings"]
    [kernel] = plugins.values()
    kernel["loadPyodideOptions"]["packages"].remove("lightsout-notebooks")
    (source / "jupyter-lite.json").write_text(json.dumps({CONFIG: {"litePluginSettings": plugins}}))
    shutil.copytree(site / "run/extensions/@jupyterlite", scratch / "extensions/@jupyterlite")
    options = [f"--output-dir={bare / 'run'}", "--no-sourcemaps", "--ignore-sys-prefix"]
    options += [f"--FederatedExtensionAddon.extra_labextensions_path={scratch / 'extensions'}"]
    run(sys.executable, "-m", "jupyterlite_core", "build", *options, cwd=source)

    shutil.copytree(site / "run/pyodide", bare / "run/pyodide")
    lock = json.loads((bare / LOCK).read_bytes())
    for package in lock["packages"].values():
        package.pop("pack", None)
    (bare / LOCK).write_text(json.dumps(lock))
    return bare


def starts(chromium: BrowserType, site: Host, bare: Host) -> None:
    """The two take turns, so that a busy machine slows both. The browser closes after each."""
    goals = {"NumPy, bare": (bare, EMPTY, "42 done"), "board": (site, FIRST, "New board")}
    visits: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    for _ in range(VISITS):
        for name, goal in goals.items():
            with tempfile.TemporaryDirectory() as profile:
                for visit in KINDS:
                    with launch(chromium, profile) as browser:
                        visits[name, visit].append(arrive(browser, *goal))
    medians = {}
    for (name, visit), results in visits.items():
        times, sizes = zip(*results, strict=True)
        medians[name, visit] = median = statistics.median(times)
        spread = f"({min(times):.1f} to {max(times):.1f})"
        print(f"{name:12}{visit:13}{median:6.2f} s {spread} {max(sizes):6.2f} MB")
    for ours, theirs in [*zip(KINDS, KINDS, strict=True), KINDS[::-1]]:
        ratio = medians["board", ours] / medians["NumPy, bare", theirs]
        print(f"board, {ours} / bare, {theirs}: {ratio:.2f}", flush=True)


def durations(notebook: dict) -> list[float]:
    """For each code cell, from the times that Jupyter records in it."""
    times = [c["metadata"]["execution"] for c in notebook["cells"] if c["cell_type"] == "code"]
    ends = [(t["iopub.status.busy"], t["iopub.status.idle"]) for t in times]
    return [
        (datetime.fromisoformat(b) - datetime.fromisoformat(a)).total_seconds() for a, b in ends
    ]


def cells(chromium: BrowserType, site: Host) -> None:
    settings = json.loads((site.folder / SETTINGS).read_bytes())
    settings[CONFIG].setdefault("settingsOverrides", {}).update(TIMED)
    site.replaced[SETTINGS] = json.dumps(settings).encode()
    print(f"{'':20}{'browser: imports, slowest':>30}{'Python: imports, slowest':>30}")
    for path in WITH_CODE:
        notebook = nbformat.read(path, 4)
        with tempfile.TemporaryDirectory() as profile, launch(chromium, profile) as browser:
            lesson = Lesson.open(browser.new_page(), site, path.name)
            lesson.run_all()
            lesson.page.wait_for_timeout(1500)
            in_browser = durations(lesson.stored())
        row = f"{path.stem:20}"
        for imports, *rest in (in_browser, durations(NotebookClient(notebook).execute())):
            row += f"{imports:10.1f} s{max(rest):6.1f} s (cell {2 + rest.index(max(rest)):2})"
        print(row, flush=True)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        host(Path(sys.argv[1]).resolve()) as site,
        host(build_bare(site.folder, Path(scratch))) as bare,
        sync_playwright() as playwright,
    ):
        starts(playwright.chromium, site, bare)
        cells(playwright.chromium, site)
