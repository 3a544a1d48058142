import ast
import re
import subprocess
import sys
from importlib import import_module
from numbers import Number
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest
import sympy

import lightsout as lo
from lightsout import course
from lightsout.classroom.lessons import lessons

from .answers import ANSWERS, RIGHT, as_code
from .lessons import EVERY_CHECK, EXERCISES, attempt, code_cells, namespaces, tags


def test_every_check_is_in_a_lesson_and_has_two_wrong_answers():
    listed = [(lesson, name) for lesson, names in course.EXERCISES.items() for name in names]
    assert sorted(listed) == sorted((each.lesson.stem, name) for name, each in EVERY_CHECK.items())
    assert set(EVERY_CHECK) == set(ANSWERS) and not EXERCISES.keys() & course.RETIRED.keys()
    for name, answers in ANSWERS.items():
        assert sum(words != RIGHT for _, words in answers) >= 2, name


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_each_exercise_has_a_folded_hint_and_solution(lesson):
    cells = nbformat.read(lesson, 4).cells
    places = [i for i, cell in enumerate(cells) if "exercise" in tags(cell)]
    unusual = {"00_start_here": (1, 2), "glossary": (0,), "practice": (0,), "solver": (0,)}
    assert len(places) in unusual.get(lesson.stem, (4, 5, 6))
    for i in places:
        hint, solution = cells[i + 1 : i + 3]
        assert (tags(hint), tags(solution)) == (["hint"], ["solution"])
        assert hint.source.startswith("<details>") and solution.source.startswith("<details>")


@pytest.mark.parametrize("name", EXERCISES)
def test_a_starter_is_untried_or_has_a_known_bug(name):
    expected = "known slip" if name.startswith("mend_") else "not tried"
    assert attempt(EXERCISES[name], "").status == expected


@pytest.mark.parametrize(
    ("name", "answer", "words"), [(name, *pair) for name in ANSWERS for pair in ANSWERS[name]]
)
def test_a_plausible_answer_gets_the_fitting_words(name, answer, words):
    feedback = attempt(EVERY_CHECK[name], as_code(EVERY_CHECK[name].variable, answer))
    assert bool(feedback) == (words == RIGHT), feedback
    assert words in feedback._repr_mimebundle_()["text/plain"]


@pytest.mark.parametrize(
    "path", sorted(Path(course.__file__).parent.glob("checks/l*.py")), ids=lambda path: path.stem
)
def test_a_module_defines_the_exercises_listed_for_it_once_each(path):
    module = import_module(f"lightsout.course.checks.{path.stem}")
    statements = [s for s in ast.parse(path.read_text("utf-8")).body if isinstance(s, ast.Assign)]
    assigned = [ast.unparse(target) for statement in statements for target in statement.targets]
    kinds = lo.exercises.Question, lo.exercises.FunctionExercise
    defined = [name for name in assigned if isinstance(getattr(module, name, None), kinds)]
    assert sorted(defined) == sorted(course.EXERCISES[path.stem.removeprefix("lesson_")])


@pytest.mark.parametrize("name", ANSWERS)
def test_an_exercise_accepts_its_own_solution(name):
    feedback = lo.check(name, course.find(name).solution)
    assert feedback.status == "right", feedback


def test_a_second_exercise_of_one_name_is_refused(monkeypatch):
    monkeypatch.setitem(course.EXERCISES, "16_more", ["find_pivot"])
    with pytest.raises(ValueError, match="04_elimination and 16_more both have"):
        lo.check("find_pivot", ...)
    assert lo.check("count_solutions", 4)


def test_a_check_loads_only_its_own_lesson():
    script = "import sys, lightsout as lo; lo.check('find_pivot', ...); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [name for name in loaded if name.startswith("lightsout.course.checks.lesson")] == [
        "lightsout.course.checks.lesson_04_elimination"
    ]


def in_sympy(value):
    if np.ndim(value):
        return sympy.Matrix(np.asarray(value).tolist())
    return sympy.sympify(np.asarray(value).tolist())


