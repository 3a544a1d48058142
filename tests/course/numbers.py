"""Ties the numbers in a lesson's text to its computations.

A Markdown cell may end with `<!-- numbers: len(boards), 2 ** 5 -->`. The text must then state each
of those values, and every number in it of two or more digits must be one of them, or be written in
one of the expressions.
"""

import ast
import re

import nbformat
import numpy as np

from .lessons import namespaces

COMMENT = re.compile(r"<!--\s*numbers:(.*?)-->", re.S)
# Digits that follow a letter are a name, such as B12.
NUMBER = re.compile(r"(?<![^\W_])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)")
NOT_PROSE = re.compile(r"```.*?```|<!--.*?-->|(?<=\])\([^)]*\)", re.S)
HEADING = re.compile(r"^# (\d+)\.|\*\*Exercise (\d+)\.\d+\.")
LINK = re.compile(r"\[(\d+)(?:\. [^]]*)?\](?:\((\d+)_)?")
MENTION = re.compile(r"\b(?:[Ll]esson|[Ee]xercise)s? [\d.]+(?:(?:,| to| and) [\d.]+)*")
UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
WORDS = f"{UNITS} fifteen sixteen seventeen eighteen nineteen twenty".split()


def prose(source):
    """The text that a reader sees, with each character in its place."""
    return NOT_PROSE.sub(_blank, source)


def stated(source):
    """The matches of the numbers that a comment must account for."""
    text = prose(source)
    for reference in (HEADING, LINK, MENTION):
        text = reference.sub(_blank, text)
    return [number for number in NUMBER.finditer(text) if len(number[0]) > 1]


def text_cells(lesson):
    """Each Markdown cell's place, its text, and the variables that its comment may use.

    A variable has the value that it has at that cell, or else the first that it is given below.
    """
    code_above = 0
    for place, cell in enumerate(nbformat.read(lesson, 4).cells, 1):
        code_above += cell.cell_type == "code"
        if cell.cell_type == "markdown":
            variables = {}
            if COMMENT.search(cell.source):
                for _, later in reversed(namespaces(lesson)[code_above:]):
                    variables |= later
            yield place, cell.source, variables


def faults(source, variables, own_number):
    """A sentence for each untruth. `own_number` is the lesson's, if its headings must have it."""
    for link in LINK.finditer(source):
        if link[2] and int(link[1]) != int(link[2]):
            yield f"A link says {link[1]}, but leads to lesson {int(link[2])}."
    for heading in HEADING.finditer(source):
        if own_number is not None and int(said := heading[1] or heading[2]) != own_number:
            yield f"A heading says {said}, but this is lesson {own_number}."
    if comment := COMMENT.search(source):
        yield from _compare(source, " ".join(comment[1].split()), variables)


def _compare(source, listed, variables):
    try:
        terms = [ast.get_source_segment(f"[{listed}]", e) for e in _parse(listed)]
        values = {term: _numbers(eval(term, dict(variables))) for term in terms}
    except Exception as error:
        yield f"Its numbers cannot be worked out ({error!r}): mend the comment, {listed}"
        return
    computed = "; ".join(f"{term} is {' '.join(value)}" for term, value in values.items())
    known = {*_numbers(listed), *(number for value in values.values() for number in value)}
    if strangers := [n for n in stated(source) if n[0].replace(",", "") not in known]:
        for number in strangers:
            near = " ".join(source[max(number.start() - 25, 0) : number.end() + 25].split())
            yield f"The text says {number[0]}, in “…{near}…”, but {computed}."
        return
    words = set(re.findall("[a-z]+", prose(source).lower()))
    said = {*_numbers(prose(source)), *(str(n) for n, word in enumerate(WORDS) if word in words)}
    for term, value in values.items():
        if not value or not said.issuperset(value):
            has = ", ".join(sorted(said, key=int)) or "no number"
            yield f"{term} is {' '.join(value) or 'no number'}, but the text says {has}."


def _parse(listed):
    return ast.parse(f"[{listed}]", mode="eval").body.elts


def _numbers(value):
    text = " ".join(map(str, np.ravel(np.array(value, dtype=object))))
    return [number.replace(",", "") for number in NUMBER.findall(text)]


def _blank(match):
    return " " * len(match[0])


def own_number(lesson):
    """A lesson that ties none of its numbers may be numbered as its author likes."""
    cells, digits = nbformat.read(lesson, 4).cells, re.match(r"\d+", lesson.name)
    return int(digits[0]) if digits and any(COMMENT.search(c.source) for c in cells) else None
