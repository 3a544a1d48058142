"""Questions without end: deal, check, explain, and deal again."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from html import escape
from typing import Any

import anywidget
import traitlets

from ..judging.deals import Deal, ShownBoard
from ..storage import record
from .explorer import RUN_ME
from .readout import as_saved
from .view import board_layout, script, style_sheet

IN_A_ROW = 3
EVERY_SKILL = "every skill of the course"


class Practice(anywidget.AnyWidget):
    """`titles` names the skills on offer, and `choose` picks the one to start or go on with."""

    _esm = script("board.js", "star.js", "answering.js", "practice.js")
    _css = style_sheet("view.css", "star.css", "practice.css")

    _dealt: Any = traitlets.Dict().tag(sync=True)
    _news: Any = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        titles: Mapping[str, str],
        deal: Callable[..., Deal],
        choose: Callable[[], str],
        is_whole_course: bool = False,
    ) -> None:
        super().__init__()
        self._is_whole_course = is_whole_course
        self._titles, self._deal, self._choose = titles, deal, choose
        self._number, self._counts, self._is_solved = 0, False, False
        self._verdicts = 0
        self.switch(choose())
        self.on_msg(self._hear)

    def switch(self, skill: str) -> None:
        self.skill, self.streak = skill, 0
        self._ask()

    def answer(self, text: str) -> None:
        """Only a first readable answer counts, and only if no step has been shown."""
        if self._is_solved:
            return
        feedback = self.question.check(text)
        if feedback.status not in ("not tried", "wrong form"):
            self.streak = self.streak + 1 if feedback and self._counts else 0
            self._counts, self._is_solved = False, bool(feedback)
        if self.streak == IN_A_ROW and self.skill not in record.mastered():
            record.master(self.skill)
            self._has_won_star = True
        self._feedback = feedback.html
        self._verdicts += 1
        self._tell()

    def preview(self, text: str) -> None:
        """Say how this is read, while it is typed. It costs nothing."""
        html = self.question.preview(text).html if text.strip() else ""
        self.send({"number": self._number, "text": text, "html": html})

    def explain(self) -> None:
        """Show one more step."""
        if not self._is_solved:
            self.streak, self._counts = 0, False
        self._steps_shown += 1
        self._tell()

    def next(self) -> None:
        if self._has_won_star and (skill := self._choose()) != self.skill:
            self.switch(skill)
        else:
            self.streak = self.streak if self._is_solved else 0  # or hard ones could be skipped
            self._ask()

    def _ask(self) -> None:
        self.question = self._deal(self.skill)
        self._counts, self._is_solved, self._has_won_star = True, False, False
        self._feedback, self._steps_shown = "", 0
        self._number += 1
        with self.hold_sync():
            self._dealt = self._sent(self.question)
            self._tell()

    def _sent(self, question: Deal) -> dict[str, Any]:
        given, board = question.given, None
        if question.clicks and isinstance(shown := given[0], ShownBoard):
            lights, is_pressed = shown.layers[0], question.clicks == "presses"
            given = given[1:] if is_pressed else given
            board = {
                "layout": board_layout(lights.layout, 2, "Your answer"),
                "mark": question.clicks,
                "lights": lights.vector.tolist(),
            }
        return {
            "number": self._number,
            "skill": self.skill,
            "task": question.task,
            "pictures": replace(question, given=given).given_html,
            "form": question.form,
            "board": board,
        }

    def _tell(self) -> None:
        steps, mastered = self.question.steps() if self._steps_shown else [], record.mastered()
        tally = f"{self.streak} of {IN_A_ROW} right in a row, at the first try and with no help."
        if self.skill in mastered:
            tally = f"★ Mastered. {self.streak} right in a row."
        award = f"You have won the star for “{self._titles[self.skill]}”."
        self._news = {
            "skills": self._menu(),
            "tally": f"{tally} {record.trouble()}",
            "run": [place < self.streak for place in range(IN_A_ROW)],
            "award": award if self._has_won_star else "",
            "verdicts": self._verdicts,
            "feedback": self._feedback,
            "steps": [step.html for step in steps[: self._steps_shown]],
            "isExplained": 0 < len(steps) <= self._steps_shown,
            "isSolved": self._is_solved,
        }

    def _menu(self) -> list[list[str | bool]]:
        mastered = record.mastered()
        return [[name, title, name in mastered] for name, title in self._titles.items()]

    def _hear(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        # The second of a double click is about a question that has gone.
        if message["number"] == self._number or message["action"] == "switch":
            actions: dict[str, Callable[..., None]] = {
                "answer": self.answer,
                "preview": self.preview,
                "explain": self.explain,
                "next": self.next,
                "switch": self.switch,
            }
            actions[message["action"]](*message["values"])

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        saved = f"<div>{escape(repr(self)[1:-1])}. <i>{RUN_ME}</i></div>"
        # Questions are random. If this one was sent whole, a fixed one takes its place.
        if (dealt := self.get_state().get("_dealt")) == self._sent(self.question):
            dealt = self._sent(self._deal(self.skill, seed="readout"))
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        # Nor does a notebook save the course's list of skills, which any new lesson would change.
        news = self.get_state().get("_news", {})
        if self._is_whole_course and news.get("skills") == self._menu():
            news = news | {"skills": EVERY_SKILL}
        return data | as_saved(self, saved, _dealt=dealt, _news=news), metadata

    def __repr__(self) -> str:
        offered = EVERY_SKILL if self._is_whole_course else "; ".join(self._titles.values())
        return f"<Practice: {offered}>"
