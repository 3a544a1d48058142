"""A finished chart, and how a notebook shows and saves it."""

import io
import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from html import escape
from typing import TYPE_CHECKING, Any, TypeAlias

from ..drawing import READOUT
from ..drawing.saving import DOTS_PER_INCH, FileName, StyleName, save
from ..notation.speech import spoken

if TYPE_CHECKING:
    from matplotlib.figure import Figure

NO_MATPLOTLIB = (
    "matplotlib could not be loaded, so here are the chart's numbers; to try again, check your "
    "connection and run the cell."
)
Image: TypeAlias = dict[str, str]  # a chart as HTML and as a PNG, by MIME type
Drawer: TypeAlias = Callable[[bool], "Figure | None"]  # told whether the page is narrow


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
        figure: "Figure | Drawer | None",
        description: str,
        table: Sequence[Sequence[object]] = (),
        _stand_ins: Mapping[float, str] | None = None,
        _options: str = "",  # whatever shapes the chart, and is not in its table
        _speech: str = "",  # what it shows, for a screen reader
    ) -> None:
        self.description, self.table = description, table
        self._stand_ins, self._options, self._speech = _stand_ins or {}, _options, _speech
        self._draw: Drawer = figure if callable(figure) else lambda is_narrow: None
        self._figure = figure(False) if callable(figure) else figure
        self._is_handed_out = False

    @property
    def figure(self) -> "Figure | None":
        """None for as long as matplotlib cannot be loaded."""
        self._is_handed_out = True
        return self._wide

    @property
    def _wide(self) -> "Figure | None":
        if self._figure is None:
            self._figure = self._draw(False)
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
        if self._wide is None:
            raise ValueError(
                "matplotlib could not be loaded, so there is no chart to save: check your "
                "connection, and run the cell again."
            )
        from matplotlib import rc_context

        # Publishers refuse matplotlib's usual Type 3 fonts. With no date, reruns match.
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(suffix)
        with rc_context({"pdf.fonttype": 42, "svg.hashsalt": "lightsout"}):
            file = io.BytesIO()
            self._wide.savefig(file, format=suffix, dpi=DOTS_PER_INCH, metadata=undated)
        return file.getvalue()

    @property
    def alt(self) -> str:
        return spoken(self._speech or f"Chart of {self.description}")

    @property
    def image(self) -> Image | None:
        if self._wide is None:
            return drawn_before(self.fingerprint)
        return {"text/html": self._tag, "image/png": self._png}

    @cached_property
    def _tag(self) -> str:
        from .display import image_tag

        # What someone has done to `figure` would be missing from a narrow one.
        narrow = None if self._is_handed_out else self._draw(True)
        return image_tag(self._wide, narrow, self.alt)

    @cached_property
    def _png(self) -> str:
        from .display import small_png

        return small_png(self._wide)

    @property
    def _readout(self) -> str:
        if self._wide is None:
            return ""
        from .readout import readout

        return readout(self._wide, self._stand_ins)

    @property
    def html(self) -> str:
        if self._wide is not None:
            return self._tag.replace("<img", f'<img data-readout="{escape(self._readout)}"', 1)
        if (image := self.image) is None:
            rows = "".join(
                "<tr>" + "".join(f"<td>{escape(str(entry))}</td>" for entry in row) + "</tr>"
                for row in self.table
            )
            box = (
                'class="mathjax_ignore jp-RenderedHTMLCommon" style="max-height:24em;overflow:auto"'
            )
            return f'<p>{NO_MATPLOTLIB}</p><div {box}><table style="margin:0">{rows}</table></div>'
        return image["text/html"]

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, str], dict[str, Any]]:
        if (image := self.image) is None:
            return {"text/plain": repr(self), "text/html": self.html}, {}
        data = {"text/plain": repr(self), **image, READOUT: self._readout}
        return data, {"image/png": {"alt": self.alt}}

    def __repr__(self) -> str:
        return f"<Plot: {self.description}>"
