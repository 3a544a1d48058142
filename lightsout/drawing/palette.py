"""Every colour of the course, each written once. Style sheets get theirs from `css_variables`."""

# Pictures and boards stand on a dark card, which suits a light theme and a dark one.
CARD = "#161b2b"
DARK = "#2e3750"  # a square that is not lit
LIT = "#ffc93c"
PRESS = "#4fdcff"
WEIGHT = "#ff7ac8"
INK = "#eef1f8"
FAINT = "#9aa5c0"  # labels and ruled lines
NEGATIVE = "#b07cff"  # a dimmer below zero
ZERO = "#7c87a6"  # that entry of a matrix, and a hole
DONE = "#5fe3a1"  # a game that is won, and a tick
GREEN = "#a5d86e"
LILAC = "#c3a6ff"
CARD_EDGE = "#39425e"
BLACK = "#000000"
WHITE = "#ffffff"

# A light in each state, on the screen and on paper. Its numeral has the colour of the card.
_STATES = {
    DARK: "#dfe3ea",
    LIT: "#a86600",
    "#ff8a65": "#c8401a",
    GREEN: "#3f8420",
    LILAC: "#7b55d0",
    "#f4f0e6": "#6e6a60",
    "#7fa8ff": "#3a6fd8",
    "#d9a066": "#7d5226",
    "#5fd4b0": "#0f8468",
    "#f2a6b3": "#bf4a66",
    "#b8b84a": "#73731a",
    "#aab4c8": "#56627c",
}
STATE_COLOURS = tuple(_STATES)

# In print, dark and light change places. Each colour keeps its hue, since the lessons name them.
ON_PAPER = {
    **_STATES,
    CARD: WHITE,
    PRESS: "#06336e",
    WEIGHT: "#9c0f5c",
    NEGATIVE: "#6a35c2",
    INK: "#111111",
    FAINT: "#4a5264",
    ZERO: "#6c7486",
}

# The bar beside a check's verdict.
GREY = "#8a93a6"
WRONG = "#d9822b"
RIGHT = "#2ea36b"

# A chart is drawn as dark ink on white. In a dark theme it takes the colours of a card.
CHART_PAPER, CHART_INK, CHART_QUIET = WHITE, ON_PAPER[INK], ON_PAPER[FAINT]
CHART_BLUE, CHART_AMBER, CHART_GREEN = "#1f5fa6", "#d47500", ON_PAPER[GREEN]
HIGHLIGHT = "#fff3cf"
GRID_LINE = "#e6e8ee"
CHART_IN_THE_DARK = {
    CHART_PAPER: CARD,
    CHART_INK: INK,
    CHART_QUIET: FAINT,
    CHART_BLUE: PRESS,
    CHART_AMBER: LIT,
    CHART_GREEN: GREEN,
    HIGHLIGHT: CARD_EDGE,
    GRID_LINE: DARK,
}
HEAT_MAP = ("#ffeeb0", LIT, "#ff7a45")  # from low to high, in both themes, under a card's colour

# A lit square on a worksheet, from 0 for black to 1 for white. It is dark enough to survive a
# photocopier, and pale enough to write on.
WORKSHEET_GREY = 0.62

# The pages of a marked homework.
ANSWER_BOX = "#f2f4f8"
TABLE_LINE = "#ccd"
OUTCOME_COLOURS = {  # the ink, and its ground
    "right": ("#0c5132", "#d3f2df"),
    "wrong": (WHITE, "#b3261e"),
    "unreadable": ("#4d3500", "#ffe08a"),
    "blank": (ON_PAPER[FAINT], "#eceef3"),
}

# A style sheet writes var(--lo-lit). A last pair of hexadecimal digits is an opacity.
CSS_VARIABLES = {
    "lo-card": CARD,
    "lo-card-edge": CARD_EDGE,
    "lo-dark": DARK,
    "lo-lit": LIT,
    "lo-press": PRESS,
    "lo-weight": WEIGHT,
    "lo-ink": INK,
    "lo-faint": FAINT,
    "lo-zero": ZERO,
    "lo-done": DONE,
    "lo-done-square": "#1d2638",
    "lo-hover": "#414d70",
    "lo-white": WHITE,
    "lo-grey": GREY,
    "lo-dark-shadow": f"{BLACK}44",
    "lo-lit-shadow": f"{BLACK}22",
    "lo-lit-shine": f"{WHITE}99",
    "lo-lit-glow": f"{LIT}55",
    "lo-lit-edge": "#b98900",
}

# What stands around the cards, in the light theme and in the dark one.
THEMED = {
    "lo-page": (WHITE, "#0d101a"),
    "lo-panel": (ANSWER_BOX, "#1b2135"),
    "lo-line": ("#d3d8e4", CARD_EDGE),
    "lo-text": (CARD, INK),
    "lo-quiet": (ON_PAPER[FAINT], FAINT),
    "lo-link": ("#0a5fa8", PRESS),
    "lo-predict": (ON_PAPER[NEGATIVE], LILAC),
    "lo-exercise": ("#875800", LIT),
    "lo-recipe": (ON_PAPER[WEIGHT], WEIGHT),
    "lo-recap": ("#0b6b45", DONE),
}
# How JupyterLab, VS Code and the reading pages each say that they are dark.
DARK_THEMES = "body[data-jp-theme-light=false], body.vscode-dark, body[data-theme=dark]"


def css_variables(selector: str, colours: dict[str, str] = CSS_VARIABLES) -> str:
    """A CSS rule that defines the variables within `selector`, one to a line."""
    lines = "".join(f"  --{name}: {colour};\n" for name, colour in colours.items())
    return f"{selector} {{\n{lines}}}\n"


def theme_variables() -> str:
    """CSS that gives a whole page every variable, in whichever theme it has."""
    light, dark = ({name: pair[i] for name, pair in THEMED.items()} for i in (0, 1))
    # A chart is an image, which sees no variables. It asks for its colour scheme instead.
    chart = "{} .lo-chart {{\n  color-scheme: {};\n}}\n".format
    by_choice = css_variables(DARK_THEMES, dark) + chart(f":is({DARK_THEMES})", "dark")
    automatic = "body[data-theme=auto]"
    by_system = css_variables(automatic, dark) + chart(automatic, "dark")
    return (
        f"/* Written by make palette. */\n{css_variables('body', CSS_VARIABLES | light)}"
        f"{chart('body', 'light')}@media screen {{\n{by_choice}}}\n"
        f"@media screen and (prefers-color-scheme: dark) {{\n{by_system}}}\n"
    )
