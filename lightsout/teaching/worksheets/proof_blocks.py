"""A proof on paper: its statement with ruled room to write, and its place in the key."""

from typing import NamedTuple

from .marks import write_marks
from .paper import BOLD, HEIGHT, TOP, WIDTH, Block, Paper
from .statements import Statement

RULING, FEWEST_LINES, LINES_A_MARK = 8, 6, 2
HEAD, FOOT = 3.5, 8  # the space above the statement, and below the last line
BY_HAND = "Read it and mark it yourself."


class Proof(NamedTuple):
    number: int
    statement: Statement
    marks: int

    def draw(self, paper: Paper, y: float) -> None:
        paper.write(0, y, f"{self.number}. Proof", 10, BOLD)
        write_marks(paper, y, self.marks)
        self.statement.draw(paper, y + HEAD)


def proof_block(proof: Proof) -> Block:
    """More marks get more lines, up to a page."""
    top = HEAD + proof.statement.height
    most = int((HEIGHT - TOP - top - FOOT) / RULING)
    lines = min(most, max(FEWEST_LINES, LINES_A_MARK * proof.marks + 1))

    def draw(paper: Paper, y: float) -> None:
        proof.draw(paper, y)
        for line in range(1, lines + 1):
            paper.rule(0, y + top + RULING * line, WIDTH, grey=0.5)

    return Block(top + RULING * lines + FOOT, draw)


def proof_key_block(proof: Proof) -> Block:
    top = HEAD + proof.statement.height + 2

    def draw(paper: Paper, y: float) -> None:
        proof.draw(paper, y)
        paper.write(4, y + top, f"The key has no answer to a proof. {BY_HAND}", 8.5)

    return Block(top + FOOT, draw)
