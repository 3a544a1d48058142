"""Every kind of rules, against their definitions and against brute force."""

from itertools import product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lightsout as lo
from lightsout.algebra import howell, minimum_weight_modular
from lightsout.drawing.positions import centres
from lightsout.solvers.lit_only import lit_only_route

REACHES = {
    "plus": lambda d, r: abs(d) + abs(r) <= 1,
    "neighbours": lambda d, r: abs(d) + abs(r) == 1,
    "diagonal": lambda d, r: abs(d) == abs(r) <= 1,
    "king": lambda d, r: max(abs(d), abs(r)) <= 1,
    "row-column": lambda d, r: d == 0 or r == 0,
    "hex": lambda d, r: max(abs(d), abs(r), abs(d + r)) <= 1,
}


def vectors(length, states):
    return st.lists(st.integers(0, states - 1), min_size=length, max_size=length).map(np.array)


def check_against_brute_force(rules, board, target):
    m, matrix, present = rules.states, rules.matrix, rules.layout.present
    xs = np.array(list(product(*(range(m if p else 1) for p in rules.button_layout.present))))
    goals = [c * present for c in range(m)] if isinstance(target, str) else [target]
    results = (board + xs @ matrix.T) % m
    winners = xs[np.any([(results == goal).all(axis=1) for goal in goals], axis=0)]

    solution = lo.solve(board, rules, target=target)
    assert sorted(tuple(x.vector) for x in solution) == sorted(map(tuple, winners))
    assert solution.count == len(winners)
    if len(winners):
        assert solution.length == winners.sum(axis=1).min() and solution.proved_shortest
        assert lo.press(board, solution.presses, rules) == solution.target
    else:
        weights = solution.witness.vector
        assert not (weights @ matrix % m).any()
        assert all(weights @ (board - goal) % m for goal in goals)
    quiet = xs[~(xs @ matrix.T % m).any(axis=1)]
    assert (
        sorted(tuple(q.vector) for q in lo.quiet_patterns(rules)) == sorted(map(tuple, quiet))[1:]
    )
    passes = not any(w.vector @ board % m for w in lo.parity_checks(rules))
    assert passes == (results == 0).all(axis=1).any()


@pytest.mark.parametrize("states", range(2, 13))
@settings(max_examples=40)
@given(data=st.data())
def test_random_wirings(states, data):
    lights = data.draw(st.integers(1, 4))
    button = st.lists(st.integers(0, lights - 1), max_size=7)
    buttons = data.draw(st.lists(button, min_size=1, max_size=5 if states < 5 else 3))
    rules = lo.wiring(buttons, lights=lights, states=states)
    board = data.draw(vectors(lights, states))
    reachable = vectors(len(buttons), states).map(lambda x: (board + rules.matrix @ x) % states)
    target = data.draw(st.just("uniform") | vectors(lights, states) | reachable)
    with pytest.MonkeyPatch.context() as patch:  # small batches, so that these sizes use several
        patch.setattr(howell, "BATCH", 2)
        patch.setattr(minimum_weight_modular, "BLOCK", 12)
        check_against_brute_force(rules, board, target)


@given(
    st.sampled_from(sorted(REACHES)), st.integers(1, 5), st.integers(1, 5), st.booleans(), st.data()
)
def test_grids_follow_their_definitions(pattern, rows, cols, wrap, data):
    squares = list(np.ndindex(rows, cols))
    holes = data.draw(st.sets(st.sampled_from(squares), max_size=min(3, len(squares) - 1)))
    states = data.draw(st.integers(2, 12))
    rules = lo.grid(rows, cols, pattern=pattern, wrap=wrap, holes=holes, states=states)
    copies = list(product([-rows, 0, rows], [-cols, 0, cols])) if wrap else [(0, 0)]
    expected = [
        [
            not {(r, c), (row, col)} & holes
            and any(REACHES[pattern](r + i - row, c + j - col) for i, j in copies)
            for row, col in squares
        ]
        for r, c in squares
    ]
    assert np.array_equal(rules.matrix, expected)
    assert eval(repr(rules), vars(lo)) == rules
    presses = data.draw(vectors(rows * cols, states))
    board = lo.press(0 * presses, presses, rules)
    assert np.array_equal(board.vector, rules.matrix @ presses % states)
    if states ** (rows * cols) < 5000:
        check_against_brute_force(rules, board.vector, "uniform")
    solution = lo.solve(board, rules, effort=100)
    assert not lo.press(board, solution.presses, rules).squares
    assert not any(solution.presses[hole] for hole in holes)


def test_published_counts_and_traps():
    def count(size, states):
        return lo.solve(np.zeros((size, size)), lo.grid(size, states=states)).count

    assert (count(4, 4), count(5, 6), count(5, 3)) == (64, 108, 27)
    assert not lo.solve("11/11", lo.grid(2, states=3))
    assert not lo.solve("XXX/XXX/XXX", lo.grid(3, pattern="neighbours"))
    assert lo.nullity(lo.grid(15, pattern="row-column")) == 28
    one_way = lo.grid(5, pattern=[(0, 0), (1, 0), (0, 1), (0, -1)])
    quiet = np.array([q.vector for q in lo.quiet_basis(one_way)])
    assert (quiet @ one_way.matrix % 2).any(axis=0).sum() == 23


def test_lit_only_routes_on_three_by_three():
    extra, longest = 0, 0
    for lights in product([0, 1], repeat=9):
        solution = lo.solve(lights, lo.grid(3))
        route, board = lit_only_route(solution), np.array(lights)
        for button in route.buttons:
            assert board[button]
            board ^= solution.rules.matrix[:, button]
        assert route.proved and not board.any()
        extra, longest = (
            extra + (len(route.buttons) > solution.length),
            max(longest, len(route.buttons)),
        )
    assert (extra, longest) == (252, 10)
    assert lit_only_route(lo.solve("../..", target="XX/X.")) == (None, True)


