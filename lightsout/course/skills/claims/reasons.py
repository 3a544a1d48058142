"""The reasons that are offered for a claim. All are general, and in one voice, true or not.

Each question offers two true ones and two myths, so that their truth alone tells nothing.
"""

from typing import NamedTuple


class Reason(NamedTuple):
    words: str
    flaw: str = ""  # the rest of a sentence that starts with the reason's letter

    def but(self, gap: str) -> "Reason":
        """A true one, offered for something that it does not prove."""
        return Reason(self.words, f"is true, but is no proof here: {gap}")


def myth(words: str, refutation: str) -> Reason:
    return Reason(words, f"is false: {refutation}")


# ---- Systems and pivots

WIDE_FREE = Reason("With more columns than rows, some column of a matrix always has no pivot.")
TALL_ZERO_ROW = Reason("With more rows than columns, an echelon form always has a row of zeros.")
PIVOT_LIMIT = Reason("No two pivots of a matrix are ever in the same row, or in the same column.")
PIVOT_ROWS = Reason(
    "If every row of A has a pivot, then no row of [A | b] can ever reduce to 0 = 1."
)
SQUARE_PIVOTS = Reason(
    "A square matrix has a pivot in every row just when it has one in every column."
)
SHIFT = Reason("The solutions of a consistent system are any one of them plus the null space.")
KEEPS_SOLUTIONS = Reason("Row operations never change the solutions of a system.")
LINEAR = Reason("Multiplying by a matrix always keeps sums and multiples.")
FREE_MEANS_MANY = myth(
    "A system with a free variable always has infinitely many solutions, whatever b is.",
    "x + y + z = 0 and x + y + z = 1 together have free variables, but no solution.",
)
FEW_EQUATIONS = myth(
    "A system with fewer equations than unknowns is always consistent.",
    "x + y + z = 0 and x + y + z = 1 together have no solution.",
)
MANY_EQUATIONS = myth(
    "A system with more equations than unknowns never has a solution.",
    "x = 1 and 2x = 2 are two equations in one unknown, and have a solution.",
)
SQUARE_UNIQUE = myth(
    "A system with as many equations as unknowns always has exactly one solution.",
    "x + y = 0 and x + y = 1 together have none.",
)
UNIQUE_SQUARE = myth(
    "A system can have exactly one solution only if it has as many equations as unknowns.",
    "x = 1 and 2x = 2 are two equations in one unknown, and have exactly one solution.",
)
HOMOGENEOUS_MANY = myth(
    "A homogeneous system is always consistent, and so has infinitely many solutions.",
    "the equation x = 0 is homogeneous, and has only one solution.",
)
MANY_NEEDS_ZERO = myth(
    "Only a homogeneous system can have infinitely many solutions.",
    "the equation x + y = 1 is not homogeneous, and has infinitely many.",
)
ANY_SIDE = myth(
    "The number of solutions of Ax = b depends only on A, and never on b.",
    "0x = 0 has infinitely many solutions, and 0x = 1 has none.",
)
NO_FREE_SOLVES = myth(
    "A system with a pivot in every column of A always has a solution.",
    "the equations x = 0 and x = 1 have a pivot in their one column, but no common solution.",
)
ZERO_ROW_NONE = myth(
    "If an echelon form of A has a row of zeros, then Ax = b never has a solution, whatever b is.",
    "for b = 0 there is always the solution x = 0.",
)
WIDE_ZERO_ROW = myth(
    "With more columns than rows, an echelon form always has a row of zeros.",
    "[1 0 0; 0 1 0] is such an echelon form, and has no row of zeros.",
)
PIVOTS_BOTH_WAYS = myth(
    "Any matrix with a pivot in every row has a pivot in every column, and the other way round.",
    "[1 0 0; 0 1 0] has one in every row, but none in column 3.",
)
EVERY_ROW_PIVOT = myth(
    "Elimination gives a pivot to every row that does not start out as all zeros.",
    "the second row of [1 1; 2 2] gets none.",
)
SOLUTIONS_SUBSPACE = myth(
    "The solutions of any consistent system form a subspace.",
    "those of x + y = 1 do not include 0, as a subspace must.",
)
ONE_INPUT = myth(
    "A matrix never sends two different vectors to the same vector.",
    "[1 1; 1 1] sends both (1, 0) and (0, 1) to (1, 1).",
)
KEEPS_COLUMNS = myth(
    "Row operations never change the column space of a matrix.",
    "a swap turns [1 0; 0 0] into [0 0; 1 0], whose column space is another line.",
)
KEEPS_PRODUCTS = myth(
    "Row operations on A never change the vector Ax, whatever x is.",
    "doubling a row of A doubles that entry of Ax.",
)
RANK_FIXES_FORM = myth(
    "Matrices of the same size and rank always have the same reduced form.",
    "[1 0; 0 0] and [0 1; 0 0] both have rank 1, but are different reduced forms.",
)

