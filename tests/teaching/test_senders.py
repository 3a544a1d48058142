"""Work is credited to whoever the learning system says sent it."""

import zipfile
from pathlib import Path

import pytest

from lightsout.teaching.homework.notebook import write_notebook

from .classes import (
    CANVAS,
    WEEK_3,
    WRONG,
    download,
    filled,
    gradebook,
    marks,
    page,
    problems,
    zipped,
)

PEOPLE = [("Amy", "Adams", "amy_a", 41), ("Bob", "Brown", "bob", 42)]
ROWS = "".join(f"{first},{last},{user},{number}\n" for first, last, user, number in PEOPLE)
ROSTERS = {
    "Canvas": CANVAS,
    "Moodle": "First name,Last name,Email address,ID number\n" + ROWS,
    "Blackboard": "First Name,Last Name,Username,Student ID\n" + ROWS,
    "Brightspace": "First Name,Last Name,Username,OrgDefinedId\n" + ROWS,
    "plain": "First name,Last name,Username,ID\n" + ROWS,
}
# Amy's, Bob's and a stranger's. In a plain roster, Amy's number in the system is Bob's ID.
NAMES = {
    "Canvas": ["adamsamy_101_9001_", "brownbob_102_9002_", "zedzoe_42_9003_"],
    "Moodle": [
        f"{n}_assignsubmission_file/" for n in ["Amy Jo Adams_42", "Brown Bob_8", "Zoe Zed_9"]
    ],
    "Blackboard": [f"Week_3_{n}_attempt_2026-10-05-14-03-22_" for n in ["amy_a", "bob", "zoe"]],
    "Brightspace": [
        f"{n} - Oct 5, 2026 203 PM/"
        for n in ["42-7 - Amy Adams", "5-7 - bob Bob Brown", "6-7 - Zoe Zed"]
    ],
}


@pytest.fixture(params=[(system, each) for system in NAMES for each in (system, "plain")], ids=str)
def names(request, desk):
    system, roster = request.param
    Path("class.csv").write_text(ROSTERS[roster])
    return NAMES[system]


def scored():
    """Who has a mark, and how many of their answers are right."""
    rows = [row.find_all("td") for row in page("report.html").find_all("table")[-1].find_all("tr")]
    found = {"Amy" if "Amy" in r[0].text else r[0].text: (r[1].b or r[1]).text for r in rows[1:]}
    found = {
        "Bob" if "Bob" in name else name: mark for name, mark in found.items() if mark != "none"
    }
    assert len(found) == len(marks())
    return found


@pytest.mark.parametrize("has_bob_sent", [True, False])
def test_nothing_that_a_student_names_credits_or_blanks_a_classmate(mark, names, has_bob_sent):
    amy, bob, stranger = names
    chosen = ["Bob Brown week3.ipynb", *(f"x_{each[1]}w.ipynb" for each in NAMES.values())]
    chosen += [f"{each[1]}w.ipynb" for each in NAMES.values()]
    download({amy + name: filled("42") for name in chosen})
    download({f"{amy}w.zip": zipped({name: filled("42") for name in chosen})})
    download({f"{stranger}w.ipynb": filled("42")})
    download({f"{bob}w.ipynb": filled("42", answer_3=WRONG)} if has_bob_sent else {})
    out = mark()[1]
    assert scored() == ({"Bob": "2"} if has_bob_sent else {})
    assert "has the ID of a classmate" in out and "headed User ID" not in out
    assert f"{stranger}w.ipynb is from nobody on the roster" in out


@pytest.mark.parametrize("typed", ["14", "Amy", ""])
def test_a_known_sender_is_marked_on_the_questions_that_they_got(mark, names, typed):
    download({f"{names[0]}w.ipynb": filled(typed or "41", student=f"%%student\nID: {typed}")})
    mark()
    assert scored() == {"Amy": "3"}


def test_two_who_share_a_made_up_id_do_not_both_get_its_mark(mark, names):
    download({f"{name}w.ipynb": filled("99") for name in names[:2]})
    assert "typed the same ID, '99'" in mark()[1] and scored() == {}


def test_a_zip_with_her_own_work_a_blank_and_a_friends_is_marked_on_her_own(mark, names):
    inside = {"a.ipynb.json": filled("41", answer_3=WRONG), "b.ipynb": filled("42")}
    download({f"{names[0]}w.zip": zipped(inside | {"c.ipynb": write_notebook(WEEK_3)})})
    assert "ID of a classmate" in mark()[1] and scored() == {"Amy": "2"}


