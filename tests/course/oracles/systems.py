"""The oracle for a system of real equations, in SymPy."""

import re

import sympy

DIGESTS = {"solve_a_system": "709c0e"}
GUESSES = {"solve_a_system": ["no solution", "0, 0, 0", "1, 1, 1", "r, s, t", "(1, 0, 0, 0)"]}


def augmented(question):
    """The matrix [A | b] of the equations that are shown."""
    text = [line.translate(str.maketrans("₁₂₃₄−", "1234-")) for line in question.lines]
    sides = [re.sub(r"(\d)x", r"\1*x", line).split("=") for line in text]
    equations = [sympy.Eq(*map(sympy.sympify, pair)) for pair in sides]
    unknowns = sorted(set().union(*(each.free_symbols for each in equations)), key=str)
    return sympy.linear_eq_to_matrix(equations, unknowns)


def solve_a_system(question, rng):
    A, b = augmented(question)
    is_consistent = A.rank() == A.row_join(b).rank()
    yield "no solution", not is_consistent
    point, quiet = A.pinv() * b, A.nullspace()
    nudge = sympy.eye(A.cols)[:, rng.randrange(A.cols)]
    mixed = [-2 * v + (quiet[0] if place else 0 * v) for place, v in enumerate(quiet)]
    for p in [point, point + nudge, -point, sum(quiet, point)]:
        for directions in [quiet, mixed, quiet[1:], [*quiet[1:], nudge], quiet[:1] * 2]:
            terms = [f"{t}{tuple(v)}" for t, v in zip("st", directions, strict=False)]
            spans = sympy.Matrix.hstack(*directions).rank() == len(quiet)
            is_right = A * p == b and spans and not any(any(A * v) for v in directions)
            yield " + ".join([str(tuple(p)), *terms]), is_right