def in_pandas(value):
    if np.ndim(value):
        return (pd.Series if np.ndim(value) == 1 else pd.DataFrame)(np.asarray(value))
    return pd.array([value])[0]


@pytest.mark.parametrize("library", [in_sympy, in_pandas])
@pytest.mark.parametrize("name", ANSWERS)
def test_a_right_value_is_right_in_another_librarys_form(name, library):
    def converted(value):
        if isinstance(value, list):
            return [converted(each) for each in value]
        return library(value) if isinstance(value, lo.Board | np.ndarray | Number) else value

    solution = course.find(name).solution
    answer = (lambda *case: converted(solution(*case))) if callable(solution) else None
    feedback = lo.check(name, answer or converted(solution))
    assert feedback.status == "right", feedback


def test_symbols_are_names_and_a_matrix_is_a_list_of_its_rows():
    assert lo.check("one_equation", set(sympy.symbols("E1 D2 E2 E3")))
    assert lo.check("choose_a_basis", sympy.Matrix([q.vector for q in lo.quiet_basis(lo.grid(4))]))


@pytest.mark.parametrize("lesson", course.OUTLINE)
def test_the_map_numbers_the_exercises_as_the_lesson_does(lesson):
    cells = nbformat.read(lessons()[0].with_name(f"{lesson}.ipynb"), 4).cells
    text = "\n".join(cell.source for cell in cells)
    found = re.findall(r'\*\*Exercise (\d+\.\d+)\..*?(?:lo\.check|Tick)\("(\w+)"', text, re.S)
    numbered = enumerate(course.OUTLINE[lesson], 1)
    assert found == [(f"{int(lesson[:2])}.{place}", name) for place, name in numbered]
    assert sum("progress" in tags(cell) for cell in cells) == 1


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_a_predictions_answer_is_tagged_and_an_exercises_game_is_kept(lesson):
    cells = nbformat.read(lesson, 4).cells
    for i, cell in enumerate(cells):
        if "**Predict.**" in cell.source:
            assert "prediction" in tags(next(c for c in cells[i:] if c.get("outputs")))
        if played := re.fullmatch(r'lo\.check\(("\w+"), \w+\)', cell.source):
            assert f"keep={played[1]}" in cells[i - 1].source


@pytest.mark.parametrize("name", [n for n in EXERCISES if ".restart()" in EXERCISES[n].solution])
def test_a_games_solution_works_after_a_move(name):
    solution = EXERCISES[name].solution
    first_move = re.sub(r'(press\("\w+).*', r'\1")', solution.splitlines()[1])
    assert not attempt(EXERCISES[name], first_move)
    assert attempt(EXERCISES[name], f"{first_move}\n{solution}")


@pytest.mark.parametrize(("number", "presses"), [(4, 5), (5, 1)])
def test_the_learners_own_solver_clears_the_board_once_it_is_written(number, presses, capsys):
    lesson, shown = lessons()[number], []
    [(index, cell)] = ((i, c) for i, c in enumerate(code_cells(lesson)) if "own-code" in tags(c))
    names = namespaces(lesson)[index][1] | {"display": lambda *pictures: shown.extend(pictures)}
    before = [e for e in EXERCISES.values() if e.lesson == lesson and e.index < index]
    functions = [each for each in before if each.starter.startswith("def ")]
    capsys.readouterr()
    exec("\n".join([*(each.starter for each in functions), cell.source]), dict(names))
    assert capsys.readouterr().out.startswith("Finish exercises") and not shown
    exec("\n".join([*(each.solution for each in functions), cell.source]), names)
    *frames, last = shown[-1].parts
    assert len(frames) == presses and last.alt.endswith("lights " + "/".join(["....."] * 5))


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_a_cell_is_folded_in_jupyter_if_it_is_on_the_site(lesson):
    for cell in code_cells(lesson):
        assert ("hide-input" in tags(cell)) == ("jupyter" in cell.metadata)
