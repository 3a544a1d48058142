"""Oracles for powers, limits, steady states and complex eigenvalues, in SymPy."""

import re

import sympy
from sympy import Matrix, Rational

DIGESTS = {
    "matrix_power": "4d6693",
    "steady_state": "2164cd",
    "long_run": "2e6bb1",
    "complex_eigenvalues": "ab080c",
}
GUESSES = {
    "matrix_power": ["0, 0", "1 0; 0 1"],
    "steady_state": ["1/2, 1/2", "1/3, 2/3", "2/3, 1/3", "1/3, 1/3, 1/3", "1, 0, 0", "0, 0, 1"],
    "long_run": ["0", "no limit: -1", "no limit: 2", "no limit: -2", "no limit: 3/2"],
    "complex_eigenvalues": ["±i; (1, i)", "1 ± i; (1, -i)"],
}
K = sympy.Symbol("k", integer=True, positive=True)


def numbers(line):
    return [Rational(each) for each in re.findall(r"-?\d+(?:/\d+)?", line.replace("−", "-"))]


def typed(M):
    return "; ".join(", ".join(map(str, row)) for row in M.tolist())


def matrix_and_vector(question):
    pairs = Matrix([numbers(line) for line in question.lines if "eigenvector" in line])
    v = next((Matrix(numbers(line)) for line in question.lines if line.startswith("v =")), None)
    if question.given:
        return Matrix(question.given[0].cells.tolist()), v
    P = pairs[:, :-1].T
    return P * sympy.diag(*pairs[:, -1]) * P.inv(), v


def matrix_power(question, rng):
    A, v = matrix_and_vector(question)
    right = sympy.eye(2) if v is None else v
    nudge = sympy.ones(*right.shape)
    if found := re.search("A([⁴⁵⁶⁷])", question.task):
        k = 4 + "⁴⁵⁶⁷".index(found[1])
        true = A**k * right
        others = [A ** (k + 1) * right, A.applyfunc(lambda x: x**k) * right, true + nudge, -true]
        yield from ((typed(M), true == M) for M in [true, *others])
        return
    P, D = A.diagonalize()
    true = P * sympy.diag(*(value**K for value in D.diagonal())) * P.inv() * right
    for M in [true, true.subs(K, K + 1), true + nudge, true + (K - 1) * (K - 2) * nudge, A * right]:
        yield typed(M), all(M.subs(K, k) == A**k * right for k in (1, 2, 3, 20))


def stochastic_matrix(question):
    if question.given:
        return Matrix(question.given[0].cells.tolist())
    M = sympy.zeros(len(question.lines))
    for col, line in enumerate(question.lines):
        for percent, state in re.findall(r"(\d+)% move to (\w)", line):
            M["ABC".index(state), col] = Rational(percent) / 100
        M[col, col] = 1 - sum(M[:, col])
    return M


def steady_state(question, rng):
    M = stochastic_matrix(question)
    size = M.rows
    assert min(M) >= 0 and sympy.ones(1, size) * M == sympy.ones(1, size)
    [q] = (M - sympy.eye(size)).nullspace()
    q /= sum(q)
    assert max(abs(M.evalf() ** 500 - q * sympy.ones(1, size))) < 1e-6  # every start tends to it
    for each in [q, 2 * q, -q, 0 * q, q[::-1, :], sympy.ones(size, 1) / size, M[:, 0]]:
        yield str(tuple(each)), each == q


def long_run(question, rng):
    A, v = matrix_and_vector(question)
    P, D = A.diagonalize()
    coordinates = dict(zip(D.diagonal(), P.solve(v), strict=True))
    far, further = A**200 * v, A**201 * v
    settles = max(abs(far - further)) < 1e-9
    near = far.applyfunc(lambda x: x.limit_denominator(100)) if settles else v
    for each in [near, 2 * near, 0 * v, v, P[:, 0]]:
        yield str(tuple(each)), settles and each == near
    for value in [*coordinates, 7]:
        part = coordinates.get(value, 0)
        yield f"no limit: λ = {value}", abs(part * (value**201 - value**200)) > 1


def complex_eigenvalues(question, rng):
    A = Matrix(question.given[0].cells.tolist())
    low, high = sorted(A.eigenvals(), key=sympy.im)
    assert sympy.im(high) > 0
    v = Matrix([high - A[1, 1], A[1, 0]])
    for values in [(low, high), (high, low), (high, -low), (high + 1, low + 1)]:
        for w in [v, (v * (2 - sympy.I)).expand(), v.conjugate(), 0 * v, v + Matrix([1, 0])]:
            is_vector = any(w) and not any((A * w - high * w).expand())
            answer = "λ = {}, {}; v = {}".format(*values, tuple(w))
            yield answer, set(values) == {low, high} and is_vector
