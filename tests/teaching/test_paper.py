"""Marks, proofs and matrices on a worksheet."""

import re
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from lightsout.cli import main
from lightsout.judging.deals import ShownMatrix
from lightsout.teaching.worksheets.formulas import Formula, read_formula
from lightsout.teaching.worksheets.matrices import bracketed
from lightsout.teaching.worksheets.paper import FONTS, Paper
from lightsout.teaching.worksheets.puzzles import make_sheet
from lightsout.teaching.worksheets.statements import read_statement

from ..pdfs import read_ink, read_pages

FILES = "worksheets", "key", "marking"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*options, name="Ada"):
        (tmp_path / "class.csv").write_text(name, "utf-8")
        return main(["worksheet", "--roster", "class.csv", "--seed", "s", "--out", "out", *options])

    return run


def pages(name):
    return [" ".join(page.text.split()) for page in read_pages(f"out/{name}.pdf")]


def marks(text):
    return [int(found) for found in re.findall(r"\[(\d+) marks?\]", text)]


def overlaps(boxes):
    return [
        (a, b)
        for a, b in combinations(boxes, 2)
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


def test_the_four_parts_make_twelve_marks_on_one_page(run):
    assert run() == 0
    [sheet], [key], [marking] = map(pages, FILES)
    assert marks(sheet) == marks(marking) == [2, 3, 3, 4]
    assert "Total ____ / 12" in sheet and "Total ____ / 12" in marking and "Total: 12 marks" in key
    assert marks(key) == [1, 1, 3, 3, 1, 1, 1, 1] and key.count("1 for ") == 12


def test_parts_skills_and_proofs_add_up(run):
    proofs = ["--proof", "First.", "--proof", "Second.", "--proof-points", "7"]
    assert run("--parts", "3", "--skills", "span,inverse", *proofs) == 0
    for name in FILES:
        assert marks(" ".join(pages(name))) == [3, 1, 1, 7, 7]
    first, *others = pages("worksheets")
    assert "Total ____ / 19" in first and "Total" not in "".join(others)
    assert "7. Proof [7 marks] Second." in others[-1]
    assert "6. Proof [7 marks] First. The key has no answer" in "".join(pages("key"))
    assert "(7) Proof. Read it and mark it yourself. [7 marks]" in pages("marking")[0]


@pytest.mark.parametrize(("points", "lines"), [(None, 11), ("1", 6), ("100", 27)])
def test_a_proof_alone_has_ruled_lines_and_no_parts(run, points, lines):
    assert (
        run("--proof", "Pay $5 and $10 <b>.", *(["--proof-points", points] if points else [])) == 0
    )
    [sheet] = pages("worksheets")
    assert f"Total ____ / {points or 5} 1. Proof" in sheet and make_sheet("s", "Ada").code in sheet
    assert sheet.endswith("Pay $5 and $10 <b>.")
    assert len(read_ink("out/worksheets.pdf")[1]) == lines + 1  # one is under the heading


@pytest.mark.parametrize("name", ["W" * 120, "王" + "W" * 119])
def test_no_words_collide_under_a_long_name_and_title(run, name):
    assert run("--title", "M" * 100, name=name) == 0
    for file in FILES:
        assert overlaps(read_ink(f"out/{file}.pdf")[0]) == []


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("$5 and $10", "$5 and $10"),
        ("$5 or $x$, $5-$10", "$5 or □ , $5-$10"),
        (r"$ x$ and \$y\$ in a_b", "$ x$ and $y$ in a_b"),
        (r"the $n$-th of $$ \frac12 $$", "the □ -th of □"),
        (r"$a \le b \iff v \in \mathbb R^n \pmod 2$", "□"),
    ],
)
def test_only_formulas_are_set_as_mathematics(text, printed):
    pieces = [piece for piece, _, _ in read_statement(text).placed]
    words = ["□" if isinstance(piece, Formula) else piece.words for piece in pieces]
    assert " ".join(filter(None, words)) == printed


def test_a_formula_is_drawn_between_its_words(run):
    assert run("--proof", r"Invert $\begin{pmatrix}1&\frac12\\0&1\end{pmatrix}^T$ now.$\,$") == 0
    assert pages("worksheets")[0].endswith("Invert now.")
    (*_, before, after), (_, formula, *_) = read_ink("out/worksheets.pdf")
    assert before[2] < formula[0] < formula[2] < after[0]
    assert formula[1] < before[1] and formula[3] > before[3]


