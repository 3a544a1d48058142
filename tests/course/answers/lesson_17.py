from .verdicts import RIGHT

ANSWERS = {
    "drag_a_basis": [
        (".move('p', (2, 1))", "2p − q is (4, 1)"),
        (".move('p', (1, 3)); slanted.move('q', (1, 3))", "no basis"),
        (".move('p', (0, 2)); slanted.move('q', (-1, 1))", RIGHT),
    ],
    "rewrite_a_map": [
        ("'2 0; 1 2'", "the transpose"),
        ("'2 3; 2 5'", "images of the basis"),
        ("'-4 4; -9 8'", "That is PAP⁻¹"),
        ("'2 1; 0 3'", "T(b₂) = (3, 5)"),
        ("'[T]_B = [[2, 1], [0, 2]]'", RIGHT),
    ],
    "quiet_wave": [
        ("'0 0 0 0 0; 0 0 0 0 0; 0 0 0 0 0'", "all 0"),
        ("'1 1 0 1 1; 0 0 0 0 0; 1 1 0 1 1'", "quiet modulo 2"),
        ("'1 -1 0 1 -1; 0 0 0 0 0; 1 -1 0 1 -1'", "A2 is at 2"),
        ("'sqrt(3)/2 [1 -1 0 1 -1; 0 0 0 0 0; -1 1 0 -1 1]'", RIGHT),
    ],
    "find_coordinates": [
        ("'6, 5, 7'", "That is Pv"),
        ("'1/2(1, 1, 0) + 5/2(0, 1, 1) + 3/2(1, 0, 1)'", "only the three scalars"),
        ("'[v]_B = (½, 2½, 1½)'", RIGHT),
        ("'1, 2, 1'", "makes (2, 3, 3)"),
        ("'3/2, 1/2, 5/2'", "not its rows"),
        ("'0.5 2.5 1.5'", RIGHT),
    ],
    "diagonalise": [
        ("'2 3; 1 1'", "should be the columns"),
        ("'1 2; 1 2'", "no inverse"),
        ("'1 0; 0 2'", "matrix D"),
        ("'0 1; 0 1'", "not an eigenvector"),
        ("'-1 2/3; -1 1'", RIGHT),
        ("[[2, 1], [3, 1]]", RIGHT),
        ("'column 1 = (2, 3), column 2 = (1, 1)'", RIGHT),
        ("'P = 2 1; 3 1, D = diag(1, 2)'", RIGHT),
        ("'P = 2 1; 3 1, D = diag(2, 1)'", "not in the order"),
    ],
    "enough_eigenvectors": [
        ("'yes: P = 1 2 1; 1 2 1; 0 0 -2, D = diag(3, 3, 1)'", "dependent"),
        ("'no: λ = 1, basis (1, 1, -2)'", "not too small"),
        ("'no: λ = 4, basis (1, 0, 0)'", "not an eigenvalue"),
        ("'no: λ = 3, basis (1, 0, -1)'", "not in the eigenspace"),
        ("'not diagonalizable: lambda = 3, (-2, -2, 0)'", RIGHT),
    ],
}
