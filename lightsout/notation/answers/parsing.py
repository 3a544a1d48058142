"""From what was typed to its statements."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .characters import plain_text
from .layout import laid_out
from .nodes import Node, quoted

if TYPE_CHECKING:
    from lark import Lark

LONGEST_TEXT, TALLEST_TREE = 100_000, 80
ONE_ANSWER = "{} leaves the answer open: give one answer."
NO_PLACE = "{} has no place in this answer: leave it out."
# Tokens that are refused, unless the kind of answer allows them.
UNUSUAL = {
    "HEDGE": ONE_ANSWER,
    "OR": ONE_ANSWER,
    "PLUS_MINUS": ONE_ANSWER,
    "COMPARISON": "{} says what the answer is near, or is not: say what it is, with =.",
    "NONZERO": "{} says what the answer is not: say what it is, with =.",
    **dict.fromkeys(["VERDICT", "_SOLUTIONS", "FREE", "FOR_ALL", "REPEATED"], NO_PLACE),
}
PARAMETERS = ("FREE", "FOR_ALL")


@cache
def _parser() -> "Lark":
    # Imported here, so that a lesson's first board does not wait for it.
    from lark import Lark
    from lark.lark import PostLex

    class KeepAll(PostLex):
        """Lark would forget the tokens that only `layout` uses."""

        always_accept = ("LONG_NAME", "QUOTE", "AND", "BAR", *UNUSUAL)

        def process(self, stream: Iterator[Any]) -> Iterator[Any]:
            return stream

    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    options = {"parser": "lalr", "lexer": "basic", "keep_all_tokens": True}
    return Lark(grammar, start="answer", postlex=KeepAll(), **options)


def tokens_of(typed: str) -> list[Node]:
    from lark import UnexpectedCharacters

    if len(typed) > LONGEST_TEXT:
        raise ValueError(f"That is too long: keep to {LONGEST_TEXT:,} characters.")
    text, places = plain_text(typed)
    session: Any = _parser().parse_interactive(text)
    tokens = []
    try:
        for token in session.lexer_thread.lex(session.parser_state):
            start, end = token.start_pos, token.end_pos
            is_spaced = start > 0 and text[start - 1].isspace()
            span = places[start], places[end - 1] + 1
            node = Node(token.type, token.value, typed, *span, is_spaced=is_spaced)
            tokens.append(node._replace(kind=_kind(node)))
    except UnexpectedCharacters as error:
        place = places[error.pos_in_stream or 0]
        raise _unreadable(typed, place, place + 1) from None
    return tokens


def _kind(token: Node) -> str:
    if token.kind != "NAME":
        return token.kind.removeprefix("LONG_")
    is_word = token.name.isalpha() and len(token.name) > 1 and "_" not in token.text
    return "WORD" if is_word else "NAME"


def parse(typed: str, modulus: int | None = None, allowed: Collection[str] = ()) -> list[Node]:
    """The statements. With a modulus, / parts rows. `allowed` names kinds of `UNUSUAL` token.

    >>> [statement.kind for statement in parse("x1 = 2t, x2 = t ∈ R", allowed=PARAMETERS)]
    ['equation', 'equation', 'free']
    """
    from lark import Token, UnexpectedToken

    tokens = tokens_of(typed)
    for token in tokens:
        if token.kind in UNUSUAL and token.kind not in allowed:
            raise ValueError(UNUSUAL[token.kind].format(token.quoted))
    if modulus:
        tokens = [each._replace(kind="_LINE") if each.text == "/" else each for each in tokens]
    tokens = laid_out(tokens, starts_with_count="_SOLUTIONS" in allowed)
    if not tokens:
        raise ValueError("There is no answer here: give one.")
    session: Any = _parser().parse_interactive()
    try:
        for token in tokens:
            session.feed_token(Token(token.kind, token))
        tree = session.feed_eof()
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise ValueError(f"Something is missing after {token.quoted}: finish it.") from None
        raise _unreadable(typed, token.start, token.end) from None
    statements = list(_statements(_node(tree, 0)))
    for statement in statements:
        if statement.kind == "modulus" and re.sub(r"\D", "", statement.typed) != str(modulus):
            field = f"modulo {modulus}" if modulus else "in ordinary numbers"
            raise ValueError(f"You write {statement.quoted}, but this question is {field}.")
    return [statement for statement in statements if statement.kind != "modulus"]


def _unreadable(typed: str, start: int, end: int) -> ValueError:
    before, fault = typed[:start].strip(), typed[start:end].strip() or typed[start:].strip()
    ending = before if len(before) <= 20 else f"…{before[-20:]}"
    where = f"after {quoted(ending)}" if before else "at the start"
    return ValueError(f"Cannot read {quoted(fault)} {where}: take it out, or write it another way.")


def _node(tree: Any, height: int) -> Node:
    """A rule spans all its tokens, but keeps only those whose names have no _ in front."""
    if not hasattr(tree, "children"):
        return tree.value  # type: ignore[no-any-return]
    if height > TALLEST_TREE:
        raise ValueError("That has too many operations inside each other: work some of them out.")
    nodes = [_node(child, height + 1) for child in tree.children]
    children = tuple(node for node in nodes if not node.kind.startswith("_"))
    first, last = nodes[0], nodes[-1]
    return Node(str(tree.data), "", first.whole, first.start, last.end, children)


def _statements(parent: Node) -> Iterator[Node]:
    """With any brackets that hold statements opened, as in "S = {(t, 1) | t ∈ R}"."""
    for statement in parent.children:
        *labels, last = statement.children
        if statement.kind != "equation" or last.kind != "bracket" or content(last):
            yield statement
            continue
        first, *others = _statements(last)
        if first.kind == "equation" and len(first.children) == 1:
            yield statement._replace(children=(*labels, *first.children))
        else:
            yield from [statement._replace(kind="title", children=(*labels,))] if labels else []
            yield first
        yield from others


def content(bracket: Node) -> Node | None:
    """What a bracket holds, unless that is more than a value."""
    [first, *others] = bracket.children
    if others or first.kind != "equation" or len(first.children) > 1:
        return None
    [inside] = first.children
    return None if inside.kind == "bracket" and not content(inside) else inside
