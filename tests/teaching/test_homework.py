import json
import os
import re
import shutil
import signal
import subprocess
import sys
import unicodedata
import zipfile
from pathlib import Path

import nbformat
import psutil
import pytest

from lightsout.exercises import SKILLS
from lightsout.notation.prose import prose_html
from lightsout.teaching.downloads import files as limits
from lightsout.teaching.homework import judging
from lightsout.teaching.homework.assignments import assign
from lightsout.teaching.homework.notebook import read_notebook, write_notebook

from .classes import (
    ROSTER,
    WEEK_3,
    WRONG,
    contents,
    download,
    filled,
    gradebook,
    hand_in,
    marks,
    page,
    problems,
    zipped,
)

SAMPLE = Path(__file__).with_name("homework_format_1.json")
pytestmark = pytest.mark.usefixtures("desk")


@pytest.mark.house
def test_a_key_of_every_skill_gets_full_marks_and_a_neighbours_does_not(lightsout, mark):
    options = ["homework", "--title", "All", "--skills", ",".join(SKILLS)]
    assert lightsout(*options, "--out", "posted.ipynb", "--replace")[0] == 0
    assert lightsout(*options, "--out", "in/ada.ipynb", "--key", "41")[0] == 0
    nbformat.validate(nbformat.read("in/ada.ipynb", 4))
    hand_in(kurt=Path("in/ada.ipynb").read_bytes().replace(b"ID: 41", b"ID: 42"))
    assert mark()[0] == 0
    assert gradebook()[:2] == [["Name", "ID", "All"], ["Ada Byron", "0041", str(len(SKILLS))]]
    assert int(marks()["42"]) <= 3 and "43" not in marks()


def test_the_same_homework_is_the_same_valid_file_however_it_was_laid_out(lightsout):
    options = ["homework", "--title", "Gödel", "--skills", "span", "--out", "week.ipynb"]
    assert lightsout(*options)[0] == 0
    first = Path("week.ipynb").read_bytes()
    nbformat.validate(notebook := nbformat.reads(first.decode(), 4))
    assert [cell.id for cell in notebook.cells[:2]] == ["start", "setup"]
    Path("week.ipynb").write_text(json.dumps(notebook), "utf-8")  # each source as one string
    assert lightsout(*options)[0] == 0 and Path("week.ipynb").read_bytes() == first


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b"{}", b'{"cells": [1]}', None])
def test_a_file_that_holds_something_else_is_kept(lightsout, content):
    content = write_notebook(WEEK_3) if content is None else content
    Path("week.ipynb").write_bytes(content)
    status, _, err = lightsout(
        "homework", "--title", "Week 3", "--skills", "span", "--out", "week.ipynb"
    )
    assert status == 2 and "something else" in err and Path("week.ipynb").read_bytes() == content