def test_graphs_from_pairs_and_from_networkx():
    path = [[1, 1, 0], [1, 1, 1], [0, 1, 1]]
    assert lo.graph([(10, 2), (2, 1), (1, 2), (1, 1)]).matrix.tolist() == path
    assert lo.graph(nx.path_graph("cba")).names == ["c", "b", "a"]
    assert np.array_equal(lo.graph(nx.grid_2d_graph(3, 4)).matrix, lo.grid(3, 4).matrix)
    assert lo.graph(nx.empty_graph(2)).matrix.tolist() == [[1, 0], [0, 1]]
    assert lo.graph(nx.DiGraph([(0, 1)])).matrix.tolist() == [[1, 0], [1, 1]]
    assert lo.press([0, 0, 0], "c", lo.graph(["ab", "bc"])).squares == ("b", "c")


@pytest.mark.parametrize(
    "network",
    [nx.petersen_graph(), nx.complete_graph(7), nx.star_graph(9), nx.Graph([(0, 1), (2, 3)])],
)
def test_drawn_nodes_do_not_overlap(network):
    spots = centres(lo.graph(network).layout)
    gaps = np.linalg.norm(spots[:, None] - spots, axis=2) + 9 * np.eye(len(spots))
    assert gaps.min() > 1.2


@given(st.integers(1, 5), st.integers(1, 4), st.integers(2, 12), st.data())
def test_chasing_with_any_number_of_states(rows, cols, states, data):
    rules = lo.grid(rows, cols, states=states)
    board = data.draw(vectors(rows * cols, states) | st.just(lo.scramble(rules, seed=0)))
    first, table = lo.chase(board, rules), lo.chase_table(rules)
    assert not first.board[:-1].any()
    assert len(table) * lo.solve(np.zeros(rules.shape), rules).count == states**cols
    assert (first.bottom in table) == lo.solve(board, rules).solvable
    if first.bottom in table:
        assert not lo.chase(first.board, top=table[first.bottom]).board.squares


@pytest.mark.parametrize(
    "rules",
    [
        lo.grid(2, states=3),
        lo.grid(2, 3, states=4),
        lo.grid(3, holes="B2 A1"),
        lo.wiring([[0, 0], [0, 1], [1], []], states=6),
    ],
    ids=repr,
)
def test_scramble_reaches_every_par_and_no_more(rules):
    xs = product(range(rules.states), repeat=rules.buttons)
    boards = {tuple(rules.matrix @ x % rules.states) for x in xs}
    hardest = max(lo.solve(board, rules).length for board in boards)
    for par in range(hardest + 1):
        assert lo.solve(lo.scramble(rules, par=par, seed=par), rules).length == par
    with pytest.raises(ValueError, match="par"):
        lo.scramble(rules, par=hardest + 1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: lo.grid(3, pattern="cross"), "choose from plus"),
        (lambda: lo.grid(3, pattern=[(0, 0.5)]), "(down, right)"),
        (lambda: lo.grid(3, states=13), "2 to 12"),
        (lambda: lo.grid(3, wrap="no"), "True or False"),
        (lambda: lo.grid(1, holes="A1"), "Every square"),
        (lambda: lo.grid(3, holes="D4"), "no square D4"),
        (lambda: lo.solve("XX/XX", lo.grid(2, holes="B2")), "B2 is a hole"),
        (lambda: lo.press("../..", "B2", lo.grid(2, holes="B2")), "B2 is a hole"),
        (lambda: lo.solve(lo.Board("XX/XX"), lo.grid(2, states=3)), "2 states"),
        (lambda: lo.nullity(lo.grid(4, states=4)), "not prime"),
        (lambda: lo.wiring([[0, 3]], lights=3), "0 to 2"),
        (lambda: lo.solve([1, 0, 1], lo.wiring([[1, 2], [2, 3]])), "lights from 1"),
        (lambda: lo.solve("XX/XX", target="X./.2"), "In the target: B2 holds 2"),
        (lambda: lo.wiring([[0], [-1]]), "Button 1"),
        (lambda: lo.wiring([0, 1]), "Button 0"),
        (lambda: lo.wiring([[10**12]]), "too large"),
        (lambda: lo.graph([(0, 1, 2)]), "pair of nodes"),
        (lambda: lo.graph([]), "empty"),
        (lambda: lo.graph((i, i + 1) for i in range(10**12)), "too large"),
        (lambda: lo.quiet_basis(lo.grid(55, states=3, wrap=True)), "3,000"),
        (lambda: lo.scramble(lo.grid(10**6, wrap=True)), "12,000"),
        (lambda: lo.scramble(lo.grid(1, pattern="neighbours")), "No button"),
        (lambda: lo.chase_table(lo.grid(5, wrap=True)), "torus"),
        (lambda: lo.chase_table(lo.grid(5, holes="A2")), "above a hole"),
        (lambda: lo.chase_table(lo.grid(5, pattern="king")), "plus pattern"),
        (lambda: lo.chase([1, 1], lo.graph(["ab"])), "no rows"),
        (lambda: lo.play([1], lo.wiring([[0]]), lit_only=True), "grid or a graph"),
        (lambda: lo.play("X./..", lit_only=True).press("B2"), "B2 would be dark"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises((ValueError, TypeError)) as error:
        make()
    assert cause in str(error.value)
