"""Run lessons from top to bottom and save their outputs. A second run changes nothing.

Usage: python -m tools.rerun_notebooks [LESSON ...]     (every lesson by default)
"""

import argparse
import os
from copy import deepcopy
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from lightsout.classroom.lab import forget_widgets
from lightsout.storage import record
from lightsout.widgets.saved_games import keep_one_player
from tools.validate import named

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
# Nothing about the machine, so that saving on another one makes no difference.
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def _texts(cell: nbformat.NotebookNode) -> list[str]:
    return [output.data["text/plain"] for output in cell.outputs]


def rerun(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    saved = deepcopy(notebook.cells)
    NotebookClient(
        notebook,
        kernel_name="python3",
        resources={"metadata": {"path": path.parent}},  # as JupyterLab and nbval do
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
    ).execute()
    forget_widgets({"type": "notebook", "content": notebook})
    keep_one_player(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell, old in zip(notebook.cells, saved, strict=True):
        # A plot of timings is never the same twice. Clear its output to have it drawn afresh.
        if "timing" in cell.metadata.get("tags", []) and _texts(cell) == _texts(old):
            for output, kept in zip(cell.outputs, old.outputs, strict=True):
                if "image/png" in kept.data:
                    output.data["image/png"] = kept.data["image/png"]
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
        if "hide-input" in cell.metadata.get("tags", []):  # the site's word for a folded input
            cell.metadata["jupyter"] = {"source_hidden": True}
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    os.environ[record.SWITCH] = "off"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "lessons", nargs="*", type=lambda s: Path(s) if os.path.isfile(s) else named(s)
    )
    for path in parser.parse_args().lessons or sorted(NOTEBOOKS.glob("*.ipynb")):
        print(path.name, flush=True)
        rerun(path)
