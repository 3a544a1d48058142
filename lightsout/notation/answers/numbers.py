"""Reading a number, a vector or a matrix, from text or from Python's own values.

With a modulus the result is whole remainders, / parts rows, and 101 is the vector (1, 0, 1).
"""

import re
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from ...algebra.surds import is_real
from .. import Array
from ..exact import exact, in_field, written
from ..words import plural, runs_together
from .entries import assembled
from .evaluation import LISTS, Evaluator, size_of, stacked
from .gaps import doubt
from .labels import Labelled, agreed, in_order, labelled, names_in, spelt
from .nodes import Node, quoted
from .parsing import parse

TRANSPOSED_VECTOR = r"[a-z]\d*(\^t|')"


def read_number(
    source: Any, modulus: int | None = None, called: str = "", allowed: Collection[str] = ()
) -> Any:
    """
    >>> read_number("−3/7") == read_number(-3 / 7), read_number("x = 2^3 - 1/2")
    (True, Fraction(15, 2))
    """
    if not isinstance(source, str):
        value = from_python(source, Evaluator(), modulus)
    else:
        statements = parse(source, modulus, allowed, has_rows=False)
        value = only_value(labelled(statements, Evaluator(), modulus, called), modulus)
    if np.size(value) != 1:
        raise misfit(source, value, "Give one number")
    return in_field(np.ravel(value)[0], modulus)


def read_vector(
    source: Any,
    length: int | None = None,
    modulus: int | None = None,
    called: str = "",
    unknowns: str = "",
    allowed: Collection[str] = (),
    known: Mapping[str, Array] | None = None,
) -> Array:
    """One row, or one column. `unknowns` has a letter for each entry, if the question names them.
    It may be given as a combination of the `known` vectors.

    >>> read_vector("m = 1, c = 2", unknowns="cm").tolist()
    [Fraction(2, 1), Fraction(1, 1)]
    """
    evaluator = evaluator_for(modulus, length, known=known or {})
    if isinstance(source, str):
        statements = parse(source, modulus, allowed)
        equations = labelled(statements, evaluator, modulus, f"{TRANSPOSED_VECTOR}|{called}")
        value = assembled(equations, statements, modulus, unknowns)
    else:
        value = from_python(source, evaluator, modulus)
    if np.size(value) < len(unknowns):
        raise ValueError(f"Give a value for each of {', '.join(unknowns)}.")
    return np.asarray(in_field(as_vector(source, value, length), modulus))


def read_vector_or_zero(source: Any, length: int, **options: Any) -> Array:
    """A bare 0 is the zero vector."""
    vector = read_vector(source, **options)
    return (
        np.repeat(vector, length) if vector.tolist() == [0] else as_vector(source, vector, length)
    )


def as_vector(source: Any, value: Any, length: int | None) -> Array:
    if np.squeeze(value).ndim > 1 or length not in (None, np.size(value)):
        wanted = f"Give one vector of {plural(length, 'number')}" if length else "Give one vector"
        raise misfit(source, value, wanted, length or 0)
    return np.ravel(np.asarray(value, object))


def read_matrix(
    source: Any, shape: tuple[int, ...] | None = None, modulus: int | None = None, called: str = ""
) -> Array:
    """A flat list is one row.

    >>> read_matrix("1/2 [2 4; 6 8]^T").astype(int).tolist(), read_matrix([1, "2/3"]).shape
    ([[1, 3], [2, 4]], (1, 2))
    """
    matrix = unreduced_matrix(source, shape[1] if shape else None, modulus, called, bool(shape))
    if shape and matrix.shape != shape:
        if 1 in shape:
            matrix = as_vector(source, matrix, max(shape)).reshape(shape)
        elif matrix.T.shape == shape:
            raise ValueError(
                f"Give {shape[0]} rows of {shape[1]} numbers. Yours has {shape[1]} rows of "
                f"{shape[0]}: have you swapped rows and columns?"
            )
        else:
            raise misfit(source, matrix, give_rows(shape, modulus), shape[0] * shape[1])
    return np.asarray(in_field(matrix, modulus))


def unreduced_matrix(
    source: Any, width: int | None, modulus: int | None, called: str, needs_order: bool = False
) -> Array:
    """Named vectors are its rows, unless it `needs_order`: to be told which they are."""
    evaluator = evaluator_for(modulus, width)
    if not isinstance(source, str):
        return np.atleast_2d(np.asarray(from_python(source, evaluator, modulus), object))
    statements = parse(source, modulus)
    if width is None and any(n.kind in ("row", "line") for s in statements for n in s.walk()):
        evaluator.joins_digits = False  # so that a matrix may be given with entries such as 10
    if width and _has_identity(statements):
        evaluator.known = dict.fromkeys(["i", f"i{width}"], np.eye(width, dtype=int) * exact(1))
    equations = labelled(statements, evaluator, modulus, f"rows|columns|{called}")
    if len(equations) > 1 and not any(np.ndim(each.value) for each in equations):
        return np.atleast_2d(assembled(equations, statements, modulus))
    if len(equations) > 1 and all(np.squeeze(each.value).ndim == 1 for each in equations):
        matrix = stacked([each.value for each in _rows_in_order(equations)], keeps_columns=True)
    else:
        matrix = np.atleast_2d(np.asarray(only_value(equations, modulus), object))
    matrix = in_rows_of(width, matrix) if modulus else matrix
    return matrix.T if _are_named_as_columns(equations, needs_order) else matrix


