"""Oracles for lengths, orthogonal and projection matrices, fitted models, and claims on them."""

import re
from itertools import permutations

import numpy as np
import sympy

from . import claims
from .claims import eq, rk
from .right_angles import changed, is_orthonormal, is_zero, listed

DIGESTS = {
    "lengths_and_angles": "c2daf4",
    "orthogonal_matrix": "d512fe",
    "projection_matrix": "cd1f11",
    "fit_a_model": "38c673",
    "true_or_false_orthogonal": "19efa4",
}
GUESSES = {
    "lengths_and_angles": ["0", "1", "-1", "3", "5", "1/2"],
    "orthogonal_matrix": ["yes: I", "no: I", "no: 9I", "(1, -1, 0)/√2", "(1, 1, 1)/√3"],
    "projection_matrix": ["1 0; 0 1", "1/2 [1 1; 1 1]", "1/3 [1 1 1; 1 1 1; 1 1 1]"],
    "fit_a_model": ["0, 0", "1, 1", "0, 0, 0", "1, 1, 1"],
    "true_or_false_orthogonal": [
        *claims.LAZY_VERDICTS,
        *(f"false: {each}" for each in ["2I", "1 0; 0 0", "1 1; 0 0", "1 1; 0 1"]),
    ],
}


def value(text):
    text = re.sub(r"√(\d+)", r"sqrt(\1)", text.replace("−", "-").replace("²", "**2"))
    return sympy.parse_expr(text, transformations="all")


def vectors(question):
    """Each line is like "q₁ = (1, 1)/√2"."""
    found = (re.fullmatch(r".* = (\(.*?\))(?:/(.*))?", line) for line in question.lines)
    return [sympy.Matrix(value(each[1])) / value(each[2] or "1") for each in found]


def given(question):
    return sympy.Matrix(question.given[0].cells.tolist())


def among(right, others):
    for M in [right, *others]:
        yield str(M.tolist()), is_zero(M - right)


def lengths_and_angles(question, rng):
    u, v = (vectors(question) * 2)[:2]
    if "unit" in question.task:
        yield from among(u.normalized(), [u, -u.normalized(), u / u.dot(u)])
    elif "p + r" in question.task:
        b, p = u, u.project(v)
        for one, two in [(p, b - p), (b - p, p), (p, b), (p + v, b - p - v), (changed(p, rng), b)]:
            for form in ["p = {}, r = {}", "{} + {}"]:
                yield form.format(listed(one), listed(two)), (one, two) == (p, b - p)
    else:
        if "of h" in question.task:
            [right] = sympy.solve(u.dot(v))
        elif "cosine" in question.task:
            right = u.normalized().dot(v.normalized())
        else:
            right = (u - v if "distance" in question.task else u).norm()
        for each in [right, -right, right**2, right + 1, (u + v).subs("h", 0).norm()]:
            yield str(each), sympy.expand(each - right) == 0


def orthogonal_matrix(question, rng):
    if question.task.startswith("Is"):
        Q = given(question)
        is_yes = Q.is_square and Q.det() != 0 and Q.inv() == Q.T
        for verdict in ["yes", "no"]:
            for text, is_right in among(Q.T * Q, [changed(Q.T * Q, rng), sympy.eye(Q.cols)]):
                yield f"{verdict}: {text}", is_right and is_yes == (verdict == "yes")
    elif "inverse" in question.task:
        Q = given(question)
        assert is_orthonormal(Q)
        yield from among(Q.inv(), [Q, -Q.T, changed(Q.T, rng)])
    elif "QR" in question.task:
        Q, R = given(question).QRdecomposition()
        assert is_zero(Q - sympy.Matrix.hstack(*vectors(question)))
        yield from among(R, [R.T, -R, changed(R, rng)])
    else:
        u, v = vectors(question)
        w = u.cross(v).expand()
        for each in [w, -w, 2 * w, 0 * w, u, changed(w, rng)]:
            yield listed(each), is_orthonormal(sympy.Matrix.hstack(u, v, each))


def projection_matrix(question, rng):
    if plane := re.search("plane (.*) = 0", question.task):
        spanning = sympy.Matrix([value(plane[1])]).jacobian(sympy.symbols("x y z")).nullspace()
    else:
        spanning = vectors(question)
    if "complement" in question.task:
        spanning = sympy.Matrix.hstack(*spanning).T.nullspace()
    A = sympy.Matrix.hstack(*spanning)
    P, identity = A * A.pinv(), sympy.eye(A.rows)
    yield from among(P, [identity - P, A * A.T, identity, 0 * P, 2 * P, changed(P, rng)])


def fit_a_model(question, rng):
    """By calculus: at the least sum of squares, each derivative is 0."""
    height, formula, letters = re.search(r"(\w) = (.*) for .*\((.*)\)", question.task).groups()
    model = value(formula)
    unknowns = [each for each in sympy.symbols("a b c") if model.has(each)]
    points = (zip(sympy.symbols(letters), each, strict=True) for each in value(question.lines[0]))
    total = sum(((model - value(height)) ** 2).subs(point) for point in points)
    [best] = sympy.linsolve([total.diff(each) for each in unknowns], unknowns)
    best = sympy.Matrix(best)
    for x in [best, best[::-1, :], changed(best, rng)]:
        yield listed(x), x == best
        yield f"{height} = {model.subs(zip(unknowns, x, strict=True))}", x == best


