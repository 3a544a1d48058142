import io
import re
import sys
from base64 import b64decode
from xml.etree import ElementTree

import matplotlib
import pytest
from bs4 import BeautifulSoup
from PIL import Image

import lightsout as lo
from lightsout.drawing import CHART_SOURCE
from lightsout.drawing.palette import CHART_IN_THE_DARK
from lightsout.plots import figures
from lightsout.plots.readout import readout


def test_the_rank_plot_shows_rank_nullity_and_share():
    top, middle, bottom = lo.plots.rank_by_size({3: 9, 4: 12, 5: 23}).figure.axes
    assert top.lines[-1].get_xydata().tolist() == [[4, 12], [5, 23]]
    assert [bar.get_height() for bar in middle.patches] == [0, 4, 2]
    shares = {label.get_position()[1]: label.get_text() for label in bottom.get_yticklabels()}
    assert shares[bottom.lines[-1].get_ydata()[0]] == "1/16"


def test_charts_take_a_census_and_refuse_a_list_of_unknown_sizes():
    assert repr(lo.plots.bars(lo.census(lo.grid(2, 3)))).endswith("0 1, 1 6, 2 7, 3 2>")
    for chart in (lo.plots.rank_by_size, lo.plots.nullity_by_size, lo.plots.timings):
        with pytest.raises(ValueError, match="Give each"):
            chart([1, 4])


@pytest.mark.parametrize("words", ["$5 and $6", "$\\frac$", "_x"])
def test_a_label_stays_text(words):
    bars = lo.plots.bars({words: 1}, xlabel=words, ylabel=words)
    for plot, count in [(bars, 3), (lo.plots.timings({words: {1: 1, 2: 2}}), 1)]:
        with matplotlib.rc_context({"svg.fonttype": "none"}):
            plot.figure.savefig(svg := io.StringIO(), format="svg")
        assert svg.getvalue().count(f">{words}</text>") == count


CHARTS = {
    "bars": {"00": 3, "01": 1200},
    "rank_by_size": {3: 9, 4: 12, 5: 23},
    "nullity_by_size": {3: 0, 4: 4, 5: 2},
    "timings": {"chasing": {10: 0.001, 100: 0.25}},
    "nullity_map": [[0, 1], [1, 7]],
}
LAST_ROWS = ["01 1200", "5 23 2", "5 2", "chasing 100 0.25", "2× 1 7"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("chart", CHARTS)
def test_a_chart_is_drawn_with_no_warning(chart):
    data, _ = getattr(lo.plots, chart)(CHARTS[chart])._repr_mimebundle_()
    darkest, lightest = (
        Image.open(io.BytesIO(b64decode(data["image/png"]))).convert("L").getextrema()
    )
    assert darkest < 50 and lightest == 255


@pytest.mark.parametrize(("chart", "last_row"), [*zip(CHARTS, LAST_ROWS, strict=True)])
def test_without_matplotlib_a_chart_shows_its_numbers(monkeypatch, chart, last_row):
    drawn = getattr(lo.plots, chart)(CHARTS[chart])
    monkeypatch.delattr(lo.plots, "figures")
    monkeypatch.setitem(sys.modules, "lightsout.plots.figures", None)
    data, _ = getattr(lo.plots, chart)(CHARTS[chart])._repr_mimebundle_()
    page = BeautifulSoup(data["text/html"], "html.parser")
    assert data["text/plain"] == repr(drawn) and "could not be loaded" in page.p.text
    assert page("tr")[-1].get_text(" ") == last_row


def test_on_a_log_scale_the_smallest_bar_shows_and_has_its_number():
    [axes] = lo.plots.bars([1_935_294, 7_350], log=True).figure.axes
    assert axes.get_yscale() == "log" and axes.get_ylim()[0] < 7_350
    assert [label.get_text() for label in axes.texts] == ["1,935,294", "7,350"]


def shown(plot):
    """The SVG that a page shows."""
    source = BeautifulSoup(plot.html, "html.parser").img["src"]
    return ElementTree.fromstring(b64decode(source.partition(",")[2]))


@pytest.mark.parametrize("chart", CHARTS)
def test_a_chart_has_two_layouts_and_each_ink_has_its_match_in_the_dark(chart):
    svg = shown(getattr(lo.plots, chart)(CHARTS[chart]))
    assert [part.get("id") for part in svg.findall("{*}svg")] == ["wide", "narrow"]
    light = svg.find("{*}style").text.partition("@media (prefers")[0]
    others = set(re.findall(r"#[0-9a-f]{6}", light)) - CHART_IN_THE_DARK.keys()
    assert not others or chart == "nullity_map"  # whose cells are the same in both
    assert all(text.get("class") for text in svg.iterfind(".//{*}text"))


def test_the_narrow_layout_draws_the_same_numbers():
    def marks(is_narrow):
        lines = readout(figures.rank_by_size(CHARTS["rank_by_size"], 4, is_narrow)).splitlines()
        return [line for line in lines if line.startswith(("#", "labels"))]

    assert marks(True) == marks(False) != []
    [sideways] = figures.bars({"a": 3, "b": 1200}, "", "", True, is_narrow=True).axes
    assert [bar.get_width() for bar in sideways.patches] == [3, 1200]
    assert [label.get_text() for label in sideways.get_yticklabels()] == ["a", "b"]


def test_a_chart_is_drawn_the_same_each_time():
    ranks = {n: n * n - lo.nullity(lo.grid(n)) for n in range(1, 21)}
    assert len({lo.plots.rank_by_size(ranks, highlight=9).html for _ in range(2)}) == 1


def test_a_change_to_the_figure_is_shown_at_every_width():
    plot = lo.plots.bars([1, 2])
    plot.figure.suptitle("mine")
    [layout] = shown(plot).findall("{*}svg")
    assert "mine" in layout.itertext()


def test_what_validation_compares_does_not_depend_on_the_fonts():
    def html():
        return lo.plots.bars([1, 2], xlabel="par")._repr_mimebundle_()[0]["text/html"]

    usual = html()
    with matplotlib.rc_context({"font.family": "STIXGeneral"}):
        other = html()
    assert usual != other and CHART_SOURCE.sub("", usual) == CHART_SOURCE.sub("", other)
