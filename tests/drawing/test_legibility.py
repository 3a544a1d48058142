"""Pictures can be read, by eye and by ear."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import ImageColor

import lightsout as lo
from lightsout.classroom.lessons import lessons
from lightsout.drawing import palette
from lightsout.drawing.print_style import for_print
from lightsout.notation.speech import spoken

from ..course.lessons import code_cells
from ..test_plots import CHARTS
from .samples import SAMPLES

# Digits run together, a board as text, or a symbol that is skipped or misread.
UNSPEAKABLE = re.compile(r"(?<![\d.,])(0\d|[01]{5})|[X.]{3}|X\.X|[X.\d]/[X.\d]|[−×√|₀-₉²³⁰⁴-⁹\[]")
KINDS = {
    **SAMPLES,
    "a row as a caption": lambda: lo.draw("X.", caption="top row 10011"),
    "large matrix": lambda: lo.draw_matrix(lo.grid(5).matrix, lo.grid(5)),
    "table of colours": lambda: lo.chase_table(lo.grid(5, states=3)),
    "plane with a matrix": lambda: lo.widgets.Plane("orbit", matrix="1/2 -1; 0 1"),
    "space": lambda: lo.widgets.Space([[1, 1, 0], [0, -1, 1]]),
    "stepper": lambda: lo.widgets.EliminationStepper("X./.."),
}


def labels(html):
    page = BeautifulSoup(html, "html.parser")
    return [each["alt"] for each in page("img")] + [e["aria-label"] for e in page(role="img")]


def unspeakable(html):
    return [label for label in labels(html) if not label or UNSPEAKABLE.search(label)]


@pytest.mark.parametrize("old", ["matrix 132/261/130", "lights X../.X.", "lights 00", "−3"])
def test_notation_is_known_for_what_it_is(old):
    assert unspeakable(f'<img alt="{old}">') == [old]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_picture_can_be_spoken(kind):
    html = KINDS[kind]().picture().html
    assert labels(html) and unspeakable(html) == []


@pytest.mark.parametrize("chart", CHARTS)
def test_each_chart_can_be_spoken(chart):
    html = getattr(lo.plots, chart)(CHARTS[chart]).html
    assert labels(html) and unspeakable(html) == []


@pytest.mark.house
@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_each_picture_in_a_lesson_can_be_spoken(lesson):
    outputs = [output.get("data", {}) for cell in code_cells(lesson) for output in cell.outputs]
    assert unspeakable("".join(data.get("text/html", "") for data in outputs)) == []


@pytest.mark.parametrize(
    ("picture", "heard"),
    [
        (lo.draw("X../.X.", presses="C2"), "2 by 3 board. Lit: A1, B2. Pressed: C2"),
        (lo.draw("XX", weights=".."), "1 by 2 board. All lit. None weighted"),
        (lo.draw(lo.Board("20", states=3)), "1 by 2 board. Lights: A1 is 2"),
        (lo.draw(np.eye(20, dtype=int)), "20 by 20 board. 20 lit"),
        (lo.draw(np.eye(99, dtype=int)), "99 by 99 board. 99 lit"),
        (lo.draw("X.", lo.graph([("a", "b")])), "2 nodes and 1 edge. Edges: a to b. Lit: a"),
        (lo.draw_matrix("1 -3/7"), "1 by 2 matrix. Row 1: 1, minus 3 over 7"),
        (lo.draw_matrix(np.eye(20, dtype=int)), "20 by 20 matrix. 380 of its entries are 0"),
        (
            lo.draw_matrix([[1, 0]], lo.grid(1), pivots=[0]),
            "1 by 2 augmented matrix. Columns: A1, b. Row 1: 1, bar, 0. Pivots: row 1 column A1",
        ),
        (lo.draw_plane(points={"P": (10000, -1)}, reach=1), "plane with P = (10000, minus 1); off"),
    ],
)
def test_what_a_screen_reader_hears(picture, heard):
    assert picture.alt.startswith(heard)


def test_notation_is_put_into_words():
    assert spoken("[A | b]") == "A beside b"
    assert spoken("A⁻¹, A²⁰x, Aᵀ, x^3") == "A inverse, A to the power 20 x, A transposed, x cubed"
    assert spoken("R2 - 2R1, (-1, √2), all-on") == "R2 minus 2R1, (minus 1, root 2), all-on"


def test_a_matrix_is_within_brackets_and_a_board_has_none():
    brackets = r'd="M([\d.]+) \d+h-6v\d+h6M([\d.]+) \d+h6v\d+h-6"'
    svg = lo.draw_matrix("10 -3/7; 25 22").svg
    for style in (svg, for_print(svg)):
        left, right = map(float, re.search(brackets, style).groups())
        texts = ElementTree.fromstring(style).iterfind(".//{*}text")
        inside = {text.text for text in texts if left < float(text.get("x")) < right}
        assert inside == {"10", "−3/7", "25", "22", "1", "2"}  # and the columns' headings
    assert not re.search(brackets, lo.draw("X./.X").svg)


def contrast(*colours):
    shares = np.array([ImageColor.getrgb(colour) for colour in colours]) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ (0.2126, 0.7152, 0.0722) + 0.05)
    return light / dark


def test_every_ink_stands_out_from_its_ground():
    inks = [palette.INK, palette.FAINT, palette.ZERO, palette.PRESS, palette.WEIGHT]
    pairs = [(ink, palette.CARD) for ink in (*inks, *palette.STATE_COLOURS[1:])]
    pairs += [(palette.ON_PAPER[ink], palette.ON_PAPER[ground]) for ink, ground in pairs]
    on_charts = [(ink, palette.CHART_PAPER) for ink in (palette.CHART_INK, palette.CHART_QUIET)]
    pairs += on_charts + [tuple(map(palette.CHART_IN_THE_DARK.get, pair)) for pair in on_charts]
    pairs += [(palette.CARD, cell) for cell in palette.HEAT_MAP]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
