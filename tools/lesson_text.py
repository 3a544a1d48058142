"""Print a notebook as its source and its outputs' text, for `git diff`. It needs only Python.

Usage: lesson_text.py NOTEBOOK
"""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

SHOWN = ["text", "evalue", "text/plain", "text/vnd.lightsout.readout"]


def lines(notebook: dict[str, Any]) -> Iterator[str]:
    for cell in notebook["cells"]:
        yield " ".join(["# %%", cell["cell_type"], *cell["metadata"].get("tags", [])])
        yield from "".join(cell["source"]).splitlines()
        for output in cell.get("outputs", []):
            for kind in SHOWN:
                text = "".join(output.get("data", output).get(kind, ""))
                yield from (f"#> {line}" for line in text.splitlines())
        yield ""


if __name__ == "__main__":
    content = Path(sys.argv[1]).read_bytes()
    with suppress(ValueError, KeyError):  # a notebook with a merge conflict is shown as it is
        content = "\n".join(lines(json.loads(content))).encode()
    sys.stdout.buffer.write(content)
