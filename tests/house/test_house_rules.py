"""How this course writes a lesson. None of it makes one true, so no other edition is held to it."""

import ast
import re
from collections import Counter
from importlib import import_module
from pathlib import Path

import nbformat
import pytest

import lightsout as lo
from lightsout.classroom.lessons import lessons
from lightsout.course import checks
from lightsout.course.catalogue import installed_course
from lightsout.course.lesson import tags
from lightsout.course.modules import Check
from lightsout.course.names import Names
from lightsout.course.next_links import NEXT
from lightsout.widgets.saved_games import PLAYER_PATTERN, QUEUE, player
from tools.lesson_table import HEADINGS, with_lesson_table
from tools.validation.numbers import COMMENT, stated

from ..course.answers import ANSWERS, RIGHT
from ..course.lessons import EXERCISES, code_cells
from ..course.test_skills import SKILLS

ROOT, COURSE = Path(__file__).parents[2], installed_course()
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)


@each_lesson
def test_a_lessons_module_defines_its_checks_once_each(lesson):
    module = import_module(f"{checks.__name__}.lesson_{lesson.name}")
    tree = ast.parse(Path(module.__file__).read_text("utf-8"))
    assigned = [ast.unparse(t) for s in tree.body if isinstance(s, ast.Assign) for t in s.targets]
    defined = [name for name in assigned if isinstance(getattr(module, name, None), Check)]
    assert sorted(defined) == sorted(name for name, kind in lesson.exercises if kind != "proof")


def test_every_check_has_two_wrong_answers_and_every_skill_an_oracle():
    for name in EXERCISES:
        assert sum(words != RIGHT for _, words in ANSWERS[name]) >= 2, name
    assert set(COURSE.skills) <= set(SKILLS)


@each_lesson
def test_a_lesson_ends_with_a_link_to_the_next_and_saves_no_map(lesson):
    cells = nbformat.read(lesson.path, 4).cells
    assert NEXT.search(cells[-1].source)
    assert [cell.outputs for cell in cells if "progress" in tags(cell)] == [[]]


def test_the_readme_has_each_notebooks_card():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert all(len(each.card) == 2 for each in COURSE.notebooks)
    assert HEADINGS in readme and with_lesson_table(readme, COURSE) == readme, "run make notebooks"


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_each_exercise_has_a_folded_hint_and_solution(lesson):
    cells = nbformat.read(lesson, 4).cells
    places = [i for i, cell in enumerate(cells) if "exercise" in tags(cell)]
    unusual = {"00_start_here": (1, 2)} | dict.fromkeys(
        ["exam", "glossary", "practice", "solver"], (0,)
    )
    assert len(places) in unusual.get(lesson.stem, (4, 5, 6, 7))
    for i in places:
        hint, solution = cells[i + 1 : i + 3]
        assert (tags(hint), tags(solution)) == (["hint"], ["solution"])
        assert hint.source.startswith("<details>") and solution.source.startswith("<details>")


@each_lesson
def test_the_map_numbers_the_exercises_as_the_lesson_does(lesson):
    text = "\n".join(cell.source for cell in nbformat.read(lesson.path, 4).cells)
    found = re.findall(r'\*\*Exercise (\d+\.\d+)\..*?(?:lo\.check|Tick)\("(\w+)"', text, re.S)
    numbered = enumerate(lesson.exercises, 1)
    assert found == [(f"{lesson.number}.{place}", name) for place, (name, _) in numbered]


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_a_predictions_answer_is_tagged_and_an_exercises_game_is_kept(lesson):
    cells = nbformat.read(lesson, 4).cells
    for i, cell in enumerate(cells):
        if "**Predict.**" in cell.source:
            shown = next(j for j in range(i, len(cells)) if cells[j].get("outputs"))
            assert "prediction" in tags(cells[shown])
            after = cells[shown + 1]
            assert "reveal" in tags(after) or after.source.startswith("**Exercise")
        if played := re.fullmatch(r'lo\.check\(("\w+"), \w+\)', cell.source):
            assert f"keep={played[1]}" in cells[i - 1].source


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_a_name_that_cells_share_is_set_in_only_one_so_that_any_can_be_run_again(lesson):
    cells = [Names(ast.parse(cell.source).body) for cell in code_cells(lesson)]
    modules = {name for cell in cells for name in cell.imports}
    setters = Counter(name for cell in cells for name in cell.binds | (cell.changes - modules))
    assert {name for cell in cells for name in cell.reads if setters[name] > 1} == set()


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_a_cell_is_folded_in_jupyter_if_it_is_on_the_site(lesson):
    for cell in code_cells(lesson):
        assert ("hide-input" in tags(cell)) == ("jupyter" in cell.metadata)


