from .verdicts import RIGHT

ANSWERS = {
    "find_coordinates": [
        ("'6, 5, 7'", "That is Pv"),
        ("'1/2(1, 1, 0) + 5/2(0, 1, 1) + 3/2(1, 0, 1)'", "only the three scalars"),
        ("'[v]_B = (½, 2½, 1½)'", RIGHT),
        ("'1, 2, 1'", "makes (2, 3, 3)"),
        ("'0.5 2.5 1.5'", RIGHT),
    ],
    "diagonalise": [
        ("'2 3; 1 1'", "should be the columns"),
        ("'1 2; 1 2'", "no inverse"),
        ("'1 0; 0 2'", "matrix D"),
        ("'0 1; 0 1'", "not an eigenvector"),
        ("'-1 2/3; -1 1'", RIGHT),
    ],
}
