"""Reading P and D, or the evidence that there are none: an eigenvalue and its eigenvectors."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from .. import Array
from ..typesetting import Several, Verdict
from .eigenpairs import values_and_vectors
from .evaluation import LISTS
from .labels import spelt
from .named import Named
from .nodes import Node
from .number_lists import EIGENVALUES
from .numbers import read_matrix, read_number
from .parsing import content, parse
from .unit_vectors import read_unit_vectors, with_roots
from .verdicts import (
    DIAGONALISABLE,
    NO_REAL_EIGENVALUE,
    YES_OR_NO,
    has_verdict,
    read_verdict,
    says,
)

BASIS, DIAGONAL = "[psvxqcu]", r"d|λ\d?"  # as the textbooks call them
CLAIM = r"a=(pdp\^-1|qdq\^t)|(p\^-1ap|q\^taq)=d|ap=pd"  # which is what the judge checks
NONE_REAL = "no real eigenvalues"
EVIDENCE = (
    "After no, give an eigenvalue and a basis of its eigenspace, as “λ = …, basis …”, or say "
    f"“{NONE_REAL}”. A reason in other words cannot be checked."
)
MULTIPLICITY = (
    r"(?is)(?P<value>[^()]*?\d),? (?:has|with) (?:algebraic )?multiplicity (?P<times>\d),? "
    r"(?:(?:but|and|while|yet) )?(?:(?:its|the) )?(?:eigenspace (?:is|=|has) )?(?:only |just )?"
    r"(?:spanned by )?(?P<basis>(?:span|basis|[(\[{]).*)"
)


class Shortage(NamedTuple):
    """An eigenvalue, and a basis of its eigenspace that is said to be too small."""

    value: Any
    basis: Several
    times: int | None = None  # its algebraic multiplicity, if that is given

    def parts(self) -> list[Any]:
        return ["λ = ", self.value, ", basis ", self.basis]


def read_diagonalisable(
    source: Any, size: int, read_basis: Callable[[str], Any], needs_D: bool = True
) -> Verdict:
    """A yes, which may go unsaid, has `Named` matrices. A no has a `Shortage`, or no evidence."""
    claim, evidence = None, source
    if isinstance(source, str) and re.search("(?i)multipl|dimension", source):
        return Verdict(False, "no", _counted_shortage(source, read_basis))
    if has_verdict(source):
        meanings = YES_OR_NO | DIAGONALISABLE | NO_REAL_EIGENVALUE
        claim, evidence = read_verdict(source, meanings, None)
    if claim is False and says(source, NO_REAL_EIGENVALUE):
        if evidence:
            raise ValueError(EVIDENCE)
        return Verdict(False, f"no: {NONE_REAL}")
    if claim is False:
        return Verdict(False, "no", _shortage(evidence, read_basis))
    if claim and not evidence:
        raise ValueError("A yes needs its evidence: put “P = …, D = …” after a colon.")
    matrices = read_diagonal_form(evidence, size, "P")
    if needs_D and "D" not in matrices:
        raise ValueError("D is missing: answer with “P = …, D = …”.")
    return Verdict(True, "yes", matrices)


def _counted_shortage(source: str, read_basis: Callable[[str], Any]) -> Shortage:
    """As in "no: λ = 3 has multiplicity 2, but its eigenspace is span{(1, 0)}"."""
    if found := re.fullmatch(MULTIPLICITY, source.strip()):
        claim, value = read_verdict(found["value"], YES_OR_NO | DIAGONALISABLE, None)
        if claim is False:
            number = read_number(value, called=EIGENVALUES)
            return Shortage(number, read_basis(found["basis"]), int(found["times"]))
    raise ValueError(f"Leave out multiplicities and dimensions. {EVIDENCE}")


def _shortage(evidence: str, read_basis: Callable[[str], Any]) -> Shortage:
    try:
        value, vectors = values_and_vectors(evidence)
        if value and vectors:
            return Shortage(read_number(value, called=EIGENVALUES), read_basis(vectors))
    except ValueError:
        if re.search(r"[(\[{]", evidence):
            raise
    raise ValueError(EVIDENCE)


def read_diagonal_form(source: Any, size: int, name: str) -> Named:
    """A matrix of eigenvectors, P or Q, and perhaps D. Only Q may be a bare list of its columns.

    >>> print(read_diagonal_form("D = diag(2, 0), P = 1 1; 1 -1", 2, "P"))
    P = 1 1; 1 −1, D = 2 0; 0 0
    >>> print(read_diagonal_form("(3, 4)/5, (-4, 3)/5", 2, "Q"))
    Q = 3/5 −4/5; 4/5 3/5
    """
    if isinstance(source, Mapping):
        source = str(Named({key: read_matrix(with_roots(each)) for key, each in source.items()}))
    if not isinstance(source, str):
        return Named({name: read_matrix(with_roots(source), (size, size))})
    statements = [each for each in parse(source) if not re.fullmatch(CLAIM, spelt(each))]
    diagonals = [each for each in statements if _is_named(each, DIAGONAL)]
    others = [each for each in statements if each not in diagonals]
    if not others:
        raise ValueError(f"{name} is missing: give it after “{name} =”, with no eigenvalues in it.")
    if name == "P" and diagonals and len(others) == 1 and _could_be_columns(others[0]):
        raise ValueError(
            f"In {others[0].quoted}, are those rows or columns? Put ; between rows, or ^T after "
            "each column."
        )
    matrices = Named({name: _eigenvectors(others, size, name)})
    return Named(matrices, D=_diagonal(diagonals, size)) if diagonals else matrices


def _is_named(statement: Node, pattern: str) -> bool:
    return len(statement.children) > 1 and bool(re.fullmatch(pattern, spelt(statement.children[0])))


def _typed(statements: list[Node]) -> str:
    """In the order of their numbers, if all have one: v₂ goes with λ₂, wherever it stands."""
    if all(_is_named(each, r"\D+\d") for each in statements):
        statements = sorted(statements, key=lambda each: spelt(each.children[0])[-1])
    return ", ".join(each.typed for each in statements)


def _diagonal(statements: list[Node], size: int) -> Array:
    """D in full, or only its diagonal."""
    D = read_matrix(_typed(statements))
    if D.size == size and 1 in D.shape:
        return np.diag(D.ravel())
    if D.shape != (size, size):
        raise ValueError(f"Give D as {size} rows of {size} numbers, or as diag(…) with {size}.")
    return D


def _eigenvectors(statements: list[Node], size: int, name: str) -> Array:
    first, *others = statements
    if others and any(_is_named(each, BASIS) for each in statements):
        extra = next((each for each in statements if not _is_named(each, BASIS)), others[0])
        raise ValueError(
            f"Cannot tell what {extra.quoted} gives: write “{name} = …, D = …”, and no more."
        )
    are_rows = any(_is_named(each, r"row.*|r\d") for each in statements)
    is_list = others or _is_named(first, ".*eigenvectors") or (name == "Q" and _is_a_list(first))
    if are_rows or not is_list:
        return read_matrix(_typed(statements), (size, size))
    called = "(orthonormal)?(basis|eigenvectors)|columns"
    if len(columns := read_unit_vectors(_typed(statements), size, called)) != size:
        raise ValueError(f"{name} has {size} columns, and you give {len(columns)}: give them all.")
    return np.array(columns).T


def _could_be_columns(statement: Node) -> bool:
    return _is_a_list(statement) and all(node.kind != "transposed" for node in statement.walk())


def _is_a_list(statement: Node) -> bool:
    """Of vectors, each with brackets of its own."""
    node, may_be_rows = statement.children[-1], _is_named(statement, BASIS)
    if node.kind == "bracket":
        node, may_be_rows = content(node) or node, may_be_rows or not node.typed.startswith("{")
    # Of what may be a matrix, only [(a, b), (c, d)] is taken for a list of columns.
    if may_be_rows and (node.kind == "listing" or re.search(r"[\[{]", node.typed)):
        return False
    return node.kind in LISTS and all(
        each.kind not in LISTS and any(inner.kind in LISTS for inner in each.walk())
        for each in node.children
    )
