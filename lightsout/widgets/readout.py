"""What a widget sends to the browser, as text that a notebook saves and nbval compares."""

import json
import re
from collections.abc import Iterator
from html import unescape
from typing import Any
from zlib import crc32

import anywidget

from ..drawing import CHART_SOURCE, READOUT

PLUMBING = {*anywidget.AnyWidget.class_trait_names(), "_esm", "_css", "_anywidget_id"}
# The rest of a stock widget's state is its looks, which may change with ipywidgets.
STOCK_STATE = {"value", "description"}
LONGEST = 160


def as_saved(widget: Any, html: str, **stand_ins: Any) -> dict[str, str]:
    """What a notebook keeps of a widget. `stand_ins` replace state that differs on each run."""
    return {"text/plain": repr(widget), "text/html": html, READOUT: readout(widget, **stand_ins)}


def readout(widget: Any, **stand_ins: Any) -> str:
    return "\n".join(_lines(widget, stand_ins))


def _lines(widget: Any, stand_ins: dict[str, Any]) -> Iterator[str]:
    name, state = type(widget).__name__.lstrip("_"), widget.get_state() | stand_ins
    if getattr(getattr(widget, "layout", None), "display", None) == "none":
        yield f"{name} is hidden"
    is_ours = isinstance(widget, anywidget.AnyWidget)
    for key in sorted(state.keys() - PLUMBING if is_ours else state.keys() & STOCK_STATE):
        entries = state[key] if isinstance(state[key], dict) else {key.lstrip("_"): state[key]}
        for label, value in entries.items():
            if value is not False and value != "":
                yield f"{name} {label}: {_written(value)}"
    for child in getattr(widget, "children", []):
        yield from _lines(child, {})


def _written(value: Any) -> str:
    """A long value is cut short, with a checksum of the whole."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
    text = CHART_SOURCE.sub("", text)
    shown = unescape(" | ".join(re.findall(r'alt=\\"(.*?)\\"', text))) or text
    return text if len(text) <= LONGEST else f"{shown[:LONGEST]}… {crc32(text.encode()):08x}"
