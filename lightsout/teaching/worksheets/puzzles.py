"""What is on a sheet.

A key may be printed long after its sheets, so a seed and a name must give the same puzzles for
ever. Change no number here, and no order in which the dice are rolled.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from ...algebra.row_operations import contradictions, steps
from ...course import practising
from ...course.exams import deal_paper
from ...course.skills.dealing import first, squares
from ...dice import Dice
from ...judging.deals import Deal
from ...notation import Array
from ...puzzle.board import Board
from ...puzzle.grids import grid
from ...puzzle.pressing import press, read_lights
from ...solvers.chasing import Chase, chase
from ...solvers.solving import solve
from ...storage.papers import Item

RULES = grid(5)
EMPTY = read_lights(None, RULES)
# For each par: the lights that are on, and the flips that cancel and so hide the pluses.
PARS = {3: (8, 4), 5: (13, 8)}
CHASE_LIGHTS, CHASE_PRESSES = 12, 21
UNKNOWNS, ROW_ADDITIONS = 5, 8
JUDGED, IMPOSSIBLE, JUDGED_LIGHTS = 4, 2, 10
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that look alike
PARTS = (1, 2, 3, 4)
SKILL_MARKS = 1  # as in homework


class Numbered(NamedTuple):
    number: int
    skill: str
    deal: Deal
    title: str
    marks: int

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}"

    @property
    def answer(self) -> str:
        return f"{self.deal.solution}, {self.deal.others}".removesuffix(", ")


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str
    code: str  # matches a sheet to its key, and shows that they share a seed
    by_par: dict[int, Board]
    to_chase: Board
    system: Array  # an augmented matrix
    to_judge: list[Board]
    parts: Sequence[int]  # which of those four are printed
    questions: list[Numbered]


def make_sheet(
    seed: str,
    name: str,
    key: str | None = None,
    parts: Sequence[int] = PARTS,
    asked: Sequence[str] = (),
    exam: Sequence[Item] = (),
) -> Sheet:
    """The seed and the key, which is the name unless it is given, fix the puzzles.

    No part, and no skill that is `asked`, depends on what else is on the sheet.
    """
    dice = Dice(own_seed := f"{len(seed)}:{seed}:{key or name}")
    code = "".join(CODE_LETTERS[dice.below(len(CODE_LETTERS))] for _ in range(6))
    by_par = {par: _board_of_par(dice, par) for par in PARS}
    to_chase = first(lambda: squares(dice, CHASE_LIGHTS, 5), _is_fair_chase)
    system = first(
        lambda: dice.array(UNKNOWNS * (UNKNOWNS + 1), 2).reshape(UNKNOWNS, -1), _is_fair_system
    )
    impossible = dice.choose(IMPOSSIBLE, JUDGED)
    to_judge = [_board_to_judge(dice, place not in impossible) for place in range(JUDGED)]
    questions = []
    for place, skill in enumerate(asked):
        deal = practising.deal(skill, seed=f"{own_seed}:{asked[:place].count(skill)}")
        number = max(parts, default=0) + place + 1
        questions.append(Numbered(number, skill, deal, practising.title_of(skill), SKILL_MARKS))
    for number, (item, deal) in enumerate(zip(exam, deal_paper(exam, own_seed), strict=True), 1):
        questions.append(Numbered(number, item.skill, deal, item.topic, item.marks))
    return Sheet(name, code, by_par, to_chase, system, to_judge, parts, questions)


@cache
def table() -> dict[Board, Board]:
    """The shortest fixes, leftmost on a tie. `chase_table` does not promise how it breaks ties."""
    fixes: dict[Board, Board] = {}
    for top in sorted(product((1, 0), repeat=RULES.shape[1]), key=sum):
        fixes.setdefault(chase(EMPTY, top=top).bottom, Board(top))
    return {bottom: fixes[bottom] for bottom in sorted(fixes, key=str)}


def chases(board: Board) -> tuple[Chase, Chase]:
    """The first chase of a solvable board, and the second, which starts with the fix."""
    down = chase(board)
    return down, chase(down.board, top=table()[down.bottom])


def _board_of_par(dice: Dice, par: int) -> Board:
    """Up to 5 presses are always the only shortest solution of their board (lesson 8)."""
    matrix = RULES.matrix

    def is_fair(presses: Board) -> bool:
        flips = matrix @ presses.vector
        lit = (flips % 2).sum()
        return (lit, flips.sum() - lit) == PARS[par]

    return press(EMPTY, first(lambda: squares(dice, par, 5), is_fair))


def _is_fair_chase(board: Board) -> bool:
    if not solve(board, shortest=False):
        return False
    counts = [len(each.presses.squares) for each in chases(board)]
    return all(counts) and sum(counts) == CHASE_PRESSES


def _is_fair_system(system: Array) -> bool:
    """One swap, a set number of additions, and two solutions; no row is trivial or repeated."""
    if system[:, :-1].sum(axis=1).min() < 2 or len(set(map(bytes, system))) < len(system):
        return False
    done = list(steps(system))
    actions = [step.action for step in done]
    additions = sum(len(step.others) for step in done if step.action == "clear")
    work = actions.count("swap"), actions.count("free"), additions
    is_solvable = not contradictions(done[-1].matrix)
    return work == (1, 1, ROW_ADDITIONS) and is_solvable and bool(system[:, -1].any())


def _board_to_judge(dice: Dice, solvable: bool) -> Board:
    return first(
        lambda: squares(dice, JUDGED_LIGHTS, 5),
        lambda board: solve(board, shortest=False).solvable == solvable,
    )
