from .verdicts import RIGHT

ANSWERS = {
    "fifth_power": [("'97, 94'", "power of −1"), ("'128, -1'", "not on the entries")],
    "solve_a_recurrence": [
        ("'2 * 3^k - 2^k'", "in brackets"),
        ("'6 * 3^k - 2(-2)^k'", "one step ahead"),
        ("'3^k + 2(-2)^k'", "For k = 1 you get −1, but the term is 4"),
        ("'2 * 3^k + (-1)^k 2^k'", RIGHT),
        ("'a_n = (-1)^n * 2^n + 2·3ⁿ'", RIGHT),
    ],
    "orbit_to_zero": [
        (".move('x', (0, 0))", "0 already"),
        (".move('x', (1, 1))", "multiplies by 2"),
        (".move('x', (-2, 1))", RIGHT),
    ],
    "formula_for_a_power": [
        ("'4^k, 0; 0, 1'", "For k = 1"),
        ("'(-2)^k, 3^k; (-6)^k, 7^k'", "For k = 2"),
        ("'2 - 4^k, 4^k - 1; 2 - 2*4^k, 2*4^k - 1'", RIGHT),
    ],
    "settle_the_bicycles": [
        ("'2, 2, 1'", "adds up to 5"),
        ("'1/3, 1/3, 1/3'", "down its column"),
        ("'1/2, 1/2, 0'", "not steady"),
        ("[0.4, 0.4, 0.2]", RIGHT),
    ],
    "complex_pair": [
        ("'1 ± 2i; (2, 1 + i)'", "belongs to 1 − 2i"),
        ("'1 + 2i; (2, 1 - i)'", "There is another"),
        ("'1 ± 2i; (1, i)'", "A sends your vector"),
        ("'λ = 1 ± 2i, v = (1 + i, 1)'", RIGHT),
    ],
}
