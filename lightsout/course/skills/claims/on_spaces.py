"""Claims about systems, span, independence, rank and the four subspaces.

A seed picks a claim by its place, so the list may never grow, shrink or change its order.
"""

from ....dice import Dice
from ....judging.deals import Deal, skill
from . import reasons as r
from .asking import Claim, deal_a_claim
from .conditions import (
    MANY,
    NONE,
    ONE,
    consistent,
    equal,
    has,
    independent,
    independent_columns,
    independent_rows,
    inside,
    nonzero,
    reaches_every_b,
    row_equivalent,
    same_space,
)

CLAIMS = [
    # ---- Systems and pivots
    Claim(
        "If A is a 2×3 matrix, then Ax = 0 has a nontrivial solution.",
        "A 2×3",
        [],
        has("0", MANY),
        [
            r.WIDE_FREE,
            r.HOMOGENEOUS_MANY,
            r.WIDE_ZERO_ROW,
            r.PIVOT_ROWS.but(
                "it can show that there is a solution, but that may be the trivial one."
            ),
        ],
        proof="A column with no pivot gives a free variable. Set it to 1, and solve Ax = 0 for "
        "the others.",
    ),
    Claim(
        "If A is a 2×3 matrix and b is in ℝ², then Ax = b has infinitely many solutions.",
        "A 2×3, b 2",
        [],
        has("b", MANY),
        [
            r.WIDE_FREE.but("a free variable gives solutions only if the system is consistent."),
            r.FREE_MEANS_MANY,
            r.FEW_EQUATIONS,
            r.SHIFT.but("the system may not be consistent."),
        ],
        counterexample="A = 1 1 1; 1 1 1, b = (0, 1)",
    ),
    Claim(
        "If A is a 3×2 matrix, then Ax = b is inconsistent for some b in ℝ³.",
        "A 3×2",
        [],
        ~reaches_every_b("A"),
        [
            r.TALL_ZERO_ROW,
            r.MANY_EQUATIONS,
            r.ZERO_ROW_NONE,
            r.SHIFT.but("it describes only systems that are consistent."),
        ],
        proof="Put a 1 beside that row of zeros, and undo the row operations. That gives a b for "
        "which Ax = b reduces to 0 = 1.",
    ),
    Claim(
        "If A is a 3×2 matrix and b is a non-zero vector in ℝ³, then Ax = b is inconsistent.",
        "A 3×2, b 3",
        [nonzero("b")],
        has("b", NONE),
        [
            r.TALL_ZERO_ROW.but("the entry beside that row may be 0 too."),
            r.MANY_EQUATIONS,
            r.ZERO_ROW_NONE,
            r.PIVOT_ROWS.but("it says nothing of a matrix in which some row has no pivot."),
        ],
        counterexample="A = 1 0; 0 1; 0 0, b = (1, 1, 0)",
    ),
    Claim(
        "If a 2×3 matrix A has a pivot in every row, and b is in ℝ², then Ax = b is consistent.",
        "A 2×3, b 2",
        [equal("rank A", 2)],
        consistent("b"),
        [
            r.PIVOT_ROWS,
            r.FEW_EQUATIONS,
            r.FREE_MEANS_MANY,
            r.WIDE_FREE.but("a free variable does not make a system consistent."),
        ],
        proof="A system is inconsistent only when it reduces to a row that says 0 = 1.",
    ),
    Claim(
        "If a 3×2 matrix A has a pivot in every column, and b is in ℝ³, then Ax = b is consistent.",
        "A 3×2, b 3",
        [equal("rank A", 2)],
        consistent("b"),
        [
            r.NO_FREE_SOLVES,
            r.PIVOTS_BOTH_WAYS,
            r.SQUARE_PIVOTS.but("A is not square."),
            r.PIVOT_ROWS.but("two pivots cannot fill three rows."),
        ],
        counterexample="A = 1 0; 0 1; 0 0, b = (0, 0, 1)",
    ),
    Claim(
        "If A is a 3×2 matrix and Ax = b has exactly one solution for some b, then so has Ax = 0.",
        "A 3×2, b 3",
        [has("b", ONE)],
        has("0", ONE),
        [
            r.SHIFT,
            r.ANY_SIDE,
            r.TALL_INDEPENDENT,
            r.TALL_ZERO_ROW.but("a row of zeros does not tell whether a variable is free."),
        ],
        proof="Adding a non-zero vector of the null space would give Ax = b a second solution. So "
        "the null space holds only 0.",
    ),
    Claim(
        "If A is a 2×2 matrix and Ax = 0 has infinitely many solutions, then so has Ax = b, for "
        "every b in ℝ².",
        "A 2×2, b 2",
        [has("0", MANY)],
        has("b", MANY),
        [
            r.SHIFT.but("the system may not be consistent."),
            r.ANY_SIDE,
            r.FREE_MEANS_MANY,
            r.SQUARE_PIVOTS.but("it shows that some row has no pivot, so some b is missed."),
        ],
        counterexample="A = 1 0; 0 0, b = (0, 1)",
    ),
    Claim(
        "If A is a 3×3 matrix and Ax = 0 has only the trivial solution, then Ax = b is "
        "consistent, for every b in ℝ³.",
        "A 3×3, b 3",
        [has("0", ONE)],
        consistent("b"),
        [
            r.SQUARE_PIVOTS,
            r.SQUARE_UNIQUE,
            r.ANY_SIDE,
            r.SHIFT.but("it starts from a consistent system, which is what must be shown."),
        ],
        proof="There is no free variable, so every column has a pivot. Then so has every row, and "
        "no row can reduce to 0 = 1.",
    ),
    Claim(
        "If A is a 2×2 matrix, b is in ℝ², and u and v both solve Ax = b, then u − v solves "
        "Ax = 0.",
        "A 2×2, b 2, u 2, v 2",
        [equal("Au", "b"), equal("Av", "b")],
        equal("A(u − v)", 0),
        [
            r.LINEAR,
            r.ONE_INPUT,
            r.SOLUTIONS_SUBSPACE,
            r.SQUARE_PIVOTS.but("pivots do not tell what A does to u − v."),
        ],
        proof="So A(u − v) = Au − Av = b − b = 0.",
    ),
    Claim(
        "If A is a 2×2 matrix, b is in ℝ², and u and v both solve Ax = b, then so does u + v.",
        "A 2×2, b 2, u 2, v 2",
        [equal("Au", "b"), equal("Av", "b")],
        equal("A(u + v)", "b"),
        [
            r.SOLUTIONS_SUBSPACE,
            r.LINEAR.but("it gives A(u + v) = 2b."),
            r.ANY_SIDE,
            r.SHIFT.but("it adds a solution of Ax = 0 to u, but v solves Ax = b."),
        ],
        counterexample="A = 1 1; 0 0, b = (1, 0), u = (1, 0), v = (0, 1)",
    ),
    Claim(
        "If the 2×2 matrices A and B are row equivalent, then Nul A = Nul B.",
        "A 2×2, B 2×2",
        [row_equivalent("A", "B")],
        same_space("Nul A", "Nul B"),
        [
            r.KEEPS_SOLUTIONS,
            r.KEEPS_PRODUCTS,
            r.SAME_DIMENSION,
            r.RANK_NULLITY.but("it gives only the dimension of a null space."),
        ],
        proof="The operations that turn A into B leave a right side of 0s as it is. So Ax = 0 and "
        "Bx = 0 have the same solutions.",
    ),
    Claim(
        "If the 2×2 matrices A and B are row equivalent, then Col A = Col B.",
        "A 2×2, B 2×2",
        [row_equivalent("A", "B")],
        same_space("Col A", "Col B"),
        [
            r.KEEPS_COLUMNS,
            r.KEEPS_SOLUTIONS.but("they change the right side of the system too."),
            r.SAME_DIMENSION,
            r.RANK_BOTH.but("it shows only that Col A and Col B have the same dimension."),
        ],
        counterexample="A = 1 0; 0 0, B = 0 0; 1 0",
    ),
    Claim(
        "If the 2×3 matrices A and B have the same rank, then they are row equivalent.",
        "A 2×3, B 2×3",
        [equal("rank A", "rank B")],
        row_equivalent("A", "B"),
        [
            r.RANK_FIXES_FORM,
            r.SAME_DIMENSION,
            r.KEEPS_SOLUTIONS.but("it starts from matrices that are row equivalent."),
            r.RANK_NULLITY.but("null spaces of the same dimension can differ."),
        ],
        counterexample="A = 1 0 0; 0 0 0, B = 0 1 0; 0 0 0",
    ),
    # ---- Span, independence and bases
    Claim(
        "If u, v, w are three different vectors in ℝ², then they are linearly dependent.",
        "u 2, v 2, w 2",
        [~equal("u", "v"), ~equal("u", "w"), ~equal("v", "w")],
        ~independent("u, v, w"),
        [
            r.WIDE_FREE,
            r.TRIVIAL_RELATION,
            r.ENOUGH_SPAN,
            r.RELATION_GROWS.but("it needs a relation to start from, and no two need have one."),
        ],
        proof="The vectors are the columns of a 2×3 matrix. Its column with no pivot gives a free "
        "variable, and so a dependence relation.",
    ),
    Claim(
        "If u, v, w are three non-zero vectors in ℝ², then they span ℝ².",
        "u 2, v 2, w 2",
        [nonzero("u"), nonzero("v"), nonzero("w")],
        equal("dim Span{u, v, w}", 2),
        [
            r.ENOUGH_SPAN,
            r.FEW_EQUATIONS,
            r.DIMENSION_LIMIT.but("their span may still be only a line."),
            r.WIDE_FREE.but(
                "that makes the vectors dependent, and says nothing of what they span."
            ),
        ],
        counterexample="u = (1, 0), v = (2, 0), w = (3, 0)",
    ),
    Claim(
        "If u, v, w in ℝ³ are non-zero, and none is a multiple of another, then they are "
        "linearly independent.",
        "u 3, v 3, w 3",
        [*map(nonzero, "uvw"), *map(independent, ["u, v", "u, w", "v, w"])],
        independent("u, v, w"),
        [
            r.PAIRS_ENOUGH,
            r.FEW_INDEPENDENT,
            r.RELATION_GROWS.but("three vectors can have a relation, though no two have one."),
            r.RELATION_SOLVES.but("it may give one vector as a combination of both the others."),
        ],
        counterexample="u = (1, 0, 0), v = (0, 1, 0), w = (1, 1, 0)",
    ),
    Claim(
        "If u, v, w in ℝ³ are linearly independent, then so are u, v.",
        "u 3, v 3, w 3",
        [independent("u, v, w")],
        independent("u, v"),
        [
            r.RELATION_GROWS,
            r.FEW_INDEPENDENT,
            r.SPAN_COUNTS,
            r.TALL_ZERO_ROW.but(
                "a row of zeros does not tell whether the columns are independent."
            ),
        ],
        proof="A dependence relation among u, v would become one among u, v, w, by adding 0w. But "
        "those three have none.",
    ),
    Claim(
        "If the non-zero vectors u, v, w in ℝ³ are linearly dependent, then so are u, v.",
        "u 3, v 3, w 3",
        [nonzero("u"), nonzero("v"), nonzero("w"), ~independent("u, v, w")],
        ~independent("u, v"),
        [
            r.PART_DEPENDENT,
            r.DEPENDENT_MULTIPLE,
            r.RELATION_SOLVES.but("the relation may need w."),
            r.RELATION_GROWS.but("that adds a vector, and the claim takes one away."),
        ],
        counterexample="u = (1, 0, 0), v = (0, 1, 0), w = (1, 1, 0)",
    ),
    Claim(
        "If u, v, w in ℝ³ are linearly dependent, then w is in Span{u, v}.",
        "u 3, v 3, w 3",
        [~independent("u, v, w")],
        inside("w", "Span{u, v}"),
        [
            r.RELATION_SOLVES.but("the scalar of w may be 0."),
            r.EACH_COMBINES,
            r.DEPENDENT_MULTIPLE,
            r.SPAN_CLOSED.but("w need not be a combination of u and v."),
        ],
        counterexample="u = (1, 0, 0), v = (2, 0, 0), w = (0, 1, 0)",
    ),
    Claim(
        "If u, v in ℝ³ are linearly independent, but u, v, w are dependent, then w is in Span{u, "
        "v}.",
        "u 3, v 3, w 3",
        [independent("u, v"), ~independent("u, v, w")],
        inside("w", "Span{u, v}"),
        [
            r.RELATION_SOLVES,
            r.EACH_COMBINES,
            r.DEPENDENT_MULTIPLE,
            r.WIDE_FREE.but("u, v, w make a square matrix."),
        ],
        proof="In a dependence relation among the three, the scalar of w is not 0, or else u, v "
        "would be dependent. So solve it for w.",
    ),
    Claim(
        "If u and v are in ℝ³, then Span{u, v} = Span{u, u + v}.",
        "u 3, v 3",
        [],
        same_space("Span{u, v}", "Span{u, u + v}"),
        [
            r.SPAN_CLOSED,
            r.SAME_DIMENSION,
            r.SUM_SPLITS,
            r.DIMENSION_LIMIT.but("it counts vectors, and does not say which ones a span holds."),
        ],
        proof="The first span holds u and u + v, and so all of the second. The second holds u and "
        "(u + v) − u = v, and so all of the first.",
    ),
    Claim(
        "If u, v, w is a basis of ℝ³, then so is u − v, v − w, w − u.",
        "u 3, v 3, w 3",
        [independent("u, v, w")],
        independent("u − v, v − w, w − u"),
        [
            r.COMBINATIONS_INDEPENDENT,
            r.PAIRS_ENOUGH,
            r.DIMENSION_LIMIT.but("it allows three independent vectors, but not just any three."),
            r.SPAN_CLOSED.but("the new vectors may span less than the old."),
        ],
        counterexample="u = (1, 0, 0), v = (0, 1, 0), w = (0, 0, 1)",
    ),
    Claim(
        "If u, v, w span ℝ³, then they are a basis of ℝ³.",
        "u 3, v 3, w 3",
        [equal("dim Span{u, v, w}", 3)],
        independent("u, v, w"),
        [
            r.SQUARE_PIVOTS,
            r.SPANNING_INDEPENDENT,
            r.FEW_INDEPENDENT,
            r.RELATION_GROWS.but("it passes a relation on, and does not rule one out."),
        ],
        proof="As columns, they make a 3×3 matrix. They span, so every row has a pivot. Then so "
        "has every column, and they are independent.",
    ),
    Claim(
        "If A is a 2×2 matrix and u + v is in Col A, then u is in Col A too.",
        "A 2×2, u 2, v 2",
        [inside("u + v", "Col A")],
        inside("u", "Col A"),
        [
            r.SUM_SPLITS,
            r.OUTSIDE_CLOSED,
            r.LINEAR.but("u and v need not be of the form Ax."),
            r.SPAN_CLOSED.but("that goes from u and v to their sum, and not back."),
        ],
        counterexample="A = 1 0; 1 0, u = (1, 0), v = (0, 1)",
    ),
    Claim(
        "If A is a 3×2 matrix, and Ax = u and Ax = v are both consistent, then so is Ax = u + v.",
        "A 3×2, u 3, v 3",
        [consistent("u"), consistent("v")],
        consistent("u + v"),
        [
            r.LINEAR,
            r.ANY_SIDE,
            r.SOLUTIONS_SUBSPACE,
            r.SHIFT.but("it compares solutions for one right side, and here there are three."),
        ],
        proof="If Ay = u and Az = v, then A(y + z) = u + v.",
    ),
    # ---- Rank and the four subspaces
    Claim(
        "If a 3×4 matrix A has rank 2, then Nul A has dimension 2.",
        "A 3×4",
        [equal("rank A", 2)],
        equal("dim Nul A", 2),
        [
            r.RANK_NULLITY,
            r.NULLITY_ROWS,
            r.NULLITY_GAP,
            r.WIDE_FREE.but("it shows only that the nullity is at least 1."),
        ],
        proof="A has 4 columns, so its nullity is 4 − 2 = 2.",
    ),
    Claim(
        "If a 2×3 matrix A has rank 1, then Nul A has dimension 1.",
        "A 2×3",
        [equal("rank A", 1)],
        equal("dim Nul A", 1),
        [
            r.NULLITY_ROWS,
            r.NULLITY_GAP,
            r.RANK_NULLITY.but("it gives the nullity 3 − 1 = 2."),
            r.RANK_BOTH.but("it says nothing of the null space."),
        ],
        counterexample="A = 1 0 0; 0 0 0",
    ),
    Claim(
        "If the columns of a 3×3 matrix A are linearly dependent, then so are its rows.",
        "A 3×3",
        [~independent_columns("A")],
        ~independent_rows("A"),
        [
            r.RANK_BOTH,
            r.ROW_IS_COL,
            r.LEFT_IS_NUL,
            r.RELATION_GROWS.but("it adds a vector, and does not pass from columns to rows."),
        ],
        proof="The column space has dimension less than 3, so the row space has too. Three "
        "independent rows would give it dimension 3.",
    ),
    Claim(
        "If the rows of a 2×3 matrix A are linearly independent, then so are its columns.",
        "A 2×3",
        [independent_rows("A")],
        independent_columns("A"),
        [
            r.RANK_BOTH.but("a space of dimension 2 cannot hold three independent columns."),
            r.PIVOTS_BOTH_WAYS,
            r.SAME_NULLITY,
            r.SQUARE_PIVOTS.but("A is not square."),
        ],
        counterexample="A = 1 0 0; 0 1 0",
    ),
    Claim(
        "If A is a 2×2 matrix, then Row A = Col A.",
        "A 2×2",
        [],
        same_space("Row A", "Col A"),
        [
            r.RANK_BOTH.but("two different lines have the same dimension."),
            r.SAME_DIMENSION,
            r.KEEPS_COLUMNS,
            r.SQUARE_PIVOTS.but("it counts pivots, and does not say what the spaces hold."),
        ],
        counterexample="A = 0 1; 0 0",
    ),
    Claim(
        "If A is a 2×3 matrix, u is in Row A and v is in Nul A, then u · v = 0.",
        "A 2×3, u 3, v 3",
        [inside("u", "Row A"), inside("v", "Nul A")],
        equal("u · v", 0),
        [
            r.ROWS_DOT,
            r.NUL_PERP_COL,
            r.INDEPENDENT_ORTHOGONAL,
            r.RANK_NULLITY.but("dimensions do not tell whether vectors are orthogonal."),
        ],
        proof="Av = 0 says that v is orthogonal to each row. So it is orthogonal to u, which is a "
        "combination of the rows.",
    ),
    Claim(
        "If A is a 2×2 matrix, u is in Col A and v is in Nul A, then u · v = 0.",
        "A 2×2, u 2, v 2",
        [inside("u", "Col A"), inside("v", "Nul A")],
        equal("u · v", 0),
        [
            r.ROWS_DOT.but("that makes v orthogonal to the rows, and not to the columns."),
            r.ROW_IS_COL,
            r.LEFT_IS_NUL,
            r.COLUMNS_DOT.but("it would help if v were in Nul Aᵀ, but v is in Nul A."),
        ],
        counterexample="A = 0 1; 0 0, u = (1, 0), v = (1, 0)",
    ),
    Claim(
        "If A is a 2×2 matrix and v is in both Row A and Nul A, then v = 0.",
        "A 2×2, v 2",
        [inside("v", "Row A"), inside("v", "Nul A")],
        equal("v", 0),
        [
            r.SELF_ORTHOGONAL,
            r.NOTHING_SHARED,
            r.DOT_ZERO,
            r.RANK_NULLITY.but("dimensions alone would let the two be the same line."),
        ],
        proof="Each vector of Nul A is orthogonal to each vector of Row A. So v · v = 0, and v "
        "must be 0.",
    ),
    Claim(
        "If A is a 2×2 matrix and v in ℝ² is not in Nul A, then v is in Row A.",
        "A 2×2, v 2",
        [~inside("v", "Nul A")],
        inside("v", "Row A"),
        [
            r.RANK_NULLITY.but(
                "two lines do not fill a plane, though their dimensions add up to 2."
            ),
            r.NUL_OR_ROW,
            r.OUTSIDE_CLOSED,
            r.ROWS_DOT.but("it shows only that v is not orthogonal to some row."),
        ],
        counterexample="A = 1 0; 0 0, v = (1, 1)",
    ),
    Claim(
        "If u in ℝ³ is orthogonal to both v and w, then it is orthogonal to 2v − w.",
        "u 3, v 3, w 3",
        [equal("u · v", 0), equal("u · w", 0)],
        equal("u · (2v − w)", 0),
        [
            r.DOT_LINEAR,
            r.ORTHOGONAL_CHAIN,
            r.DOT_ZERO,
            r.SELF_ORTHOGONAL.but("the claim takes no dot product of a vector with itself."),
        ],
        proof="So u · (2v − w) = 2(u · v) − u · w = 0.",
    ),
    Claim(
        "If u in ℝ² is not 0, and u · v = u · w, then v = w.",
        "u 2, v 2, w 2",
        [nonzero("u"), equal("u · v", "u · w")],
        equal("v", "w"),
        [
            r.DOT_LINEAR.but("it shows only that v − w is orthogonal to u."),
            r.DOT_CANCELS,
            r.DOT_ZERO,
            r.SELF_ORTHOGONAL.but("u is multiplied by v − w, and not by itself."),
        ],
        counterexample="u = (1, 0), v = (1, 0), w = (1, 1)",
    ),
]


@skill("True or false")
def true_or_false(dice: Dice) -> Deal:
    return deal_a_claim(dice, CLAIMS)
