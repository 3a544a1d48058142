from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any

import numpy as np

from ...judging.answers import plain
from ...judging.cases import Case, bits
from ...judging.feedback import Feedback, slip, wrong
from ...judging.functions import FunctionExercise
from ...judging.questions import Question, leftover, presses_made
from ...notation import Array
from ...notation.words import plural
from ...puzzle.pressing import press
from ...puzzle.rules import Rules
from ...puzzle.showing import draw, draw_matrix
from ...puzzle.wirings import graph, wiring
from ...solvers.null_spaces import nullity
from ...solvers.solving import solve


def _graph(edges: str) -> Rules:
    return graph(edges.split())


TREE = _graph("ab bc cd be ef eg gh")
ALL_ON = press([1] * 8, "", TREE)

win_on_a_tree = Question(
    solve(ALL_ON, TREE).presses,
    read=presses_made(ALL_ON),
    judge=lambda presses: leftover(ALL_ON, presses, TREE),
    slips={"If you press a tip and its neighbour, the tip is flipped twice.": [1] * 8},
    praise="One more graph on which all-on does not fail.",
)

_SEVEN = nullity(graph(combinations(range(7), 2)))

complete_graph = Question(
    _SEVEN,
    slips={
        "That is the rank. The nullity is what is left.": 7 - _SEVEN,
        "That is the number of quiet patterns. What is their dimension?": 2**_SEVEN,
        "Pressing two different buttons is quiet here, so it is not 0.": 0,
    },
    otherwise="Write down the matrix. How many independent columns has it?",
    praise="Any even number of presses is quiet.",
)


def _judge_counterexample(rules: Rules) -> Feedback | None:
    matrix, picture = rules.matrix, draw_matrix(rules.matrix, rules)
    if rules.lights != rules.buttons:
        counts = f"{plural(rules.buttons, 'button')}, and lights from 0 to {rules.lights - 1}"
        return wrong(f"You have {counts}. Number from 0, with one button for each light.", picture)
    if not matrix.diagonal().all():
        j = matrix.diagonal().argmin()
        hint = f"Button {j} should flip light {j}, so its list needs the number {j} in it, once."
        return wrong(hint, picture)
    if not (solution := solve([1] * rules.lights, rules)):
        return None
    if np.array_equal(matrix, matrix.T):
        return slip("Your wiring works both ways, so the theorem applies to it.", solution)
    return wrong("All-on can be solved here.", draw(rules=rules, presses=solution.presses))


def _read_wiring(answer: Any) -> Rules:
    try:
        rules = answer if isinstance(answer, Rules) else wiring(plain(answer))
    except (TypeError, ValueError):
        raise TypeError(
            "Give a list of lights for each button, all numbered from 0, as in [[0, 1], [1]]."
        ) from None
    if rules.states != 2:
        raise ValueError("Keep to two colours.")
    if max(rules.lights, rules.buttons) > 100:
        raise ValueError("Keep to 100 lights or fewer. A handful is enough.")
    return rules


beat_all_on = Question(
    [[0, 1], [1, 2], [2, 0]],
    read=_read_wiring,
    judge=_judge_counterexample,
    praise="So the theorem does need its edges to work both ways.",
)


def _twins(A: Array) -> int:
    return sum(np.array_equal(u, v) for u, v in combinations(A.T, 2))


def _graphs_with_twins(random: Random) -> Iterator[Case]:
    """Nodes of one family are twins, until one edge is added or taken away."""
    for nodes in [*range(1, 11)] * 4 + [16, 25]:
        edges = np.triu(bits(random, nodes, nodes), 1)
        family = random.choices(range(random.randint(1, nodes)), k=nodes)
        A = (edges + edges.T + np.eye(nodes, dtype=int))[np.ix_(family, family)]
        yield (A.copy(),)
        if nodes > 1:
            one, other = random.sample(range(nodes), 2)
            A[[one, other], [other, one]] ^= 1
            yield (A,)


twin_pairs = FunctionExercise(
    _twins,
    [
        (_graph(edges).matrix,)
        for edges in ["aa bb", "ab", "ab bc", "ab bc ca", "ab bc cd da", "ab bc ca cd", "ab cd"]
    ],
    generate=_graphs_with_twins,
    draw=lambda A: draw_matrix(A, caption="A"),
    slips={
        "You count each pair twice, once in each order.": lambda A: 2 * _twins(A),
        "You count a node as its own twin.": lambda A: _twins(A) + len(A),
        "You count each pair in both orders, and each node with itself.": (
            lambda A: 2 * _twins(A) + len(A)
        ),
    },
)
