"""Prints results that 32-bit default integers could spoil, for comparison between two Pythons."""

from hashlib import sha256

import numpy as np

import lightsout as lo


def show(*values):
    print(sha256(repr(values).encode()).hexdigest()[:8], str(values)[:50])


for rules in [
    *(lo.grid(size) for size in (6, 9, 19, 30, 39, 61)),
    lo.grid(3, 70),
    lo.grid(8, wrap=True),
    lo.grid(7, pattern="row-column"),
    lo.grid(9, pattern="hex", holes="A1 I9"),
    *(lo.grid(size, states=states) for size in (8, 14) for states in (3, 4, 6, 11, 12)),
]:
    board = lo.scramble(rules, seed="any")
    solution = lo.solve(board, rules)
    show(rules, board.vector.tolist(), solution.count, solution.presses.vector.tolist())
    witness = lo.solve(np.eye(1, rules.lights, 1, int)[0], rules).witness
    show(witness is None or witness.vector.tolist())

show([lo.nullity(lo.grid(size)) for size in (991, 9983, 100_000)])
show(lo.census(lo.grid(6)), lo.census(lo.grid(10)), lo.census(lo.grid(5)))
show(lo.solve(lo.scramble(lo.grid(39), par=10, seed=1)).presses.squares)
show(lo.solve(np.ones((2, 100_001), int), shortest=False).presses.vector.sum().item())
show([pattern.squares for pattern in lo.quiet_patterns(lo.grid(9))])
show(lo.chase(lo.scramble(lo.grid(40), seed=2)).presses.squares)
show(lo.play(lo.scramble(lo.grid(6), par=3, seed=3), lit_only=True).par)
show(lo.plots.rank_by_size({39: 1489, 50_000: 50_000**2}))
