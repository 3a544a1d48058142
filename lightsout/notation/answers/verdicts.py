"""Reading a verdict, such as yes, "singular" or "8 solutions", and finding its evidence."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from .context import UNUSUAL
from .evaluation import Evaluator
from .labels import is_called, spelt
from .nodes import Node, spelling
from .parsing import parse, tokens_of

YES_OR_NO = {
    **dict.fromkeys(["yes", "true", "itis", "itcan", "theyare"], True),
    **dict.fromkeys(["no", "false", "itisnot", "itisn't", "itcannot", "itcan't"], False),
    **dict.fromkeys(["theyarenot", "theyaren't"], False),
}
SOLVABLE = {
    **dict.fromkeys(["solvable", "possible", "consistent", "canbesolved"], True),
    **dict.fromkeys(["unsolvable", "insolvable", "impossible", "inconsistent"], False),
    **dict.fromkeys(["cannotbesolved", "can'tbesolved", "nosolution", "norealsolution"], False),
}
BOTH_EVEN = {
    **dict.fromkeys(["botheven", "bothareeven"], True),
    **dict.fromkeys(["oneodd", "oneisodd", "bothodd", "bothareodd"], False),
}
INDEPENDENT = {"independent": True, "dependent": False}
SPANS = ["it", "w", "span", "spanb", "spanofb", "theirspan", "subspace", "plane"]
IN_THE_SPAN = {
    **{f"in{span}": True for span in SPANS},
    **{f"outside{span}": False for span in ("", *SPANS)},
}
A_BASIS = {"abasis": True, "dependent": False}
A_SUBSPACE = {"asubspace": True}
LINEAR = {"linear": True}
ONE_TO_ONE = dict.fromkeys(["one-to-one", "onetoone", "injective"], True)
ONTO = {"onto": True, "surjective": True}
INVERTIBLE = {"invertible": True, "singular": False, "noinverse": False}
AN_EIGENVALUE = {"aneigenvalue": True, "aneigenvalueofa": True}
NO_REAL_EIGENVALUE = {
    **dict.fromkeys(["norealeigenvalue", "norealeigenvalues", "noeigenvalueisreal"], False),
    **dict.fromkeys(["norealroot", "norealroots", "complexeigenvalues"], False),
    **{f"eigenvaluesare{what}": False for what in ("complex", "notreal", "nonreal", "non-real")},
}
DIAGONALISABLE = {"diagonalisable": True, "diagonalizable": True, "defective": False}
NO_LIMIT = dict.fromkeys(["nolimit", "diverges", "doesnotconverge", "doesn'tconverge"], False)
NOTHING = {
    **dict.fromkeys(["none", "dne", "undefined", "doesnotexist", "doesn'texist"], False),
    # The spelling of {} is "".
    **dict.fromkeys(["empty", "emptyset", "varnothing", "∅", "ø", "[]", ""], False),
}


def _pivots_in_every(line: str) -> dict[str, bool]:
    """Ways to say that each row, or each column, has a pivot or that one has none."""
    yes = [f"pivotinevery{line}", f"every{line}hasapivot"]
    no = [f"{line}hasnopivot", f"nopivotin{line}"]
    zeros = ["rowofzeros", "rowofzeroes", "rowofzero", "zerorow"] if line == "row" else []
    return dict.fromkeys(yes, True) | dict.fromkeys([*no, *zeros], False)


ROW_PIVOTS, COLUMN_PIVOTS = _pivots_in_every("row"), _pivots_in_every("column")
ALL_PIVOTS = _pivots_in_every("rowandcolumn") | {
    words: False for words, has in (ROW_PIVOTS | COLUMN_PIVOTS).items() if not has
}
INITIAL = r"(?s)\s*([TF])(?:\s*[,:;.]|\s+[-–—]\s|\s+(?![\s=])|$)\s*(.*)"
SUBJECT = "the|they|there|these|board|system|set|map|columns|[a-z]"
# The evidence is read again by its own reader, which refuses what it has no use for.
OF_EVIDENCE = UNUSUAL.keys() - {"HEDGE", "COMPARISON", "NEARLY", "OR", "_SOLUTIONS"}


def read_verdict(
    source: Any, meanings: Mapping[str, bool], modulus: int | None, called: str = ""
) -> tuple[bool | None, Any]:
    """The verdict, or None if there is none, and the rest of the answer.

    >>> read_verdict("No, they are dependent: v1 + v2", YES_OR_NO | INDEPENDENT, 2)
    (False, 'v1 + v2')
    """
    words, evidence = _apart(source)
    # Where a verdict can be about a map, T is its name.
    found = re.fullmatch(INITIAL, words) if meanings == YES_OR_NO else None
    if found and not has_verdict(words) and not (found[2] and evidence is not None):
        return found[1] == "T", found[2] if evidence is None else evidence
    statements = parse(words, modulus, OF_EVIDENCE)
    verdicts = [each for each in statements if each.kind == "verdict"]
    claim = _agreed([_meaning(each, meanings) for each in verdicts], verdicts)
    return claim, _evidence(statements, called) if evidence is None else evidence


def has_verdict(source: Any) -> bool:
    return isinstance(source, str) and any(t.kind == "VERDICT" for t in tokens_of(source))


def says(source: str, meanings: Mapping[str, bool]) -> bool:
    """Whether one of its verdicts is among these."""
    return any(t.kind == "VERDICT" and _words(t) in meanings for t in tokens_of(source))


def says_no_such(source: Any, called: str) -> bool:
    """Whether it is all one phrase, such as "there is no such matrix X" or "no X exists"."""
    thing = f"((matrix|vector)[a-z]?|x|{called})"
    pattern = f"(thereis|thereare|thereexists)?no(such{thing}(exists?)?|{thing}(exists?|works))"
    is_short = isinstance(source, str) and len(source) < 80
    return is_short and bool(re.fullmatch(pattern, spelling(source)))


def has_prose(source: Any) -> bool:
    """Whether it has a phrase that the grammar does not know: "too few", "3 times", "can't"."""
    kinds = " ".join(token.kind for token in tokens_of(source)) if isinstance(source, str) else ""
    return bool(re.search("(WORD|HEDGE|NUMBER) (WORD|HEDGE)|_EQUALS HEDGE|WORD QUOTE NAME", kinds))


def has_count(source: Any) -> bool:
    return isinstance(source, str) and any(t.kind == "_SOLUTIONS" for t in tokens_of(source))


def read_count(source: Any, modulus: int | None) -> tuple[int | None, Any]:
    """A number of solutions, or None if there is none, and the rest of the answer.

    >>> read_count("2^3 solutions, e.g. 0101", 2), read_count("none: rows 1, 3", 2)
    ((8, '0101'), (0, 'rows 1, 3'))
    """
    words, evidence = _apart(source)
    statements = parse(words, modulus, {"_SOLUTIONS", *OF_EVIDENCE})
    claims, meanings = [], SOLVABLE | NOTHING | {"no": False}
    for each in statements:
        if each.kind == "count":
            count = Evaluator(has_i=False).value(each.children[0])
            if not isinstance(count, Fraction) or count.denominator > 1 or count < 0:
                raise ValueError(f"{each.quoted} is no count: give a whole number from 0.")
            claims.append((int(count), each))
        elif each.kind == "verdict":
            if _meaning(each, meanings):
                raise ValueError(f"{each.quoted} is no count: give the number of solutions.")
            claims.append((0, each))
    claim = _agreed([count for count, _ in claims], [node for _, node in claims])
    return claim, _evidence(statements, "") if evidence is None else evidence


def _apart(source: Any) -> tuple[str, Any]:
    """From Python, a verdict and its evidence may come as a pair."""
    if isinstance(source, str):
        return source, None
    if not isinstance(source, list | tuple) or len(source) < 2:
        raise TypeError("Give the verdict and its evidence as text, in quotes.")
    return str(source[0]), source[1] if len(source) == 2 else source[1:]


def _words(verdict: Node) -> str:
    words = re.sub(
        "linearly|matrix$|(?<=solution)s?(exists?)?$|(?<=inverse|nolimit)exists?$",
        "",
        spelt(verdict),
    )
    words = re.sub("^(the|its|both)(?=eigenvalues)|the(?=span|subspace|plane)", "", words)
    return re.sub(r"^(thereis)?a?(?=pivot|row|zero)|\d", "", words.replace("each", "every"))


def _meaning(verdict: Node, meanings: Mapping[str, bool]) -> bool:
    words = _words(verdict)
    if words in meanings:
        return meanings[words]
    if (opposite := re.sub("^(isn't|aren't|not|non-?)", "", words)) in meanings:
        return not meanings[opposite]
    raise ValueError(f"{verdict.quoted} is no answer to this question: use the form that it shows.")


def _agreed(claims: list[Any], nodes: list[Node]) -> Any:
    for claim, node in zip(claims, nodes, strict=True):
        if claim != claims[0]:
            raise ValueError(f"{nodes[0].quoted} and {node.quoted} disagree: give one answer.")
    return claims[0] if claims else None


def _evidence(statements: list[Node], called: str) -> str:
    """As it was typed, without the verdicts or their subjects: the "it" of "it is solvable"."""
    rest = []
    for each, following in zip(statements, [*statements[1:], None], strict=True):
        is_before_one = following is not None and following.kind in ("verdict", "count")
        is_subject = is_before_one and is_called(each, f"{SUBJECT}|{called}")
        if each.kind not in ("verdict", "count") and not is_subject:
            rest.append(each)
    return rest[0].whole[rest[0].start : rest[-1].end] if rest else ""
