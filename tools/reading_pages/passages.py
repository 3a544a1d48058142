"""What search.js looks through: each heading, paragraph, row and piece of code on a page."""

import re
from copy import copy
from functools import cache
from typing import Any

from bs4 import BeautifulSoup, Tag
from pylatexenc.latex2text import LatexNodes2Text

from lightsout.course.lesson import Lesson

from .lesson_page import EXERCISE, HEADING

PASSAGES = "h1, h2, h3, h4, p:not(td p, th p), tbody tr, .highlight pre"
# Hints and solutions are folded, and a search should not give them away.
NOT_SEARCHED = "details:not(.code) *, .cell_output *, .way-on"
TERM = re.compile(r"([a-z]|[A-Z]{2}|\w+–)[\w-]*( [\w-]+){0,3}")


def passages(page: BeautifulSoup, lesson: Lesson | None) -> list[dict[str, Any]]:
    """Each is given an id if it has none. Its `names` are what it is the very place for."""
    found, section = [], ""
    left_out = set(map(id, page.select(NOT_SEARCHED)))
    for place, element in enumerate(page.select(PASSAGES)):
        if id(element) in left_out or not (text := _plain(element)):
            continue
        kind, names = _kind_and_names(element, text, lesson)
        if kind in ("page", "heading"):
            section = "" if kind == "page" else text
            target = element.find_parent("section") or element
        else:
            target = (kind == "exercise" and element.parent) or element
        anchor = target.attrs.setdefault("id", f"passage-{place}")
        passage = {"kind": kind, "anchor": anchor, "section": section, "text": text}
        is_held = bool(element.find_parent(class_="held"))
        found.append(passage | {"names": names, "isHeld": is_held})
    return found


def _kind_and_names(element: Tag, text: str, lesson: Lesson | None) -> tuple[str, list[str]]:
    is_numbered = lesson is not None and lesson.number is not None
    if element.name == "h1":
        numbered = [f"Lesson {lesson.number}"] if lesson and is_numbered else []
        return "page", [*numbered, re.sub(r"^\d+\. ", "", text)]
    if HEADING.fullmatch(element.name):
        return "heading", [text]
    if element.name == "pre":
        return "code", []
    if element.name == "tr" and element.td and not is_numbered:  # as in the glossary
        return "row", _plain(element.td).split(", ")
    if exercise := EXERCISE.match(text):
        return "exercise", [exercise[0].removesuffix("."), *_terms(element)]
    return "prose", _terms(element) if is_numbered else []


def _terms(element: Tag) -> list[str]:
    """A lesson puts a term in bold where it defines it, and likewise the name of a recipe."""
    bold = (re.sub(r"^Recipe: (.+)\.$", r"\1", each.text) for each in element("strong"))
    return list(filter(TERM.fullmatch, bold))


def _plain(element: Tag) -> str:
    element = copy(element)
    for link in element(class_="headerlink"):
        link.decompose()
    for math in element(class_="math"):
        math.string = _without_tex(math.get_text()).replace("^T", "ᵀ")
    cells = [cell.get_text().strip() for cell in element("td")]
    return " ".join((" · ".join(cells) or element.get_text()).split())


_without_tex = cache(LatexNodes2Text().latex_to_text)
