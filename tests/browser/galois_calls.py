"""Prints what galois gives for each call that the lessons make, and for a learner's likely ones.

The fields take turns, since galois keeps each one's tables in the same global variables.
"""

from random import Random

import galois
import numpy as np

random = Random(0)


def show(*values):
    print(*[np.asarray(v).tolist() if isinstance(v, np.ndarray) else v for v in values])


def outcome(call, *arguments):
    try:
        return call(*arguments)
    except (ArithmeticError, ValueError, TypeError) as error:
        return type(error).__name__


def matrix(field, rows, cols):
    return field([[random.randrange(field.order) for _ in range(cols)] for _ in range(rows)])


def linear_algebra(field):
    size = random.randint(1, 6)
    A, B = matrix(field, size, size), matrix(field, size, random.randint(1, 7))
    b, c = matrix(field, 2, size)
    show(b + c, b - c, b * c, -b, 3 * b, b**2, b @ c, A @ b, A @ B, (b + c).dtype)
    show(b.sum(), A.sum(axis=0), A.prod(axis=1), np.cumsum(b), np.outer(b, c), A.trace())
    show(B.row_reduce(), B.null_space(), B.left_null_space(), B.column_space(), B.row_space())
    show(np.linalg.matrix_rank(B), np.linalg.det(A), np.linalg.matrix_power(A, 3))
    show(outcome(np.linalg.solve, A, b), outcome(np.linalg.inv, A), outcome(np.divide, b, c))
    A += field.Identity(size)
    A[0] *= b
    show(A, outcome(lambda: b % 2), outcome(lambda: b + np.asarray(c)))


def polynomials(field):
    f, g = (galois.Poly([1, *matrix(field, 1, random.randint(1, 9))[0]], field) for _ in "fg")
    show(f + g, f * g, f % g, f // g, f**3, galois.gcd(f, g), *galois.egcd(f, g), f.degree, int(f))
    show(f(matrix(field, 3, 3), elementwise=False), f(field.elements), f.coefficients(12, "asc"))
    show(*sorted(zip(map(int, (factors := f.factors())[0]), factors[1], strict=True)))


for _ in range(6):
    for order in (2, 3, 4, 5):
        linear_algebra(galois.GF(order))
    polynomials(galois.GF(2))
    polynomials(galois.GF(3))
