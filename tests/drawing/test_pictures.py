import io
import re
from base64 import b64decode
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor

import lightsout as lo
from lightsout.drawing.gif import shaded
from lightsout.drawing.palette import LIT, NEGATIVE, PRESS, WEIGHT

from ..strategies import EXAMPLE

SVG = "{http://www.w3.org/2000/svg}"


def squares_in(thing, colour):
    """The (row, col) of each shape that is drawn in a colour."""
    paths = ElementTree.fromstring(thing.picture().svg).iter(SVG + "path")
    drawn = "".join(p.get("d") for p in paths if colour in (p.get("fill"), p.get("stroke")))
    return [(int(y) // 20, int(x) // 20) for x, y in re.findall(r"M(\d+) (\d+)", drawn)]


def texts(thing):
    return [text.text for text in ElementTree.fromstring(thing.picture().svg).iter(SVG + "text")]


def test_each_layer_is_drawn_on_its_own_squares_under_labels():
    picture = lo.draw("X../..X", presses="B1", weights="A2")
    assert squares_in(picture, LIT) == [(0, 0), (1, 2)]
    assert (squares_in(picture, PRESS), squares_in(picture, WEIGHT)) == ([(0, 1)], [(1, 0)])
    assert texts(picture) == ["A", "B", "C", "1", "2"]


def test_answers_are_drawn_as_what_they_are():
    solution, impossible = lo.solve(EXAMPLE), lo.solve("X.")
    assert len(squares_in(solution, PRESS)) == len(squares_in(solution.presses, PRESS)) == 5
    assert not squares_in(solution.presses, LIT)
    assert squares_in(impossible, WEIGHT) == [(0, 0), (0, 1)]
    assert "Impossible." in " ".join(texts(impossible))
    assert "after 7 presses" in texts(lo.chase(EXAMPLE))
    assert "target" in texts(lo.solve(EXAMPLE, target=np.ones((5, 5))))


def test_a_caption_stays_text():
    bundle = lo.show("X./..", captions=['<b>"&\x00'])._repr_mimebundle_()
    assert "<b>" not in bundle["text/html"]
    assert '<b>"&' in ElementTree.fromstring(bundle["image/svg+xml"]).itertext()


@pytest.mark.parametrize("shape", [(1000, 1000), (1, 5000), (51, 51), (2, 200_000), (200_000, 2)])
def test_a_huge_board_is_a_small_image(shape):
    bundle = lo.Board(np.ones(shape, bool))._repr_mimebundle_()
    assert "<image" in bundle["image/svg+xml"] and sum(map(len, bundle.values())) < 30_000


@pytest.mark.parametrize("shape", [(51, 67), (300, 97), (1024, 1024)])
def test_a_huge_boards_image_has_its_lights_in_their_places(shape):
    lights = np.zeros(shape, bool)
    lights[:20, :30] = lights[-2:, -4:] = True
    [source] = re.findall(r"image/gif;base64,([^\"]+)", lo.Board(lights).picture().svg)
    pixels = np.asarray(Image.open(io.BytesIO(b64decode(source))).convert("RGB"))
    step = shape[0] // len(pixels)
    assert np.array_equal((pixels == ImageColor.getrgb(LIT)).all(axis=2), lights[::step, ::step])


@pytest.mark.parametrize("shape", [(1, 1), (1, 16), (3, 17), (200, 300)])
def test_pillow_reads_back_every_shade_of_a_gif(shape):
    levels = np.random.default_rng(0).integers(16, size=shape)
    image = Image.open(io.BytesIO(shaded(levels / 15, "#000000", "#ffffff")))
    assert np.array_equal(image.convert("L"), 17 * levels)


def test_presses_are_never_drawn_on_lights_that_are_not_their_buttons():
    with pytest.raises(ValueError, match="buttons are not lights"):
        lo.draw([1, 0], lo.wiring([[1], [0]]), presses=[1, 0])


def test_any_value_can_be_a_caption():
    for picture in (lo.draw("X.", caption=37), lo.draw_matrix([[1]], caption=37)):
        assert ">37<" in picture.svg


def test_only_an_attached_column_is_drawn_as_the_right_hand_side():
    rules = lo.graph([("a", "b")])
    assert LIT not in re.findall(
        'fill="([^"]*)"[^>]*><text', lo.draw_matrix(rules.matrix, rules).svg
    )
    attached = lo.draw_matrix(np.column_stack([rules.matrix, [1, 1]]), rules)
    assert LIT in re.findall('fill="([^"]*)"[^>]*><text', attached.svg)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: lo.draw_matrix([]), "no numbers"),
        (lambda: lo.draw_matrix(np.zeros((2, 150))), "101 rows and columns"),
        (lambda: lo.draw_matrix([["a"]]), "“a” has no value"),
        (lambda: lo.draw_levels(np.zeros((21, 2))), "20 a side"),
        (lambda: lo.draw_plane(arrows={"v": [1, 2, 3]}), "2 entries"),
        (lambda: lo.draw_plane(reach=51), "reach to 50"),
        (lambda: lo.replay(np.ones((32, 32)), np.ones((32, 32))), "too many pictures"),
    ],
)
def test_what_cannot_be_drawn_is_told_the_limits(draw, cause):
    with pytest.raises(ValueError, match=cause):
        draw()


def test_fractions_have_room_and_a_negative_level_has_its_own_colour():
    spots = re.findall(r'x="([\d.]+)" y="[\d.]+">(−?\d+/\d+)', lo.draw_matrix("-13/70 1/2").svg)
    assert [text for _, text in spots] == ["−13/70", "1/2"]
    assert float(spots[1][0]) - float(spots[0][0]) > 8 * len("−13/70")
    fills = re.findall(r'fill="(#\w+)" fill-opacity="([\d.]+)"', lo.draw_levels([2, -2, 0]).svg)
    assert fills == [(LIT, "1.00"), (NEGATIVE, "1.00"), (LIT, "0.00")]


def test_in_the_plane_up_is_up_and_a_name_stays_text():
    svg = lo.draw_plane(arrows={"<b>": [1, 2]}).svg
    x0, y0, x1, y1 = map(float, re.search(r'M([\d. ]+)" [^>]*stroke-width="3"', svg)[1].split())
    assert (y0 - y1) / (x1 - x0) == pytest.approx(2, 0.01) and x1 > x0 and "<b>" not in svg


def test_a_replay_presses_a_square_as_often_as_it_is_named():
    *_, result = lo.replay(lo.Board("11", states=3), "A1 A1").parts
    assert result.notation.endswith("lights 00")
