"""Python in the browser edition, on a plain file server, with every other host blocked."""

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from lightsout.classroom.lessons import lessons
from lightsout.drawing import READOUT
from lightsout.plots.plot import NO_MATPLOTLIB
from lightsout.widgets.size_explorer import LARGEST, SizeExplorer
from tools.browser_edition.mirror import needed_by

from ..course.answers import ANSWERS, RIGHT, as_code
from ..course.lessons import EXERCISES, WITH_CODE, code_cells, tags
from .edition import DISTRIBUTION, ROOT, Lesson, host, zipped
from .jupyterlab import notebook_of, wait_until
from .shared_tab import SharedTab
from .visits import prompt
from .windows import new_window

LOCK = "run/pyodide/pyodide-lock.json"
ACTIVE = re.compile("jp-mod-active")
BUTTON = "button:enabled:not([aria-disabled=true])"
CONTROLS = (".lo-square", "input", "textarea", "select", ".lo-handle", BUTTON)
WIDGETS = ".lo-widget, .lo-game, .lo-geometry, .lo-practice, .jp-OutputArea [type=checkbox]"


def printed(cell):
    """A cell's printout, the text of what it displays, and the name of any error."""
    texts = (
        o.get("text") or o.get("data", {}).get("text/plain") or o.get("ename", "")
        for o in cell["outputs"]
    )
    return "".join("".join(text) for text in texts)


@pytest.fixture(scope="module")
def tab(browser, site):
    with host(site) as hosted, new_window(browser) as context:
        yield SharedTab(context, hosted)


def run_to_the_end(tab, notebook):
    """The code cells as the browser stored them, by their ids."""
    notebook.cells.append(nbformat.v4.new_code_cell("print('The end')"))
    lesson = tab.open(notebook)
    lesson.run_all(sum(cell.cell_type == "code" for cell in notebook.cells))
    wait_until(lambda: (saved := lesson.stored()) and printed(saved["cells"][-1]), "it is saved")
    return {cell["id"]: cell for cell in lesson.stored()["cells"] if cell["cell_type"] == "code"}


def use_and_move_on(cell):
    """Press Shift+Enter on each kind of control that a widget has."""
    output = cell.locator(".jp-OutputArea").first
    kinds = [output.locator(f"{kind}:visible") for kind in CONTROLS]
    controls = [kind.first for kind in kinds if kind.count()]
    assert controls
    for control in controls:
        control.click()
        if control.evaluate("control => control.matches('select')"):
            cell.page.keyboard.press("Enter")  # which closes its list
        expect(cell).to_have_class(ACTIVE)
        is_answer = control.evaluate("box => box.matches('.lo-practice input') && box.value != ''")
        cell.page.keyboard.press("Shift+Enter")
        if is_answer:  # the square that was clicked
            expect(output.locator(".lo-feedback")).not_to_be_empty()
            expect(cell).to_have_class(ACTIVE)
        else:
            expect(cell).not_to_have_class(ACTIVE)


def is_rerun(lesson, numbers):
    """Whether any cell has run since the cells had those numbers."""
    lesson.run(last := lesson.cells.count() - 1, "None")
    return prompt(lesson.cells.nth(last)).inner_text() != f"[{max(numbers) + 1}]:"


def attempts(exercise, cell_above):
    """A cell that prints nothing if the solution and each plausible answer are judged as usual."""
    is_game = cell_above.startswith(f"{exercise.variable} = ")
    fresh_game = f"{cell_above}.restart()" if is_game else ""
    answers = ANSWERS.get(exercise.name, [])
    tries = [(exercise.solution, RIGHT), *((as_code(exercise.variable, a), w) for a, w in answers)]
    # Only the solution is recorded, since each look at the record is a round trip to the page.
    source = f"""
import os as _os, lightsout.storage.record as _record
for _answer, _words in {tries!r}:
    exec({fresh_game!r} + "\\n" + {exercise.starter!r}, _names := dict(globals()))
    exec(_answer, _names)
    _feedback = eval({exercise.check!r}, _names)
    _text = _feedback._repr_mimebundle_()["text/plain"]
    if bool(_feedback) != (_words == {RIGHT!r}) or _words not in _text:
        print(_answer, "got", _text)
    _os.environ[_record.SWITCH] = "off"
del _os.environ[_record.SWITCH]
_record.unsaved.clear()
"""
    return nbformat.v4.new_code_cell(source)


