from .verdicts import RIGHT

ANSWERS = {
    "best_line": [
        ("'1/2, 5/6'", "c first"),
        ("'m = 5/6, c = 1/2'", "swapped"),
        ("'m = 1/2, c = 5/6'", RIGHT),
        ("'y = x/2 + 5/6'", RIGHT),
        ("'y = 1/2 + 5x/6'", "swapped"),
        ("'y = x^2/2 - x/2 + 1'", "no straight line"),
        ("'m = 5/6, 1/2'", "name them all, or none"),
        ("[0.83, 0.5]", "rounded"),
        ("(5 / 6, 0.5)", RIGHT),
    ],
    "cast_a_shadow": [
        (".move('b', (-3, -1))", RIGHT),
        (".move('b', (-1, -2))", "the square of the distance is 0"),
        (".move('b', (-1, 3))", "is (1, 2), not"),
    ],
    "project_on_a_plane": [
        ("'proj_W(b) = [2; 3; 1]'", RIGHT),
        ("'(18/5, 26/5, 2)'", "sum of the projections"),
        ("'(4, -2, -2)'", "Take it from b"),
        ("'(1, 1)'", "work out the projection"),
        ("'(2, 2, 2)'", "(1, 2, 0) is 2"),
        ("'(6, 1, -1)'", "not in the subspace"),
    ],
    "straighten": [
        ("lambda v, kept: v - sum(w * (w @ v) / (w @ w) for w in kept)", RIGHT),
        ("lambda v, kept: v - sum(w * (w @ v) for w in kept)", "only for unit vectors"),
        ("lambda v, kept: v - sum(w * (w @ v) / (w @ w) for w in kept[-1:])", "each in turn"),
        ("lambda v, kept: v - sum(w * (w @ v) // (w @ w) for w in kept)", "should give"),
    ],
    "orthonormal_by_hand": [
        ("'(1, 0, 1, 0)/√2, (0, 1, 0, 1)/√2, (1, 1, -1, -1)/2'", RIGHT),
        ("'(1, 1, 1, 1), (1, -1, 1, -1), (1, 1, -1, -1)'", "no unit vector"),
        ("'(1, 1, 1, 1)/2, (1, -1, 1, -1)/2'", "too few"),
        ("'(1, 1, 1, 1)/2, (1, -1, 1, -1)/2, (0, 0, 0, 0), (1, 1, -1, -1)/2'", "Leave it out"),
        ("'(1, 1, 1, 1)/2, (1, -1, 1, -1)/2, (1, -1, -1, 1)/2'", "not in the subspace"),
    ],
    "diagonalise_symmetric": [
        ("'(1, 0, 1)/√2, (1, -2, -1)/√6, (-1, -1, 1)/√3'", RIGHT),
        ("'(1, 1, -1)/√3, (-1, 1, 0)/√2, (1, 0, 1)/√2'", "not orthogonal"),
        ("'(1, 1, -1), (-1, 1, 0), (1, 1, 2)'", "no unit vector"),
        ("'Q = 1 0 0; 0 1 0; 0 0 1'", "not an eigenvector"),
    ],
}
