"""From learners' records to the teacher's page."""

import csv
from pathlib import Path

import pytest

import lightsout as lo
from lightsout.course.catalogue import installed_course
from lightsout.course.modules import find_check
from lightsout.storage import record

from .classes import CANVAS, download, page, zipped

pytestmark = pytest.mark.house
STORED = Path(__file__).parents[1] / "storage"
NUMBERS = installed_course().exercise_numbers


@pytest.fixture
def progress(lightsout, desk):
    return lambda *more: lightsout("progress", "in", "--roster", "class.csv", "--out", "out", *more)


@pytest.fixture
def learner(tmp_path_factory, monkeypatch):
    """Gives the record of one who hands in these answers."""

    def work(*tries):
        with monkeypatch.context() as patch:
            patch.chdir(folder := tmp_path_factory.mktemp("learner"))
            patch.delenv(record.SWITCH, raising=False)
            patch.setattr(record, "unsaved", [])
            record.start(folder)
            for name, answer in tries:
                lo.check(name, answer)
        return (folder / record.NAME).read_bytes()

    return work


def backup(content):
    return zipped({"01_rules.ipynb": "{}", record.NAME: content})


def table(*names):
    rows = csv.DictReader(Path("out/progress.csv").read_text("utf-8-sig").splitlines())
    return {r["ID"]: [r["Done"], *(r[f"{NUMBERS[n]} {n}"] for n in names)] for r in rows}


def test_a_wrong_try_is_recorded_by_its_kind_and_never_its_answer(learner):
    hint, slip = next(iter(find_check("count_solutions", installed_course()).slips.items()))
    answers = [..., slip, 31337, "my secret", 4, 5]
    content = learner(*(("count_solutions", answer) for answer in answers))
    kinds = [entry.value for entry in record.parse(content) if entry.what == "wrong"]
    assert kinds == [hint, "wrong", "wrong form"] and b"secret" not in content


def test_the_page_and_table_show_who_is_behind_and_what_stops_them(progress, learner):
    hint, slip = next(iter(find_check("count_solutions", installed_course()).slips.items()))
    stuck, right = [("count_solutions", slip)] * 2, [("count_lit", lambda lights: lights.sum())]
    Path("class.csv").write_text(CANVAS)
    phone, laptop = learner(*stuck, ("count_solutions", 4)), learner(*right)
    download(
        {
            "adamsamy_101_1_Bob Brown.zip": backup(phone),
            "adamsamy_101_2_lightsout-work.zip": backup(phone + laptop),
            "brownbob_102_3_w.zip": backup(learner(("count_lit", lambda lights: 1 / 0), *stuck)),
            "leesam_104_4_lightsout-progress.txt": learner(*right, *stuck[:1]),
            "leesam_103_5_w.zip": zipped({"01_rules.ipynb": "{}"}),
            "zedzoe_109_6_w.zip": backup(laptop),
        }
    )
    status, out, _ = progress()
    assert status == 0 and "records of 3 of 4 students" in out and "own report" in out
    assert table("count_solutions", "count_lit") == {
        "101": ["2", "done", "done"],
        "102": ["0", "2 wrong", "1 wrong"],
        "103": ["", "", ""],
        "104": ["1", "1 wrong", "done"],
    }
    assert (
        "Lee, Sam (103): leesam_103_5_w.zip has no record" in out and "nobody on the roster" in out
    )
    shown = page("progress.html")
    stopping, students = (
        [row.find_all("td") for row in t.select("tr")[1:]] for t in shown("table")
    )
    assert [cell.text for cell in stopping[0][1:]] == ["2", "1", "5", f"{hint} (3 students)"]
    assert [row[0].text[:3] for row in students] == ["Bro", "Lee", "Ada"]
    assert f"{NUMBERS['count_solutions']}: 2 wrong. {hint}" in students[0][2].text
    assert "own report" in shown.p.text
    assert "--replace" in progress()[2] and progress("--replace")[0] == 0


def test_with_no_learning_system_the_files_name_says_whose_it_is(progress, learner):
    Path("class.csv").write_text("Name,ID\nAda Byron,12\nSam Lee,43\nSam Lee,44\nBo Lund,2026\n")
    one = backup(learner(("count_solutions", 4)))
    names = ["Byron, Ada/lightsout-work-2026-12-01.zip", "sam_lee-44.zip", "Sam Lee.zip"]
    download(dict.fromkeys([*names, "lightsout-work-2026-12-01 (12).zip"], one))
    out = progress()[1]
    assert table() == {"12": ["1"], "43": [""], "44": ["1"], "2026": [""]}
    assert "Sam Lee.zip could be from" in out and "(12).zip is from nobody" in out


def test_every_stored_format_is_read_and_a_forged_line_stays_text(progress):
    old = b"\n".join(path.read_bytes() for path in sorted(STORED.glob("record_*.txt")))
    line = '\n{"format": 1, "time": 5, "name": "count_lit", "what": %s, "value": %s}'
    forged = [('"wrong"', '"<script>"'), ("[]", "{}"), ('"wrong"', "[1]"), ('"done"', "1")]
    download({"41.zip": backup(old), "42.zip": backup("".join(line % each for each in forged))})
    download({"43.zip": backup(old)[:-9]})
    assert "43.zip is a zip that is cut off" in progress()[1]
    assert table("count_solutions", "count_lit") == {
        "0041": ["2", "tried", "2 wrong"],
        "42": ["0", "", "2 wrong"],
        "43": ["", "", ""],
    }
    assert not page("progress.html").script
