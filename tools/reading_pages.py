"""The course as static pages, from the notebooks' saved outputs. Nothing is run."""

import json
import re
import shutil
import tempfile
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

import nbformat
from jinja2 import Template
from sphinx.cmd.build import build_main

import lightsout as lo
from lightsout.classroom.lab import EXTENSIONS
from lightsout.classroom.lessons import handed_out
from lightsout.course.catalogue import installed_course
from lightsout.course.lesson import Lesson
from lightsout.course.modules import find_skill
from lightsout.course.next_links import link_onward
from lightsout.drawing import READOUT
from lightsout.judging.feedback import HEADINGS
from lightsout.widgets.explorer import RUN_ME
from lightsout.widgets.saved_games import QUEUE, player
from tools.browser_edition import STORAGE
from tools.lesson_table import with_lesson_table

ROOT = Path(__file__).parents[1]
BANNER = (
    "On this page the games play, but the code does not run, and other widgets are only pictures."
)
# What a lesson may tell a learner to do, and a page with no Python cannot.
ORDER = re.compile(
    r"\b[Rr]un (the|this|them|it)\b|Shift\+Enter|\*\*(New board|Edit|Next|Read)\*\*"
    r"|\*\*\w+ → |\*\*\w+ my work\*\*|toolbar|\bChange (a|the)\b|\bClick\b|slider"
)
FOLD = {
    "code_prompt_show": "Make your prediction, then look",
    "code_prompt_hide": "Hide the answer",
}
PROGRESS_SCRIPT = EXTENSIONS / "lightsout-notebooks/static/common/progress.js"
DAYS = 1000  # before the puzzle of the day repeats


@dataclass(frozen=True)
class Site:
    """What the pages may link to, and what they leave out."""

    solutions: bool
    runs: bool  # whether the browser edition stands beside them
    repository: str | None

    def run_link(self, lesson: Path, cell: str = "", root: str = "../") -> str:
        """site.js follows `data-otherwise` when the page is opened from a folder."""
        otherwise = f"{root}index.html#run-the-notebooks"
        address = f"{root}{self.run_address(lesson)}{cell and '#cell-id='}{cell}"
        link = f'href="{address if self.runs else otherwise}" data-otherwise="{otherwise}"'
        return f'<a class="run" {link}>Run this lesson</a>'

    @staticmethod
    def run_address(lesson: Path) -> str:
        return f"run/notebooks/index.html?path={quote(lesson.name)}"

    def binder(self, lesson: Path) -> str | None:
        """Binder's copy has the solutions, so a site without them does not lead there."""
        found = re.fullmatch(r"https://github\.com/([^/]+/[^/]+)", self.repository or "")
        if found and self.solutions:
            launch = f"https://mybinder.org/v2/gh/{found[1]}/HEAD"
            return f"{launch}?urlpath=lab/tree/notebooks/{lesson.name}"
        return None


def build_pages(folder: Path, site: Site) -> None:
    course = installed_course()
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "source")
        shutil.copytree(ROOT / "tools/site", source)
        shutil.copytree(ROOT / "docs", source / "docs")
        for name in ["CHANGELOG.md", "LICENSE"]:
            shutil.copy(ROOT / name, source)
        readme = with_lesson_table((ROOT / "README.md").read_text("utf-8"), course)
        (source / "README.md").write_text(readme, "utf-8")
        for name, content in handed_out(site.solutions).items():
            for copy in (folder / "notebooks" / name, source / "notebooks" / name):
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(content)
        for lesson in course.notebooks:
            link_onward(notebook := nbformat.read(lesson.path, 4), course, lesson.name)
            for_reading(notebook := nbformat.from_dict(notebook), lesson, site)
            nbformat.write(notebook, source / "notebooks" / lesson.path.name)
        home = Template((source / "index.md").read_text("utf-8"), keep_trailing_newline=True)
        helpers = {"as_text": as_text, "find_skill": find_skill, "storage": STORAGE}
        text = home.render(site=site, course=course, player=player(), **helpers)
        (source / "index.md").write_text(text, "utf-8")
        shutil.copy(PROGRESS_SCRIPT, source / "static")
        (source / "static/puzzles.js").write_text(daily_puzzles(), "utf-8")
        pages = Path(scratch, "build/html")
        # -W makes a broken link a failure.
        if build_main(["-qW", "-d", f"{scratch}/build/cache", str(source), str(pages)]):
            raise ValueError("The pages could not be built: mend what the lines above name.")
        shutil.copytree(pages, folder, dirs_exist_ok=True)


