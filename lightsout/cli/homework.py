"""`lightsout homework`."""

import argparse
import os

from ..course.catalogue import current_course
from ..notation.words import plural
from ..storage.files import require_writable, write_whole
from ..teaching.homework.assignments import assign, read_id
from ..teaching.homework.notebook import is_same_notebook, write_notebook
from .paths import user_path

HELP = "write one notebook that gives each student their own questions"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = "Write one notebook to post for the whole class. Keep it, to mark with."
    parser.epilog = f"The skills, in the course's order: {', '.join(current_course().skills)}."
    add = parser.add_argument
    add("--title", required=True, metavar="TEXT", help="with an ID, it fixes the questions")
    add("--skills", required=True, metavar="A,B", help="a question for each; repeat one for more")
    add("--out", required=True, type=user_path, metavar="FILE", help="the notebook, as NAME.ipynb")
    add("--proof", action="append", default=[], metavar="TEXT", help="ask for a written proof")
    add("--instant", action="store_true", help="tell the student at once if an answer is right")
    add("--key", metavar="ID", help="fill in this student's ID and answers")
    add("--replace", action="store_true", help="replace a different FILE")


def run(arguments: argparse.Namespace) -> int:
    asked = arguments.title, arguments.skills, arguments.proof
    assignment, path = assign(*asked, instant=arguments.instant), arguments.out
    key = read_id("", arguments.key or "")
    if arguments.key is not None and not (key and key.isprintable()):
        raise ValueError("The key needs a student's ID, as in --key 20451.")
    if path.suffix != ".ipynb":
        raise ValueError(f"Jupyter would not open {path}: give --out a name that ends in .ipynb.")
    require_writable(path.parent, [path.name])
    content = write_notebook(assignment, key)
    must_keep = os.path.lexists(path) and not arguments.replace
    if must_keep and not is_same_notebook(path.read_bytes(), content):
        raise ValueError(f"{path} holds something else: choose another --out, or add --replace.")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, content)
    questions = plural(len(assignment.numbers), "question")
    advice = f"It has the answers of {key}: do not post it." if key else "Keep it, to mark with."
    print(f"Wrote {questions} in {path}. {advice}")
    return 0
