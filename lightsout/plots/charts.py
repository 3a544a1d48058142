"""Each chart's input, description and table of numbers. `figures` has its matplotlib."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..notation.arrays import whole_number
from ..notation.speech import listed
from .plot import Drawer, Plot

MOST_SAID = 24  # numbers that a screen reader hears one by one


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
    counts = dict(counts if isinstance(counts, Mapping) else enumerate(counts))
    figure = _with_matplotlib(lambda figures: figures.bars, counts, xlabel, ylabel, log)
    table = [(xlabel, ylabel), *counts.items()]
    speech = f"Bar chart of {ylabel or 'counts'}{xlabel and ' by '}{xlabel}. {_heights(counts)}"
    description = f"{ylabel}: {_listed(counts.items())}"
    return Plot(figure, description, table, _options=f"log {log}", _speech=speech)


def _heights(counts: Mapping[Any, float]) -> str:
    """The bars, for a screen reader. A key of digits is a row of lights, and not a number."""
    said = {
        " ".join(key) if isinstance(key, str) and key.isdigit() else key: f"{count:,.10g}"
        for key, count in counts.items()
        if count or len(counts) <= MOST_SAID
    }
    if len(said) > MOST_SAID:
        return f"{len(counts):,} bars, of which the tallest is {max(counts.values()):,.10g}"
    rest = [f"the other {len(counts) - len(said):,} have 0"] if len(said) < len(counts) else []
    return "; ".join([*(f"{key} has {count}" for key, count in said.items()), *rest])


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
    figure = _with_matplotlib(lambda figures: figures.rank_by_size, dict(pairs), highlight)
    short = [f"size {n:,} has rank {r:,} and nullity {n * n - r:,}" for n, r in pairs if r < n * n]
    speech = (
        f"Chart of rank by size, from {pairs[0][0]:,} to {pairs[-1][0]:,}, with the nullity and "
        f"the share of boards that can be solved. The rank is below n² at {len(short):,} of the "
        f"{len(pairs):,} sizes"
    )
    if 0 < len(short) <= MOST_SAID:
        speech += f": {'; '.join(short)}"
    if highlight is not None:
        speech += f". Size {highlight} is marked"
    description = f"rank by size: {_listed(pairs)}"
    return Plot(figure, description, table, _options=f"at {highlight}", _speech=speech)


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
    figure = _with_matplotlib(lambda figures: figures.nullity_by_size, n, nullity, records)
    speech = (
        f"Chart of nullity by size, from {n[0]:,} to {n[-1]:,}. It is 0 at "
        f"{np.count_nonzero(nullity == 0):,} sizes"
    )
    if records.size:
        held = (f"size {n[i]:,} has {nullity[i]:,}" for i in records[-MOST_SAID:])
        speech += f". Record highs: {'; '.join(held)}"
    return Plot(figure, description, [("size", "nullity"), *pairs], _speech=speech)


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
    figure = _with_matplotlib(lambda figures: figures.timings, seconds)
    speech = "Chart of seconds by board size, on logarithmic axes" + "".join(
        f". A line for {str(name).replace('_', ' ')}, at sizes {listed(f'{n:,}' for n in times)}"
        for name, times in seconds.items()
    )
    return Plot(figure, f"seconds by size for {timed}", table, names, _speech=speech)


def nullity_map(table: ArrayLike) -> Plot:
    """A heat map in which `table[m - 1][n - 1]` is the nullity of the m×n board.

    >>> nullity_map([[0, 1], [1, 0]])
    <Plot: nullity by rows and columns: 0 1 / 1 0>
    """
    values = np.array(table)
    if values.ndim != 2 or values.size == 0:
        raise ValueError("Give the nullities as a table, with a row for each height of board.")
    lines = " / ".join(" ".join(map(str, row)) for row in values)
    heading = ["", *(f"×{n}" for n in range(1, values.shape[1] + 1))]
    rows = [heading, *([f"{m}×", *row] for m, row in enumerate(values, 1))]
    figure = _with_matplotlib(lambda figures: figures.nullity_map, values)
    (m, n), (height, width) = np.argwhere(values == values.max())[0] + 1, values.shape
    speech = (
        f"Heat map of the nullity of each board up to {height}×{width}. It is 0 for "
        f"{np.count_nonzero(values == 0):,} of the {values.size:,}, and greatest at {m}×{n}, "
        f"where it is {values.max():,}"
    )
    for m, row in enumerate(values[:4, :MOST_SAID], 1):
        speech += f". Height {m} starts {listed(row)}"
    return Plot(figure, f"nullity by rows and columns: {lines}", rows, _speech=speech)


def _listed(pairs: Iterable[tuple[object, object]]) -> str:
    return ", ".join(f"{key} {value}" for key, value in pairs)


def _with_matplotlib(draw: Callable[[ModuleType], Any], *data: Any) -> Drawer:
    """A function that draws, or gives None without matplotlib, which a browser may yet fetch."""

    def attempt(is_narrow: bool) -> Any:
        try:
            from . import figures
        except ImportError:
            return None
        return draw(figures)(*data, is_narrow)

    return attempt
