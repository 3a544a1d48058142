"""Fits Pyodide's kernel to the course. It runs once, before the first cell."""

import ast
import gc
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import kernel_charts
import pyodide_js
from IPython import get_ipython
from pyodide.ffi import jsnull
from pyodide_kernel.comm import Comm
from pyodide_kernel.display import LiteStream

ASIDE = "# aside\n"  # starts what running.js asks, which is no cell
MOST_WRITES = 4000  # for each cell; a print is two or more


async def answer_aside(code: str) -> None:
    """This kernel would number it as a cell, and not fetch what the cells that it runs import."""
    from lightsout.course import readiness

    call = ast.parse(code, mode="eval").body
    assert isinstance(call, ast.Call)
    if isinstance(message := call.args[0], ast.Constant):
        cells = readiness.read_cells(str(message.value))
        for step in readiness.plan(cells, get_ipython().user_ns):
            await kernel_charts.fetch_for(source := "\n".join(map(ast.unparse, step.statements)))
            await pyodide_js.loadPackagesFromImports(source)
    exec(code, {})


def surround_cells(kernel: Any) -> None:
    as_usual = kernel.run

    async def run(code: str) -> dict[str, Any]:
        if code.startswith(ASIDE):
            with suppress(Exception):  # the page waits for an answer
                await answer_aside(code.removeprefix(ASIDE))
            return {"status": "ok", "payload": []}
        await kernel_charts.fetch_for(code)
        reply = await as_usual(code)
        await kernel_charts.draw_those_waiting()
        return reply

    kernel.run = run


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


def start() -> None:
    gc.freeze()  # what the kernel has imported is here to stay
    gc.enable()
    shell = get_ipython()
    shell.Completer.use_jedi = False  # 5 MB, and Tab works without it
    surround_cells(shell.kernel)
    PrintLimit().install()
    send_none_as_null()
    sys.path[:] = filter(None, sys.path)  # IPython has put the learner's folder back
    if find_spec("lightsout"):
        import_module("lightsout.widgets")  # while the learner reads the first paragraph
        kernel_charts.install()
    sys.path.append("")
