"""Boards as people type, paste and export them.

A line is skipped only if it could not be a row. Any other is read as a row, or refused by its
number. `boards` takes the steps in turn:

wrapping  takes off the brackets, quotes and the like
rows      cuts the text into rows and fields
notes     finds the titles, remarks and ruled lines
margins   takes off the padding, the size and the labels
marks     says what each cell means
"""

from .boards import find_holes, parse, printed_board

__all__ = ["find_holes", "parse", "printed_board"]
