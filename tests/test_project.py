"""The saved notebooks, the packaging, and the checks that guard them."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest

import lightsout as lo
from lightsout.storage import record
from lightsout.widgets.saved_games import PLAYER_PATTERN, QUEUE, player

ROOT = Path(__file__).parents[1]
LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_is_saved_cleanly(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert notebook.metadata.kernelspec.name == "python3" and "widgets" not in notebook.metadata
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error" and output.get("name") != "stderr"
    assert "data:image/png" not in path.read_text("utf-8")  # differs from one zlib to another
    assert not re.search("widget-view|nbval.(ignore|skip)", path.read_text("utf-8"), re.IGNORECASE)


@pytest.mark.parametrize("path", [*LESSONS, ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))])
def test_links_lead_somewhere(path):
    for link in re.findall(r"\]\(([\w./-]+\.\w+)[#)]", path.read_text("utf-8")):
        assert (path.parent / link).exists(), link


def test_each_lesson_ends_with_a_link_to_the_next():
    course = [path for path in LESSONS if path.stem != "glossary"]
    for lesson, following in zip(course, course[1:] + course[:1], strict=True):
        assert f"({following.name})" in nbformat.read(lesson, 4).cells[-1].source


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
    assert sorted(os.listdir(tmp_path / "site/mine")) == sorted(
        [*(p.name for p in LESSONS), record.NAME]
    )


def test_importing_loads_nothing_heavier_than_numpy():
    script = "import sys, lightsout as lo; lo.solve('X').picture().svg; print(*sys.modules)"
    loaded = set(python("-c", script).stdout.split())
    assert "numpy" in loaded
    assert not loaded & {"matplotlib", "ipywidgets", "anywidget", "IPython", "PIL", "galois"}


def test_the_command_starts_without_ipython():
    loaded = python("-c", "import sys, lightsout.cli; print(*sys.modules)").stdout.split()
    assert "lightsout.cli.solve" in loaded and "IPython" not in loaded


def test_tab_offers_the_names_in_the_reference_and_no_others():
    reference = set(re.findall(r"\w+", (ROOT / "docs/reference.md").read_text("utf-8")))
    assert set(dir(lo)) == {*lo.__all__, "exercises", "plots", "widgets"}
    for module in (lo.exercises, lo.plots, lo.widgets):
        assert dir(module) == sorted(module.__all__)
    for module in (lo, lo.exercises, lo.plots, lo.widgets):
        assert all(getattr(module, name) for name in dir(module))
        assert not set(dir(module)) - reference


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_with_games_saves_todays_player_once(path):
    outputs = [o for cell in nbformat.read(path, 4).cells for o in cell.get("outputs", [])]
    html = "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    is_current = PLAYER_PATTERN.findall(html) == ([player()] if QUEUE in html else [])
    assert is_current, "run make notebooks"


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
