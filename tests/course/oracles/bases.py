"""Changes of basis and diagonalising, worked out by SymPy from the wording of each question."""

import re

import sympy
from sympy.parsing.sympy_parser import parse_expr


def typed(M):
    return "; ".join(" ".join(map(str, row)) for row in M.tolist())


def formula(text):
    return parse_expr(text.translate(str.maketrans("−₁₂λ", "-12t")), transformations="all")


def vectors(text):
    found = re.findall(r"\(([−\d, ]+)\)", text)
    return sympy.Matrix([formula(each) for each in found]).T


def given(question):
    return sympy.Matrix(question.given[0].cells.tolist())


def near(right, rng, *mistakes):
    """It, these mistakes, and some that differ from it in one place."""
    changed = [right.as_mutable() for _ in range(2)]
    for each in changed:
        each[rng.randrange(len(each))] += rng.choice([1, -2, sympy.Rational(1, 2)])
    for each in [right, -right, *changed, *mistakes]:
        yield str(tuple(each)) if each.cols == 1 else typed(each), each == right


def coordinates(question, rng):
    P, *others = map(vectors, question.lines)
    if "change-of-basis" in question.task:
        right = others[0].inv() * P
        yield from near(right, rng, right.T, right.inv(), P * others[0].inv())
        return
    told = vectors(question.task)
    if others:
        yield from near(others[0].solve(P * told), rng, P * told, P.solve(others[0] * told))
    elif question.task.endswith("Find v."):
        yield from near(P * told, rng, P.solve(told), P.T * told)
    elif P.is_square:
        yield from near(P.solve(told), rng, P * told, P.T.solve(told))
    else:
        nearest = (P.T * P).solve(P.T * told)
        is_inside = P * nearest == told
        yield "not in the span", not is_inside
        yield from ((text, is_inside and same) for text, same in near(nearest, rng))


def matrix_in_a_basis(question, rng):
    P = vectors(question.lines[0])
    if question.given:
        M = given(question)
    elif found := re.search(r"T\(x, y\) = (\(.*?\))", question.task):
        M = sympy.Matrix(formula(found[1])).jacobian(sympy.symbols("x y"))
    else:
        images = re.findall(r"T\(b.\) = (.*?)(?: and|\.)", question.task.replace("b₂", "bz"))
        plain = [formula(each.replace("b₁", "x").replace("bz", "y")) for each in images]
        M = sympy.Matrix(plain).jacobian(sympy.symbols("x y")).T
    there, back = P.inv() * M * P, P * M * P.inv()
    right = back if "standard matrix" in question.task else there
    yield from near(right, rng, there, back, right.T, M * P, P * M)


def diagonalisable(question, rng):
    A = given(question)
    if told := re.search(r"polynomial is (.*?)\. ", question.task):
        polynomial = formula(told[1].replace("²", "^2").replace("³", "^3"))
        assert sympy.expand(polynomial - (A - sympy.Symbol("t") * sympy.eye(3)).det()) == 0
    spaces = [each for each in A.eigenvects() if each[0].is_real]
    yield "no: no real eigenvalues", not spaces
    for value, times, basis in spaces:
        scaled = [v * rng.choice([2, -1, sympy.Rational(1, 3)]) for v in basis]
        yield (
            f"no: λ = {value}, basis {', '.join(str(tuple(v)) for v in scaled)}",
            len(basis) < times,
        )
        if len(basis) > 1:
            yield f"no: λ = {value}, basis {tuple(basis[0])}", False
        yield f"no: λ = {value + 20}, basis {tuple(basis[0])}", False
    # Too few eigenvectors are made up by repeating one.
    pairs = [(value, basis[k % len(basis)]) for value, times, basis in spaces for k in range(times)]
    pairs = rng.sample(pairs, len(pairs)) or [(1, v) for v in sympy.eye(2).columnspace()]
    P = sympy.Matrix.hstack(*(v * rng.choice([1, -3]) for _, v in pairs))
    D = sympy.diag(*(value for value, _ in pairs))
    for p, d in [(P, D), (P.T, D), (P[:, ::-1], D), (P, -D), (0 * P, D), (P, D + P)]:
        is_right = p.det() != 0 and d.is_diagonal() and A * p == p * d
        yield f"yes: P = {typed(p)}, D = {typed(d)}", is_right


DIGESTS = {
    "coordinates": "841c0f",
    "matrix_in_a_basis": "750210",
    "diagonalisable": "f4e10d",
    "true_or_false_eigenvalues": "bdb8a9",
}
GUESSES = {
    "coordinates": ["not in the span", "(1, 1)", "(1, 1, 1)", "1 0; 0 1"],
    "matrix_in_a_basis": ["1 0; 0 1"],
    "diagonalisable": [
        "no: no real eigenvalues",
        *(f"no: λ = {value}, basis {v}" for value in (1, 2) for v in ["(1, 1)", "(1, -1)"]),
    ],
}
