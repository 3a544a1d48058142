"""The lessons' widgets, from Python. tests/browser operates them."""

import numpy as np
import pytest
from hypothesis import given

import lightsout as lo
from lightsout.widgets import EliminationStepper as Stepper
from lightsout.widgets.chase_stepper import _frames

from ..strategies import EXAMPLE, boards, solvable_boards


@given(boards | solvable_boards)
def test_each_frame_of_a_chase_follows_from_the_last(board):
    now = lo.Board(board)
    for frame in _frames(now, lo.chase_table(lo.grid(*board.shape))):
        assert frame.board == now and not now[: max(0, frame.rows_done)].any()
        now = lo.press(now, frame.presses)
    assert frame.sentence.startswith("All dark") == lo.solve(board).solvable == (not now.squares)


@pytest.mark.parametrize(
    ("name", "argument", "drawn"),
    [
        ("ChaseStepper", EXAMPLE, "Pressed: B2, E2"),
        ("ChaseStepper", np.ones((7, 7)), "1 of 128 lines"),
        ("MatrixExplorer", "XX/X.", "Columns marked: A1"),
        ("EliminationStepper", "X..", "1, 1, 0, bar, 1. Row 2: 1, 1, 1, bar, 0. Row 3: 0, 1, 1"),
        ("QuietMixer", EXAMPLE, "q 3. 5 by 5 board. Pressed: B1, C1, D1, A2"),
        ("ParityMeter", EXAMPLE, "q₂ counts 6: even"),
        ("SizeExplorer", 5, "5 by 5 board. Pressed"),
        ("AllOnExplorer", 3, "Pressed: A1, C1, B2, A3, C3"),
        ("Dimmers", [1, "-3/7"], "target. 1 by 2 lights. Row 1: 1, minus 3 over 7"),
        ("MapComposer", {"turn": "0 -1; 1 0"}, "= (minus 1, 0); column 2 = (0, minus 1)"),
        ("WaveExplorer", 3, "dials. Row 1: 0.5, 0.71, 0.5. Row 2: 0.71, 1, 0.71"),
        ("SizeExplorer", 6, "only the empty pattern"),
    ],
)
def test_a_widget_saves_a_picture_of_what_it_shows(name, argument, drawn):
    saved = getattr(lo.widgets, name)(argument)._repr_mimebundle_()
    assert drawn in saved["text/html"] and saved["image/svg+xml"].startswith("<svg")


def test_the_solver_shows_a_pasted_board_and_none_on_the_way():
    solver, said = lo.widgets.Solver("XX/XX"), []
    _, pasting, status, *_ = solver.children
    text, _, read, _ = pasting.children
    status.observe(said.append, "value")
    text.value = "X.../..../...X"
    read.click()
    assert solver.solution.board == lo.Board(text.value) and len(said) == 1


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: lo.widgets.ParityMeter("XX/XX"), "no parity checks"),
        (lambda: lo.widgets.QuietMixer("X."), "no solution"),
        (lambda: lo.widgets.QuietMixer(np.ones((30, 30))), "too many"),
        (lambda: lo.widgets.SizeExplorer(21), "1 to 20"),
        (lambda: lo.widgets.EliminationStepper(np.ones((7, 7))), "too large"),
        (lambda: lo.widgets.EliminationStepper("X..").add(1, to=4), "1 to 3"),
        (lambda: lo.widgets.EliminationStepper("X..").add(0, to=1), "1 or more"),
        (lambda: Stepper([[2, 1, 5], [1, -1, 0]]), "pass it as matrix="),
        (lambda: Stepper(matrix="1 2", modulus=6), "prime modulus"),
        (lambda: Stepper(matrix="1 1/3", modulus=3), "divides by 0"),
        (lambda: Stepper(matrix="1 2", b=[1, 2]), "one number for each"),
        (lambda: Stepper(matrix=np.eye(13)), "12 a side"),
        (lambda: Stepper(matrix="1 2", modulus=5).scale(1, by=10), "other than 0"),
        (lambda: [s.scale(1, by=10**25) for s in [Stepper(matrix="1")] * 3], "too long"),
        (lambda: lo.widgets.Dimmers([0] * 6), "5 a side"),
        (lambda: lo.widgets.MapComposer({"flat": "1 2"}), "2 rows of 2"),
        (lambda: lo.widgets.WaveExplorer(10), "9 a side"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("#O/O#", "or type the mark that means lit in the Lit mark box."),
        ("01/12", "or set Colours to 3."),
        ("100011001", "or set Rows to 3 and Columns to 3."),
        ("x states/x x", "holds 'states'"),
        ("1110", "1 press, the fewest possible."),
    ],
)
def test_the_solver_words_a_remedy_for_its_own_controls(pasted, words):
    solver = lo.widgets.Solver("XX/XX")
    text, _, read, _ = solver.children[1].children
    text.value = pasted
    read.click()
    assert words in solver.sentence


@pytest.mark.parametrize(
    ("pasted", "mark", "words"),
    [
        ("X../._./...", "", "Holes: B2."),
        ("1,0,0\n0,_,0\n0,0,0", "", "Holes: B2."),
        ("#OO/O_O/OOO", "#", "Holes: B2."),
        ("X__/___/___", "", "Each _ was read as dark"),
    ],
)
def test_the_solver_reads_an_underscore_as_a_hole_unless_it_is_the_dark_mark(pasted, mark, words):
    solver = lo.widgets.Solver("XX/XX")
    text, lit_mark, read, _ = solver.children[1].children
    text.value, lit_mark.value = pasted, mark
    read.click()
    assert words in solver.sentence and solver.solution.board == lo.Board("X../.../...")


def test_a_stepper_says_when_it_has_read_a_board_and_takes_only_one_thing():
    for by_hand in (False, True):
        assert "a 2×3 board" in Stepper([[1, 1, 0], [0, 1, 1]], by_hand=by_hand).sentence
    for options in [{}, {"board": "X.", "matrix": "1"}, {"board": "X.", "modulus": 3}]:
        with pytest.raises(TypeError, match="either a board alone"):
            Stepper(**options)


@pytest.mark.parametrize(
    ("options", "ending", "drawn"),
    [
        ({"b": [1, 2]}, "rank 1 and infinitely many solutions.", "1 −1/2 1/2; 0 0 0"),
        ({"b": [1, 2], "modulus": 5}, "rank 1 and 5 solutions.", "123/000"),
        ({"b": [1, 0]}, "says 0 = −2, so there is no solution.", "1 −1/2 1/2; 0 0 −2"),
        ({"identity": True}, "is not invertible.", "1 −1/2 1/2 0; 0 0 −2 1"),
    ],
)
def test_watching_a_matrix_to_the_end(options, ending, drawn):
    stepper = Stepper(matrix="2 -1; 4 -2", **options)
    stepper.children[1].children[2].value = 99
    assert stepper.sentence.endswith(ending) and f"matrix {drawn}" in stepper.picture().notation


@pytest.mark.parametrize("shape", [(1, 3), (4, 4), (5, 9)])
def test_every_wave_is_an_eigenvector_and_is_shown_in_short_numbers(shape):
    explorer, A, values = lo.widgets.WaveExplorer(*shape), lo.grid(*shape).matrix, []
    for j, k in np.ndindex(shape):
        explorer.children[0].value, explorer.children[1].value = j + 1, k + 1
        values.append(explorer.eigenvalue)
        assert np.allclose(A @ explorer.wave.ravel(), values[-1] * explorer.wave.ravel())
        assert max(map(len, explorer.picture().notation.split())) <= len("lights")
    assert np.allclose(sorted(values), np.linalg.eigvalsh(A))
