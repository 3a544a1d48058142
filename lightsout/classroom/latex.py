"""nbconvert's step that readies a lesson for LaTeX. Without it, every SVG needs Inkscape.

The exporters are in teaching/latex.py. This is here because hubs' settings name it here.
"""

import re
from base64 import b64decode, b64encode
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import ParseError

from ..drawing.print_style import for_print
from .ownership import uses_the_course

# How each of our pictures starts: its frame, any signs of a gallery, and a card of any colour.
OUR_PICTURE = re.compile(
    r'<svg xmlns="[^"]+" width="(\d+)" height="(\d+)" viewBox="0 0 \1 \2" [^>]*'
    r'text-anchor="middle">.*?<rect width="\d+" height="\d+" rx="\d+" fill='
)
EMBEDDED = re.compile(r'src="data:image/svg\+xml;base64,([^"]+)"')
# LaTeX's fonts lack these, and it would leave them out with no error.
SYMBOLS = {
    **{letter: f"{{}}_{digit}" for digit, letter in enumerate("₀₁₂₃₄₅₆₇₈₉")},
    **{letter: f"{{}}^{digit}" for digit, letter in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
    "∎": r"\blacksquare",
    "■": r"\blacksquare",
    "▶": r"\blacktriangleright",
    "↻": r"\circlearrowright",
    "○": r"\circ",
    "☰": r"\equiv",
    "☐": r"\square",
    "☑": r"\boxtimes",
    "✓": r"\checkmark",
    "✗": r"\times",
    "λ": r"\lambda",
    "π": r"\pi",
    "√": r"\surd",
    "ℝ": r"\mathbb{R}",
    "ⁿ": "{}^n",
    "⁻": "{}^-",
    "ᵀ": "{}^T",
}


def preprocessors() -> list[Any]:
    """nbconvert's own steps, with ours after the one that runs cells and before Inkscape's."""
    from nbconvert.exporters import Exporter

    steps: list[Any] = Exporter.class_traits()["default_preprocessors"].default() or []
    steps.insert(steps.index("nbconvert.preprocessors.SVG2PDFPreprocessor"), prepare)
    return steps


def prepare(notebook: Any, resources: Any) -> tuple[Any, Any]:
    """Give each of our pictures a PDF for print. Anyone else's notebook is left as it is."""
    found = [_convert_pictures(cell) for cell in notebook.cells if cell.get("outputs")]
    if any(found) or uses_the_course(notebook):
        notebook.cells.insert(0, _preamble())
    return notebook, resources


def _convert_pictures(cell: Any) -> bool:
    """Return whether there were any."""
    from nbformat.v4 import new_output

    outputs, found = [], False
    for output in cell.outputs:
        outputs.append(output)
        data = output.get("data", {})
        if "image/svg+xml" in data:
            if pdf := _as_pdf(data["image/svg+xml"]):
                data["application/pdf"] = pdf
                found = True
        # A check's feedback, or a kept game, has its pictures in its HTML.
        elif pdfs := list(filter(None, map(_as_pdf, _embedded(data.get("text/html", ""))))):
            outputs += [new_output("display_data", {"application/pdf": pdf}) for pdf in pdfs]
            del data["text/html"]  # a hub's settings may run this step a second time
            found = True
    cell.outputs = outputs
    return found


def _embedded(html: str) -> list[str]:
    pictures = []
    for encoded in EMBEDDED.findall(html):
        with suppress(ValueError):  # ours are always padded base64, of UTF-8
            pictures.append(b64decode(encoded).decode())
    return pictures


def _as_pdf(svg: str) -> str | None:
    """In base64, or None if the picture is not ours."""
    if not OUR_PICTURE.match(svg):
        return None
    from ..drawing.pdf import to_pdf

    try:
        return b64encode(to_pdf(for_print(svg))).decode()
    except (ParseError, LookupError, ValueError):  # it only starts as ours do
        return None


def _preamble() -> Any:
    from nbformat.v4 import new_raw_cell

    symbols = (
        rf"\catcode`{symbol}=\active \protected\def{symbol}{{\ensuremath{{{tex}}}}}"
        for symbol, tex in SYMBOLS.items()
    )
    unnumbered = r"\setcounter{secnumdepth}{0}"  # the headings have their own numbers
    return new_raw_cell("\n".join([unnumbered, r"\ifPDFTeX\else", *symbols, r"\fi"]))
