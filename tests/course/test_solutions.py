"""What holds in any copy of the course, whatever a teacher has added or taken out."""

import nbformat
import pytest

from tools.nbval_settings import where

from .lessons import CHOSEN, EVERY_EXERCISE, attempt, is_coded_exercise, read_exercise, tags


def unchecked(lesson):
    """The cells that validation would otherwise pass over in silence, and why."""
    cells = nbformat.read(lesson, 4).cells
    for i, cell in enumerate(cells):
        if cell.cell_type == "code" and cell.source.strip() and cell.execution_count is None:
            yield i, cell, "It has not been run, so has no output to compare: run make notebooks."
        if is_coded_exercise(cell) and not read_exercise(lesson, cells, i):
            yield i, cell, "End it with lo.check(…, variable), and put a python block two below."
        if "solution" in tags(cell) and "exercise" not in tags(cells[max(i - 2, 0)]):
            yield i, cell, "A solution needs a cell tagged exercise, two above it."


@pytest.mark.parametrize("lesson", CHOSEN, ids=lambda path: path.stem)
def test_every_cell_can_be_checked(lesson):
    if found := [f"{where(lesson, i + 1, c.source)}\n{why}" for i, c, why in unchecked(lesson)]:
        pytest.fail("\n\n".join(found), pytrace=False)


@pytest.mark.parametrize("exercise", EVERY_EXERCISE, ids=lambda e: f"{e.lesson.stem} {e.check}")
def test_the_starter_fails_and_the_folded_solution_passes(exercise):
    here = where(exercise.lesson, exercise.place, exercise.starter)
    if attempt(exercise, ""):
        pytest.fail(f"{here}\nIt is right already: put ... in place of the answer.", pytrace=False)
    if (feedback := attempt(exercise, exercise.solution)).status != "right":
        pytest.fail(f"{here}\nIts folded solution gets: {feedback}", pytrace=False)
