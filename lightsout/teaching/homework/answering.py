"""A homework in the student's kernel. It shows how an answer is read, never if it is right."""

import re
from collections.abc import Sequence
from html import escape
from itertools import dropwhile

from IPython.core.getipython import get_ipython
from IPython.core.magic import no_var_expand

from ...judging.deals import Page
from .assignments import FORMAT, LONGEST_PROOF, Assignment, assign, read_id, written_in

NO_ID = "Type your ID in the cell near the top and run it. Then run this one again."


class Homework:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._id = assignment, ""
        self._answers: dict[int, str] = {}
        if shell := get_ipython():
            shell.register_magic_function(self._hear_id, "cell", "student")
            shell.register_magic_function(self._hear_answer, "cell", "answer")
            if _forgiving not in shell.input_transformers_cleanup:
                shell.input_transformers_cleanup.append(_forgiving)

    def question(self, number: int) -> Page:
        if number not in self._assignment.numbers:
            raise ValueError(f"The questions run from 1 to {self._assignment.numbers[-1]}.")
        if proof := self._assignment.proof(number):
            return _say(proof, "Write it below, in words, on as many lines as you like.")
        if not self._id:
            return _say(NO_ID)
        question = self._assignment.question(self._id, number)
        return Page(question.prompt, question.html)

    def summary(self) -> Page:
        if not self._id:
            return _say(NO_ID)
        states = [self._state(n, f"Question {n}: ") for n in self._assignment.numbers]
        return _say(f"ID {self._id}", *states, "This is as each cell was when you last ran it.")

    def _state(self, number: int, title: str = "") -> Page:
        if not (text := self._answers.get(number)):
            return _say(f"{title}○ Blank.")
        if self._assignment.proof(number):
            too_long = f"✗ Too long: only the first {LONGEST_PROOF:,} characters will be read."
            return _say(title + (too_long if len(text) > LONGEST_PROOF else "● Written."))
        question = self._assignment.question(self._id, number)
        if reason := question.unreadable(text):
            return _say(f"{title}✗ Cannot be read. {reason}")
        readable = "● Readable. It will be marked when you hand it in."
        return _say(title + readable, question.preview(text))

    @no_var_expand
    def _hear_id(self, line: str, cell: str) -> Page:
        before, self._id = self._id, read_id(line, cell)
        if not self._id:
            return _say("○ Type your ID after the colon, and run this cell again.")
        if before not in ("", self._id):
            return _say(f"{self._id} has other questions than {before}: run each cell below again.")
        return _say(f"● The questions below are those of {self._id}.")

    @no_var_expand
    def _hear_answer(self, line: str, cell: str) -> Page:
        found = re.match(r"\s*([0-9]{1,3})\b(.*)", line)
        if not found or (number := int(found[1])) not in self._assignment.numbers:
            return _say("✗ This cell's first line should be %%answer and the question's number.")
        self._answers[number] = written_in(found[2], cell)
        return self._state(number) if self._id else _say(NO_ID)


def _forgiving(lines: list[str]) -> list[str]:
    """IPython refuses a magic below a comment, or with no line below it. The marker reads both."""
    rest = list(dropwhile(lambda line: line.strip()[:1] in ("", "#"), lines))
    is_ours = rest and rest[0].lstrip().startswith(("%%answer", "%%student"))
    return [rest[0].lstrip(), *rest[1:], "\n"] if is_ours else lines


def _say(*lines: str | Page) -> Page:
    pages = [each if isinstance(each, Page) else Page(each, escape(each)) for each in lines]
    text = "\n".join(page.text for page in pages if page.text)
    return Page(text, "".join(f"<div>{page.html}</div>" for page in pages))


def homework(
    title: str, skills: str | Sequence[str], proofs: Sequence[str] = (), format: int = FORMAT
) -> Homework:
    """The first cell of a notebook from `lightsout homework`. It makes the answer cells work."""
    return Homework(assign(title, skills, proofs, format))
