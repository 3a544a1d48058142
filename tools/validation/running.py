"""Running a notebook as JupyterLab would, in a fresh kernel of this very Python."""

import ast
import os
import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import matplotlib.font_manager  # noqa: F401  (builds the font cache, or a lesson prints a notice)
import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbclient.output_widget import OutputWidget
from nbformat import NotebookNode
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, NbvalKernelspecManager
from nbval.plugin import coalesce_streams, find_comment_markers, find_metadata_tags

from lightsout.course.lesson import tags
from lightsout.drawing import CHART_SOURCE
from lightsout.storage import record
from lightsout.storage.outputs import WIDGET_VIEW

from .faults import Fault

ROOT = Path(__file__).parents[2]
LONGEST_CELL = 600  # seconds
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
IN_KERNEL = "__import__('tools.validation.kernel').validation.kernel"
# What differs on each run and claims nothing, with what stands for it when outputs are compared.
UNSTEADY = {
    CHART_SOURCE.pattern: "",
    r"(?<= at )0x[0-9a-fA-F]+": "an address",
    r"(?m)^(CPU times|Wall time): .*": "a time",
    r"(?m)^((Compiler|Parser) *: [\d.]+ s|The slowest run took .*)\n": "",
    r"(?m)^.* per loop \(mean .*": "a time",
    r"(?m)^.*:\d+: (?=\w*Warning: )": "",  # the file of a warning
    r"\[[\d:]+(<|&lt;|, )[^\]\n]*(/s|s/\w+)\]": "[a rate]",  # tqdm
    r"\bT_[0-9a-f]{5}": "a table",  # the id of one that pandas has styled
    r'<dc:date>.*</dc:date>|(?<=[#"])[a-z]+[0-9a-f]{10}(?=[)"])': "",  # in matplotlib's SVG
}


@dataclass
class Run:
    """`stops` are the cells that raised or never ended. The rest is what `kernel.judge` found."""

    notebook: NotebookNode
    stops: list[Fault] = field(default_factory=list)
    findings: dict[str, list[Fault]] = field(default_factory=dict)


class ListeningOutput(OutputWidget):
    """Gathers what an Output widget shows, and sends nothing back.

    A message sent while nbclient waits for a cell's reply can make it miss that reply.
    """

    def sync_state(self) -> None:
        pass


def read_notebook(path: Path) -> NotebookNode:
    try:
        notebook = nbformat.reads(path.read_text("utf-8-sig"), as_version=4)
        language = notebook.metadata.get("kernelspec", {}).get("language", "python")
        all(cell.source + cell.cell_type for cell in notebook.cells)
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
        raise ValueError(
            f"{path.name} is not a whole notebook: it is empty, cut off, or has the marks of a "
            "merge in it. Bring back an earlier version, or save it again from Jupyter."
        ) from None
    if language.lower() != "python":
        raise ValueError(f"{path.name} is in {language}, not Python: move it to another folder.")
    return notebook


def markers(cell: NotebookNode) -> dict[str, bool]:
    """nbval's tags and comments: `skip`, `check` and `check_exception`."""
    found = dict(find_metadata_tags(cell.metadata)) | dict(find_comment_markers(cell.source))
    return found | {"skip": True} if "skip-execution" in tags(cell) else found


