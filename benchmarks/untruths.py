"""How many untruths validation catches, when they are made one at a time from a fixed seed."""

import copy
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from typing import Any
from xml.etree import ElementTree

import anywidget
import nbformat
import numpy as np
from IPython.display import display
from matplotlib.collections import LineCollection

from lightsout.course.catalogue import installed_course
from lightsout.course.lesson import Lesson
from lightsout.drawing import READOUT
from lightsout.plots import Plot
from tests.course.lessons import namespaces
from tools.validation import numbers, references

ROOT = Path(__file__).parents[1]
DIGITS = re.compile(r"(?<![^\W_])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{2,})")
TRIES = {"plot": 20, "widget": 8}  # for each one in the course
CONTROL_STATE = ["value", "index", "min", "max", "description", "_options_labels"]
tried: Counter[str] = Counter()
caught: Counter[str] = Counter()


def tally(kind: str, is_caught: bool, about: str) -> None:
    tried[kind] += 1
    caught[kind] += is_caught
    if not is_caught:
        print("missed:", about, flush=True)


def change_text(lesson: Lesson) -> None:
    """Each number of two or more digits: one more or less, doubled, or with a digit changed."""
    random, cells = Random(lesson.name), nbformat.read(lesson.path, 4).cells
    places = [index for index, cell in enumerate(cells) if cell.cell_type == "code"] + [len(cells)]
    with redirect_stdout(None):
        remembered = dict(zip(places, (each for _, each in namespaces(lesson.path)), strict=True))
    is_tied = any(numbers.COMMENT.search(cell.source) for cell in cells)

    def is_untrue(source: str, variables: dict[str, Any]) -> bool:
        found = references.untrue_in(source, lesson, installed_course(), is_tied)
        return any(found) or any(numbers.untrue_in(source, variables))

    for index, cell in enumerate(cells):
        source = cell.source if cell.cell_type == "markdown" else ""
        variables = numbers.variables_at(index, remembered)
        assert not is_untrue(source, variables), "run make validate first"
        for number in DIGITS.finditer(numbers.prose(source)):
            digits = number[0].replace(",", "")
            at, value = random.randrange(len(digits)), int(digits)
            other = random.choice([d for d in "0123456789" if d != digits[at]])
            new = random.choice(
                [value + 1, value - 1, 2 * value, digits[:at] + other + digits[at + 1 :]]
            )
            changed = f"{source[: number.start()]}{new}{source[number.end() :]}"
            near = " ".join(changed[max(number.start() - 12, 0) : number.end() + 12].split())
            about = f"{lesson.name}, cell {index + 1}: {number[0]} to {new}, in “{near}”"
            tally("number", is_untrue(changed, variables), about)


def change_outputs(lesson: Path, folder: Path) -> None:
    """After each plot or widget, add cells that show it changed, but have its saved output.

    The first of them changes nothing, and must pass. nbval judges them all.
    """
    notebook, kinds = nbformat.read(lesson, 4), []
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    notebook.cells = []
    for cell in cells:
        notebook.cells.append(cell)
        kinds.append(None)
        if cell.outputs and READOUT in (shown := cell.outputs[-1]).get("data", {}):
            kind = "plot" if "image/png" in shown.data else "widget"
            for turn in range(TRIES[kind] + 1):
                seed = f"{lesson.stem} {cell.execution_count} {turn}" if turn else ""
                source = f"import {__spec__.name} as u; u.show(Out[max(Out)], {seed!r})"
                added = nbformat.v4.new_code_cell(source, execution_count=0, outputs=[shown])
                notebook.cells.append(added)
                kinds.append((kind, seed) if turn else None)
    nbformat.write(notebook, folder / lesson.name)
    options = ["-c", ROOT / "pyproject.toml", f"--junitxml={folder}/results.xml", "-k", "cell"]
    subprocess.run(
        [sys.executable, "-m", "pytest", *options, folder / lesson.name], stdout=subprocess.DEVNULL
    )
    results = ElementTree.parse(folder / "results.xml").iter("testcase")
    for kind, result in zip(kinds, results, strict=True):
        failure = result.findtext("failure") or ""
        if kind:
            # It may show something else, or be unable to show itself at all.
            is_its_own_error = "Error: " in failure and Path(__file__).name not in failure
            is_caught = "saved:" in failure or is_its_own_error
            tally(kind[0], is_caught, f"{kind} {failure[-300:]}")
        else:
            assert not failure, failure


