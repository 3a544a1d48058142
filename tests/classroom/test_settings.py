"""Neither installing the package nor copying its settings can replace someone else's file."""

import re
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


def test_binders_script_names_settings_and_modules_that_exist():
    script = (ROOT / "binder/postBuild").read_text("utf-8")
    copied = {ROOT / folder for folder in re.findall(r"(lightsout/\S+)/\. ", script)}
    assert copied == {SETTINGS, DEDICATED_SETTINGS}
    imports = re.findall(r"(?:from|import) lightsout[\w., ]+", script)
    assert imports
    exec("\n".join(imports), {})
