"""A dealt question, as data that a widget, a notebook and a printed page can each show."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, NamedTuple

import numpy as np

from ..dice import Dice
from ..drawing import Drawable, Picture, matrix_picture
from ..notation import Array
from ..notation.answers.numbers import read_matrix
from ..notation.exact import written
from ..notation.words import digits, runs_together, size_name
from ..puzzle.board import Board
from ..puzzle.showing import draw
from .feedback import READ_AS, Feedback, reading_html, wrong
from .questions import Question, as_read
from .rounding import ROUNDED, is_near

LINE_STYLE = "box-sizing:border-box;width:100%;margin:.2em 0;padding-left:2.2em;text-indent:-1.2em"


@dataclass(frozen=True, eq=False)
class ShownBoard(Drawable):
    caption: str
    layers: Sequence[Board]  # each of its own kind: lights, presses or weights

    def picture(self, caption: str = "", small: bool = False) -> Picture:
        layers: dict[str, Any] = {layer.kind: layer for layer in self.layers}
        return draw(**layers, caption=caption or self.caption, small=small)

    def brief(self) -> str:
        layers = (f"{each.kind} {' '.join(each.squares) or 'none'}" for each in self.layers)
        size = f", {size_name(shape)}" if len(shape := self.layers[0].shape) == 2 else ""
        return f"{self.caption}{size}: {', '.join(layers)}"


@dataclass(frozen=True, eq=False)
class ShownMatrix(Drawable):
    """The columns are those named by `heads`, then perhaps b, then those named by `identity`."""

    caption: str
    cells: Array
    heads: Sequence[str]
    sides: Sequence[str] = ()
    identity: Sequence[str] = ()
    modulus: int | None = None

    def picture(self, caption: str = "", small: bool = False) -> Picture:
        sides, words = self.sides or [""] * len(self.cells), caption or self.caption
        return matrix_picture(self.cells, sides, self.heads, words, identity=self.identity)

    def brief(self) -> str:
        bars = sorted({len(self.heads), self.cells.shape[1] - len(self.identity)})
        is_compact = runs_together(self.modulus)
        bar, between = ("|", " / ") if is_compact else (" | ", "; ")
        rows = (
            bar.join(
                digits(p) if is_compact else written([p]) for p in np.split(row, bars) if p.size
            )
            for row in self.cells
        )
        return f"{self.caption}: {between.join(rows)}".removeprefix(": ")


Shown = ShownBoard | ShownMatrix


def given_matrix(caption: str, matrix: Any) -> ShownMatrix:
    """A matrix of exact numbers, for a deal's `given`."""
    cells = read_matrix(matrix)
    return ShownMatrix(caption, cells, [""] * cells.shape[1])


def given_board(caption: str, board: Board) -> ShownBoard:
    return ShownBoard(caption, [Board(board)])


class Step(NamedTuple):
    """One step of a worked solution."""

    sentence: str
    shown: Shown | None = None

    @property
    def html(self) -> str:
        picture = self.shown.picture(small=True).html if self.shown else ""
        return f"<li><div>{escape(self.sentence)}</div>{picture}</li>"

    def __str__(self) -> str:
        return f"{self.sentence} [{self.shown.brief()}]" if self.shown else self.sentence


Working = Iterable[Step | str]


@dataclass(frozen=True, repr=False)
class Page:
    """Something for a notebook to display, as text and as HTML."""

    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # The classes keep MathJax away from any $ that someone typed.
        return f'<div class="mathjax_ignore tex2jax_ignore">{self.html}</div>'


@dataclass(frozen=True, repr=False, kw_only=True)
class Deal(Question):
    """One question of a skill. Its `solution` is text, as a learner would type it."""

    task: str
    form: str  # how to type an answer, with examples in curly quotes
    lines: Sequence[str] = ()  # shown below the task, one under another: equations, or choices
    given: Sequence[Shown] = ()
    # The steps of a worked solution, or a function that makes them when they are asked for.
    working: Working | Callable[[], Working] = field(default=(), compare=False)
    otherwise: str = "That is not the answer."
    others: str = ""  # for whoever marks on paper: what else is right
    clicks: str = ""  # "presses" or "lights", if the answer can be clicked on the first board
    longest: int = 500  # characters in an answer, unless the solution is itself long

    def __post_init__(self) -> None:
        if not isinstance(self.solution, str):
            raise TypeError("A deal's solution is text, as a learner would type it: use str(…).")
        if self.read is None:
            raise TypeError("A deal must say how to read an answer, as in read=read_number.")

    @property
    def prompt(self) -> str:
        pictures = (each.brief() for each in self.given)
        return "\n".join([self.task, *self.lines, *pictures, self.form])

    @property
    def given_html(self) -> str:
        lines = (f'<div style="{LINE_STYLE}">{escape(line)}</div>' for line in self.lines)
        return "".join([*lines, *(each.picture().html for each in self.given)])

    @property
    def html(self) -> str:
        return f"<p>{escape(self.task)}</p><div>{self.given_html}</div><p>{escape(self.form)}</p>"

    def steps(self) -> list[Step]:
        working = self.working() if callable(self.working) else self.working
        steps = [Step(step) if isinstance(step, str) else step for step in working]
        return [*steps, Step(f"So an answer is “{self.solution}”.")]

    def worked(self) -> Page:
        """The worked solution."""
        steps = self.steps()
        text = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
        return Page(text, f"<ol>{''.join(step.html for step in steps)}</ol>")

    def check(self, answer: object) -> Feedback:
        if isinstance(answer, str) and not answer.strip():
            return Feedback("not tried", self.form)
        return super().check(answer)

    def _verdict(self, answer: object, value: Any) -> Feedback:
        feedback = super()._verdict(answer, value)
        if ROUNDED in feedback.details and is_near(value, self.expected()):
            return wrong(f"That is close. {ROUNDED}")  # any other reason would mislead
        return feedback

    def expected(self) -> Any:
        return self.reading(self.solution)

    def unreadable(self, answer: str) -> str:
        """Why this cannot be read, if it cannot. It tells nothing of whether it is right."""
        try:
            self.reading(answer)
        except (TypeError, ValueError) as error:
            return str(error)
        return ""

    def preview(self, answer: str) -> Page:
        """What this is read as, or why it cannot be. That too tells nothing of the verdict."""
        try:
            reading = as_read(self.reading(answer))
        except (TypeError, ValueError) as error:
            return Page(str(error), escape(str(error)))
        return Page(f"{READ_AS} {reading.text}", reading_html(reading)) if reading else Page("", "")

    def reading(self, answer: object) -> Any:
        longest = max(self.longest, 3 * len(self.solution))  # for a large matrix of one's own
        if isinstance(answer, str) and len(answer) > longest:
            raise ValueError(f"That is too long: keep to {longest:,} characters.")
        return super().reading(answer)

    def __repr__(self) -> str:
        return self.prompt

    def _repr_html_(self) -> str:
        return self.html


@dataclass(frozen=True)
class Skill:
    title: str
    deal: Callable[[Dice], Deal]


def skill(title: str) -> Callable[[Callable[[Dice], Deal]], Skill]:
    """Makes a skill of a function from dice to a deal. The function's name is the skill's."""
    if not isinstance(title, str):
        raise TypeError('A skill needs a title, as in @skill("A trace").')
    return lambda deal: Skill(title, deal)
