"""A finished chart, and how a notebook shows and saves it."""

import io
import json
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from html import escape
from typing import TYPE_CHECKING, Any

from ..drawing import READOUT
from ..drawing.saving import DOTS_PER_INCH, FileName, StyleName, save

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PIXELS_PER_INCH = 96
NO_MATPLOTLIB = (
    "matplotlib could not be loaded, so here are the chart's numbers; to try again, check your "
    "connection and run the cell."
)
Image = tuple[str, int]  # a PNG in base 64, and its width on the page


def drawn_before(fingerprint: str) -> Image | None:
    """The browser edition replaces this, with a look among the charts that its site has drawn."""
    return None


class Plot:
    """A matplotlib figure, with the numbers that it shows as its text.

    The browser edition may have no matplotlib. Then a plot is shown as the site drew the same
    data, or else as its `table`.
    """

    def __init__(
        self,
        figure: "Figure | Callable[[], Figure | None] | None",
        description: str,
        table: Sequence[Sequence[object]] = (),
        _stand_ins: Mapping[float, str] | None = None,
        _options: str = "",  # whatever shapes the chart, and is not in its table
    ) -> None:
        self.description, self.table = description, table
        self._stand_ins, self._options = _stand_ins or {}, _options
        self._draw = figure if callable(figure) else lambda: figure
        self._figure = self._draw()

    @property
    def figure(self) -> "Figure | None":
        """None for as long as matplotlib cannot be loaded."""
        if self._figure is None:
            self._figure = self._draw()
        return self._figure

    @property
    def fingerprint(self) -> str:
        """The same on any computer, for the same chart of the same data."""
        rows = [list(map(str, row)) for row in self.table]
        return sha256(json.dumps([self.description, rows, self._options]).encode()).hexdigest()

    def save(self, name: FileName, *, style: StyleName = "print") -> None:
        """Write an .svg, .png or .pdf file. A plot is dark ink on white in either style."""
        save(name, style, self._file)

    def _file(self, suffix: str) -> bytes:
        if self.figure is None:
            raise ValueError(
                "matplotlib could not be loaded, so there is no chart to save: check your "
                "connection, and run the cell again."
            )
        from matplotlib import rc_context

        # Publishers refuse matplotlib's usual Type 3 fonts. With no date, reruns match.
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(suffix)
        with rc_context({"pdf.fonttype": 42, "svg.hashsalt": "lightsout"}):
            file = io.BytesIO()
            self.figure.savefig(file, format=suffix, dpi=DOTS_PER_INCH, metadata=undated)
        return file.getvalue()

    @property
    def image(self) -> Image | None:
        return drawn_before(self.fingerprint) if self.figure is None else self._rendered

    @cached_property
    def _rendered(self) -> Image:
        assert self.figure is not None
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
        if self.figure is None:
            return ""
        from .readout import readout

        return readout(self.figure, self._stand_ins)

    @property
    def html(self) -> str:
        if (image := self.image) is None:
            rows = "".join(
                "<tr>" + "".join(f"<td>{escape(str(entry))}</td>" for entry in row) + "</tr>"
                for row in self.table
            )
            box = (
                'class="mathjax_ignore jp-RenderedHTMLCommon" style="max-height:24em;overflow:auto"'
            )
            return f'<p>{NO_MATPLOTLIB}</p><div {box}><table style="margin:0">{rows}</table></div>'
        png, width = image
        size = f'width="{width}" style="max-width:100%;height:auto"'
        about = f'alt="{escape(self.description)}" data-readout="{escape(self._readout)}"'
        return f'<img {about} {size} src="data:image/png;base64,{png}">'

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, str], dict[str, Any]]:
        if (image := self.image) is None:
            return {"text/plain": repr(self), "text/html": self.html}, {}
        png, width = image
        data = {"text/plain": repr(self), "image/png": png, READOUT: self._readout}
        return data, {"image/png": {"width": width, "alt": self.description}}

    def __repr__(self) -> str:
        return f"<Plot: {self.description}>"
