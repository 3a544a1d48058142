"""From what was typed to its statements."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .characters import plain_text
from .context import UNUSUAL, in_context
from .layout import laid_out
from .nodes import Node, quoted

if TYPE_CHECKING:
    from lark import Lark

LONGEST_TEXT, TALLEST_TREE = 100_000, 80
IN_A_REMARK = {"free", "line", "row", "NAME", "FREE", "FOR_ALL", "NONZERO"}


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


def parse(
    typed: str, modulus: int | None = None, allowed: Collection[str] = (), has_rows: bool = True
) -> list[Node]:
    """The statements. `allowed` names the kinds of `UNUSUAL` token that the answer has a use for.

    >>> [statement.kind for statement in parse("x1 = 2t, x2 = t ∈ R", allowed=["FREE"])]
    ['equation', 'equation', 'free']
    """
    from lark import Token, UnexpectedToken

    tokens = list(in_context(tokens_of(typed), modulus, allowed, has_rows))
    tokens = laid_out(tokens, "_SOLUTIONS" in allowed, has_rows)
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
    for remark in (each for each in statements if each.kind == "free"):
        if any(node.kind not in IN_A_REMARK for node in remark.walk()):
            raise ValueError(
                f"{remark.quoted} says more than which letters are free: leave it out."
            )
    return [each for each in statements if each.kind != "modulus"]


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
