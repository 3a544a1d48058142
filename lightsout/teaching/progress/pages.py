"""The class's progress as a page and a table."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from html import escape
from pathlib import Path
from statistics import median_low

from tqdm import tqdm

from ...course.catalogue import current_course
from ...notation.words import plural
from ..downloads import by_sender, downloaded
from ..pages import chip, link, page, problem_list, table
from ..results import Results
from ..rosters import Directory, Roster, Student, name_with_id
from ..rosters.directory import shown_id
from ..rosters.tables import csv_text
from .records import Found, Record, read_records

PAGE, TABLE = "progress.html", "progress.csv"
OWN_REPORT = (
    "This is each learner's own report: they can edit their record, they tick their own proofs, "
    "and the solutions are in the lessons."
)
MOST_STOPPING, MOST_STUCK = 10, 3  # exercises that are listed for the class, and for a student
KINDS = {  # a slip that an exercise knows is recorded by its hint
    "nothing returned": "Nothing is returned.",
    "wrong form": "It is not the right kind of answer.",
    "exception": "The code stops with an error.",
    "known slip": "A slip that the check explains.",
    "wrong": "No slip that the check knows.",
}


def write_progress(
    submissions: list[Path], roster: Roster, folder: Path, overwrite: bool, leaving_out: list[Path]
) -> tuple[Found, list[Path]]:
    """Returns what was found, and where any files of the teacher's were moved to."""
    results, directory = Results(folder, "progress", [TABLE, PAGE], overwrite), Directory(roster)
    numbers = current_course().exercise_numbers
    with downloaded(submissions, [*leaving_out, *results.paths]) as downloads:
        sendings = tqdm(
            by_sender(downloads, directory), "Reading", delay=1, leave=False, disable=None
        )
        found = read_records(sendings, directory, numbers)
    with results.writing() as new:
        (new / TABLE).write_bytes(csv_text(_rows(roster, found, numbers)).encode("utf-8-sig"))
        (new / PAGE).write_bytes(page("Progress", _parts(roster, found, numbers)))
    return found, results.kept


def _day(record: Record) -> str:
    return date.fromtimestamp(record.last_worked).isoformat() if record.last_worked else ""


def _state(record: Record, name: str) -> str:
    if name in record.done:
        return "done"
    if name not in record.tried:
        return ""
    return f"{tries} wrong" if (tries := record.tried[name].total()) else "tried"


def _rows(roster: Roster, found: Found, numbers: dict[str, str]) -> Iterator[list[str]]:
    # With its name, or a spreadsheet would take 1.10 for 1.1.
    yield ["Name", "ID", "Done", "Last worked", *(f"{n} {name}" for name, n in numbers.items())]
    for student in roster.students:
        cells = ["", "no record", *[""] * len(numbers)]
        if record := found.records.get(student.line):
            cells = [str(len(record.done)), _day(record), *(_state(record, n) for n in numbers)]
        yield [student.name, shown_id(student), *cells]


def _parts(roster: Roster, found: Found, numbers: dict[str, str]) -> Iterator[str]:
    records = found.records
    yield f"<p><b>{escape(OWN_REPORT)}</b> Use it to see who needs help, and not for marks.</p>"
    yield f"<nav>{link(TABLE, TABLE)}</nav>"
    if missing := [name_with_id(each) for each in roster.students if each.line not in records]:
        yield f"<h2>No record</h2><p>{escape('; '.join(missing))}</p>"
    if found.problems:
        yield problem_list(found.problems)
    if not records:
        return
    yield "<h2>The exercises that are stopping the most</h2>"
    yield f"<p>The top {MOST_STOPPING}. Tries and slips include those that were then put right.</p>"
    headings = ["Exercise", "Stuck now", "Done", "Wrong tries", "Commonest slip"]
    stopping = list(_stopping(list(records.values()), numbers))
    yield table(headings, stopping) if stopping else "<p>Nobody has recorded a wrong try.</p>"
    middle = median_low(len(record.done) for record in records.values())
    yield "<h2>Students, the furthest behind first</h2>"
    yield (
        f"<p>The median is {plural(middle, 'exercise')} done. {chip('✓', 'right')} is done, "
        f"{chip('✗', 'wrong')} is stuck: tried and not yet right, and {chip('–', 'blank')} is not "
        "tried. Lessons that nobody has begun are left out.</p>"
    )
    homes = current_course().exercises
    begun = {homes[name] for each in records.values() for name in [*each.done, *each.tried]}
    lessons = {
        lesson.title if lesson.number is None else str(lesson.number): {
            name: number for name, number in numbers.items() if homes[name] is lesson
        }
        for lesson in current_course().lessons
        if lesson in begun
    }
    students = [each for each in roster.students if each.line in records]
    students.sort(key=lambda student: len(records[student.line].done))
    rows = (_row(student, records[student.line], lessons) for student in students)
    yield table(["Student", "Done", "Exercises, by lesson"], rows)


def _stopping(records: list[Record], numbers: dict[str, str]) -> Iterator[list[object]]:
    stuck = Counter(name for record in records for name in record.open)
    tries = Counter(
        {name: sum(r.tried.get(name, Counter()).total() for r in records) for name in numbers}
    )
    ranked = sorted(numbers, key=lambda name: (stuck[name], tries[name]), reverse=True)
    for name in [each for each in ranked if stuck[each] or tries[each]][:MOST_STOPPING]:
        # Each student counts once, however often they made it.
        slips = Counter(kind for record in records for kind in record.tried.get(name, ()))
        kind = _commonest(slips)
        slip = f"{KINDS.get(kind, kind)} ({plural(slips[kind], 'student')})" if kind else ""
        exercise = f"<b>{escape(numbers[name])}</b><small>{escape(name)}</small>"
        done = sum(name in record.done for record in records)
        yield [exercise, stuck[name], done, tries[name], escape(slip)]


def _row(student: Student, record: Record, lessons: dict[str, dict[str, str]]) -> list[object]:
    def light(name: str, number: str) -> str:
        state = _state(record, name)
        sign, outcome = {"done": ("✓", "right"), "": ("–", "blank")}.get(state, ("✗", "wrong"))
        return chip(sign, outcome, f"{number}: {state or 'not tried'}")

    groups = (
        f'<span class="lights"><b>{escape(label)}</b> '
        f"{''.join(light(*each) for each in exercises.items())}</span>"
        for label, exercises in lessons.items()
    )
    last = f"<small>Last: {_day(record)}</small>" if record.last_worked else ""

    def why(name: str, number: str) -> str:
        kind = _commonest(record.tried[name])
        return (
            f"<small>{escape(f'{number}: {_state(record, name)}. {KINDS.get(kind, kind)}')}</small>"
        )

    stuck = [
        why(name, number)
        for exercises in lessons.values()
        for name, number in exercises.items()
        if name in record.open
    ]
    lights = " ".join(groups) + "".join(stuck[-MOST_STUCK:])
    return [escape(name_with_id(student)) + last, len(record.done), lights]


def _commonest(slips: Counter[str]) -> str:
    """A plain wrong answer says least, so any other kind comes first."""
    return max(slips, key=lambda kind: (kind != "wrong", slips[kind]), default="")