def for_reading(notebook: nbformat.NotebookNode, entry: Lesson, site: Site) -> None:
    """Give a way on wherever the lesson speaks to someone who has a kernel."""
    cells, lesson, prediction = [], entry.path, None
    left_out = {"progress", "tick"} if site.solutions else {"progress", "tick", "solution"}
    for cell in notebook.cells:
        if left_out & set(tags := cell.metadata.get("tags", [])):
            continue
        link, start = site.run_link(lesson, cell.get("id", "")), len(cells)
        cells.append(cell)
        if cell.cell_type == "markdown":
            paragraphs = cell.source.split("\n\n")
            cell.source = "\n\n".join(f"{p} {link}" if _gives_order(p) else p for p in paragraphs)
        else:
            cell.outputs = [each for each in cell.get("outputs", []) if not _is_untried(each)]
            for output in cell.outputs:
                _reword(output, link, is_picture="practice" not in tags)
        if "exercise" in tags:
            if cell.cell_type != "code":
                words = f"*Write your proof on paper, or in the notebook.* {link}"
                cells[-1] = nbformat.v4.new_markdown_cell(words)
            else:
                words = f'<p class="way-on">To have your answer checked: {link}</p>'
                cells.append(nbformat.v4.new_markdown_cell(words))
        if "reveal" in tags and prediction:
            cells[start:] = [part for each in cells[start:] for part in _held(each, prediction)]
        elif "prediction" in tags:
            prediction = f"prediction-{start}"
            tags += ["hide-output", prediction]
            cell.metadata["mystnb"] = FOLD
    ways = [site.run_link(lesson), f'<a href="{lesson.name}" download>Download the notebook</a>']
    if binder := site.binder(lesson):
        ways.append(f'<a href="{escape(binder)}">Open on Binder</a>')
    banner = f'<div class="reading"><p class="ways">{" ".join(ways)}</p><p>{BANNER}</p></div>'
    if not (cells and cells[0].cell_type == "markdown" and cells[0].source.startswith("# ")):
        cells.insert(0, nbformat.v4.new_markdown_cell(f"# {entry.title}"))
    cells[0].source = re.sub(r"\n|$", f"\n\n{banner}\n", cells[0].source, count=1)
    notebook.cells = cells


def _held(cell: nbformat.NotebookNode, prediction: str) -> list[nbformat.NotebookNode]:
    """site.js shows it once the reader has unfolded that prediction."""
    opening, closing = f'<div class="held" data-for="tag_{prediction}">', "</div>"
    if cell.cell_type != "markdown":
        return [
            nbformat.v4.new_markdown_cell(opening),
            cell,
            nbformat.v4.new_markdown_cell(closing),
        ]
    # A heading starts a section, which cannot lie inside anything else.
    parts = re.split(r"(?m)^(#{2,} .*)$", cell.source)
    parts[::2] = (part.strip() and f"{opening}\n\n{part}\n\n{closing}" for part in parts[::2])
    cell.source = "\n\n".join(parts)
    return [cell]


def _gives_order(paragraph: str) -> bool:
    is_prose = not re.match(r"[#|<$ ]", paragraph) and "```" not in paragraph
    return is_prose and bool(ORDER.search(paragraph))


def _is_untried(output: nbformat.NotebookNode) -> bool:
    return output.get("data", {}).get("text/plain", "").startswith(HEADINGS["not tried"][0])


def _reword(output: nbformat.NotebookNode, link: str, is_picture: bool) -> None:
    data = output.get("data", {})
    data.pop(READOUT, None)
    if "text/html" in data:
        note = f"This is a picture, because the controls need Python. {link}"
        data["text/html"] = data["text/html"].replace(RUN_ME, note if is_picture else link)
        if QUEUE in data["text/html"]:
            data["text/html"] += (
                f'<p class="way-on">For new boards, or to edit this one: {link}</p>'
            )
    elif "image/png" in data:
        # myst-nb would give the image its file's path for alt text.
        about = output.metadata.get("image/png", {})
        alt = escape(f"Chart of {about.get('alt', data['text/plain'])}")
        source = f"data:image/png;base64,{data['image/png']}"
        data["text/html"] = f'<img alt="{alt}" width="{about.get("width", "")}" src="{source}">'


def as_text(words: str) -> str:
    """Words that neither Markdown nor HTML will take for markup."""
    return re.sub(r"[^\w\s.,]|_", lambda mark: f"&#{ord(mark[0])};", words)


def daily_puzzles() -> str:
    """A script that holds each day's shortest solution, from which today.js makes the board."""
    rules = lo.grid(5)
    boards = (lo.scramble(rules, par=4 + day % 5, seed=f"day {day}") for day in range(DAYS))
    plans = [lo.solve(board).presses.vector.nonzero()[0].tolist() for board in boards]
    game = lo.play(lo.scramble(rules, seed=0)).saved_state()
    return f"const daily = {{ queue: {QUEUE}, game: {json.dumps(game)}, plans: {plans} }};\n"
