"""One of each kind of picture."""

import numpy as np

import lightsout as lo

from ..strategies import EXAMPLE

THREE = lo.grid(3)
SAMPLES = {
    "layers": lambda: lo.draw("XX./XX./...", presses="A1 C1", weights="A2 C2", caption="q₁ → −2×3"),
    "solution": lambda: lo.solve(EXAMPLE),
    "impossible": lambda: lo.solve(lo.Board.at("A1", (5, 5))),
    "chase": lambda: lo.chase(EXAMPLE),
    "table": lambda: lo.chase_table(lo.grid(5)),
    "matrix": lambda: lo.draw_matrix(np.c_[THREE.matrix, [1] * 9], THREE, pivots=[0, 1]),
    "fractions": lambda: lo.draw_matrix("1 -3/7; 0 2"),
    "levels": lambda: lo.draw_levels("1 -3/7; 0 -1"),
    "plane": lambda: lo.draw_plane(
        arrows={"b": [2, 0], "x": [1, 2]},
        lines={"null space": ([0, 0], [1, -1]), "solutions": ([1, 0], [1, -1])},
        shape=[[0, 0], [-2, 0], [-1, -2]],
    ),
    "graph": lambda: lo.draw("XX..", lo.graph([(1, 2), (2, 3), (3, 1), (3, 4)]), presses="X..X"),
    "hexagons": lambda: lo.draw("XX./.X./..X", lo.grid(3, pattern="hex"), presses="A1 C1"),
    "colours": lambda: lo.draw(
        lo.Board(np.arange(12).reshape(3, 4), states=12), presses="A1 B1 B1", weights="D3 A2"
    ),
    "huge": lambda: lo.solve(np.ones((60, 90))).presses,
    "mixer": lambda: lo.widgets.QuietMixer(EXAMPLE).picture(),
    "bands": lambda: lo.widgets.MatrixExplorer("XX/X.").picture(),
    "waves": lambda: lo.widgets.WaveExplorer(3).picture(),
    "game": lambda: lo.play(EXAMPLE).picture(),
}
