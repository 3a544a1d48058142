"""`Plane` and `Space` from Python, and answers that are given in them."""

import io
import re
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest

import lightsout as lo
from lightsout.drawing import READOUT
from lightsout.drawing.space_scene import EDGE, space_scene
from lightsout.judging import Question
from lightsout.judging.dragging import dragged
from lightsout.storage import record
from lightsout.widgets import Plane, Space

from ..pdfs import read_pages

SYMMETRIC, SHARING = "1 2; 2 1", "1/2 1/4; 1/2 3/4"
TWO = [(1, 1, 0), (0, 1, 1)]


@pytest.mark.parametrize(
    ("scene", "given", "words"),
    [
        ("map", {}, "the right way round"),
        ("map", {"a": (0, 1), "b": (1, 0)}, "mirrored"),
        ("map", {"a": (1, 2), "b": (-2, -4)}, "on to one line"),
        ("map", {"a": (0, 0), "b": (0, 0)}, "goes to the origin"),
        ("image", {"matrix": SYMMETRIC}, "Ax = (1, 2). Ax is off the line"),
        ("image", {"matrix": SYMMETRIC, "x": (1, -1)}, "line up: Ax = −x."),
        ("image", {"matrix": SHARING, "v": (1, -1)}, "line up: Av = (1/4)v."),
        ("image", {"matrix": "1 1; 1 1", "x": (2, -2)}, "line up: Ax = 0x."),
        ("image", {"matrix": SYMMETRIC, "x": (0, 0)}, "the zero vector"),
        ("area", {"b": (2, 0), "a": (1, 2)}, "area −4: a turns clockwise to b"),
        ("area", {"w": ("1/2", 0), "v": (1, "1/3")}, "area 1/6: w turns anticlockwise to v"),
        ("area", {"a": (0.1, 0.3), "b": (0.3, 0.9)}, "area 0: the parallelogram is flat"),
        ("coordinates", {}, "v = p + 2q, so its coordinates are (1, 2)"),
        ("coordinates", {"p": (2, 1), "q": (-1, 1), "v": (1, 0)}, "v = (1/3)p − (1/3)q"),
        ("coordinates", {"p": (2, 1), "q": (0, 0), "v": (1, 0)}, "no basis"),
        ("shadow", {"u": (3, 1), "b": (1, 3)}, "shadow = (9/5, 3/5); leftover = (−4/5, 12/5)"),
        ("shadow", {"u": (1, 1), "b": (-2, -2)}, "its own shadow"),
        ("shadow", {"u": (0, 0), "b": (1, 3)}, "the zero vector"),
        ("fit", {}, "y = 5/6 + (1/2)x. The squares of the misses add up to 1/6."),
        ("fit", {"A": (1, 0), "B": (1, 2)}, "no one line fits best"),
        ("orbit", {"matrix": SHARING}, "A²x = (9/8, 15/8). A²⁰x is about (1, 2)."),
        ("orbit", {"matrix": "1000 0; 0 1000"}, "far off the grid"),
    ],
)
def test_each_scene_says_what_it_shows_and_prints(scene, given, words, tmp_path):
    plane = Plane(scene, **given)
    assert words in repr(plane)
    assert not re.search(r"\b(nan|inf)\b", plane.picture().svg)
    plane.picture().save(tmp_path / "a.pdf")
    assert len(read_pages(io.BytesIO((tmp_path / "a.pdf").read_bytes()))) == 1


def test_python_reads_exactly_what_the_browser_sends():
    plane = Plane("area", step="1/3")
    plane.set_state({"_moved": {"a": [5 * (1 / 3), -1]}})
    assert plane["a"].tolist() == [Fraction(5, 3), -1] and plane["b"].tolist() == [1, 2]
    plane.restart()
    assert plane["a"].tolist() == [2, 0] and not plane.touched


def test_the_grid_holds_the_start_and_grows_for_a_move():
    plane = Plane("image", matrix="3 0; 0 1", x=(2, 0))
    assert plane._reach == 6
    plane.move("x", (40, 0))
    assert plane._reach == 40 and "each square is 5 wide" in plane.picture().alt
    plane.restart()
    assert plane._reach == 6


def test_a_name_stays_text():
    plane = Plane("fit", **{"<b>": (0, 1), "&": (1, 1)})
    assert {"<b>", "& = (1, 1)"} <= set(ElementTree.fromstring(plane.picture().svg).itertext())
    assert "<b>" not in plane._repr_mimebundle_()[0]["text/html"]


