"""The lessons through nbconvert, with the exporters that installing the package gives it."""

import copy
import os
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from pathlib import Path

import nbformat
import pypdfium2
import pytest
from nbconvert.exporters import LatexExporter, PDFExporter, get_exporter

import lightsout as lo
from lightsout.classroom.latex import SYMBOLS, prepare
from lightsout.classroom.lessons import learner_copy, lessons
from lightsout.exercises import wrong

# What LaTeX's own fonts have, of the characters that the lessons use.
IN_THE_FONTS = set("“”×→°·−–±…")
RELEASED = Path(__file__).parents[1] / "classroom/released"
needs_pandoc = pytest.mark.skipif(not shutil.which("pandoc"), reason="LaTeX needs pandoc.")


def showing(*bundles):
    outputs = [nbformat.v4.new_output("display_data", bundle) for bundle in bundles]
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=outputs)])


def embedding(encoded):
    return {"text/html": f'<img src="data:image/svg+xml;base64,{encoded}">', "text/plain": "dot"}


def pdfs(cell):
    return sum("application/pdf" in output.data for output in cell.outputs)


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


def test_a_picture_is_known_whatever_its_colours():
    svg = re.sub(r'"#\w+"', '"#123456"', lo.show("X.", "+", ".X").svg)
    bundles = [{"image/svg+xml": svg}, embedding(b64encode(svg.encode()).decode())]
    notebook, _ = prepare(showing(*bundles), {})
    assert pdfs(notebook.cells[-1]) == 2


def test_the_pictures_in_a_released_copy_are_known():
    notebook, _ = prepare(nbformat.read(RELEASED / "pictures_7a048f9.json", 4), {})
    assert [pdfs(cell) > 0 for cell in notebook.cells[1:]] == [True] * 3


def test_somebody_elses_notebook_is_left_alone():
    lookalike = lo.Board("X").picture().svg.replace("</svg>", '<circle r="3"/></svg>')
    notebook = showing(
        {"image/svg+xml": '<svg><circle r="3"/></svg>', "text/html": "<b>₁</b>"},
        {"image/svg+xml": lookalike},
        {"image/svg+xml": lookalike[:-9]},
        *map(embedding, ["PHN2Zy8+IA", "A", "////", "é"]),
    )
    assert prepare(copy.deepcopy(notebook), {})[0] == notebook


def test_an_unpadded_picture_exports_as_it_does_without_the_package():
    notebook = showing(embedding("PHN2Zy8+IA"))
    plain, ours = (get_exporter(name)() for name in ("latex", "lightsout_latex"))
    assert type(plain) is LatexExporter and prepare not in plain.default_preprocessors
    assert ours.from_notebook_node(notebook)[0] == plain.from_notebook_node(notebook)[0]


def test_the_pdf_is_made_from_the_same_latex(monkeypatch):
    def typeset(exporter, filename):
        assert list(Path().glob("*.pdf")), "the picture is beside the LaTeX"
        shutil.copy(filename, "notebook.pdf")

    monkeypatch.setattr(PDFExporter, "run_latex", typeset)
    monkeypatch.setattr(PDFExporter, "run_bib", lambda exporter, filename: False)
    notebook = showing(lo.Board("X")._repr_mimebundle_())
    pdf, resources = get_exporter("lightsout_pdf")().from_notebook_node(notebook)
    assert resources["output_extension"] == ".pdf"
    assert pdf.decode() == get_exporter("lightsout_latex")().from_notebook_node(notebook)[0]


@needs_pandoc
@pytest.mark.parametrize(
    ("exporter", "settings"), [("lightsout_latex", None), ("latex", "settings_7a048f9")]
)
def test_nbconvert_prints_a_learners_copy(tmp_path, exporter, settings):
    if settings:
        shutil.copytree(RELEASED / settings, tmp_path / "settings")
    env = os.environ | {"JUPYTER_CONFIG_DIR": str(tmp_path / "settings")}
    (tmp_path / "mine.ipynb").write_bytes(learner_copy(lessons()[0]))
    command = [sys.executable, "-m", "nbconvert", "--to", exporter, "mine.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert run.returncode == 0 and "warning" not in run.stderr.lower(), run.stderr
    tex = (tmp_path / "mine.tex").read_text("utf-8")
    assert tex.index(r"\setcounter{secnumdepth}{0}") < tex.index(r"\section{")
    pictures = re.findall(r"\{(mine_files/.*?\.pdf)\}", tex)
    assert (
        len(pictures) >= (tmp_path / "mine.ipynb").read_text("utf-8").count('"image/svg+xml"') > 0
    )
    for name in pictures:
        image = pypdfium2.PdfDocument(tmp_path / name)[0].render().to_pil().convert("L")
        assert image.getpixel((3, image.height // 2)) == 255 and image.getextrema()[0] < 140
