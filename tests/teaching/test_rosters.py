import csv
import io
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from lightsout.teaching.rosters import read_roster
from lightsout.teaching.worksheets.recipients import number_namesakes

NAMES = ["Émilie Châtelet", "Kurt Gödel", "Emmy Noether"]
FIELDS = [
    {"name": n, "first": n.split()[0], "last": n.split()[1], "id": 4100 + i, "n": i + 1}
    for i, n in enumerate(NAMES)
]


def read(content, *columns):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "class")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_roster(path, *columns)


def names_in(content, *columns):
    return [student.name for student in read(content, *columns).students]


def roster(top, line, bottom=""):
    return top + "".join(line.format(**fields) + "\n" for fields in FIELDS) + bottom


@pytest.mark.parametrize(
    "text",
    [
        roster("", "{name}"),
        roster("", "\n  {first}\u00a0 {last} ,,"),
        roster("", "{n}. {name}"),
        roster("Name\n", '"{name}"'),
        roster("Students\n\n", "{name}", "\nTotal: 3"),
        roster("Name\n----\n", "{name}", "```"),
        roster("", "{id},{name},s{id}@example.org"),
        roster("", "{name};{id};B"),
        roster("ID,Name,Major\n", "{id},{name},Pure Maths"),
        roster("Course name: Maths\nID,Name,Major\n", "{id},{name},Physics"),
        roster("Course,Maths\nInstructor,Ada Byron\n\nID,Name\n", "{id},{name}"),
        roster("Name:,Dr Ada Byron,\nCourse:,MATH 221,\nID,Student\n", "{id},{name}"),
        roster(
            "Student,ID,Section,Quiz\n,,,Manual Posting\n", "{name},{id},A,5", '"Student, Test",9,'
        ),
        roster("ID,Name,Surname\n", "{id},{first},{last}"),
        roster("Name,Surname\n", "{name},{last}"),
        roster("Student,Name,Role\n", "{id},{name},Student"),
        roster("Role,Full name\n", "Student,{name}"),
        roster("Student,ID,Section\n    Points Possible,,\n", "{name},{id},Section 2"),
        roster("Last Name,First Name,Username\n", "{last},{first},u{id}", ",,\n,,\n"),
        roster("first_name,last_name,preferred_name\n", "{first},{last},"),
        roster("sep=;\nKurs 7;;\n;;\nNr;Name;Vorname\n", "{n};{last};{first}"),
        roster("Nom;Prénom;Note\n", "{last};{first};12,5"),
        roster("Section,Name\n", "Section 2,{name}"),
        roster("Name,ID\n", "{name},{id}\nName,ID"),
        roster("Major,Name\n", "Mathematics,{name}"),
        roster("Student\n    Points Possible\n", "{name}", '"Student, Test"'),
        roster("```csv\nID,Name,Quiz\n", "{id},{name},5", "Total,,15\n```"),
        roster("Algebra 101\nName\n", "{name}"),
        roster("Algebra\n\nName,ID\n", "{name},{id},", "Total,3"),
        roster("Student,Grade\n", "{name},7"),
        roster("Name,Role\n", "{name},Student"),
        roster("Name,Notes\n", '{name},"two\nlines; and, marks"'),
        roster("", "{name}").replace("ö", "o\u0308"),
    ],
)
def test_a_registrars_export_gives_the_names(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, end):
    content = roster("ID;Name\n", "{id};{name}").replace("\n", end).encode(encoding)
    assert names_in(content) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        roster("", "{last}, {first}"),
        roster("Name\n", "{last}, {first}"),
        roster("", '"{last}, {first}"'),
        roster("ID,Student\n", '{id},"{last}, {first}"'),
        roster("", "{last}, {first};{id}"),
    ],
)
def test_a_comma_inside_a_name_is_kept(text):
    assert names_in(text) == ["Châtelet, Émilie", "Gödel, Kurt", "Noether, Emmy"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Voornaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nEva;;Smit",
            "Jan van der Berg/Eva Smit",
        ),
        (
            "Ada Byron\nNoether, Emmy\nBo Lund\nSam Lee, Jr.",
            "Ada Byron/Noether, Emmy/Bo Lund/Sam Lee, Jr.",
        ),
        ("Adams,Ada,\nLast Name,First Name,Email\nLund,Bo,b@example.org", "Ada Adams/Bo Lund"),
        ("Ada Byron,\nName,Notes\nZed Fox,extra time", "Ada Byron/Zed Fox"),
        ("First Name,Last Name,Email Address\nSam,Lee,n/a\nSam,Lee,n/a", "Sam Lee/Sam Lee"),
        ("Last,First,Middle Initial\nLee,Sam,A\nLee,Sam,B", "Sam A Lee/Sam B Lee"),
        ("Ada Byron\nSam Lee, Jr.\nKurt Gödel", "Ada Byron/Sam Lee, Jr./Kurt Gödel"),
    ],
)
def test_no_part_of_a_name_is_lost(text, names):
    assert names_in(text) == names.split("/")


