"""What a lesson says of other lessons: each link and mention leads to one that is there."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any
from urllib.parse import unquote, urlsplit

from lightsout.course.catalogue import Course
from lightsout.course.lesson import Lesson
from lightsout.course.next_links import NEXT, link_onward

from .faults import Fault
from .numbers import COMMENT, HEADING, MENTION

NOT_TEXT = re.compile(r"```.*?```|`[^`\n]*`|<!--.*?-->|\$\$.*?\$\$|\$[^$\n]*\$", re.DOTALL)
LINKS = [
    re.compile(r"\[(?P<words>(?:\\.|[^][])*)\]\(\s*<?(?P<to>[^)>\"]*?)>?\s*(?:\"[^\"]*\")?\)"),
    re.compile(r"(?m)^ {0,3}\[(?P<words>[^]^]+)\]: *(?P<to>\S+\.\w+\S*)$"),
    re.compile(r"""\b(?:href|src)=["'](?P<to>[^"']+)["'](?P<words>)"""),
]
NUMBERED_WORDS = re.compile(r"(?:[Ll]esson )?(\d+)(?:\. .*)?")


def faults(cells: list[Any], lesson: Lesson, course: Course) -> Iterator[Fault]:
    # A lesson that ties none of its numbers may number its title and exercises as it likes.
    is_tied = any(COMMENT.search(cell.source) for cell in cells)
    relinked = {"cells": deepcopy(cells), "nbformat_minor": 0}
    link_onward(relinked, course, lesson.name)
    for index, (cell, as_due) in enumerate(zip(cells, relinked["cells"], strict=False)):
        if cell.cell_type == "markdown":
            if cell.source != as_due.source:
                old, new = (NEXT.search(each.source)[0] for each in (cell, as_due))
                yield Fault(index, f"Next is {old}, but should be {new}: run make notebooks.")
            for sentence in untrue_in(as_due.source, lesson, course, is_tied):
                yield Fault(index, sentence)


def untrue_in(source: str, lesson: Lesson, course: Course, is_tied: bool) -> Iterator[str]:
    text = NOT_TEXT.sub(" ", source)
    for pattern in LINKS:
        for link in pattern.finditer(text):
            line = text[: link.start()].rpartition("\n")[2]
            before = f", after “{line.strip()[:50]}…”," if line.strip() else ""
            yield from _link_faults(link["words"], link["to"], before, course)
        text = pattern.sub(" ", text)
    for heading in HEADING.finditer(text):
        said = int(heading[1] or heading[2])
        if is_tied and lesson.number not in (None, said):
            yield f"A heading says {said}, but this is lesson {lesson.number}."
    numbers = {each.number for each in course.lessons}
    for mention in MENTION.finditer(text := HEADING.sub(" ", text)):
        is_elsewhere = text[mention.end() :].startswith((" of ", " in ", " from "))
        # An exercise's number is its lesson's, a point, and its own. Others may be a textbook's.
        if mention[0].lower().startswith("lesson"):
            named = re.findall(r"(?<![\d.])\d+", mention[0])
        else:
            named = re.findall(r"(\d+)\.\d", mention[0]) if is_tied and not is_elsewhere else []
        if gone := [number for number in named if int(number) not in numbers]:
            yield (
                f"The text says “{mention[0].rstrip('.')}”, but there is no lesson {gone[0]}: "
                "reword it, or take it out."
            )


def _link_faults(words: str, address: str, before: str, course: Course) -> Iterator[str]:
    parts = urlsplit(address)
    if parts.scheme or parts.netloc or not (name := unquote(parts.path)):
        return
    if not (course.folder / name).exists():
        link = f"The link “{words or name}”{before}"
        yield f"{link} leads to {name}, which is not there: mend it, or take it out."
    elif said := NUMBERED_WORDS.fullmatch(words):
        for target in course.notebooks:
            if target.path.name == name and words != target.title and target.number != int(said[1]):
                yield f"A link says {said[1]}, but leads to lesson {target.number}."
