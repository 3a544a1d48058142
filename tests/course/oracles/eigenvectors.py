"""Oracles for the skills with eigenvectors."""

import re
from itertools import product

import sympy

from .pivots import eliminations, every_column_has_a_pivot, real, tries
from .reasoning import formula, h

DIGESTS = {"eigenspace": "b09ac0", "eigenvalue_rules": "566803"}
GUESSES = {
    "eigenspace": [
        *["no: unchanged", "no: R2 = R2 - R1, R3 = R3 - R1", "no: R2 + R1, R3 + R1, R3 + R2"],
        *[f"(1, {a}, {b})" for a, b in product((-1, 0, 1), repeat=2)],
        *[f"(1, {a}, 0), (1, 0, {b})" for a, b in product((-1, 1), repeat=2)],
        *["(0, 1, 1)", "(0, 1, -1)"],
    ],
    "eigenvalue_rules": ["0", "1", "2", "-1", "1, 4", "4, 9", "1, 4, 9", "(0, 0)", "1, 1", "1, 2"],
}


def eigenspace(question, rng):
    A, value = real(question), formula(re.search(r"Is (\S+) an", question.task)[1])
    shifted = A - value * sympy.eye(3)
    basis = shifted.nullspace()
    for operations, end in eliminations(shifted, rng):
        yield f"no: {operations}", every_column_has_a_pivot(end)
    mixed = [rng.choice([-2, 3]) * v + basis[0] / 2 for v in basis]
    singles = [[v] for v in tries(sum(basis, sympy.zeros(3, 1)))]
    for vectors in filter(None, [mixed, basis[1:], [*basis, *mixed], *singles]):
        V = sympy.Matrix.hstack(*vectors)
        is_basis = not any(shifted * V) and V.rank() == V.cols == len(basis)
        yield f"yes: {', '.join(str(tuple(v)) for v in vectors)}", is_basis


def vectors_in(text):
    return [sympy.Matrix(formula(each)) for each in re.findall(r"\([^()]*,[^()]*\)", text)]


def expression(text, **names):
    for power, plain in {"⁻¹": "**-1 ", "³": "**3 ", "²": "**2 "}.items():
        text = text.replace(power, plain)
    text = re.sub(r"(?<=\d)(?=[AIuv])|(?<=[A ])(?=\()", "*", text.replace("−", "-"))
    return eval(text, names)


def right_numbers(question):
    """The answer, and whether its order counts."""
    task = question.task
    if found := re.search(r"eigenvalues (.*)\. Find the eigenvalues of (.*)\.", task):
        values = formula(found[1].replace(" and", ","))
        A = sympy.diag(*values) + sympy.ones(len(values)).upper_triangular(1)
        return expression(found[2], A=A, I=sympy.eye(A.rows)).eigenvals(multiple=True), False
    if found := re.search(r"Find (A.*)\.", task):
        P = sympy.Matrix.hstack(*vectors_in(task))
        A = P * sympy.diag(*map(formula, re.findall(r"eigenvalue (−?\d)", task))) * P.inv()
        return list(expression(found[1], A=A, u=P[:, 0], v=P[:, 1])), True
    value = sympy.Symbol("value")
    if question.lines:
        vectors = vectors_in(" ".join(question.lines))
        [found] = filter(None, (sympy.solve(real(question) * v - value * v) for v in vectors))
        return [found[value]], True
    top, bottom, *eigenvector = vectors_in(task)
    A = sympy.Matrix.hstack(top, bottom).T
    for v in eigenvector:
        found = sympy.solve(A * v - value * v)
        return [found[h], found[value]], True
    known = formula(re.search(r"so that (\S+) is", task)[1])
    [entry] = sympy.solve((A - known * sympy.eye(2)).det())
    [other] = set(A.subs(h, entry).eigenvals()) - {known}
    return [entry, other], True


def eigenvalue_rules(question, rng):
    right, is_ordered = right_numbers(question)
    nudged = [[x + int(i == place) for i, x in enumerate(right)] for place in range(len(right))]
    for answer in [right, right[::-1], [-x for x in right], right[:1] * len(right), *nudged]:
        is_right = answer == right if is_ordered else sorted(answer) == sorted(right)
        yield ", ".join(map(str, answer)), is_right