def test_format_1_is_marked_as_it_always_was(mark):
    """Never update the sample: it stands for the homework that classes have done."""
    shutil.copy(SAMPLE, "posted.ipynb")
    shutil.copy(SAMPLE, "in/ada.ipynb")
    mark()
    assert marks() == {"0041": "2"}
    assert "Two flips undo each other." in page("proofs.html").text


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
    assert marks() == {"0041": "1"} and not Path("spied").exists()
    assert "Ada Byron (0041): Answer 1 cannot be read" in out and "kurt.ipynb has a first" in out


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
        "sofia.zip": zipped({"01_rules.ipynb": "{}", "w.ipynb.json": filled("45", answer_2="")}),
        "al.ipynb": write_notebook(WEEK_3).replace(b"ID: ", b"ID: 46"),
        "cut.ipynb": filled("43")[:900],
        "deep.ipynb": b"[" * 100_000,
        "odd.ipynb": b'{"cells": [{"source": 7}]}',
        "scan.pdf": b"%PDF-1.4 \xff",
        "week3.py": b"homework = lo.homework(",
        "week3.html": b"<html>",
        "export.zip": zipped({"week3.py": ""}),
        "lesson.ipynb": b'{"cells": []}',
        "old.ipynb": filled("43", assign("Week 2", "span")),
        "other.ipynb": filled("43", assign("Week 3", "chase")),
        "future.ipynb": filled("43").replace(b"format=1", b"format=2"),
        "stranger.ipynb": filled("99"),
        "nobody.ipynb": write_notebook(WEEK_3),
        "huge.ipynb": filled("43") + b" " * 5_000_000,
        "torn.zip": zipped({"week3.ipynb": filled("43")})[:-30],
        "empty.zip": zipped({"notes.txt": ""}),
        "many.zip": zipped({str(n): "" for n in range(1001)}),
        "strange.zip": zipped({"week3.ipynb": filled("43")}, zipfile.ZIP_BZIP2),
    }
    Path("in.zip").write_bytes(zipped(files))
    zipfile.ZipFile("in.zip").extractall("in")
    status, out, _ = mark(source=source)
    assert status == 0 and marks() == {"0041": "3", "44": "3", "45": "2", "46": "0"}
    expected = [
        r"Kurt Gödel \(42\) has 2 files: kurt-1.ipynb, kurt.ipynb. They differ",
        r"Pál Erdős \(44\) has 2 files.*They agree",
        r"Emmy Noether \(43\) is missing",
        r"Kurt Gödel \(42\) is missing",
        "scan.pdf is a PDF",
        "week3.py is a Python export",
        "week3.html is an HTML export",
        "export.zip is a zip with no homework",
        "export.zip/week3.py is a Python export",
        r"Sofia K \(45\): Question 2 has lost its %%answer line",
        r"Al Turing \(46\): al.ipynb has no answers",
        *(f"{name} is not a whole" for name in ["cut.ipynb", "deep.ipynb", "odd.ipynb"]),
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
        "strange.zip/week3.ipynb cannot be read",
    ]
    assert len(problems()) == len(expected)
    for pattern in expected:
        assert re.search(pattern, out) and any(re.match(pattern, each) for each in problems()), (
            pattern
        )


def test_a_mistyped_id_is_mended_in_the_roster(mark):
    hand_in(ada=filled("14"))
    assert "new column headed User ID" in mark()[1]
    Path("class.csv").write_text("Name,ID,User ID\nAda Byron,41,14\n")
    mark("--replace")
    assert marks() == {"41": "3"}


def test_answers_to_the_questions_of_an_earlier_id_are_noticed(mark):
    Path("class.csv").write_text("Name,ID,Username\nAda Byron,41,ada\n")
    hand_in(ada=filled("41", student="%%student\nada"))
    assert "score 1 with the ID 'ada', but 3 with '41'" in mark()[1] and marks() == {"41": "1"}


