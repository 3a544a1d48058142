"""A pytest plugin. nbval collects the cells, reads their tags and compares their outputs.

Its own way of running a cell differs from JupyterLab's, over `;`, `clear_output` and updated
displays. So the outputs come from `running`, as those that `make notebooks` saves do.
"""

from collections.abc import Generator, Iterator
from copy import deepcopy
from functools import cached_property
from itertools import groupby, zip_longest
from pathlib import Path
from typing import Any

import pytest
from nbval.plugin import IPyNbCell, IPyNbFile, coalesce_streams

from lightsout.course.catalogue import SETTINGS, Course
from lightsout.course.lesson import read_lesson, tags
from lightsout.drawing import READOUT
from lightsout.widgets.saved_games import PLAYER_PATTERN

from . import declarations, references, solutions
from .faults import Fault, where
from .running import LONGEST_CELL, UNSTEADY, Run, markers, read_notebook, run

CLEAREST_FIRST = ["text", "ename", "evalue", "text/plain", READOUT, "text/html", "image/svg+xml"]
# A readout speaks for these, whose layout depends on the computer.
DRAWINGS = ["image/svg+xml", "application/pdf"]
MOST_LINES, WIDTH = 3, 150
ADVICE = (
    "If the new output is right, run make notebooks, and reread the text near it. If it is random, "
    "give it a seed, or tag the cell nbval-ignore-output."
)


class Untrue(Exception):
    """Its words are the whole report."""


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: Any) -> Generator[None, list[Any], list[Any]]:
    found = yield
    if file_path.name == SETTINGS:
        return [SettingsFile.from_parent(parent, path=file_path)]
    return [
        LessonFile.from_parent(parent, path=file_path) if isinstance(each, IPyNbFile) else each
        for each in found
    ]


class Worded(pytest.Item):
    """A test whose failure is a few sentences."""

    def repr_failure(self, excinfo: Any, style: Any = None) -> Any:
        is_untrue = isinstance(excinfo.value, Untrue)
        return str(excinfo.value) if is_untrue else excinfo.getrepr(style="short")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.name}, {self.name}"


class Check(Worded):
    """`find` gives a sentence for each fault."""

    def __init__(self, *, find: Any, **options: Any) -> None:
        super().__init__(**options)
        self.find = find

    def runtest(self) -> None:
        try:
            sentences = self.find()
        except ValueError as error:
            sentences = [str(error)]
        if sentences:
            raise Untrue("\n\n".join(sentences))


class SettingsFile(pytest.File):
    def collect(self) -> Iterator[Check]:
        yield Check.from_parent(self, name="settings", find=self.read)

    def read(self) -> list[str]:
        return [] if Course(self.path.parent).parts else ["No notebook here is a numbered lesson."]


class LessonFile(IPyNbFile):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            self.nb = read_notebook(self.path)
        except ValueError as error:
            yield Check.from_parent(self, name="reading", find=lambda e=error: [str(e)])
            return
        for index, cell in enumerate(self.nb.cells):
            options = {"check": self.compare_outputs and "progress" not in tags(cell)}
            if cell.cell_type == "code" and not (options := options | markers(cell)).get("skip"):
                own = {"cell_num": index, "cell": cell, "options": options}
                yield Cell.from_parent(self, name=f"cell {index + 1}", **own)
        for find in (self.numbers, self.solutions, self.references, self.declarations):
            yield Check.from_parent(self, name=find.__name__, find=find)

    def setup(self) -> None:
        # A running game brings its own player, but a saved lesson keeps only the first.
        self.sanitize_patterns.update(UNSTEADY | {PLAYER_PATTERN.pattern: ""})
        self.setup_sanitize_files()

    def teardown(self) -> None:
        vars(self).pop("fresh", None)

    @cached_property
    def fresh(self) -> Run:
        seconds = min(LONGEST_CELL, int(self.config.option.nbval_cell_timeout))
        return run(self.nb, self.path, judge=True, seconds=seconds)

    def numbers(self) -> list[str]:
        return self._worded(self._found_in_kernel("numbers"))

    def solutions(self) -> list[str]:
        unchecked = list(solutions.unchecked(self.nb.cells))
        return self._worded(unchecked + self._found_in_kernel("solutions"))

    def references(self) -> list[str]:
        return self._worded(references.faults(self.nb.cells, *self._place))

    def declarations(self) -> list[str]:
        return self._worded(declarations.faults(self.nb.cells, *self._place))

    def _found_in_kernel(self, kind: str) -> list[Fault]:
        """Nothing, if a cell stopped: that is its own failure, and comes first."""
        return self.fresh.findings.get(kind, [])

    @cached_property
    def _place(self) -> tuple[Any, Course]:
        course = Course(self.path.parent)
        listed = (lesson for lesson in course.notebooks if lesson.path == self.path)
        return next(listed, None) or read_lesson(self.path), course

    def _worded(self, faults: Any) -> list[str]:
        """Each cell is named once, above its sentences."""
        return [
            "\n".join([where(self.path, self.nb.cells, cell), *(each.sentence for each in own)])
            for cell, own in groupby(sorted(set(faults)), lambda fault: fault.cell)
        ]


class Cell(Worded, IPyNbCell):
    def runtest(self) -> None:
        if sentence := self._fault():
            here = where(self.path, self.parent.nb.cells, self.cell_num)
            raise Untrue(f"{here}\n{sentence}")

    def _fault(self) -> str:
        stops = dict(self.parent.fresh.stops)
        if self.cell_num in stops:
            is_knock_on = self.cell_num > min(stops) and "NameError" in stops[self.cell_num]
            if is_knock_on:
                pytest.xfail("An earlier cell stopped.")
            return str(stops[self.cell_num])
        if self.cell.execution_count is None and self.cell.source.strip():
            return "It has not been run, so has no output to compare: run make notebooks."
        saved = _compared(self.cell.outputs)
        now = _compared(self.parent.fresh.notebook.cells[self.cell_num].outputs)
        if not self.options["check"] or self.compare_outputs(now, saved):
            return ""
        return "\n".join([*(self._differences(saved, now) or self.comparison_traceback), ADVICE])

    def _differences(self, *both: list[Any]) -> list[str]:
        """nbval would show the first thing that differs, which is often a picture's markup."""
        for kind in CLEAREST_FIRST:
            saved, now = (list(self._lines(outputs, kind)) for outputs in both)
            pairs = [(a, b) for a, b in zip_longest(saved, now, fillvalue="(nothing)") if a != b]
            if pairs:
                return [line for pair in pairs[:MOST_LINES] for line in _side_by_side(*pair)]
        return []

    def _lines(self, outputs: list[Any], kind: str) -> Iterator[str]:
        for output in outputs:
            yield from self.sanitize(output.get("data", output).get(kind, "")).splitlines()


def _compared(outputs: list[Any]) -> list[Any]:
    outputs = coalesce_streams(deepcopy(outputs))
    for data in (output.data for output in outputs if READOUT in output.get("data", {})):
        for kind in DRAWINGS:
            data.pop(kind, None)
    return outputs


def _side_by_side(saved: str, now: str) -> list[str]:
    first = next(i for i, (a, b) in enumerate(zip_longest(saved, now)) if a != b)
    start = max(first - WIDTH // 2, 0)
    cut = "…" if start else ""
    return [f"  saved: {cut}{saved[start:][:WIDTH]}", f"  now:   {cut}{now[start:][:WIDTH]}"]
