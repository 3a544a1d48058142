"""The matplotlib behind each chart, laid out for a wide page or a narrow one."""

import math
import textwrap
from collections.abc import Mapping
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullLocator

from ..drawing.palette import (
    CARD,
    CHART_AMBER,
    CHART_BLUE,
    CHART_GREEN,
    CHART_INK,
    CHART_PAPER,
    CHART_QUIET,
    GRID_LINE,
    HEAT_MAP,
    HIGHLIGHT,
)
from ..notation import Array
from ..notation.words import SUPERSCRIPTS


class Page(NamedTuple):
    width: int  # in pixels
    text_height: float  # the pixels that matplotlib's usual 10 points come to

    @property
    def pixels_per_inch(self) -> float:
        return self.text_height * 7.2


WIDE, NARROW = Page(680, 14), Page(280, 12)
BAR_PITCH, MOST_LABELS = 15, 40  # for bars that lie on their sides, each with a label
BACKING = {"facecolor": CHART_PAPER, "edgecolor": "none", "pad": 0}  # hides a line behind a label
BOUND: dict[str, Any] = {"color": CHART_QUIET, "lw": 1, "label": "the bound: nullity ≤ n"}


def bars(
    counts: Mapping[Any, float], xlabel: str, ylabel: str, log: bool, is_narrow: bool = False
) -> Figure:
    labels, places = [str(key) for key in counts], range(len(counts))
    is_wordy = len("".join(labels)) > 60 or max(map(len, labels), default=0) > 4
    needs_rows = log or is_wordy  # which on a narrow page is the only way to fit the words in
    rows_height = BAR_PITCH * min(len(counts), MOST_LABELS) + 60
    figure = _figure(max(320, rows_height * needs_rows), is_narrow)
    axes = _tidy(figure.subplots())
    is_sideways = is_narrow and needs_rows
    draw = axes.barh if is_sideways else axes.bar
    drawn = draw(places, list(counts.values()), color=CHART_BLUE, log=log)
    keys, heights = (axes.yaxis, axes.xaxis) if is_sideways else (axes.xaxis, axes.yaxis)
    every = math.ceil(len(counts) / (12 if is_narrow and not is_sideways else MOST_LABELS)) or 1
    keys.set_ticks(places[::every], labels[::every], color=CHART_INK, parse_math=False)
    heights.set_major_formatter("{x:,.10g}")
    for axis, words in [(keys, xlabel), (heights, ylabel)]:
        lines = textwrap.fill(words, 38) if is_narrow else words
        axis.set_label_text(lines, parse_math=False)
    if is_sideways:
        axes.grid(False)
        axes.set_ylim(len(counts) - 0.4, -0.6)
    else:
        axes.tick_params("x", rotation=90 if len("".join(labels)) > 60 else 0)
        axes.margins(x=0.01)
    if log or is_sideways:  # each bar carries its number
        numbers = [f"{count:,.10g}" if count else "" for count in counts.values()]
        turn = 0 if is_sideways else 90
        axes.bar_label(drawn, numbers, padding=3, rotation=turn, color=CHART_INK)
        low, high = heights.get_view_interval()
        limits = low, high * (400 if log else 1.15)
        axes.set(**{"xlim" if is_sideways else "ylim": limits})
        heights.set_minor_locator(NullLocator())
    if is_sideways:
        axes.set_xticks([])
    return figure


