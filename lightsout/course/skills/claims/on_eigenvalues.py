"""Claims about eigenvalues, similar matrices and diagonalising.

A seed picks a claim by its place, so the list may never grow, shrink or change its order.
"""

from ....dice import Dice
from ....judging.deals import Deal, skill
from . import reasons as r
from .asking import Claim, deal_a_claim
from .conditions import equal, invertible, nonzero, row_equivalent
from .eigen_conditions import (
    diagonalisable,
    has_eigenvalue,
    has_eigenvector,
    same_polynomial,
    similar,
    two_eigenvalues,
)

CLAIMS = [
    # ---- Eigenvalues and eigenvectors
    Claim(
        "If 0 is an eigenvalue of the 2×2 matrix A, then A is not invertible.",
        "A 2×2",
        [has_eigenvalue("A", 0)],
        ~invertible("A"),
        [
            r.LOSES_A_VECTOR,
            r.EIGENVALUES_DIAGONAL,
            r.EIGENVALUES_KEPT,
            r.DIFFERENT_INDEPENDENT.but("it needs two eigenvalues, and says nothing of inverses."),
        ],
        proof="An eigenvector for 0 is a vector other than 0 that A sends to 0.",
    ),
    Claim(
        "If u and v are eigenvectors of the 2×2 matrix A, and u + v is not 0, then u + v is an "
        "eigenvector of A.",
        "A 2×2, u 2, v 2",
        [has_eigenvector("A", "u"), has_eigenvector("A", "v"), nonzero("u + v")],
        has_eigenvector("A", "u + v"),
        [
            r.EIGENSPACE_CLOSED.but("u and v may be in different eigenspaces."),
            r.EIGENVECTORS_CLOSED,
            r.EIGENVALUES_ADD,
            r.LINEAR.but("u and v may be multiplied by different numbers."),
        ],
        counterexample="A = 1 0; 0 2, u = (1, 0), v = (0, 1)",
    ),
    Claim(
        "If v is an eigenvector of both the 2×2 matrices A and B, then it is one of A + B.",
        "A 2×2, B 2×2, v 2",
        [has_eigenvector("A", "v"), has_eigenvector("B", "v")],
        has_eigenvector("A + B", "v"),
        [
            r.SUM_ACTS,
            r.EIGENVALUES_ADD,
            r.EIGENVECTORS_CLOSED,
            r.EIGENSPACE_CLOSED.but("it is about adding vectors, and not about adding matrices."),
        ],
        proof="If Av = cv and Bv = dv, then (A + B)v = (c + d)v, and v is not 0.",
    ),
    Claim(
        "If 1 is an eigenvalue of both the 2×2 matrices A and B, then it is one of AB.",
        "A 2×2, B 2×2",
        [has_eigenvalue("A", 1), has_eigenvalue("B", 1)],
        has_eigenvalue("AB", 1),
        [
            r.COMPOSITION.but("the vector that B leaves alone may not be one that A leaves alone."),
            r.EIGENVALUES_MULTIPLY,
            r.EIGENVALUES_DIAGONAL,
            r.DET_PRODUCT.but("AB − I is not the product of A − I and B − I."),
        ],
        counterexample="A = 1 0; 0 0, B = 0 0; 0 1",
    ),
    Claim(
        "If 1 is an eigenvalue of the 2×2 matrix A, then it is an eigenvalue of Aᵀ.",
        "A 2×2",
        [has_eigenvalue("A", 1)],
        has_eigenvalue("Aᵀ", 1),
        [
            r.DET_TRANSPOSE,
            r.TRANSPOSE_EIGENVECTORS,
            r.EIGENVALUES_DIAGONAL,
            r.EIGENSPACE_CLOSED.but("it says nothing of the transpose."),
        ],
        proof="Aᵀ − I is the transpose of A − I, so its determinant is 0 too.",
    ),
    Claim(
        "If the 2×2 matrices A and B are row equivalent, and 1 is an eigenvalue of A, then it is "
        "one of B.",
        "A 2×2, B 2×2",
        [row_equivalent("A", "B"), has_eigenvalue("A", 1)],
        has_eigenvalue("B", 1),
        [
            r.KEEPS_SOLUTIONS.but("A − I and B − I need not be row equivalent."),
            r.EIGENVALUES_KEPT,
            r.SIMILAR_BY_ROWS,
            r.SIMILAR_POLYNOMIAL.but("row equivalent matrices need not be similar."),
        ],
        counterexample="A = 1 0; 0 1, B = 2 0; 0 2",
    ),
    # ---- Similar matrices
    Claim(
        "If the 2×2 matrices A and B are similar, then det A = det B.",
        "A 2×2, B 2×2",
        [similar("A", "B")],
        equal("det A", "det B"),
        [
            r.DET_PRODUCT,
            r.SIMILAR_BY_ROWS,
            r.DET_KEPT,
            r.DET_TRANSPOSE.but("B need not be the transpose of A."),
        ],
        proof="If B = P⁻¹AP, then det B is det A times det(P⁻¹) det P, and that is det A times 1.",
    ),
    Claim(
        "If the 2×2 matrices A and B have the same characteristic polynomial, then they are "
        "similar.",
        "A 2×2, B 2×2",
        [same_polynomial("A", "B")],
        similar("A", "B"),
        [
            r.SIMILAR_POLYNOMIAL.but("it is the converse of the claim."),
            r.MULTIPLICITIES_AGREE,
            r.SIMILAR_BY_ROWS,
            r.TWO_CHANGES.but("A and B may not both be similar to one diagonal matrix."),
        ],
        counterexample="A = 1 0; 0 1, B = 1 1; 0 1",
    ),
    Claim(
        "If the 2×2 matrices A and B are similar, and A is diagonalisable, then so is B.",
        "A 2×2, B 2×2",
        [similar("A", "B"), diagonalisable("A")],
        diagonalisable("B"),
        [
            r.TWO_CHANGES,
            r.SIMILAR_EIGENVECTORS,
            r.POLYNOMIAL_DECIDES,
            r.SIMILAR_POLYNOMIAL.but("if a root repeats, the polynomial does not settle it."),
        ],
        proof="If B = QAQ⁻¹ and A = PDP⁻¹, then B = (QP)D(QP)⁻¹.",
    ),
    # ---- Diagonalising
    Claim(
        "If the 2×2 matrix A is invertible, then it is diagonalisable.",
        "A 2×2",
        [invertible("A")],
        diagonalisable("A"),
        [
            r.SQUARE_PIVOTS.but("row operations that reach I are no change of basis."),
            r.SIMILAR_BY_ROWS,
            r.MULTIPLICITIES_AGREE,
            r.DET_INVERTIBLE.but("it shows only that 0 is not an eigenvalue."),
        ],
        counterexample="A = 1 1; 0 1",
    ),
    Claim(
        "If the 2×2 matrix A has the eigenvalues 0 and 1, then it is diagonalisable.",
        "A 2×2",
        [has_eigenvalue("A", 0), has_eigenvalue("A", 1)],
        diagonalisable("A"),
        [
            r.DIFFERENT_INDEPENDENT,
            r.MULTIPLICITIES_AGREE,
            r.POLYNOMIAL_DECIDES,
            r.LOSES_A_VECTOR.but("it shows only that A is not invertible."),
        ],
        proof="An eigenvector for each makes two independent vectors, which are a basis of ℝ².",
    ),
    Claim(
        "If the 2×2 matrix A is diagonalisable, and is not 0, then it has two different "
        "eigenvalues.",
        "A 2×2",
        [diagonalisable("A"), nonzero("A")],
        two_eigenvalues("A"),
        [
            r.DIFFERENT_INDEPENDENT.but("it proves the converse of the claim."),
            r.REPEAT_FAILS,
            r.INDEPENDENT_DIFFERENT,
            r.SIMILAR_POLYNOMIAL.but("the diagonal matrix may have one number twice."),
        ],
        counterexample="A = 1 0; 0 1",
    ),
    Claim(
        "If the 2×2 matrix A is invertible and diagonalisable, then A⁻¹ is diagonalisable.",
        "A 2×2",
        [invertible("A"), diagonalisable("A")],
        diagonalisable("A⁻¹"),
        [
            r.INVERSE_EIGENVECTORS,
            r.INVERTIBLE_DIAGONALISABLE,
            r.INVERSE_ENTRIES,
            r.DET_PRODUCT.but("it gives the determinant of A⁻¹, and none of its eigenvectors."),
        ],
        proof="So a basis of eigenvectors of A is also a basis of eigenvectors of A⁻¹.",
    ),
    Claim(
        "If the 2×2 matrices A and B are diagonalisable, then so is A + B.",
        "A 2×2, B 2×2",
        [diagonalisable("A"), diagonalisable("B")],
        diagonalisable("A + B"),
        [
            r.SUM_ACTS.but("A and B may have no eigenvector in common."),
            r.ONE_BASIS,
            r.EIGENVALUES_ADD,
            r.DISTRIBUTES.but("A and B may need different matrices P."),
        ],
        counterexample="A = 1 1; 0 0, B = 0 0; 0 1",
    ),
    Claim(
        "If the 2×2 matrix A is diagonalisable and A² = 0, then A = 0.",
        "A 2×2",
        [diagonalisable("A"), equal("A²", 0)],
        equal("A", 0),
        [
            r.SQUARE_EIGENVALUES,
            r.ZERO_PRODUCT,
            r.DIAGONALISABLE_INVERTIBLE,
            r.DET_INVERTIBLE.but("a matrix with determinant 0 need not be 0."),
        ],
        proof="So each eigenvalue has λ² = 0, and is 0. Then D = 0, and A = PDP⁻¹ = 0.",
    ),
    Claim(
        "If A is a 2×2 matrix and A² is diagonalisable, then so is A.",
        "A 2×2",
        [diagonalisable("A²")],
        diagonalisable("A"),
        [
            r.SQUARE_EIGENVALUES.but("it proves the converse of the claim."),
            r.SQUARE_EIGENVECTORS,
            r.ENTRYWISE,
            r.DET_PRODUCT.but("det A does not settle whether there are enough eigenvectors."),
        ],
        counterexample="A = 0 1; 0 0",
    ),
]


@skill("True or false, for eigenvalues")
def true_or_false_eigenvalues(dice: Dice) -> Deal:
    return deal_a_claim(dice, CLAIMS)
