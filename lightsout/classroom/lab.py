"""JupyterLab, set up for the course."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..storage import record
from ..storage.outputs import WIDGET_VIEW
from .lessons import is_source
from .ownership import is_of_the_course

SETTINGS = Path(__file__).with_name("jupyter")  # which turn on server.py, and suit a shared hub
DEDICATED_SETTINGS = Path(__file__).with_name("dedicated")  # for a JupyterLab that is all ours
EXTENSIONS = Path(__file__).with_name("labextensions")
FOLDER_HOLDS = "LIGHTSOUT_FOLDER"  # "source" or "copies", for arrivals.py


def open_lab(lesson: Path, options: Sequence[str]) -> None:
    """Run JupyterLab in the lesson's folder, with that lesson open, until it is stopped."""
    paths = [str(SETTINGS), str(DEDICATED_SETTINGS), os.environ.get("JUPYTER_CONFIG_PATH", "")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    os.environ[FOLDER_HOLDS] = "source" if is_source(lesson.parent) else "copies"
    if is_source(lesson.parent):
        os.environ[record.SWITCH] = "off"  # or a maintainer's moves would be saved as outputs
    defaults = {
        "--ServerApp.root_dir": str(lesson.parent.resolve()),
        "--LabApp.default_url": f"/lab/tree/{lesson.name}",
    }
    given = {option.partition("=")[0] for option in options}
    arguments = [f"{name}={value}" for name, value in defaults.items() if name not in given]
    sys.stdout.flush()

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance([*arguments, *options])


def forget_widgets(
    model: dict[str, Any], path: str = "", contents_manager: Any = None, **kwargs: Any
) -> None:
    """Before a notebook is saved, drop its links to live widgets that also saved a picture.

    A widget dies with its kernel. Its link would reopen as "model not found", hiding the picture.
    A server, which passes its `contents_manager`, also saves notebooks that are not ours to change.
    """
    if model.get("type") != "notebook" or not model.get("content"):
        return
    if contents_manager is not None:
        file = Path(contents_manager.root_dir, path.strip("/"))
        if not is_of_the_course(model["content"], file.parent):
            return
    for cell in model["content"].get("cells", []):
        for output in cell.get("outputs", []):
            if "text/html" in output.get("data", {}):
                output["data"].pop(WIDGET_VIEW, None)
