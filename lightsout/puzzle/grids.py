"""Rules on a rectangle."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral

import numpy as np

from ..notation import Array, Shape, Square
from ..notation.arrays import read_states, whole_number
from ..notation.names import Layout
from .rules import Rules, require_size

Offsets = tuple[tuple[int, int], ...]

NEIGHBOURS = ((-1, 0), (0, -1), (0, 1), (1, 0))
CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
PATTERNS: dict[str, Offsets] = {
    "plus": ((0, 0), *NEIGHBOURS),
    "diagonal": ((0, 0), *CORNERS),
    "king": ((0, 0), *NEIGHBOURS, *CORNERS),
    "row-column": (),  # depends on the size
    "hex": ((0, 0), *NEIGHBOURS, (-1, 1), (1, -1)),  # each row sits half a step further right
    "neighbours": NEIGHBOURS,
}


@dataclass(frozen=True, repr=False)
class Grid(Rules):
    sides: Shape
    pattern: str | Offsets
    states: int
    wrap: bool
    holes: frozenset[int]

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.sides, "hexagon" if self.pattern == "hex" else "square", self.holes)

    @property
    def is_plain(self) -> bool:
        """Whether this is the plus pattern on a whole rectangle, with any number of states."""
        plus = set(self.offsets) == set(self._on_board(PATTERNS["plus"]))
        return plus and not self.wrap and not self.holes

    @property
    def is_classic(self) -> bool:
        return self.states == 2 and self.is_plain

    @cached_property
    def offsets(self) -> Offsets:
        """The (down, right) steps of a press, each reaching a different light."""
        rows, cols = self.sides
        if self.pattern == "row-column":
            line = range(-max(rows, cols), max(rows, cols))
            return self._on_board([step for k in line for step in ((k, 0), (0, k))])
        return self._on_board(
            PATTERNS[self.pattern] if isinstance(self.pattern, str) else self.pattern
        )

    def _on_board(self, steps: Iterable[tuple[int, int]]) -> Offsets:
        rows, cols = self.sides
        if self.wrap:
            return tuple({(down % rows, right % cols): None for down, right in steps})
        return tuple({(d, r): None for d, r in steps if abs(d) < rows and abs(r) < cols})

    def reached(self) -> Iterator[Array]:
        (rows, cols), present = self.sides, self.layout.present
        down, right = np.array(self.offsets, int).reshape(-1, 2).T
        for button, (row, col) in enumerate(np.ndindex(rows, cols)):
            r, c = row + down, col + right
            is_inside = (r >= 0) & (r < rows) & (c >= 0) & (c < cols)
            wrapped = (r % rows) * cols + (c % cols)
            lights = wrapped if self.wrap else wrapped[is_inside]
            yield lights[present[lights] & present[button]]

    def effect(self, presses: Array) -> Array:
        rows, cols = self.sides
        present = self.layout.present.reshape(rows, cols) if self.holes else np.True_
        presses = presses * present if self.holes else presses
        total = np.zeros(self.sides, np.int8 if len(self.offsets) < 12 else np.int32)
        for down, right in self.offsets:
            if self.wrap:
                total += np.roll(presses, (down, right), (0, 1))
            else:
                source = presses[_window(-down, rows), _window(-right, cols)]
                total[_window(down, rows), _window(right, cols)] += source
        total = total & 1 if self.states == 2 else total % self.states  # & is many times faster
        return total * present if self.holes else total

    def __repr__(self) -> str:
        rows, cols = self.sides
        parts = [f"{rows}" if rows == cols else f"{rows}, {cols}"]
        pattern = self.pattern if isinstance(self.pattern, str) else list(self.pattern)
        holes = " ".join(map(self.layout.name, sorted(self.holes)))
        options = {"pattern": pattern, "states": self.states, "wrap": self.wrap, "holes": holes}
        usual = {"pattern": "plus", "states": 2, "wrap": False, "holes": ""}
        parts += [f"{name}={value!r}" for name, value in options.items() if value != usual[name]]
        return f"grid({', '.join(parts)})"


def grid(
    rows: int,
    cols: int | None = None,
    *,
    pattern: str | Iterable[tuple[int, int]] = "plus",
    states: int = 2,
    wrap: bool = False,
    holes: str | Iterable[Square] = (),
) -> Rules:
    """Rules on a rectangle. By default a press flips its own light and the four beside it.

    `pattern` is "plus", "diagonal", "king", "row-column", "hex", "neighbours", or a list of
    (down, right) steps from the button. With `wrap`, opposite edges are joined.

    >>> grid(1, 3).matrix
    array([[1, 1, 0],
           [1, 1, 1],
           [0, 1, 1]])
    >>> grid(1, 4, pattern=[(0, 1)], wrap=True, holes="C1").wiring
    ((1,), (), (), (0,))
    """
    rows = whole_number(rows, "The number of rows", 1)
    sides = rows, rows if cols is None else whole_number(cols, "The number of columns", 1)
    if not isinstance(wrap, bool | np.bool_):
        raise TypeError(f"wrap is True or False, not {wrap!r:.40}.")
    pattern, states = _read_pattern(pattern), read_states(states)
    missing = frozenset(Layout(sides).indices(holes))
    if len(missing) == sides[0] * sides[1]:
        raise ValueError("Every square is a hole: leave at least one light.")
    if pattern == "row-column":
        require_size(sides[0] * sides[1], states)  # even one press would take too long
    return Grid(sides, pattern, states, bool(wrap), missing)


def _read_pattern(pattern: object) -> str | Offsets:
    if isinstance(pattern, str):
        if pattern not in PATTERNS:
            raise ValueError(
                f"There is no pattern {pattern!r:.40}: choose from {', '.join(PATTERNS)}."
            )
        return pattern
    steps = [tuple(s) if np.iterable(s) else () for s in pattern] if np.iterable(pattern) else []
    if not steps or not all(len(s) == 2 and all(isinstance(n, Integral) for n in s) for s in steps):
        raise ValueError(
            "A pattern is a name, or a list of (down, right) pairs such as [(0, 0), (0, 1)]."
        )
    return tuple((int(down), int(right)) for down, right in steps)


def _window(shift: int, length: int) -> slice:
    return slice(max(shift, 0), length + min(shift, 0))
