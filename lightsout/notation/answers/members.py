"""Reading why a set is a subspace, or is not: vectors that span it, or a sum that leaves it."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from ...algebra.row_operations import particular_solution
from ..exact import rational, written
from ..typesetting import Several
from .evaluation import LISTS
from .nodes import Node, quoted
from .parsing import parse
from .spans import read_vectors
from .unworked import Term, defines, terms_in, total, value_of, vector_of, written_terms

IN_THE_SET = r"((in|(a member|members) of|∈) *(the set|it|[HSUVW])|(a member|members)(?! +of))\b"
NOT = r"(is +not|isn['’]?t|not)"
# What people say round their evidence. Only the last vector may be said to be outside the set.
REMARKS = {
    r"(the )?(zero|0) vector|the origin|\bzero\b": "0",
    r"((it|the set|[HSUVW]) )?((does *(not|n['’]?t)) (contain|hold|include)|lacks) (?=[0(])": "",
    rf"((it|the set|[HSUVW]) )?{NOT} closed under (addition|(scalar )?multiplication):?": ",",
    rf"(,? *which +)?({NOT}( +{IN_THE_SET})?|∉ *[HSUVW])(?=[ .,]*($|so\b))": "",
    rf"(?<!not )(?<!n['’]t )\b((is|are) +)?(both +)?{IN_THE_SET}(?=.*\d)|∈ *[HSUVW](?=.*\d)": ",",
    r"\b(but|while)\b( +their +sum( +is)?)?": ",",
    r",( *,)+": ",",
    r"(?<=[\d)]) +(x|times) +(?=[(\[])": " * ",
    r"(\b[a-z] *= *[(\[][^()\[\]]*[)\]]) *(,|and\b)": r"\1 so ",  # not one long list
    r"\b(it +is +)?(spanned +by|the +span +of)\b": "",
    r"(?<=yes)\W*(none|∅|\{ *\})\W*$": ": 0",
}


class Escape(NamedTuple):
    """A combination of members, which is said to be no member. With no terms it is 0."""

    terms: list[Term]

    def __str__(self) -> str:
        return written_terms(self.terms) or "0"

    def parts(self) -> list[Any]:
        outcome = f" = {written(total(self.terms))}" if self.terms else ""
        return [f"{self}{outcome} is not in the set"]


def without_remarks(answer: Any) -> Any:
    """
    >>> without_remarks("no: the zero vector is not in H").strip()
    'no: 0'
    """
    if isinstance(answer, str):
        for remark, replacement in REMARKS.items():
            answer = re.sub(remark, replacement, answer, flags=re.IGNORECASE)
    return answer


def read_spanning_list(source: Any, length: int) -> Several:
    if re.fullmatch(r"(span)?[ {(]*0[ })]*", str(source), re.IGNORECASE):
        return Several([np.full(length, Fraction(0))])
    return Several(map(rational, read_vectors(source, length, called="basis|spanning(set|list)")))


def read_escape(source: Any, length: int) -> Escape:
    """
    >>> [str(read_escape(text, 2)) for text in ["(0, 0)", "-3 * (1, 2)", "(1, 2), (2, 4)"]]
    ['0', '−3(1, 2)', '2(1, 2)']
    """
    known: dict[str, Any] = {}
    sums: list[list[Term]] = []
    for statement in parse(str(source)):
        sides = [side for side in statement.children if side.kind != "HEADING"]
        if defines(statement, known) and not np.ndim(known[sides.pop(0).name]):
            continue  # a scalar
        found = [_sums(side, length, known) for side in sides]
        for side, each in zip(sides[1:], found[1:], strict=True):
            if any((value := total(found[0][-1])) != total(each[-1])):
                raise ValueError(f"{sides[0].quoted} is {written(value)}, not {side.quoted}.")
        sums += next((each for each in found if _is_worked(each[-1])), found[0])
    worked = [terms for terms in sums if _is_worked(terms)]
    if len({written_terms(terms) for terms in worked}) > 1:
        raise ValueError(f"{quoted(str(source))} has several sums or multiples: give just one.")
    return Escape(worked[0] if worked else _implied(sums))


def _sums(side: Node, length: int, known: dict[str, Any]) -> list[list[Term]]:
    """The terms of each thing that is listed."""

    def is_vector(node: Node) -> bool:
        return node.kind in (*LISTS, "NAME", "transposed") and np.ndim(value_of(node, known)) > 0

    if side.kind in LISTS and np.ndim(value_of(side.children[0], known)):
        return [terms for each in side.children for terms in _sums(each, length, known)]
    return [terms_in(side, length, known, is_vector) or [Term(1, vector_of(side, length, known))]]


def _is_worked(terms: list[Term]) -> bool:
    return len(terms) > 1 or terms[0].scalar != 1


def _implied(listed: list[list[Term]]) -> list[Term]:
    """Of vectors that are only listed, the last is made from the others, or else two are added."""
    terms = [term for [term] in listed]
    if len(terms) == 1 and not terms[0].vector.any():
        return []
    if len(terms) > 1:
        *members, last = (term.vector for term in terms)
        scalars = particular_solution(np.column_stack(members), last, None)
        if scalars is not None:
            return [Term(*pair) for pair in zip(scalars, members, strict=True)]
    if len(terms) == 2:
        return terms
    raise ValueError(
        "Show how the set fails: give 0 if it lacks 0, or add two of its members with +, or put a "
        "scalar in front of one."
    )