@pytest.mark.parametrize(
    ("system", "earlier", "later", "own"),
    [
        ("Canvas", "adamsamy_101_9_", "adamsamy_LATE_101_10_", "brownbob_102_text.html"),
        (
            "Blackboard",
            "W_amy_a_attempt_2026-10-05-23-59-30_",
            "W_amy_a_poging_2026-10-06-09-00-00_",
            "W_amy_a_poging_2026-10-06-09-00-00.txt",
        ),
        (
            "Brightspace",
            "3-7 - Amy Adams - Oct 6, 2026 1105 AM/",
            "3-7 - Amy Adams - Oct 6, 2026 110 PM - ",
            "index.html",
        ),
    ],
)
def test_the_latest_attempt_counts_and_is_shown_as_late(mark, system, earlier, later, own):
    Path("class.csv").write_text(ROSTERS[system])
    download({f"{earlier}w.ipynb": filled("41"), f"{later}w.ipynb": filled("41", answer_3=WRONG)})
    download({own: b"Name: Amy", f"{NAMES[system][1]}w.ipynb": filled("42")})
    assert "Handed in late: A" in mark("--due", "2026-10-05")[1]
    assert scored() == {"Amy": "2", "Bob": "3"} and all("is missing" in p for p in problems())
    assert [chip.text for chip in page("report.html").select(".chip")].count("Late") == 1


def test_a_later_attempt_with_no_notebook_leaves_the_earlier_one(mark):
    Path("class.csv").write_text(ROSTERS["Blackboard"])
    download({"W_bob_attempt_2026-10-05-10-00-00_w.ipynb": filled("42")})
    download({"W_bob_attempt_2026-10-06-10-00-00_w.html": b"<html>"})
    download({"W_bob_attempt_2026-10-07-10-00-00_w.ipynb": write_notebook(WEEK_3)})
    download({"W_amy_a_attempt_2026-10-07-10-00-00.txt": b"Submission Field: my answers"})
    out = mark()[1]
    assert "is an HTML export" in out and "later attempt, but blank" in out
    assert scored() == {"Bob": "3"} and "sent no file, but may have typed into Blackboard" in out


def test_namesakes_are_told_apart_by_their_ids_or_else_by_the_teacher(mark):
    Path("class.csv").write_text("Name,ID\nSam Lee,43\nSam Lee,44\n")
    one, other = (f"Sam Lee_{n}_assignsubmission_file_/w.ipynb" for n in (7, 8))
    download({one: filled("43"), other: filled("44", answer_3=WRONG)})
    download({"Sam Lee_7_assignsubmission_onlinetext_/onlinetext.html": b"<p>Hi"})
    assert "lists 0 problems" in mark()[1] and marks() == {"43": "3", "44": "2"}
    download({other: filled("43")})
    assert "(7, 8) in their row" in mark("--replace")[1] and marks() == {}
    Path("class.csv").write_text("Name,ID,Identifier\nSam Lee,43,Participant 7\nSam Lee,44,\n")
    assert "ID of a classmate" in mark("--replace")[1] and marks() == {"43": "3"}


def test_a_roster_that_cannot_name_the_senders_says_so_and_goes_by_the_id(mark):
    Path("class.csv").write_text("OrgDefinedId,End-of-Line Indicator\n#41,#\n#42,#\n")
    download({f"{NAMES['Brightspace'][0]}w.ipynb": filled("41")})
    assert "by the ID in it alone" in mark()[1] and gradebook()[1:] == [["#41", "3", "#"]]


def test_a_file_with_no_sender_goes_by_its_id_whatever_it_is_called(mark):
    download({"week_3_2026_Kurt Gödel.ipynb": filled("41"), "hw_3_42_final.ipynb": filled("43")})
    mark()
    assert marks() == {"0041": "3", "43": "3"}


def test_a_late_file_is_named_beside_the_download_and_a_download_is_no_students_zip(
    lightsout, mark
):
    Path("class.csv").write_text(CANVAS)
    download({"class.zip": zipped({"adamsamy_101_9_w.ipynb": filled("41")})})
    assert "give that zip to the command" in mark()[1] and marks() == {}
    Path("late.ipynb").write_bytes(filled("42"))
    options = ["--roster", "class.csv", "--out", "out", "--replace"]
    out = lightsout("mark", "posted.ipynb", "in/class.zip", "late.ipynb", *options)[1]
    assert marks() == {"101": "10", "102": "10"} and "hand back their pages: Brown, Bob" in out
    out = lightsout("mark", "posted.ipynb", "in/class.zip", *options)[1]
    assert "An earlier run had late.ipynb" in out


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        ("Canvas", "adamsamy_101_9001_feedback.html"),
        ("Moodle", "Amy Jo Adams_42_assignsubmission_file/feedback.html"),
        ("Brightspace", "42-7 - Amy Adams - Oct 5, 2026 203 PM/feedback.html"),
        ("Blackboard", "feedback/Amy-Adams-amy_a.html"),
    ],
)
def test_feedback_is_zipped_under_the_name_that_the_system_takes_back(mark, system, expected):
    Path("class.csv").write_text(ROSTERS[system])
    download({f"{NAMES[system][0]}brownbob_102_9002_w.ipynb": filled("41")})
    mark()
    [own] = Path("out/feedback").iterdir()
    with zipfile.ZipFile("out/feedback.zip") as archive:
        assert archive.namelist() == [expected] and archive.read(expected) == own.read_bytes()
