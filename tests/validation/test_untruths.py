"""Validation itself is tested: each kind of untruth must fail it, and be named."""

import pytest

import lightsout as lo
from lightsout.drawing import READOUT
from lightsout.plots import figures
from lightsout.widgets.practice import Practice
from tools.validation.numbers import untrue_in

from .cloning import clone, tool


@pytest.mark.house
def test_a_false_number_printout_chart_and_widget_are_each_named(tmp_path):
    clone(tmp_path)
    for name, true, false in [
        ("notebooks/02_chasing.ipynb", "look 32 ways", "look 64 ways"),
        ("notebooks/02_chasing.ipynb", "7×7: 127 lines", "7×7: 128 lines"),
        ("lightsout/plots/figures.py", "list(counts.values())", "list(counts.values())[::-1]"),
        ("lightsout/widgets/chase_stepper.py", "lights=frame.board", "lights=[]"),
    ]:
        text = (tmp_path / name).read_text("utf-8")
        assert true in text
        (tmp_path / name).write_text(text.replace(true, false), "utf-8")
    run = tool(tmp_path, "validate", "--lesson", "2")
    assert run.returncode == 1 and "4 failed" in run.stdout
    for words in [
        "02_chasing.ipynb, cell 21, which starts “## What is left",
        *("The text says 64", "len(all_rows) is 32"),
        "saved: 7×7: 128 lines\n  now:   7×7: 127 lines",
        "02_chasing.ipynb, cell 23, which starts “all_rows =",
        *("saved: #1f5fa6 bars: 0 100, 1 0", "now:   #1f5fa6 bars: 0 0, 1 0"),
        *("saved: BoardView lights: [0,1,0,0,1,", "now:   BoardView lights: []"),
    ]:
        assert words in run.stdout


@pytest.mark.parametrize(
    ("text", "listed", "words"),
    [
        ("19×19 has rank 345.", "ranks[19]", None),
        ("18×18 has rank 345.", "ranks[19]", "says 18"),
        ("Of $2^{10}$ = 1,024 boards", "2**10", None),
        ("Only eight, as lessons 10 and 11 say of B12.", "2**3", None),
        ("Only nine.", "2**3", "is 8, but the text's numbers are: nine"),
        ("Thirty-two rows, or $1{,}024$.", "2**5, 2**10", None),
        ("Sixty-four rows.", "2**5", "are: sixty-four"),
        ("Stuck with `01100`.", "'11100'", "says 01100"),
        ("Sizes 14 and 17.", "[14, 16, 17]", "is 14 16 17, but the text's numbers are: 14, 17"),
        ("It is $-17$, and 20-17 is 3.", "3 - 20, 17", None),
        ("It is 7.", "ranks[19] - 352", "is -7"),
        ("Of 128, 25%, or 0.33.", "512 / 4, 100 * 0.25, 1 / 3", None),
        ("About 0.34.", "1 / 3", "says 0.34"),
        ('One <img width="300"> at https://example.org/2024', "1", None),
        ("Rank 345.", "ranks[19] == 345", "list the number itself"),
        ("Rank 345.", "rank[19]", "NameError"),
        ("Rank 345.", "ranks[19] 2", "with commas between"),
        ("Rank 345.", "", "with commas between"),
    ],
)
def test_the_text_is_held_to_its_comment(text, listed, words):
    found = list(untrue_in(f"{text}\n\n<!-- numbers: {listed} -->", {"ranks": {19: 345}}))
    assert words in found[0] if words else found == []


@pytest.mark.parametrize(
    "comment",
    [
        *("<!-- Numbers: 2**9 -->", "<!-- number: 2**9 -->", "<!--numbers 2**9-->"),
        *("<!--- numbers : 2**9, --->", "<!-- numbers: 999 ->"),
        "<!-- numbers: 999 --> <!-- numbers: 2**9 -->",
    ],
)
def test_a_mistyped_comment_does_not_turn_the_check_off(comment):
    assert list(untrue_in(f"There are 999 boards. {comment}", {}))


def readout(thing):
    bundle = thing._repr_mimebundle_()
    return (bundle[0] if isinstance(bundle, tuple) else bundle)[READOUT]


def test_times_may_change_but_not_be_misdrawn(monkeypatch):
    first, second = (readout(lo.plots.timings({"a": {5: t, 9: 2 * t}})) for t in (0.1, 0.3))
    draw = figures.timings
    monkeypatch.setattr(figures, "timings", lambda _, page: draw({"a": {5: 0.2, 9: 0.1}}, page))
    assert first == second != readout(lo.plots.timings({"a": {5: 0.1, 9: 0.2}}))


def test_a_question_may_change_but_not_go_unsent(monkeypatch):
    practice = lo.practice("chase")
    assert (saved := readout(practice)) == readout(lo.practice("chase"))
    practice._dealt = practice._dealt | {"board": None}
    assert readout(practice) != saved
    sent = Practice._sent
    monkeypatch.setattr(Practice, "_sent", lambda *both: sent(*both) | {"board": None})
    assert readout(lo.practice("chase")) != saved


def test_a_plot_inside_a_widget_is_read_back_too(monkeypatch):
    saved, draw = readout(lo.widgets.SizeExplorer(4)), figures.rank_by_size
    monkeypatch.setattr(figures, "rank_by_size", lambda ranks, *at: draw(ranks | {6: 35}, *at))
    assert readout(lo.widgets.SizeExplorer(4)) != saved
