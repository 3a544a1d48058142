"""A chart suits the page's theme and width, even in a notebook that is not trusted."""

import io

import nbformat
import numpy as np
from PIL import Image, ImageColor
from playwright.sync_api import expect

import lightsout as lo
from lightsout.drawing.palette import CARD, CHART_BLUE, CHART_PAPER, PRESS
from lightsout.plots.figures import NARROW

from .jupyterlab import Notebook, notebook_of, wait_until


def pixels(image, colour):
    """The row and column of each that has the colour."""
    shot = np.array(Image.open(io.BytesIO(image.screenshot())).convert("RGB"))
    return np.argwhere((shot == ImageColor.getrgb(colour)).all(axis=2))


def test_a_saved_chart_follows_the_theme_and_is_laid_out_afresh_on_a_phone(page, server):
    saved = notebook_of("import lightsout as lo")
    data, metadata = lo.plots.bars({"a long name": 1})._repr_mimebundle_()
    saved.cells[0].outputs = [nbformat.v4.new_output("display_data", data, metadata=metadata)]
    nbformat.write(saved, server.folder / "chart.ipynb")
    notebook = Notebook.open(page, server, "chart.ipynb")
    chart = notebook.panel.get_by_role("img", name="a long name has 1")
    expect(chart).to_be_visible()

    for theme, ground, bar in [("dark", CARD, PRESS), ("light", CHART_PAPER, CHART_BLUE)]:
        page.emulate_media(color_scheme=theme)
        wait_until(lambda bar=bar: len(pixels(chart, bar)) > 10_000, f"the chart is {theme}")
        assert len(pixels(chart, ground)) > 10_000

    tall = chart.bounding_box()["height"]
    page.set_viewport_size({"width": 390, "height": 800})
    wait_until(lambda: 200 < chart.bounding_box()["width"] < 390, "the chart fits")
    wait_until(
        lambda: NARROW.text_height * chart.bounding_box()["width"] / NARROW.width >= 11,
        "its text is 11 pixels high",
    )
    # The wide layout, if it had only shrunk, would fill less than half of the height.
    assert np.ptp(pixels(chart, CHART_BLUE)[:, 0]) > tall / 2
    notebook.save_and_close()
