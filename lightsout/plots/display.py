"""A chart on a page: one image, which suits itself to the page's width and theme.

An untrusted notebook runs no script and keeps no style sheet, but it does show an <img>, and an SVG
in one may have a style sheet of its own. This one holds a wide layout and a narrow one. Its
height is fixed, so its shape tells it which to show.
"""

import io
import re
from base64 import b64encode
from html import escape
from typing import Any
from xml.etree import ElementTree

from matplotlib import rc_context
from PIL import Image

from ..drawing.palette import CHART_IN_THE_DARK, CHART_PAPER
from .figures import NARROW, WIDE

LEAST_SCALE = 0.8  # of the wide layout, whose text is then 11 pixels high
PNG_DOTS_PER_INCH, PNG_COLOURS = 144, 64
# Safari does not tell an image its page's theme. There a chart stays on a card, as a board does.
WEBKIT = "(-webkit-hyphens:none)"


def image_tag(wide: Any, narrow: Any, alt: str) -> str:
    """With no narrow figure, the wide one shrinks to fit."""
    width, height = (round(inches * WIDE.pixels_per_inch) for inches in wide.get_size_inches())
    looks: dict[str, str] = {}
    drawn = _layout(wide, "wide", looks)
    rules = "text{font-family:Helvetica,Arial,sans-serif;white-space:pre}*{stroke-linejoin:round}"
    if narrow is not None:
        drawn += _layout(narrow, "narrow", looks)
        shape = f"{max(round(LEAST_SCALE * width), NARROW.width)}/{height}"
        rules += (
            f"#narrow{{display:none}}@media (max-aspect-ratio:{shape})"
            "{#narrow{display:inline}#wide{display:none}}"
        )
    light = f".paper{{fill:{CHART_PAPER}}}" + "".join(f".{c}{{{s}}}" for s, c in looks.items())
    dark = re.sub(r"#\w{6}", lambda found: CHART_IN_THE_DARK.get(found[0], found[0]), light)
    # Someone's own figure may have ink that the palette lacks, which a dark card would swallow.
    if narrow is not None:
        light += f"@media (prefers-color-scheme:dark){{{dark}}}@supports {WEBKIT}{{{dark}}}"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg"><style>{rules}{light}</style>'
        f'<rect class="paper" width="100%" height="100%" rx="12"/>{drawn}</svg>'
    )
    source = "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
    style = f"max-width:100%;height:{'auto' if narrow is None else f'{height}px'}"
    size = f'width="{width}" height="{height}" style="{style}"'
    return f'<img alt="{escape(alt)}" {size} class="lo-chart" src="{source}">'


def small_png(figure: Any) -> str:
    """In base 64, for LaTeX and any other reader that takes no HTML."""
    figure.savefig(full := io.BytesIO(), format="png", dpi=PNG_DOTS_PER_INCH)
    # Each label would keep the whole bitmap alive, and Binder is short of memory.
    for artist in figure.findobj(lambda each: hasattr(each, "_renderer")):
        artist._renderer = None  # noqa: SLF001
    few = Image.open(full).convert("RGB").quantize(PNG_COLOURS, Image.Quantize.MAXCOVERAGE)
    few.save(small := io.BytesIO(), "png", dpi=(PNG_DOTS_PER_INCH,) * 2)
    return b64encode(small.getvalue()).decode()


def _layout(figure: Any, name: str, looks: dict[str, str]) -> str:
    """The figure as a short <svg> element. Each style becomes a class, which `looks` records."""
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(file := io.BytesIO(), format="svg", facecolor="none")
    root = ElementTree.fromstring(file.getvalue())
    for node in root.iter():
        node[:] = [child for child in node if child.get("style") != "fill: none"]  # unseen
        node.tag = node.tag.rpartition("}")[2]
        node.attrib = {key.rpartition("}")[2]: _short(key, v) for key, v in node.attrib.items()}
        node.text, node.tail = node.text if node.tag in ("text", "tspan") else None, None
        if style := node.attrib.pop("style", ""):
            # The page's own font is narrower than the one that matplotlib made room for.
            style = re.sub(r"font-family:[^;]*;?", "", style)
            style = re.sub(r"font: ([^;]*?)([\d.]+px)[^;]*", r"font-size: \2", style)
            node.set("class", looks.setdefault(style, f"s{len(looks)}"))
        if node.tag == "g":
            node.attrib.pop("id", None)
        if node.get("transform", "").startswith("rotate(-0 "):
            del node.attrib["transform"]
    root.attrib = {"id": name, "viewBox": root.attrib["viewBox"]}
    root[:] = [node for node in root if node.tag != "metadata"]
    svg = ElementTree.tostring(root, "unicode")
    # matplotlib's names are hashes of unrounded numbers, which differ from one drawing to the next.
    for number, hashed in enumerate(re.findall(r' id="(\w+[0-9a-f]{10})"', svg)):
        svg = svg.replace(hashed, f"{name}{number}")
    return svg


def _short(key: str, value: str) -> str:
    """A tenth of a point is near enough."""
    if key not in ("d", "x", "y"):
        return value
    return " ".join(re.sub(r"-?\d+\.\d+", lambda found: f"{float(found[0]):.1f}", value).split())
