from dataclasses import replace
from functools import partial

from ...judging.dragging import dragged
from ...judging.feedback import Feedback, slip, wrong
from ...judging.kinds import markov_chains, powers
from ...judging.kinds.common import exactly
from ...judging.kinds.complex_eigenvalues import complex_eigenvalues
from ...judging.questions import Question
from ...notation import Array
from ...notation.answers.numbers import read_matrix, read_vector
from ...notation.answers.sequences import read_terms
from ...notation.exact import written

_U, _V = read_vector("1 1"), read_vector("1 -2")
_FIFTH = 3 * 2**5 * _U + (-1) ** 5 * _V


def _judge_power(vector: Array) -> Feedback | None:
    advice = "Write (4, 1) as a combination of the two. What does each step do to each part?"
    return None if (vector == _FIFTH).all() else wrong(advice)


fifth_power = Question(
    _FIFTH,
    read=partial(read_vector, length=2, called=r"a\^5(v|4,1)"),
    judge=exactly(_judge_power),
    slips={
        "Those are the coordinates of v. Now apply A five times to each part, and add.": "3 1",
        "Those are the coordinates of the result. Turn them back into a vector.": "96 -1",
        "What is the fifth power of −1?": 3 * 2**5 * _U + _V,
        "Doubling five times is multiplying by 2⁵, not by 10.": 3 * 10 * _U - 5 * _V,
        "The eigenvalues act on the parts along the eigenvectors, not on the entries.": "128 -1",
    },
    praise="And you never needed to know A.",
)


def _term(k: int) -> int:
    now, following = 3, 4
    for _ in range(k):
        now, following = following, following + 6 * now
    return now


solve_a_recurrence = Question(
    "2 * 3^k + (-2)^k",
    read=partial(read_terms, shape=(), called="a[kn]"),
    judge=powers.formula_judge(_term, "the term"),
    praise="In the long run, each term is about three times the one before.",
)

_SADDLE_BASIS = powers.Eigenbasis(read_vector("2, 1/2").tolist(), read_matrix("1 2; 1 -1"))


def _judge_dying(x: Array) -> Feedback | None:
    if not any(x):
        return slip("That is 0 already. Find another start.")
    [(coordinate, value, p), _] = _SADDLE_BASIS.parts(x)
    if coordinate:
        part = written(coordinate * p)
        return wrong(f"{written(x)} has the part {part}, which each step multiplies by {value}.")
    return None


orbit_to_zero = Question(
    read_vector("2 -1"),
    read=dragged("x"),
    judge=_judge_dying,
    praise="That is an eigenvector, and each step halves it. Every start off its line escapes.",
)

formula_for_a_power = replace(
    powers.power(powers.Eigenbasis([4, 1], read_matrix("1 1; 2 1")), None),
    praise="With k = 0 it even gives I.",
)

settle_the_bicycles = replace(
    markov_chains.steady_state(read_matrix("1/2 1/4 1/2; 1/2 1/2 0; 0 1/4 1/2")),
    praise="The chain is regular, so every start tends to that.",
)

complex_pair = replace(
    complex_eigenvalues(read_matrix("3 -4; 2 -1")),
    praise="Their modulus is √5, so the orbits spiral out.",
)
