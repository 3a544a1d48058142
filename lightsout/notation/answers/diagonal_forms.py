"""Reading P and D, or the evidence that there are none: an eigenvalue and its eigenvectors."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from .. import Array
from ..typesetting import Several, Verdict
from .labels import spelt
from .named import Named
from .nodes import Node
from .numbers import read_matrix, read_number, read_vector
from .parsing import parse
from .verdicts import YES_OR_NO, has_verdict, read_verdict

NAMES = {**dict.fromkeys("psvxqc", "P"), "d": "D", "λ": "D"}  # as the textbooks call them
DIAGONALISABLE = r"(?i)(\bnot +|\bnon-? *|(?<=is)n['’]t +)?diagonali[sz]able"
NONE_REAL = "no real eigenvalues"
SAYS_NONE_REAL = (
    r"(?i)(\b(A|it) +has +|\bthere +are +)?\bno +real +(eigenvalues?|roots?)"
    r"|((the|its) +)?(eigenvalues +are +(complex|not +real)|complex +eigenvalues)"
    r"|\bno +eigenvalue +is +real"
)
EIGENVALUE = re.compile(
    r"(?is)\s*(?:for +)?(?:the +)?(?:eigenvalue *)?(?:(?:λ|\\?lambda)\s*)?(?:=|is)?\s*"
    r"(?P<value>[-−–]? ?\d[\d/.]*)(?:\s*[,;:\n]|\s+(?=[a-z(\[{]))\s*"
    r"(?:(?:with|has|and|only|just|the|an?)\s+)*(?P<vectors>.*)"
)
EVIDENCE = (
    "After no, give an eigenvalue and a basis of its eigenspace, as “λ = …, basis …”, or say "
    f"“{NONE_REAL}”. A reason in other words cannot be checked."
)


class Shortage(NamedTuple):
    """An eigenvalue, and a basis of its eigenspace that is said to be too small."""

    value: Any
    basis: Several

    def parts(self) -> list[Any]:
        return ["λ = ", self.value, ", basis ", self.basis]


def read_diagonal_form(
    source: Any, size: int, read_basis: Callable[[str], Any], needs_D: bool = True
) -> Verdict:
    """A yes, which may go unsaid, has `Named` matrices. A no has a `Shortage`, or no evidence.

    >>> print(read_diagonal_form("D = diag(2, 0), P = 1 1; 1 -1", 2, str).evidence)
    P = 1 1; 1 −1, D = 2 0; 0 0
    """
    claim, evidence = _verdict(source) if isinstance(source, str) else (None, source)
    if claim is False:
        return _refusal(evidence, read_basis, bool(re.search(SAYS_NONE_REAL, source)))
    if claim and not evidence:
        raise ValueError("A yes needs its evidence: put “P = …, D = …” after a colon.")
    found = _matrices(evidence, size)
    for name in "PD" if needs_D else "P":
        if name not in found:
            raise ValueError(f"{name} is missing: answer with “P = …, D = …”.")
    return Verdict(True, "yes", Named({name: found[name] for name in "PD" if name in found}))


def _verdict(text: str) -> tuple[bool | None, str]:
    """The grammar knows these verdicts only as yes and no."""
    text = re.sub(DIAGONALISABLE, lambda words: " no " if words[1] else " yes ", text)
    text = re.sub(SAYS_NONE_REAL, " no ", text)
    return read_verdict(text, YES_OR_NO, None) if has_verdict(text) else (None, text)


def _refusal(evidence: str, read_basis: Callable[[str], Any], says_none_real: bool) -> Verdict:
    if says_none_real and not evidence:
        return Verdict(False, f"no: {NONE_REAL}")
    found = EIGENVALUE.fullmatch(evidence)
    is_in_words = says_none_real or re.search("(?i)multipl|dimension", evidence)
    if is_in_words or not found or not found["vectors"]:
        raise ValueError(EVIDENCE)
    return Verdict(False, "no", Shortage(read_number(found["value"]), read_basis(found["vectors"])))


def _matrices(source: Any, size: int) -> dict[str, Array]:
    """A matrix with no name is P."""
    shape = size, size
    if isinstance(source, Mapping):
        return {str(name): read_matrix(value, shape) for name, value in source.items()}
    statements = parse(source) if isinstance(source, str) else []
    if not any(_name(each) == "D" for each in statements):
        return {"P": read_matrix(source, shape)}
    found = {}
    for statement in statements:
        if (name := _name(statement)) is None:
            raise ValueError(
                f"Cannot tell what {statement.quoted} gives: write “P = …, D = …”, and no more."
            )
        if name in found:
            raise ValueError(f"{name} is given twice: give it once.")
        typed = statement.whole[statement.children[1].start : statement.end]
        if name == "D" and (diagonal := re.fullmatch(r"(?is)(?:np\.|\\)?diag(.*)", typed)):
            found[name] = np.diag(read_vector(diagonal[1], size))
        else:
            found[name] = read_matrix(typed, shape)
    return found


def _name(statement: Node) -> str | None:
    is_named = statement.kind == "equation" and len(statement.children) > 1
    return NAMES.get(spelt(statement.children[0])) if is_named else None
