"""The JupyterLab extension is served as it stands in the tree."""

import json
import re

from lightsout.classroom.lab import EXTENSIONS

EXTENSION = EXTENSIONS / "lightsout-notebooks"
STATIC = EXTENSION / "static"
ENTRY_POINTS = ["server/plugin.js", "edition/plugin.js"]
NAMED_FILE = re.compile(r"""(?:\bfrom |\bimport[ (]|new URL\()["']([^"']+)["']""")


def named_by(script):
    names = NAMED_FILE.findall(script.read_text("utf-8"))
    return {(script.parent / name).resolve() for name in names}


def test_every_import_resolves_and_every_file_is_used():
    package = json.loads((EXTENSION / "package.json").read_bytes())
    loader = (EXTENSION / package["jupyterlab"]["_build"]["load"]).resolve()
    assert named_by(loader) == {(STATIC / name).resolve() for name in ENTRY_POINTS}
    named = {loader}.union(*map(named_by, STATIC.rglob("*.js")))
    assert named == {path.resolve() for path in STATIC.rglob("[!.]*.*")}


def test_a_script_imports_only_from_its_own_folder_and_those_below_it():
    for script in STATIC.glob("*/*.js"):
        below = {"common"} if script.parent.name == "common" else {"common", "lesson"}
        assert {path.parent.name for path in named_by(script)} <= {script.parent.name, *below}