# ---- Span, independence and bases

SPAN_CLOSED = Reason("A span, such as a column space, holds every combination of its own members.")
RELATION_GROWS = Reason(
    "A dependence relation is still one if another vector joins it with the scalar 0."
)
RELATION_SOLVES = Reason(
    "A dependence relation can be solved for any vector whose scalar in it is not 0."
)
DIMENSION_LIMIT = Reason("A subspace never holds more independent vectors than its dimension.")
ENOUGH_SPAN = myth(
    "Any n or more non-zero vectors in ℝⁿ are enough to span it.",
    "(1, 0) and (2, 0) span only a line in ℝ².",
)
FEW_INDEPENDENT = myth(
    "Any n or fewer non-zero vectors in ℝⁿ are linearly independent.",
    "(1, 0) and (2, 0) are two non-zero vectors in ℝ², and are dependent.",
)
PAIRS_ENOUGH = myth(
    "Vectors are linearly independent whenever none of them is a multiple of another.",
    "none of (1, 0), (0, 1) and (1, 1) is a multiple of another, but they are dependent.",
)
DEPENDENT_MULTIPLE = myth(
    "Among dependent vectors, one is always a multiple of another.",
    "(1, 0), (0, 1) and (1, 1) are dependent, and none is a multiple of another.",
)
EACH_COMBINES = myth(
    "Among dependent vectors, every one is a combination of the others.",
    "(1, 0), (2, 0) and (0, 1) are dependent, but the last is no combination of the others.",
)
TRIVIAL_RELATION = myth(
    "Vectors are dependent whenever some combination of them, even the trivial one, is 0.",
    "0(1, 0) + 0(0, 1) = 0, but (1, 0) and (0, 1) are independent.",
)
PART_DEPENDENT = myth(
    "Taking a vector away from a dependent set always leaves a dependent set.",
    "(1, 0), (0, 1) and (1, 1) are dependent, but the first two are independent.",
)
COMBINATIONS_INDEPENDENT = myth(
    "Different non-zero combinations of independent vectors are always independent.",
    "u + v and 2u + 2v are dependent, even if u and v are independent.",
)
SPAN_COUNTS = myth(
    "The dimension of a span is always the number of vectors that are listed in it.",
    "Span{(1, 0), (2, 0)} lists two vectors, but has dimension 1.",
)
SPANNING_INDEPENDENT = myth(
    "Vectors that span a subspace are always a basis of it.",
    "(1, 0), (0, 1) and (1, 1) span ℝ², but are dependent, and so are no basis.",
)
SAME_DIMENSION = myth(
    "Two subspaces of ℝⁿ that have the same dimension are always equal.",
    "the two axes of ℝ² both have dimension 1, but are different lines.",
)
SUM_SPLITS = myth(
    "A subspace that holds the sum of two vectors always holds each of them.",
    "the line y = x holds (1, 0) + (0, 1), but neither of those.",
)
OUTSIDE_CLOSED = myth(
    "The vectors outside a subspace are closed under addition, as those inside are.",
    "(1, 0) and (0, 1) are off the line y = x, but their sum is on it.",
)
SPAN_HOLDS_ALL = myth(
    "A span of non-zero vectors in ℝⁿ holds every vector that has n entries.",
    "Span{(1, 0)} does not hold (0, 1).",
)

# ---- Rank and the four subspaces

