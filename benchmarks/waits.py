"""What a learner waits for: the first live board, the bytes fetched, and the slowest cells.

Usage: waits.py SITE
"""

import json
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

VISITS = 5
FIRST, EMPTY = lessons()[0].name, "empty.ipynb"
SETTINGS = "run/jupyter-lite.json"
SHOWS = "(sign) => document.querySelector('.jp-OutputArea-child')?.textContent.includes(sign)"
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


def settings_of(site: Host) -> dict:
    return json.loads((site.folder / SETTINGS).read_bytes())


def bare_settings(site: Host) -> dict:
    """The same JupyterLite with nothing of the course: no package, and only the kernel's script."""
    settings = settings_of(site)
    config = settings["jupyter-config-data"]
    extensions = config["federated_extensions"]
    config["federated_extensions"] = [each for each in extensions if "pyodide" in each["name"]]
    [kernel] = config["litePluginSettings"].values()
    kernel["loadPyodideOptions"]["packages"].remove("lightsout-notebooks")
    return settings


def starts(chromium: BrowserType, site: Host) -> None:
    cell = nbformat.v4.new_code_cell("import numpy; print(6 * 7, 'done')")
    empty = nbformat.v4.new_notebook(cells=[cell], metadata=nbformat.read(lessons()[0], 4).metadata)
    site.publish(EMPTY, nbformat.writes(empty).encode())

    visits: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for _ in range(VISITS):
        for kind, settings in [("NumPy, bare", bare_settings(site)), ("NumPy", settings_of(site))]:
            site.replaced[SETTINGS] = json.dumps(settings).encode()
            with tempfile.TemporaryDirectory() as profile, launch(chromium, profile) as browser:
                visits[kind].append(arrive(browser, site, EMPTY, "42 done"))
        del site.replaced[SETTINGS]
        with tempfile.TemporaryDirectory() as profile:
            for kind in ("board", "board again"):
                with launch(chromium, profile) as browser:
                    visits[kind].append(arrive(browser, site, FIRST, "New board"))
    medians = {}
    for kind, results in visits.items():
        times, sizes = zip(*results, strict=True)
        medians[kind] = statistics.median(times)
        spread = f"({min(times):.1f} to {max(times):.1f})"
        print(f"{kind:12}{medians[kind]:6.2f} s {spread} {max(sizes):6.2f} MB")
    for kind in ("NumPy", "NumPy, bare"):
        print(f"board / {kind}: {medians['board'] / medians[kind]:.2f}", flush=True)


def durations(notebook: dict) -> list[float]:
    """For each code cell, from the times that Jupyter records in it."""
    times = [c["metadata"]["execution"] for c in notebook["cells"] if c["cell_type"] == "code"]
    ends = [(t["iopub.status.busy"], t["iopub.status.idle"]) for t in times]
    return [
        (datetime.fromisoformat(b) - datetime.fromisoformat(a)).total_seconds() for a, b in ends
    ]


def cells(chromium: BrowserType, site: Host) -> None:
    settings = settings_of(site)
    settings["jupyter-config-data"].setdefault("settingsOverrides", {}).update(TIMED)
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
    with host(Path(sys.argv[1]).resolve()) as site, sync_playwright() as playwright:
        starts(playwright.chromium, site)
        cells(playwright.chromium, site)
