"""What a notebook declares: its title, its card, its exercises and its skills. Nothing is run."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

Cell = dict[str, Any]
HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)
TEACHES = "teaches-"  # and then a skill's name, as a tag
FIRST_SENTENCE = re.compile(r"^\w.*?[.?!](?=\s|$)", re.MULTILINE)


class Exercise(NamedTuple):
    """A light on the map. The record of progress knows it by its name.

    A "named" one is `lo.check("name", …)`, a "variable" one is `lo.check(name, …)`, and a "proof"
    is `Tick("name")`.
    """

    name: str
    kind: Literal["named", "variable", "proof"]


class Section(NamedTuple):
    """Where a skill is taught."""

    skill: str
    heading: str
    cell_id: str


@dataclass(frozen=True, eq=False)
class Lesson:
    path: Path
    number: int | None  # which its file's name starts with
    title: str  # its first heading
    card: tuple[str, ...] = ()  # what the home page says of it
    exercises: tuple[Exercise, ...] = ()
    skills: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()
    exam: Any = None  # the plan that it gives to `lo.exam`

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_on_map(self) -> bool:
        """Any other notebook is a page to look things up in, such as the glossary."""
        return self.number is not None or bool(self.exercises)

    def exercise_number(self, place: int) -> str:
        return f"{place} of {self.title}" if self.number is None else f"{self.number}.{place}"

    @property
    def link(self) -> str:
        words = re.sub(r"[\[\]|]", r"\\\g<0>", self.title)
        return f"[{words}]({self.path.name.replace(' ', '%20')})"


def read_lesson(path: Path) -> Lesson:
    """A damaged notebook declares nothing, and stops no other. Validation names it."""
    try:
        return _declared(path, json.loads(path.read_bytes()))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return Lesson(path, _number(path), path.stem)


def _declared(path: Path, notebook: dict[str, Any]) -> Lesson:
    cells = notebook["cells"]
    title, first_sentence = _opening(cells)
    card = notebook["metadata"].get("card") or first_sentence
    return Lesson(
        path,
        _number(path),
        title or path.stem,
        (card,) if isinstance(card, str) else tuple(map(str, card)),
        tuple(exercise for cell in cells for exercise in exercises_in(cell)),
        tuple(dict.fromkeys(skill for cell in cells for skill in skills_in(cell))),
        tuple(section for cell in cells for section in sections_in(cell)),
        next((plan for cell in cells for plan in exams_in(cell)), None),
    )


def outline(path: Path) -> bytes:
    """A notebook that declares the same, in a hundredth of the size and with no solutions."""
    lesson, cells = read_lesson(path), json.loads(path.read_bytes())["cells"]
    heading = {"cell_type": "markdown", "metadata": {}, "source": f"# {lesson.title}"}
    kept = []
    for cell in cells:
        if exercises_in(cell) or skills_in(cell) or exams_in(cell):
            kept.append(cell | {"outputs": []})
        elif sections := sections_in(cell):
            kept.append(cell | {"source": f"## {sections[0].heading}"})
    return json.dumps({"cells": [heading, *kept], "metadata": {"card": lesson.card}}).encode()


def tags(cell: Cell) -> list[str]:
    return list(cell.get("metadata", {}).get("tags", []))


def exercises_in(cell: Cell) -> list[Exercise]:
    found = []
    if call := check_in(cell):
        asked = call.args[0]
        if isinstance(asked, ast.Constant):
            found.append(Exercise(str(asked.value), "named"))
        # One that is made inside the call has no name to be recorded under.
        elif not any(isinstance(node, ast.Call) for node in ast.walk(asked)):
            found.append(Exercise(ast.unparse(asked), "variable"))
    return found + [Exercise(str(name), "proof") for name in _literals("Tick", cell)]


def check_in(cell: Cell) -> ast.Call | None:
    """The last call of `lo.check` in a cell that is tagged as an exercise."""
    calls = _calls("check", cell) if "exercise" in tags(cell) else []
    return next((call for call in reversed(list(calls)) if len(call.args) == 2), None)


def skills_in(cell: Cell) -> list[str]:
    return [name for listed in _literals("practice", cell) for name in skill_names(listed)]


def sections_in(cell: Cell) -> list[Section]:
    heading = HEADING.search("".join(cell["source"])) if cell["cell_type"] == "markdown" else None
    skills = [tag.removeprefix(TEACHES) for tag in tags(cell) if tag.startswith(TEACHES)]
    return [Section(each, heading[1].strip(), cell.get("id", "")) for each in skills if heading]


def exams_in(cell: Cell) -> list[Any]:
    return list(_literals("exam", cell))


def skill_names(source: object) -> list[str]:
    """From a list of names, or names with commas between them.

    >>> skill_names("Span, null-basis")
    ['span', 'null_basis']
    """
    parts = source if isinstance(source, list | tuple) else str(source).split(",")
    names = ("_".join(str(part).lower().replace("-", " ").split()) for part in parts)
    return list(filter(None, names))


def _number(path: Path) -> int | None:
    digits = re.match("[0-9]+", path.name)
    return int(digits[0]) if digits else None


def _opening(cells: list[Cell]) -> tuple[str, list[str]]:
    """The first heading, and the first sentence below it."""
    text = "\n\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    heading = HEADING.search(text)
    if not heading:
        return "", []
    paragraph = text[heading.end() :].strip().partition("\n\n")[0]
    sentences = FIRST_SENTENCE.findall(" ".join(paragraph.split()))
    return heading[1].strip(), [re.sub("[*`$]", "", sentence) for sentence in sentences]


def _literals(function: str, cell: Cell) -> Iterator[Any]:
    """The first argument of each call, if it is written out."""
    for call in _calls(function, cell):
        with suppress(ValueError, IndexError):
            if value := ast.literal_eval([*call.args, *(k.value for k in call.keywords)][0]):
                yield value


def _calls(function: str, cell: Cell) -> Iterator[ast.Call]:
    """Each is parsed by itself, since the cell may hold a magic or a learner's unfinished code."""
    source = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
    for start in re.finditer(rf"^[^#\n]*?(?<!def )\b(?={function}\()", source, re.MULTILINE):
        rest = source[start.end() :]
        for bracket in re.finditer(r"\)", rest):
            with suppress(SyntaxError):
                call = ast.parse(rest[: bracket.end()], mode="eval").body
                if isinstance(call, ast.Call):
                    yield call
                break
