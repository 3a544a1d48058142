"""Build the course as static pages, from the notebooks' saved outputs. Nothing is run.

Usage: build_site.py FOLDER
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from sphinx.cmd.build import build_main

from lightsout.exercises.feedback import HEADINGS
from lightsout.widgets.parts import RUN_ME

ROOT = Path(__file__).parents[1]
HOW_TO_RUN = '<a href="../index.html#run-the-notebooks">run the notebook</a>'
BANNER = (
    "On this page you can play the games, but the code does not run, and other widgets are only "
    f"pictures. To use them, or to have an answer checked, {HOW_TO_RUN}."
)


def for_reading(notebook: nbformat.NotebookNode) -> None:
    """Reword or remove what speaks to someone who has a kernel."""
    for cell in notebook.cells:
        is_exercise = "exercise" in cell.metadata.get("tags", [])
        if is_exercise and cell.cell_type == "markdown":
            cell.source = "*Write your proof on paper before you open the solution.*"
        for output in list(cell.get("outputs", [])):
            if "text/html" in (data := output.get("data", {})):
                note = f"This is a picture: the controls need Python, so {HOW_TO_RUN} to use them."
                data["text/html"] = data["text/html"].replace(RUN_ME, note)
            if data.get("text/plain", "").startswith(HEADINGS["not tried"][0]):
                cell.outputs.remove(output)
    first = notebook.cells[0]
    first.source = re.sub(r"\n|$", f'\n\n<p class="reading">{BANNER}</p>\n', first.source, count=1)


def build(folder: Path) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "source")
        shutil.copytree(ROOT / "tools/site", source)
        shutil.copytree(ROOT / "docs", source / "docs")
        for name in ["README.md", "LICENSE"]:
            shutil.copy(ROOT / name, source)
        (source / "notebooks").mkdir()
        for path in sorted(ROOT.glob("notebooks/*.ipynb")):
            for_reading(notebook := nbformat.read(path, 4))
            nbformat.write(notebook, source / "notebooks" / path.name)
        pages = Path(scratch, "build/html")
        # -W makes a broken link a failure.
        status = build_main(["-qW", "-d", f"{scratch}/build/cache", str(source), str(pages)])
        if status == 0:
            shutil.copytree(pages, folder, dirs_exist_ok=True)
            print(f"Built the site: open {folder / 'index.html'}")
        return status


if __name__ == "__main__":
    sys.exit(build(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
