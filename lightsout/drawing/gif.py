"""A GIF of 16 shades, as in CompuServe's GIF87a specification.

The browser edition has no Pillow. A PNG's bytes would vary with the build of zlib, and nbval
compares these pictures as text.
"""

import struct
from collections.abc import Mapping

import numpy as np

from ..notation import Array

CLEAR, END, CODES = 16, 17, 4096


def shaded(share: Array, low: str, high: str) -> bytes:
    """The image whose pixels run from the colour `low` at 0 to `high` at 1."""
    rows, cols = share.shape
    screen = struct.pack("<6sHHBxx", b"GIF87a", cols, rows, 0xF3)  # a palette of 16 follows
    image = struct.pack("<c4xHHxB", b",", cols, rows, 4)  # 4 bits to a pixel
    data = _lzw(np.rint(share * 15.0).astype(np.uint8).tobytes())
    blocks = (data[start : start + 255] for start in range(0, len(data), 255))
    body = b"".join(bytes([len(block)]) + block for block in blocks)
    return screen + _palette(low, high) + image + body + b"\0;"


def recoloured(gif: bytes, colours: Mapping[str, str]) -> bytes:
    """An image from `shaded`, with its two colours looked up in `colours`."""
    start, end = 13, 13 + 16 * 3  # of the palette
    low, high = (colours[f"#{gif[at : at + 3].hex()}"] for at in (start, end - 3))
    return gif[:start] + _palette(low, high) + gif[end:]


def _palette(low: str, high: str) -> bytes:
    first, last = (list(bytes.fromhex(colour[1:])) for colour in (low, high))
    return np.linspace(first, last, 16).astype(np.uint8).tobytes()


def _lzw(pixels: bytes) -> bytes:
    """Send the code of the longest run seen before, and give that run plus a pixel a new code."""
    known: dict[tuple[int, int], int] = {}  # the code for a run's code and one more pixel
    codes = [f"{CLEAR:05b}"]
    run = pixels[0]
    for pixel in [*pixels[1:], END]:
        if (run, pixel) in known:
            run = known[run, pixel]
            continue
        # A code takes as many bits as the newest one needs.
        newest = END + len(known)
        codes.append(f"{run:0{newest.bit_length()}b}")
        known[run, pixel] = newest + 1
        run = pixel
        if newest + 1 == CODES:  # the table is full, so start a new one
            codes.append(f"{CLEAR:012b}")
            known.clear()
    # The first code goes in the lowest bits.
    bits = f"{END:012b}" + "".join(reversed(codes))
    return int(bits, 2).to_bytes((len(bits) + 7) // 8, "little")
