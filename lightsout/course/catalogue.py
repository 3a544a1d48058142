"""The course, as a folder of notebooks and its course.toml declare it."""

import sys
import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ..storage.folders import working_folders
from .lesson import Lesson, read_lesson

PACKAGE = Path(__file__).parents[1]
SETTINGS, PRACTICE_PAGE = "course.toml", "practice"
COURSE_KEYS: dict[str, type] = {"title": str, "author": str, "parts": list}
PART_KEYS = {"title": str, "starts_at": int, "about": str, "needs": list, "any_order": bool}
IN_WORDS = {
    str: "text in quotes",
    int: "a lesson's number",
    list: "a list",
    bool: "true or false",
}


@dataclass
class Part:
    """The lessons from the number `starts_at` to the next part."""

    title: str
    starts_at: int
    about: str = ""
    needs: list[str] = field(default_factory=list)  # the titles of other parts
    any_order: bool = False  # or else each of its lessons builds on those before it
    lessons: list[Lesson] = field(default_factory=list)


class Course:
    """It reads the folder once, when first asked."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def notebooks(self) -> list[Lesson]:
        """The lessons by number, and then the other pages."""
        found = sorted(map(read_lesson, self.folder.glob("[!.]*.ipynb")), key=_place)
        return [each for each in found if not any(_is_copy(each, other) for other in found)]

    @property
    def lessons(self) -> list[Lesson]:
        return [each for each in self.notebooks if each.is_on_map]

    @property
    def practice_page(self) -> Lesson | None:
        return next((each for each in self.notebooks if each.name == PRACTICE_PAGE), None)

    @property
    def title(self) -> str:
        return str(self._settings["title"])

    @property
    def author(self) -> str:
        return str(self._settings.get("author", ""))

    @cached_property
    def parts(self) -> list[Part]:
        """Those that have lessons. Lessons that come before any part have one with no title."""
        declared = (Part(**part) for part in self._settings.get("parts", []))
        parts = [Part("", 0), *sorted(declared, key=lambda part: part.starts_at)]
        reached = 0  # a lesson with no number joins the last that has one
        for lesson in self.lessons:
            reached = lesson.number or reached
            begun = [part for part in parts if part.starts_at <= reached]
            begun[-1].lessons.append(lesson)
        return [part for part in parts if part.lessons]

    @cached_property
    def skills(self) -> dict[str, Lesson]:
        """Each skill, in the course's order, with the first lesson that practises it."""
        taught: dict[str, Lesson] = {}
        for lesson in self.lessons:
            for skill in lesson.skills:
                taught.setdefault(skill, lesson)
        return taught

    @cached_property
    def exercises(self) -> dict[str, Lesson]:
        """Each exercise's name, with the first lesson that has it."""
        homes: dict[str, Lesson] = {}
        for lesson in self.lessons:
            for exercise in lesson.exercises:
                homes.setdefault(exercise.name, lesson)
        return homes

    @cached_property
    def exercise_numbers(self) -> dict[str, str]:
        """Each exercise's name, with what its first lesson calls it."""
        numbers: dict[str, str] = {}
        for lesson in self.lessons:
            for place, exercise in enumerate(lesson.exercises, 1):
                numbers.setdefault(exercise.name, lesson.exercise_number(place))
        return numbers

    def built_on(self, lesson: Lesson) -> list[Lesson]:
        """The lessons that a learner needs before this one."""
        [own] = (part for part in self.parts if lesson in part.lessons)
        needed = [each for part in self.parts if part.title in own.needs for each in part.lessons]
        earlier = [] if own.any_order else own.lessons[: own.lessons.index(lesson)]
        return needed + earlier

    @cached_property
    def _settings(self) -> dict[str, Any]:
        path = self.folder / SETTINGS
        try:
            settings = tomllib.loads(path.read_text("utf-8-sig"))
            _require(settings, COURSE_KEYS, ["title"], "the course")
            parts = settings.get("parts", [])
            for number, part in enumerate(parts, 1):
                _require(part, PART_KEYS, ["title", "starts_at"], f"part {number}")
            titles = [part["title"] for part in parts]
            for needed in (title for part in parts for title in part.get("needs", [])):
                if needed not in titles:
                    raise ValueError(f"a part needs {needed!r}, which is no part's title")
        except OSError as error:
            raise ValueError(f"Cannot read {path} ({error.strerror}): put it back.") from None
        except UnicodeError:
            raise ValueError(f"{path} is not in UTF-8: save it again in that encoding.") from None
        except ValueError as error:
            raise ValueError(f"Mend {path}: {error}.") from None
        return settings


@cache
def installed_course() -> Course:
    """Inside the package when it is installed, and else in the checkout."""
    for folder in (PACKAGE / "lessons", PACKAGE.parent / "notebooks"):
        if any(folder.glob("*.ipynb")):
            return Course(folder)
    raise ValueError("This installation has no lessons in it: install the project again.")


def current_course() -> Course:
    """On a hub, a kernel runs in the teacher's own folder, which may be newer than the package.

    A course has modules, so that folder counts only if Python imports from it anyway. For the
    commands it does not, and they may be run among students' files.
    """
    for folder in working_folders() if "" in sys.path else []:
        if (folder / SETTINGS).is_file():
            return _course_in(folder)
    return installed_course()


_course_in = cache(Course)


def _is_copy(lesson: Lesson, other: Lesson) -> bool:
    """On Binder and on a hub, learners keep spares such as "01_rules (restored)" in this folder."""
    return lesson != other and lesson.name.startswith(other.name) and lesson.title == other.title


def _place(lesson: Lesson) -> tuple[int, int, str]:
    """Numbered lessons, other lessons, the page of practice, and then the other pages."""
    groups = [lesson.number is not None, lesson.is_on_map, lesson.name == PRACTICE_PAGE, True]
    return groups.index(True), lesson.number or 0, lesson.name


def _require(table: Any, kinds: dict[str, type], needed: list[str], owner: str) -> None:
    given = table if isinstance(table, dict) else {}
    for key, value in given.items():
        if key not in kinds:
            raise ValueError(f"{owner} has {key}, but may have only {', '.join(kinds)}")
        if type(value) is not kinds[key]:
            raise ValueError(f"{key}, for {owner}, must be {IN_WORDS[kinds[key]]}")
    for key in needed:
        if given.get(key, "") == "":
            raise ValueError(f"{owner} has no {key}")
