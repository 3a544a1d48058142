"""Claims and wanted matrices, judged from their wording by NumPy's floating-point routines."""

import re
from itertools import product
from math import inf

import numpy as np
from numpy.linalg import det, inv

ID = np.eye(2)


def rk(*columns):
    return np.linalg.matrix_rank(np.column_stack(columns))


def nullity(A):
    return A.shape[1] - rk(A)


def count(A, b):
    return 0 if rk(A, b) > rk(A) else inf if nullity(A) else 1


def same(A, B):
    return rk(A) == rk(B) == rk(A, B)


def eq(one, other):
    return np.allclose(one, other)


def is_eigenvalue(A, value):
    return rk(A - value * ID) < 2


def is_eigenvector(A, v):
    return v.any() and rk(v, A @ v) == 1


def real_eigenvalues(A):
    """Rounding joins the two halves of a double root, which are found inexactly."""
    return {value.real for value in np.linalg.eigvals(A).round(5) if not value.imag}


def is_diagonalisable(A):
    ranks = [np.linalg.matrix_rank(A - value * ID, 1e-4) for value in real_eigenvalues(A)]
    return sum(2 - each for each in ranks) == 2


def are_similar(A, B):
    """AP = PB is a linear system in P, and a random solution is invertible if any is."""
    _, sizes, rows = np.linalg.svd(np.kron(A, ID) - np.kron(ID, B.T))
    P = (np.random.default_rng(0).normal(size=4) * (sizes < 1e-9)) @ rows
    return abs(det(P.reshape(2, 2))) > 1e-9


