"""What the teacher's pages share. Anyone's words are escaped, and no page has a script."""

import os
from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from ..drawing.palette import ANSWER_BOX, OUTCOME_COLOURS, TABLE_LINE

STYLE = (
    "body{font:16px/1.45 system-ui,sans-serif;max-width:60em;margin:auto;padding:1em .7em;"
    "overflow-wrap:anywhere}img{max-width:100%;height:auto}"
    f"pre,.written{{white-space:pre-wrap;background:{ANSWER_BOX};padding:.6em;overflow-x:auto}}"
    "table{border-collapse:collapse;width:100%}small{display:block}"
    f"th,td{{border-bottom:1px solid {TABLE_LINE};padding:.3em .4em;text-align:left;"
    "vertical-align:top}th{overflow-wrap:normal}"
    "nav a{margin-right:1em}li{margin:.3em 0}"
    ".chip{display:inline-block;padding:0 .35em;margin:1px;border-radius:4px;white-space:nowrap;"
    "print-color-adjust:exact}.lights{display:inline-block;margin-right:.6em;font-size:13px}"
    ".lights .chip{width:1.25em;padding:0;text-align:center}"
    + "".join(
        f".{outcome}{{color:{ink};background:{ground}}}"
        for outcome, (ink, ground) in OUTCOME_COLOURS.items()
    )
    + "@media(max-width:30em){table{font-size:13px}th,td{padding:.3em .2em}}"
)


def page(title: str, parts: Iterable[str]) -> bytes:
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>{escape(title)}</title><style>{STYLE}</style>"
    )
    body = "\n".join([f"<h1>{escape(title)}</h1>", *parts])
    return f'<!doctype html><html lang="en">{head}\n{body}\n</html>\n'.encode(errors="replace")


def table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """The cells are HTML already."""
    lines = ["".join(f"<th>{cell}</th>" for cell in headings)]
    lines += ["".join(f"<td>{cell}</td>" for cell in row) for row in rows]
    return "<table>" + "\n".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def link(words: str, path: str, fragment: str = "") -> str:
    return f'<a href="{quote(os.fsencode(path))}{fragment}">{escape(words)}</a>'


def chip(words: str, outcome: str, title: str = "") -> str:
    """The words carry the meaning. The colour only repeats it."""
    return f'<span class="chip {outcome}" title="{escape(title)}">{escape(words)}</span>'


def problem_list(problems: list[str]) -> str:
    listed = "".join(f"<li>{escape(problem)}</li>" for problem in problems)
    return f"<h2>Problems</h2><ul>{listed}</ul>" if problems else "<p>There were no problems.</p>"
