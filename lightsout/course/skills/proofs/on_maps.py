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
            dividing("Cancelling A leaves u = 0, so cu is in Nul A."),
            circular("Nul A holds its members' sums, so u + v is in Nul A."),
            one_example("Take v = −u, so that A(u + v) = 0 and the test for sums is passed."),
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
            one_example("u + v = 1u + 1v is in W, so W holds its members' sums."),
            Fault(
                "x + y = (a + b)u + (c + d)v, so x + y is in W.",
                "collects the wrong scalars: those of u are a and c.",
            ),
            Fault(
                "A set that holds 0 has passed the tests, so W is a subspace.",
                "gives a false reason: the two axes together hold 0, but not (1, 0) + (0, 1).",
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
                "Each part of U holds its members' sums, so x + y is in W.",
                "gives a false reason: the two axes are part of the plane, but miss (1, 1).",
            ),
            circular("W holds its members' multiples, so cx is in W."),
            Fault(
                "Take any x in U and any y in V, so that x + y is in both.",
                "is false: let U and V be the two axes, with x = (1, 0) and y = (0, 1).",
            ),
        ],
    ),
    Theorem(
        "A has the rows r₁, …, rₘ. Prove that every vector of Nul A is orthogonal to every vector "
        "of Row A.",
        [
            Line("Take any x in Nul A, so that Ax = 0."),
            Line("Take any w in Row A, so that w = c₁r₁ + … + cₘrₘ."),
            Line("Entry i of Ax is rᵢ · x, so every rᵢ · x is 0.", [1]),
            Line("Multiplying out, w · x = c₁(r₁ · x) + … + cₘ(rₘ · x).", [1, 2]),
            Line("Every term of the sum for w · x is 0, so w · x = 0.", [3, 4]),
        ],
        [
            Fault(
                "Entry i of Ax is column i dotted with x, so those products are 0.",
                "is false: each entry of Ax comes from a row.",
            ),
            circular("Row A is orthogonal to Nul A, so every rᵢ · x is 0."),
            Fault(
                "Take any w in Row A, so that w = rᵢ for some i.",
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
            backwards("Suppose that a = b = 0, which gives aT(u) + bT(v) = 0."),
            Fault(
                "Different vectors are independent, so T(u) and T(v) are.",
                "gives a false reason: (1, 0) and (2, 0) are different, but dependent.",
            ),
            Fault(
                "A linear map sends only 0 to 0, so au + bv = 0.",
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
                "A basis spans, so both brackets are 0.",
                "gives a false reason: that takes independence, which spanning does not give.",
            ),
            circular("x can be made in only one way, so a − c = 0 and b − d = 0."),
            one_example("Put x = u, whose only scalars are 1 and 0: there is no other way."),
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
            backwards("Suppose that a = b = 0, so that a(u + v) + b(u − v) = 0."),
            Fault(
                "Combinations of independent vectors are independent, so those two are.",
                "gives a false reason: u + v and 2u + 2v are dependent.",
            ),
            circular("u + v and u − v are independent, so that equation gives a = b = 0."),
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
                "R has been shown to keep 0, and a map that does so is linear.",
                "gives a false reason: squaring sends 0 to 0, and is not linear.",
            ),
            Fault(
                "S and T are linear, so R(u + v) = T(S(u) + S(v)).",
                "changes the order of the maps, which matters, as for a turn and a shear.",
            ),
            circular("R is linear, so R(cu) = cR(u)."),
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
            commuting("The factors of a product can be moved, so (BA)C = (CA)B."),
            circular("A has only one inverse, so B = A⁻¹ = C."),
            Fault(
                "B and C are inverses, so BC = I.",
                "is false: they undo A, and not each other. For A = 2I, BC is I/4.",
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
                "Transposing acts on each factor, so Sᵀ = (Aᵀ)ᵀAᵀ.",
                "is false: the transpose of a product has its factors in the opposite order.",
            ),
            commuting("Turning a product round changes nothing, so AAᵀ = AᵀA = S."),
            Fault(
                "Putting A for Aᵀ in those equations gives Sᵀ = A² = S.",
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
                "Since A² = 0, A is 0, so I − A is just I.",
                "is false: the matrix with the rows (0, 1) and (0, 0) has the square 0.",
            ),
            Fault("Put B = I − A⁻¹.", "uses A⁻¹, but a matrix whose square is 0 has no inverse."),
            Fault(
                "Multiplying out, B(I − A) = I − 2A + A².",
                "multiplies out (I − A)² instead. For B = I + A, the terms in A cancel.",
            ),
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
            Fault(
                "Multiplying on the left by B⁻¹ leaves x = 0.",
                "uses B⁻¹, but that it exists is what is to be proved.",
            ),
            Fault(
                "Suppose that x = 0, which gives Bx = 0.",
                "goes the wrong way. Every matrix sends 0 to 0: show that only 0 goes there.",
            ),
            Fault(
                "So B is not 0, and a square matrix that is not 0 is invertible.",
                "gives a false reason: the matrix with the rows (1, 0) and (0, 0) is singular.",
            ),
        ],
    ),
]
