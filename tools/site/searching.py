"""A Sphinx extension: a search for a term leads to its definition, and shows no TeX."""

import re
from html import escape

from docutils import nodes
from pylatexenc.latex2text import LatexNodes2Text
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

TERM = re.compile(r"[a-z][\w-]*( \w+){0,3}")


class Definitions(SphinxTransform):
    """A lesson puts a term in bold where it defines it. A main index entry outranks any text."""

    default_priority = 700

    def apply(self) -> None:
        if not re.match(r"notebooks/\d", self.env.docname):
            return
        for bold in list(self.document.findall(nodes.strong)):
            if TERM.fullmatch(term := bold.astext()):
                anchor = f"term-{self.env.new_serialno('term')}"
                bold.parent["ids"].append(anchor)
                entry = addnodes.index(entries=[("single", term, anchor, "main", None)])
                bold.parent.insert(0, entry)


class PlainMathematics(SphinxTransform):
    default_priority = 700

    def apply(self) -> None:
        for math in list(self.document.findall(lambda n: n.tagname in ("math", "math_block"))):
            plain = " ".join(LatexNodes2Text().latex_to_text(math.astext()).split())
            tag = "span" if math.tagname == "math" else "div"
            around = [f'<{tag} data-plain="{escape(plain)}">', f"</{tag}>"]
            before, after = (nodes.raw("", html, format="html") for html in around)
            math.parent.replace(math, [before, math, after])


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_transform(Definitions)
    app.add_transform(PlainMathematics)
    return {"parallel_read_safe": True}
