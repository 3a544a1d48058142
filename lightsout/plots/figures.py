"""The matplotlib behind each chart."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from ..drawing.palette import (
    CHART_INK,
    CHART_PAPER,
    GREY,
    GRID_LINE,
    HEAT_MAP,
    HIGHLIGHT,
    NAVY,
    ORANGE,
    TEAL,
)
from ..notation import Array

HALO = [withStroke(linewidth=4, foreground=CHART_PAPER)]


def bars(counts: Mapping[Any, float], xlabel: str, ylabel: str, log: bool) -> Figure:
    figure = Figure(figsize=(7.5, 3), layout="constrained")
    axes = _tidy(figure.subplots(), ylabel)
    axes.yaxis.label.set_parse_math(False)
    drawn = axes.bar(range(len(counts)), list(counts.values()), color=NAVY, log=log)
    if log:
        axes.bar_label(drawn, fmt="{:,.10g}", size=8, padding=3, rotation=90)
        axes.set_ylim(top=axes.get_ylim()[1] * 200)  # room for the numbers
    labels = [str(key) for key in counts]
    axes.set_xticks(range(len(counts)), labels, family="monospace", parse_math=False)
    axes.tick_params("x", rotation=90 if len("".join(labels)) > 60 else 0)
    axes.set_xlabel(xlabel, parse_math=False)
    axes.yaxis.set_major_formatter("{x:,.10g}")
    axes.margins(x=0.01)
    return figure


def rank_by_size(ranks: Mapping[int, int], highlight: int | None) -> Figure:
    n, rank = np.array(sorted(ranks.items())).T
    nullity = n**2 - rank
    short = nullity > 0
    colours = np.where(short, ORANGE, NAVY).tolist()
    figure = Figure(figsize=(7.5, 7.6 if highlight is None else 5.6), layout="constrained")
    top, middle, bottom = figure.subplots(3, sharex=True, height_ratios=[2.1, 1.15, 1.15])

    def label(axes: Axes, heights: Any, texts: Any, offset: tuple[int, int]) -> None:
        for x, y, text in zip(n[short], heights[short], texts[short], strict=True):
            style: dict[str, Any] = {"ha": "center", "va": "center", "color": ORANGE, "size": 9}
            style["path_effects"] = HALO
            axes.annotate(text, (x, y), offset, textcoords="offset points", **style)

    def dots(axes: Axes, heights: Any) -> None:
        axes.plot(n[~short], heights[~short], "o", color=NAVY, ms=5, label="full rank")
        axes.plot(n[short], heights[short], "D", color=ORANGE, ms=5, label="rank below $n^2$")

    smooth = np.linspace(n[0], n[-1], 39)
    _tidy(top, "rank").plot(
        smooth, smooth**2, color=GREY, lw=1, label="$n^2$, the number of lights"
    )
    top.set_title(r"The press matrix of the $n \times n$ board, modulo 2", loc="left")
    dots(top, rank)
    label(top, rank, rank, (9, -10))
    top.set_ylim(-0.07 * n[-1] ** 2)
    top.legend(frameon=False, loc="upper left")

    _tidy(middle, "nullity\n$n^2$ − rank").bar(n, nullity, 0.55, color=ORANGE)
    middle.plot(n, n, "--", color=GREY, lw=1, label="the bound: nullity ≤ $n$")
    middle.plot(n[~short], nullity[~short], "o", color=NAVY, ms=5, clip_on=False, zorder=3)
    label(middle, nullity, nullity, (0, 7))
    middle.yaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 4, 5, 10]))
    middle.legend(frameon=False, loc="upper left")

    # The share is 2 ** -nullity, so plotting -nullity is a logarithmic scale.
    _tidy(bottom, "solvable share\n(log scale)").vlines(n, 0, -nullity, colours, lw=1)
    dots(bottom, -nullity)
    deepest = max(4, int(nullity.max()))
    ticks = range(0, deepest + 1, 4 * (1 + deepest // 21))
    bottom.set_yticks([-k for k in ticks], [_share(k) for k in ticks])
    bottom.set(ylim=(-1.1 * deepest, 0.1 * deepest), xlim=(n[0] - 0.7, n[-1] + 0.7))
    bottom.set_xlabel("board size $n$")
    bottom.xaxis.set_major_locator(MaxNLocator(22, integer=True))

    if highlight is not None:
        for axes in figure.axes:
            axes.axvspan(highlight - 0.5, highlight + 0.5, color=HIGHLIGHT, zorder=0)
    figure.align_ylabels()
    return figure


def nullity_by_size(n: Array, nullity: Array, records: Array) -> Figure:
    figure = Figure(figsize=(7.5, 4.4), layout="constrained")
    axes = _tidy(figure.subplots(), "nullity")
    axes.plot(n[[0, -1]], n[[0, -1]], "--", color=GREY, lw=1, label="the bound: nullity ≤ $n$")
    axes.vlines(n, 0, nullity, ORANGE, lw=0.6, alpha=0.5)
    axes.plot(n[nullity > 0], nullity[nullity > 0], "o", color=ORANGE, ms=2.5)
    apart = np.diff(n[records], append=2 * n[-1]) > n[-1] / 25  # so that labels do not collide
    for i in records[apart]:
        style: dict[str, Any] = {"ha": "center", "size": 8.5, "path_effects": HALO}
        axes.annotate(str(n[i]), (n[i], nullity[i]), (0, 4), textcoords="offset points", **style)
    axes.set(
        xlabel="board size $n$", xlim=(0, 1.02 * n[-1]), ylim=(0, 1.12 * max(1, nullity.max()))
    )
    axes.legend(frameon=False, loc="upper left")
    return figure


def timings(seconds: Mapping[str, Mapping[int, float]]) -> Figure:
    figure = Figure(figsize=(7.5, 4), layout="constrained")
    axes = _tidy(figure.subplots(), "seconds")
    looks = cycle(zip([ORANGE, NAVY, TEAL], "oDs", strict=True))
    for times, (colour, marker) in zip(seconds.values(), looks, strict=False):
        axes.loglog(list(times), list(times.values()), marker=marker, color=colour, ms=5)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter("{x:g}")
    axes.set_xlabel("board size $n$")
    # Given the names outright, a legend keeps one that starts with _, and $ is only a dollar.
    legend = axes.legend(axes.lines, list(map(str, seconds)), frameon=False, loc="lower right")
    for name_shown in legend.get_texts():
        name_shown.set_parse_math(False)
    return figure


def nullity_map(values: Array) -> Figure:
    rows, cols = values.shape
    figure = Figure(figsize=(6.6, 5.8), layout="constrained")
    axes = figure.subplots()
    edges = np.arange(cols + 1) + 0.5, np.arange(rows + 1) + 0.5
    most = max(1, values.max())
    mesh = axes.pcolormesh(
        *edges, np.ma.masked_equal(values, 0), cmap=HEAT_MAP, vmin=-most / 6, vmax=most
    )
    if max(rows, cols) <= 30:
        mesh.set(edgecolor=GRID_LINE, linewidth=0.5)
        axes.set(xticks=range(1, cols + 1), yticks=range(1, rows + 1))
        for row, col in np.argwhere(values):
            colour = CHART_PAPER if values[row, col] > 0.55 * most else CHART_INK
            style: dict[str, Any] = {"ha": "center", "va": "center_baseline", "size": 8.5}
            axes.text(col + 1, row + 1, str(values[row, col]), color=colour, **style)
    axes.set(xlabel="columns", ylabel="rows", aspect="equal", ylim=(rows + 0.5, 0.5))
    axes.tick_params(length=0, labelsize=9)
    axes.set_title("The nullity of each rectangle (blank is 0)", loc="left")
    scale = figure.colorbar(mesh, shrink=0.6, label="nullity", ticks=MaxNLocator(integer=True))
    scale.ax.set_ylim(0.5, most)
    return figure


def _share(nullity: int) -> str:
    return (
        "all" if nullity == 0 else f"1/{2**nullity:,}" if nullity <= 20 else f"$2^{{-{nullity}}}$"
    )


def _tidy(axes: Axes, ylabel: str) -> Axes:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color=GRID_LINE)
    axes.set_axisbelow(True)
    axes.set_ylabel(ylabel)
    return axes
