"""`Plane` and `Space`, by mouse, finger and keys, and the browser's scenes beside Python's."""

import random
import re
from contextlib import contextmanager

import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect

from lightsout.drawing.plane_scenes import MARGIN, SCENES
from lightsout.drawing.shapes import Canvas
from lightsout.drawing.space_scene import EDGE, space_scene
from lightsout.widgets import Space
from lightsout.widgets.geometry import SIDE, scene_script

from .jupyterlab import Notebook, button, wait_until

IMAGE = 'Plane("image", matrix="1 2; 2 1", x=(1, 0), reach=4)'
SPACE = "Space([(1, 1, 0), (0, 1, 1)], target=(1, 0, 0), shadow=True, normal=True)"
NUMBER = r"-?\d+(?:\.\d+)?"


def expect_same(scene, canvas, theirs):
    ours = canvas.draw(scene.shapes)
    assert (theirs["key"], theirs["status"]) == ([*map(list, scene.key)], scene.status)
    assert bool(theirs.get("isFound")) == scene.is_found
    assert re.sub(NUMBER, "", theirs["svg"]) == re.sub(NUMBER, "", ours)
    numbers = [np.array(re.findall(NUMBER, svg), float) for svg in (theirs["svg"], ours)]
    assert numbers[0] == pytest.approx(numbers[1], abs=0.16)


@pytest.mark.parametrize("name", SCENES)
def test_the_browser_and_python_draw_and_say_the_same_in_the_plane(page, name):
    draw = """([name, vectors, matrix, reach]) => {
        const scene = SCENES[name](vectors, matrix, reach);
        return { ...scene, svg: canvas(reach, MARGIN * reach).draw(scene.shapes) };
    }"""
    page.add_script_tag(content=scene_script("plane_scenes.js"))
    dice, kind, statuses = random.Random(name), SCENES[name], set()
    for deal in range(120):
        # Few values, so that zero, equal and dependent vectors all come up.
        values = [0, 1, -1] if deal % 2 else [0, 1, -2, 3, 1 / 2, -4 / 3]
        vectors = {f"<{each}&": dice.choices(values, k=2) for each in kind.usual_start}
        matrix = [dice.choices(values, k=2) for _ in range(2)] if kind.has_matrix else None
        arrays = {each: np.array(vector, float) for each, vector in vectors.items()}
        scene = kind.scene(arrays, np.array(matrix), 4)
        theirs = page.evaluate(draw, [name, [*map(list, vectors.items())], matrix, 4])
        expect_same(scene, Canvas(SIDE, 4, MARGIN * 4), theirs)
        assert np.array_equal(theirs.get("matrix"), scene.matrix)
        statuses.add(scene.status)
    assert len(statuses) >= 3


def test_the_browser_and_python_draw_and_say_the_same_in_space(page):
    draw = """([setup, dials, view]) => {
        const scene = spaceScene(setup, dials, view);
        return { ...scene, svg: canvas(1, EDGE).draw(scene.shapes) };
    }"""
    page.add_script_tag(content=scene_script("space_scene.js"))
    dice = random.Random(3)
    for deal in range(60):
        target, *columns = (dice.choices([0, 1, -1, 2], k=3) for _ in range(2 + deal % 3))
        options = [{}, {"target": target}, {"target": target, "shadow": True}, {}][deal % 4]
        space = Space(columns, box=deal % 12 == 11, **options)
        dials = dice.choices([0, 1, -1 / 3, 3], k=len(columns))
        view = [dice.uniform(-3, 3), dice.uniform(-1.5, 1.5)]
        theirs = page.evaluate(draw, [space.get_state()["_setup"], dials, view])
        expect_same(space_scene(space._setup, dials, view), Canvas(SIDE, 1, EDGE), theirs)


def start(notebook, call, blank_lines=0):
    source = f"display(widget := lo.widgets.{call}); print(end='\\n' * {blank_lines})"
    card = notebook.run(1, source).locator(".lo-geometry")
    expect(status := card.get_by_role("status")).to_be_visible()
    return card, status


