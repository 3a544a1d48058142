"""Move every pin to the newest release that the ranges in pyproject.toml allow.

Nothing is written unless every system has a wheel of every pin, so that no learner has to compile.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PINS = Path("pins.txt")
ENVIRONMENT = Path("environment.yml")
# Binder ignores the root's file once binder/ exists, and Windows clones a link as text.
BINDER_ENVIRONMENT = Path("binder/environment.yml")
BROWSER = Path("tools/browser_edition/requirements.txt")
WRITTEN = "Written by make pins, from the ranges in pyproject.toml."
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
BINDER_PYTHON, BROWSER_PYTHON = "3.12", "3.14"
UV_COMPILE = [sys.executable, "-m", "uv", "pip", "compile", "--no-header", "--no-annotate", "-q"]
UV_COMPILE += [f"--python={sys.executable}"]  # or it would search the computer for each version


class System(NamedTuple):
    name: str
    platform: str  # as uv names it
    pythons: tuple[str, ...] = PYTHONS


SYSTEMS = [
    System("Linux", "x86_64-manylinux_2_28"),
    System("An Intel Mac", "x86_64-apple-darwin", PYTHONS[:3]),  # numba's wheels stop at 3.13
    System("An Apple-silicon Mac", "aarch64-apple-darwin"),
    System("Windows", "x86_64-pc-windows-msvc"),
]


def resolve(root: Path, python: str, preferred: str, *options: str) -> str:
    """A line for each package, for every system and for this Python or a later one.

    The `preferred` pins stay wherever the ranges allow.
    """
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "pins.txt")
        output.write_text(preferred, "utf-8")
        command = [*UV_COMPILE, "pyproject.toml", "--universal", f"--python-version={python}"]
        command += [f"--output-file={output}", *options]
        if subprocess.run(command, cwd=root, stdout=subprocess.DEVNULL).returncode:
            sys.exit("The pins could not be worked out: mend what the lines above name.")
        return output.read_text("utf-8")


def pins_without_wheels(root: Path, pins: str, system: System, python: str) -> list[str]:
    """uv stops at the first, so each one that it names is taken out, and it is asked again."""
    command = [*UV_COMPILE, "-", "--no-deps", "--only-binary=:all:"]
    command += [f"--python-platform={system.platform}", f"--python-version={python}"]
    lines, missing = pins.splitlines(), []
    while True:
        text = "\n".join(lines)
        result = subprocess.run(command, cwd=root, input=text, capture_output=True, text=True)
        if result.returncode == 0:
            return missing
        blamed = re.search(r"No solution found.*?([\w.-]+)(?:\{.*?\})?==", result.stderr, re.DOTALL)
        package = blamed[1] if blamed else None
        others = [line for line in lines if Requirement(line).name != package]
        if package is None or others == lines:
            sys.exit(f"{result.stderr}The wheels could not be checked: mend what is named above.")
        missing.append(package)
        lines = others


def require_wheels(root: Path, pins: str) -> None:
    faults = []
    for system in SYSTEMS:
        pythons_of: dict[str, list[str]] = {}
        for python in system.pythons:
            for package in pins_without_wheels(root, pins, system, python):
                pythons_of.setdefault(package, []).append(python)
        faults += [
            f"{system.name} has no wheel of {package} for Python {', '.join(pythons)}, so no pin "
            "was changed: in pyproject.toml, hold it to a release that has one."
            for package, pythons in pythons_of.items()
        ]
    if faults:
        sys.exit("\n".join(faults))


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
    python["sys_platform"] = "linux"  # the same pins, whichever computer runs this
    pinned = (Requirement(line) for line in pins.splitlines() if not line.startswith("#"))
    versions = {r.name: r.specifier for r in pinned if not r.marker or r.marker.evaluate(python)}
    return re.sub(r"(?m)^([\w-]+)(==\S+)$", lambda m: f"{m[1]}{versions.get(m[1], m[2])}", old)


def refresh(root: Path, *, keep: bool) -> None:
    preferred = (root / PINS).read_text("utf-8") if keep else ""
    pins = resolve(root, PYTHONS[0], preferred, "--all-extras", "--refresh")
    require_wheels(root, pins)
    with tempfile.TemporaryDirectory() as scratch:
        constraints = Path(scratch, "pins.txt")
        constraints.write_text(pins, "utf-8")
        options = ["--extra=binder", f"--constraints={constraints}"]
        for_conda = environment(resolve(root, BINDER_PYTHON, "", *options))
    files = {
        PINS: f"# {WRITTEN}\n{pins}",
        ENVIRONMENT: for_conda,
        BINDER_ENVIRONMENT: for_conda,
        BROWSER: browser_requirements((root / BROWSER).read_text("utf-8"), pins),
    }
    for path, text in files.items():
        (root / path).write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", action="store_true", help="move only the pins that must move")
    refresh(ROOT, keep=parser.parse_args().keep)
