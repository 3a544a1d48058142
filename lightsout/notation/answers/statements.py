"""Where one statement ends and the next begins, which a comma alone does not say.

In "x = 1, 2" the comma parts entries, and in "x = 1, y = 2" it parts equations. A _NEXT is put
between statements, and a HEADING after a label that has no equals sign.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from .gaps import is_binary
from .nodes import CLAUSES, ENDS, OPERATORS, SEPARATORS, SIGNS, STARTS, VALUES, Node, joined


def with_count(nodes: list[Node]) -> list[Node]:
    """In "8: 010010" the first number counts solutions, though the word is not there."""
    if len(nodes) == 1 and nodes[0].children:
        nodes = list(nodes[0].children[1:-1])
    kinds = [node.kind for node in nodes]
    is_only_a_vector = {node.text for node in nodes} <= {"0", "1", ","}
    end = 3 if kinds[1:2] == ["_POWER"] else 1
    if kinds[:1] != ["NUMBER"] or "_SOLUTIONS" in kinds or is_only_a_vector:
        return nodes
    word = nodes[0]._replace(kind="_SOLUTIONS", start=nodes[:end][-1].end, end=nodes[:end][-1].end)
    return [*nodes[:end], word, *nodes[end:]]


def part_clauses(nodes: list[Node]) -> list[Node]:
    """A verdict, a count, a modulus or a remark on the parameters is a statement of its own."""
    result: list[Node] = []
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        is_after_clause = len(result) > 1 and result[-1].kind == "_NEXT" and not result[-1].text
        is_dash = node.kind == "MINUS" and following is not None and following.is_spaced
        if is_after_clause and (node.text == ":" or is_dash):
            continue
        if node.kind in CLAUSES:
            start = len(result) - _subject_length(result, node)
            subject = result[start:]
            if node.kind in ("FREE", "NONZERO") and subject and _ends_a_formula(result, start):
                result += [subject[0].mark("_NEXT"), *subject]  # "x = t ∈ R" says two things of t
            elif start and result[start - 1].kind == "_EQUALS":
                result[start - 1] = result[start - 1]._replace(kind="_NEXT")  # "A is singular"
            elif start and result[start - 1].kind != "FOR_ALL":
                result.insert(start, [*subject, node][0].mark("_NEXT"))
        result.append(node)
        if node.kind in CLAUSES - {"FOR_ALL"} and following is not None:
            result.append(following.mark("_NEXT"))
    return result


def _subject_length(before: list[Node], clause: Node) -> int:
    """How many of the tokens before a clause belong to it: "s, t" before "∈ R"."""
    if clause.kind == "_SOLUTIONS":
        return 3 if before[-2:-1] and before[-2].kind == "_POWER" else min(1, len(before))
    if clause.kind not in ("FREE", "NONZERO"):
        return 0
    length = 0
    names: set[str] = set()
    for count, node in enumerate(reversed(before), 1):
        if node.kind in ("_COMMA", "AND") and names:
            continue
        is_taken = names and _ends_a_formula(before, len(before) - count)
        if node.kind != "NAME" or node.name in names or is_taken:
            break
        length = count
        names.add(node.name)
    return length


def _ends_a_formula(nodes: list[Node], place: int) -> bool:
    if not place or (earlier := nodes[place - 1]).text == ":":
        return False
    is_a_factor = earlier.kind in VALUES and not nodes[place].is_spaced
    return earlier.kind in OPERATORS or earlier.kind == "NUMBER" or is_a_factor


def part_equations(nodes: list[Node]) -> list[Node]:
    """Each equation is a statement, which starts at the separator before its left side."""
    result: list[Node] = []
    start, has_equals = 0, False  # of the statement so far
    for node in nodes:
        if node.kind == "_NEXT":
            start, has_equals = len(result) + 1, False
        elif node.kind == "_EQUALS":
            place = _left_side(result[start:], has_equals)
            if place:
                result.insert(start + place, result[start + place].mark("_NEXT"))
                start += place + 1
            has_equals = True
        result.append(node)
    return result


def _left_side(statement: list[Node], has_equals: bool) -> int:
    """Where a new equation starts, among the tokens before an equals sign; 0 if none does."""
    kinds = [node.kind for node in statement]
    if not has_equals and set(kinds) <= {"NAME", "WORD", "_COMMA"}:
        return 0  # x, y = 1, 2
    # With only a space before it, as in "x = 1 y = 2", but not in "X = A⁻¹ B = …".
    is_next = has_equals and kinds[-1:] == ["NAME"] and statement[-1].is_spaced
    is_next = is_next and len(kinds) > 1 and kinds[-2] in ENDS - {"WORD"}
    for place in reversed(range(1, len(kinds))):
        if kinds[place - 1] not in (*SEPARATORS, "_EQUALS"):
            continue
        is_a_factor = any(_is_a_matrix(leaf) for n in statement[place:-1] for leaf in n.walk())
        may_start = kinds[place - 1] == "_EQUALS" or _is_a_matrix(statement[-1])
        if is_next and may_start and not is_a_factor:
            return len(kinds) - 1
        is_below_a_title = [k for k in kinds[:place] if k != "_LINE"][-1:] == ["_EQUALS"]
        return 0 if is_below_a_title else place
    return 0


def _is_a_matrix(node: Node) -> bool:
    """Whether it is a name such as A, which has no value. The identity has one."""
    return node.kind == "NAME" and len(node.text) == 1 and node.text.isupper() and node.text != "I"


def one_separator_each(nodes: list[Node]) -> list[Node]:
    """Of several together the strongest counts, and at either end none does."""
    runs = [list(run) for _, run in groupby(nodes, lambda node: node.kind in SEPARATORS)]
    result: list[Node] = []
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        if run[0].kind not in SEPARATORS:
            result += run
            continue
        for one, other in pairwise(run):
            if one.text == other.text == ",":
                raise ValueError(f"{joined('', run).quoted} has an entry missing: put it in.")
        is_inside_a_row = result and following and following[0].kind != "VECTOR"
        if not is_inside_a_row and any(node.kind == "BAR" for node in run):
            raise ValueError("A bar can mean several things here: use brackets, or work it out.")
        if not result or following is None:
            continue
        strongest = min(run, key=lambda node: SEPARATORS.index(node.kind))
        # A sum may go on in the next line.
        goes_on = following[0].kind == "PLUS" and is_binary(following, 0)
        if {node.text for node in run} == {"\n"} and (result[-1].kind in OPERATORS or goes_on):
            continue
        kind = {"AND": "_COMMA", "OR": "_COMMA", "BAR": "_GAP"}.get(strongest.kind, strongest.kind)
        result.append(strongest._replace(kind=kind))
    return result


def headed(nodes: list[Node]) -> Iterator[Node]:
    """A label may have no equals sign after it, as in "rows 1 + 3" or "q1 6, q2 7"."""
    sides = [list(run) for _, run in groupby(nodes, lambda node: node.kind in ("_NEXT", "_EQUALS"))]
    for place, side in enumerate(sides):
        kinds = " ".join(node.kind for node in side)
        is_before_equals = place + 1 < len(sides) and sides[place + 1][0].kind == "_EQUALS"
        is_label = is_before_equals or (place > 0 and sides[place - 1][0].text == "=")
        words = re.match("(WORD )+(?!WORD)", kinds)
        count = words[0].count(" ") if words else 0
        if count and side[count].kind in ({"NUMBER"} if is_label else {*STARTS, *SIGNS}):
            heading = [side[count].mark("HEADING")] if side[count].is_spaced else []
            yield from [*side[:count], *heading, *side[count:]]
        elif re.fullmatch("NAME NUMBER( (_COMMA|_LINE) NAME NUMBER)+", kinds):
            for name, number in zip(side[::3], side[1::3], strict=True):
                parting = [] if name is side[0] else [name.mark("_NEXT")]
                yield from [*parting, name, number.mark("HEADING"), number]
        else:
            yield from side
