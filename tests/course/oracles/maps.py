"""Oracles for the matrix of a map, and for matrix equations."""

import re

import sympy
from sympy.parsing.sympy_parser import parse_expr

DIGESTS = {"matrix_of_a_map": "12c3fe", "matrix_equation": "91ff08"}
GUESSES = {
    "matrix_of_a_map": ["1 0; 0 1", "0 1; 1 0", "0 -1; 1 0", "0 1; 0 0", "0 0; 1 0", "1 0; 0 -1"],
    "matrix_equation": ["no solution", "1 0; 0 1", "0 0; 0 0"],
}
x, y = sympy.symbols("x y")
NORMALS = {"x-axis": (0, 1), "y-axis": (1, 0), "line y = x": (1, -1), "line y = −x": (1, 1)}


def parsed(text, **names):
    return parse_expr(text.replace("−", "-"), names, transformations="all")


def pairs(line):
    return [sympy.Matrix(parsed(each)) for each in re.findall(r"\(.*?\)", line)]


def moved(line, v):
    """Where a move that is described in words takes the point v."""
    if turn := re.search(r"Rotate (\d+)° (anti)?", line):
        angle = sympy.rad(int(turn[1])) * (1 if turn[2] else -1)
        return sympy.Matrix(sympy.Point(*v).rotate(angle))
    if flat := re.search(r"(Reflect in|Project onto) the (.*)\.", line):
        n = sympy.Matrix(NORMALS[flat[2]])
        return v - (2 if flat[1] == "Reflect in" else 1) * n * v.dot(n) / n.dot(n)
    if stretch := re.search(r"factor of (\d) in the (\w)", line):
        n = sympy.eye(2)[:, "xy".index(stretch[2])]
        return v + (int(stretch[1]) - 1) * n * v.dot(n)
    _, start, end = pairs(line)
    return v + (end - start) * v.dot(start)


def standard_matrix(question):
    v = sympy.Matrix([x, y])
    if "these values" in question.task:
        inputs, outputs = zip(*map(pairs, question.lines), strict=True)
        return sympy.Matrix.hstack(*outputs) * sympy.Matrix.hstack(*inputs).inv()
    if order := re.search("(.) ∘ (.)", question.task):
        formulas = {line[0]: pairs(line) for line in question.lines}
        for letters, formula in (formulas[order[2]], formulas[order[1]]):
            v = formula.subs(dict(zip(letters, v, strict=True)), simultaneous=True)
    else:
        for line in question.lines:
            v = moved(line, v)
    return v.jacobian([x, y])


def nearby(M, rng):
    changed = M.copy()
    changed[rng.randrange(len(M))] += rng.choice([1, -2, sympy.Rational(1, 2)])
    return [M, -M, M.T.reshape(*M.shape), M[:, ::-1], changed]


def matrix_of_a_map(question, rng):
    M = standard_matrix(question)
    yield from ((str(each.tolist()), each == M) for each in nearby(M, rng))


def matrix_equation(question, rng):
    given = {each.caption: sympy.Matrix(each.cells.tolist()) for each in question.given}
    X = sympy.Matrix(2, 2, unknowns := sympy.symbols("p q r s"))
    sides = re.search("with (.*) = (.),", question.task).groups()
    left, right = (parsed(" ".join(side), X=X, **given) for side in sides)
    found = sympy.linsolve(list(left - right), unknowns)
    yield "no solution", not found
    solution = sympy.Matrix(2, 2, next(iter(found), unknowns))
    for each in nearby(solution.subs({free: rng.randint(-3, 3) for free in unknowns}), rng):
        yield str(each.tolist()), left.subs(dict(zip(unknowns, each, strict=True))) == right
