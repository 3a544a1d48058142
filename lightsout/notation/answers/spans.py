"""Reading a set of vectors: a list of them, a span, or a parametric form."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from ...algebra.surds import is_real
from .. import Array
from ..exact import in_field, written
from ..typesetting import Parametric, Several
from ..words import runs_together
from .context import PARAMETERS
from .entries import assembled
from .evaluation import as_rows
from .formulas import coefficients, letters_in
from .labels import ARTICLES, Labelled, is_bare_list, labelled, spelt
from .nodes import quoted
from .numbers import (
    TRANSPOSED_VECTOR,
    as_vector,
    evaluator_for,
    from_python,
    in_rows_of,
    read_matrix,
)
from .parsing import parse

MOST_VECTORS = 20
OF_COLUMNS = {"q", "p", "u"}  # names for a matrix of unit vectors
ONE_SOLUTION, MANY_SOLUTIONS = "(unique|only)solution", "infinitelymany(solutions)?"
PATH = r"[prvx][a-z](,[a-z])*"  # r(t), or x(s, t)


def read_parametric(
    source: Any, length: int, modulus: int | None = None, called: str = "", unknowns: str = ""
) -> Parametric:
    """A point, and the direction that each parameter multiplies. Any letter is a parameter.

    >>> point, directions = read_parametric("2 - t/2, t", 2)
    >>> print(*point, "and", *directions["t"])
    2 0 and -1/2 1
    """
    evaluator = evaluator_for(modulus, length, has_letters=True, has_i=False)
    if not isinstance(source, str):
        value = from_python(source, evaluator, modulus)
        return _taken_apart(source, as_vector(source, value, length), modulus)
    statements = parse(source, modulus, PARAMETERS)
    labels = "|".join([TRANSPOSED_VECTOR, PATH, ONE_SOLUTION, MANY_SOLUTIONS, called])
    if re.fullmatch(f"{ARTICLES}({ONE_SOLUTION}|{MANY_SOLUTIONS})", spelt(statements[-1])):
        raise ValueError(
            f"{statements[-1].quoted} only counts them: put the solutions after it and a colon, "
            "with a letter for each free variable."
        )
    equations = labelled(statements, evaluator, modulus, labels)
    value = assembled(equations, statements, modulus, unknowns)
    answer = _taken_apart(source, as_vector(source, value, length), modulus)
    for label in (label for each in equations for label in each.labels):
        if re.search(ONE_SOLUTION if answer.directions else MANY_SOLUTIONS, spelt(label)):
            has = "has a parameter" if answer.directions else "has no parameter"
            raise ValueError(f"You write {label.quoted}, but what follows {has}: mend one of them.")
    return answer


def _taken_apart(source: Any, vector: Array, modulus: int | None) -> Parametric:
    entries = [coefficients(entry) for entry in vector]
    for term in (term for entry in entries for term in entry if len(term) > 1):
        where = quoted(source.strip()) if isinstance(source, str) else "That"
        raise ValueError(
            f"{where} multiplies {term[0]} by {term[1]}: let each parameter multiply only numbers."
        )
    if len(letters := letters_in(vector)) > MOST_VECTORS:
        raise ValueError(f"That is too many parameters: keep to {MOST_VECTORS}.")

    def part(*term: str) -> Array:
        numbers = np.array([entry.get(term, Fraction(0)) for entry in entries], object)
        return np.asarray(in_field(numbers, modulus))

    return Parametric(part(), {letter: part(letter) for letter in letters})


def read_vectors(
    source: Any,
    length: int,
    modulus: int | None = None,
    called: str = "",
    *,
    eigenvalue: Any = None,
    given: Array | None = None,
    nouns: Sequence[str] = (),
    are_units: bool = False,
) -> Several:
    """A list of vectors. A span, or all the multiples t(1, 2), stands for the vectors in it.

    Their `eigenvalue` may be said again. The `given` vectors may be named by number, after one of
    the `nouns`: "v1, v3", or "rows 1, 3". If they `are_units`, each may have a root of its own,
    and a tall Q stands for its columns.

    >>> len(read_vectors("{(1, 0, 1)^T, [0; 1; 1]}", 3)), len(read_vectors("t(1, 0, 1), t ≠ 0", 3))
    (2, 1)
    """
    rows: Any = [] if given is None else read_matrix(given)
    known = {f"{noun}{number}": row for number, row in enumerate(rows, 1) for noun in nouns}
    has_i = eigenvalue is not None and not is_real(eigenvalue)
    options = {"has_letters": True, "has_i": has_i, "known": known, "keeps_columns": False}
    evaluator = evaluator_for(modulus, length, has_lengths=are_units, **options)
    if not isinstance(source, str):
        values = [from_python(source, evaluator, modulus)]
    else:
        statements = parse(source, modulus, (*PARAMETERS, "NONZERO"))
        labels = "|".join([TRANSPOSED_VECTOR, called, *(f"(pivot)?{noun}s" for noun in nouns)])
        equations = labelled(statements, evaluator, modulus, labels)
        equations = [each for each in equations if not _restates(each, eigenvalue, modulus)]
        values = [_columns(e, length) if are_units else _numbered(e, known) for e in equations]
        if not values or not all(map(np.ndim, values)):
            values = [assembled(equations, statements, modulus)]
    vectors: list[Array] = []
    for row in (row for value in values for row in _rows(value, length, modulus)):
        point, directions = _taken_apart(source, row, modulus)
        if directions and point.any():
            raise ValueError(
                f"A part of that has no {next(iter(directions))} in it: list the vectors "
                "themselves, with no letters."
            )
        vectors += directions.values() or [point]
    if len(vectors) > MOST_VECTORS:
        raise ValueError(f"That is too many vectors: keep to {MOST_VECTORS}.")
    return Several(vectors)


def _restates(equation: Labelled, eigenvalue: Any, modulus: int | None) -> bool:
    labels, value, statement = equation
    is_lambda = [spelt(label)[0] for label in labels] == ["λ"]
    if eigenvalue is None or not is_lambda or np.ndim(value) or letters_in(value):
        return False
    if in_field(value, modulus) != eigenvalue:
        raise ValueError(f"You write {statement.quoted}, but λ is {written(eigenvalue)} here.")
    return True


def _numbered(equation: Labelled, known: Mapping[str, Array]) -> Any:
    """The vectors that "rows 1, 3" names. A vector typed out in full has a 0, or repeats a 1."""
    labels, value, statement = equation
    noun = re.sub("^(the)?(pivot)?|s$", "", spelt(labels[-1])) if labels else ""
    names = [f"{noun}{entry}" for entry in np.ravel(value)]
    is_listed = len(noun) > 1 and is_bare_list(statement) and np.ndim(value) < 2
    if is_listed and set(names) <= known.keys() and len(set(names)) == len(names):
        return np.array([known[name] for name in names])
    return value


def _columns(equation: Labelled, length: int) -> Any:
    labels, value, _ = equation
    is_tall = np.ndim(value) == 2 and value.shape[1] < len(value) == length
    return value.T if is_tall and OF_COLUMNS & set(map(spelt, labels)) else value


def _rows(value: Any, length: int, modulus: int | None) -> Array:
    rows = in_rows_of(length, as_rows(value)) if modulus or length == 1 else as_rows(value)
    if rows.shape[1] != length and rows.tolist() == [[0]]:
        raise ValueError(
            "Is 0 your basis, or the whole subspace? If the subspace holds only 0, a basis has no "
            "vectors: say “none”."
        )
    if rows.shape[1] != length:
        apart = "with / between them" if runs_together(modulus) else "in its own brackets"
        advice = f"Check which vectors are asked for, and give each in full, {apart}."
        if len(rows) == length:
            advice = "If they are the columns of that matrix, put ^T after it."
        raise ValueError(
            f"A vector here has {length} entries, and yours have {rows.shape[1]}. {advice}"
        )
    return rows
