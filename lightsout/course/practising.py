"""The course's skills: dealing a question of one, and practising them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..dice import Dice
from ..judging.deals import Deal
from ..storage import record
from .catalogue import Course, current_course
from .lesson import skill_names
from .modules import find_skill

if TYPE_CHECKING:
    from ..widgets.practice import Practice


def deal(skill: str, *, seed: int | str | None = None) -> Deal:
    """A question of this skill. A seed, a whole number or any text, always gives the same one.

    >>> question = deal("determinant", seed=1)
    >>> question.check(question.solution).status
    'right'
    """
    name, *others = read_skills(skill)
    if others:
        raise ValueError("A question has one skill: deal each of those by itself.")
    dice = Dice(None if seed is None else f"{name}:{seed}")
    return find_skill(name, current_course()).deal(dice)


def read_skills(source: object) -> list[str]:
    """Names of skills that exist, from a list or with commas between them."""
    names, course = skill_names(source) or [""], current_course()
    for name in names:
        find_skill(name, course)
    return names


def title_of(skill: str) -> str:
    return find_skill(skill, current_course()).title


def practice(skill: str | Sequence[str] | None = None) -> "Practice":
    """Questions without end, on one skill or several.

    With none named, all are on offer, and it starts with one that is reached and not mastered.
    """
    from ..widgets.practice import Practice

    course = current_course()
    offered = read_skills(list(course.skills) if skill is None else skill)

    def choose() -> str:
        reached, mastered = (skill is None and _reached(course)) or offered, record.mastered()
        return next((name for name in reached if name not in mastered), reached[-1])

    return Practice({name: title_of(name) for name in offered}, deal, choose, skill is None)


def _reached(course: Course) -> list[str]:
    """The skills of the lessons that have been worked in, and of those that they build on."""
    tried = {entry.name for entry in record.entries()}
    worked = {course.lessons[0], *filter(None, map(course.exercises.get, tried))}
    reached = worked.union(*map(course.built_on, worked))
    return [skill for skill, lesson in course.skills.items() if lesson in reached]
