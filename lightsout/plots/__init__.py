"""The course's charts. Each takes numbers that a lesson has computed, and only draws them."""

import io
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from ..drawing import READOUT
from ..drawing.saving import DOTS_PER_INCH, FileName, StyleName, save
from ..notation.arrays import whole_number

if TYPE_CHECKING:
    from matplotlib.figure import Figure

__all__ = ["Plot", "bars", "nullity_by_size", "nullity_map", "rank_by_size", "timings"]

PIXELS_PER_INCH = 96
NO_MATPLOTLIB = (
    "matplotlib could not be loaded, so here are the chart's numbers; to try again, check your "
    "connection and run the cell."
)


@dataclass(frozen=True, repr=False)
class Plot:
    """A matplotlib figure, with the numbers that it shows as its text.

    The browser edition may be unable to fetch matplotlib. Then `table` is shown instead.
    """

    figure: "Figure | None"
    description: str
    table: Sequence[Sequence[object]] = ()
    _stand_ins: Mapping[float, str] = field(default_factory=dict)

    def save(self, name: FileName, *, style: StyleName = "print") -> None:
        """Write an .svg, .png or .pdf file. A plot is dark ink on white in either style."""
        save(name, style, self._file)

    def _file(self, suffix: str) -> bytes:
        if self.figure is None:
            raise ValueError(
                "matplotlib could not be loaded, so there is no chart to save: check your "
                "connection, and make the plot again."
            )
        from matplotlib import rc_context

        # Publishers refuse matplotlib's usual Type 3 fonts. With no date, reruns match.
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(suffix)
        with rc_context({"pdf.fonttype": 42, "svg.hashsalt": "lightsout"}):
            file = io.BytesIO()
            self.figure.savefig(file, format=suffix, dpi=DOTS_PER_INCH, metadata=undated)
        return file.getvalue()

    @cached_property
    def _image(self) -> tuple[str, int] | None:
        """The PNG in base 64, and its width on the page."""
        if self.figure is None:
            return None
        # Twice the displayed size, for sharp screens. No version stamp, so that reruns match.
        file = io.BytesIO()
        self.figure.savefig(
            file, format="png", dpi=2 * PIXELS_PER_INCH, metadata={"Software": None}
        )
        # Each label would keep the whole bitmap alive, 8 MB a plot, and Binder is short of memory.
        for artist in self.figure.findobj(lambda each: hasattr(each, "_renderer")):
            artist._renderer = None  # type: ignore[attr-defined]  # noqa: SLF001
        width = round(self.figure.get_figwidth() * PIXELS_PER_INCH)
        return b64encode(file.getvalue()).decode(), width

    @property
    def _readout(self) -> str:
        from .readout import readout

        assert self.figure is not None
        return readout(self.figure, self._stand_ins)

    @property
    def html(self) -> str:
        if self._image is None:
            rows = "".join(
                "<tr>" + "".join(f"<td>{escape(str(entry))}</td>" for entry in row) + "</tr>"
                for row in self.table
            )
            box = (
                'class="mathjax_ignore jp-RenderedHTMLCommon" style="max-height:24em;overflow:auto"'
            )
            return f'<p>{NO_MATPLOTLIB}</p><div {box}><table style="margin:0">{rows}</table></div>'
        png, width = self._image
        size = f'width="{width}" style="max-width:100%;height:auto"'
        about = f'alt="{escape(self.description)}" data-readout="{escape(self._readout)}"'
        return f'<img {about} {size} src="data:image/png;base64,{png}">'

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, str], dict[str, Any]]:
        if self._image is None:
            return {"text/plain": repr(self), "text/html": self.html}, {}
        png, width = self._image
        data = {"text/plain": repr(self), "image/png": png, READOUT: self._readout}
        return data, {"image/png": {"width": width, "alt": self.description}}

    def __repr__(self) -> str:
        return f"<Plot: {self.description}>"


def bars(
    counts: Mapping[Any, float] | Sequence[float],
    *,
    xlabel: str = "",
    ylabel: str = "",
    log: bool = False,
) -> Plot:
    """A bar for each key, or for each place in a list such as a census.

    With `log`, the scale is logarithmic and each bar carries its number.

    >>> bars({"00": 3, "01": 0}, ylabel="boards")
    <Plot: boards: 00 3, 01 0>
    """
    counts = counts if isinstance(counts, Mapping) else dict(enumerate(counts))
    figure = _drawn("bars", counts, xlabel, ylabel, log)
    table = [(xlabel, ylabel), *counts.items()]
    return Plot(figure, f"{ylabel}: {_listed(counts.items())}", table)


