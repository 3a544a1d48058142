"""The forms of answer for powers, limits, steady states and complex eigenvalues."""

from fractions import Fraction

import pytest

from lightsout.exercises import deal
from lightsout.judging.kinds import powers
from lightsout.judging.kinds.complex_eigenvalues import complex_eigenvalues
from lightsout.judging.kinds.markov_chains import moves_in_words, steady_state
from lightsout.notation.answers.numbers import read_matrix, read_vector

P, V = read_matrix("2 1; 1 1"), read_vector("3 1")  # v = 2(2, 1) − (1, 1)
BICYCLES = read_matrix("1/2 1/4; 1/2 3/4")


def basis(*values):
    return powers.Eigenbasis([Fraction(value) for value in values], P)


QUESTIONS = {
    "vector": powers.power_times(basis(3, 2), V, 2),
    "vector formula": powers.power_times(basis(3, -2), V, None),
    "matrix": powers.power(basis(3, 2), 2),
    "matrix formula": powers.power(basis(3, 2), None),
    "settles": powers.limit(basis(1, "1/2"), V),
    "dies": powers.limit(basis("-1/2", "1/2"), V),
    "flips": powers.limit(basis(1, -1), V),
    "steady": steady_state(BICYCLES, "Find it.", moves_in_words(BICYCLES)),
    "shares": steady_state(read_matrix("0.4 0.2; 0.6 0.8")),
    "complex": complex_eigenvalues(read_matrix("1 -2; 1 3")),
}
RIGHT = {
    "vector": ["A^2 v = (32, 14)", "A²v = [32; 14]", "18(2, 1) - 4(1, 1)", [32, 14]],
    "vector formula": [
        "2*3^k (2, 1) - (-2)^k (1, 1)",
        "A^k v = 2(3^k)(2,1) - (-2)^k(1,1)",
        "Aⁿv = (4·3ⁿ − (−2)ⁿ, 2·3ⁿ − (−2)ⁿ)",
        "x1 = 4*3**k - (-2)**k, x2 = 2*3**k - (-2)**k",
        "x_k = 3^k [4; 2] + (-1)^(k+1)*2^k [1; 1]",
        "3^k [4; 2] + (-1)^(k+1) 2^k [1; 1]",
        "(4 3^k - (-1)^k 2^k, 3^k 2 - (-1)^k 2^k)",
    ],
    "matrix": ["A^2 = 14 -10; 5 -1", [[14, -10], [5, -1]]],
    "matrix formula": [
        "A^k = 3^k [2 -2; 1 -1] + 2^k [-1 2; -1 2]",
        "[[2*3^n - 2^n, 2^(n+1) - 2*3^n], [3^n - 2^n, 2^{n+1} - 3^n]]",
    ],
    "settles": ["(4, 2)", "limit = 2(2, 1)", "The limit is [4; 2]", "lim A^k v = (4, 2)", (4, 2)],
    "dies": ["0", "(0, 0)"],
    "flips": [
        "no limit: -1",
        "No limit, because λ = −1.",
        "lambda = -1, so it diverges",
        "The limit does not exist: eigenvalue -1",
        "none (λ = -1)",
        "It doesn’t converge - λ = -1",
    ],
    "steady": ["q = (1/3, 2/3)", "B = 2/3, A = 1/3", "steady state: 1/3 (1, 2)", "π = [1/3; 2/3]"],
    "shares": ["25%, 75%", "A: 25 %, B: 75 %", "(25, 75)%", "100/4%, 75 per cent", "0.25, 75%"],
    "complex": [
        "λ = 2 ± i, (2, -1 - i)",
        "λ = 2 ± i, v = (2, -1 - i)",
        "2+i, 2-i, (2, -1-i)",
        "2 ± i; [2; -1 - i]",
        "v = (-1 + i, 1), lambda1 = 2 + i, lambda2 = 2 - i",
        "eigenvalues: 2 + i and 2 - i; eigenvector: (2, -1) + i(0, -1)",
        "{2 + i, 2 - i}, (2i, 1 - i)",
        "λ = 2+1j or λ = 2-1j, x = 2, -1-1j",
    ],
}


@pytest.mark.parametrize(("name", "answer"), [(n, a) for n in RIGHT for a in RIGHT[n]])
def test_an_answer_can_be_written_as_people_write_it(name, answer):
    assert (feedback := QUESTIONS[name].check(answer)), feedback


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("vector", "18, -4", "coordinates of the result"),
        ("vector", "(40, 22)", "whose eigenvalue is 2"),
        ("vector formula", "2*3^k (2, 1) + 2^k (1, 1)", "in brackets"),
        ("matrix", "16 4; 1 1", "power of each entry"),
        ("matrix", "4 0; 0 9", "power of D"),
        ("matrix", "14 5; -10 -1", "multiplies the eigenvector (2, 1) by 3²"),
        ("settles", "(2, 1)", "does not tend to it"),
        ("settles", "(3, 1)", "sends yours to"),
        ("settles", "no limit: .5", "λ = 1/2 dies away"),
        ("flips", "(4, 2)", "flips for ever"),
        ("flips", "no limit: 1", "stays as it is"),
        ("flips", "no limit: 2", "not an eigenvalue"),
        ("steady", "0.33, 0.67", "If you have rounded"),
        ("steady", "33%, 67%", "If you have rounded"),
        ("shares", "25, 75", "adds up to 100"),
        ("steady", "0, 0", "adds up to 1"),
        ("complex", "2 ± i; (0, 0)", "never an eigenvector"),
        ("complex", "-2 ± i; (2, -1 - i)", "not 0"),
    ],
)
def test_a_wrong_answer_is_told_why(name, answer, words):
    feedback = QUESTIONS[name].check(answer)
    assert feedback.status in ("wrong", "known slip")
    assert words in feedback._repr_mimebundle_()["text/plain"]


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("vector formula", "3^j (2, 1)"),
        ("vector formula", "3^k"),
        ("matrix formula", "2 3^k 0; 0 2^k"),
        ("vector", "32%, 14%"),
        ("matrix formula", "[2 1; 1 1][3^k, 0; 0, 2^k][1 -1; -1 2]"),
        ("flips", "no limit"),
        ("flips", "no limit: 1, -1"),
        ("flips", "maybe no limit: -1"),
        ("flips", "(4, 2), no limit: -1"),
        ("complex", "2 ± i"),
        ("complex", "2 ± i; v = (2, -1 ± i)"),
        ("complex", "2 ± i; (2, -1 - i), (2, -1 + i)"),
        ("complex", "no solution"),
    ],
)
def test_an_incomplete_or_open_answer_is_not_judged(name, answer):
    assert QUESTIONS[name].check(answer).status == "wrong form"


@pytest.mark.parametrize(
    ("skill", "cases"),
    [
        ("matrix_power", ["formula for Aᵏ,", "formula for Aᵏv", "Diagonalise", "λ = 0", "λ = −"]),
        ("steady_state", ["none move", "stochastic matrix", "A and B", "A, B and C"]),
        ("long_run", ["flips", "grows", "stays", "is 0 from the start", "“(0, 0)”"]),
    ],
)
def test_the_awkward_cases_are_dealt(skill, cases):
    questions = [deal(skill, seed=seed) for seed in range(100)]
    text = " ".join(f"{each.prompt} {each.worked()}" for each in questions)
    assert [case for case in cases if case not in text] == []
