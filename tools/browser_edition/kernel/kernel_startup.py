"""Fits Pyodide's kernel to the course. It runs once, before the first cell."""

import asyncio
import re
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import pyodide_js
from IPython import get_ipython
from IPython.display import clear_output, display
from pyodide.ffi import jsnull
from pyodide.http import pyfetch
from pyodide_kernel.comm import Comm
from pyodide_kernel.display import LiteStream

# Pyodide loads what a cell imports, but not what the package imports later on the cell's behalf.
DRAWS_A_PLOT = re.compile(r"\b(plots|SizeExplorer)\b")
PATIENCE = 8  # seconds; a filter may drop a request and never answer
MOST_WRITES = 4000  # for each cell; a print is two or more


async def fetch_matplotlib(lines: list[str]) -> list[str]:
    """Before a cell that plots. If it fails, the plot says so and shows its numbers."""
    if DRAWS_A_PLOT.search("".join(lines)) and not find_spec("matplotlib"):
        display({"text/plain": "Fetching matplotlib, which draws the charts…"}, raw=True)
        address = pyodide_js.lockfile.packages.matplotlib.file_name
        try:
            await asyncio.wait_for(pyfetch(address, method="HEAD"), PATIENCE)
            await pyodide_js.loadPackage(
                "matplotlib", messageCallback=_ignore, errorCallback=_ignore
            )
        except OSError:
            pass
        clear_output()
    return lines


class PrintLimit:
    """A loop that prints for ever would freeze the page, and with it the button that stops it."""

    def __init__(self) -> None:
        self.writes = 0
        self.write = LiteStream.write

    def reset(self, *event: Any) -> None:
        self.writes = 0

    def install(self) -> None:
        def write(stream: LiteStream, text: str) -> None:
            self.writes += 1
            if self.writes < MOST_WRITES:
                self.write(stream, text)
            elif self.writes == MOST_WRITES:
                self.write(stream, "\n[This cell prints too much, so the rest is not shown.]\n")

        LiteStream.write = write
        for event in ("pre_run_cell", "post_run_cell"):
            get_ipython().events.register(event, self.reset)


def with_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: with_nulls(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [with_nulls(each) for each in value]
    return jsnull if value is None else value


def send_none_as_null() -> None:
    """Widgets expect null, as in JSON. Pyodide would send undefined."""
    publish = Comm.publish_msg
    Comm.publish_msg = lambda comm, msg_type, data=None, **rest: publish(
        comm, msg_type, with_nulls(data or {}), **rest
    )


def _ignore(*message: Any) -> None:
    pass


def start() -> None:
    shell = get_ipython()
    shell.Completer.use_jedi = False  # 5 MB, and Tab works without it
    shell.kernel.lite_transform_manager.line_transforms.append(fetch_matplotlib)
    PrintLimit().install()
    send_none_as_null()
    sys.path[:] = filter(None, sys.path)  # IPython has put the learner's folder back
    if find_spec("lightsout"):
        import_module("lightsout.widgets")  # while the learner reads the first paragraph
    sys.path.append("")
