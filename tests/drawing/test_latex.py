"""The lessons through nbconvert, with the settings that installing the package gives it."""

import copy
import re
import shutil
import subprocess
import sys

import nbformat
import pypdfium2
import pytest

import lightsout as lo
from lightsout.classroom.latex import SYMBOLS, prepare
from lightsout.classroom.lessons import learner_copy, lessons
from lightsout.exercises import wrong

# What LaTeX's own fonts have, of the characters that the lessons use.
IN_THE_FONTS = set("×→°·−±…")


def showing(*bundles):
    outputs = [nbformat.v4.new_output("display_data", bundle) for bundle in bundles]
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=outputs)])


@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_no_picture_is_left_for_inkscape_and_no_character_is_dropped(path):
    notebook, _ = prepare(nbformat.read(path, 4), {})
    nbformat.validate(notebook)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    bundles = [output.get("data", {}) for output in outputs]
    assert all("application/pdf" in data for data in bundles if "image/svg+xml" in data)
    texts = [cell.source for cell in notebook.cells] + [o.get("text", "") for o in outputs]
    texts += [d.get("text/plain", "") for d in bundles if not any("image" in kind for kind in d)]
    known = IN_THE_FONTS | set(SYMBOLS) if notebook.cells[0].cell_type == "raw" else IN_THE_FONTS
    assert {letter for letter in "".join(texts) if not letter.isascii()} <= known


def test_feedback_keeps_its_words_and_gains_its_pictures():
    notebook, _ = prepare(showing(wrong("No.", lo.show("X.", ".X"))._repr_mimebundle_()), {})
    words, *pictures = notebook.cells[-1].outputs
    assert "application/pdf" not in words.data
    assert [list(picture.data) for picture in pictures] == [["application/pdf"]] * 2


def test_somebody_elses_notebook_is_left_alone():
    notebook = showing({"image/svg+xml": '<svg><circle r="3"/></svg>', "text/html": "<b>₁</b>"})
    assert prepare(copy.deepcopy(notebook), {})[0] == notebook


def test_plain_nbconvert_prints_a_learners_copy(tmp_path):
    if not shutil.which("pandoc"):
        pytest.skip("nbconvert needs pandoc to write LaTeX: install it.")
    (tmp_path / "mine.ipynb").write_bytes(learner_copy(lessons()[0]))
    command = [sys.executable, "-m", "nbconvert", "--to", "latex", "mine.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    pictures = re.findall(r"\{(mine_files/.*?\.pdf)\}", (tmp_path / "mine.tex").read_text("utf-8"))
    assert (
        len(pictures) >= (tmp_path / "mine.ipynb").read_text("utf-8").count('"image/svg+xml"') > 0
    )
    for name in pictures:
        image = pypdfium2.PdfDocument(tmp_path / name)[0].render().to_pil().convert("L")
        assert image.getpixel((3, image.height // 2)) == 255 and image.getextrema()[0] < 140
