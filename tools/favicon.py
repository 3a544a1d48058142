"""The course's mark: the plus that one press lights, on a dark card."""

from lightsout.drawing.palette import CARD, DARK, LIT


def favicon() -> str:
    """As SVG. The site has it at _static/favicon.svg."""
    squares = "".join(
        f'<rect x="{3 + 9 * column}" y="{3 + 9 * row}" width="8" height="8" rx="2" '
        f'fill="{LIT if 1 in (row, column) else DARK}"/>'
        for row in range(3)
        for column in range(3)
    )
    card = f'<rect width="32" height="32" rx="6" fill="{CARD}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{card}{squares}</svg>\n'
