"""Run lessons from top to bottom and save their outputs. A second run changes nothing.

Usage: python -m tools.rerun_notebooks [LESSON ...]     (every lesson by default)
"""

import argparse
import os
import re
import sys
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from lightsout.course.catalogue import Course
from lightsout.course.lesson import tags
from lightsout.course.next_links import link_onward
from lightsout.storage.files import write_whole
from lightsout.widgets.saved_games import keep_one_player
from tools.lesson_table import with_lesson_table
from tools.validate import NOTEBOOKS, ROOT, lesson_path, require_settings
from tools.validation.faults import where
from tools.validation.running import UNSTEADY, read_notebook, run

# Nothing about the machine, so that saving on another one makes no difference.
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
MAP_CLASS = 'class="lo-map'
# What running a notebook, or handing it out, leaves in its metadata and its cells'.
TRACES = {"widgets", "lightsout", "execution", "trusted", "deletable"}
# JupyterLab writes these into any cell whose tags are edited. They say nothing.
DEFAULTS = {"editable": True, "slideshow": {"slide_type": ""}, "tags": [], "raw_mimetype": ""}


def rerun(path: Path) -> str:
    """Returns why the lesson was left as it was, or nothing."""
    try:
        saved = read_notebook(path)
    except ValueError as error:
        return str(error)
    result = run(saved, path)
    if result.stops:
        index, sentence = result.stops[0]
        return f"{where(path, saved.cells, index)}\n{sentence}\n{path.name} is left as it was."
    notebook = result.notebook
    keep_one_player(notebook)
    for cell, old in zip(notebook.cells, saved.cells, strict=True):
        if cell.cell_type == "code":
            cell.outputs = _outputs_to_save(cell, old)
        _tidy_metadata(cell)
    kept = {k: v for k, v in notebook.metadata.items() if k not in TRACES}
    notebook.metadata = kept | METADATA
    _save(notebook, path)
    return ""


def follow_the_order(course: Course) -> None:
    """Mend each Next link and the README's table, whichever lessons have been run."""
    for lesson in course.lessons:
        with suppress(ValueError):  # which running it has named, or validation will
            notebook = read_notebook(lesson.path)
            link_onward(linked := deepcopy(notebook), course, lesson.name)
            if linked != notebook:
                _save(linked, lesson.path)
    if (readme := ROOT / "README.md").exists():
        text = readme.read_text("utf-8")
        if (new := with_lesson_table(text, course)) != text:
            write_whole(readme, new.encode())


def _save(notebook: NotebookNode, path: Path) -> None:
    write_whole(path, f"{nbformat.writes(nbformat.from_dict(notebook))}\n".encode())


def _outputs_to_save(cell: NotebookNode, old: NotebookNode) -> Any:
    if "progress" not in tags(cell) and MAP_CLASS in str(cell.outputs):
        cell.metadata["tags"] = [*tags(cell), "progress"]
    if "progress" in tags(cell):  # the map, which any other lesson would change
        return []
    # A plot of timings is never the same twice. Clear its output to have it drawn afresh.
    ignored = ["traceback", *["image/png"] * ("timing" in tags(cell))]
    is_same = _steady(cell.outputs, ignored) == _steady(old.outputs, ignored)
    return old.outputs if is_same else cell.outputs


def _steady(value: Any, ignored: list[str]) -> Any:
    if isinstance(value, dict):
        return {key: _steady(each, ignored) for key, each in value.items() if key not in ignored}
    if isinstance(value, list):
        return [_steady(each, ignored) for each in value]
    for pattern, stand_in in UNSTEADY.items() if isinstance(value, str) else []:
        value = re.sub(pattern, stand_in, value)
    return value


def _tidy_metadata(cell: NotebookNode) -> None:
    for key, value in list(cell.metadata.items()):
        if key in TRACES or (key, value) in DEFAULTS.items():
            del cell.metadata[key]
    if "hide-input" in tags(cell):  # the site's word for a folded input
        cell.metadata.setdefault("jupyter", {})["source_hidden"] = True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "lessons", nargs="*", type=lambda s: Path(s) if os.path.isfile(s) else lesson_path(s)
    )
    paths = parser.parse_args().lessons or sorted(NOTEBOOKS.glob("[!.]*.ipynb"))
    require_settings()
    failures = []
    for path in paths:
        print(path.name, flush=True)
        failures += filter(None, [rerun(path)])
    if any(path.resolve().parent == NOTEBOOKS.resolve() for path in paths):
        follow_the_order(Course(NOTEBOOKS))
    for failure in failures:
        print(f"\n{failure}", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