# For each claim, its "if" and its "then", and some words of its reason if it is true.
CLAIMS = {
    "If A is a 2×3 matrix, then Ax = 0 has a nontrivial solution.": (
        lambda A: (True, lambda: rk(A) < 3),
        "some column of a matrix",
    ),
    "If A is a 2×3 matrix and b is in ℝ², then Ax = b has infinitely many solutions.": (
        lambda A, b: (True, lambda: count(A, b) == inf),
        "",
    ),
    "If A is a 3×2 matrix, then Ax = b is inconsistent for some b in ℝ³.": (
        lambda A: (True, lambda: any(count(A, b) == 0 for b in np.eye(3))),
        "more rows than columns, an echelon",
    ),
    "If A is a 3×2 matrix and b is a non-zero vector in ℝ³, then Ax = b is inconsistent.": (
        lambda A, b: (b.any(), lambda: count(A, b) == 0),
        "",
    ),
    "If a 2×3 matrix A has a pivot in every row, and b is in ℝ², then Ax = b is consistent.": (
        lambda A, b: (rk(A) == 2, lambda: count(A, b) > 0),
        "no row of [A | b]",
    ),
    "If a 3×2 matrix A has a pivot in every column, and b is in ℝ³, then Ax = b is consistent.": (
        lambda A, b: (rk(A) == 2, lambda: count(A, b) > 0),
        "",
    ),
    "If A is a 3×2 matrix and Ax = b has exactly one solution for some b, then so has Ax = 0.": (
        lambda A, b: (count(A, b) == 1, lambda: rk(A) == 2),
        "plus the null space",
    ),
    "If A is a 2×2 matrix and Ax = 0 has infinitely many solutions, then so has Ax = b, for "
    "every b in ℝ².": (lambda A, b: (rk(A) < 2, lambda: count(A, b) == inf), ""),
    "If A is a 3×3 matrix and Ax = 0 has only the trivial solution, then Ax = b is "
    "consistent, for every b in ℝ³.": (
        lambda A, b: (rk(A) == 3, lambda: count(A, b) > 0),
        "every row just when",
    ),
    "If A is a 2×2 matrix, b is in ℝ², and u and v both solve Ax = b, then u − v solves Ax = 0.": (
        lambda A, b, u, v: (eq(A @ u, b) and eq(A @ v, b), lambda: eq(A @ (u - v), 0)),
        "by a matrix always keeps",
    ),
    "If A is a 2×2 matrix, b is in ℝ², and u and v both solve Ax = b, then so does u + v.": (
        lambda A, b, u, v: (eq(A @ u, b) and eq(A @ v, b), lambda: eq(A @ (u + v), b)),
        "",
    ),
    "If the 2×2 matrices A and B are row equivalent, then Nul A = Nul B.": (
        lambda A, B: (same(A.T, B.T), lambda: rk(A) == rk(B) == rk(np.vstack([A, B]))),
        "never change the solutions",
    ),
    "If the 2×2 matrices A and B are row equivalent, then Col A = Col B.": (
        lambda A, B: (same(A.T, B.T), lambda: same(A, B)),
        "",
    ),
    "If the 2×3 matrices A and B have the same rank, then they are row equivalent.": (
        lambda A, B: (rk(A) == rk(B), lambda: same(A.T, B.T)),
        "",
    ),
    "If u, v, w are three different vectors in ℝ², then they are linearly dependent.": (
        lambda u, v, w: (not (eq(u, v) or eq(u, w) or eq(v, w)), lambda: rk(u, v, w) < 3),
        "some column of a matrix",
    ),
    "If u, v, w are three non-zero vectors in ℝ², then they span ℝ².": (
        lambda u, v, w: (u.any() and v.any() and w.any(), lambda: rk(u, v, w) == 2),
        "",
    ),
    "If u, v, w in ℝ³ are non-zero, and none is a multiple of another, then they are "
    "linearly independent.": (
        lambda u, v, w: (rk(u, v) == rk(u, w) == rk(v, w) == 2, lambda: rk(u, v, w) == 3),
        "",
    ),
    "If u, v, w in ℝ³ are linearly independent, then so are u, v.": (
        lambda u, v, w: (rk(u, v, w) == 3, lambda: rk(u, v) == 2),
        "with the scalar 0",
    ),
    "If the non-zero vectors u, v, w in ℝ³ are linearly dependent, then so are u, v.": (
        lambda u, v, w: (u.any() and v.any() and w.any() and rk(u, v, w) < 3, lambda: rk(u, v) < 2),
        "",
    ),
    "If u, v, w in ℝ³ are linearly dependent, then w is in Span{u, v}.": (
        lambda u, v, w: (rk(u, v, w) < 3, lambda: rk(u, v, w) == rk(u, v)),
        "",
    ),
    "If u, v in ℝ³ are linearly independent, but u, v, w are dependent, then w is in Span{u, v}.": (
        lambda u, v, w: (rk(u, v) == 2 and rk(u, v, w) < 3, lambda: rk(u, v, w) == rk(u, v)),
        "can be solved for",
    ),
    "If u and v are in ℝ³, then Span{u, v} = Span{u, u + v}.": (
        lambda u, v: (True, lambda: rk(u, v) == rk(u, u + v) == rk(u, v, u + v)),
        "its own members",
    ),
    "If u, v, w is a basis of ℝ³, then so is u − v, v − w, w − u.": (
        lambda u, v, w: (rk(u, v, w) == 3, lambda: rk(u - v, v - w, w - u) == 3),
        "",
    ),
    "If u, v, w span ℝ³, then they are a basis of ℝ³.": (
        lambda u, v, w: (
            all(count(np.column_stack([u, v, w]), b) for b in np.eye(3)),
            lambda: rk(u, v, w) == 3,
        ),
        "every row just when",
    ),
    "If A is a 2×2 matrix and u + v is in Col A, then u is in Col A too.": (
        lambda A, u, v: (count(A, u + v) > 0, lambda: count(A, u) > 0),
        "",
    ),
    "If A is a 3×2 matrix, and Ax = u and Ax = v are both consistent, then so is Ax = u + v.": (
        lambda A, u, v: (count(A, u) > 0 and count(A, v) > 0, lambda: count(A, u + v) > 0),
        "by a matrix always keeps",
    ),
    "If a 3×4 matrix A has rank 2, then Nul A has dimension 2.": (
        lambda A: (rk(A) == 2, lambda: nullity(A) == 2),
        "add up to its number of columns",
    ),
    "If a 2×3 matrix A has rank 1, then Nul A has dimension 1.": (
        lambda A: (rk(A) == 1, lambda: nullity(A) == 1),
        "",
    ),
    "If the columns of a 3×3 matrix A are linearly dependent, then so are its rows.": (
        lambda A: (rk(A) < 3, lambda: rk(A.T) < 3),
        "have the same dimension.",
    ),
    "If the rows of a 2×3 matrix A are linearly independent, then so are its columns.": (
        lambda A: (rk(A.T) == 2, lambda: rk(A) == 3),
        "",
    ),
    "If A is a 2×2 matrix, then Row A = Col A.": (lambda A: (True, lambda: same(A, A.T)), ""),
    "If A is a 2×3 matrix, u is in Row A and v is in Nul A, then u · v = 0.": (
        lambda A, u, v: (count(A.T, u) > 0 and eq(A @ v, 0), lambda: u @ v == 0),
        "a row of A with x",
    ),
    "If A is a 2×2 matrix, u is in Col A and v is in Nul A, then u · v = 0.": (
        lambda A, u, v: (count(A, u) > 0 and eq(A @ v, 0), lambda: u @ v == 0),
        "",
    ),
    "If A is a 2×2 matrix and v is in both Row A and Nul A, then v = 0.": (
        lambda A, v: (count(A.T, v) > 0 and eq(A @ v, 0), lambda: eq(v, 0)),
        "with itself",
    ),
    "If A is a 2×2 matrix and v in ℝ² is not in Nul A, then v is in Row A.": (
        lambda A, v: (not eq(A @ v, 0), lambda: count(A.T, v) > 0),
        "",
    ),
    "If u in ℝ³ is orthogonal to both v and w, then it is orthogonal to 2v − w.": (
        lambda u, v, w: (u @ v == 0 and u @ w == 0, lambda: u @ (2 * v - w) == 0),
        "with a fixed vector",
    ),
    "If u in ℝ² is not 0, and u · v = u · w, then v = w.": (
        lambda u, v, w: (u.any() and u @ v == u @ w, lambda: eq(v, w)),
        "",
    ),
    "If A and B are 2×2 matrices, then (A + B)(A − B) = A² − B².": (
        lambda A, B: (True, lambda: eq((A + B) @ (A - B), A @ A - B @ B)),
        "",
    ),
    "If A is a 2×2 matrix, then (A + I)(A − I) = A² − I.": (
        lambda A: (True, lambda: eq((A + ID) @ (A - ID), A @ A - ID)),
        "keep their order",
    ),
    "If A and B are 2×2 matrices and AB = 0, then A = 0 or B = 0.": (
        lambda A, B: (eq(A @ B, 0), lambda: eq(A, 0) or eq(B, 0)),
        "",
    ),
    "If A, B and C are 2×2 matrices, A is not 0, and AB = AC, then B = C.": (
        lambda A, B, C: (A.any() and eq(A @ B, A @ C), lambda: eq(B, C)),
        "",
    ),
    "If A, B and C are 2×2 matrices, A is invertible, and AB = AC, then B = C.": (
        lambda A, B, C: (rk(A) == 2 and eq(A @ B, A @ C), lambda: eq(B, C)),
        "(AB)C = A(BC)",
    ),
    "If A is a 2×2 matrix and A² = I, then A = I or A = −I.": (
        lambda A: (eq(A @ A, ID), lambda: eq(A, ID) or eq(A, -ID)),
        "",
    ),
    "If A is a 2×3 matrix, then AAᵀ is symmetric.": (
        lambda A: (True, lambda: eq((A @ A.T).T, A @ A.T)),
        "reverse order",
    ),
    "If the 2×2 matrices A and B are symmetric, then so is AB.": (
        lambda A, B: (eq(A, A.T) and eq(B, B.T), lambda: eq(A @ B, (A @ B).T)),
        "",
    ),
    "If A and B are 2×2 matrices, then rank AB is at most rank A.": (
        lambda A, B: (True, lambda: rk(A @ B) <= rk(A)),
        "Each column of a product",
    ),
    "If T(x) = Ax is a linear map from ℝ³ to ℝ², then T is not one-to-one.": (
        lambda A: (True, lambda: nullity(A) > 0),
        "some column of a matrix",
    ),
    "If T(x) = Ax is a linear map from ℝ³ to ℝ², and A is not 0, then T is onto ℝ².": (
        lambda A: (A.any(), lambda: rk(A) == 2),
        "",
    ),
    "If T(x) = Ax is a linear map from ℝ² to ℝ³, and A is not 0, then T is not onto ℝ³.": (
        lambda A: (A.any(), lambda: rk(A) < 3),
        "more rows than columns, an echelon",
    ),
    "If T(x) = Ax is a linear map from ℝ² to ℝ³, and A is not 0, then T is one-to-one.": (
        lambda A: (A.any(), lambda: nullity(A) == 0),
        "",
    ),
    "If the linear map T(x) = Ax from ℝ³ to ℝ³ is onto ℝ³, then it is one-to-one.": (
        lambda A: (rk(A) == 3, lambda: nullity(A) == 0),
        "every row just when",
    ),
    "If T(x) = Ax maps ℝ² to ℝ², and u, v are linearly independent, then so are T(u), T(v).": (
        lambda A, u, v: (rk(u, v) == 2, lambda: rk(A @ u, A @ v) == 2),
        "",
    ),
    "If T(x) = Ax maps ℝ² to ℝ², and u, v are linearly dependent, then so are T(u), T(v).": (
        lambda A, u, v: (rk(u, v) < 2, lambda: rk(A @ u, A @ v) < 2),
        "by a matrix always keeps",
    ),
    "If A is 2×3, B is 3×2, and T(x) = ABx is one-to-one, then so is S(x) = Bx.": (
        lambda A, B: (nullity(A @ B) == 0, lambda: nullity(B) == 0),
        "by B, and then by A",
    ),
    "If A is 2×3, B is 3×2, and T(x) = ABx is onto ℝ², then S(x) = Bx is onto ℝ³.": (
        lambda A, B: (rk(A @ B) == 2, lambda: rk(B) == 3),
        "",
    ),
    "If the 2×2 matrices A and B are invertible, then so is A + B.": (
        lambda A, B: (rk(A) == rk(B) == 2, lambda: rk(A + B) == 2),
        "",
    ),
    "If A and B are 2×2 matrices and AB is invertible, then so is A.": (
        lambda A, B: (rk(A @ B) == 2, lambda: rk(A) == 2),
        "product of their determinants",
    ),
    "If the 2×2 matrices A and B are invertible, then (AB)⁻¹ = A⁻¹B⁻¹.": (
        lambda A, B: (rk(A) == rk(B) == 2, lambda: eq(inv(A @ B), inv(A) @ inv(B))),
        "",
    ),
    "If the 2×2 matrix A is invertible, then the inverse of Aᵀ is (A⁻¹)ᵀ.": (
        lambda A: (rk(A) == 2, lambda: eq(inv(A.T), inv(A).T)),
        "reverse order",
    ),
    "If A is 2×3, B is 3×2, and AB is invertible, then so is BA.": (
        lambda A, B: (rk(A @ B) == 2, lambda: rk(B @ A) == 3),
        "",
    ),
    "If A and B are 2×2 matrices, then det(AB) = det(BA).": (
        lambda A, B: (True, lambda: eq(det(A @ B), det(B @ A))),
        "product of their determinants",
    ),
    "If A is a 2×2 matrix, then det(−A) = −det A.": (
        lambda A: (True, lambda: eq(det(-A), -det(A))),
        "",
    ),
    "If A is a 3×3 matrix, then det(2A) = 8 det A.": (
        lambda A: (True, lambda: eq(det(2 * A), 8 * det(A))),
        "one row of a matrix by c",
    ),
    "If the 2×2 matrices A and B are row equivalent, then det A = det B.": (
        lambda A, B: (same(A.T, B.T), lambda: eq(det(A), det(B))),
        "",
    ),
    "If A is a 2×2 matrix and A² = 0, then det A = 0.": (
        lambda A: (eq(A @ A, 0), lambda: eq(det(A), 0)),
        "product of their determinants",
    ),
    "If 0 is an eigenvalue of the 2×2 matrix A, then A is not invertible.": (
        lambda A: (0 in real_eigenvalues(A), lambda: rk(A) < 2),
        "never has an inverse",
    ),
    "If u and v are eigenvectors of the 2×2 matrix A, and u + v is not 0, then u + v is an "
    "eigenvector of A.": (
        lambda A, u, v: (
            is_eigenvector(A, u) and is_eigenvector(A, v) and (u + v).any(),
            lambda: is_eigenvector(A, u + v),
        ),
        "",
    ),
    "If v is an eigenvector of both the 2×2 matrices A and B, then it is one of A + B.": (
        lambda A, B, v: (
            is_eigenvector(A, v) and is_eigenvector(B, v),
            lambda: is_eigenvector(A + B, v),
        ),
        "term by term",
    ),
    "If 1 is an eigenvalue of both the 2×2 matrices A and B, then it is one of AB.": (
        lambda A, B: (is_eigenvalue(A, 1) and is_eigenvalue(B, 1), lambda: is_eigenvalue(A @ B, 1)),
        "",
    ),
    "If 1 is an eigenvalue of the 2×2 matrix A, then it is an eigenvalue of Aᵀ.": (
        lambda A: (is_eigenvalue(A, 1), lambda: is_eigenvalue(A.T, 1)),
        "never changes its determinant",
    ),
    "If the 2×2 matrices A and B are row equivalent, and 1 is an eigenvalue of A, then it is "
    "one of B.": (
        lambda A, B: (same(A.T, B.T) and is_eigenvalue(A, 1), lambda: is_eigenvalue(B, 1)),
        "",
    ),
    "If the 2×2 matrices A and B are similar, then det A = det B.": (
        lambda A, B: (are_similar(A, B), lambda: eq(det(A), det(B))),
        "product of their determinants",
    ),
    "If the 2×2 matrices A and B have the same characteristic polynomial, then they are similar.": (
        lambda A, B: (eq(np.poly(A), np.poly(B)), lambda: are_similar(A, B)),
        "",
    ),
    "If the 2×2 matrices A and B are similar, and A is diagonalisable, then so is B.": (
        lambda A, B: (are_similar(A, B) and is_diagonalisable(A), lambda: is_diagonalisable(B)),
        "a single change of basis",
    ),
    "If the 2×2 matrix A is invertible, then it is diagonalisable.": (
        lambda A: (rk(A) == 2, lambda: is_diagonalisable(A)),
        "",
    ),
    "If the 2×2 matrix A has the eigenvalues 0 and 1, then it is diagonalisable.": (
        lambda A: (real_eigenvalues(A) == {0, 1}, lambda: is_diagonalisable(A)),
        "different eigenvalues are linearly",
    ),
    "If the 2×2 matrix A is diagonalisable, and is not 0, then it has two different eigenvalues.": (
        lambda A: (is_diagonalisable(A) and A.any(), lambda: len(real_eigenvalues(A)) == 2),
        "",
    ),
    "If the 2×2 matrix A is invertible and diagonalisable, then A⁻¹ is diagonalisable.": (
        lambda A: (rk(A) == 2 and is_diagonalisable(A), lambda: is_diagonalisable(inv(A))),
        "of its inverse too",
    ),
    "If the 2×2 matrices A and B are diagonalisable, then so is A + B.": (
        lambda A, B: (
            is_diagonalisable(A) and is_diagonalisable(B),
            lambda: is_diagonalisable(A + B),
        ),
        "",
    ),
    "If the 2×2 matrix A is diagonalisable and A² = 0, then A = 0.": (
        lambda A: (is_diagonalisable(A) and eq(A @ A, 0), lambda: eq(A, 0)),
        "multiplies it by λ²",
    ),
    "If A is a 2×2 matrix and A² is diagonalisable, then so is A.": (
        lambda A: (is_diagonalisable(A @ A), lambda: is_diagonalisable(A)),
        "",
    ),
}


