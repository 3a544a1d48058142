"""Draws the lessons' charts with the real matplotlib, so that a browser need not fetch it.

It runs the cells that plot, and what they need, in a process of its own.
Usage: python -m tools.browser_edition.charts FOLDER
"""

import json
import os
import re
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell

from lightsout.course.catalogue import installed_course
from lightsout.course.lesson import tags
from lightsout.course.readiness import Cell, get_ready
from lightsout.plots import Plot
from lightsout.storage import record
from lightsout.widgets.size_explorer import LARGEST, SizeExplorer

INDEX = "kernel_charts.json"


def plots_of(lesson: Path, shell: InteractiveShell) -> Iterator[Plot]:
    """Those that are a cell's last line. Timings are never the same twice."""
    shell.reset()
    cells = []
    for cell in json.loads(lesson.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            cells.append(Cell(source := "".join(cell["source"]), "exercise" in tags(cell)))
            if re.search(r"\bplots\b", source) and not {"timing", "exercise"} & set(tags(cell)):
                get_ready(json.dumps(cells))
                if isinstance(shown := shell.run_cell(source).result, Plot):
                    yield shown


def main(folder: Path) -> None:
    course = installed_course()
    os.environ[record.SWITCH] = "off"
    os.chdir(course.folder)
    sys.path.insert(0, "")  # for a teacher's modules, as in a kernel
    shell, explorer = InteractiveShell.instance(), SizeExplorer()
    plots = [plot for lesson in course.notebooks for plot in plots_of(lesson.path, shell)]
    index = {}
    (folder / "charts").mkdir(parents=True)
    for plot in [*plots, *map(explorer.plot, range(1, LARGEST + 1))]:
        content = json.dumps(plot.image).encode()
        # Named by its content, so that no browser shows a cached copy of an older one.
        index[plot.fingerprint] = name = f"charts/{sha256(content).hexdigest()[:12]}.json"
        (folder / name).write_bytes(content)
    (folder / INDEX).write_text(json.dumps(index), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
