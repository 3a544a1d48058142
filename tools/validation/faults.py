"""Something untrue in a lesson, and where it is."""

from pathlib import Path
from typing import Any, NamedTuple


class Fault(NamedTuple):
    cell: int  # its index among all the notebook's cells
    sentence: str


def where(lesson: Path, cells: list[Any], index: int) -> str:
    first_line = cells[index].source.strip().partition("\n")[0]
    return f"{lesson.name}, cell {index + 1}, which starts “{first_line[:70]}”"
