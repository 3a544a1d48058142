"""Arrays to pictures. Everything is SVG written as text, so a saved picture can be compared."""

from .boards import board_picture, table_picture
from .figures import CHART_SOURCE, READOUT, SIGNS, Drawable, Figure, Gallery, Picture
from .levels import draw_levels
from .matrices import matrix_picture
from .planes import draw_plane

__all__ = [
    "CHART_SOURCE",
    "READOUT",
    "SIGNS",
    "Drawable",
    "Figure",
    "Gallery",
    "Picture",
    "board_picture",
    "draw_levels",
    "draw_plane",
    "matrix_picture",
    "table_picture",
]
