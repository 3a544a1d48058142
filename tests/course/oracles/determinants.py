"""Oracles for determinants, in SymPy. Rules are tried on real matrices, and areas by geometry."""

import re
from itertools import product

import sympy
from sympy import Matrix, Polygon

DIGESTS = {
    "cofactors": "2cef46",
    "determinant_rules": "49a124",
    "area_or_volume": "6d2c60",
    "eigenvalues_3x3": "e68248",
}
GUESSES = {
    "cofactors": ["0", "1", "-1"],
    "determinant_rules": ["0", "1", "-1"],
    "area_or_volume": ["0", "1", "6", "12"],
    "eigenvalues_3x3": ["1, 2, 3", "0, 1", "1, -1", "0, 1, -1", "1, 2"],
}
PLAIN = str.maketrans("−₁₂₃₄", "-1234")


def around(value):
    for each in [value, -value, 0, value + 1, 2 * value, value / 2, value / 7]:
        yield str(each), each == value


def given(question):
    return Matrix(question.given[0].cells.tolist())


def cofactors(question, rng):
    yield from around(given(question).det())


def with_determinant(value, size, rng):
    entries = sympy.randMatrix(size, min=-3, max=3, prng=rng)
    lower, upper = (sympy.eye(size) + each for each in map(strictly_lower, [entries, entries.T]))
    return lower * sympy.diag(value, *[1] * (size - 1)) * upper.T


def strictly_lower(M):
    return M.lower_triangular(-1)


def operated(A, line):
    rows = [int(digit) - 1 for digit in re.findall(r"R(\d)", line)]
    if line.startswith("swap"):
        return A.elementary_row_op("n<->m", row1=rows[0], row2=rows[1])
    formula = sympy.sympify(re.sub(r"(\d)R", r"\1*R", line.partition("=")[2]))
    B = A.copy()
    B[rows[0], :] = Matrix([[formula.coeff(f"R{i + 1}") for i in range(A.rows)]]) * A
    return B


def determinant_rules(question, rng):
    task = question.task.translate(PLAIN)
    size, known = int(re.search(r"(\d)×", task)[1]), dict(re.findall(r"det (\w) = (-?\d+)", task))
    matrices = {name: with_determinant(int(value), size, rng) for name, value in known.items()}
    result = sympy.eye(size)
    if question.lines:
        for line in question.lines:
            result = operated(result, line.translate(PLAIN))
        result = result * matrices["A"] if "A" in known else result.inv() * matrices["B"]
    else:
        scalar, factors = re.search(r"Find det\((-?\d?)(.*)\)", task).groups()
        result *= int({"": 1, "-": -1}.get(scalar, scalar))
        for letter, mark in re.findall(r"([AB])([^AB]*)", factors):
            M = matrices[letter]
            result *= {"": M, "ᵀ": M.T, "²": M**2, "³": M**3, "⁻¹": M.inv()}[mark]
    yield from around(result.det())


def area_or_volume(question, rng):
    task = question.task.translate(PLAIN)
    points = [Matrix(sympy.sympify(each)) for each in re.findall(r"\([-\d, ]+\)", task)]
    if "parallelepiped" in task:
        u, v, w = points
        yield from around(abs(u.cross(v).dot(w)))
        return
    if "image" in task:
        width = int(re.search(r"area (\d+)", task)[1])
        rectangle = [(0, 0), (width, 0), (width, 1), (0, 1)]
        points = [given(question) * Matrix(corner) for corner in rectangle]
    elif "vectors" in task:
        u, v = points
        points = [0 * u, u, u + v, v]
    if len(points) == 4:
        assert points[0] + points[2] == points[1] + points[3]
    yield from around(abs(Polygon(*map(tuple, points)).area))


def eigenvalues_3x3(question, rng):
    values = sorted(given(question).eigenvals(multiple=True))
    assert all(value.is_integer for value in values)
    for some in [*product({*values, values[-1] + 1}, repeat=3), *product(set(values), repeat=2)]:
        yield ", ".join(map(str, some)), sorted(some) in (values, sorted(set(values)))
