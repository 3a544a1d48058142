"""Oracles for the skills of right angles. Each yields answers, with whether they are right."""

import re

import sympy

DIGESTS = {
    "orthogonal_complement": "3ae9ba",
    "projection": "ffd285",
    "gram_schmidt": "5e6634",
    "least_squares": "7b52de",
    "orthogonal_diagonalising": "0b81aa",
}
GUESSES = {
    "orthogonal_complement": ["none", "(1, -1, 1)", "(1, 0, 0), (0, 1, 0)"],
    "projection": ["0", "(0, 0)", "(0, 0, 0)", "(0, 0, 0, 0)"],
    "gram_schmidt": ["none", "(1, 0, 0), (0, 1, 0)", "(1, 0, 0), (0, 1, 0), (0, 0, 1)"],
    "least_squares": ["0, 0", "1, 1", "1, 0", "0, 1"],
    "orthogonal_diagonalising": ["Q = 1 0; 0 1", "(1, 1)/√2, (1, -1)/√2", "(2, 1)/√5, (1, -2)/√5"],
}


def columns(lines):
    vectors = re.findall(r"\(.*?\)", " ".join(lines).replace("−", "-"))
    return sympy.Matrix([sympy.sympify(each) for each in vectors]).T


def listed(M):
    return ", ".join(str(tuple(column)) for column in M.T.tolist())


def changed(M, rng):
    M = M.as_mutable()
    M[rng.randrange(len(M))] += rng.choice([1, -1, sympy.Rational(1, 10**9)])
    return M


def is_zero(M):
    return M.expand().is_zero_matrix


def is_orthonormal(Q):
    return is_zero(Q.T * Q - sympy.eye(Q.cols))


def orthonormal(vectors):
    return sympy.Matrix.hstack(*sympy.GramSchmidt(vectors, orthonormal=True))


def turned(Q):
    """Its first two columns, turned by an eighth of a circle in their plane."""
    turn = sympy.Matrix([[1, -1], [1, 1]]) / sympy.sqrt(2)
    return (Q * sympy.diag(turn, sympy.eye(Q.cols - 2))).expand()


def orthogonal_complement(question, rng):
    A = columns(question.lines)
    N = sympy.Matrix.hstack(*A.T.nullspace())
    mixed = N * sympy.Matrix(N.cols, N.cols, lambda i, j: rng.randint(-2, 2))
    for M in [N, -3 * N, mixed, changed(N, rng), N[:, :1], N.row_join(N), A]:
        yield listed(M), is_zero(A.T * M) and M.cols == M.rank() == N.cols


def projection(question, rng):
    A, b = columns(question.lines[:-1]), columns(question.lines[-1:])
    p = A * A.pinv() * b
    if "distance" in question.task:
        distance = (b - p).norm()
        for each in [distance, distance**2, p.norm(), b.norm(), distance + 1]:
            yield str(each), each == distance
        return
    added = sum((b.project(A[:, j]) for j in range(A.cols)), 0 * b)
    for each in [p, b, b - p, added, 0 * b, p + A[:, 0], changed(p, rng)]:
        yield listed(each), each == p


def gram_schmidt(question, rng):
    A = columns(question.lines)
    basis = A.columnspace()
    Q, P = orthonormal(basis), A * A.pinv()
    scaled = sympy.Matrix.hstack(*(v.normalized() for v in basis))
    others = [orthonormal(basis[::-1]), -Q, turned(Q), 2 * Q, Q[:, 1:], scaled, changed(Q, rng)]
    for M in [Q, *others, sympy.eye(A.rows)[:, : Q.cols]]:
        yield listed(M), is_orthonormal(M) and is_zero(M * M.T - P)


def least_squares(question, rng):
    if question.lines:
        points = columns(question.lines).T
        system = sympy.ones(points.rows, 1).row_join(points)
    else:
        system = sympy.Matrix(question.given[0].cells.tolist())
    A, b = system[:, :2], system[:, 2]
    best = A.pinv() * b
    for x in [best, best[::-1, :], changed(best, rng), *(best + v for v in A.nullspace())]:
        is_best = (A * x - b).norm() == (A * best - b).norm()
        yield listed(x), is_best
        if question.lines:
            yield f"y = {x[1]}*x + ({x[0]})", is_best


def orthogonal_diagonalising(question, rng):
    A = sympy.Matrix(question.given[0].cells.tolist())
    spaces = A.eigenvects()
    told = re.findall(r"-?\d+", question.task.replace("−", "-"))
    assert A.is_symmetric() and sorted(map(int, told)) in ([], sorted(A.eigenvals()))
    Q = sympy.Matrix.hstack(*(orthonormal(vectors) for _, _, vectors in spaces))
    scaled = sympy.Matrix.hstack(*(v.normalized() for _, _, vectors in spaces for v in vectors))
    for M in [Q, -Q[:, ::-1], Q.T, 2 * Q, turned(Q), scaled, changed(Q, rng), sympy.eye(A.rows)]:
        is_right = is_orthonormal(M) and (M.T * A * M).expand().is_diagonal()
        yield listed(M), is_right
        yield f"Q = {M.tolist()}", is_right