def typed(array):
    rows = array.tolist()
    return str(tuple(rows)) if array.ndim == 1 else "; ".join(" ".join(map(str, r)) for r in rows)


def named(example):
    return ", ".join(f"{name} = {typed(value)}" for name, value in example.items())


def small(rng, shape):
    """Often sparse, so that equations between such arrays do hold."""
    entries = rng.choice([(0, 1), (0, 0, 0, 1), (-1, 0, 0, 1), (-2, -1, 0, 1, 2)])
    return np.reshape(rng.choices(entries, k=np.prod(shape)), shape)


def statement(question):
    return question.task.removeprefix("True or false, for real numbers? ")


def examples(question, rng, many):
    """Of the sizes that the form shows, each with whether it meets the "if", and refutes."""
    meaning, _ = CLAIMS[statement(question)]
    shapes = {
        name: (text.count("0"),)
        if "(" in text
        else (text.count(";") + 1, text.split(";")[0].count("0"))
        for name, text in re.findall(r"(\w) = (\(.*?\)|[0 ;]+)", question.form)
    }
    for _ in range(many):
        example = {name: small(rng, shape) for name, shape in shapes.items()}
        is_met, follows = meaning(**example)
        yield example, bool(is_met), bool(is_met and not follows())


def letters(question, words):
    for line in question.lines[1:]:
        yield line[1], bool(words) and words in line


