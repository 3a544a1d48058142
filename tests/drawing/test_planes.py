"""`draw_plane` fits what it is given."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest

import lightsout as lo
from lightsout.drawing.planes import SIDE


def tips(picture):
    """Where the arrowheads point, in pixels from the top left of the grid."""
    found = re.findall(r'd="M(\S+) (\S+) [^"]*z" fill="#\w+"/>', picture.svg)
    return np.array(found, float)


@pytest.mark.parametrize("size", [1e-11, 0.003, 0.1, 0.49, 1, 5, 10, 11, 77, 1e4, 1e25])
@pytest.mark.parametrize("way", [(1, 0.4), (-0.4, -1)])
def test_an_arrow_of_any_size_is_whole_and_large_enough_to_see(size, way):
    picture = lo.draw_plane(arrows={"v": [size * entry for entry in way]})
    [tip] = (tips(picture) - SIDE / 2) * (1, -1)
    assert SIDE / 8 < abs(tip).max() < SIDE / 2
    assert tip / abs(tip).max() == pytest.approx(way, abs=0.01)
    assert ("each square is" in picture.alt) == (not 0.5 <= size <= 10)
    assert "0.00," not in picture.alt and picture.svg.count("<path") < 50


def test_what_fitted_the_usual_grid_keeps_it():
    given = {"arrows": {"v": (3, -1), "w": (0.5, 0)}, "lines": {"l": ((9, 9), (1, 1))}}
    assert lo.draw_plane(**given).svg == lo.draw_plane(**given, reach=3).svg
    assert lo.draw_plane().svg == lo.draw_plane(reach=3).svg


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ({"arrows": {"v": (5, 2)}}, "v = (5, 2)"),
        ({"points": {"A": (2, -5)}}, "A = (2, −5)"),
        ({"shape": [(0, 0), (1, 0), (-5, 1)]}, "a corner"),
        ({"lines": {"l": ((5, 40), (0, 1))}}, "l"),
    ],
)
def test_the_grid_grows_or_else_the_key_says_what_is_off_it(given, name):
    assert lo.draw_plane(**given).svg == lo.draw_plane(**given, reach=5).svg
    assert "off the grid" not in lo.draw_plane(**given).svg
    assert f">off the grid: {name}<" in lo.draw_plane(**given, reach=3).svg


def test_a_point_is_where_an_arrow_would_end_and_its_name_stays_text():
    picture = lo.draw_plane(points={"<A>": (1, 2)}, arrows={"v": (1, 2)})
    [spot] = re.findall(r'd="M(\S+) (\S+)h', picture.svg)
    assert [*map(float, spot)] == tips(picture)[0].tolist()
    assert {"<A>", "<A> = (1, 2)"} <= set(ElementTree.fromstring(picture.svg).itertext())


def test_a_long_key_widens_the_card():
    assert lo.draw_plane(arrows={"v": (10**25, 10**25)}).width > 1.4 * lo.draw_plane().width


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"points": [(0, 1)]}, "Give each one a name"),
        ({"points": {"A": (1, 2, 3)}}, "2 entries"),
        ({"lines": {"l": (1, 2, 3)}}, "a point and a direction"),
        ({"arrows": {"v": (float("inf"), 0)}}, "finite"),
        ({"reach": 0}, "1 or more"),
    ],
)
def test_bad_input_is_refused(given, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        lo.draw_plane(**given)
