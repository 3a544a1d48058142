"""What a learner is told about a dealt question, by its judge and by its worked solution."""

import pytest

from lightsout.exercises import deal


@pytest.mark.parametrize(
    ("skill", "seed", "answer", "words"),
    [
        ("solve_a_system", 8, "(0, -1, 0)", "you miss the solution (3, −2, 1)"),
        ("solve_a_system", 8, "infinitely many", "a letter for each free variable"),
        ("solve_a_system", 1, "no solution", "There is a solution: no row reduces"),
        ("matrix_of_a_map", 0, "0.707 0; -0.707 0", "That is close"),
        ("matrix_of_a_map", 0, "0.707 0; 0.707 0", "Where does the rotation send that?"),
        ("steady_state", 3, "(0.41, 0.59)", "That is close"),
        ("eigenvalue_rules", 0, "4.5, 3.75, 4.33", "That is close"),
        ("eigenvalue_rules", 0, "1, 2, 3", "what is (A⁻¹ + 4I)v?"),
        ("eigenvalue_rules", 1, "27u + v", "✓ Right"),
        ("eigenvalue_rules", 1, "27u - v", "Then combine"),
        ("eigenvalue_rules", 2, "u", "Give the eigenvalue of that vector"),
        ("is_linear", 1, "yes: 1 4 3; 0 0 -1", "swapped rows and columns"),
        ("eigenvector", 4, "(0, 0, 0)", "An eigenvector is never 0"),
        ("eigenvalues", 7, "-4, 3", "Every sign is reversed"),
        ("complex_eigenvalues", 1, "3 + i; v = (1, 2 + i)", "another eigenvalue"),
        ("true_or_false_maps", 9, "false: A = 1 0; 0 0, u = e1, v = e2", "✓ Right"),
        ("true_or_false_eigenvalues", 7, "false: A = diag(1, 0), B = diag(0, 1)", "✓ Right"),
        ("matrix_in_a_basis", 3, "diag(-2, -1)", "✓ Right"),
        ("cofactors", 6, "27", "Multiply each by its entry"),
        ("matrix_power", 6, "[1 2; 1 1][2^k 0; 0 0][-1 2; 1 -1]", "multiplied out"),
        ("projection", 0, "2.12", "That is close"),
        ("projection", 2, "(-2, 1)", "Now work out the projection"),
        ("projection", 4, "-6/5", "Now work out the projection"),
        ("projection", 4, "(-12, -6, 0)", "Its dot product with (2, 1, 0)"),
        ("projection", 3, "b", "✓ Right"),
        ("projection", 3, "-2v1", "✓ Right"),
        ("projection", 2, "b", "not in the subspace"),
        ("least_squares", 7, "(1/2,0,1/2,0)", "as Ax does"),
        ("least_squares", 7, "no solution", "always has"),
        ("orthogonal_diagonalising", 0, "(1,1,-1)/√3, (-1,1,0)/√2, (1,0,1)/√2", "Gram–Schmidt"),
    ],
)
def test_an_answer_gets_the_fitting_words(skill, seed, answer, words):
    assert words in repr(deal(skill, seed=seed).check(answer))


@pytest.mark.parametrize(
    ("skill", "seed", "words"),
    [
        ("four_subspaces", 0, "the pivot for w₁"),
        ("eigenspace", 1, "With λ = −2, add 2 to each entry"),
        ("determinant", 1, "R2 = R2 − R1 keeps the determinant"),
        ("area_or_volume", 2, "the determinant is −1×8"),
        ("eigenvalues_3x3", 4, "(λ + 1)(λ² + kλ + 4). The λ² terms give k + 1 = −3"),
        ("matrix_power", 6, "0ᵏ is 0"),
        ("steady_state", 5, "Take x₃ = 9"),
        ("projection", 2, "Each entry is a dot product"),
        ("least_squares", 0, "Each entry is a dot product"),
        ("gram_schmidt", 0, "v·w₁ = 7, w₁·w₁ = 4"),
        ("orthogonal_diagonalising", 4, "roots of λ² + 2λ"),
    ],
)
def test_the_working_skips_no_step(skill, seed, words):
    assert words in repr(deal(skill, seed=seed).worked())


@pytest.mark.parametrize(
    ("answer", "may"), [("2,1", True), ("(1/2,1/2)", False), (".5,1.5", False)]
)
def test_only_a_comma_between_whole_numbers_may_be_a_decimal_point(answer, may):
    assert ("with a point" in deal("projection", seed=0).unreadable(answer)) == may
