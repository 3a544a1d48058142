"""Someone's words, with each $…$ typeset as MathML, which a browser draws with nothing to load."""

import re
from collections.abc import Iterator
from html import escape, unescape
from typing import NamedTuple
from xml.etree.ElementTree import Element

# Both of its $ touch it, or neither does, and no digit follows. So "$5 or $10" has no formula.
INSIDE = r"(?:\\.|(?!\n\n)[^\\$]){1,2000}"
FORMULA = re.compile(
    r"(?<!\\)(?:\$\$[^$]{1,2000}\$\$|\\\[(?:(?!\\\[).){1,2000}?\\\]|\\\((?:(?!\\\().){1,2000}?\\\)"
    rf"|\$(?:(?!\s){INSIDE}(?<!\s)|\s{INSIDE}\s)\$(?!\d))",
    re.DOTALL,
)
# A macro can grow without end, and the others would hide some of what was written.
LEFT_AS_TYPED = re.compile(r"\\(def|newcommand|newenvironment|href|[hv]?phantom)(?![a-zA-Z])")
# Nothing that could make a link, take a style or cover the page.
ATTRIBUTES = {
    *("display", "displaystyle", "mathvariant", "stretchy", "fence", "form", "separator"),
    *("accent", "accentunder", "largeop", "movablelimits", "columnalign", "linethickness"),
    *("width", "lspace", "rspace"),
}
CORNERS = {"()": ".5em", "[]": ".25em", "||": "0"}
SHORT_VALUE = re.compile(r"[a-z -]+|0|[0-2](\.\d+)?em")


class Latex(NamedTuple):
    typed: str

    @property
    def source(self) -> str:
        """Without its delimiters."""
        width = 2 if self.is_display or self.typed[0] == "\\" else 1
        return self.typed[width:-width].strip()

    @property
    def is_display(self) -> bool:
        return self.typed.startswith(("$$", "\\["))


def words_and_formulas(text: str) -> Iterator[str | Latex]:
    done = 0
    for found in FORMULA.finditer(text):
        yield text[done : found.start()].replace("\\$", "$")
        yield Latex(found[0])
        done = found.end()
    yield text[done:].replace("\\$", "$")


def prose_html(text: str) -> str:
    """Whatever is not a formula, or cannot be read as one, stays as it was typed.

    >>> prose_html("<b> costs $5 or $10")
    '&lt;b&gt; costs $5 or $10'
    """
    parts = words_and_formulas(text)
    return "".join(escape(part) if isinstance(part, str) else _formula(part) for part in parts)


def _formula(formula: Latex) -> str:
    from latex2mathml.converter import convert_to_element  # which only a proof needs

    typed, latex, is_display = formula.typed, formula.source, formula.is_display
    if LEFT_AS_TYPED.search(latex) or latex.count("{") != latex.count("}"):
        return escape(typed)
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)  # a remainder, and not the start of a comment
    try:
        return _markup(convert_to_element(latex, display="block" if is_display else "inline"))
    except Exception:  # text from anyone can fail anywhere in the parser
        return escape(typed)


def _markup(element: Element, style: str = "") -> str:
    """The library's own string has the text of \\text{…} in it as markup."""
    attributes = "".join(
        f' {name}="{value}"'
        for name, value in element.attrib.items()
        if name in ATTRIBUTES and SHORT_VALUE.fullmatch(value)
    )
    inside = escape(unescape(element.text or "")) + "".join(_children(element))
    attributes += f' style="{style}"' if style else ""
    return f"<{element.tag}{attributes}>{inside}</{element.tag}>"


def _children(parent: Element) -> Iterator[str]:
    """A browser stretches brackets only with a font for mathematics, so a matrix gets borders."""
    rest = list(parent)
    while rest:
        tags, texts = zip(
            *((each.tag, unescape(each.text or "")) for each in rest[:3]), strict=True
        )
        if tags == ("mo", "mtable", "mo") and "".join(texts) in CORNERS:
            sides = f"border-inline:1px solid;border-radius:{CORNERS[''.join(texts)]};margin:.15em"
            yield _markup(rest[1], sides)
            del rest[:3]
        else:
            yield _markup(rest.pop(0))
