"""What the templates need to lay out each page, and the search indexes that grow meanwhile."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from bs4 import BeautifulSoup
from sphinx.application import Sphinx

from lightsout.course.catalogue import Course
from lightsout.course.modules import find_skill
from lightsout.widgets.saved_games import player
from tools.browser_edition import STORAGE

from .lesson_page import LessonPage
from .numerals import in_lights
from .passages import passages
from .site import Site

MANUAL_ORDER = [
    "README",
    "docs/installing",
    "docs/site",
    "docs/teaching",
    "docs/homework",
    "docs/worksheets",
    "docs/lecturing",
    "docs/lessons",
    "docs/reference",
    "docs/performance",
    "docs/contributing",
]


class Link(NamedTuple):
    page: str
    title: str


class Layout:
    """The course and the manual are two books, each with its own sidebar, order and search."""

    def __init__(self, course: Course, site: Site) -> None:
        self._course, self._site = course, site
        self._lessons = {f"notebooks/{each.name}": each for each in course.notebooks}
        self._indexes: dict[str, list[dict[str, Any]]] = {}  # by the page that searches them

    def lay_out(
        self, app: Sphinx, page: str, _: str, context: dict[str, Any], __: Any
    ) -> str | None:
        """For Sphinx's html-page-context. Returns the template, if it is not the usual one."""
        in_manual = page.startswith(("docs/", "README", "CHANGELOG"))
        contents = self._manual(app) if in_manual else self._parts()
        order = [link for _, links in contents for link in links]
        place = next((i for i, link in enumerate(order) if link.page == page), None)
        lesson = self._lessons.get(page)
        context.update(
            site=self._site,
            course=self._course,
            lesson=lesson,
            in_manual=in_manual,
            in_lights=in_lights,
            contents=contents,
            search_page="docs/search" if in_manual else "search",
        )
        if page == "index":
            context.update(find_skill=find_skill, player=player(), storage=STORAGE)
            return "home.html"
        if place is not None:
            context.update(before=order[:place][-1:], after=order[place + 1 :][:1])
            body = BeautifulSoup(context["body"], "html.parser")
            if lesson:
                context["has_code"] = bool(body.select_one(".cell"))
                LessonPage(body).dress()
            index = self._indexes.setdefault(context["search_page"], [])
            found = passages(body, lesson)
            address = app.builder.get_relative_uri(context["search_page"], page)
            title = order[place].title
            index.append({"place": place, "address": address, "title": title, "passages": found})
            if lesson and body.h1:  # the template sets it in a heading of its own
                for link in body.h1(class_="headerlink"):
                    link.decompose()
                context["heading"] = str(body.h1.extract())
            context["body"] = str(body)
        return None

    def write_indexes(self, folder: Path) -> None:
        for page, index in self._indexes.items():
            text = json.dumps(sorted(index, key=lambda each: each["place"]), ensure_ascii=False)
            (folder / f"{page}index.js").write_text(f"const pages = {text};\n", "utf-8")

    def _parts(self) -> list[tuple[str, list[Link]]]:
        beside = [each for each in self._course.notebooks if not each.is_on_map]
        parts = [(part.title, part.lessons) for part in self._course.parts]
        return [
            (title, [Link(f"notebooks/{each.name}", each.title) for each in lessons])
            for title, lessons in [*parts, ("Beside the lessons", beside)]
            if lessons
        ]

    @staticmethod
    def _manual(app: Sphinx) -> list[tuple[str, list[Link]]]:
        titles = {page: title.astext() for page, title in app.env.titles.items()}
        titles["README"] = "About"
        added = sorted(page for page in titles if page.startswith("docs/"))
        pages = dict.fromkeys([*MANUAL_ORDER, *added, "CHANGELOG"])
        return [("The manual", [Link(page, titles[page]) for page in pages if page in titles])]
