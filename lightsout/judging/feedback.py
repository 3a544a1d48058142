"""What a check says, and how a notebook shows it."""

from dataclasses import dataclass
from html import escape
from typing import Any, Literal, TypeAlias

from ..drawing import Drawable
from ..drawing.palette import GREY, RIGHT, WRONG
from ..notation.typesetting import Typeset

READ_AS = "Read as:"
Status: TypeAlias = Literal[
    "not tried", "nothing returned", "wrong form", "exception", "known slip", "wrong", "right"
]

# The words carry the verdict. The colour only repeats it.
HEADINGS: dict[Status, tuple[str, str]] = {
    "not tried": ("○ Not tried yet.", GREY),
    "nothing returned": ("✗ Nothing came back.", WRONG),
    "wrong form": ("✗ Not the right kind of answer.", WRONG),
    "exception": ("✗ Your code stopped.", WRONG),
    "known slip": ("✗ A common slip.", WRONG),
    "wrong": ("✗ Not yet.", WRONG),
    "right": ("✓ Right.", RIGHT),
}

# Written on the verdict itself, since it is also shown where the course has no style sheet.
BOX = "margin:4px 0;padding:10px 14px;border-radius:8px"
TINT = "1a"  # an opacity, so that the ground suits either theme


@dataclass(frozen=True, repr=False)
class Feedback:
    """The verdict on an answer. It is true if the answer is right."""

    status: Status
    message: str = ""
    picture: Drawable | None = None
    details: tuple[str, ...] = ()
    reading: Typeset | None = None  # what the answer was read as

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        reading = [shorten(f"{READ_AS} {self.reading.text}")] if self.reading else []
        verdict = f"{HEADINGS[self.status][0]} {self.message}".strip()
        return "\n".join([verdict, *reading, *self.details])

    @property
    def html(self) -> str:
        heading, colour = HEADINGS[self.status]
        parts = [reading_html(self.reading)] if self.reading else []
        parts.append(f"<div><b>{heading}</b> {escape(self.message)}</div>")
        block = "margin:6px 0 0;white-space:pre-wrap"
        parts += [f'<pre style="{block}">{escape(detail)}</pre>' for detail in self.details]
        if self.picture is not None:
            parts.append(f'<div style="margin-top:8px">{self.picture.picture().html}</div>')
        # The last two classes keep MathJax away from any $ that a learner typed.
        classes = f"lo-verdict{' lo-verdict-right' if self else ''} mathjax_ignore tex2jax_ignore"
        box = f"{BOX};border-left:5px solid {colour};background-color:{colour}{TINT}"
        return f'<div class="{classes}" style="{box}">{"".join(parts)}</div>'

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        return {"text/plain": repr(self), "text/html": self.html}


def reading_html(reading: Typeset) -> str:
    return f'<div style="margin:2px 0">{READ_AS} {reading.html}</div>'


def wrong(message: str, picture: Drawable | None = None) -> Feedback:
    """For a judge to return when an answer is wrong."""
    return Feedback("wrong", message, picture)


def slip(message: str, picture: Drawable | None = None) -> Feedback:
    """For a judge to return when it recognises the mistake."""
    return Feedback("known slip", message, picture)


def shorten(text: str, most: int = 200) -> str:
    return text if len(text) <= most else text[:most] + " ..."
