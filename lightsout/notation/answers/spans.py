"""Reading a set of vectors: a list of them, a span, or a parametric form."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import numpy as np

from .. import Array
from ..exact import in_field
from ..typesetting import Parametric, Several
from .entries import assembled
from .evaluation import as_rows
from .formulas import coefficients, letters_in
from .labels import labelled, spelt
from .nodes import quoted
from .numbers import TRANSPOSED_VECTOR, as_vector, evaluator_for, from_python
from .parsing import PARAMETERS, parse

MOST_VECTORS = 20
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
    if isinstance(source, str):
        statements = parse(source, modulus, PARAMETERS)
        equations = labelled(statements, evaluator, modulus, f"{TRANSPOSED_VECTOR}|{PATH}|{called}")
        value = assembled(equations, statements, modulus, unknowns)
    else:
        value = from_python(source, evaluator, modulus)
    return _taken_apart(source, as_vector(source, value, length), modulus)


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
    has_i: bool = False,
    given: Array | None = None,
) -> Several:
    """A list of vectors. A span, or all the multiples t(1, 2), stands for the vectors in it.

    The `given` vectors may be named, as v1 or row 1.

    >>> len(read_vectors("{(1, 0, 1)^T, [0; 1; 1]}", 3)), len(read_vectors("t(1, 0, 1), t ≠ 0", 3))
    (2, 1)
    """
    known = _names_for(given)
    options = {"has_letters": not known, "has_i": has_i, "known": known, "keeps_columns": False}
    evaluator = evaluator_for(modulus, length, **options)
    if not isinstance(source, str):
        values = [from_python(source, evaluator, modulus)]
    else:
        statements = parse(source, modulus, (*PARAMETERS, "NONZERO"))
        equations = labelled(statements, evaluator, modulus, f"{TRANSPOSED_VECTOR}|{called}")
        values = [_numbered(each.value, each.labels, known, length) for each in equations]
        if not values or not all(map(np.ndim, values)):
            values = [assembled(equations, statements, modulus)]
    vectors: list[Array] = []
    for row in (row for value in values for row in _rows(source, value, length)):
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


def _names_for(given: Array | None) -> Mapping[str, Array]:
    rows = [] if given is None else np.vectorize(Fraction, [object])(given.tolist())
    stems = ("v", "vector", "r", "row")
    return {f"{stem}{number}": row for number, row in enumerate(rows, 1) for stem in stems}


def _numbered(value: Any, labels: list[Any], known: Mapping[str, Array], length: int) -> Any:
    """The vectors that "rows 1, 3" names."""
    names = [f"v{entry}" for entry in np.ravel(value)]
    is_listed = any(spelt(label) in ("rows", "vectors") for label in labels)
    if is_listed and len(names) != length and set(names) <= known.keys():
        return np.array([known[name] for name in names])
    return value


def _rows(source: Any, value: Any, length: int) -> Array:
    rows = np.reshape(value, (-1, 1)) if length == 1 == as_rows(value).shape[0] else as_rows(value)
    if rows.shape[1] != length and rows.tolist() == [[0]]:
        raise ValueError(
            "Is 0 your basis, or the whole subspace? If the subspace holds only 0, a basis has no "
            "vectors: say “none”."
        )
    if rows.shape[1] != length:
        advice = "Are they from the right subspace, each in its own brackets?"
        if len(rows) == length:
            advice = "If they are the columns of that matrix, put ^T after it."
        raise ValueError(
            f"A vector here has {length} entries, and yours have {rows.shape[1]}. {advice}"
        )
    return rows
