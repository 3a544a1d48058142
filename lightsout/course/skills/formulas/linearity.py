"""Is this map linear? A yes needs its matrix, and a no needs values that no linear map has."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from ....algebra.row_operations import rank
from ....dice import Dice
from ....judging.deals import Deal, Step, skill
from ....judging.feedback import Feedback, slip, wrong
from ....judging.kinds.common import exactly, shown, yes_or_no
from ....notation import Array
from ....notation.answers import verdicts
from ....notation.answers.map_values import Value, read_values, without_contrasts
from ....notation.answers.numbers import read_matrix
from ....notation.answers.unworked import total
from ....notation.exact import written
from ....notation.typesetting import Verdict
from ....notation.words import space_name
from .maps import Entry, dealt_map, image
from .sets import LETTERS

MATRIX = r"(its)?(standard)?matrix|\[t\]"


@skill("Linear or not")
def is_linear(dice: Dice) -> Deal:
    T = dealt_map(dice)
    outputs, inputs = (A := np.array([entry.row for entry in T])).shape
    clash = _clash(T)
    read = yes_or_no(
        lambda text: read_matrix(text, A.shape, called=MATRIX),
        lambda text: read_values(text, inputs, outputs),
        verdicts.LINEAR,
    )

    def judge(answer: Verdict) -> Feedback | None:
        return (_not_its_matrix if answer.claim else _no_clash)(T, answer.evidence)

    spaces = f"{space_name(inputs)} to {space_name(outputs)}"
    u, w = np.ones(inputs, int), np.arange(7, 7 + outputs)
    return Deal(
        f"no: {_values(T, clash)}" if clash else f"yes: {written(A)}",
        read=lambda answer: read(without_contrasts(answer)),
        judge=exactly(judge),
        task=f"Is this map from {spaces} linear? If so, give its matrix. If not, give values of T "
        "that no linear map could have.",
        lines=[f"T({', '.join(LETTERS[:inputs])}) = ({', '.join(entry.text for entry in T)})"],
        form=f"Answer like “yes: {written(np.arange(1, A.size + 1).reshape(A.shape))}”, by rows, "
        f"or “no: T{written(u)} = {written(w)}, T{written(2 * u)} = {written(w + 1)}”.",
        working=lambda: _working(T, clash),
        others="or any other values that no linear map has" if clash else "",
    )


def _trials(length: int) -> list[list[Array]]:
    """Small inputs, in groups. In each, a linear map's last value follows from the others."""
    units = list(np.eye(length, dtype=int).astype(object))
    return [
        [0 * units[0]],
        *([unit, scalar * unit] for scalar in (2, -1) for unit in units),
        *([u, v, u + v] for u, v in combinations(units, 2)),
    ]


def _could_be_linear(inputs: Sequence[Array], outputs: Sequence[Array]) -> bool:
    """Whether every relation among the inputs also holds among the outputs."""
    return rank(np.array(inputs), None) == rank(np.hstack([inputs, outputs]), None)


def _clash(T: list[Entry]) -> list[Array]:
    """Inputs whose values show that T is not linear; none, if it is."""
    groups = _trials(len(T[0].row)) if any(entry.spoiler for entry in T) else []
    return next((us for us in groups if not _could_be_linear(us, [image(T, u) for u in us])), [])


def _values(T: list[Entry], inputs: Sequence[Array]) -> str:
    return ", ".join(f"T{written(u)} = {written(image(T, u))}" for u in inputs)


def _not_its_matrix(T: list[Entry], matrix: Array) -> Feedback | None:
    inputs = [u for group in _trials(matrix.shape[1]) for u in group]

    def misses(matrix: Array) -> list[Array]:
        return [u for u in inputs if any(matrix @ u != image(T, u))]

    if not (missed := misses(matrix)):
        return None
    fault = f"Your matrix sends {written(missed[0])} to {written(matrix @ missed[0])}, but "
    fault += f"{_values(T, missed[:1])}."
    if len(matrix) == matrix.shape[1] and not misses(matrix.T):
        return slip(f"{fault} Have you swapped its rows and columns?")
    return wrong(fault)


def _no_clash(T: list[Entry], values: Sequence[Value]) -> Feedback | None:
    for value in values:
        true = np.sum([scalar * image(T, u) for scalar, u in value.terms], axis=0)
        if any(true != value.result):
            return wrong(f"{value.name} is {written(true)}, not {written(value.result)}.")
    if _could_be_linear([total(each.terms) for each in values], [each.result for each in values]):
        return wrong(
            "You have worked T out rightly, but a linear map could do the same. To show that T is "
            "not linear, values must break T(0) = 0, T(cu) = cT(u) or T(u + v) = T(u) + T(v). "
            + _what_to_try(_clash(T))
        )
    return None


def _what_to_try(clash: list[Array]) -> str:
    match clash:
        case []:
            return "If none do, look for the matrix of T."
        case [_]:
            return "For this map, try the vector 0."
        case [u, multiple]:
            kind = "a negative multiple of it" if multiple.sum() < 0 else "its double"
            return f"For this map, try {written(u)} and {kind}."
    return f"For this map, try {written(clash[0])}, {written(clash[1])} and their sum."


def _working(T: list[Entry], clash: list[Array]) -> Iterator[Step]:
    for entry in T:
        if entry.text != entry.tidied:
            yield Step(f"Multiply out first: {entry.text} = {entry.tidied}.")
    if not clash:
        yield Step(
            "Each entry is a sum of numbers times the variables, with nothing else. That is what "
            "a matrix does, so T is linear."
        )
        A = np.array([entry.row for entry in T])
        units = list(np.eye(A.shape[1], dtype=int))
        yield Step(f"Its matrix has these columns: {_values(T, units)}.", shown("", A, None))
        return
    [spoilt] = (entry for entry in T if entry.spoiler)
    yield Step(f"The entry {spoilt.tidied} has {spoilt.spoiler}. So look for values that clash.")
    yield Step(f"By the formula, {_values(T, clash)}.")
    *others, last = clash
    if not others:
        yield Step("A linear map sends 0 to 0, so T is not linear.")
        return
    scalar = last.sum() if len(others) == 1 else 1
    rule = " + ".join(f"T{written(u)}" for u in others)
    times = {1: "", -1: "−"}.get(scalar, str(scalar))
    expected = written(scalar * sum(image(T, u) for u in others))
    yield Step(
        f"A linear map would have T{written(last)} = {times}{rule} = {expected}. T does not."
    )
