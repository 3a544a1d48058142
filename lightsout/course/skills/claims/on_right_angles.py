"""Claims about orthogonal, projection and symmetric matrices, complements and least squares.

A seed picks a claim by its place, so the list may never grow, shrink or change its order.
"""

import numpy as np

from ....notation.exact import written
from . import reasons as r
from .asking import Claim
from .conditions import Condition, Finding, equal, independent, inside, nonzero
from .eigen_conditions import has_eigenvector
from .reasons import Reason, myth
from .terms import Values, spanning, value_of


def _both(one: Condition, other: Condition) -> Condition:
    return ~(~one | ~other)


def _bracketed(term: str) -> str:
    return term if len(term) == 1 else f"({term})"


def orthogonal(term: str) -> Condition:
    """Or, if it is not square, it has orthonormal columns."""

    def find(values: Values) -> Finding:
        gram = value_of(product := f"{_bracketed(term)}ᵀ{_bracketed(term)}", values)
        if np.array_equal(gram, np.eye(len(gram), dtype=int)):
            return Finding(True, f"{product} = I")
        return Finding(False, f"{product} = [{written(gram)}], which is not I")

    return Condition(find)


def projection(term: str) -> Condition:
    return _both(equal(f"{_bracketed(term)}²", term), equal(f"{_bracketed(term)}ᵀ", term))


def in_complement(term: str, space: str) -> Condition:
    def find(values: Values) -> Finding:
        vector = value_of(term, values)
        for other in (each for each in spanning(space, values).T if each @ vector):
            return Finding(False, f"{term} is not orthogonal to {written(other)}, in {space}")
        return Finding(True, f"{term} is orthogonal to all of {space}")

    return Condition(find)


def least_squares(term: str) -> Condition:
    return equal(f"AᵀA{term}", "Aᵀb")


def _is_a_permutation(values: Values) -> Finding:
    A = values["A"]
    holds = sorted(A.tolist(), reverse=True) == np.eye(len(A), dtype=int).tolist()
    return Finding(holds, f"A {'has' if holds else 'does not have'} the rows of I, in some order")


def _has_orthogonal_columns(values: Values) -> Finding:
    u, v = values["A"].T
    if not (any(u) and any(v)):
        return Finding(False, "a column is 0")
    return Finding(not u @ v, f"the dot product of the columns is {written(u @ v)}")


ACROSS_THE_DOT = Reason("A matrix always crosses a dot product as its transpose: Ax · y = x · Aᵀy.")
GRAM_ENTRIES = Reason("The entries of AᵀA are the dot products of the columns of A.")
KEEPS_LENGTHS = Reason("An orthogonal matrix never changes the length of a vector.")
NORMAL_EQUATIONS = Reason("The least-squares solutions are always those of AᵀAx = Aᵀb.")
ONE_NEAREST = Reason("Among all the points of a subspace, just one is nearest to a given vector.")
DIMENSIONS_ADD = Reason("In ℝⁿ, the dimensions of a subspace and its complement add up to n.")
SPECTRAL = Reason("A symmetric matrix always has some orthonormal basis of eigenvectors.")
PROJECTS_ONCE = Reason("Projecting twice onto a subspace does the same as projecting once.")
PROJECTION_TEST = Reason(
    "Projection matrices are just the symmetric matrices that equal their squares."
)
COLUMNS_ENOUGH = myth(
    "A square matrix is orthogonal whenever its columns are orthogonal to each other.",
    "2I has orthogonal columns, but they are not unit vectors.",
)
DET_ENOUGH = myth(
    "Every matrix with determinant 1 or −1 is orthogonal.",
    "[1 1; 0 1] has determinant 1, but its columns are not orthogonal.",
)
OWN_TRANSPOSE = myth(
    "An orthogonal matrix is always its own transpose.",
    "the quarter turn [0 −1; 1 0] is orthogonal, but not symmetric.",
)
UNITS_ADD = myth(
    "A sum of unit vectors is always a unit vector.", "(1, 0) + (0, 1) has the length √2."
)
ONE_SWAP = myth(
    "A permutation matrix never moves more than two entries of a vector.",
    "[0 1 0; 0 0 1; 1 0 0] sends (1, 2, 3) to (2, 3, 1).",
)
SHADOWS_KEEP = myth(
    "Projecting a vector onto a subspace never changes its length.",
    "the projection of (3, 4) onto the first axis has length 3, and not 5.",
)
PROJECTIONS_ADD = myth(
    "Any sum or difference of two projection matrices is a projection matrix too.",
    "I is one, but I + I is not, since its square is 4I.",
)
ANY_EIGENVECTORS = myth(
    "For any square matrix, eigenvectors with different eigenvalues are orthogonal.",
    "[1 1; 0 2] has (1, 0) for 1 and (1, 1) for 2, and their dot product is 1.",
)
FITS_EXACTLY = myth(
    "A least-squares solution always satisfies Ax = b.",
    "for the equations x = 0 and x = 2 it is x = 1, which satisfies neither.",
)
GRAM_INVERTIBLE = myth(
    "For any matrix A other than 0, the square matrix AᵀA has an inverse.",
    "for A = [1 1], it is [1 1; 1 1], which has none.",
)
EITHER_SIDE = myth(
    "If AᵀA = I, then AAᵀ = I too, whatever the shape of A.",
    "for the one column (1, 0), AᵀA is 1, but AAᵀ is [1 0; 0 0].",
)