@pytest.mark.parametrize(
    "path",
    [WITH_CODE[0], *(pytest.param(path, marks=pytest.mark.long) for path in WITH_CODE[1:])],
    ids=lambda path: path.stem,
)
def test_a_lesson_prints_what_was_saved_and_its_checks_and_widgets_work(tab, path):
    notebook = nbformat.read(tab.hosted.folder / "run/files" / path.name, 4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    expected = {cell.id: printed(cell) for cell in code_cells(path) if "progress" not in tags(cell)}
    for exercise in (each for each in EXERCISES.values() if each.lesson == path):
        extra = attempts(exercise, code[exercise.index - 1].source)
        notebook.cells.insert(notebook.cells.index(code[exercise.index]) + 1, extra)
        expected[extra.id] = ""

    cells = run_to_the_end(tab, notebook)
    for name, text in expected.items():
        assert printed(cells[name]) == text, cells[name]["source"]
    for cell in code_cells(path):
        if any("image/png" in output.get("data", {}) for output in cell.outputs):
            (shown,) = filter(None, (output.get("data") for output in cells[cell.id]["outputs"]))
            if "timing" in tags(cell):
                assert NO_MATPLOTLIB in "".join(shown["text/html"])
            else:
                assert "image/png" in shown
    allowed = (f"http://127.0.0.1:{tab.hosted.server_port}/", "data:", "blob:")
    allowed += (DISTRIBUTION,) * any("timing" in tags(cell) for cell in code)
    assert [url for url in tab.requests if not url.startswith(allowed)] == []
    outputs = tab.page.locator(".jp-OutputArea")
    expect(outputs.get_by_text("Error displaying widget")).to_have_count(0)

    kinds = [[o.get("data", {}) for o in cell.outputs] for cell in code_cells(path)]
    widgets = sum(any(READOUT in data and "image/png" not in data for data in own) for own in kinds)
    with_widgets = tab.lesson.cells.filter(has=tab.page.locator(WIDGETS))
    expect(with_widgets).to_have_count(widgets)
    for cell in with_widgets.all():
        use_and_move_on(cell)
    assert not is_rerun(tab.lesson, [cell["execution_count"] for cell in cells.values()])


@pytest.mark.long
def test_galois_gives_the_same_with_the_stand_in_for_numba(tab):
    script = Path(__file__).with_name("galois_calls.py")
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True) as compiled:
        notebook = notebook_of(script.read_text("utf-8"))
        cells = run_to_the_end(tab, notebook)
        expected = compiled.communicate()[0].splitlines()
    assert compiled.returncode == 0 and len(expected) > 100
    assert printed(cells[notebook.cells[0].id]).splitlines() == expected


@pytest.mark.long
def test_large_numbers_and_boards_need_neither_64_bits_nor_another_host(tab):
    lesson = tab.open(notebook_of("import numpy as np, lightsout as lo", "", ""))
    lesson.run(0)
    assert lesson.evaluate("np.dtype(int)") == "int32"
    sources = (cell.source for path in lessons() for cell in code_cells(path))
    for packing in (source for source in sources if source.startswith("def pack(board):")):
        lesson.run(1, packing)
        assert lesson.evaluate("pack(lo.Board.at('F6', 6))") == str(2**35)
    picture = lesson.run(1, "lo.solve(np.ones((1000, 1000), int))").locator("img")
    wait_until(lambda: picture.evaluate("image => image.naturalWidth"), "the board is drawn")

    script = Path(__file__).with_name("large_numbers.py")
    expected = subprocess.check_output([sys.executable, script], text=True)
    output = lesson.run(1, f"exec({script.read_text('utf-8')!r})")
    expect(output).to_have_text(expected)


