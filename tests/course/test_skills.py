"""Each judge against an oracle that sees only the task and what is given, as a student does."""

import hashlib
import random
import re
from collections import Counter
from functools import cache
from itertools import combinations, product

import galois
import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

import lightsout as lo
from lightsout.exercises import deal

from .oracles import (
    bases,
    claims,
    determinants,
    eigenvectors,
    maps,
    orthogonal_matrices,
    pivots,
    powers,
    proofs,
    reasoning,
    right_angles,
    systems,
)

GF2, GF3 = galois.GF2, galois.GF(3)
rank = np.linalg.matrix_rank
TOPICS = [systems, maps, eigenvectors, determinants, bases, right_angles, powers, proofs]
TOPICS += [orthogonal_matrices]
# Every skill in the package, with a digest of its deals.
SKILLS = {
    "find_presses": "196621",
    "presses": "45b8dc",
    "chase": "dcd361",
    "equation": "27e254",
    "span": "6da80b",
    "row_reduction": "81f4e7",
    "counting": "ef697d",
    "independence": "e93156",
    "null_basis": "29d81e",
    "basis": "5db6e1",
    "shortest": "7fba88",
    "parity": "ad68e4",
    "product": "642c7e",
    "distance": "b3d7d9",
    "gcd": "c6732a",
    "three_colours": "6de7cb",
    "witness": "7e6203",
    "graph": "27a2ab",
    "parametric": "c27229",
    "inverse": "e1940f",
    "determinant": "3b48a5",
    "eigenvalues": "374900",
    "eigenvector": "d7c97d",
    "consistent": "769e0a",
    "in_span": "2c8eb2",
    "linear_independence": "d6c857",
    "is_basis": "d57c2c",
    "one_to_one": "ecf29f",
    "onto": "98abd4",
    "four_subspaces": "39e027",
    "is_subspace": "bdab75",
    "what_follows": "be0548",
    "for_which_h": "bc5b14",
    "is_linear": "7849e2",
    "give_a_matrix": "a2296d",
    "true_or_false": "b0d552",
    "true_or_false_maps": "852739",
} | {skill: digest for each in TOPICS for skill, digest in each.DIGESTS.items()}
ORACLES = [claims, pivots, reasoning, *TOPICS]


@cache
def deals(skill):
    return [deal(skill, seed=seed) for seed in range(60)]


def plus(side):
    places = list(product(range(side), repeat=2))
    return GF2([[int(abs(a - c) + abs(b - d) <= 1) for c, d in places] for a, b in places])


def square_names(side):
    return [f"{'ABCDE'[col]}{row + 1}" for row, col in product(range(side), repeat=2)]


def picked(names, vector, between=" "):
    return between.join(name for name, entry in zip(names, vector, strict=True) if entry)


def rows(matrix):
    return " / ".join("".join(map(str, row)) for row in np.atleast_2d(matrix).tolist())


def every(length, field=GF2):
    return field(list(product(range(field.order), repeat=length)))


def near(vector, rng, count=6):
    """The vector, and some that differ from it in a place or two."""
    yield vector
    for _ in range(count):
        changed = vector.copy()
        for place in rng.sample(range(vector.size), rng.randint(1, 2)):
            changed.reshape(-1)[place] += type(vector)(1)
        yield changed


def board(question, place=0):
    return GF2(question.given[place].layers[0].vector)


def matrix(question, field=GF2):
    return field(question.given[0].cells)


def real(question, place=0):
    return sympy.Matrix(question.given[place].cells.tolist())


def solutions(A, b):
    form = np.column_stack([A, b]).row_reduce()
    x = GF2.Zeros(A.shape[1])
    for row in form[: rank(A)]:
        x[np.flatnonzero(row)[0]] = row[-1]
    quiet = A.null_space()
    return [x + q for q in every(len(quiet)) @ quiet]


# An oracle yields answers as text, each with whether it is right.


def find_presses(question, rng):
    for x in solutions(plus(4), board(question)):
        for each in near(x, rng, 1):
            clears = np.array_equal(plus(4) @ each, board(question))
            yield picked(square_names(4), each), clears and np.count_nonzero(each) == 2


