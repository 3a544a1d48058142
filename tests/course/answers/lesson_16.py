from .verdicts import RIGHT

ANSWERS = {
    "drag_an_area": [
        (".move('v', (1, 1))", "not the sign"),
        (".move('v', (-3, -2))", "area is 0"),
        (".move('v', (2, 0))", "is −4"),
        (".move('v', (-1, -1))", RIGHT),
    ],
    "determinant_by_hand": [("8", "sign"), ("-4", "half"), ("'det = −8.'", RIGHT)],
    "expand_by_cofactors": [
        ("75", "sign"),
        ("25", "That is a minor"),
        ("-45", "Try along column 2"),
        ("'det A = -3 * 25'", RIGHT),
    ],
    "three_eigenvalues": [
        ("'1, 1, 1'", "diagonal"),
        ("'-3, -1, 1'", "reversed"),
        ("'1, 3'", "There is another"),
        ("'λ = 1, λ = 1 ± 2'", RIGHT),
    ],
    "combine_determinants": [
        ("'-5/2'", "each of the 3 rows"),
        ("-160", "1/det B"),
        ("'det(2A^T B^-1) = -10'", RIGHT),
    ],
    "triangle_area": [
        ("23", "half"),
        ("'-23/2'", "negative"),
        ("12", "edges (3, 4) and (5, −1)"),
        ("11.5", RIGHT),
    ],
}
