"""What a game needs for par, hints and solutions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..puzzle.board import Board, BoardLike
from ..puzzle.pressing import press, read_presses
from ..puzzle.rules import Rules
from ..solvers.lit_only import Route, lit_only_route
from ..solvers.null_spaces import quiet_basis
from ..solvers.solving import Solution, solve

EFFORT = 2**20  # for each click, so it has to be quick
MOST_DIFFERENCES = 16


@dataclass(frozen=True)
class Advice:
    """`plan` lists buttons that solve `start`, as near as can be to the presses made, `after`."""

    start: list[int]
    par: int | None
    proved: bool
    plan: list[int] | None
    after: list[int]
    excuse: str
    witness: list[int]  # empty unless the board is impossible


@dataclass(frozen=True)
class Adviser:
    rules: Rules
    target: BoardLike | None
    lit_only: bool

    def begin(self, start: Board) -> Advice:
        solution = self._solve(start)
        plan, proved = self._route(solution)
        par = None if plan is None else len(plan)
        weights = [] if solution.witness is None else solution.witness.vector.tolist()
        return Advice(start.vector.tolist(), par, proved, plan, [], _why_no_plan(proved), weights)

    def follow(self, advice: Advice, history: list[int]) -> Advice:
        plan, made = advice.plan, self._counts(history)
        if self.lit_only:
            if plan is not None and plan[: len(history)] == history and len(plan) == advice.par:
                return advice
            route, proved = self._route(self._solve(press(advice.start, made, self.rules)))
            plan = None if route is None else history + route
            return replace(advice, plan=plan, after=history, excuse=_why_no_plan(proved))
        if plan is None:
            return advice
        route = self._route(self._solve(press(advice.start, made, self.rules))).buttons or []
        # On a tie the old plan stays, so that the rings do not jump about.
        shorter = len(route) < np.sum(self._counts(plan) - made)
        return replace(advice, plan=_as_buttons(made + self._counts(route))) if shorter else advice

    def solution_differences(self, targets: Sequence[Board]) -> list[list[int]]:
        """Presses that turn one solution into another: they change nothing, or only the target."""
        between = (solve(targets[0], self.rules, target=t, shortest=False) for t in targets[1:])
        found = [each.presses for each in between if each.presses is not None]
        return [_as_buttons(each) for each in [*found, *quiet_basis(self.rules)][:MOST_DIFFERENCES]]

    def _solve(self, board: Board) -> Solution:
        return solve(board, self.rules, target=self.target, effort=EFFORT)

    def _route(self, solution: Solution) -> Route:
        if self.lit_only:
            return lit_only_route(solution)
        if solution.presses is None:
            return Route(None, True)
        return Route(_as_buttons(solution.presses), solution.proved_shortest)

    def _counts(self, buttons: list[int]) -> Board:
        counts = np.bincount(np.array(buttons, int), minlength=self.rules.buttons)
        return read_presses(counts % self.rules.states, self.rules)


def _as_buttons(presses: Board) -> list[int]:
    return [button for button, count in enumerate(presses.vector) for _ in range(count)]


def _why_no_plan(proved: bool) -> str:
    return "This board has no solution." if proved else "The search gave up on this board."