def presses(question, rng):
    end = board(question)
    for name in re.findall(r"[A-D]\d", question.task):
        end += plus(4)[square_names(4).index(name)]
    for each in near(end, rng):
        yield picked(square_names(4), each), np.array_equal(each, end)


def chase(question, rng):
    below = np.linalg.solve(plus(5)[:20, 5:], board(question)[:20])
    x = np.concatenate([GF2.Zeros(5), below])
    for each in [*near(x, rng), x + plus(5).null_space()[0]]:
        yield picked(square_names(5), each), np.array_equal(each, x)


def equation(question, rng):
    light = square_names(5).index(re.search(r"light (\w\d)", question.task)[1])
    row, state = plus(5)[light], board(question)[light]
    for each, right in product(near(row, rng, 3), (0, 1)):
        is_right = np.array_equal(each, row) and right == state
        yield f"{picked(square_names(5), each, ' + ')} = {right}", is_right


def shortest(question, rng):
    found = solutions(plus(5), board(question))
    assert any(np.array_equal(x, board(question, 1)) for x in found)
    best = min(found, key=np.count_nonzero)
    for x in [*found, *near(best, rng)]:
        yield picked(square_names(5), x), np.array_equal(x, best)


def parity(question, rng):
    b, checks = board(question), [board(question, 1), board(question, 2)]
    assert not np.any(GF2(checks) @ plus(5)) and rank(GF2(checks)) == 2
    solvable = rank(np.column_stack([plus(5), b])) == 23
    one, two = (np.count_nonzero(q * b) for q in checks)
    for is_yes, (p, q) in product((True, False), [(one, two), (one + 2, two), (one, two + 1)]):
        yield f"{'yes' if is_yes else 'no'}: {p}, {q}", (is_yes, p, q) == (solvable, one, two)


def graph(question, rng):
    A = GF2.Identity(6)
    for edge in re.findall(r"([p-u])–([p-u])", question.task):
        i, j = map("pqrstu".index, edge)
        A[i, j] = A[j, i] = 1
    x = np.linalg.solve(A, GF2.Ones(6))
    for each in near(x, rng):
        yield picked("pqrstu", each), np.array_equal(each, x)


def span(question, rng):
    A, b = matrix(question)[:, :-1], matrix(question)[:, -1]
    for x in every(5)[1:]:
        yield picked(["v1", "v2", "v3", "v4", "v5"], x, " + "), np.array_equal(A @ x, b)


def row_reduction(question, rng):
    form = matrix(question).row_reduce()
    for each in [*near(form, rng), matrix(question), form[::-1], form[:3]]:
        yield rows(each), np.array_equal(each, form)


def counting(question, rng):
    system = matrix(question)
    A, b = system[:, :-1], system[:, -1]
    found = [x for x in every(A.shape[1]) if np.array_equal(A @ x, b)]
    for x, count in product([*found, *near(GF2.Ones(A.shape[1]), rng, 2)], (2, 4, 8)):
        yield f"{count}: {rows(x)}", count == len(found) and np.array_equal(A @ x, b)
    for w in every(4)[1:]:
        yield f"0: rows {picked('1234', w)}", not np.any(w @ A) and w @ b == 1


def independence(question, rng):
    vectors = matrix(question)
    for w in every(4)[1:]:
        yield f"dependent: {picked(['v1', 'v2', 'v3', 'v4'], w, '+')}", not np.any(w @ vectors)
    for each in near(form := vectors.row_reduce(), rng):
        yield f"yes: {rows(each)}", rank(vectors) == 4 and np.array_equal(each, form)


def bases(space, rng):
    for count in [len(space)] * 5 + [len(space) - 1, len(space) + 1]:
        mixed = GF2.Random((count, len(space)), seed=rng.randrange(10**6)) @ space
        for each in near(mixed, rng, 1):
            yield (
                rows(each),
                len(each) == rank(each) == len(space) == rank(np.vstack([each, space])),
            )
    yield rows(space), True


