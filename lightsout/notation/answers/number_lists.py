"""Reading numbers whose order means nothing, and which may repeat, as eigenvalues do."""

from fractions import Fraction
from typing import Any

import numpy as np

from ..exact import in_field
from ..typesetting import Several
from ..words import plural
from .evaluation import Evaluator
from .labels import Labelled, labelled, spelt
from .nodes import Node
from .numbers import as_vector, from_python, misfit, only_value
from .parsing import parse

EIGENVALUES = r"eig(en)?(val(ue)?)?s?[a-z]?|roots|spectrum|σ[a-z]|λs|λ\d(,\d)+"  # noqa: RUF001


def read_numbers(
    source: Any, count: int, modulus: int | None, called: str = "", may_be_near: bool = False
) -> Several:
    """Up to `count` of them.

    >>> len(read_numbers("λ = 5 or λ = 1 ± √2", 3, None)), len(read_numbers("2 (twice)", 2, None))
    (3, 2)
    """
    if isinstance(source, str):
        allowed = ["OR", "PLUS_MINUS", "REPEATED", *(["NEARLY"] if may_be_near else [])]
        statements = parse(source, modulus, allowed, has_rows=False)
        found = _listed(statements, modulus, called)
        has_multiplicities = any(n.kind == "REPEATED" for each in statements for n in each.walk())
        if has_multiplicities and not modulus and len(found) < count:
            raise ValueError(f"Your multiplicities add up to {len(found)}: they must make {count}.")
    else:
        found = list(as_vector(source, from_python(source, Evaluator(), modulus), None))
    if len(found) > count:
        wanted = f"Give no more than {plural(count, 'number')}"
        raise misfit(source, np.array(found, object), wanted)
    return largest_first([in_field(number, modulus) for number in found])


def largest_first(numbers: list[Any]) -> Several:
    return Several(sorted(numbers, key=lambda x: (-complex(x).real, -complex(x).imag)))


def _listed(statements: list[Node], modulus: int | None, called: str) -> list[Any]:
    """Everything is evaluated twice, with ± as + and as −."""
    plus = labelled(statements, Evaluator(plus_minus=1), modulus, called)
    minus = labelled(statements, Evaluator(plus_minus=-1), modulus, called)
    if len(plus) == 1:
        _refuse_a_difference(plus[0])
    found: list[Any] = []
    by_name: dict[str, list[Labelled]] = {}
    for equation, with_minus in zip(plus, minus, strict=True):
        numbers = as_vector(equation.statement.typed, equation.value, None)
        names = [name for name in map(spelt, equation.labels) if name[-1].isdigit()]
        found += [*numbers] * max(1, len(names))  # λ1 = λ2 = 3 gives it twice
        found += [y for x, y in zip(numbers, np.ravel(with_minus.value), strict=True) if x != y]
        for name in names:
            by_name.setdefault(name, []).append(equation)
    for same_name in by_name.values():
        only_value(same_name, modulus)  # which refuses two values for λ1
    return found


def _refuse_a_difference(equation: Labelled) -> None:
    """A phone can turn "5 -1" into "5 - 1"."""
    after_first = [term.kind for term in equation.statement.children[-1].children[1:]]
    if isinstance(equation.value, Fraction) and after_first == ["MINUS", "NUMBER"]:
        where = equation.statement.quoted
        raise ValueError(f"Is {where} one number or two? Put a comma between two.")