@pytest.mark.parametrize(
    "name",
    [
        "Page Turner",
        "Nan",
        "Null",
        "Li",
        "Franz Liszt",
        "R2 D2",
        "Last",
        "Sam Lee 2",
        "Ann Class",
        "Bob: late",
    ],
)
def test_a_student_is_never_taken_for_a_note(name):
    for names in ([name], [name, *NAMES], [*NAMES, name], [name, "", *NAMES]):
        assert names_in("\n".join(names)) == list(filter(None, names))


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (roster("", "{last},{first},{id}"), "2,1"),
        (roster("Tutor,Tutee\n", "Ada Byron,{name}"), "tutee"),
        (roster("Tutor,Tutee\n", "Ada Byron,{name}"), "Tutee "),
        (roster("Name,Name\n", "{first},{last}"), "1,2"),
    ],
)
def test_an_unclear_column_is_asked_for(text, columns):
    with pytest.raises(ValueError, match=r"unclear: choose from 1 \(.*--name-column"):
        read(text)
    assert names_in(text, columns) == NAMES


@pytest.mark.parametrize(
    ("text", "columns", "cause"),
    [
        ("\n,,\n", None, "no students"),
        ("ID,Name\n", None, "no students"),
        ("ID,Name\n1,Ada\n2,\n3,Kurt", None, "Line 3 of the roster has no name"),
        ('Ada\n"Kurt\nEmmy', None, "Line 2 of .* has a stray quote"),
        ("ID,Name\n1,Ada\n2,Gödel, Kurt", None, "more cells on line 3"),
        ("Name,Notes\nLee, Ann,\nRay, Bob,", None, "more cells on line 2"),
        ("Name,ID\nAda,1\n\nID,Name\n2,Kurt", None, "other headings on line 4"),
        ("Name,Code,Term\nMaths,M221,Spring\n\nID,Student\n1,Ada", None, "headings on line 4"),
        ("Instructor,Name\nDr,Ada Byron\n,\nID,Name\n1,Kurt", None, "headings on line 4"),
        ("Ada Byron, Kurt Gödel, Emmy Noether", None, "--name-column"),
        ("Ada Byron,Student\nKurt Gödel,Auditor", None, "--name-column"),
        ('Group,Names\n1,"Ada Byron\nKurt Gödel"', None, "Line 2 has a line break"),
        ("Ada\n" * 20_001, None, "over 20,000 lines"),
        (b"PK\x03\x04 no workbook", None, "save the list as CSV"),
        (b"\xd0\xcf\x11\xe0", None, "save it as CSV"),
        ("Ada\n\x01\x02", None, "Line 2 of .* is not readable"),
        ("Ada\n" + "x" * 200, None, "Line 2 is too long"),
        ("ID,Name\n1,Ada", "Surname", "No one column is called 'Surname'"),
        ("ID,Name\n1,Ada", "0", "No one column is called '0'"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_names_its_cause(text, columns, cause):
    with pytest.raises(ValueError, match=cause):
        read(text, columns)


@given(st.lists(st.sampled_from(["Name", "Ada", "7", " ", ",", ";", "\n", '"', "Total:", "\t"])))
def test_any_text_gives_names_or_a_value_error(pieces):
    try:
        names = names_in("".join(pieces))
    except ValueError as error:
        assert ": " in str(error)
    else:
        assert names and all(names)


@given(st.lists(st.sampled_from(["Sam", "Sam (2)", "Sam (3)", "Jo"])))
def test_namesakes_end_up_different_and_the_first_keeps_the_name(names):
    numbered = number_namesakes(names)
    assert len(set(numbered)) == len(names)
    assert all(numbered[names.index(name)] == name for name in names)


@pytest.mark.parametrize(
    "text",
    [
        roster("MATH 221, Spring\n\n", "{name}"),
        roster("Linear Algebra\nStudent Name\n", "{name}"),
        roster("Period 3\n", "{name}"),
        roster("Spring term\n\n", "{name}"),
        roster("Geometry\n", "{id}\t{name}"),
        roster("", "Section {n}A\n{name}\n"),
        roster("", "Group {n}\nID,Name\n{id},{name}\n"),
        roster("Numer,Osoba\n", "{id},{name}"),
    ],
)
def test_a_title_that_could_be_a_student_gets_a_spare_sheet(text):
    names = names_in(text)
    assert [name for name in names if name in NAMES] == NAMES != names


@pytest.mark.parametrize("line", ["{name}", "{name},{id}", "{id};{last};{first}"])
@pytest.mark.parametrize("place", range(3))
def test_headings_that_were_sorted_in_among_the_students(line, place):
    lines = roster("", line).splitlines()
    lines.insert(place, line.format(name="Name", id="ID", last="Surname", first="First name"))
    assert names_in("\n".join(lines)) == NAMES


def test_naming_the_only_column_keeps_the_commas_in_its_names():
    assert names_in("Tutee\nLee, Ann\nBo Ray", "Tutee") == ["Lee, Ann", "Bo Ray"]


def test_a_student_added_by_hand_is_kept_and_pointed_out():
    found = read(roster("ID,Name\n", "{id},{name}", "Ada Byron"))
    assert [each.name for each in found.doubtful] == ["Ada Byron"] == [found.students[-1].name]


# For each system: the lines above the students, a student's line, the lines below, the first
# student's IDs, and why each line after the headings is skipped. The people are invented.
EXPORTS = [
    (
        "Canvas",
        "LastName,FirstName,ID,SIS Login ID,Section,Quiz\n,,,,,Muted\n    Points Possible,,,,,9\n",
        "{last},{first},{id},u{n},MATH 1,8",
        "Student,Test,99,3fa9,MATH 1,",
        {"ID": "4100", "SIS Login ID": "u1"},
        ["about the whole class", "about the whole class", "the test student"],
    ),
    (
        "Moodle",
        'Surname,"First name","Email address",State,Grade/10.00\n',
        "{last},{first},u{n}@example.org,Finished,8",
        "Noether,Emmy,u3@example.org,Finished,9\nOverall average,,,,8.25",
        {"Email address": "u1@example.org"},
        ["the same student as line 4", "about the whole class"],
    ),
    (
        "Blackboard",
        "Last Name,First Name,Username,Student ID,Last Access,Availability\n",
        "{last},{first},u{n},{id},,Yes",
        "Byron_PreviewUser,Ada,ab_previewuser,,,Yes",
        {"Username": "u1", "Student ID": "4100"},
        ["a preview user"],
    ),
    (
        "Brightspace",
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n",
        "#0{id},#u{n},{last},{first},#",
        "#,#demo,ZZStudent,ZZDemo,#",
        {"OrgDefinedId": "#04100", "Username": "#u1"},
        ["the demo student"],
    ),
    (
        "Google Classroom",
        "Last Name,First Name,Email Address,Quiz\nDate,,,1 May\n,,Points,10\n",
        "{last},{first},u{n}@example.org,8",
        "",
        {"Email Address": "u1@example.org"},
        ["about the whole class", "about the whole class"],
    ),
    (
        "Gradescope",
        "Full Name,Email,SID,Role\nAda Byron,ab@example.org,,Instructor\n",
        "{name},u{n}@example.org,{id},Student",
        "Sam Lee,sl@example.org,7,TA",
        {"SID": "4100", "Email": "u1@example.org"},
        ["staff", "staff"],
    ),
]


def workbook(*sheets):
    book = Workbook()
    for text in sheets:
        sheet = book.create_sheet()
        for cells in csv.reader(text.splitlines()):
            sheet.append([int(cell) if cell.isdigit() else cell for cell in cells])
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "save", [str, workbook, lambda text: text.replace(",", "\t").encode("utf-16")]
)
@pytest.mark.parametrize("export", EXPORTS, ids=lambda export: export[0])
def test_a_known_export_gives_its_students_their_ids_and_what_was_skipped(export, save):
    system, top, line, bottom, ids, reasons = export
    found = read(save(roster(top, line, bottom)))
    assert (found.system, [student.name for student in found.students]) == (system, NAMES)
    assert found.students[0].ids == ids and not found.doubtful
    assert [reason for _, reason in found.skipped] == ["headings", *reasons]


def test_a_student_may_be_called_what_a_system_calls_a_row():
    text = "Last Name,First Name,Email Address\nDate,Aiko,\nPoints,,p@example.org\nReader,Ta,"
    assert names_in(text) == ["Aiko Date", "Points", "Ta Reader"]


def test_a_workbook_keeps_the_zeros_that_it_shows():
    book = Workbook()
    book.active.append(["ID", "Name"])
    book.active.append([42.0, "Ada"])
    book.active["A2"].number_format = "00000"
    book.save(file := io.BytesIO())
    assert read(file.getvalue()).students[0].ids == {"ID": "00042"}


def test_a_second_sheet_of_students_is_not_passed_over():
    with pytest.raises(ValueError, match="'Sheet1', 'Sheet2'"):
        read(workbook("Name\nAda", "Name\nKurt"))


WORDS = st.sampled_from(["Mathematics", "Student", "Total", "Section 2", "Date", "Class", "TA", ""])


@given(
    st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=5), st.sampled_from(",;\t"), st.data()
)
def test_whatever_stands_beside_a_name_its_student_is_kept(others, separator, data):
    names = [f"Ann {letter}ee" for letter in "BDFGL"[: len(others)]]
    rows = [
        ("Major", "Name", "Notes"),
        *((a, name, b) for name, (a, b) in zip(names, others, strict=True)),
    ]
    column = data.draw(st.sampled_from([None, "Name", "2"]))
    assert names_in("\n".join(map(separator.join, rows)), column) == names