def null_basis(question, rng):
    yield from bases(matrix(question).null_space(), rng)


def basis(question, rng):
    yield from bases(matrix(question).row_space(), rng)


def distance(question, rng):
    words = every(3) @ matrix(question)
    best = min(words[1:], key=np.count_nonzero)
    for word in [*words, *near(best, rng)]:
        is_word = any(np.array_equal(word, each) for each in words)
        yield rows(word), is_word and np.count_nonzero(word) == np.count_nonzero(best)


def gcd(question, rng):
    texts = re.search("f = (.*) and g = (.*), modulo", question.task).groups()
    level = str.maketrans({mark: f"^{k}" for k, mark in enumerate("²³⁴⁵⁶⁷", 2)})
    common = galois.gcd(*(galois.Poly.Str(text.translate(level)) for text in texts))
    for each in map(galois.Poly.Int, range(1, 32)):
        yield str(each), each == common


def three_colours(question, rng):
    system = matrix(question, GF3)
    for x in every(3, GF3):
        yield str(x.tolist()), np.array_equal(system[:, :3] @ x, system[:, 3])


def witness(question, rng):
    A, b = matrix(question)[:, :-1], matrix(question)[:, -1]
    for x in every(4)[1:]:
        yield f"yes: {picked(['B1', 'B2', 'B3', 'B4'], x)}", np.array_equal(A @ x, b)
    for w in every(5)[1:]:
        yield f"no: {picked(['L1', 'L2', 'L3', 'L4', 'L5'], w)}", not np.any(w @ A) and w @ b == 1


def nudged(M, rng):
    yield from (M, -M, M.T.reshape(*M.shape))
    for _ in range(3):
        changed = M.copy()
        changed[rng.randrange(len(M))] += rng.choice([1, -2, sympy.Rational(1, 2)])
        yield changed


def typed(M):
    return "; ".join(" ".join(map(str, row)) for row in M.tolist())


def matrix_product(question, rng):
    AB = real(question) * real(question, 1)
    yield from ((typed(M), M == AB) for M in nudged(AB, rng))


def inverse(question, rng):
    B = real(question).inv()
    assert all(entry.is_integer and abs(entry) <= 9 for entry in B)
    yield from ((typed(M), M == B) for M in nudged(B, rng))


def parametric(question, rng):
    A, b = real(question)[:, :3], real(question)[:, 3]
    line, [t] = A.gauss_jordan_solve(b)
    point, direction = line.subs(t, rng.randint(-2, 2)), line.diff(t)
    assert max(entry.q for entry in direction) in (2, 3)
    for p, d in product(nudged(point, rng), [*nudged(6 * direction, rng), 0 * direction]):
        yield f"{tuple(p)} + t{tuple(d)}", A * p == b and not any(A * d) and any(d)


def determinant(question, rng):
    value = real(question).det()
    for each in [value, -value, 0, value + 1, value + 60, value / 7]:
        yield str(each), each == value


def eigenvalues(question, rng):
    a, b = values = set(real(question).eigenvals())
    for pair in product([a, b, -a, b + 1], repeat=2):
        yield "{}, {}".format(*pair), set(pair) == values


def eigenvector(question, rng):
    A, value = real(question), int(re.search(r"is (−?\d)", question.task)[1].replace("−", "-"))
    [v] = (A - value * sympy.eye(3)).nullspace()
    for each in [*nudged(v, rng), v / 3, 0 * v]:
        yield str(tuple(each)), any(each) and A * each == value * each


@pytest.mark.parametrize("skill", SKILLS)
def test_the_judge_agrees_with_the_oracle(skill):
    others = {name: vars(each)[name] for each in ORACLES for name in each.GUESSES}
    oracle = (globals() | others | {"product": matrix_product})[skill]
    for seed, question in enumerate(deals(skill)[:40]):
        verdicts = set()
        for answer, is_right in oracle(question, random.Random(seed)):
            feedback = lo.check(question, answer)
            assert bool(feedback) == bool(is_right), (seed, answer, feedback)
            assert feedback.status != "wrong form" and (feedback or feedback.message), answer
            verdicts.add(bool(feedback))
        assert verdicts == {True, False}, seed


