import csv
import io
import json
import os
import re
import shutil
import zipfile
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbclient import NotebookClient

from lightsout.cli import main
from lightsout.exercises import SKILLS
from lightsout.teaching.homework import judging, submissions
from lightsout.teaching.homework.assignments import assign
from lightsout.teaching.homework.notebook import read_notebook, write_notebook

SAMPLE = Path(__file__).with_name("homework_format_1.json")
WEEK_3 = assign("Week 3", "span,counting,inverse", ["Prove that 1 + 1 = 0 <b>here</b>."])
ROSTER = "Name,ID\nAda Byron,0041\nKurt Gödel,42\nEmmy Noether,43\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Path("posted.ipynb").write_bytes(write_notebook(WEEK_3))
    Path("class.csv").write_text(ROSTER, "utf-8")


@pytest.fixture
def run(capsys):
    return lambda *words: (main(words), *capsys.readouterr())


@pytest.fixture
def mark(run):
    return lambda *options, source="in": run(
        "mark", "posted.ipynb", source, "--roster", "class.csv", "--out", "out", *options
    )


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


def marks():
    return [row[-1] for row in gradebook()[1:]]


def page(name):
    return BeautifulSoup(Path("out", name).read_text("utf-8"), "html.parser")


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.house
def test_a_key_of_every_skill_gets_full_marks_and_a_neighbours_does_not(run, mark):
    options = ["homework", "--title", "All", "--skills", ",".join(SKILLS)]
    assert run(*options, "--out", "posted.ipynb", "--replace")[0] == 0
    assert run(*options, "--out", "in/ada.ipynb", "--key", "41")[0] == 0
    nbformat.validate(nbformat.read("in/ada.ipynb", 4))
    hand_in(kurt=Path("in/ada.ipynb").read_bytes().replace(b"ID: 41", b"ID: 42"))
    assert mark()[0] == 0
    assert gradebook()[:2] == [["Name", "ID", "All"], ["Ada Byron", "0041", str(len(SKILLS))]]
    assert int(marks()[1]) <= 3 and marks()[2] == ""


def test_the_same_homework_is_the_same_valid_file_however_it_was_laid_out(run):
    options = ["homework", "--title", "Gödel", "--skills", "span", "--out", "week.ipynb"]
    assert run(*options)[0] == 0
    first = Path("week.ipynb").read_bytes()
    nbformat.validate(notebook := nbformat.reads(first.decode(), 4))
    assert [cell.id for cell in notebook.cells[:2]] == ["start", "setup"]
    Path("week.ipynb").write_text(json.dumps(notebook), "utf-8")  # each source as one string
    assert run(*options)[0] == 0 and Path("week.ipynb").read_bytes() == first


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b"{}", b'{"cells": [1]}', None])
def test_a_file_that_holds_something_else_is_kept(run, content):
    content = write_notebook(WEEK_3) if content is None else content
    Path("week.ipynb").write_bytes(content)
    status, _, err = run("homework", "--title", "Week 3", "--skills", "span", "--out", "week.ipynb")
    assert status == 2 and "something else" in err and Path("week.ipynb").read_bytes() == content


def test_format_1_is_marked_as_it_always_was(mark):
    """Never update the sample: it stands for the homework that classes have done."""
    shutil.copy(SAMPLE, "posted.ipynb")
    shutil.copy(SAMPLE, "in/ada.ipynb")
    mark()
    assert marks() == ["2", "", ""]
    assert "Two flips undo each other." in page("proofs.html").text