def test_an_id_that_two_students_could_have_is_not_guessed(mark):
    Path("class.csv").write_text("Name,ID,Student number\nAda Byron,41,7\nBo Lund,7,8\n")
    hand_in(ada=filled("7"))
    assert "could be Ada Byron (41) or Bo Lund (7)" in mark()[1] and marks() == {}
    mark("--replace", "--id-column", "Student number")
    assert marks() == {"41": "3"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_reads_the_same_however_it_was_saved(encoding):
    notebook = json.loads(plain := filled("41"))
    for cell in notebook["cells"]:
        cell["source"] = f"\n{cell.pop('source')}\n".replace("\n", "\r\n").splitlines(True)
        del cell["id"]
    saved = json.dumps({"cells": notebook["cells"]}, ensure_ascii=False).encode(encoding)
    assert read_notebook(saved) == read_notebook(plain)


def test_text_stays_text_in_the_gradebook_and_on_every_page(mark):
    script, title = "<script>alert(1)</script>", "=<i>$x$</i> *3*"
    assignment = assign(title, "span", [script])
    Path("posted.ipynb").write_bytes(write_notebook(assignment))
    assert "<i>" not in nbformat.read("posted.ipynb", 4).cells[0].source
    Path("class.csv").write_text(f"Name,ID\n=cmd()/../{script},41\n@SUM(A),42\n")
    answers = {f"answer_{n}": f"%%answer {n}\n{script}\ud800" for n in (1, 2)}
    hand_in(
        a=filled("41", assignment, **answers),
        b=filled(script, assignment),
        c=filled("42", assignment),
    )
    hand_in(**{"<img src=x>\x1b[2J": b""})
    assert "\x1b" not in mark()[1]
    assert [row[0][:2] for row in gradebook()[1:]] == ["'=", "'@"]
    assert gradebook()[0][-1] == f"'{title}"
    assert "'=cmd" in Path("out/scores.csv").read_text("utf-8")
    [feedback] = [name for name in os.listdir("out/feedback") if "41" in name]
    for name in ["report.html", "proofs.html", f"feedback/{feedback}"]:
        assert script in page(name).text and title in page(name).h1.text
        assert not page(name).select("script, h1 i, img:not([src^=data])")


@pytest.mark.house
def test_feedback_explains_and_the_report_ranks_the_skills(mark):
    hand_in(
        ada=filled("41", answer_3=WRONG, answer_4="%%answer 4\nBy\n  cases."),
        kurt=filled("42", answer_2="%%answer 2\n", answer_3=WRONG),
    )
    assert "Most missed: inverse 2 of 2, counting 1 of 2." in mark()[1]
    assert page("report.html").table.find_all("tr")[1].get_text(" ") == "inverse 14 0 2 0 0"
    text = page("feedback/Ada-Byron-0041.html").text
    assert "2 of 3 right" in text and "the identity has" in text
    assert text.count("Worked solution") == 1 and WEEK_3.question("41", 3).solution in text
    assert all(
        WEEK_3.question("41", n).html in Path("out/feedback/Ada-Byron-0041.html").read_text("utf-8")
        for n in (1, 3)
    )
    assert "By\n  cases." in text and "Prove that 1 + 1 = 0" in text
    report = page("report.html")
    assert [chip.text for chip in report.select("td .chip")][:3] == ["1 ✓", "2 ✓", "3 ✗"]
    linked = {link["href"].partition("#")[0] for link in report.select("a")}
    assert {"proofs.html", "feedback/Kurt-G%C3%B6del-42.html", "scores.csv"} <= linked
    proofs = [tag.text for tag in page("proofs.html").select("h3, .written, i")]
    assert proofs == ["Ada Byron (0041)", "By\n  cases.", "Kurt Gödel (42)", "Left blank."]


def test_several_processes_write_what_one_does(mark, monkeypatch):
    hand_in(ada=filled("41"), kurt=filled("42", answer_1="%%answer 1\nv1"))
    mark()
    alone = contents("out")
    monkeypatch.setattr(judging, "FEW_ANSWERS", 0)
    assert (
        mark("--replace")[0] == 0
        and contents("out") == alone
        and marks() == {"0041": "3", "42": "2"}
    )


def test_a_name_with_an_accent_has_its_page_in_an_ascii_locale():
    hand_in(kurt=filled("42"))
    words = ["mark", "posted.ipynb", "in", "--roster", "class.csv", "--out", "out"]
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-m", "lightsout", *words], env=os.environ | locale, check=True)
    assert page("report.html").find(href="feedback/Kurt-G%C3%B6del-42.html")
    assert "3 of 3" in page("feedback/Kurt-Gödel-42.html").text


def test_the_teachers_own_files_are_no_submissions(mark):
    hand_in(ada=filled("41"), kurt=filled("42"), emmy=filled("43"))
    for _ in range(2):
        assert "lists 0 problems" in mark("--replace", source=".")[1]


@pytest.mark.parametrize("limit", ["MOST_FROM_ONE", "LARGEST_FROM_ONE"])
def test_one_students_bulk_is_named_and_costs_nobody_a_mark(mark, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 3 if limit == "MOST_FROM_ONE" else 20_000)
    ada = "Ada Byron_7_assignsubmission_file"
    download(
        {f"{ada}/data{n}.bin": bytes(9000) for n in range(9)} | {f"{ada}/z.ipynb": filled("41")}
    )
    download({"Kurt Gödel_8_assignsubmission_file/w.ipynb": filled("42")})
    out = mark()[1]
    assert marks() == {"0041": "3", "42": "3"}
    assert re.search(r"Ada Byron \(0041\): .* is past one student's limit", out)


def test_a_huge_id_or_title_is_cut_before_its_accents_are_sorted(mark, monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: normalize(form, lengths.append(len(text)) or text),
    )
    accents = "a" + "\u0301\u0323" * 10_000
    hand_in(a=filled("41", student=f"%%student\nID: {accents}"), kurt=filled("42"))
    hand_in(b=filled("41").replace(b'title=\\"Week 3', f'title=\\"{accents}'.encode()))
    hand_in(c=filled("43", answer_1=f"%%answer 1\n{accents}", question_2=accents))
    assert mark()[0] == 0 and marks() == {"42": "3", "43": "2"} and max(lengths) < 1000


@pytest.mark.long
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_is_stopped_leaves_no_process_and_no_marks(mark, how):
    assignment = assign("Many", ["inverse"] * 40)
    Path("posted.ipynb").write_bytes(blank := write_notebook(assignment))
    Path("class.csv").write_text("Name,ID\n" + "".join(f"Al Bee,{n}\n" for n in range(1, 300)))
    hand_in(**{str(n): blank.replace(b"ID: ", b"ID: %d" % n) for n in range(1, 300)})
    words = ["mark", "posted.ipynb", "in", "--roster", "class.csv", "--out", "out"]
    with subprocess.Popen(
        [sys.executable, "-m", "lightsout", *words],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        while command.poll() is None and not any(Path("out").rglob("Al-*.html")):
            psutil.wait_procs([psutil.Process(command.pid)], 0.05)
        children = psutil.Process(command.pid).children(recursive=True)
        command.send_signal(how)
    assert len(children) > 1 and command.returncode in (130, -signal.SIGKILL)
    _, left = psutil.wait_procs(children, 10)
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
    assert not Path("out/gradebook.csv").exists()
    Path("class.csv").write_text("Name,ID\nAl Bee,1\n")
    assert mark()[0] == 0 and not list(Path("out").glob(".*-new"))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("$x_1$, $ y $, \\(z\\) and $$w$$", "□, □, □ and □"),
        ("$5 or $10, and \\$x\\$", "$5 or $10, and $x$"),
        ("$a\n\nb$", "$a\n\nb$"),
        (r"$\frac{1$ $\left(x$", r"$\frac{1$ $\left(x$"),
        (r"$\def\a{\a\a}\a$ $\href{https://a.example}{x}$", None),
    ],
)
def test_what_is_a_formula(typed, shown):
    assert re.sub("<math.*?</math>", "□", prose_html(typed)) == (shown or typed)