def is_orthogonal(A):
    return eq(np.linalg.svd(A)[1], 1)


def is_projection(A):
    return eq(A, A @ np.linalg.pinv(A))


def is_permutation(A):
    return any(eq(A, rows) for rows in permutations(np.eye(3)))


def is_best(A, b, x):
    return eq(np.linalg.norm(A @ x - b), np.linalg.norm(A @ np.linalg.pinv(A) @ b - b))


# Words of each claim, with its "if" and its "then", and words of its reason if it is true.
MEANINGS = {
    "so is AB": (
        lambda A, B: (is_orthogonal(A) and is_orthogonal(B), is_orthogonal(A @ B)),
        "reverse order",
    ),
    "so is A + B": (lambda A, B: (is_orthogonal(A) and is_orthogonal(B), is_orthogonal(A + B)), ""),
    "det A is 1 or −1": (
        lambda A: (is_orthogonal(A), eq(abs(np.linalg.det(A)), 1)),
        "product of their determinants",
    ),
    "det A = 1": (lambda A: (eq(np.linalg.det(A), 1), is_orthogonal(A)), ""),
    "Au · Av": (lambda A, u, v: (is_orthogonal(A), eq((A @ u) @ (A @ v), u @ v)), "crosses a dot"),
    "non-zero and orthogonal": (
        lambda A: (rk(A) == 2 and eq(A[:, 0] @ A[:, 1], 0), is_orthogonal(A)),
        "",
    ),
    "its inverse is Aᵀ": (
        lambda A: (is_permutation(A), eq(np.linalg.pinv(A), A.T)),
        "entries of AᵀA",
    ),
    "A² = I": (lambda A: (is_permutation(A), eq(A @ A, np.eye(3))), ""),
    "so is I − A": (
        lambda A: (is_projection(A), is_projection(np.eye(2) - A)),
        "equal their squares",
    ),
    "A² = A": (lambda A: (eq(A @ A, A), is_projection(A)), ""),
    "and is not 0": (lambda A: (is_projection(A) and A.any(), is_orthogonal(A)), ""),
    "Av = −v": (
        lambda A, u, v: (eq(A, A.T) and eq(A @ u, u) and eq(A @ v, -v), eq(u @ v, 0)),
        "crosses a dot",
    ),
    "independent eigenvectors": (
        lambda A, u, v: (
            eq(A, A.T) and rk(u, v) == 2 and rk(u, A @ u) == rk(v, A @ v) == 1,
            eq(u @ v, 0),
        ),
        "",
    ),
    "complement of Col A": (
        lambda A, v: (eq(A @ np.linalg.pinv(A) @ v, 0), eq(A.T @ v, 0)),
        "a column of A with y",
    ),
    "not in Span{u}": (lambda u, v: (rk(u, v) > rk(u), eq(u @ v, 0)), ""),
    "Au = Av": (
        lambda A, b, u, v: (is_best(A, b, u) and is_best(A, b, v), eq(A @ u, A @ v)),
        "just one is nearest",
    ),
    "then u = v": (
        lambda A, b, u, v: (A.any() and is_best(A, b, u) and is_best(A, b, v), eq(u, v)),
        "",
    ),
    "orthonormal columns": (lambda A, b: (is_orthogonal(A), is_best(A, b, A.T @ b)), "AᵀAx = Aᵀb"),
}


def candidate(rng, shape):
    """Small whole numbers are seldom orthogonal or a projection, so those are also built."""
    kind = rng.randrange(5) if len(shape) == 2 else 0
    if kind < 2:
        return claims.small(rng, shape)
    Q = np.array(rng.sample(list(np.eye(shape[0])), shape[0]))
    if kind > 2:
        Q[:, :2] = Q[:, :2] @ [[0.6, -0.8], [0.8, 0.6]]
    if kind > 3:
        Q = Q * rng.choices([-1, 0, 1], k=len(Q)) @ Q.T
    return Q[:, : shape[1]].round(4) + 0


def meaning_of(question):
    [found] = (each for words, each in MEANINGS.items() if words in question.task)
    return found


def examples(question, rng, many):
    """Of the sizes that the form shows, each with whether it meets the "if", and refutes."""
    blanks = re.findall(r"(\w) = (\(.*?\)|[0 ;]+)", question.form)
    shapes = {
        name: np.squeeze([re.findall("0", row) for row in text.split(";")]).shape
        for name, text in blanks
    }
    meaning, _ = meaning_of(question)
    for _ in range(many):
        example = {name: candidate(rng, shape) for name, shape in shapes.items()}
        is_met, follows = meaning(**example)
        yield example, bool(is_met), bool(is_met and not follows)


def true_or_false_orthogonal(question, rng):
    _, reason = meaning_of(question)
    yield from ((f"true: {letter}", right) for letter, right in claims.letters(question, reason))
    seen = set()
    for tried, (example, *kind) in enumerate(examples(question, rng, 12 if reason else 5000)):
        if tried < 6 or tuple(kind) not in seen:
            yield f"false: {claims.named(example)}", kind[1]
        seen.add(tuple(kind))
        if tried >= 6 and (True, True) in seen:
            return