def rank_by_size(
    ranks: Mapping[int, int], highlight: int | None, is_narrow: bool = False
) -> Figure:
    n, rank = np.array(sorted(ranks.items())).T
    nullity = n**2 - rank
    short = nullity > 0
    figure = _figure(600, is_narrow)
    top, middle, bottom = map(_tidy, figure.subplots(3, sharex=True, height_ratios=[1.9, 1, 1]))
    dot = 4.5 if is_narrow else 6

    def dots(axes: Axes, heights: Any) -> None:
        axes.plot(n[~short], heights[~short], "o", color=CHART_BLUE, ms=dot, label="full rank")
        axes.plot(n[short], heights[short], "D", color=CHART_AMBER, ms=dot, label="rank below n²")

    _title(top, "Rank of the n×n board, modulo 2")
    smooth = np.linspace(n[0], n[-1], 39)
    top.plot(smooth, smooth**2, color=CHART_QUIET, lw=1, label="n², the number of lights")
    dots(top, rank)
    for size, height in zip(n[short], rank[short], strict=True):
        # Where the curve is flat, a label makes way for its neighbour's.
        is_crowded = size + 1 in n[short] and size < n[-1] / 2
        _label(top, height, (size, height), (-3 if is_crowded else 7, -16))
    top.set_ylim(-0.12 * n[-1] ** 2, 1.08 * n[-1] ** 2)
    top.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    _legend(top, below=0.06)

    _title(middle, "Nullity: n² − rank")
    middle.bar(n, nullity, 0.6, color=CHART_AMBER)
    middle.plot(n, n, "--", **BOUND)
    middle.plot(n[~short], nullity[~short], "o", color=CHART_BLUE, ms=dot, clip_on=False, zorder=3)
    for size, height in zip(n[short], nullity[short], strict=True):
        _label(middle, height, (size, height), (0, 3))
    middle.set_ylim(0, 1.2 * n[-1])
    middle.yaxis.set_major_locator(MaxNLocator(3, integer=True, steps=[1, 2, 4, 5, 10]))
    _legend(middle)

    # The share is 2 ** -nullity, so plotting -nullity is a logarithmic scale.
    _title(bottom, "Solvable share (log scale)")
    bottom.vlines(n[short], 0, -nullity[short], CHART_AMBER, lw=1.5)
    dots(bottom, -nullity)
    deepest = max(4, int(nullity.max()))
    ticks = range(0, deepest + 1, 4 * (1 + deepest // 21))
    bottom.set_yticks([-k for k in ticks], [_share(k) for k in ticks])
    bottom.set(ylim=(-1.1 * deepest, 0.1 * deepest), xlim=(n[0] - 0.7, n[-1] + 0.7))
    bottom.set_xlabel("board size n")
    steps = [1, 2, 5, 10]
    bottom.xaxis.set_major_locator(MaxNLocator(6 if is_narrow else 22, integer=True, steps=steps))
    if is_narrow:  # these labels are long, so they go inside, where small boards leave room
        bottom.tick_params("y", pad=-2)
        for share in bottom.get_yticklabels()[1:]:
            share.set(ha="left", bbox=BACKING)
        bottom.yaxis.get_major_ticks()[0].set_pad(4)

    if highlight is not None:
        for axes in figure.axes:
            axes.axvspan(highlight - 0.5, highlight + 0.5, color=HIGHLIGHT, lw=0, zorder=0)
    return figure


def nullity_by_size(n: Array, nullity: Array, records: Array, is_narrow: bool = False) -> Figure:
    figure = _figure(420, is_narrow)
    axes = _tidy(figure.subplots())
    _title(axes, "Nullity of the n×n board")
    axes.plot(n[[0, -1]], n[[0, -1]], "--", **BOUND)
    sizes, heights = n[nullity > 0], nullity[nullity > 0]
    # One broken line makes a far shorter SVG than a line for each size.
    stems = np.outer(heights, [0, 1, np.nan]).ravel()
    axes.plot(np.repeat(sizes, 3), stems, color=CHART_AMBER, lw=0.6, alpha=0.5)
    axes.plot(sizes, heights, "o", color=CHART_AMBER, ms=2 if is_narrow else 3, mew=0)
    room = n[-1] / (12 if is_narrow else 25)  # so that labels do not collide
    for i in records[np.diff(n[records], append=2 * n[-1]) > room]:
        _label(axes, n[i], (n[i], nullity[i]), (0, 5))
    axes.set(xlabel="board size n", xlim=(0, 1.03 * n[-1]), ylim=(0, 1.2 * max(1, nullity.max())))
    _legend(axes)
    return figure


def timings(seconds: Mapping[str, Mapping[int, float]], is_narrow: bool = False) -> Figure:
    figure = _figure(400, is_narrow)
    axes = _tidy(figure.subplots())
    looks = cycle(zip([CHART_AMBER, CHART_BLUE, CHART_GREEN], "oDs", strict=True))
    for times, (colour, marker) in zip(seconds.values(), looks, strict=False):
        axes.loglog(list(times), list(times.values()), marker=marker, color=colour, ms=5)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter("{x:g}")
    axes.tick_params(which="minor", labelbottom=False, labelleft=False)
    axes.set(xlabel="board size n", ylabel="seconds")
    # Given the names outright, a legend keeps one that starts with _, and $ is only a dollar.
    style: dict[str, Any] = {
        "frameon": False,
        "labelcolor": CHART_INK,
        "ncols": 1 if is_narrow else 3,
    }
    legend = figure.legend(axes.lines, list(map(str, seconds)), loc="outside upper center", **style)
    for name_shown in legend.get_texts():
        name_shown.set_parse_math(False)
    return figure


def nullity_map(values: Array, is_narrow: bool = False) -> Figure:
    rows, cols = values.shape
    figure = _figure(540, is_narrow)
    axes = _tidy(figure.subplots())
    axes.grid(False)
    edges = np.arange(cols + 1) + 0.5, np.arange(rows + 1) + 0.5
    most, heat = max(1, values.max()), LinearSegmentedColormap.from_list("heat", HEAT_MAP, 32)
    has_numerals = max(rows, cols) <= 24
    shaded = np.ma.masked_equal(values, 0)
    mesh = axes.pcolormesh(
        *edges, shaded, cmap=heat, vmin=0, vmax=most, rasterized=not has_numerals
    )
    if has_numerals:
        axes.vlines(edges[0], 0.5, rows + 0.5, GRID_LINE, lw=0.6)
        axes.hlines(edges[1], 0.5, cols + 0.5, GRID_LINE, lw=0.6)
        every = 2 if is_narrow and cols > 12 else 1
        axes.set(xticks=range(every, cols + 1, every), yticks=range(1, rows + 1))
        style: dict[str, Any] = {"ha": "center", "va": "center_baseline", "color": CARD}
        for row, col in np.argwhere(values):
            size = 9.3 if is_narrow and values[row, col] > 9 else 10
            axes.text(col + 1, row + 1, str(values[row, col]), size=size, **style)
    else:
        scale = figure.colorbar(mesh, shrink=0.6, ticks=MaxNLocator(integer=True))
        scale.ax.tick_params(colors=CHART_QUIET)
    axes.spines[:].set_visible(False)
    axes.set(xlim=(0.5, cols + 0.5), ylim=(rows + 0.5, 0.5))
    if is_narrow:
        axes.set_xlabel("columns across, and rows down")
    else:
        axes.set(xlabel="columns", ylabel="rows", aspect="equal")
    _title(axes, "Nullity of each board (blank is 0)")
    return figure


def _share(nullity: int) -> str:
    if nullity > 20:
        return f"2⁻{str(nullity).translate(SUPERSCRIPTS)}"
    return f"1/{2**nullity:,}" if nullity else "all"


def _figure(height: int, is_narrow: bool) -> Figure:
    """Both pages give it `height` pixels. A narrow one leaves a tenth, to grow into if it can."""
    page, share = (NARROW, 0.9) if is_narrow else (WIDE, 1)
    figure = Figure(np.divide((page.width, share * height), page.pixels_per_inch).tolist())
    margin = 0.06 if is_narrow else 0.12
    figure.set_layout_engine("constrained", w_pad=margin, h_pad=0.09, hspace=0)
    return figure


def _tidy(axes: Axes) -> Axes:
    axes.set_facecolor("none")
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(CHART_QUIET)
    axes.grid(axis="y", color=GRID_LINE)
    axes.set_axisbelow(True)
    axes.tick_params(which="both", colors=CHART_QUIET, length=0, pad=4)
    for axis in (axes.xaxis, axes.yaxis):
        axis.label.set_color(CHART_INK)
    return axes


def _title(axes: Axes, words: str) -> None:
    axes.set_title(words, loc="left", color=CHART_INK, size=10.5, weight="bold")


def _legend(axes: Axes, below: float = 0) -> None:
    """At the top left, or that share of the height below it."""
    style: dict[str, Any] = {"borderaxespad": 0, "handlelength": 1.4, "handletextpad": 0.5}
    style |= {"frameon": False, "labelcolor": CHART_INK}
    axes.legend(loc="upper left", bbox_to_anchor=(0, 1 - below), **style)


def _label(axes: Axes, number: int, point: tuple[int, int], offset: tuple[int, int]) -> None:
    style: dict[str, Any] = {"ha": "center", "color": CHART_INK, "bbox": BACKING}
    axes.annotate(str(number), point, offset, textcoords="offset points", **style)
