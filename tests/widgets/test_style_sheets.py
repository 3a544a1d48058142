"""A widget's style sheet holds for the whole page, as do those of the extension and the site."""

import re
from pathlib import Path

from lightsout.classroom.lab import EXTENSIONS
from lightsout.widgets.view import STATIC

SITE = Path(__file__).parents[2] / "tools/site"
CARDS = {"lo-card", "lo-game", "lo-geometry", "lo-practice", "lo-widget"}  # which a page may place


def unscoped_classes(folder):
    """Those that begin a selector."""
    sheets = "\n".join(path.read_text("utf-8") for path in folder.rglob("*.css"))
    return set(re.findall(r"(?:^|[{},])\s*\.(lo-[\w-]+)", sheets, re.MULTILINE))


def test_widgets_and_pages_do_not_give_one_class_two_looks():
    ours, theirs = unscoped_classes(STATIC), unscoped_classes(EXTENSIONS) | unscoped_classes(SITE)
    assert "lo-board" in ours and "lo-block" in theirs
    assert ours & theirs <= CARDS
