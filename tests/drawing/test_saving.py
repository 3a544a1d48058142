import io
import re
import sys
from base64 import b64decode
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor

import lightsout as lo
from lightsout.drawing import matrix_picture, pdf
from lightsout.drawing.palette import CARD, DARK, INK, LIT, ON_PAPER, PRESS, STATE_COLOURS, WEIGHT
from lightsout.drawing.print_style import for_print

from ..pdfs import read_pages
from .samples import SAMPLES

BOARD = lo.Board("X.")


def saved(thing, path, **options):
    thing.save(path, **options)
    return io.BytesIO(path.read_bytes())


def grey(colour):
    return ImageColor.getcolor(colour, "L")


@pytest.mark.parametrize("kind", SAMPLES)
def test_each_kind_of_picture_saves_for_print_in_each_format(tmp_path, kind):
    thing = SAMPLES[kind]()
    svg = saved(thing, tmp_path / "a.svg").read().decode()
    root = ElementTree.fromstring(svg)
    size = np.array([int(root.get("width")), int(root.get("height"))])
    assert set(re.findall(r'"(#\w+)"', svg)) <= set(ON_PAPER.values())

    [page] = read_pages(saved(thing, tmp_path / "a.pdf"))
    assert np.allclose(page.size, size * 0.75)
    assert page.images == (kind == "huge")
    assert set("".join(root.itertext()).replace(" ", "")) <= set(page.text)

    image = Image.open(saved(thing, tmp_path / "a.png"))
    assert np.allclose(image.size, size * 300 / 96, atol=1.5)
    assert image.convert("RGBA").getpixel((0, 0)) == (255, 255, 255, 255)
    assert image.convert("L").getextrema()[0] < 90


def test_lights_presses_and_weights_differ_in_greyscale_and_keep_their_places(tmp_path):
    picture = lo.draw("X.../...X", presses="B1 D2", weights="C1")
    image = Image.open(saved(picture, tmp_path / "a.png")).convert("L")

    def shades(row, col):  # at a square's centre, on a ring, and by its edge
        x, y = 22 + 29 * (col + 0.5), 22 + 29 * (row + 0.5)
        greys = (image.getpixel(((x + d) * 3.125, (y + d) * 3.125)) for d in (0, 4.7, 10))
        return " ".join(
            ["black", "grey", "pale", "white"][np.searchsorted([90, 170, 245], g)] for g in greys
        )

    assert shades(0, 0) == "grey grey grey" and shades(1, 0) == "pale pale pale"
    assert shades(0, 1) == "white black pale" and shades(1, 3) == "white black grey"
    assert shades(0, 2).startswith("black")


def test_every_colour_carries_a_white_numeral():
    assert max(grey(ON_PAPER[colour]) for colour in STATE_COLOURS[1:]) < 140


def test_dashes_tell_what_only_the_hue_did():
    assert for_print(lo.draw_levels([1, -1, -2], small=True).svg).count("dasharray") == 2
    bands = matrix_picture(np.eye(2, dtype=int), "12", "12", row_bands={0: PRESS, 1: WEIGHT})
    assert for_print(bands.svg).count("dasharray") == 1
    plane = for_print(SAMPLES["plane"]().svg)
    assert plane.count("dasharray") == plane.count("(dashed)") == 1
    assert ">solutions (dashed)<" in plane


def test_a_caption_that_looks_like_a_colour_is_left_alone():
    words = f'fill="{LIT}"'
    assert words in ElementTree.fromstring(for_print(lo.draw("X", caption=words).svg)).itertext()


def test_a_huge_board_is_recoloured_and_the_right_way_up(tmp_path):
    lights = np.zeros((64, 64), bool)
    lights[:20, :20] = True
    [source] = re.findall('base64,([^"]+)', for_print(lo.Board(lights).picture().svg))
    for file in (io.BytesIO(b64decode(source)), saved(lo.Board(lights), tmp_path / "a.png")):
        image = Image.open(file).convert("RGB")
        near, far = image.width // 8, image.width * 3 // 4
        assert image.getpixel((near, near)) == ImageColor.getrgb(ON_PAPER[LIT])
        assert image.getpixel((near, far)) == ImageColor.getrgb(ON_PAPER[DARK])


def test_the_screen_style_is_what_the_notebook_shows(tmp_path):
    gallery = lo.show("X.", "=", "X.")
    assert saved(gallery, tmp_path / "a.SVG", style="screen").read().decode() == gallery.svg
    image = Image.open(saved(gallery, tmp_path / "a.png", style="screen"))
    colours = {colour for _, colour in image.getcolors(10_000)}
    assert {ImageColor.getcolor(each, "RGBA") for each in (CARD, LIT, INK)} <= colours


def test_a_png_of_many_pictures_has_fewer_dots_to_the_inch(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "MOST_DOTS", 10_000)
    assert 10_000 <= np.prod(Image.open(saved(BOARD, tmp_path / "a.png")).size) < 10_300


@pytest.mark.parametrize("suffix", ["svg", "png", "pdf"])
def test_a_plot_saves_and_the_same_thing_makes_the_same_file(tmp_path, suffix):
    path, start = tmp_path / f"a.{suffix}", {"svg": b"<svg", "png": b"PNG", "pdf": b"%PDF"}[suffix]
    for make in (lambda: BOARD, lambda: lo.plots.bars({"q₁": 3})):
        first, second = (saved(make(), path).read() for _ in range(2))
        assert first == second and start in first[:200]
    if suffix == "pdf":
        [page] = read_pages(path)
        assert "q₁" in page.text.replace("\n", "") and not page.images


@pytest.mark.parametrize("thing", [BOARD, lo.plots.bars([1])], ids=["board", "plot"])
@pytest.mark.parametrize(
    ("name", "style", "words"),
    [
        ("a.jpg", "print", "end the name in .svg, .png or .pdf"),
        ("a", "print", "end the name in"),
        ("slides/a.pdf", "print", "no folder slides: make it first"),
        ("folder.svg", "print", "Cannot write folder.svg"),
        ("a.svg", "dark", 'choose "print" or "screen"'),
        (None, "print", "needs the name of its file"),
    ],
)
def test_a_refusal_says_the_way_out_and_writes_nothing(
    tmp_path, monkeypatch, thing, name, style, words
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.svg").mkdir()
    with pytest.raises(ValueError, match=words):
        thing.save(name, style=style)
    assert [path.name for path in tmp_path.iterdir()] == ["folder.svg"]


def test_letters_that_would_not_print_are_refused_and_the_old_file_stays(tmp_path):
    before = saved(BOARD, path := tmp_path / "a.pdf").read()
    with pytest.raises(ValueError, match=r"cannot print 灯: .* save as \.svg"):
        lo.draw("X", caption="a 灯").save(path)
    assert path.read_bytes() == before


def test_without_the_libraries_only_svg_saves(tmp_path, monkeypatch):
    monkeypatch.delattr("lightsout.drawing.pdf")
    monkeypatch.delitem(sys.modules, "lightsout.drawing.pdf")
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    assert saved(BOARD, tmp_path / "a.svg").read().startswith(b"<svg")
    with pytest.raises(ValueError, match=r"A PNG needs libraries .* save as \.svg"):
        BOARD.save(tmp_path / "a.png")
    with pytest.raises(ValueError, match="no chart to save"):
        lo.plots.Plot(None, "").save(tmp_path / "a.svg")