def test_a_matrix_has_brackets_of_its_own_height():
    html = prose_html(r"$(a)\begin{bmatrix}1\\0\end{bmatrix}$")
    assert "<mtable style" in html and "[" not in html and ">(<" in html


def test_a_formula_holds_no_markup_of_the_students():
    html = prose_html(
        r'$\text{<img src=x>&lt;b&gt;} \style{color:red}{a} \hspace{99em} b % 2 \color{"><i}c$'
    )
    assert not re.search("<(?!/?m)|style=|99em|mathcolor", html)
    assert "&lt;img" in html and "<mn>2</mn>" in html


HOMEWORK = ["homework", "--title", "T", "--skills", "span", "--out", "new.ipynb"]
MARK = ["--roster", "class.csv", "--out", "out"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([*HOMEWORK, "--skills", "span,spam"], "no skill 'spam'"),
        ([*HOMEWORK, "--skills", "span," * 101], "up to 100"),
        ([*HOMEWORK, "--title", " "], "A title has"),
        ([*HOMEWORK, "--proof", ""], "what is to be proved"),
        ([*HOMEWORK, "--key", ""], "needs a student's ID"),
        ([*HOMEWORK, "--out", "class.csv"], ".ipynb"),
        ([*HOMEWORK, "--out", "posted.ipynb"], "--replace"),
        ([*HOMEWORK, "--out", "class.csv/new.ipynb"], "is a file"),
        (["mark", "posted.ipynb", "in", *MARK, "--due", "Monday"], "2026-10-05"),
        (["mark", "posted.ipynb", "in", *MARK, "--out-of", "0"], "--out-of 10"),
        (["mark", "posted.ipynb", "in", *MARK, "--proof-points", "-1"], "0 to 100"),
        (["mark", "posted.ipynb", "in", *MARK, "--column", "Quiz"], "no column 'Quiz'"),
        (["mark", "class.csv", "in", *MARK], "class.csv is not a whole notebook"),
        (["mark", "posted.ipynb", "in", *MARK], "no files"),
        (["mark", "posted.ipynb", "absent", *MARK], "Cannot read absent"),
        (["mark", "posted.ipynb", "class.csv", *MARK], "not a whole zip"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(lightsout, words, cause):
    before = contents(".")
    status, out, err = lightsout(*words)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
    assert contents(".") == before
