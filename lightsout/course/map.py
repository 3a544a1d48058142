"""The course as a board: each exercise is a light, which goes out when it is answered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from ..drawing.palette import CARD, DARK, DONE, INK, LIT, PRESS

MAP = (
    f"display:inline-block;padding:12px 10px;border-radius:16px;background:{CARD};color:{INK};"
    "font:13px/1.5 system-ui,sans-serif;max-width:27em"
)
LIGHT = "display:inline-block;width:1.3em;margin:1px;border-radius:5px;text-align:center;"
ON, OUT = f"background:{LIT};color:{CARD}", f"background:{DARK};color:{DONE}"


@dataclass(frozen=True, repr=False)
class Progress:
    """`done` holds the names of the exercises answered rightly, and of the proofs ticked."""

    outline: Mapping[str, Sequence[str]]  # each lesson's exercises
    done: set[str]
    lesson: str  # the one last worked in
    warning: str
    skills: Mapping[str, Mapping[str, str]]  # the titles of those that each lesson teaches
    mastered: set[str]  # their names

    @property
    def _next(self) -> tuple[str, int] | None:
        """The first exercise still open in that lesson or, failing that, a later or earlier one."""
        lessons = sorted(self.outline, key=lambda lesson: lesson < self.lesson)
        places = ((lesson, n) for lesson in lessons for n in enumerate(self.outline[lesson], 1))
        return next(((lesson, n) for lesson, (n, name) in places if name not in self.done), None)

    @property
    def _score(self) -> str:
        lights = {name for names in self.outline.values() for name in names}
        score = f"{len(self.done & lights)} of {len(lights)} lights are out."
        if self.mastered:
            score += f" {len(self.mastered)} of {sum(map(len, self.skills.values()))} stars won."
        return score

    @property
    def _advice(self) -> str:
        if self._next is None:
            return "That is the whole course."
        return f"Carry on with exercise {_number(*self._next)}."

    def __repr__(self) -> str:
        return f"{self._score} {self._advice}"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        advice = _link(self._next[0], self._advice) if self._next else self._advice
        lines = [f'<div style="margin-bottom:8px"><b>{self._score}</b> {advice}</div>']
        for lesson, names in self.outline.items():
            title = f"{int(lesson[:2])}. {lesson[3:].replace('_', ' ').capitalize()}"
            label = f'<span style="display:inline-block;width:10.6em">{_link(lesson, title)}</span>'
            lights = "".join(self._light(lesson, *each) for each in enumerate(names, 1))
            lights += "".join(self._star(*each) for each in self.skills[lesson].items())
            lines.append(f'<div>{label}<span style="display:inline-block">{lights}</span></div>')
        key = f"Each star is a skill. To win it, {_link('practice', 'practise')}."
        lines.append(f'<div style="margin-top:8px">{key}</div>')
        if self.warning:
            lines.append(f'<div style="margin-top:8px;font-size:12px">{escape(self.warning)}</div>')
        html = "\n".join([f'<div class="lo-map" style="{MAP}">', *lines, "</div>"])
        return {"text/plain": repr(self), "text/html": html}

    def _light(self, lesson: str, place: int, name: str) -> str:
        number = _number(lesson, place)
        if name in self.done:
            return f'<span title="{number}, done" style="{LIGHT}{OUT}">✓</span>'
        return f'<span title="{number}" style="{LIGHT}{ON}">{place}</span>'

    def _star(self, skill: str, title: str) -> str:
        words, star = (f"{title}, mastered", "★") if skill in self.mastered else (title, "☆")
        return f'<span title="{escape(words)}" style="margin-left:3px;color:{LIT}">{star}</span>'


def _number(lesson: str, place: int) -> str:
    return f"{int(lesson[:2])}.{place}"


def _link(lesson: str, words: str) -> str:
    return f'<a href="{lesson}.ipynb" style="color:{PRESS}">{words}</a>'
