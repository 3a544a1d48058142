"""The polynomial route, the searches and the census, held to elimination and to brute force."""

from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lightsout as lo
from lightsout.algebra import walsh_hadamard

from ..strategies import SINGULAR, bits, rank

sides = st.integers(1, 20) | st.sampled_from([5, 9, 11, 14, 17, 19, 23])


@settings(max_examples=150)
@given(st.tuples(sides, sides) | st.sampled_from(SINGULAR), st.booleans(), st.data())
def test_polynomials_and_elimination_agree(shape, make_solvable, data):
    fast = lo.grid(*shape)
    slow = lo.wiring(fast.wiring)
    board = data.draw(bits(shape))
    board = (lo.press(0 * board, board) if make_solvable else lo.Board(board)).vector
    target = data.draw(st.sampled_from([None, "uniform", 1 - board]))
    ours, theirs = (lo.solve(board, rules, target=target) for rules in (fast, slow))
    assert (ours.count, ours.length) == (theirs.count, theirs.length)
    if ours:
        one = lo.solve(board, fast, target=target, shortest=False)
        assert lo.press(board, one.presses, fast) == one.target
    else:
        weights = ours.witness.vector
        assert not (weights @ slow.matrix % 2).any() and weights @ (board + ours.target.vector) % 2
        assert not (ours.uniform and weights.sum() % 2)
    basis = np.array([q.vector for q in lo.quiet_basis(fast)]).reshape(-1, fast.lights)
    assert not (basis @ slow.matrix % 2).any()
    assert len(basis) == rank(basis) == lo.nullity(slow)


def test_published_nullities():
    assert sum(lo.nullity(lo.grid(n)) for n in range(1, 1001)) == 16_580
    assert [lo.nullity(lo.grid(n)) for n in (39, 991, 9983)] == [32, 640, 510]
    assert lo.nullity(lo.grid(1, 10**12 + 1)) == 1


def test_a_large_singular_board_is_solved_refuted_and_shown_briefly():
    board = lo.scramble(lo.grid(991), seed=0)
    solution = lo.solve(board, shortest=False)
    assert not np.any(lo.press(board, solution.presses)) and "2^640 solutions" in repr(solution)
    broken = lo.solve(board + lo.Board.at("A1", 991))
    assert not np.any(lo.press(board - board, broken.witness)) and broken.witness["A1"]
    for thing in (board, solution, broken, lo.chase(board)):
        bundle = thing._repr_mimebundle_()
        assert len(bundle["text/plain"]) < 400 and "<path" not in bundle["image/svg+xml"]


@pytest.mark.parametrize(
    ("rules", "count"), [(lo.grid(39), 10), (lo.grid(15, pattern="row-column"), 6)]
)
@pytest.mark.parametrize("seed", range(5))
def test_a_few_presses_are_found_among_very_many_solutions(rules, count, seed):
    presses = np.random.default_rng(seed).permutation(rules.lights) < count
    board = lo.press(0 * presses, presses, rules)
    solution = lo.solve(board, rules)
    assert solution.length <= count and not np.any(lo.press(board, solution.presses, rules))


@pytest.mark.parametrize(
    "rules", [lo.grid(39), lo.grid(8, pattern="row-column", states=7)], ids=repr
)
def test_an_unproved_search_repeats_itself(rules):
    board = lo.scramble(rules, seed=0)
    first, second = (lo.solve(board, rules, effort=2**18) for _ in range(2))
    assert first.presses == second.presses and not first.proved_shortest
    assert first.length < lo.solve(board, rules, shortest=False).length


def test_ctrl_c_returns_the_best_so_far(monkeypatch):
    real, calls = walsh_hadamard.Block.lightest, []

    def interrupted(self, start):
        calls.append(start)
        if len(calls) == 4:
            raise KeyboardInterrupt
        return real(self, start)

    monkeypatch.setattr(walsh_hadamard.Block, "lightest", interrupted)
    board = lo.scramble(lo.grid(39), seed=0)
    solution = lo.solve(board, effort=2**30)
    assert not solution.proved_shortest and not np.any(lo.press(board, solution.presses))
    assert solution.length < lo.solve(board, shortest=False).length
    calls.clear()
    with pytest.raises(KeyboardInterrupt):  # an ordinary solve must not swallow it
        lo.solve(board)


def test_the_published_census():
    counts = [1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294]
    assert lo.census(lo.grid(5)) == [*counts, 1684446, 1004934, 383670, 82614, 7350]
    assert len(lo.census(lo.grid(4))) == 8 and sum(lo.census(lo.grid(7))) == 2**49


@given(
    st.integers(2, 12), st.lists(st.lists(st.integers(0, 3), max_size=6), min_size=1, max_size=3)
)
def test_census_against_brute_force(states, buttons):
    rules, pars = lo.wiring(buttons, lights=4, states=states), {}
    matrix = rules.matrix
    for x in sorted(product(range(states), repeat=len(buttons)), key=sum):
        pars.setdefault(tuple(matrix @ x % states), sum(x))
    assert dict(enumerate(lo.census(rules))) == Counter(pars.values())


@pytest.mark.parametrize("call", [lo.quiet_basis, lo.parity_checks, lo.chase_table])
def test_what_would_fill_the_memory_or_the_afternoon_is_refused(call):
    with pytest.raises(ValueError, match=r"quiet_patterns|use solve"):
        call(lo.grid(2559))


@settings(max_examples=150)
@given(st.integers(1, 8), st.integers(1, 400), st.booleans(), st.integers(0, 99))
def test_a_thin_board_agrees_with_elimination(short, long, is_tall, seed):
    shape = (long, short) if is_tall else (short, long)
    rules, random = lo.grid(*shape), np.random.default_rng(seed)
    dark = np.zeros(shape, int)
    board = lo.press(dark, random.integers(2, size=shape))
    assert lo.press(board, lo.solve(board, shortest=False).presses) == dark
    basis = lo.quiet_basis(rules)
    assert all(lo.press(dark, q) == dark for q in basis)
    assert rank([q.vector for q in basis]) == lo.nullity(lo.wiring(rules.wiring))
    if not (solution := lo.solve(other := random.integers(2, size=shape), shortest=False)):
        assert lo.press(dark, solution.witness) == dark
        assert solution.witness.vector @ other.ravel() % 2
    else:
        assert lo.press(other, solution.presses) == dark
