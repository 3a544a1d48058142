from .verdicts import RIGHT

ANSWERS = {
    "determinant_by_hand": [("8", "sign"), ("-4", "half"), ("'det = −8.'", RIGHT)],
}
