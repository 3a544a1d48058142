"""The edition that docs/lessons.md builds, from that page's own words."""

import csv
import re
import shutil
import subprocess

import nbformat
import pytest
from bs4 import BeautifulSoup

from ..validation.cloning import ROOT, clone, python, tool

pytestmark = pytest.mark.long
MANUAL = (ROOT / "docs/lessons.md").read_text("utf-8")
BLOCK = r"\n\n(?P<fence>`{3,})\w+\n(?P<source>.*?)\n(?P=fence)\n"
FILES = re.finditer(rf"(?s)\*\*`(?P<name>[^`]+)`\*\*:{BLOCK}", MANUAL)
CELLS = re.finditer(rf"(?s)\nA (?P<kind>\w+) cell(, tagged `(?P<tag>\w+)`)?:{BLOCK}", MANUAL)


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    folder = clone(tmp_path_factory.mktemp("edition"))
    subprocess.run(
        re.search("(?m)^rm .*", MANUAL)[0].replace("rm", "rm -f"), shell=True, cwd=folder
    )

    # What validation names is reworded, and nothing else.
    report = tool(folder, "validate", "-k", "references", "-n0").stdout
    named = re.findall(r"(\w+\.ipynb), cell (\d+), which starts", report)
    assert {name[:2] for name, _ in named} <= {"03", "05", "06", "07", "gl"}, report
    for name, place in named:
        notebook = nbformat.read(path := folder / "notebooks" / name, 4)
        cell = notebook.cells[int(place) - 1]
        text, *ending = cell.source.partition("**Next:**")
        text = re.sub(r"\[[^]]*\]\((0[89]|1\d)_\w+\.ipynb\)", "another course", text)
        cell.source = "".join([text, *ending])
        nbformat.write(notebook, path)

    for file in FILES:
        (folder / file["name"]).write_text(file["source"], "utf-8")
    new_cell = {"code": nbformat.v4.new_code_cell, "Markdown": nbformat.v4.new_markdown_cell}
    cells = [
        new_cell[cell["kind"]](
            cell["source"], metadata={"tags": [cell["tag"]] if cell["tag"] else []}
        )
        for cell in CELLS
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "notebooks/08_trace.ipynb")
    saved = tool(folder, "rerun_notebooks", "8")
    assert saved.returncode == 0, saved.stderr
    return folder


def test_it_is_valid_with_the_other_lessons_outputs_as_they_were(edition):
    chosen = "references or declarations or settings or 00_ or 08_ or practice"
    done = tool(edition, "validate", "-k", chosen, "-n0")
    assert done.returncode == 0, done.stdout


def test_its_ci_leaves_out_the_house_rules_and_keeps_the_rest(edition):
    shutil.copytree(ROOT / "tests", edition / "tests", ignore=shutil.ignore_patterns("__pycache__"))
    assert tool(edition, "house").returncode == 1 and tool(ROOT, "house").returncode == 0
    listed = python(edition, "-m", "pytest", "--collect-only", "-q")
    assert listed.returncode == 0, listed.stdout
    assert "08_trace.ipynb::solutions" in listed.stdout and "tests/solvers/" in listed.stdout
    assert "tests/house/" not in listed.stdout and "tests/browser/" not in listed.stdout
    assert "tests/course/test_course.py" not in listed.stdout
    packaging = python(edition, "-m", "pytest", "-q", "tests/test_project.py")
    assert packaging.returncode == 0, packaging.stdout


def test_a_learners_copy_and_map_follow(edition):
    python(edition, "-m", "lightsout", "lab", "mine", "--copy-only")
    names = sorted(path.name[:2] for path in edition.glob("mine/[0-9]*.ipynb"))
    assert names == [f"0{number}" for number in range(9)]
    assert "**Next:** [8. The trace](08_trace.ipynb)" in (
        edition / "mine/07_board_size.ipynb"
    ).read_text("utf-8")
    script = (
        "import lightsout as lo; lo.check('trace_of_a_board', 15);"
        "print(ascii(lo.progress()._repr_mimebundle_()), lo.exercises.SKILLS[-2:])"
    )
    printed = python(edition, "-c", script).stdout
    for words in ['"8.1, done"', '"A trace"', "Our own", "('product', 'trace')"]:
        assert words in printed
    assert "Polynomials" not in printed + (edition / "README.md").read_text("utf-8")


def test_its_skill_serves_homework_and_paper(edition, tmp_path):
    def command(*words):
        done = python(edition, "-m", "lightsout", *words)
        assert done.returncode == 0, done.stderr

    (roster := tmp_path / "class.csv").write_text("Name,Student ID\nAda,S1\n")
    work = tmp_path / "in/work.ipynb"
    command("homework", "--title", "W", "--skills", "trace,gcd", "--key", "S1", "--out", work)
    command("mark", work, work.parent, "--roster", roster, "--out", tmp_path / "marks")
    [row] = csv.DictReader((tmp_path / "marks/gradebook.csv").read_text("utf-8-sig").splitlines())
    assert row["W"] == "2"
    command(
        "worksheet", "--count", "1", "--seed", "s", "--skills", "trace", "--out", tmp_path / "w"
    )


def test_its_site_follows(edition):
    built = tool(edition, "build_site", "_site", "--pages-only")
    assert built.returncode == 0, built.stderr
    home = BeautifulSoup((edition / "_site/index.html").read_text("utf-8"), "html.parser")
    assert home.h1.text.startswith("Linear algebra by lamplight") and "lamplight" in home.title.text
    cards = [card.text for card in home.select(".map li")]
    assert len(cards) == len(list(edition.glob("notebooks/*.ipynb")))
    assert cards[8] == "8. The traceAdd up the diagonal of a matrix, and you have its trace.1☆"
    assert "The mathematics department" in home.text
