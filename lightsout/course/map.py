"""The course as a board: each exercise is a light, which goes out when it is answered."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from typing import Any
from urllib.parse import quote

from ..drawing.palette import CARD, CARD_EDGE, DARK, DONE, FAINT, INK, LIT, PRESS
from ..storage import record
from .catalogue import Course, Part, current_course
from .checking import last_entry
from .lesson import Exercise, Lesson
from .modules import find_skill

MAP = (
    f"padding:16px 14px;border:1px solid {CARD_EDGE};border-radius:12px;background:{CARD};"
    f"color:{INK};font:14px/1.5 system-ui,sans-serif;max-width:52em"
)
METER = f"margin:8px 0;border-radius:4px;background:{DARK};overflow:hidden"
ROW = f"display:flex;flex-wrap:wrap;align-items:center;padding:3px 0;border-top:1px solid {DARK}"
LIGHT = (
    "display:inline-block;width:24px;margin:1px 3px 1px 0;border-radius:6px;text-align:center;"
    "font-size:12px;font-weight:700;line-height:24px;"
)
ON, OUT = f"background:{LIT};color:{CARD}", f"background:{DARK};color:{DONE}"
LINK = f"color:{PRESS};text-decoration:underline"
NOT_KEPT = "This folder has no record, so the map lasts only until Python restarts."


def progress() -> "Progress":
    """A map of the course, from the record in this folder."""
    course = Course(current_course().folder)  # afresh, for a teacher who is changing it
    warning = record.trouble() if record.is_kept() else NOT_KEPT
    done = {name for name in record.done() if not name.startswith(record.SKILL)}
    last = last_entry(entries := record.entries(), course)
    begun = {course.exercises[entry.name] for entry in entries if entry.name in course.exercises}
    return Progress(course, course.parts, done, record.mastered(), last, begun, warning)


@dataclass(frozen=True, repr=False)
class Progress:
    course: Course
    parts: list[Part]
    done: set[str]  # the names of the exercises answered rightly, and of the proofs ticked
    mastered: set[str]  # the names of skills
    last: record.Entry | None  # about the exercise that was touched last
    begun: set[Lesson]
    warning: str

    @property
    def _next(self) -> tuple[Lesson, int] | None:
        """The first open exercise, going on and round from where the learner stopped.

        `nextExercise` in progress.js must find the same.
        """
        lessons = self.course.lessons
        places = [(each, place) for each in lessons for place in range(1, len(each.exercises) + 1)]
        names = [exercise.name for lesson in lessons for exercise in lesson.exercises]
        start = 0
        if self.last:
            first = self.course.exercises[self.last.name].exercises[0]
            start = names.index(self.last.name if self.last.is_work else first.name)
        order = [*range(start, len(names)), *range(start)]
        return next((places[i] for i in order if names[i] not in self.done), None)

    @property
    def _score(self) -> str:
        lights, stars = self.course.exercises.keys(), self.course.skills.keys()
        score = f"{len(lights & self.done)} of {len(lights)} lights are out."
        if won := stars & self.mastered:
            score += f" {len(won)} of {len(stars)} stars won."
        return score

    @property
    def _advice(self) -> str:
        if self._next is None:
            return "That is the whole course."
        if self._is_at_a_new_lesson:
            return f"Carry on with {self._next[0].title}."
        return f"Carry on with exercise {Lesson.exercise_number(*self._next)}."

    @property
    def _is_at_a_new_lesson(self) -> bool:
        """Then the way on is its opening, and not its first exercise."""
        return bool(self.begun and self._next and self._next[0] not in self.begun)

    def __repr__(self) -> str:
        return f"{self._score} {self._advice}"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        # The last two classes keep MathJax away from any $ in a title.
        opening = f'<div class="lo-map mathjax_ignore tex2jax_ignore" style="{MAP}">'
        return {
            "text/plain": repr(self),
            "text/html": "\n".join([opening, *self._rows(), "</div>"]),
        }

    def _rows(self) -> Iterator[str]:
        advice = self._advice
        if self._next:
            lesson, place = self._next
            exercise = f"#exercise={quote(lesson.exercises[place - 1].name)}"
            advice = _link(lesson, advice, "" if self._is_at_a_new_lesson else exercise)
        yield f'<div style="font-size:17px"><b>{self._score}</b> {advice}</div>'
        yield self._meter()
        for part in self.parts:
            about = f'<div style="color:{FAINT}">{escape(part.about)}</div>'
            yield f'<div style="margin:16px 0 6px"><b>{escape(part.title)}</b>{about}</div>'
            yield from map(self._row, part.lessons)
        if page := self.course.practice_page:
            key = f"Each star is a skill. To win it, {_link(page, 'practise')}."
            yield f'<div style="margin-top:12px">{key}</div>'
        if self.warning:
            yield f'<div style="margin-top:8px;font-size:12px">{escape(self.warning)}</div>'

    def _meter(self) -> str:
        lights = self.course.exercises.keys()
        share = len(lights & self.done) / max(len(lights), 1)
        filled = f'<div style="width:{share:.1%};height:8px;background:{DONE}"></div>'
        return f'<div style="{METER}">{filled}</div>'

    def _row(self, lesson: Lesson) -> str:
        label = f'<span style="flex:0 0 14em">{_link(lesson, lesson.title)}</span>'
        lights = (self._light(lesson, *each) for each in enumerate(lesson.exercises, 1))
        stars = (self._star(skill) for skill, home in self.course.skills.items() if home == lesson)
        marks = f'<span style="flex:0 0 16em">{"".join(lights)}</span><span>{"".join(stars)}</span>'
        return f'<div style="{ROW}">{label}{marks}</div>'

    def _light(self, lesson: Lesson, place: int, exercise: Exercise) -> str:
        number = escape(lesson.exercise_number(place))
        if exercise.name in self.done:
            return f'<span title="{number}, done" style="{LIGHT}{OUT}">✓</span>'
        return f'<span title="{number}" style="{LIGHT}{ON}">{place}</span>'

    def _star(self, skill: str) -> str:
        title = skill
        with suppress(ValueError):  # a slip in one lesson is for validation to name
            title = find_skill(skill, self.course).title
        words, star = (f"{title}, mastered", "★") if skill in self.mastered else (title, "☆")
        return f'<span title="{escape(words)}" style="font-size:18px;color:{LIT}">{star}</span>'


def _link(lesson: Lesson, words: str, fragment: str = "") -> str:
    address = quote(lesson.path.name) + fragment
    return f'<a href="{address}" style="{LINK}">{escape(words)}</a>'
