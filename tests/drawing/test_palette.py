import re
from pathlib import Path

from lightsout.classroom.lab import EXTENSIONS
from lightsout.drawing import palette

ROOT = Path(__file__).parents[2]
PALETTE = Path(palette.__file__).resolve()
SHEET = EXTENSIONS / "lightsout-notebooks/static/common/palette.css"
HEX_COLOUR = re.compile(r"#([0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3,4})\b", re.IGNORECASE)
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in ("lightsout", "tools")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".js", ".mjs", ".css") and path.resolve() not in (PALETTE, SHEET)
}


def colours_in(text):
    """Each as six digits in lower case, without its opacity."""
    found = [digits.lower() for digits in HEX_COLOUR.findall(text)]
    return [(re.sub(".", r"\g<0>\g<0>", each) if len(each) < 6 else each)[:6] for each in found]


def test_a_colour_is_known_however_it_is_spelt():
    assert colours_in("#FA0 #fa08 #ffaa00 #FFAA0055 #today") == ["ffaa00"] * 4


def test_the_palette_writes_each_colour_once():
    colours = colours_in(PALETTE.read_text("utf-8"))
    assert palette.LIT[1:] in colours and len(colours) == len(set(colours))


def test_no_other_source_file_holds_a_colour_of_the_palette():
    ours = set(colours_in(PALETTE.read_text("utf-8")))
    assert "lightsout/widgets/static/board.css" in SOURCES
    copies = [(name, c) for name, text in SOURCES.items() for c in colours_in(text) if c in ours]
    assert copies == [], "import it from drawing/palette.py, or use its CSS variable"


def test_the_style_sheets_use_just_the_variables_that_the_palette_defines():
    used = set(re.findall(r"var\(--(lo-[\w-]+)", "\n".join(SOURCES.values())))
    assert used == {*palette.CSS_VARIABLES, *palette.THEMED}


def test_the_sheet_that_jupyter_loads_is_the_palette():
    assert SHEET.read_text("utf-8") == palette.theme_variables(), "run make palette"
