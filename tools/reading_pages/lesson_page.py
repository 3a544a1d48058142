"""A lesson's HTML gets its blocks and folds, and holds back what answers a prediction.

A "part" is a child of a section: a paragraph, a table, a code cell.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from bs4 import BeautifulSoup, Tag

from .folding import PICTURE

EXERCISE = re.compile(r"Exercise (\w+)\.(\d+)\.")
OF_AN_EXERCISE = {"exercise", "hint", "solution"}
HEADING = re.compile(r"h[1-6]")
LOOK = "Make your prediction, then look"
# Printed columns and arrays must keep their lines, but a printed sentence may wrap.
HAS_COLUMNS = re.compile(r"(?m)  |^[ \[]")


@dataclass(eq=False)
class Cell:
    kind: str = "markdown"
    tags: set[str] = field(default_factory=set)
    fold: str = ""


class LessonPage:
    def __init__(self, page: BeautifulSoup) -> None:
        self._page = page
        self._cells: dict[int, Cell] = {}  # by a part's id(), since equal tags hash alike

    def dress(self) -> None:
        self._read_markers()
        for inner in self._page.select("blockquote > div:not([class])"):  # blocks.css expects none
            inner.unwrap()
        for part in list(_parts(self._page)):
            if self._cell(part).fold:
                self._fold_code(part)
        for part in list(_parts(self._page)):
            if part.parent and part.parent.name == "section":  # and not yet in a block
                self._make_block(part)
        self._hold_answers()
        for printed in self._page.select(".cell_output pre"):
            if not HAS_COLUMNS.search(printed.get_text()):
                printed["class"] = "sentences"
        # A teacher's hide-output makes myst-nb's own fold, whose label hides its words.
        for summary in self._page.select("details.hide > summary"):
            del summary["aria-label"]

    def _cell(self, part: Tag) -> Cell:
        return self._cells[id(part)]

    def _read_markers(self) -> None:
        cell = Cell()
        for part in list(_parts(self._page)):
            if part.has_attr("data-cell"):
                kind, tags, fold = (str(part[f"data-{name}"]) for name in ("cell", "tags", "fold"))
                cell = Cell(kind, set(tags.split()), fold)
                part.extract()
            else:
                self._cells[id(part)] = cell

    def _fold(self, content: Tag, name: str, kind: str) -> Tag:
        fold = content.wrap(self._page.new_tag("details", attrs={"class": kind}))
        fold.insert(0, self._page.new_tag("summary", string=name))
        return fold

    def _wrap(self, parts: list[Tag], classes: str) -> Tag:
        wrapper = parts[0].wrap(self._page.new_tag("div", attrs={"class": classes}))
        wrapper.extend(parts[1:])
        self._cells[id(wrapper)] = self._cell(parts[0])
        return wrapper

    def _fold_code(self, part: Tag) -> None:
        if code := part.select_one(".cell_input"):
            fold = self._fold(code, name := self._cell(part).fold, "code")
            if name == PICTURE:
                part.append(fold)

    def _make_block(self, part: Tag) -> None:
        words = _opening(part, "strong")
        if part.name == "blockquote" and words:
            self._wrap(
                [part], f"lo-block lo-{'recipe' if words.startswith('Recipe') else 'theorem'}"
            )
        elif words == "Predict.":
            self._wrap([part], "lo-block lo-predict")
        elif number := EXERCISE.fullmatch(words):
            block = self._wrap(self._exercise_from(part), "lo-block lo-exercise")
            block["id"] = f"exercise-{number[1]}-{number[2]}"
            for spare in block.select("a.run")[:-1]:
                spare.decompose()
        elif part.name == "h2" and part.contents[0] == "Recap":
            if rest := self._rest_of_cell(part):
                self._wrap(rest, "lo-block lo-recap")
        elif _opening(part, "em").startswith("Proof"):
            lines = [part, *self._rest_of_cell(part)]
            last = next((place for place, line in enumerate(lines) if "∎" in line.text), 0)
            self._wrap(lines[: last + 1], "lo-proof")

    def _rest_of_cell(self, part: Tag) -> list[Tag]:
        return list(takewhile(lambda each: self._cell(each) is self._cell(part), _after(part)))

    def _exercise_from(self, statement: Tag) -> list[Tag]:
        """The statement, its starter, hint and solution, and any code between them."""
        parts, end = [statement], 1
        for part in _after(statement):
            cell = self._cell(part)
            belongs = cell is self._cell(statement) or cell.tags & OF_AN_EXERCISE
            if EXERCISE.fullmatch(_opening(part, "strong")) or not (belongs or cell.kind == "code"):
                break
            parts.append(part)
            end = len(parts) if belongs else end
        return parts[:end]

    def _hold_answers(self) -> None:
        """site.js shows what is held once the reader has unfolded its prediction."""
        prediction, held = "", None
        for place, part in enumerate(list(_parts(self._page))):
            tags = self._cell(part).tags
            if "reveal" in tags and prediction and not HEADING.fullmatch(part.name):
                if held is not None and part.find_previous_sibling() is held:
                    held.append(part)
                else:
                    held = self._wrap([part], "held")
                    held["data-for"] = prediction
            elif "prediction" in tags:
                prediction = ""  # one that shows nothing has no fold to hold anything back
                if output := part.select_one(".cell_output"):
                    fold = self._fold(output, LOOK, "prediction")
                    fold["id"] = prediction = f"prediction-{place}"
                    fold.extend(fold.find_next_siblings("details"))


def _parts(section: Tag) -> Iterator[Tag]:
    for child in section.find_all(recursive=False):
        yield from _parts(child) if child.name == "section" else [child]


def _after(part: Tag) -> Iterator[Tag]:
    return takewhile(lambda each: each.name != "section", part.find_next_siblings())


def _opening(part: Tag, style: str) -> str:
    """The words in that style that a paragraph or a quotation starts with, if any."""
    paragraph = part.p if part.name == "blockquote" else part if part.name == "p" else None
    first = next(iter(paragraph.contents), None) if paragraph else None
    return first.get_text() if isinstance(first, Tag) and first.name == style else ""
