"""Solving a board, or proving that it cannot be solved."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ..algebra.minimum_weight import Progress, last
from ..drawing import Drawable, Figure, Gallery, Picture, board_picture
from ..notation import Array
from ..notation.arrays import whole_number
from ..notation.words import count_name, plural
from ..puzzle.board import Board, BoardLike
from ..puzzle.pressing import press_names, read_puzzle, read_targets
from ..puzzle.rules import Rules, require_rules
from .equations import equations, presses_board, vector_equations
from .null_spaces import find_witness

EFFORT = 2**24


@dataclass(frozen=True, repr=False)
class Solution(Drawable):
    """The answer to a puzzle. It is true if the puzzle is solvable, and yields every solution.

    `presses` turns `board` into `target`, and is one of `count` solutions. If there is none,
    `witness` is the proof: a board of weights whose weighted sum of lights no press changes,
    and on which `board` and `target` differ.
    """

    board: Board
    rules: Rules
    target: Board
    count: int
    presses: Board | None = None
    proved_shortest: bool = False
    witness: Board | None = None
    uniform: bool = False  # whether any one colour would do
    _one_for_each_target: tuple[Array, ...] = field(default=(), compare=False)

    @property
    def solvable(self) -> bool:
        return self.presses is not None

    @property
    def length(self) -> int | None:
        return None if self.presses is None else int(np.sum(self.presses))

    @property
    def summary(self) -> str:
        """The answer in plain words."""
        if self.witness is None:
            quality = "the fewest possible" if self.proved_shortest else "best found"
            count = count_name(self.count, "solution")
            return f"{plural(self.length or 0, 'press')}, {quality}. {count} in all."
        states, marked = self.rules.states, np.asarray(self.witness)
        now, wanted = (int(np.sum(marked * np.asarray(b))) for b in (self.board, self.target))
        goal = "on a board of one colour" if self.uniform else "at the goal"
        if states == 2:
            parity = "odd" if wanted % 2 else "even"
            return (
                f"Impossible. The diamonds cover {plural(now, 'lit square')}. No press changes "
                f"whether that number is odd or even, and {goal} it is {parity}."
            )
        return (
            f"Impossible. Multiply each light by its diamond and add: that gives {now % states} "
            f"modulo {states}. No press changes it, and {goal} it is {wanted % states}."
        )

    def __bool__(self) -> bool:
        return self.solvable

    def __iter__(self) -> Iterator[Board]:
        for first in self._one_for_each_target:
            for presses in equations(self.rules).solutions(first):
                yield presses_board(presses, self.rules)

    def picture(self, caption: str = "", small: bool = False) -> Figure:
        rules, caption = self.rules, caption or self.summary

        def drawn(caption: str, **layers: Board | None) -> Picture:
            return board_picture(layers, rules.layout, rules.states, caption, small)

        parts: list[Figure | str]
        if self.presses is not None and rules.button_layout != rules.layout:
            parts = [drawn("lights", lights=self.board), self.presses.picture(caption, small)]
        else:
            parts = [drawn(caption, lights=self.board, presses=self.presses, weights=self.witness)]
        if np.any(self.target):
            parts += ["→", drawn("target", lights=self.target, weights=self.witness)]
        return Gallery(parts)

    def __repr__(self) -> str:
        if self.presses is None:
            witness = self.witness and self.witness.brief()
            return f"<Solution: impossible, with witness {witness}>"
        names = press_names(self.presses, most=31)
        if len(names) > 30:
            names[30:] = ["..."]
        listed = (" " if self.rules.states == 2 else ", ").join(names)
        return f"<Solution: {self.summary} Press {listed or 'nothing'}>"


def solve(
    board: BoardLike,
    rules: Rules | None = None,
    *,
    target: BoardLike | None = None,
    shortest: bool = True,
    effort: int = EFFORT,
) -> Solution:
    """Solve Ax = target - board. The target is all dark, a board, or "uniform" for any one colour.

    Elimination finds one solution, and the others differ from it by quiet patterns. With
    `shortest`, up to `effort` of them are compared; if there are more, it buys a search. Above the
    default there is a progress bar, and Ctrl-C returns the best so far.

    >>> solve("XXX/XXX/XXX")
    <Solution: 5 presses, the fewest possible. 1 solution in all. Press A1 C1 B2 A3 C3>
    >>> solve("X....")
    <Solution: impossible, with witness Board('XX.XX')>
    """
    if rules is not None:
        require_rules(rules).require_solvable_size()
    board, rules = read_puzzle(board, rules)
    effort = whole_number(effort, "effort", 1)
    system, targets = vector_equations(rules), read_targets(target, rules)
    uniform = len(targets) > 1

    def change(goal: Board) -> Array:
        is_same = target is None and rules.states == 2  # spares a huge board two copies
        return np.ravel(board if is_same else goal - board)

    reachable = [(t, x) for t in targets if (x := system.solve(change(t))) is not None]
    if not reachable:
        witness = find_witness(change(targets[0]), rules, summing_to_zero=uniform)
        return Solution(board, rules, targets[0], 0, witness=witness, uniform=uniform)

    share = max(1, effort // len(reachable)) if shortest else 1
    follow = _ProgressBar() if shortest and effort > EFFORT else last
    found = [(t, *system.lightest(x, share, follow)) for t, x in reachable]
    if uniform:
        found.sort(key=lambda each: int(each[1].sum()))
    reached, best, _ = found[0]
    return Solution(
        board,
        rules,
        reached,
        count=system.count * len(found),
        presses=presses_board(best, rules),
        proved_shortest=all(proved for *_, proved in found) or _is_obviously_shortest(best),
        uniform=uniform,
        _one_for_each_target=tuple(x for _, x, _ in found),
    )


def _is_obviously_shortest(presses: Array) -> bool:
    # Elimination gives no presses for a board that is solved, so a single press is the fewest.
    return bool(np.count_nonzero(presses) <= 1 and presses.max() <= 1)


class _ProgressBar:
    """Follows one search after another. Once interrupted, it takes only their first answers."""

    def __init__(self) -> None:
        self.interrupted = False

    def __call__(self, search: Iterator[Progress]) -> Progress:
        from tqdm import tqdm

        latest = next(search)
        if self.interrupted:
            return latest
        layout = (
            "Searching {percentage:3.0f}%|{bar}| {remaining} left; Ctrl-C keeps the best so far"
        )
        with tqdm(total=1, bar_format=layout, delay=0.5, leave=False) as bar:
            try:
                for latest in search:
                    bar.update(latest.done - bar.n)
            except KeyboardInterrupt:
                self.interrupted = True
        return latest