def test_the_notebook_says_what_is_readable_or_blank_and_never_what_is_right():
    def said(content):
        notebook = nbformat.reads(content.decode(), 4)
        NotebookClient(notebook).execute()
        return {c.id: c.outputs[0].data["text/plain"] for c in notebook.cells if c.get("outputs")}

    blank = said(write_notebook(WEEK_3))
    assert "Type your ID" in blank["question-1"] and "Type your ID" in blank["summary"]
    changes = {
        "answer_2": "%%answer 2 {1 + 3} $x\n",
        "answer_3": "# mine\n%%answer 3\n1 0 0\n0 1 0\n0 0 1",
    }
    done = said(filled("007", **changes, answer_4="%%answer 4\nAnswer: "))
    assert done["question-1"] == WEEK_3.question("7", 1).prompt
    # A right answer and a wrong one are told the same, besides what each was read as.
    (right, _), (wrong, reading) = (done[f"answer-{n}"].split("\n") for n in (1, 3))
    assert right == wrong and "Readable" in wrong
    assert reading == "Read as: [1 0 0; 0 1 0; 0 0 1]" and reading in done["summary"]
    states = re.findall(r"Question \d: . (\w+)", done["summary"])
    assert states == ["Readable", "Cannot", "Readable", "Blank"]


def test_nothing_in_a_submission_is_run_or_believed(mark):
    spy = "open('spied', 'w')"
    notebook = json.loads(filled("41", answer_1=f"%%answer 1\n{spy}", answer_3="%%answer 3\n"))
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    cells["setup"]["source"] = f"%pip install x\n{spy}\n{cells['setup']['source']}\n{spy}"
    cells["question-3"]["source"] = "homework.question(2)"
    cells["answer-3"]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "✓ Right."}]
    in_the_call = filled("42").replace(b'title=\\"Week 3\\"', f"title={spy}".encode())
    hand_in(ada=json.dumps(notebook).encode(), kurt=in_the_call)
    out = mark()[1]
    assert marks() == ["1", "", ""] and not Path("spied").exists()
    assert "Ada Byron (0041) has unreadable answers: 1" in out and "kurt.ipynb has a first" in out


@pytest.mark.parametrize("source", ["in", "in.zip"])
def test_each_problem_is_named_and_stops_nothing(mark, source):
    Path("class.csv").write_text(ROSTER + "Pál Erdős,44\nSofia K,45\nAl Turing,46\n", "utf-8")
    files = {
        "Ada Byron_7_assignsubmission_file/week3.ipynb": filled("41"),
        "__MACOSX/._week3.ipynb": b"\0",
        ".ipynb_checkpoints/week3-checkpoint.ipynb": filled("41", answer_1=""),
        "kurt.ipynb": filled("42"),
        "kurt-1.ipynb": filled("42", answer_1="%%answer 1\nv1"),
        "pal.ipynb": filled("44"),
        "pal-1.ipynb": filled("044"),
        "sofia.zip": zipped({"01_rules.ipynb": "{}", "week3.ipynb": filled("45", answer_2="")}),
        "al.ipynb": write_notebook(WEEK_3).replace(b"ID: ", b"ID: 46"),
        "cut.ipynb": filled("43")[:900],
        "deep.ipynb": b"[" * 100_000,
        "odd.ipynb": b'{"cells": [{"source": 7}]}',
        "scan.pdf": b"%PDF-1.4 \xff",
        "lesson.ipynb": b'{"cells": []}',
        "old.ipynb": filled("43", assign("Week 2", "span")),
        "other.ipynb": filled("43", assign("Week 3", "chase")),
        "future.ipynb": filled("43").replace(b"format=1", b"format=2"),
        "stranger.ipynb": filled("99"),
        "nobody.ipynb": write_notebook(WEEK_3),
        "huge.ipynb": filled("43") + b" " * submissions.LARGEST_NOTEBOOK,
        "torn.zip": zipped({"week3.ipynb": filled("43")})[:-30],
        "empty.zip": zipped({"notes.txt": ""}),
        "many.zip": zipped({str(n): "" for n in range(1001)}),
        "strange.zip": zipped({"week3.ipynb": filled("43")}, zipfile.ZIP_BZIP2),
    }
    Path("in.zip").write_bytes(zipped(files))
    zipfile.ZipFile("in.zip").extractall("in")
    status, out, _ = mark(source=source)
    assert status == 0 and marks() == ["3", "", "", "3", "2", "0"]
    expected = [
        r"Kurt Gödel \(42\) has 2 files: kurt-1.ipynb, kurt.ipynb. They differ",
        r"Pál Erdős \(44\) has 2 files.*They agree",
        r"Emmy Noether \(43\) is missing",
        r"Sofia K \(45\): sofia.zip/week3.ipynb has lost the %%answer line of question 2",
        r"Al Turing \(46\): al.ipynb has no answers",
        *(
            f"{name} is not a whole"
            for name in ["cut.ipynb", "deep.ipynb", "odd.ipynb", "scan.pdf"]
        ),
        "lesson.ipynb is a notebook, but not a homework",
        "old.ipynb is the wrong homework, 'Week 2', with the ID '43'",
        "other.ipynb is the wrong homework",
        "future.ipynb is from a newer version",
        "stranger.ipynb has the unknown ID '99'",
        "nobody.ipynb has no ID",
        "huge.ipynb is over the limit of 5 MB",
        "torn.zip is a zip that is cut off",
        "empty.zip is a zip with no homework",
        "many.zip holds over 1,000 files",
        "strange.zip cannot be read",
    ]
    problems = [item.text for item in page("report.html").find_all("li")]
    assert len(problems) == len(expected)
    for pattern in expected:
        assert re.search(pattern, out) and any(re.match(pattern, each) for each in problems), (
            pattern
        )


