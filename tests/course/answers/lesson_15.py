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
    "reverse_a_vector": [
        (".move('x', (1, 1))", "but for 2"),
        (".move('x', (0, 0))", "does not count"),
        (".move('x', (1, -1))", "off its line"),
        (".move('x', (-2, 4))", RIGHT),
    ],
    "is_three_an_eigenvalue": [
        ("'no: R2 = R2 - R1, R3 = R3 - 3R1, R3 = R3 - 2R2'", "column 3 has no pivot"),
        ("'yes: (1, 1, 1)'", "is not in"),
        ("'yes: (0, 0, 0)'", "never 0"),
        ("'Yes, 3 is an eigenvalue: (2, -2, -2)'", RIGHT),
    ],
    "find_the_hidden_entry": [
        ("'-2, 4'", "other way round"),
        ("'h = 8, λ = -2'", "A sends v to (−4, −2)"),
        ("'λ = -2 and h = 4'", RIGHT),
    ],
}
