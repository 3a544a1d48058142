"""Mock exams: choosing a paper's skills by a plan, and dealing their numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from ..dice import Dice
from ..judging.deals import Deal
from ..judging.kinds.common import in_words
from ..storage import record
from ..storage.papers import Item
from .catalogue import current_course
from .lesson import Lesson
from .practising import deal, read_skills
from .skills.dealing import one_of

if TYPE_CHECKING:
    from ..widgets.exam import Exam

Plan = Mapping[str, Mapping[str, int]]
MOST_QUESTIONS = 100
EXAMPLE = '{"Inverses": {"inverse": 6, "one_to_one, onto": 4}}'


def exam(plan: Plan | None = None) -> "Exam":
    """A mock exam, by the course's own plan or by this one.

    For each topic, a plan has its questions: some skills to choose one from, and the marks.
    """
    from ..widgets.exam import Exam

    return Exam(Syllabus(plan))


def deal_paper(items: Sequence[Item], seed: str) -> list[Deal]:
    """An exam has only ordinary numbers, so its questions do not say so."""
    deals = (deal(item.skill, seed=f"exam {seed}:{place}") for place, item in enumerate(items))
    return [replace(each, task=each.task.replace(f", {in_words(None)}", "")) for each in deals]


class Syllabus:
    """What a plan can ask, and where the course teaches it."""

    deal = staticmethod(deal_paper)

    def __init__(self, plan: Plan | None = None) -> None:
        self._course = course = current_course()
        if plan is None and not (plan := next((p.exam for p in course.notebooks if p.exam), None)):
            raise ValueError("This course has no mock exam: put exam.ipynb back among its lessons.")
        self._questions = _read_plan(plan)
        asked = {skill for _, skills, _ in self._questions for skill in skills}
        # A skill whose lesson has been dropped from the course is never asked.
        self._homes = {skill: home for skill, home in course.skills.items() if skill in asked}
        if not self._homes:
            raise ValueError("No lesson practises this exam's skills: name some that one does.")
        self._lessons = list(dict.fromkeys(self._homes.values()))

    @property
    def limits(self) -> dict[int, str]:
        """The lessons that a paper can stop at, by number."""
        return {self._number(lesson): lesson.title for lesson in self._lessons}

    def reached(self) -> int:
        """The limit that fits the furthest lesson worked in. With no work, it is the last."""
        homes = self._course.exercises | {
            record.SKILL + skill: home for skill, home in self._course.skills.items()
        }
        worked = {homes[e.name] for e in record.entries() if e.is_work and e.name in homes}
        furthest = max(map(self._number, worked), default=max(self.limits))
        return max((n for n in self.limits if n <= furthest), default=min(self.limits))

    def choose(self, seed: str, up_to: int | None = None) -> list[Item]:
        if up_to is not None and up_to < min(self.limits):
            raise ValueError(
                f"The exam asks nothing before lesson {min(self.limits)}: go up to that or later."
            )
        taught = [s for s, home in self._homes.items() if not up_to or self._number(home) <= up_to]
        items = []
        for topic, skills, marks in self._questions:
            if choices := [skill for skill in skills if skill in taught]:
                dice = Dice(f"exam {seed}:{topic}:{skills[0]}")
                items.append(Item(topic, one_of(dice, choices), marks))
        return items

    def to_reread(self, skill: str) -> tuple[str, str] | None:
        """The words and the address of a link."""
        if (home := self._course.skills.get(skill)) is None:
            return None
        for lesson in [home, *self._course.lessons]:
            for section in (each for each in lesson.sections if each.skill == skill):
                address = f"{quote(lesson.path.name)}#cell-id={quote(section.cell_id)}"
                return f"{lesson.title}: {section.heading}", address
        return home.title, quote(home.path.name)

    def _number(self, lesson: Lesson) -> int:
        """A lesson with no number comes after all those that have one."""
        if lesson.number is not None:
            return lesson.number
        return 1 + max(each.number or 0 for each in self._course.lessons)


def _read_plan(plan: Any) -> list[tuple[str, list[str], int]]:
    if not isinstance(plan, Mapping) or not all(isinstance(q, Mapping) for q in plan.values()):
        raise TypeError(f"An exam's plan gives each topic's skills and marks, as in {EXAMPLE}.")
    questions = [(str(t), read_skills(s), marks) for t in plan for s, marks in plan[t].items()]
    for topic, _, marks in questions:
        if type(marks) is not int or marks < 1:
            raise ValueError(
                f"A question on {topic} has {marks!r:.20} marks: give 1, 2, 3 or more."
            )
    if not 1 <= len(questions) <= MOST_QUESTIONS:
        raise ValueError(f"That is {len(questions)} questions: ask from 1 to {MOST_QUESTIONS}.")
    return questions