def test_a_mistyped_id_is_mended_in_the_roster(mark):
    hand_in(ada=filled("14"))
    assert "new column headed User ID" in mark()[1]
    Path("class.csv").write_text("Name,ID,User ID\nAda Byron,41,14\n")
    mark("--replace")
    assert marks() == ["3"]


@pytest.mark.parametrize("name", ["godelkurt_42_9_week3", "Kurt Gödel_7_assignsubmission_file_"])
def test_a_neighbours_id_in_a_named_file_gives_no_mark_to_the_neighbour(mark, name):
    hand_in(**{name: filled("41")})
    assert "has the ID of Ada Byron (0041), but is named for Kurt Gödel" in mark()[1]
    assert marks() == ["", "", ""]
    Path("class.csv").write_text("Name,ID,User ID\nAda Byron,41,\nKurt Gödel,42,41\n", "utf-8")
    hand_in(byronada_41_8_week3=filled("41", answer_1="%%answer 1"))
    mark("--replace")
    assert marks() == ["2", "3"]


def test_answers_to_the_questions_of_an_earlier_id_are_noticed(mark):
    Path("class.csv").write_text("Name,ID,Username\nAda Byron,41,ada\n")
    hand_in(ada=filled("41", student="%%student\nada"))
    assert "scores 1 with the ID 'ada', but 3 with '41'" in mark()[1] and marks() == ["1"]


def test_a_proof_runs_on_into_cells_added_below_it():
    notebook = json.loads(filled("41", answer_4="%%answer 4\nAnswer: See below."))
    notebook["cells"].insert(-2, {"cell_type": "markdown", "source": "## Case 1"})
    assert read_notebook(json.dumps(notebook).encode()).answer(4) == "See below.\n\n## Case 1"


def test_an_id_that_two_students_could_have_is_not_guessed(mark):
    Path("class.csv").write_text("Name,ID,Student number\nAda Byron,41,7\nBo Lund,7,8\n")
    hand_in(ada=filled("7"))
    assert "could be Ada Byron (41) or Bo Lund (7)" in mark()[1] and marks() == ["", ""]
    mark("--replace", "--id-column", "Student number")
    assert marks() == ["3", ""]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_reads_the_same_however_it_was_saved(encoding):
    notebook = json.loads(plain := filled("41"))
    for cell in notebook["cells"]:
        cell["source"] = f"\n{cell.pop('source')}\n".replace("\n", "\r\n").splitlines(True)
        del cell["id"]
    saved = json.dumps({"cells": notebook["cells"]}, ensure_ascii=False).encode(encoding)
    assert read_notebook(saved) == read_notebook(plain)


CANVAS = ["ID", "SIS User ID", "SIS Login ID", "Section", "Week 3"]


