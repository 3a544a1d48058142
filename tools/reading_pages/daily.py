"""The home page's puzzle of the day."""

import json

import lightsout as lo
from lightsout.widgets.saved_games import QUEUE

DAYS = 1000  # before it repeats


def daily_puzzles() -> str:
    """A script that holds each day's shortest solution, from which today.js makes the board."""
    rules = lo.grid(5)
    boards = (lo.scramble(rules, par=4 + day % 5, seed=f"day {day}") for day in range(DAYS))
    plans = [lo.solve(board).presses.vector.nonzero()[0].tolist() for board in boards]
    game = lo.play(lo.scramble(rules, seed=0)).saved_state()
    return f"const daily = {{ queue: {QUEUE}, game: {json.dumps(game)}, plans: {plans} }};\n"
