"""Linear algebra modulo a number. Nothing here knows about lights.

Modulo 2, a vector is a Python integer whose bit i is entry i, so adding vectors is one `^`.
"""

from .aliases import Array

__all__ = ["Array"]
