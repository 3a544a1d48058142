"""The saved notebooks, the packaging, and the checks that guard them."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import lightsout as lo
from lightsout.classroom.lessons import handed_out
from lightsout.storage import record

ROOT = Path(__file__).parents[1]
LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.mark.house
@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_without_chromium_browser_tests_skip_except_in_ci(ci, status):
    env = os.environ | {"CI": ci, "CHROMIUM": "no-such-browser"}
    run = python("-m", "pytest", "tests/browser/test_game.py", cwd=ROOT, env=env)
    assert run.returncode == status and "need Chromium" in run.stdout


def test_the_wheel_carries_the_lessons_and_the_board(tmp_path):
    build = python("-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    assert build.returncode == 0, build.stderr
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    script = (
        "import lightsout as lo, lightsout.cli as cli, lightsout.classroom.lab as lab;"
        "cli.main(['lab', 'mine', '--copy-only']); lo.play('X'); print(*lab.SETTINGS.iterdir())"
    )
    run = python("-c", script, cwd=tmp_path / "site")
    settings = tmp_path / "site/lightsout/classroom/jupyter/jupyter_server_config.d"
    assert str(settings) in run.stdout, run.stderr
    assert list(tmp_path.glob("site/lightsout/classroom/labextensions/*/static/remoteEntry.js"))
    mine = tmp_path / "site/mine"
    copied = {path.relative_to(mine).as_posix() for path in mine.rglob("*") if path.is_file()}
    assert copied == {*handed_out(), record.NAME} >= {path.name for path in LESSONS}


def test_importing_loads_nothing_heavier_than_numpy():
    script = "import sys, lightsout as lo; lo.solve('X').picture().svg; print(*sys.modules)"
    loaded = set(python("-c", script).stdout.split())
    assert "numpy" in loaded
    assert not loaded & {"matplotlib", "ipywidgets", "anywidget", "IPython", "PIL", "galois"}


def test_the_command_starts_without_ipython():
    loaded = python("-c", "import sys, lightsout.cli; print(*sys.modules)").stdout.split()
    assert "lightsout.cli.solve" in loaded and "IPython" not in loaded


@pytest.mark.house
def test_tab_offers_the_names_in_the_reference_and_no_others():
    reference = set(re.findall(r"\w+", (ROOT / "docs/reference.md").read_text("utf-8")))
    assert set(dir(lo)) == {*lo.__all__, "exercises", "plots", "widgets"}
    for module in (lo.exercises, lo.plots, lo.widgets):
        assert dir(module) == sorted(module.__all__)
    for module in (lo, lo.exercises, lo.plots, lo.widgets):
        assert all(getattr(module, name) for name in dir(module))
        assert not set(dir(module)) - reference


@pytest.mark.house
def test_after_make_diffs_a_change_to_a_lesson_reads_as_source(tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True).stdout

    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    for path in (ROOT / "Makefile", ROOT / ".gitattributes", LESSONS[1]):
        shutil.copy(path, tmp_path)
    run("git", "init")
    run("git", "add", ".")
    run("make", "diffs", f"PYTHON={sys.executable}")
    lesson = tmp_path / LESSONS[1].name
    text = lesson.read_text("utf-8").replace("# 1. The rules", "# 1. Rules")
    lesson.write_text(text.replace("432 sets", "433 sets").replace("#161b2b", "#000"), "utf-8")
    changes = re.findall(r"^[-+](?![-+]).*", run("git", "diff").decode(), re.MULTILINE)
    assert changes[:2] == ["-# 1. The rules", "+# 1. Rules"] and len(changes) == 4
    assert changes[3].startswith("+#> ") and "433 sets" in changes[3]
