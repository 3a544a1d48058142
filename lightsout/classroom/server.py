"""The course's Jupyter server extension. It adds to a hub's own settings, and replaces none."""

import os

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp

from ..storage import record
from .arrivals import add_handler
from .lab import EXTENSIONS, forget_widgets


def _link_jupyter_server_extension(server: ServerApp) -> None:
    """JupyterLab has read its settings by now, and has not yet looked for its extensions."""
    for point in server.extension_manager.extension_points.values():
        lab = point.app
        if isinstance(lab, LabApp) and str(EXTENSIONS) not in lab.extra_labextensions_path:
            lab.extra_labextensions_path = [*lab.extra_labextensions_path, str(EXTENSIONS)]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    os.environ.setdefault(record.SWITCH, "on")  # for the kernels
    server.contents_manager.register_pre_save_hook(forget_widgets)
    add_handler(server)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
