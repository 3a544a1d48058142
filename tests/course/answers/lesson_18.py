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
}
