"""Theorems about subspaces, independence, linear maps and inverses."""

from ....judging.kinds.proofs import Fault, Line, Theorem
from .faults import backwards, circular, commuting, dividing, one_example

THEOREMS = [
    Theorem(
        "Prove that the null space of any matrix A is a subspace.",
        [
            Line("A0 = 0, so 0 is in Nul A."),
            Line("Take any u and v with Au = 0 and Av = 0, and any scalar c."),
            Line("A(u + v) = Au + Av = 0, so u + v is in Nul A.", [2]),
            Line("A(cu) = cAu = 0, so cu is in Nul A.", [2]),
            Line("Nul A has passed all three tests, so it is a subspace.", [1, 3, 4]),
        ],
        [
            dividing("Dividing Au = 0 by A gives u = 0, so Nul A holds only 0."),
            circular("Start from the fact that Nul A is a subspace, so u + v is in it."),
            one_example("For A = I the null space is {0}, a subspace. So it always is one."),
        ],
    ),
    Theorem(
        "Prove that the span W of any two vectors u and v is a subspace.",
        [
            Line("0 = 0u + 0v, so 0 is in W."),
            Line("Take any members x = au + bv and y = cu + dv of W, and any scalar k."),
            Line("x + y = (a + c)u + (b + d)v, so x + y is in W.", [2]),
            Line("kx = (ka)u + (kb)v, so kx is in W.", [2]),
            Line("W has passed all three tests, so it is a subspace.", [1, 3, 4]),
        ],
        [
            one_example("The members u and v have their sum in W, so any two members do."),
            Fault(
                "u and v span W, so they are independent.",
                "is false: vectors that span may be dependent, as when v = 2u.",
            ),
            Fault(
                "Any set that holds 0 is a subspace, so W is one.",
                "is false: the two axes together hold 0, but not (1, 0) + (0, 1).",
            ),
        ],
    ),
    Theorem(
        "U and V are subspaces of ℝⁿ. Prove that their intersection W, the set of vectors that "
        "are in both, is a subspace.",
        [
            Line("Each of U and V holds 0, so 0 is in W."),
            Line("Take any x and y that are in both U and V, and any scalar c."),
            Line("Each of U and V holds its members' sums, so x + y is in W.", [2]),
            Line("Each of U and V holds its members' multiples, so cx is in W.", [2]),
            Line("W has passed all three tests, so it is a subspace.", [1, 3, 4]),
        ],
        [
            Fault(
                "W lies inside U, and any part of a subspace is a subspace.",
                "is false: the line x = 1 is part of the plane, and misses 0.",
            ),
            Fault(
                "If x is in U and y is in V, then x + y is in both.",
                "is false: let U and V be the two axes, with x = (1, 0) and y = (0, 1).",
            ),
            one_example("The two axes meet in {0}, a subspace. So W is always one."),
        ],
    ),
    Theorem(
        "A has the rows r₁, …, rₘ. Prove that every vector of Nul A is orthogonal to every vector "
        "of Row A.",
        [
            Line("Take any x with Ax = 0."),
            Line("Take any w = c₁r₁ + … + cₘrₘ."),
            Line("Entry i of Ax is rᵢ · x, so every rᵢ · x is 0.", [1]),
            Line("Multiplying out, w · x = c₁(r₁ · x) + … + cₘ(rₘ · x).", [1, 2]),
            Line("Every term of that sum has been shown to be 0, so w · x = 0.", [3, 4]),
        ],
        [
            Fault(
                "Entry i of Ax is column i of A dotted with x.",
                "is false: each entry of Ax comes from a row.",
            ),
            Fault(
                "Ax = 0, so either A = 0 or x = 0.",
                "is false for matrices: the row (1, 1) sends (1, −1) to 0.",
            ),
            Fault(
                "Every vector of Row A is one of the rows, so w = rᵢ for some i.",
                "is false: Row A holds all the combinations of the rows too.",
            ),
        ],
    ),
    Theorem(
        "T is linear and one-to-one, and u and v are independent. Prove that T(u) and T(v) are "
        "independent.",
        [
            Line("Suppose that aT(u) + bT(v) = 0."),
            Line("By linearity, that equation says T(au + bv) = T(0).", [1]),
            Line("T is one-to-one, so those two inputs are equal: au + bv = 0.", [2]),
            Line("u and v are independent, so a = b = 0.", [3]),
            Line("Only scalars of 0 give 0, so T(u) and T(v) are independent.", [4]),
        ],
        [
            backwards("a = b = 0 gives aT(u) + bT(v) = 0, which shows independence."),
            Fault(
                "T(u) ≠ T(v), and any two different vectors are independent.",
                "is false: (1, 0) and (2, 0) are different, but dependent.",
            ),
            Fault(
                "Every linear map sends only 0 to 0, so au + bv = 0.",
                "gives a false reason: a projection sends a whole line to 0.",
            ),
        ],
    ),
    Theorem(
        "The vectors u and v are a basis of a subspace W. Prove that each x in W is a combination "
        "of them in exactly one way.",
        [
            Line("A basis spans, so x = au + bv for some scalars a and b."),
            Line("Take any scalars c and d with x = cu + dv."),
            Line("Subtracting the two equations, (a − c)u + (b − d)v = 0.", [1, 2]),
            Line("A basis is independent, so both brackets are 0.", [3]),
            Line("So c = a and d = b: there is one way, and no other.", [4]),
        ],
        [
            Fault(
                "Vectors that span have only one combination that is 0, so both brackets are 0.",
                "gives a false reason: that is independence, which spanning does not give.",
            ),
            circular("Coordinates are unique, so we may start from c = a and d = b."),
            one_example("x = u has only the scalars 1 and 0, so every x has only one pair."),
        ],
    ),
    Theorem(
        "The real vectors u and v are independent. Prove that u + v and u − v are independent.",
        [
            Line("Suppose that a(u + v) + b(u − v) = 0."),
            Line("Collecting terms, (a + b)u + (a − b)v = 0.", [1]),
            Line("u and v are independent, so a + b = 0 and a − b = 0.", [2]),
            Line("Adding and subtracting those two equations gives 2a = 0 and 2b = 0.", [3]),
            Line("So a = b = 0, and u + v and u − v are independent.", [4]),
        ],
        [
            backwards("a = b = 0 gives a(u + v) + b(u − v) = 0, which shows independence."),
            Fault(
                "Any two combinations of independent vectors are independent.",
                "is false: u + v and 2u + 2v are dependent.",
            ),
            one_example("Take u = (1, 0) and v = (0, 1). It holds for them, and so for all."),
        ],
    ),
    Theorem(
        "S and T are linear maps, and R(x) = S(T(x)). Prove that R is linear.",
        [
            Line("Take any vectors u and v, and any scalar c."),
            Line("T is linear, so R(u + v) = S(T(u) + T(v)) and R(cu) = S(cT(u)).", [1]),
            Line("S keeps sums, so the first of those two is R(u) + R(v).", [2]),
            Line("S keeps multiples, so the second of those two is cR(u).", [2]),
            Line("R has been shown to keep sums and multiples, so it is linear.", [3, 4]),
        ],
        [
            Fault(
                "R(0) = 0, and any map that sends 0 to 0 is linear.",
                "is false: squaring sends 0 to 0, and is not linear.",
            ),
            Fault(
                "Linear maps can be done in either order, so R(u) = T(S(u)).",
                "is false: a turn and then a shear is not a shear and then a turn.",
            ),
            circular("Start from R(u + v) = R(u) + R(v), which holds as R is linear."),
        ],
    ),
    Theorem(
        "B and C are both inverses of the matrix A. Prove that B = C.",
        [
            Line("B is an inverse of A, so (BA)C = IC = C."),
            Line("C is an inverse of A, so B(AC) = BI = B."),
            Line("The brackets of a product can be moved, so (BA)C = B(AC)."),
            Line("Joining the three equations gives B = C.", [1, 2, 3]),
        ],
        [
            commuting("The factors of any product can be reordered, so BAC = CAB."),
            circular("There is only one matrix A⁻¹, so B = A⁻¹ = C."),
            Fault(
                "AB = AC, and any matrix other than 0 can be cancelled, so B = C.",
                "gives a false reason: a singular matrix cannot be cancelled, even if it is not 0.",
            ),
        ],
    ),
    Theorem(
        "Prove that AᵀA is symmetric, for any matrix A.",
        [
            Line("Put S = AᵀA. We must show that Sᵀ = S."),
            Line("Transposing turns a product round, so Sᵀ = Aᵀ(Aᵀ)ᵀ.", [1]),
            Line("Transposing twice changes nothing, so (Aᵀ)ᵀ = A."),
            Line("Putting one of those equations into the other gives Sᵀ = AᵀA = S.", [2, 3]),
        ],
        [
            Fault(
                "Transposing each factor where it stands, Sᵀ = (Aᵀ)ᵀAᵀ.",
                "is false: the transpose of a product has its factors in the opposite order.",
            ),
            commuting("AAᵀ has the same factors as AᵀA, so it is S."),
            Fault(
                "Aᵀ = A, so S = A².",
                "assumes that A is symmetric, but A need not even be square.",
            ),
        ],
    ),
    Theorem(
        "A is a square matrix with A² = 0. Prove that I − A is invertible.",
        [
            Line("Put B = I + A."),
            Line("Multiplying out, B(I − A) = I − A + A − A².", [1]),
            Line("Since A² = 0, that sum is just I.", [2]),
            Line("So B undoes the square matrix I − A, which is therefore invertible.", [3]),
        ],
        [
            Fault(
                "A² = 0, so A = 0 and I − A = I.",
                "is false: the matrix with the rows (0, 1) and (0, 0) has the square 0.",
            ),
            Fault(
                "Inverting each term, (I − A)⁻¹ = I − A⁻¹.",
                "is false: sums have no such rule, and this A has no inverse.",
            ),
            dividing("Dividing A² = 0 by A gives A = 0."),
        ],
    ),
    Theorem(
        "A and B are square matrices, and AB is invertible. Prove that B is invertible.",
        [
            Line("Suppose that Bx = 0."),
            Line("Multiplying on the left by A gives (AB)x = 0.", [1]),
            Line("Multiplying on the left by (AB)⁻¹ leaves x = 0.", [2]),
            Line("So B sends only 0 to 0, and a square matrix that does so is invertible.", [3]),
        ],
        [
            circular("Multiplying Bx = 0 on the left by B⁻¹ leaves x = 0."),
            Fault(
                "x = 0 gives Bx = 0, which shows that B is one-to-one.",
                "goes the wrong way. Every matrix sends 0 to 0: show that B sends nothing else.",
            ),
            Fault(
                "B is not 0, and every square matrix other than 0 is invertible.",
                "is false: the matrix with the rows (1, 0) and (0, 0) is singular.",
            ),
        ],
    ),
]
