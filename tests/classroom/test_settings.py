"""Neither installing the package nor copying its settings can replace someone else's file."""

import tomllib
from pathlib import Path

from lightsout.classroom.lab import DEDICATED_SETTINGS, SETTINGS

ROOT = Path(__file__).parents[2]


def test_the_package_installs_no_shared_file():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
    assert "shared-data" not in build["targets"]["wheel"]


def test_every_file_of_settings_is_a_drop_in_with_our_name():
    files = [*SETTINGS.rglob("*.json"), *DEDICATED_SETTINGS.rglob("*.json"), *SETTINGS.glob("*.py")]
    assert {(path.parent.suffix, path.name) for path in files} == {
        (".d", "lightsout-notebooks.json")
    }
