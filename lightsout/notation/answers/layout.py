"""What a space, a comma or a new line means, which depends on what stands round it.

Brackets are paired first. Then the tokens between each pair are laid out by themselves, with any
inner pair standing as one token: a VECTOR if it holds a list, and otherwise a BRACKET.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from .nodes import Node, joined

DEEPEST = 20
PARTNERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
SEPARATORS = ("_NEXT", "_LINE", "_COMMA", "AND", "OR", "BAR")  # the strongest first
CLAUSES = {"VERDICT", "MODULUS", "FREE", "NONZERO", "FOR_ALL", "_SOLUTIONS"}
SIGNS = {"PLUS", "MINUS", "PLUS_MINUS"}
OPERATORS = {*SIGNS, "TIMES", "OVER", "_POWER", "_EQUALS"}
VALUES = {"NUMBER", "NAME", "WORD", "BRACKET", "VECTOR"}
STARTS, ENDS = {*VALUES, "_ROOT", "_SPAN", "_FRAC"}, {*VALUES, "_TRANSPOSE", "REPEATED"}


def laid_out(tokens: list[Node], starts_with_count: bool) -> list[Node]:
    """The tokens that the grammar is given."""
    nodes = _paired(tokens)
    while len(nodes) == 1 and nodes[0].children and nodes[0].children[0].text in "\"'`$$":
        nodes = list(nodes[0].children[1:-1])  # the whole answer is in quotes
    if starts_with_count:
        nodes = _with_count(nodes)
    return [leaf for node in _level(nodes) for leaf in node.walk() if not leaf.children]


def _paired(tokens: list[Node]) -> list[Node]:
    """Quotes are brackets, except for the ' that follows a bracket to transpose it."""
    levels: list[list[Node]] = [[]]
    for token in tokens:
        level = levels[-1]
        if token.kind == "QUOTE":
            if len(levels) > 1 and level[0].text == token.text:
                token = token._replace(kind="_CLOSE")
            elif token.text == "'" and level and level[-1].children and not token.is_spaced:
                token = token._replace(kind="_TRANSPOSE")
            else:
                token = token._replace(kind="_OPEN")
        if token.kind == "_OPEN":
            levels.append([token])
            if len(levels) > DEEPEST:
                raise ValueError(
                    f"That has too many brackets inside each other: keep to {DEEPEST}."
                )
        elif token.kind != "_CLOSE":
            level.append(token)
        elif len(levels) == 1:
            raise ValueError(f"{token.quoted} closes nothing: take it out, or add its partner.")
        elif PARTNERS.get(level[0].text[-1], level[0].text[-1]) != token.text[-1]:
            raise ValueError(f"{level[0].quoted} is closed by {token.quoted}: make them a pair.")
        else:
            levels.pop()
            levels[-1].append(joined("BRACKET", [*level, token]))
    if len(levels) > 1:
        raise ValueError(f"{levels[-1][0].quoted} is never closed: add its partner.")
    return levels[0]


def _with_count(nodes: list[Node]) -> list[Node]:
    """In "8: 010010" the first number counts solutions, though the word is not there."""
    kinds = [node.kind for node in nodes]
    end = 3 if kinds[1:2] == ["_POWER"] else 1
    if kinds[:1] != ["NUMBER"] or "_SOLUTIONS" in kinds:
        return nodes
    word = nodes[0]._replace(kind="_SOLUTIONS", start=nodes[:end][-1].end, end=nodes[:end][-1].end)
    return [*nodes[:end], word, *nodes[end:]]


def _level(nodes: list[Node]) -> list[Node]:
    nodes = [each for node in nodes for each in (_bracket(node) if node.children else [node])]
    nodes = _one_separator_each(_part_equations(_part_clauses(nodes)))
    result: list[Node] = []
    for is_row, run in groupby(_headed(nodes), _is_in_a_row):
        stretch = list(run)
        result += _with_gaps(stretch) if is_row else stretch
    return result


def _is_in_a_row(node: Node) -> bool:
    return node.kind not in {"_NEXT", "_LINE", "_EQUALS", "HEADING", *CLAUSES}


def _bracket(node: Node) -> list[Node]:
    opening, *inside, closing = node.children
    inside = _level(inside)
    kinds = {each.kind for each in inside}
    if kinds & CLAUSES and kinds <= {*CLAUSES, "NAME", "_COMMA"}:
        return [opening._replace(kind="_NEXT"), *inside, closing._replace(kind="_NEXT")]  # (mod 2)
    is_list = kinds & {"_GAP", "_COMMA", "_LINE", "_NEXT", "VECTOR"}
    return [joined("VECTOR" if is_list else "BRACKET", [opening, *inside, closing])]


def _part_clauses(nodes: list[Node]) -> list[Node]:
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


