"""Which code a reading page folds."""

import pytest

from tools.reading_pages.folding import CHECKS, OTHER, PICTURE, SETS_UP, fold_name


@pytest.mark.parametrize(
    ("source", "tags", "has_output", "name"),
    [
        ("import galois\nGF2 = galois.GF(2)", [], False, SETS_UP),
        ("import galois\nGF2 = galois.GF(2)\nprint(GF2)", [], True, None),
        ('board = lo.Board("X.")\ngame = lo.play(board)\ngame', [], True, PICTURE),
        ("assert A.any()\nlo.plots.nullity_map(A)", [], True, PICTURE),
        ("for row in A:\n    assert row.any()", [], False, CHECKS),
        ("M[1] ^= M[0]\nlo.draw_matrix(M)", [], True, None),
        ("x = solve(board)\nlo.draw(presses=x)", [], True, None),
        ("lo.solve(board)", [], True, None),
        ("def solve(board): ...", ["hide-input"], False, OTHER),
        ('x = ...\nlo.check("x", x)', ["exercise", "hide-input"], False, None),
        ('lo.check("win", game)', ["exercise"], False, CHECKS),
        ("%time lo.draw(board)", [], True, None),
        ("", [], False, None),
    ],
)
def test_only_code_that_teaches_nothing_is_folded(source, tags, has_output, name):
    assert fold_name(source, tags, has_output) == name
