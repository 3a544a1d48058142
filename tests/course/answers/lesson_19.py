ANSWERS = {
    "fifth_power": [("'97, 94'", "power of −1"), ("'128, -1'", "not on the entries")],
}
