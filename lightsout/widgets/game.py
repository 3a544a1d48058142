"""The playable board."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import anywidget
import numpy as np
import traitlets

from ..drawing import Figure, Gallery
from ..notation.words import digits, plural
from ..puzzle.board import Board, BoardLike
from ..puzzle.pressing import UNIFORM, press, read_lights, read_presses, read_puzzle, read_targets
from ..puzzle.rules import Rules
from ..solvers.scrambling import scramble
from .hints import Advice, Adviser
from .readout import as_saved
from .saved_games import saved_game
from .saved_moves import MoveRecorder
from .snapshots import Snapshot
from .view import board_layout, script, style_sheet


class Game(anywidget.AnyWidget):
    """A board to play. The browser makes the moves, and Python keeps it supplied with advice."""

    _esm = script("board.js", "star.js", "game.js") + (
        "\nexport default { render: ({ el, model }) => mountGame(el, model, true) };"
    )
    _css = style_sheet("game.css", "star.css")

    _setup: Any = traitlets.Dict().tag(sync=True)
    _start: Any = traitlets.List().tag(sync=True)
    _history: Any = traitlets.List().tag(sync=True, echo_update=False)
    _advice: Any = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        board: BoardLike,
        rules: Rules | None = None,
        *,
        target: BoardLike | None = None,
        lit_only: bool = False,
        keep: str | None = None,
        hide_par: bool = False,
        goal: str = "",
    ) -> None:
        board, rules = read_puzzle(board, rules)
        separate = rules.button_layout != rules.layout
        if lit_only and separate:
            raise ValueError("lit_only needs each button to be a light: use a grid or a graph.")
        self.rules, self.lit_only = rules, bool(lit_only)
        setup: dict[str, Any] = {
            "lightLayout": board_layout(rules.layout, rules.states, "Lights"),
            "buttonLayout": board_layout(rules.button_layout, rules.states, "Buttons")
            if separate
            else None,
        }
        self._targets = read_targets(target, rules)
        aimed = self._targets[0].picture("target", small=True) if np.any(self._targets[0]) else None
        words = "Match the target." if aimed else "Turn every light off."
        if len(self._targets) > 1:
            words = "Make them all one colour."
        setup |= {
            "wiring": rules.wiring,
            "states": rules.states,
            "targets": [each.vector.tolist() for each in self._targets],
            "goal": f"{words} Press lit squares only." if self.lit_only else words,
            "ownGoal": str(goal),
            "goalPicture": aimed and {"src": aimed.uri, "alt": aimed.alt},
            "litOnly": self.lit_only,
            "kept": keep is not None,
            "hidePar": bool(hide_par),
        }
        aim = UNIFORM if len(self._targets) > 1 else self._targets[0]
        self._adviser = Adviser(rules, aim, self.lit_only)
        super().__init__(_setup=setup, _start=board.vector.tolist())
        self._advise()
        self.observe(self._advise, ["_start", "_history"])
        self.on_msg(self._hear)
        if keep is not None:
            self._keep(keep)

    @property
    def start(self) -> Board:
        """The board before any presses."""
        return read_lights(self._start, self.rules)

    @property
    def board(self) -> Board:
        """The lights now. Setting it starts a new game."""
        return press(self.start, self.presses, self.rules)

    @board.setter
    def board(self, board: BoardLike) -> None:
        start = read_puzzle(board, self.rules)[0].vector.tolist()
        with self.hold_sync(), self.hold_trait_notifications():
            self._start, self._history = start, []

    @property
    def moves(self) -> tuple[str, ...]:
        """The names of the buttons pressed, in order."""
        names = self.rules.button_names
        return tuple(names[button] for button in self._history)

    @property
    def presses(self) -> Board:
        """The presses made, as a board. Each count is taken modulo the number of states."""
        return read_presses(self.moves, self.rules)

    @property
    def par(self) -> int | None:
        """The fewest presses known to solve the starting board, or None if no way is known."""
        par: int | None = self._advice["par"]
        return par

    @property
    def won(self) -> bool:
        return self.board in self._targets

    def press(self, names: str | Iterable[str]) -> None:
        """Press buttons by name, as in "A1 B2", just as clicks would."""
        buttons, board = self.rules.button_layout.indices(names), self.board
        for name in map(self.rules.button_layout.name, buttons if self.lit_only else []):
            if not board[name]:
                raise ValueError(
                    f"{name} would be dark by then, and only lit squares can be pressed."
                )
            board = press(board, [name], self.rules)
        self._history = [*self._history, *buttons]

    def restart(self) -> None:
        self._history = []

    def new_board(self) -> None:
        """Deal another solvable board, with the same par where one can be found."""
        for par in [self.par if self._advice["proved"] else None] * 3 + [None] * 20:
            with suppress(ValueError):
                board = self._targets[0] + scramble(self.rules, par=par or None)
                # A tiny grid may have no other board with this par, or no other board at all.
                if board != self.start and self._adviser.begin(board).par:
                    self.board = board
                    return

    def _hear(self, widget: object, message: Any, buffers: object) -> None:
        if message == "new board":
            self.new_board()
        else:
            self.set_state(message)

    def _keep(self, name: str) -> None:
        def replay(moves: list[str]) -> None:
            with self.hold_sync():
                self.restart()
                self.press(moves)

        def as_left() -> str:
            note = f"{plural(len(self._history), 'press')} so far. Run this cell to play."
            return f"<div>{self.board.picture().html}<div><i>{note}</i></div></div>"

        def save(change: object) -> None:
            if self.start == start:
                recorder.save([*self.moves])

        start = self.start
        recorder = MoveRecorder(name, digits(start.vector), replay, Snapshot(self, as_left))
        recorder.restore()
        self.observe(save, "_history")

    def _advise(self, change: object = None) -> None:
        if self._advice.get("start") == self._start:
            advice = self._adviser.follow(Advice(**self._advice), self._history)
        else:
            advice = self._adviser.begin(self.start)
            if self._history:
                advice = self._adviser.follow(advice, self._history)
        self._advice = asdict(advice)

    def picture(self, caption: str = "") -> Figure:
        start, target = self.board.picture(caption), self._targets[0]
        return Gallery([start, "→", target.picture("target")]) if np.any(target) else start

    def saved_state(self) -> dict[str, Any]:
        """All that a page with no kernel needs to play and to advise."""
        state = {name: getattr(self, name) for name in ("_setup", "_start", "_history", "_advice")}
        return state | {"_quiet": self._adviser.solution_differences(self._targets)}

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        picture = self.picture("Run this cell to play.")
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        saved = as_saved(self, saved_game(picture.html, self.saved_state()))
        return data | saved | {"image/svg+xml": picture.svg}, metadata

    def __repr__(self) -> str:
        return f"<Game: {self.board!r} after {plural(len(self._history), 'press')}, par {self.par}>"


def play(
    board: BoardLike,
    rules: Rules | None = None,
    *,
    target: BoardLike | None = None,
    lit_only: bool = False,
    keep: str | None = None,
    hide_par: bool = False,
    goal: str = "",
) -> Game:
    """A board to click. Read `.board`, `.presses`, `.moves` and `.won`, or set `.board`.

    The target may be "uniform". With `lit_only`, dark squares cannot be pressed. A game with
    a name to `keep` it under comes back as it was left. A `goal` is the task in your own words.

    >>> game = play("XX./X../...")
    >>> game.press("A1")
    >>> game.won, game.moves
    (True, ('A1',))
    """
    return Game(
        board, rules, target=target, lit_only=lit_only, keep=keep, hide_par=hide_par, goal=goal
    )
