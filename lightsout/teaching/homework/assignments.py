"""What a homework asks, for both student and marker."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...course.practising import deal, read_skills, title_of
from ...judging.deals import Deal
from ...notation.words import tidy
from ..ids import same_id

FORMAT = 1
MOST_QUESTIONS, LONGEST_TITLE, LONGEST_ID = 100, 100, 120
LONGEST_STATEMENT, LONGEST_PROOF = 2000, 20_000
PROOF_POINTS = 5  # any other question is worth 1


@dataclass(frozen=True)
class Assignment:
    """The skills are numbered from 1, and the proofs follow them."""

    title: str
    skills: tuple[str, ...]
    proofs: tuple[str, ...]
    instant: bool = False  # whether the notebook says right or wrong at once

    @property
    def numbers(self) -> range:
        return range(1, len(self.skills) + len(self.proofs) + 1)

    @property
    def skill_numbers(self) -> range:
        return self.numbers[: len(self.skills)]

    @property
    def proof_numbers(self) -> range:
        return self.numbers[len(self.skills) :]

    def question(self, student_id: str, number: int) -> Deal:
        seed = f"{self.title}\n{same_id(student_id)}\n{number}"
        return deal(self.skills[number - 1], seed=seed)

    def title_of(self, number: int) -> str:
        return "A proof" if self.proof(number) else title_of(self.skills[number - 1])

    def proof(self, number: int) -> str | None:
        return self.proofs[number - len(self.skills) - 1] if number > len(self.skills) else None


def assign(
    title: str,
    skills: str | Sequence[str],
    proofs: Sequence[str] = (),
    format: int = FORMAT,
    instant: bool = False,
) -> Assignment:
    if format != FORMAT:
        raise ValueError("This homework is from a newer version of the course: upgrade yours.")
    assignment = Assignment(
        read_title(title), tuple(read_skills(skills)), read_proofs(proofs), bool(instant)
    )
    if len(assignment.numbers) > MOST_QUESTIONS:
        raise ValueError(f"That is too many questions: ask up to {MOST_QUESTIONS} at a time.")
    return assignment


def read_title(text: str) -> str:
    if not (0 < len(title := _tidy(text, LONGEST_TITLE)) <= LONGEST_TITLE and title.isprintable()):
        raise ValueError(f"A title has 1 to {LONGEST_TITLE} printable characters: give another.")
    return title


def read_proofs(texts: Sequence[str]) -> tuple[str, ...]:
    listed = [texts] if isinstance(texts, str) else texts
    proofs = tuple(_tidy(text, LONGEST_STATEMENT) for text in listed[: MOST_QUESTIONS + 1])
    if not all(0 < len(proof) <= LONGEST_STATEMENT and proof.isprintable() for proof in proofs):
        raise ValueError(
            f"Say what is to be proved, in 1 to {LONGEST_STATEMENT:,} printable characters."
        )
    return proofs


def read_id(line: str, cell: str) -> str:
    return _tidy(written_in(line, cell), LONGEST_ID).strip("\"'“”")[:LONGEST_ID]


def _tidy(text: str, longest: int) -> str:
    """What is far too long is cut first, since a run of accents takes the square of its length."""
    return tidy(" ".join(text.split())[: 4 * longest])


def written_in(line: str, cell: str) -> str:
    """What follows the magic on its own line and below it, without the label that it came with.

    >>> written_in(" A1", "Answer: B2\\r\\nC3 ").split("\\n")
    ['A1', 'B2', 'C3']
    """
    parts = (re.sub(r"(?i)^(answer|proof|id) ?:\s*", "", part.strip()) for part in (line, cell))
    return "\n".join("\n".join(parts).strip().splitlines())
