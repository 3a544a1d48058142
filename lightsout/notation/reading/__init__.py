"""Boards as people type, paste and export them.

A line is skipped only if it could not be a row. Any other is read as a row, or refused by its
number. `rows` cuts the text up, `margins` takes off what stands round the grid, and `marks` says
what each cell means. `boards` takes those steps in turn.
"""

from .boards import find_holes, parse, printed_board

__all__ = ["find_holes", "parse", "printed_board"]
