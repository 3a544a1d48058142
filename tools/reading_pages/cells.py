"""A lesson's notebook, made ready for a reader who has no Python."""

import re
from html import escape

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from lightsout.course.lesson import Lesson
from lightsout.drawing import READOUT
from lightsout.judging.feedback import HEADINGS
from lightsout.widgets.explorer import RUN_ME

from .folding import SETS_UP, fold_name
from .site import Site

LINK_TO_MANUAL = re.compile(r"\[([^]]*)\]\(\.\./(?:docs/|README|CHANGELOG)[^)]*\)")
NEXT_LINK = re.compile(r"(?m)^\*\*Next:\*\* \[.*\]\([^)]+\.ipynb\)\s*\Z")


def for_reading(notebook: NotebookNode, lesson: Lesson, site: Site) -> None:
    """Sphinx forgets where cells begin, so each gets a marker, which lesson_page.py reads."""
    left_out = {"progress", "tick"} if site.solutions else {"progress", "tick", "solution"}
    cells = [cell for cell in notebook.cells if not left_out & set(_tags(cell))]
    if not (cells and cells[0].cell_type == "markdown" and cells[0].source.startswith("# ")):
        cells.insert(0, new_markdown_cell(f"# {lesson.title}"))
    # The opening imports go last, unless the lesson is showing how to run a cell.
    if len(cells) > 1 and _fold(cells[1]) == SETS_UP and "Shift+Enter" not in cells[0].source:
        cells.append(cells.pop(1))
    notebook.cells = []
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = NEXT_LINK.sub("", cell.source)  # the foot of the page has one
            if not site.solutions:
                cell.source = LINK_TO_MANUAL.sub(r"\1", cell.source)
        elif cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if not _is_untried(output)]
            for output in cell.outputs:
                _reword(output, _way_to_controls(cell, lesson, site))
        if notebook.cells:
            notebook.cells.append(_marker(cell))
        notebook.cells += _as_read(cell, lesson, site)
        cell.metadata["tags"] = [tag for tag in _tags(cell) if tag != "hide-input"]


def _tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def _fold(cell: NotebookNode) -> str:
    is_code = cell.cell_type == "code"
    return (is_code and fold_name(cell.source, _tags(cell), bool(cell.outputs))) or ""


def _marker(cell: NotebookNode) -> NotebookNode:
    tags = escape(" ".join(_tags(cell)))
    return new_markdown_cell(
        f'<div data-cell="{cell.cell_type}" data-tags="{tags}" data-fold="{_fold(cell)}"></div>'
    )


def _as_read(cell: NotebookNode, lesson: Lesson, site: Site) -> list[NotebookNode]:
    """The place for an answer leads to the same place in the notebook."""
    if "exercise" not in _tags(cell):
        return [cell]
    if cell.cell_type == "code":
        kept = [] if _fold(cell) else [cell]  # a bare check is no starter
        before, words = "", "Have your answer checked in the notebook"
    else:
        kept, before, words = [], "Write your proof on paper, or ", "type it in the notebook"
    link = site.run_link(lesson.path, words, cell.get("id", ""))
    return [*kept, new_markdown_cell(f'<p class="way-on">{before}{link}</p>')]


def _way_to_controls(cell: NotebookNode, lesson: Lesson, site: Site) -> str:
    is_picture = "practice" not in _tags(cell)
    words = "Use its controls in the notebook" if is_picture else "Try it in the notebook"
    link = site.run_link(lesson.path, words, cell.get("id", ""))
    return f'<span class="way-on">{"This is a still picture. " * is_picture}{link}</span>'


def _is_untried(output: NotebookNode) -> bool:
    return output.get("data", {}).get("text/plain", "").startswith(HEADINGS["not tried"][0])


def _reword(output: NotebookNode, way_to_controls: str) -> None:
    data = output.get("data", {})
    data.pop(READOUT, None)
    if "text/html" in data:
        data["text/html"] = data["text/html"].replace(RUN_ME, way_to_controls)
    elif "image/png" in data:
        # myst-nb would give the image its file's path for alt text.
        about = output.metadata.get("image/png", {})
        alt = escape(f"Chart of {about.get('alt', data['text/plain'])}")
        source = f"data:image/png;base64,{data['image/png']}"
        data["text/html"] = f'<img alt="{alt}" width="{about.get("width", "")}" src="{source}">'
