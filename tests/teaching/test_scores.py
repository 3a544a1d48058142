"""The teacher's own work is kept, and counts."""

import csv
import io
import os
import shutil
from pathlib import Path

import pytest
from openpyxl import Workbook

from lightsout.teaching.homework.assignments import assign
from lightsout.teaching.homework.notebook import write_notebook

from .classes import (
    CANVAS,
    ROSTER,
    WRONG,
    contents,
    download,
    filled,
    gradebook,
    hand_in,
    marks,
    page,
    zipped,
)

SCORES, PROOF = Path("out/scores.csv"), "%%answer 4\nSince $1 + 1 = 2$, it is even."
HEADINGS = ["Name", "ID", "Proof 1", "Override", "Comment"]
COMMENT = 'Good; but say "why",\nin $n$ words <b>é</b>.'
TYPED = [
    ["Ada Byron", "0041", "2.5", "", COMMENT],
    ["Emmy Noether", "43", "", "7", "On paper; late"],
]


@pytest.fixture(autouse=True)
def marked_once(mark):
    hand_in(ada=filled("41", answer_4=PROOF), kurt=filled("42", answer_3=WRONG))
    mark()


def save(rows, separator=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    SCORES.write_bytes(text.getvalue().encode(encoding))


def test_it_starts_with_a_row_for_each_student_and_the_proofs_not_counted(mark):
    rows = list(csv.reader(SCORES.read_text("utf-8-sig").splitlines()))
    assert rows[0] == HEADINGS and [row[1] for row in rows[1:]] == ["0041", "42", "43"]
    assert marks() == {"0041": "3", "42": "2"} and "not in the marks yet" in mark("--replace")[1]


@pytest.mark.parametrize(
    ("separator", "encoding"),
    [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16"), (",", "cp1252")],
)
@pytest.mark.parametrize("ada", ["0041", "41", "41.0", "4.1E+01", ""])
def test_scores_count_and_survive_however_they_were_saved(mark, separator, encoding, ada):
    rows = [[*HEADINGS, "Mine"], ["Kurt G?del", "42", "", "", "", "=A1"], TYPED[1], list(TYPED[0])]
    rows[-1][1:3] = ada, "2.5" if separator == "," else "2,50"
    save([[*row, ""][5::-1] for row in rows], separator, encoding)
    typed = SCORES.read_bytes()
    for _ in range(2):
        assert mark("--replace")[0] == 0 and marks() == {"0041": "5.5", "42": "2", "43": "7"}
    assert SCORES.read_bytes() == typed
    text = page("feedback/Ada-Byron-0041.html").text
    assert "5.5 of 8" in text and "2.5 of 5" in text and COMMENT.replace("$", "") in text
    assert "7 of 8" in page("feedback/Emmy-Noether-43.html").text

    Path("class.csv").write_text(ROSTER.replace("Emmy Noether,43", "Bo Lund,44"), "utf-8")
    assert "(Emmy Noether) is for nobody on the roster" in mark("--replace")[1]
    now = SCORES.read_bytes().decode("utf-16" if encoding == "utf-16" else "utf-8-sig")
    assert now == typed.decode(encoding) + separator.join(["", "", "", "", "44", "Bo Lund\r\n"])


def test_a_workbook_saved_beside_it_counts_unless_they_differ(mark):
    book = Workbook()
    for row in [HEADINGS, ["Ada Byron", 41, 2.5], ["Emmy Noether", 43, None, 7]]:
        book.active.append(row)
    book.save("out/scores.xlsx")
    assert mark("--replace")[0] == 0 and marks() == {"0041": "5.5", "42": "2", "43": "7"}
    save([HEADINGS, TYPED[1]])
    assert "delete the one that is out of date" in mark("--replace")[2]


@pytest.mark.parametrize("name", ["scores.ods", "scores (1).csv"])
def test_scores_saved_under_another_name_are_not_overlooked(mark, name):
    shutil.copy(SCORES, Path("out", name))
    assert mark("--replace")[0] == 0
    Path("out", name).write_text("Ada Byron,41,2,,")
    assert f"{name} is newer than scores.csv" in mark("--replace")[2]


def test_a_score_is_not_given_to_a_proof_that_the_teacher_has_not_seen(mark):
    save([HEADINGS, TYPED[0], ["Emmy Noether", "43", "4", "", ""]])
    hand_in(ada=filled("41", answer_4="%%answer 4\nA better one."))
    out = mark("--replace")[1]
    assert "Ada Byron (0041) has a new proof" in out and marks() == {"42": "2"}
    assert "type their total under Override" in out
    assert mark("--replace")[0] == 0 and marks() == {"0041": "5.5", "42": "2"}


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_proof_that_may_be_in_another_file_is_no_zero(mark, is_zipped):
    save([HEADINGS, TYPED[0]])
    folder = "Emmy Noether_7_assignsubmission_file"
    files = {"w.ipynb": filled("43"), "my proof.pdf": b"%PDF"}
    files = {"work.zip": zipped(files)} if is_zipped else files
    download({f"{folder}/{name}": content for name, content in files.items()})
    assert "Emmy Noether (43) has no mark until you score" in mark("--replace")[1]
    assert "43" not in marks() and "my proof.pdf" in page("proofs.html").text


def test_once_scoring_has_begun_an_unscored_proof_is_no_zero(mark):
    save([HEADINGS, TYPED[1]])
    assert "Ada Byron (0041) has no mark until you score Proof 1" in mark("--replace")[1]
    assert marks() == {"42": "2", "43": "7"}
    save([HEADINGS, ["Emmy Noether", "43", "", "3/3", ""]])
    assert mark("--replace", "--proof-points", "0")[0] == 0
    assert marks() == {"0041": "3", "42": "2", "43": "3"}


def test_the_total_is_put_on_the_assignments_scale_for_each_namesake(mark):
    shutil.rmtree("out")
    Path("class.csv").write_text(CANVAS.replace("10.00", "20.00"))
    hand_in(sam=filled("44", answer_4=PROOF))
    mark("--proof-points", "7")
    save([HEADINGS, ["Lee, Sam", "104", "6", "", ""], ["Lee, Sam", "103", "", "4", ""]])
    assert mark("--replace")[0] == 0
    assert marks() == {"102": "4", "103": "8", "104": "18"}
    assert "9 of 10. That is 18 of 20" in page("feedback/Lee-Sam-104.html").text


def test_an_assignment_that_an_import_may_have_made_keeps_its_scale(mark):
    shutil.rmtree("out")
    Path("class.csv").write_text(CANVAS.replace("Week 3", "Quiz"))
    mark()
    save([HEADINGS, ["Adams, Amy", "101", "3", "", ""]])
    assert "out of 3, as in the first run" in mark("--replace")[1]
    assert gradebook()[1][-1] == "3" and marks() == {"101": "2.25", "102": "0.75"}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Ada Byron,41,25,,", "(Ada Byron) has 25 under Proof 1, which is out of 5"),
        ("Ada Byron,41,,9,", "out of 8"),
        ("Ada Byron,41,05-Mar,,", "'05-Mar' under Proof 1"),
        ("Ada Byron,41,3/4,,", "type a number up to 5"),
        ("Ada Byron,41,-1,,", "type a number"),
        ("Ada Byron,41,2,5,,", "put quotes"),
        ("Ada Byron,42,2,,", "could be for"),
        ("Ada Byron,41,2,,\nAda Byron,41,3,,", "second row"),
        (None, "one column headed Proof 1"),
    ],
)
def test_a_score_that_is_unclear_stops_the_run_and_loses_nothing(mark, rows, cause):
    SCORES.write_text(f"{','.join(HEADINGS)}\n{rows}\n" if rows else "Name,ID,P,Override,Comment\n")
    before = contents("out")
    status, _, err = mark("--replace")
    assert status == 2 and cause in err and contents("out") == before


