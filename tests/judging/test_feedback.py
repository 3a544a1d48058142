"""What every check does with an unruly answer."""

import re
import sys
from pathlib import Path

import numpy as np
import pytest

import lightsout as lo
from lightsout.exercises import FunctionExercise, Question

from ..course.answers import ANSWERS
from ..strategies import GF2

ODD_VALUES = [
    *(None, 7, -1, 2**80, 10**400, 0.5, float("nan"), 1j, True, "", "<b>$x$</b>", b"01", object()),
    *([], [[]], [None], [[0, 1], [1]], ["A1", 3], {}, {1: 2}, {0}, range(3), iter([1]), int),
    *(np.zeros(0), np.zeros((2, 2, 2)), np.array("x"), GF2(1), lo.Board("X"), lo.solve("X.")),
    *("X../.../...", "XXXXX", "Z99"),
]


@pytest.mark.parametrize("name", ANSWERS)
def test_no_value_or_result_makes_a_check_raise(name):
    for value in ODD_VALUES:
        for answer in (value, lambda *arguments, value=value: value):
            feedback = lo.check(name, answer)
            html = feedback._repr_mimebundle_()["text/html"]
            assert feedback.status != "right" and len(repr(feedback)) < 800
            assert "<b>$" not in html


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (lambda lights: ..., "not tried"),
        (lambda lights: None, "nothing returned"),
        (lambda lights: "3", "wrong form"),
        (lambda: 3, "wrong form"),
        (3, "wrong form"),
        (lambda lights: sys.exit(), "exception"),
        (lambda lights: lights.size, "known slip"),
        (lambda lights: lights.max(), "wrong"),
        (lambda lights: float(lights.sum()), "right"),
    ],
)
def test_the_kinds_of_feedback(answer, status):
    assert lo.check("count_lit", answer).status == status


def test_an_exception_shows_the_learners_line_and_the_input():
    def count(lights):
        lo.Board(lights)["C1"]
        return lights.sum()

    text = repr(lo.check("count_lit", count))
    assert "ValueError: There is no square C1" in text and "lights = [[1, 0]]" in text
    assert re.search(r'Line \d+: lo.Board\(lights\)\["C1"\]', text) and ".py" not in text


def test_an_interrupt_is_explained():
    def endless(lights):
        raise KeyboardInterrupt

    assert "loop" in lo.check("count_lit", endless).message


def test_a_wrong_board_is_drawn_beside_the_expected_one_on_the_smallest_case():
    feedback = lo.check("still_to_press", lambda solution, done: solution)
    assert feedback.details == ("Input: solution = [[0, 0]], done = [[1, 0]]",)
    assert feedback.picture.notation.endswith(
        "expected. 1×2 board, presses X. | got. 1×2 board, presses .."
    )


def test_changing_the_argument_spoils_nothing():
    def vandal(lights):
        total = lights.sum()
        lights[:] = 1
        return total

    assert "changes its argument" in lo.check("count_lit", vandal).message
    assert lo.check("count_lit", lambda lights: lights.max()).details == (
        "Input: lights = [[1, 1]]",
    )


def test_printing_is_kept_short_and_shown_as_text(capsys):
    def chatty(lights):
        print("<img src=x>\n" * 1000)
        print("more", file=sys.stderr)
        return lights.sum()

    feedback = lo.check("count_lit", chatty)
    html = feedback._repr_mimebundle_()["text/html"]
    assert feedback and capsys.readouterr() == ("", "")
    assert 1 <= html.count("&lt;img") <= 4 and "<img" not in html


def test_an_unknown_name():
    with pytest.raises(ValueError, match="no exercise 'count'"):
        lo.check("count", 1)


def test_the_manuals_own_exercises_work():
    manual = (Path(__file__).parents[2] / "docs/lessons.md").read_text("utf-8")
    manual = manual.partition("## An exercise inside its notebook")[2]
    namespace = {}
    exec("".join(re.findall(r"```python\n(.*?)```", manual, re.S)), namespace)
    upside_down = namespace["upside_down"]
    assert lo.check(upside_down, namespace["flip"])
    assert lo.check(upside_down, np.fliplr).status == "known slip"
    assert lo.check(namespace["hardest_2x2"], 4) and not lo.check(namespace["hardest_2x2"], 3)


@pytest.mark.parametrize("numbers", [[4, 12, 23], [[-1, 0], [2, 1]], [0.5, 0.1 + 0.2], [2, 3]])
def test_a_teachers_array_may_hold_any_numbers(numbers):
    right, off = np.round(numbers, 12).tolist(), np.add(numbers, 2)
    question = Question(np.array(numbers))
    function = FunctionExercise(lambda: np.array(numbers), [()])
    assert lo.check(question, right) and lo.check(function, lambda: right)
    assert lo.check(question, off).status == lo.check(function, lambda: off).status == "wrong"
    assert lo.check(question, ["a"] * len(numbers)).status == "wrong form"


def test_a_teachers_function_may_take_any_object_and_return_several_arrays():
    exercise = FunctionExercise(lambda thing: (np.eye(2), np.ones(2)), [(object(),)])
    assert lo.check(exercise, lambda thing: [[[1, 0], [0, 1]], np.ones(2)])
    assert lo.check(exercise, lambda thing: (np.eye(2), np.zeros(2))).status == "wrong"


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        *((text, "right") for text in ["XX./.X./..X", "11./.1./..1", "x x .\n. x .\n. . x"]),
        *(
            (text, "right")
            for text in ["110/010/001", "P = [1 0 0; 1 1 0; 0 0 1]'", "“XX./.X./..X”"]
        ),
        ("[1 1 0; 0 1 0; 0 0 1]'", "wrong"),
        ("Maybe\n110/010/001", "wrong form"),
    ],
)
def test_a_board_is_read_from_a_picture_or_from_numbers(answer, status):
    assert lo.check(Question(lo.Board("XX./.X./..X")), answer).status == status


def test_any_square_of_a_large_board_can_be_named():
    for name in ["Q5", "X1", "AA10"]:
        assert lo.check(Question(lo.Board.at(name, 30)), name)
