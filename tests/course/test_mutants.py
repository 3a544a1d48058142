"""The checks themselves are tested: a changed solution may pass only if it is still right.

`pytest tests/course/test_mutants.py -s` prints the counts.
"""

import ast
from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import galois
import numpy as np
import pytest

import lightsout as lo
from lightsout.course.catalogue import installed_course
from lightsout.course.modules import find_check

from ..strategies import GF2
from .lessons import EXERCISES, namespaces
from .mutants import mutants, run_guarded

pytestmark = pytest.mark.house
CHECKS = {name: find_check(name, installed_course()) for name in EXERCISES}
FUNCTIONS = [n for n in CHECKS if isinstance(CHECKS[n], lo.exercises.FunctionExercise)]
OTHER_SEEDS = range(1, 6)


def arrays(*shapes):
    return [np.reshape(v, s) for s in shapes for v in product([0, 1], repeat=int(np.prod(s)))]


def at_random(count, *shape):
    return list(np.random.RandomState(0).randint(2, size=(count, *shape)))


def rank(rows):
    return np.linalg.matrix_rank(GF2(np.array(rows)))


def quiet(rows, cols):
    return [q.vector for q in lo.quiet_basis(lo.grid(rows, cols))]


def reduced_forms(p):
    random = np.random.RandomState(0)
    for shape in [(1, 2), (2, 2), (2, 4), (3, 3), (3, 5), (4, 3)] * 20 + [(22, 25)] * 3:
        R = np.array(galois.GF(p)(random.randint(p, size=shape)).row_reduce(), int)
        yield R, [int(np.flatnonzero(row)[0]) for row in R if row.any()]


def free_columns(p):
    for R, pivots in reduced_forms(p):
        yield from ((R, pivots, col) for col in range(R.shape[1]) if col not in pivots)


def graphs(nodes):
    for edges in arrays((nodes * (nodes - 1) // 2,)):
        pairs = np.compress(edges, list(combinations(range(nodes), 2)), axis=0).tolist()
        yield lo.graph([*pairs, *((n, n) for n in range(nodes))]).matrix


SMALL = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)]
# Made without the generators, whose blind spots more seeds would only repeat.
EVERY_SMALL_CASE = {
    "count_lit": lambda: product(arrays(*SMALL, (3, 3)) + at_random(5, 40, 40)),
    "mend_press": lambda: (
        (b, *square) for b in arrays(*SMALL) + at_random(2, 9, 15) for square in np.ndindex(b.shape)
    ),
    "still_to_press": lambda: product(arrays((2, 2)), repeat=2),
    "try_everything": lambda: product(arrays(*SMALL, (1, 5))),
    "mend_chase": lambda: product(arrays(*SMALL, (4, 2)) + at_random(9, 20, 7)),
    "combine_lines": lambda: product(arrays((3,)), map(list, at_random(40, 3, 3))),
    "straighten": lambda: product(
        arrays((3,)),
        [[], *([w] for w in arrays((3,))[1:]), [np.array([1, 1, 0]), np.array([1, -1, 2])]],
    ),
    "one_way_matrix": lambda: product(range(1, 100)),
    "find_pivot": lambda: (
        (R, row, col)
        for R in arrays((3, 2), (4, 1)) + at_random(3, 30, 6)
        for row, col in np.ndindex(len(R) + 1, R.shape[1])
    ),
    "clear_column": lambda: (
        (R, *one) for R in arrays((3, 2), (2, 3)) + at_random(2, 30, 6) for one in np.argwhere(R)
    ),
    "read_solution": lambda: reduced_forms(2),
    "read_quiet_pattern": lambda: free_columns(2),
    "mend_quiet_pattern": lambda: ((*case, p) for p in (3, 5) for case in free_columns(p)),
    "inverse": lambda: ((A,) for A in arrays((3, 3)) + at_random(99, 7, 7) if rank(A) == len(A)),
    "shortest": lambda: (
        (x, quiet(*s)) for s in [(4, 4), (5, 5)] for x in at_random(150, s[0] ** 2)
    ),
    "find_a_witness": lambda: (
        (b,)
        for b in [*arrays((2, 3)), *at_random(99, 4, 4), *np.eye(81, dtype=int).reshape(-1, 9, 9)]
        if not lo.solve(b)
    ),
    "line_nullity": lambda: product(range(1, 3000)),
    "least_distance": lambda: (
        (list(A),) for A in arrays((3, 3)) + at_random(200, 5, 12) if rank(A) == len(A)
    ),
    "doubling_rule": lambda: ((n, lo.nullity(lo.grid(n))) for n in range(1, 1000)),
    "multiply_polynomials": lambda: product(range(50), repeat=2),
    "reciprocal": lambda: ((a, m) for m in range(2, 80) for a in range(m)),
    "twin_pairs": lambda: product([*graphs(3), *graphs(5)]),
}


def definitions(exercise):
    """The lesson's variables, and the solution with those of its functions that it calls."""
    cells = namespaces(exercise.lesson)[: exercise.index + 1]
    sources = [*(source for source, _ in cells[:-1]), exercise.solution]
    statements = (each for source in sources for each in ast.parse(source).body)
    defined = {each.name: each for each in statements if isinstance(each, ast.FunctionDef)}
    used = [exercise.variable]
    for name in used:
        called = {node.id for node in ast.walk(defined[name]) if isinstance(node, ast.Name)}
        used += sorted(called & defined.keys() - set(used))
    return cells[-1][1] | {"permutations": permutations}, [defined[name] for name in used]


@pytest.mark.filterwarnings("ignore")  # a mutant may divide by zero
@pytest.mark.parametrize("name", FUNCTIONS)
@pytest.mark.long
def test_every_mutant_that_differs_on_a_much_larger_sample_is_refused(name):
    check, (variables, functions) = CHECKS[name], definitions(EXERCISES[name])
    more = [case for seed in OTHER_SEEDS for case in check.generate(Random(seed))]
    thorough = replace(check, cases=[*EVERY_SMALL_CASE[name](), *more], generate=None, slips={})

    def solution(change):
        run_guarded("\n".join([*map(ast.unparse, functions), change]), namespace := dict(variables))
        return namespace[EXERCISES[name].variable]

    assert check.check(solution("")) and thorough.check(solution(""))
    changes = [change for function in functions for change in mutants(function)]
    passed = [change for change in changes if check.check(solution(change))]
    print(f"\n{name}: {len(changes)} mutants, {len(passed)} pass, {len(thorough.cases)} cases")
    assert len(passed) < len(changes)
    assert [change for change in passed if not thorough.check(solution(change))] == []


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_case_can_be_shown_and_every_slip_is_refused(name):
    check = CHECKS[name]
    for case in check._generated:
        feedback = replace(check, cases=[case], generate=None).check(lambda *case: object())
        assert "Input" in feedback._repr_mimebundle_()["text/html"]
    assert len(check._generated) >= 20
    assert not any(map(check.check, check.slips.values()))