@pytest.mark.parametrize(
    ("roster", "expected"),
    [
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5),Current Score\n"
            '    Points Possible,,,,,10,(read only)\n"Byron, Ada",7,S1,ada,A,8,80\n'
            '"Lund, Bo",8,S2,bo,B,9,90\n"Student, Test",9,,3fa9,A,,\n',
            [
                ["Student", *CANVAS],
                ["    Points Possible", "", "", "", "", "3"],
                ["Byron, Ada", "7", "S1", "ada", "A", "3"],
                ["Lund, Bo", "8", "S2", "bo", "B", ""],
            ],
        ),
        (
            "LastName,FirstName,ID,SIS Login ID,Section\nByron,Ada,7,ADA,A\n",
            [
                ["LastName", "FirstName", *CANVAS],
                ["    Points Possible", "", "", "", "", "", "3"],
                ["Byron", "Ada", "7", "", "ADA", "A", "3"],
            ],
        ),
        (
            "Student Name,Student ID,Student SIS ID,Email\nAda Byron,7,ada,a@example.edu\n",
            [
                ["Student", *CANVAS],
                ["    Points Possible", "", "", "", "", "3"],
                ["Ada Byron", "7", "ada", "", "", "3"],
            ],
        ),
        (
            "First name,Last name,ID number,Department,Email address,Course total (Real),"
            "Last downloaded from this course\nAda,Byron,ada,,a@example.edu,-,1790000000\n"
            "Bo,Lund,,,b@example.edu,-,1790000000\n",
            [
                ["First name", "Last name", "ID number", "Email address", "Week 3"],
                ["Ada", "Byron", "ada", "a@example.edu", "3"],
                ["Bo", "Lund", "", "b@example.edu", ""],
            ],
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n"
            "#9,#ada,Byron,Ada,#\n",
            [
                ["OrgDefinedId", "Username", "Week 3 Points Grade", "End-of-Line Indicator"],
                ["#9", "#ada", "3", "#"],
            ],
        ),
        ("Ada\nBo\n", [["Name", "Week 3"], ["Ada", "3"], ["Bo", ""]]),
    ],
)
def test_the_gradebook_has_the_shape_that_the_rosters_system_imports(mark, roster, expected):
    Path("class.csv").write_text(roster)
    hand_in(ada=filled("Ada"))
    assert mark()[0] == 0 and gradebook() == expected


@pytest.mark.parametrize("heading", ["Week 3", "Week 3 (501)", "Assignment: Week 3 (Real)"])
def test_marks_that_an_import_would_replace_are_pointed_out(mark, heading):
    Path("class.csv").write_text(f"Name,ID,{heading},Week 30\nAda Byron,41,2,1\n")
    hand_in(ada=filled("41"))
    assert re.findall("already has values under '(.*)'", mark()[1]) == [heading]


def test_text_stays_text_in_the_gradebook_and_on_every_page(mark):
    script, title = "<script>alert(1)</script>", "=<i>$x$</i> *3*"
    assignment = assign(title, "span", [script])
    Path("posted.ipynb").write_bytes(write_notebook(assignment))
    assert "<i>" not in nbformat.read("posted.ipynb", 4).cells[0].source
    Path("class.csv").write_text(f"Name,ID\n=cmd()/../{script},41\n@SUM(A),42\n")
    answers = {f"answer_{n}": f"%%answer {n}\n{script}\ud800" for n in (1, 2)}
    hand_in(a=filled("41", assignment, **answers), b=filled(script, assignment))
    hand_in(**{"<img src=x>\x1b[2J": b""})
    assert "\x1b" not in mark()[1]
    assert [row[0][:2] for row in gradebook()[1:]] == ["'=", "'@"]
    assert gradebook()[0][-1] == f"'{title}"
    [feedback] = os.listdir("out/feedback")
    for name in ["report.html", "proofs.html", f"feedback/{feedback}"]:
        assert script in page(name).text and title in page(name).h1.text
        assert not page(name).select("script, h1 i, img:not([src^=data])")


