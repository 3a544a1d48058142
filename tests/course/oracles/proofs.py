"""Oracles for elementary matrices, and for building a proof.

No oracle can judge prose. So that of a proof looks up each line that is shown, to learn what it
needs, and then finds every sound order by itself.
"""

import re
from itertools import permutations

import sympy

from lightsout.course.skills.proofs import on_eigenvalues, on_maps

from .maps import nearby, parsed

DIGESTS = {
    "elementary_matrices": "a7eb9c",
    "build_a_proof": "b86b4f",
    "build_a_proof_eigenvalues": "0dc2fb",
}
IN_ORDER = ["A, B, C, D", "A, B, C, D, E", "C, A, F, B", "A, B, C, D, E, F, G"]
GUESSES = {
    "elementary_matrices": [str(sympy.eye(3)[list(p), :].tolist()) for p in permutations(range(3))],
    "build_a_proof": IN_ORDER,
    "build_a_proof_eigenvalues": IN_ORDER,
}
THEOREMS = [*on_maps.THEOREMS, *on_eigenvalues.THEOREMS]


def elementary_matrices(question, rng):
    if question.given:
        A, B = (sympy.Matrix(each.cells.tolist()) for each in question.given)
        E = B * A.inv()
        assert (E - sympy.eye(3)).rank() == 1
    else:
        E = matrix_from(question.lines, int(re.search("(.)×", question.task)[1]))
        E = E.inv() if "E⁻¹" in question.task else E
    yield from ((str(each.tolist()), each == E) for each in [*nearby(E, rng), E.inv()])


def matrix_from(lines, size):
    """Do the operations to a column of letters, and read off their scalars."""
    start = sympy.symbols("p q r s")[:size]
    rows = list(start)
    for line in lines:
        if swap := re.search(r"swap R(\d) R(\d)", line):
            i, j = (int(number) - 1 for number in swap.groups())
            rows[i], rows[j] = rows[j], rows[i]
        else:
            number, formula = re.search(r"R(\d) = (.*)", line).groups()
            names = {f"R{place}": row for place, row in enumerate(rows, 1)}
            rows[int(number) - 1] = parsed(formula, **names)
    return sympy.Matrix(rows).jacobian(start)


def sound_orders(question):
    [theorem] = (each for each in THEOREMS if question.task.startswith(each.statement))
    letters = {line[4:]: line[1] for line in question.lines}
    proof = [letters[line.words] for line in theorem.proof]
    pairs = [
        (proof[need - 1], letters[line.words]) for line in theorem.proof for need in line.needs
    ]
    return [o for o in permutations(proof) if all(o.index(a) < o.index(b) for a, b in pairs)]


def build_a_proof(question, rng):
    sound, letters = sound_orders(question), [line[1] for line in question.lines]
    size = len(sound[0])
    others = [tuple(rng.sample(each, size)) for each in [sound[0], letters] * 5]
    for order in [*sound, *others, sound[0][1:], sound[0][:-1]]:
        yield ", ".join(order), order in sound


build_a_proof_eigenvalues = build_a_proof
