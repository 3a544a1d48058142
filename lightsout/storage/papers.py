"""Mock exams in a learner's record: the paper, each answer as it is typed, and the handing in.

A paper names its own questions, so a later change to the exam's plan leaves it as it was.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from . import record

EXAM = "exam:"  # and then a paper's seed


class Item(NamedTuple):
    """A question of a paper, before its numbers are dealt."""

    topic: str
    skill: str
    marks: int


@dataclass
class Sitting:
    seed: str
    items: list[Item]
    answers: dict[int, str] = field(default_factory=dict)  # by the question's number
    is_handed_in: bool = False
    touched: float = 0


def begin(seed: str, items: list[Item]) -> None:
    record.add(EXAM + seed, "paper", items)


def write(seed: str, number: int, text: str) -> None:
    record.add(EXAM + seed, "answer", [number, text])


def hand_in(seed: str) -> None:
    record.add(EXAM + seed, "handed in")


def sittings() -> dict[str, Sitting]:
    """By their seeds, oldest first. An answer that came after the handing in does not count."""
    found: dict[str, Sitting] = {}
    for entry in (each for each in record.entries() if each.name.startswith(EXAM)):
        seed = entry.name.removeprefix(EXAM)
        with suppress(TypeError, ValueError, KeyError):  # a damaged line costs only itself
            if entry.what == "paper":
                items = [Item(str(a), str(b), int(c)) for a, b, c in entry.value]
                found.setdefault(seed, Sitting(seed, items))
            sitting = found[seed]
            if entry.what == "answer" and not sitting.is_handed_in:
                number, text = entry.value
                sitting.answers[int(number)] = str(text)
            sitting.is_handed_in |= entry.what == "handed in"
            sitting.touched = entry.time
    return found
