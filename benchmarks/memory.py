"""The memory that one learner needs: every lesson run in JupyterLab, and closed in its turn.

Sums the resident memory of the server and its kernels, so shared pages count more than once.
"""

import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.jupyterlab import Notebook, find_chromium, serve, wait_until
from tests.course.lessons import WITH_CODE


class Peaks(threading.Thread):
    """The most memory seen in any one kernel, and in all processes together, in MB."""

    def __init__(self, server: psutil.Process) -> None:
        super().__init__(daemon=True)
        self.server, self.finished = server, threading.Event()
        self.kernel = self.total = 0.0

    def run(self) -> None:
        while not self.finished.wait(0.01):
            with suppress(psutil.Error):
                kernels = [child.memory_info().rss / 1e6 for child in self.server.children(True)]
                self.kernel = max([self.kernel, *kernels])
                self.total = max(self.total, self.server.memory_info().rss / 1e6 + sum(kernels))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        serve(Path(home)) as server,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        print(f"{'lesson':22}{'kernel MB':>10}{'with server':>13}")
        for lesson in WITH_CODE:
            peaks = Peaks(psutil.Process(server.process.pid))
            peaks.start()
            notebook = Notebook.open(page, server, lesson.name)
            notebook.run_all()
            notebook.save_and_close()
            wait_until(lambda: server.get("api/kernels") == "[]", "the kernel ends")
            peaks.finished.set()
            print(f"{lesson.stem:22}{peaks.kernel:10.0f}{peaks.total:13.0f}", flush=True)


if __name__ == "__main__":
    main()