def on_screen(card, point):
    """For a plane whose reach is 4."""
    box, edge = card.locator("svg").bounding_box(), MARGIN * 4
    across, down = 0.5 + point[0] / (2 * edge), 0.5 - point[1] / (2 * edge)
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def drag(card, begin, end, let_go=True):
    def is_under_the_mouse():
        card.page.mouse.move(*on_screen(card, begin))
        return card.locator(".lo-handle:hover, .lo-turning:hover").count()

    card.scroll_into_view_if_needed()
    wait_until(is_under_the_mouse, "the handle has come to rest")
    card.page.mouse.down()
    card.page.mouse.move(*on_screen(card, end), steps=5)
    if let_go:
        card.page.mouse.up()


def swipe(card, begin, end):
    card.scroll_into_view_if_needed()
    finger = card.page.context.new_cdp_session(card.page)
    for k, (x, y) in enumerate(np.linspace(on_screen(card, begin), on_screen(card, end), 12)):
        touch = {"type": "touchMove" if k else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        finger.send("Input.dispatchTouchEvent", touch)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    finger.detach()


@contextmanager
def phone(page):
    usual, files = page.viewport_size, page.locator("#filebrowser")
    if had_files := files.is_visible():
        page.keyboard.press("ControlOrMeta+b")
    page.set_viewport_size({"width": 390, "height": 800})
    try:
        yield
    finally:
        page.set_viewport_size(usual)
        if had_files:
            page.keyboard.press("ControlOrMeta+b")


def test_the_picture_follows_the_mouse_and_python_hears_where_it_stops(scratch):
    card, status = start(scratch, IMAGE)
    scratch.evaluate("widget.observe((heard := []).append, '_moved')")
    drag(card, (1, 0), (1.8, 2.3), let_go=False)
    expect(status).to_contain_text("x = (2, 2); Ax = (6, 6). They line up: Ax = 3x.")
    scratch.page.mouse.move(*on_screen(card, (7, -0.9)), steps=5)
    expect(status).to_contain_text("x = (4, −1)")
    scratch.page.mouse.up()
    assert scratch.evaluate("*widget['x'], len(heard)") == "4 -1 1"
    scratch.evaluate("widget.move('x', ('1/2', '-1/2'))")
    expect(status).to_contain_text("Ax = −x")
    button(card, "Restart").click()
    assert scratch.evaluate("*widget['x'], widget.touched") == "1 0 False"


def test_handles_that_overlap_come_apart_and_a_fixed_vector_has_none(scratch):
    call = 'Plane("coordinates", p=(2, 1), q=(0, 0), v=(0.5, 0), fixed=["p"], step="1/2")'
    card, status = start(scratch, call)
    expect(card.get_by_role("slider")).to_have_count(2)
    expect(status).to_contain_text("no basis")
    drag(card, (0.1, 0), (0.6, 0))
    expect(status).to_contain_text("q = (1/2, 0); v = (1/2, 0)")
    drag(card, (0.5, 0), (-1, 1))
    drag(card, (0.5, 0), (0, 3))
    expect(status).to_contain_text("v = p + 2q")


def test_the_keys_move_each_handle_and_never_reach_the_notebook(scratch):
    card, status = start(scratch, 'Plane("area", **{"<i>a": (3, "1/3"), "$b$": (1, 2)}, reach=4)')
    card.get_by_role("slider", name="<i>a").focus()
    for key in ["ArrowRight"] * 3 + ["ArrowUp", "x", "b", "Tab", "ArrowDown", "ArrowLeft"]:
        scratch.page.keyboard.press(key)
    expect(status).to_contain_text("<i>a = (4, 1); $b$ = (0, 1). Signed area 4")
    expect(card.locator("svg text")).to_have_text(["<i>a", "$b$"])
    expect(card.get_by_role("slider", name="$b$")).to_have_attribute("aria-valuetext", "(0, 1)")
    scratch.page.keyboard.press("Shift+Enter")
    expect(scratch.cells.nth(2)).to_have_class(re.compile("jp-mod-active"))
    expect(scratch.cells).to_have_count(3)


def test_on_a_phone_a_handle_takes_the_finger_and_the_rest_scrolls(scratch):
    with phone(scratch.page):
        card, status = start(scratch, IMAGE, blank_lines=30)
        box = card.bounding_box()
        assert box["x"] + box["width"] <= 390
        assert card.evaluate("card => card.scrollWidth <= card.clientWidth")
        card.scroll_into_view_if_needed()
        top = card.bounding_box()["y"]
        swipe(card, (1.6, 0), (3.6, 3))
        expect(status).to_contain_text("x = (3, 3)")
        assert card.bounding_box()["y"] == top
        swipe(card, (-3, -3), (-3, 3))
        wait_until(lambda: card.bounding_box()["y"] < top - 50, "the page scrolls")
        expect(status).to_contain_text("x = (3, 3)")


def test_a_drag_lands_when_zoomed(scratch):
    card, status = start(scratch, IMAGE)
    width = card.bounding_box()["width"]
    try:
        scratch.evaluate("lo.widgets.zoom(1.5)")
        wait_until(lambda: card.bounding_box()["width"] > 1.4 * width, "it is larger")
        drag(card, (1, 0), (-3, 3))
        expect(status).to_contain_text("x = (−3, 3)")
    finally:
        scratch.evaluate("lo.widgets.zoom(1)")


def test_the_dials_of_space_move_by_keys_buttons_and_mouse(scratch):
    card, status = start(scratch, SPACE)
    card.get_by_role("slider", name="Dial of a₁").focus()
    for key in ["ArrowRight", "ArrowRight", "x"]:
        scratch.page.keyboard.press(key)
    button(card, "Less of a₂").click()
    expect(status).to_contain_text("0.58 from the target. No dials get nearer.")
    assert scratch.evaluate("*widget.dials") == "2/3 -1/3"
    card.get_by_role("slider", name="Dial of a₂").click(position={"x": 2, "y": 18})
    assert scratch.evaluate("*widget.dials") == "2/3 -3"
    scratch.evaluate("widget.set((5, 0))")
    expect(card.get_by_role("slider", name="Dial of a₁")).to_have_value("15")
    button(card, "Restart").click()
    assert scratch.evaluate("*widget.dials, widget.touched") == "0 0 False"


def test_space_turns_by_mouse_finger_and_keys(scratch):
    card, status = start(scratch, SPACE)
    for turn in (
        lambda: drag(card, (0, 0), (2, 0)),
        lambda: swipe(card, (0, 0), (3, 0)),
        lambda: card.get_by_role("application").press("ArrowLeft"),
    ):
        button(card, "Edge-on").click()
        expect(status).to_contain_text("The plane is edge-on.")
        turn()
        expect(status).not_to_contain_text("edge-on")
    assert scratch.evaluate("widget.touched") == "False"


@pytest.mark.parametrize("column", [(0, 1, 0), (0, 0, 1), (0, 9, 1), (1, -1, 2)])
def test_a_plane_that_is_edge_on_is_drawn_as_a_line(scratch, column):
    def thickness():
        path = card.locator('path[fill-opacity=".3"]').last.get_attribute("d")
        corners = np.array(re.findall(NUMBER, path), float).reshape(4, 2)
        return np.linalg.svd(corners - corners.mean(axis=0))[1][1]

    card, _ = start(scratch, f"Space([(1, 0, 0), {column}])")
    assert thickness() > 50
    button(card, "Edge-on").click()
    wait_until(lambda: thickness() < 0.3, "it is a line")


def test_a_kept_plane_outlasts_a_reload_and_a_new_kernel_and_is_saved_as_left(page, server):
    call = IMAGE.replace("reach=4", "reach=4, keep='kept_plane'")
    notebook = Notebook.new(page, server, "import lightsout as lo", "", "")
    notebook.run(0)
    card, status = start(notebook, call)
    drag(card, (1, 0), (-2, 2))
    assert notebook.evaluate("*widget['x']") == "-2 2"
    notebook.save_and_close()
    assert "x = (−2, 2)" in str(nbformat.read(notebook.path, 4).cells[1].outputs)

    copy = notebook.path.with_stem(f"{notebook.path.stem}_again")  # which gets its own kernel
    copy.write_bytes(notebook.path.read_bytes())
    notebook = Notebook.open(page, server, copy.name)
    expect(notebook.cells.nth(1).get_by_role("img", name="x = (minus 2, 2)")).to_be_visible()
    notebook.run(0)
    card, status = start(notebook, call)
    expect(status).to_contain_text("x = (−2, 2)")
    notebook.save_and_close()
