"""Copies Pyodide's matplotlib into the site, so that a learner's browser needs no other host."""

from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import urlopen

PATIENCE = 20  # seconds of silence
NOT_COPIED = (
    "matplotlib was not copied into the site, since {reason}. The lessons' charts do not need it. "
    "For any other, a learner's browser will try {distribution}."
)


def copy_matplotlib(packages: dict[str, Any], distribution: str, folder: Path) -> str:
    """All of it or none, and the lock's `packages` to match. Returns why not, or nothing."""
    wheels = {}
    for name in sorted(needed_by("matplotlib", packages)):
        address = packages[name]["file_name"]
        if not address.startswith(distribution):
            continue  # the site has its own
        try:
            with urlopen(address, timeout=PATIENCE) as reply:
                wheels[name] = reply.read()
        except (OSError, HTTPException) as error:
            reason = f"{address} could not be fetched ({getattr(error, 'reason', error)})"
            return NOT_COPIED.format(reason=reason, distribution=distribution)
        if sha256(wheels[name]).hexdigest() != packages[name]["sha256"]:
            reason = f"{address} is not the file that Pyodide's lock names"
            return NOT_COPIED.format(reason=reason, distribution=distribution)
    for name, wheel in wheels.items():
        package = packages[name]
        package["file_name"] = f"{package['sha256'][:12]}/{package['file_name'].split('/')[-1]}"
        (folder / package["file_name"]).parent.mkdir()
        (folder / package["file_name"]).write_bytes(wheel)
    return ""


def needed_by(name: str, packages: dict[str, Any]) -> set[str]:
    """That package, and all that it depends on."""
    return {name}.union(*(needed_by(each, packages) for each in packages[name]["depends"]))
