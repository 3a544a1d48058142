"""The reading pages: from a folder with the network off, and from a plain file server."""

import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect

import lightsout as lo
from lightsout.classroom.lessons import learner_copy, lessons

from ..course.lessons import tags
from .edition import ROOT
from .jupyterlab import button, click, marked, square
from .test_game import WON
from .windows import new_window

pytestmark = pytest.mark.long
PAGES = [
    "index",
    "README",
    *(f"notebooks/{path.stem}" for path in lessons()),
    *(f"docs/{path.stem}" for path in sorted(ROOT.glob("docs/*.md"))),
]
UNFOLD = """async () => {
    for (const fold of document.querySelectorAll("article details")) fold.open = true;
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}"""
CUT_OR_BROKEN = r"""() => {
    const faults = [], article = document.querySelector("article, main");
    for (const box of article.querySelectorAll(":not(mjx-container *, svg *, .lo-card *)")) {
        const isClipped = getComputedStyle(box).overflowX !== "visible";
        const isCut = isClipped && box.scrollWidth > box.clientWidth + 3;
        const hasSign = Boolean(box.nextElementSibling?.matches(".scroll-sign"));
        const isOut = box.getBoundingClientRect().right > innerWidth && !box.closest(".scrolls");
        if (isOut || isCut !== hasSign || (isCut && box.tabIndex)) faults.push(box.outerHTML);
    }
    const texts = document.createTreeWalker(article, NodeFilter.SHOW_TEXT), range = new Range();
    for (let text; (text = texts.nextNode()); ) {
        if (!text.parentNode.closest("table, pre")) continue;
        const isColumns = text.parentNode.closest("pre:not(.sentences)");
        for (const word of text.data.matchAll(isColumns ? /.+/g : /\w+([.,]\d+)*/g)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1) faults.push(word[0]);
        }
    }
    return faults.map((fault) => fault.slice(0, 160));
}"""


# A new window costs more than most of these tests, so each test has only a new tab.
@pytest.fixture(scope="module")
def laptop_window(browser):
    with new_window(browser) as context:
        context.new_page()  # the window closes with its last tab
        yield context


@pytest.fixture(scope="module")
def phone_window(browser):
    size = {"width": 360, "height": 740}
    with browser.new_context(
        viewport=size, is_mobile=True, has_touch=True, offline=True
    ) as context:
        context.new_page()
        yield context


@pytest.fixture
def page(laptop_window):
    with laptop_window.new_page() as page:
        yield page


@pytest.fixture
def phone(phone_window):
    page, faults = phone_window.new_page(), []
    page.on("pageerror", faults.append)
    page.on("requestfailed", faults.append)
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r))
    yield page
    page.close()
    assert not faults


def visit(page, site, name, query=""):
    page.goto((site / f"{name}.html").as_uri() + query)
    page.evaluate(
        "async () => { await window.MathJax?.startup.promise; await document.fonts.ready }"
    )


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_and_fits_a_phone(phone, site, name):
    visit(phone, site, name)
    phone.evaluate(UNFOLD)
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    assert phone.evaluate(CUT_OR_BROKEN) == []
    assert phone.evaluate("[...document.images].every(image => image.naturalWidth)")
    for words in phone.locator("article img, main img").evaluate_all(
        "all => all.map(image => image.alt)"
    ):
        assert " " in words and not re.search(r"\.(png|svg)$", words)
    assert phone.locator(".math").count() == phone.locator(".math > mjx-container").count()
    assert not phone.locator("mjx-merror").count()
    assert not phone.get_by_role("img", name="Run this cell to play").count()  # each game plays
    words = phone.locator("article, main").text_content()
    assert "$" not in "".join(phone.locator("article p").all_text_contents())
    assert "Run this cell to" not in words and "Double-click" not in words
    for link in phone.locator("a[href]").evaluate_all("all => all.map(a => a.href)"):
        if (parts := urlsplit(link)).scheme == "file":
            target = Path(url2pathname(parts.path)).read_bytes()
            assert not parts.fragment or f'id="{parts.fragment}"'.encode() in target, link