def named_sets(names, sizes, between=", "):
    return [between.join(some) for size in sizes for some in combinations(names, size)]


FIVE = ["v1", "v2", "v3", "v4", "v5"]
# Answers that need no work. Being names, or short, they are not among the commonest solutions.
GUESSES = {
    "basis": named_sets(FIVE, (3, 4)),
    "distance": named_sets(FIVE[:3], (1, 2, 3), " + "),
    "independence": [f"no: {each}" for each in named_sets(FIVE[:4], (2, 3, 4))],
    "counting": [f"0: {each}" for each in named_sets("1234", (2, 3, 4))],
    "determinant": ["0"],
    "inverse": ["no inverse"],
    "null_basis": ["none"],
    "parametric": ["no solution", "r, s, t"],
    **{skill: answers for each in ORACLES for skill, answers in each.GUESSES.items()},
}


def best_guess(skill):
    """The largest share of deals that one answer wins. Two skills come too near for 60 to tell."""
    is_near = skill in ("basis", "distance")
    questions = [deal(skill, seed=seed) for seed in range(250)] if is_near else deals(skill)
    commonest = Counter(question.solution for question in questions).most_common(4)
    answers = [*dict(commonest), *GUESSES.get(skill, [])]
    wins = (sum(bool(question.check(answer)) for question in questions) for answer in answers)
    return max(wins) / len(questions)


@pytest.mark.parametrize("skill", SKILLS)
def test_only_basis_has_an_answer_that_wins_more_than_a_third_of_the_deals(skill):
    """Its seeds are fixed, so the manual says so, and suggests it for no homework."""
    assert (best_guess(skill) > 1 / 3) == (skill == "basis")
    assert len({question.prompt for question in deals(skill)}) >= 30


@pytest.mark.parametrize("skill", SKILLS)
def test_a_deal_passes_its_solution_and_can_read_its_examples(skill):
    for question in deals(skill):
        assert lo.check(question, question.solution).status == "right"
        assert len(steps := question.steps()) >= 3 and question.solution in steps[-1].sentence
        examples = re.findall("“(.*?)”", question.form)
        assert examples and not any(map(question.unreadable, examples))
    assert question.worked().html.count("<li>") == len(steps)
    assert question.check(" ").status == "not tried"


def cells(shown):
    return shown.cells.astype(int).tolist() if hasattr(shown, "cells") else shown.layers[0].squares


def without_its_wording(question):
    equations = [line for line in question.lines if not re.match(r"\([A-D]\)|If", line)]
    text = " ".join([question.task, *equations])
    numbers = re.findall(r"[A-E]\d|−?\d|x[²³⁴-⁷]|\w–\w", text)
    return [question.solution, numbers, [str(cells(each)) for each in question.given]]


def test_a_seed_gives_the_same_question_for_ever():
    """Never update these values: marks and printed keys depend on them."""
    found = {skill: repr(list(map(without_its_wording, deals(skill)))) for skill in SKILLS}
    found = {skill: hashlib.sha256(text.encode()).hexdigest()[:6] for skill, text in found.items()}
    assert found == SKILLS


