"""An import must change only the marks that we have, and those rightly."""

from pathlib import Path

import pytest

from .classes import CANVAS, WRONG, filled, gradebook, hand_in, marks, problems

IDS = ["ID", "SIS User ID", "SIS Login ID", "Section"]
MOODLE = "First name,Last name,ID number,Email address"
BLACKBOARD = "Last Name,First Name,Username,Student ID"
BRIGHTSPACE = "Week 3 Points Grade <Numeric MaxPoints:6 Weight:5>"


@pytest.mark.parametrize(
    ("roster", "expected", "said"),
    [
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,Week 30 (5),Current Score\n"
            '    Points Possible,,,,,10,(read only)\n"Byron, Ada",7,S1,41,A,8,80\n'
            '"Lund, Bo",8,S2,bo,B,9,90\n"Student, Test",9,,3fa9,A,,\n',
            [
                ["Student", *IDS, "Week 3"],
                ["    Points Possible", "", "", "", "", "3"],
                ["Byron, Ada", "7", "S1", "41", "A", "2"],
            ],
            "make a new assignment, out of 3",
        ),
        (
            "LastName;FirstName;ID;SIS Login ID;Section;week 3 (501)\n;;;;;Manual Posting\n"
            "    Points Possible;;;;;10,00\nByron;Ada;7.0;41;A;\nLund;Bo;8.0;bo;A;9,00\n",
            [
                ["LastName", "FirstName", *IDS, "week 3 (501)"],
                ["    Points Possible", "", "", "", "", "", "10"],
                ["Byron", "Ada", "7", "", "41", "A", "6.67"],
            ],
            "out of 10, as the roster says",
        ),
        (
            "Student Name,Student ID,Student SIS ID,Email\nAda Byron,7,41,a@example.edu\n",
            [
                ["Student", *IDS, "Week 3"],
                ["    Points Possible", "", "", "", "", "3"],
                ["Ada Byron", "7", "41", "", "", "2"],
            ],
            "out of 3",
        ),
        (
            f"{MOODLE},Course total (Real)\nAda,Byron,41.0,a@example.edu,-\nBo,Lund,,b@x.edu,-\n",
            [[*MOODLE.split(","), "Week 3"], ["Ada", "Byron", "41", "a@example.edu", "66.67"]],
            "out of 100, which is Moodle's default",
        ),
        (
            f"{MOODLE},Assignment: Week 3 (Percentage),Assignment: Week 3 (Real)\n"
            "Ada,Byron,41,a@example.edu,-,-\nBo,Lund,42,b@example.edu,66.67 %,8.00\n",
            [
                [*MOODLE.split(","), "Assignment: Week 3 (Real)"],
                ["Ada", "Byron", "41", "a@example.edu", "8"],
            ],
            "out of 12",
        ),
        (
            "Vorname;Nachname;ID-Nummer;Institution;E-Mail-Adresse;Aufgabe:\xa0Week 3 (Punkte)\n"
            "Ada;Byron;41;;a@example.edu;-\n",
            [
                ["Vorname", "Nachname", "ID-Nummer", "E-Mail-Adresse", "Aufgabe: Week 3 (Punkte)"],
                ["Ada", "Byron", "41", "a@example.edu", "66.67"],
            ],
            "give --out-of",
        ),
        (
            f"{BLACKBOARD},Week 3 [Total Pts: 1.5 Score] |1281\nByron,Ada,ada,41,Needs Grading\n",
            [
                [*BLACKBOARD.split(","), "Week 3 [Total Pts: 1.5 Score] |1281"],
                ["Byron", "Ada", "ada", "41", "1"],
            ],
            "out of 1.5",
        ),
        (
            f"{BLACKBOARD}\nByron,Ada,ada,41\n",
            [[*BLACKBOARD.split(","), "Week 3"], ["Byron", "Ada", "ada", "41", "2"]],
            "do not import",
        ),
        (
            f"OrgDefinedId,Username,{BRIGHTSPACE},End-of-Line Indicator\n"
            "#41,#ab1,,#\n#42,#bl2,5,#\n",
            [
                ["OrgDefinedId", "Username", BRIGHTSPACE, "End-of-Line Indicator"],
                ["#41", "#ab1", "4", "#"],
            ],
            "out of 6",
        ),
        (
            "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#41,Byron,Ada,#\n",
            [["OrgDefinedId", "Week 3 Points Grade", "End-of-Line Indicator"], ["#41", "2", "#"]],
            "new grade item, out of 3",
        ),
        (
            "Name,ID\nAda,41.0\nBo,42.0\n",
            [["Name", "ID", "Week 3"], ["Ada", "41", "2"]],
            "out of 3",
        ),
    ],
)
def test_it_has_the_systems_shape_heading_and_scale_and_no_empty_mark(mark, roster, expected, said):
    Path("class.csv").write_text(roster, "utf-8")
    hand_in(ada=filled("41", answer_3=WRONG))
    status, out, _ = mark()
    assert status == 0 and gradebook() == expected and said in out


def test_with_no_ids_a_name_will_do(mark):
    Path("class.csv").write_text("Ada\nBo\n")
    hand_in(ada=filled("ada"))
    assert mark()[0] == 0 and gradebook() == [["Name", "Week 3"], ["Ada", "3"]]


def test_a_column_and_a_scale_that_are_given_are_remembered(mark):
    Path("class.csv").write_text(CANVAS.replace("Week 3", "Problem set C"))
    hand_in(amy=filled("41"))
    for options in [["--column", "Problem set C"], []]:
        assert mark("--replace", *options)[0] == 0 and marks() == {"101": "10"}
        assert gradebook()[0][-1] == "Problem set C (501)"
    assert "says that the assignment is out of 10" in mark("--replace", "--out-of", "20")[2]
    Path("class.csv").write_text(f"{MOODLE},Assignment: Problem set C (Real)\nA,B,41,a@x.edu,-\n")
    for options in [["--out-of", "7,5"], []]:
        assert mark("--replace", *options)[0] == 0 and marks(by=2) == {"41": "7.5"}


def test_two_columns_of_one_name_are_not_guessed_between(mark):
    Path("class.csv").write_text(
        CANVAS.replace("(501)", "(501),Week 3 (502)").replace("10.00", "10,20")
    )
    hand_in(amy=filled("41"))
    assert "give --column" in mark()[2]
    assert mark("--column", "Week 3 (502)")[0] == 0 and marks() == {"101": "20"}


def test_only_marks_that_an_import_would_change_are_pointed_out(mark):
    Path("class.csv").write_text(
        CANVAS.replace("amy,A,", "amy,A,10.00").replace("bob,A,", "bob,A,EX")
    )
    hand_in(amy=filled("41"), bob=filled("42"))
    mark()
    changed = [each for each in problems() if "an import" in each]
    assert changed == ["Brown, Bob (102) has EX in the roster: an import makes it 10."]


def test_ids_that_a_spreadsheet_has_rounded_are_refused(mark):
    Path("class.csv").write_text("Name,ID\nAda Byron,1.23457E+11\n")
    hand_in(ada=filled("41"))
    assert "export the roster again" in mark()[2]


def test_an_assignment_whose_points_are_lost_is_not_guessed_at(mark):
    Path("class.csv").write_text(CANVAS.replace("    Points Possible,,,,,10.00\n", ""))
    hand_in(amy=filled("41"))
    assert "does not say what 'Week 3 (501)' is out of" in mark()[2]
    assert mark("--out-of", "6")[0] == 0 and marks() == {"101": "6"}
