"""How each learning system names what was handed in. A new format is a new row of this table."""

from typing import NamedTuple


class Naming(NamedTuple):
    system: str
    # What the system wrote, at the start of a file's or a folder's name. The student chose the
    # rest. Its groups are the sender's `id`, and perhaps their `name`, the `date` and `late`.
    pattern: str
    id_headings: tuple[str, ...]  # where that system's own roster has that ID
    own_files: str  # a pattern for the rest of the name, in a file that the system made
    feedback: str | None = None  # the rest of the name that it takes feedback back under
    date_formats: tuple[str, ...] = ()


# Moodle's grading worksheet has this column, and a teacher can add it to any roster.
SENDER_COLUMN = "Identifier"
MOODLE_COLUMNS = ("Identifiant", "Identificador")
PARTICIPANT = r"^(Participant|Teilnehmer)\D*"  # before the number, in that column
INDEX = "index.html"  # Brightspace's list of the whole download

NAMINGS = [
    Naming(
        "Canvas",
        r"(?!(LATE_)?anon_)(?P<name>[^/\s]*?)_(?P<late>(LATE|late)_)?(?P<id>\d+)_"
        r"(\d+_|(?=(text|link)\.html$))",
        id_headings=("ID", "Student ID", "Canvas user id"),
        own_files=r"(text|link)\.html",
        feedback="feedback.html",
    ),
    Naming(
        "Moodle",
        r"(?P<name>[^/]+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?",
        id_headings=(),
        own_files=r"/?onlinetext\.html",
        feedback="/feedback.html",
    ),
    Naming(
        "Blackboard",
        # The assignment's title runs into the username, and either may have a _ in it.
        r"(?P<id>[^/]+?)_[^/_]+_(?P<date>\d{4}(-\d\d){5})",
        id_headings=("Username",),
        own_files=r"\.txt",
        date_formats=("%Y-%m-%d-%H-%M-%S",),
    ),
    Naming(
        "Brightspace",
        r"(?P<id>\d+)-\d+ - (?P<name>[^/]+?) ?- (?P<date>[^/-]+ \d{4} [^/-]+?)(?= ?-|/)",
        id_headings=(),
        own_files="",
        feedback="/feedback.html",
        date_formats=(
            *("%b %d, %Y %I:%M %p", "%B %d, %Y %I:%M %p", "%d %B, %Y %I:%M %p"),
            *(
                "%d %B %Y %I:%M %p",
                "%d %B %Y %H:%M",
                "%d %B, %Y %H:%M",
                "%d %b %Y %H:%M",
                "%b %d, %Y %H:%M",
            ),
        ),
    ),
]