def true_or_false(question, rng):
    _, reason = CLAIMS[statement(question)]
    yield from ((f"true: {letter}", is_right) for letter, is_right in letters(question, reason))
    seen = set()
    for tried, (example, *kind) in enumerate(examples(question, rng, 12 if reason else 5000)):
        if tried < 6 or tuple(kind) not in seen:
            yield f"false: {named(example)}", kind[1]
        seen.add(tuple(kind))
        if tried >= 6 and (True, True) in seen:
            return


true_or_false_maps = true_or_false_eigenvalues = true_or_false


def spans(A, vector):
    return rk(A, vector) == rk(A)


def null_is(A, v):
    return eq(A @ v, 0) and nullity(A) == 1


# For each wording, what it asks of A and some words of the reason why there may be none.
WANTED = {
    r"A has rank (\d) and v is in Row A": (
        lambda A, r, v: rk(A) == r and spans(A.T, v),
        "No two pivots",
    ),
    r"A has rank (\d) and nullity (\d), and b is in Col A": (
        lambda A, r, k, b: (rk(A), nullity(A)) == (r, k) and spans(A, b),
        "its number of columns.",
    ),
    r"Row A has dimension (\d) and holds v, and Nul Aᵀ has dimension (\d)": (
        lambda A, r, k, v: (rk(A), nullity(A.T)) == (r, k) and spans(A.T, v),
        "number of rows of A",
    ),
    r"A has rank (\d) and v is in Nul A": (
        lambda A, r, v: rk(A) == r and eq(A @ v, 0),
        "its number of columns.",
    ),
    r"Nul A = Span\{v\}": (null_is, "its number of columns."),
    r"A has rank (\d), and both u and v are in Col A": (
        lambda A, r, u, v: rk(A) == r == rk(A, u, v),
        "than its dimension",
    ),
    "u is in Row A and v is in Nul A": (
        lambda A, u, v: spans(A.T, u) and eq(A @ v, 0),
        "a row of A with x",
    ),
    "u is in Col A and v is in Nul Aᵀ": (
        lambda A, u, v: spans(A, u) and eq(v @ A, 0),
        "a column of A with y",
    ),
    r"Col A = Span\{u\} and Nul A = Span\{v\}": (
        lambda A, u, v: same(A, u) and null_is(A, v),
        "its number of columns.",
    ),
    "Ax = b has exactly one solution": (lambda A, b: count(A, b) == 1, "some column of a matrix"),
    r"A has rank (\d) and Ax = b has no solution": (
        lambda A, r, b: rk(A) == r and count(A, b) == 0,
        "no row of [A | b]",
    ),
    r"A has rank (\d) and Ax = b has infinitely many solutions": (
        lambda A, r, b: rk(A) == r and count(A, b) == inf,
        "its number of columns.",
    ),
    "Ax = b is consistent and Ax = c is not": (
        lambda A, b, c: spans(A, b) and not spans(A, c),
        "its own members",
    ),
    "Au = b and Av = c": (
        lambda A, u, v, b, c: eq(A @ u, b) and eq(A @ v, c),
        "keeps sums and multiples",
    ),
}