RANK_NULLITY = Reason(
    "The rank and the nullity of a matrix always add up to its number of columns."
)
LEFT_NULLITY = Reason(
    "The dimensions of Row A and Nul Aᵀ always add up to the number of rows of A."
)
RANK_BOTH = Reason("The row space and the column space of a matrix always have the same dimension.")
ROWS_DOT = Reason("Each entry of Ax is the dot product of a row of A with x.")
COLUMNS_DOT = Reason("Each entry of Aᵀy is the dot product of a column of A with y.")
SELF_ORTHOGONAL = Reason("The dot product of a non-zero vector with itself is never 0.")
DOT_LINEAR = Reason("The dot product with a fixed vector always keeps sums and multiples.")
FULL_RANK = myth(
    "The rank of a non-zero matrix is the smaller of its numbers of rows and columns.",
    "[1 1; 1 1] has two rows and two columns, but rank 1.",
)
RANK_BELOW = myth(
    "The rank of a matrix that is not square is less than both its numbers of rows and columns.",
    "[1 0 0; 0 1 0] has two rows, and rank 2.",
)
NULLITY_ROWS = myth(
    "The rank and the nullity of a matrix always add up to its number of rows.",
    "[1 0 0; 0 1 0] has rank 2 and nullity 1, which add up to 3, but only two rows.",
)
NULLITY_GAP = myth(
    "The nullity is always the difference between the numbers of columns and rows.",
    "[1 1; 1 1] has as many columns as rows, but nullity 1.",
)
SAME_NULLITY = myth(
    "A matrix and its transpose always have the same nullity.",
    "[1 0 0; 0 1 0] has nullity 1, and its transpose has nullity 0.",
)
TALL_DEPENDENT = myth(
    "With more rows than columns, the columns of a matrix are always dependent.",
    "those of [1 0; 0 1; 0 0] are independent.",
)
TALL_INDEPENDENT = myth(
    "Unless it has more columns than rows, a matrix has only 0 in its null space.",
    "[1 1; 1 1] has as many columns as rows, but sends (1, −1) to 0.",
)
NULL_NEEDS_ZERO = myth(
    "A null space holds a non-zero vector only if the matrix has a column of zeros.",
    "[1 1; 1 1] has no column of zeros, but sends (1, −1) to 0.",
)
ROW_IS_COL = myth(
    "The row space and the column space of a matrix are always the same subspace.",
    "for [0 1; 0 0] they are the two different axes.",
)
NUL_PERP_COL = myth(
    "The null space of a matrix is always orthogonal to its column space.",
    "for [0 1; 0 0], both of them hold (1, 0), which is not orthogonal to itself.",
)
LEFT_IS_NUL = myth(
    "The null space and the left null space of a matrix are always the same subspace.",
    "for [0 1; 0 0] they are the two different axes.",
)
NUL_OR_ROW = myth(
    "Every vector of the right size is in either the row space or the null space of a matrix.",
    "for [1 0; 0 0], the vector (1, 1) is in neither.",
)
NOTHING_SHARED = myth(
    "Two different subspaces never have a non-zero vector in common.",
    "two different planes through 0 in ℝ³ share a line.",
)
INDEPENDENT_ORTHOGONAL = myth(
    "Vectors are linearly independent just when they are orthogonal to each other.",
    "(1, 0) and (1, 1) are independent, but not orthogonal.",
)
ORTHOGONAL_CHAIN = myth(
    "Two vectors that are orthogonal to the same vector are orthogonal to each other.",
    "(1, 0, 0) and (1, 1, 0) are both orthogonal to (0, 0, 1), but not to each other.",
)
DOT_ZERO = myth(
    "A dot product is 0 only if one of the two vectors is 0.",
    "(1, 0) · (0, 1) = 0, but neither vector is 0.",
)
DOT_CANCELS = myth(
    "A non-zero vector can always be cancelled from both sides of an equation of dot products.",
    "(1, 0) · (1, 0) = (1, 0) · (1, 1), but cancelling would give (1, 0) = (1, 1).",
)

# ---- Products, maps and inverses