CLAIMS = [
    # ---- Orthogonal and permutation matrices
    Claim(
        "If A and B are orthogonal 2×2 matrices, then so is AB.",
        "A 2×2, B 2×2",
        [orthogonal("A"), orthogonal("B")],
        orthogonal("AB"),
        [
            r.TRANSPOSE_REVERSES,
            DET_ENOUGH,
            r.COMMUTE,
            r.DET_PRODUCT.but("a determinant of 1 or −1 does not make a matrix orthogonal."),
        ],
        proof="So (AB)ᵀAB = Bᵀ(AᵀA)B = BᵀB = I.",
    ),
    Claim(
        "If A and B are orthogonal 2×2 matrices, then so is A + B.",
        "A 2×2, B 2×2",
        [orthogonal("A"), orthogonal("B")],
        orthogonal("A + B"),
        [
            r.DISTRIBUTES.but("(A + B)ᵀ(A + B) comes to 2I + AᵀB + BᵀA, which need not be I."),
            UNITS_ADD,
            r.INVERSE_OF_SUM,
            KEEPS_LENGTHS.but("Ax + Bx may be longer or shorter than x."),
        ],
        counterexample="A = 1 0; 0 1, B = 1 0; 0 1",
    ),
    Claim(
        "If A is an orthogonal 2×2 matrix, then det A is 1 or −1.",
        "A 2×2",
        [orthogonal("A")],
        equal("(det A)²", 1),
        [
            r.DET_PRODUCT,
            OWN_TRANSPOSE,
            r.DET_DIAGONAL,
            r.DET_INVERTIBLE.but("it shows only that det A is not 0."),
        ],
        proof="AᵀA = I, and Aᵀ has the same determinant as A. So (det A)² = 1.",
    ),
    Claim(
        "If A is a 2×2 matrix and det A = 1, then A is orthogonal.",
        "A 2×2",
        [equal("det A", 1)],
        orthogonal("A"),
        [
            r.DET_PRODUCT.but("it shows that AᵀA has determinant 1, and not that it is I."),
            r.TRANSPOSE_INVERTS,
            r.INDEPENDENT_ORTHOGONAL,
            r.DET_INVERTIBLE.but("the inverse need not be the transpose."),
        ],
        counterexample="A = 1 1; 0 1",
    ),
    Claim(
        "If A is an orthogonal 2×2 matrix, and u and v are in ℝ², then Au · Av = u · v.",
        "A 2×2, u 2, v 2",
        [orthogonal("A")],
        equal("(Au) · (Av)", "u · v"),
        [
            ACROSS_THE_DOT,
            OWN_TRANSPOSE,
            r.CANCELS,
            r.DET_TRANSPOSE.but("a shear has determinant 1 too, and changes dot products."),
        ],
        proof="So Au · Av = u · AᵀAv, and AᵀA is I.",
    ),
    Claim(
        "If the columns of the 2×2 matrix A are non-zero and orthogonal, then AᵀA = I.",
        "A 2×2",
        [Condition(_has_orthogonal_columns)],
        orthogonal("A"),
        [
            GRAM_ENTRIES.but("it shows only that AᵀA is diagonal."),
            COLUMNS_ENOUGH,
            r.TRANSPOSE_INVERTS,
            r.SELF_ORTHOGONAL.but("a number that is not 0 need not be 1."),
        ],
        counterexample="A = 2 0; 0 2",
    ),
    Claim(
        "If A is a 3×3 permutation matrix, then its inverse is Aᵀ.",
        "A 3×3",
        [Condition(_is_a_permutation)],
        orthogonal("A"),
        [
            GRAM_ENTRIES,
            ONE_SWAP,
            r.TRANSPOSE_INVERTS,
            r.DET_INVERTIBLE.but("it does not say which matrix the inverse is."),
        ],
        proof="The columns are those of I in some order, and so are orthonormal. So AᵀA = I.",
    ),
    Claim(
        "If A is a 3×3 permutation matrix, then A² = I.",
        "A 3×3",
        [Condition(_is_a_permutation)],
        equal("A²", "I"),
        [
            GRAM_ENTRIES.but("it gives AᵀA = I, and A need not be Aᵀ."),
            ONE_SWAP,
            OWN_TRANSPOSE,
            r.DET_PRODUCT.but("it shows only that A² has determinant 1."),
        ],
        counterexample="A = 0 1 0; 0 0 1; 1 0 0",
    ),
    # ---- Projection matrices
    Claim(
        "If the 2×2 matrix A is the matrix of an orthogonal projection, then so is I − A.",
        "A 2×2",
        [projection("A")],
        projection("I − A"),
        [
            PROJECTION_TEST,
            PROJECTIONS_ADD,
            r.TRANSPOSE_SAME,
            r.DET_INVERTIBLE.but("being invertible or not does not make I − A a projection."),
        ],
        proof="As A² = A, (I − A)² = I − 2A + A² = I − A. And I − A is symmetric, since A is.",
    ),
    Claim(
        "If A is a 2×2 matrix and A² = A, then A is the matrix of an orthogonal projection.",
        "A 2×2",
        [equal("A²", "A")],
        projection("A"),
        [
            PROJECTS_ONCE.but("it proves the converse of the claim."),
            r.CANCELS,
            r.NUL_PERP_COL,
            r.SQUARE_EIGENVALUES.but("the eigenvectors for 0 and 1 need not be orthogonal."),
        ],
        counterexample="A = 1 1; 0 0",
    ),
    Claim(
        "If the 2×2 matrix A is the matrix of an orthogonal projection, and is not 0, then A is an "
        "orthogonal matrix.",
        "A 2×2",
        [projection("A"), nonzero("A")],
        orthogonal("A"),
        [
            PROJECTS_ONCE.but("as A is symmetric, it gives AᵀA = A, which need not be I."),
            SHADOWS_KEEP,
            r.NONZERO_INVERTIBLE,
            SPECTRAL.but("the eigenvectors are orthonormal, but the columns need not be."),
        ],
        counterexample="A = 1 0; 0 0",
    ),
    # ---- Symmetric matrices
    Claim(
        "If the 2×2 matrix A is symmetric, Au = u and Av = −v, then u · v = 0.",
        "A 2×2, u 2, v 2",
        [equal("Aᵀ", "A"), equal("Au", "u"), equal("Av", "−v")],
        equal("u · v", 0),
        [
            ACROSS_THE_DOT,
            ANY_EIGENVECTORS,
            r.INDEPENDENT_ORTHOGONAL,
            r.DIFFERENT_INDEPENDENT.but("independent vectors need not be orthogonal."),
        ],
        proof="So u · v = Au · v = u · Av = −(u · v), and only 0 is its own negative.",
    ),
    Claim(
        "If u and v are independent eigenvectors of the symmetric 2×2 matrix A, then u · v = 0.",
        "A 2×2, u 2, v 2",
        [
            equal("Aᵀ", "A"),
            has_eigenvector("A", "u"),
            has_eigenvector("A", "v"),
            independent("u, v"),
        ],
        equal("u · v", 0),
        [
            SPECTRAL.but("u and v may be another basis, inside one eigenspace."),
            r.INDEPENDENT_DIFFERENT,
            r.INDEPENDENT_ORTHOGONAL,
            ACROSS_THE_DOT.but("it helps only if the two eigenvalues are different."),
        ],
        counterexample="A = 1 0; 0 1, u = (1, 0), v = (1, 1)",
    ),
    # ---- Complements and least squares
    Claim(
        "If A is a 3×2 matrix and v is in the orthogonal complement of Col A, then Aᵀv = 0.",
        "A 3×2, v 3",
        [in_complement("v", "Col A")],
        equal("Aᵀv", 0),
        [
            r.COLUMNS_DOT,
            r.NUL_PERP_COL,
            r.DOT_ZERO,
            DIMENSIONS_ADD.but("a dimension does not tell which vectors a subspace holds."),
        ],
        proof="v is orthogonal to each column of A, so each entry of Aᵀv is 0.",
    ),
    Claim(
        "If u and v are in ℝ², and v is not in Span{u}, then v is in the orthogonal complement of "
        "Span{u}.",
        "u 2, v 2",
        [~inside("v", "Span{u}")],
        in_complement("v", "Span{u}"),
        [
            DIMENSIONS_ADD.but("most vectors are in neither of the two."),
            r.INDEPENDENT_ORTHOGONAL,
            r.OUTSIDE_CLOSED,
            ONE_NEAREST.but("the point of Span{u} that is nearest to v need not be 0."),
        ],
        counterexample="u = (1, 0), v = (1, 1)",
    ),
    Claim(
        "If A is a 3×2 matrix, and u and v are least-squares solutions of Ax = b, then Au = Av.",
        "A 3×2, b 3, u 2, v 2",
        [least_squares("u"), least_squares("v")],
        equal("Au", "Av"),
        [
            ONE_NEAREST,
            FITS_EXACTLY,
            GRAM_INVERTIBLE,
            r.TALL_ZERO_ROW.but("it shows only that Ax = b may have no exact solution."),
        ],
        proof="Both Au and Av are the point of Col A that is nearest to b.",
    ),
    Claim(
        "If A is a non-zero 3×2 matrix, and u and v are least-squares solutions of Ax = b, then "
        "u = v.",
        "A 3×2, b 3, u 2, v 2",
        [nonzero("A"), least_squares("u"), least_squares("v")],
        equal("u", "v"),
        [
            ONE_NEAREST.but("it shows only that Au = Av."),
            GRAM_INVERTIBLE,
            r.TALL_INDEPENDENT,
            NORMAL_EQUATIONS.but("those equations may have a free variable."),
        ],
        counterexample="A = 1 1; 0 0; 0 0, b = (1, 1, 0), u = (1, 0), v = (0, 1)",
    ),
    Claim(
        "If the 3×2 matrix A has orthonormal columns, then Aᵀb is a least-squares solution of "
        "Ax = b.",
        "A 3×2, b 3",
        [orthogonal("A")],
        least_squares("(Aᵀb)"),
        [
            NORMAL_EQUATIONS,
            EITHER_SIDE,
            r.NO_FREE_SOLVES,
            r.RANK_BOTH.but("dimensions do not tell which vector is nearest."),
        ],
        proof="Orthonormal columns make AᵀA = I, so the normal equations say that x = Aᵀb.",
    ),
]
