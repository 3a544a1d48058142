"""A pytest plugin that gives nbval its settings, in any folder, and words its failures."""

import os
from collections.abc import Callable, Generator, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

import matplotlib.font_manager  # noqa: F401  (builds the font cache, or a lesson prints a notice)
import pytest
from nbval.plugin import IPyNbCell, coalesce_streams

from lightsout.drawing import READOUT

CLEAREST_FIRST = ["text", "text/plain", READOUT, "text/html", "image/svg+xml"]
MOST_LINES, WIDTH = 3, 150
ADVICE = (
    "If the new output is right, run make notebooks, and reread the text near it. If it is random, "
    "give it a seed."
)


def pytest_configure(config: pytest.Config) -> None:
    # Saved outputs are those of a learner who has done nothing.
    os.environ["LIGHTSOUT_RECORD"] = "off"
    config.option.nbval_sanitize_with = str(Path(__file__).with_name("nbval.cfg"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """nbval would show the first thing that differs, which is often a picture's markup."""
    report = yield
    if report.failed and isinstance(item, IPyNbCell) and call.when == "call":
        place = item.parent.nb.cells.index(item.cell) + 1
        if "Cell outputs differ" in str(call.excinfo.value) and (lines := _differences(item)):
            report.longrepr = "\n".join([*lines, ADVICE])
        report.location = (*report.location[:2], f"{item.path.name}, cell {place}")
        report.longrepr = f"{where(item.path, place, item.cell.source)}\n{report.longrepr}"
    return report


def where(lesson: Path, place: int, source: str) -> str:
    first_line = source.strip().partition("\n")[0]
    return f"{lesson.name}, cell {place}, which starts “{first_line[:70]}”"


def _differences(item: IPyNbCell) -> list[str]:
    for kind in CLEAREST_FIRST:
        saved, now = (
            list(_lines(outputs, kind, item.sanitize))
            for outputs in (coalesce_streams(item.cell.outputs), item.test_outputs)
        )
        if pairs := [(a, b) for a, b in zip_longest(saved, now, fillvalue="(nothing)") if a != b]:
            return [line for pair in pairs[:MOST_LINES] for line in _side_by_side(*pair)]
    return []


def _lines(outputs: list[Any], kind: str, sanitize: Callable[[str], str]) -> Iterator[str]:
    for output in outputs:
        yield from sanitize(output.get("data", output).get(kind, "")).splitlines()


def _side_by_side(saved: str, now: str) -> list[str]:
    first = next(i for i, (a, b) in enumerate(zip_longest(saved, now)) if a != b)
    start = max(first - WIDTH // 2, 0)
    cut = "…" if start else ""
    return [f"  saved: {cut}{saved[start:][:WIDTH]}", f"  now:   {cut}{now[start:][:WIDTH]}"]
