"""Saving a picture or a plot in the format that its file's name asks for."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeAlias

FileName: TypeAlias = str | os.PathLike[str]
StyleName: TypeAlias = Literal["print", "screen"]

FORMATS, STYLES = ("svg", "png", "pdf"), ("print", "screen")
DOTS_PER_INCH = 300


def save(name: FileName, style: StyleName, render: Callable[[str], bytes]) -> None:
    """Write what `render` makes of the format. If it fails, an earlier file is left alone."""
    if not isinstance(name, str | os.PathLike):
        raise ValueError('A picture needs the name of its file, as in save("board.pdf").')
    path = Path(os.path.expanduser(name))
    if (suffix := path.suffix[1:].lower()) not in FORMATS:
        raise ValueError(f"Cannot tell a format from '{name}': end the name in .svg, .png or .pdf.")
    if style not in STYLES:
        raise ValueError(f'There is no style {style!r}: choose "print" or "screen".')
    if not os.path.isdir(path.parent):
        raise ValueError(f"There is no folder {path.parent}: make it first, or save elsewhere.")
    content = render(suffix)
    try:
        path.write_bytes(content)
    except OSError as error:
        raise ValueError(
            f"Cannot write {path} ({error.strerror}): choose another name or folder."
        ) from None


def converted(svg: str, suffix: str) -> bytes:
    if suffix == "svg":
        return svg.encode()
    try:
        from . import pdf  # ReportLab and PDFium, which the browser edition lacks
    except ImportError:
        raise ValueError(
            f"A {suffix.upper()} needs libraries that this Python lacks: save as .svg, or "
            "install the course on your computer."
        ) from None
    if lacking := pdf.unprintable(svg):
        raise ValueError(
            f"The font of a {suffix.upper()} cannot print {' '.join(lacking[:8])}: reword the "
            "text, or save as .svg."
        )
    return pdf.to_pdf(svg) if suffix == "pdf" else pdf.to_png(svg, DOTS_PER_INCH)
