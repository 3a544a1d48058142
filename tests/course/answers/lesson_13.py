from .verdicts import RIGHT

ANSWERS = {
    "reduce_with_fractions": [
        (".swap(1, 3)", "column 1 is not alone in its column: clear below"),
        ("'1 0 0 2/3; 0 1 0 1/3; 0 0 1 1/3'", "cannot turn"),
        ("'1 0 0 -0.67; 0 1 0 0.33; 0 0 1 0.33'", "rounded"),
        ("[[1, 0, 0, -2 / 3], [0, 1, 0, 1 / 3], [0, 0, 1, '1/3']]", RIGHT),
    ],
    "reach_with_two_dials": [
        (".set((1, -2))", "light 1 is at −1, not 1"),
        (".set((1, 0))", "light 3 is at 0, not −2"),
        (".set((-2, 3))", "the other's dial"),
        ("'3, -2'", RIGHT),
    ],
    "when_not_a_basis": [
        ("7", "Mind the sign"),
        ("-1", "still to be cleared"),
        ("0", "every column gets a pivot"),
        ("'h = -7'", RIGHT),
    ],
    "normal_of_a_span": [
        ("'(0, 0, 0)'", "other than 0"),
        ("'(1, -1, 1)'", "with (1, 3, −1) is −3"),
        ("'(5, 2, 1)'", "with (1, 2, 1) is 10"),
        ("'n = (1, -2/5, -1/5)'", RIGHT),
    ],
    "parametric_solution": [
        ("'(1/2, 0, 1, 0) + s(2, 1, 0, 0) + t(3/2, 0, -1, 1)'", "Check its signs"),
        ("'(1/2, 0, 1, 0) + s(-2, 1, 0, 0) + t(4, -2, 0, 0)'", "you miss"),
        ("'(1/2, 0, 1, 0) + t(-2, 1, 0, 0) + t(-3/2, 0, 1, 1)'", "you miss"),
        ("'s(-2, 1, 0, 0) + t(-3/2, 0, 1, 1)'", "equation 1 is 0, not 2"),
        ("'(1/2, 1) + t(-2, 1)'", "one vector of 4 numbers"),
        ("'(2, 0, 0, -1) + a(2, -1, 0, 0) - b(-5, 1, 2, 2)'", RIGHT),
        ("'1/2 - 2s - 3t/2, s, 1 + t, t'", RIGHT),
    ],
    "column_space_basis": [
        ("'(1, 0, 0), (0, 1, 0)'", "of the reduced form"),
        ("'(1, 2, 3), (2, 4, 6)'", "not independent"),
        ("'1 2 3'", "too few"),
        ("'1 2 0 1; 0 0 1 -1'", "has 3 entries"),
        ("[(1, 1, 1), ('0', '-1/2', -1)]", RIGHT),
    ],
}
