from .verdicts import RIGHT

INVERSE_OF_THE_TRANSPOSE = "row_reduce(np.hstack([A.T, np.eye(len(A), dtype=int)]))[0][:, len(A):]"

ANSWERS = {
    "inverse": [
        ("lambda A: np.round(np.linalg.inv(A) * np.linalg.det(A)) % 2", "smallest case"),
        ("lambda A: row_reduce(A)", "2 results together"),
        ("lambda A: row_reduce(A)[0]", "Attach more columns"),
        ("lambda A: np.linalg.inv(A)", "over the real numbers"),
        ("lambda A: np.linalg.inv(A) % 2", "cannot mend"),
        (f"lambda A: {INVERSE_OF_THE_TRANSPOSE}", "transpose"),
        (
            "lambda A: row_reduce(np.hstack([A, np.eye(len(A), dtype=int)]))[0]",
            "shape (2, 4). Give an array of shape (2, 2)",
        ),
        (f"lambda A: {INVERSE_OF_THE_TRANSPOSE}.T", RIGHT),
    ],
    "drag_a_mirror": [
        ("'0 1; 1 0'", "slopes the other way"),
        ("'-1 0; 0 -1'", "half turn"),
        (".move('a', (0, -1))", "sends (1, −1) to (0, −2)"),
        ("'0 -1; -1 0'", RIGHT),
    ],
    "solve_for_a_matrix": [
        ("'3/2 -1/2; -5/2 3/2'", "on the side of X"),
        ("'4 -2; -2 2'", "XA + B has 5 in row 1, column 1"),
        ("'no solution'", "There is a solution"),
        ("'X = 1/2 [4 -2; -2 2]'", RIGHT),
    ],
    "compose_maps": [
        ("'1 3; 2 -1'", "g first"),
        ("'-1 3; 2 1'", "not a row"),
        ("'2 -1; 1 3'", "f sends it to (0, 1)"),
    ],
    "invert_by_hand": [
        ("'0 1/2 -1; -1 1/2 0; 1 -1/2 1'", "transpose"),
        ("'0 -1 1; 1 1 -1; -1 0 1'", "your column 1"),
        ("np.linalg.inv([[1, 2, 0], [0, 2, 1], [1, 2, 1]])", RIGHT),
    ],
    "is_it_one_to_one": [
        ("'no: (5, -2, 1)'", "changes its sign"),
        ("'yes: R2 = R2 - 2R1, R4 = R4 - R1, R3 = R3 - R2, R4 = R4 + R2'", "column 3 has no pivot"),
        ("'Not one-to-one: (10, -4, -2)'", RIGHT),
    ],
}
