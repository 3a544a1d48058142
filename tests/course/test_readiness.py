"""Any cell can be run first, and again."""

import json

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output

from lightsout.course.readiness import Cell, get_ready
from lightsout.storage import record
from lightsout.teaching.homework.assignments import assign
from lightsout.teaching.homework.notebook import write_notebook

from .lessons import WITH_CODE, code_cells, tags


@pytest.fixture
def shell(monkeypatch):
    monkeypatch.setattr(record, "unsaved", [])
    shell = InteractiveShell.instance()
    shell.display_trap.hook = lambda value: value is None or display(value)
    yield shell
    shell.restore_sys_module_state()
    InteractiveShell.clear_instance()


def run_last(shell, cells):
    """What the last cell prints and displays, as the page would run it."""
    cells = [Cell(cell) if isinstance(cell, str) else cell for cell in cells]
    with capture_output():
        get_ready(json.dumps(cells))
    with capture_output() as shown:
        shell.run_cell(cells[-1].source).raise_error()
    return shown.stdout + "".join(output.data["text/plain"] for output in shown.outputs)


def saved_text(cell):
    printed = [output.text for output in cell.outputs if "text" in output]
    return "".join(printed + [o.data["text/plain"] for o in cell.outputs if "data" in o])


@pytest.mark.house
@pytest.mark.long
@pytest.mark.parametrize("lesson", WITH_CODE, ids=lambda path: path.stem)
def test_each_cell_of_a_lesson_shows_the_same_when_it_is_run_first(shell, lesson):
    saved = [cell for cell in code_cells(lesson) if "progress" not in tags(cell)]
    cells = [Cell(cell.source, "exercise" in tags(cell)) for cell in saved]
    for place, cell in enumerate(saved):
        shell.reset()
        assert run_last(shell, cells[: place + 1]) == saved_text(cell), cell.source


@pytest.mark.parametrize(
    ("above", "printed"),
    [
        (["x = 1", "x = x + 1"], "2"),
        (["x = []", "x.append(1)", "for i in (2, 3):\n    x.append(i)"], "[1, 2, 3]"),
        (["x = {}", "x['a'] = 1\nx['a'] += 1"], "{'a': 2}"),
        (["def f():\n    return later", "later = 5", "x = f()"], "5"),
        (["k = 2", "def f(n=k):\n    return [k * n for k in range(2)]", "x = f()"], "[0, 2]"),
        (["from math import *", "x = floor(pi)"], "3"),
        (["import os.path", "%xmode plain\nx = os.sep and 1"], "1"),
        (["1 / 0", "y = (", "while True: pass", "x = 1\nassert False\nx.no_such"], "1"),
        (["x = 1\nraise SystemExit"], "1"),
        ([Cell("x = 1\nwhile True: pass\nprint(x)", is_exercise=True)], "1"),
        ([Cell("x = A1 + B2", is_exercise=True)], "Ellipsis"),
        ([Cell("def x(:\n    pass", is_exercise=True)], "Ellipsis"),
        (["x = 1", Cell("while True: x = 2", was_stopped=True)], "1"),
    ],
)
def test_a_cell_gets_what_it_needs_and_nothing_else_is_run(shell, above, printed):
    assert run_last(shell, [*above, "print(x)"]) == f"{printed}\n"


def test_what_python_has_already_is_left_as_it_is(shell):
    cells = ["game = []", "moves = len(game)"]
    run_last(shell, [cells[0], "game.append('A1')"])
    assert run_last(shell, [*cells, "print(game, moves)"]) == "['A1'] 1\n"


def test_an_answer_that_has_been_mended_is_taken_up(shell):
    for answer, printed in [("x = (", "Ellipsis\n"), ("x = 3", "3\n")]:
        assert run_last(shell, [Cell(answer, is_exercise=True), "print(x)"]) == printed


def test_getting_ready_checks_no_answer(shell):
    exercise = Cell('n = 4\nlo.check("count_solutions", n)', is_exercise=True)
    assert run_last(shell, ["import lightsout as lo", exercise, "print(n, bool(lo))"]) == "4 True\n"
    assert record.entries() == []


def test_a_homeworks_answer_and_its_summary_can_each_be_run_first(shell):
    notebook = json.loads(write_notebook(assign("Week 1", ["product", "determinant"]), key="S01"))
    cells = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert run_last(shell, cells[:-1]).startswith("● Readable.")
    shell.reset()
    assert run_last(shell, cells).count("● Readable.") == 2
