"""What a figure really draws, as text that a notebook saves and nbval compares."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, QuadMesh
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.text import Annotation
from matplotlib.ticker import FixedLocator, FuncFormatter, StrMethodFormatter


def readout(figure: Figure, stand_ins: Mapping[float, str]) -> str:
    """`stand_ins` name the heights that differ on each run."""
    lines: list[str] = []
    for axes in figure.axes:
        if axes.get_label() == "<colorbar>":
            lines.append(f"colour scale: {axes.get_ylabel()}")
        else:
            lines += _labels(axes)
            for name, points in _series(axes):
                lines.append(f"{name}: {', '.join(_point(axes, p, stand_ins) for p in points)}")
    return "\n".join(lines)


def _labels(axes: Axes) -> Iterator[str]:
    if title := axes.get_title("left") + axes.get_title():
        yield f"title: {title}"
    for axis in (axes.xaxis, axes.yaxis):
        way, formatter = "reversed " if axis.get_inverted() else "", axis.get_major_formatter()
        yield f"{way}{axis.get_scale()} axis: {axis.get_label_text()!r}"
        if isinstance(axis.get_major_locator(), FixedLocator):
            ticks = zip(axis.get_ticklocs(), axis.get_ticklabels(), strict=True)
            yield "ticks: " + ", ".join(f"{place:g} {text.get_text()}" for place, text in ticks)
        elif isinstance(formatter, StrMethodFormatter | FuncFormatter):
            yield f"ticks: 1000 {formatter(1000)}"
    if legend := axes.get_legend():
        yield "legend: " + ", ".join(text.get_text() for text in legend.get_texts())


def _series(axes: Axes) -> Iterator[tuple[str, Any]]:
    """Each kind of mark, as points: x, y, and any text or value there."""
    for line in filter(_is_shown, axes.lines):
        yield f"{line.get_color()} line", line.get_xydata()
    for bars in axes.containers:
        shown = list(filter(_is_shown, bars))
        tops = [(bar.get_center()[0], bar.get_y() + bar.get_height()) for bar in shown]
        yield f"{_colours(bar.get_facecolor() for bar in shown)} bars", tops
    for marks in filter(_is_shown, axes.collections):
        if isinstance(marks, LineCollection):
            tips = [(*tip, f"from {foot[1]:g}") for foot, tip in marks.get_segments()]
            yield f"{_colours(marks.get_color())} stems", tips
        elif isinstance(marks, QuadMesh):
            corners, values = np.asarray(marks.get_coordinates()), marks.get_array()
            centres = ((corners[:-1, :-1] + corners[1:, 1:]) / 2).reshape(-1, 2)
            cells = zip(centres, np.ravel(values).tolist(), strict=True)  # type: ignore[arg-type]
            scale = "cells shaded from {:g} to {:g}".format(*marks.get_clim())
            yield scale, [(*centre, value) for centre, value in cells if value is not None]
    for band in filter(_is_shown, axes.patches):
        if not any(band in bars for bars in axes.containers):
            left, right = band.get_window_extent().transformed(axes.transData.inverted()).intervalx
            yield f"band from {left:g} to {right:g}", []
    if texts := list(filter(_is_shown, axes.texts)):
        places = (t.xy if isinstance(t, Annotation) else t.get_position() for t in texts)
        yield "labels", [(*at, text.get_text()) for at, text in zip(places, texts, strict=True)]


def _colours(colours: Any) -> str:
    """Each colour once, in the order of its first use."""
    return " ".join(dict.fromkeys(map(to_hex, colours)))


def _is_shown(artist: Any) -> bool:
    return bool(artist.get_visible())


def _point(axes: Axes, point: Any, stand_ins: Mapping[float, str]) -> str:
    x, y, *notes = point
    if not (axes.viewLim.containsx(x) and axes.viewLim.containsy(y)):
        notes.append("(out of sight)")
    return " ".join([f"{x:.8g}", stand_ins.get(y, f"{y:.8g}"), *map(str, notes)])
