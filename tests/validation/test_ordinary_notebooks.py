"""A teacher's own notebook passes straight after `make notebooks`, until it is untrue."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from lightsout.drawing import READOUT

from .cloning import ROOT, python, tool


def code(source, *tags, **metadata):
    return new_code_cell(source, metadata={"tags": list(tags), **metadata} if tags else metadata)


def text(source, *tags):
    return new_markdown_cell(source, metadata={"tags": list(tags)})


def write(path, *cells, kernel="conda-env-maths-py"):
    kernelspec = {"name": kernel, "display_name": "Maths", "language": "python"}
    metadata = {"kernelspec": kernelspec, "authors": [{"name": "Me"}]}
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells), metadata=metadata), path)
    return path


def validate(*paths):
    options = ["-c", ROOT / "pyproject.toml", "-q", "-rN", "-p", "no:cacheprovider"]
    return python(ROOT, "-m", "pytest", *options, *paths)


def named_cells(report):
    return dict(re.findall(r"cell (\d+), which starts .*\n(.*)", report))


# Each 4 in these is a claim.
PLOTS = [
    "plt.bar([0, 1, 2], [4, 5, 6]);",
    "plt.plot([4, 5])",
    "%matplotlib inline\nplt.barh(['a', 'b4'], [1, 2]); plt.show()",
    "figure, axes = plt.subplots()\naxes.scatter([1, 2], [4, 1])\nfigure",
    "interact(lambda n: (plt.plot([n, 4]), plt.show())[1], n=(0, 9));",
    "interact(lambda n: print(n), n=IntSlider(3, max=4));",
    "%config InlineBackend.figure_formats = ['svg']\nplt.imshow([[1, 4]]);",
]
OUTPUTS = [
    "4 + 1;\nprint(4)\n4 + 2;",
    "%%time\nprint(4)",
    "%timeit -n 1 -r 2 1 + 1\n4",
    "print('before'); warnings.warn('Only 4'); print('after')",
    "print({'apple', 'pear', 'fig', 'plum', 'kiwi', '4'})",
    "print('gone'); clear_output(wait=True); print(4)",
    "handle = display('old', display_id=True)\nhandle.update(4)",
    "for _ in tqdm(range(4)): pass",
    "object(), 4",
    "# NBVAL_RAISES_EXCEPTION\nint('4x')",
]
IMPORTS = """import random, warnings
import lightsout as lo
import matplotlib.pyplot as plt
from IPython.display import clear_output
from ipywidgets import IntSlider, interact
from tqdm import tqdm
later = display("not yet", display_id=True)
seven = lo.exercises.Question(7)"""
CLAIMS = [*PLOTS, *OUTPUTS]


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    skipped = code("open('ran', 'w')", "nbval-skip", slideshow={"slide_type": "slide"})
    skipped.outputs = [nbformat.v4.new_output("stream", text="kept\n")]
    path = write(
        tmp_path_factory.mktemp("course") / "20_mine.ipynb",
        code(IMPORTS),
        *map(code, CLAIMS),
        code("later.update('done'); total = %time 6 * 7"),
        text("# 20. Mine\n\nThe total is 42.\n\n<!-- numbers: total -->"),
        text("Due on 25 March: exercise 14.3 of the book."),
        skipped,
        code("# NBVAL_SKIP\ninput()"),
        code("1 / 0", "raises-exception"),
        code(""),
        # Whatever is sent back to an Output widget can stall the run.
        code("from ipywidgets import Output\nwith (shown := Output()): print(1)"),
        code("import asyncio; await asyncio.sleep(0.1)"),
        code("assert not shown.outputs"),
        code("lo.progress()"),
        code("%%time\nanswer = ...\nlo.check(seven, answer)  # run me", "exercise"),
        text("```python\nanswer = 7\n```", "solution"),
    )
    done = tool(ROOT, "rerun_notebooks", path)
    assert (done.returncode, done.stderr) == (0, "")
    return path


def test_it_passes_with_any_kernels_name_and_a_cell_that_is_random_on_purpose(lesson, tmp_path):
    cells = nbformat.read(lesson, 4).cells
    cells.append(code("print(random.random())", "nbval-ignore-output"))
    cells[-1].execution_count = 99
    done = validate(write(tmp_path / lesson.name, *cells))
    assert done.returncode == 0 and "skipped" not in done.stdout, done.stdout


def test_saving_keeps_what_the_teacher_set_and_a_second_time_changes_nothing(lesson):
    notebook, before = nbformat.read(lesson, 4), lesson.read_bytes()
    [skipped] = (cell for cell in notebook.cells if "slideshow" in cell.metadata)
    assert skipped.outputs[0].text == "kept\n" and not lesson.with_name("ran").exists()
    assert notebook.metadata.authors and notebook.metadata.kernelspec.name == "python3"
    assert notebook.cells[0].outputs[0].data["text/plain"] == "'done'"
    assert b"widget-view" not in before and b"lights are out" not in before
    assert "bars: 0 4, 1 5, 2 6" in notebook.cells[1].outputs[0].data[READOUT]
    assert tool(ROOT, "rerun_notebooks", lesson).returncode == 0 and lesson.read_bytes() == before


def test_each_changed_claim_is_named_and_no_other_cell(lesson, tmp_path):
    cells = nbformat.read(lesson, 4).cells
    places = range(1, len(CLAIMS) + 1)
    for place in places:
        cells[place].source = cells[place].source.replace("4", "9")
    cells[len(CLAIMS) + 2].source = cells[len(CLAIMS) + 2].source.replace("42", "43")
    report = validate(write(tmp_path / lesson.name, *cells)).stdout
    found = named_cells(report)
    assert "says 43" in found.pop(str(len(CLAIMS) + 3)), report
    assert list(found) == [str(place + 1) for place in places], report
    assert all(line.startswith("  saved: ") for line in found.values()), report


def test_a_teachers_slips_are_named_and_their_own_files_are_found(tmp_path):
    (tmp_path / "mine.txt").write_text("X./..")
    question = "import lightsout as lo; four = lo.exercises.Question(4); lo.Board.read('mine.txt');"
    asked = "answer = ...\nlo.check(four, answer)"
    solution = "```python\nanswer = {}\n```".format
    slips = [
        (code(question), "has not been run"),
        (code(asked, "exercise"), "solution gets: ✗"),
        (text(solution(5), "solution"), None),
        (text(solution(4), "solution"), "tagged exercise"),
        (code("lo.check(four, 4)", "exercise"), "The map has four already"),
        (text(solution("fuor"), "solution"), None),
        (code("lo.practice('spam')", "nbval-skip"), "practises 'spam', but there is no such"),
        (code("print(1)", "exercise"), "take away its tag"),
    ]
    report = validate(write(tmp_path / "20_a.ipynb", *(cell for cell, _ in slips))).stdout
    for place, (_, words) in enumerate(slips, 1):
        assert not words or re.search(f"20_a.ipynb, cell {place}, .*\n(.+\n)?.*{words}", report), (
            report
        )
    assert "It is right already" in report and "NameError: name 'fuor'" in report


def test_a_cell_that_stops_is_named_once_and_nothing_is_saved(tmp_path):
    path = write(tmp_path / "20_a.ipynb", code("x = 1 / 0"), code("x"), code("input()"))
    (empty := tmp_path / "21_b.ipynb").touch()
    before, saving = path.read_bytes(), tool(ROOT, "rerun_notebooks", path, empty)
    assert saving.returncode == 1 and path.read_bytes() == before
    report = validate(path, empty).stdout
    assert list(named_cells(report)) == ["1", "3"] and "tag the cell nbval-skip" in report
    for printed in (saving.stderr, report):
        assert "ZeroDivisionError" in printed and "tag the cell raises-exception" in printed
        assert "21_b.ipynb is not a whole notebook" in printed and len(printed.splitlines()) < 40


def test_a_lesson_that_is_not_there_is_refused():
    refused = tool(ROOT, "validate", "--lesson", "991")
    assert refused.returncode == 2 and "has no lesson 991" in refused.stderr
