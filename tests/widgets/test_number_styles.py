"""One picture, with its sentence, is all in fractions or all in decimals."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lightsout as lo
from lightsout.notation.answers.numbers import read_vector
from lightsout.notation.exact import rounded


def words(widget):
    return f"{widget.sentence} {widget.picture().notation}"


def is_in_short_decimals(text):
    return not re.search(r"\d/\d|\.\d{9}|−0(\.0+)?(?![.\d])", text)


def turn(degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [[cos, -sin], [sin, cos]]


def dimmers(target, *typed):
    widget = lo.widgets.Dimmers(target)
    for box, text in zip(widget.children[0].children, typed, strict=False):
        box.value = text
    return widget


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ([Fraction(1, 4), 3**0.5 / 4], "(0.25, 0.43)"),
        ([[Fraction(1, 3), 2], [0, 2**0.5]], "0.33 2; 0 1.41"),
        ([Fraction(1, 3), Fraction(37, 1234)], "(1/3, 37/1234)"),
        (Fraction(2697, 10000), "0.2697"),
        (Fraction(1, 10**5), "0.00001"),
        (Fraction(10**64 + 3, 10**64), "1"),
        (Fraction(-1, 10**40), "0"),
        (-(2**0.5) / 1000, "0.00"),
        (Fraction(10**70, 3**150), "0.03"),
        (read_vector("sqrt(2), 1/2"), "(√2, 1/2)"),
    ],
)
def test_rounding(value, text):
    assert rounded(value) == text


@pytest.mark.parametrize("eighth", [turn(45), "sqrt(2)/2, -sqrt(2)/2; sqrt(2)/2, sqrt(2)/2"])
def test_two_turns_by_45_degrees_make_a_quarter_turn(eighth):
    composer = lo.widgets.MapComposer({"turn": eighth})
    assert composer.sentence.endswith("[0 −1; 1 0], which multiplies areas by 1.")
    assert "column 1 = (0.71, 0.71)" in words(composer) and is_in_short_decimals(words(composer))


@given(st.integers(1, 89), st.sampled_from(["1/3 0; 0 3", "1 1; 1 1", turn(60)]))
def test_any_turn_is_composed_in_short_decimals(degrees, other):
    text = words(lo.widgets.MapComposer({"turn": turn(degrees), "other": other}))
    assert is_in_short_decimals(text) and "mirror image" not in text


@pytest.mark.parametrize(
    ("half", "once", "twice"),
    [
        ("1/2 0; 0 1", "1/2", "1/4"),
        ("0.5 0; 0 1", "0.5", "0.25"),
        (np.diag([0.5, 1]), "0.5", "0.25"),
    ],
)
def test_the_composer_writes_as_its_maps_were_typed(half, once, twice):
    text = words(lo.widgets.MapComposer({"squash": half}))
    assert f"areas by {twice}." in text and f"column 1 = ({once}, 0)" in text


def test_the_composer_refuses_complex_numbers():
    with pytest.raises(ValueError, match="give real numbers"):
        lo.widgets.MapComposer({"turn": "i 0; 0 1"})


@pytest.mark.parametrize(
    ("target", "typed", "score", "dials"),
    [
        ([1, 0], ["0.45"], "0.505", "0.45 0"),
        ([1, 0], ["9/20"], "101/200", "9/20 0"),
        ([1, 0], ["0.5", "1/3"], "0.72", "0.5 0.33"),
        ([1, 0], ["1/97", "1/89"], "0.96", "0.01 0.01"),
        ([0.5, 0], ["1/4"], "0.125", "0.25 0"),
        ("1/3 1/3", ["0.333"], "0.00", "0.333 0"),
    ],
)
def test_dimmers_answer_in_the_style_that_was_typed(target, typed, score, dials):
    text = words(dimmers(target, *typed))
    assert f"to {'nearly 0, but not quite' if score == '0.00' else score}." in text
    assert f"dials {dials}" in text and is_in_short_decimals(text) == ("/" not in score)


def test_dimmers_stay_exact_and_go_back_to_fractions():
    widget = dimmers([1, 0], "0.45", "one.5")
    assert list(widget.dials.flat) == [Fraction(9, 20), 0] and "dials 0.45 0" in words(widget)
    widget.children[0].children[0].value = "1/2"
    assert "dials 1/2 0" in words(widget)


@pytest.mark.parametrize("shape", [(5, 5), (2, 3)])
def test_no_wave_has_a_fraction(shape):
    explorer = lo.widgets.WaveExplorer(*shape)
    for j, k in np.ndindex(shape):
        explorer.children[0].value, explorer.children[1].value = j + 1, k + 1
        assert is_in_short_decimals(words(explorer))


@pytest.mark.parametrize(
    ("levels", "numerals"),
    [
        ([1 / 4, 3**0.5 / 4], ["0.25", "0.43"]),
        ([0.45, 1], ["0.45", "1"]),
        ("0.5 1/4", ["0.5", "0.25"]),
        ([1 / 2, -3 / 7], ["1/2", "−3/7"]),
    ],
)
def test_levels_are_drawn_in_one_style(levels, numerals):
    assert re.findall(r">([^<]+)</text>", lo.draw_levels(levels).svg)[-2:] == numerals