def _part_equations(nodes: list[Node]) -> list[Node]:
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
    for place in reversed(range(1, len(kinds))):
        if kinds[place - 1] in SEPARATORS:
            return place
        if kinds[place - 1] == "_EQUALS":
            is_next = kinds[-1] == "NAME" and statement[-1].is_spaced and kinds[-2] in ENDS
            return len(kinds) - 1 if is_next and kinds[-2] != "WORD" else 0  # x = 1 y = 2
    return 0


def _one_separator_each(nodes: list[Node]) -> list[Node]:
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
        if not result or following is None:
            continue
        strongest = min(run, key=lambda node: SEPARATORS.index(node.kind))
        # A sum may go on in the next line.
        goes_on = following[0].kind == "PLUS" and _is_binary(following, 0)
        if {node.text for node in run} == {"\n"} and (result[-1].kind in OPERATORS or goes_on):
            continue
        kind = {"AND": "_COMMA", "OR": "_COMMA", "BAR": "_GAP"}.get(strongest.kind, strongest.kind)
        result.append(strongest._replace(kind=kind))
    return result


def _is_binary(nodes: list[Node], place: int) -> bool:
    """Whether a sign has a space after it, unlike that of the entry in "1 -2"."""
    return place + 1 < len(nodes) and nodes[place + 1].is_spaced


def _headed(nodes: list[Node]) -> Iterator[Node]:
    """A label may have no equals sign after it, as in "rows 1 + 3" or "q1 6, q2 7"."""
    sides = [list(run) for _, run in groupby(nodes, lambda node: node.kind in ("_NEXT", "_EQUALS"))]
    for place, side in enumerate(sides):
        kinds = " ".join(node.kind for node in side)
        is_before_equals = place + 1 < len(sides) and sides[place + 1][0].kind == "_EQUALS"
        is_label = is_before_equals or (place > 0 and sides[place - 1][0].text == "=")
        words = re.match("(WORD )+(?!WORD)", kinds)
        if words and not is_label and side[count := words[0].count(" ")].kind not in SEPARATORS:
            heading = [side[count].mark("HEADING")] if side[count].is_spaced else []
            yield from [*side[:count], *heading, *side[count:]]
        elif re.fullmatch("NAME NUMBER( (_COMMA|_LINE) NAME NUMBER)+", kinds):
            for name, number in zip(side[::3], side[1::3], strict=True):
                parting = [] if name is side[0] else [name.mark("_NEXT")]
                yield from [*parting, name, number.mark("HEADING"), number]
        else:
            yield from side


def _with_gaps(row: list[Node]) -> Iterator[Node]:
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
        elif right.is_spaced and right.kind in SIGNS and not _is_binary(row, place):
            possible.add(place)
    gaps = certain | possible if _spaces_part(row, bool(certain)) else certain
    _refuse_doubts(row, gaps)
    for place, node in enumerate(row):
        yield from [node.mark("_GAP"), node] if place in gaps else [node]


def _spaces_part(row: list[Node], has_gap: bool) -> bool:
    kinds = {node.kind for node in row}
    if kinds & {"VECTOR", "_SPAN"}:
        return False
    if has_gap or not kinds & {"NAME", "_ROOT", "BRACKET", "PLUS_MINUS"}:
        return True
    has_parameter = any(leaf.kind == "NAME" and leaf.name != "i" for leaf in joined("", row).walk())
    has_spaced_sum = any(n.kind in SIGNS and _is_binary(row, at) for at, n in enumerate(row))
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
        are_whole = len(near) == 3 and near[0].text.isdigit() and near[2].text.isdigit()
        is_tight = are_whole and not node.is_spaced and not near[2].is_spaced
        if node.text == "," and is_tight and {place - 1, place - 2, place + 2} & gaps:
            raise ValueError(doubt(joined("", near).typed))
        if place in gaps and any(each.kind == "_COMMA" for each in row):
            mixed = row[place - 1 : place + (3 if node.text.isdigit() else 1)]
            if re.fullmatch(r"\d+ (\d+ / \d+|[¼-¾⅐-⅞])", " ".join(each.text for each in mixed)):
                raise ValueError(doubt(joined("", mixed).typed))


def doubt(typed: str) -> str:
    """Advice on a decimal comma or a mixed number, if the text may have one."""
    if found := re.search(r"(?<![\d,])\d+,\d+(?![\d,])", typed):
        return f"If “{found[0]:.20}” is one number, write a decimal with a point, as in 0.5."
    if found := re.search(r"(?<![\d/.])\d+\s+(\d+/\d+|[¼-¾⅐-⅞])", typed):
        return f"If “{found[0]:.20}” is one number, write it as one fraction, as in 5/2."
    return "Put commas between all the entries, or between none."