def _has_identity(statements: list[Node]) -> bool:
    """Whether every i is a capital that is no entry of a row, where it would be imaginary."""
    nodes = [node for statement in statements for node in statement.walk()]
    entries = (entry for node in nodes if node.kind in LISTS for entry in node.walk())
    return not any(node.text == "i" for node in nodes) and all(e.name != "i" for e in entries)


def _are_named_as_columns(equations: list[Labelled], needs_order: bool) -> bool:
    """Whether vectors that are typed as rows are said to be columns."""
    nodes = (node for each in equations for node in each.statement.walk())
    has_columns = any(np.ndim(each.value) == 2 for each in equations[1:])
    if has_columns or any(node.kind == "transposed" for node in nodes):
        return False
    labels = [spelt(label).removeprefix("the") for each in equations for label in each.labels]
    if "columns" in labels or "rows" in labels or len(equations) == 1:
        return "columns" in labels
    are_columns, are_rows = (
        all(re.fullmatch(rf"({nouns})\d+", label) for label in labels)
        for nouns in ("c|col|column", "r|row")
    )
    if needs_order and not (are_rows or are_columns):
        raise ValueError(
            f"Is {equations[0].statement.quoted} a row or a column? Call them row 1, row 2, … or "
            "column 1, column 2, …"
        )
    return are_columns and not are_rows


def in_rows_of(width: int | None, rows: Array) -> Array:
    """Remainders are often typed as one long list, with nothing to part its rows."""
    return rows.reshape(-1, width) if width and len(rows) == 1 and not rows.size % width else rows


def _rows_in_order(equations: list[Labelled]) -> list[Labelled]:
    names = ["".join(names_in(each.labels[-1])) if each.labels else "" for each in equations]
    if order := in_order(names):
        return [equations[names.index(name)] for name in order]
    if names == sorted(names) and len(set(names)) in (1, len(names)):
        return equations
    raise ValueError("Which row is which? Leave out the names, and give the rows in order.")


def only_value(equations: list[Labelled], modulus: int | None) -> Any:
    if not equations:
        raise ValueError("There are no numbers here: give at least one.")
    nodes: list[Node] = [each.statement for each in equations]
    return agreed([each.value for each in equations], nodes, modulus)


def evaluator_for(modulus: int | None, length: int | None, **options: Any) -> Evaluator:
    joins_digits = runs_together(modulus) and length != 1
    return Evaluator(joins_digits=joins_digits, length=length, **options)


def from_python(source: Any, evaluator: Evaluator, modulus: int | None, depth: int = 0) -> Any:
    """Lists, arrays and SymPy's values. Any text inside them is parsed."""
    if hasattr(source, "__array__"):
        source = np.asarray(source).tolist()
    if hasattr(source, "free_symbols"):
        source = str(source)
    if isinstance(source, str):
        return only_value(labelled(parse(source, modulus), evaluator, modulus, ""), modulus)
    if not isinstance(source, list | tuple | set | frozenset) or depth > 2:
        return exact(source)
    items = [from_python(item, evaluator, modulus, depth + 1) for item in source]
    if not items:
        raise ValueError("There are no numbers here: give at least one.")
    if not any(isinstance(item, np.ndarray) for item in items):
        return np.array(items, object)
    return stacked(items, evaluator.keeps_columns)


def real(numbers: Array) -> Array:
    for number in numbers.flat:
        if not is_real(number):
            raise ValueError(f"{written(number)} is not real: give only real numbers here.")
    return numbers


def give_rows(shape: tuple[int, ...], modulus: int | None) -> str:
    between = "; or / between them" if modulus else "; between the rows (here / makes a fraction)"
    return f"Give {shape[0]} rows of {shape[1]} numbers, with {between}"


def misfit(source: Any, value: Any, wanted: str, size: int = 1) -> ValueError:
    """Too many entries may come from a decimal comma or a mixed number."""
    if not isinstance(source, str):
        return ValueError(f"{wanted}. That is {size_of(value)}.")
    advice = doubt(source) if np.size(value) > size else ""
    return ValueError(f"{wanted}. {quoted(source.strip())} is {size_of(value)}. {advice}".strip())
