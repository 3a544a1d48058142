"""Telling the course's notebooks from the others on a shared server."""

import os
import re
from pathlib import Path
from typing import Any

from ..storage import record

# A folder of the course has one of these, whether it was copied or came by git.
FOLDER_MARKS = (record.NAME, "course.toml")
IMPORT = re.compile(r"^[ \t]*(from |import ([\w. ]+, *)*)lightsout\b", re.MULTILINE)


def is_of_the_course(notebook: dict[str, Any], folder: Path) -> bool:
    return uses_the_course(notebook) or any(os.path.isfile(folder / name) for name in FOLDER_MARKS)


def uses_the_course(notebook: dict[str, Any]) -> bool:
    """Whether it was handed out as a lesson, or imports the package, as a homework does."""
    if "lightsout" in notebook.get("metadata", {}):
        return True
    code = (cell for cell in notebook.get("cells", []) if cell.get("cell_type") == "code")
    return any(IMPORT.search("".join(cell.get("source", ""))) for cell in code)