@pytest.mark.parametrize(
    ("skill", "seed", "answers"),
    [
        ("find_presses", 1, ["a2, b3", " “B3 A2” ", ["A2", "B3"], "..../X.../.X../...."]),
        ("equation", 1, ["x_A1 + x_{B1} + xa2 = 0 (mod 2)", "0 = a1+b1+a2", "1+A1+B1+A2 = 1"]),
        ("span", 1, ["b = v3 + v5", "3 and 5", "V5, V3", "0 0 1 0 1", [0, 0, 1, 0, 1], {3, 5}]),
        (
            "counting",
            1,
            ["8 solutions: x = (0, 1, 0, 0, 0, 0)", "8, 010000", (8, [0, 1, 0, 0, 0, 0])],
        ),
        ("independence", 1, ["No - v2 + v3 = v4", "no, dependent: 2 3 4", ("no", [2, 3, 4])]),
        (
            "null_basis",
            1,
            ["{(1,0,1,0,0,0), (1,0,0,1,0,0), (1,1,0,0,0,1)}", "101000\n100100\n110001"],
        ),
        ("null_basis", 1, ["101000, 100100 and 110001", "v1 = 101000; v2 = 100100; v3 = 110001"]),
        ("basis", 1, ["v1, v2, v3, v4", "v₁ / v₂ / v₃ / v₄"]),
        ("parity", 1, ["impossible: q1 = 6, q2 = 7", "No. 6 and 7", "no: q₁ 6, q₂ 7"]),
        ("three_colours", 1, ["121", "x1 = 1, x2 = -1, x3 = 1", "1\n2\n1", np.array([1, 2, 1])]),
        ("witness", 1, ["no: lights 2, 3 and 5", "impossible 01101"]),
        ("determinant", 1, ["det = 12", 12, "12.", "det(A) = 12", "|A| = 12"]),
        ("determinant", 11, ["det A = −3"]),
        ("inverse", 1, ["A^-1 = [[-3, -2, 0], [-2, 0, 1], [-4, -1, 1]]"]),
        ("eigenvalues", 1, ["λ=5 or λ=-2"]),
        ("eigenvector", 11, ["v=[-2,3,-1]^T", "t(2,-3,1)", "x=2,y=-3,z=1"]),
        ("parametric", 11, ["(-2,0,-2)+t(-8,1,-3), t ∈ ℝ", "x=-2-8t, y=t, z=-2-3t"]),
        ("parametric", 11, ["(x,y,z) = (-2,0,-2) + t(-8,1,-3) for t in R"]),
        ("find_presses", 11, ["A2 and A4", "A2 A4.", "A2;A4", "{A2, A4}"]),
        ("chase", 11, ["C2 D2 / A3 B3 D3 / A4 B4 / A5 B5 C5"]),
        ("graph", 11, ["p, s, t and u", "{p,s,t,u}"]),
        ("counting", 11, ["2^2: 00100", "4 solutions, e.g. (0,0,1,0,0)"]),
        ("counting", 12, ["0: R1+R2+R4 gives 0=1", "none: equations 1,2,4"]),
        ("independence", 11, ["not independent: rows 1,3,4"]),
        ("span", 11, ["v2+v4+v5 (mod 2)"]),
        ("three_colours", 11, ["(1,1,2) mod 3"]),
        ("shortest", 11, ["x + q₂ = A1 D1 A3 E3 A4 C4 D4 D5"]),
        ("distance", 11, ["v1+v2", "v1+v2 = 00001001"]),
        ("basis", 11, ["rows 1,2,3,5"]),
        ("witness", 12, ["no: rows 2,3,4,5"]),
        ("gcd", 11, ["gcd(f,g) = x^3+x^2+x+1", "X^{3}+X^{2}+X+1"]),
        ("gcd", 11, ["(x + 1)^3", "The gcd is x³ + x² + x + 1."]),
        ("parity", 1, ["The board is not solvable, since q2 covers 7 and q1 covers 6"]),
        ("independence", 1, ["v2 + v3 + v4 = 0, so they are linearly dependent."]),
        ("independence", 1, ["No, they aren’t: v2 + v3 + v4 add up to 0", "no: rows 2+3+4 = 0"]),
        ("parity", 1, ["“No: 6, 7 (one is odd).”"]),
        ("counting", 1, ["(8, 010000)"]),
        ("null_basis", 1, ["1,0,1,0,0,0, 1,0,0,1,0,0, 1,1,0,0,0,1"]),
        ("basis", 1, ["v1 + v2, v2, v3, v4"]),
        ("eigenvalues", 1, ["λ = -2 and λ = 5", "λ1 = 5, λ2 = −2"]),
    ],
)
def test_an_answer_can_be_written_as_people_write_it(skill, seed, answers):
    for answer in answers:
        assert (feedback := deal(skill, seed=seed).check(answer)), (answer, feedback)


