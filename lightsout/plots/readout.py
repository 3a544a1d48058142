"""What a matplotlib figure really draws, as text that a notebook saves and nbval compares.

It reads any figure, and only its data and words: where a thing lands on the page depends on the
computer's fonts.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from zlib import crc32

import numpy as np
from matplotlib.category import StrCategoryLocator
from matplotlib.collections import LineCollection, PathCollection, QuadMesh
from matplotlib.colors import to_hex
from matplotlib.container import BarContainer
from matplotlib.lines import AxLine
from matplotlib.patches import FancyArrowPatch
from matplotlib.quiver import Quiver
from matplotlib.text import Annotation
from matplotlib.ticker import FixedLocator, FuncFormatter, StrMethodFormatter

LONGEST_LINE = 10_000  # characters; a checksum stands for the rest
ROUNDING_ERROR = 1e-12  # beside the largest number, such as sin(π) beside 1


def readout(figure: Any, stand_ins: Mapping[float, str] | None = None) -> str:
    """`stand_ins` name the heights that differ on each run."""
    lines = list(_captions(figure))
    for axes in figure.axes:
        lines += _axes(axes, stand_ins or {})
    return "\n".join(map(_shortened, lines))


def _captions(figure: Any) -> Iterator[str]:
    yield from (f"caption: {text.get_text()}" for text in _shown(figure.texts))
    yield from map(_legend, figure.legends)
    yield from (f"image: {_rows(image.get_array())}" for image in _shown(figure.images))
    for part in figure.subfigs:
        yield from _captions(part)


def _axes(axes: Any, stand_ins: Mapping[float, str]) -> Iterator[str]:
    if axes.get_label() == "<colorbar>":
        yield f"colour scale: {axes.get_ylabel()}{axes.get_xlabel()}"
        return
    yield from _labels(axes)
    for name, points, notes in _series(axes):
        yield f"{name}: {_points(axes, points, notes, stand_ins)}"
    yield from _shapes(axes)
    for inset in axes.child_axes:
        yield from _axes(inset, stand_ins)


def _labels(axes: Any) -> Iterator[str]:
    if title := "".join(map(axes.get_title, ["left", "center", "right"])):
        yield f"title: {title}"
    in_space = [axes.zaxis] if axes.name == "3d" else []
    for axis in [axes.xaxis, axes.yaxis, *in_space]:
        way, formatter = "reversed " if axis.get_inverted() else "", axis.get_major_formatter()
        yield f"{way}{axis.get_scale()} axis: {axis.get_label_text()!r}"
        if in_space:  # whose marks are read as they are projected, and so without their scale
            yield f"range: {_rows(axis.get_view_interval())}"
        if isinstance(axis.get_major_locator(), FixedLocator | StrCategoryLocator):
            ticks = zip(axis.get_ticklocs(), axis.get_ticklabels(), strict=False)
            yield "ticks: " + ", ".join(f"{place:g} {text.get_text()}" for place, text in ticks)
        elif isinstance(formatter, StrMethodFormatter):
            yield f"ticks: 1000 {formatter(1000)}"
        elif isinstance(formatter, FuncFormatter):
            yield "ticks: " + ", ".join(text.get_text() for text in axis.get_ticklabels())
    if legend := axes.get_legend():
        yield _legend(legend)


def _legend(legend: Any) -> str:
    return "legend: " + ", ".join(text.get_text() for text in legend.get_texts())


def _series(axes: Any) -> Iterator[tuple[str, Any, list[Any]]]:
    """Each kind of mark that stands at points, with any text or value for each."""
    for line in _shown(axes.lines):
        yield f"{_colours([line.get_color()])} line", _joined_by(line), []
    for bars in _bar_charts(axes):
        yield _bars(_shown(bars), is_upright=bars.orientation != "horizontal")
    for marks in _shown(axes.collections):
        if isinstance(marks, QuadMesh):
            yield _cells(marks)
        elif isinstance(marks, PathCollection):
            yield f"{_colours(marks.get_facecolor())} dots", marks.get_offsets(), []
        elif isinstance(marks, Quiver):
            steps = np.column_stack([marks.U, marks.V])
            yield "arrows", marks.get_offsets(), [f"by {_rows(step)}" for step in steps]
    if texts := _shown(axes.texts):
        places = [t.xy if isinstance(t, Annotation) else t.get_position() for t in texts]
        points = [(axes.convert_xunits(x), axes.convert_yunits(y)) for x, y in places]
        yield "labels", points, [text.get_text() + _tail(text) for text in texts]


def _joined_by(line: Any) -> Any:
    if not isinstance(line, AxLine):
        return line.get_xydata()
    start, slope = np.array(line.get_xy1(), float), line.get_slope()
    return [start, line.get_xy2() or start + np.array([1, slope])]


def _bar_charts(axes: Any) -> list[Any]:
    return [each for each in axes.containers if isinstance(each, BarContainer)]


def _bars(bars: list[Any], is_upright: bool) -> tuple[str, Any, list[Any]]:
    """A bar is the middle of its far end, and where it starts if that is not 0."""
    if is_upright:
        ends = [(bar.get_center()[0], bar.get_y() + bar.get_height()) for bar in bars]
    else:
        ends = [(bar.get_x() + bar.get_width(), bar.get_center()[1]) for bar in bars]
    starts = [bar.get_y() if is_upright else bar.get_x() for bar in bars]
    notes = [f"from {start:.8g}" if start else "" for start in starts]
    return f"{_colours(bar.get_facecolor() for bar in bars)} bars", ends, notes


def _cells(mesh: Any) -> tuple[str, Any, list[Any]]:
    corners = np.asarray(mesh.get_coordinates())
    is_smooth = mesh.get_array().shape[:2] == corners.shape[:2]
    centres = corners if is_smooth else (corners[:-1, :-1] + corners[1:, 1:]) / 2
    centres = centres.reshape(-1, 2)
    values = _tidied(mesh.get_array()).reshape(len(centres), -1)
    is_shaded = ~np.isnan(values).all(axis=1)
    return f"cells {_shading(mesh)}", centres[is_shaded], list(map(_rows, values[is_shaded]))


def _tail(text: Any) -> str:
    """Where an annotation's arrow starts: a vector is often drawn as one."""
    has_arrow = isinstance(text, Annotation) and text.arrow_patch is not None
    return f" (an arrow from {text.xyann[0]}, {text.xyann[1]})" if has_arrow else ""


