"""The homework notebook: writing it, and reading it back as data."""

import ast
import json
import re
import warnings
from collections.abc import Collection
from html import escape

from ...notation.words import plural
from .assignments import FORMAT, Assignment, assign
from .cells import CALL, Work, read_cells

LONGEST_CALL = 100_000
START = """\
This has {questions}, and yours are your own. Run each cell in turn, with **Shift+Enter** or **▶**.
Type each answer after `Answer:`, as plain text with no working, and run that cell. It will say
{says}. Leave the `%%` lines as they are.

Your answers stay in their cells. If one ever gives an error, run the notebook from the top."""
SAYS = {
    False: "whether your answer can be read, but not whether it is right",
    True: "whether your answer is right, and you may try again",
}
WHO = """\
## Who you are

Type the ID that your teacher asked for, such as your student number. Check it now: it chooses \
your questions, so to change it later is to start again."""
END = """\
## Hand it in

Run this cell to see what will be marked. Then press **Download to hand in**, above the notebook, \
and hand in that `.ipynb` file. If there is no such button, save the notebook \
and hand in its file."""


def write_notebook(assignment: Assignment, key: str = "") -> bytes:
    """With a student's ID as the `key`, it has that ID and that student's answers."""
    # Imported here since it is slow to load, and no other command needs it.
    from nbformat.v4 import new_code_cell as code
    from nbformat.v4 import new_markdown_cell as markdown
    from nbformat.v4 import new_notebook, writes

    options = {"format": FORMAT, **vars(assignment)}
    del options["instant"]  # which is written only if it is set, since older versions lack it
    arguments = "".join(
        f"    {k}={json.dumps(v, ensure_ascii=False)},\n" for k, v in options.items()
    )
    arguments += "    instant=True,\n" * assignment.instant
    questions = plural(len(assignment.numbers), "question")
    start = START.format(questions=questions, says=SAYS[assignment.instant])
    # Each cell is given its id, or nbformat would draw one at random, and no two files would match.
    cells = [
        markdown(f"# {_as_markdown(assignment.title)}\n\n{start}", id="start"),
        code(f"import lightsout as lo\n\nhomework = {CALL}\n{arguments})", id="setup"),
        markdown(WHO, id="who"),
        code(f"%%student\nID: {key}", id="student"),
    ]
    for number in assignment.numbers:
        title, is_proof = assignment.title_of(number), assignment.proof(number)
        answer = assignment.question(key, number).solution if key and not is_proof else ""
        cells += [
            markdown(f"## {number}. {_as_markdown(title)}", id=f"heading-{number}"),
            code(f"homework.question({number})", id=f"question-{number}"),
            code(f"%%answer {number}\nAnswer: {answer}", id=f"answer-{number}"),
        ]
    cells += [markdown(END, id="end"), code("homework.summary()", id="summary")]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel}, nbformat_minor=5)
    return f"{writes(notebook)}\n".encode()


def is_same_notebook(one: bytes, other: bytes) -> bool:
    """Whether two files hold the same notebook, however their JSON is laid out."""
    from nbformat.v4 import reads

    try:
        return bool(reads(one) == reads(other))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False  # one is no notebook


def _as_markdown(text: str) -> str:
    """Text that Markdown, HTML and MathJax will all leave alone."""
    plain = re.sub(r"[\\`*_\[\]#~|$]", lambda mark: f"&#{ord(mark[0])};", escape(text, False))
    return text if plain == text else f'<span class="mathjax_ignore tex2jax_ignore">{plain}</span>'


def sources_of(content: bytes) -> list[str]:
    try:
        return ["".join(cell["source"]) for cell in json.loads(content)["cells"]]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError(
            "is not a whole notebook: it is cut off, damaged or of another kind"
        ) from None


def read_notebook(content: bytes, posted: Collection[str] = ()) -> Work:
    """Raises ValueError with the end of a sentence that starts with the file's name."""
    sources = sources_of(content)
    call = next((source.partition(CALL)[2] for source in sources if CALL in source), None)
    if call is None:
        raise ValueError("is a notebook, but not a homework, or it has lost its first code cell")
    return read_cells(_read_call(call[:LONGEST_CALL]), sources, posted)


def _read_call(text: str) -> Assignment:
    """Its arguments are read as literals. Whatever else is in the cell is left alone."""
    arguments = text.partition("\n)")[0]
    try:
        with warnings.catch_warnings(action="ignore"):
            [call] = ast.parse(f"f({arguments})").body
        keywords = call.value.keywords  # type: ignore[attr-defined]
        options = {each.arg: ast.literal_eval(each.value) for each in keywords}
        if options["format"] == FORMAT:
            return assign(**options)
    except Exception:  # text from anyone can fail anywhere in the parser
        raise ValueError(
            "has a first code cell that has been changed, and cannot be read"
        ) from None
    raise ValueError("is from a newer version of the course: upgrade yours")
