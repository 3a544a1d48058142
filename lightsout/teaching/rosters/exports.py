"""What each learning system exports. A new format is a new row of this table."""

from typing import NamedTuple


class Person(NamedTuple):
    """Someone who is no student, known by what is under one heading, or by name if it is None."""

    heading: str | None
    pattern: str
    reason: str


class Export(NamedTuple):
    """Headings are compared without their case, spaces or punctuation."""

    system: str
    headings: list[str]  # all of these are there, with | between alternatives
    names: list[str]
    ids: list[str]
    labels: str = ""  # a pattern for all that a row about the class has under the names and IDs
    people: tuple[Person, ...] = ()
    stand_ins: tuple[str, ...] = ()  # for the names, if it can be exported without them


NAMES = ["First name", "Middle name", "Last name", "Surname", "Name", "Full name"]
TEST_STUDENT = Person(None, "Test Student", "the test student")
STAFF = Person(
    "Role",
    r"(Instructor|Teacher|TA|Teaching Assistant|Reader|Grader|Facilitator)\b.*"
    r"|Course (Builder|Designer|Manager)",
    "staff",
)
# Nobody has these names, so they are skipped in any list, such as an export cut down to one column.
NOBODY = {
    r"Total( students)?:?( \d+)?": "a total",
    "Points Possible|Overall average": "about the whole class",
    "Student, Test": "the test student",
}

EXPORTS = [
    Export(
        "Canvas",
        headings=["Student|LastName", "ID", "Section|SIS Login ID|SIS User ID"],
        names=["Student", *NAMES],
        ids=["ID", "SIS User ID", "SIS Login ID", "Integration ID"],
        labels="Muted assignments .*|",
        people=(TEST_STUDENT,),
    ),
    Export(
        "Canvas",
        headings=["Student Name|Full name", "Student SIS ID|Canvas user id"],
        names=["Student Name", "Full name"],
        ids=["Student ID", "Student SIS ID", "Canvas user id", "SIS Id", "Email"],
        people=(TEST_STUDENT,),
    ),
    Export(
        "Blackboard",
        headings=["Last Name", "Username", "Student ID|Last Access|Availability"],
        names=NAMES,
        ids=["Username", "Student ID"],
        people=(Person("Username", ".*_previewuser", "a preview user"), STAFF),
    ),
    Export(
        "Brightspace",
        headings=["OrgDefinedId|End-of-Line Indicator"],
        names=NAMES,
        ids=["OrgDefinedId", "Username", "Email"],
        people=(
            Person(None, "ZZDemo ZZStudent", "the demo student"),
            Person("Role", "(Demo|Dummy|Test).Student", "the demo student"),
            STAFF,
        ),
        stand_ins=("Username", "Email", "OrgDefinedId"),
    ),
    Export(
        "Gradescope",
        headings=["SID", "Email"],
        names=NAMES,
        ids=["SID", "Email"],
        people=(STAFF,),
    ),
    Export(
        "Moodle",
        headings=["First name|Full name", "ID number|State|Status|Groups", "Email address"],
        names=NAMES,
        ids=["ID number", "Username", "Email address", "Identifier"],
        labels="(Overall|Group) average",
    ),
    Export(
        "Moodle",
        headings=["First name", "Time taken|Duration|Last downloaded from this course"],
        names=NAMES,
        ids=["ID number", "Username"],
        labels="(Overall|Group) average",
    ),
    Export(
        "Moodle",
        headings=["Vorname|Vollständiger Name", "ID-Nummer|Status|Gruppen", "E-Mail-Adresse"],
        names=["Vorname", "Nachname", "Vollständiger Name"],
        ids=["ID-Nummer", "Anmeldename", "E-Mail-Adresse"],
    ),
    Export(
        "Moodle",
        headings=["Prénom|Nom complet", "Numéro d'identification|Statut", "Adresse de courriel"],
        names=["Prénom", "Nom", "Nom de famille", "Nom complet"],
        ids=["Numéro d'identification", "Adresse de courriel"],
    ),
    Export(
        "Moodle",
        headings=["Nombre|Nombre completo", "Número de ID|Identificador", "Dirección de correo"],
        names=["Nombre", "Apellido(s)", "Nombre completo"],
        ids=["Número de ID", "Nombre de usuario", "Dirección de correo"],
    ),
    Export(
        "Google Classroom",
        headings=["Last Name|Surname", "First Name", "Email Address"],
        names=NAMES,
        ids=["Email Address"],
        labels="Date|(Max )?Points|(Class|Overall) average|",
    ),
]