def run(
    saved: NotebookNode, path: Path, *, judge: bool = False, seconds: int = LONGEST_CELL
) -> Run:
    """A copy with fresh outputs. With `judge`, its numbers and exercises are tried as well."""
    result = Run(notebook := deepcopy(saved))
    manager = AsyncKernelManager(
        kernel_name=CURRENT_ENV_KERNEL_NAME, kernel_spec_manager=NbvalKernelspecManager()
    )
    client = NotebookClient(
        notebook, km=manager, allow_errors=True, record_timing=False, timeout=seconds
    )
    client.widget_registry["@jupyter-widgets/output"]["OutputModel"] = ListeningOutput
    client.extra_arguments = ["--HistoryManager.enabled=False"]
    quietly = {"stdout": DEVNULL, "stderr": DEVNULL}  # the kernel's own log, not the cells' output
    with client.setup_kernel(cwd=str(path.parent), env=_environment(), cleanup_kc=True, **quietly):
        _ask(client, "read_back_displays()")
        index = 0
        try:
            for index, cell in enumerate(notebook.cells):
                if cell.cell_type == "code" and not markers(cell).get("skip"):
                    if judge:
                        _ask(client, f"remember({index})")
                    cell.outputs, cell.execution_count = [], None
                    client.execute_cell(cell, index)
            if judge and not any(_errors(notebook)):
                found = _ask(client, f"judge({str(path.resolve())!r})")
                result.findings = {kind: [Fault(*f) for f in found[kind]] for kind in found}
        except (CellTimeoutError, DeadKernelError):
            sentence = f"Python died, or ran for over {seconds} s, here or in an exercise."
            result.stops.append(Fault(index, sentence))
            client.shutdown_kernel = "immediate"
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = _joined(list(_without_widgets(cell.outputs, client.widget_state)))
    result.stops = sorted([*result.stops, *_errors(notebook)])
    return result


def _environment() -> dict[str, str]:
    paths = [str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])]
    own = {name: value for name, value in os.environ.items() if name != "MPLBACKEND"}
    return own | {
        record.SWITCH: "off",  # saved outputs are those of a learner who has done nothing
        "PYTHONHASHSEED": "0",  # which fixes the order of a set of strings
        "PYTHONPATH": os.pathsep.join(paths),
    }


def _ask(client: NotebookClient, call: str) -> Any:
    """Call a function of `kernel`, leaving no trace in the lesson's variables or numbering."""
    # As text, since IPython would shorten a long list.
    question = {"answer": f"repr({IN_KERNEL}.{call})"}
    reply = client.wait_for_reply(client.kc.execute("", silent=True, user_expressions=question))
    answer = reply["content"]["user_expressions"]["answer"]
    if answer["status"] != "ok":
        raise RuntimeError(COLOUR_CODE.sub("", "\n".join(answer["traceback"])))
    return ast.literal_eval(ast.literal_eval(answer["data"]["text/plain"]))


def _errors(notebook: NotebookNode) -> Iterator[Fault]:
    for index, cell in enumerate(notebook.cells):
        if cell.cell_type == "code" and not markers(cell).get("skip"):
            yield from _stop(cell, index)


def _stop(cell: NotebookNode, index: int) -> Iterator[Fault]:
    errors = [output for output in cell.outputs if output.output_type == "error"]
    if errors and not markers(cell).get("check_exception"):
        error = errors[0]
        trace = COLOUR_CODE.sub("", "\n".join(error.traceback[1:])).strip().splitlines()[-12:]
        is_ours = {"exercise", "practice", "progress"} & set(tags(cell))
        advice = "" if is_ours else "If this error is meant, tag the cell raises-exception."
        if error.ename == "StdinNotImplementedError":
            trace, advice = [], "It waits for typing, so tag the cell nbval-skip."
        yield Fault(
            index, "\n".join([*(trace or [f"{error.ename}: {error.evalue}"]), advice]).strip()
        )


def _without_widgets(outputs: list[Any], states: dict[str, Any]) -> Iterator[NotebookNode]:
    """A widget dies with its kernel. What it showed, such as the plot of `interact`, is kept."""
    for output in map(nbformat.from_dict, outputs):
        view = output.get("data", {}).pop(WIDGET_VIEW, None)
        yield output
        if view:
            yield from _without_widgets(list(_held_by(view["model_id"], states)), states)


def _held_by(model: str, states: dict[str, Any]) -> Iterator[Any]:
    state = states.get(model.removeprefix("IPY_MODEL_"), {})
    yield from deepcopy(state.get("outputs", []))
    for child in state.get("children", []):
        yield from _held_by(child, states)


def _joined(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Printing arrives in pieces, whose sizes and order depend on the clock.

    Between two displays, it becomes one piece of ordinary text and then one of warnings.
    """
    joined = []
    for is_printed, group in groupby(outputs, lambda output: output.output_type == "stream"):
        pieces = list(group)
        joined += sorted(coalesce_streams(pieces), key=_is_warning) if is_printed else pieces
    return joined


def _is_warning(stream: NotebookNode) -> bool:
    return bool(stream.name == "stderr")
