"""The names of squares, and text to arrays and back."""

from .aliases import Array, Shape, Square

__all__ = ["Array", "Shape", "Square"]
