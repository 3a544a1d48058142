"""A form for any puzzle on a grid, and its answer to tick off."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..drawing import Figure
from ..notation.arrays import MOST_STATES
from ..notation.reading import find_holes
from ..notation.refusals import Refusal, Wording, worded
from ..notation.words import plural
from ..puzzle.board import Board, BoardLike
from ..puzzle.grids import PATTERNS, grid
from ..puzzle.pressing import UNIFORM, press, press_names, read_lights, read_presses
from ..puzzle.rules import Rules
from ..solvers.solving import Solution, solve
from .controls import Button, Checkbox, Menu, Switch, TextBox, row
from .explorer import Explorer
from .view import BoardView

LONGEST_SIDE = 30
EFFORT = 2**22
AS_CONTROLS: Wording = {
    "on": "type the mark that means lit in the Lit mark box",
    "shape": "set Rows to {0[0]} and Columns to {0[1]}",
    "states": "set Colours to {0}",
}
GOALS = DARK, LIT, ONE_COLOUR, OWN = (
    "all dark",
    "all at colour 1",
    "any one colour",
    "a board I set",
)


class Solver(Explorer):
    """Pick the rules, click in or paste a board, and see `.solution` at once."""

    def __init__(self, board: BoardLike = "...../...../...../...../.....") -> None:
        super().__init__()
        # What clicks set: lights, holes and goal. A smaller size hides squares, but keeps them.
        self._layers = np.zeros((3, LONGEST_SIDE, LONGEST_SIDE), int)
        sides = range(1, LONGEST_SIDE + 1)
        self._controls: dict[str, Menu | Checkbox] = {
            "rows": Menu("Rows", sides, self._change_setting),
            "cols": Menu("Columns", sides, self._change_setting),
            "pattern": Menu("Pattern", PATTERNS, self._change_setting),
            "states": Menu("Colours", range(2, MOST_STATES + 1), self._change_setting),
            "goal": Menu("Goal", GOALS, self._change_setting),
            "wrap": Checkbox("Wrap", self._change_setting),
        }
        modes = ["Set lights", "Set holes", "Set goal"]
        self._mode = Switch("What a click does", modes, self._paint_entry)
        self._text = TextBox("Paste", placeholder=".X./XXX/.X.", width=15, lines=3)
        self._on = TextBox("Lit mark", placeholder="if asked", width=6)
        self._boards, self._view_key = row(kind="picture"), None
        self._loading = False
        holes = find_holes(board) if isinstance(board, str) else None
        self._load(Board(board), holes or [])
        buttons = Button("Read", self._read), Button("Clear", self._clear)
        self.children = [
            row(*self._controls.values(), kind="form"),
            row(self._text, self._on, *buttons, kind="form"),
            self._status,
            self._mode,
            self._boards,
        ]

    def _change_setting(self) -> None:
        if not self._loading:
            self._update()

    def _setting(self, name: str) -> Any:
        return self._controls[name].value

    def _layer(self, index: int) -> Any:
        return self._layers[index, : self._setting("rows"), : self._setting("cols")]

    def _rules(self, holes: Any = ()) -> Rules:
        options = {
            name: self._setting(name) for name in ("rows", "cols", "pattern", "states", "wrap")
        }
        return grid(**options, holes=holes)

    def _load(self, board: Board, holes: Sequence[int] = ()) -> None:
        cells = np.atleast_2d(board)
        if max(cells.shape) > LONGEST_SIDE:
            raise ValueError(f"This form takes {LONGEST_SIDE} squares a side: for more, use solve.")
        settings = {"rows": len(cells), "cols": cells.shape[1], "states": board.states}
        self._loading = True  # or each setting would solve and show a board that nobody entered
        if cells.shape != self._layer(0).shape:
            self._forget_goal()
        for name, value in settings.items():
            self._controls[name].value = value
        self._loading = False
        self._layers[:2] = 0
        self._layer(0)[:] = cells
        self._layer(1).flat[list(holes)] = 1
        self._update()
        self._mode.index, self._on.value = 0, ""

    def _forget_goal(self) -> None:
        self._layers[2] = 0
        if self._setting("goal") == OWN:
            self._controls["goal"].value = DARK

    def _clear(self) -> None:
        self._text.value = ""
        self._forget_goal()
        self._load(Board(0 * self._layer(0), states=self._setting("states")))

    def _read(self) -> None:
        options = {"states": self._setting("states"), "on": self._on.value.strip() or None}
        try:
            board, holes = self._pasted(options), find_holes(self._text.value, **options)
            self._load(board, holes or [])
        except ValueError as error:
            self._say(f"✗ Not read. {worded(error, AS_CONTROLS)}")
            return
        if holes is None:
            self._say(f"Each _ was read as dark: for holes, use Set holes. {self.sentence}")

    def _pasted(self, options: dict[str, Any]) -> Board:
        try:
            return Board(self._text.value, **options)
        except Refusal as refusal:
            form = self._layer(0)
            if refusal.option != "shape" or math.prod(refusal.values[0]) != form.size:
                raise
            return Board(self._text.value, shape=form.shape, **options)

    def _set(self, index: int) -> None:
        layer, place = self._layer(self._mode.index), divmod(index, self._setting("cols"))
        layer[place] = (layer[place] + 1) % (
            2 if self._mode.index == 1 else self._setting("states")
        )
        if self._mode.index == 2:
            self._controls["goal"].value = OWN
        self._update()

    def _shown(self, index: int) -> Any:
        return self._layer(index) % self._setting("states") * (1 - self._layer(1))

    def _update(self) -> None:
        if self._layer(1).all():
            self._layer(1)[0, 0] = 0  # a board needs one light
        rules = self._rules(np.argwhere(self._layer(1)).tolist())
        targets = {DARK: None, LIT: 1 - self._layer(1), ONE_COLOUR: UNIFORM, OWN: self._shown(2)}
        target = targets[self._setting("goal")]
        self.solution: Solution = solve(self._shown(0), rules, target=target, effort=EFFORT)
        self._left = self.solution.presses
        key: Any = rules.layout.tile, rules.shape, rules.states
        if key != self._view_key:
            for old in self._boards.children:
                old.close()
            self._entry = BoardView(self._rules(), "Your puzzle", self._set)
            self._answer = BoardView(self._rules(), "The answer", self._tick)
            self._boards.children, self._view_key = [self._entry, self._answer], key
        self._paint_entry()
        self._paint_answer()

    def _paint_entry(self) -> None:
        goal = self._mode.index == 2
        lights, holes = self._shown(2 if goal else 0), self._layer(1) > 0
        self._entry.paint("Your goal." if goal else "Your puzzle.", lights=lights, holes=holes)

    def _tick(self, index: int) -> None:
        solution = self.solution
        if self._left is not None and solution.presses is not None:
            # A click past the last press of a square takes its ticks back.
            left = self._left.vector
            left[index] = left[index] - 1 if left[index] else solution.presses.vector[index]
            self._left = read_presses(left, solution.rules)
            self._paint_answer()

    def _paint_answer(self) -> None:
        solution, left, holes = self.solution, self._left, self._layer(1) > 0
        if left is None or solution.presses is None:
            weights = read_lights(solution.witness, solution.rules)
            self._answer.paint("The proof.", lights=solution.board, weights=weights, holes=holes)
            self._say(solution.summary)
            return
        now = press(solution.board, solution.presses - left, solution.rules)
        caption = f"Tick off {plural(int(np.sum(left)), 'press')}." if left.squares else "Done."
        self._answer.paint(caption, lights=now, presses=left, holes=holes)
        notes = [solution.summary]
        if solution.uniform:
            notes.append(f"It ends all at colour {np.max(solution.target)}.")
        if holes.any():
            notes.append(f"Holes: {' '.join(Board(holes).squares)}.")
        self._say(f"{' '.join(notes)} Still to press: {', '.join(press_names(left)) or 'nothing'}.")

    def picture(self) -> Figure:
        return self.solution.picture()
