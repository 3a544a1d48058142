"""A whole paper of practice questions, with no verdict until it is handed in."""

from collections import Counter
from collections.abc import Callable, Sequence
from html import escape
from secrets import token_hex
from typing import Any, Protocol

import anywidget
import traitlets

from ..judging.deals import Deal
from ..judging.feedback import HEADINGS, Feedback
from ..notation.words import plural
from ..storage import papers, record
from ..storage.papers import Item, Sitting
from .explorer import RUN_ME
from .readout import as_saved
from .view import script, style_sheet

MINUTES_A_MARK = 1.5
NOT_KEPT = "This folder has no record, so a paper lasts only until Python restarts."


class Examiner(Protocol):
    """What the course supplies."""

    @property
    def limits(self) -> dict[int, str]: ...
    def reached(self) -> int: ...
    def choose(self, seed: str, up_to: int | None = None) -> list[Item]: ...
    def deal(self, items: Sequence[Item], seed: str) -> list[Deal]: ...
    def to_reread(self, skill: str) -> tuple[str, str] | None: ...


class Exam(anywidget.AnyWidget):
    """The record holds all its state, so a reload or a second tab sees the same paper."""

    _esm = script("answering.js", "exam.js")
    _css = style_sheet("practice.css", "exam.css")

    _menus: Any = traitlets.Dict().tag(sync=True)
    _paper: Any = traitlets.Dict().tag(sync=True)
    _answers: Any = traitlets.List().tag(sync=True)
    _results: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, examiner: Examiner) -> None:
        super().__init__()
        self._examiner, self._seed = examiner, ""
        self.questions: list[Deal] = []
        self._refusal = ""
        if kept := papers.sittings().values():
            self.open_paper(max(kept, key=lambda sitting: sitting.touched).seed)
        else:
            self._tell()
        self.on_msg(self._hear)

    @property
    def _sitting(self) -> Sitting | None:
        return papers.sittings().get(self._seed)

    def new_paper(self, up_to: int | None = None) -> None:
        seed = token_hex(6)
        papers.begin(seed, self._examiner.choose(seed, up_to))
        self.open_paper(seed)

    def open_paper(self, seed: str) -> None:
        items = papers.sittings()[seed].items
        try:
            self.questions, self._seed, self._refusal = self._examiner.deal(items, seed), seed, ""
        except ValueError:
            self._refusal = "That paper has a skill which this course lacks: deal a new one."
        self._tell()

    def answer(self, number: int, text: str) -> None:
        if not 1 <= number <= len(self.questions):
            raise ValueError(f"There is no question {number}: deal a paper, and count from 1.")
        sitting = self._sitting
        if sitting and not sitting.is_handed_in and text != sitting.answers.get(number, ""):
            papers.write(self._seed, number, text)
        self._tell()

    def hand_in(self) -> None:
        if (sitting := self._sitting) and not sitting.is_handed_in:
            papers.hand_in(self._seed)
        self._tell()

    def _hear(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        actions: dict[str, Callable[..., None]] = {
            "new": self.new_paper,
            "open": self.open_paper,
            "answer": self.answer,
            "hand in": self.hand_in,
            "look": self._tell,
        }
        # The second of a double click is about a paper that has gone.
        if message["seed"] == self._seed:
            actions[message["action"]](*message["values"])

    def _tell(self) -> None:
        kept = papers.sittings()
        warning = record.trouble() if record.is_kept() else NOT_KEPT
        with self.hold_sync():
            self._menus = {
                "limits": list(self._examiner.limits.items()),
                "reached": self._examiner.reached(),
                "papers": [[each.seed, _name(n, each)] for n, each in enumerate(kept.values(), 1)],
                "warning": self._refusal or (warning if kept else ""),
            }
            if sitting := kept.get(self._seed):
                self._show(sitting)

    def _show(self, sitting: Sitting) -> None:
        texts = [sitting.answers.get(n, "") for n in range(1, len(self.questions) + 1)]
        if self._paper.get("seed") != sitting.seed:
            self._paper, self._answers = _paper(sitting, self.questions), [{}] * len(texts)
            self._results = {}
        self._answers = [
            old if old.get("text") == text else _as_read(question, text)
            for question, text, old in zip(self.questions, texts, self._answers, strict=True)
        ]
        if self._results or not sitting.is_handed_in:  # once it is in, nothing can change
            return
        verdicts = [each.check(text) for each, text in zip(self.questions, texts, strict=True)]
        marked = zip(sitting.items, self.questions, verdicts, strict=True)
        self._results = {
            "summary": _summary(sitting.items, verdicts),
            "questions": [self._marked(*each) for each in marked],
        }

    def _marked(self, item: Item, question: Deal, verdict: Feedback) -> str:
        marks = f"<p><b>{item.marks * bool(verdict)} of {plural(item.marks, 'mark')}</b></p>"
        # "Not yet" invites another try, and there is none.
        said = verdict.html.replace(HEADINGS["wrong"][0], "✗ Wrong.")
        said = "<p>No answer.</p>" if verdict.status == "not tried" else said
        worked = f"<details><summary>Worked solution</summary>{question.worked().html}</details>"
        reread = ""
        if link := self._examiner.to_reread(item.skill):
            reread = f'<p>To reread: <a href="{escape(link[1])}">{escape(link[0])}</a></p>'
        return marks + said + worked + reread

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        saved = f"<div>{escape(repr(self)[1:-1])}. <i>{RUN_ME}</i></div>"
        # Which lesson is reached depends on the learner.
        return data | as_saved(self, saved, _menus=self._menus | {"reached": ""}), metadata

    def __repr__(self) -> str:
        return "<Mock exam: a paper to deal, answer and hand in>"


def _name(number: int, sitting: Sitting) -> str:
    return f"Paper {number}, {'handed in' if sitting.is_handed_in else 'open'}"


def _paper(sitting: Sitting, questions: list[Deal]) -> dict[str, Any]:
    total = sum(item.marks for item in sitting.items)
    minutes = 5 * max(1, round(MINUTES_A_MARK * total / 5))
    return {
        "seed": sitting.seed,
        "rubric": f"{plural(len(questions), 'question')}, for {plural(total, 'mark')}. Allow "
        f"about {minutes} minutes.",
        "questions": [
            {
                "topic": item.topic,
                "worth": plural(item.marks, "mark"),
                "task": question.task,
                "pictures": question.given_html,
                "form": question.form,
            }
            for item, question in zip(sitting.items, questions, strict=True)
        ],
    }


def _as_read(question: Deal, text: str) -> dict[str, Any]:
    if not text.strip():
        return {"text": text, "reading": "", "state": "blank"}
    state = "unreadable" if question.unreadable(text) else "read"
    return {"text": text, "reading": question.preview(text).html, "state": state}


def _summary(items: list[Item], verdicts: list[Feedback]) -> str:
    won, worth, missed = Counter[str](), Counter[str](), dict[str, list[str]]()
    for number, (item, verdict) in enumerate(zip(items, verdicts, strict=True), 1):
        won[item.topic] += item.marks * bool(verdict)
        worth[item.topic] += item.marks
        missed.setdefault(item.topic, []).extend([] if verdict else [str(number)])
    rows = (
        f'<tr><th scope="row">{escape(topic)}</th><td>{won[topic]} of {worth[topic]}</td>'
        f"<td>{', '.join(missed[topic])}</td></tr>"
        for topic in worth
    )
    return (
        f'<p class="lo-total">Your mark is {won.total()} of {worth.total()}.</p><table>'
        f"<tr><th>Topic</th><th>Marks</th><th>Questions missed</th></tr>{''.join(rows)}</table>"
    )