def test_a_matrix_in_a_formula_has_rows_and_columns():
    one, wide, tall = (
        read_formula(rf"\begin{{bmatrix}}{body}\end{{bmatrix}}") for body in ["1", "1&1", r"1\\1\\"]
    )
    assert tall.width == one.width < wide.width and wide.above == one.above
    assert tall.above + tall.below == pytest.approx(2 * (one.above + one.below))


@pytest.mark.parametrize("text", ["W" * 2000, r"is $\sum_i x_i$ " * 100], ids=["word", "formulas"])
def test_a_long_statement_stays_in_the_margins(run, text):
    assert run("--proof", text) == 0 and len(pages("worksheets")) == 1
    words, paths = read_ink("out/worksheets.pdf")
    assert all(right < 563 and bottom > 55 for _, bottom, right, _ in words + paths)


def test_another_font_draws_a_proofs_words(run):
    assert run("--proof", "\U0001d49c") == 2
    assert run("--proof", "\U0001d49c", "--font", str(FONTS / "STIXGeneralItalic.ttf")) == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--proof", " "], "what is to be proved"),
        (["--proof", r"$\spam x$"], r"\spam is not known"),
        (["--proof", "$x^{2$"], "cannot be read"),
        (["--proof", r"$\begin{cases}1\end{cases}$"], r"\begin is not known"),
        (["--proof", "王"], "cannot draw 王"),
        (["--proof", "$王$"], "font lacks"),
        (["--proof", "$" + "x+" * 60 + "x$"], "wider than the page"),
        (["--proof", r"$\begin{matrix}" + r"1\\" * 60 + r"\end{matrix}$"], "no room"),
        (["--proof", "It.", "--proof-points", "0"], "1 to 100 marks"),
        (["--proof-points", "3"], "give --proof"),
        (["--proof", "It.", "--skills", ",".join(["span"] * 100)], "up to 100"),
    ],
)
def test_a_bad_proof_gets_one_line_and_writes_nothing(
    run, capsys, caplog, tmp_path, options, cause
):
    assert run(*options) == 2
    err = capsys.readouterr().err
    assert cause in err and err.count("\n") == 1 and not caplog.records
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("room", [186, 25])
def test_a_matrix_has_brackets_and_a_bar_and_nothing_overlaps(room):
    cells = np.array([[Fraction(-123, 47), Fraction(-5, 2), 1], [0, Fraction(10, 3), -1000]])
    figure, paper = bracketed(ShownMatrix("", cells, ["x", "y"]), room=room), Paper("a4", "")
    figure.draw(paper, 0, 0)
    words, rules = read_ink(pdf := paper.content())
    assert read_pages(pdf)[0].text.split() == [
        "x",
        "y",
        "b",
        "−123/47",
        "−5/2",
        "1",
        "0",
        "10/3",
        "−1000",
    ]
    upright = [box for box in rules if box[3] - box[1] > 10]
    assert (len(upright), len(rules)) == (3, 7) and figure.width <= room
    assert overlaps(words + upright) == []


def test_the_key_sets_each_step_of_an_elimination_as_a_matrix(run):
    assert run("--skills", "inverse") == 0
    [question] = make_sheet("s", "Ada", None, [], ["inverse"]).questions
    shown = [step.shown for step in question.deal.steps() if step.shown]
    [key] = pages("key")
    for matrix in shown:
        assert " ".join(map(str, matrix.cells.flat)).replace("-", "−") in key
    # The heading's rule, the answer's brackets, and brackets and a bar for each step.
    assert len(read_ink("out/key.pdf")[1]) == 1 + 6 + 7 * len(shown)


def test_the_most_matrices_stay_on_the_pages_of_the_marking_key(run):
    assert run("--skills", ",".join(["row_reduction"] * 100)) == 0
    assert len(marks(" ".join(pages("marking")))) == 100
    assert all(min(page.baselines) > 55 for page in read_pages("out/marking.pdf"))


def test_a_sheet_does_not_show_whether_an_equation_has_a_solution(run):
    asked = ["matrix_equation"] * 30
    answers = {q.deal.solution for q in make_sheet("s", "Ada", None, [], asked).questions}
    assert "no solution" in answers and run("--skills", ",".join(asked)) == 0
    assert " ".join(pages("worksheets")).count("“no solution”") == 30
