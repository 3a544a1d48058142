"""What each learning system does with a gradebook. A new system is a new row of this table.

docs/homework.md names the sources. No row says what an empty cell does, since we never write one.
"""

from typing import NamedTuple


class Importer(NamedTuple):
    how: str = ""  # to import it
    # A pattern for the roster's heading of the assignment, in small letters and with no spaces. Its
    # group is what the assignment is out of.
    heading: str = "{}"
    new_heading: str = "{}"
    new_item: str = ""  # what becomes of a heading that the system does not know
    takes_our_points: bool = False  # whether a new assignment is out of what we say
    default_most: int | None = None  # what an assignment is out of, if nobody says
    most_headings: tuple[str, ...] = ()  # of a column that says so
    percentage: str = ""  # a pattern like `heading`, for the same marks as percentages
    points_row: str = ""  # the label of a row that says so
    # Each is a heading, and then any other names that it has in a roster. With none, the gradebook
    # has the roster's own columns of names and IDs.
    columns: tuple[str, ...] = ()
    required: tuple[str, ...] = ()  # written even if the roster lacks them
    last: tuple[str, ...] = ()  # a heading, and what every row has under it
    ignored: str = ""  # a pattern for the headings that it passes over


IMPORTERS = {
    "Canvas": Importer(
        how="Import the gradebook with Grades → Import.",
        heading=r"{}\(\d+\)",
        new_item="Canvas will offer to make a new assignment, out of {most}",
        takes_our_points=True,
        points_row="    Points Possible",
        # It goes by position, and wants Section as the last of these.
        columns=(
            *("Student|Student Name|Full name", "LastName", "FirstName"),
            *("ID|Student ID|Canvas user id", "SIS User ID|Student SIS ID|SIS Id", "SIS Login ID"),
            *("Integration ID", "Root Account", "Section"),
        ),
        required=("ID", "SIS User ID", "SIS Login ID", "Section"),
        ignored="(Current|Final) (Score|Points|Grade)|Override (Score|Grade)",
    ),
    "Moodle": Importer(
        how="Import the gradebook with Grades → Import → CSV file, by the email address.",
        heading=r"(?:[^:]+:)?{}(?:\((?:real|punkte|brut)\))?",
        new_item="Moodle makes a new grade item out of 100",
        default_most=100,
        most_headings=("Maximum Grade", "Bestwertung", "Note maximale", "Calificación máxima"),
        percentage=r"(?:[^:]+:)?{}\((?:percentage|prozentsatz)\)",
    ),
    "Blackboard": Importer(
        how="Import the gradebook with Work Offline → Upload, in the Grade Center.",
        heading=r"{}(?:\[\D*([\d.,]+)[^\]]*\])?\|\d+",
        new_item="do not import until it has, or Blackboard makes a text column worth nothing",
    ),
    "Brightspace": Importer(
        how="Import the gradebook with Grades → Import.",
        heading=r"{}pointsgrade(?:<(?:.*?maxpoints:([\d.,]+))?.*>)?",
        new_heading="{} Points Grade",
        new_item="have Brightspace make a new grade item, out of {most}",
        takes_our_points=True,
        columns=("OrgDefinedId", "Username"),
        last=("End-of-Line Indicator", "#"),
    ),
}
