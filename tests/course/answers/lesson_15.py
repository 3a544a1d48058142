from .verdicts import RIGHT

ANSWERS = {
    "light_themselves": [
        (".press('A1')", "lit but not pressed"),
        (".press('A1 A1')", "cancel in pairs"),
        (".press('B1 A2 C2 B3')", RIGHT),
    ],
    "find_eigenvalues": [
        ("'1, 3'", "diagonal entries"),
        ("'1, -5'", "signs are reversed"),
        ("'5, 5'", "There is another"),
        ("{-1, 5}", RIGHT),
        ("'λ = 5 and λ = -1'", RIGHT),
    ],
    "eigenspace_basis": [
        ("'(1, 2, -1)'", "is not in"),
        ("'(1, 0, 1)'", "too few"),
        ("'(1, 0, 1), (0, 0, 0)'", "not independent"),
        ("'(0, 1, 2), (1/2, 0, 1/2)'", RIGHT),
    ],
}