def _shapes(axes: Any) -> Iterator[str]:
    """Whatever else is drawn, by its corners or its values."""
    bars = {bar for chart in _bar_charts(axes) for bar in chart}
    for patch in _shown(each for each in axes.patches if each not in bars):
        if isinstance(patch, FancyArrowPatch):  # whose own outline is in dots on the page
            corners = getattr(patch, "_posA_posB", None) or []
        else:
            corners = patch.get_patch_transform().transform(patch.get_path().vertices)
        yield f"{_colours([patch.get_facecolor()])} {type(patch).__name__}: {_rows(corners)}"
    for marks in _shown(axes.collections):
        if isinstance(marks, QuadMesh | Quiver):
            continue
        if isinstance(marks, PathCollection):
            yield f"sizes of the dots: {_rows(marks.get_sizes())}"
        else:
            is_lines = isinstance(marks, LineCollection)
            colours = _colours(marks.get_edgecolor() if is_lines else marks.get_facecolor())
            outlines = "; ".join(_rows(path.vertices) for path in marks.get_paths())
            yield f"{colours} {'lines' if is_lines else 'shapes'}: {outlines}"
            if np.any(marks.get_offsets()):
                yield f"moved to: {_rows(marks.get_offsets())}"
        if marks.get_array() is not None:
            yield f"values {_shading(marks)}: {_rows(marks.get_array())}"
    for image in _shown(axes.images):
        place = f"{image.origin} image over {_rows(image.get_extent())}"
        yield f"{place}, {_shading(image)}: {_rows(image.get_array())}"
    for table in _shown(axes.tables):
        cells = sorted(table.get_celld().items())
        yield "table: " + ", ".join(cell.get_text().get_text() for _, cell in cells)


def _shading(marks: Any) -> str:
    low, high = (limit or 0 for limit in marks.get_clim())
    return f"shaded from {low:g} to {high:g}"


def _colours(colours: Iterable[Any]) -> str:
    """Each colour once, in the order of its first use."""
    return " ".join(list(dict.fromkeys(map(to_hex, colours)))[:12])


def _shown(artists: Iterable[Any]) -> list[Any]:
    return [artist for artist in artists if artist.get_visible()]


def _points(axes: Any, points: Any, notes: list[Any], stand_ins: Mapping[float, str]) -> str:
    xs, ys = _floats(points).reshape(-1, 2).T
    in_sight = _within(xs, axes.viewLim.intervalx) & _within(ys, axes.viewLim.intervaly)
    xs = _tidied(xs) if axes.get_xscale() == "linear" else xs
    ys = _tidied(ys) if axes.get_yscale() == "linear" else ys
    written = []
    for x, y, note, is_seen in zip(xs, ys, notes or [""] * len(xs), in_sight, strict=True):
        words = [f"{x:.8g}", stand_ins.get(y, f"{y:.8g}"), note]
        if not is_seen and axes.name == "rectilinear":
            words.append("(out of sight)")
        written.append(" ".join(filter(None, words)))
    return ", ".join(written)


def _within(values: Any, limits: Any) -> Any:
    slack = ROUNDING_ERROR * np.abs(limits).max()
    return (min(limits) - slack <= values) & (values <= max(limits) + slack)


def _rows(values: Any) -> str:
    table = np.atleast_2d(_tidied(values))
    return ", ".join(" ".join(f"{x:.8g}" for x in row.flat) for row in table)


def _floats(values: Any) -> Any:
    return np.ma.filled(np.ma.array(values, dtype=float), np.nan)


def _tidied(values: Any) -> Any:
    """As floats, with 0 for what is only rounding error, which differs between computers."""
    numbers = _floats(values)
    largest = np.abs(numbers[np.isfinite(numbers)]).max(initial=0)
    return np.where(np.abs(numbers) <= ROUNDING_ERROR * largest, 0, numbers)


def _shortened(line: str) -> str:
    if len(line) <= LONGEST_LINE:
        return line
    return f"{crc32(line.encode()):08x} is the checksum of {line[:300]}…"