@pytest.mark.parametrize(
    ("skill", "seed", "answers"),
    [
        ("determinant", 1, ["det A ≠ 12", "det A < 12", "-det A = 12", "not 12", "12?", "11 = 12"]),
        ("determinant", 1, ["12 or 13", "±12", "2 det A = 12", "det(2A) = 12", "twice 12", "1 2"]),
        ("inverse", 1, ["A^T = -3 -2 0; -2 0 1; -4 -1 1", "singular: -3 -2 0; -2 0 1; -4 -1 1"]),
        ("parity", 1, ["no: solvable 6 7", "yes, no: 6, 7", "maybe no: 6, 7", "no: -6, 7"]),
        (
            "parity",
            1,
            ["no: 6, 7, both even", "no: 0.6, 7", "no: 6, 7, 8", "hardly impossible: 6, 7"],
        ),
        ("counting", 1, ["-8: 010000", "<8: 010000", "8 or 4: 010000", "0.8: 010000"]),
        ("counting", 1, ["0, 1, 0, 0, 0, 0", "8 solutions, none: 010000", "8: 010000 or 110000"]),
        ("span", 1, ["v3 = v5", "v3 + v5 = 0", "v3 + v5 ≠ b", "v3 or v5", "v3 + v5 + v5", "3 - 5"]),
        ("independence", 1, ["no, independent: 2 3 4", "no: v2 + v3 + v4 = 1", "no: v2 = v3 = v4"]),
        ("equation", 1, ["A1 + B1 + A2 = 0, 1", "A1 + B1 + A2 = 0 = 1", "A1 + B1 + A2 ≠ 0"]),
        ("three_colours", 1, ["12, 1", "1, 2, 1 (mod 2)", "x1 = 1, x2 = 2, x2 = 1"]),
        ("distance", 11, ["v1 + v3 = 00001001", "00001001, 00001001"]),
        ("find_presses", 1, ["A2 or B3", "not A2 B3", "A2 = B3", "A2 - B3"]),
        ("witness", 1, ["no: B2 + B3 + B5", "no: columns 2, 3, 5"]),
        ("gcd", 1, ["1001", "y^3 + 1", "x^3 + 1 or x + 1", "f = x^3 + 1 = x + 1"]),
    ],
)
def test_a_right_answer_inside_a_hedge_or_a_contradiction_is_no_answer(skill, seed, answers):
    for answer in answers:
        assert deal(skill, seed=seed).check(answer).status == "wrong form", answer


def test_a_huge_count_is_only_wrong():
    assert deal("parity", seed=1).check("no: 6, 10^40").status == "wrong"


@pytest.mark.parametrize("skill", ["independence", "parity", "witness", "counting"])
def test_a_verdict_needs_its_evidence(skill):
    for question in deals(skill)[:8]:
        verdict = question.solution.partition(":")[0]
        assert question.check(verdict).status == "wrong form"


PIECES = [*"0123456789 ,;:/()+-=^.\n", "yes", "no", "x", "v", "t", "A1", "b", "²", "٣", "<b>", "\0"]


@pytest.mark.parametrize("skill", SKILLS)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), st.integers(0, 30))
def test_any_text_gets_a_verdict_and_being_readable_tells_nothing(skill, noise, place):
    question = deals(skill)[0]
    for answer in [noise, question.solution[:place] + noise + question.solution[place + 1 :]]:
        feedback = question.check(answer)
        assert "<b><" not in feedback.html and not (feedback and question.unreadable(answer))
        alike = [each for each in deals(skill)[:6] if each.form == question.form]
        assert len({bool(each.unreadable(answer)) for each in alike}) == 1


def test_an_unknown_skill_is_refused_with_the_choices():
    with pytest.raises(
        ValueError, match=f"no skill 'spam': choose from {', '.join(lo.exercises.SKILLS)}"
    ):
        deal("spam")
    assert len({deal("inverse").prompt for _ in range(5)}) > 1
