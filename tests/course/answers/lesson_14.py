from .verdicts import RIGHT

ANSWERS = {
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