BRACKETS = Reason("The brackets in a product of matrices can always be moved: (AB)C = A(BC).")
DISTRIBUTES = Reason("Brackets multiply out as usual, so long as the factors keep their order.")
TRANSPOSE_REVERSES = Reason(
    "The transpose of a product is the product of the transposes, in reverse order."
)
PRODUCT_COLUMNS = Reason("Each column of a product AB is a combination of the columns of A.")
COMPOSITION = Reason(
    "Multiplying a vector by AB is the same as multiplying it by B, and then by A."
)
COMMUTE = myth(
    "Square matrices of the same size can always be multiplied in either order, with the same "
    "result.",
    "for A = [0 1; 0 0] and B = [1 0; 0 0], AB is 0 and BA is not.",
)
ENTRYWISE = myth(
    "A product of matrices is found by multiplying the entries that are in the same place.",
    "the square of [0 1; 1 0] is I, but squaring each entry would leave it as it is.",
)
ZERO_PRODUCT = myth(
    "A product of matrices is 0 only if one of its factors is 0.",
    "[0 1; 0 0] is not 0, but its square is.",
)
CANCELS = myth(
    "A non-zero matrix can always be cancelled from both sides of an equation.",
    "for A = [0 1; 0 0], both AA and A0 are 0, but cancelling A would give A = 0.",
)
NONZERO_INVERTIBLE = myth(
    "Every square matrix except the zero matrix has an inverse.",
    "[1 1; 1 1] is not 0, and has no inverse.",
)
TRANSPOSE_IN_ORDER = myth(
    "The transpose of a product is the product of the transposes, in the same order.",
    "for A = [0 1; 0 0] and B = [1 0; 0 0], (AB)ᵀ is 0 and AᵀBᵀ is not.",
)
TRANSPOSE_SAME = myth(
    "Transposing a square matrix never changes it.", "it turns [0 1; 0 0] into [0 0; 1 0]."
)
TRANSPOSE_INVERTS = myth(
    "The transpose of an invertible matrix is always its inverse.",
    "2I is its own transpose, but its inverse is I/2.",
)
INVERSE_ENTRIES = myth(
    "The inverse of a matrix is found by taking the reciprocal of each of its entries.",
    "I is its own inverse, and its 0s have no reciprocals.",
)
INVERSE_OF_SUM = myth(
    "A sum of invertible matrices is invertible, and its inverse is the sum of theirs.",
    "I and −I are invertible, but their sum is 0, which is not.",
)
PRODUCT_RANK = myth(
    "The rank of a product is always the smaller of the ranks of its two factors.",
    "[0 1; 0 0] has rank 1, but its product with itself has rank 0.",
)
ONE_SIDE = myth(
    "Whenever a product of two matrices is I, both are invertible, whatever their sizes.",
    "[1 0 0; 0 1 0] times its transpose is I, but it is not even square.",
)
ONTO_IS_ONE_TO_ONE = myth(
    "Between any two spaces, a linear map is one-to-one just when it is onto.",
    "T(x, y) = x is onto ℝ, but not one-to-one.",
)
DOWN_ONTO = myth(
    "A non-zero linear map into a space of lower dimension is always onto.",
    "T(x, y, z) = (x, 0) misses (0, 1), so it is not onto ℝ².",
)
UP_ONE_TO_ONE = myth(
    "A non-zero linear map into a space of higher dimension is always one-to-one.",
    "T(x, y) = (x, 0, 0) sends both 0 and (0, 1) to 0, so it is not one-to-one.",
)
ZERO_TO_ZERO = myth(
    "A linear map sends 0 to 0, and never sends any other vector there.",
    "T(x, y) = (x, 0) sends (0, 1) to 0.",
)
KEEPS_INDEPENDENCE = myth(
    "A linear map always sends independent vectors to independent vectors.",
    "T(x, y) = (x + y, 0) sends the independent (1, 0) and (0, 1) to the same vector.",
)
FACTORS_INHERIT = myth(
    "If a composition of linear maps is one-to-one or onto, then so is each of the maps.",
    "S(x) = (x, 0) followed by T(x, y) = x is both, but S is not onto, nor T one-to-one.",
)

# ---- Determinants

DET_PRODUCT = Reason(
    "The determinant of a product of square matrices is always the product of their determinants."
)
DET_ROW = Reason("Multiplying one row of a matrix by c multiplies its determinant by c.")
DET_INVERTIBLE = Reason("A square matrix is invertible just when its determinant is not 0.")
DET_SUM = myth(
    "The determinant of a sum of square matrices is the sum of their determinants.",
    "for 2×2 matrices, det(I + I) is 4, and not 2.",
)
DET_SCALES = myth(
    "Multiplying every entry of a matrix by c multiplies its determinant by c.",
    "for 2×2 matrices, det(2I) is 4, and not 2.",
)
DET_KEPT = myth(
    "Row operations never change the determinant of a matrix.", "a swap changes its sign."
)
DET_DIAGONAL = myth(
    "The determinant of any square matrix is the product of the entries on its diagonal.",
    "[1 1; 1 1] has determinant 0, but the product on its diagonal is 1.",
)
DET_ZERO_ROW = myth(
    "A determinant is 0 only if the matrix has a row or a column of zeros.",
    "[1 1; 1 1] has no zeros, but its determinant is 0.",
)

# ---- Eigenvalues and similar matrices