@pytest.mark.parametrize("lesson", COURSE.lessons[1:], ids=lambda lesson: lesson.name)
def test_a_lessons_imports_are_folded_and_what_a_learner_must_run_is_not(lesson):
    imports, *others = code_cells(lesson.path)
    assert "import lightsout" in imports.source and "hide-input" in tags(imports)
    for cell in others:
        if {"exercise", "prediction", "practice"} & set(tags(cell)):
            assert "hide-input" not in tags(cell), cell.source


def paragraphs(lesson):
    """Those of each Markdown cell, apart from hints and solutions."""
    cells = nbformat.read(lesson.path, 4).cells
    prose = (cell for cell in cells if cell.cell_type == "markdown")
    shown = (cell for cell in prose if not {"hint", "solution"} & set(tags(cell)))
    return [COMMENT.sub("", cell.source).strip().split("\n\n") for cell in shown]


LABEL = re.compile(r"\*\*(Predict|Exercise \d|Recipe|Theorem)|\*Proof\.\*")


@each_lesson
def test_a_block_starts_with_the_words_from_which_its_look_is_drawn(lesson):
    for cell in paragraphs(lesson):
        assert not any(text.startswith("## ") for text in cell[1:]), cell
        assert re.fullmatch(r"(\*Proof\.\*∎)*", "".join(re.findall(r"\*Proof\.\*|∎", str(cell))))
        for text in cell:
            assert text.startswith("> **") or not text.startswith(">"), text
            for label in LABEL.finditer(text):
                assert text[: label.start()] == "> " * (label[1] in ("Recipe", "Theorem")), text


@each_lesson
def test_a_recap_is_one_paragraph_in_a_cell_of_its_own(lesson):
    [recap] = (cell for cell in paragraphs(lesson) if cell[0].startswith("## Recap"))
    assert recap[0] == "## Recap" and len(recap) == 2


def test_the_glossary_sends_each_word_of_an_exam_to_a_lesson_that_uses_it():
    cells = nbformat.read(ROOT / "notebooks" / "glossary.ipynb", 4).cells
    rows = re.findall(r"^\| (\w[^|,$]*).* \| (\[\d.*)", cells[-1].source, re.M)
    texts = {lesson.path.name: str(paragraphs(lesson)).lower() for lesson in COURSE.lessons}
    assert rows
    for term, links in rows:
        text = " ".join(texts[name] for name in re.findall(r"\((\w+\.ipynb)\)", links))
        assert all(word in text for word in re.findall(r"\w+", term.lower())), term


@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_a_lesson_is_saved_cleanly(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert notebook.metadata.kernelspec.name == "python3" and "widgets" not in notebook.metadata
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error" and output.get("name") != "stderr"
    assert "data:image/png" not in path.read_text("utf-8")  # differs from one zlib to another
    assert not re.search("widget-view|nbval.(ignore|skip)", path.read_text("utf-8"), re.IGNORECASE)


@pytest.mark.parametrize(
    "path", [*lessons(), *sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
)
def test_links_lead_somewhere(path):
    for link in re.findall(r"\]\(([\w./-]+\.\w+)[#)]", path.read_text("utf-8")):
        assert (path.parent / link).exists(), link


@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_a_lesson_with_games_saves_todays_player_once(path):
    outputs = [o for cell in nbformat.read(path, 4).cells for o in cell.get("outputs", [])]
    html = "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    is_current = PLAYER_PATTERN.findall(html) == ([player()] if QUEUE in html else [])
    assert is_current, "run make notebooks"


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_our_own_lessons_tie_every_number(lesson):
    texts = (cell.source for cell in nbformat.read(lesson, 4).cells if cell.cell_type == "markdown")
    assert [text for text in texts if stated(text) and not COMMENT.search(text)] == []


HALF_HOURS = ["", "half an hour", "an hour", "an hour and a half", "two hours"]


@pytest.mark.parametrize("lesson", COURSE.lessons[1:], ids=lambda lesson: lesson.name)
def test_a_lesson_says_how_long_it_takes_by_the_manuals_estimate(lesson):
    cells = nbformat.read(lesson.path, 4).cells
    prose = " ".join(COMMENT.sub("", cell.source) for cell in cells if cell.cell_type == "markdown")
    minutes = len(re.findall(r"[^\W\d_]{2,}", prose)) / 60
    minutes += len(code_cells(lesson.path)) / 2 + 6 * len(lesson.exercises)
    assert f"*Allow about {HALF_HOURS[round(minutes / 30)]}," in cells[0].source


@each_lesson
def test_each_lesson_offers_skills_of_its_own(lesson):
    [cell] = (cell for cell in code_cells(lesson.path) if "practice" in tags(cell))
    own = [skill for skill, home in COURSE.skills.items() if home == lesson]
    assert own and list(eval(cell.source, {"lo": lo})._titles) == own
