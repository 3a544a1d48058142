import hashlib
import os
import re

import galois
import numpy as np
import pytest

import lightsout as lo
from lightsout.cli import main
from lightsout.teaching.worksheets import key_page, paper, printing
from lightsout.teaching.worksheets.puzzles import make_sheet

from ..pdfs import read_pages, read_title


def boards(sheet):
    return [*sheet.by_par.values(), sheet.to_chase, *sheet.to_judge]


def digits(sheet):
    return "".join(str(cell) for part in [*boards(sheet), sheet.system] for cell in np.ravel(part))


@pytest.fixture(scope="module")
def sheets():
    return [make_sheet("week 3", f"Sheet {number}") for number in range(1, 41)]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run the command on a roster, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(names, *options):
        (tmp_path / "class.csv").write_text("\n".join(names), "utf-8")
        source = [] if "--count" in options else ["--roster", "class.csv"]
        status = main(["worksheet", *source, "--seed", "week 3", "--out", "out", *options])
        out, err = capsys.readouterr()
        return status, out, re.sub(r"\r.*\r", "", err)  # a busy machine shows the progress bar

    return run


def pages(name):
    return [page.text for page in read_pages(f"out/{name}.pdf")]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_seed_and_name_give_the_same_sheet_for_ever(sheets):
    """Never update these values: printed sheets depend on them."""
    sheet = make_sheet("week 3", "Pál Erdős")
    assert sheet.code == "ADQ7D8"
    assert sheet.by_par[3] == lo.Board("XXX.X/.XXX./...X./...../.....")
    assert sheet.to_chase == lo.Board("X..X./...XX/X..XX/XXX.X/X....")
    everything = "".join(each.code + digits(each) for each in sheets)
    assert hashlib.sha256(everything.encode()).hexdigest()[:16] == "074754c9a420734d"


def test_sheets_differ_and_are_equally_hard(sheets):
    assert len(set(map(digits, sheets))) == len(sheets)
    table = lo.chase_table(lo.grid(5))
    for sheet in sheets:
        assert [len(board.squares) for board in boards(sheet)] == [8, 13, 12, 10, 10, 10, 10]
        assert [lo.solve(board).length for board in sheet.by_par.values()] == [3, 5]
        first = lo.chase(sheet.to_chase)
        second = lo.chase(first.board, top=table[first.bottom])
        assert not second.board.squares
        assert len(first.presses.squares) + len(second.presses.squares) == 21
        system = galois.GF2(sheet.system)
        assert np.linalg.matrix_rank(system) == np.linalg.matrix_rank(system[:, :5]) == 4
        assert sum(lo.solve(board).solvable for board in sheet.to_judge) == 2


