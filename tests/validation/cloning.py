"""A copy of the project, to change as a teacher would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def clone(folder):
    for name in ("lightsout", "tools", "notebooks", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (
        "pyproject.toml",
        "conftest.py",
        "README.md",
        "CHANGELOG.md",
        "LICENSE",
        "CITATION.cff",
        "environment.yml",
        "pins.txt",
    ):
        shutil.copy(ROOT / name, folder)
    return folder


def python(folder, *arguments):
    env = os.environ | {"PYTHONPATH": str(folder), "GITHUB_REPOSITORY": ""}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")


def tool(folder, name, *arguments):
    return python(folder, "-m", f"tools.{name}", *arguments)
