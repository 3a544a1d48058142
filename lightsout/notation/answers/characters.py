"""What phones and word processors do to text, undone one character at a time."""

# ruff: noqa: RUF001
import unicodedata
from itertools import groupby

LOOKALIKES = {
    "-": "‐‑‒–—―−˗⁃﹘➖",
    "+": "➕⊕",
    "*": "×·⋅∙•∗∘✕✖\u2062",
    "/": "⁄∕",
    "'": "‘’‚‛′´ʼ",
    '"': "“”„‟″«»",
    "<": "⟨〈",
    ">": "⟩〉",
    "[": "【",
    "]": "】",
    ",": "、\u2063",
    ".": "。",
    "^": "ˆ",
    "∈": "∊ϵ",
    " ": "\t",
    "\n": "\r\v\f\x85\u2028\u2029",
}
PLAIN = {mark: plain for plain, marks in LOOKALIKES.items() for mark in marks}
SCRIPTS = {"<super>": "^{", "<sub>": "_{"}


def plain_text(typed: str) -> tuple[str, list[int]]:
    """The text in plain characters, and for each of them its place in what was typed.

    >>> plain_text("−\\u200bx²")
    ('-x^{2}', [0, 2, 3, 3, 3, 3])
    """
    pieces = []
    visible = [(place, mark) for place, mark in enumerate(typed) if not _is_invisible(mark)]
    for script, run in groupby(visible, lambda pair: SCRIPTS.get(_form(pair[1]))):
        marks = [(place, _plain(mark)) for place, mark in run]
        pieces += [(marks[0][0], script), *marks, (marks[-1][0], "}")] if script else marks
    return "".join(text for _, text in pieces), [place for place, text in pieces for _ in text]


def _is_invisible(mark: str) -> bool:
    is_format = unicodedata.category(mark) == "Cf" or "\ufe00" <= mark <= "\ufe0f"
    return is_format and mark not in PLAIN


def _form(mark: str) -> str:
    return unicodedata.decomposition(mark).partition(" ")[0]


def _plain(mark: str) -> str:
    if mark.isdecimal():
        return str(int(mark))
    # Taken apart, 2½ would be 21/2.
    if mark not in PLAIN and _form(mark) != "<fraction>":
        mark = unicodedata.normalize("NFKC", mark)
    return "".join(PLAIN.get(each, each) for each in mark)
