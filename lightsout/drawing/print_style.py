"""The style for print: the same drawing, with dark and light changing places.

It works on a finished SVG, so it also serves the pictures that a notebook has saved.
"""

import re
from base64 import b64decode, b64encode

from .gif import recoloured
from .palette import CARD, INK, NEGATIVE, ON_PAPER, WEIGHT

COLOUR = re.compile(r'(?<==")#\w+(?=")')
GIF = re.compile(r'(?<="data:image/gif;base64,)[^"]+')
SVG_WITH_SIZE = re.compile(r'<svg [^>]*(width="\d+" height="\d+")[^>]*>')
DASHED = 'stroke-dasharray="5 4"'
# From a plane's second line to the end of its name in the key.
SECOND_LINE = f'stroke="{WEIGHT}" stroke-width="2".*?<g fill="{WEIGHT}"[^>]*><text[^>]*>[^<]*'


def for_print(svg: str) -> str:
    # Captions have their quotes escaped, so these patterns cannot match one.
    # In greyscale, dashes tell what only the hue did: a level below zero, a second band or line.
    svg = svg.replace(f'fill="{NEGATIVE}"', f'fill="{NEGATIVE}" stroke="{INK}" {DASHED}')
    svg = re.sub(SECOND_LINE, r"\g<0> (dashed)", svg)
    svg = re.sub(rf'stroke="{WEIGHT}"(?! fill)', rf"\g<0> {DASHED}", svg)
    svg = COLOUR.sub(lambda found: ON_PAPER.get(found[0], found[0]), svg)
    svg = GIF.sub(lambda found: _image(found[0]), svg)
    ground = rf'\g<0><rect \1 fill="{ON_PAPER[CARD]}"/>'  # between a gallery's cards too
    return SVG_WITH_SIZE.sub(ground, svg, count=1)


def _image(encoded: str) -> str:
    return b64encode(recoloured(b64decode(encoded), ON_PAPER)).decode()