def test_one_homeworks_scores_are_not_given_to_another(mark):
    save([HEADINGS, *TYPED])
    Path("posted.ipynb").write_bytes(write_notebook(assign("Week 4", "span", ["Why?", "How?"])))
    assert "your scores for 'Week 3'" in mark("--replace")[2]
    save([HEADINGS, ["Ada Byron", "41", "", "", ""]])
    assert mark("--replace")[0] == 0 and "Proof 2" in SCORES.read_text("utf-8")


def test_format_1_of_a_folder_of_marks_still_counts(mark):
    """Never update the sample: it stands for the scores and settings that teachers have."""
    shutil.rmtree("out")
    shutil.copytree(Path(__file__).with_name("marks_format_1"), "out")
    assert mark("--replace")[0] == 0 and marks() == {"0041": "17", "42": "4", "43": "14"}


def test_replacing_keeps_whatever_the_teacher_wrote(mark):
    assert "--replace" in mark()[2]
    Path("out/feedback/to-everyone.html").write_text("mine")
    for name in ["gradebook.csv", "feedback/Ada-Byron-0041.html"]:
        Path("out", name).write_text("edited")
    Path("in/kurt.ipynb").unlink()
    assert "kept/gradebook.csv, with 1 more" in mark("--replace")[1]
    assert sorted(os.listdir("out/feedback")) == ["Ada-Byron-0041.html", "to-everyone.html"]
    Path("out/gradebook.csv").write_text("again")
    mark("--replace")
    kept = {path.name: content for path, content in contents("out/kept").items()}
    assert kept == {
        "gradebook.csv": b"edited",
        "Ada-Byron-0041.html": b"edited",
        "gradebook (2).csv": b"again",
    }


def test_a_folder_from_before_there_was_a_list_loses_nothing(mark):
    Path("out/.lightsout-marks.json").unlink()
    Path("in/kurt.ipynb").unlink()
    before = set(contents("out").values())
    assert mark("--replace")[0] == 0 and before <= set(contents("out").values())
    assert os.listdir("out/feedback") == ["Ada-Byron-0041.html"]


@pytest.mark.parametrize("error", [PermissionError(13, "Denied"), KeyboardInterrupt()])
def test_a_run_that_stops_at_any_move_leaves_all_the_old(mark, monkeypatch, error):
    Path("out/proofs.html").write_text("edited")
    before, replace = contents("out"), os.replace
    hand_in(kurt=filled("42"))
    for last in range(99):
        moves = iter(range(99))

        def failing(*paths, last=last, moves=moves):
            if next(moves) == last:
                if Path("out/gradebook.csv").exists():  # what a kill at this point would leave
                    assert before.items() <= contents("out").items()
                raise error
            replace(*paths)

        monkeypatch.setattr(os, "replace", failing)
        if mark("--replace")[0] == 0:
            break
        assert contents("out") == before
    assert last > 10 and marks()["42"] == "3"
