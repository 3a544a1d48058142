"""Finding the check or the skill that a notebook names. Each is a variable of that name.

A lesson's module is called lesson_ and the notebook's name. It stands beside the notebook, or in
checks/. Only the modules that may hold the name are loaded, the likeliest first.
"""

import sys
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from ..judging import FunctionExercise, Question
from ..judging.deals import Skill
from . import checks, skills
from .catalogue import Course
from .lesson import Lesson

Check = Question | FunctionExercise


@cache
def find_check(name: str, course: Course) -> Check:
    """One that has moved, or whose lesson is gone, is still found for a learner's old copy."""
    lesson = course.exercises.get(name)
    modules = _lesson_modules(course, lesson), _lesson_modules(course)
    check: Check | None = _find(name, Check, *modules)
    if check is None and lesson:
        raise ValueError(
            f"{lesson.path.name} checks {name!r}, but there is no such exercise: mend its name, "
            f"or define it in {_module_name(lesson)}.py, beside the notebook. If you are a "
            "learner, this lesson may have a newer version."
        )
    if check is None:
        raise ValueError(
            f"There is no exercise {name!r:.40}: keep the name that the lesson gave, and put "
            "your answer second. If you did, this lesson may have a newer version."
        )
    return check


@cache
def find_skill(name: str, course: Course) -> Skill:
    """One whose lesson is gone is still found, so that homework which has it can be marked."""
    lesson = course.skills.get(name)
    own = _beside(course, _module_name(lesson)) if lesson else []
    skill: Skill | None = _find(name, Skill, own, _inside(skills, "*"), _lesson_modules(course))
    if skill is None and lesson:
        raise ValueError(
            f"{lesson.path.name} practises {name!r}, but there is no such skill: mend its name, "
            f"or define it in {_module_name(lesson)}.py, beside the notebook."
        )
    if skill is None:
        raise ValueError(f"There is no skill {name!r:.40}: choose from {', '.join(course.skills)}.")
    return skill


def _find(name: str, kind: Any, *groups: Iterable[ModuleType]) -> Any:
    values = (vars(module).get(name) for group in groups for module in group)
    return next((value for value in values if isinstance(value, kind)), None)


def _module_name(lesson: Lesson) -> str:
    return f"lesson_{lesson.name}"


def _lesson_modules(course: Course, lesson: Lesson | None = None) -> Iterator[ModuleType]:
    """Those of one lesson, or of all."""
    pattern = _module_name(lesson) if lesson else "lesson_*"
    yield from _beside(course, pattern)
    yield from _inside(checks, pattern)


def _beside(course: Course, pattern: str) -> Iterator[ModuleType]:
    return map(_load, sorted(course.folder.glob(f"{pattern}.py")))


def _inside(package: ModuleType, pattern: str) -> Iterator[ModuleType]:
    names = (module.name for module in iter_modules(package.__path__))
    return (import_module(f".{name}", package.__name__) for name in names if fnmatch(name, pattern))


@cache
def _load(path: Path) -> ModuleType:
    spec = spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[spec.name]
        raise
    return module
