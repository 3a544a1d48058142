"""Claims about products, linear maps, inverses and determinants.

A seed picks a claim by its place, so the list may never grow, shrink or change its order.
"""

from ....dice import Dice
from ....judging.deals import Deal, skill
from . import reasons as r
from .asking import Claim, deal_a_claim
from .conditions import (
    at_most,
    equal,
    independent,
    invertible,
    nonzero,
    one_to_one_map,
    onto_map,
    row_equivalent,
)

CLAIMS = [
    # ---- Products and transposes
    Claim(
        "If A and B are 2×2 matrices, then (A + B)(A − B) = A² − B².",
        "A 2×2, B 2×2",
        [],
        equal("(A + B)(A − B)", "A² − B²"),
        [
            r.DISTRIBUTES.but("it leaves BA − AB, which need not be 0."),
            r.COMMUTE,
            r.ENTRYWISE,
            r.BRACKETS.but("it moves brackets, and never swaps two factors."),
        ],
        counterexample="A = 0 1; 0 0, B = 1 0; 0 0",
    ),
    Claim(
        "If A is a 2×2 matrix, then (A + I)(A − I) = A² − I.",
        "A 2×2",
        [],
        equal("(A + I)(A − I)", "A² − I"),
        [
            r.DISTRIBUTES,
            r.COMMUTE,
            r.ENTRYWISE,
            r.BRACKETS.but("it is about a product of three matrices, and says nothing of sums."),
        ],
        proof="The product is A² − AI + IA − I², and AI and IA are both A.",
    ),
    Claim(
        "If A and B are 2×2 matrices and AB = 0, then A = 0 or B = 0.",
        "A 2×2, B 2×2",
        [equal("AB", 0)],
        equal("A", 0) | equal("B", 0),
        [
            r.NONZERO_INVERTIBLE,
            r.CANCELS,
            r.PRODUCT_COLUMNS.but("a combination of non-zero columns can be 0."),
            r.DET_PRODUCT.but("a matrix with determinant 0 need not be 0."),
        ],
        counterexample="A = 1 0; 0 0, B = 0 0; 0 1",
    ),
    Claim(
        "If A, B and C are 2×2 matrices, A is not 0, and AB = AC, then B = C.",
        "A 2×2, B 2×2, C 2×2",
        [nonzero("A"), equal("AB", "AC")],
        equal("B", "C"),
        [
            r.DISTRIBUTES.but("it shows only that A(B − C) = 0."),
            r.CANCELS,
            r.ZERO_PRODUCT,
            r.BRACKETS.but("A may have no inverse to multiply by."),
        ],
        counterexample="A = 1 0; 0 0, B = 0 0; 0 1, C = 0 0; 0 2",
    ),
    Claim(
        "If A, B and C are 2×2 matrices, A is invertible, and AB = AC, then B = C.",
        "A 2×2, B 2×2, C 2×2",
        [invertible("A"), equal("AB", "AC")],
        equal("B", "C"),
        [
            r.BRACKETS,
            r.CANCELS,
            r.ZERO_PRODUCT,
            r.DET_PRODUCT.but("it shows only that det B = det C."),
        ],
        proof="So B = (A⁻¹A)B = A⁻¹(AB) = A⁻¹(AC) = (A⁻¹A)C = C.",
    ),
    Claim(
        "If A is a 2×2 matrix and A² = I, then A = I or A = −I.",
        "A 2×2",
        [equal("A²", "I")],
        equal("A", "I") | equal("A", "−I"),
        [
            r.ZERO_PRODUCT,
            r.ENTRYWISE,
            r.DISTRIBUTES.but("it shows only that (A − I)(A + I) = 0."),
            r.DET_PRODUCT.but("it shows only that det A is 1 or −1."),
        ],
        counterexample="A = 0 1; 1 0",
    ),
    Claim(
        "If A is a 2×3 matrix, then AAᵀ is symmetric.",
        "A 2×3",
        [],
        equal("(AAᵀ)ᵀ", "AAᵀ"),
        [
            r.TRANSPOSE_REVERSES,
            r.TRANSPOSE_IN_ORDER,
            r.TRANSPOSE_SAME,
            r.PRODUCT_COLUMNS.but("it does not compare the columns of AAᵀ with its rows."),
        ],
        proof="So (AAᵀ)ᵀ = (Aᵀ)ᵀAᵀ = AAᵀ.",
    ),
    Claim(
        "If the 2×2 matrices A and B are symmetric, then so is AB.",
        "A 2×2, B 2×2",
        [equal("A", "Aᵀ"), equal("B", "Bᵀ")],
        equal("AB", "(AB)ᵀ"),
        [
            r.TRANSPOSE_REVERSES.but("it gives (AB)ᵀ = BA, which need not be AB."),
            r.TRANSPOSE_IN_ORDER,
            r.COMMUTE,
            r.BRACKETS.but("it moves brackets, and never swaps two factors."),
        ],
        counterexample="A = 1 0; 0 0, B = 0 1; 1 0",
    ),
    Claim(
        "If A and B are 2×2 matrices, then rank AB is at most rank A.",
        "A 2×2, B 2×2",
        [],
        at_most("rank(AB)", "rank A"),
        [
            r.PRODUCT_COLUMNS,
            r.PRODUCT_RANK,
            r.ENTRYWISE,
            r.PIVOT_LIMIT.but("it shows only that both ranks are at most 2."),
        ],
        proof="So Col AB lies inside Col A, and its dimension can be no greater.",
    ),
    # ---- Linear maps
    Claim(
        "If T(x) = Ax is a linear map from ℝ³ to ℝ², then T is not one-to-one.",
        "A 2×3",
        [],
        ~one_to_one_map("A"),
        [
            r.WIDE_FREE,
            r.WIDE_ZERO_ROW,
            r.DOWN_ONTO,
            r.PIVOT_ROWS.but("it is about being onto, and not about being one-to-one."),
        ],
        proof="A is 2×3, so Ax = 0 has a free variable. Then T sends both 0 and some other vector "
        "to 0.",
    ),
    Claim(
        "If T(x) = Ax is a linear map from ℝ³ to ℝ², and A is not 0, then T is onto ℝ².",
        "A 2×3",
        [nonzero("A")],
        onto_map("A"),
        [
            r.FULL_RANK,
            r.EVERY_ROW_PIVOT,
            r.PIVOT_ROWS.but("a row of A may have no pivot."),
            r.WIDE_FREE.but("being onto needs a pivot in every row."),
        ],
        counterexample="A = 1 0 0; 0 0 0",
    ),
    Claim(
        "If T(x) = Ax is a linear map from ℝ² to ℝ³, and A is not 0, then T is not onto ℝ³.",
        "A 3×2",
        [nonzero("A")],
        ~onto_map("A"),
        [
            r.TALL_ZERO_ROW,
            r.MANY_EQUATIONS,
            r.TALL_DEPENDENT,
            r.SHIFT.but("it is about a b that is reached, and finds none that is missed."),
        ],
        proof="A is 3×2, so an echelon form has a row of zeros. Put a 1 beside that row, and undo "
        "the row operations. That gives a b which T misses.",
    ),
    Claim(
        "If T(x) = Ax is a linear map from ℝ² to ℝ³, and A is not 0, then T is one-to-one.",
        "A 3×2",
        [nonzero("A")],
        one_to_one_map("A"),
        [
            r.FEW_INDEPENDENT,
            r.UP_ONE_TO_ONE,
            r.LINEAR.but("it can still send a non-zero vector to 0."),
            r.TALL_ZERO_ROW.but("being one-to-one needs a pivot in every column."),
        ],
        counterexample="A = 1 1; 0 0; 0 0",
    ),
    Claim(
        "If the linear map T(x) = Ax from ℝ³ to ℝ³ is onto ℝ³, then it is one-to-one.",
        "A 3×3",
        [onto_map("A")],
        one_to_one_map("A"),
        [
            r.SQUARE_PIVOTS,
            r.ONTO_IS_ONE_TO_ONE,
            r.ZERO_TO_ZERO,
            r.LINEAR.but("maps that are not one-to-one keep them too."),
        ],
        proof="Being onto means a pivot in every row. A is square, so every column has one too, "
        "which means being one-to-one.",
    ),
    Claim(
        "If T(x) = Ax maps ℝ² to ℝ², and u, v are linearly independent, then so are T(u), T(v).",
        "A 2×2, u 2, v 2",
        [independent("u, v")],
        independent("Au, Av"),
        [
            r.LINEAR.but("it can still send a non-zero combination of u and v to 0."),
            r.ZERO_TO_ZERO,
            r.ONE_INPUT,
            r.RELATION_SOLVES.but("T(u), T(v) can have a relation, though u, v have none."),
        ],
        counterexample="A = 1 1; 0 0, u = (1, 0), v = (0, 1)",
    ),
    Claim(
        "If T(x) = Ax maps ℝ² to ℝ², and u, v are linearly dependent, then so are T(u), T(v).",
        "A 2×2, u 2, v 2",
        [~independent("u, v")],
        ~independent("Au, Av"),
        [
            r.LINEAR,
            r.KEEPS_INDEPENDENCE,
            r.TRIVIAL_RELATION,
            r.RELATION_GROWS.but("T replaces the vectors, and adds none to them."),
        ],
        proof="If cu + dv = 0, with c and d not both 0, then cT(u) + dT(v) = T(cu + dv) = 0.",
    ),
    Claim(
        "If A is 2×3, B is 3×2, and T(x) = ABx is one-to-one, then so is S(x) = Bx.",
        "A 2×3, B 3×2",
        [one_to_one_map("AB")],
        one_to_one_map("B"),
        [
            r.COMPOSITION,
            r.FACTORS_INHERIT,
            r.UP_ONE_TO_ONE,
            r.TALL_ZERO_ROW.but("being one-to-one needs a pivot in every column."),
        ],
        proof="If Bx = By, then ABx = ABy, and so x = y.",
    ),
    Claim(
        "If A is 2×3, B is 3×2, and T(x) = ABx is onto ℝ², then S(x) = Bx is onto ℝ³.",
        "A 2×3, B 3×2",
        [onto_map("AB")],
        onto_map("B"),
        [
            r.COMPOSITION.but("it shows that the map of A is onto, and not that of B."),
            r.FACTORS_INHERIT,
            r.ONTO_IS_ONE_TO_ONE,
            r.PRODUCT_COLUMNS.but("it is about the columns of A, and not those of B."),
        ],
        counterexample="A = 1 0 0; 0 1 0, B = 1 0; 0 1; 0 0",
    ),
    # ---- Inverses and determinants
    Claim(
        "If the 2×2 matrices A and B are invertible, then so is A + B.",
        "A 2×2, B 2×2",
        [invertible("A"), invertible("B")],
        invertible("A + B"),
        [
            r.DET_SUM,
            r.INVERSE_OF_SUM,
            r.DET_PRODUCT.but("A + B is a sum, and not a product."),
            r.DET_INVERTIBLE.but("det(A + B) may be 0, though det A and det B are not."),
        ],
        counterexample="A = 1 0; 0 1, B = -1 0; 0 -1",
    ),
    Claim(
        "If A and B are 2×2 matrices and AB is invertible, then so is A.",
        "A 2×2, B 2×2",
        [invertible("AB")],
        invertible("A"),
        [
            r.DET_PRODUCT,
            r.NONZERO_INVERTIBLE,
            r.FACTORS_INHERIT,
            r.DET_ROW.but("it is about scaling a row, and not about a product of matrices."),
        ],
        proof="det A times det B is det(AB), which is not 0. So det A is not 0, and A is "
        "invertible.",
    ),
    Claim(
        "If the 2×2 matrices A and B are invertible, then (AB)⁻¹ = A⁻¹B⁻¹.",
        "A 2×2, B 2×2",
        [invertible("A"), invertible("B")],
        equal("(AB)⁻¹", "A⁻¹B⁻¹"),
        [
            r.BRACKETS.but("in ABA⁻¹B⁻¹, no matrix stands next to its own inverse."),
            r.COMMUTE,
            r.INVERSE_ENTRIES,
            r.DET_PRODUCT.but("it shows only that both sides have the same determinant."),
        ],
        counterexample="A = 1 1; 0 1, B = 0 1; 1 0",
    ),
    Claim(
        "If the 2×2 matrix A is invertible, then the inverse of Aᵀ is (A⁻¹)ᵀ.",
        "A 2×2",
        [invertible("A")],
        equal("(Aᵀ)⁻¹", "(A⁻¹)ᵀ"),
        [
            r.TRANSPOSE_REVERSES,
            r.TRANSPOSE_INVERTS,
            r.INVERSE_ENTRIES,
            r.DET_INVERTIBLE.but("it can tell whether there is an inverse, but not what it is."),
        ],
        proof="So Aᵀ(A⁻¹)ᵀ = (A⁻¹A)ᵀ = I, and in the same way (A⁻¹)ᵀAᵀ = I.",
    ),
    Claim(
        "If A is 2×3, B is 3×2, and AB is invertible, then so is BA.",
        "A 2×3, B 3×2",
        [invertible("AB")],
        invertible("BA"),
        [
            r.DET_PRODUCT.but("A and B are not square, so they have no determinants."),
            r.ONE_SIDE,
            r.FACTORS_INHERIT,
            r.DET_INVERTIBLE.but("det(BA) may be 0, though det(AB) is not."),
        ],
        counterexample="A = 1 0 0; 0 1 0, B = 1 0; 0 1; 0 0",
    ),
    Claim(
        "If A and B are 2×2 matrices, then det(AB) = det(BA).",
        "A 2×2, B 2×2",
        [],
        equal("det(AB)", "det(BA)"),
        [
            r.DET_PRODUCT,
            r.COMMUTE,
            r.DET_DIAGONAL,
            r.DET_INVERTIBLE.but("it tells only whether a determinant is 0."),
        ],
        proof="Both sides are det A times det B, and numbers can be multiplied in either order.",
    ),
    Claim(
        "If A is a 2×2 matrix, then det(−A) = −det A.",
        "A 2×2",
        [],
        equal("det(−A)", "−det A"),
        [
            r.DET_ROW.but(
                "both rows change their sign, so the determinant changes its sign twice."
            ),
            r.DET_SCALES,
            r.DET_SUM,
            r.DET_PRODUCT.but("it gives det(−I) times det A, and det(−I) is 1."),
        ],
        counterexample="A = 1 0; 0 1",
    ),
    Claim(
        "If A is a 3×3 matrix, then det(2A) = 8 det A.",
        "A 3×3",
        [],
        equal("det(2A)", "8 det A"),
        [
            r.DET_ROW,
            r.DET_SCALES,
            r.DET_SUM,
            r.DET_INVERTIBLE.but("it tells only whether a determinant is 0."),
        ],
        proof="Each of the three rows is doubled, so the determinant is doubled three times.",
    ),
    Claim(
        "If the 2×2 matrices A and B are row equivalent, then det A = det B.",
        "A 2×2, B 2×2",
        [row_equivalent("A", "B")],
        equal("det A", "det B"),
        [
            r.DET_KEPT,
            r.KEEPS_PRODUCTS,
            r.DET_ROW.but("it shows that a row operation can change the determinant."),
            r.DET_INVERTIBLE.but("it shows only that both determinants are 0, or neither."),
        ],
        counterexample="A = 1 0; 0 1, B = 2 0; 0 1",
    ),
    Claim(
        "If A is a 2×2 matrix and A² = 0, then det A = 0.",
        "A 2×2",
        [equal("A²", 0)],
        equal("det A", 0),
        [
            r.DET_PRODUCT,
            r.ZERO_PRODUCT,
            r.DET_ZERO_ROW,
            r.DET_ROW.but("it is about scaling a row, and not about a product of matrices."),
        ],
        proof="So (det A)² = det(A²) = 0, and the only number whose square is 0 is 0.",
    ),
]


@skill("True or false, for maps")
def true_or_false_maps(dice: Dice) -> Deal:
    return deal_a_claim(dice, CLAIMS)