@pytest.mark.long
def test_a_teachers_module_all_of_numpy_a_traceback_and_tab_all_work(page, hosted):
    hosted.publish(
        "my_checks.py", b"from lightsout.exercises import Question\nfour = Question(4)\n"
    )
    lesson = Lesson.new(page, hosted, "import lightsout as lo\nfrom my_checks import four", "", "")
    lesson.run(0)
    assert lesson.evaluate("lo.check(four, 4).status, lo.check(four, 3).status") == "right wrong"
    lesson.run(1, "from numpy import *")
    assert lesson.evaluate("f2py.__name__, linalg.det(eye(2))") == "numpy.f2py 1.0"
    expect(lesson.run(1, "lo.Board('X./.')")).to_contain_text(
        re.compile("Traceback.*ValueError", re.S)
    )
    lesson.cells.nth(1).locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("lo.nul")
    page.keyboard.press("Tab")
    expect(
        page.locator(".jp-Completer, .jp-CodeCell .cm-content").filter(has_text="nullity").first
    ).to_be_visible()


def stand_in_wheel(name, version):
    """As little of matplotlib as draws a blank bar chart, or an empty package."""
    info = f"{name}-{version}.dist-info"
    files = {f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"}
    files["matplotlib/__init__.py" if name == "matplotlib" else f"{info}/RECORD"] = """
import kiwisolver, sys, unittest.mock
names = "axes category collections colors container figure lines patches patheffects quiver text"
for name in [*names.split(), "ticker"]:
    sys.modules[f"matplotlib.{name}"] = unittest.mock.MagicMock()
figure = sys.modules["matplotlib.figure"].Figure()
figure.get_size_inches = lambda: (1, 1)
figure.savefig = lambda file, **options: file.write(b'<svg viewBox="0 0 1 1"/>')
rc_context = sys.modules["PIL"] = unittest.mock.MagicMock()
""" * (name == "matplotlib")
    files[f"{name.replace('-', '_')}.py"] = ""
    return zipped(files)


@pytest.mark.long
def test_the_sites_charts_need_no_matplotlib_and_others_fetch_it_until_it_comes(page, hosted):
    lock = json.loads((hosted.folder / LOCK).read_bytes())
    wheels = {}
    for name in needed_by("matplotlib", lock["packages"]) - {"numpy"}:
        package = lock["packages"][name]
        package["file_name"] = package["file_name"].replace(DISTRIBUTION, "copied")
        wheel = stand_in_wheel(name, package["version"])
        package["sha256"] = hashlib.sha256(wheel).hexdigest()
        wheels[f"run/pyodide/{package['file_name']}"] = wheel
    hosted.replaced[LOCK] = json.dumps(lock).encode()
    asked = []
    page.context.on("request", lambda request: "/copied/" in request.url and asked.append(request))

    lesson = Lesson.new(page, hosted, "import lightsout as lo", "lo.widgets.SizeExplorer(1)", "")
    output = lesson.run(1)
    chart, pictures = output.get_by_role("img", name="rank by size"), []
    for size in range(1, LARGEST + 1):
        expect(output).to_contain_text(f"{size}×{size} has rank")
        wait_until(lambda: chart.get_attribute("src") not in pictures, "the chart is redrawn")
        pictures.append(chart.get_attribute("src"))
        output.get_by_role("slider").press("ArrowRight")
    assert f'src="{pictures[8]}"' in SizeExplorer().plot(9).html
    ranks = "{n: n * n - lo.nullity(lo.grid(n)) for n in range(1, 21)}"
    expect(lesson.run(1, f"lo.plots.rank_by_size({ranks})").locator("img")).to_be_visible()
    assert not asked

    # Other data, with one of matplotlib's dependencies out of reach.
    hosted.replaced |= {path: wheel for path, wheel in wheels.items() if "kiwisolver" not in path}
    output = lesson.run(1, "lo.plots.bars([7, 9])")
    expect(output).to_contain_text(NO_MATPLOTLIB)
    expect(output.get_by_role("row", name="1 9")).to_be_visible()
    hosted.replaced |= wheels
    output = lesson.run(1)
    expect(output.get_by_role("img", name="0 has 7; 1 has 9")).to_be_visible()
    expect(output).not_to_contain_text("matplotlib")


@pytest.mark.long
def test_the_plots_work_with_the_matplotlib_that_pyodide_has(site, tmp_path):
    version = json.loads((site / LOCK).read_bytes())["packages"]["matplotlib"]["version"]
    install = ["install", "--quiet", "--no-deps", "--target", tmp_path, f"matplotlib=={version}"]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    script = (
        f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import matplotlib, pytest;"
        f"assert matplotlib.__version__ == {version!r};"
        "sys.exit(pytest.main(['-q', 'lightsout/plots', 'tests/test_plots.py']))"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
