"""Theorems about determinants, eigenvalues and right angles."""

from ....judging.kinds.proofs import Fault, Line, Theorem
from .faults import backwards, circular, commuting, dividing, one_example

SUMS = "is false: determinants do not add. For 2×2 matrices, det(I + I) is 4, and not 2."
BY_A_VECTOR = "divides by a vector, which has no meaning, and makes a matrix equal to a number."
ZERO_VECTOR = "uses the vector 0, which fits every number, and is never an eigenvector."
NOT_SQUARE = "uses A⁻¹, but A need not even be square."

THEOREMS = [
    Theorem(
        "A and B are similar matrices. Prove that they have the same characteristic polynomial.",
        [
            Line("By the definition of similar, B = P⁻¹AP for some invertible P."),
            Line("Multiplying out, P⁻¹(A − λI)P = P⁻¹AP − λI = B − λI.", [1]),
            Line("Taking determinants, det P⁻¹ det(A − λI) det P = det(B − λI).", [2]),
            Line("Determinants multiply, so det P⁻¹ det P = det I = 1.", [1]),
            Line("Cancelling det P⁻¹ with det P leaves det(A − λI) = det(B − λI).", [3, 4]),
        ],
        [
            commuting("Bringing P next to P⁻¹ gives B = P⁻¹AP = P⁻¹PA = A."),
            Fault("Taking determinants, det(B − λI) = det B − det(λI).", SUMS),
            Fault(
                "By the definition of similar, some row operations turn A into B.",
                "confuses similar with row equivalent. Row operations can change eigenvalues.",
            ),
        ],
    ),
    Theorem(
        "A is diagonalisable. Prove that det A is the product of its eigenvalues, with repeats.",
        [
            Line("Write A = PDP⁻¹, where D is diagonal and holds the eigenvalues λ₁, …, λₙ."),
            Line("Determinants multiply, so det A = det P det D det P⁻¹.", [1]),
            Line("PP⁻¹ = I, so det P det P⁻¹ = 1.", [1]),
            Line("D is triangular, so det D = λ₁ ⋯ λₙ.", [1]),
            Line("Joining the three equations of determinants, det A = λ₁ ⋯ λₙ.", [2, 3, 4]),
        ],
        [
            commuting("PP⁻¹ = I, so A = PDP⁻¹ = PP⁻¹D = D."),
            Fault(
                "P is invertible, so det P = det P⁻¹ = 1.",
                "is false: 2I is invertible, and its determinant is not 1.",
            ),
            Fault(
                "Write U for an echelon form of A, so its diagonal holds λ₁, …, λₙ.",
                "is false: row operations change eigenvalues. Every invertible A reduces to I.",
            ),
        ],
    ),
    Theorem(
        "A is diagonalisable. Prove that Aᵏ is too, for every whole number k ≥ 2.",
        [
            Line("Write A = PDP⁻¹, where D is diagonal."),
            Line("Aᵏ = (PDP⁻¹)(PDP⁻¹) ⋯ (PDP⁻¹), with k brackets.", [1]),
            Line("At each join of those brackets P⁻¹P cancels, leaving Aᵏ = PDᵏP⁻¹.", [2]),
            Line("Diagonal matrices multiply entry by entry, so Dᵏ is diagonal.", [1]),
            Line("So Aᵏ is similar to a diagonal matrix: it is diagonalisable.", [3, 4]),
        ],
        [
            commuting("Collecting the factors of those brackets gives Aᵏ = PᵏDᵏ(P⁻¹)ᵏ."),
            Fault(
                "A is diagonalisable, so the diagonal entries of D are all different.",
                "is false: I is diagonalisable, and has only the eigenvalue 1.",
            ),
            one_example("Put k = 2, so that Aᵏ = PD²P⁻¹: it is diagonalisable."),
        ],
    ),
    Theorem(
        "Prove that a square matrix A has the same eigenvalues as its transpose.",
        [
            Line("Take any number λ, and put M = A − λI."),
            Line("I is symmetric, so Mᵀ = Aᵀ − λI.", [1]),
            Line("Transposing keeps a determinant, so det Mᵀ = det M.", [1]),
            Line("Joining those two equations, det(Aᵀ − λI) = det(A − λI).", [2, 3]),
            Line("The eigenvalues are the roots of those equal polynomials, so they agree.", [4]),
        ],
        [
            Fault(
                "Take any x ≠ 0 with Ax = λx, and transpose that to get Aᵀx = λx.",
                "is false: transposing gives xᵀAᵀ = λxᵀ. The eigenvectors of Aᵀ may differ.",
            ),
            Fault(
                "The eigenvalues are the entries of two equal diagonals, so they agree.",
                "gives a false reason: the rows (0, 1) and (1, 0) give the eigenvalues 1 and −1.",
            ),
            Fault("Taking determinants, det M = det A − det(λI).", SUMS),
        ],
    ),
    Theorem(
        "λ is an eigenvalue of A. Prove that λ² is an eigenvalue of A².",
        [
            Line("By the definition of an eigenvalue, Ax = λx for some x ≠ 0."),
            Line("Multiplying on the left by A gives A²x = A(λx) = λAx.", [1]),
            Line("Putting λx for Ax at the end of that gives A²x = λ²x.", [2]),
            Line("So x, which is not 0, is an eigenvector of A² for λ².", [3]),
        ],
        [
            Fault(
                "Multiplying each side of that by itself gives A²x² = λ²x².",
                "squares a vector, which has no meaning: a column cannot multiply a column.",
            ),
            Fault("x is not 0, so dividing by it gives A = λ, and A² = λ².", BY_A_VECTOR),
            Fault("Putting 0 for x gives A²x = λ²x, so λ² is an eigenvalue of A².", ZERO_VECTOR),
        ],
    ),
    Theorem(
        "P is a projection matrix, so P² = P. Prove that each of its eigenvalues is 0 or 1.",
        [
            Line("Suppose that Px = λx, with x ≠ 0."),
            Line("Applying P again gives P²x = λPx = λ²x.", [1]),
            Line("Since P² = P, that result equals λx, so (λ² − λ)x = 0.", [2]),
            Line("x is not 0, so the number λ² − λ is 0.", [3]),
            Line("That number is λ(λ − 1), so λ is 0 or 1.", [4]),
        ],
        [
            dividing("Since P² = P, cancelling one P leaves P = I, so λ is 1."),
            Fault(
                "P(P − I) = 0, so one of those two factors is 0.",
                "is false for matrices: try P with the rows (1, 0) and (0, 0).",
            ),
            one_example("Suppose that P projects onto the first axis, so that λ is 0 or 1."),
        ],
    ),
    Theorem(
        "Q is an orthogonal matrix. Prove that each of its real eigenvalues is 1 or −1.",
        [
            Line("Suppose that Qx = λx, with λ and x real, and x ≠ 0."),
            Line("QᵀQ = I, so Qy · Qy = y · QᵀQy = y · y for every y."),
            Line("Dotting each side of Qx = λx with itself, Qx · Qx = λ²(x · x).", [1]),
            Line("With y = x, the two values of Qx · Qx give (λ² − 1)(x · x) = 0.", [2, 3]),
            Line("The factor x · x is positive, so λ² = 1, and λ is 1 or −1.", [4]),
        ],
        [
            Fault(
                "Q is orthogonal, so Qᵀ = Q, and Q²x = QᵀQx = x.",
                "takes Q to be symmetric, but a quarter turn is orthogonal, and is not.",
            ),
            Fault(
                "Numbers whose product is 1 or −1, as det Q is, are each 1 or −1.",
                "is false: 2 and 1/2 have the product 1.",
            ),
            Fault(
                "Q keeps lengths, so Qy = y or Qy = −y for every y.",
                "is false: a quarter turn keeps lengths, and moves vectors off their lines.",
            ),
        ],
    ),
    Theorem(
        "A has independent columns, and P = A(AᵀA)⁻¹Aᵀ. Prove that Pᵀ = P and P² = P.",
        [
            Line("Put M = (AᵀA)⁻¹, so that P = AMAᵀ."),
            Line("AᵀA is symmetric, so its inverse is too: Mᵀ = M.", [1]),
            Line("Pᵀ = AMᵀAᵀ, and by the symmetry of M this is AMAᵀ = P.", [2]),
            Line("M undoes AᵀA, so P² = AM(AᵀA)MAᵀ = AMAᵀ = P.", [1]),
            Line("Both equations have been shown, so P is symmetric and its own square.", [3, 4]),
        ],
        [
            Fault("Inverting turns a product round, so M = A⁻¹(Aᵀ)⁻¹, and P = I.", NOT_SQUARE),
            commuting("M undoes AᵀA, so P = AMAᵀ = M(AᵀA) = I."),
            Fault(
                "Pᵀ = AᵀMᵀA, and by the symmetry of M this is AᵀMA = P.",
                "is false: the transpose of a product has its factors in the opposite order.",
            ),
        ],
    ),
    Theorem(
        "The real vectors v₁, …, vₖ are orthogonal to each other, and none is 0. Prove that they "
        "are independent.",
        [
            Line("Suppose that c₁v₁ + … + cₖvₖ = 0."),
            Line("Dotting with any one vᵢ gives c₁(v₁ · vᵢ) + … + cₖ(vₖ · vᵢ) = 0.", [1]),
            Line("By orthogonality, only one of those terms is left: cᵢ(vᵢ · vᵢ) = 0.", [2]),
            Line("vᵢ is not 0, so vᵢ · vᵢ is positive, and dividing by it gives cᵢ = 0.", [3]),
            Line("That holds for every i, so the vectors are independent.", [4]),
        ],
        [
            backwards("Suppose that every cᵢ is 0, which gives c₁v₁ + … + cₖvₖ = 0."),
            Fault(
                "Vectors of which no two are parallel are independent, so these are.",
                "gives a false reason: no two of (1, 0), (0, 1) and (1, 1) are parallel.",
            ),
            Fault(
                "By orthogonality, vᵢ · vᵢ = 1, and putting that in gives cᵢ = 0.",
                "confuses orthogonal with orthonormal: these need not have length 1.",
            ),
        ],
    ),
    Theorem(
        "Prove that Nul AᵀA = Nul A, for any real matrix A.",
        [
            Line("If Ay = 0, then AᵀAy = Aᵀ0 = 0. So Nul A lies inside Nul AᵀA."),
            Line("Take any x with AᵀAx = 0."),
            Line("Ax · Ax = x · AᵀAx = x · 0 = 0.", [2]),
            Line("Only 0 has length 0, so Ax = 0, and Nul AᵀA lies inside Nul A.", [3]),
            Line("Each null space lies inside the other, so they are equal.", [1, 4]),
        ],
        [
            dividing("Dividing by Aᵀ gives Ax = 0, so Nul AᵀA lies inside Nul A."),
            Fault(
                "AᵀAx = Ix = x, so x = 0, and that is in Nul A.",
                "takes AᵀA to be I, but the columns of A need not be orthonormal.",
            ),
            Fault(
                "A null space that lies inside another equals it, so they are equal.",
                "gives a false reason: that of I lies inside that of 0, and is smaller.",
            ),
        ],
    ),
    Theorem(
        "M is a stochastic matrix, so it is square, and each of its columns adds up to 1. Prove "
        "that it has the eigenvalue 1.",
        [
            Line("Put N = M − I. Each of its columns adds up to 1 − 1 = 0."),
            Line("Adding all the rows of N gives the zero row, so they are dependent.", [1]),
            Line("A square matrix with such rows is singular, so Nq = 0 for some q ≠ 0.", [2]),
            Line("That says Mq = q, so q is an eigenvector for 1.", [3]),
        ],
        [
            Fault(
                "Put u = (1, …, 1). Each column of M adds up to 1, so Mu = u.",
                "is false: the entries of Mu are the sums of the rows, and not of the columns.",
            ),
            circular("Take any eigenvector q of M for 1, so that Nq = 0."),
            Fault("N0 = 0 says M0 = 0, so 0 is an eigenvector for 1.", ZERO_VECTOR),
        ],
    ),
    Theorem(
        "A is a real symmetric matrix. Prove that eigenvectors with different eigenvalues are "
        "orthogonal.",
        [
            Line("Suppose that Au = λu and Av = μv, with λ ≠ μ."),
            Line("Aᵀ = A, so Ax · y = x · Aᵀy = x · Ay for all x and y."),
            Line("With x = u and y = v, that rule says λ(u · v) = μ(u · v).", [1, 2]),
            Line("Subtracting, and cancelling λ − μ, which is not 0, gives u · v = 0.", [3]),
        ],
        [
            Fault(
                "Independent vectors are orthogonal, and λ ≠ μ, so u · v = 0.",
                "gives a false reason: (1, 0) and (1, 1) are independent, but not orthogonal.",
            ),
            Fault(
                "Aᵀ = A, so Ax · Ay = x · y for all x and y.",
                "confuses symmetric with orthogonal: 2I multiplies dot products by 4.",
            ),
            circular("Suppose that u · v = 0, so that λ(u · v) = μ(u · v)."),
        ],
    ),
]
