"""Lets nbconvert turn a lesson into LaTeX. Left alone, it needs Inkscape for every SVG."""

import re
from base64 import b64decode, b64encode
from typing import Any

from ..drawing.palette import CARD
from ..drawing.print_style import for_print

EMBEDDED = re.compile(r'src="data:image/svg\+xml;base64,([^"]+)"')
# LaTeX's fonts lack these, and it would leave them out with no error.
SYMBOLS = {
    **{letter: f"{{}}_{digit}" for digit, letter in enumerate("₀₁₂₃₄₅₆₇₈₉")},
    **{letter: f"{{}}^{digit}" for digit, letter in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
    "∎": r"\blacksquare",
    "■": r"\blacksquare",
    "▶": r"\blacktriangleright",
    "○": r"\circ",
    "☐": r"\square",
    "☑": r"\boxtimes",
    "✓": r"\checkmark",
    "✗": r"\times",
    "λ": r"\lambda",
}


def preprocessors() -> list[Any]:
    """nbconvert's own steps, with ours after the one that runs cells and before Inkscape's."""
    from nbconvert.exporters import Exporter

    steps: list[Any] = Exporter.class_traits()["default_preprocessors"].default() or []
    steps.insert(steps.index("nbconvert.preprocessors.SVG2PDFPreprocessor"), prepare)
    return steps


def prepare(notebook: Any, resources: Any) -> tuple[Any, Any]:
    """Give each of our pictures a PDF for print. A notebook that has none is left as it is."""
    from nbformat import NotebookNode

    found = False
    for cell in notebook.cells:
        outputs = []
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            outputs.append(output)
            if _is_ours(svg := data.get("image/svg+xml", "")):
                data["application/pdf"], found = _pdf(svg), True
            elif not svg:  # a check's feedback, or a kept game, has its pictures in its HTML
                for picture in _embedded(data.get("text/html", "")):
                    shown = NotebookNode({"application/pdf": _pdf(picture)})
                    outputs.append(
                        NotebookNode(output_type="display_data", data=shown, metadata={})
                    )
                    found = True
        if outputs:
            cell.outputs = outputs
    if found:
        notebook.cells.insert(0, _definitions())
    return notebook, resources


def _is_ours(svg: str) -> bool:
    return f'rx="10" fill="{CARD}"/>' in svg


def _embedded(html: str) -> list[str]:
    pictures = (b64decode(each).decode(errors="replace") for each in EMBEDDED.findall(html))
    return list(filter(_is_ours, pictures))


def _pdf(svg: str) -> str:
    from ..drawing.pdf import to_pdf

    return b64encode(to_pdf(for_print(svg))).decode()


def _definitions() -> Any:
    from nbformat.v4 import new_raw_cell

    lines = (
        rf"\catcode`{s}=\active \protected\def{s}{{\ensuremath{{{tex}}}}}"
        for s, tex in SYMBOLS.items()
    )
    return new_raw_cell("\n".join([r"\ifPDFTeX\else", *lines, r"\fi"]))
