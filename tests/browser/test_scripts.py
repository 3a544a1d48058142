"""The extension's modules by themselves, in a page on plain HTTP with no Jupyter."""

import copy
import io
import json
import random
import struct
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import nbformat
import pytest

import lightsout as lo
from lightsout.classroom.lab import WIDGET_VIEW, forget_widgets
from lightsout.classroom.lessons import fingerprint, learner_copy, lessons
from lightsout.classroom.versions import compare
from lightsout.course.catalogue import installed_course
from lightsout.storage import record

from ..classroom.test_extension import ENTRY_POINTS, STATIC

SAMPLES = Path(__file__).with_name("zips")  # each but locked.zip is named for what made it
FILES = {"week 1/étude.txt": b"press " * 40, "empty": b"", "x": b"x"}
LIMITS = {"mostFiles": 10, "mostBytes": 1_000_000}
CENTRAL_HEADER = b"PK\1\2"


@pytest.fixture(scope="module")
def scripts(browser):
    def answer(route):
        if name := urlsplit(route.request.url).path[1:]:
            route.fulfill(path=STATIC / name)
        else:
            route.fulfill(content_type="text/html", body="<!doctype html>")

    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/*", answer)
        page.goto("http://school.test/")
        assert not page.evaluate("isSecureContext")
        yield page


def call(page, module, expression, given=None):
    """Evaluate an expression of `given`, and of the module's exports as `m`."""
    return page.evaluate(
        f"""async (given) => {{
            const m = await import("/{module}");
            const {{ fromBase64, toBase64 }} = await import("/common/files.js");
            return {expression};
        }}""",
        given,
    )


def unzip(page, content):
    """The files, or the class of the error."""
    result = call(
        page,
        "common/zip.js",
        """m.unzip(fromBase64(given.content), given.limits).then(
            (files) => [...files].map(([name, bytes]) => [name, toBase64(bytes)]),
            (error) => error.constructor.name)""",
        {"content": b64encode(content).decode(), "limits": LIMITS},
    )
    if isinstance(result, str):
        return "too large" if result == "TooLarge" else "damaged"
    return {name: b64decode(content) for name, content in result if not name.endswith("/")}


class Pipe(io.BytesIO):
    """A zip that is written here has data descriptors, as those of macOS do."""

    def seek(self, *position):
        raise OSError


def by_python(files=FILES, method=ZIP_DEFLATED, file=io.BytesIO, comment=b"", **options):
    with ZipFile(packed := file(), "w", method) as archive:
        archive.comment = comment
        for name, content in files.items():
            with archive.open(name, "w", **options) as entry:
                entry.write(content)
    return packed.getvalue()


def unflagged(encoding, **options):
    """With its names in that encoding, and nothing to say so."""
    spelt = "é".encode(encoding)
    stand_in = "~" * len(spelt) + "tude"
    files = {name.replace("étude", stand_in): content for name, content in FILES.items()}
    return by_python(files, **options).replace(stand_in.encode(), spelt + b"tude")


def declaring(size, content):
    """A zip of one file, whose central header gives it another size."""
    at = content.rindex(CENTRAL_HEADER) + 24
    return content[:at] + struct.pack("<I", size) + content[at + 4 :]


@pytest.mark.parametrize("entry_point", ENTRY_POINTS)
def test_each_entry_point_finds_every_name_that_it_imports(scripts, entry_point):
    assert call(scripts, entry_point, "typeof m.activate") == "function"


def test_python_opens_what_the_page_zips(scripts):
    files = FILES | {"__proto__": random.Random(0).randbytes(300_000), "数.py": bytes(300_000)}
    encoded = [[name, b64encode(content).decode()] for name, content in files.items()]
    expression = "toBase64(await m.zip(new Map(given.map(([n, c]) => [n, fromBase64(c)]))))"
    content = b64decode(call(scripts, "common/zip.js", expression, encoded))
    with ZipFile(io.BytesIO(content)) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
        assert archive.getinfo("x").date_time > (2024,)
    assert len(content) < 310_000
    assert unzip(scripts, content) == files


MADE_BY = {
    "Python": by_python(),
    "Python, stored": by_python(method=ZIP_STORED),
    "Python, with zip64": by_python(force_zip64=True),
    "Python, with a comment": by_python(comment=b"mine" * 100),
    "as on macOS": unflagged("utf-8", file=Pipe),
    "as on Windows": unflagged("cp437"),
    **{
        name: (SAMPLES / f"{name}.zip").read_bytes()
        for name in ("fflate", "zip", "zip_streamed", "zip_64")
    },
}


@pytest.mark.parametrize("maker", MADE_BY)
def test_a_zip_from_elsewhere_opens(scripts, maker):
    assert unzip(scripts, MADE_BY[maker]) == FILES


def test_a_name_in_an_extra_field_is_preferred(scripts):
    entry, field = ZipInfo("_.py"), struct.pack("<BI", 1, zlib.crc32(b"_.py")) + "数.py".encode()
    entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
    assert unzip(scripts, by_python({entry: b"x"})) == {"数.py": b"x"}


@pytest.mark.parametrize("method", [ZIP_STORED, ZIP_DEFLATED])
def test_no_changed_byte_or_cut_gives_other_files(scripts, method):
    whole = by_python(method=method)
    outcomes = []
    for at in range(len(whole)):
        outcomes.append(unzip(scripts, whole[:at] + bytes([whole[at] ^ 0x11]) + whole[at + 1 :]))
    assert all(outcome in (FILES, "damaged", "too large") for outcome in outcomes)
    assert outcomes.count("damaged") > len(whole) / 2
    assert {unzip(scripts, whole[:at]) for at in range(0, len(whole), 7)} == {"damaged"}


def test_a_zip_that_is_locked_or_packed_another_way_is_refused(scripts):
    assert unzip(scripts, (SAMPLES / "locked.zip").read_bytes()) == "damaged"
    assert unzip(scripts, by_python(method=ZIP_BZIP2)) == "damaged"


def test_the_limits_hold_whatever_size_a_zip_declares(scripts):
    most = LIMITS["mostBytes"]
    assert unzip(scripts, by_python({"a": bytes(most)})) == {"a": bytes(most)}
    assert unzip(scripts, by_python({"a": bytes(most), "b": b"x"})) == "too large"
    assert unzip(scripts, declaring(5, by_python({"a": bytes(100 * most)}))) == "too large"
    assert unzip(scripts, declaring(5, by_python({"a": bytes(6)}))) == "damaged"
    assert len(unzip(scripts, by_python(dict.fromkeys("0123456789", b"")))) == 10
    assert unzip(scripts, by_python(dict.fromkeys("0123456789a", b""))) == "too large"


# What follows is written in both Python and JavaScript.


def copies():
    """A lesson as it is handed out, with no stamp on an older text, and worked in."""
    fresh = json.loads(learner_copy(lessons()[0]))
    unstamped, run, typed, checked = (copy.deepcopy(fresh) for _ in range(4))
    del unstamped["metadata"]["lightsout"]
    unstamped["cells"][0]["source"] = "An older title"
    typed["cells"][1]["source"] = "'über × 🎲\0'\r\n"
    verdicts = [
        nbformat.v4.new_output("stream", text="printed"),
        nbformat.v4.new_output("display_data", {"text/plain": "Right."}),
        nbformat.v4.new_output("display_data", {"text/html": "<b>no plain text</b>"}),
    ]
    for notebook, is_exercise in [(run, False), (checked, True)]:
        for cell in notebook["cells"]:
            tags = cell["metadata"].get("tags", [])
            if cell["cell_type"] == "code" and ("exercise" in tags) == is_exercise:
                cell["outputs"] = verdicts
    return [fresh, run, unstamped, typed, checked]


def test_the_page_and_python_work_out_the_same_fingerprints(scripts):
    notebooks = [{"cells": []}, *copies(), *(json.loads(learner_copy(each)) for each in lessons())]
    expression = "JSON.parse(given).map(m.fingerprint)"
    in_the_page = call(scripts, "common/versions.js", expression, json.dumps(notebooks))
    assert in_the_page == list(map(fingerprint, notebooks))


def test_the_page_and_python_call_the_same_copies_untouched(scripts):
    expression = "JSON.parse(given).map(m.isUntouched)"
    in_the_page = call(scripts, "common/versions.js", expression, json.dumps(copies()))
    in_python = [compare(each, lessons()[0]).is_untouched for each in copies()]
    assert in_the_page == in_python == [True, True, False, False, False]


def test_the_page_and_python_forget_the_same_widgets(scripts):
    view = {WIDGET_VIEW: {"model_id": "1"}}
    bundles = [view | {"text/html": "<img>"}, view | {"text/html": ""}, view | {"text/plain": "a"}]
    outputs = [*({"data": bundle} for bundle in bundles), {"text": "printed"}]
    notebook = {"cells": [{"outputs": outputs}, {"source": "prose"}], "metadata": {}}
    in_the_page = call(scripts, "common/files.js", "m.asSaved(given)", notebook)
    forget_widgets({"type": "notebook", "content": notebook})
    assert in_the_page == notebook
    assert json.dumps(notebook).count(WIDGET_VIEW) == 1


def test_the_page_and_python_give_the_record_the_same_name(scripts):
    assert call(scripts, "common/progress.js", "m.RECORD") == record.NAME


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_the_page_and_python_carry_on_from_the_same_place(scripts, tmp_path, monkeypatch, encoding):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(record.SWITCH)
    monkeypatch.setattr(record, "unsaved", [])
    dice, course = random.Random(encoding), installed_course()
    names = [[exercise.name for exercise in each.exercises] for each in course.lessons]
    events = [
        ("seen", True),
        ("seen", record.TRIED),
        ("wrong", "exception"),
        ("moves", {}),
        ("done", False),
    ]
    events += [("done", True)] * 5
    for length in (0, 1, 2, 3, 5, 10, 20, 40):
        lines = ['{"format": 1, "ti', "null"]
        for time in dice.sample(range(1, 99), length):
            name = dice.choice([*names[0], *names[1], "skill:product"])
            entry = record.Entry(time, name, *dice.choice(events))
            lines.append(json.dumps({"format": dice.choice([1, 1, 2, 3]), **entry._asdict()}))
        Path(record.NAME).write_text("\r\n".join(lines), encoding)
        done, found = call(
            scripts,
            "common/progress.js",
            """((entries) => [[...m.doneIn(entries)], m.nextExercise(entries, given.names)])(
                m.readRecord(Uint8Array.from(given.bytes)))""",
            {"bytes": list(Path(record.NAME).read_bytes()), "names": names},
        )
        progress = lo.progress()
        lesson, place = progress._next
        assert set(done) == record.done()
        assert found["name"] == lesson.exercises[place - 1].name
        assert found["isBegun"] == (lesson in progress.begun)