def test_a_reader_arrives_plays_unfolds_a_hint_and_goes_on(phone, site):
    visit(phone, site, "index")
    expect(start := phone.get_by_role("link", name="Start the course")).to_be_in_viewport(ratio=1)
    start.tap()
    game = phone.locator(".lo-game").first
    button(game, "Solution").tap()
    for name in marked(game, "press").split():
        square(game, name).tap()
    expect(game.get_by_role("status")).to_contain_text("Solved in 3 presses")

    hint = phone.get_by_text("A press in a corner lights three squares")
    expect(hint).to_be_hidden()
    phone.locator("summary", has_text="Hint").first.tap()
    expect(hint).to_be_visible()

    for link, heading in [(".next-page", "1. The rules"), (".prev-page", "0. Start here")]:
        phone.wait_for_load_state("networkidle")
        phone.locator(link).tap()
        expect(phone.locator("h1")).to_contain_text(heading)
    phone.wait_for_load_state("networkidle")


def test_mathematics_is_typeset_and_a_python_widget_says_how_to_run_it(phone, site):
    visit(phone, site, "notebooks/04_elimination")
    assert phone.locator("mjx-container").count() > 20
    widget = phone.locator(".cell_output", has_text="This is a still picture").first
    expect(widget.locator("img")).to_be_visible()
    widget.get_by_role("link", name="Use its controls in the notebook").tap()
    expect(phone.locator(":target")).to_contain_text("make lab")


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_a_page_offers_its_notebook_and_a_way_on_where_python_is_needed(page, hosted, lesson):
    page.goto(hosted.url(f"notebooks/{lesson.stem}.html"))
    links = page.locator("a.run").evaluate_all("all => all.map(a => a.href)")
    address = hosted.url(f"run/notebooks/index.html?path={lesson.name}")
    cells = nbformat.read(lesson, 4).cells
    has_code = any(cell.cell_type == "code" for cell in cells)
    assert links[:1] == [address] * has_code
    assert page.locator("article").text_content().count("Run this lesson") == has_code
    exercises = [f"{address}#cell-id={cell.id}" for cell in cells if "exercise" in tags(cell)]
    blocks = page.locator(".lo-exercise").evaluate_all(
        """all => all.map(block => [
            [...block.querySelectorAll("a.run")].map(a => a.href),
            [...block.querySelectorAll(":scope > details > summary")].map(s => s.textContent)])"""
    )
    assert blocks == [[[link], ["Hint", "Solution"]] for link in exercises]
    pictures = page.locator(".cell:not(.lo-exercise *)", has_text="This is a still picture")
    assert pictures.locator("a.run").count() == pictures.count()
    expect(page.locator(".cell_input", has_text="import lightsout")).to_be_hidden()
    expect(page.locator("article > section > .cell:first-child")).to_have_count(0)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the notebook").click()
    assert download.value.suggested_filename == lesson.name
    assert Path(download.value.path()).read_bytes() == learner_copy(lesson)


def test_the_puzzle_of_the_day_is_the_same_for_everyone_and_can_be_won(browser, hosted):
    boards = []
    for zone, time in [
        ("Asia/Tokyo", "01T00:10"),
        ("Pacific/Apia", "01T23:50"),
        ("UTC", "02T12:00"),
    ]:
        with browser.new_context(timezone_id=zone) as context:
            (page := context.new_page()).clock.set_fixed_time(f"2027-03-{time}Z")
            page.goto(hosted.url())
            expect(game := page.locator(".lo-game")).to_be_in_viewport(ratio=0.9)
            boards.append(board := lo.Board.at(marked(game, "lit"), 5))
            presses = lo.solve(board).presses.squares
            click(game, " ".join(presses))
            expect(game.get_by_role("status")).to_have_text(
                f"Solved in {len(presses)} presses. That is par."
            )
    assert boards[0] == boards[1] != boards[2]


