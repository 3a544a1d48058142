"""Which spaces part the entries of a row, and what has two readings there."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .nodes import ENDS, SIGNS, STARTS, Node, joined


def with_gaps(row: list[Node], has_rows: bool) -> Iterator[Node]:
    """A _GAP stands for each space that parts two entries.

    Before a number, and between two names or two vectors, a space always does. Elsewhere it may be
    there for looks, as in "4 -3 t" or "1/2 [1 2]", so the rest of the row decides.
    """
    kinds = [node.kind for node in row]
    certain: set[int] = set()
    possible: set[int] = set()
    for place, (left, right) in enumerate(pairwise(row), 1):
        if left.kind not in ENDS or (left.kind == "BRACKET" and kinds[place - 2] == "_FRAC"):
            continue
        is_after_vector = left.kind in ("VECTOR", "_TRANSPOSE")
        if is_after_vector and right.kind == "VECTOR":
            certain.add(place)
        elif right.is_spaced and right.kind in STARTS:
            are_names = {left.kind, right.kind} <= {"NAME", "WORD"}
            (certain if right.kind == "NUMBER" or are_names else possible).add(place)
        elif right.is_spaced and right.kind in SIGNS and not is_binary(row, place):
            possible.add(place)
    may_part = has_rows or certain or any(kinds[place] in SIGNS for place in possible)
    gaps = certain | possible if may_part and _spaces_part(row, bool(certain)) else certain
    _refuse_doubts(row, gaps)
    for place, node in enumerate(row):
        yield from [node.mark("_GAP"), node] if place in gaps else [node]


def is_binary(nodes: list[Node], place: int) -> bool:
    """Whether a sign has a space after it, unlike that of the entry in "1 -2"."""
    return place + 1 < len(nodes) and nodes[place + 1].is_spaced


def _spaces_part(row: list[Node], has_gap: bool) -> bool:
    kinds = {node.kind for node in row}
    if kinds & {"VECTOR", "_SPAN"}:
        return False
    has_spaced_sum = any(n.kind in SIGNS and is_binary(row, at) for at, n in enumerate(row))
    if has_gap or not kinds & {"NAME", "_ROOT", "BRACKET", "PLUS_MINUS"}:
        return has_gap or not (has_spaced_sum and "_COMMA" in kinds)
    has_parameter = any(leaf.kind == "NAME" and leaf.name != "i" for leaf in joined("", row).walk())
    return not (has_parameter or has_spaced_sum or "_COMMA" in kinds)


def _refuse_doubts(row: list[Node], gaps: set[int]) -> None:
    """What has two readings, in a row whose entries are parted by spaces."""
    for place, node in enumerate(row if gaps else []):
        near = row[max(0, place - 1) : place + 2]
        if node.kind == "OVER" and node.is_spaced:
            raise ValueError(
                f"In {joined('', near).quoted}, is / a fraction or a new row? Write a fraction "
                "with no spaces inside, and put ; between rows."
            )
        if node.kind == "TIMES" and node.is_spaced and 0 < place < min(gaps):
            raise ValueError(
                f"Put brackets round all that {joined('', row[:place]).quoted} multiplies."
            )
        are_whole = len(near) == 3 and near[0].text.isdigit() and near[2].text.isdigit()
        is_tight = are_whole and not node.is_spaced and not near[2].is_spaced
        if node.text == "," and is_tight and {place - 1, place - 2, place + 2} & gaps:
            raise _in_doubt(joined("", near))
        if place in gaps and any(each.kind == "_COMMA" for each in row):
            mixed = row[place - 1 : place + (3 if node.text.isdigit() else 1)]
            if re.fullmatch(r"\d+ (\d+ / \d+|[¼-¾⅐-⅞])", " ".join(each.text for each in mixed)):
                raise _in_doubt(joined("", mixed))


def _in_doubt(node: Node) -> ValueError:
    return ValueError(doubt(node.typed) or f"{node.quoted} could be one number or two: mend it.")


def doubt(typed: str) -> str:
    """Advice on a decimal comma or a mixed number, if the text may have one."""
    if found := re.search(r"(?<![\d,/.])(?<!,[-−])\d+,\d+(?![\d,/]|\.\d)", typed):
        return f"If “{found[0]:.20}” is one number, write a decimal with a point, as in 0.5."
    if found := re.search(r"(?<![\d/.])\d+\s+(\d+/\d+|[¼-¾⅐-⅞])", typed):
        return f"If “{found[0]:.20}” is one number, write it as one fraction, as in 5/2."
    return ""
