"""A lesson's number, written in lights."""

# Each digit is five rows of three lights, and each row is an octal digit.
DIGITS = ["75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757", "75717"]


def in_lights(number: int) -> str:
    """As SVG, which site.css colours. It is an ornament: the title beside it has the number."""
    digits = [DIGITS[int(digit)] for digit in str(number)]
    rows = [".".join(f"{int(digit[row]):03b}" for digit in digits) for row in range(5)]
    rows = [row.center(7, ".") for row in rows]
    squares = "".join(
        f'<rect x="{10 * x}" y="{10 * y}" width="8.5" height="8.5" rx="2"'
        + (' class="on"/>' if light == "1" else "/>")
        for y, row in enumerate(rows)
        for x, light in enumerate(row)
    )
    box = f"0 0 {10 * len(rows[0]) - 1.5} 48.5"
    return f'<svg class="numeral" viewBox="{box}" aria-hidden="true">{squares}</svg>'
