"""Run by `make binder` alone, with the environment that it has built first on the PATH."""

import os
from pathlib import Path

from .jupyterlab import serve
from .test_lab import check_arrival


def test_binder_lands_on_the_first_lesson(page, tmp_path):
    repo = Path(os.environ["BINDER_REPO"])
    workspaces = Path(os.environ["JUPYTER_CONFIG_DIR"], "lab", "workspaces")
    command = [
        "jupyter-lab",
        f"--ServerApp.root_dir={repo}",
        f"--LabApp.workspaces_dir={workspaces}",
    ]
    with serve(tmp_path, command, repo / "notebooks") as server:
        check_arrival(page, server, "lab")
