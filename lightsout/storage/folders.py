"""Where a notebook's files are, even after one of its cells has changed directory."""

import sys
from contextlib import suppress
from pathlib import Path


def _current() -> list[Path]:
    with suppress(OSError):  # it has been deleted
        return [Path.cwd()]
    return []


_AT_IMPORT = _current()


def working_folders() -> list[Path]:
    """Where the kernel started, where the package was imported, and where Python is now."""
    shell = ipython.get_ipython() if (ipython := sys.modules.get("IPython")) else None
    started = [Path(shell.starting_dir)] if shell else []
    return list(dict.fromkeys([*started, *_AT_IMPORT, *_current()]))
