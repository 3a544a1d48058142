"""A homework in the student's kernel. It shows how each answer is read, and what will be marked."""

import os
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from itertools import dropwhile
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.core.magic import no_var_expand

from ...judging.deals import Page
from ...notation.prose import prose_html
from ...storage.folders import working_folders
from ..ids import same_id
from .assignments import FORMAT, LONGEST_PROOF, Assignment, assign, read_id, written_in
from .cells import MARKER, answers_in, read_cells
from .notebook import read_notebook, sources_of

NO_ID = "Type your ID in the cell near the top and run it. Then run this one again."
HOW_TO_PROVE = "Write it below, in words, on as many lines as you like. LaTeX between $ is typeset."
HOW_TO_MEND = "Keep each answer in its own cell, below its %%answer line."
UNSAVED = "Only the cells that you have run are checked. Save, and run this again, to check all."
OWN_MAGICS = {"student", *(f"answer{n}" for n in range(1, 100))}  # which note their own cells
# What has been run, and when. A magic's cell is under its first line, and any other under itself.
_run: dict[str, tuple[float, str]] = {}


class Homework:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._id = assignment, ""
        _run.clear()
        if shell := get_ipython():
            shell.register_magic_function(self._hear_id, "cell", "student")
            shell.register_magic_function(self._hear_answer, "cell", "answer")
            if _forgiving not in shell.input_transformers_cleanup:
                shell.input_transformers_cleanup.append(_forgiving)
                shell.events.register("pre_run_cell", _hear_cell)

    def question(self, number: int) -> Page:
        if number not in self._assignment.numbers:
            raise ValueError(f"The questions run from 1 to {self._assignment.numbers[-1]}.")
        if proof := self._assignment.proof(number):
            return _say(Page(proof, prose_html(proof)), HOW_TO_PROVE)
        if not self._id:
            return _say(NO_ID)
        question = self._assignment.question(self._id, number)
        return Page(question.prompt, question.html)

    def summary(self) -> Page:
        """What the marker will find, by the marker's own reading of the cells."""
        if not self._id:
            return _say(NO_ID)
        saved_at, saved = self._saved()
        work = read_cells(self._assignment, _with_later_runs(saved, saved_at))
        if not saved:  # a cell that has not been run is not lost
            work.answers = {n: work.answers.get(n, []) for n in self._assignment.numbers}
        student_id = next(iter(work.ids), self._id)
        texts, _, notes = answers_in(work, student_id)
        if {same_id(each) for each in work.ids} != {same_id(self._id)}:
            notes.insert(0, f"The questions shown are those of {self._id}: type only that ID.")
        states = [self._state(n, text, f"Question {n}: ") for n, text in texts.items()]
        warnings = [Page(f"⚠ {note}", f"<b>⚠ {escape(note)}</b>") for note in notes]
        advice = [HOW_TO_MEND] * bool(notes) + [UNSAVED] * (not saved)
        return _say(f"ID {self._id}", *states, *warnings, *advice)

    def _saved(self) -> tuple[float, list[str]]:
        """A kernel is not told of cells that are not run, so they are read from the file."""
        own = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        paths = [path for folder in working_folders() for path in folder.glob("*.ipynb")]
        with suppress(OSError):
            dated = [(path.name == own, path.stat().st_mtime, path) for path in paths]
            for _, saved_at, path in sorted(dated, reverse=True):
                with suppress(ValueError):
                    work = read_notebook(content := path.read_bytes())
                    if work.assignment == self._assignment:
                        return saved_at, sources_of(content)
        return 0, []

    def _state(self, number: int, text: str, title: str = "") -> Page:
        if not text:
            return _say(f"{title}○ Blank.")
        if self._assignment.proof(number):
            if len(text) > LONGEST_PROOF:
                return _say(f"✗ Too long: only the first {LONGEST_PROOF:,} characters are read.")
            style = "white-space:pre-wrap;overflow-wrap:anywhere;margin:.4em 1em"
            shown = Page("", f'<div style="{style}">{prose_html(text)}</div>')
            return _say(f"{title}● Written. Your teacher will see it like this.", shown)
        question = self._assignment.question(self._id, number)
        if reason := question.unreadable(text):
            return _say(f"{title}✗ Cannot be read. {reason}")
        if not self._assignment.instant:
            state = "● Readable. It will be marked when you hand it in."
        else:
            state = "✓ Right." if question.check(text) else "✗ Wrong. Check it, and try again."
        return _say(title + state, question.preview(text))

    @no_var_expand
    def _hear_id(self, line: str, cell: str) -> Page:
        before, self._id = self._id, read_id(line, cell)
        _run["student"] = time.time(), f"%%student {line}\n{cell}"
        if not self._id:
            return _say("○ Type your ID after the colon, and run this cell again.")
        if before and same_id(before) != same_id(self._id):
            return _say(f"{self._id} has other questions than {before}: run each cell below again.")
        return _say(f"● The questions below are those of {self._id}.")

    @no_var_expand
    def _hear_answer(self, line: str, cell: str) -> Page:
        found = re.match(r"\s*([0-9]{1,3})\b(.*)", line)
        if not found or (number := int(found[1])) not in self._assignment.numbers:
            return _say(
                "✗ An answer's cell starts with a line of %%answer and the question's number."
            )
        _run[f"answer{number}"] = time.time(), f"%%answer {line}\n{cell}"
        return self._state(number, written_in(found[2], cell)) if self._id else _say(NO_ID)


def _magic_in(source: str) -> str | None:
    found = MARKER.search(source)
    return found["magic"] + (found["answer"] or "") if found and found["magic"] else None


def _hear_cell(info: Any) -> None:
    if _magic_in(info.raw_cell) not in OWN_MAGICS:
        _run[info.raw_cell] = time.time(), info.raw_cell


def _with_later_runs(saved: list[str], saved_at: float) -> list[str]:
    sources = list(saved)
    places = {_magic_in(source) or source: place for place, source in enumerate(saved)}
    for key, (run_at, source) in _run.items():
        if run_at > saved_at and key in places:
            sources[places[key]] = source
        elif run_at > saved_at:
            sources.append(source)
    return sources


def _forgiving(lines: list[str]) -> list[str]:
    """IPython refuses a magic below a comment, or with no line below it. The marker reads both."""
    rest = list(dropwhile(lambda line: line.strip()[:1] in ("", "#"), lines))
    first = rest[0].lstrip() if rest else ""
    if first.startswith("Answer:"):  # which Python would only call a SyntaxError
        return ["%%answer\n", *rest]
    return [first, *rest[1:], "\n"] if first.startswith(("%%answer", "%%student")) else lines


def _say(*lines: str | Page) -> Page:
    pages = [each if isinstance(each, Page) else Page(each, escape(each)) for each in lines]
    text = "\n".join(page.text for page in pages if page.text)
    return Page(text, "".join(f"<div>{page.html}</div>" for page in pages))


def homework(
    title: str,
    skills: str | Sequence[str],
    proofs: Sequence[str] = (),
    format: int = FORMAT,
    instant: bool = False,
) -> Homework:
    """The first cell of a notebook from `lightsout homework`. It makes the answer cells work."""
    return Homework(assign(title, skills, proofs, format, instant))
