"""The record of progress, and what comes back from it."""

import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import lightsout as lo
from lightsout.course.catalogue import installed_course
from lightsout.storage import record
from lightsout.widgets.saved_moves import MoveRecorder

SAMPLE = Path(__file__).with_name("record_format_1.txt").read_text("ascii")
IN_SAMPLE = {"two_presses", "prove_any_goal"}
RESTORE = MoveRecorder.restore
FILE = Path(record.NAME)
HOMES = installed_course().exercises
pytestmark = pytest.mark.house


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(record, "unsaved", [])
    for name in (record.SWITCH, "JUPYTERHUB_USER"):
        monkeypatch.delenv(name, raising=False)
    FILE.write_text(SAMPLE)


def uphill():
    return lo.play(".X./.../...", keep="win_uphill")


def by_hand():
    return lo.widgets.EliminationStepper([[1, 0, 1, 0]], by_hand=True, keep="reduce_by_hand")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_format_1_opens_whole_and_grows_however_an_editor_saved_it(encoding, newline):
    FILE.write_text(SAMPLE.strip(), encoding, newline=newline)
    assert repr(lo.progress()) == f"2 of {len(HOMES)} lights are out. Carry on with exercise 2.1."
    assert uphill().moves == ("B2", "A3")
    assert by_hand().sentence == "Swapped rows 2 and 3."
    lo.check("count_solutions", 4)
    assert lo.progress().done == {*IN_SAMPLE, "count_solutions"} and not record.unsaved


def test_only_a_right_answer_puts_a_light_out_and_no_answer_lights_it_again():
    for answer, done in [
        (..., set()),
        (3, set()),
        (4, {"count_solutions"}),
        (3, {"count_solutions"}),
    ]:
        lo.check("count_solutions", answer)
        assert lo.progress().done - IN_SAMPLE == done
    before = FILE.read_bytes()
    lo.check("count_solutions", 4)
    assert FILE.read_bytes() == before


def test_a_tick_can_be_taken_back():
    tick = lo.widgets.Tick("prove_any_goal")
    assert tick.value
    tick.value = False
    assert not lo.widgets.Tick("prove_any_goal").value and lo.progress().done == {"two_presses"}


def test_carrying_on_goes_forward_and_then_back_for_what_was_skipped():
    for name in (name for name, lesson in HOMES.items() if lesson.name == "02_chasing"):
        record.add(name, "done")
    assert repr(lo.progress()).endswith("Carry on with 3. The matrix.")
    assert 'href="03_matrix.ipynb"' in lo.progress()._repr_mimebundle_()["text/html"].split("\n")[1]
    for name in HOMES.keys() - {"count_lit"}:
        record.add(name, "done")
    assert repr(lo.progress()).endswith("exercise 0.2.")
    record.add("count_lit", "done")
    assert repr(lo.progress()).endswith("That is the whole course.")


def test_carrying_on_is_from_the_exercise_that_was_tried_and_not_one_that_was_only_run():
    def way_on():
        return re.search('href="(.*?)"', lo.progress()._repr_mimebundle_()["text/html"])[1]

    lo.check("count_solutions", ...)
    assert way_on() == "04_elimination.ipynb#exercise=reduce_by_hand"
    lo.check("count_solutions", 3)
    lo.check("read_solution", ...)
    assert way_on() == "04_elimination.ipynb#exercise=count_solutions"
    lo.check("count_solutions", 4)
    assert way_on() == "04_elimination.ipynb#exercise=read_solution"


def test_format_2_opens_whole():
    FILE.write_bytes(Path(__file__).with_name("record_format_2.txt").read_bytes())
    assert uphill().moves == (*["A1", "B2"] * 10, "C3", "A2")
    assert repr(lo.progress()).endswith("exercise 4.4.")


def test_the_record_grows_in_step_with_the_clicks_and_each_line_is_parsed_once(monkeypatch):
    parsed, loads = [], json.loads
    monkeypatch.setattr(record.json, "loads", lambda line: parsed.append(line) or loads(line))
    game, dice, sizes = uphill(), random.Random(1), []
    for click in range(1, 601):
        game.press(dice.choice(game.rules.names))
        if click % 300 == 0:
            sizes.append(FILE.stat().st_size)
    assert sizes[0] < 300 * 220 and sizes[1] < 2.1 * sizes[0]
    assert len(parsed) < 620
    assert uphill().moves == game.moves and len(game.moves) == 602


def test_long_games_in_two_tabs_do_not_get_mixed(monkeypatch):
    one, other, dice = uphill(), uphill(), random.Random(2)
    monkeypatch.setattr(MoveRecorder, "restore", lambda self: None)  # as another kernel would not
    for _ in range(150):
        game = dice.choice([one, other])
        if dice.random() < 0.2:
            game._history = game._history[:-1]
        game.press(dice.choice(game.rules.names))
    monkeypatch.setattr(MoveRecorder, "restore", RESTORE)
    assert uphill().moves == game.moves and one.moves != other.moves


@pytest.mark.parametrize(
    "start",
    [
        "import lightsout; os.chdir('..')",
        "import IPython; IPython.InteractiveShell.instance(); os.chdir('..')",
    ],
    ids=["a script", "a kernel"],
)
def test_a_change_of_directory_does_not_lose_the_record(start):
    script = f"import os; {start}; import lightsout as lo; lo.check('count_solutions', 4)"
    subprocess.run([sys.executable, "-c", script], check=True)
    assert "count_solutions" in record.done()