@pytest.mark.house
def test_feedback_explains_and_the_report_ranks_the_skills(mark):
    wrong = "# mine\n%%answer 3\n1 0 0; 0 1 0; 0 0 1"
    hand_in(
        ada=filled("41", answer_3=wrong, answer_4="%%answer 4\nBy\n  cases."),
        kurt=filled("42", answer_2="%%answer 2\n", answer_3=wrong),
    )
    assert "Most missed: inverse 2 of 2, counting 1 of 2." in mark()[1]
    assert page("report.html").table.find_all("tr")[1].get_text(" ") == "inverse 14 0 2 0 0"
    text = page("feedback/Ada-Byron-0041.html").text
    assert "2 of 3 right" in text and "the identity has" in text
    assert text.count("Worked solution") == 1 and WEEK_3.question("41", 3).solution in text
    proofs = [tag.text for tag in page("proofs.html").select("h3, pre, i")]
    assert proofs == ["Ada Byron (0041)", "By\n  cases.", "Kurt Gödel (42)", "Left blank."]


def test_several_processes_write_what_one_does(mark, monkeypatch):
    hand_in(ada=filled("41"), kurt=filled("42", answer_1="%%answer 1\nv1"))
    mark()
    alone = contents("out")
    monkeypatch.setattr(judging, "FEW_ANSWERS", 0)
    assert mark("--replace")[0] == 0 and contents("out") == alone and marks() == ["3", "2", ""]


def test_marks_are_replaced_only_when_asked(mark, monkeypatch):
    hand_in(ada=filled("41"))
    mark()
    before = contents("out")
    hand_in(ada=filled("42"))
    status, _, err = mark()
    assert status == 2 and "--replace" in err and contents("out") == before

    def locked(*paths):
        raise PermissionError(13, "Denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", locked)
        assert mark("--replace")[0] == 2 and contents("out") == before
    assert mark("--replace")[0] == 0 and marks() == ["", "3", ""]
    assert os.listdir("out/feedback") == ["Kurt-Gödel-42.html"]


def test_the_teachers_own_files_are_no_submissions(mark):
    hand_in(ada=filled("41"), kurt=filled("42"), emmy=filled("43"))
    for _ in range(2):
        assert "lists 0 problems" in mark("--replace", source=".")[1]


@pytest.mark.parametrize("limit", ["MOST_FILES", "LARGEST_TOTAL"])
def test_an_archive_past_a_limit_is_refused_whole(mark, monkeypatch, limit):
    Path("in.zip").write_bytes(zipped({"a.ipynb": filled("41"), "b.ipynb": filled("42")}))
    monkeypatch.setattr(submissions, limit, 1)
    status, _, err = mark(source="in.zip")
    assert status == 2 and "holds over" in err and not Path("out").exists()


HOMEWORK = ["homework", "--title", "T", "--skills", "span", "--out", "new.ipynb"]
MARK = ["--roster", "class.csv", "--out", "out"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([*HOMEWORK, "--skills", "span,spam"], "no skill 'spam'"),
        ([*HOMEWORK, "--skills", "span," * 41], "up to 40"),
        ([*HOMEWORK, "--title", " "], "A title has"),
        ([*HOMEWORK, "--proof", ""], "what is to be proved"),
        ([*HOMEWORK, "--key", ""], "needs a student's ID"),
        ([*HOMEWORK, "--out", "class.csv"], ".ipynb"),
        ([*HOMEWORK, "--out", "posted.ipynb"], "--replace"),
        ([*HOMEWORK, "--out", "class.csv/new.ipynb"], "is a file"),
        (["mark", "class.csv", "in", *MARK], "class.csv is not a whole notebook"),
        (["mark", "posted.ipynb", "in", *MARK], "no files"),
        (["mark", "posted.ipynb", "absent", *MARK], "Cannot read absent"),
        (["mark", "posted.ipynb", "class.csv", *MARK], "not a whole zip"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(run, words, cause):
    before = contents(".")
    status, out, err = run(*words)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
    assert contents(".") == before