LOSES_A_VECTOR = Reason("A matrix that sends a non-zero vector to 0 never has an inverse.")
SUM_ACTS = Reason("A sum of matrices acts on a vector term by term: (A + B)v = Av + Bv.")
DET_TRANSPOSE = Reason("Transposing a square matrix never changes its determinant.")
DIFFERENT_INDEPENDENT = Reason(
    "Eigenvectors that belong to different eigenvalues are linearly independent."
)
INVERSE_EIGENVECTORS = Reason(
    "Each eigenvector of an invertible matrix is always an eigenvector of its inverse too."
)
SQUARE_EIGENVALUES = Reason("If A multiplies a vector by λ, then A² multiplies it by λ².")
TWO_CHANGES = Reason(
    "One change of basis followed by another always amounts to a single change of basis."
)
SIMILAR_POLYNOMIAL = Reason("Similar matrices always have the same characteristic polynomial.")
EIGENSPACE_CLOSED = Reason("An eigenspace is a subspace, and so is closed under addition.")
EIGENVALUES_DIAGONAL = myth(
    "The eigenvalues of a square matrix are always the entries on its diagonal.",
    "[1 1; 1 1] has only 1s on its diagonal, but the eigenvalues 0 and 2.",
)
EIGENVALUES_KEPT = myth(
    "Row operations never change the eigenvalues of a matrix.",
    "doubling a row of I gives it the new eigenvalue 2.",
)
EIGENVALUES_ADD = myth(
    "The eigenvalues of a sum of matrices are sums of their eigenvalues.",
    "[0 1; 0 0] and [0 0; 1 0] have only the eigenvalue 0, but their sum has 1 and −1.",
)
EIGENVALUES_MULTIPLY = myth(
    "The eigenvalues of a product of matrices are products of their eigenvalues.",
    "[0 1; 0 0] and [0 0; 1 0] have only the eigenvalue 0, but their product has 1 too.",
)
EIGENVECTORS_CLOSED = myth(
    "A non-zero combination of a matrix's eigenvectors is always an eigenvector.",
    "[1 0; 0 2] has the eigenvectors (1, 0) and (0, 1), but sends their sum to (1, 2).",
)
TRANSPOSE_EIGENVECTORS = myth(
    "A square matrix and its transpose always have the same eigenvectors.",
    "(1, 0) is an eigenvector of [0 1; 0 0], but the transpose sends it to (0, 1).",
)
SIMILAR_EIGENVECTORS = myth(
    "Similar matrices have the same eigenvectors.",
    "[0 1; 0 0] and [0 0; 1 0] are similar, but (1, 0) is an eigenvector only of the first.",
)
SIMILAR_BY_ROWS = myth(
    "Two matrices are similar just when row operations turn one into the other.",
    "row operations turn I into 2I, but I is similar only to itself.",
)
POLYNOMIAL_DECIDES = myth(
    "The characteristic polynomial always tells whether a matrix is diagonalisable.",
    "I and [1 1; 0 1] have the same one, but only I is diagonalisable.",
)
MULTIPLICITIES_AGREE = myth(
    "An eigenvalue has as many independent eigenvectors as its algebraic multiplicity.",
    "for [1 1; 0 1], the eigenvalue 1 is a double root, but has only one line of eigenvectors.",
)
INVERTIBLE_DIAGONALISABLE = myth(
    "Every invertible matrix has a basis of eigenvectors.",
    "[1 1; 0 1] is invertible, but has only one line of eigenvectors.",
)
DIAGONALISABLE_INVERTIBLE = myth(
    "A diagonalisable matrix other than 0 never has the eigenvalue 0.",
    "[1 0; 0 0] is diagonal, and has that eigenvalue.",
)
REPEAT_FAILS = myth(
    "A matrix with a repeated eigenvalue is never diagonalisable.",
    "I has the eigenvalue 1 twice, and is diagonal already.",
)
INDEPENDENT_DIFFERENT = myth(
    "Linearly independent eigenvectors belong to different eigenvalues.",
    "(1, 0) and (0, 1) are independent eigenvectors of I, and both have the eigenvalue 1.",
)
SQUARE_EIGENVECTORS = myth(
    "Each eigenvector of A² is always an eigenvector of A too.",
    "for A = [0 1; 0 0], A² is 0 and has the eigenvector (0, 1), but A sends that to (1, 0).",
)
ONE_BASIS = myth(
    "Any two diagonalisable matrices of one size are diagonal in the same basis.",
    "[1 0; 0 0] and [1 1; 1 1] are diagonalisable, but have no eigenvector in common.",
)
