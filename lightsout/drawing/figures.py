"""A captioned picture, a row of them, and how a notebook displays both."""

import re
import textwrap
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from typing import Any, TypeAlias

from ..notation.speech import bit_by_bit, spoken
from .palette import CARD, INK
from .print_style import for_print
from .saving import FileName, StyleName, converted, save

SIGNS = ("+", "=", "→")
PAGE_WIDTH, GAP, SIGN_WIDTH = 760, 8, 26
LETTER_WIDTH, LINE_HEIGHT = 6.6, 16  # of a caption, in pixels
PHONE_WIDTH, LEAST_SCALE = 280, 0.85  # the room that an output has there, and how far it may shrink

# nbval skips PNGs and widgets, so these also save what they hold as text, which no viewer shows.
READOUT = "text/vnd.lightsout.readout"
# The source of a chart's image, which differs with the computer's matplotlib and fonts.
CHART_SOURCE = re.compile(r"(?<=lo-chart)\W+src=\W+data:[\w/+;,=]+")

Figure: TypeAlias = "Picture | Gallery"


class Drawable:
    """Something that a notebook shows as a picture."""

    def picture(self, caption: str = "", small: bool = False) -> Figure:
        raise NotImplementedError

    def brief(self) -> str:
        """The text that goes with the picture."""
        return repr(self)

    def save(self, name: FileName, *, style: StyleName = "print") -> None:
        """Write an .svg, .png or .pdf file: dark ink on white, or with style="screen" as shown."""
        svg = self.picture().svg
        save(
            name,
            style,
            lambda suffix: converted(for_print(svg) if style == "print" else svg, suffix),
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        # An untrusted notebook shows neither SVG output nor inline SVG, but it does show an <img>.
        figure = self.picture()
        return {
            "text/plain": self.brief(),
            "text/html": figure.html,
            "image/svg+xml": figure.svg,
        }


@dataclass(frozen=True, repr=False)
class Picture(Drawable):
    """A drawing on a dark card, which looks the same in a light theme and a dark one."""

    drawing: str
    drawing_size: tuple[float, float]
    description: str  # in the course's notation, for plain text
    caption: str = ""
    speech: str = ""  # for a screen reader, if the description would not do

    def picture(self, caption: str = "", small: bool = False) -> "Picture":
        return replace(self, caption=caption or self.caption)

    @property
    def width(self) -> int:
        # A long caption widens the card, so that it does not run to many lines.
        longest_word = max(map(len, self.caption.split()), default=0)
        letters = min(32, max(len(self.caption) / 2.5, longest_word))
        return round(max(self.drawing_size[0], letters * LETTER_WIDTH + 18))

    @property
    def height(self) -> int:
        return round(self.drawing_size[1] + LINE_HEIGHT * len(self._lines) + 4 * bool(self._lines))

    @cached_property
    def _lines(self) -> list[str]:
        return textwrap.wrap(self.caption, int((self.width - 10) / LETTER_WIDTH))

    @property
    def notation(self) -> str:
        return _captioned(self.caption, self.description)

    @property
    def alt(self) -> str:
        caption = "" if self.caption == self.description else bit_by_bit(self.caption)
        return spoken(_captioned(caption, self.speech or self.description))

    @property
    def svg(self) -> str:
        width, height = self.drawing_size
        caption = "".join(
            text(self.width / 2, height + LINE_HEIGHT * number + 2, line)
            for number, line in enumerate(self._lines)
        )
        return _svg(
            self.width,
            self.height,
            f'<rect width="{self.width}" height="{self.height}" rx="10" fill="{CARD}"/>'
            f"{moved(self.drawing, (self.width - width) / 2, 0)}"
            f'<g fill="{INK}" font-size="12.5">{caption}</g>',
        )

    @property
    def uri(self) -> str:
        return "data:image/svg+xml;base64," + b64encode(self.svg.encode()).decode()

    @property
    def html(self) -> str:
        # The second limit counts the margin. An untrusted notebook may keep only the first.
        style = "max-width:100%;max-width:calc(100% - 6px);height:auto;vertical-align:top"
        style += ";margin:3px 6px 3px 0"
        image = f'<img alt="{escape(self.alt)}" style="{style}" src="{self.uri}">'
        return _scrolling(image, self.width) if LEAST_SCALE * self.width > PHONE_WIDTH else image

    def __repr__(self) -> str:
        return f"<Picture: {self.notation}>"


class Gallery(Drawable):
    """Pictures side by side, perhaps with signs between them. They wrap to fit the page."""

    def __init__(self, parts: Sequence["Figure | str"]) -> None:
        self.parts: list[Picture | str] = []
        for part in parts:
            self.parts += part.parts if isinstance(part, Gallery) else [part]

    def picture(self, caption: str = "", small: bool = False) -> "Gallery":
        last = self.parts[-1]
        return Gallery([*self.parts[:-1], last if isinstance(last, str) else last.picture(caption)])

    @property
    def notation(self) -> str:
        return " | ".join(part if isinstance(part, str) else part.notation for part in self.parts)

    @property
    def alt(self) -> str:
        return ". ".join(spoken(part) if isinstance(part, str) else part.alt for part in self.parts)

    @property
    def _sign_height(self) -> int:
        return round(min(p.drawing_size[1] for p in self.parts if isinstance(p, Picture)))

    @property
    def svg(self) -> str:
        drawn, x, y, right, bottom = [], 0, 0, 0, 0
        for part in self.parts:
            width = SIGN_WIDTH if isinstance(part, str) else part.width
            if x and x + width > PAGE_WIDTH:
                x, y = 0, bottom + GAP
            if isinstance(part, str):
                drawn.append(moved(_sign(part), x, y + (self._sign_height - width) / 2))
            else:
                drawn.append(moved(part.svg, x, y))
                bottom = max(bottom, y + part.height)
            right, x = max(right, x + width), x + width + GAP
        return _svg(right, bottom, "".join(drawn))

    @property
    def html(self) -> str:
        sign = f"display:inline-block;font-size:24px;line-height:{self._sign_height}px"
        parts = (
            f'<span style="{sign};margin-right:8px">{escape(p)}</span>'
            if isinstance(p, str)
            else p.html
            for p in self.parts
        )
        return f"<div>{''.join(parts)}</div>"

    def __repr__(self) -> str:
        return f"<Gallery: {self.notation}>"


def text(x: float, y: float, words: object) -> str:
    """Text centred on a point."""
    printable = "".join(filter(str.isprintable, str(words)))  # XML forbids control characters
    return f'<text x="{x:.4g}" y="{y:.4g}" dy=".35em">{escape(printable)}</text>'


def moved(drawing: str, x: float, y: float) -> str:
    return f'<g transform="translate({x:g} {y:g})">{drawing}</g>'


def _captioned(caption: str, words: str) -> str:
    return f"{caption.rstrip('.')}. {words}" if caption else words


def _sign(sign: str) -> str:
    """On a card of its own, since no one ink can be read on both a light page and a dark one."""
    card = f'<rect width="{SIGN_WIDTH}" height="{SIGN_WIDTH}" rx="8" fill="{CARD}"/>'
    return f'{card}<g fill="{INK}" font-size="20">{text(SIGN_WIDTH / 2, SIGN_WIDTH / 2, sign)}</g>'


def _scrolling(image: str, width: int) -> str:
    """On a narrow page a picture shrinks as far as it can be read, and then scrolls and says so."""
    least = round(LEAST_SCALE * width)
    # An untrusted notebook drops the second height, which is 0 unless the page is too narrow.
    shown = f"max-height:0;max-height:clamp(0px,({least}px - 100cqw)*99,2em)"
    region = 'class="lo-scrolls" role="group" aria-label="A wide picture" tabindex="0"'
    box = f"display:inline-block;vertical-align:top;width:{width + 6}px;max-width:100%"
    return (
        f'<div style="{box};container-type:inline-size">'
        f'<div aria-hidden="true" style="overflow:hidden;font-size:13px;{shown}">'
        "Scroll sideways for the rest →</div>"
        f'<div {region} style="overflow-x:auto">'
        f'<div style="min-width:{least}px">{image}</div>'
        "</div></div>"
    )


def _svg(width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Helvetica,Arial,sans-serif" '
        f'text-anchor="middle">{body}</svg>'
    )