def candidates(shape, vectors, rng):
    """Products of every rank, whose factors hold the given vectors or are orthogonal to them."""

    def factor(length, rank):
        given = [v for v in vectors.values() if len(v) == length]
        rows = np.reshape(rng.choices(range(-3, 4), k=rank * length), (rank, length))
        match rng.randrange(3) if given else 0:
            case 1:
                chosen = rng.sample(given, min(rank, len(given)))
                rows[: len(chosen)] = chosen
            case 2:
                v = rng.choice(given)
                rows = (v @ v) * rows - np.outer(rows @ v, v)
        return rows

    if len(vectors) == 4:  # Au = b and Av = c
        u, v, b, c = vectors.values()
        yield np.outer(b, [1, 0])
        yield np.rint(np.column_stack([b, c]) @ np.linalg.pinv(np.column_stack([u, v]))).astype(int)
    for _, rank in product(range(80), range(1, min(shape) + 1)):
        yield factor(shape[0], rank).T @ factor(shape[1], rank)


def give_a_matrix(question, rng):
    task = question.task.replace("−", "-")
    m, n, words, given = re.fullmatch(
        r"Give a real (\d)×(\d) matrix A such that (.*), where (.*)", task
    ).groups()
    vectors = {
        name: np.array(text.split(","), int)
        for name, text in re.findall(r"(\w) = \((.*?)\)", given)
    }
    [(found, meaning, reason)] = [
        (found, *each)
        for pattern, each in WANTED.items()
        if (found := re.fullmatch(pattern, words))
    ]
    exists = False
    for tried, A in enumerate(candidates((int(m), int(n)), vectors, rng)):
        is_right = meaning(A, *map(int, found.groups()), **vectors)
        if tried < 8 or is_right:
            yield typed(A), is_right
        if (exists := exists or is_right) and tried >= 8:
            break
    for letter, is_right in letters(question, "" if exists else reason):
        yield f"none: {letter}", is_right


LAZY = [
    typed(each)
    for shape in product((2, 3, 4), repeat=2)
    for each in (np.eye(*shape, dtype=int), np.ones(shape, int))
]
LAZY_VERDICTS = [
    *(f"true: {letter}" for letter in "ABCD"),
    *(
        f"false: {each}"
        for each in ["A = 0", "A = I", "A = I, B = I", "A = 0 1; 0 0, B = 1 0; 0 0"]
    ),
]
GUESSES = {
    "true_or_false": LAZY_VERDICTS,
    "true_or_false_maps": LAZY_VERDICTS,
    "true_or_false_eigenvalues": [
        *LAZY_VERDICTS,
        *(f"false: {each}" for each in ["1 1; 0 1", "0 -1; 1 0", "A = I, B = 1 1; 0 1"]),
    ],
    "give_a_matrix": ["0", "I", *LAZY, *(f"none: {letter}" for letter in "ABCD")],
}