def rank_by_size(ranks: Mapping[int, int], *, highlight: int | None = None) -> Plot:
    """The rank of the n×n game against n², with the nullity and the solvable share below it.

    >>> rank_by_size({3: 9, 4: 12, 5: 23})
    <Plot: rank by size: 3 9, 4 12, 5 23>
    """
    if (
        not isinstance(ranks, Mapping)
        or not ranks
        or any(not 0 <= rank <= whole_number(n, "A size", 1) ** 2 for n, rank in ranks.items())
    ):
        raise ValueError("Give each size n with a rank from 0 to n², as in {4: 12, 5: 23}.")
    pairs = sorted(ranks.items())
    table = [("size", "rank", "nullity"), *((n, rank, n * n - rank) for n, rank in pairs)]
    return Plot(_drawn("rank_by_size", ranks, highlight), f"rank by size: {_listed(pairs)}", table)


def nullity_by_size(nullities: Mapping[int, int]) -> Plot:
    """The nullity of each size of square board, with the record holders named.

    >>> nullity_by_size({3: 0, 4: 4, 5: 2})
    <Plot: nullity by size: 3 sizes, whose nullities sum to 6; records 4 4>
    """
    if not isinstance(nullities, Mapping) or not nullities:
        raise ValueError("Give each size with its nullity, as in {4: 4, 5: 2}.")
    pairs = sorted(nullities.items())
    n, nullity = np.array(pairs).T
    records = np.flatnonzero(np.diff(np.maximum.accumulate(nullity), prepend=0))
    summary = f"{len(n):,} sizes, whose nullities sum to {nullity.sum():,}"
    description = f"nullity by size: {summary}; records {_listed(pairs[i] for i in records)}"
    figure = _drawn("nullity_by_size", n, nullity, records)
    return Plot(figure, description, [("size", "nullity"), *pairs])


def timings(seconds: Mapping[str, Mapping[int, float]]) -> Plot:
    """For each method, its time by board size, on logarithmic axes.

    Times differ from run to run, so the plot's text names only what was timed.

    >>> timings({"chasing": {10: 0.001, 100: 0.1}})
    <Plot: seconds by size for chasing at 10 100>
    """
    if not isinstance(seconds, Mapping) or not all(
        isinstance(t, Mapping) for t in seconds.values()
    ):
        raise ValueError("Give each method with its times by size, as in {'chasing': {5: 0.1}}.")
    timed = "; ".join(f"{name} at {' '.join(map(str, times))}" for name, times in seconds.items())
    rows = [(name, n, f"{t:.2g}") for name, times in seconds.items() for n, t in times.items()]
    table = [("method", "size", "seconds"), *rows]
    names = {t: f"({name} at {n})" for name, times in seconds.items() for n, t in times.items()}
    return Plot(_drawn("timings", seconds), f"seconds by size for {timed}", table, names)


def nullity_map(table: ArrayLike) -> Plot:
    """A heat map in which `table[m - 1][n - 1]` is the nullity of the m×n board.

    >>> nullity_map([[0, 1], [1, 0]])
    <Plot: nullity by rows and columns: 0 1 / 1 0>
    """
    values = np.asarray(table)
    if values.ndim != 2 or values.size == 0:
        raise ValueError("Give the nullities as a table, with a row for each height of board.")
    lines = " / ".join(" ".join(map(str, row)) for row in values)
    heading = ["", *(f"×{n}" for n in range(1, values.shape[1] + 1))]
    rows = [heading, *([f"{m}×", *row] for m, row in enumerate(values, 1))]
    return Plot(_drawn("nullity_map", values), f"nullity by rows and columns: {lines}", rows)


def _listed(pairs: Iterable[tuple[object, object]]) -> str:
    return ", ".join(f"{key} {value}" for key, value in pairs)


def _drawn(chart: str, *arguments: Any) -> "Figure | None":
    try:
        from . import figures
    except ImportError:
        return None
    figure: Figure = getattr(figures, chart)(*arguments)
    return figure


def __dir__() -> list[str]:
    return __all__
