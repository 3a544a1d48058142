"""Questions that dot products answer: lengths, distances and angles, of vectors of fractions."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ...algebra.gram_schmidt import length_from, weight
from ...notation import Array
from ...notation.answers.labels import spelt
from ...notation.answers.named import Named, read_named
from ...notation.answers.numbers import read_number, read_vector
from ...notation.answers.parsing import parse
from ...notation.answers.spans import read_vectors
from ...notation.answers.unit_vectors import with_roots
from ...notation.exact import written, written_sum
from ..deals import Deal
from ..feedback import Feedback, slip, wrong
from .common import Reader, exactly, factor

BARS = r"(?:\|\|?|‖|∥|\\\|)"
LENGTH, DISTANCE = r"(length|norm|magnitude)u?", r"d(ist(ance)?)?(u,v|betweenuandv)?"
COSINE = r"cos(ine)?(θ|theta|oftheangle)?"
NO_COSINE = r"(the)?(θ|theta|angle|sine?|tan)"
SQUARED = "That is the square of the {}. Take its root."


def norm(u: Array) -> Any:
    squared: Any = u @ u
    return length_from(squared)


def unit_form(size: int) -> str:
    return f"Give it exactly, like “{written([1, 7, *[0] * (size - 2)])}/sqrt(50)”."


def _lines(**vectors: Array) -> list[str]:
    return [f"{name} = {written(vector)}" for name, vector in vectors.items()]


def _dot(name: str, u: Array, v: Array) -> str:
    products = " + ".join(f"{factor(a)}×{factor(b)}" for a, b in zip(u, v, strict=True))
    return f"{name} = {products} = {written(u @ v)}"


def _renaming(label: str, name: str, read: Reader) -> Reader:
    """The grammar refuses bars, so a label that has them is first given a plain name."""
    pattern = re.compile(rf"^\s*{label}(?=\s*(=|is\b))")
    return lambda answer: read(pattern.sub(name, answer) if isinstance(answer, str) else answer)


def _number(value: Any, called: str, slips: Mapping[Any, str], fault: str, **wording: Any) -> Deal:
    def judge(answer: Any) -> Feedback | None:
        if answer == value:
            return None
        return slip(slips[answer]) if answer in slips else wrong(fault)

    return Deal(
        written(value),
        read=lambda answer: read_number(answer, called=called, allowed=["UNITS"]),
        judge=exactly(judge),
        form="Give one exact number, like “−1/8” or “2sqrt(7)/9”.",
        **wording,
    )


def length(u: Array) -> Deal:
    question = _number(
        norm(u),
        LENGTH,
        {u @ u: SQUARED.format("length")},
        f"Square each entry, add, and take the root. The squares are {written(u * u)}.",
        task="Find the length of u.",
        lines=_lines(u=u),
        working=[f"{_dot('u·u', u, u)}.", "The length is the square root of that."],
    )
    return replace(question, read=_renaming(f"{BARS} ?u ?{BARS}", "length", question.reading))


def distance(u: Array, v: Array) -> Deal:
    d = u - v
    question = _number(
        norm(d),
        DISTANCE,
        {
            norm(u + v): "That is the length of u + v. Subtract instead.",
            d @ d: SQUARED.format("distance"),
        },
        f"The distance is the length of u − v, which is {written(d)}.",
        task="Find the distance between u and v.",
        lines=_lines(u=u, v=v),
        working=[
            f"The distance is the length of d = u − v = {written(d)}.",
            f"{_dot('d·d', d, d)}. Take the square root.",
        ],
    )
    label = f"{BARS} ?(u ?[-−] ?v|v ?[-−] ?u) ?{BARS}"
    return replace(question, read=_renaming(label, "distance", question.reading))


def cosine(u: Array, v: Array) -> Deal:
    """Neither is 0."""
    both = norm(u) * norm(v)
    question = _number(
        (u @ v) / both,
        COSINE,
        {
            (u @ v) / (both * both): "You divided by the squares of the lengths. Take their roots.",
            u @ v: "That is u·v. Divide it by both lengths.",
        },
        f"Divide u·v, which is {written(u @ v)}, by the length of u and by the length of v.",
        task="Find the cosine of the angle θ between u and v.",
        lines=_lines(u=u, v=v),
        working=[
            f"{_dot('u·v', u, v)}.",
            f"u·u is {written(u @ u)} and v·v is {written(v @ v)}, so the product of the lengths "
            f"is {written(both)}. Divide u·v by that.",
        ],
    )

    def read(answer: Any) -> Any:
        statements = parse(answer, allowed=["UNITS"]) if isinstance(answer, str) else []
        for label in (side for each in statements for side in each.children[:-1]):
            if re.fullmatch(NO_COSINE, spelt(label)):
                raise ValueError(f"{label.quoted} is not the cosine: give “cos θ = …” by itself.")
        return question.reading(answer)

    return replace(question, read=read)


def unit_vector(u: Array) -> Deal:
    """In the direction of u, which is not 0."""
    unit = u / norm(u)

    def read(answer: Any) -> Array:
        return read_vector(with_roots(answer), len(u), called="unitvector|u-?hat")

    def judge(answer: Array) -> Feedback | None:
        if np.array_equal(answer, unit):
            return None
        if np.array_equal(answer, -unit):
            return slip("That unit vector points the opposite way to u.")
        if answer @ answer == 1:
            return wrong("That is a unit vector, but no multiple of u.")
        squared = written(answer @ answer)
        return wrong(f"The square of its length is {squared}, not 1. Divide u by the root of u·u.")

    return Deal(
        written(unit),
        read=_renaming(f"u ?/ ?{BARS}u{BARS}", "w", read),
        judge=exactly(judge),
        task="Find the unit vector in the direction of u.",
        lines=_lines(u=u),
        form=unit_form(len(u)),
        working=[
            f"{_dot('u·u', u, u)}.",
            f"Divide u by its length, {written(norm(u))}.",
        ],
    )


def right_angle(u: Array, v: Array, in_u: Array, in_v: Array) -> Deal:
    """The vectors are u + h in_u and v + h in_v. Their dot product must have h in it, but no h²."""
    slope, constant = u @ in_v + in_u @ v, u @ v
    equation = f"{written_sum([(slope, 'h'), (constant, '')])} = 0"

    def line(name: str, fixed: Array, moving: Array) -> str:
        entries = (written_sum([(m, "h"), (c, "")]) for m, c in zip(moving, fixed, strict=True))
        return f"{name} = ({', '.join(entries)})"

    def judge(h: Any) -> Feedback | None:
        dot = slope * h + constant
        return wrong(f"With h = {written(h)}, u·v is {written(dot)}, not 0.") if dot else None

    return Deal(
        written(-constant / slope),
        read=read_number,
        judge=exactly(judge),
        task="For which value of h are u and v orthogonal?",
        lines=[line("u", u, in_u), line("v", v, in_v)],
        form="Give one number, like “h = −7/9”.",
        working=[
            "They are orthogonal just when u·v = 0.",
            f"Multiply matching entries and add. That gives {equation}.",
        ],
    )


def parts(b: Array, u: Array) -> Deal:
    """Along u, which is not 0, and across it."""
    p = u * weight(b, u)

    def judge(answer: Named) -> Feedback | None:
        along, across = answer["p"], answer["r"]
        if not np.array_equal(along + across, b):
            return wrong(f"Your p and r add up to {written(along + across)}, which is not b.")
        if np.array_equal(along, p):
            return None
        if np.array_equal(across, p):
            return slip("The right vectors, but swapped: p, the multiple of u, comes first.")
        if across @ u:
            return wrong(f"Your r is not orthogonal to u: r·u is {written(across @ u)}.")
        return wrong("Your p is no multiple of u.")

    example = written(np.arange(1, len(b) + 1) / 2), written([1] * len(b))
    return Deal(
        str(Named(p=p, r=b - p)),
        read=lambda answer: _read_parts(answer, len(b)),
        judge=exactly(judge),
        task="Write b as p + r, where p is a multiple of u and r is orthogonal to u.",
        lines=_lines(b=b, u=u),
        form="Answer like “p = {}, r = {}”.".format(*example),
        working=[
            f"p is the projection of b on the line of u. {_dot('b·u', b, u)}, and u·u is "
            f"{written(u @ u)}. So p = {factor(weight(b, u))}u = {written(p)}.",
            f"Then r = b − p = {written(b - p)}. As a check, r·u is 0.",
        ],
    )


def _read_parts(answer: Any, size: int) -> Named:
    """By name, or else in order: as a list, or as a sum."""
    shapes = {"p": (size,), "r": (size,)}
    if isinstance(answer, str):
        [statement, *others] = parse(answer)
        *labels, last = statement.children
        if others or not {spelt(label) for label in labels} <= {"b", "p+r"}:
            return read_named(answer, shapes)
        if last.kind == "sum" and len(last.children) == 3:
            first, sign, second = (each.typed for each in last.children)
            answer = f"{first}, {sign}{second}"
        else:
            answer = last.typed
    if len(vectors := read_vectors(answer, size)) != 2:
        raise ValueError("Give both vectors: write “p = …, r = …”.")
    return Named(zip(shapes, vectors, strict=True))
