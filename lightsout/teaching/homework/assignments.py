"""What a homework asks, and how its notebook holds the answers, for both student and marker.

An answer is the plain text of a cell, below a magic line. So it is saved wherever a notebook is,
and the marker reads exactly what the student's kernel read, without running anything.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...course.practising import deal, read_skills
from ...judging.deals import Deal
from ...notation.words import tidy

FORMAT = 1
MOST_QUESTIONS, LONGEST_TITLE, LONGEST_ID, LONGEST_PROOF = 40, 100, 120, 20_000


@dataclass(frozen=True)
class Assignment:
    """The skills are numbered from 1, and the proofs follow them."""

    title: str
    skills: tuple[str, ...]
    proofs: tuple[str, ...]

    @property
    def numbers(self) -> range:
        return range(1, len(self.skills) + len(self.proofs) + 1)

    def question(self, student_id: str, number: int) -> Deal:
        seed = f"{self.title}\n{same_id(student_id)}\n{number}"
        return deal(self.skills[number - 1], seed=seed)

    def proof(self, number: int) -> str | None:
        return self.proofs[number - len(self.skills) - 1] if number > len(self.skills) else None


def assign(
    title: str, skills: str | Sequence[str], proofs: Sequence[str] = (), format: int = FORMAT
) -> Assignment:
    if format != FORMAT:
        raise ValueError("This homework is from a newer version of the course: upgrade yours.")
    proofs = [proofs] if isinstance(proofs, str) else proofs
    assignment = Assignment(read_title(title), tuple(read_skills(skills)), tuple(map(tidy, proofs)))
    if not all(0 < len(proof) <= 2000 and proof.isprintable() for proof in assignment.proofs):
        raise ValueError("Say what is to be proved, in 1 to 2,000 printable characters.")
    if len(assignment.numbers) > MOST_QUESTIONS:
        raise ValueError(f"That is too many questions: ask up to {MOST_QUESTIONS} at a time.")
    return assignment


def read_title(text: str) -> str:
    if not (0 < len(title := tidy(text)) <= LONGEST_TITLE and title.isprintable()):
        raise ValueError(f"A title has 1 to {LONGEST_TITLE} printable characters: give another.")
    return title


def same_id(typed: str) -> str:
    """A spreadsheet drops leading zeros, and Brightspace adds a #."""
    return tidy(typed).casefold().lstrip("#0")


def read_id(line: str, cell: str) -> str:
    return tidy(written_in(line, cell)).strip("\"'“”")[:LONGEST_ID]


def written_in(line: str, cell: str) -> str:
    """What follows the magic on its own line and below it, without the label that it came with.

    >>> written_in(" A1", "Answer: B2\\r\\nC3 ").split("\\n")
    ['A1', 'B2', 'C3']
    """
    parts = (re.sub(r"(?i)^(answer|proof|id) ?:\s*", "", part.strip()) for part in (line, cell))
    return "\n".join("\n".join(parts).strip().splitlines())
