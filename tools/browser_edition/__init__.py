"""The lessons in JupyterLite, where Python runs in the learner's browser."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from lightsout.classroom.lab import EXTENSIONS
from lightsout.classroom.lessons import copy_lessons
from lightsout.drawing.palette import css_variables

from .runtime import HERE, Runtime, run

# Learners' work is filed under this name, so it must never change.
STORAGE = "lightsout-notebooks"
# What the kernel would otherwise install one by one, and then the course.
PRELOADED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
PRELOADED += ["lightsout-notebooks"]
SETTINGS = {
    "appName": "Lights Out notebooks",
    "appUrl": "./tree",
    "contentsStorageName": STORAGE,
    "settingsStorageName": STORAGE,
    "workspacesStorageName": STORAGE,
    "showLoadingIndicator": True,
    "disabledExtensions": [
        "@jupyter-notebook/notebook-extension:tab-icon",  # asks for icons that JupyterLite lacks
        "@jupyter-notebook/notebook-extension:checkpoints",  # dates a save that never happened
        "@jupyter-notebook/notebook-extension:trusted",  # greets a beginner with "Not Trusted"
    ],
    "litePluginSettings": {
        "@jupyterlite/pyodide-kernel-extension:kernel": {
            "pyodideUrl": "./pyodide/start.js",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {"packages": PRELOADED},
        }
    },
}


def build_edition(folder: Path, *, solutions: bool, distribution: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        (source := Path(scratch, "lite")).mkdir()
        runtime = Runtime(Path(scratch))
        copy_lessons(source / "files", solutions=solutions)

        shutil.copytree(EXTENSIONS, runtime.extensions, dirs_exist_ok=True)
        scripts = runtime.extensions / "lightsout-notebooks/static"
        shutil.copytree(HERE / "extension", scripts, dirs_exist_ok=True)
        with (scripts / "bar.css").open("a", encoding="utf-8") as sheet:
            sheet.write(css_variables(":root"))
        shutil.copy(runtime.modules / "fflate/esm/browser.js", scripts / "fflate.js")

        settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": SETTINGS}
        (source / "jupyter-lite.json").write_text(json.dumps(settings), "utf-8")
        options = [f"--output-dir={folder}", "--no-sourcemaps", "--ignore-sys-prefix"]
        options += [f"--FederatedExtensionAddon.extra_labextensions_path={runtime.extensions}"]
        run(sys.executable, "-m", "jupyterlite_core", "build", *options, cwd=source)
        runtime.write(folder / "pyodide", distribution)
