"""A finished chart, and how a notebook shows and saves it."""

import io
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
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
