"""The lessons in JupyterLite, where Python runs in the learner's browser."""

import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lightsout.classroom.lab import EXTENSIONS
from lightsout.classroom.lessons import copy_lessons
from lightsout.course.catalogue import installed_course

from .frame import REPLACED_PLUGINS, frame_pages
from .loading import lighten_lesson_page
from .runtime import STARTING, Runtime, run

ROOT = Path(__file__).parents[2]
# Learners' work is filed under this name, so it must never change.
STORAGE = "lightsout-notebooks"
SETTINGS = {
    "appUrl": "./tree",
    "contentsStorageName": STORAGE,
    "settingsStorageName": STORAGE,
    "workspacesStorageName": STORAGE,
    "lightsoutEntryPoint": "edition",  # for the course's extension
    "disabledExtensions": [
        *REPLACED_PLUGINS,
        "@jupyter-notebook/notebook-extension:tab-icon",  # asks for icons that JupyterLite lacks
        "@jupyter-notebook/notebook-extension:checkpoints",  # dates a save that never happened
        "@jupyter-notebook/notebook-extension:trusted",  # greets a beginner with "Not Trusted"
    ],
    "litePluginSettings": {
        "@jupyterlite/pyodide-kernel-extension:kernel": {
            "pyodideUrl": "./pyodide/start.js",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {"packages": [*STARTING, "jedi"]},  # start.js explains jedi
        }
    },
}


def build_edition(folder: Path, *, solutions: bool, distribution: str) -> str:
    """Returns what a teacher should know, if anything."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        charts = Path(scratch, "charts")
        drawing = pool.submit(run, sys.executable, "-m", f"{__name__}.charts", charts, cwd=ROOT)
        (source := Path(scratch, "lite")).mkdir()
        runtime = Runtime(Path(scratch))
        copy_lessons(source / "files", solutions=solutions)

        name = {"appName": installed_course().title}
        settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": SETTINGS | name}
        (source / "jupyter-lite.json").write_text(json.dumps(settings), "utf-8")
        options = [f"--output-dir={folder}", "--no-sourcemaps", "--ignore-sys-prefix"]
        for extensions in (runtime.extensions, EXTENSIONS):
            options += [f"--FederatedExtensionAddon.extra_labextensions_path={extensions}"]
        run(sys.executable, "-m", "jupyterlite_core", "build", *options, cwd=source)
        frame_pages(folder, installed_course().title)
        lighten_lesson_page(folder)
        drawing.result()
        return runtime.write(folder / "pyodide", distribution, charts)
