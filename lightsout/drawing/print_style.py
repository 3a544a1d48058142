"""The style for print: the same drawing, with dark and light changing places.

It works on a finished SVG, so it also serves the pictures that a notebook has saved.
"""

import re
from base64 import b64decode, b64encode

from .figures import CARD, COLOURS, DARK, FAINT, INK, LIT, NEGATIVE, PRESS, SIGN, WEIGHT, ZERO
from .gif import recoloured

# Each keeps its hue, since the lessons name them. All but the first two carry a white numeral.
ON_PAPER = {
    CARD: "#ffffff",
    DARK: "#dfe3ea",
    LIT: "#c47a00",
    PRESS: "#06336e",
    WEIGHT: "#9c0f5c",
    NEGATIVE: "#6a35c2",
    INK: "#111111",
    FAINT: "#4a5264",
    ZERO: "#858c9c",
    SIGN: "#333333",
} | dict(
    zip(
        COLOURS[2:],
        (
            *("#c8401a", "#3f8420", "#7b55d0", "#6e6a60", "#3a6fd8"),
            *("#7d5226", "#0f8468", "#c4506c", "#73731a", "#56627c"),
        ),
        strict=True,
    )
)
DASHED = 'stroke-dasharray="5 4"'
# From a plane's second line to the end of its name in the key.
SECOND_LINE = f'stroke="{WEIGHT}" stroke-width="2".*?<g fill="{WEIGHT}"[^>]*><text[^>]*>[^<]*'


def for_print(svg: str) -> str:
    # Captions have their quotes escaped, so these patterns cannot match one.
    # In greyscale, dashes tell what only the hue did: a level below zero, a second band or line.
    svg = svg.replace(f'fill="{NEGATIVE}"', f'fill="{NEGATIVE}" stroke="{INK}" {DASHED}')
    svg = re.sub(SECOND_LINE, r"\g<0> (dashed)", svg)
    svg = re.sub(rf'stroke="{WEIGHT}"(?! fill)', rf"\g<0> {DASHED}", svg)
    svg = re.sub(r'(?<==")#\w+(?=")', lambda found: ON_PAPER.get(found[0], found[0]), svg)
    svg = re.sub(r'(?<="data:image/gif;base64,)[^"]+', lambda found: _image(found[0]), svg)
    ground = rf'\g<0><rect \1 fill="{ON_PAPER[CARD]}"/>'  # between a gallery's cards too
    return re.sub(r'<svg [^>]*(width="\d+" height="\d+")[^>]*>', ground, svg, count=1)


def _image(encoded: str) -> str:
    return b64encode(recoloured(b64decode(encoded), ON_PAPER)).decode()
