"""Our SVG as a vector PDF, and that as a PNG. It reads only the elements that we write."""

import io
import math
import re
import unicodedata
from base64 import b64decode
from pathlib import Path
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, fromstring

import matplotlib
import pypdfium2
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from .palette import BLACK

Style: TypeAlias = dict[str, str]

POINTS_PER_PIXEL = 72 / 96
MOST_DOTS = 50_000_000  # in a PNG, which takes 4 bytes of memory for each
# The fonts that PDF builds in have no subscripts. DejaVu has, but is wider than the screen's font.
FOLDER, NARROWED = Path(matplotlib.get_data_path(), "fonts", "ttf"), 0.88
FONTS = {
    weight: TTFont(f"lightsout-{weight}", FOLDER / f"{name}.ttf")
    for weight, name in [("normal", "DejaVuSans"), ("bold", "DejaVuSans-Bold")]
}
for font in FONTS.values():
    registerFont(font)


def to_pdf(svg: str) -> bytes:
    root, file = fromstring(svg), io.BytesIO()
    width, height = (float(root.attrib[side]) * POINTS_PER_PIXEL for side in ("width", "height"))
    # With no date in it, the same picture makes the same file.
    # It starts in our font, or it would list Helvetica, which is not embedded.
    start: dict[str, Any] = {"invariant": True, "initialFontName": FONTS["normal"].fontName}
    page = Canvas(file, (width, height), **start)
    page.transform(POINTS_PER_PIXEL, 0, 0, -POINTS_PER_PIXEL, 0, height)  # SVG's y runs down
    _draw(page, root, {"fill": BLACK, "stroke": "none"})
    page.save()
    return file.getvalue()


def to_png(svg: str, dots_per_inch: int) -> bytes:
    with pypdfium2.PdfDocument(to_pdf(svg)) as document:
        page, file = document[0], io.BytesIO()
        scale = min(dots_per_inch / 72, math.sqrt(MOST_DOTS / math.prod(page.get_size())))
        image = page.render(scale, fill_color=(0, 0, 0, 0)).to_pil()
        image.save(file, "png", dpi=(72 * scale, 72 * scale))
    return file.getvalue()


def unprintable(svg: str) -> list[str]:
    """The characters that the font has no shape for, or that run from right to left."""
    return [
        letter
        for letter in dict.fromkeys("".join(fromstring(svg).itertext()))
        if not FONTS["normal"].face.charToGlyph.get(ord(letter))
        or unicodedata.bidirectional(letter) in ("R", "AL")
    ]


def _draw(page: Canvas, node: Element, inherited: Style) -> None:
    tag, style = node.tag.rpartition("}")[2], inherited | node.attrib
    page.saveState()
    if tag == "g":
        _transform(page, node.get("transform", ""))
    elif tag == "svg":
        x, y, width, height = _box(node.attrib)
        page.translate(x, y)
        frame = page.beginPath()
        frame.rect(0, 0, width, height)
        page.clipPath(frame, stroke=0)
    else:
        _choose_pen(page, style)
        {"rect": _rect, "path": _path, "text": _text, "image": _image}[tag](page, node, style)
    for child in node:
        _draw(page, child, style)
    page.restoreState()


def _transform(page: Canvas, transform: str) -> None:
    for name, arguments in re.findall(r"(\w+)\((.*?)\)", transform):
        numbers = [float(number) for number in arguments.split()]
        {"translate": page.translate, "scale": page.scale}[name](numbers[0], numbers[-1])


def _choose_pen(page: Canvas, style: Style) -> None:
    if style["fill"] != "none":
        page.setFillColor(_rgb(style["fill"]), float(style.get("fill-opacity", 1)))
    if style["stroke"] != "none":
        page.setStrokeColor(_rgb(style["stroke"]), float(style.get("stroke-opacity", 1)))
        page.setLineWidth(float(style.get("stroke-width", 1)))
        page.setLineCap(1 if style.get("stroke-linecap") == "round" else 0)
        page.setLineJoin(1 if style.get("stroke-linejoin") == "round" else 0)
        page.setDash([float(length) for length in style.get("stroke-dasharray", "").split()])


def _rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = ImageColor.getrgb(colour)[:3]  # ReportLab misreads three digits
    return red / 255, green / 255, blue / 255


def _paint(style: Style) -> dict[str, int]:
    return {part: int(style[part] != "none") for part in ("fill", "stroke")}


def _box(attributes: Style) -> tuple[float, float, float, float]:
    x, y, width, height = (float(attributes.get(key, 0)) for key in ("x", "y", "width", "height"))
    return x, y, width, height


def _rect(page: Canvas, node: Element, style: Style) -> None:
    page.roundRect(*_box(node.attrib), float(node.get("rx", 0)), **_paint(style))


def _path(page: Canvas, node: Element, style: Style) -> None:
    parse_path(node.attrib["d"], pen := RecordingPen())
    path = page.beginPath()
    for step, points in pen.value:
        if step == "closePath":
            path.close()
        elif step != "endPath":
            {"moveTo": path.moveTo, "lineTo": path.lineTo}[step](*points[0])
    page.drawPath(path, **_paint(style))


def _text(page: Canvas, node: Element, style: Style) -> None:
    size, font = float(style["font-size"]), FONTS[style.get("font-weight", "normal")]
    y = float(node.attrib["y"]) + size * float(node.get("dy", "0").removesuffix("em"))
    xs, words = node.attrib["x"].split(), node.text or ""
    page.scale(1, -1)
    page.setFont(font.fontName, size * NARROWED)
    for x, run in zip(xs, words if len(xs) > 1 else [words], strict=True):
        if style["stroke"] != "none":  # a halo, which goes behind the letters
            page.saveState()
            page.drawCentredString(float(x), -y, run, mode=1)
            page.restoreState()
        page.drawCentredString(float(x), -y, run)


def _image(page: Canvas, node: Element, style: Style) -> None:
    x, y, width, height = _box(node.attrib)
    image = Image.open(io.BytesIO(b64decode(node.attrib["href"].partition(",")[2])))
    # Enlarged here, since a viewer would blur the squares.
    sharp = image.resize((round(4 * width), round(4 * height)), Image.Resampling.NEAREST)
    page.scale(1, -1)
    page.drawImage(ImageReader(sharp.convert("RGB")), x, -y - height, width, height)
