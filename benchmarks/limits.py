"""The hardest rules at the largest sizes that the solver accepts."""

from typing import Any

import numpy as np

import lightsout as lo

from .measuring import measure


def make_rules(kind: str, lights: int, states: int) -> lo.Rules:
    random = np.random.default_rng(0)
    if kind == "dense wiring":
        buttons = (np.flatnonzero(random.random(lights) < 0.5) for _ in range(lights - 5))
    elif kind == "sparse wiring":
        buttons = (random.integers(lights, size=5) for _ in range(lights))
    elif kind == "identical buttons":
        buttons = ([0, lights - 1] for _ in range(lights))
    else:
        return lo.grid(int(lights**0.5), pattern=kind, states=states, wrap=True)
    return lo.wiring(buttons, lights=lights, states=states)


def solving(kind: str, lights: int, states: int, solvable: bool) -> Any:
    rules, random = make_rules(kind, lights, states), np.random.default_rng(1)
    board = random.integers(states, size=rules.lights)
    if solvable:
        board = lo.press(0 * board, random.integers(states, size=rules.buttons), rules).vector

    def is_right(solution: lo.Solution) -> bool:
        if solution.witness is None:
            return not lo.press(board, solution.presses, rules).squares
        weights = solution.witness.vector
        unchanged = not any(weights @ column % states for column in rules.columns())
        return not solvable and unchanged and weights @ board % states != 0

    return lambda: lo.solve(board, rules), is_right


def main() -> None:
    print("| Rules | Lights | States | Solvable board | Random board | Peak |\n" + "|---" * 6 + "|")
    for lights, states in [(12_000, 2), (3_000, 12)]:
        for kind in ["plus", "row-column", "sparse wiring", "dense wiring", "identical buttons"]:
            runs = [measure(solving, kind, lights, states, solvable) for solvable in (True, False)]
            count = lights if " " in kind else int(lights**0.5) ** 2
            times = " | ".join(f"{seconds:.1f} s" for seconds, _ in runs)
            name = kind if " " in kind else f"{kind}, torus"
            print(
                f"| {name} | {count:,} | {states} | {times} | {max(mb for _, mb in runs):.0f} MB |",
                flush=True,
            )


if __name__ == "__main__":
    main()
