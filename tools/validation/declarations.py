"""What a lesson gives the course: it is on the map, its lights are its own, and its skills work."""

from collections.abc import Iterator
from typing import Any

from lightsout.course.catalogue import Course
from lightsout.course.lesson import Lesson, exercises_in, skills_in
from lightsout.course.modules import find_skill
from lightsout.dice import Dice

from .faults import Fault

DEALS = 10  # of each skill


def faults(cells: list[Any], lesson: Lesson, course: Course) -> Iterator[Fault]:
    if lesson not in course.notebooks:
        yield Fault(0, "Its name and title say that it is a spare copy: give it its own title.")
        return
    seen = set()
    for index, cell in enumerate(cells):
        for name, _ in exercises_in(cell):
            if name in seen or (home := course.exercises[name]) != lesson:
                other = "this lesson" if name in seen else home.path.name
                yield Fault(index, f"The map has {name} already, from {other}: rename this one.")
            seen.add(name)
        for name in skills_in(cell):
            if course.skills.get(name) == lesson and (sentence := _skill_fault(name, course)):
                yield Fault(index, sentence)


def _skill_fault(name: str, course: Course) -> str:
    for seed in range(DEALS):
        which = f'lo.exercises.deal("{name}", seed={seed})'
        try:
            skill = find_skill(name, course)
            deal, again = (skill.deal(Dice(f"{name}:{seed}")) for _ in range(2))
            deal.worked()
            feedback = deal.check(deal.solution)
        except Exception as error:
            return f"{which} gives {type(error).__name__}: {error}"
        if not feedback:
            return f"{which} refuses its own solution, “{deal.solution}”: {feedback!r}"
        if (deal.prompt, deal.solution) != (again.prompt, again.solution):
            return f"{which} varies, so its homework would be marked wrongly: roll only its dice."
    return ""
