"""A small class, what it hands in, and what marking gives back."""

import csv
import io
import json
import zipfile
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup

from lightsout.teaching.homework.assignments import assign
from lightsout.teaching.homework.notebook import write_notebook

WEEK_3 = assign("Week 3", "span,counting,inverse", ["Prove that 1 + 1 = 0 <b>here</b>."])
ROSTER = "Name,ID\nAda Byron,0041\nKurt Gödel,42\nEmmy Noether,43\n"
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (501)\n    Points Possible,,,,,10.00\n"
    '"Adams, Amy",101,41,amy,A,\n"Brown, Bob",102,42,bob,A,\n'
    '"Lee, Sam",103,43,sam1,A,\n"Lee, Sam",104,44,sam2,A,\n'
)
WRONG = "%%answer 3\n1 0 0; 0 1 0; 0 0 1"


def filled(student_id, assignment=WEEK_3, **sources):
    """A student's key, with other text in the cells that are named."""
    notebook = nbformat.v4.reads(write_notebook(assignment, student_id))
    for cell in notebook["cells"]:
        cell["source"] = sources.get(cell["id"].replace("-", "_"), cell["source"])
    return json.dumps(notebook).encode()


def hand_in(**files):
    for name, content in files.items():
        Path("in", f"{name}.ipynb").write_bytes(content)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def gradebook():
    return list(csv.reader(Path("out/gradebook.csv").read_text("utf-8").splitlines()))


def with_cell(content, before, source, kind="code"):
    """A notebook with another cell, above the one that is named."""
    notebook = json.loads(content)
    place = [cell["id"] for cell in notebook["cells"]].index(before)
    new = nbformat.v4.new_code_cell if kind == "code" else nbformat.v4.new_markdown_cell
    notebook["cells"].insert(place, new(source))
    return json.dumps(notebook).encode()


def download(files):
    for name, content in files.items():
        Path("in", name).parent.mkdir(parents=True, exist_ok=True)
        Path("in", name).write_bytes(content)


def marks(by=1):
    """The gradebook's, under what each student has in one column."""
    return {row[by]: row[-1] for row in gradebook()[1:] if "Points Possible" not in row[0]}


def problems():
    return [item.text for item in page("report.html").find_all("li")]


def page(name):
    return BeautifulSoup(Path("out", name).read_text("utf-8"), "html.parser")


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
