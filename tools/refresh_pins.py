"""Move every pin to the newest release that the ranges in pyproject.toml allow."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PINS = ROOT / "pins.txt"
ENVIRONMENT = ROOT / "environment.yml"
BROWSER = ROOT / "tools/browser_edition/requirements.txt"
WRITTEN = "Written by make pins, from the ranges in pyproject.toml."
BINDER_PYTHON, BROWSER_PYTHON = "3.12", "3.14"


def resolve(python: str, *options: str | Path) -> str:
    """A line for each package, for every system and for this Python or a later one."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", *options]
    command += ["--python-version", python, "--universal", "--no-header", "--no-annotate", "-q"]
    return subprocess.check_output(command, cwd=ROOT, text=True)


def environment(pins: str) -> str:
    """conda supplies Python and pip the rest, so that Binder runs the very wheels that CI does."""
    listed = "".join(f"      - {line}\n" for line in pins.splitlines())
    return f"""# For conda and Binder. {WRITTEN}
name: lightsout
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python={BINDER_PYTHON}
  - pip
  - pip:
{listed}"""


def browser_requirements(old: str, pins: str) -> str:
    """Each line takes its version from the pins, unless a comment on it says why not."""
    python = {"python_full_version": f"{BROWSER_PYTHON}.0", "python_version": BROWSER_PYTHON}
    pinned = (Requirement(line) for line in pins.splitlines() if not line.startswith("#"))
    versions = {r.name: r.specifier for r in pinned if not r.marker or r.marker.evaluate(python)}
    return re.sub(r"(?m)^([\w-]+)(==\S+)$", lambda m: f"{m[1]}{versions.get(m[1], m[2])}", old)


def write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    try:
        write(PINS, f"# {WRITTEN}\n" + resolve("3.11", "--all-extras", "--refresh"))
        for_binder = resolve(BINDER_PYTHON, "--extra=binder", "--constraints", PINS)
        write(ENVIRONMENT, environment(for_binder))
    except subprocess.CalledProcessError:
        sys.exit("The pins could not be worked out: mend what the lines above name.")
    # Binder ignores the root's file once binder/ exists, and Windows clones a link as text.
    shutil.copy(ENVIRONMENT, ROOT / "binder")
    write(BROWSER, browser_requirements(BROWSER.read_text("utf-8"), PINS.read_text("utf-8")))