def show(thing: Any, seed: str) -> None:
    """In the lesson's kernel: display a plot or a widget, with one thing changed."""
    random = Random(seed)
    if not seed:
        display(thing)
    elif isinstance(thing, Plot):
        figure = copy.deepcopy(thing.figure)
        axes = random.choice([a for a in figure.axes if a.get_label() != "<colorbar>"])
        random.choice(list(plot_changes(axes, random)))()
        vars(changed := copy.copy(thing)).update(_figure=figure)
        display(changed)
    else:
        state, key = random.choice(list(widget_state(thing)))
        state[key] = altered(old := state[key], random)  # which no observer hears of
        try:
            display(thing)
        finally:
            state[key] = old


def plot_changes(axes: Any, random: Random) -> Iterator[Callable[[], Any]]:
    def moved(values: Any) -> Any:
        values = np.ma.filled(np.ma.array(values, dtype=float, copy=True), 0)
        values.flat[random.choice(np.flatnonzero(np.isfinite(values)))] += 1  # not a gap in a line
        return values

    yield axes.invert_xaxis
    for line in (each for each in axes.lines if len(each.get_xdata())):
        yield lambda line=line: line.set_xdata(moved(line.get_xdata()))
        yield lambda line=line: line.set_ydata(moved(line.get_ydata()))
        yield lambda line=line: line.set_visible(False)
    for bar in (random.choice(bars) for bars in axes.containers):
        yield lambda bar=bar: bar.set_height(bar.get_height() + 1)
        yield lambda bar=bar: bar.set_x(bar.get_x() + 1)
    for marks in axes.collections:
        if isinstance(marks, LineCollection):
            yield lambda marks=marks: marks.set_segments(moved(marks.get_segments()))
        else:
            yield lambda marks=marks: marks.set_array(moved(marks.get_array()))
    if axes.texts:
        text = random.choice(axes.texts)
        yield lambda: text.set_text(f"{text.get_text()}0")


def widget_state(widget: Any) -> Iterator[tuple[dict[str, Any], str]]:
    keys = [key for key in CONTROL_STATE if key in widget.keys]
    if isinstance(widget, anywidget.AnyWidget):
        keys = set(widget.keys) - set(anywidget.AnyWidget().keys) - {"_esm", "_css"}
    for key in sorted(keys):
        getattr(widget, key)
        yield widget._trait_values, key  # noqa: SLF001
    for child in getattr(widget, "children", []):
        yield from widget_state(child)


def altered(value: Any, random: Random) -> Any:
    """With one entry changed, however deep it lies."""
    if isinstance(value, dict | list | tuple) and value:
        key = random.choice(list(value if isinstance(value, dict) else range(len(value))))
        changed = dict(value) if isinstance(value, dict) else list(value)
        changed[key] = altered(value[key], random)
        return tuple(changed) if isinstance(value, tuple) else changed
    if isinstance(value, str):
        return re.sub(r"\d|$", lambda digit: "8" if digit[0] == "7" else "7", value, count=1)
    if isinstance(value, int):
        return type(value)(value ^ 1)
    return value + 1 if isinstance(value, float) else [0]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for lesson in installed_course().notebooks:
            change_text(lesson)
            if READOUT in lesson.path.read_text("utf-8"):
                change_outputs(lesson.path, Path(folder))
    for kind, count in tried.items():
        print(f"{kind}: caught {caught[kind]} of {count}")


if __name__ == "__main__":
    main()
