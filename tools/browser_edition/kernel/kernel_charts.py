"""Charts in the browser: as the site drew them, or else by a matplotlib that is fetched first."""

import asyncio
import json
import re
import sys
from contextlib import suppress
from functools import cache
from importlib import invalidate_caches
from pathlib import Path
from typing import Any

import pyodide_js
from IPython import get_ipython
from IPython.display import clear_output, display
from pyodide.http import open_url, pyfetch

INDEX = Path(__file__).with_name("kernel_charts.json")  # each fingerprint's file on the site
# Code that needs matplotlib itself. A plot that is only displayed can wait until its cell is over.
NEEDS_IT_NOW = re.compile(r"\bmatplotlib\b|\.figure\b|\bplots\b[\s\S]*\.save\(")
FETCHING = {"text/plain": "Fetching matplotlib, which draws the charts…"}
PATIENCE = 8  # seconds; a filter may drop a request and never answer
_waiting: list[tuple[Any, Any]] = []  # plots, and the places where they are to be shown


def install() -> None:
    from lightsout.plots import plot

    plot.drawn_before = drawn_before
    get_ipython().display_formatter.ipython_display_formatter.for_type(plot.Plot, _show)


def drawn_before(fingerprint: str) -> dict[str, str] | None:
    with suppress(Exception):  # the site has no such chart, or cannot be reached
        return _download(json.loads(INDEX.read_bytes())[fingerprint])
    return None


async def fetch_for(code: str) -> None:
    may_save_a_plot = ".save(" in code and any(map(_is_plot, get_ipython().user_ns.values()))
    if (NEEDS_IT_NOW.search(code) or may_save_a_plot) and _missing():
        display(FETCHING, raw=True)
        await _fetch()
        clear_output()


async def draw_those_waiting() -> None:
    """If matplotlib cannot be had, a plot says so and shows its numbers."""
    if _waiting:
        await _fetch()
    while _waiting:
        plot, place = _waiting.pop()
        try:
            data, metadata = plot._repr_mimebundle_()
        except Exception as error:
            data, metadata = {"text/plain": f"This chart cannot be drawn: {error}"}, {}
        place.update(data, metadata=metadata, raw=True)


def _show(plot: Any) -> None:
    if plot.image:
        data, metadata = plot._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)
    else:
        _waiting.append((plot, display(FETCHING, raw=True, display_id=True)))


def _is_plot(thing: object) -> bool:
    return type(thing).__module__ == "lightsout.plots.plot"


@cache
def _download(name: str) -> dict[str, str]:
    return dict(json.load(open_url(f"{pyodide_js.lockfileBaseUrl}{name}")))


def _missing(name: str = "matplotlib") -> set[str]:
    """Pyodide installs a package even if one that it needs has failed, and looks no further."""
    package = getattr(pyodide_js.lockfile.packages, name)
    own = set() if hasattr(pyodide_js.loadedPackages, package.name) else {name}
    return own.union(*map(_missing, package.depends))


async def _fetch() -> None:
    if not (missing := sorted(_missing())):
        return
    address = getattr(pyodide_js.lockfile.packages, missing[0]).file_name
    with suppress(OSError):
        if "://" in address:
            await asyncio.wait_for(pyfetch(address, method="HEAD"), PATIENCE)
        for name in missing:
            await pyodide_js.loadPackage(name, messageCallback=_ignore, errorCallback=_ignore)
    # An import that failed half way has left some of its modules behind.
    for name in [name for name in sys.modules if name.partition(".")[0] == "matplotlib"]:
        del sys.modules[name]
    invalidate_caches()


def _ignore(*message: Any) -> None:
    pass