def test_a_hint_follows_a_reader_to_any_solution(page, hosted):
    page.goto(hosted.url("notebooks/00_start_here.html"))
    game = page.locator(".lo-game").nth(1)
    for presses in lo.solve(lo.Board.at(marked(game, "lit"), 5)):
        *most, last = presses.squares
        click(game, " ".join(most))
        for label in ("Hint", "Solution"):
            button(game, label).click()
            assert marked(game, "press") == last
        click(game, last)
        expect(game).to_have_class(WON)
        button(game, "Restart").click()


@pytest.mark.parametrize(
    ("game", "moves", "left"),
    [
        (lo.play("111/111/112", lo.grid(3, states=3), target="uniform"), None, 1),
        (lo.play("..X/XX./...", lit_only=True), "B2", None),
    ],
    ids=["any colour", "lit only"],
)
def test_a_saved_games_hints_follow_the_player_under_other_rules(page, game, moves, left):
    page.set_content(game._repr_mimebundle_()[0]["text/html"])
    if moves is None:  # all but one press towards the colour that is furthest away
        ways = [lo.solve(game.start, target=np.full((3, 3), c)).presses for c in range(3)]
        counts = max((way.vector for way in ways), key=sum)
        moves = " ".join(np.repeat(lo.grid(3).names, counts)[:-1])
    click(page, moves)
    for _ in range(left or 12):
        if marked(page, "lit"):
            button(page, "Hint").click()
            click(page, marked(page, "press"))
    expect(page.locator(".lo-game")).to_have_class(WON)


def test_a_press_tells_a_screen_reader_what_changed(page, hosted):
    page.goto(hosted.url("notebooks/00_start_here.html"))
    click(game := page.locator(".lo-game").first, "A1")
    news = game.locator(".lo-news[aria-live=polite]")
    expect(news).to_have_text("A1 dark, B1 lit, A2 dark. 3 lit in all.")


def test_a_printed_page_has_its_games_and_nothing_over_its_text(page, hosted):
    page.goto(hosted.url("notebooks/00_start_here.html"))
    page.emulate_media(media="print")
    expect(page.locator(".skip-to-content")).to_be_hidden()
    lit = page.locator(".lo-game .lo-lit").first
    expect(lit).to_be_visible()
    expect(lit).to_have_css("print-color-adjust", "exact")  # or a printer drops its colour


def test_a_predictions_answer_is_folded(phone, site):
    visit(phone, site, "notebooks/02_chasing")
    answer = phone.get_by_text("7×7: 127 lines")
    words, others = (phone.get_by_text(text) for text in ("there is no table", "Only eight"))
    for hidden in (answer, words, others):
        expect(hidden).to_be_hidden()
    fold = phone.locator("details.prediction", has=answer).locator("summary").first
    expect(fold).to_have_accessible_name("Make your prediction, then look")
    fold.tap()
    expect(answer).to_be_visible()
    expect(words).to_be_visible()
    expect(others).to_be_hidden()
    phone.get_by_role("button", name="Show the answer").first.tap()
    expect(others).to_be_visible()


def test_wide_things_scroll_by_the_keyboard_and_say_which_way(phone, site):
    visit(phone, site, "notebooks/07_board_size")
    phone.evaluate(UNFOLD)
    code = phone.get_by_role("group", name="Code that scrolls sideways").first
    expect(code).to_have_class(re.compile("more-right"))
    code.press("ArrowRight")
    expect(code).to_have_class(re.compile("more-left"))
    phone.set_viewport_size({"width": 1280, "height": 740})
    expect(phone.locator(".cell_output .scroll-sign")).to_have_count(0)


def test_the_course_and_the_manual_list_only_their_own_pages(page, hosted):
    def listed():
        return page.locator("nav a").evaluate_all("all => all.map(a => a.href.split('#')[0])")

    page.goto(hosted.url(f"notebooks/{lessons()[-1].stem}.html"))
    assert [link for link in listed() if "/notebooks/" not in link] == [hosted.url("README.html")]
    page.get_by_role("link", name="For teachers").click()
    expect(page.get_by_role("link", name="Back to the lessons")).to_be_visible()
    manual = {hosted.url(f"{name}.html") for name in PAGES if not name.startswith("notebooks/")}
    assert set(listed()) == manual | {hosted.url("CHANGELOG.html")}