def test_the_printed_key_answers_the_sheet(run, sheets):
    assert run([], "--count", "5")[0] == 0
    assert "week 3" in read_title("out/key.pdf")
    for sheet, handout, key in zip(sheets[:5], pages("worksheets"), pages("key"), strict=True):
        assert sheet.code in handout and sheet.code in key and "week 3" not in handout + key
        listed = re.findall(r"\d+ presses: (.*)", key)
        solvable = [board for board in boards(sheet) if lo.solve(board)]
        assert len(listed) == 4 * len(solvable)
        for place, names in enumerate(listed):
            assert not lo.press(solvable[place // 4], names).squares
        verdicts = [word == "Solvable" for word in re.findall(r"4[a-d]\. (\w+)", key)]
        assert verdicts == [lo.solve(board).solvable for board in sheet.to_judge]
        x = np.array([found.split(",") for found in re.findall(r"\(([01, ]+)\)", key)], int)
        assert len(x) == 2 and (x @ sheet.system[:, :5].T % 2 == sheet.system[:, 5]).all()


def test_a_wrong_answer_never_reaches_the_key(run, monkeypatch, tmp_path):
    monkeypatch.setattr(key_page, "solve", lambda board: [board])
    status, _, err = run(["Ada"])
    assert status == 70 and "failed its own check" in err
    assert not (tmp_path / "out").exists()


def test_a_sheet_does_not_depend_on_the_rest_of_the_roster(run):
    run(["Sam", "Zoë"])
    sam, zoe = pages("worksheets")
    _, out, _ = run(["Zoe\u0308", "Ada", "Sam", "Sam"], "--replace")
    again = pages("worksheets")
    assert (again[0], again[2]) == (zoe, sam)
    assert "Sam (2)" in again[3] and "Line 4 is a namesake: Sam (2)" in out
    assert make_sheet("week 3", "Sam (2)").code in again[3]


def test_names_are_printed_as_text_or_reported(run):
    names = ["$x_1$ <b>&amp; \\(", "Nguyễn Thị Ånh", "Софья", "W" * 120, "王 Li", "مريم"]
    status, _, err = run(names)
    assert status == 0
    for document in ["worksheets", "key"]:
        printed = zip([*names[:4], "? Li", "????"], pages(document), strict=True)
        assert all(name in page for name, page in printed)
    assert re.findall(r"cannot draw .* in '(.*)', so sheet (\d)", err) == [
        ("王 Li", "5"),
        ("مريم", "6"),
    ]


def test_another_font_draws_more_names(run):
    assert "cannot draw" in run(["\U0001d49c"])[2]
    assert run(["\U0001d49c"], "--replace", "--font", str(paper.FONTS / "STIXGeneralItalic.ttf"))[
        ::2
    ] == (0, "")


@pytest.mark.parametrize(("size", "points"), [("A4", [595, 842]), ("letter", [612, 792])])
def test_paper_sizes(run, size, points):
    run(["Ada"], "--paper", size)
    for name in ["worksheets", "key"]:
        [page] = read_pages(f"out/{name}.pdf")
        assert [round(side) for side in page.size] == points


def test_other_sheets_are_replaced_only_when_asked(run, tmp_path):
    assert run(["Ada"])[0] == run(["Ada"])[0] == 0
    before = contents(tmp_path / "out")
    status, _, err = run(["Kurt"])
    assert status == 2 and "--replace" in err and contents(tmp_path / "out") == before
    assert run(["Kurt"], "--replace")[0] == 0 and "Kurt" in pages("key")[0]
    assert contents(tmp_path / "out").keys() == {"worksheets.pdf", "key.pdf", "marking.pdf"}


@pytest.mark.parametrize("failure", [PermissionError(13, "Denied"), KeyboardInterrupt()])
@pytest.mark.parametrize("moment", range(6))
@pytest.mark.parametrize("is_first_run", [False, True])
def test_a_failed_run_changes_nothing(run, tmp_path, monkeypatch, moment, failure, is_first_run):
    """It fails just before each rename, and just after."""
    (tmp_path / "out").mkdir() if is_first_run else run(["Ada"])
    before, replace, moments = contents(tmp_path / "out"), os.replace, iter(range(99))

    def unreliable(source, target):
        if next(moments) == moment:
            raise failure
        replace(source, target)
        assert contents(tmp_path / "out").keys() >= before.keys()  # were it killed here
        if next(moments) == moment:
            raise failure

    monkeypatch.setattr(os, "replace", unreliable)
    assert run(["Kurt"], "--replace")[0] in (2, 130)
    assert contents(tmp_path / "out") == before


@pytest.mark.parametrize(
    ("names", "options"),
    [
        (["Ada", "Kurt", "Emmy"], []),
        (["Ada", "Emmy"], []),
        (["Ada", "Kurt"], ["--seed", "week 4"]),
        (["Ada", "Kurt"], ["--paper", "letter"]),
        (["Ada", "Kurt"], ["--out", "class.csv/below"]),
    ],
)
def test_an_occupied_folder_is_refused_before_the_work(run, monkeypatch, names, options):
    run(["Ada", "Kurt"])
    made = []
    monkeypatch.setattr(printing, "make_sheet", lambda *a: made.append(a) or make_sheet(*a))
    assert run(names, *options)[0] == 2 and len(made) <= 1


@pytest.mark.parametrize("damage", [lambda pdf: b"", lambda pdf: pdf[:2000], lambda pdf: b"notes"])
def test_a_file_that_is_no_pdf_is_not_ours(run, tmp_path, damage):
    run(["Ada"])
    path = tmp_path / "out/key.pdf"
    path.write_bytes(damaged := damage(path.read_bytes()))
    status, _, err = run(["Ada"])
    assert status == 2 and "key.pdf holds other sheets" in err and path.read_bytes() == damaged


def test_the_same_run_again_is_no_replacement(run):
    names = ["Zoë (a) \\ Łuk", "王 Li", "O’Neil — ½"]
    assert run(names)[0] == run(names)[0] == 0


def test_an_id_fixes_a_sheet_when_a_namesake_leaves(run):
    rows = ["Name,ID", "Sam Lee,007", "Sam Lee,8"]
    assert "--id-column" in run(rows)[2]
    assert run(rows, "--id-column", "ID", "--replace")[::2] == (0, "")
    first, second = (re.search(r"Code (\w+)", page)[1] for page in pages("worksheets"))
    assert "Sam Lee (8)" in pages("worksheets")[1] and first != second
    run(["Name,ID", "Sam Lee,8", "Samuel Lee,#7"], "--id-column", "2", "--replace")
    assert second in pages("worksheets")[0] and first in pages("key")[1]
    assert first == "BR2D3C"  # never update this: printed sheets depend on it


@pytest.mark.parametrize(
    ("row", "cause"), [("Kurt,", "Line 3 of the roster has no ID"), ("Kurt,1", "Lines 2 and 3")]
)
def test_an_id_column_needs_an_id_for_each_student(run, row, cause):
    status, _, err = run(["Name,ID", "Ada,1", row], "--id-column", "ID")
    assert status == 2 and cause in err


def test_skipped_lines_are_listed_with_the_reason(run):
    _, out, _ = run(["Name,SID,Email,Role", "Ada,1,,Student", "Kurt,,,TA"])
    assert "from Gradescope" in out and "Skipped line 3 (staff): Kurt, TA" in out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--count", "0"], "1 to 3,000"),
        (["--count", "3001"], "1 to 3,000"),
        (["--count", "1", "--name-column", "2"], "for a roster"),
        (["--parts", "1,5"], "some of 1,2,3,4"),
        (["--skills", "spam"], "no skill"),
        (["--title", "王"], "--font"),
        (["--seed", " "], "seed is empty"),
        (["--roster", "missing.csv"], "Cannot read missing.csv"),
        (["--out", "class.csv"], "is a file"),
        (["--out", "class.csv/below"], "Cannot write"),
        (["--font", "class.csv"], "TrueType"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(run, tmp_path, options, cause):
    status, out, err = run(["Ada"], *options)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
    assert contents(tmp_path) == {"class.csv": b"Ada"}


def headings(page):
    return re.findall(r"^\d+\. [A-Z].*", page, re.MULTILINE)


def test_parts_are_printed_apart_with_the_same_puzzles(run):
    run(["Ada"])
    [whole], [whole_key] = pages("worksheets"), pages("key")
    run(["Ada"], "--parts", "4, chase", "--title", "Week 1: <b>", "--replace")
    [sheet], [key], [marking] = pages("worksheets"), pages("key"), pages("marking")
    assert [line[:8] for line in headings(sheet)] == ["2. Chase", "4. Parit"]
    assert len(headings(whole)) == 4 and sheet.count("after row") == 8
    answers = re.findall(r"^(?:2\. |4[a-d]\. |\d+ presses).*", key, re.MULTILINE)
    assert len(answers) == 17 and all(answer in whole_key for answer in answers)
    assert "Par" not in key + marking
    assert all(page.startswith("Week 1: <b>") for page in (sheet, key, marking))


def test_the_marking_key_has_a_row_for_each_student(run, sheets):
    run([], "--count", "28")
    rows = re.split(r"Sheet \d+\n", "".join(pages("marking")))[1:]
    assert len(pages("marking")) == 2
    for sheet, row in zip(sheets[:28], rows, strict=True):
        assert row.startswith(sheet.code)
        for par, names in re.findall(r"Par (\d): (.*)", row):
            assert not lo.press(sheet.by_par[int(par)], names).squares
        assert f"row {''.join(map(str, lo.chase(sheet.to_chase).bottom))}" in row
        verdicts = [word == "yes" for word in re.findall("yes|no", row)]
        assert verdicts == [lo.solve(board).solvable for board in sheet.to_judge]


MATRIX_ANSWERS = {  # on the sheet below
    *["row_reduction", "independence", "product", "is_linear", "matrix_of_a_map", "inverse"],
    *["elementary_matrices", "matrix_equation", "matrix_in_a_basis", "projection_matrix"],
}


@pytest.mark.house
def test_every_skill_is_printed_with_its_answer_and_stays_on_the_page(run):
    assert run(["Ada"], "--skills", ",".join(lo.exercises.SKILLS))[0] == 0
    sheet, key, marking = (
        " ".join(" ".join(pages(n)).split()) for n in ["worksheets", "key", "marking"]
    )
    questions = make_sheet("week 3", "Ada", None, [], lo.exercises.SKILLS).questions
    for number, question in enumerate(questions, 1):
        assert f"{question.heading} [1 mark] {question.deal.task}" in sheet
        assert question.number == number
        if question.skill in MATRIX_ANSWERS:
            answer = question.answer.removeprefix("yes: ").replace(";", "")
            entries = " ".join(answer.replace(" / ", "")) if " / " in answer else answer
            assert f"[1 mark] {entries}" in key and f"[1 mark] {entries}" in marking
        else:
            assert question.answer in key and f"({number}) {question.answer} [1 mark]" in marking
    assert all("Ada" in page for page in pages("worksheets")) and "Eliminate" not in sheet
    printed = [page for name in printing.FILES for page in read_pages(f"out/{name}")]
    heights = [height for page in printed for height in page.baselines]
    assert min(heights) > 55


def test_a_skills_question_depends_on_nothing_else_on_the_sheet():
    [alone] = make_sheet("week 3", "Ada", None, [], ["span"]).questions
    _, among, again = make_sheet("week 3", "Ada", None, [3], ["basis", "span", "span"]).questions
    assert alone.deal.prompt == among.deal.prompt != again.deal.prompt and among.number == 5
    assert alone.deal.solution == "v₃ + v₄"  # never update this: printed sheets depend on it
