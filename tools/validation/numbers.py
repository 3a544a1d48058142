"""Ties the numbers in a lesson's text to its computations.

A Markdown cell may end with `<!-- numbers: len(boards), 2 ** 5 -->`. The text must then state each
of those values, and every number in it of two or more digits must be one of them, or be written in
one of the expressions.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from .faults import Fault

Variables = dict[str, Any]
Spellings = dict[str, list[list[str]]]

COMMENT = re.compile(r"<!--+\s*(?:numbers?\s*:|numbers\b)(.*?)(-+->|$)", re.S | re.I)
# Digits that follow a letter are a name, such as B12, and a minus that follows a term subtracts.
NUMBER = re.compile(
    r"(?:(?<![\w)}])[-−])?(?<![^\W_])(?:\d{1,3}(?:(?:,|\{,\})\d{3})+(?!\d)|\d+)(?:\.\d+)?"
)
NOT_PROSE = re.compile(r"```.*?```|<!--.*?(-->|$)|<\w[^<>$]*>|(?<=\])\([^)]*\)|https?://\S+", re.S)
HEADING = re.compile(r"^# (\d+)\.|\*\*Exercise (\d+)\.\d+\.")
LINK = re.compile(r"\[(\d+)(?:\. [^]]*)?\](?:\((\d+)_)?")
MENTION = re.compile(r"\b(?:[Ll]esson|[Ee]xercise)s?\s\d[\d.]*(?:(?:,| to| and| or) [\d.]+)*")
UNITS = "zero one two three four five six seven eight nine"
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
WORDS = f"{UNITS} {TEENS}".split()
WORDS += [f"{ten}-{unit}".removesuffix("-zero") for ten in TENS.split() for unit in UNITS.split()]


def prose(source: str) -> str:
    """The text that a reader sees, with each character in its place."""
    return NOT_PROSE.sub(_blank, source)


def stated(source: str) -> list[re.Match[str]]:
    """The matches of the numbers that a comment must account for."""
    text = prose(source)
    for reference in (HEADING, LINK, MENTION):
        text = reference.sub(_blank, text)
    return [number for number in NUMBER.finditer(text) if len(number[0].lstrip("-−")) > 1]


def faults(cells: list[Any], remembered: Mapping[int, Variables]) -> Iterator[Fault]:
    """`remembered` has the variables before each code cell, by its index, and at the end."""
    for index, cell in enumerate(cells):
        if cell.cell_type == "markdown" and COMMENT.search(cell.source):
            for sentence in untrue_in(cell.source, variables_at(index, remembered)):
                yield Fault(index, sentence)


def variables_at(index: int, remembered: Mapping[int, Variables]) -> Variables:
    """Each has its value at that cell, or else the first that it is given below."""
    variables: Variables = {}
    for place in sorted((place for place in remembered if place > index), reverse=True):
        variables |= remembered[place]
    return variables


def untrue_in(source: str, variables: Variables) -> Iterator[str]:
    if comments := COMMENT.findall(source):
        listed = ", ".join(" ".join(terms.split()).rstrip(",") for terms, _ in comments)
        try:
            if not all(end for _, end in comments):
                raise ValueError("end it with -->")
            values = _evaluate(listed, variables)
        except ValueError as error:
            yield f"The comment on its numbers cannot be used: {error}."
        else:
            yield from _compare(source, values)


def _evaluate(listed: str, variables: Variables) -> Spellings:
    """For each expression, its numbers. Each is a list of the ways in which it may be written."""
    try:
        terms = ast.parse(f"[{listed}]", mode="eval").body.elts
    except (SyntaxError, AttributeError):
        terms = []
    if not terms:
        raise ValueError("list some Python expressions, with commas between them")
    values = {}
    for term in (ast.get_source_segment(f"[{listed}]", each) for each in terms):
        try:
            value = eval(term, dict(variables))
        except Exception as error:
            raise ValueError(f"{term} gives {type(error).__name__} ({error})") from None
        values[term] = [ways for x in np.ravel(np.array(value, object)) for ways in _spellings(x)]
        if not values[term]:
            raise ValueError(f"{term} is {value}, so list the number itself")
    return values


def _spellings(value: object) -> list[list[str]]:
    if isinstance(value, float | np.floating):
        return [[f"{value:g}", *(f"{value:.{places}f}" for places in range(10))]]
    return [[number] for number in _numbers(str(value))]


def _compare(source: str, values: Spellings) -> Iterator[str]:
    computed = {t: f"{t} is {' '.join(ways[0] for ways in value)}" for t, value in values.items()}
    known = {way for value in values.values() for ways in value for way in ways}
    known.update(_numbers(" ".join(values)))
    if strangers := [n for n in stated(source) if _numbers(n[0])[0] not in known]:
        for number in strangers:
            near = " ".join(prose(source)[max(number.start() - 25, 0) : number.end() + 25].split())
            yield (
                f"The text says {number[0]}, in “…{near}…”, but {'; '.join(computed.values())}.\n"
                "Mend the text or, if this number is new, add it to the comment that ends the cell."
            )
        return
    words = re.findall(rf"\b(?:{'|'.join(reversed(WORDS))})\b", prose(source).lower())
    digits = _numbers(prose(source))
    said = {*digits, *(str(WORDS.index(word)) for word in words)}
    for term, value in values.items():
        if not all(map(said.intersection, value)):
            has = ", ".join(dict.fromkeys([*words, *digits])) or "none"
            yield (
                f"{computed[term]}, but the text's numbers are: {has}.\n"
                f"Mend the text, or take {term} out of the cell's <!-- numbers --> comment."
            )


def _numbers(text: str) -> list[str]:
    return [re.sub("[{,}]", "", number).replace("−", "-") for number in NUMBER.findall(text)]


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])
