import re
import subprocess
import sys
from numbers import Number

import numpy as np
import pandas as pd
import pytest
import sympy

import lightsout as lo
from lightsout.course.catalogue import installed_course
from lightsout.course.modules import find_check

from .answers import ANSWERS, RIGHT, as_code
from .lessons import EXERCISES, attempt, code_cells, namespaces, tags

pytestmark = pytest.mark.house


@pytest.mark.parametrize("name", EXERCISES)
def test_a_starter_is_untried_or_has_a_known_bug(name):
    expected = "known slip" if name.startswith("mend_") else "not tried"
    assert attempt(EXERCISES[name], "").status == expected


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [(name, *pair) for name in EXERCISES for pair in ANSWERS.get(name, [])],
)
def test_a_plausible_answer_gets_the_fitting_words(name, answer, words):
    feedback = attempt(EXERCISES[name], as_code(EXERCISES[name].variable, answer))
    assert bool(feedback) == (words == RIGHT), feedback
    assert words in feedback._repr_mimebundle_()["text/plain"]


@pytest.mark.parametrize("name", ANSWERS)
def test_an_exercise_accepts_its_own_solution(name):
    feedback = lo.check(name, find_check(name, installed_course()).solution)
    assert feedback.status == "right", feedback


def test_buttons_are_echoed_by_their_names_with_any_repeats():
    assert lo.check("cancel_repeats", "c3 A1 C1 A1").reading.text == "A1 A1 C1 C3"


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

    solution = find_check(name, installed_course()).solution
    answer = (lambda *case: converted(solution(*case))) if callable(solution) else None
    feedback = lo.check(name, answer or converted(solution))
    assert feedback.status == "right", feedback


def test_symbols_are_names_and_a_matrix_is_a_list_of_its_rows():
    assert lo.check("one_equation", set(sympy.symbols("E1 D2 E2 E3")))
    assert lo.check("choose_a_basis", sympy.Matrix([q.vector for q in lo.quiet_basis(lo.grid(4))]))


@pytest.mark.parametrize("name", [n for n in EXERCISES if ".restart()" in EXERCISES[n].solution])
def test_a_games_solution_works_after_a_move(name):
    solution = EXERCISES[name].solution
    first_move = re.sub(r'(press\("\w+).*', r'\1")', solution.splitlines()[1])
    assert not attempt(EXERCISES[name], first_move)
    assert attempt(EXERCISES[name], f"{first_move}\n{solution}")


@pytest.mark.parametrize(("number", "presses"), [(4, 5), (5, 1)])
def test_the_learners_own_solver_clears_the_board_once_it_is_written(number, presses, capsys):
    [lesson], shown = (
        (each.path for each in installed_course().lessons if each.number == number),
        [],
    )
    [(index, cell)] = ((i, c) for i, c in enumerate(code_cells(lesson)) if "own-code" in tags(c))
    names = namespaces(lesson)[index][1] | {"display": lambda *pictures: shown.extend(pictures)}
    before = [e for e in EXERCISES.values() if e.lesson == lesson and e.index < index]
    functions = [each for each in before if each.starter.startswith("def ")]
    capsys.readouterr()
    exec("\n".join([*(each.starter for each in functions), cell.source]), dict(names))
    assert capsys.readouterr().out.startswith("Finish exercises") and not shown
    exec("\n".join([*(each.solution for each in functions), cell.source]), names)
    *frames, last = shown[-1].parts
    assert len(frames) == presses and last.alt.endswith("5 by 5 board. None lit")
