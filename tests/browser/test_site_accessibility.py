"""axe-core on every page of the site, in both themes."""

import pytest

from .test_site import PAGES, UNFOLD, visit

pytestmark = pytest.mark.long
PHONE, LAPTOP = {"width": 390, "height": 800}, {"width": 1400, "height": 800}
# MathJax draws with thousands of empty elements, which take most of axe's time and which it
# hides from a screen reader. The MathML beside them stays.
WITHOUT_GLYPHS = """() => {
    for (const math of document.querySelectorAll("mjx-math")) {
        Object.assign(math.style, { width: `${math.offsetWidth}px`, height: "1em" });
    }
    for (const math of document.querySelectorAll("mjx-math")) math.replaceChildren();
}"""


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_context(reduced_motion="reduce") as context:
        yield context.new_page()


@pytest.mark.parametrize("name", [*PAGES, "CHANGELOG", "search", "docs/search"])
def test_a_page_passes_in_both_themes(tab, site, axe, name):
    """An open fold shows all that a shut one does."""
    tab.set_viewport_size(LAPTOP)
    tab.emulate_media(color_scheme="light")
    visit(tab, site, name, "?q=rank" * name.endswith("search"))
    tab.evaluate(WITHOUT_GLYPHS)
    tab.evaluate(UNFOLD)
    assert axe(tab) == []
    tab.set_viewport_size(PHONE)
    tab.emulate_media(color_scheme="dark")
    tab.evaluate(UNFOLD)
    assert axe(tab) == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_lesson_passes_with_its_answers_held_and_its_menu_open(tab, site, axe, theme):
    tab.set_viewport_size(PHONE)
    tab.emulate_media(color_scheme=theme)
    visit(tab, site, "notebooks/02_chasing")
    assert tab.get_by_role("button", name="Show the answer").count()
    assert axe(tab) == []
    tab.get_by_role("checkbox", name="navigation").press("Space")
    assert tab.get_by_role("link", name="For teachers").is_visible()
    assert axe(tab, ".sidebar-drawer") == []
