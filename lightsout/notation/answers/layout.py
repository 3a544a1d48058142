"""The tokens that the grammar is given, once spaces and separators have their meanings.

Brackets are paired first. Then the tokens between each pair are laid out by themselves, with any
inner pair standing as one token: a VECTOR if it holds a list, and otherwise a BRACKET.
"""

from itertools import groupby

from .context import NO_EQUATION
from .gaps import with_gaps
from .nodes import CLAUSES, VALUES, Node, joined
from .statements import headed, one_separator_each, part_clauses, part_equations, with_count

DEEPEST = 20
PARTNERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


def laid_out(tokens: list[Node], starts_with_count: bool, has_rows: bool) -> list[Node]:
    """In an answer with no rows, "2 √3" is a product."""
    nodes = paired(tokens)
    while len(nodes) == 1 and nodes[0].children and nodes[0].children[0].text in "\"'`$$":
        nodes = list(nodes[0].children[1:-1])  # the whole answer is in quotes
    if starts_with_count:
        nodes = with_count(nodes)
    return [leaf for node in _level(nodes, has_rows) for leaf in node.walk() if not leaf.children]


def paired(tokens: list[Node]) -> list[Node]:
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
        elif token.text == ">" and (len(levels) == 1 or level[0].text != "<"):
            raise ValueError(NO_EQUATION.format(token.quoted))
        elif len(levels) == 1:
            raise ValueError(f"{token.quoted} closes nothing: take it out, or add its partner.")
        elif PARTNERS.get(level[0].text[-1], level[0].text[-1]) != token.text[-1]:
            raise ValueError(f"{level[0].quoted} is closed by {token.quoted}: make them a pair.")
        else:
            levels.pop()
            levels[-1].append(joined("BRACKET", [*level, token]))
    if (
        len(levels) > 1
        and levels[-1][0].text == "<"
        and levels[-2][-1:]
        and levels[-2][-1].kind in VALUES
    ):
        raise ValueError(NO_EQUATION.format(levels[-1][0].quoted))
    if len(levels) > 1:
        raise ValueError(f"{levels[-1][0].quoted} is never closed: add its partner.")
    return levels[0]


def _level(nodes: list[Node], has_rows: bool) -> list[Node]:
    nodes = [each for node in nodes for each in _opened(node, has_rows)]
    nodes = one_separator_each(part_equations(part_clauses(nodes)))
    result: list[Node] = []
    for is_row, run in groupby(headed(nodes), _is_in_a_row):
        stretch = list(run)
        result += with_gaps(stretch, has_rows) if is_row else stretch
    return result


def _is_in_a_row(node: Node) -> bool:
    return node.kind not in {"_NEXT", "_LINE", "_EQUALS", "HEADING", *CLAUSES}


def _opened(node: Node, has_rows: bool) -> list[Node]:
    """A bracket, with what is inside it laid out."""
    if not node.children:
        return [node]
    opening, *inside, closing = node.children
    inside = _level(inside, has_rows)
    kinds = {each.kind for each in inside}
    if kinds & CLAUSES and kinds <= {*CLAUSES, "NAME", "_COMMA"}:
        return [opening._replace(kind="_NEXT"), *inside, closing._replace(kind="_NEXT")]  # (mod 2)
    is_list = kinds & {"_GAP", "_COMMA", "_LINE", "_NEXT", "VECTOR"}
    return [joined("VECTOR" if is_list else "BRACKET", [opening, *inside, closing])]