@pytest.mark.parametrize(
    ("make", "change"),
    [
        (lambda: Plane("map"), lambda plane: plane.move("a", (1, 1))),
        (lambda: Space(TWO, target=(1, 0, 0)), lambda space: space.set((1, 1))),
    ],
)
def test_what_a_notebook_saves_depends_on_the_state_alone(make, change):
    first, second, changed = make(), make(), make()
    change(changed)
    for kind in ("text/plain", "text/html", READOUT):
        saved = [widget._repr_mimebundle_()[0][kind] for widget in (first, second, changed)]
        assert saved[0] == saved[1] != saved[2]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: Plane("mapp"), "choose from map, image"),
        (lambda: Plane("image"), "needs a matrix"),
        (lambda: Plane("area", matrix=SYMMETRIC), "takes no matrix"),
        (lambda: Plane("image", matrix="1 2 3; 4 5 6"), "matrix: Give 2 rows of 2"),
        (lambda: Plane("area", a=(1, 0)), "takes 2 vectors"),
        (lambda: Plane("fit", A=(1, 0)), "from 2 to 8 points"),
        (lambda: Plane("area", a=(1, 0, 0), b=(0, 1)), "a: Give one vector of 2"),
        (lambda: Plane("area", a=("sqrt(2)", 0), b=(0, 1)), "no fraction"),
        (lambda: Plane("area", a=(1e9, 0), b=(0, 1)), "cannot be drawn"),
        (lambda: Plane("area", step=0), "more than 0"),
        (lambda: Plane("area", step=9), "leave the grid"),
        (lambda: Plane("area", reach=1), "a reach from 2"),
        (lambda: Plane("area", fixed=["c"]), "cannot be fixed"),
        (lambda: Plane("area", keep=True), "a name in quotes"),
        (lambda: Plane("area", fixed="a").move("a", (1, 1)), "a is fixed"),
        (lambda: Plane("area").move("c", (1, 1)), "has a, b"),
        (lambda: Plane("area")["c"], "has a, b"),
        (lambda: Space([]), "one to three vectors"),
        (lambda: Space((1, 2, 3)), "one to three vectors"),
        (lambda: Space(np.eye(3)), r"list\(A.T\)"),
        (lambda: Space([(1, 2)]), "a₁: Give one vector of 3"),
        (lambda: Space(TWO, box=True), "three vectors"),
        (lambda: Space(TWO, shadow=True), "needs a target"),
        (lambda: Space([(1, 1, 0), (2, 2, 0)], normal=True), "Only a plane"),
        (lambda: Space(TWO).set((1, 2, 3)), "dials: Give one vector of 2"),
        (lambda: Space([*TWO, (1, 0, 0)], box=True).set((1, 2, 3)), "no dials"),
    ],
)
def test_bad_input_is_refused(action, cause):
    with pytest.raises((TypeError, ValueError, KeyError), match=cause):
        action()


def test_the_dials_can_reach_the_shadow_which_is_told_only_then():
    space = Space(TWO, target=(1, 0, 0), shadow=True, normal=True)
    assert space._setup["step"] == 1 / 3
    assert "over 3" not in space.picture().alt and "nearer" not in space.picture().alt
    space.set(("2/3", "-1/3"))
    assert space.dials.tolist() == [Fraction(2, 3), Fraction(-1, 3)]
    assert "0.58 from the target. No dials get nearer." in repr(space)


def test_with_dependent_columns_the_sliders_still_reach_the_target():
    space = Space([(2, 2, 0), (1, 1, 0), (0, 1, 1)], target=(1, 8, 7))
    assert (space._setup["step"], space._reach) == (1 / 2, 8)
    space.set(("1/2", 0, 7))
    assert "reach the target" in repr(space)


@pytest.mark.parametrize(
    ("columns", "options"),
    [
        ([(0, 0, 0)], {"target": (0, 0, 1), "shadow": True}),
        ([(0, 0, 2)], {"target": (1, 0, 0), "shadow": True}),
        ([(1, 0, 0), (0, 1, 0), (1, 1, 0)], {"normal": True}),
        ([(900, 0, 5), (0, "1/100", 0)], {"target": (0, 0, 0)}),
        ([*TWO, (1, 1, 1)], {"box": True}),
        ([(0, 0, 0)] * 3, {"box": True}),
    ],
)
def test_every_arrow_and_point_stays_in_view_however_it_is_turned(columns, options, tmp_path):
    space = Space(columns, **options)
    for view in [(turn, tilt) for turn in range(6) for tilt in (-1.5, 0, 0.7)]:
        shapes = space_scene(space._setup, [3] * len(columns), view).shapes
        ends = [each.points[-1] for each in shapes if each.kind in ("arrow", "point", "diamond")]
        assert len(ends) >= len(columns) and np.abs(ends).max() < EDGE
    space.picture().save(tmp_path / "a.svg")
    assert "a₁" in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()


def test_an_answer_is_dragged_or_typed():
    question = Question(np.array([1, 1]), read=dragged("x"))
    plane = Plane("image", matrix=SYMMETRIC, x=(1, 0))
    assert question.check(plane).status == "not tried"
    for to, status in [((1, 1), "right"), ((1, 0), "wrong")]:
        plane.move("x", to)
        assert question.check(plane).status == question.check(str(to)).status == status
    plane.restart()
    assert question.check(plane).status == "not tried"
    for other in (Plane("map"), Space(TWO), lo.play("X."), (1, 1, 1)):
        assert question.check(other).status == "wrong form"


def test_two_handles_are_columns_and_dials_are_a_vector():
    plane, space = Plane("map"), Space(TWO)
    plane.move("b", (2, 3))
    space.set((1, -2))
    assert dragged("a", "b")(plane).tolist() == dragged("a", "b")("1 2; 0 3").tolist()
    assert dragged("dials", length=2)(space).tolist() == [1, -2]


def test_what_is_kept_comes_back_only_to_the_same_question(tmp_path, monkeypatch):
    def finder(matrix=SYMMETRIC):
        return Plane("image", matrix=matrix, keep="finder")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(record.SWITCH, "on")
    finder().move("x", ("20/3", 1))
    Space(TWO, keep="dials").set((1, "-1/3"))
    assert finder()["x"].tolist() == [Fraction(20, 3), 1] and finder()._reach == 7
    assert Space(TWO, keep="dials").dials.tolist() == [1, Fraction(-1, 3)]
    assert not finder(SHARING).touched and not Space(TWO[::-1], keep="dials").touched
    finder().restart()
    assert not finder().touched