def test_kept_widgets_come_back_until_restarted_and_others_do_not():
    uphill().press("B3 C3")
    assert lo.check("win_uphill", uphill())
    assert lo.play(".X./.../...").moves == lo.play("X../.../...", keep="win_uphill").moves == ()
    uphill().restart()
    assert uphill().moves == ()
    by_hand().undo()
    assert by_hand().sentence == "Added row 1 to row 2."
    by_hand().restart()
    assert lo.check("reduce_by_hand", by_hand()).status == "not tried"


def test_a_click_that_arrives_after_the_cell_has_run_again_is_not_lost():
    old, new = uphill(), uphill()
    old.press("B3")
    assert new.moves == ("B2", "A3", "B3")


def test_a_new_move_outranks_one_from_a_clock_that_was_ahead():
    FILE.write_text(SAMPLE.replace("1798", "9798"))
    uphill().restart()
    assert uphill().moves == ()


def moves(value, **fields):
    entry = {"format": 1, "time": 2e9, "name": "win_uphill", "what": "moves", "value": value}
    return json.dumps(entry | fields).encode()


@pytest.mark.parametrize(
    "damage",
    [
        *(b'{"format": 1, "ti', b"\xff\xfe\0\0", b"[]", b"7", b"[" * 10**5, b"<<<<<<< HEAD"),
        *(moves({"start": "010000000", "moves": m}) for m in (["Z9"], 5, [None], ["A1", {}])),
        *(moves(value) for value in (None, [], {"start": "010000000"})),
        *(moves({"start": "010000000", "moves": []}, time=t) for t in ("now", None, float("nan"))),
        moves({"start": "010000000", "moves": []}, format=3),
        *(
            moves({"start": "010000000", "moves": [], "after": after, "keeps": 0}, format=2)
            for after in (2e9, 5, None, [])
        ),
        moves(True, name=[], what="done"),
    ],
    ids=lambda damage: str(damage[-40:]),
)
def test_damage_costs_only_its_own_line_and_is_never_discarded(damage):
    FILE.write_bytes(before := SAMPLE.encode() + damage)
    assert uphill().moves == ("B2", "A3") and lo.check("count_solutions", 4)
    assert lo.progress().done == {*IN_SAMPLE, "count_solutions"}
    assert FILE.read_bytes().startswith(before) and not record.unsaved


def test_a_record_that_cannot_be_written_stops_nothing_and_catches_up():
    FILE.unlink()
    FILE.mkdir()  # which stops even root
    uphill().press("B2 A3 B3 C3")
    feedback = lo.check("win_uphill", uphill())
    assert feedback and "cannot be written" in repr(feedback)
    assert "cannot be written" in lo.progress()._repr_mimebundle_()["text/html"]
    FILE.rmdir()
    FILE.touch()
    assert "cannot" not in repr(lo.check("count_solutions", 4))
    assert not record.unsaved and lo.progress().done == {"win_uphill", "count_solutions"}


def test_kernels_that_write_at_once_lose_nothing():
    script = "from lightsout.storage.record import *\nfor i in range(100): add('{}', 'seen', i)"
    kernels = [subprocess.Popen([sys.executable, "-c", script.format(name)]) for name in "abc"]
    assert [kernel.wait() for kernel in kernels] == [0, 0, 0]
    assert len({(e.name, e.value) for e in record.entries() if e.name in "abc"}) == 300


@pytest.mark.parametrize(
    ("settings", "has_lessons", "writes"),
    [
        ({}, True, False),
        ({record.SWITCH: "on"}, True, True),
        ({record.SWITCH: "on"}, False, False),
        ({"JUPYTERHUB_USER": "learner"}, True, True),
        ({"JUPYTERHUB_USER": "learner", record.SWITCH: "off"}, True, False),
    ],
)
def test_a_record_is_started_only_in_a_learners_folder(monkeypatch, settings, has_lessons, writes):
    FILE.unlink()
    Path("01_rules.ipynb" if has_lessons else "mine.ipynb").touch()
    for setting in settings.items():
        monkeypatch.setenv(*setting)
    uphill().press("B2 A3 B3 C3")
    assert lo.check("win_uphill", uphill()) and lo.progress().done == {"win_uphill"}
    assert len(os.listdir()) == 1 + writes
    assert ("no record" in lo.progress()._repr_mimebundle_()["text/html"]) != writes


def test_an_exercise_that_left_the_course_stays_in_the_record_but_not_counted():
    before = repr(lo.progress()).partition(".")[0]
    record.add("next_polynomial", "done")
    assert "next_polynomial" in lo.progress().done
    with pytest.raises(ValueError, match="this lesson may have a newer version"):
        lo.check("next_polynomial", [7])
    assert repr(lo.progress()).startswith(before)


def test_row_operations_with_fractions_come_back():
    def stepper(modulus=None):
        return lo.widgets.EliminationStepper(matrix="2 1; 3 4", modulus=modulus, keep="mine")

    first = stepper()
    first.scale(1, by="1/2")
    first.add(1, to=2, times=-3)
    assert str(stepper().matrix[1, 1]) == "5/2" and stepper(7).matrix[1, 1] == 4
